//! `metadata` and `app_metadata`: who writes them, where they are shown, and their limits.

use serde_json::{Value, json};

use crate::support::{Answer, Client, Server, Thing, assert_has, keys};

/// Each collection, with the key of its answers.
pub const KINDS: [(&str, &str); 4] = [
    ("/players", "player"),
    ("/people", "person"),
    ("/fighters", "fighter"),
    ("/creatures", "creature"),
];

pub fn body(collection: &str, name: &str, more: Value) -> Value {
    let mut body = match collection {
        "/players" => json!({"name": name}),
        "/people" => json!({"name": name, "age": 40, "wealth": 50}),
        "/fighters" => json!({"name": name, "age": 30, "wealth": 50}),
        _ => Thing::creature_body(20, 5, 1),
    };
    body.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    body
}

/// The new thing, and the answer that shows it.
#[track_caller]
pub fn create(caller: &Client, collection: &str, name: &str, more: Value) -> (Thing, Value) {
    let answer = caller.post(collection, body(collection, name, more)).expect(201);
    let shown = answer.get("player").unwrap_or(&answer).clone();
    (caller.thing(collection, &shown), shown)
}

fn objects(shown: &Value) -> Value {
    json!([shown["metadata"], shown["app_metadata"]])
}

fn patch_text(caller: &Client, thing: &Thing, metadata: &str) -> Answer {
    caller.send("PATCH", &thing.path, format!(r#"{{"metadata": {metadata}}}"#).as_bytes())
}

/// An object of exactly this many bytes.
pub fn of_size(key: &str, bytes: usize) -> Value {
    json!({key: "x".repeat(bytes - key.len() - r#"{"":""}"#.len())})
}

#[test]
fn every_kind_has_both_objects_in_its_own_answers_in_any_world() {
    let server = Server::new();
    let made = server.admin().post("/worlds", json!({"name": "north", "rules": "classic"}));
    let listed = Client::new(&format!("{}/worlds/north", server.url))
        .with_token(made.expect(201)["token"].as_str().unwrap());
    for admin in [server.admin(), listed] {
        for (collection, key) in KINDS {
            let (plain, shown) = create(&admin, collection, "Plain", json!({}));
            assert_eq!([objects(&shown), objects(&plain.get())], [(); 2].map(|()| json!([{}, {}])));

            let both = json!({"metadata": {"a": 1, "b": {"c": 2}}, "app_metadata": {"quest": 3}});
            let (thing, shown) = create(&admin, collection, "Rich", both.clone());
            assert_eq!((objects(&shown), thing.get()), (objects(&both), shown.clone()));
            assert!(admin.list(collection).contains(&shown));
            if collection != "/people" {
                let prefix = if collection == "/creatures" { "new" } else { "ri" };
                assert!(admin.list(&format!("{collection}?name_prefix={prefix}")).contains(&shown));
            }

            let change = json!({"metadata": {"a": null, "b": {"d": null}, "e": []}});
            let changed = thing.patch(change).expect(200)[key].take();
            assert_eq!(objects(&changed), json!([{"b": {"d": null}, "e": []}, {"quest": 3}]));
            assert_eq!(thing.patch(json!({"metadata": null})).expect(200)[key], changed);
            assert_eq!(thing.get(), changed);
        }
    }
}

#[test]
fn a_person_keeps_their_metadata_on_enlisting() {
    let server = Server::new();
    let (person, _) = create(&server.guest(), "/people", "Ada", json!({"metadata": {"a": 1}}));
    let enlisted = person.post("enlist", json!({"metadata": {"b": 2}})).expect(200);
    assert_eq!(objects(&enlisted["fighter"]), json!([{"a": 1, "b": 2}, {}]));
    assert_eq!(objects(&person.get()), objects(&enlisted["fighter"]));
}

#[test]
fn the_owner_writes_metadata_and_only_the_admin_writes_app_metadata() {
    let server = Server::new();
    let (ada, bo, guest) = (server.player("Ada"), server.player("Bo"), server.guest());
    let acting = server.admin().with_header("Act-As", &ada.me().id);
    let (own, app) = (json!({"metadata": {"a": 1}}), json!({"app_metadata": {"badge": 1}}));
    for (collection, _) in KINDS {
        let new = body(collection, "New", app.clone());
        server.refuses(403, "forbidden", || ada.post(collection, new.clone()));
        server.refuses(401, "unauthorized", || guest.post(collection, new.clone()));
        let (created, _) = create(&acting, collection, "New", app.clone());
        let thing = if collection == "/players" { ada.me() } else { created.by(&ada) };

        server.refuses(403, "forbidden", || thing.by(&bo).patch(own.clone()));
        server.refuses(401, "unauthorized", || thing.by(&guest).patch(own.clone()));
        server.refuses(403, "forbidden", || thing.patch(json!({"app_metadata": {"badge": null}})));
        thing.patch(own.clone()).expect(200);
        thing.by(&acting).patch(app.clone()).expect(200);
        assert_eq!(objects(&thing.by(&guest).get()), json!([{"a": 1}, {"badge": 1}]));
        thing.by(&server.admin()).patch(json!({"app_metadata": {"badge": null}})).expect(200);
        assert_eq!(objects(&thing.get()), json!([{"a": 1}, {}]));
    }
    let bos = bo.fighter("fighter", 5, 0);
    server.refuses(403, "forbidden", || bos.by(&acting).patch(app.clone()));
    bos.delete().expect(204);
    server.refuses(404, "not_found", || bos.patch(app.clone()));
}

#[test]
fn values_come_back_exactly() {
    let server = Server::new();
    let (guest, thing) = (server.guest(), server.guest().creature(9, 1, 1));
    let sent = r#"{ "z": 18446744073709551617, "a": [ 0.1000000000000000055511151231257827, -0.0,
        1.50, 1E3 ], "s": " \u00e9 \" \\ \n<b>", "": { "y": null, "x": true } }"#;
    let kept = r#""metadata":{"z":18446744073709551617,"a":[0.1000000000000000055511151231257827,-0.0,1.50,1E3],"s":" é \" \\ \n<b>","":{"y":null,"x":true}}"#;
    let answers = [
        patch_text(&guest, &thing, sent),
        patch_text(&guest, &thing, r#"{"z": 18446744073709551617}"#),
        guest.get(&thing.path),
        guest.get("/creatures"),
    ];
    answers.iter().for_each(|it| assert!(it.text.contains(kept), "{}", it.text));
}

#[test]
fn what_is_too_large_too_deep_or_ambiguous_is_refused() {
    let server = Server::new();
    let (guest, thing) = (server.guest(), server.guest().creature(9, 1, 1));
    let nested = |lists| format!(r#"{{"a":{}{}}}"#, "[".repeat(lists), "]".repeat(lists));
    for (text, cause) in [
        ("[]", "object"),
        (r#""{}""#, "object"),
        (r#"{"a": 1, "\u0061": null}"#, "repeated"),
        (r#"{"a": [{"b": 1, "b": 1}]}"#, "repeated"),
        (r#"{"a": "\ud800"}"#, "surrogate"),
        (r#"{"\ud800": 1}"#, "surrogate"),
        (r#"{"a": 1e999}"#, "range"),
        (&nested(8), "8 levels"),
        (&nested(20_000), "8 levels"),
        (&of_size("a", 2_049).to_string(), "2048 bytes"),
    ] {
        let problem = server.refuses_field("/metadata", || patch_text(&guest, &thing, text));
        assert!(problem["errors"][0]["detail"].as_str().unwrap().contains(cause), "{problem}");
    }
    server.refuses(400, "malformed_json", || patch_text(&guest, &thing, r#"{"a": }"#));
    patch_text(&guest, &thing, &nested(7)).expect(200);

    // The limit is on the merged object, and white space does not count.
    patch_text(&guest, &thing, &format!("{:#}", of_size("a", 2_048))).expect(200);
    let more = json!({"nickname": "Lost", "metadata": {"b": 1}});
    server.refuses_field("/metadata", || thing.patch(more));
    let admins = thing.by(&server.admin());
    admins.patch(json!({"app_metadata": of_size("a", 2_048)})).expect(200);
    server.refuses_field("/app_metadata", || admins.patch(json!({"app_metadata": {"b": 1}})));
    thing.patch(json!({"metadata": {"b": 1, "a": null}})).expect(200);
    assert_eq!(keys(&thing.get()["metadata"]), ["b"]);
}

#[test]
fn an_idempotency_key_compares_all_that_is_inside() {
    let server = Server::new();
    let keyed = server.guest().with_header("Idempotency-Key", "k");
    let send = |spear: u8, metadata: &str| {
        let body = format!(
            r#"{{"name": "Ada", "age": 30, "wealth": 5, "skills": {{"spear": {spear}}}, "metadata": {metadata}}}"#
        );
        keyed.send("POST", "/fighters", body.as_bytes())
    };
    let sent = r#"{"id":9007199254740993,"skills":{"a":1,"b":null},"gone":null}"#;
    let first = send(1, sent);
    let fighter = server.guest().thing("/fighters", &first.expect(201));
    fighter.patch(json!({"metadata": {"id": 0}})).expect(200);

    let again = send(2, r#"{"gone": null, "skills": {"b": null, "a": 1}, "id": 9007199254740993}"#);
    assert_eq!((again.header("idempotent-replayed"), &again.text), (Some("true"), &first.text));
    for (old, new) in [("93", "92"), (":1", ":2"), (r#","b":null"#, ""), (r#","gone":null"#, "")] {
        server.refuses(422, "idempotency_key_reused", || send(1, &sent.replace(old, new)));
    }
}

#[test]
fn a_change_is_an_event_but_history_and_contests_never_hold_metadata() {
    let server = Server::new();
    let (admin, mark) = (server.admin(), json!({"metadata": {"a": 1}, "app_metadata": {"a": 1}}));
    for (collection, key) in KINDS {
        let (thing, _) = create(&admin, collection, "Ada", mark.clone());
        let seq = server.seq();
        thing.patch(mark.clone()).expect(200);
        thing.patch(json!({"metadata": {"a": 2}})).expect(200);
        let name = if collection == "/creatures" { "nickname" } else { "name" };
        thing.patch(json!({name: "Bo", "metadata": {"a": 3}})).expect(200);
        assert_eq!(server.types_after(seq), json!([(); 2].map(|()| format!("{key}.updated"))));
    }
    let [one, other] = ["Cy", "Di"].map(|name| create(&admin, "/fighters", name, mark.clone()).0);
    let told = [
        one.fight(&other).to_string(),
        one.hit("strike", &other).expect(200).to_string(),
        one.auto_battle(&other).to_string(),
        admin.get("/fights").text,
        json!(server.events_after(0)).to_string(),
    ];
    told.iter().for_each(|text| assert!(!text.contains("metadata"), "{text}"));
    assert_has!(one.get(), {"metadata": {"a": 1}});
}

#[test]
fn metadata_counts_toward_the_limit_by_its_size() {
    let server = Server::with(&["--max-entities", "4"]);
    let guest = server.guest();
    let assert_counts = |room: u32| {
        let line = format!("tiltyard_entities{{kind=\"metadata\"}} {room}\n");
        let metrics = server.admin().get("/metrics").text;
        assert!(metrics.contains(&line) && metrics.contains("{kind=\"other\"} 0\n"), "{metrics}");
    };
    let sized = |bytes| json!({"metadata": of_size("a", bytes)});
    let too_large = body("/people", "Ada", sized(1_537));
    server.refuses(409, "limit_reached", || guest.post("/people", too_large));
    let (ada, _) = create(&guest, "/people", "Ada", sized(1_536));
    assert_counts(3);
    server.refuses(409, "limit_reached", || guest.post("/people", json!({"name": "Bo"})));
    server.refuses(409, "limit_reached", || ada.patch(sized(1_537)));

    ada.patch(sized(512)).expect(200);
    assert_counts(1);
    let (bo, _) = create(&guest, "/people", "Bo", sized(10));
    ada.patch(json!({"metadata": {"a": null}})).expect(200);
    assert_counts(1);
    bo.delete().expect(204);
    assert_counts(0);
}
