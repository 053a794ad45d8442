//! Which events each action brings about, and what they hold.

use serde_json::{Value, json};

use crate::support::{Answer, Server, Thing, assert_has, instant, without_metadata};
use crate::teams::tools::{Trainer, game, play};

#[test]
fn creating_and_deleting_are_events() {
    let server = game();
    let signed_up = server.guest().post("/players", json!({"name": "Ada"}));
    let player = without_metadata(signed_up.expect(201)["player"].take());
    assert_eq!(last_event(&server, "player.created")["data"], json!({"player": player}));

    let ada = server.guest().with_token(signed_up.json()["token"].as_str().unwrap());
    for (collection, sort, body, name) in [
        ("/people", "person", json!({"name": "Ida"}), "Ida"),
        ("/fighters", "fighter", json!({"name": "Jo", "age": 30, "wealth": 5}), "Jo"),
        ("/creatures", "creature", Thing::creature_body(10, 1, 1), "Newt"),
        ("/teams", "team", json!({"name": "Reds"}), "Reds"),
    ] {
        let thing = ada.create(collection, body);
        let created = last_event(&server, &format!("{sort}.created"));
        assert_eq!(created["data"][sort], thing.state());
        assert_subjects(&created, &[&thing, &ada.me()]);

        thing.delete().expect(204);
        let deleted = last_event(&server, &format!("{sort}.deleted"));
        assert_eq!(deleted["data"], json!({"id": thing, "name": name}));
        assert_subjects(&deleted, &[&thing, &ada.me()]);
    }
    ada.delete("/players/me").expect(204);
    assert_eq!(
        last_event(&server, "player.deleted")["data"],
        json!({"id": player["id"], "name": "Ada"})
    );
}

#[test]
fn an_action_is_one_event_that_holds_its_answer() {
    let server = game();
    let admin = server.admin();
    let [knight, wizard] = ["knight_errant", "wizard"].map(|kind| admin.fighter(kind, 500, 5));
    let person = admin.create("/people", json!({"name": "Ida", "age": 30}));
    let (asp, newt) = (admin.evolved("Asp", 50, 5, 5), admin.creature(50, 5, 5));
    let check = |kind: &str, action: &dyn Fn() -> Answer| {
        let seq = server.seq();
        let mut answer = without_metadata(action().json());
        assert_eq!(server.types_after(seq), json!([kind]));
        let summary = answer.as_object_mut().unwrap().remove("summary").unwrap();
        assert!(summary.as_str().is_some_and(|line| !line.is_empty() && !line.contains('\n')));
        assert_has!(last_event(&server, kind)["data"], answer);
    };

    check("person.granted", &|| person.post("grants", json!({"amount": 5})));
    check("fighter.enlisted", &|| person.act("enlist"));
    check("fighter.granted", &|| knight.post("grants", json!({"amount": 5, "reason": "Luck"})));
    check("fighter.departed", &|| knight.act("travel"));
    check("fighter.returned", &|| knight.act("return"));
    check("fighter.prepared", &|| wizard.act("prepare-spell"));
    check("fighter.struck", &|| wizard.hit("strike", &knight));
    check("fighter.rested", &|| knight.act("rest"));
    check("creature.attacked", &|| newt.hit("attack", &asp));
    check("creature.attacked", &|| asp.hit("special-attack", &newt));
    check("creature.trained", &|| newt.train(500));
    check("creature.rested", &|| newt.act("rest"));

    let team = admin.create("/teams", json!({"name": "Reds"}));
    check("team.updated", &|| team.patch(json!({"name": "Blues"})));
    check("item.granted", &|| admin.me().post("items", json!({"item": "lure", "quantity": 1})));
    knight.post("grants", json!({"amount": 20})).expect(200);
    check("item.purchased", &|| knight.post("purchases", json!({"item": "lure"})));

    check("challenge.issued", &|| wizard.challenge(&knight));
    check("fight.finished", &|| knight.act("challenges/accept-first"));
    let request = wizard.request(&knight);
    check("challenge.declined", &|| request.act("decline"));
    let request = wizard.request(&knight);
    check("fight.finished", &|| wizard.challenge(&person));
    check("challenge.withdrawn", &|| request.act("withdraw"));

    for (action, kind) in [
        ("decline", "battle.declined"),
        ("cancel", "battle.cancelled"),
        ("accept", "battle.started"),
    ] {
        let battle = asp.proposal(&newt);
        assert_eq!(last_event(&server, "battle.proposed")["data"]["battle"], battle.get());
        check(kind, &|| battle.act(action));
    }
    let battle = admin.thing("/battles", &json!({"id": asp.get()["battle_id"]}));
    check("battle.finished", &|| battle.post("forfeit", json!({"side": asp})));
}

#[test]
fn an_evolution_follows_the_event_that_caused_it() {
    let server = Server::new();
    let dragon = server.guest().evolved("Dragon", 20, 5, 5);
    assert_has!(json!(server.events_after(server.seq() - 2)), [
        {"type": "creature.trained", "data": {"just_evolved": true}},
        {"type": "creature.evolved", "data": {"creature": dragon.state()}},
    ]);
}

#[test]
fn subjects_are_all_concerned_with_their_owners_and_their_battle() {
    let server = Server::new();
    let (ada, bo) = (server.player("Ada"), server.player("Bo"));
    let (a, b) = (ada.fighter("warrior", 50, 5), bo.fighter("warrior", 50, 5));
    a.request(&b);
    assert_subjects(&last_event(&server, "challenge.issued"), &[&a, &b, &ada.me(), &bo.me()]);

    let (battle, first, second) = a.battle(&b);
    first.hit("strike", second).expect(200);
    assert_subjects(
        &last_event(&server, "fighter.struck"),
        &[&a, &b, &ada.me(), &bo.me(), &battle],
    );
}

#[test]
fn a_turn_is_about_both_teams_their_owners_and_their_battle() {
    let server = game();
    let [ada, bo] = Trainer::pair(&server);
    let battle = ada.battle(&bo);
    play(&battle, 1, [(&ada, "move:tap"), (&bo, "move:tap")]);
    assert_subjects(
        &last_event(&server, "battle.turn"),
        &[&ada.team, &bo.team, &ada.client.me(), &bo.client.me(), &battle],
    );
}

#[track_caller]
fn last_event(server: &Server, kind: &str) -> Value {
    let event = server.guest().get("/events?order=newest&limit=1").expect(200)["items"][0].take();
    assert_has!(event, {"type": kind, "seq": server.seq()});
    assert!(event["summary"].is_string());
    instant(&event["at"]);
    event
}

#[track_caller]
fn assert_subjects(event: &Value, things: &[&Thing]) {
    let subjects = event["subjects"].as_array().unwrap();
    assert_eq!(subjects.len(), things.len(), "{event}");
    assert!(things.iter().all(|thing| subjects.contains(&json!(thing))), "{event}");
}
