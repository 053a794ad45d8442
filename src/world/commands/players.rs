//! Signing up, and changing a player.

use std::sync::Arc;

use super::{entry_limits, items};
use crate::rules::{Access, Name};
use crate::world::TokenHash;
use crate::world::prelude::*;
use crate::world::tasks;

pub struct SignUp {
    pub name: Name,
    pub token: TokenHash,
    pub external_id: Option<ExternalId>,
}

impl Command for SignUp {
    type Output = Profile;

    fn decide(self, draft: &mut Draft) -> Result<Profile, Refusal> {
        if draft.rules.entry.access == Access::Invite {
            draft.caller.must_be_admin(Privilege::CreatePlayers)?;
        }
        if let Some(external_id) = &self.external_id {
            draft.caller.must_be_admin(Privilege::SetExternalId)?;
            check_external_id(draft, external_id, None)?;
        }
        check_name(draft, &self.name, None)?;
        draft.check_room()?;
        check_token_is_unused(draft, self.token)?;

        let id = draft.new_id();
        let player = Player { id, name: self.name, suspended: false, created_at: draft.now };
        let tokens = vec![Token::new(self.token, TokenKind::Plain, None, draft.now)];
        let account =
            Account { external_id: self.external_id, tokens, ..Account::new(player.clone()) };
        draft.put(account);
        items::give_starting_items(draft, id);
        draft.emit(EventData::PlayerCreated(player));
        draft.profile(id, draft.caller)
    }
}

pub(super) fn check_token_is_unused(draft: &Draft, token: TokenHash) -> Result<(), Refusal> {
    match draft.world.player_with_token(&token) {
        Some(_) => Err(Refusal::invalid("token", "is already in use")),
        None => Ok(()),
    }
}

pub(super) fn check_external_id(
    draft: &Draft,
    external_id: &str,
    player: Option<Id>,
) -> Result<(), Refusal> {
    match draft.world.index.player_with_external_id(external_id) {
        Some(holder) if Some(holder) != player => Err(Refusal::DuplicateExternalId(holder)),
        None if draft.world.index.is_banned(external_id) => Err(Refusal::Suspended),
        _ => Ok(()),
    }
}

/// `player` is the one who is being renamed, and may respell their own name.
pub(super) fn check_name(draft: &Draft, name: &Name, player: Option<Id>) -> Result<(), Refusal> {
    let (index, looks) = (&draft.world.index, name.looks());
    let passes_for = |&id: &Id| {
        let in_another_script =
            |other: &Account| looks.resembles_through_another_script(other.player.name.looks());
        draft.rules.entry.distinct_names && draft.account(id).is_ok_and(in_another_script)
    };
    let namesakes = index.namesakes([Names::Players, Names::VisiblePlayers], name);
    let look_alikes =
        index.players_shaped_like(name).take(limits::SCANNED_FOR_A_PAGE).filter(passes_for);
    let as_admin = |spelling| Name::trusted(spelling).looks().resembles(looks);
    let admin = (!name.as_str().is_ascii() && ["admin", "ADMIN"].into_iter().any(as_admin))
        .then_some(Id::ADMIN);
    match namesakes.into_iter().chain(admin).chain(look_alikes).find(|&id| Some(id) != player) {
        Some(taken) => Err(Refusal::DuplicatePlayer(draft.account(taken)?.player.to_ref())),
        None => Ok(()),
    }
}

#[derive(Clone, Debug)]
pub struct EditPlayer {
    pub player: Id,
    pub name: Option<Name>,
    pub suspended: Option<bool>,
    /// Counts only where `suspended` is true.
    pub suspension_reason: Option<Arc<str>>,
    /// `Some(None)` clears it.
    pub external_id: Option<Option<ExternalId>>,
}

impl EditPlayer {
    /// An edit that changes nothing.
    pub fn of(player: Id) -> Self {
        Self { player, name: None, suspended: None, suspension_reason: None, external_id: None }
    }
}

impl Command for EditPlayer {
    type Output = Profile;

    fn decide(self, draft: &mut Draft) -> Result<Profile, Refusal> {
        let (id, before) = (self.player, own_account(draft, self.player)?);
        if self.suspended.is_some() || self.external_id.is_some() {
            draft.caller.must_be_admin(Privilege::Moderate)?;
        }
        if let Some(Some(external_id)) = &self.external_id {
            check_external_id(draft, external_id, Some(id))?;
        }
        let name = self.name.filter(|name| *name != before.player.name);
        if let Some(name) = &name {
            check_name(draft, name, Some(id))?;
            entry_limits::count_creation(draft)?;
        }

        let mut account = draft.account(id)?.clone();
        account.player.name = name.unwrap_or(account.player.name);
        if let Some(suspended) = self.suspended {
            account.player.suspended = suspended;
            account.suspension_reason = self.suspension_reason.filter(|_| suspended);
        }
        account.external_id = self.external_id.unwrap_or(account.external_id);
        if account != before {
            draft.emit(EventData::PlayerUpdated(account.player.clone()));
            let standing_changed = account.player.suspended != before.player.suspended;
            draft.put(account);
            if standing_changed {
                tasks::begin(draft, TaskKind::Suspension, id)?;
            }
        }
        draft.profile(id, draft.caller)
    }
}

/// Returns the account, if the caller may change it.
pub(super) fn own_account(draft: &Draft, id: Id) -> Result<Account, Refusal> {
    let account = draft.player(id)?;
    draft.permit(Some(id))?;
    if id == Id::ADMIN {
        return Err(Refusal::AdminIsBuiltIn);
    }
    Ok(account.clone())
}
