//! What an erasure takes out of the SQLite files, backups and exports.

use std::thread::sleep;
use std::time::Duration;

use serde_json::json;

use super::trail::{MARK, Trail, assert_is_not_stored, export, files_hold};
use crate::hosting::tools::{
    acting_as, erase, hoard, named_fighter, set_suspended, wait_until_done,
};
use crate::support::{Folder, assert_has, run};

#[test]
fn once_done_the_names_are_in_no_file_backup_or_export() {
    let folder = Folder::new();
    let server = folder.serve(&[]);
    let trail = Trail::leave(&server);
    set_suspended(&server, &trail.player, true);
    let store = folder.path("world.db");
    assert!(files_hold(&folder, "world.db", MARK) && export(&store).contains(MARK));

    wait_until_done(&erase(&server, &trail.player));
    assert_is_not_stored(&folder, &[MARK]);
    assert!(export(&store).contains("Kept Rival"));

    let moved = Folder::new();
    let file = moved.write("world.jsonl", export(&store));
    run(&["import", "--store", &moved.path("world.db"), &file]).succeeds();
    let server = moved.serve(&[]);
    trail.assert_is_not_told(&server);
    let comeback = json!({"name": "Angel", "external_id": "Qzxjv-chat-2"});
    server.refuses(403, "suspended", || server.admin().post("/players", comeback));
}

#[test]
fn a_store_too_large_to_be_rebuilt_loses_the_names_too() {
    let folder = Folder::new();
    drop(folder.serve(&[]));
    let db = rusqlite::Connection::open(folder.path("world.db")).unwrap();
    db.execute_batch("CREATE TABLE ballast AS SELECT zeroblob(9000000)").unwrap();
    drop(db);
    let server = folder.serve(&[]);
    let trail = Trail::leave(&server);
    hoard(&acting_as(&server, &trail.player), 200);
    wait_until_done(&erase(&server, &trail.player));
    assert_is_not_stored(&folder, &[MARK]);
}

#[test]
fn a_reader_of_the_file_delays_done_but_not_play_and_a_copy_made_then_finishes_the_job() {
    let (folder, elsewhere) = (Folder::new(), Folder::new());
    let server = folder.serve(&[]);
    let trail = Trail::leave(&server);
    let reader = rusqlite::Connection::open(folder.path("world.db")).unwrap();
    reader.execute_batch("BEGIN").unwrap();
    reader.query_one("SELECT count(*) FROM events", [], |row| row.get::<_, i64>(0)).unwrap();

    let erasure = erase(&server, &trail.player);
    run(&["backup", "--store", &folder.path("world.db"), &elsewhere.path("world.db")]).succeeds();
    sleep(Duration::from_millis(500));
    let guest = server.guest();
    guest.fighter("fighter", 50, 5).fight(&guest.fighter("fighter", 50, 5));
    assert_has!(erasure.get(), {"status": "running"});
    drop(reader);

    let copy = elsewhere.serve(&[]);
    trail.assert_is_not_told(&copy);
    for (server, folder) in [(&copy, &elsewhere), (&server, &folder)] {
        wait_until_done(&erasure.at(server));
        assert_is_not_stored(folder, &[MARK]);
    }
}

#[test]
fn erasures_asked_for_together_all_finish() {
    let folder = Folder::new();
    let server = folder.serve(&[]);
    let guest = server.guest();
    let fighters: Vec<_> =
        (0..80).map(|n| named_fighter(&guest, &format!("Qzxjv {n}"), "fighter")).collect();
    fighters.windows(2).for_each(|pair| _ = pair[0].fight(&pair[1]));
    let erasures: Vec<_> = fighters.iter().map(|fighter| erase(&server, fighter)).collect();
    erasures.iter().for_each(wait_until_done);
    assert_is_not_stored(&folder, &[MARK]);
    assert_eq!(guest.list("/fights").len(), 79);
}

#[test]
fn an_erasure_goes_on_through_kill_9_after_kill_9() {
    let folder = Folder::new();
    let mut server = folder.serve(&[]);
    let trail = Trail::leave(&server);
    hoard(&acting_as(&server, &trail.player), 550);
    let erasure = erase(&server, &trail.player);
    let mut interrupted = 0;
    // Each life is a little longer, so the kills fall in every stage.
    for millis in (0..).step_by(15) {
        drop(server);
        server = folder.serve(&[]);
        if erasure.at(&server).get()["status"] == "done" {
            break;
        }
        interrupted += 1;
        let earliest = server.guest().get("/events?limit=5").text;
        assert!(earliest.contains("[erased]") && !earliest.contains(MARK), "{earliest}");
        assert!(millis < 3_000, "the erasure never finishes");
        sleep(Duration::from_millis(millis));
    }
    assert!(interrupted > 0, "no kill interrupted the erasure");
    trail.assert_is_not_told(&server);
    assert_is_not_stored(&folder, &[MARK]);
}

#[test]
fn restoring_an_older_backup_does_not_bring_erased_names_back() {
    let folder = Folder::new();
    let (store, elsewhere) = (folder.path("world.db"), Folder::new());
    let server = folder.serve(&[]);
    let trail = Trail::leave(&server);
    run(&["backup", "--store", &store, &elsewhere.path("old.db")]).succeeds();
    wait_until_done(&erase(&server, &trail.player));
    drop(server);

    let said = run(&["restore", "--store", &store, &elsewhere.path("old.db")]).succeeds();
    assert!(said.contains("Began 1 of the 1 erasures"), "{said}");
    let server = folder.serve(&[]);
    trail.assert_is_not_told(&server);
    let finished = server.admin().get("/events?type=erasure.finished&wait=60").expect(200);
    assert_has!(finished, {"items": [{"type": "erasure.finished"}]});
    assert_is_not_stored(&folder, &[MARK]);
}
