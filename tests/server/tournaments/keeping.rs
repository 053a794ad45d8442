//! What outlives a crash, an export and the pruning of history.

use rustix::process::Signal;
use serde_json::{Value, json};

use super::tools::{
    HOUR, assert_played_and_paid_once, crowd, drawn, entry, matches, once, open, standings, started,
};
use crate::hosting::tools::eventually;
use crate::support::{Folder, Server, assert_has, run};

#[test]
fn every_match_is_played_and_every_prize_paid_once_across_kill_9() {
    let folder = Folder::new();
    let mut server = folder.serve(&[]);
    let settings = json!({"entrants": crowd(&server.guest(), 80), "prizes": [1_000]});
    let cup = started(&server.admin(), "round_robin", settings);
    let mut interrupted = 0;
    loop {
        server.stop(Signal::KILL);
        let export = run(&["export", "--store", &folder.path("world.db")]).succeeds();
        server = folder.serve(&[]);
        if export.contains(r#""status":"finished""#) || interrupted == 5 {
            break;
        }
        interrupted += 1;
        let seq = server.seq();
        eventually("it goes on", || {
            server.seq() > seq || cup.at(&server).get()["status"] == "finished"
        });
    }
    assert!(interrupted > 0, "no kill fell within the tournament");
    once(&cup.at(&server), "finished");
    assert_played_and_paid_once(&server, &cup, 80);
    run(&["check", "--store", &folder.path("world.db")]).succeeds();
}

#[test]
fn the_hall_of_fame_stays_when_history_is_pruned() {
    let folder = Folder::new();
    let server = folder.serve(&[]);
    let field = crowd(&server.guest(), 4);
    let cup = started(&server.admin(), "knockout", json!({"entrants": field, "prizes": [9]}));
    let (tournament, table, played) = (cup.get(), standings(&server, &cup), matches(&server, &cup));
    field[0].patch(json!({"name": "Renamed"})).expect(200);
    field[1..].iter().for_each(|it| _ = it.delete().expect(204));
    drop(server);

    let server = folder.serve(&["--keep-history", "0.00001"]);
    eventually("history is pruned", || matches(&server, &cup).is_empty());
    server
        .guest()
        .get(&server.guest().thing("/matches", &played[0]).path)
        .refused(404, "not_found");
    let kept = cup.at(&server).get();
    assert_eq!(kept, tournament);
    assert_eq!(standings(&server, &cup), table);
}

fn everything(server: &Server) -> Value {
    let guest = server.guest();
    let lists = ["tournaments", "matches", "fighters", "events"]
        .map(|list| guest.list(&format!("/{list}?limit=500")));
    let tables = lists[0].iter().map(|it| standings(server, &guest.thing("/tournaments", it)));
    json!([Vec::from_iter(tables), lists])
}

#[test]
fn an_imported_world_has_the_same_tournaments_and_goes_on_with_them() {
    let (old, new) = (Folder::new(), Folder::new());
    let server = old.serve_ruled("house = { fighters = 3, ladder = 'weekly', cup = 'weekly' }");
    let (admin, field) = (server.admin(), crowd(&server.guest(), 2));
    started(&admin, "round_robin", json!({"entrants": field, "prizes": [9]}));
    open(
        &admin,
        "knockout",
        json!({"entrants": field, "starts_at": "2090-01-01T00:00:00Z", "repeat": "daily"}),
    );
    let pending = drawn(&started(&admin, "ladder", json!({"entrants": field})), &field[0]);
    let cup = started(&admin, "knockout", json!({"entrants": field, "round_seconds": HOUR}));
    field.iter().for_each(|it| _ = entry(&cup, it).patch(json!({"skill": "mace"})).expect(200));

    let export = |folder: &Folder| run(&["export", "--store", &folder.path("world.db")]).succeeds();
    run(&["import", "--store", &new.path("world.db"), &new.write("export", export(&old))])
        .succeeds();
    assert_eq!(export(&new), export(&old));
    let moved = new.serve(&[]);
    assert_eq!(everything(&moved), everything(&server));
    pending.at(&moved).post("play", json!({"skill": "spear"})).expect(200);

    let later = new.after_days(1);
    let server = later.serve(&[]);
    once(&cup.at(&server), "finished");
    assert_has!(matches(&server, &cup)[0], {"bouts": [{"skill": "mace"}, {"skill": "mace"}]});
}
