//! HTTP by hand, for requests that are slow, cut short, or never sent.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Shutdown, TcpStream};
use std::time::Duration;

use ureq::http::{HeaderMap, HeaderName};

use crate::support::{Answer, Server};

pub struct Socket(BufReader<TcpStream>);

impl Socket {
    pub fn to(server: &Server) -> Self {
        let socket = TcpStream::connect(server.address()).unwrap();
        socket.set_read_timeout(Some(Duration::from_secs(40))).unwrap();
        Self(BufReader::new(socket))
    }

    pub fn send(&mut self, text: &str) -> &mut Self {
        self.0.get_mut().write_all(text.as_bytes()).unwrap();
        self
    }

    pub fn ask(&mut self, path: &str) -> &mut Self {
        self.send(&format!("GET {path} HTTP/1.1\r\nHost: test\r\n\r\n"))
    }

    pub fn half_close(&mut self) -> &mut Self {
        self.0.get_ref().shutdown(Shutdown::Write).unwrap();
        self
    }

    /// How much comes before the server closes the connection.
    pub fn rest_in_bytes(&mut self) -> u64 {
        std::io::copy(&mut self.0, &mut std::io::sink()).unwrap()
    }

    /// Sends the head of a POST, and waits until the server asks for its body.
    pub fn begin_post(&mut self, path: &str, length: usize) -> &mut Self {
        let headers = format!("Host: test\r\nContent-Length: {length}\r\nExpect: 100-continue");
        self.send(&format!("POST {path} HTTP/1.1\r\n{headers}\r\n\r\n")).answer().expect(100);
        self
    }

    /// The next answer. A stream's body is left unread.
    #[track_caller]
    pub fn answer(&mut self) -> Answer {
        let mut lines = self.0.by_ref().lines().map(Result::unwrap);
        let first = lines.next().expect("the connection closed with no answer");
        let status = first.split(' ').nth(1).unwrap().parse().unwrap();
        let mut headers = HeaderMap::new();
        for line in lines.take_while(|line| !line.is_empty()) {
            let (name, value) = line.split_once(':').unwrap();
            headers.append(name.parse::<HeaderName>().unwrap(), value.trim().parse().unwrap());
        }
        let mut answer = Answer { status, headers, text: String::new() };
        let length = answer.header("content-length").map_or(0, |length| length.parse().unwrap());
        self.0.by_ref().take(length).read_to_string(&mut answer.text).unwrap();
        answer
    }

    /// Waits for the server to close the connection, and gives what it sent before that.
    #[track_caller]
    pub fn rest(&mut self) -> String {
        let mut rest = String::new();
        self.0.read_to_string(&mut rest).unwrap();
        rest
    }
}
