//! The accept loop, and the life of one connection.

use std::convert::Infallible;
use std::io;
use std::net::IpAddr;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::TokioIo;
use tokio::io::AsyncWriteExt;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Semaphore;
use tokio::time::{sleep, timeout};
use tokio_util::task::TaskTracker;

use super::code::Code;
use super::deadlines::{Deadline, Lapsed, Watched};
use super::problem::Problem;
use super::{App, gate};

/// The most that a request's head may take, and that is buffered for a slow reader.
const BUFFER_BYTES: usize = 64 * 1024;
/// How long requests in flight get, once the server is told to stop.
const GRACE: Duration = Duration::from_secs(2);
/// Connections past the limit that may be open at once, only to be told so.
const BEING_TURNED_AWAY: usize = 32;

/// Serves until `stop`, and then answers what is in flight.
pub async fn serve(app: Arc<App>, listener: TcpListener, stop: impl Future<Output = ()>) {
    let connections = TaskTracker::new();
    tokio::select! {
        () = stop => {}
        never = accept(&app, listener, &connections) => match never {},
        never = app.rate_limit.forget_the_idle() => match never {},
    }
    app.stopping.cancel();
    connections.close();
    _ = timeout(GRACE, connections.wait()).await;
}

async fn accept(app: &Arc<App>, listener: TcpListener, connections: &TaskTracker) -> Infallible {
    let turning_away = Arc::new(Semaphore::new(BEING_TURNED_AWAY));
    let mut failing = false;
    loop {
        let accepted = listener.accept().await;
        let was_failing = std::mem::replace(&mut failing, accepted.is_err());
        match accepted {
            Ok((socket, peer)) if connections.len() < app.options.max_connections as usize => {
                connections.spawn(converse(app.clone(), socket, peer.ip().to_canonical()));
            }
            Ok((socket, _)) => {
                let turn = turning_away.clone().acquire_owned().await;
                tokio::spawn(async move {
                    let detail =
                        "The server has as many connections as it allows. Try again shortly.";
                    turn_away(socket, Problem::unavailable(detail)).await;
                    drop(turn);
                });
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

async fn converse(app: Arc<App>, socket: TcpStream, peer: IpAddr) {
    _ = socket.set_nodelay(true);
    let _open = app.metrics.connections.hold();
    let deadline = Deadline::new();
    let service = service_fn(|request| {
        deadline.serving();
        let (app, deadline) = (&app, &deadline);
        Box::pin(async move {
            let response = gate::answer(app, peer, request).await;
            deadline.idle();
            Ok::<_, Infallible>(response)
        })
    });
    let mut connection = http1::Builder::new()
        .header_read_timeout(None)
        .max_buf_size(BUFFER_BYTES)
        .serve_connection(TokioIo::new(Watched::new(socket, &deadline)), service);
    let mut lapsed = pin!(deadline.lapsed());
    tokio::select! {
        biased;
        _ = &mut connection => {}
        () = app.stopping.cancelled() => {
            std::pin::Pin::new(&mut connection).graceful_shutdown();
            _ = connection.await;
        }
        lapsed = &mut lapsed => if lapsed == Lapsed::Head {
            let socket = connection.into_parts().io.into_inner().into_socket();
            let detail = "The request's headers did not arrive within 10 seconds.";
            turn_away(socket, Problem::new(Code::RequestTimeout, detail)).await;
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
