//! The routes, in one file for each resource.

mod battles;
mod challenges;
mod creatures;
mod erasures;
mod events;
mod fighters;
mod fights;
mod leaderboards;
mod listener;
mod matches;
mod opponents;
mod page;
mod people;
mod players;
mod rules;
mod service;
mod sheet;
mod site;
mod standings;
mod stream;
mod tournaments;
mod worlds;

pub use fighters::Damage;
pub use opponents::{Allowance, CreatureOpponent, FighterOpponent};
pub use page::Page;
pub use players::{Issued, Listed};
pub use rules::explanations;
pub use service::{Health, Index};
pub use sheet::Sheet;
pub use worlds::{WorldView, WorldWithToken};

use super::api::Api;

pub fn all() -> Api {
    let mut api = Api::default();
    for (section, add) in [
        ("players", players::add as fn(&mut Api)),
        ("people", people::add),
        ("fighters", fighters::add),
        ("challenges", challenges::add),
        ("challenges", fights::add),
        ("creatures", creatures::add),
        ("battles", battles::add),
        ("opponents", opponents::add),
        ("tournaments", tournaments::add),
        ("tournaments", standings::add),
        ("tournaments", matches::add),
        ("events", events::add),
        ("events", stream::add),
        ("world", leaderboards::add),
        ("world", erasures::add),
        ("world", rules::add),
        ("world", service::add),
        ("world", site::add),
        ("worlds", worlds::add),
    ] {
        api.section(section);
        add(&mut api);
    }
    api
}

/// What the files of this module all use.
mod prelude {
    pub(super) use super::page::{Page, place};
    pub(super) use crate::http::api::{Api, Route};
    pub(super) use crate::http::call::{ApiResponse, ApiResult, Call};
    pub(super) use crate::http::code::Code::*;
    pub(super) use crate::http::cursor::Cursor;
    pub(super) use crate::http::input::{Limit, Nothing, Whole, form};
    pub(super) use crate::http::problem::Problem;
    pub(super) use crate::view;
    pub(super) use crate::world::{Id, Lookup, Refusal};
}
