//! Administrative state: how the world was started, and its erasures.

use std::sync::Arc;
use std::time::Duration;

use sha2::{Digest, Sha256};

use crate::rules::{Access, Catalog, Ruleset, stored};
use crate::world::{Id, Time, codec};

stored! {
    #[derive(Clone, Debug, Default, PartialEq)]
    pub struct Hosting {
        #[n(0)] pub last_launch: Launch,
        /// Set for as long as access is `closed`.
        #[n(1), with = "codec", default] pub closed_at: Option<Time>,
        /// How long the world has been closed in all, up to its last reopening.
        ///
        /// Requests and battles store their deadlines in play time, which is world time minus this
        /// duration. Reopening therefore postpones all of them by changing one number.
        #[n(2), with = "codec", default] pub paused: Duration,
        /// In play time. No turn expires before this, to make up for server downtime.
        #[n(3), with = "codec", default] pub turns_last_until: Option<Time>,
        /// The end of the last downtime that interrupted a live battle. Each has a whole turn from then.
        #[n(4), with = "codec", default] pub resumed_at: Option<Time>,
    }
}

/// What a deadline is measured by.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Timer {
    World,
    /// Play time, which stands still while the world is closed.
    Answer,
    /// Play time, with a whole turn given back after an outage.
    Turn,
}

impl Timer {
    pub const ALL: [Self; 3] = [Self::World, Self::Answer, Self::Turn];
}

impl Hosting {
    pub fn to_play_time(&self, at: Time) -> Time {
        at.minus(self.paused)
    }

    /// A stored deadline in the world's time, as answers show it.
    pub fn to_world_time(&self, timer: Timer, at: Time) -> Time {
        match timer {
            Timer::World => at,
            Timer::Answer => at.plus(self.paused),
            Timer::Turn => at.max(self.turns_last_until.unwrap_or(at)).plus(self.paused),
        }
    }

    /// When a stored deadline is due, or `None` if it is paused until the world reopens.
    pub fn due_at(&self, timer: Timer, at: Time) -> Option<Time> {
        let at = self.to_world_time(timer, at);
        (timer == Timer::World || self.closed_at.is_none_or(|closed| at <= closed)).then_some(at)
    }

    /// The deadline for a player who is given this long to answer, where 0 means for ever.
    pub fn answer_by(&self, now: Time, seconds: u64) -> Option<Time> {
        self.closed_at.unwrap_or(now).deadline(seconds)
    }
}

stored! {
    /// The rules given by the command-line flags at startup.
    #[derive(Clone, Debug, Default, PartialEq)]
    pub struct Launch {
        #[n(0), with = "codec", default] pub rules: Option<Arc<Ruleset>>,
        /// Where `--access` or the user's own file names it.
        #[n(1)] pub access: Option<Access>,
        /// Where the user's own file names it.
        #[n(2)] pub private: Option<bool>,
        /// Goes with `rules`. `None` is the classic catalog.
        #[n(3), with = "codec", default] pub catalog: Option<Arc<Catalog>>,
    }
}

stored! {
    #[derive(Clone, Debug, PartialEq)]
    pub struct Erasure {
        #[n(0)] pub id: Id,
        #[n(1)] pub subject: Id,
        #[n(2)] pub stage: ErasureStage,
        #[n(3), with = "codec"] pub created_at: Time,
        /// Set if the subject was a suspended player, so that erasure does not lift the ban.
        #[n(4), with = "codec", default] pub ban: Option<Ban>,
    }
}

impl Erasure {
    pub fn is_running(&self) -> bool {
        !matches!(self.stage, ErasureStage::Done(_))
    }
}

stored! {
    #[derive(Clone, Copy, Debug, PartialEq)]
    pub enum ErasureStage {
        /// A task is deleting the subject, and the time is [`Time::LAST`]. Revision 1 had no tasks, and
        /// stored the time of the next step here.
        #[n(0)] Deleting(#[with = "codec"] Time),
        /// The store is rewriting history.
        #[n(1)] Rewriting,
        #[n(2)] Done(#[with = "codec"] Time),
    }
}

/// The hash of an external id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ban(pub [u8; 32]);

impl Ban {
    pub fn of(external_id: &str) -> Self {
        Self(Sha256::digest(external_id).into())
    }
}
