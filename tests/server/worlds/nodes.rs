//! Listed worlds on several nodes of one PostgreSQL database.

use rustix::process::Signal;

use super::site::Site;
use super::tools::{
    World, add_person, eventually, listed, names, try_to_make, wait_until_all_sleep,
};
use crate::support::{Server, at_once};

fn three_nodes(site: &Site) -> [Server; 3] {
    [(); 3].map(|()| site.serve(&[]))
}

#[test]
#[ignore = "needs PostgreSQL"]
fn on_postgres_making_deleting_and_a_new_token_hold_at_once_on_every_node() {
    let site = Site::postgres();
    let nodes = three_nodes(&site);
    for round in 0..6 {
        let [first, second, third] = [0, 1, 2].map(|step| &nodes[(round + step) % 3]);
        let north = World::make(first, "north");
        let mut stream = north.at(third).guest().stream("?after=0");
        let ada = north.at(second).player("Ada").at(&north.at(third).url);
        assert_eq!(stream.event()["seq"], 1);

        let renewed = World::from(second, &first.admin().act("/worlds/north/admin-token"));
        north.at(third).admin().get("/players").refused(401, "unauthorized");
        first.admin().delete("/worlds/north").expect(204);
        renewed.guest().get("/players").refused(404, "not_found");

        // The third node has not been asked since, and still has the old world awake.
        let again = World::make(second, "north");
        again.player("Bo");
        ada.get("/players/me").refused(401, "unauthorized");
        assert_eq!(stream.data(), None);
        assert_eq!(again.at(third).contents(), again.contents());
        third.admin().delete("/worlds/north").expect(204);
    }
    assert_eq!(site.stored(), names([]));
}

#[test]
#[ignore = "needs PostgreSQL"]
fn on_postgres_nodes_that_race_for_a_name_make_one_world() {
    let site = Site::postgres();
    let nodes = three_nodes(&site);
    for _ in 0..4 {
        let answers = at_once(6, |n| try_to_make(&nodes[n % 3], "north"));
        let (made, refused): (Vec<_>, Vec<_>) = answers.iter().partition(|it| it.status == 201);
        assert_eq!(refused.iter().inspect(|it| _ = it.refused(409, "duplicate_world")).count(), 5);
        World::from(&nodes[0], made[0]).player("Ada");
        let answers = at_once(3, |n| nodes[n].admin().delete("/worlds/north"));
        let refused = answers.iter().filter(|it| it.status != 204);
        assert_eq!(refused.inspect(|it| _ = it.refused(404, "not_found")).count(), 2);
    }
    assert_eq!((listed(&nodes[1]), site.stored()), (names([]), names([])));
}

#[test]
#[ignore = "needs PostgreSQL"]
fn on_postgres_three_nodes_play_each_sleeping_world_s_cup_once() {
    let site = Site::postgres();
    let (mut first, all) = (site.serve(&[]), ["a", "b", "c", "d"]);
    let worlds = all.map(|name| World::make(&first, name));
    let before = worlds.each_ref().map(|it| (it.cup_in(8), it.guest().get("/players").seq()).1);
    first.stop(Signal::KILL);

    let nodes = three_nodes(&site);
    for (name, before) in all.into_iter().zip(before) {
        eventually("the cup is played", || site.events_in(name) as u64 > before);
    }
    nodes.iter().for_each(wait_until_all_sleep);
    for (world, node) in worlds.iter().zip(nodes.iter().cycle()) {
        world.at(node).assert_the_cup_was_played_once();
    }
    site.run(&["check", "--all-worlds"]).succeeds();
}

#[test]
#[ignore = "needs PostgreSQL"]
fn on_postgres_all_worlds_share_a_few_connections() {
    let site = Site::postgres();
    let server = site.serve(&[]);
    let worlds: Vec<_> = (0..30).map(|n| World::make(&server, &format!("w{n}"))).collect();
    let _streams: Vec<_> = worlds.iter().map(|world| world.guest().stream("")).collect();
    for answer in at_once(60, |n| add_person(&worlds[n / 2].guest(), &format!("Ada {n}"))) {
        answer.expect(201);
    }
    let others = "datname = current_database() AND pid <> pg_backend_pid()";
    let open = site.sql(&format!("SELECT count(*) FROM pg_stat_activity WHERE {others}"));
    assert!(open.parse::<u32>().unwrap() <= 17, "{open}");
    for (n, world) in worlds.iter().enumerate() {
        let people = world.guest().list("/people");
        let found = people.iter().map(|it| it["name"].as_str().unwrap().to_owned());
        assert_eq!(
            names([&format!("Ada {}", 2 * n), &format!("Ada {}", 2 * n + 1)]),
            found.collect()
        );
    }
}
