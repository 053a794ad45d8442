//! Fights, their terms, and requests that end without one.

use super::ended::{self, Contest};
use super::waits;
use crate::rules::{Bout, Fencer, Kind, Terms};
use crate::world::prelude::*;

/// Fights a challenge that is on no list.
pub fn fight(draft: &mut Draft, request: &Request) -> Result<Challenge, Refusal> {
    let [challenger, opponent] = request.fighters;
    let dossiers = [draft.dossier(challenger)?.clone(), draft.dossier(opponent)?.clone()];
    let mut fencers = dossiers.each_ref().map(|Dossier { fighter, skills, .. }| Fencer {
        kind: fighter.kind,
        skills: *skills,
        wealth: fighter.wealth,
        rating: fighter.rating,
    });
    let opponents_kind = fencers[Side::Opponent].kind;
    let terms = terms(draft, request, opponents_kind);
    let bout = rules::fight(&draft.rules.fights, request.skill, terms, &mut fencers, draft.luck());

    for (side, mut dossier) in Side::BOTH.into_iter().zip(dossiers) {
        dossier.skills = fencers[side].skills;
        dossier.note_fight(request.fighters[side.other()], draft.next_seq());
        let fighter = &mut dossier.fighter;
        fighter.wealth = fencers[side].wealth;
        fighter.rating = fencers[side].rating;
        let tally = if side == bout.winner { &mut fighter.wins } else { &mut fighter.losses };
        *tally = rules::add(*tally, 1);
        draft.put(Entity::Fighter(dossier));
    }
    start_waits(draft, request, opponents_kind, terms, bout);
    let fought = announce(draft, request, ChallengeState::Fought(bout))?;
    ended::hear(draft, Contest::Fight(&fought));
    Ok(fought)
}

/// When a fight carries a purse, and when a respite leaves it without a stake.
fn terms(draft: &Draft, request: &Request, opponents_kind: Kind) -> Terms {
    let is_running = |kind| draft.wait(kind, draft.now).is_some();
    if !opponents_kind.keeps_requests() {
        let has_respite = is_running(WaitKind::Respite(request.fighters[Side::Opponent]));
        return if has_respite { Terms::NoStake } else { Terms::Stake };
    }
    let rivals = request.rivals();
    let has_purse = draft.rules.fights.purse > 0
        && !rivals.are_one_owner()
        && !is_running(WaitKind::Purse(rivals));
    if has_purse { Terms::StakeAndPurse } else { Terms::Stake }
}

/// A purse that was won puts the next one off, and a loss that could not be declined earns a respite.
fn start_waits(
    draft: &mut Draft,
    request: &Request,
    opponents_kind: Kind,
    terms: Terms,
    bout: Bout,
) {
    match bout.winner {
        Side::Opponent if terms == Terms::StakeAndPurse => {
            waits::start(draft, WaitKind::Purse(request.rivals()));
        }
        Side::Challenger if bout.loss > 0 && !opponents_kind.keeps_requests() => {
            waits::start(draft, WaitKind::Respite(request.fighters[Side::Opponent]));
        }
        _ => {}
    }
}

/// Ends a request without a fight.
pub fn drop_request(
    draft: &mut Draft,
    request: &Request,
    state: ChallengeState,
) -> Result<Challenge, Refusal> {
    take_off_list(draft, request)?;
    announce(draft, request, state)
}

pub fn take_off_list(draft: &mut Draft, request: &Request) -> Result<(), Refusal> {
    draft.remove(request.id);
    draft.edit_fighter(request.fighters[Side::Opponent], |it| it.pending_challenges -= 1)?;
    Ok(())
}

fn announce(
    draft: &mut Draft,
    request: &Request,
    state: ChallengeState,
) -> Result<Challenge, Refusal> {
    let [challenger, opponent] = request.fighters;
    let challenge = Challenge {
        id: request.id,
        skill: request.skill,
        state,
        fighters: [draft.fighter(challenger)?, draft.fighter(opponent)?],
        created_at: request.created_at,
        expires_at: request.expires_at,
        ended_at: Some(draft.now),
    };
    draft.emit(Happening::Challenge(challenge.clone()));
    Ok(challenge)
}
