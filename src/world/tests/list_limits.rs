//! The bounds on lists and loops, which take too many calls to reach over HTTP.

use super::yard::*;
use crate::rules::Kind::*;
use crate::world::Caller::{Admin, Guest};
use crate::world::commands::*;
use crate::world::{Id, PeopleFilter, Refusal, limits};

/// Whose list was full.
#[track_caller]
fn full(refusal: Refusal) -> Option<Id> {
    assert!(matches!(refusal, Refusal::LimitReached { .. }), "{refusal}");
    refusal.subject().map(|subject| subject.id)
}

#[test]
fn a_thousand_requests_wait_for_one_fighter_and_a_decline_makes_room() {
    let mut yard = Yard::with("");
    let fighter = yard.fighter(Guest, Warrior, 50, 5);
    for _ in 0..1000 {
        let challenger = yard.fighter(Guest, Fighter, 50, 5);
        yard.must(spears(challenger, fighter));
    }
    let late = yard.fighter(Guest, Fighter, 50, 5);
    assert_eq!(full(yard.refusal(Admin, spears(late, fighter))), Some(fighter));
    yard.must(AnswerFromList { fighter, answer: RequestAnswer::Decline, pick: Pick::Random });
    yard.must(spears(late, fighter));
}

#[test]
fn a_hundred_requests_wait_from_one_fighter_who_may_still_fight_at_once() {
    let mut yard = Yard::with("");
    let [eager, ordinary] = [(); 2].map(|()| yard.fighter(Guest, Fighter, 50, 5));
    let warriors = [(); 101].map(|()| yard.fighter(Guest, Warrior, 50, 5));
    warriors[1..].iter().for_each(|&warrior| _ = yard.must(spears(eager, warrior)));
    assert_eq!(full(yard.refusal(Admin, spears(eager, warriors[0]))), Some(eager));
    yard.fight(eager, ordinary);
}

#[test]
fn a_hundred_proposals_fill_either_side_and_an_active_battle_is_not_one() {
    let mut yard = Yard::with("");
    let [popular, late] = [(); 2].map(|()| yard.creature(Guest));
    let proposals = [(); 100].map(|()| {
        let suitor = yard.creature(Guest);
        yard.must(propose(suitor, popular)).id
    });
    assert_eq!(full(yard.refusal(Admin, propose(late, popular))), Some(popular));
    assert_eq!(full(yard.refusal(Admin, propose(popular, late))), Some(popular));
    yard.must(AcceptBattle { battle: proposals[0], auto: false });
    yard.must(propose(late, popular));
}

#[test]
fn a_full_world_takes_nothing_new_but_still_fights() {
    let mut yard = Yard::with("");
    yard.moment.max_entities = 2;
    let [fighter, warrior] = [Fighter, Warrior].map(|kind| yard.fighter(Guest, kind, 50, 5));
    assert_eq!(full(yard.refusal(Admin, yard.hatch())), None);
    assert_eq!(full(yard.refusal(Admin, spears(fighter, warrior))), None);
    assert_eq!(full(yard.refusal(Admin, propose(fighter, warrior))), None);
    yard.fight(warrior, fighter);
    yard.must(DeleteFighter(warrior));
    yard.creature(Guest);
}

#[test]
fn a_long_search_stops_with_a_cursor_and_goes_on_from_it() {
    let mut yard = Yard::with("");
    for _ in 0..limits::SCANNED_FOR_A_PAGE {
        yard.must(yard.recruit(Fighter, 50, 5).person);
    }
    let wanted = yard.fighter(Guest, Fighter, 50, 5);
    let filter = PeopleFilter { age: Some(30), ..PeopleFilter::default() };
    let first = yard.world.fighters(&filter, None, 50);
    assert!(first.items.is_empty() && first.next.is_some());
    let second = yard.world.fighters(&filter, first.next, 50);
    assert_eq!((second.items.len(), second.items[0].id, second.next), (1, wanted, None));
}
