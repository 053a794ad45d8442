//! Non-interference: skill levels affect only who wins, and a sealed skill affects nothing until it
//! is used.

use std::cell::Cell;

use proptest::prelude::*;

use super::Yard;
use super::steps::{Step, Twist, for_random_games};
use crate::rules::tournament::BoutResult;
use crate::world::*;

/// The bouts of a fight or a match, and who fought them.
fn bouts(event: &Event) -> Option<(Vec<BoutResult>, [Id; 2])> {
    match &event.what {
        EventData::Challenge(it) => {
            let bout = BoutResult { skill: it.skill, winner: it.bout()?.winner };
            Some((vec![bout], it.fighters.each_ref().map(|it| it.id)))
        }
        EventData::Match(it) if !it.bouts.is_empty() => {
            Some((it.bouts.clone(), it.sides.each_ref().map(|it| it.who.id)))
        }
        _ => None,
    }
}

/// The first bout that went differently, if two events are of the same contest.
fn first_difference([one, other]: [&Event; 2]) -> Option<[BoutResult; 2]> {
    let ((one, pair), (other, other_pair)) = (bouts(one)?, bouts(other)?);
    let mut both = one.into_iter().zip(other).filter(|_| pair == other_pair);
    both.find(|(one, other)| one != other).map(Into::into)
}

/// Public data that appears in no event.
fn lookups(yard: &Yard) -> String {
    let (world, now) = (&yard.world, yard.moment.now);
    let about = |entity: &Entity| match (entity, entity.id()) {
        (Entity::Tournament(_), id) => {
            format!("{:?}", world.standings(id, Window::Top, now, 50).map(|page| page.items))
        }
        (Entity::Fighter(_), id) => {
            format!("{:?}", world.opponents_of_fighter(id, Meeting::Fight, &[], now, 2))
        }
        (Entity::Match(_), id) => format!("{:?}", world.live_match(id)),
        _ => String::new(),
    };
    let actions = (0..=u8::MAX).step_by(16).map(|die| {
        let (caller, questions) = yard.questions(die);
        format!("{:?}", world.actions(caller, &questions, now, yard.moment.max_entities))
    });
    world.entities_from(0).map(about).chain(actions).collect()
}

/// Plays the steps in two worlds, until their events differ. Gives the place of the first that does.
/// `agreed` is shown both worlds, and the new events, after each step before that.
fn play_both(
    [plain, twisted]: &mut [Yard; 2],
    twist: Twist,
    steps: &[Step],
    agreed: impl Fn([&Yard; 2], &[Event]),
) -> Result<Option<usize>, TestCaseError> {
    for (count, &step) in steps.iter().enumerate() {
        let from = plain.events.len();
        let answers = [plain.play(step), twisted.play_twisted(step, twist)];
        let end = plain.events.len().max(twisted.events.len());
        if let Some(at) = (from..end).find(|&at| plain.events.get(at) != twisted.events.get(at)) {
            return Ok(Some(at));
        }
        prop_assert_eq!(&answers[0], &answers[1]);
        if count % 50 == 0 {
            prop_assert_eq!(lookups(plain), lookups(twisted));
        }
        agreed([plain, twisted], &plain.events[from..]);
    }
    Ok(None)
}

/// Both worlds made the same number of random draws, even if a contest's result differed.
fn assert_same_luck([one, other]: &mut [Yard; 2], parted_at: Option<usize>) {
    let is_last = |at| one.events.len().max(other.events.len()) == at + 1;
    if parted_at.is_none_or(is_last) {
        assert_eq!(one.moment.luck.fraction(), other.moment.luck.fraction());
    }
}

#[test]
fn worlds_that_differ_only_in_levels_answer_alike_for_as_long_as_the_winners_agree() {
    let [fights, matches] = [Cell::new(0), Cell::new(0)];
    let count = |yards: [&Yard; 2], events: &[Event]| {
        for (event, (_, pair)) in events.iter().filter_map(|it| Some((it, bouts(it)?))) {
            let levels =
                |yard: &Yard| pair.map(|id| yard.world.dossier(id).ok().map(|it| it.skills));
            let compared =
                if matches!(event.what, EventData::Match(_)) { &matches } else { &fights };
            compared.set(compared.get() + usize::from(levels(yards[0]) != levels(yards[1])));
        }
    };
    for_random_games(40, |game, seed, steps| {
        let mut yards = [(); 2].map(|()| Yard::playing(game, seed));
        let parted_at = play_both(&mut yards, Twist { bonus: 1, shift: 0 }, steps, count)?;
        if let Some(at) = parted_at {
            let events = yards.each_ref().map(|yard| &yard.events[at]);
            let bouts = first_difference(events);
            prop_assert!(bouts.is_some_and(|[one, other]| one.skill == other.skill), "{events:?}");
        }
        assert_same_luck(&mut yards, parted_at);
        Ok(())
    });
    let [fights, matches] = [fights.get(), matches.get()];
    assert!(
        fights > 200 && matches > 100,
        "only {fights} fights and {matches} matches had different levels"
    );
}

#[test]
fn worlds_that_differ_only_in_sealed_skills_answer_alike_until_one_is_fought_with() {
    let [sealed, revealed] = [Cell::new(0), Cell::new(0)];
    let count = |[plain, twisted]: [&Yard; 2], events: &[Event]| {
        let differs = |it: &Entity| {
            matches!(it, Entity::Entry(_)) && twisted.world.entity(it.id()) != Some(it)
        };
        if plain.world.entities_from(0).any(differs) {
            sealed.set(sealed.get() + events.len());
        }
    };
    for_random_games(16, |game, seed, steps| {
        let mut yards = [(); 2].map(|()| Yard::playing(game, seed));
        let parted_at = play_both(&mut yards, Twist { bonus: 0, shift: 1 }, steps, count)?;
        if let Some(at) = parted_at {
            let events = yards.each_ref().map(|yard| &yard.events[at]);
            let bouts = first_difference(events);
            prop_assert!(bouts.is_some_and(|[one, other]| one.skill != other.skill), "{events:?}");
            prop_assert!(matches!(&events[0].what, EventData::Match(it) if it.round.is_some()));
            revealed.set(revealed.get() + 1);
        }
        assert_same_luck(&mut yards, parted_at);
        Ok(())
    });
    let [sealed, revealed] = [sealed.get(), revealed.get()];
    assert!(
        sealed > 500 && revealed > 5,
        "only {sealed} events under seal, and {revealed} revealed"
    );
}
