//! Making, starting, cancelling and deleting a tournament, and a host's limits.

use serde_json::json;

use super::tools::{
    HOUR, all_rounder, crowd, draw, enter, entry, matches, open, started, try_to_host,
};
use crate::support::{NOBODY, Server, assert_has, column, instant};

const LATER: &str = "2090-01-31T18:00:00Z";

#[test]
fn a_bad_request_names_its_field() {
    let server = Server::new();
    for (pointer, format, settings) in [
        ("/format", "swiss", json!({})),
        ("/kind", "ladder", json!({"kind": "people"})),
        ("/starts_at", "ladder", json!({"starts_at": "2020-01-31T18:00:00Z"})),
        ("/starts_at", "ladder", json!({"starts_at": "2090-01-31T18:00:00"})),
        ("/starts_at", "ladder", json!({"starts_at": "2090-02-30T18:00:00Z"})),
        ("/starts_at", "ladder", json!({"repeat": "daily"})),
        ("/ends_at", "ladder", json!({"ends_at": "2020-01-31T18:00:00Z"})),
        ("/ends_at", "ladder", json!({"starts_at": LATER, "ends_at": LATER})),
        (
            "/ends_at",
            "ladder",
            json!({"starts_at": LATER, "ends_at": "2091-01-01T00:00:00Z", "repeat": "daily"}),
        ),
        ("/ends_at", "knockout", json!({"ends_at": LATER})),
        ("/repeat", "ladder", json!({"starts_at": LATER, "repeat": "hourly"})),
        ("/round_seconds", "knockout", json!({"round_seconds": -1})),
        ("/matches_per_day", "ladder", json!({"matches_per_day": 0})),
        ("/entrants", "ladder", json!({"entrants": NOBODY})),
        ("/entrants/1", "ladder", json!({"entrants": [NOBODY, "Ada"]})),
        ("/prizes/1", "ladder", json!({"prizes": [5, -5]})),
        ("/house", "ladder", json!({"house": true})),
    ] {
        server.refuses_field(pointer, || try_to_host(&server.admin(), format, settings));
    }
    let half_known = json!({"entrants": [all_rounder(&server.guest(), 5), NOBODY]});
    server.refuses(422, "unknown_reference", || try_to_host(&server.admin(), "ladder", half_known));
    assert!(server.guest().list("/tournaments").is_empty());
}

#[test]
fn a_time_may_have_any_offset() {
    let server = Server::new();
    let cup = open(&server.guest(), "knockout", json!({"starts_at": "2090-01-31T23:30:00+05:30"}));
    assert_eq!(instant(&cup.get()["starts_at"]), instant(&json!(LATER)));
}

#[test]
fn whoever_may_create_a_fighter_may_host_and_only_the_admin_offers_prizes_or_a_series() {
    let server = Server::with(&["--access", "players"]);
    let (ada, bo) = (server.player("Ada"), server.player("Bo"));
    server.refuses(401, "unauthorized", || try_to_host(&server.guest(), "ladder", json!({})));
    for settings in [json!({"prizes": [5]}), json!({"starts_at": LATER, "repeat": "daily"})] {
        server.refuses(403, "forbidden", || try_to_host(&ada, "ladder", settings));
    }

    let ladder = open(&ada, "ladder", json!({}));
    assert_has!(ladder.get(), {"host": {"id": ada.me(), "name": "Ada"}});
    for (stranger, status, code) in [(server.guest(), 401, "unauthorized"), (bo, 403, "forbidden")]
    {
        for action in ["start", "finish", "cancel"] {
            server.refuses(status, code, || ladder.by(&stranger).act(action));
        }
        server.refuses(status, code, || ladder.by(&stranger).delete());
    }
    ladder.by(&server.admin()).act("start").expect(200);
}

#[test]
fn cancelling_cancels_what_is_pending_and_is_final() {
    let server = Server::new();
    let field = crowd(&server.guest(), 4);
    let cup =
        started(&server.guest(), "knockout", json!({"entrants": field, "round_seconds": HOUR}));
    let cancelled = cup.act("cancel").expect(200)["tournament"].take();
    assert_has!(cancelled, {"status": "cancelled", "next_round_at": null, "winners": []});
    instant(&cancelled["ended_at"]);
    assert_eq!(column(&matches(&server, &cup), "status"), json!(["cancelled", "cancelled"]));

    server.refuses(409, "tournament_not_open", || cup.act("start"));
    server.refuses(409, "tournament_not_running", || cup.act("cancel"));
    let it = entry(&cup, &field[0]);
    server.refuses(409, "tournament_not_running", || it.delete());
    server.refuses(409, "tournament_not_running", || it.patch(json!({"skill": "mace"})));
}

