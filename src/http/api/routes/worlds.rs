//! `/worlds`: the home world's list of the server's other worlds.

use axum::http::StatusCode;
use axum::http::header::LOCATION;
use serde_json::json;

use super::prelude::*;
use super::rules::check_game;
use super::service::Index;
use crate::http::api::input::{Field, FieldErrors, Json, NamedGame, Secret, field_error};
use crate::http::api::request::prefix::Prefix;
use crate::http::api::request::target::parse_world_name;
use crate::rules::{Access, Catalog, NameKey};
use crate::world::commands::{DeleteWorld, EditWorld, ListWorld, ReplaceAdminToken};
use crate::world::{ListedWorld, Listing, Time, World};

pub struct NewName(NameKey);

impl Field for NewName {
    fn read(value: &Json, _: &Catalog) -> Result<Self, FieldErrors> {
        let name = value.as_text().and_then(|text| parse_world_name(text).ok());
        name.map_or_else(
            || field_error("must be 1 to 48 of a-z, 0-9, hyphens and underscores"),
            |it| Ok(Self(it)),
        )
    }

    fn schema() -> serde_json::Value {
        json!({"type": "string", "pattern": "^[a-z0-9_-]{1,48}$"})
    }
}

form! {
    NewWorld {
        /// The last part of its address.
        name: NewName,
        /// A built-in game's name, or changes to `classic` as `PATCH /rules` takes them. The body may be 2 MiB.
        rules: NamedGame,
        /// If true, it sets `entry.private` whatever `rules` says, and makes `entry.access` `invite` unless it is `closed`.
        private: Option<bool>,
        /// As `--max-entities`. 100,000 if left out.
        max_entities: Option<Integer<1, { u32::MAX as i64 }>>,
    }
    WorldChanges {
        /// As `--max-entities`. A world that holds more already keeps it, and takes nothing new.
        max_entities: Option<Integer<1, { u32::MAX as i64 }>>,
    }
    WorldQuery {
        name: Option<NameKey>,
        limit: Limit,
        cursor: Option<Cursor>,
    }
}

view::views! {
    /// One of the server's worlds. Every route, the page and the docs are under its `url`.
    #[schema(as = World)]
    WorldView { name: String, url: String, max_entities: u32, created_at: Time }

    /// A world, and a new token for its admin.
    WorldWithToken {
        world: WorldView,
        /// Shown this once. It is the admin's in this world, and nothing in any other.
        token: String,
    }
}

impl WorldView {
    pub fn of(listed: &ListedWorld, prefix: &Prefix) -> Self {
        let name = listed.name.as_str();
        Self {
            name: name.into(),
            url: prefix.join(&format!("/worlds/{name}")),
            max_entities: listed.max_entities,
            created_at: listed.created_at,
        }
    }
}

