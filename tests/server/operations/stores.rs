//! A store's file: who may read it, and which files are refused.

use std::fs::{self, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::os::unix::process::CommandExt;
use std::process::Command;

use rustix::process::Signal;

use super::tools::{add_person, everything, populate};
use crate::support::{Folder, Run, Server, refused_to_serve, run};

/// The path of a store with one of everything, whose server was stopped by `signal`.
fn used_store(folder: &Folder, signal: Signal) -> String {
    let mut server = folder.serve(&[]);
    populate(&server);
    server.stop(signal);
    folder.path("world.db")
}

fn tamper(store: &str, sql: &str) {
    rusqlite::Connection::open(store).unwrap().execute_batch(sql).unwrap();
}

fn set_mode(path: &str, mode: u32) {
    fs::set_permissions(path, Permissions::from_mode(mode)).unwrap();
}

/// The server and the tools each refuse it, with its path and these words, and leave it as it was.
#[track_caller]
fn assert_refused(store: &str, words: &[&str]) {
    let before = fs::read(store).ok();
    for subcommand in ["serve", "check", "export"] {
        let mut command = Server::command();
        Run::of(command.args([subcommand, "--store", store])).fails(&[&[store], words].concat());
        assert!(fs::read(store).ok() == before, "{subcommand} changed the file");
    }
}

#[test]
fn a_store_from_a_newer_release_is_refused() {
    let folder = Folder::new();
    let store = used_store(&folder, Signal::TERM);
    tamper(&store, "PRAGMA user_version = 99; DROP TABLE head");
    assert_refused(&store, &["format is 99", "use a newer Tiltyard"]);
    run(&["backup", "--store", &store, &folder.path("copy.db")]).fails(&["format is 99"]);
}

#[test]
fn a_file_that_is_not_ours_is_refused() {
    let folder = Folder::new();
    tamper(&folder.path("recipes.db"), "CREATE TABLE head (data BLOB)");
    let _socket = std::os::unix::net::UnixListener::bind(folder.path("socket")).unwrap();
    folder.write("notes.txt", "Buy oats.\n");
    for name in ["recipes.db", "notes.txt", "socket", ""] {
        assert_refused(&folder.path(name), &["not a Tiltyard store", "name another"]);
    }
    assert_eq!(fs::read_dir(folder.path("")).unwrap().count(), 3, "something was left behind");
}

#[test]
fn a_damaged_store_is_refused() {
    let folder = Folder::new();
    let sound = fs::read(used_store(&folder, Signal::TERM)).unwrap();
    let words = ["damaged", "restore it from a backup"];
    assert_refused(&folder.write("cut.db", &sound[..sound.len() / 2]), &words);

    let mut wiped = sound.clone();
    wiped[4_096..].fill(0);
    assert_refused(&folder.write("wiped.db", wiped), &words);

    for (name, sql) in [
        ("gap.db", "DELETE FROM log WHERE key = 3"),
        ("rot.db", "UPDATE log SET data = zeroblob(length(data)) WHERE key = 3"),
        ("headless.db", "DELETE FROM head"),
        ("blank.db", "UPDATE head SET data = x''"),
    ] {
        tamper(&folder.write(name, &sound), sql);
        assert_refused(&folder.path(name), &words);
    }
}

#[test]
fn check_counts_what_is_there_and_finds_damage_in_history() {
    let folder = Folder::new();
    let store = used_store(&folder, Signal::TERM);
    let said = run(&["check", "--store", &store]).succeeds();
    assert!(
        said.contains("is sound") && said.contains("3 people (2 fighters), 4 creatures"),
        "{said}"
    );

    tamper(&store, "DELETE FROM events WHERE key = 2");
    run(&["check", "--store", &store]).fails(&[&store, "damaged"]);
}

#[test]
fn check_reads_what_a_crash_left_and_changes_none_of_it() {
    let folder = Folder::new();
    let store = used_store(&folder, Signal::KILL);
    let files = || ["world.db", "world.db-wal"].map(|name| fs::read(folder.path(name)).unwrap());
    let before = files();
    assert!(run(&["check", "--store", &store]).succeeds().contains("4 creatures"));
    assert!(files() == before);
}

#[test]
fn the_tools_make_no_store_where_there_is_none() {
    let folder = Folder::new();
    let (store, copy) = (folder.path("typo.db"), folder.path("copy"));
    for arguments in [&["check"][..], &["export", &copy], &["backup", &copy]] {
        run(&[arguments, &["--store", &store]].concat()).fails(&[&store, "no store here"]);
        run(&[arguments, &["--store", "memory"]].concat()).fails(&["name a file"]);
    }
    let store = folder.path("missing/world.db");
    refused_to_serve(&["--store", &store], &[&store, "its folder exists"]);
    assert_eq!(fs::read_dir(folder.path("")).unwrap().count(), 0);
}

/// The binary, for someone whom permissions bind. Root runs it as nobody, from a copy in `programs`.
fn unprivileged(programs: &Folder) -> Command {
    let command = Server::command();
    if !rustix::process::geteuid().is_root() {
        return command;
    }
    let copy = programs.path("tiltyard");
    if !fs::exists(&copy).unwrap() {
        Run::of(Command::new("cp").arg(command.get_program()).arg(&copy)).succeeds();
        set_mode(&programs.path(""), 0o777);
    }
    let mut command = Command::new(copy);
    command.env_clear().uid(65_534).env("TILTYARD_LISTEN", "127.0.0.1:0");
    command
}

#[test]
fn a_folder_that_cannot_be_written_is_refused_by_a_server_and_read_by_the_tools() {
    let (folder, programs) = (Folder::new(), Folder::new());
    let store = used_store(&folder, Signal::TERM);
    let (before, export) =
        (fs::read(&store).unwrap(), run(&["export", "--store", &store]).succeeds());
    [&store, &format!("{store}.lock")].into_iter().for_each(|file| set_mode(file, 0o666));
    set_mode(&folder.path(""), 0o555);
    for store in [&store, &folder.path("new.db")] {
        Run::of(unprivileged(&programs).env("TILTYARD_STORE", store))
            .fails(&[store, "you may write there"]);
    }
    let tool = |arguments: &[&str]| {
        Run::of(unprivileged(&programs).args(arguments).args(["--store", &store])).succeeds()
    };
    let copy = programs.path("copy.db");
    assert!(tool(&["check"]).contains("is sound") && tool(&["export"]) == export);
    tool(&["backup", &copy]);
    assert!(run(&["export", "--store", &copy]).succeeds() == export);
    set_mode(&folder.path(""), 0o700);
    assert!(fs::read(&store).unwrap() == before);
}

#[test]
fn a_second_server_on_one_file_is_refused_under_any_name() {
    let folder = Folder::new();
    let (first, store, link) = (folder.serve(&[]), folder.path("world.db"), folder.path("link.db"));
    populate(&first);
    symlink(&store, &link).unwrap();
    let before = (everything(&first), fs::read(&store).unwrap());
    for path in [&store, &link] {
        refused_to_serve(&["--store", path, "--rules", "league"], &[path, "another Tiltyard"]);
        run(&["import", "--store", path]).fails(&[path, "another Tiltyard"]);
    }
    assert!((everything(&first), fs::read(&store).unwrap()) == before);
    add_person(&first.guest(), "Still here").expect(201);
}

#[test]
fn every_file_with_secrets_is_for_its_owner_only() {
    let folder = Folder::new();
    // As `touch` leaves it.
    set_mode(&folder.write("touched.db", ""), 0o644);
    let _servers = [folder.serve(&[]), Server::with(&["--store", &folder.path("touched.db")])];
    let [store, export] = ["world.db", "export"].map(|name| folder.path(name));
    run(&["backup", "--store", &store, &folder.path("copy.db")]).succeeds();
    run(&["export", "--store", &store, &export]).succeeds();
    run(&["import", "--store", &folder.path("imported.db"), &export]).succeeds();
    for file in fs::read_dir(folder.path("")).unwrap().map(Result::unwrap) {
        assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o600, "{file:?}");
    }
}
