//! Non-interference: skill levels show in nothing but who wins.

use std::cell::Cell;

use proptest::prelude::*;

use super::Yard;
use super::steps::for_random_games;
use crate::rules::Side;
use crate::world::Happening;

/// Who won, and who fought, if the last event was a fight.
fn last_fight(yard: &Yard) -> Option<(Side, [[u8; 4]; 2])> {
    let Happening::Challenge(outcome) = &yard.events.last()?.what else { return None };
    let winner = outcome.bout()?.winner;
    Some((winner, outcome.fighters.each_ref().map(|fighter| yard.levels(fighter.id))))
}

#[test]
fn worlds_that_differ_only_in_levels_answer_alike_for_as_long_as_the_winners_agree() {
    let compared = Cell::new(0);
    for_random_games(32, |rules, seed, steps| {
        let [mut weaker, mut stronger] = [(); 2].map(|()| Yard::new(rules, seed));
        for &step in steps {
            let from = weaker.events.len();
            let answers = [weaker.play(step), stronger.play_with_bonus(step, 1)];
            if weaker.events.len() > from
                && let (Some(one), Some(other)) = (last_fight(&weaker), last_fight(&stronger))
            {
                if one.0 != other.0 {
                    break;
                }
                compared.set(compared.get() + usize::from(one.1 != other.1));
            }
            prop_assert_eq!(&answers[0], &answers[1]);
            prop_assert_eq!(&weaker.events[from..], &stronger.events[from..]);
        }
        // Even where the winners came to differ, both drew the same amount of luck.
        prop_assert_eq!(weaker.moment.luck.fraction(), stronger.moment.luck.fraction());
        Ok(())
    });
    assert!(compared.get() > 200, "only {} fights had different levels", compared.get());
}
