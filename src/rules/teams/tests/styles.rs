use std::collections::BTreeSet;

use super::*;

/// Every choice that the challenger makes in 50 tries.
fn choices(battle: &Battle, style: Style) -> Vec<String> {
    let (catalog, mut luck) = (game().catalog, Luck::seeded(1));
    let choose = |_| style.choose(&catalog, &battle.board, &battle.hands[0], Challenger, &mut luck);
    Vec::from_iter(BTreeSet::from_iter((0..50).filter_map(choose).map(|it| it.to_string())))
}

#[test]
fn random_takes_any_move_or_switch_but_never_flees() {
    let battle = Battle::wild("hare tap rest, bat tap", "toad tap");
    assert_eq!(choices(&battle, Style::Random), ["move:rest", "move:tap", "switch:1"]);
}

#[test]
fn greedy_takes_the_most_expected_damage() {
    let mut battle = Battle::new("hare tap swipe beam", "bat tap");
    battle.hands[0].moves[0][1].accuracy = 0.4;
    assert_eq!(choices(&battle, Style::Greedy), ["move:beam"]);
}

#[test]
fn careful_leaves_a_bad_pairing_where_greedy_stays() {
    let battle = Battle::new("bat tap, cog tap", "hare beam");
    assert_eq!(choices(&battle, Style::Careful), ["move:tap", "switch:1"]);
    assert_eq!(choices(&battle, Style::Greedy), ["move:tap"]);
}

#[test]
fn careful_heals_when_hurt_unless_it_can_finish() {
    let mut battle = Battle::new("hare tap rest", "toad tap");
    assert_eq!(choices(&battle, Style::Careful), ["move:tap"]);
    battle.active(Challenger).hit_points = 30;
    assert_eq!(choices(&battle, Style::Careful), ["move:rest"]);
    battle.active(Opponent).hit_points = 10;
    assert_eq!(choices(&battle, Style::Careful), ["move:tap"]);
}

#[test]
fn careful_poisons_and_then_guards_at_times() {
    let mut battle = Battle::new("hare tap venom block", "toad tap");
    assert_eq!(choices(&battle, Style::Careful), ["move:venom"]);
    battle.play("move:venom", "");
    assert_eq!(choices(&battle, Style::Careful), ["move:block", "move:tap"]);
}

#[test]
fn luck_does_not_show_a_move_that_careful_considered() {
    let next_roll = |team| {
        let mut battle = Battle::new(team, "toad tap");
        battle.active(Opponent).poison = 1;
        let Battle { board, hands, luck, .. } = &mut battle;
        Style::Careful.choose(&game().catalog, board, &hands[0], Challenger, luck);
        luck.fraction()
    };
    assert_eq!(next_roll("hare tap block"), next_roll("hare tap jab"));
}

#[test]
fn no_style_chooses_while_the_other_side_replaces_a_member() {
    let mut battle = Battle::new("hare slam", "toad tap, bat tap");
    battle.play("move:slam", "");
    for style in [Style::Random, Style::Greedy, Style::Careful] {
        assert!(choices(&battle, style).is_empty());
    }
}
