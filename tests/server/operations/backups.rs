//! `tiltyard backup`

use std::fs;

use super::tools::{Load, add_person, everything, keyed_write, populate};
use crate::support::{Folder, Server, run};

#[test]
fn a_backup_made_under_load_is_one_moment_of_the_world() {
    let folder = Folder::new();
    let (server, copy) = (folder.serve(&[]), folder.path("copy.db"));
    let load = Load::on([&server]);
    load.run_for(100);
    let began_at = server.seq();
    run(&["backup", "--store", &folder.path("world.db"), &copy]).succeeds();
    load.run_for(20);
    let ledger = load.finish();
    assert_eq!(ledger.retried(), 0, "the backup got in a write's way");
    ledger.audit(&server);

    run(&["check", "--store", &copy]).succeeds();
    let restored = Server::with(&["--store", &copy]);
    let history = restored.events_after(0);
    assert!(restored.seq() >= began_at && server.events_after(0).starts_with(&history));
    let grants = history.iter().filter(|event| event["type"] == "fighter.granted").count();
    assert_eq!(restored.guest().list("/fighters")[0]["wealth"], 1 + grants);
}

#[test]
fn a_restored_backup_knows_the_same_tokens_and_keys() {
    let folder = Folder::new();
    let (server, copy) = (folder.serve(&[]), folder.path("copy.db"));
    let ada = populate(&server);
    run(&["backup", "--store", &folder.path("world.db"), &copy]).succeeds();
    let restored = Server::with(&["--store", &copy]);
    let again = keyed_write(&ada.at(&restored.url));
    assert_eq!(again.header("idempotent-replayed"), Some("true"));
    assert_eq!(everything(&restored), everything(&server));
}

#[test]
fn a_backup_or_an_export_overwrites_nothing() {
    let folder = Folder::new();
    let (_server, store) = (folder.serve(&[]), folder.path("world.db"));
    let (precious, nowhere) = (folder.write("precious", "keep me"), folder.path("missing/copy"));
    for tool in ["backup", "export"] {
        for taken in [&precious, &store] {
            run(&[tool, "--store", &store, taken]).fails(&[taken, "exists already"]);
        }
        run(&[tool, "--store", &store, &nowhere]).fails(&[&nowhere]);
    }
    assert_eq!(fs::read_to_string(precious).unwrap(), "keep me");
    run(&["check", "--store", &store]).succeeds();
}

#[test]
fn a_folder_gets_dated_copies_of_which_only_this_stores_oldest_are_deleted() {
    let folder = Folder::new();
    let (server, store, nightly) =
        (folder.serve(&[]), folder.path("world.db"), folder.path("nightly"));
    let names = || {
        let all = fs::read_dir(&nightly)
            .unwrap()
            .map(|it| it.unwrap().file_name().into_string().unwrap());
        Vec::from_iter(std::collections::BTreeSet::from_iter(all))
    };
    let strangers = ["other-2001-01-01T000000.000Z.db", "world-before-the-upgrade.db"];
    for night in 1..=4 {
        add_person(&server.guest(), &format!("No. {night}")).expect(201);
        run(&["backup", "--store", &store, &nightly, "--keep", "2"]).succeeds();
        strangers.iter().for_each(|name| _ = folder.write(&format!("nightly/{name}"), "keep me"));
    }
    let [first, older, newer, last] = &names()[..] else { panic!("{:?}", names()) };
    assert_eq!([first, last], strangers);
    for (copy, people) in [(older, "3 people"), (newer, "4 people")] {
        assert!(
            run(&["check", "--store", &format!("{nightly}/{copy}")]).succeeds().contains(people)
        );
    }
    run(&["backup", "--store", &store, &nightly]).succeeds();
    assert_eq!(names().len(), 5);
}
