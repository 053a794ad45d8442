//! Knockouts and round robins: the draw, and each round's matches.

use super::{closing, entries, matches, series};
use crate::rules::tournament::{Format, pairing};
use crate::world::prelude::*;

/// The house fills its cup to this many.
const FULL_CUP: usize = 8;

pub fn start(draft: &mut Draft, mut schedule: Schedule) -> Result<TournamentReport, Refusal> {
    let (id, format) = (schedule.tournament.id, schedule.tournament.format);
    let entered = draft.places(id, None);
    schedule.field =
        entered.filter_map(|(_, entry)| Some(draft.entry_by_id(entry)?.entrant)).collect();
    if schedule.tournament.house {
        let house = draft.world.index.members(Group::HouseFighters, None);
        let mut house: Vec<_> = house
            .filter(|&it| !schedule.field.contains(&it) && !draft.is_leaving(it, None))
            .collect();
        draft.luck().shuffle(&mut house);
        for fighter in house.into_iter().take(FULL_CUP.saturating_sub(schedule.field.len())) {
            entries::add(draft, &mut schedule, fighter, None);
            schedule.field.push(fighter);
        }
    }
    if schedule.field.len() < Format::FEWEST_ENTRIES {
        return closing::call_off(draft, schedule);
    }
    schedule.seats = pairing::draw(format, &schedule.field, draft.luck());
    schedule.tournament.status = TournamentStatus::Running;
    schedule.tournament.rounds = Some(pairing::rounds(format, schedule.seats.len()));
    begin_round(draft, &mut schedule, 1);
    series::announce(draft, &schedule);
    step(draft, schedule)
}

fn begin_round(draft: &mut Draft, schedule: &mut Schedule, round: u32) {
    schedule.phase = Phase::Drawing(0);
    schedule.tournament.round = Some(round);
    schedule.tournament.next_round_at = draft.now.deadline(schedule.tournament.round_seconds);
}

/// Plays until a round has to wait, the step's budget is spent, or the tournament ends.
pub fn step(draft: &mut Draft, mut schedule: Schedule) -> Result<TournamentReport, Refusal> {
    let mut pending = draft.world.index.related(Relation::Matches, schedule.tournament.id, None);
    schedule.next_step_at = loop {
        if draft.go_on().is_err() {
            break Some(draft.next_step_at());
        }
        let round_is_over = match schedule.phase {
            Phase::Drawing(pair) if (pair as usize) < schedule.seats.len() / 2 => {
                schedule.phase = Phase::Drawing(pair + 1);
                draw(draft, &mut schedule, pair)?;
                false
            }
            Phase::Drawing(_) if schedule.tournament.round_seconds > 0 => {
                schedule.phase = Phase::Playing;
                break schedule.tournament.next_round_at.max(Some(draft.next_step_at()));
            }
            Phase::Playing => match pending.next() {
                Some(id) => {
                    let it = draft.pending_match(&schedule.tournament, draft.pairing(id)?);
                    play(draft, &mut schedule, it)?;
                    false
                }
                None => true,
            },
            _ => true,
        };
        if round_is_over {
            let Tournament { round, rounds, format, .. } = schedule.tournament;
            if format == Format::Knockout {
                schedule.seats =
                    schedule.seats.chunks(2).map(|pair| pair.iter().find_map(|&it| it)).collect();
            }
            if round >= rounds {
                return closing::finish(draft, schedule);
            }
            begin_round(draft, &mut schedule, round.unwrap_or(0) + 1);
        }
    };
    let report = draft.report(&schedule);
    draft.put(schedule);
    Ok(report)
}

fn draw(draft: &mut Draft, schedule: &mut Schedule, pair: u32) -> Result<(), Refusal> {
    let tournament = &schedule.tournament;
    let seats = match tournament.format {
        Format::Knockout => pairing::knockout_pair(pair as usize),
        _ => pairing::round_robin_pair(
            schedule.seats.len(),
            tournament.round.unwrap_or(1),
            pair as usize,
        ),
    };
    let entrants = match seats.map(|seat| schedule.seats[seat]) {
        [Some(one), Some(other)] => [one, other],
        // A bye is no match and no point.
        [one, other] => {
            advance(draft, tournament, one.or(other));
            return Ok(());
        }
    };
    let pairing = Pairing {
        id: draft.new_id(),
        tournament: tournament.id,
        slot: Some(pair),
        entrants,
        created_at: draft.now,
    };
    let it = draft.pending_match(tournament, &pairing);
    if tournament.round_seconds == 0 {
        return play(draft, schedule, it);
    }
    draft.put(pairing);
    draft.emit(Happening::Match(it.into()));
    Ok(())
}

fn play(draft: &mut Draft, schedule: &mut Schedule, mut it: Match) -> Result<(), Refusal> {
    let tournament = &schedule.tournament;
    matches::decide(draft, tournament, &mut it)?;
    let it = matches::settle(draft, tournament, it);
    if tournament.format == Format::Knockout {
        let winner = it.winner.map(|side| it.sides[side].who.id);
        advance(draft, tournament, winner);
        for seat in pairing::knockout_pair(it.slot.unwrap_or(0) as usize) {
            schedule.seats[seat].take_if(|&mut id| Some(id) != winner);
        }
    }
    Ok(())
}

/// Takes an entrant of a knockout into the next round.
fn advance(draft: &mut Draft, tournament: &Tournament, entrant: Option<Id>) {
    let entry = entrant.and_then(|id| draft.entry(tournament.id, id));
    if let (Format::Knockout, Some(mut entry)) = (tournament.format, entry.cloned()) {
        entry.tally.round_reached = tournament.round.unwrap_or(0) as u8 + 1;
        draft.put(entry);
    }
}
