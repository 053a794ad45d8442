//! Issuing and revoking tokens: plain ones, recovery links and devices.

use super::players::{check_token_is_unused, own_account};
use crate::rules::Name;
use crate::world::TokenHash;
use crate::world::prelude::*;

pub struct AddToken {
    pub player: Id,
    pub token: TokenHash,
    pub label: Option<Name>,
}

impl Command for AddToken {
    type Output = Profile;

    fn decide(self, draft: &mut Draft) -> Result<Profile, Refusal> {
        let mut account = own_account(draft, self.player)?;
        check_room_for_a_token(&account)?;
        account.tokens.push(Token::new(self.token, TokenKind::Plain, self.label, draft.now));
        draft.put(account);
        draft.profile(self.player, draft.caller)
    }
}

pub(super) fn check_room_for_a_token(account: &Account) -> Result<(), Refusal> {
    if account.tokens.len() - account.count_devices() >= limits::TOKENS {
        return Err(Limit::Tokens(account.player.to_ref(), limits::TOKENS).into());
    }
    Ok(())
}

/// Signs a device in, with a token of its own. The token on the request is a link from then on.
///
/// Nothing that stops play stops this, since a player who may only read must still get in.
pub struct AddDevice {
    pub player: Id,
    pub token: TokenHash,
    pub label: Option<Name>,
}

impl Command for AddDevice {
    type Output = Profile;

    const EXEMPTION: Exemption = Exemption::FromBoth;

    fn decide(self, draft: &mut Draft) -> Result<Profile, Refusal> {
        let mut account = own_account(draft, self.player)?;
        forget_earlier_attempt(draft, &mut account, self.token, TokenKind::Device)?;
        let used = token_on_request(draft);
        if account.count_devices() >= limits::DEVICES {
            let may_go = |it: &Token| it.kind == TokenKind::Device && Some(it.hash) != used;
            if let Some(oldest) = account.tokens.iter().position(may_go) {
                account.tokens.remove(oldest);
            }
        }
        if let Some(used) = used {
            account.mark_as_link(used);
        }
        account.tokens.push(Token::new(self.token, TokenKind::Device, self.label, draft.now));
        draft.put(account);
        draft.profile(self.player, draft.caller)
    }
}

/// Makes a recovery link, in place of all earlier ones.
pub struct ReplaceLink {
    pub player: Id,
    pub token: TokenHash,
    /// Whether to revoke the other kinds of token too, except the one on the request.
    pub revoke_others: bool,
}

impl Command for ReplaceLink {
    type Output = Profile;

    const EXEMPTION: Exemption = Exemption::FromClosure;

    fn decide(self, draft: &mut Draft) -> Result<Profile, Refusal> {
        let mut account = own_account(draft, self.player)?;
        forget_earlier_attempt(draft, &mut account, self.token, TokenKind::Link)?;
        let used = token_on_request(draft);
        account.tokens.retain(|it| {
            it.kind != TokenKind::Link && (!self.revoke_others || Some(it.hash) == used)
        });
        check_room_for_a_token(&account)?;
        account.tokens.push(Token::new(self.token, TokenKind::Link, None, draft.now));
        draft.put(account);
        draft.profile(self.player, draft.caller)
    }
}

/// A client that chose the token sends it again if the response is lost. Any other use of a
/// token that exists is refused.
fn forget_earlier_attempt(
    draft: &Draft,
    account: &mut Account,
    token: TokenHash,
    kind: TokenKind,
) -> Result<(), Refusal> {
    match account.tokens.iter().position(|it| (it.hash, it.kind) == (token, kind)) {
        Some(place) => _ = account.tokens.remove(place),
        None => check_token_is_unused(draft, token)?,
    }
    Ok(())
}

fn token_on_request(draft: &Draft) -> Option<TokenHash> {
    match draft.caller {
        Caller::Player { token, .. } => token,
        Caller::Guest | Caller::Admin => None,
    }
}

/// Revokes all of a player's tokens except the one used for this request.
pub struct RevokeTokens(pub Id);

impl Command for RevokeTokens {
    type Output = ();

    const EXEMPTION: Exemption = Exemption::FromClosure;

    fn decide(self, draft: &mut Draft) -> Result<(), Refusal> {
        let mut account = own_account(draft, self.0)?;
        account.tokens.retain(|it| Some(it.hash) == token_on_request(draft));
        draft.put(account);
        Ok(())
    }
}

pub struct RevokeToken {
    pub player: Id,
    pub token: Id,
}

impl Command for RevokeToken {
    type Output = ();

    const EXEMPTION: Exemption = Exemption::FromClosure;

    fn decide(self, draft: &mut Draft) -> Result<(), Refusal> {
        let mut account = own_account(draft, self.player)?;
        let place = account.tokens.iter().position(|token| token.hash.id() == self.token);
        account.tokens.remove(place.ok_or(Refusal::NotFound(Sort::Token))?);
        draft.put(account);
        Ok(())
    }
}
