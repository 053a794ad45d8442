//! The game's arithmetic, on small value types. Nothing here knows of ids, clocks or I/O.

mod attack;
pub mod catalog;
mod fight;
mod game;
mod growth;
mod house;
mod kind;
mod look_alike;
mod luck;
pub mod messages;
mod name;
mod payout;
mod ruleset;
mod search;
mod skill;
pub mod source;
mod stored;
mod strike;
pub mod teams;
pub mod tournament;
mod travel;
mod word;

pub use attack::{AttackResult, Blow, Effect, better_special, plain_attack, special_attack};
pub use catalog::{Catalog, CatalogId, Element, Skill};
pub use fight::{Fencer, STARTING_RATING, Side, fight, rating_points};
pub use game::{Amendment, Game};
pub use growth::Figures;
pub use house::{house_levels, house_name, wild_creature};
pub use kind::Kind;
pub use luck::Luck;
pub use messages::Messages;
pub(crate) use messages::say;
pub use name::{Name, NameKey, readable_line};
pub use payout::{Bout, Payout, Shortfall, Terms};
pub use ruleset::{Access, CreatureSource, CupSchedule, LadderSchedule, Ruleset, TeamRules};
pub use search::Search;
pub use skill::{Level, Skills};
pub use source::Fault;
pub(crate) use stored::stored;
pub use strike::Stance;
pub use travel::treasure;
pub(crate) use word::words;
pub use word::{Word, reads_as};

/// The largest whole number that JavaScript holds exactly. Every total stops here.
pub const MAX_TOTAL: u64 = (1 << 53) - 1;

/// Turns after which a battle is a draw.
pub const BATTLE_TURNS: u32 = 200;

/// The age at which a person is an adult.
pub const ADULT_AGE: u16 = 18;

/// The greatest age that a person may have.
pub const MAX_AGE: u16 = 10_000;

/// Adds to a total, stopping at [`MAX_TOTAL`].
pub fn add(total: u64, amount: u64) -> u64 {
    total.saturating_add(amount).min(MAX_TOTAL)
}

/// Whether `value` breaks a ruleset's limit, in which 0 means none.
pub fn exceeds(value: u64, limit: u64) -> bool {
    limit != 0 && value > limit
}
