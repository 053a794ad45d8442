//! When a fight carries a purse, and when a respite leaves it without a stake.

use super::prelude::*;
use super::rematch;
use crate::rules::{Bout, Kind, Terms};

pub fn of(draft: &Draft, request: &Request, opponents_kind: Kind) -> Terms {
    let is_running = |wait| draft.wait_between(wait, draft.now).is_some();
    if !opponents_kind.keeps_requests() {
        let has_respite = is_running(Wait::for_respite(request.fighters[Side::Opponent]));
        return if has_respite { Terms::NoStake } else { Terms::Stake };
    }
    match Wait::for_purse(request.rivals()) {
        Some(wait) if draft.rules.fights.purse > 0 && !is_running(wait) => Terms::StakeAndPurse,
        _ => Terms::Stake,
    }
}

/// A purse that was won puts the next one off, and a loss that could not be declined earns a respite.
pub fn start_waits(
    draft: &mut Draft,
    request: &Request,
    opponents_kind: Kind,
    terms: Terms,
    bout: Bout,
) {
    let rules = &draft.rules.fights;
    match (bout.winner, Wait::for_purse(request.rivals())) {
        (Side::Opponent, Some(wait)) if terms == Terms::StakeAndPurse => {
            rematch::start_wait_of(draft, wait, rules.purse_seconds);
        }
        (Side::Challenger, _) if bout.loss > 0 && !opponents_kind.keeps_requests() => {
            let wait = Wait::for_respite(request.fighters[Side::Opponent]);
            rematch::start_wait_of(draft, wait, rules.respite_seconds);
        }
        _ => {}
    }
}

pub fn end_respite(draft: &mut Draft, challenger: Id) {
    if let Some(wait) = draft.wait_id(Wait::for_respite(challenger)) {
        draft.remove(wait);
    }
}
