//! Every route of the served description, against every kind of caller, in every access mode.

mod policy;
mod scene;
mod table;

use std::collections::BTreeSet;

use serde_json::json;

use self::policy::{Caller, Mode, Verdict};
use self::scene::{Request, Scene};
use self::table::{Row, rows};
use super::tools::{acting_as, amend, set_suspended};
use crate::support::{Client, Server, keys};

#[test]
fn every_route_has_a_row() {
    let description = Server::new().guest().get("/openapi.json").expect(200);
    let mut served = BTreeSet::new();
    for (path, methods) in description["paths"].as_object().unwrap() {
        served.extend(keys(methods).iter().map(|it| format!("{} {path}", it.to_uppercase())));
    }
    let listed: BTreeSet<_> = rows().iter().map(|row| row.route.to_owned()).collect();
    let odd: Vec<_> = served.symmetric_difference(&listed).collect();
    assert!(odd.is_empty(), "these are in only one of the description and the table: {odd:?}");
}

struct Case {
    row: Row,
    caller: Caller,
    client: Client,
    request: Request,
    expected: Verdict,
}

/// A write that is to succeed gets a scene of its own. The other cases of a row share one.
fn arrange(server: &Server, other: &Client, row: Row, mode: Mode) -> Vec<Case> {
    let stage = |suspended| {
        let scene = Scene::new(server, other);
        let request = (row.arrange)(&scene);
        if suspended {
            set_suspended(server, &scene.player, true);
        }
        (scene.owner, scene.player, request)
    };
    let mut shared = [None, None];
    let case = |caller: Caller| {
        let (expected, suspended) = (row.need.verdict(caller, mode), caller.is_suspended());
        let (owner, player, request) = if expected.is_ok() && row.method() != "GET" {
            stage(suspended)
        } else {
            shared[usize::from(suspended)].get_or_insert_with(|| stage(suspended)).clone()
        };
        let client = match caller {
            Caller::Guest => server.guest(),
            Caller::Owner | Caller::SuspendedOwner => owner,
            Caller::Other => other.clone(),
            Caller::Admin => server.admin(),
            Caller::AsOwner | Caller::AsSuspendedOwner => acting_as(server, &player),
            Caller::AsOther => acting_as(server, &other.me()),
        };
        Case { row, caller, client, request, expected }
    };
    Caller::ALL.map(case).into()
}

/// What is wrong with the answer, if anything.
fn fault(server: &Server, Case { row, caller, client, request, expected }: Case) -> Option<String> {
    let path = request.path(row.route);
    if path == "/events/stream" && expected.is_ok() {
        client.stream("");
        return None;
    }
    let seq = expected.is_err().then(|| server.seq());
    let answer = client.send(row.method(), &path, request.body.as_bytes());
    let is_right = match expected {
        Ok(()) => (200..300).contains(&answer.status),
        Err((status, code)) => {
            answer.status == status && answer.json()["code"] == code && seq == Some(server.seq())
        }
    };
    let got = format!("{} {:.200}", answer.status, answer.text);
    (!is_right).then(|| format!("{} by {caller:?}: expected {expected:?}, got {got}", row.route))
}

fn check(access: &'static str, private: bool) {
    let (server, mode) = (Server::ruled("house.wild_creatures = true"), Mode { access, private });
    let other = server.player("Other");
    let cases: Vec<_> =
        rows().into_iter().flat_map(|row| arrange(&server, &other, row, mode)).collect();
    amend(&server, json!({"entry": {"access": access, "private": private}}));
    // A write that is let through may leave events for later, so the refusals come first.
    let (allowed, refused): (Vec<_>, Vec<_>) =
        cases.into_iter().partition(|it| it.expected.is_ok());
    let faults = refused.into_iter().chain(allowed).filter_map(|case| fault(&server, case));
    let faults: Vec<_> = faults.collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn the_table_holds_where_access_is_open() {
    check("open", false);
}

#[test]
fn the_table_holds_where_access_is_for_players() {
    check("players", false);
}

#[test]
fn the_table_holds_where_access_is_by_invitation() {
    check("invite", false);
}

#[test]
fn the_table_holds_where_access_is_closed() {
    check("closed", false);
}

#[test]
fn the_table_holds_in_a_private_world() {
    check("invite", true);
}

#[test]
fn the_table_holds_in_a_private_world_that_is_closed() {
    check("closed", true);
}
