//! The life of one connection.
//!
//! hyper keeps 16 KB of buffers for each connection that it serves, which is most of what one costs.
//! So it is put away once a stream has begun, and between requests while connections are many.

use std::convert::Infallible;
use std::future::poll_fn;
use std::io;
use std::sync::{Arc, Mutex, PoisonError};
use std::task::Poll;
use std::time::Duration;

use axum::body::{Body, HttpBody};
use axum::http::header::{CONNECTION, HeaderValue};
use axum::http::{Method, Request, Version};
use bytes::Bytes;
use futures_util::stream;
use http_body_util::BodyExt;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::TokioIo;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::time::{sleep, timeout};

use super::code::Code;
use super::connection::Connection;
use super::deadlines::{Deadline, Lapsed};
use super::problem::Problem;
use super::socket::Socket;
use super::{App, gate};

/// The most that a request's head may take, and that is buffered for a slow reader.
const BUFFER_BYTES: usize = 64 * 1024;
/// How long a connection past the limit has, to say who is calling.
const SPARE_PATIENCE: Duration = Duration::from_secs(1);

pub async fn converse(app: Arc<App>, stream: TcpStream, connection: Connection) {
    let deadline = Deadline::new();
    let mut socket = Socket::new(stream, &deadline, &connection);
    let serve = async {
        while let Some(pause) = answer_requests(&app, &mut socket, &deadline, &connection).await {
            match pause {
                Pause::Idle { unread } => socket.rest(&unread),
                Pause::Streaming(stream) => return drop(stream.send(&mut socket).await),
            }
        }
    };
    let out_of_time = async {
        if connection.is_spare() {
            sleep(SPARE_PATIENCE).await;
            if connection.is_spare() && !deadline.is_serving() {
                return Some(Problem::no_room_to_connect());
            }
        }
        let detail = "The request's headers did not arrive within 10 seconds.";
        (deadline.lapsed().await == Lapsed::Head)
            .then(|| Problem::new(Code::RequestTimeout, detail))
    };
    tokio::select! {
        biased;
        () = serve => {}
        // Its descriptor is wanted now, so it cannot linger.
        () = connection.evicted.cancelled() => if connection.is_spare() {
            _ = socket.into_stream().try_write(&Problem::no_room_to_connect().to_raw_response());
        },
        problem = out_of_time => if let Some(problem) = problem {
            turn_away(socket.into_stream(), problem).await;
        }
    }
}

/// Why hyper is put away. All that it was given has been sent.
enum Pause {
    Idle { unread: Bytes },
    Streaming(Stream),
}

/// Nothing, once the connection is over.
async fn answer_requests(
    app: &Arc<App>,
    socket: &mut Socket<'_>,
    deadline: &Deadline,
    connection: &Connection,
) -> Option<Pause> {
    tokio::select! {
        biased;
        () = socket.readable() => {}
        () = app.worlds.stopping.cancelled() => return None,
    }
    let begun = Mutex::new(None);
    let stream = || begun.lock().unwrap_or_else(PoisonError::into_inner);
    let service = service_fn(|request: Request<Incoming>| {
        deadline.serving();
        let (has_body, chunked) =
            (request.method() != Method::HEAD, request.version() == Version::HTTP_11);
        Box::pin(async move {
            let mut response = gate::answer(app, connection, request).await;
            // All that are ready make their answers, and then all send them. The processor's caches
            // stay warm that way, and a proxy is woken once for the lot.
            tokio::task::yield_now().await;
            let goes_on = has_body && response.body().size_hint().exact().is_none();
            if goes_on || connection.is_spare() {
                response.headers_mut().insert(CONNECTION, HeaderValue::from_static("close"));
            }
            if goes_on {
                let silent = Body::from_stream(stream::pending::<Result<Bytes, Infallible>>());
                let body = std::mem::replace(response.body_mut(), silent);
                *stream() = Some(Stream { body, chunked });
            }
            deadline.idle();
            Ok::<_, Infallible>(response)
        })
    });
    let mut http = http1::Builder::new()
        .header_read_timeout(None)
        .max_buf_size(BUFFER_BYTES)
        .serve_connection(TokioIo::new(socket), service);
    // Only hyper's own progress brings this about, and it is looked at right after each, so it needs no waker.
    let can_pause = || {
        let is_idle = app.limits.connections.is_crowded() && deadline.is_idle();
        connection.unsent() == 0 && (is_idle || stream().is_some())
    };
    let mut is_stopping = false;
    loop {
        tokio::select! {
            biased;
            _ = &mut http => return None,
            () = poll_fn(|_| if can_pause() { Poll::Ready(()) } else { Poll::Pending }) => break,
            () = app.worlds.stopping.cancelled(), if !is_stopping => {
                std::pin::Pin::new(&mut http).graceful_shutdown();
                is_stopping = true;
            }
        }
    }
    let unread = http.into_parts().read_buf;
    Some(stream().take().map_or(Pause::Idle { unread }, Pause::Streaming))
}

/// The body of an answer that goes on, after the head that hyper has sent for it.
struct Stream {
    body: Body,
    chunked: bool,
}

impl Stream {
    async fn send(mut self, socket: &mut Socket<'_>) -> io::Result<()> {
        socket.rest(&[]);
        let mut ignored = [0; 256];
        loop {
            let frame = tokio::select! {
                frame = self.body.frame() => frame,
                read = socket.read(&mut ignored) => match read? {
                    0 => return Ok(()),
                    _ => continue,
                },
            };
            let Some(frame) = frame else { break };
            let data = frame.map_err(io::Error::other)?.into_data().unwrap_or_default();
            if !data.is_empty() {
                socket.write_all(&self.framed(data)).await?;
            }
        }
        // The empty chunk ends the answer.
        socket.write_all(&self.framed(Bytes::new())).await?;
        socket.shutdown().await
    }

    fn framed(&self, data: Bytes) -> Bytes {
        match self.chunked {
            true => [format!("{:X}\r\n", data.len()).as_bytes(), &data, b"\r\n"].concat().into(),
            false => data,
        }
    }
}

/// Answers on a bare socket, and closes it.
async fn turn_away(mut socket: TcpStream, problem: Problem) {
    let farewell = async {
        socket.write_all(&problem.to_raw_response()).await?;
        socket.shutdown().await?;
        // Closing with a request unread would reset the connection, and could lose the answer.
        tokio::io::copy(&mut socket, &mut tokio::io::sink()).await
    };
    _ = timeout(Duration::from_millis(100), farewell).await;
}
