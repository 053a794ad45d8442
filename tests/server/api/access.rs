//! Who may act: owners, guests, the admin, `Act-As`, and the three access modes.

use serde_json::json;

use crate::support::{ADMIN_TOKEN, Client, Folder, NOBODY, Run, Server, Thing, assert_has};

#[test]
fn only_the_owner_and_the_admin_act_as_what_a_player_made() {
    let server = Server::new();
    let (ada, bo) = (server.player("Ada"), server.player("Bo"));
    let (knight, other) = (ada.fighter("knight_errant", 50, 5), bo.fighter("warrior", 50, 5));
    let (newt, eft) = (ada.creature(10, 1, 1), bo.creature(10, 1, 1));
    let person = ada.create("/people", json!({"name": "Ida", "age": 30, "wealth": 5}));
    let (incoming, outgoing) = (other.request(&knight), knight.request(&other));
    let (offered, proposed) = (eft.proposal(&newt), newt.proposal(&eft));
    let actions = [
        (&knight, "challenges", json!({"opponent": other, "skill": "mace"})),
        (&knight, "challenges/accept-first", json!({})),
        (&knight, "challenges/accept-random", json!({})),
        (&knight, "challenges/decline-first", json!({})),
        (&knight, "challenges/decline-random", json!({})),
        (&knight, "travel", json!({})),
        (&knight, "return", json!({})),
        (&knight, "rest", json!({})),
        (&knight, "prepare-spell", json!({})),
        (&knight, "strike", json!({"target": other})),
        (&person, "enlist", json!({})),
        (&incoming, "accept", json!({})),
        (&incoming, "decline", json!({})),
        (&outgoing, "withdraw", json!({})),
        (&newt, "attack", json!({"target": eft})),
        (&newt, "special-attack", json!({"target": eft})),
        (&newt, "experience", json!({"amount": 5})),
        (&newt, "rest", json!({})),
        (&offered, "accept", json!({})),
        (&offered, "decline", json!({})),
        (&proposed, "cancel", json!({})),
        (&proposed, "forfeit", json!({"side": newt})),
    ];

    for (stranger, status, code) in [(server.guest(), 401, "unauthorized"), (bo, 403, "forbidden")]
    {
        for (thing, action, body) in &actions {
            server.refuses(status, code, || thing.by(&stranger).post(action, body.clone()));
        }
        for thing in [&knight, &person, &newt] {
            server.refuses(status, code, || thing.by(&stranger).delete());
        }
        server.refuses(status, code, || knight.by(&stranger).propose(&other));
    }
    knight.act("travel").expect(200);
    knight.by(&server.admin()).act("return").expect(200);
    newt.by(&server.admin()).delete().expect(204);
}

#[test]
fn what_a_guest_makes_is_anybodys_while_access_is_open() {
    let server = Server::new();
    let knight = server.guest().fighter("knight_errant", 50, 5);

    assert_has!(knight.get(), {"owner": null});
    knight.by(&server.player("Ada")).act("travel").expect(200);
    knight.by(&server.admin()).act("return").expect(200);
    knight.delete().expect(204);
}

#[test]
fn what_a_guest_made_is_only_the_admins_once_access_closes() {
    let folder = Folder::new();
    let knight = folder.serve(&[]).guest().fighter("knight_errant", 50, 5);
    let server = folder.serve(&["--access", "players"]);
    let ada = server.player("Ada");

    server.refuses(401, "unauthorized", || knight.at(&server).act("travel"));
    server.refuses(403, "forbidden", || knight.by(&ada).act("travel"));
    knight.by(&server.admin()).act("travel").expect(200);
}

#[test]
fn under_players_anyone_reads_and_signs_up_but_writing_needs_a_token() {
    let server = Server::with(&["--access", "players"]);
    let guest = server.guest();
    let person = json!({"name": "Ida", "age": 30, "wealth": 5});
    let creature = Thing::creature_body(10, 1, 1);
    for (path, body) in [("/people", &person), ("/fighters", &person), ("/creatures", &creature)] {
        server.refuses(401, "unauthorized", || guest.post(path, body.clone()));
    }

    let signed_up = guest.post("/players", json!({"name": "Ada"})).expect(201);
    let ada = guest.with_token(signed_up["token"].as_str().unwrap());
    assert_has!(ada.create("/people", person).by(&guest).get(), {"owner": {"name": "Ada"}});
}

