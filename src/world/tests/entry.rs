//! How much one player may create, at once and in a day.

use super::yard::*;
use crate::rules::Kind::Fighter;
use crate::world::Caller::{self, Admin, Guest};
use crate::world::Refusal;
use crate::world::commands::*;

const HOUR: u64 = 3600;

#[track_caller]
fn assert_at_limit(yard: &mut Yard, player: Caller) {
    let refusal = yard.refusal(player, yard.hatch());
    assert!(matches!(refusal, Refusal::LimitReached { .. }), "{refusal}");
}

#[test]
fn a_day_is_the_last_24_hours() {
    let mut yard = Yard::with("entry.creations_per_day = 2");
    let ada = yard.player();
    yard.creature(ada);
    let first_lapses = yard.in_seconds(24 * HOUR);
    yard.wait(10 * HOUR);
    yard.fighter(ada, Fighter, 50, 5);
    yard.wait(14 * HOUR - 1);
    assert!(yard.refusal(ada, yard.hatch()).to_string().contains(&first_lapses.to_string()));
    yard.wait(1);
    yard.creature(ada);
    assert_at_limit(&mut yard, ada);
    yard.wait(10 * HOUR);
    yard.creature(ada);
}

#[test]
fn deleting_frees_a_place_but_gives_no_creation_back() {
    let mut yard = Yard::with("[entry]\ncreations_per_day = 2\ncreatures_per_player = 1");
    let ada = yard.player();
    for _ in 0..2 {
        let creature = yard.creature(ada);
        assert_at_limit(&mut yard, ada);
        yard.must(DeleteCreature(creature));
    }
    assert_at_limit(&mut yard, ada);
}

#[test]
fn a_refused_creation_uses_none_up() {
    let mut yard = Yard::with("entry.creations_per_day = 1");
    let ada = yard.player();
    let refusal = yard.refusal(ada, yard.recruit(Fighter, 0, 5));
    assert!(matches!(refusal, Refusal::NoWealth(_)), "{refusal}");
    yard.creature(ada);
}

#[test]
fn guests_and_the_admin_are_not_counted_except_under_act_as() {
    let mut yard = Yard::with("entry.creations_per_day = 1");
    for caller in [Guest, Guest, Admin, Admin] {
        yard.creature(caller);
    }
    let ada = yard.player();
    let acting = Caller::Player { id: ada.id().unwrap(), token: None };
    yard.creature(acting);
    assert_at_limit(&mut yard, acting);
    assert_at_limit(&mut yard, ada);
}

#[test]
fn a_lowered_limit_counts_what_was_created_before() {
    let mut yard = Yard::with("entry.creations_per_day = 3");
    let ada = yard.player();
    for _ in 0..3 {
        yard.creature(ada);
        yard.wait(HOUR);
    }
    yard.must(AdoptRules(
        crate::rules::Ruleset::from_toml("entry.creations_per_day = 1").unwrap().into(),
    ));
    yard.wait(22 * HOUR);
    assert_at_limit(&mut yard, ada);
    yard.wait(HOUR);
    yard.creature(ada);
}
