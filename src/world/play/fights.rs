//! Fights, and requests that end without one.

use super::ended::{self, Contest};
use super::{allowance, waits};
use crate::rules::{Bout, Fencer};
use crate::world::prelude::*;

/// Fights a challenge that is not in any request list.
pub fn fight(draft: &mut Draft, request: &Request) -> Result<Challenge, Refusal> {
    let [challenger, opponent] = request.fighters;
    let dossiers = [draft.dossier(challenger)?.clone(), draft.dossier(opponent)?.clone()];
    let mut fencers = dossiers.each_ref().map(|Dossier { fighter, skills, .. }| Fencer {
        kind: fighter.kind,
        skills: *skills,
        wealth: fighter.wealth,
        rating: fighter.rating,
        allowance: draft.allowance(fighter.owner, draft.now).winnings,
        house: fighter.role.is_the_houses(),
    });
    let terms = draft.terms(dossiers.each_ref().map(|it| &it.fighter), draft.now);
    let opponent = &dossiers[Side::Opponent].fighter;
    let earns_respites = !opponent.may_decline() && !opponent.role.is_the_houses();
    let skill = draft.catalog.position_of(request.skill);
    let bout = rules::fight(&draft.rules.fights, skill, terms, &mut fencers, draft.luck());

    for (side, mut dossier) in Side::BOTH.into_iter().zip(dossiers) {
        dossier.skills = fencers[side].skills;
        dossier.note_fight(request.fighters[side.other()], draft.next_seq());
        let fighter = &mut dossier.fighter;
        fighter.wealth = fencers[side].wealth;
        fighter.rating = fencers[side].rating;
        let tally = if side == bout.winner { &mut fighter.wins } else { &mut fighter.losses };
        *tally = rules::add(*tally, 1);
        draft.put(dossier);
    }
    allowance::take_winnings(draft, request.owners[bout.winner], bout.prize)?;
    start_waits(draft, request, earns_respites, bout);
    let fought = announce(draft, request, ChallengeState::Fought(bout))?;
    ended::hear(draft, Contest::Fight(&fought));
    Ok(fought)
}

/// Starts the purse wait after a purse is won, and a respite after an undeclinable fight is lost.
fn start_waits(draft: &mut Draft, request: &Request, earns_respites: bool, bout: Bout) {
    if bout.payout.is_some_and(|payout| payout.purse > 0) {
        waits::start(draft, WaitKind::Purse(request.rivals()));
    }
    if bout.winner == Side::Challenger && bout.loss > 0 && earns_respites {
        waits::start(draft, WaitKind::Respite(request.fighters[Side::Opponent]));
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
        expires_at: draft.expiry(request),
        ended_at: Some(draft.now),
    };
    draft.emit(EventData::Challenge(challenge.clone()));
    Ok(challenge)
}
