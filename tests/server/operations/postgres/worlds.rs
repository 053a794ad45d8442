//! Making worlds in a database, keeping them apart, and moving them in and out.

use std::io::Write;
use std::process::Stdio;
use std::time::Duration;

use rustix::process::Signal;

use super::World;
use crate::operations::tools::{add_person, everything, populate};
use crate::support::{Folder, Run, run};

#[test]
#[ignore = "needs PostgreSQL"]
fn nodes_that_start_together_on_an_empty_database_set_it_up_once() {
    for isolation in ["read%5C%20committed", "serializable"] {
        let setting = format!("options=-c%20default_transaction_isolation%3D{isolation}");
        let mut nodes: [_; 5] = World::new().with_parameter(&setting).nodes(&["--rules", "league"]);
        let indexes = nodes.each_ref().map(|node| node.guest().get("/").expect(200));
        assert!(indexes.iter().all(|index| *index == indexes[0]), "{indexes:?}");
        assert_eq!(indexes[0]["seq"], 0);
        assert!(nodes.iter_mut().all(|node| node.stop(Signal::TERM).success()));
    }
}

#[test]
#[ignore = "needs PostgreSQL"]
fn worlds_in_one_database_share_nothing() {
    let north = World::new();
    let south = World { name: north.name.to_uppercase(), url: north.url.clone() };
    let (north, south) = (north.node(), south.node());
    let before = everything(&south);
    let ada = populate(&north);
    assert_eq!(everything(&south), before);
    ada.at(&south.url).get("/players/me").refused(401, "unauthorized");
    let [here, there] = [north, south].map(|node| node.guest().get("/").json()["world_id"].take());
    assert_ne!(here, there);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_world_moves_from_sqlite_to_postgres_and_back() {
    let (home, world, back) = (Folder::new(), World::new(), Folder::new());
    let server = home.serve(&[]);
    let ada = populate(&server);
    let export = run(&["export", "--store", &home.path("world.db")]).succeeds();
    let import = || Run::fed(&mut world.command(&["import"]), export.as_bytes());
    import().succeeds();
    import().fails(&["holds a world already"]);
    assert_eq!(world.run(&["export"]).succeeds(), export);

    let node = world.node();
    assert_eq!(everything(&node), everything(&server));
    add_person(&ada.at(&node.url), "Newcomer").expect(201);
    world.run(&["export", &back.path("export")]).succeeds();
    run(&["import", "--store", &back.path("world.db"), &back.path("export")]).succeeds();
    assert_eq!(everything(&back.serve(&[])), everything(&node));
}

#[test]
#[ignore = "needs PostgreSQL"]
fn an_import_waits_for_a_slow_pipe_and_a_refused_one_leaves_nothing() {
    let (home, world) = (Folder::new(), World::new());
    populate(&home.serve(&[]));
    let export = run(&["export", "--store", &home.path("world.db")]).succeeds();
    let (most, end) = export.split_at(export.rfind("{\"end\"").unwrap());
    Run::fed(&mut world.command(&["import"]), most.as_bytes()).fails(&["nothing was imported"]);
    world.run(&["export"]).fails(&["no store here"]);

    let mut command = world.command(&["import"]);
    let mut import = command.stdin(Stdio::piped()).stdout(Stdio::null()).spawn().unwrap();
    import.stdin.as_ref().unwrap().write_all(most.as_bytes()).unwrap();
    // Longer than a node may sit on the head row.
    std::thread::sleep(Duration::from_secs(3));
    import.stdin.take().unwrap().write_all(end.as_bytes()).unwrap();
    assert!(import.wait().unwrap().success());
    assert_eq!(world.run(&["export"]).succeeds(), export);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_missing_newer_damaged_or_foreign_world_is_refused() {
    let world = World::new();
    let schema = format!("tiltyard_{}", world.name);
    world.run(&["check"]).fails(&["no store here"]);
    assert_eq!(world.sql(&format!("SELECT to_regnamespace('{schema}')")), "");

    world.sql(&format!("CREATE SCHEMA {schema}; CREATE TABLE {schema}.hats (size int)"));
    world.run(&[]).fails(&["not a Tiltyard store"]);
    assert_eq!(
        world.sql(&format!("DROP TABLE {schema}.hats; SELECT to_regclass('{schema}.head')")),
        ""
    );

    populate(&world.node());
    world.sql(&format!("UPDATE {schema}.head SET format = format + 1"));
    world.run(&[]).fails(&["newer Tiltyard"]);
    world.sql(&format!("UPDATE {schema}.head SET format = format - 1"));
    world.run(&["check"]).succeeds();

    world.sql(&format!("DELETE FROM {schema}.log WHERE key = 2"));
    world.run(&[]).fails(&["damaged"]);
    world.run(&["backup", "copy.db"]).fails(&["pg_dump"]);
}
