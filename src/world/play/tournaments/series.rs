//! Announcing a tournament, and opening the next of a series.

use super::snapshots;
use crate::rules::tournament::Format;
use crate::world::prelude::*;

/// Emits an event for a change of status.
pub fn announce(draft: &mut Draft, state: &TournamentState) -> TournamentReport {
    let report = draft.report(state);
    draft.emit(EventData::Tournament(report.clone().into()));
    report
}

/// Starts a ladder, which needs no draw.
pub fn run(draft: &mut Draft, mut state: TournamentState) -> TournamentReport {
    state.tournament.status = TournamentStatus::Running;
    state.renewal =
        state.tournament.draws_from_snapshots().then(|| snapshots::next_renewal(draft.now));
    let report = announce(draft, &state);
    draft.put(state);
    report
}

pub fn open_next(draft: &mut Draft, ended: &Tournament) -> Result<(), Refusal> {
    let Some(starts_at) = ended.starts_at.filter(|_| ended.series.is_some()) else { return Ok(()) };
    let next = Tournament {
        host: ended.host,
        house: ended.house,
        series: ended.series,
        entries_per_player: ended.entries_per_player,
        round_seconds: ended.round_seconds,
        matches_per_day: ended.matches_per_day,
        prizes: ended.prizes.clone(),
        cycles: ended.cycles,
        enter_everyone: ended.enter_everyone,
        house_fill: ended.house_fill,
        turn_seconds: ended.turn_seconds,
        deals: ended.deals,
        ..Tournament::new(draft.new_id(), ended.name.clone(), ended.format, ended.kind, draft.now)
    };
    open(draft, next, starts_at)
}

/// Opens one of a series, at its first start after `last_start` that has not been missed. A season
/// that is under way has not been missed, and begins at once.
pub fn open(
    draft: &mut Draft,
    mut tournament: Tournament,
    last_start: Time,
) -> Result<(), Refusal> {
    let Some(series) = tournament.series else { return Ok(()) };
    let is_season = tournament.format == Format::Ladder;
    let [current, next] = series.around(draft.now.max(last_start));
    let starts_at = if is_season && current > last_start { current } else { next };
    if starts_at == Time::LAST {
        return Ok(());
    }
    tournament.starts_at = Some(starts_at);
    tournament.ends_at = is_season.then(|| series.around(starts_at)[1]);
    let state = TournamentState::new(tournament);
    announce(draft, &state);
    // The house's first teams are dealt from a catalog that this very command may be adopting, so
    // that start is left to its deadline.
    let is_first_for_teams =
        state.tournament.kind == BattleKind::Teams && series.id == state.tournament.id;
    if starts_at <= draft.now && !is_first_for_teams {
        super::start(draft, state)?;
    } else {
        draft.put(state);
    }
    Ok(())
}
