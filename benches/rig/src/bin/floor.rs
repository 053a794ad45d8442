//! The floor: a bare axum handler that reads the body and returns constant bytes.
//!
//! `floor FIGHT FIGHTER` answers a challenge with the first text, and a read with the second.

use std::error::Error;

use axum::Router;
use axum::body::Bytes;
use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::routing::{get, post};
use axum::serve::ListenerExt;
use tokio::net::TcpListener;

#[tokio::main]
async fn main() -> Result<(), Box<dyn Error>> {
    let answers: Vec<_> = std::env::args().skip(1).map(|text| &*text.leak()).collect();
    let [fight, fighter] = answers[..] else { return Err("usage: floor FIGHT FIGHTER".into()) };
    let json = || [(CONTENT_TYPE, "application/json")];
    let router = Router::new()
        .route(
            "/fighters/{id}/challenges",
            post(move |_body: Bytes| async move { (StatusCode::CREATED, json(), fight) }),
        )
        .route("/fighters/{id}", get(move || async move { (json(), fighter) }));

    let listener = TcpListener::bind("127.0.0.1:0").await?;
    println!("http://{}", listener.local_addr()?);
    Ok(axum::serve(listener.tap_io(|socket| _ = socket.set_nodelay(true)), router).await?)
}
