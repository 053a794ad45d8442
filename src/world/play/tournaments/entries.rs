//! Entrants coming into a tournament, and leaving it.

use super::{ladder, matches};
use crate::rules::Skill;
use crate::rules::tournament::{Format, Tally};
use crate::world::prelude::*;

/// Enters a fighter or a creature, or brings it back to the entry that it left.
pub fn add(
    draft: &mut Draft,
    schedule: &mut Schedule,
    entrant: Id,
    sealed_skill: Option<Skill>,
) -> Entry {
    let Tournament { id: tournament, format, .. } = schedule.tournament;
    let party = draft.entrant(tournament, entrant);
    let entry = match draft.entry(tournament, entrant) {
        Some(left) => Entry { withdrawn: false, sealed_skill, ..left.clone() },
        None => {
            schedule.tournament.entries += 1;
            schedule.house_entries += u32::from(draft.check_not_the_houses(entrant).is_err());
            schedule.numbers = schedule.numbers.saturating_add(1);
            Entry {
                tournament,
                entrant,
                owner: party.owner,
                format,
                number: schedule.numbers - 1,
                sealed_skill,
                tally: Tally { round_reached: 1, ..Tally::default() },
                has_won_by_play: false,
                withdrawn: false,
                day: 0,
                draws: 0,
                last_opponent: 0,
                kept: None,
            }
        }
    };
    draft.put(entry.clone());
    draft.emit(Happening::TournamentEntered(
        Enrolment { report: draft.report(schedule), entrant: party }.into(),
    ));
    entry
}

/// Before the start the entry goes. Afterwards it stays, marked.
pub fn withdraw(draft: &mut Draft, mut schedule: Schedule, entry: Entry) {
    let entrant = draft.entrant(entry.tournament, entry.entrant);
    if schedule.tournament.status == TournamentStatus::Open {
        schedule.tournament.entries -= 1;
        schedule.house_entries -= u32::from(draft.check_not_the_houses(entry.entrant).is_err());
        draft.remove(entry.id());
    } else {
        draft.put(Entry { withdrawn: true, ..entry.clone() });
    }
    draft.emit(Happening::TournamentWithdrawn(
        Enrolment { report: draft.report(&schedule), entrant }.into(),
    ));
    end_draws(draft, entry.entrant, Some(entry.tournament));
    draft.put(schedule);
}

/// Withdraws a fighter or a creature from all that it is in.
pub fn withdraw_everywhere(draft: &mut Draft, entrant: Id) {
    for id in draft.entries_of(entrant) {
        let Some(entry) = draft.entry_by_id(id).filter(|entry| !entry.withdrawn).cloned() else {
            continue;
        };
        if let Some(schedule) =
            draft.schedule(entry.tournament).ok().filter(|it| !it.is_over()).cloned()
        {
            withdraw(draft, schedule, entry);
        }
    }
    // The house's fighters are drawn without an entry.
    end_draws(draft, entrant, None);
}

/// A ladder's draw is lost if the one who asked leaves, and given back if the other does.
fn end_draws(draft: &mut Draft, entrant: Id, only_in: Option<Id>) {
    for id in draft.world.index.related(Relation::Matches, entrant, None) {
        let Ok(pairing) = draft.pairing(id).cloned() else { continue };
        let Some(Entity::Tournament(schedule)) = draft.entity(pairing.tournament) else { continue };
        let (tournament, is_over) = (schedule.tournament.clone(), schedule.is_over());
        if tournament.format != Format::Ladder || only_in.is_some_and(|id| id != tournament.id) {
            continue;
        }
        if pairing.entrants[Side::Challenger] == entrant && !is_over {
            let it = draft.pending_match(&tournament, &pairing);
            matches::settle(
                draft,
                &tournament,
                Match { status: MatchStatus::Walkover, winner: Some(Side::Opponent), ..it },
            );
        } else {
            ladder::give_back(draft, &tournament, &pairing);
        }
    }
}

/// Has an entry keep today's names, unless it keeps some already.
pub fn keep_names(draft: &Draft, entry: &mut Entry) {
    if entry.kept.is_none() {
        let name = draft.entrant(entry.tournament, entry.entrant).who.name;
        let owner_name = entry.owner.map(|owner| draft.owner(owner).name);
        entry.kept = Some(Kept { name, owner_name, prize: 0 }.into());
    }
}
