//! The real binary, on a free port.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, ExitStatus, Stdio};

use rustix::process::{Pid, Signal, kill_process};
use serde_json::json;
use tempfile::NamedTempFile;

use super::Client;

pub const ADMIN_TOKEN: &str = "the-admin-token-of-the-tests";

/// The binary, with none of the settings that the person running the tests may have.
/// `TILTYARD_BIN` may name another build of it, by its absolute path.
pub fn tiltyard() -> Command {
    let given = std::env::var_os("TILTYARD_BIN");
    let mut command = Command::new(given.unwrap_or(env!("CARGO_BIN_EXE_tiltyard").into()));
    command.env_clear();
    command
}

/// A running server. Dropping it is `kill -9`.
pub struct Server {
    pub url: String,
    child: Child,
    log: NamedTempFile,
}

impl Server {
    /// A world in memory, with an admin and no rate limit.
    pub fn new() -> Self {
        Self::with(&[])
    }

    /// As [`Self::new`], with `flags` taking precedence.
    pub fn with(flags: &[&str]) -> Self {
        Self::spawn(Self::command().args(flags))
    }

    /// The command behind [`Self::new`].
    pub fn command() -> Command {
        let mut command = tiltyard();
        command.envs([
            ("TILTYARD_LISTEN", "127.0.0.1:0"),
            ("TILTYARD_STORE", "memory"),
            ("TILTYARD_RATE_LIMIT", "0"),
            ("TILTYARD_ADMIN_TOKEN", ADMIN_TOKEN),
        ]);
        command
    }

    pub fn spawn(command: &mut Command) -> Self {
        let mut server = Self::launch(command);
        assert!(server.wait_until_listening(), "the server did not start: {}", server.log());
        server
    }

    /// Starts the process. It has no URL before [`Self::wait_until_listening`].
    pub fn launch(command: &mut Command) -> Self {
        let log = NamedTempFile::new().unwrap();
        let child = command.stdout(Stdio::piped()).stderr(log.reopen().unwrap()).spawn().unwrap();
        Self { url: String::new(), child, log }
    }

    /// False if it ends instead.
    pub fn wait_until_listening(&mut self) -> bool {
        let mut line = String::new();
        BufReader::new(self.child.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        let url = line.split_whitespace().find(|word| word.starts_with("http://"));
        self.url = url.unwrap_or_default().to_owned();
        url.is_some()
    }

    /// `host:port`, for a raw socket.
    pub fn address(&self) -> &str {
        self.url.trim_start_matches("http://")
    }

    pub fn guest(&self) -> Client {
        Client::new(&self.url)
    }

    pub fn admin(&self) -> Client {
        self.guest().with_token(ADMIN_TOKEN)
    }

    /// Signs a player up, and gives their client.
    pub fn player(&self, name: &str) -> Client {
        let signed_up = self.admin().post("/players", json!({"name": name})).expect(201);
        self.guest().with_token(signed_up["token"].as_str().unwrap())
    }

    /// All that it has written to standard error.
    pub fn log(&self) -> String {
        std::fs::read_to_string(self.log.path()).unwrap()
    }

    pub fn pid(&self) -> Pid {
        Pid::from_child(&self.child)
    }

    /// Waits until it has no work in hand, such as the look into each listed world after a start.
    #[cfg(target_os = "linux")]
    pub fn wait_until_idle(&self) {
        let is_busy = |thread: std::fs::DirEntry| {
            let stat = std::fs::read_to_string(thread.path().join("stat")).unwrap_or_default();
            // Running, waiting for the disk, or stopped by a tracer.
            stat.rsplit_once(") ").is_some_and(|(_, state)| state.starts_with(['R', 'D', 't']))
        };
        let (threads, mut idle_rounds) = (format!("/proc/{}/task", self.child.id()), 0);
        // One round may miss work that is just passing between two threads.
        while idle_rounds < 3 {
            std::thread::sleep(std::time::Duration::from_millis(1));
            let busy = std::fs::read_dir(&threads).unwrap().flatten().any(is_busy);
            idle_rounds = if busy { 0 } else { idle_rounds + 1 };
        }
    }

    pub fn signal(&self, signal: Signal) {
        kill_process(self.pid(), signal).unwrap();
    }

    /// Sends `signal`, and waits for the server to end.
    pub fn stop(&mut self, signal: Signal) -> ExitStatus {
        self.signal(signal);
        self.child.wait().unwrap()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
