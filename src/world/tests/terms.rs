//! The purse for accepting, and the respite after a loss that could not be declined.

use super::yard::*;
use crate::rules::Kind::*;
use crate::world::Caller::Guest;
use crate::world::{Id, Lookup};

const PURSE: &str = "[fights]\npurse = 30\npurse_seconds = 100";
const RESPITE: &str = "[fights]\nrespite_seconds = 100\nskill_gain_chance = 0";

/// The prize and the loss.
#[track_caller]
fn paid(yard: &mut Yard, challenger: Id, opponent: Id) -> (u64, u64) {
    let bout = yard.fight(challenger, opponent).bout().unwrap();
    (bout.prize, bout.loss)
}

#[test]
fn the_purse_goes_only_to_one_who_accepts_and_wins() {
    for (challenger, opponent, expected) in [
        ((Fighter, 1), (Warrior, 9), (40, 10)),
        ((KnightErrant, 1), (Warrior, 9), (50, 20)),
        ((Fighter, 9), (Warrior, 1), (25, 25)),
        ((Warrior, 1), (Fighter, 9), (25, 25)),
    ] {
        let mut yard = Yard::with(PURSE);
        let pair = [challenger, opponent].map(|it| yard.fighter(Guest, it.0, 100, it.1));
        assert_eq!(paid(&mut yard, pair[0], pair[1]), expected);
        assert_eq!(yard.wealth(pair[0]) + yard.wealth(pair[1]), 200 + expected.0 - expected.1);
    }
}

#[test]
fn two_owners_share_one_purse_in_each_period_and_one_owner_alone_has_none() {
    let mut yard = Yard::with(PURSE);
    let [ada, bo, cy] = [(); 3].map(|()| yard.player());
    let [ada_strong, bo_strong] = [ada, bo].map(|it| yard.fighter(it, Warrior, 100, 10));
    let [ada_weak, bo_weak, cy_weak] = [ada, bo, cy].map(|it| yard.fighter(it, Warrior, 100, 0));
    assert_eq!(paid(&mut yard, ada_weak, ada_strong), (10, 10));
    assert_eq!(paid(&mut yard, bo_strong, ada_weak), (10, 10));
    assert_eq!(paid(&mut yard, bo_weak, ada_strong), (40, 10));
    yard.wait(99);
    assert_eq!(paid(&mut yard, ada_weak, bo_strong), (10, 10));
    assert_eq!(paid(&mut yard, cy_weak, ada_strong), (40, 10));
    yard.wait(1);
    assert_eq!(paid(&mut yard, ada_weak, bo_strong), (40, 10));
}

#[test]
fn in_a_respite_fights_count_but_no_wealth_changes_hands() {
    let mut yard = Yard::with(RESPITE);
    let [weakest, prey, raider, other] =
        [0, 1, 9, 9].map(|it| yard.fighter(Guest, Fighter, 100, it));
    assert_eq!(paid(&mut yard, raider, prey), (10, 10));
    yard.wait(99);
    assert_eq!(paid(&mut yard, other, prey), (0, 0));
    assert_eq!(paid(&mut yard, weakest, prey), (0, 0));
    let record = yard.world.fighter(prey).unwrap();
    assert_eq!((record.wealth, record.wins, record.losses), (90, 1, 2));
    yard.wait(1);
    assert_eq!(paid(&mut yard, other, prey), (10, 10));
}

#[test]
fn challenging_anyone_ends_a_respite() {
    for kind in [Fighter, Warrior] {
        let mut yard = Yard::with(RESPITE);
        let [prey, raider] = [1, 9].map(|spear| yard.fighter(Guest, Fighter, 100, spear));
        let anyone = yard.fighter(Guest, kind, 100, 5);
        paid(&mut yard, raider, prey);
        yard.must(spears(prey, anyone));
        assert_eq!(paid(&mut yard, raider, prey), (10, 10));
    }
}

#[test]
fn a_fight_that_the_loser_chose_earns_no_respite() {
    let mut yard = Yard::with(RESPITE);
    let [rash, strong] = [1, 9].map(|spear| yard.fighter(Guest, Fighter, 100, spear));
    let willing = yard.fighter(Guest, Warrior, 100, 1);
    paid(&mut yard, rash, strong);
    assert_eq!(paid(&mut yard, strong, rash), (10, 10));
    paid(&mut yard, strong, willing);
    assert_eq!(paid(&mut yard, strong, willing), (25, 25));
}
