//! Holds event streams open while two fighters fight 100 times a second, and times the events.
//!
//! `streams ADDRESS STREAMS FIGHTS CHALLENGER OPPONENT TOKEN` prints one line of JSON. An event's
//! delay and a response time both start when the fight's request begins to connect.

use std::collections::HashMap;
use std::error::Error;
use std::time::{Duration, Instant};

use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;
use tokio::time::{interval, timeout};

type Result<T> = std::result::Result<T, Box<dyn Error + Send + Sync>>;
type Socket = BufReader<TcpStream>;

const FIGHT_INTERVAL: Duration = Duration::from_millis(10);
const READ_TIMEOUT: Duration = Duration::from_secs(60);

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [address, streams, fights, challenger, opponent, token] = &arguments[..] else {
        return Err("usage: streams ADDRESS STREAMS FIGHTS CHALLENGER OPPONENT TOKEN".into());
    };
    let fights = fights.parse()?;
    let mut readers = Vec::new();
    for _ in 0..streams.parse()? {
        readers.push(tokio::spawn(arrivals(open_stream(address).await?, fights)));
    }

    let body = format!(r#"{{"opponent":"{opponent}","skill":"spear"}}"#);
    let request = format!(
        "POST /fighters/{challenger}/challenges HTTP/1.1\r\nHost: bench\r\n\
         Authorization: Bearer {token}\r\nContent-Length: {}\r\n\r\n{body}",
        body.len()
    );
    // Several connections, so that one slow answer does not hold the next fight back.
    let started = Instant::now();
    let (mut tick, mut tasks) = (interval(FIGHT_INTERVAL), Vec::new());
    for _ in 0..fights {
        tick.tick().await;
        tasks.push(tokio::spawn(fight(address.clone(), request.clone())));
    }
    let (mut asked, mut waits) = (HashMap::new(), Vec::new());
    for task in tasks {
        let (seq, at, wait) = task.await??;
        asked.insert(seq, at);
        waits.push(wait);
    }
    let rate = fights as f64 / started.elapsed().as_secs_f64();

    let (mut delays, mut still_open) = (Vec::new(), Vec::new());
    for reader in readers {
        let (socket, arrived) = timeout(READ_TIMEOUT, reader).await???;
        still_open.push(socket);
        for (seq, at) in arrived {
            delays.push(at - *asked.get(&seq).ok_or("an event belongs to no fight")?);
        }
    }
    let figures = serde_json::json!({
        "events": delays.len(),
        "rate": rate,
        "p50": percentile(&mut delays, 50),
        "p99": percentile(&mut delays, 99),
        "answer": percentile(&mut waits, 99),
    });
    println!("{figures}");
    Ok(())
}

/// In milliseconds.
fn percentile(times: &mut [Duration], percent: usize) -> Option<f64> {
    times.sort_unstable();
    times.get(times.len() * percent / 100).map(|it| it.as_secs_f64() * 1e3)
}

async fn open_stream(address: &str) -> Result<Socket> {
    let mut socket = BufReader::new(TcpStream::connect(address).await?);
    socket.write_all(b"GET /events/stream HTTP/1.1\r\nHost: bench\r\n\r\n").await?;
    next_number(&mut socket, "id: ").await?;
    Ok(socket)
}

/// When each of the next `count` events arrived. It checks that none is skipped or repeated.
async fn arrivals(mut socket: Socket, count: usize) -> Result<(Socket, Vec<(u64, Instant)>)> {
    let mut arrived: Vec<(u64, Instant)> = Vec::with_capacity(count);
    while arrived.len() < count {
        let seq = next_number(&mut socket, "id: ").await?;
        if arrived.last().is_some_and(|&(last, _)| seq != last + 1) {
            return Err(format!("event {seq} is out of order").into());
        }
        arrived.push((seq, Instant::now()));
    }
    Ok((socket, arrived))
}

/// The fight's event, when it was asked for, and how long its answer took.
async fn fight(address: String, request: String) -> Result<(u64, Instant, Duration)> {
    let asked = Instant::now();
    let mut socket = BufReader::new(TcpStream::connect(address).await?);
    socket.write_all(request.as_bytes()).await?;
    let mut status = [0; 12];
    socket.read_exact(&mut status).await?;
    if &status != b"HTTP/1.1 201" {
        return Err(format!("a fight was answered {}", status.escape_ascii()).into());
    }
    Ok((next_number(&mut socket, "world-seq: ").await?, asked, asked.elapsed()))
}

/// Reads on to the next line that starts with `label`, and gives the number after it.
async fn next_number(socket: &mut Socket, label: &str) -> Result<u64> {
    let mut line = Vec::with_capacity(4_096);
    while socket.read_until(b'\n', &mut line).await? > 0 {
        if let Some(number) = line.strip_prefix(label.as_bytes()) {
            return Ok(str::from_utf8(number)?.trim().parse()?);
        }
        line.clear();
    }
    Err("the server closed a connection".into())
}
