//! Inviting one pupil of a class list.

use super::players::{self, SignUp};
use super::tokens::{self, AddToken};
use crate::rules::Name;
use crate::world::prelude::*;
use crate::world::{Ref, TokenHash};

/// Changes nothing. It refuses a caller who may not import, as any write would, before a list is read.
pub struct MayImport;

impl Command for MayImport {
    type Output = ();

    fn decide(self, draft: &mut Draft) -> Result<(), Refusal> {
        draft.caller.must_be_admin(Privilege::ImportPlayers)
    }
}

/// Creates a player, unless one has this external id.
pub struct Invite {
    pub name: Name,
    pub external_id: ExternalId,
    pub token: TokenHash,
    /// Whether an existing player gets the token too.
    pub reissue: bool,
    /// Set to change nothing, and to decide as if players with these names had just been created.
    pub dry_run_after: Option<Vec<Name>>,
}

pub struct Invitation {
    pub is_new: bool,
    /// `None` for a new player in a dry run.
    pub player: Option<Profile>,
    pub has_token: bool,
}

impl Command for Invite {
    type Output = Invitation;

    fn decide(self, draft: &mut Draft) -> Result<Invitation, Refusal> {
        let Self { name, external_id, token, reissue, dry_run_after } = self;
        MayImport.decide(draft)?;
        if let Some(player) = draft.world.index.player_with_external_id(&external_id) {
            let has_token = reissue && dry_run_after.is_none();
            if has_token {
                AddToken { player, token, label: None }.decide(draft)?;
                mark_as_link(draft, player, token)?;
            } else if reissue {
                tokens::check_room_for_a_token(draft.account(player)?)?;
            }
            let player = Some(draft.profile(player, draft.caller)?);
            return Ok(Invitation { is_new: false, player, has_token });
        }
        let Some(earlier) = dry_run_after else {
            let player = SignUp { name, token, external_id: Some(external_id) }.decide(draft)?;
            mark_as_link(draft, player.player.id, token)?;
            return Ok(Invitation { is_new: true, player: Some(player), has_token: true });
        };
        players::check_external_id(draft, &external_id, None)?;
        players::check_name(draft, &name, None)?;
        check_name_among(draft, &name, &earlier)?;
        draft.check_room_for(earlier.len() + 1)?;
        Ok(Invitation { is_new: true, player: None, has_token: false })
    }
}

/// A pupil is sent their token in a link.
fn mark_as_link(draft: &mut Draft, player: Id, token: TokenHash) -> Result<(), Refusal> {
    let mut account = draft.account(player)?.clone();
    account.mark_as_link(token);
    draft.put(account);
    Ok(())
}

/// What [`players::check_name`] would say if these players existed.
fn check_name_among(draft: &Draft, name: &Name, others: &[Name]) -> Result<(), Refusal> {
    let visible = |name: &Name| name.visible_key().unwrap_or_else(|| name.key());
    let (key, looks) = (visible(name), name.looks());
    let clashes = |other: &&Name| {
        visible(other) == key
            || draft.rules.entry.distinct_names
                && looks.resembles_through_another_script(other.looks())
    };
    match others.iter().find(clashes) {
        Some(taken) => Err(Refusal::DuplicatePlayer(Ref { id: Id::LAST, name: taken.clone() })),
        None => Ok(()),
    }
}
