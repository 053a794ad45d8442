//! Playing one match, and counting it. It changes nothing but the tournament.

use super::provisional;
use crate::rules::tournament::{self, BoutResult, Duelist, EntrantRecord, Format};
use crate::rules::{Skill, Skills};
use crate::world::prelude::*;

const BOUTS_FOR_A_WALKOVER: u32 = 2;

pub fn levels(draft: &Draft, it: &Match) -> Result<[Skills; 2], Refusal> {
    let copies = it.sides.each_ref().map(|side| draft.copy_of(it.tournament.who.id, side.who.id));
    let [Some(one), Some(other)] = copies else { return Err(Refusal::NotFound(Sort::Fighter)) };
    Ok([one.skills, other.skills])
}

pub fn duelist(draft: &Draft, tournament: Id, entrant: Id) -> Result<Duelist, Refusal> {
    let duelist = draft.copy_of(tournament, entrant).and_then(|it| it.duelist());
    duelist.ok_or(Refusal::NotFound(Sort::Creature))
}

pub fn decide_by_bouts(it: &mut Match, bouts: Vec<BoutResult>) {
    it.status = MatchStatus::Played;
    it.winner = bouts.last().map(|bout| bout.winner);
    it.bouts = bouts;
}

pub fn decide_by_duel(draft: &mut Draft, it: &mut Match, pair: [Duelist; 2]) {
    let (winner, turns) =
        tournament::duel(&draft.rules.creatures, draft.catalog, pair, draft.luck());
    it.status = MatchStatus::Played;
    it.winner = Some(winner);
    it.turns_played = Some(turns);
}

/// A match of fighters or creatures in a knockout or a round robin. Whoever has withdrawn or is
/// gone loses by walkover.
pub fn decide(draft: &mut Draft, tournament: &Tournament, it: &mut Match) -> Result<(), Refusal> {
    let ids = it.sides.each_ref().map(|side| side.who.id);
    let present = |id| draft.entry(tournament.id, id).filter(|entry| draft.is_in_play(entry));
    let sealed: [Option<Option<Skill>>; 2] =
        ids.map(|id| present(id).map(|entry| entry.sealed_skill));
    match (sealed, tournament.kind) {
        ([Some(one), Some(other)], BattleKind::Fighters) => {
            let pair = levels(draft, it)?;
            decide_by_bouts(
                it,
                tournament::best_of_three(draft.catalog, &pair, [one, other], draft.luck()),
            );
        }
        ([Some(_), Some(_)], BattleKind::Creatures) => {
            let pair =
                [duelist(draft, tournament.id, ids[0])?, duelist(draft, tournament.id, ids[1])?];
            decide_by_duel(draft, it, pair);
        }
        _ => decide_by_absence(it, sealed.map(|it| it.is_some())),
    }
    Ok(())
}

/// The one who is present wins by walkover. If neither is, the match is cancelled.
pub fn decide_by_absence(it: &mut Match, present: [bool; 2]) {
    it.winner = Side::BOTH.into_iter().find(|&side| present[side]);
    it.status = if it.winner.is_some() { MatchStatus::Walkover } else { MatchStatus::Cancelled };
}

/// What a match that has a winner adds to one side's record.
pub fn result(tournament: &Tournament, it: &Match, side: Side) -> EntrantRecord {
    let won = it.winner == Some(side);
    let bouts_won = match (it.status, &it.teams) {
        (MatchStatus::Walkover, _) if !won => 0,
        (MatchStatus::Walkover, _) if tournament.kind == BattleKind::Teams => {
            tournament.battles_in_a_match()
        }
        (MatchStatus::Walkover, _) => BOUTS_FOR_A_WALKOVER,
        (_, Some(score)) => score.won[side].into(),
        _ => it.bouts.iter().filter(|bout| bout.winner == side).count() as u32,
    };
    EntrantRecord { points: won.into(), played: 1, bouts_won, round_reached: 0 }
}

/// Counts a match that has been decided, and announces it.
pub fn settle(draft: &mut Draft, tournament: &Tournament, mut it: Match) -> Match {
    if draft.pairing(it.id).is_ok() {
        draft.remove(it.id);
    }
    if let Some(winner) = it.winner {
        it.played_at = Some(draft.now);
        // In a ladder, the standing of the one who was drawn does not change.
        let counted =
            if tournament.format == Format::Ladder { &Side::BOTH[..1] } else { &Side::BOTH };
        for &side in counted {
            let Some(mut entry) = draft.entry(tournament.id, it.sides[side].who.id).cloned() else {
                continue;
            };
            if tournament.format == Format::RoundRobin {
                provisional::note(tournament, &mut entry, &it, side);
            }
            entry.tally.add(result(tournament, &it, side));
            if side == winner {
                advance(tournament, &mut entry);
            }
            entry.has_won_by_play |= side == winner && it.status == MatchStatus::Played;
            draft.put(entry);
        }
    }
    draft.emit(EventData::Match(it.clone().into()));
    it
}

/// Takes an entrant of a knockout into the next round.
pub fn advance(tournament: &Tournament, entry: &mut Entry) {
    if tournament.format == Format::Knockout {
        entry.tally.round_reached = tournament.round.unwrap_or(0) as u8 + 1;
    }
}

pub fn cancel(draft: &mut Draft, tournament: &Tournament, pairing: &Pairing) {
    let it = Match { status: MatchStatus::Cancelled, ..draft.pending_match(tournament, pairing) };
    settle(draft, tournament, it);
}
