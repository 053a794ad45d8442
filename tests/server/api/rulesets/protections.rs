//! The keys that reward a warrior who accepts, and shield a fighter who cannot decline.

use std::thread::sleep;
use std::time::Duration;

use crate::support::{Server, assert_has};

#[test]
fn accepting_and_winning_earns_the_purse_once_for_each_pair_of_owners() {
    let server = Server::ruled("fights = { purse = 30, purse_seconds = 3600 }");
    let [ada, bo, cy] = ["Ada", "Bo", "Cy"].map(|name| server.player(name));
    let warrior = ada.fighter("warrior", 500, 10);

    assert_has!(warrior.fight(&bo.fighter("warrior", 50, 0)), {"fight": {"prize": 10}});
    for (owner, prize) in [(&bo, 40), (&bo, 10), (&cy, 40), (&ada, 10)] {
        let outcome = owner.fighter("fighter", 50, 0).fight(&warrior);
        assert_has!(outcome, {"fight": {"prize": prize, "loss": 10}});
    }
    assert_has!(warrior.get(), {"wealth": 610});
}

#[test]
fn after_a_loss_an_ordinary_fighter_has_a_respite_until_it_challenges_someone() {
    let server = Server::ruled("fights.respite_seconds = 3600");
    let [bully, victim] = [10, 0].map(|level| server.guest().fighter("fighter", 500, level));

    assert_has!(bully.fight(&victim), {"fight": {"prize": 10, "loss": 10}});
    assert_has!(bully.fight(&victim), {"fight": {"prize": 0, "loss": 0}, "opponent": {"losses": 2}});
    assert_has!(victim.fight(&bully), {"fight": {"loss": 10}});
    assert_has!(bully.fight(&victim), {"fight": {"loss": 10}});
}

#[test]
fn the_purse_comes_back_and_the_respite_ends_in_time() {
    let server = Server::ruled("fights = { purse = 30, purse_seconds = 1, respite_seconds = 1 }");
    let warrior = server.guest().fighter("warrior", 500, 10);
    let [rival, victim] = [(); 2].map(|()| server.guest().fighter("fighter", 500, 0));
    for pause in [0, 1010] {
        sleep(Duration::from_millis(pause));
        assert_has!(rival.fight(&warrior), {"fight": {"prize": 40}});
        assert_has!(warrior.fight(&victim), {"fight": {"loss": 10}});
    }
}
