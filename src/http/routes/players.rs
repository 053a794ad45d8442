//! `/players`

use axum::http::header::CACHE_CONTROL;

use super::prelude::*;
use crate::http::caller::new_token;
use crate::rules::{Name, NameKey};
use crate::world::commands::{AddToken, DeletePlayer, RevokeTokens, SignUp};
use crate::world::{Command, Player, TokenHash};

form! {
    NewPlayer {
        /// Unique, whatever its case and spacing.
        name: Name,
    }
    PlayerQuery { name: Option<NameKey>, limit: Limit, cursor: Option<Cursor> }
}

view::views! {
    /// A player, and a new token of theirs.
    #[schema(as = PlayerWithToken)]
    Issued {
        player: view::Player,
        /// Shown this once. Send it as `Authorization: Bearer TOKEN`.
        token: String,
    }
}

pub fn add(api: &mut Api) {
    api.add(
        Route::create("/players", "createPlayer", "Sign up")
            .about("Creates a player and their first token. Where access is `invite`, only the admin may.")
            .refuses(&[DuplicatePlayer, LimitReached])
            .issues_token(),
        async |call: Call, NewPlayer { name }| issue(&call, |token| SignUp { name, token }).await,
    );
    api.add(
        Route::list("/players", "listPlayers", "List players")
            .about("Those who signed up, oldest first."),
        async |call: Call, PlayerQuery { name, limit, cursor }| {
            let after = place(cursor)?;
            call.read(
                |world, _| Ok(world.players(name.as_ref(), after, limit.0)),
                Page::<view::Player>::of,
            )
            .await
        },
    );
    api.add(
        Route::get("/players/{id}", "getPlayer", "Get a player")
            .about("`/players/me` is the caller."),
        async |call: Call, Nothing {}| {
            let id = player_id(&call)?;
            call.read(
                |world, _| Ok(view::Player::from(&world.account(id)?.player)),
                |player| player,
            )
            .await
        },
    );
    api.add(
        Route::delete("/players/{id}", "deletePlayer", "Delete a player")
            .about("Deletes all that they own too, unless that would end more than 10,000 things at once.")
            .refuses(&[LimitReached]),
        async |call: Call, Nothing {}| call.delete(DeletePlayer(player_id(&call)?)).await,
    );
    api.add(
        Route::create("/players/{id}/tokens", "createToken", "Issue another token")
            .about("One more, for another device. A player has 10 at most.")
            .refuses(&[LimitReached])
            .issues_token(),
        async |call: Call, Nothing {}| {
            let player = player_id(&call)?;
            issue(&call, |token| AddToken { player, token }).await
        },
    );
    api.add(
        Route::delete("/players/{id}/tokens", "revokeTokens", "Revoke tokens")
            .about("Revokes all of the player's tokens but the one on this request."),
        async |call: Call, Nothing {}| call.delete(RevokeTokens(player_id(&call)?)).await,
    );
}

fn player_id(call: &Call) -> Result<Id, Problem> {
    match call.parameter("id") {
        "me" => Ok(call.caller.id().ok_or(Refusal::TokenNeeded("say who `me` is"))?),
        _ => call.id(),
    }
}

async fn issue<C: Command<Output = Player>>(
    call: &Call,
    command: impl FnOnce(TokenHash) -> C,
) -> ApiResult<Issued> {
    let (token, hash) = new_token();
    let show = |player: &Player| {
        (format!("/players/{}", player.id), Issued { player: player.into(), token })
    };
    let mut response = call.create(command(hash), show).await?;
    response.set(CACHE_CONTROL, "no-store");
    Ok(response)
}
