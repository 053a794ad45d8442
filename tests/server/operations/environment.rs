//! Variables, as Compose, env files and hosts leave them.

use rustix::process::Signal;

use super::tools::add_person;
use crate::support::{Folder, Run, Server, run};

#[test]
fn every_empty_variable_is_an_unset_one_but_the_store() {
    let help = run(&["serve", "--help"]).succeeds();
    let words = help.split(|c: char| !(c.is_ascii_uppercase() || c == '_'));
    let variables = words.filter(|it| it.starts_with("TILTYARD_"));
    let emptied: Vec<_> =
        variables.filter(|it| !["TILTYARD_STORE", "TILTYARD_LISTEN"].contains(it)).collect();
    assert!(emptied.len() >= 14, "{help}");
    for arguments in [&[][..], &["serve"]] {
        let mut command = Server::command();
        command.envs(emptied.iter().map(|name| (name, ""))).args(arguments);
        let server = Server::spawn(&mut command);
        add_person(&server.guest(), "Ada").expect(201);
        let port = server.address().rsplit(':').next().unwrap();
        command = Server::command();
        Run::of(command.envs([("TILTYARD_LISTEN", ""), ("PORT", port)]).arg("healthcheck"))
            .succeeds();
    }
    Run::of(Server::command().env("TILTYARD_STORE", "")).fails(&["TILTYARD_STORE", "empty"]);
}

#[test]
fn a_bad_value_is_blamed_on_the_variable_only_if_it_came_from_there() {
    for name in [
        "TILTYARD_RATE_LIMIT",
        "TILTYARD_LOG_FORMAT",
        "TILTYARD_LOG_REQUESTS",
        "TILTYARD_LISTEN",
        "TILTYARD_RULES",
        "TILTYARD_ADMIN_TOKEN_FILE",
    ] {
        let run = Run::of(Server::command().env(name, "nonsense"));
        assert!(run.code > Some(0) && run.stderr.contains(name), "{run:?}");
    }
    let run = Run::of(Server::command().arg("--rate-limit=fast"));
    assert!(run.code == Some(2) && !run.stderr.contains("TILTYARD_"), "{run:?}");
}

#[test]
fn a_store_with_quotes_or_spaces_left_on_is_refused_unless_that_file_exists() {
    let folder = Folder::new();
    let command = |store: &str| {
        let mut command = Server::command();
        command.current_dir(folder.path("")).env("TILTYARD_STORE", store);
        command
    };
    for (store, why) in [
        ("\"world.db\"", "quote"),
        ("'memory'", "quote"),
        ("\"postgres://game:hunter2@127.0.0.1/game\"", "quote"),
        ("world.db\r", "carriage return"),
        ("world.db ", "space"),
        (" world.db", "space"),
    ] {
        assert!(!Run::of(&mut command(store)).fails(&["TILTYARD_STORE", why]).contains("hunter2"));
    }
    assert_eq!(std::fs::read_dir(folder.path("")).unwrap().count(), 0);

    let announces = |store| Server::spawn(&mut command(store)).log().contains("a new one is made");
    assert!(announces("world.db") && !announces("world.db"));
    folder.write("odd.db ", "");
    assert!(announces("odd.db "));
}

#[test]
fn a_quoted_token_gets_a_warning() {
    let mut command = Server::command();
    let log = Server::spawn(command.env("TILTYARD_ADMIN_TOKEN", "\"hunter2-and-then-some\"")).log();
    assert!(log.contains("in quotes") && !log.contains("hunter2"), "{log}");
}

#[test]
fn a_new_world_is_not_made_in_the_default_file_while_a_database_is_offered() {
    let folder = Folder::new();
    let mut command = Server::command();
    command.current_dir(folder.path("")).env("DATABASE_URL", "postgres://a:hunter2@127.0.0.1/b");
    let error =
        Run::of(command.env_remove("TILTYARD_STORE")).fails(&["DATABASE_URL", "./tiltyard.db"]);
    assert!(!error.contains("hunter2"), "{error}");

    Server::spawn(command.env("TILTYARD_STORE", "./tiltyard.db")).stop(Signal::TERM);
    Server::spawn(command.env_remove("TILTYARD_STORE")).guest().get("/").expect(200);
}
