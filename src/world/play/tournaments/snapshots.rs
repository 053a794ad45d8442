//! The copies of teams that the house's ladder draws from, and their renewal at midnight.

use crate::world::prelude::*;

/// `None` if the team has no members of its own.
pub fn take(draft: &Draft, team: Id) -> Option<Box<EntrantCopy>> {
    let members = draft.member_specs(draft.roster(team).ok()?, 0);
    (!members.is_empty())
        .then(|| EntrantCopy { is_snapshot: true, ..EntrantCopy::of_team(members) }.into())
}

pub fn next_renewal(now: Time) -> Renewal {
    Renewal { at: now.next_midnight(), from: 0 }
}

/// Takes one step. An entry that has left, or whose team has no members now, keeps its snapshot.
pub fn renew(draft: &mut Draft, mut state: TournamentState) {
    let drawable = &draft.world.index.tournament(state.tournament.id).drawable;
    let numbers = state.renewal.map_or(0, |it| it.from)..state.numbers;
    state.renewal = Some(next_renewal(draft.now));
    for number in numbers {
        if draft.go_on().is_err() {
            state.renewal = Some(Renewal { at: draft.next_step_at(), from: number });
            break;
        }
        let entry = drawable.get(&number).and_then(|&id| draft.entry_by_id(id));
        if let Some(entry) = entry.filter(|it| draft.is_in_play(it))
            && let Some(snapshot) = take(draft, entry.entrant)
        {
            draft.put(Entry { copy: Some(snapshot), ..entry.clone() });
        }
    }
    draft.put(state);
}
