use super::*;

#[test]
fn damage_follows_level_attack_and_defense() {
    let mut battle = Battle::new("hare tap", "toad tap");
    assert_eq!(battle.damage(), 10);
    battle.active(Challenger).level = 125;
    battle.active(Opponent).defense = 70;
    assert_eq!(battle.damage(), 17);
    battle.active(Opponent).defense = 60_000;
    assert_eq!(battle.tell("move:tap", ""), "hare moved, toad damaged 1");
}

#[test]
fn a_matchup_doubles_or_halves_damage() {
    for (target, matchup, damage) in [
        ("bat tap", Matchup::Vulnerable, 20),
        ("cog tap", Matchup::Resisted, 5),
        ("toad tap", Matchup::Neutral, 10),
    ] {
        let mut battle = Battle::new("hare beam", target);
        let option = battle.options(Challenger)[0];
        assert_eq!((option.matchup, option.damage), (Some(matchup), Some(damage)));
        let hit = battle.play("move:beam", "")[1];
        assert_eq!((hit.matchup, hit.amount), (Some(matchup), Some(damage)));
    }
}

#[test]
fn a_critical_hit_deals_half_as_much_again() {
    let mut battle = Battle::new("hare tap", "toad tap");
    battle.board.settings.critical_chance = 0.2;
    let is_critical = |it: &[Step]| (it[1].critical, it[1].amount) == (Some(true), Some(15));
    assert!((160..240).contains(&battle.count(["move:tap", ""], is_critical)));
    assert_eq!(battle.damage(), 10);
}

#[test]
fn a_move_misses_by_its_accuracy() {
    let mut battle = Battle::new("hare swipe", "toad tap");
    let misses = battle.count(["move:swipe", ""], |steps| steps[1].kind == StepKind::Missed);
    assert!((450..550).contains(&misses), "{misses}");
}

#[test]
fn a_member_with_no_uses_left_can_only_pass_or_switch() {
    let mut battle = Battle::new("hare once, bat once", "toad tap");
    assert_eq!(battle.choices(Challenger), ["move:once", "switch:1"]);
    battle.play("move:once", "");
    assert_eq!(battle.choices(Challenger), ["pass", "switch:1"]);
    assert_eq!(battle.tell("move:once", ""), "hare passed");
    battle.play("switch:1", "");
    assert_eq!(battle.choices(Challenger), ["move:once", "switch:0"]);
}

#[test]
fn healing_stops_at_the_maximum() {
    let mut battle = Battle::new("hare rest", "toad tap");
    battle.active(Challenger).hit_points = 60;
    assert_eq!(battle.tell("move:rest", ""), "hare moved, hare healed 29");
    assert_eq!(battle.tell("move:rest", ""), "hare moved, hare healed 11");
    assert_eq!(battle.tell("move:rest", ""), "hare moved, hare no_effect");
}

#[test]
fn draining_gains_a_share_of_what_the_target_lost() {
    let mut battle = Battle::new("hare sip", "toad tap");
    battle.active(Challenger).hit_points = 50;
    battle.active(Opponent).hit_points = 28;
    assert_eq!(battle.tell("move:sip", ""), "hare moved, toad damaged 20, hare drained 10");
    assert_eq!(
        battle.tell("move:sip", ""),
        "hare moved, toad damaged 8, toad down, hare drained 4"
    );
}

#[test]
fn raised_stages_stop_at_four_and_end_on_switching_out() {
    let mut battle = Battle::new("hare tap flex, bat tap", "toad tap");
    assert_eq!((battle.play("move:flex", "")[1].stages, battle.damage()), (Some(3), 25));
    assert_eq!((battle.play("move:flex", "")[1].stages, battle.damage()), (Some(1), 30));
    assert_eq!(battle.tell("move:flex", ""), "hare moved, hare no_effect");
    battle.play("switch:1", "");
    battle.play("switch:0", "");
    assert_eq!(battle.damage(), 10);
}

#[test]
fn lowered_stages_stop_at_minus_four() {
    let mut battle = Battle::new("hare tap crack", "toad tap");
    let damages = [(); 5].map(|()| {
        battle.play("move:crack", "");
        battle.damage()
    });
    assert_eq!(damages, [15, 20, 25, 30, 30]);
}

#[test]
fn poison_hurts_only_the_active_member_and_does_not_stack() {
    let mut battle = Battle::new("hare venom", "toad tap, bat tap");
    let poisoned = battle.tell("move:venom", "");
    assert_eq!(poisoned, "hare moved, toad poisoned 10, toad poison_damage 10");
    assert_eq!(battle.tell("move:venom", ""), "hare moved, hare no_effect, toad poison_damage 10");
    assert_eq!(battle.tell("", "switch:1"), "bat switched");
    assert_eq!(battle.tell("", "switch:0"), "toad switched, toad poison_damage 10");
}

#[test]
fn a_guard_blocks_moves_against_its_user_for_one_turn() {
    let mut battle = Battle::new("hare sip venom flex", "toad block");
    for attack in ["move:sip", "move:venom"] {
        let turn = battle.tell(attack, "move:block");
        assert_eq!(turn, "toad moved, toad guarded, hare moved, toad blocked");
    }
    assert_eq!(battle.tell("move:sip", ""), "hare moved, toad damaged 20");
    assert!(battle.tell("move:flex", "move:block").ends_with("hare stage_changed"));
}
