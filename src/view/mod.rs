//! The public form of entities and events: what the API sends, with its summaries.
//!
//! Views are made from the world's public types, which hold no skill level and no token hash.
//! Their doc comments are the descriptions in `openapi.yaml`.

mod battle;
mod book;
mod catalog;
mod challenge;
mod creature;
mod event;
mod hosting;
mod items;
mod lineup;
mod metadata;
mod moves;
mod names;
mod people;
mod steps;
mod team;
mod tournament;
mod turn;
mod values;

pub use battle::{Battle, BattleAnswer};
pub use book::{llms_txt, rule_book};
pub use catalog::CatalogAnswer;
pub use challenge::{Challenge, Fight, Outcome};
pub use creature::{Creature, CreatureAnswer, Training};
pub use event::{Event, StreamReset, include};
pub use hosting::{Erasure, RulesChange};
pub use items::{Discovery, Holding, ItemGrant, Purchase};
pub use metadata::Metadata;
pub use moves::{Attack, Preparation, Strike};
pub use names::Names;
pub use people::{
    Fighter, FighterAnswer, FighterGrant, Homecoming, Person, PersonAnswer, PersonGrant, Placing,
    Player, PlayerAnswer,
};
pub use steps::TurnPlayed;
pub use team::{MemberMoves, Team, TeamAnswer};
pub use tournament::{
    Enrolment, Match, MatchAnswer, MatchPlayed, Standing, StandingAnswer, Tournament,
    TournamentAnswer,
};
pub use turn::Turn;
pub use values::{Ref, count};

use crate::rules::Catalog;

/// The view of a `T`, with its sentences in the words of the game's catalog.
pub trait View<T> {
    fn of(it: &T, catalog: &Catalog) -> Self;
}

/// A view that has no sentence needs no catalog.
impl<T, V: for<'a> From<&'a T>> View<T> for V {
    fn of(it: &T, _: &Catalog) -> Self {
        it.into()
    }
}

pub fn to_json(view: &impl serde::Serialize) -> Vec<u8> {
    // Large enough for a fight's response, the most common one, without reallocating.
    let mut json = Vec::with_capacity(2_560);
    serde_json::to_writer(&mut json, view)
        .expect("a view has only string keys, and a Vec takes any");
    json
}

/// Declares views. Every field is always sent, as `null` where it has no value, except those in an
/// `optional` block, which are left out.
macro_rules! views {
    ($(
        $(#[$meta:meta])* $name:ident { $($(#[$note:meta])* $field:ident: $type:ty),+ $(,)? }
        $(+ optional { $($optional:ident: $inner:ty),+ })?
    )+) => {$(
        #[derive(serde::Serialize, utoipa::ToSchema)]
        $(#[$meta])*
        pub struct $name {
            $($(#[$note])* #[schema(required)] pub $field: $type,)+
            $($(
                #[serde(skip_serializing_if = "Option::is_none")]
                #[schema(nullable = false)]
                pub $optional: Option<$inner>,
            )+)?
        }
    )+};
}
pub(crate) use views;
