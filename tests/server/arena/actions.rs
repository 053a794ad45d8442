//! `GET /actions`: what it reports is what the routes then answer.

use serde_json::{Value, json};

use crate::support::{Client, NOBODY, Server, assert_has};
use crate::worlds::tools::World;

fn verdict(client: &Client, question: &str, action: &str) -> Value {
    let answer = client.get(&format!("/actions?for={question}")).expect(200);
    answer["items"].as_array().unwrap().iter().find(|it| it["action"] == action).unwrap().clone()
}

#[track_caller]
fn assert_foretold(verdict: &Value, problem: &Value) {
    assert_has!(verdict, {
        "open": false, "code": problem["code"], "detail": problem["detail"], "retry_at": problem["retry_at"],
    });
}

#[test]
fn sending_is_told_apart_from_accepting() {
    let server = Server::ruled("travel.min_seconds = 3600");
    let (ada, bo) = (server.player("Ada"), server.player("Bo"));
    let (own, knight) = (ada.fighter("fighter", 50, 5), bo.fighter("knight_errant", 50, 5));
    knight.act("travel").expect(200);

    for (action, contest) in [("challenge", "fight"), ("propose_battle", "battle")] {
        assert_has!(verdict(&ada, &format!("{own}:{knight}"), action), {
            "id": own, "with": knight, "open": true, "code": null, "detail": null, "retry_at": null,
        });
        let prospects = ada.list(&format!("{}/opponents?id={knight}&for={contest}", own.path));
        assert_has!(prospects[0], {"blocked_by": "traveling", "send_blocked_by": null});
    }
    for sent in [own.request(&knight), own.proposal(&knight)] {
        assert_foretold(
            &verdict(&bo, &sent.id, "accept"),
            &sent.act("accept").refused(409, "traveling"),
        );
        assert_has!(verdict(&ada, &sent.id, "accept"), {"code": "forbidden"});
        let subjects = &bo.get(&format!("/actions?for={sent}")).expect(200)["subjects"];
        assert_eq!(*subjects, json!([sent, own, ada.me(), knight, bo.me()]));
    }
    assert_foretold(
        &verdict(&bo, &knight.id, "return"),
        &knight.act("return").refused(409, "cooldown"),
    );
}

#[test]
fn it_minds_who_asks_in_a_listed_world_too() {
    let server = Server::new();
    let north = World::make(&server, "north");
    let guest = Client::new(&north.url);
    let admin = guest.with_token(&north.token);
    let signed_up = guest.post("/players", json!({"name": "Ada"})).expect(201);
    let ada = guest.with_token(signed_up["token"].as_str().unwrap());
    let own = ada.fighter("wizard", 50, 5);
    let rest = |client| verdict(client, &own.id, "rest");

    assert_has!(rest(&ada), {"open": true});
    assert_foretold(&rest(&guest), &own.by(&guest).act("rest").refused(401, "unauthorized"));
    assert_has!(server.guest().get(&format!("/actions?for={own}")).expect(200), {"items": []});

    admin.patch("/rules", json!({"entry": {"access": "closed"}})).expect(200);
    assert_foretold(&rest(&ada), &own.act("rest").json());
    assert_has!(verdict(&ada, "me", "create_fighter"), {"id": null, "code": "world_closed"});
    assert_has!(rest(&admin), {"open": true});

    ada.me().by(&admin).patch(json!({"suspended": true})).expect(200);
    assert_foretold(&rest(&ada), &own.act("rest").refused(403, "suspended"));
}

#[test]
fn a_bad_question_is_refused_and_one_about_nothing_is_left_out() {
    let server = Server::new();
    let (guest, own) = (server.guest(), server.guest().fighter("fighter", 50, 5));
    let ask = |questions: &str| guest.get(&format!("/actions?for={questions}"));
    let many = |count| vec![own.id.as_str(); count].join(",");
    ask(&many(50)).expect(200);
    for bad in [&many(51), "Ada", "me:me", &format!("{own}:"), &format!("{own}:{own}:{own}"), ","] {
        ask(bad).refused(400, "invalid_query");
    }
    assert_has!(ask(&format!("{NOBODY},{own}:{NOBODY},{own}:no_such_item")).expect(200), {"items": []});
    assert_eq!(guest.get("/actions").expect(200), ask("me").expect(200));
}
