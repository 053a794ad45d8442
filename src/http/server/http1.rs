//! Serves one HTTP/1 connection with hyper, until it closes, times out or is evicted.

use std::convert::Infallible;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::body::{Body, HttpBody};
use axum::http::Request;
use axum::http::header::{CONNECTION, HeaderValue};
use axum::response::Response;
use futures_util::StreamExt;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::TokioIo;
use tokio::io::AsyncWriteExt;
use tokio::net::TcpStream;
use tokio::time::{sleep, timeout};

use super::connection::Connection;
use super::gate;
use super::socket::Socket;
use super::timeouts::{Expired, Timeouts};
use crate::http::api::problem::{Code, Problem};
use crate::http::app::App;

/// The limit on a request's headers, and on hyper's write buffer.
const BUFFER_BYTES: usize = 64 * 1024;
/// How long a spare connection, one accepted over the limit, has to send its request.
const SPARE_TIMEOUT: Duration = Duration::from_secs(1);

pub async fn serve_connection(app: Arc<App>, stream: TcpStream, connection: Connection) {
    let timeouts = Timeouts::new();
    let mut socket = Socket::new(stream, &timeouts, &connection);
    let timed_out = async {
        if connection.is_spare() {
            sleep(SPARE_TIMEOUT).await;
            if connection.is_spare() && !timeouts.is_serving() {
                return Some(Problem::too_many_connections());
            }
        }
        let detail = "The request's headers did not arrive within 10 seconds.";
        (timeouts.expired().await == Expired::Head)
            .then(|| Problem::new(Code::RequestTimeout, detail))
    };
    tokio::select! {
        biased;
        () = serve(&app, &mut socket, &timeouts, &connection) => {}
        // The file descriptor is needed at once, so write without waiting.
        () = connection.evicted.cancelled() => if connection.is_spare() {
            _ = socket.into_stream().try_write(&Problem::too_many_connections().to_raw_response());
        },
        problem = timed_out => if let Some(problem) = problem {
            reject(socket.into_stream(), problem).await;
        }
    }
}

async fn serve(
    app: &Arc<App>,
    socket: &mut Socket<'_>,
    timeouts: &Timeouts,
    connection: &Connection,
) {
    // Boxed, so that an idle connection does not hold the memory of a request's future.
    let service = service_fn(|request| {
        // hyper may meet the end of the input before it first polls the response.
        timeouts.serving();
        Box::pin(respond(app, timeouts, connection, request))
    });
    let mut http = pin!(
        http1::Builder::new()
            .header_read_timeout(None)
            .max_buf_size(BUFFER_BYTES)
            .serve_connection(TokioIo::new(socket), service)
    );
    tokio::select! {
        biased;
        _ = &mut http => return,
        () = app.worlds.stopping.cancelled() => http.as_mut().graceful_shutdown(),
    }
    _ = http.await;
}

async fn respond(
    app: &Arc<App>,
    timeouts: &Timeouts,
    connection: &Connection,
    request: Request<Incoming>,
) -> Result<Response, Infallible> {
    let mut response = gate::handle(app, connection, request).await;
    // Under load, all responses that are ready are then sent together, which is much faster than
    // sending each as it is made.
    tokio::task::yield_now().await;
    let is_stream = response.body().size_hint().exact().is_none();
    if is_stream || connection.is_spare() {
        response.headers_mut().insert(CONNECTION, HeaderValue::from_static("close"));
    }
    if is_stream {
        let client_left = connection.input_ended.clone().cancelled_owned();
        return Ok(
            response.map(|body| Body::from_stream(body.into_data_stream().take_until(client_left)))
        );
    }
    timeouts.idle();
    Ok(response)
}

/// Writes an error response straight to the socket, and closes it.
async fn reject(mut socket: TcpStream, problem: Problem) {
    let send = async {
        socket.write_all(&problem.to_raw_response()).await?;
        socket.shutdown().await?;
        // Closing with unread input resets the connection, which could lose the response.
        tokio::io::copy(&mut socket, &mut tokio::io::sink()).await
    };
    _ = timeout(Duration::from_millis(100), send).await;
}
