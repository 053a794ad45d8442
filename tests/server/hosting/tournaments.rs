//! What suspending, freezing and erasing do to tournaments.

use serde_json::{Value, json};

use super::erasure::trail::{MARK, all_that_is_told, assert_is_not_stored, assert_lacks};
use super::tools::{
    erase, eventually, hoard, member, named_creature, named_fighter, set_access, set_suspended,
    wait_until_done,
};
use crate::support::{Client, Folder, Server, Thing, assert_has};

/// An open tournament, which each entrant's owner has entered.
fn hosted(host: &Client, body: Value, entrants: &[&Thing]) -> Thing {
    let tournament = host.create("/tournaments", body);
    for entrant in entrants {
        let mut entries = (*entrant).clone();
        entries.path.clone_from(&tournament.path);
        entries.post("entries", json!({"entrant": entrant})).expect(201);
    }
    tournament
}

fn cup(name: &str) -> Value {
    json!({"name": name, "format": "knockout"})
}

fn ladder(name: &str) -> Value {
    json!({"name": name, "format": "ladder"})
}

fn play_out(tournament: &Thing) {
    tournament.act("start").expect(200);
    eventually("the tournament ends", || tournament.get()["status"] == "finished");
}

fn standings(server: &Server, tournament: &Thing) -> Value {
    server.guest().list(&format!("{}/standings", tournament.path)).into()
}

/// Every tournament, table and match, beside all else.
fn told(server: &Server) -> String {
    let admin = server.admin();
    let mut told = all_that_is_told(server);
    for list in ["/tournaments", "/matches"] {
        for item in admin.list(list) {
            let thing = admin.thing(list, &item);
            told += &format!("{item}\n{}\n", thing.get());
            if list == "/tournaments" {
                told += &standings(server, &thing).to_string();
                told += &admin.get(&format!("{}/standings.csv", thing.path)).text;
            }
        }
    }
    told
}

#[test]
fn a_suspended_players_entries_are_withdrawn_and_their_tournaments_cancelled() {
    let server = Server::new();
    let (troll, bo, cy) = (server.player("Troll"), server.player("Bo"), server.player("Cy"));
    let [theirs, ours, third] = [&troll, &bo, &cy].map(|owner| owner.fighter("fighter", 50, 5));
    let [open, running, their_open, their_running, their_past] = [&bo, &bo, &troll, &troll, &troll]
        .map(|host| hosted(host, ladder("Ladder"), &[&theirs, &ours]));
    for tournament in [&running, &their_running, &their_past] {
        tournament.act("start").expect(200);
    }
    their_past.act("finish").expect(200);
    let drawn = bo.create(&format!("{}/matches", running.path), json!({"entrant": ours}));
    running.by(&cy).post("entries", json!({"entrant": third})).expect(201);

    set_suspended(&server, &troll.me(), true);
    let entry = |tournament: &Thing| bo.get(&format!("{}/entries/{theirs}", tournament.path));
    assert_has!(standings(&server, &open), [{"entrant": {"id": ours}}]);
    assert_has!(entry(&running).expect(200), {"withdrawn": true});
    assert_has!(bo.get(&format!("/matches/{drawn}")).expect(200), {"status": "cancelled"});
    let statuses = [&their_open, &their_running, &their_past].map(|it| it.get()["status"].take());
    assert_eq!(statuses, ["cancelled", "cancelled", "finished"]);
    let by_the_admin = open.by(&server.admin()).post("entries", json!({"entrant": theirs}));
    assert!((400..500).contains(&by_the_admin.status), "{by_the_admin:?}");

    // A suspension is no bar by the host.
    set_suspended(&server, &troll.me(), false);
    open.by(&troll).post("entries", json!({"entrant": theirs})).expect(201);
}

#[test]
fn a_tournament_goes_on_while_the_world_is_closed() {
    let server = Server::new();
    let [a, b] = ["Ada", "Bo"].map(|name| server.player(name).fighter("fighter", 50, 5));
    let body = json!({"name": "Cup", "format": "knockout", "round_seconds": 1});
    let tournament = hosted(&server.admin(), body, &[&a, &b]);
    set_access(&server, "closed");
    play_out(&tournament);
    assert_has!(standings(&server, &tournament), [{"points": 1}, {"points": 0}]);
}

