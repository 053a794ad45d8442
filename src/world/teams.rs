//! Finding teams, their turns and a player's items, in the world or in a draft of it.

use std::borrow::Cow;

use super::index::{Group, Indexed, Names, Relation};
use super::listing::NamePlace;
use super::*;
use crate::rules::catalog::{ItemEffect, ItemId, MoveId};
use crate::rules::teams::{self, MemberSpec};
use crate::rules::{Luck, NameKey, Side};

/// One member's moves, as its owner may see them.
#[derive(Clone, PartialEq)]
pub struct MemberMoves {
    pub creature: Ref,
    pub moves: Vec<MoveId>,
    pub is_default: bool,
}

pub trait Teams: Lookup {
    fn roster(&self, id: Id) -> Result<&Roster, Refusal> {
        match self.entity(id) {
            Some(Entity::Team(it)) if !self.hides(id, Some(it.team.owner)) => Ok(it),
            _ => Err(Refusal::NotFound(Sort::Team)),
        }
    }

    fn team(&self, id: Id) -> Result<Team, Refusal> {
        let roster = self.roster(id)?;
        let members = self.selected(roster).filter_map(|(_, creature, breed)| {
            Some(TeamMember {
                creature: creature.to_ref(),
                species_id: breed.species_id,
                element: creature.element?,
                level: creature.figures.level,
            })
        });
        let owner = Some(roster.team.owner);
        let (members, owner_name) = (members.collect(), self.owner_name(owner));
        Ok(self.unless_leaving(Team { members, owner_name, ..roster.team.clone() }, id, owner))
    }

    /// The team that `field` of a request names.
    fn named_team(&self, field: &'static str, id: Id) -> Result<&Roster, Refusal> {
        let roster = self.roster(id).ok().filter(|it| !self.is_leaving(id, Some(it.team.owner)));
        roster.ok_or(Refusal::UnknownReference { field, sort: "team" })
    }

