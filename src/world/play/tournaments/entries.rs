//! Entrants coming into a tournament, and leaving it.

use super::{ladder, matches, snapshots, team_matches};
use crate::rules::tournament::EntrantRecord;
use crate::rules::{Name, Skill};
use crate::world::prelude::*;

/// Enters a fighter, a creature or a team, or brings it back to the entry that it left.
pub fn add(
    draft: &mut Draft,
    state: &mut TournamentState,
    entrant: Id,
    sealed_skill: Option<Skill>,
) -> Entry {
    let tournament = state.tournament.id;
    let entry = match draft.entry(tournament, entrant) {
        Some(left) => Entry { withdrawn: false, unplaced: false, ..left.clone() },
        None => {
            state.house_entries += u32::from(draft.check_not_the_houses(entrant).is_err());
            new_entry(state, entrant, draft.entrant(tournament, entrant).owner)
        }
    };
    // Leaving and entering again does not renew a snapshot.
    let copy = match state.tournament.draws_from_snapshots() {
        true => entry.copy.clone().or_else(|| snapshots::take(draft, entrant)),
        false => None,
    };
    announce(draft, state, Entry { sealed_skill, copy, ..entry })
}

/// Enters one of the house's that exists only in this tournament.
pub fn add_made_up(draft: &mut Draft, state: &mut TournamentState, name: Name, copy: EntrantCopy) {
    state.house_entries += 1;
    let entry = new_entry(state, draft.new_id(), Some(Id::ADMIN));
    let kept = FinalStanding { name, owner_name: draft.owner_name(entry.owner), prize: 0 };
    announce(draft, state, Entry { kept: Some(kept.into()), copy: Some(copy.into()), ..entry });
}

fn new_entry(state: &mut TournamentState, entrant: Id, owner: Option<Id>) -> Entry {
    state.tournament.entries += 1;
    state.numbers = state.numbers.saturating_add(1);
    Entry {
        tournament: state.tournament.id,
        entrant,
        owner,
        format: state.tournament.format,
        number: state.numbers - 1,
        sealed_skill: None,
        tally: EntrantRecord { round_reached: 1, ..EntrantRecord::default() },
        has_won_by_play: false,
        withdrawn: false,
        day: 0,
        draws: 0,
        last_opponent: 0,
        kept: None,
        unplaced: false,
        provisional: None,
        copy: None,
    }
}

fn announce(draft: &mut Draft, state: &TournamentState, entry: Entry) -> Entry {
    draft.put(entry.clone());
    let entrant = draft.entrant(entry.tournament, entry.entrant);
    draft.emit(EventData::TournamentEntered(
        Enrolment { report: draft.report(state), entrant }.into(),
    ));
    entry
}

/// Removes the entry before the start, or marks it as withdrawn afterwards. The caller must also
/// call [`give_back_draws`].
pub fn withdraw(
    draft: &mut Draft,
    mut state: TournamentState,
    entry: Entry,
) -> Result<(), Refusal> {
    let entrant = draft.entrant(entry.tournament, entry.entrant);
    if state.tournament.status == TournamentStatus::Open {
        state.tournament.entries -= 1;
        state.house_entries -= u32::from(draft.is_the_houses(&entry));
        draft.remove(entry.id());
    } else {
        let copy = draft.copy_of(entry.tournament, entry.entrant);
        let copy = copy.filter(|_| state.tournament.keeps_leavers_in_the_draw()).map(Box::new);
        draft.put(Entry { withdrawn: true, unplaced: true, copy, ..entry.clone() });
    }
    draft.emit(EventData::TournamentWithdrawn(
        Enrolment { report: draft.report(&state), entrant }.into(),
    ));
    let tournament = state.tournament.clone();
    draft.put(state);
    if let Some(pairing) = draft.match_in_play(entry.id()).cloned() {
        team_matches::forfeit(draft, &pairing, entry.entrant)?;
    }
    // A ladder match that it has drawn is lost.
    for id in draft.world.index.related(Relation::DrawnBy, entry.id(), None) {
        let Ok(pairing) = draft.pairing(id) else { continue };
        let it = draft.pending_match(&tournament, pairing);
        let lost = Match { status: MatchStatus::Walkover, winner: Some(Side::Opponent), ..it };
        matches::settle(draft, &tournament, lost);
    }
    Ok(())
}

/// Ends the match of a team that is being deleted or suspended in the middle of it.
pub fn leave_match(draft: &mut Draft, fixture: Fixture, team: Id) -> Step {
    draft.go_on_to(fixture.tournament)?;
    let Some(Entity::Tournament(state)) = draft.entity(fixture.tournament).cloned() else {
        return Err(Refusal::NotFound(Sort::Tournament).into());
    };
    match draft.entry(fixture.tournament, team).filter(|it| !it.withdrawn && !state.is_over()) {
        Some(entry) => withdraw(draft, *state, entry.clone())?,
        None => {
            let pairing = draft.pairing(fixture.match_id)?.clone();
            team_matches::cut_short(draft, &state.tournament, &pairing)?;
        }
    }
    Ok(())
}

/// Withdraws an entrant from all its tournaments. Set `leaves_names` if it is about to
/// be deleted, to save its names in its entries.
pub fn withdraw_everywhere(
    draft: &mut Draft,
    entrant: Id,
    leaves_names: bool,
    after: &mut Option<Id>,
) -> Step {
    let world = draft.world;
    for id in world.entries_of(entrant, *after) {
        let Some(entry) = draft.entry_by_id(id).cloned() else { continue };
        draft.go_on_to(entry.tournament)?;
        let state = draft.tournament_state(entry.tournament).ok();
        if let Some(state) = state.filter(|it| !it.is_over() && !entry.withdrawn).cloned() {
            withdraw(draft, state, entry)?;
        }
        if let Some(mut entry) =
            draft.entry_by_id(id).filter(|it| leaves_names && it.kept.is_none()).cloned()
        {
            keep_names(draft, &mut entry);
            if entry.copy.is_some() {
                entry.copy = draft.copy_of(entry.tournament, entrant).map(Box::new);
            }
            draft.put(entry);
        }
        *after = Some(id);
    }
    // This finds those against the house's fighters too, which are drawn without an entry.
    let mut last = None;
    while let Some(entry) = world.index.next_with_related(Relation::DrawnAgainst, entrant, last) {
        give_back_draws(draft, entrant, entry)?;
        last = Some(entry);
    }
    Ok(())
}

/// Cancels ladder matches that were drawn against one who has left the draw. `entry` is the id that
/// its entry has, or would have.
pub fn give_back_draws(draft: &mut Draft, against: Id, entry: Id) -> Step {
    if draft.entry_by_id(entry).is_some_and(|it| it.copy.is_some()) {
        return Ok(());
    }
    for id in draft.world.index.related(Relation::DrawnAgainst, entry, None) {
        let pairing = draft.pairing(id).ok().filter(|it| it.entrants[Side::Opponent] == against);
        let Some(pairing) = pairing.cloned() else { continue };
        draft.go_on_to(pairing.tournament)?;
        if let Some(Entity::Tournament(state)) = draft.entity(pairing.tournament) {
            ladder::give_back(draft, &state.tournament.clone(), &pairing);
        }
    }
    Ok(())
}

/// Saves the current names in the entry, unless it already has some.
pub fn keep_names(draft: &Draft, entry: &mut Entry) {
    if entry.kept.is_none() {
        let name = draft.entrant(entry.tournament, entry.entrant).who.name;
        let owner_name = entry.owner.map(|owner| draft.owner(owner).name);
        entry.kept = Some(FinalStanding { name, owner_name, prize: 0 }.into());
    }
}
