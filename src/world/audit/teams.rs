//! Checks teams, their battles, creatures of the catalog, and inventories.

use itertools::Itertools;

use super::{Finding, audit_name, require};
use crate::rules::teams::{MAX_MEMBERS, MAX_MOVES, Stages};
use crate::rules::{MAX_TOTAL, Side};
use crate::world::*;

impl World {
    pub(super) fn audit_team(&self, Roster { team, selections, .. }: &Roster) -> Finding {
        audit_name(&team.name)?;
        self.audit_owner(Some(team.owner), team.owner_name.as_ref())?;
        let is_bare = team.members.is_empty() && team.metadata.is_none();
        require(is_bare, "it holds what only a lookup fills in")?;
        require(team.wins.max(team.losses) <= MAX_TOTAL, "it has too many wins or losses")?;
        require(team.dealt == selections.is_empty(), "it is wrong about being dealt")?;
        let are_distinct = selections.iter().map(|it| it.creature).all_unique();
        require(
            are_distinct && selections.len() <= MAX_MEMBERS,
            "its members are too many, or repeat",
        )?;
        selections.iter().try_for_each(|Selection { creature, moves }| {
            require(
                moves.len() <= MAX_MOVES && moves.iter().all_unique(),
                "its moves are too many, or repeat",
            )?;
            let Some(Entity::Creature(it)) = self.entity(*creature) else { return Ok(()) };
            require(it.owner == Some(team.owner), "one of its members is another's")?;
            let knows_them = |breed: &Breed| moves.iter().all(|id| breed.moves.contains(id));
            require(
                it.breed.as_deref().is_some_and(knows_them),
                "a member takes a move that it has not learned",
            )
        })
    }

    pub(super) fn audit_breed(&self, creature: &Creature, breed: &Breed) -> Finding {
        let catalog = &self.catalog;
        require(
            catalog.species.contains_key(&breed.species_id),
            "its species is not in the catalog",
        )?;
        require(
            breed.moves.iter().all(|id| catalog.moves.contains_key(id)),
            "one of its moves is not in the catalog",
        )?;
        require(
            creature.element.is_some() && creature.figures.level <= 10_000,
            "its type or its level is wrong",
        )?;
        let has_it = |owner| {
            self.inventory(owner).collection.iter().any(|it| it.species_id == breed.species_id)
        };
        require(creature.owner.is_none_or(has_it), "its species is not in its owner's collection")
    }

    pub(super) fn audit_team_battle(&self, battle: &Battle) -> Finding {
        for side in Side::BOTH {
            let Contender { who, owner, auto, .. } = &battle.sides[side];
            audit_name(&who.name)?;
            match self.entity(who.id) {
                _ if battle.is_the_houses(side) => require(*auto, "nobody plays the house's side")?,
                Some(Entity::Team(it)) => {
                    require(Some(it.team.owner) == *owner, "its owners are not its sides'")?
                }
                _ => return Err("one of its sides is missing"),
            }
        }
        let is_active = battle.status == BattleStatus::Active;
        let (Some(teams), Some(secrets)) = (&battle.teams, self.secrets(battle.id)) else {
            return require(
                !is_active && battle.teams.is_none(),
                "its board or its secrets are missing",
            );
        };
        let board = &teams.board;
        require(
            is_active && battle.to_move.is_none() && board.outcome.is_none(),
            "it is not being played",
        )?;
        let turns_fit =
            u32::from(board.turn) == battle.turns_played.saturating_add(1) && board.turn < 1_000;
        require(turns_fit && (1..=200).contains(&board.turns_left), "its turns are out of range")?;
        for side in Side::BOTH {
            let lineup = &board.lineups[side];
            let count = lineup.members.len();
            let Stages { attack, defense, speed } = lineup.stages;
            let fits = usize::from(lineup.active) < count
                && count <= MAX_MEMBERS
                && secrets[side].hand.moves.len() == count
                && [0, count].contains(&teams.originals[side].len())
                && [attack, defense, speed]
                    .iter()
                    .all(|it| (-Stages::MAX..=Stages::MAX).contains(it))
                && lineup.members.iter().any(|it| !it.is_down())
                && lineup.members.iter().all(|it| {
                    it.hit_points <= it.max_hit_points && (1..1 << 24).contains(&it.max_hit_points)
                });
            require(fits, "one of its lineups is out of range")?;
            require(
                teams.chosen[side] == secrets[side].choice.is_some(),
                "it is wrong about who has chosen",
            )?;
            require(
                teams.originals[side].iter().all(|it| it.nickname.is_none()),
                "it holds a nickname",
            )?;
        }
        require(Side::BOTH.into_iter().any(|side| battle.waits_for(side)), "it waits for nobody")
    }

    pub(super) fn audit_secrets(&self, secrets: &Secrets) -> Finding {
        let is_active =
            matches!(self.entity(secrets.battle), Some(Entity::Battle(it)) if it.teams.is_some());
        require(is_active, "its battle is missing")
    }

    pub(super) fn audit_inventory(
        &self,
        Inventory { player, items, collection }: &Inventory,
    ) -> Finding {
        require(self.account(*player).is_ok(), "its player is missing")?;
        let is_valid = |it: &Holding| {
            self.catalog.items.contains_key(&it.item) && (1..=MAX_TOTAL).contains(&it.quantity)
        };
        require(
            items.iter().all(is_valid) && items.iter().map(|it| it.item).all_unique(),
            "one of its items is unknown, repeated or out of range",
        )?;
        let mut species = collection.iter().map(|it| it.species_id);
        let are_known = species.clone().all(|id| self.catalog.species.contains_key(&id));
        require(are_known && species.all_unique(), "one of its species is unknown or repeated")
    }
}