#[test]
fn under_invite_only_the_admin_creates_players() {
    let server = Server::with(&["--access", "invite"]);
    let ada = server.player("Ada");
    let sign_up = |caller: &Client| caller.post("/players", json!({"name": "Bo"}));

    server.refuses(401, "unauthorized", || sign_up(&server.guest()));
    server.refuses(403, "forbidden", || sign_up(&ada));
    server.refuses(403, "forbidden", || sign_up(&acting_as(&server, &ada)));
    server.refuses(401, "unauthorized", || server.guest().post("/people", json!({"name": "Ida"})));
    assert_has!(ada.creature(10, 1, 1).get(), {"owner": {"name": "Ada"}});
}

#[test]
fn invite_needs_an_admin() {
    let mut command = Server::command();
    Run::of(command.env_remove("TILTYARD_ADMIN_TOKEN").arg("--access=invite")).fails(&["admin"]);
}

#[test]
fn the_access_flag_overrides_the_ruleset_and_is_stored_with_it() {
    let folder = Folder::new();
    drop(folder.serve(&["--rules", "league", "--access", "open"]));
    let server = folder.serve(&[]);

    assert_has!(server.guest().get("/rules").expect(200), {"entry": {"access": "open"}});
    server.guest().post("/people", json!({"name": "Ida"})).expect(201);
}

#[test]
fn without_an_admin_token_there_is_no_admin() {
    let server = Server::spawn(Server::command().env_remove("TILTYARD_ADMIN_TOKEN"));
    server.guest().with_token(ADMIN_TOKEN).get("/players/me").refused(401, "unauthorized");
    server.guest().with_token("").get("/players/me").refused(401, "unauthorized");
}

#[test]
fn an_unknown_token_is_refused_even_on_a_read() {
    let server = Server::new();
    for authorization in ["Bearer nonsense", "Digest YTpi", "Bearer"] {
        let answer = server.guest().with_header("Authorization", authorization).get("/fighters");
        answer.refused(401, "unauthorized");
        assert!(answer.header("www-authenticate").unwrap().starts_with("Bearer"));
    }
    let lower_case = server.guest().with_header("Authorization", &format!("bearer {ADMIN_TOKEN}"));
    lower_case.get("/players/me").expect(200);
}

#[test]
fn with_act_as_the_admin_is_wholly_that_player() {
    let server = Server::ruled("entry.max_wealth = 100");
    let ada = server.player("Ada");
    let bot = acting_as(&server, &ada);
    let (hers, bos) = (bot.fighter("wizard", 100, 5), server.player("Bo").fighter("wizard", 9, 5));

    assert_eq!(bot.me().id, ada.me().id);
    assert_has!(hers.get(), {"owner": {"id": ada.me()}});
    hers.by(&ada).act("prepare-spell").expect(200);
    server.refuses(403, "forbidden", || bos.by(&bot).act("prepare-spell"));
    server.refuses(403, "forbidden", || hers.post("grants", json!({"amount": 5})));
    let rich = json!({"name": "Midas", "age": 30, "wealth": 101});
    server.refuses(422, "over_budget", || bot.post("/fighters", rich));
}

#[test]
fn act_as_is_the_admins_alone_and_names_a_player() {
    let server = Server::new();
    let ada = server.player("Ada");
    let person = ada.create("/people", json!({"name": "Ida"}));
    let create = |caller: &Client, id: &str| {
        caller.with_header("Act-As", id).post("/people", json!({"name": "Jo"}))
    };

    for id in [NOBODY, "ada", &person.id] {
        server.refuses(400, "invalid_header", || create(&server.admin(), id));
    }
    server.refuses(403, "forbidden", || create(&ada, &ada.me().id));
    server.refuses(401, "unauthorized", || create(&server.guest(), &ada.me().id));
}

#[test]
fn the_admin_stays_exempt_from_the_rate_limit_under_act_as() {
    let server = Server::with(&["--rate-limit", "1"]);
    let bot = acting_as(&server, &server.player("Ada"));
    for _ in 0..20 {
        bot.get("/players/me").expect(200);
    }
}

fn acting_as(server: &Server, player: &Client) -> Client {
    server.admin().with_header("Act-As", &player.me().id)
}
