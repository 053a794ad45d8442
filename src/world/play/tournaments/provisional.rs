//! In a round robin, results against one who leaves before playing half of its matches do not count.

use std::collections::BTreeMap;

use super::matches;
use crate::rules::tournament::EntrantRecord;
use crate::world::prelude::*;

/// Remembers what the entry's opponent gets from a match. Call it before the match is counted.
pub fn note(tournament: &Tournament, entry: &mut Entry, it: &Match, side: Side) {
    if entry.tally.played == 0 {
        entry.provisional = Some(Box::default());
    }
    let Some(provisional) = &mut entry.provisional else { return };
    let (opponent, result) =
        (it.sides[side.other()].who.id, matches::result(tournament, it, side.other()));
    match provisional.results.iter_mut().find(|(id, _)| *id == opponent) {
        Some((_, earlier)) => earlier.add(result),
        None => provisional.results.push((opponent, result)),
    }
    provisional.played += u32::from(it.status == MatchStatus::Played);
    if 2 * provisional.played >= tournament.entries.saturating_sub(1) * tournament.cycles() {
        entry.provisional = None;
    }
}

/// Takes back the results against those who left early. A round robin's field fits in one step.
pub fn take_back(draft: &mut Draft, state: &TournamentState) {
    let entries = state.field.iter().filter_map(|&id| draft.entry(state.tournament.id, id));
    let left = entries.filter(|it| !draft.is_in_play(it)).filter_map(|it| it.provisional.as_ref());
    let mut void = BTreeMap::<Id, EntrantRecord>::new();
    for &(opponent, result) in left.flat_map(|it| &it.results) {
        void.entry(opponent).or_default().add(result);
    }
    for (opponent, results) in void {
        if let Some(mut entry) = draft.entry(state.tournament.id, opponent).cloned() {
            entry.tally.subtract(results);
            draft.put(entry);
        }
    }
}
