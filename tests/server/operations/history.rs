//! `--keep-history`

use super::tools::{add_person, eventually, keyed_write, populate};
use crate::support::{Folder, Server, run};

/// One second, in days.
const A_MOMENT: &str = "0.00001";

#[test]
fn old_events_are_forgotten_and_the_world_is_not() {
    let folder = Folder::new();
    let server = folder.serve(&["--keep-history", A_MOMENT]);
    let (guest, ada) = (server.guest(), populate(&server));
    let (last, fighters) = (server.seq(), guest.list("/fighters"));
    let the_last = format!("/events?after={}", last - 1);
    eventually("history is pruned", || guest.get(&the_last).status != 200);

    guest.get(&the_last).refused(410, "history_unavailable");
    assert!(guest.list("/fights").is_empty());
    drop(server);

    run(&["check", "--store", &folder.path("world.db")]).succeeds();
    let server = folder.serve(&[]);
    assert_eq!(server.guest().list("/fighters"), fighters);
    let again = keyed_write(&ada.at(&server.url));
    assert_eq!(again.header("idempotent-replayed"), Some("true"), "a key lasts a day regardless");
    assert_eq!(add_person(&server.guest(), "Newcomer").seq(), last + 1);
}

#[test]
fn a_stream_does_not_bring_forgotten_events_back() {
    let server = Server::with(&["--keep-history", A_MOMENT]);
    populate(&server);
    eventually("history is pruned", || server.guest().get("/events?after=1").status == 410);
    assert!(server.guest().stream("?after=1").data().unwrap().contains("stream.reset"));
}

#[test]
fn only_events_past_their_time_are_forgotten() {
    let (old, new) = (Folder::new(), Folder::new());
    populate(&old.serve(&[]));
    let export = run(&["export", "--store", &old.path("world.db")]).succeeds();
    let age_three_days = |line: &str| {
        let mut line: serde_json::Value = serde_json::from_str(line).unwrap();
        if let Some(at) = line.pointer_mut("/event/at") {
            *at = (at.as_u64().unwrap() - 3 * 86_400_000).into();
        }
        format!("{line}\n")
    };
    let aged = new.write("export", export.lines().map(age_three_days).collect::<String>());
    run(&["import", "--store", &new.path("world.db"), &aged]).succeeds();

    let server = new.serve(&["--keep-history", "4"]);
    let young = add_person(&server.guest(), "Newcomer").seq();
    assert_eq!(server.events_after(0).len() as u64, young);
    drop(server);

    let server = new.serve(&["--keep-history", "2"]);
    let before_that = format!("/events?after={}", young - 2);
    eventually("history is pruned", || server.guest().get(&before_that).status == 410);
    assert_eq!(server.events_after(young - 1).len(), 1);
}
