//! Flags and their variables, `--help`, `--version` and `healthcheck`.

use std::io::{Read, Write};
use std::net::TcpListener;
use std::path::Path;

use super::tools::add_person;
use crate::support::{ADMIN_TOKEN, Folder, Run, Server, refused_to_serve, run, tiltyard};

fn access(server: Server) -> String {
    server.guest().get("/rules").expect(200)["entry"]["access"].as_str().unwrap().to_owned()
}

#[test]
fn version_and_help_say_what_it_is_and_show_no_secret() {
    let index = Server::new().guest().get("/").expect(200);
    let commit = index["commit"].as_str().map(|it| format!(" ({it})")).unwrap_or_default();
    let version = format!("tiltyard {}{commit}\n", env!("CARGO_PKG_VERSION"));
    assert_eq!(run(&["--version"]).succeeds(), version);
    let mut command = Server::command();
    let help =
        Run::of(command.env("TILTYARD_STORE", "postgres://a:hunter2@db").arg("--help")).succeeds();
    assert!(help.contains("Examples:") && !help.contains("hunter2") && !help.contains(ADMIN_TOKEN));
    assert!(run(&["export", "--help"]).succeeds().contains("skill levels and token hashes"));
}

#[test]
fn every_flag_has_a_variable_and_a_row_in_the_manual() {
    let help = run(&["serve", "--help"]).succeeds();
    let manual = include_str!("../../../docs/operations.md");
    let flags: Vec<_> = help.lines().filter_map(|line| line.strip_prefix("      --")).collect();
    assert!(flags.len() >= 16, "{help}");
    for flag in flags.iter().filter_map(|line| line.split(' ').next()) {
        let variable = format!("TILTYARD_{}", flag.to_uppercase().replace('-', "_"));
        assert!(help.contains(&variable), "--{flag} has no {variable}");
        assert!(manual.contains(&format!("| `--{flag}")), "--{flag} is not in docs/operations.md");
    }
}

#[test]
fn a_variable_sets_its_flag_and_the_flag_wins() {
    let mut command = Server::command();
    command.envs([
        ("TILTYARD_ACCESS", "invite"),
        ("TILTYARD_MAX_ENTITIES", "1"),
        ("TILTYARD_CORS_ORIGIN", "https://a.example, https://b.example"),
        ("TILTYARD_LOG_REQUESTS", "1"),
    ]);
    let server = Server::spawn(command.args(["--access", "players"]));
    let answer = add_person(&server.player("Ada").with_header("Origin", "https://b.example"), "Bo");
    answer.refused(409, "limit_reached");
    assert_eq!(answer.header("access-control-allow-origin"), Some("https://b.example"));
    assert!(server.log().contains("/people"));
    assert_eq!(access(server), "players");
}

#[test]
fn with_no_flags_the_world_is_classic_and_kept_in_the_working_folder() {
    let folder = Folder::new();
    let mut command = tiltyard();
    let server =
        Server::spawn(command.current_dir(folder.path("")).args(["--listen", "localhost:0"]));
    assert!(server.url.starts_with("http://127.0.0.1:"));
    assert!(Path::new(&folder.path("tiltyard.db")).exists());
    server.admin().get("/players/me").refused(401, "unauthorized");
    assert_eq!(access(server), "open");
}

#[test]
fn port_means_every_interface_unless_listen_is_set() {
    let mut command = Server::command();
    assert!(Server::spawn(command.env("PORT", "0")).url.starts_with("http://127.0.0.1:"));
    assert!(
        Server::spawn(command.env_remove("TILTYARD_LISTEN")).url.starts_with("http://0.0.0.0:")
    );
    Run::of(command.env("PORT", "eighty")).fails(&["PORT", "eighty"]);
}

#[test]
fn the_rules_and_the_access_stay_with_the_store() {
    let folder = Folder::new();
    drop(folder.serve(&["--rules", "league", "--access", "invite"]));
    let server = folder.serve(&[]);
    assert_eq!(server.guest().get("/rules").expect(200)["battles"]["required"], true);
    assert_eq!(access(server), "invite");

    let mut command = Server::command();
    command.env_remove("TILTYARD_ADMIN_TOKEN").args(["--store", &folder.path("world.db")]);
    Run::of(&mut command).fails(&["needs an admin"]);
    assert_eq!(access(Server::spawn(command.args(["--access", "open"]))), "open");
}

