//! How much a player may own and create. The admin has no such limits.

use super::index::{Indexed, Relation};
use super::{Id, Limit, Lookup, Refusal, Time, limits};

pub trait Quotas: Lookup {
    /// Whether the player may own one more of the things that `sort` lists.
    fn check_may_own(&self, sort: Relation, player: Id) -> Result<(), Refusal> {
        let entry = &self.rules().entry;
        let (most, limit): (_, fn(_, _) -> _) = match sort {
            Relation::Creatures => (entry.creatures_per_player, Limit::Creatures),
            Relation::Teams => (limits::TEAMS, Limit::Teams),
            _ => (entry.fighters_per_player, Limit::People),
        };
        let is_limited = most != 0 && player != Id::ADMIN;
        match is_limited && self.related(sort, player).nth(most as usize - 1).is_some() {
            true => Err(limit(self.owner(player), most).into()),
            false => Ok(()),
        }
    }

    /// Whether the player may create or rename one more thing now.
    fn check_may_create(&self, player: Id, now: Time) -> Result<(), Refusal> {
        let daily = self.rules().entry.creations_per_day as usize;
        let made = &self.account(player)?.creations;
        let oldest = made.len().checked_sub(daily).and_then(|place| made.get(place));
        match oldest.map(|at| at.plus_seconds(Time::SECONDS_IN_A_DAY)) {
            Some(next) if next > now => {
                Err(Limit::Creations(self.owner(player), daily, next).into())
            }
            _ => Ok(()),
        }
    }
}

impl<T: Lookup + ?Sized> Quotas for T {}
