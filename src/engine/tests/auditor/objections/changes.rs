//! The rules on who may write at all, and on names, edits, erasures and new rules.

use super::Case;
use crate::engine::tests::actions::{Action, TeamAction};
use crate::rules::Name;
use crate::world::{Caller, Id, Role, TokenKind};

fn same(one: &Name, other: &Name) -> bool {
    one.as_str().eq_ignore_ascii_case(other.as_str())
}

impl Case<'_> {
    pub(super) fn admit(&mut self, action: &Action) {
        if self.caller == Caller::Admin
            || matches!(action, Action::Erase(..) | Action::AddDevice(..))
        {
            return;
        }
        let revokes = matches!(
            action,
            Action::RevokeToken(..) | Action::RevokeTokens(_) | Action::ReplaceLink(..)
        );
        let is_live = match action {
            Action::Teams(
                TeamAction::Choose { battle, .. } | TeamAction::Forfeit { battle, .. },
            ) => self.known.team_battles.get(battle).is_some_and(|it| it.is_live()),
            _ => false,
        };
        self.note("WorldClosed", self.known.is_closed() && !revokes && !is_live);
        self.note(
            "Suspended",
            self.caller.id().is_some_and(|id| self.known.suspended.contains(&id)),
        );
    }

    /// Whoever is `renamed` may respell their own name.
    pub(super) fn name_player(&mut self, name: &Name, renamed: Option<Id>) {
        let mut others = self.known.players.values().filter(|(it, _)| Some(it.id) != renamed);
        self.note("DuplicatePlayer", others.any(|(it, _)| same(&it.name, name)));
    }

    pub(super) fn name_person(&mut self, name: &Name, age: u16, renamed: Option<Id>) {
        let all =
            self.known.people.values().chain(self.known.fighters.values().map(|it| &it.person));
        let mut others = all.filter(|it| Some(it.id) != renamed);
        self.note("DuplicatePerson", others.any(|it| it.age == age && same(&it.name, name)));
    }

    fn rename(&mut self, id: Id, name: Option<&Name>) -> Option<()> {
        let age = self.known.person(id)?.age;
        name.into_iter().for_each(|name| self.name_person(name, age, Some(id)));
        self.act_as(id)
    }

    pub(super) fn examine_change(&mut self, action: &Action) -> Option<()> {
        let known = self.known;
        match action {
            &Action::AddToken(id, _) => {
                known.players.get(&id)?;
                self.permit(Some(id));
                let kinds = [TokenKind::Plain, TokenKind::Link];
                let held: usize = kinds.iter().map(|&it| known.tokens_of_kind(id, it).len()).sum();
                self.note("LimitReached", held == 10);
            }
            &Action::AddDevice(id, token) => {
                known.players.get(&id)?;
                self.permit(Some(id));
                self.note("InvalidField", known.is_taken(token, id, TokenKind::Device));
            }
            &Action::ReplaceLink(id, token, revoke_others) => {
                known.players.get(&id)?;
                self.permit(Some(id));
                self.note("InvalidField", known.is_taken(token, id, TokenKind::Link));
                let is_full = known.tokens_of_kind(id, TokenKind::Plain).len() == 10;
                self.note("LimitReached", is_full && !revoke_others);
            }
            Action::RevokeToken(id, token) => {
                self.permit(Some(*id));
                known.players.get(id)?.1.iter().find(|it| *it == token)?;
            }
            Action::EditPlayer(edit) => {
                known.players.get(&edit.player)?;
                self.permit(Some(edit.player));
                edit.name.iter().for_each(|name| self.name_player(name, Some(edit.player)));
                if edit.suspended.is_some() || edit.external_id.is_some() {
                    self.permit(Some(Id::ADMIN));
                }
                if let Some(Some(wanted)) = &edit.external_id {
                    let mut others = known.external_ids.iter().filter(|it| *it.0 != edit.player);
                    self.note("DuplicateExternalId", others.any(|it| it.1 == wanted));
                    self.note("Suspended", known.banned.contains(wanted));
                }
            }
            Action::EditPerson(edit) => self.rename(edit.person, edit.name.as_ref())?,
            Action::EditFighter(edit) => self.rename(edit.fighter, edit.name.as_ref())?,
            Action::EditCreature(edit) => self.act_as(edit.creature)?,
            Action::SetMetadata(edit) => {
                self.examine_change(&edit.carrier())?;
                if edit.is_the_apps && !matches!(self.caller, Caller::Player { token: None, .. }) {
                    self.permit(Some(Id::ADMIN));
                }
            }
            Action::HatchFor(owner) => {
                self.permit(Some(Id::ADMIN));
                known.players.get(owner)?;
            }
            Action::Erase(subject, _) => {
                if self.caller.id() != Some(*subject) {
                    self.permit(Some(Id::ADMIN));
                }
                self.note("HousePlaysItself", known.role(*subject) != Role::Ordinary);
                known.ever.get(subject)?;
            }
            _ => self.permit(Some(Id::ADMIN)),
        }
        Some(())
    }
}
