//! Who wins a fight, what it pays, and how it is remembered.

use std::collections::HashSet;

use serde_json::json;

use crate::support::{Folder, NOBODY, Server, Thing, assert_has, instant};

#[test]
fn the_stake_follows_the_ranks_of_winner_and_loser_whoever_challenged() {
    let server = Server::new();
    let kinds = ["fighter", "wizard", "warrior", "knight_errant"];
    let stakes = [[10, 10, 25, 40], [10, 10, 25, 40], [10, 10, 10, 20], [10, 10, 10, 10]];
    for (winner_kind, stakes) in kinds.into_iter().zip(stakes) {
        for (loser_kind, stake) in kinds.into_iter().zip(stakes) {
            let winner = server.guest().fighter(winner_kind, 200, 9);
            let loser = server.guest().fighter(loser_kind, 300, 3);
            for outcome in [winner.fight(&loser), loser.fight(&winner)] {
                let fight = &outcome["fight"];
                assert_has!(fight, {"winner": {"id": winner}, "prize": stake, "loss": stake});
            }
            assert_has!(winner.get(), {"wealth": 200 + 2 * stake, "wins": 2, "losses": 0});
            assert_has!(loser.get(), {"wealth": 300 - 2 * stake, "wins": 0, "losses": 2});
        }
    }
}

#[test]
fn the_upsets_of_the_exercise_pay_and_teach_as_published() {
    let server = Server::ruled("fights.skill_gain_chance = 0");
    for (winner, loser, winner_after, loser_after) in [
        (("fighter", 200, 5), ("warrior", 300, 3), (225, 6), (275, 3)),
        (("fighter", 200, 9), ("knight_errant", 300, 3), (240, 10), (260, 3)),
        (("wizard", 200, 5), ("knight_errant", 300, 3), (240, 7), (260, 3)),
        (("warrior", 200, 8), ("knight_errant", 300, 5), (220, 9), (280, 5)),
    ] {
        let [winner, loser] = [winner, loser]
            .map(|(kind, wealth, level)| server.admin().fighter(kind, wealth, level));
        winner.fight(&loser);
        for (fighter, (wealth, level)) in [(winner, winner_after), (loser, loser_after)] {
            assert_has!(fighter.get(), {"wealth": wealth});
            assert_level(&server, &fighter, "spear", level);
            assert_level(&server, &fighter, "mace", 0);
        }
    }
}

#[test]
fn one_of_two_equal_warriors_takes_ten_from_the_other() {
    let server = Server::new();
    let [a, b] = [(); 2].map(|()| server.guest().fighter("warrior", 354, 5));
    let a_won = a.fight(&b)["fight"]["winner"]["id"] == a.id;
    let expected = if a_won { [364, 344] } else { [344, 364] };
    assert_eq!([a, b].map(|warrior| warrior.get()["wealth"].take()), expected);
}

#[test]
fn the_crowd_pays_what_the_loser_cannot_and_the_loser_is_out() {
    let server = Server::new();
    let (rich, poor) =
        (server.guest().fighter("fighter", 500, 9), server.guest().fighter("fighter", 2, 1));

    assert_has!(rich.fight(&poor), {
        "fight": {"prize": 10, "loss": 2}, "challenger": {"wealth": 510}, "opponent": {"wealth": 0},
    });
    for (from, to) in [(&rich, &poor), (&poor, &rich)] {
        let problem = server.refuses(409, "no_wealth", || from.challenge(to));
        assert_has!(problem, {"subject": {"id": poor}});
    }
}

#[test]
fn only_the_chosen_skill_counts() {
    let server = Server::new();
    let skills = ["spear", "unarmed_combat", "mace", "broadsword"];
    let masters = skills.map(|skill| {
        let body = json!({"name": skill, "age": 30, "wealth": 500, "skills": {skill: 10}});
        server.guest().create("/fighters", body)
    });
    for (master, skill) in masters.iter().zip(skills) {
        for rival in masters.iter().filter(|rival| rival.id != master.id) {
            let outcome = rival.post("challenges", json!({"opponent": master, "skill": skill}));
            assert_has!(outcome.expect(201), {"fight": {"skill": skill, "winner": {"id": master}}});
        }
    }
}

#[test]
fn ratings_are_elo_in_whole_points_taken_from_the_loser() {
    let server = Server::new();
    let [a, b] = [10, 0].map(|level| server.guest().fighter("fighter", 500, level));
    // 32 / (1 + 10^(lead / 400)), for leads of 0, 32 and 62.
    for gained in [16, 31, 44] {
        assert_has!(a.fight(&b), {
            "challenger": {"rating": 1500 + gained}, "opponent": {"rating": 1500 - gained},
        });
    }
}

#[test]
fn fights_are_remembered_newest_first_across_a_restart() {
    let folder = Folder::new();
    let server = folder.serve(&[]);
    let [a, b, c] =
        ["fighter", "wizard", "warrior"].map(|kind| server.guest().fighter(kind, 500, 5));
    let [ab, bc, ca] = [(&a, &b), (&b, &c), (&c, &a)].map(|(from, to)| from.fight(to));
    instant(&ab["fight"]["fought_at"]);
    assert!(ab["fight"]["summary"].as_str().unwrap().contains("defeated"));
    drop(server);

    let server = folder.serve(&[]);
    let guest = server.guest();
    let fights = |query: String| json!(guest.list(&format!("/fights?limit=1&{query}")));
    assert_eq!(fights(String::new()), json!([ca["fight"], bc["fight"], ab["fight"]]));
    assert_eq!(fights(format!("fighter={a}")), json!([ca["fight"], ab["fight"]]));
    assert_eq!(fights(format!("fighter={NOBODY}")), json!([]));
    for outcome in [ab, bc] {
        assert_eq!(guest.thing("/fights", &outcome["fight"]).get(), outcome["fight"]);
        assert_eq!(guest.thing("/challenges", &outcome["challenge"]).get(), outcome["challenge"]);
    }
}

#[test]
fn a_challenge_that_was_never_fought_is_no_fight() {
    let server = Server::new();
    let [a, b] = [(); 2].map(|()| server.guest().fighter("warrior", 50, 5));
    let request = a.request(&b);
    server.guest().get(&format!("/fights/{request}")).refused(404, "not_found");
    request.act("decline").expect(200);
    server.guest().get(&format!("/fights/{request}")).refused(404, "not_found");
    assert_eq!(server.guest().ids("/fights"), json!([]));
}

/// Infers a secret level as a player could: only against an equal does one both win and lose.
/// The fighter is the admin's, under rules in which nobody gains a level by chance.
#[track_caller]
pub fn assert_level(server: &Server, fighter: &Thing, skill: &str, level: u8) {
    fighter.post("grants", json!({"amount": 10_000})).expect(200);
    let mut results = HashSet::new();
    for _ in 0..40 {
        let name = format!("Sparring partner {}", server.seq());
        let body = json!({"name": name, "age": 30, "wealth": 1, "skills": {skill: level}});
        let partner = server.guest().create("/fighters", body);
        let outcome = fighter.post("challenges", json!({"opponent": partner, "skill": skill}));
        results.insert(outcome.expect(201)["fight"]["winner"]["id"] == fighter.id);
        if results.len() == 2 {
            return;
        }
    }
    panic!("{skill} is not at level {level}: won {results:?} every time");
}
