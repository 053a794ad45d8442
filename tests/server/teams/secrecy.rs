//! A pending choice, and a move that has not been made, show to nobody but their owner.

use serde_json::json;

use super::tools::*;
use crate::api::secrecy::anonymous;
use crate::hosting::tools::acting_as;
use crate::support::{Answer, Folder, Server};

#[test]
fn only_the_owner_reads_a_teams_secrets_and_the_admin_must_act_as_them() {
    let server = game();
    let [ada, bo] = Trainer::pair(&server);
    let battle = ada.battle(&bo);
    let ask = |it: &Trainer| {
        [it.moves(), it.turns(""), it.turn(&battle), it.choose(&battle, 1, "move:tap")]
    };
    let strangers = [
        (server.guest(), 401, "unauthorized"),
        (server.admin(), 403, "forbidden"),
        (bo.client.clone(), 403, "forbidden"),
        (acting_as(&server, &bo.client.me()), 403, "forbidden"),
    ];
    let keep_out = || {
        for (caller, status, code) in &strangers {
            ask(&ada.by(caller)).iter().for_each(|answer| _ = answer.refused(*status, code));
        }
    };
    keep_out();
    ask(&ada.by(&acting_as(&server, &ada.client.me()))).iter().for_each(|it| _ = it.expect(200));
    ada.forfeit(&battle).expect(200);
    keep_out();

    let own = Trainer::of(&server.admin(), "The Admin's", &["hare"]);
    own.turn(&own.spar()).expect(200);
    own.moves().expect(200);
}

#[test]
fn nobody_reads_or_plays_the_houses_side() {
    let server = game();
    let battle = Trainer::new(&server, "Ada", &[]).spar();
    let admin = server.admin();
    let team = admin.thing("/teams", &battle.get()["opponent"]);
    let house = Trainer { client: admin, team, members: Vec::new() };
    house.turn(&battle).refused(403, "forbidden");
    server.refuses(403, "forbidden", || house.choose(&battle, 1, "move:tap"));
}

/// All that others are told of two battles in which Bo's toad holds `hidden`. It chooses that in the
/// first and is down before it can move, and chooses `pending` in the second, which is forfeited.
fn transcript(hidden: &str, pending: &str, shown: &str) -> String {
    let folder = Folder::new();
    let server = Server::with(&["--seed", "1", "--rules", &folder.write("game.toml", GAME)]);
    let [ada, bo] = Trainer::pair(&server);
    let bo = bo.taking(&["tap", "slam", hidden]);
    let mut said = String::new();
    let mut hear =
        |answer: Answer| said += &format!("{} {} {}\n", answer.status, answer.seq(), answer.text);

    let battle = ada.battle(&bo);
    for (turn, theirs, ours) in [(1, shown, "move:tap"), (2, hidden, "move:slam")] {
        bo.choose(&battle, turn, &format!("move:{theirs}")).expect(200);
        hear(server.admin().get(&battle.path));
        hear(ada.turn(&battle));
        hear(ada.turns(""));
        hear(ada.choose(&battle, turn, ours));
    }
    let battle = ada.battle(&bo);
    bo.choose(&battle, 1, &format!("move:{pending}")).expect(200);
    hear(ada.turn(&battle));
    hear(server.admin().get("/battles"));
    hear(ada.forfeit(&battle));
    // Had a secret drawn more luck in one world, the deal would now differ.
    hear(ada.team.post("spar", json!({"auto": true})));
    for list in ["/teams", "/creatures", "/battles", "/events?limit=500"] {
        hear(server.admin().get(list));
    }
    hear(ada.client.get(&format!("{}/opponents", ada.team.path)));
    anonymous(&said)
}

#[test]
fn worlds_that_differ_only_in_unmade_moves_tell_others_the_same() {
    let (one, other) = (transcript("venom", "tap", "tap"), transcript("doze", "slam", "tap"));
    assert_eq!(one.lines().count(), other.lines().count());
    one.lines().zip(other.lines()).for_each(|(one, other)| assert_eq!(one, other));
}

#[test]
fn the_transcript_does_show_a_move_that_was_made() {
    assert!(transcript("venom", "tap", "tap") != transcript("venom", "tap", "venom"));
}
