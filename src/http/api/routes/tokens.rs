//! A player's tokens, devices and recovery link.

use axum::http::header::CACHE_CONTROL;

use super::prelude::*;
use crate::http::api::input::Secret;
use crate::rules::Name;
use crate::world::commands::{AddDevice, AddToken, ReplaceLink, RevokeToken, RevokeTokens};
use crate::world::{Caller, Command, Profile, Time, Token, TokenHash, TokenKind, World};

form! {
    NewToken {
        /// What it is for, such as a device's name.
        label: Option<Name>,
    }
    NewDevice {
        /// The device's name.
        label: Option<Name>,
        /// A token that the client drew at random. The request can then be repeated if the answer is lost.
        token: Option<Secret>,
    }
    NewRecoveryLink {
        /// A token that the client drew at random. The request can then be repeated if the answer is lost.
        token: Option<Secret>,
        /// Also revokes every device and plain token, except the one on this request.
        revoke_others: Option<bool>,
    }
}

view::views! {
    /// A player, and a new token of theirs.
    #[schema(as = PlayerWithToken)]
    Issued {
        player: view::Player,
        /// Shown this once. Send it as `Authorization: Bearer TOKEN`.
        token: String,
    }

    /// One of a player's tokens. The token itself cannot be shown again.
    #[schema(as = Token)]
    Listed {
        id: Id,
        kind: TokenKind,
        label: Option<Name>,
        /// Null for one from a release that did not keep this.
        created_at: Option<Time>,
        /// Whether it is the one on this request.
        current: bool,
    }
}

impl Listed {
    pub fn of(Token { hash, label, created_at, kind }: &Token, caller: Caller) -> Self {
        let current = matches!(caller, Caller::Player { token, .. } if token == Some(*hash));
        Self { id: hash.id(), kind: *kind, label: label.clone(), created_at: *created_at, current }
    }
}

pub fn add(api: &mut Api) {
    api.add(
        Route::create("/players/{id}/tokens", "createToken", "Issue another token")
            .about("One more, such as for a script. A player has 10 at most, not counting their devices'.")
            .refuses(&[LimitReached])
            .issues_token(),
        async |call: Call, NewToken { label }| {
            let player = call.player_id()?;
            issue(&call, Secret::random(), |token| AddToken { player, token, label }).await
        },
    );
    api.add(
        Route::list("/players/{id}/tokens", "listTokens", "List a player's tokens")
            .about("For that player and the admin. Oldest first, on one page."),
        async |call: Call, Nothing {}| {
            let id = call.player_id()?;
            let look = |world: &World, _| {
                let tokens = world.player(id)?.tokens.clone();
                world.permit(call.caller, Some(id)).map(|()| tokens)
            };
            call.read(look, |tokens, _| {
                Page::new(tokens.iter().map(|it| Listed::of(it, call.caller)), None::<Id>)
            })
            .await
        },
    );
    api.add(
        Route::delete("/players/{id}/tokens/{token_id}", "revokeToken", "Revoke one token")
            .about("Any of the player's, the one on this request too."),
        async |call: Call, Nothing {}| {
            call.delete(RevokeToken { player: call.player_id()?, token: call.id_of("token_id")? })
                .await
        },
    );
    api.add(
        Route::delete("/players/{id}/tokens", "revokeTokens", "Revoke tokens").about(
            "Revokes all of the player's tokens but the one on this request, recovery links too.",
        ),
        async |call: Call, Nothing {}| call.delete(RevokeTokens(call.player_id()?)).await,
    );
    api.add(
        Route::create("/players/{id}/devices", "createDevice", "Sign a device in")
            .about("Issues a token of the kind `device`. A plain token on this request is listed as a `link` from then on. It works in a closed world and for a suspended player. An 11th device revokes the oldest.")
            .issues_token(),
        async |call: Call, NewDevice { label, token }| {
            let (player, secret) = (call.player_id()?, token.unwrap_or_else(Secret::random));
            issue(&call, secret, |token| AddDevice { player, token, label }).await
        },
    );
    api.add(
        Route::create("/players/{id}/recovery-link", "replaceRecoveryLink", "Replace the recovery link")
            .about("Issues a token of the kind `link`, and revokes every earlier one, even if it is on this request. It works in a closed world.")
            .refuses(&[LimitReached])
            .issues_token(),
        async |call: Call, NewRecoveryLink { token, revoke_others }| {
            let (player, secret) = (call.player_id()?, token.unwrap_or_else(Secret::random));
            let revoke_others = revoke_others.unwrap_or(false);
            issue(&call, secret, |token| ReplaceLink { player, token, revoke_others }).await
        },
    );
}

pub async fn issue<C: Command<Output = Profile>>(
    call: &Call,
    secret: Secret,
    command: impl FnOnce(TokenHash) -> C,
) -> ApiResult<Issued> {
    let (hash, token) = (secret.hash(), secret.into());
    let show = |it: &Profile, _: &Catalog| {
        (format!("/players/{}", it.player.id), Issued { player: it.into(), token })
    };
    let mut response = call.create(command(hash), show).await?;
    response.set(CACHE_CONTROL, "no-store");
    Ok(response)
}