#[test]
fn a_finished_table_keeps_the_names_of_its_day_and_a_running_one_follows_a_rename() {
    let server = Server::new();
    let (ada, admin) = (server.player("Ada"), server.admin());
    let (jo, rival) = (named_fighter(&ada, "Jo", "fighter"), admin.fighter("fighter", 50, 5));
    let [past, live] = [cup("Past"), ladder("Live")].map(|it| hosted(&ada, it, &[&jo, &rival]));
    play_out(&past);
    live.act("start").expect(200);
    jo.patch(json!({"name": "Lu"})).expect(200);
    ada.me().patch(json!({"name": "Ida"})).expect(200);
    let entry = |it: &Thing| admin.get(&format!("{}/entries/{jo}", it.path)).expect(200);
    assert_has!(entry(&past), {"entrant": {"name": "Jo"}, "owner": {"name": "Ada"}});
    assert_has!(entry(&live), {"entrant": {"name": "Lu"}, "owner": {"name": "Ida"}});
    assert_has!(live.get(), {"host": {"name": "Ida"}});
}

#[test]
fn only_the_admins_sheet_has_external_ids() {
    let server = Server::new();
    let (ada, admin) = (member(&server, "Ada", "secret-1"), server.admin());
    let tournament = hosted(&ada, cup("Cup"), &[&ada.fighter("fighter", 50, 5)]);
    let sheet = |caller: &Client| caller.get(&format!("{}/standings.csv", tournament.path)).text;
    assert!(sheet(&admin).contains("secret-1"));
    for caller in [&server.guest(), &ada, &admin.with_header("Act-As", &ada.me().id)] {
        assert!(sheet(caller).contains("Ada") && !sheet(caller).contains("secret-1"));
    }
}

/// Leaves a marked player in tournaments of every standing. Gives them, and Bo's keyed request.
fn campaign(server: &Server) -> (Thing, impl Fn(&Server) -> String + use<>) {
    let (troll, bo) = (member(server, "Qzxjv Player", "Qzxjv-chat"), server.player("Bo"));
    let skills = json!({"spear": 10, "mace": 10, "broadsword": 10, "unarmed_combat": 10});
    let body = json!({"name": "Qzxjv Champion", "age": 30, "wealth": 5, "skills": skills});
    let (champion, rival) =
        (troll.create("/fighters", body), named_fighter(&bo, "Kept Rival", "fighter"));
    let (beast, pet) = (named_creature(&troll, "Newt", Some("Qzxjv Nick")), bo.creature(9, 1, 1));
    let sides = [&champion, &rival];

    play_out(&hosted(&bo, cup("Kept Cup"), &sides));
    play_out(&hosted(&troll, cup("Qzxjv Cup"), &sides));
    let body = json!({"name": "Kept Show", "format": "round_robin", "kind": "creatures"});
    play_out(&hosted(&bo, body, &[&beast, &pet]));
    for (host, name) in [(&bo, "Kept Gone"), (&troll, "Qzxjv Gone")] {
        let deleted = hosted(host, cup(name), &sides);
        play_out(&deleted);
        deleted.delete().expect(204);
    }
    hosted(&troll, cup("Qzxjv Open"), &[&rival]);
    hosted(&bo, cup("Kept Cancelled"), &sides).act("cancel").expect(200);
    let body = json!({"name": "Kept Slow", "format": "knockout", "round_seconds": 600});
    hosted(&bo, body, &sides).act("start").expect(200);
    let running = hosted(&bo, ladder("Kept Ladder"), &sides);
    running.act("start").expect(200);

    let keyed = bo.with_header("Idempotency-Key", "once");
    let ask = move |server: &Server| {
        let body = json!({"entrant": rival, "skill": "spear"});
        running.by(&keyed.at(&server.url)).post("matches", body).expect(201).to_string()
    };
    assert!(ask(server).contains(MARK));
    beast.delete().expect(204);
    (troll.me(), ask)
}

