//! The `[entry]` keys: what a player may bring into the world.

use serde_json::{Value, json};

use crate::support::{Server, Thing, assert_has};

#[test]
fn the_ruleset_sets_the_access_mode() {
    let server = Server::ruled("entry.access = 'players'");
    server.refuses(401, "unauthorized", || server.guest().post("/people", json!({"name": "Ida"})));
}

#[test]
fn a_skill_budget_binds_creating_and_enlisting_and_quotes_no_level() {
    let server = Server::ruled("entry.skill_budget = 20");
    let ada = server.player("Ada");
    let fighter = |skills: &Value| json!({"name": "Ida", "age": 30, "wealth": 5, "skills": skills});
    let person = ada.create("/people", json!({"name": "Jo", "age": 30, "wealth": 5}));
    let (just_over, far_over) = (
        json!({"spear": 7, "mace": 7, "broadsword": 7}),
        json!({"spear": 10, "mace": 9, "unarmed_combat": 8}),
    );

    let problem = server.refuses(422, "over_budget", || ada.post("/fighters", fighter(&just_over)));
    assert_eq!(ada.post("/fighters", fighter(&far_over)).json(), problem);
    server.refuses(422, "over_budget", || server.guest().post("/fighters", fighter(&just_over)));
    server.refuses(422, "over_budget", || person.post("enlist", json!({"skills": just_over})));
    ada.create("/fighters", fighter(&json!({"spear": 10, "mace": 10})));
    person.by(&server.admin()).post("enlist", json!({"skills": far_over})).expect(200);
}

#[test]
fn max_wealth_binds_all_but_the_admin() {
    let server = Server::ruled("entry.max_wealth = 100");
    let ada = server.player("Ada");
    for path in ["/people", "/fighters"] {
        let body =
            |wealth| json!({"name": format!("{path} {wealth}"), "age": 30, "wealth": wealth});
        server.refuses(422, "over_budget", || ada.post(path, body(101)));
        ada.create(path, body(100));
        server.admin().create(path, body(101));
    }
}

#[test]
fn a_new_creature_keeps_to_its_budgets() {
    let server = Server::ruled(
        "[entry]
         creature_budget = 100
         min_experience_value = 69
         max_experience_value = 71
         min_evolution_level = 5",
    );
    let ada = server.player("Ada");
    let evolution = |level| json!({"level": level, "species": "Dragon"});
    for (field, allowed, refused) in [
        ("max_hit_points", json!(40), json!(41)),
        ("attack", json!(10), json!(11)),
        ("defense", json!(10), json!(11)),
        ("experience_value", json!(69), json!(68)),
        ("experience_value", json!(71), json!(72)),
        ("evolution", evolution(5), evolution(4)),
    ] {
        let mut body = Thing::creature_body(38, 10, 10);
        body[field] = allowed;
        ada.create("/creatures", body.clone());
        body[field] = refused;
        server.refuses(422, "over_budget", || ada.post("/creatures", body.clone()));
        server.admin().create("/creatures", body);
    }
}

#[test]
fn a_player_owns_only_so_many_with_people_and_fighters_counted_together() {
    let server = Server::ruled("entry = { fighters_per_player = 2, creatures_per_player = 1 }");
    let ada = server.player("Ada");
    let adult = |name| json!({"name": name, "age": 30, "wealth": 5});
    let (person, fighter) = (ada.create("/people", adult("Ida")), ada.fighter("wizard", 5, 5));
    let creature = ada.creature(10, 1, 1);

    server.refuses(409, "limit_reached", || ada.post("/people", adult("Jo")));
    server.refuses(409, "limit_reached", || ada.post("/fighters", adult("Jo")));
    server.refuses(409, "limit_reached", || ada.post("/creatures", Thing::creature_body(10, 1, 1)));
    person.act("enlist").expect(200);
    fighter.delete().expect(204);
    creature.delete().expect(204);
    ada.create("/fighters", adult("Jo"));
    ada.creature(10, 1, 1);
}

#[test]
fn deleting_gives_no_creation_back() {
    let server = Server::ruled("entry.creations_per_day = 2");
    let ada = server.player("Ada");
    ada.creature(10, 1, 1).delete().expect(204);
    ada.fighter("wizard", 5, 5).delete().expect(204);

    server.refuses(409, "limit_reached", || ada.post("/people", json!({"name": "Ida"})));
    server.player("Bo").creature(10, 1, 1);
}

#[test]
fn guests_and_the_admin_are_not_counted() {
    let rules =
        "entry = { fighters_per_player = 1, creatures_per_player = 1, creations_per_day = 1 }";
    let server = Server::ruled(rules);
    for caller in [server.guest(), server.guest(), server.admin(), server.admin()] {
        caller.fighter("wizard", 5, 5);
        caller.creature(10, 1, 1);
    }
    assert_eq!(server.guest().list("/creatures").len(), 4);
}

#[test]
fn without_free_experience_only_the_admin_grants_it() {
    let server = Server::ruled("entry.free_experience = false");
    let creature = server.player("Ada").creature(10, 1, 1);

    server.refuses(403, "forbidden", || creature.train(5));
    assert_has!(creature.by(&server.admin()).train(5).expect(200), {"creature": {"experience": 5}});
}

#[test]
fn without_same_owner_contests_a_players_own_do_not_meet_but_guests_do() {
    let server = Server::ruled("entry.same_owner_contests = false");
    let ada = server.player("Ada");
    let [a, b] = [(); 2].map(|()| ada.fighter("warrior", 50, 5));
    let [x, y] = [(); 2].map(|()| ada.creature(10, 1, 1));
    server.refuses(409, "same_owner", || a.challenge(&b));
    server.refuses(409, "same_owner", || a.propose(&b));
    server.refuses(409, "same_owner", || x.propose(&y));

    let [c, d] = [(); 2].map(|()| server.guest().fighter("warrior", 50, 5));
    c.fight(&d);
    c.proposal(&d);
}
