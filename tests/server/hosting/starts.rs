//! No start opens a world by accident, or undoes what was changed while it ran.

use serde_json::json;

use super::tools::{amend, entry, set_access};
use crate::support::{Folder, Run, Server, assert_has};

fn warnings(server: &Server) -> String {
    server.log().lines().filter(|line| line.contains("WARN")).collect()
}

#[test]
fn other_rules_leave_a_shut_world_shut_and_the_log_names_the_flag() {
    for access in ["invite", "closed"] {
        let folder = Folder::new();
        drop(folder.serve(&["--access", access]));
        let file = folder.write("own.toml", "extends = 'league'\nfights.stake = 15");
        for (rules, stake) in [("league", 10), (&file, 15), ("classic", 10)] {
            let server = folder.serve(&["--rules", rules]);
            let rules = server.guest().get("/rules").expect(200);
            assert_has!(rules, {"entry": {"access": access}, "fights": {"stake": stake}});
            assert!(warnings(&server).contains("--access"), "{}", server.log());
        }
    }
}

#[test]
fn the_flag_or_a_file_that_names_the_key_opens_it() {
    let folder = Folder::new();
    let file = folder.write("own.toml", "entry.access = 'players'");
    for flags in [["--access", "players"], ["--rules", &file]] {
        drop(folder.serve(&["--access", "closed"]));
        assert_has!(entry(&folder.serve(&flags)), {"access": "players"});
    }
}

#[test]
fn a_private_world_stays_private_until_a_file_names_that_key() {
    let folder = Folder::new();
    drop(folder.serve_ruled("entry = { access = 'invite', private = true }"));
    for flags in [["--rules", "league"], ["--access", "closed"]] {
        folder.serve(&flags).guest().get("/players").refused(401, "unauthorized");
    }
    let store = folder.path("world.db");
    Run::of(Server::command().args(["--store", &store, "--access", "open"])).fails(&["private"]);
    assert_has!(entry(&folder.serve(&[])), {"access": "closed", "private": true});
    assert_has!(entry(&folder.serve_ruled("entry.private = false")), {"access": "closed", "private": false});
}

#[test]
fn the_same_flags_again_keep_what_was_changed_live() {
    let files = Folder::new();
    let file = files.write("own.toml", "entry.access = 'invite'");
    for flags in [
        &[][..],
        &["--rules", "league"],
        &["--rules", "league", "--access", "invite"],
        &["--access", "open"],
        &["--rules", &file],
    ] {
        let folder = Folder::new();
        let change =
            json!({"entry": {"access": "closed", "private": true}, "fights": {"stake": 15}});
        let changed = amend(&folder.serve(flags), change)["rules"].take();
        for _ in 0..2 {
            let server = folder.serve(flags);
            assert_eq!(server.admin().get("/rules").expect(200), changed, "{flags:?}");
            assert_eq!(server.types_after(0), json!(["rules.changed"]));
        }
    }
}

#[test]
fn flags_that_are_worded_otherwise_but_resolve_alike_do_not_thaw() {
    let folder = Folder::new();
    set_access(&folder.serve(&["--rules", "league", "--access", "invite"]), "closed");
    let server = folder.serve_ruled("# The same.\nextends = 'league'\nentry.access = 'invite'");
    assert_has!(entry(&server), {"access": "closed"});
}

#[test]
fn other_flags_replace_what_was_changed_live() {
    let folder = Folder::new();
    amend(&folder.serve(&["--rules", "league"]), json!({"fights": {"stake": 15}}));
    let server = folder.serve_ruled("extends = 'league'\nfights.purse = 1");
    assert_has!(server.guest().get("/rules").expect(200), {"fights": {"stake": 10, "purse": 1}});
}

#[test]
fn any_other_widening_and_a_file_with_no_key_are_warnings() {
    let folder = Folder::new();
    drop(folder.serve(&[]));
    assert_eq!(warnings(&folder.serve(&["--rules", "league"])), "");
    let server = folder.serve(&["--rules", "classic"]);
    assert_has!(entry(&server), {"access": "open"});
    assert!(warnings(&server).contains("open"), "{}", server.log());
    assert!(warnings(&Server::ruled("# Nothing yet.\n")).contains("no key"));
}

#[test]
fn a_world_that_nobody_could_run_or_that_contradicts_itself_does_not_start() {
    let folder = Folder::new();
    set_access(&folder.serve(&[]), "closed");
    let mut no_admin = Server::command();
    no_admin.env_remove("TILTYARD_ADMIN_TOKEN").args(["--store", &folder.path("world.db")]);
    Run::of(&mut no_admin).fails(&["closed", "admin"]);
    let file = folder.write("own.toml", "entry.private = true");
    Run::of(Server::command().args(["--rules", &file])).fails(&["private"]);
}

#[test]
fn a_start_that_changes_only_the_access_keeps_what_was_changed_live() {
    let folder = Folder::new();
    amend(&folder.serve(&["--rules", "league"]), json!({"fights": {"stake": 15}}));
    for access in ["invite", "open"] {
        let rules = folder.serve(&["--rules", "league", "--access", access]).guest().get("/rules");
        assert_has!(rules.expect(200), {"fights": {"stake": 15}, "entry": {"access": access}});
    }
}
