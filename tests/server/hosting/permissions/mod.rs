//! Every route of the served description, against every kind of caller, in every access mode.

mod policy;
mod scene;
mod table;

use std::collections::BTreeSet;

use serde_json::json;

use self::policy::{Caller, Mode, Verdict};
use self::scene::{Cast, Request, Scene};
use self::table::{Row, rows};
use super::tools::amend;
use crate::support::{Client, Server, Thing, keys};
use crate::teams::tools::game_with;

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
fn arrange(cast: &Cast, row: Row, mode: Mode) -> [Case; 8] {
    let stage = |suspended| {
        let scene = Scene::new(cast);
        let request = (row.arrange)(&scene);
        if suspended {
            scene.player.by(&cast.admin).patch(json!({"suspended": true})).expect(200);
        }
        (scene.owner, scene.player, request)
    };
    let acting_as = |player: &Thing| cast.admin.with_header("Act-As", &player.id);
    let mut shared = [None, None];
    Caller::ALL.map(|caller| {
        let (expected, suspended) = (row.need.verdict(caller, mode), caller.is_suspended());
        let (owner, player, request) = if expected.is_ok() && row.method() != "GET" {
            stage(suspended)
        } else {
            shared[usize::from(suspended)].get_or_insert_with(|| stage(suspended)).clone()
        };
        let client = match caller {
            Caller::Guest => cast.guest.clone(),
            Caller::Owner | Caller::SuspendedOwner => owner,
            Caller::Other => cast.other.clone(),
            Caller::Admin => cast.admin.clone(),
            Caller::AsOwner | Caller::AsSuspendedOwner => acting_as(&player),
            Caller::AsOther => acting_as(&cast.other_player),
        };
        Case { row, caller, client, request, expected }
    })
}

/// What is wrong with the answer, if anything.
fn fault(Case { row, caller, client, request, expected }: Case) -> Option<String> {
    let path = request.path(row.route);
    if path == "/events/stream" && expected.is_ok() {
        client.stream("");
        return None;
    }
    let answer = client.send(row.method(), &path, request.body.as_bytes());
    let is_right = match expected {
        Ok(()) => (200..300).contains(&answer.status),
        Err((status, code)) => answer.status == status && answer.json()["code"] == code,
    };
    let got = format!("{} {:.200}", answer.status, answer.text);
    (!is_right).then(|| format!("{} by {caller:?}: expected {expected:?}, got {got}", row.route))
}

#[track_caller]
fn assert_answered_rightly(cases: Vec<Case>) {
    let faults: Vec<_> = cases.into_iter().filter_map(fault).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

fn check(access: &'static str, private: bool) {
    let server = game_with("house.wild_creatures = true");
    let (cast, mode) = (Cast::new(&server), Mode { access, private });
    let cases = rows().into_iter().flat_map(|row| arrange(&cast, row, mode));
    let (allowed, refused) = cases.partition(|case| case.expected.is_ok());
    amend(&server, json!({"entry": {"access": access, "private": private}}));

    let before = server.snapshot();
    assert_answered_rightly(refused);
    assert_eq!(server.snapshot(), before, "a refusal changed the world");
    assert_answered_rightly(allowed);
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
