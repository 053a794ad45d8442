//! `Idempotency-Key`: a repeated write acts once.

use serde_json::json;

use crate::support::{Answer, Client, Folder, Server, assert_has, at_once};

#[test]
fn a_repeat_gets_the_first_answer_again_and_acts_once() {
    let server = Server::new();
    let ada = server.player("Ada");
    let [a, b] = [(); 2].map(|()| ada.fighter("fighter", 500, 5));
    let first = a.by(&keyed(&ada, "joust")).challenge(&b);
    assert_eq!(first.header("idempotent-replayed"), None);
    a.fight(&b);

    let before = server.snapshot();
    for key in ["joust", "\"joust\""] {
        assert_replays(&a.by(&keyed(&ada, key)).challenge(&b), &first);
    }
    assert_eq!(server.snapshot(), before);
}

#[test]
fn a_deletion_is_replayed_and_so_is_an_action_of_what_has_since_gone() {
    let server = Server::new();
    let creature = server.guest().creature(10, 1, 1);
    let [rest, delete] = ["rest", "delete"].map(|key| creature.by(&keyed(&server.guest(), key)));
    let (rested, deleted) = (rest.act("rest"), delete.delete());

    assert_replays(&delete.delete(), &deleted);
    assert_replays(&rest.act("rest"), &rested);
}

#[test]
fn concurrent_repeats_act_once() {
    let server = Server::new();
    let fighter = server.admin().fighter("fighter", 50, 5).by(&keyed(&server.admin(), "bonus"));
    let answers = at_once(30, |_| fighter.post("grants", json!({"amount": 5})));

    assert!(answers.iter().all(|answer| answer.expect(200) == answers[0].json()));
    assert_eq!(answers.iter().filter(|it| it.header("idempotent-replayed").is_none()).count(), 1);
    assert_has!(fighter.get(), {"wealth": 55});
}

#[test]
fn a_key_outlives_a_crash() {
    let folder = Folder::new();
    let server = folder.serve(&[]);
    let fighter = server.admin().fighter("fighter", 50, 5).by(&keyed(&server.admin(), "bonus"));
    let first = fighter.post("grants", json!({"amount": 5}));
    drop(server);

    let server = folder.serve(&[]);
    assert_replays(&fighter.at(&server).post("grants", json!({"amount": 5})), &first);
    assert_has!(fighter.at(&server).get(), {"wealth": 55});
}

#[test]
fn the_same_key_on_a_different_request_is_refused() {
    let server = Server::new();
    let [a, b] =
        [(); 2].map(|()| server.guest().creature(10, 1, 1).by(&keyed(&server.guest(), "k")));
    a.train(5).expect(200);

    server.refuses(422, "idempotency_key_reused", || a.train(6));
    server.refuses(422, "idempotency_key_reused", || b.train(5));
    server.refuses(422, "idempotency_key_reused", || a.delete());
}

#[test]
fn each_caller_has_keys_of_their_own_under_act_as_too() {
    let server = Server::new();
    let (ada, bo) = (server.player("Ada"), server.player("Bo"));
    let creature = server.guest().creature(10, 1, 1);
    let train = |caller: &Client| creature.by(&keyed(caller, "k")).train(5);

    let answers = [&ada, &bo, &server.admin(), &server.guest()].map(train);
    assert_replays(&train(&server.admin().with_header("Act-As", &ada.me().id)), &answers[0]);
    assert_has!(creature.get(), {"experience": 20});
}

#[test]
fn a_key_is_no_oracle_for_skill_levels() {
    let server = Server::new();
    let create = |skills| {
        let body = json!({"name": "Ida", "age": 30, "wealth": 5, "skills": skills});
        keyed(&server.guest(), "k").post("/fighters", body)
    };
    let first = create(json!({"spear": 7}));
    for guess in [0, 7, 10] {
        assert_replays(&create(json!({"spear": guess})), &first);
    }
}

#[test]
fn a_refused_request_does_not_use_its_key_up() {
    let server = Server::new();
    let knight = server.guest().fighter("knight_errant", 50, 5);
    let retrying = knight.by(&keyed(&server.guest(), "k"));
    server.refuses(409, "not_traveling", || retrying.act("return"));
    server.refuses_field("/target", || retrying.act("strike"));

    knight.act("travel").expect(200);
    let answer = retrying.act("return");
    assert_eq!((answer.status, answer.header("idempotent-replayed")), (200, None));
}

#[test]
fn routes_that_issue_tokens_ignore_the_key() {
    let server = Server::new();
    let sign_up = || keyed(&server.guest(), "k").post("/players", json!({"name": "Ada"}));
    let token = sign_up().expect(201)["token"].take();
    server.refuses(409, "duplicate_player", sign_up);

    let ada = keyed(&server.guest().with_token(token.as_str().unwrap()), "k");
    let [a, b] = [(); 2].map(|()| ada.act("/players/me/tokens").expect(201));
    assert_ne!(a["token"], b["token"]);
}

#[test]
fn a_deleted_player_is_not_shown_its_first_answer_again() {
    let server = Server::new();
    let ada = server.player("Ada");
    let (me, as_ada) = (ada.me(), server.admin().with_header("Act-As", &ada.me().id));
    let create = |caller| keyed(caller, "k").post("/people", json!({"name": "Ida"}));
    let first = create(&ada);
    assert_replays(&create(&as_ada), &first);

    me.delete().expect(204);
    server.refuses(401, "unauthorized", || create(&ada));
    server.refuses(400, "invalid_header", || create(&as_ada));
}

#[test]
fn a_key_has_1_to_255_characters() {
    let server = Server::new();
    let create = |key: &str| keyed(&server.guest(), key).post("/people", json!({"name": "Ida"}));
    for key in ["", "\"\"", &"k".repeat(256)] {
        server.refuses(400, "invalid_header", || create(key));
    }
    create(&format!("\"{}\"", "k".repeat(255))).expect(201);
}

fn keyed(caller: &Client, key: &str) -> Client {
    caller.with_header("Idempotency-Key", key)
}

#[track_caller]
fn assert_replays(repeat: &Answer, first: &Answer) {
    assert!((200..300).contains(&first.status), "{first:?}");
    assert_eq!((repeat.status, &repeat.text), (first.status, &first.text));
    assert_eq!(repeat.header("idempotent-replayed"), Some("true"));
    for header in ["location", "content-type", "world-seq", "world-id"] {
        assert_eq!(repeat.header(header), first.header(header), "{header}");
    }
}
