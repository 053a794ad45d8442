//! A TCP stream that reports activity to its timeouts, and reserves buffer space while it is
//! blocked.

use std::io::{IoSlice, Result};
use std::pin::Pin;
use std::task::{Context, Poll, ready};

use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::TcpStream;

use super::connection::Connection;
use super::timeouts::Timeouts;
use crate::fair::Lease;

/// A request of this size fits in the buffer that every connection has.
const SMALL_REQUEST: usize = 4 * 1024;
/// The most that is kept of a request: its headers and its body, each at its limit.
const LARGEST_REQUEST: usize = 128 * 1024;
/// A request is in hyper's buffer and in the gate's, and each grows by doubling.
const COPIES_OF_A_REQUEST: usize = 4;

pub struct Socket<'a> {
    stream: TcpStream,
    timeouts: &'a Timeouts,
    connection: &'a Connection,
    /// Bytes received of the current request.
    received: usize,
    /// hyper's read buffer grows to fit a request, and never shrinks.
    largest_request: usize,
    /// Held while the socket is blocked, and released whenever bytes move. Its age is therefore the
    /// length of the stall.
    buffer: Option<Lease>,
}

impl<'a> Socket<'a> {
    pub fn new(stream: TcpStream, timeouts: &'a Timeouts, connection: &'a Connection) -> Self {
        _ = stream.set_nodelay(true);
        // Without this, the kernel buffers megabytes for each stalled reader.
        #[cfg(target_os = "linux")]
        let _ = socket2::SockRef::from(&stream).set_tcp_notsent_lowat(32 * 1024);
        Self { stream, timeouts, connection, received: 0, largest_request: 0, buffer: None }
    }

    pub fn into_stream(self) -> TcpStream {
        self.stream
    }

    fn wait(&mut self) {
        let grown = self.largest_request > SMALL_REQUEST;
        if self.buffer.is_none() && (self.connection.unsent() > 0 || grown) {
            let input = self.largest_request.min(LARGEST_REQUEST) * COPIES_OF_A_REQUEST;
            self.buffer = self.connection.reserve_buffer(self.connection.unsent() + input);
        }
    }

    /// hyper cancels a request when its input ends, but a client that has half-closed still waits for
    /// its response. So the end is reported only once that has been written.
    fn poll_end_of_input(&self) -> Poll<()> {
        self.connection.input_ended.cancel();
        let is_owed_a_response = self.timeouts.is_serving() || self.connection.unsent() > 0;
        if is_owed_a_response { Poll::Pending } else { Poll::Ready(()) }
    }
}

impl AsyncRead for Socket<'_> {
    fn poll_read(
        mut self: Pin<&mut Self>,
        cx: &mut Context,
        buf: &mut ReadBuf,
    ) -> Poll<Result<()>> {
        let before = buf.filled().len();
        let polled = Pin::new(&mut self.stream).poll_read(cx, buf);
        if polled.is_pending() {
            self.wait();
        }
        ready!(polled)?;
        let read = &buf.filled()[before..];
        if read.is_empty() {
            return self.poll_end_of_input().map(Ok);
        }
        self.received = self.received.saturating_add(read.len());
        self.largest_request = self.largest_request.max(self.received);
        // Do not start the header timeout during a response: the 408 would be written into it.
        if self.connection.unsent() == 0 {
            self.buffer = None;
            // Some clients send an empty line after a body, and hyper skips it.
            if !read.iter().all(|byte| b"\r\n".contains(byte)) {
                self.timeouts.head_begun();
            }
        }
        Poll::Ready(Ok(()))
    }
}

impl AsyncWrite for Socket<'_> {
    fn poll_write(self: Pin<&mut Self>, cx: &mut Context, buf: &[u8]) -> Poll<Result<usize>> {
        self.poll_write_vectored(cx, &[IoSlice::new(buf)])
    }

    fn poll_write_vectored(
        mut self: Pin<&mut Self>,
        cx: &mut Context,
        bufs: &[IoSlice],
    ) -> Poll<Result<usize>> {
        let offered = bufs.iter().map(|buf| buf.len()).sum();
        if offered > self.connection.unsent() {
            self.connection.set_unsent(offered);
            self.buffer = None;
        }
        let polled = Pin::new(&mut self.stream).poll_write_vectored(cx, bufs);
        if polled.is_pending() {
            self.wait();
        }
        let written = ready!(polled)?;
        self.timeouts.wrote();
        self.buffer = None;
        if written == offered {
            self.connection.set_unsent(0);
            self.received = 0;
            if self.largest_request > SMALL_REQUEST {
                self.wait();
            }
            if self.connection.input_ended.is_cancelled() {
                // The delayed end of input can be reported now.
                cx.waker().wake_by_ref();
            }
        }
        Poll::Ready(Ok(written))
    }

    fn is_write_vectored(&self) -> bool {
        true
    }

    fn poll_flush(mut self: Pin<&mut Self>, cx: &mut Context) -> Poll<Result<()>> {
        Pin::new(&mut self.stream).poll_flush(cx)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, cx: &mut Context) -> Poll<Result<()>> {
        Pin::new(&mut self.stream).poll_shutdown(cx)
    }
}
