//! The routes, in one file for each resource.

mod actions;
mod app_files;
mod battles;
mod book;
mod challenges;
mod class_list;
mod creatures;
mod erasures;
mod escaped_links;
mod events;
mod fighters;
mod fights;
mod items;
mod leaderboards;
mod matches;
mod opponents;
mod page;
mod people;
mod players;
mod rules;
mod service;
mod site;
mod standings;
mod standings_csv;
mod stream;
mod subscription;
mod teams;
mod tokens;
mod tournaments;
mod turns;
mod world_changes;
mod worlds;

pub use actions::Actions;
pub use class_list::{Import, ImportedRow};
pub use fighters::Damage;
pub use opponents::{Allowance, CreatureOpponent, FighterOpponent, TeamOpponent};
pub use page::Page;
pub use rules::explanations;
pub use service::{Health, Index};
pub use site::no_world_page;
pub use standings_csv::StandingsCsv;
pub use tokens::{Issued, Listed};
pub use world_changes::{ChangedWorld, ChangedWorlds};
pub use worlds::{WorldView, WorldWithToken};

use super::registry::Api;

pub fn all() -> Api {
    let mut api = Api::default();
    for (section, add) in [
        ("players", players::add as fn(&mut Api)),
        ("players", tokens::add),
        ("players", class_list::add),
        ("people", people::add),
        ("fighters", fighters::add),
        ("challenges", challenges::add),
        ("challenges", fights::add),
        ("creatures", creatures::add),
        ("teams", teams::add),
        ("battles", battles::add),
        ("battles", turns::add),
        ("items", items::add),
        ("opponents", opponents::add),
        ("opponents", actions::add),
        ("tournaments", tournaments::add),
        ("tournaments", standings::add),
        ("tournaments", matches::add),
        ("events", events::add),
        ("events", stream::add),
        ("world", leaderboards::add),
        ("world", erasures::add),
        ("world", rules::add),
        ("world", book::add),
        ("world", service::add),
        ("world", site::add),
        ("world", escaped_links::add),
        ("world", app_files::add),
        ("worlds", worlds::add),
        ("worlds", world_changes::add),
    ] {
        api.section(section);
        add(&mut api);
    }
    api
}

/// What the files of this module all use.
mod prelude {
    pub(super) use super::page::{Page, position};
    pub(super) use crate::http::api::call::Call;
    pub(super) use crate::http::api::cursor::Cursor;
    pub(super) use crate::http::api::input::{Integer, Limit, Nothing, form};
    pub(super) use crate::http::api::problem::Code::*;
    pub(super) use crate::http::api::problem::Problem;
    pub(super) use crate::http::api::registry::Api;
    pub(super) use crate::http::api::response::{ApiResponse, ApiResult};
    pub(super) use crate::http::api::route::Route;
    pub(super) use crate::rules::Catalog;
    pub(super) use crate::view::{self, View};
    pub(super) use crate::world::commands::{ForOwner, MetadataPatch, WithMetadata};
    pub(super) use crate::world::{Id, JsonPatch, Lookup, Privilege, Refusal, Sort};
}