pub fn add(api: &mut Api) {
    api.add(
        Route::create("/worlds", "createWorld", "Make a world")
            .about("For the server's admin. The new world shares nothing with any other. `GET /worlds/{name}` is its index or its page, and every other route is under that.")
            .refuses(&[NotFound, DuplicateWorld, LimitReached])
            .issues_token()
            .unversioned(),
        async |call: Call, NewWorld { name: NewName(name), rules, private, max_entities }| {
            must_run_the_server(&call)?;
            let (mut game, _) = check_game(&call, rules, None).await?;
            if private == Some(true) {
                game.rules.entry.private = true;
                game.rules.entry.access = game.rules.entry.access.max(Access::Invite);
            }
            let (worlds, secret) = (&call.app.worlds, Secret::random());
            let list = ListWorld {
                name,
                token: secret.hash(),
                max_entities: max_entities.map_or(ListedWorld::MAX_ENTITIES, |it| it.get() as u32),
                game: Some(game),
                max_worlds: worlds.settings.max_worlds,
            };
            Ok(issued(&call, &worlds.make(list).await?, secret))
        },
    );
    api.add(
        Route::list("/worlds", "listWorlds", "List worlds")
            .about("For the server's admin. By name, and without the home world.")
            .refuses(&[NotFound]),
        async |call: Call, WorldQuery { name, limit, cursor }| {
            must_run_the_server(&call)?;
            let after = position::<(NameKey, Id)>(cursor)?.map(|(name, _)| name);
            let look = |home: &World, _| match &name {
                Some(name) => Ok(Listing {
                    items: Vec::from_iter(home.listed_world(name).cloned()),
                    next: None,
                }),
                None => Ok(home.listed_worlds(after.as_ref(), limit.0)),
            };
            let show = |page: &Listing<_, _>, _: &Catalog| {
                Page::new(
                    page.items.iter().map(|it| WorldView::of(it, &call.prefix)),
                    page.next.clone(),
                )
            };
            call.read(look, show).await
        },
    );
    api.add(
        Route::get("/worlds/{name}", "getWorldIndex", "Read a world's index")
            .about("As `GET /`, for that world. Every other route is under this path too."),
        // The gate sends this to the world's own `GET /`, so only a nested path comes here.
        async |_, Nothing {}| ApiResult::<Index>::Err(worlds_do_not_nest()),
    );
    api.add(
        Route::create(
            "/worlds/{name}/admin-token",
            "createWorldToken",
            "Replace a world's admin token",
        )
        .about("For the server's admin. The old one stops working.")
        .issues_token()
        .unversioned(),
        async |call: Call, Nothing {}| {
            must_run_the_server(&call)?;
            let (name, secret) = (parse_world_name(call.parameter("name"))?, Secret::random());
            let listed =
                call.app.worlds.record(ReplaceAdminToken { name, token: secret.hash() }).await?;
            Ok(issued(&call, &listed, secret))
        },
    );
    api.add(
        Route::edit("/worlds/{name}", "editWorld", "Change a world")
            .about("For the server's admin."),
        async |call: Call, WorldChanges { max_entities }| {
            must_run_the_server(&call)?;
            let name = parse_world_name(call.parameter("name"))?;
            let max_entities = max_entities.map(|it| it.get() as u32);
            // A receipt cannot hold a listing, so build the response from the listing before the
            // edit.
            let mut listed = call.app.worlds.find(&name, |_| false).await?;
            listed.max_entities = max_entities.unwrap_or(listed.max_entities);
            let show = |(): &(), _: &Catalog| WorldView::of(&listed, &call.prefix);
            call.act(EditWorld { name, max_entities }, show).await
        },
    );
    api.add(
        Route::delete("/worlds/{name}", "deleteWorld", "Delete a world")
            .about("For the server's admin. Its streams end, and its data is removed."),
        async |call: Call, Nothing {}| {
            must_run_the_server(&call)?;
            let name = parse_world_name(call.parameter("name"))?;
            let answer = call.delete(DeleteWorld(name.clone())).await?;
            // The world is deleted either way. If removing its store fails, that is logged and
            // retried.
            _ = call.app.worlds.clear_away(&name).await;
            Ok(answer)
        },
    );
}

pub fn must_run_the_server(call: &Call) -> Result<(), Problem> {
    if !call.target.is_home() {
        return Err(worlds_do_not_nest());
    }
    Ok(call.caller.must_be_admin(Privilege::ManageWorlds)?)
}

fn issued(call: &Call, listed: &ListedWorld, secret: Secret) -> ApiResponse<WorldWithToken> {
    let issued =
        WorldWithToken { world: WorldView::of(listed, &call.prefix), token: secret.into() };
    let mut response = ApiResponse::json(&issued).with_status(StatusCode::CREATED);
    response.set(LOCATION, issued.world.url);
    response
}

fn worlds_do_not_nest() -> Problem {
    Problem::new(NotFound, "Worlds do not nest. /worlds is at the server's root.")
}
