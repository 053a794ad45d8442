//! The one place that hears of every contest's end, once it has been announced.

use super::waits;
use crate::world::prelude::*;

pub enum Contest<'a> {
    Fight(&'a Challenge),
    Battle(&'a Battle),
}

pub fn hear(draft: &mut Draft, contest: Contest) {
    let rivals = match contest {
        Contest::Fight(fight) => fight.rivals(),
        Contest::Battle(battle) => battle.rivals(),
    };
    waits::start(draft, WaitKind::Rematch(rivals));
}
