//! Several nodes on PostgreSQL. `.ci/postgres` starts a cluster and runs these.

mod cluster;
mod connecting;
mod failover;
mod failures;
mod nodes;
mod relay;
mod teams;
mod tournaments;
mod worlds;

use std::process::Command;
use std::thread;

use crate::support::{Run, Server};

/// One world in a database.
struct World {
    url: String,
    name: String,
}

impl World {
    /// A world that nobody has used, in the database that all tests share.
    fn new() -> Self {
        Self::at(&std::env::var("TILTYARD_TEST_POSTGRES").expect("run .ci/postgres"))
    }

    fn at(url: &str) -> Self {
        Self { url: url.to_owned(), name: format!("test_{:x}", rand::random::<u64>()) }
    }

    /// The same world, reached in another way.
    fn via(&self, url: &str) -> Self {
        Self { url: url.to_owned(), name: self.name.clone() }
    }

    fn with_parameter(&self, parameter: &str) -> Self {
        let joint = if self.url.contains('?') { '&' } else { '?' };
        self.via(&format!("{}{joint}{parameter}", self.url))
    }

    /// The binary, with this world as its store.
    fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Server::command();
        command.env("TILTYARD_STORE", &self.url).env("TILTYARD_WORLD", &self.name).args(arguments);
        command
    }

    fn run(&self, arguments: &[&str]) -> Run {
        Run::of(&mut self.command(arguments))
    }

    fn node(&self) -> Server {
        Server::spawn(&mut self.command(&[]))
    }

    /// Nodes that all start at the same moment.
    fn nodes<const N: usize>(&self, flags: &[&str]) -> [Server; N] {
        thread::scope(|scope| {
            let starting =
                [(); N].map(|()| scope.spawn(|| Server::spawn(&mut self.command(flags))));
            starting.map(|node| node.join().unwrap())
        })
    }

    #[track_caller]
    fn sql(&self, sql: &str) -> String {
        let mut psql = Command::new("psql");
        Run::of(psql.args(["-XAtq", "-d", &self.url, "-c", sql])).succeeds().trim().to_owned()
    }
}
