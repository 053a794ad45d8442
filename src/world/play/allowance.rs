//! Counting what a player gains against the day's caps.

use crate::world::prelude::*;

/// Returns as much of `amount` as the owner's daily cap allows.
pub fn take_winnings(draft: &mut Draft, owner: Option<Id>, amount: u64) -> Result<u64, Refusal> {
    let left = draft.allowance(owner, draft.now).winnings;
    take(draft, owner, amount, left, |takings| &mut takings.winnings)
}

pub fn take_experience(draft: &mut Draft, owner: Option<Id>, amount: u64) -> Result<u64, Refusal> {
    let left = draft.allowance(owner, draft.now).experience;
    take(draft, owner, amount, left, |takings| &mut takings.experience)
}

fn take(
    draft: &mut Draft,
    owner: Option<Id>,
    amount: u64,
    left: Option<u64>,
    total: fn(&mut Takings) -> &mut u64,
) -> Result<u64, Refusal> {
    let Some((player, left)) = owner.zip(left) else { return Ok(amount) };
    let (taken, mut takings) = (amount.min(left), draft.takings(player, draft.now));
    if taken > 0 {
        *total(&mut takings) += taken;
        draft.put(Account { takings: Some(takings), ..draft.account(player)?.clone() });
    }
    Ok(taken)
}
