//! One team battle, played through two nodes.

use std::thread;

use serde_json::json;

use super::World;
use crate::support::{Folder, assert_has, at_once};
use crate::teams::tools::{GAME, Trainer, give, held, hit_points};

#[test]
#[ignore = "needs PostgreSQL"]
fn a_choice_on_one_node_wakes_a_poll_on_another_and_outlives_its_node() {
    let (world, folder) = (World::new(), Folder::new());
    let [one, other] = world.nodes(&["--rules", &folder.write("game.toml", GAME)]);
    let [ada, bo] = Trainer::pair(&one);
    let (battle, bo) = (ada.battle(&bo), bo.at(&other));

    ada.choose(&battle, 1, "move:tap").expect(200);
    other.refuses(409, "already_chosen", || ada.at(&other).choose(&battle, 1, "move:slam"));
    thread::scope(|scope| {
        let poll = scope.spawn(|| ada.turns("?wait=60").expect(200));
        bo.choose(&battle, 1, "move:tap").expect(200);
        assert_has!(poll.join().unwrap()["items"], [{"turn": 2}]);
    });

    ada.choose(&battle, 2, "move:spark").expect(200);
    drop(one);
    assert_eq!(hit_points(&bo.choose(&battle, 2, "move:tap").expect(200)["battle"]), [80, 70]);
    world.run(&["check"]).succeeds();
}

#[test]
#[ignore = "needs PostgreSQL"]
fn one_click_on_each_node_buys_once_and_throws_once() {
    let folder = Folder::new();
    let nodes: [_; 2] = World::new().nodes(&["--rules", &folder.write("game.toml", GAME)]);
    let ada = Trainer::new(&nodes[0], "Ada", &["hare"]);
    let fighter = ada.client.fighter("fighter", 100, 5);
    fighter.by(&nodes[0].admin()).post("grants", json!({"amount": 20})).expect(200);
    give(&nodes[0], &ada.client, "lure", 2);
    let battle = ada.explore("field");

    let buys = at_once(6, |n| fighter.at(&nodes[n % 2]).post("purchases", json!({"item": "lure"})));
    let throws = at_once(6, |n| ada.at(&nodes[n % 2]).choose(&battle, 1, "item:lure"));
    for answers in [buys, throws] {
        let count = |status| answers.iter().filter(|it| it.status == status).count();
        assert_eq!([count(200), count(409)], [1, 5], "{answers:?}");
    }
    assert_eq!(held(&ada.at(&nodes[1]).client, "lure"), 2);
}
