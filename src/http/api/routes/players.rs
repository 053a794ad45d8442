//! `/players`

use super::prelude::*;
use super::tokens::issue;
use crate::http::api::input::{Clearable, Reason, Secret};
use crate::rules::{Name, NameKey, Search};
use crate::store::Order;
use crate::world::commands::{DeletePlayer, EditPlayer, SignUp};
use crate::world::{Caller, ExternalId, PlayerFilter};

form! {
    NewPlayer {
        /// Unique, whatever its case and spacing.
        name: Name,
        /// For the admin: the player's id in another system, such as a chat.
        external_id: Option<ExternalId>,
        /// A token that the client drew at random, so that it still has it if the answer is lost.
        token: Option<Secret>,
        metadata: Option<JsonPatch>,
        /// For the admin, also under `Act-As`.
        app_metadata: Option<JsonPatch>,
    }
    PlayerChanges {
        name: Option<Name>,
        /// For the admin.
        suspended: Option<bool>,
        /// Why, with `"suspended": true`. Only the admin and the player see it.
        suspension_reason: Option<Reason>,
        /// For the admin. `""` clears it.
        external_id: Option<Clearable<ExternalId>>,
        metadata: Option<JsonPatch>,
        /// For the admin, also under `Act-As`.
        app_metadata: Option<JsonPatch>,
    }
    PlayerQuery {
        name: Option<NameKey>,
        /// Lists by name, unless `order` is given.
        name_prefix: Option<NameKey>,
        /// Words to find anywhere in the name, whatever their case and accents.
        search: Option<Search>,
        /// For the admin.
        external_id: Option<ExternalId>,
        suspended: Option<bool>,
        /// `oldest` first if left out.
        order: Option<Order>,
        limit: Limit,
        cursor: Option<Cursor>,
    }
}

pub fn add(api: &mut Api) {
    api.add(
        Route::create("/players", "createPlayer", "Sign up")
            .about("Creates a player and their first token. Where access is `invite`, only the admin may.")
            .refuses(&[DuplicateExternalId, DuplicatePlayer, LimitReached])
            .issues_token(),
        async |call: Call, NewPlayer { name, external_id, token, metadata, app_metadata }| {
            let per_hour = call.engine().peek(|world| world.rules().entry.signups_per_hour).await;
            let secret = token.unwrap_or_else(Secret::random);
            let patch = MetadataPatch { metadata, app_metadata };
            let sign_up = issue(&call, secret, |token| WithMetadata(SignUp { name, token, external_id }, patch));
            if call.caller == Caller::Admin { sign_up.await } else { call.limit_sign_ups(per_hour, sign_up).await }
        },
    );
    api.add(
        Route::list("/players", "listPlayers", "List players")
            .about("Those who signed up, oldest first."),
        list,
    );
    api.add(
        Route::get("/players/{id}", "getPlayer", "Get a player")
            .about("`/players/me` is the caller."),
        async |call: Call, Nothing {}| {
            let id = call.player_id()?;
            call.read(|world, _| world.profile(id, call.caller), view::Player::of).await
        },
    );
    api.add(
        Route::edit("/players/{id}", "editPlayer", "Change a player")
            .about("A player may change their name and metadata. The admin may also suspend them, and set their external id.")
            .refuses(&[DuplicateExternalId, DuplicatePlayer, LimitReached]),
        async |call: Call, PlayerChanges { name, suspended, suspension_reason, external_id, metadata, app_metadata }| {
            if suspension_reason.is_some() && suspended != Some(true) {
                return Err(Refusal::invalid("suspension_reason", "needs `suspended` to be true").into());
            }
            let suspension_reason = suspension_reason.map(|it| it.0);
            let external_id = external_id.map(|it| it.0);
            let edit = EditPlayer { player: call.player_id()?, name, suspended, suspension_reason, external_id };
            let edit = WithMetadata(edit, MetadataPatch { metadata, app_metadata });
            call.act(edit, |it, catalog| view::PlayerAnswer::updated(it.into(), catalog)).await
        },
    );
    api.add(
        Route::delete("/players/{id}", "deletePlayer", "Delete a player")
            .about("Deletes all that they own too. Where that is hundreds of things, their events follow just after the answer."),
        async |call: Call, Nothing {}| call.delete(DeletePlayer(call.player_id()?)).await,
    );
}

async fn list(call: Call, query: PlayerQuery) -> ApiResult<Page<view::Player>> {
    let PlayerQuery {
        name,
        name_prefix,
        search,
        external_id,
        suspended,
        order,
        limit: Limit(limit),
        cursor,
    } = query;
    if external_id.is_some() {
        call.caller.must_be_admin(Privilege::FindByExternalId)?;
    }
    let filter = PlayerFilter { name, name_prefix, search, external_id, suspended };
    if let (Some(prefix), None) = (&filter.name_prefix, order) {
        let after = position(cursor)?;
        call.read(
            |world, _| {
                Ok(world.players_by_prefix(prefix, &filter, call.caller, after.clone(), limit))
            },
            Page::of,
        )
        .await
    } else {
        let (after, newest_first) = (position(cursor)?, order == Some(Order::Newest));
        call.read(
            |world, _| Ok(world.players(&filter, call.caller, newest_first, after, limit)),
            Page::of,
        )
        .await
    }
}