#[test]
fn erasing_a_player_reaches_tables_winners_matches_and_what_they_hosted() {
    for deleted_earlier in [false, true] {
        let folder = Folder::new();
        let server = folder.serve(&[]);
        let (player, ask_again) = campaign(&server);
        if deleted_earlier {
            player.delete().expect(204);
        }
        assert!(told(&server).contains(MARK));

        let erasure = erase(&server, &player);
        assert_lacks(&(told(&server) + &ask_again(&server)), MARK);
        drop(server);
        let server = folder.serve(&[]);
        wait_until_done(&erasure.at(&server));
        assert_lacks(&(told(&server) + &ask_again(&server)), MARK);
        assert_is_not_stored(&folder, &[MARK]);

        let tournaments = server.guest().list("/tournaments?status=finished");
        let kept = tournaments.iter().find(|it| it["name"] == "Kept Cup").unwrap();
        assert_has!(kept, {"winners": [{"name": "[erased]"}]});
        assert_has!(standings(&server, &server.guest().thing("/tournaments", kept)), [
            {"rank": 1, "points": 1, "entrant": {"name": "[erased]"}, "owner": {"id": player}},
            {"rank": 2, "entrant": {"name": "Kept Rival"}, "owner": {"name": "Bo"}},
        ]);
    }
}

#[test]
fn erasing_a_tournament_or_one_entrant_spares_the_rest() {
    let folder = Folder::new();
    let server = folder.serve(&[]);
    let (ada, bo) = (server.player("Ada"), server.player("Bo"));
    let (jo, lu) =
        (named_fighter(&ada, "Qzxjv Jo", "fighter"), named_fighter(&bo, "Lu", "fighter"));
    let [live, deleted, kept] =
        ["Qzxjv Live", "Qzxjv Gone", "Kept"].map(|name| hosted(&ada, cup(name), &[&jo, &lu]));
    [&live, &deleted, &kept].into_iter().for_each(play_out);
    deleted.delete().expect(204);

    let erasures = [&live, &deleted, &jo].map(|subject| erase(&server, subject));
    assert_lacks(&told(&server), MARK);
    erasures.iter().for_each(wait_until_done);
    assert_is_not_stored(&folder, &[MARK]);
    assert_has!(json!(ada.list("/tournaments")), [{"name": "Kept", "host": {"name": "Ada"}}]);
    let entry = ada.get(&format!("{}/entries/{jo}", kept.path)).expect(200);
    assert_has!(entry, {"entrant": {"name": "[erased]"}, "owner": {"name": "Ada"}});
}

#[test]
fn a_player_who_fills_a_large_field_is_suspended_and_erased_whole() {
    suspend_and_erase_a_large_field(false);
}

#[test]
fn a_deleted_player_who_filled_a_large_field_is_erased_whole() {
    suspend_and_erase_a_large_field(true);
}

fn suspend_and_erase_a_large_field(deleted_earlier: bool) {
    let folder = Folder::new();
    let server = folder.serve(&[]);
    let (troll, admin) = (server.player("Qzxjv Player"), server.admin());
    hoard(&troll, 300);
    let entrants = admin.ids("/fighters?limit=500");
    let [past, open] = [(); 2].map(|()| {
        let body = json!({"name": "Cup", "format": "knockout", "entries_per_player": 0, "entrants": entrants});
        admin.create("/tournaments", body)
    });
    play_out(&past);
    let player = troll.me();
    set_suspended(&server, &player, true);
    eventually("all are withdrawn", || open.get()["entries"] == 0);
    if deleted_earlier {
        player.by(&admin).delete().expect(204);
    }

    let erasure = erase(&server, &player);
    for path in [format!("{}/standings.csv", past.path), past.path.clone(), "/matches".into()] {
        let told = admin.get(&path).text;
        assert!(told.contains("[erased]"), "{path}");
        assert_lacks(&told, MARK);
    }
    wait_until_done(&erasure);
    assert_is_not_stored(&folder, &[MARK]);
}