    /// The members that still exist.
    fn selected<'a>(
        &'a self,
        roster: &'a Roster,
    ) -> impl Iterator<Item = (&'a Selection, &'a Creature, &'a Breed)> {
        roster.selections.iter().filter_map(|selection| match self.entity(selection.creature)? {
            Entity::Creature(it) if !self.is_leaving(it.id, it.owner) => {
                Some((selection, &**it, it.breed.as_deref()?))
            }
            _ => None,
        })
    }

    fn moves_taken(&self, selection: &Selection, breed: &Breed) -> Vec<MoveId> {
        match selection.moves.is_empty() {
            true => teams::last_four(self.catalog(), breed.moves.clone()),
            false => selection.moves.clone(),
        }
    }

    fn team_moves(&self, id: Id, caller: Caller) -> Result<Vec<MemberMoves>, Refusal> {
        let roster = self.roster(id)?;
        caller.must_be(roster.team.owner)?;
        let members = self.selected(roster).map(|(selection, creature, breed)| MemberMoves {
            creature: creature.to_ref(),
            moves: self.moves_taken(selection, breed),
            is_default: selection.moves.is_empty(),
        });
        Ok(members.collect())
    }

    /// A team's own members at `level`, or at their own levels if that is 0.
    fn member_specs(&self, roster: &Roster, level: u64) -> Vec<MemberSpec> {
        let members = self.selected(roster).take(self.rules().teams.size as usize);
        let specs = members.map(|(selection, creature, breed)| MemberSpec {
            species: breed.species_id,
            level: if level == 0 { creature.figures.level } else { level } as u16,
            moves: self.moves_taken(selection, breed),
        });
        specs.collect()
    }

    /// Whether the catalog has a species to deal. That does not depend on luck.
    fn check_can_deal(&self) -> Result<(), Refusal> {
        let dealt = teams::deal(self.catalog(), &self.rules().teams, &mut Luck::seeded(0));
        dealt.map(drop).ok_or(Refusal::NoSpecies)
    }

    /// Whether the team has someone to send into a battle.
    fn check_has_members(&self, roster: &Roster) -> Result<(), Refusal> {
        if roster.team.dealt {
            return self.check_can_deal();
        }
        let first = self.selected(roster).next();
        first.map(drop).ok_or_else(|| Refusal::TeamIsEmpty(roster.team.to_ref()))
    }

    /// Whether the player may begin or accept one more team battle.
    fn check_open_battles(&self, player: Id) -> Result<(), Refusal> {
        match self.related(Relation::TeamBattles, player).nth(limits::TEAM_BATTLES - 1) {
            Some(_) => Err(Limit::TeamBattles(self.owner(player), limits::TEAM_BATTLES).into()),
            None => Ok(()),
        }
    }

    fn secrets(&self, battle: Id) -> Option<&Secrets> {
        let Entity::Secrets(secrets) = self.entity(battle.secrets())? else { return None };
        Some(secrets)
    }

    /// The side that `team` is on, if its secrets are the caller's to see.
    fn own_side(&self, battle: &Battle, team: Id, caller: Caller) -> Result<Side, Refusal> {
        let side = battle.side_of(team).filter(|_| battle.kind == BattleKind::Teams);
        let side = side.ok_or_else(|| {
            Refusal::invalid("team", "must be the id of a team that is in this battle")
        })?;
        caller.must_be(battle.sides[side].owner.unwrap_or(Id::ADMIN))?;
        if battle.is_the_houses(side) { Err(Refusal::HousePlaysItself) } else { Ok(side) }
    }

    fn turn(&self, battle: Id, team: Id, caller: Caller, now: Time) -> Result<Turn, Refusal> {
        let battle = self.battle(battle)?;
        let side = self.own_side(&battle, team, caller)?;
        let secrets = self.secrets(battle.id).ok_or(Refusal::BattleNotActive(battle.status))?;
        Ok(Turn { hand: secrets[side].hand.clone(), bag: self.bag(&battle, now), battle, side })
    }

    fn inventory(&self, player: Id) -> Cow<'_, Inventory> {
        match self.entity(player.inventory()) {
            Some(Entity::Inventory(it)) => Cow::Borrowed(it),
            _ => Cow::Owned(Inventory::new(player)),
        }
    }

    /// The items that the explorer can use. A lure needs room for what it would catch.
    fn bag(&self, battle: &Battle, now: Time) -> Vec<(ItemId, ItemEffect)> {
        let (Some(Occasion::Exploration(_)), Some(player)) =
            (battle.occasion(), battle.sides[Side::Challenger].owner)
        else {
            return Vec::new();
        };
        let has_room = self.check_may_own(Relation::Creatures, player).is_ok()
            && self.check_may_create(player, now).is_ok();
        let inventory = self.inventory(player);
        let usable = inventory.items.iter().filter_map(|held| {
            let effect = self.catalog().items.get(&held.item)?.effect?;
            (has_room || !matches!(effect, ItemEffect::Catch { .. })).then_some((held.item, effect))
        });
        usable.collect()
    }
}

impl<T: Lookup> Teams for T {}

impl World {
    /// Oldest first.
    pub fn teams(&self, filter: &TeamFilter, after: Option<Id>, limit: usize) -> Listing<Team> {
        let ids: Box<dyn Iterator<Item = Id>> = match filter.owner {
            Some(owner) => Box::new(self.index.related(Relation::Teams, owner, after)),
            None => Box::new(self.index.members(Group::Teams, after)),
        };
        Listing::collect(ids, limit, |&id| self.team_if(filter, id))
    }

    fn team_if(&self, filter: &TeamFilter, id: Id) -> Option<Team> {
        filter.admits(&self.roster(id).ok()?.team).then(|| self.team(id).ok())?
    }

    /// In the order of their names.
    pub fn teams_by_prefix(
        &self,
        prefix: &NameKey,
        filter: &TeamFilter,
        after: Option<NamePlace>,
        limit: usize,
    ) -> Listing<Team, NamePlace> {
        Listing::collect(self.names_with_prefix(Names::Teams, prefix, after), limit, |&(_, id)| {
            self.team_if(filter, id)
        })
    }

    /// The turns in which a team has to choose now, oldest battle first.
    pub fn turns_of(
        &self,
        team: Id,
        caller: Caller,
        now: Time,
        after: Option<Id>,
        limit: usize,
    ) -> Result<Listing<Turn>, Refusal> {
        caller.must_be(self.roster(team)?.team.owner)?;
        Ok(Listing::collect(self.index.related(Relation::Battles, team, after), limit, |&id| {
            let Entity::Battle(battle) = self.entity(id)? else { return None };
            battle
                .waits_for(battle.side_of(team)?)
                .then(|| self.turn(id, team, caller, now).ok())?
        }))
    }
}
