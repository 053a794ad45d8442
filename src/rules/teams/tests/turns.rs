use super::*;

#[test]
fn a_switch_comes_first_and_the_newcomer_takes_the_hit() {
    let mut battle = Battle::new("hare beam", "toad tap, bat tap");
    assert_eq!(battle.tell("move:beam", "switch:1"), "bat switched, hare moved, bat damaged 20");
}

#[test]
fn moves_go_by_priority_and_then_speed() {
    let mut battle = Battle::new("toad tap jab snare", "hare tap");
    assert_eq!(battle.play("move:tap", "move:tap")[0].side, Opponent);
    assert_eq!(battle.play("move:jab", "move:tap")[0].side, Challenger);
    battle.play("move:snare", "");
    assert_eq!(battle.play("move:tap", "move:tap")[0].side, Challenger);
}

#[test]
fn a_coin_decides_between_equal_speeds() {
    let mut battle = Battle::new("toad tap", "bat tap");
    let firsts = battle.count(["move:tap"; 2], |steps| steps[0].side == Challenger);
    assert!((450..550).contains(&firsts), "{firsts}");
}

#[test]
fn a_move_that_was_never_made_leaves_no_trace() {
    let after = |choice| {
        let mut battle = Battle::new("hare slam", "toad once tap, bat tap");
        let steps = battle.play("move:slam", choice);
        (steps, battle.board, battle.hands, battle.luck.fraction())
    };
    let (steps, board, ..) = after("move:once");
    assert_eq!(after("move:once"), after("move:tap"));
    assert_eq!((steps.len(), board.active(Opponent).moves_seen.len()), (3, 0));
    assert_eq!(board.active(Challenger).moves_seen, team("hare slam")[0].moves);
}

#[test]
fn luck_does_not_show_the_priority_of_a_move_that_was_never_made() {
    let next_roll = |choice| {
        let mut battle = Battle::new("toad slam", "bat tap once");
        battle.hands[1].moves[0][1].priority = -1;
        let was_first = |steps: Vec<Step>| steps[0].side == Challenger;
        let mut rolls = Vec::new();
        for seed in 0..20 {
            let mut copy = Battle::of((battle.board.clone(), battle.hands.clone()));
            copy.luck = Luck::seeded(seed);
            rolls.push(was_first(copy.play("move:slam", choice)).then(|| copy.luck.fraction()));
        }
        rolls
    };
    let pairs = next_roll("move:tap").into_iter().zip(next_roll("move:once"));
    let pairs = Vec::from_iter(pairs.filter(|(tie, _)| tie.is_some()));
    assert!(!pairs.is_empty() && pairs.iter().all(|(tie, slow)| tie == slow));
}

#[test]
fn a_replacement_has_its_own_turn_outside_the_limit() {
    let mut battle = Battle::new("hare slam", "toad tap, bat tap, cog tap");
    battle.play("move:slam", "move:tap");
    battle.active(Challenger).poison = 10;
    assert!(battle.choices(Challenger).is_empty());
    assert_eq!(battle.choices(Opponent), ["switch:1", "switch:2"]);
    assert_eq!(battle.tell("move:slam", "switch:2"), "cog switched");
    assert_eq!((battle.board.turn, battle.board.turns_left), (3, 49));
    assert_eq!(battle.choices(Opponent), ["move:tap", "switch:1"]);
}

#[test]
fn a_side_loses_when_all_its_members_are_down() {
    let mut battle = Battle::new("toad tap", "hare slam");
    battle.play("move:tap", "move:slam");
    assert_eq!((battle.board.outcome, battle.board.turn), (Some(Outcome::Defeat(Opponent)), 1));
    assert!(battle.choices(Challenger).is_empty() && battle.choices(Opponent).is_empty());
}

#[test]
fn both_sides_down_in_one_turn_is_a_draw() {
    let mut battle = Battle::new("hare slam", "toad tap");
    battle.active(Challenger).poison = 100;
    battle.play("move:slam", "move:tap");
    assert_eq!(battle.board.outcome, Some(Outcome::Draw));
}

#[test]
fn at_the_turn_limit_the_larger_share_wins() {
    for (choice, outcome) in
        [("move:tap", Outcome::Decision(Opponent)), ("move:jab", Outcome::Draw)]
    {
        // The challenger has more hit points left either way.
        let mut battle = Battle::new("hare jab, bat tap", "toad tap jab");
        battle.board.turns_left = 2;
        battle.play("move:jab", "move:jab");
        assert_eq!(battle.board.outcome, None);
        battle.play("", choice);
        assert_eq!(battle.board.outcome, Some(outcome));
    }
}

#[test]
fn a_choice_that_is_not_legal_is_a_pass() {
    let mut battle = Battle::new("hare tap, bat slam", "toad tap");
    battle.item = Some(ItemEffect::Catch { catch: 100.0 });
    for choice in ["move:slam", "switch:0", "switch:9", "flee", "item:lure"] {
        assert_eq!(battle.tell(choice, ""), "hare passed");
    }
}

#[test]
fn a_choice_reads_as_it_is_written() {
    for text in ["move:tap", "switch:2", "item:lure", "flee", "pass"] {
        assert_eq!(Choice::parse(text).unwrap().to_string(), text);
    }
    for text in ["", "move", "move:", "move:a b", "switch:-1", "switch:256", "flee:now"] {
        assert!(Choice::parse(text).is_none(), "{text}");
    }
}

#[test]
fn debugging_shows_no_secret() {
    let battle = Battle::new("hare slam", "toad venom");
    let text = format!("{:?} {:?} {:?}", battle.board, battle.hands, Choice::parse("move:slam"));
    assert!(text.contains("hare") && !text.contains("slam") && !text.contains("venom"), "{text}");
}
