//! A new standing order among many requests, and the clock of a duel against the house.

use super::yard::*;
use crate::rules::{Kind, Skill};
use crate::world::commands::*;
use crate::world::*;

fn order(fighter: Id, auto_accept: bool) -> EditFighter {
    EditFighter { fighter, name: None, auto_accept: Some(auto_accept) }
}

fn with_a_full_list(yard: &mut Yard) -> Id {
    let warrior = yard.fighter(Caller::Admin, Kind::Warrior, 500, 10);
    for challenger in yard.field(limits::INCOMING_REQUESTS as usize) {
        yard.must(IssueChallenge { challenger, opponent: warrior, skill: Skill::SPEAR });
    }
    warrior
}

#[test]
fn a_full_list_is_answered_in_bounded_steps_unless_the_order_is_lifted() {
    for is_lifted in [false, true] {
        let mut yard = Yard::with("");
        let warrior = with_a_full_list(&mut yard);
        let waiting = |yard: &Yard| yard.world.fighter(warrior).unwrap().pending_challenges;
        assert!(yard.size_of(order(warrior, true)) <= LARGEST_STEP);
        let after_a_step = waiting(&yard);
        assert!((1..limits::INCOMING_REQUESTS).contains(&after_a_step));
        assert_eq!(yard.world.audit(yard.moment.seq), Ok(()));

        yard.must(order(warrior, !is_lifted));
        assert!(yard.finish_steps().iter().all(|&size| size <= LARGEST_STEP));
        assert_eq!(waiting(&yard), if is_lifted { after_a_step } else { 0 });
    }
}

#[test]
fn a_turn_against_the_house_may_take_a_day() {
    let mut yard = Yard::with("battles.turn_seconds = 60\nhouse.fighters = 1");
    let (challenger, opponent) =
        (yard.fighter(Caller::Admin, Kind::Wizard, 50, 5), yard.house_fighters()[0]);
    let battle = yard.must(ProposeBattle { challenger, opponent, auto: false }).id;
    yard.must(PrepareSpell(challenger));
    yard.wait(Time::SECONDS_IN_A_DAY - 1);
    assert!(yard.world.battle(battle).is_ok());
    yard.wait(1);
    assert!(yard.world.battle(battle).is_err());
}
