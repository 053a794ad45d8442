//! Where a server keeps its worlds, and what an operator sees there.

use std::collections::BTreeSet;
use std::fs;
use std::process::Command;

use crate::support::{Folder, Run, Server};

pub struct Site {
    /// As `--store` takes it.
    pub store: String,
    pub folder: Folder,
}

impl Site {
    pub fn memory() -> Self {
        Self { store: "memory".into(), folder: Folder::new() }
    }

    pub fn sqlite() -> Self {
        let folder = Folder::new();
        Self { store: folder.path("home.db"), folder }
    }

    /// A database of its own, since a world's name is one in the whole database.
    pub fn postgres() -> Self {
        let url = std::env::var("TILTYARD_TEST_POSTGRES").expect("run .ci/postgres");
        let mut site = Self { store: url.clone(), folder: Folder::new() };
        let name = format!("test_{:x}", rand::random::<u64>());
        site.sql(&format!("CREATE DATABASE {name}"));
        site.store = format!("{}/{name}", url.rsplit_once('/').unwrap().0);
        site
    }

    pub fn is_postgres(&self) -> bool {
        self.store.starts_with("postgres")
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Server::command();
        command.env("TILTYARD_STORE", &self.store).args(arguments);
        command
    }

    pub fn run(&self, arguments: &[&str]) -> Run {
        Run::of(&mut self.command(arguments))
    }

    pub fn serve(&self, flags: &[&str]) -> Server {
        Server::spawn(&mut self.command(flags))
    }

    #[track_caller]
    pub fn sql(&self, sql: &str) -> String {
        let mut psql = Command::new("psql");
        psql.env("PGOPTIONS", "-c client_min_messages=error");
        Run::of(psql.args(["-XAtq", "-d", &self.store, "-c", sql])).succeeds().trim().to_owned()
    }

    pub fn file_of(&self, world: &str) -> String {
        format!("{}.worlds/{world}.db", self.store)
    }

    /// The worlds of which there is any file or schema, but for the home world.
    pub fn stored(&self) -> BTreeSet<String> {
        if self.is_postgres() {
            let schemas = self.sql("SELECT nspname FROM pg_namespace");
            let names = schemas.lines().filter_map(|it| it.strip_prefix("tiltyard_"));
            return names.filter(|&it| it != "default").map(Into::into).collect();
        }
        let files = fs::read_dir(format!("{}.worlds", self.store)).into_iter().flatten();
        let names = files.map(|file| file.unwrap().file_name().into_string().unwrap());
        names.map(|name| name.split('.').next().unwrap().into()).collect()
    }

    /// Takes a sleeping world's store away behind the server's back.
    pub fn lose(&self, world: &str) {
        if self.is_postgres() {
            self.sql(&format!("DROP SCHEMA tiltyard_{world} CASCADE"));
            return;
        }
        for suffix in ["", "-wal", "-shm", ".lock", ".listing"] {
            _ = fs::remove_file(self.file_of(world) + suffix);
        }
    }

    pub fn lose_home(&self) {
        if self.is_postgres() {
            return self.lose("default");
        }
        for suffix in ["", "-wal", "-shm"] {
            _ = fs::remove_file(format!("{}{suffix}", self.store));
        }
    }

    /// Makes a sleeping world's store unreadable, until what it gives is called.
    pub fn damage(&self, world: &str) -> Box<dyn FnOnce() + '_> {
        if self.is_postgres() {
            let alter = format!("ALTER TABLE tiltyard_{world}");
            self.sql(&format!("{alter}.head RENAME TO hat"));
            return Box::new(move || _ = self.sql(&format!("{alter}.hat RENAME TO head")));
        }
        let file = self.file_of(world);
        let sound = fs::read(&file).unwrap();
        fs::write(&file, vec![b'x'; sound.len()]).unwrap();
        Box::new(move || fs::write(file, sound).unwrap())
    }

    /// Runs a server whose home world is where a listed world of this name would be.
    pub fn serve_unlisted(&self, world: &str) -> Server {
        if self.is_postgres() {
            return self.serve(&["--world", world]);
        }
        fs::create_dir_all(format!("{}.worlds", self.store)).unwrap();
        self.serve(&["--store", &self.file_of(world)])
    }

    /// The number of a world's events, read from its store so that no server wakes it.
    pub fn events_in(&self, world: &str) -> usize {
        let verdict = self.run(&["check", "--world", world]).succeeds();
        verdict.split_whitespace().rev().nth(1).unwrap().parse().unwrap()
    }
}
