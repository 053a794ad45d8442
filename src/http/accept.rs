//! The accept loop, and the life of one connection.

use std::convert::Infallible;
use std::io;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::http::header::{CONNECTION, HeaderValue};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::TokioIo;
use tokio::io::AsyncWriteExt;
use tokio::net::{TcpListener, TcpStream};
use tokio::time::{sleep, timeout};
use tokio_util::task::TaskTracker;

use super::code::Code;
use super::connection::Connection;
use super::deadlines::{Deadline, Lapsed};
use super::problem::Problem;
use super::socket::Socket;
use super::{App, gate};

/// The most that a request's head may take, and that is buffered for a slow reader.
const BUFFER_BYTES: usize = 64 * 1024;
/// How long requests in flight get, once the server is told to stop.
const GRACE: Duration = Duration::from_secs(2);
/// How long a connection past the limit has, to say who is calling.
const SPARE_PATIENCE: Duration = Duration::from_secs(1);
/// So that a flood of new connections does not queue up ahead of those that are open.
const ACCEPTED_AT_A_TIME: u64 = 16;

/// Serves until `stop`, and then answers what is in flight.
pub async fn serve(app: Arc<App>, listener: TcpListener, stop: impl Future<Output = ()>) {
    let connections = TaskTracker::new();
    tokio::select! {
        () = stop => {}
        never = accept(&app, listener, &connections) => match never {},
        never = app.worlds.keep() => match never {},
        never = app.limits.watch_the_load() => match never {},
    }
    app.worlds.stopping.cancel();
    connections.close();
    _ = timeout(GRACE, connections.wait()).await;
}

async fn accept(app: &Arc<App>, listener: TcpListener, connections: &TaskTracker) -> Infallible {
    let (mut failing, mut taken) = (false, 0u64);
    loop {
        let accepted = listener.accept().await;
        let was_failing = std::mem::replace(&mut failing, accepted.is_err());
        match accepted {
            Ok((stream, peer)) => {
                if let Some(connection) = Connection::open(&app.limits, peer.ip().to_canonical()) {
                    connections.spawn(converse(app.clone(), stream, connection));
                }
                taken += 1;
                // When full, one that gave way is closed, and a spare is heard, before more come.
                if taken.is_multiple_of(ACCEPTED_AT_A_TIME) || app.limits.connections.is_full() {
                    tokio::task::yield_now().await;
                }
            }
            Err(error) if error.kind() == io::ErrorKind::ConnectionAborted => {}
            // Out of file descriptors, most likely. The backlog holds callers until some are free.
            Err(error) => {
                if !was_failing {
                    tracing::warn!(%error, "connections cannot be accepted just now");
                }
                sleep(Duration::from_millis(50)).await;
            }
        }
    }
}

async fn converse(app: Arc<App>, stream: TcpStream, connection: Connection) {
    let deadline = Deadline::new();
    let service = service_fn(|request| {
        deadline.serving();
        let (app, deadline, connection) = (&app, &deadline, &connection);
        Box::pin(async move {
            let mut response = gate::answer(app, connection, request).await;
            if connection.is_spare() {
                response.headers_mut().insert(CONNECTION, HeaderValue::from_static("close"));
            }
            deadline.idle();
            Ok::<_, Infallible>(response)
        })
    });
    let mut http = http1::Builder::new()
        .header_read_timeout(None)
        .max_buf_size(BUFFER_BYTES)
        .serve_connection(TokioIo::new(Socket::new(stream, &deadline, &connection)), service);
    let mut ended = pin!(async {
        if connection.is_spare() {
            sleep(SPARE_PATIENCE).await;
            if connection.is_spare() && !deadline.is_serving() {
                return Some(Problem::no_room_to_connect());
            }
        }
        let detail = "The request's headers did not arrive within 10 seconds.";
        (deadline.lapsed().await == Lapsed::Head)
            .then(|| Problem::new(Code::RequestTimeout, detail))
    });
    tokio::select! {
        biased;
        _ = &mut http => {}
        () = app.worlds.stopping.cancelled() => {
            std::pin::Pin::new(&mut http).graceful_shutdown();
            _ = http.await;
        }
        // Its descriptor is wanted now, so it cannot linger.
        () = connection.evicted.cancelled() => if connection.is_spare() {
            let stream = http.into_parts().io.into_inner().into_stream();
            _ = stream.try_write(&Problem::no_room_to_connect().to_raw_response());
        },
        problem = &mut ended => if let Some(problem) = problem {
            turn_away(http.into_parts().io.into_inner().into_stream(), problem).await;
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
