use super::*;
use crate::rules::catalog::ItemId;

const LURE: ItemEffect = ItemEffect::Catch { catch: 1.0 };

fn with_bag(battle: &Battle, side: Side, effect: ItemEffect) -> Vec<ChoiceOption> {
    options(&battle.board, &battle.hands[side], side, &[(ItemId::new("lure").unwrap(), effect)])
}

#[test]
fn only_the_challenger_in_the_wilds_has_items_and_can_flee() {
    let choices = |battle: &Battle, side| {
        Vec::from_iter(with_bag(battle, side, LURE).iter().map(|it| it.choice.to_string()))
    };
    let wild = Battle::wild("hare tap", "toad tap");
    assert_eq!(choices(&wild, Challenger), ["move:tap", "item:lure", "flee"]);
    assert_eq!(choices(&wild, Opponent), ["move:tap"]);
    assert_eq!(choices(&Battle::new("hare tap", "toad tap"), Challenger), ["move:tap"]);
}

#[test]
fn fleeing_comes_before_any_move() {
    let mut battle = Battle::wild("toad tap", "hare jab");
    assert_eq!(battle.tell("flee", "move:jab"), "toad fled");
    assert_eq!(battle.board.outcome, Some(Outcome::Fled));
}

#[test]
fn a_tired_creature_is_easier_to_catch_but_never_certain() {
    let mut battle = Battle::wild("hare tap", "toad tap");
    battle.item = Some(LURE);
    for (hit_points, chance) in [(100, 0.15), (20, 0.43)] {
        battle.active(Opponent).hit_points = hit_points;
        assert!((with_bag(&battle, Challenger, LURE)[1].chance.unwrap() - chance).abs() < 1e-9);
        let caught = battle.count(["item:lure", ""], |steps| steps[1].kind == StepKind::Caught);
        assert!((caught as f64 / 1000.0 - chance).abs() < 0.05, "{caught}");
    }
    let best = with_bag(&battle, Challenger, ItemEffect::Catch { catch: 9.0 });
    assert_eq!(best[1].chance, Some(0.95));
}

#[test]
fn a_catch_ends_the_battle_and_a_failed_one_costs_the_turn() {
    let mut battle = Battle::wild("hare tap", "toad tap");
    battle.item = Some(ItemEffect::Catch { catch: 0.0 });
    let failed = battle.tell("item:lure", "move:tap");
    assert_eq!(failed, "hare used_item, toad broke_free, toad moved, hare damaged 10");
    battle.item = Some(ItemEffect::Catch { catch: 9.0 });
    assert_eq!(battle.tell("item:lure", "move:tap"), "hare used_item, toad caught");
    assert_eq!(battle.board.outcome, Some(Outcome::Caught));
}

#[test]
fn a_salve_heals_before_the_moves() {
    let mut battle = Battle::wild("toad tap", "hare jab");
    battle.active(Challenger).hit_points = 1;
    battle.item = Some(ItemEffect::Heal { heal: 0.5 });
    let turn = battle.tell("item:salve", "move:jab");
    assert_eq!(turn, "toad used_item, toad healed 50, hare moved, toad damaged 5");
}

#[test]
fn an_item_that_can_no_longer_be_used_is_kept_and_the_turn_lost() {
    let mut battle = Battle::wild("hare tap", "toad tap");
    assert_eq!(battle.tell("item:lure", "move:tap"), "hare passed, toad moved, hare damaged 10");
}

#[test]
fn experience_goes_to_those_that_took_part_and_still_stand() {
    let mut battle = Battle::wild("bat tap, hare slam, cog tap", "toad slam");
    battle.play("", "move:slam");
    battle.play("switch:1", "");
    let members = &battle.board.lineups[Challenger].members;
    assert_eq!(Vec::from_iter(members.iter().map(Member::earns_experience)), [false, true, false]);
    assert_eq!(experience_for(&game().catalog.species[&team("toad")[0].species], 7), 38);
}
