//! The daily caps, the skill total, and the guards on signing up.

use serde_json::{Value, json};

use crate::support::{Client, Folder, NOBODY, Server, assert_has, instant};
use crate::tournaments::tools::{all_rounder, clear_of_midnight, next_midnight, skilled, started};

fn allowance(player: &Client) -> Value {
    player.get("/players/me/allowance").expect(200)
}

#[test]
fn the_last_prize_is_cut_to_fit_and_later_wins_are_friendly_until_midnight() {
    clear_of_midnight();
    let folder = Folder::new();
    let server = folder.serve_ruled("daily.winnings = 14");
    let ada = server.player("Ada");
    let [first, second] = [(); 2].map(|()| ada.fighter("fighter", 50, 10));
    let victim = server.guest().fighter("fighter", 500, 0);
    assert_has!(allowance(&ada), {"winnings": 14, "experience": null});
    assert_eq!(instant(&allowance(&ada)["resets_at"]), next_midnight());

    assert_has!(first.fight(&victim), {"fight": {"terms": "stake", "prize": 10, "loss": 10}});
    assert_has!(second.fight(&victim), {"fight": {"terms": "stake", "prize": 4, "loss": 4}});
    assert_has!(victim.fight(&first), {
        "fight": {"terms": "friendly", "prize": 0, "loss": 0},
        "challenger": {"wealth": 486}, "opponent": {"wealth": 60, "wins": 2},
    });
    // A loss still costs, and gives no allowance back.
    let bully = server.guest().fighter("fighter", 50, 10);
    assert_has!(ada.fighter("fighter", 50, 0).fight(&bully), {"fight": {"loss": 10}});
    assert_has!(allowance(&ada), {"winnings": 0});

    let tomorrow = folder.after_days(1);
    let server = tomorrow.serve(&[]);
    assert_has!(first.at(&server).fight(&victim), {"fight": {"prize": 10}});
    assert_has!(allowance(&ada.at(&server.url)), {"winnings": 4});
}

#[test]
fn treasure_counts_and_a_tournaments_prize_does_not() {
    clear_of_midnight();
    let rules = "daily.winnings = 15\ntravel = { treasure_chance = 1.0, treasure_min = 10, treasure_max = 10 }";
    let server = Server::ruled(rules);
    let ada = server.player("Ada");
    let (champion, other) = (all_rounder(&ada, 9), all_rounder(&server.guest(), 1));
    started(&server.admin(), "knockout", json!({"entrants": [champion, other], "prizes": [100]}));
    assert_has!(champion.get(), {"wealth": 150});

    let knight = ada.fighter("knight_errant", 50, 5);
    for treasure in [10, 5, 0] {
        knight.act("travel").expect(200);
        assert_has!(knight.act("return").expect(200), {"treasure": treasure});
    }
}

#[test]
fn all_of_a_players_creatures_share_one_cap_on_experience() {
    clear_of_midnight();
    let server = Server::ruled("daily.experience = 100");
    let ada = server.player("Ada");
    for (earned, left) in [(70, 30), (30, 0), (0, 0)] {
        let giant = ada.creature(900, 900, 9);
        giant.auto_battle(&server.guest().creature(9, 1, 1));
        assert_has!(giant.get(), {"experience": earned});
        assert_has!(allowance(&ada), {"winnings": null, "experience": left});
    }
}

#[test]
fn an_allowance_is_public_and_nothing_caps_what_guests_or_the_admin_own() {
    let server = Server::ruled("daily.winnings = 1");
    let of = |id: &str| server.guest().get(&format!("/players/{id}/allowance"));
    assert_has!(of(&server.player("Ada").me().id).expect(200), {"winnings": 1});
    of(NOBODY).refused(404, "not_found");
    for owner in [server.guest(), server.admin()] {
        let [strong, weak] = [9, 0].map(|level| owner.fighter("fighter", 50, level));
        assert_has!(strong.fight(&weak), {"fight": {"prize": 10}});
    }
}

#[test]
fn a_gain_that_would_pass_the_skill_total_does_not_happen() {
    for (skill_total, passes_the_probe) in [(12, false), (0, true)] {
        let server = Server::ruled(&format!("fights.skill_total = {skill_total}"));
        let guest = server.guest();
        let pupil = skilled(&guest, json!({"spear": 2, "mace": 9}));
        // Each upset of a warrior is sure to bring a level: 3 with the total, and 7 without it.
        (0..5).for_each(|_| _ = pupil.fight(&guest.fighter("warrior", 50, 0)));
        let winner = pupil.fight(&guest.fighter("fighter", 50, 4))["fight"]["winner"].take();
        assert_eq!(winner["id"] == pupil.id, passes_the_probe);
    }
}

#[test]
fn sign_ups_from_one_address_are_limited_and_the_admins_are_not() {
    let server = Server::ruled("entry.signups_per_hour = 3");
    let sign_up = |name: &str| server.guest().post("/players", json!({"name": name}));
    for name in ["Ada", "Bo", "Cy"] {
        sign_up(name).expect(201);
    }
    server.refuses(429, "rate_limited", || sign_up("Di"));
    assert!(sign_up("Di").header("retry-after").is_some());
    server.player("Di").fighter("fighter", 50, 5);
    server.guest().fighter("fighter", 50, 5);
}

#[test]
fn a_name_may_not_pass_for_another_through_letters_of_another_script() {
    let server = Server::ruled("entry.distinct_names = true");
    let (ada, bo) = (server.player("Ada").me(), server.player("Bo").me());
    let cyrillic_a = json!({"name": "\u{410}da"});
    let problem = server
        .refuses(409, "duplicate_player", || server.guest().post("/players", cyrillic_a.clone()));
    assert_has!(problem, {"existing": ada});
    server.refuses(409, "duplicate_player", || bo.patch(cyrillic_a));
    for name in ["Ада", "modern", "modem"] {
        server.player(name);
    }
}
