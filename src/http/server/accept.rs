//! The accept loop.

use std::convert::Infallible;
use std::io;
use std::sync::Arc;
use std::time::Duration;

use tokio::net::TcpListener;
use tokio::time::{sleep, timeout};
use tokio_util::task::TaskTracker;

use super::connection::Connection;
use super::http1::serve_connection;
use crate::http::app::App;

/// How long requests in flight get, once the server is told to stop.
const SHUTDOWN_GRACE: Duration = Duration::from_secs(2);
/// The loop yields after this many, so that new connections cannot starve the open ones.
const ACCEPT_BATCH: u64 = 16;

/// Serves until `stop` resolves, and then finishes the requests in flight.
pub async fn serve(app: Arc<App>, listener: TcpListener, stop: impl Future<Output = ()>) {
    let connections = TaskTracker::new();
    // Spawned, so that it is scheduled alongside the connections' tasks.
    tokio::spawn(app.limits.clone().wake_streams());
    tokio::select! {
        () = stop => {}
        never = accept(&app, listener, &connections) => match never {},
        never = app.worlds.keep() => match never {},
        never = app.limits.monitor_load() => match never {},
    }
    app.worlds.stopping.cancel();
    connections.close();
    _ = timeout(SHUTDOWN_GRACE, connections.wait()).await;
}

async fn accept(app: &Arc<App>, listener: TcpListener, connections: &TaskTracker) -> Infallible {
    let (mut failing, mut taken) = (false, 0u64);
    loop {
        let accepted = listener.accept().await;
        let was_failing = std::mem::replace(&mut failing, accepted.is_err());
        match accepted {
            Ok((stream, peer)) => {
                if let Some(connection) = Connection::open(&app.limits, peer.ip().to_canonical()) {
                    connections.spawn(serve_connection(app.clone(), stream, connection));
                }
                taken += 1;
                // At the limit, let evicted connections close and spare ones be read before
                // accepting more.
                if taken.is_multiple_of(ACCEPT_BATCH) || app.limits.connections.is_full() {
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
