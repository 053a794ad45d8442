//! Authentication: finds the caller from `Authorization` and `Act-As`.

use axum::http::HeaderMap;
use axum::http::header::{AUTHORIZATION, HeaderName};
use subtle::ConstantTimeEq;

use crate::engine::Engine;
use crate::http::api::input;
use crate::http::api::problem::{Code, Problem};
use crate::world::Privilege;
use crate::world::{Caller, Id, Refusal, TokenHash};

const ACT_AS: HeaderName = HeaderName::from_static("act-as");

#[derive(Clone, Copy)]
pub enum Credentials {
    None,
    Admin,
    Token(TokenHash),
    Malformed,
}

impl Credentials {
    pub fn of(headers: &HeaderMap, admin: Option<&TokenHash>) -> Self {
        let token = match input::header(headers, AUTHORIZATION) {
            Ok(None) => return Self::None,
            // Basic credentials are meant for a proxy in front, which passed them on.
            Ok(Some(value)) if value.split(' ').next().is_some_and(is_basic) => return Self::None,
            Ok(Some(value)) => {
                value.split_once(' ').filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"))
            }
            Err(_) => None,
        };
        let Some((_, token)) = token else { return Self::Malformed };
        let sent = Self::Token(TokenHash::of(token.trim().as_bytes()));
        if admin.is_some_and(|admin| sent.is(admin)) { Self::Admin } else { sent }
    }

    pub fn is(self, token: &TokenHash) -> bool {
        matches!(self, Self::Token(sent) if token.0.ct_eq(&sent.0).into())
    }

    /// The caller, if their token is known on this node without reading the store. The world checks
    /// a player again when it runs their command.
    pub async fn peek(self, engine: &Engine) -> Option<Caller> {
        match self {
            Self::None => Some(Caller::Guest),
            Self::Admin => Some(Caller::Admin),
            Self::Token(token) => engine.peek_at_token(&token).await.map(|id| bearer(id, token)),
            Self::Malformed => None,
        }
    }
}

fn is_basic(scheme: &str) -> bool {
    scheme.eq_ignore_ascii_case("basic")
}

fn bearer(id: Id, token: TokenHash) -> Caller {
    Caller::Player { id, token: Some(token) }
}

/// Checks a token that `peek` did not find, since another node may have just issued it.
pub async fn authenticate(engine: &Engine, credentials: Credentials) -> Result<Caller, Problem> {
    let Credentials::Token(token) = credentials else {
        return Err(Problem::new(
            Code::Unauthorized,
            "Authorization must be `Bearer TOKEN`, sent once.",
        ));
    };
    let (player, _) = engine.read(|world, _| world.player_with_token(&token)).await?;
    Ok(bearer(player.ok_or(Refusal::UnknownToken)?, token))
}

/// The player that the admin names in `Act-As`. Without that header, the caller is unchanged.
pub async fn acting_as(
    engine: &Engine,
    caller: Caller,
    headers: &HeaderMap,
) -> Result<Caller, Problem> {
    let Some(value) = input::header(headers, ACT_AS)? else { return Ok(caller) };
    caller.must_be_admin(Privilege::SendActAs)?;
    let id = Id::parse(value).ok_or(Refusal::UnknownActAs)?;
    if id == Id::ADMIN {
        return Ok(Caller::Admin);
    }
    let player = Caller::Player { id, token: None };
    if engine.peek(|world| world.recognize(player)).await.is_err() {
        engine.read(|world, _| world.recognize(player)).await?.0?;
    }
    Ok(player)
}