#[test]
fn the_admin_s_token_is_read_from_a_file_as_editors_save_it() {
    let (folder, token) = (Folder::new(), "sixteen-letters!");
    let file = folder.write("token", format!("\u{FEFF}{token}\r\n"));
    let server = Server::with(&["--admin-token-file", &file]);
    assert_eq!(server.guest().with_token(token).me().get()["name"], "admin");
    server.admin().get("/players/me").refused(401, "unauthorized");

    for text in [&token[1..], "sixteen-letters!\nand a second line"] {
        let file = folder.write("token", text);
        let error = refused_to_serve(&["--admin-token-file", &file], &[&file, "16 characters"]);
        assert!(!error.contains("letters"));
    }
}

#[test]
fn a_start_that_cannot_work_says_why_and_makes_no_store() {
    let (folder, other) = (Folder::new(), Server::new());
    for (flag, value, why) in [
        ("--listen", other.address(), "choose another address"),
        ("--listen", "8080", "not a host and a port"),
        ("--seed", "7", "--store memory"),
        ("--world", "north", "PostgreSQL"),
        ("--rules", "clasic", "classic, league"),
        ("--admin-token-file", "missing", "missing"),
        ("--store", "", "empty"),
        ("--store", "mysql://game:hunter2@db/game", "mysql:// is not supported"),
        ("--store", "postgres:/game:hunter2@db", "postgres://USER"),
        ("--store", "host=db password=hunter2", "postgres://USER"),
        ("--store", "postgres://game:x@hunter2@127.0.0.1/game", "%40"),
        ("--store", "postgres://127.0.0.1/game?password=x@hunter2", "%40"),
        ("--store", "postgres://game:hunter2/game", "correct the URL"),
        ("--store", "postgres://game:hunter2@127.0.0.1/game?sslmode=yes", "verify-full"),
    ] {
        let mut command = Server::command();
        command.current_dir(folder.path("")).env_remove("TILTYARD_STORE").args([flag, value]);
        assert!(!Run::of(&mut command).fails(&[why]).contains("hunter2"), "{value}");
    }
    assert_eq!(std::fs::read_dir(folder.path("")).unwrap().count(), 0);
}

#[test]
fn a_value_that_a_flag_cannot_take_is_refused_by_name() {
    for (flag, value) in [
        ("--access", "secret"),
        ("--rate-limit", "fast"),
        ("--trusted-proxy", "10.0.0.0/33"),
        ("--cors-origin", "game.example"),
        ("--max-entities", "0"),
        ("--max-connections", "0"),
        ("--keep-history", "0"),
        ("--keep-history", "NaN"),
        ("--world", "a\"b"),
        ("--log-level", "loud"),
    ] {
        let run = Run::of(Server::command().args([flag, value]));
        assert!(run.code == Some(2) && run.stderr.contains(flag), "{run:?}");
    }
}

#[test]
fn healthcheck_finds_the_server_as_the_server_finds_its_address() {
    let server = Server::with(&["--rate-limit", "1"]);
    let port = server.address().rsplit(':').next().unwrap();
    run(&["healthcheck", "--listen", server.address()]).succeeds();
    Run::of(Server::command().env("TILTYARD_LISTEN", server.address()).arg("healthcheck"))
        .succeeds();
    Run::of(tiltyard().env("PORT", port).arg("healthcheck")).succeeds();
}

#[test]
fn healthcheck_fails_on_an_error_and_on_silence() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap().to_string();
    let check = || run(&["healthcheck", "--listen", &address]);
    std::thread::scope(|scope| {
        scope.spawn(|| {
            let mut socket = listener.accept().unwrap().0;
            socket.write_all(b"HTTP/1.1 503 Service Unavailable\r\n\r\n").unwrap();
            _ = socket.read_to_end(&mut Vec::new());
        });
        check().fails(&[&address, "503"]);
    });
    check().fails(&[&address, "no answer within 2 s"]);
}
