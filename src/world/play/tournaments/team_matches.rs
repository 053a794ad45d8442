//! A match between teams: beginning its battles, counting each as it ends, and deciding it.

use super::{lineups, matches};
use crate::rules::teams::{Board, Outcome};
use crate::rules::tournament::{Format, team_winner};
use crate::world::play::{battles, team_battles};
use crate::world::prelude::*;

/// Plays a match of a knockout or a round robin, or begins the battles that its entrants will play.
pub fn play(draft: &mut Draft, tournament: &Tournament, pairing: Pairing) -> Result<(), Refusal> {
    let mut it = draft.pending_match(tournament, &pairing);
    let present = pairing.entrants.map(|id| {
        let entry = draft.entry(tournament.id, id).filter(|entry| draft.is_in_play(entry));
        entry.is_some_and(|entry| lineups::can_play(draft, tournament, entry))
    });
    let auto = pairing.entrants.map(|id| lineups::is_made_up(draft, tournament, id));
    if present != [true; 2] {
        matches::decide_by_absence(&mut it, present);
    } else if let Some(seconds) = tournament.turn_seconds.filter(|_| auto != [true; 2]) {
        return begin(draft, tournament, pairing, Occasion::Live(seconds), auto).map(drop);
    } else {
        let score = it.teams.get_or_insert_default();
        for (_, entrances) in lineups::of_match(draft, tournament, pairing.entrants)? {
            let board = team_battles::play_unrecorded(draft, entrances)?;
            count(score, &board, board.outcome.and_then(Outcome::winner), board.turn.into());
        }
        decide(draft, &mut it);
    }
    matches::settle(draft, tournament, it);
    Ok(())
}

/// Begins a match's battles. If both sides are on `auto`, the match has ended when this returns.
pub fn begin(
    draft: &mut Draft,
    tournament: &Tournament,
    mut pairing: Pairing,
    occasion: Occasion,
    auto: [bool; 2],
) -> Result<Match, Refusal> {
    let sides = Side::BOTH.map(|side| {
        let Party { who, owner } = draft.entrant(tournament.id, pairing.entrants[side]);
        Contender { who, owner, auto: auto[side], prize_due: None }
    });
    let mut score = TeamMatch::default();
    for (deal, entrances) in lineups::of_match(draft, tournament, pairing.entrants)? {
        let fixture = Fixture { tournament: tournament.id, match_id: pairing.id, deal };
        let battle = battles::propose_for(draft, fixture, sides.clone());
        let battle = team_battles::start(draft, battle, occasion, entrances)?;
        score.battles.push(MatchBattle {
            id: battle.id,
            status: battle.status,
            deal,
            winner: None,
        });
        note(&mut score, &battle);
    }
    pairing.teams = Some(score.into());
    Ok(keep_or_conclude(draft, tournament, pairing))
}

/// Counts a battle in its match, if it has one and has just ended. Whoever ends a team battle
/// calls this.
pub fn hear(draft: &mut Draft, battle: &Battle) -> Result<(), Refusal> {
    let Some(fixture) = battle.fixture.as_deref().filter(|_| !battle.status.is_open()) else {
        return Ok(());
    };
    let Some(Entity::Tournament(state)) = draft.entity(fixture.tournament) else {
        return Err(Refusal::NotFound(Sort::Tournament));
    };
    let (tournament, phase) = (state.tournament.clone(), state.phase.clone());
    let mut pairing = draft.pairing(fixture.match_id)?.clone();
    note(pairing.teams.get_or_insert_default(), battle);
    keep_or_conclude(draft, &tournament, pairing);

    let round_is_over = draft.first_related(Relation::Matches, tournament.id).is_none();
    if phase == TournamentPhase::Battling && round_is_over {
        let state = draft.tournament_state(tournament.id)?.clone();
        draft.put(TournamentState { next_step_at: Some(draft.next_step_at()), ..state });
    }
    Ok(())
}

/// Forfeits all that is left of a match, for one of its entrants.
pub fn forfeit(draft: &mut Draft, pairing: &Pairing, entrant: Id) -> Result<(), Refusal> {
    for id in pairing.open_battles() {
        let battle = draft.battle(id)?;
        let side = battle.side_of(entrant).ok_or_else(Refusal::not_a_side)?;
        let battle = battles::concede(draft, battle, side, Ending::Forfeit)?;
        hear(draft, &battle)?;
    }
    Ok(())
}

/// Ends a match of a tournament that is ending. A finishing ladder never gives a battle back.
pub fn cut_short(
    draft: &mut Draft,
    tournament: &Tournament,
    pairing: &Pairing,
) -> Result<(), Refusal> {
    if pairing.teams.is_some() && !tournament.has_ended() {
        return forfeit(draft, pairing, pairing.entrants[Side::Challenger]);
    }
    let mut cancelled = pairing.clone();
    for id in pairing.open_battles() {
        let battle = battles::call_off(draft, draft.battle(id)?)?;
        note(cancelled.teams.get_or_insert_default(), &battle);
    }
    matches::cancel(draft, tournament, &cancelled);
    Ok(())
}

/// Brings the score up to date with one of its battles.
fn note(score: &mut TeamMatch, battle: &Battle) {
    for it in score.battles.iter_mut().filter(|it| it.id == battle.id) {
        (it.status, it.winner) = (battle.status, battle.winner);
    }
    if let Some(teams) = battle.teams.as_ref().filter(|_| battle.status == BattleStatus::Finished) {
        count(score, &teams.board, battle.winner, battle.turns_played);
    }
}

fn count(score: &mut TeamMatch, board: &Board, winner: Option<Side>, turns: u32) {
    score.turns = score.turns.saturating_add(turns);
    for side in Side::BOTH {
        score.won[side] = score.won[side].saturating_add((winner == Some(side)).into());
        // One who forfeits or times out has no share. Otherwise it would pay to give up early.
        if board.outcome.is_some() || winner == Some(side) {
            let share = board.lineups[side].millionths_left();
            score.shares[side] = score.shares[side].saturating_add(share);
        }
    }
}

fn keep_or_conclude(draft: &mut Draft, tournament: &Tournament, pairing: Pairing) -> Match {
    let mut it = draft.pending_match(tournament, &pairing);
    if pairing.open_battles().next().is_some() {
        draft.put(pairing);
        return it;
    }
    let mut present = (pairing.entrants)
        .map(|id| draft.entry(tournament.id, id).is_some_and(|entry| draft.is_in_play(entry)));
    present[Side::Opponent] |= tournament.format == Format::Ladder;
    match present {
        _ if tournament.has_ended() => it.status = MatchStatus::Cancelled,
        [true, true] => decide(draft, &mut it),
        _ => matches::decide_by_absence(&mut it, present),
    }
    matches::settle(draft, tournament, it)
}

fn decide(draft: &mut Draft, it: &mut Match) {
    let score = it.teams.get_or_insert_default();
    let (winner, decided_by) = team_winner(score.won, score.shares, Side::by_coin(draft.luck()));
    score.decided_by = Some(decided_by);
    it.status = MatchStatus::Played;
    it.winner = Some(winner);
    it.turns_played = Some(score.turns);
}