#[test]
fn deleting_cancels_first_and_leaves_the_matches_in_history() {
    let server = Server::new();
    let field = crowd(&server.guest(), 2);
    let cup =
        started(&server.guest(), "knockout", json!({"entrants": field, "round_seconds": HOUR}));
    let seq = server.seq();
    cup.delete().expect(204);
    let story = ["tournament.cancelled", "match.cancelled", "tournament.deleted"];
    assert_eq!(server.types_after(seq), json!(story));
    for part in ["", "/standings", "/standings.csv", &format!("/entries/{}", field[0])] {
        server.guest().get(&format!("{}{part}", cup.path)).refused(404, "not_found");
    }
    server.refuses(404, "not_found", || cup.delete());
    assert!(server.guest().list(&format!("/tournaments?entrant={}", field[0])).is_empty());
    assert_eq!(matches(&server, &cup).len(), 1);
}

#[test]
fn a_player_may_have_5_unfinished_and_100_in_all() {
    let server = Server::new();
    let ada = server.player("Ada");
    let unfinished = [(); 5].map(|()| open(&ada, "ladder", json!({})));
    server.refuses(409, "limit_reached", || try_to_host(&ada, "ladder", json!({})));
    unfinished.iter().for_each(|it| _ = it.act("cancel").expect(200));
    (5..100).for_each(|_| _ = started(&ada, "knockout", json!({})));
    server.refuses(409, "limit_reached", || try_to_host(&ada, "ladder", json!({})));
    unfinished[0].delete().expect(204);
    open(&ada, "ladder", json!({}));
    for _ in 0..6 {
        open(&server.admin(), "ladder", json!({}));
    }
}

#[test]
fn tournaments_entries_and_pending_matches_count_toward_max_entities() {
    let server = Server::with(&["--max-entities", "20"]);
    let guest = server.guest();
    let field = crowd(&guest, 3);
    let ladder = started(&guest, "ladder", json!({"entrants": field[..2]}));
    let add_person = |age: u32| guest.post("/people", json!({"name": "Ida", "age": age}));
    let people: Vec<_> = (0..20).map(add_person).filter(|it| it.status == 201).collect();
    server.refuses(409, "limit_reached", || try_to_host(&guest, "ladder", json!({})));
    server.refuses(409, "limit_reached", || enter(&ladder, &field[2]));
    server.refuses(409, "limit_reached", || draw(&ladder, &field[0]));

    guest.thing("/people", &people[0].json()).delete().expect(204);
    draw(&ladder, &field[0]).expect(201);
    add_person(50).refused(409, "limit_reached");
    ladder.delete().expect(204);
    assert_eq!((50..60).filter(|&age| add_person(age).status == 201).count(), 4);
}

#[test]
fn the_matches_of_a_start_are_charged_to_the_starters_rate_limit() {
    let server = Server::with(&["--rate-limit", "5"]);
    let (ada, bo) = (server.player("Ada"), server.player("Bo"));
    let own = crowd(&server.admin().with_header("Act-As", &ada.me().id), 40);
    started(&ada, "round_robin", json!({"entrants": own, "entries_per_player": 0}));
    ada.get("/rules").refused(429, "rate_limited");
    bo.get("/rules").expect(200);
}

#[test]
fn the_matches_of_a_scheduled_start_are_charged_to_whoever_schedules_it() {
    let server = Server::with(&["--rate-limit", "5"]);
    let ada = server.player("Ada");
    let own = crowd(&server.admin().with_header("Act-As", &ada.me().id), 40);
    let settings =
        json!({"entrants": own, "entries_per_player": 0, "starts_at": "2090-01-01T00:00:00Z"});
    try_to_host(&ada, "round_robin", settings).expect(201);
    ada.get("/rules").refused(429, "rate_limited");
}

#[test]
fn a_repeat_with_its_key_hosts_once_and_another_list_of_entrants_is_another_request() {
    let server = Server::new();
    let (keyed, field) =
        (server.guest().with_header("Idempotency-Key", "cup"), crowd(&server.guest(), 3));
    let [first, again] =
        [(); 2].map(|()| try_to_host(&keyed, "ladder", json!({"entrants": field})));
    assert_eq!(
        (again.header("idempotent-replayed"), again.expect(201)),
        (Some("true"), first.json())
    );
    let fewer = json!({"entrants": field[1..]});
    server.refuses(422, "idempotency_key_reused", || try_to_host(&keyed, "ladder", fewer));
}
