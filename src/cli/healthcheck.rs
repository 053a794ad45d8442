//! `tiltyard healthcheck`, for an image that has no curl.

use std::io::{self, Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::time::Duration;

use super::{Failure, listen};

const PATIENCE: Duration = Duration::from_secs(2);

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    listen: listen::Options,
}

pub fn run(Options { listen }: Options) -> Result<(), Failure> {
    let address = listen::from_this_machine(listen.address()?);
    let explain = |error: io::Error| match error.kind() {
        io::ErrorKind::WouldBlock | io::ErrorKind::TimedOut => {
            Failure::at(address, format_args!("no answer within {} s", PATIENCE.as_secs()))
        }
        _ => Failure::at(address, error),
    };
    match &status_line(address).map_err(explain)? {
        b"HTTP/1.1 200" => Ok(()),
        other => {
            Err(Failure::at(address, format_args!("/healthz answered {}", other.escape_ascii())))
        }
    }
}

fn status_line(address: SocketAddr) -> io::Result<[u8; 12]> {
    let mut socket = TcpStream::connect_timeout(&address, PATIENCE)?;
    socket.set_read_timeout(Some(PATIENCE))?;
    socket.write_all(
        format!("GET /healthz HTTP/1.1\r\nHost: {address}\r\nConnection: close\r\n\r\n").as_bytes(),
    )?;
    let mut line = [0; 12];
    socket.read_exact(&mut line).map(|()| line)
}
