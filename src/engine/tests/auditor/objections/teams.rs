//! The rules on teams, their battles, creatures of the catalog and items.

use itertools::Itertools;

use super::Case;
use crate::engine::tests::actions::TeamAction;
use crate::rules::{CreatureSource, Side};
use crate::world::commands::TakeCreature;
use crate::world::{Caller, Id, Occasion, Role, Selection};

impl Case<'_> {
    pub(super) fn examine_team_action(&mut self, action: &TeamAction) -> Option<()> {
        let known = self.known;
        match *action {
            TeamAction::Take(ref it, owner) => self.take_creature(it, owner)?,
            TeamAction::Create(ref it) => {
                self.note("TokenNeeded", self.caller == Caller::Guest);
                let Some(owner) = self.caller.id() else { return Some(()) };
                let owned = known.teams.values().filter(|it| it.team.owner == owner);
                self.note("LimitReached", owner != Id::ADMIN && owned.count() >= 6);
                self.select(owner, &it.members)?;
            }
            TeamAction::Edit(ref it) => {
                self.act_as(it.team)?;
                self.select(
                    known.teams[&it.team].team.owner,
                    it.members.as_deref().unwrap_or(&[]),
                )?;
            }
            TeamAction::Delete(id) => self.act_as(id)?,
            TeamAction::Propose(one, other, _) => {
                let sides = [one, other];
                self.begin(one)?;
                self.fit(other)?;
                self.note("SelfChallenge", one == other);
                let mut open = known.team_battles.values();
                let again = open.any(|it| it.sides == sides && it.game.is_none());
                self.note("DuplicateBattle", again && !known.begins_at_once(sides));
            }
            TeamAction::Accept(id, _) | TeamAction::Decline(id) | TeamAction::Cancel(id) => {
                let battle = known.team_battles.get(&id)?;
                let side = usize::from(!matches!(action, TeamAction::Cancel(_)));
                self.permit(Some(battle.owners[side]));
                self.note("BattleNotPending", battle.game.is_some());
                if let (&TeamAction::Accept(_, auto), None) = (action, &battle.game) {
                    battle.sides.into_iter().try_for_each(|team| self.fit(team))?;
                    self.note("RematchWait", known.must_wait(battle.sides));
                    if !auto && battle.owners[0] != battle.owners[1] {
                        self.add_a_battle(battle.owners[1]);
                    }
                }
            }
            TeamAction::Spar(team, ..) => self.begin(team)?,
            TeamAction::Explore(id, region, _) => {
                self.begin(id)?;
                let (team, key) = (&known.teams[&id].team, known.menagerie.regions[&region].needs);
                self.note("TeamIsDealt", team.dealt);
                self.note("RegionNeedsItem", key.is_some_and(|it| known.held(team.owner, it) == 0));
                let mut own = known.team_battles.values().filter(|it| it.owners[0] == team.owner);
                self.note(
                    "InBattle",
                    own.any(|it| matches!(it.occasion, Occasion::Exploration(_))),
                );
            }
            TeamAction::Choose { battle: id, team, turn, choice } => {
                let battle = known.team_battles.get(&id)?;
                let Some(side) = self.side(id, team) else { return Some(()) };
                self.note("TokenNeeded", self.caller == Caller::Guest);
                self.note("Secret", self.caller.id().is_some_and(|it| it != battle.owners[side]));
                let Some(game) = &battle.game else { return Some(()) };
                let is_legal = known.options(id, side).iter().any(|it| Some(it.choice) == choice);
                if turn != game.board.turn {
                    self.note("StaleTurn", true);
                } else if battle.auto[side] || battle.choices[side].is_some() {
                    self.note("AlreadyChosen", true);
                } else {
                    self.note("InvalidChoice", !is_legal);
                }
            }
            TeamAction::Forfeit { battle, team } => {
                let owners = known.team_battles.get(&battle)?.owners;
                let Some(side) = self.side(battle, team) else { return Some(()) };
                self.permit(Some(owners[side]));
            }
            TeamAction::Buy(id, item, quantity) => {
                let fighter = known.fighters.get(&id)?;
                self.act_as(id)?;
                self.note("TokenNeeded", self.caller == Caller::Guest);
                self.note("NoOwner", fighter.owner.is_none());
                match known.menagerie.items[&item].price {
                    Some(it) => {
                        self.note("InsufficientWealth", it * quantity > known.spendable(id))
                    }
                    None => self.note("NotForSale", true),
                }
            }
            TeamAction::Grant(player, item, quantity) => {
                self.permit(Some(Id::ADMIN));
                known.players.get(&player)?;
                self.note("MissingItem", known.held(player, item) as i64 + quantity < 0);
            }
        }
        Some(())
    }

    fn take_creature(&mut self, it: &TakeCreature, owner: Option<Id>) -> Option<()> {
        let known = self.known;
        if it.level.is_some() || owner.is_some() {
            self.permit(Some(Id::ADMIN));
        }
        self.note("InvalidField", it.level == Some(0));
        if self.caller != Caller::Admin {
            self.note("NotAStarter", !known.menagerie.species[&it.species].starter);
            if known.rules.entry.creatures == CreatureSource::Catalog {
                let (player, mut all) = (self.caller.id(), known.creatures.values());
                self.note("TokenNeeded", player.is_none());
                self.note("HasACreature", player.is_some() && all.any(|it| it.owner == player));
            }
        }
        owner.is_none_or(|it| known.players.contains_key(&it)).then_some(())
    }

    fn select(&mut self, owner: Id, members: &[Selection]) -> Option<()> {
        self.note("InvalidField", members.len() as u64 > self.known.rules.teams.size);
        let mut species = Vec::new();
        for Selection { creature, moves } in members {
            let it = self.known.creatures.get(creature)?;
            self.note("NotTheTeamsCreature", it.owner != Some(owner) || it.role != Role::Ordinary);
            let has_learned =
                it.breed.as_ref().is_some_and(|it| moves.iter().all(|id| it.moves.contains(id)));
            species.extend(it.breed.as_ref().map(|it| it.species_id));
            let are_different = moves.iter().all_unique() && species.iter().all_unique();
            self.note("InvalidField", !has_learned || !are_different);
        }
        Some(())
    }

    /// The team asks for a battle.
    fn begin(&mut self, team: Id) -> Option<()> {
        self.act_as(team)?;
        self.add_a_battle(self.known.teams[&team].team.owner);
        self.fit(team)
    }

    fn fit(&mut self, id: Id) -> Option<()> {
        let is_dealt = self.known.teams.get(&id)?.team.dealt;
        self.note("TeamIsEmpty", !is_dealt && self.known.members(id).next().is_none());
        self.note("OpponentSuspended", self.known.is_benched(id));
        Some(())
    }

    /// A player may have ten that they began, or accepted to play by hand. Live ones do not count.
    pub(super) fn add_a_battle(&mut self, player: Id) {
        let counted = self.known.team_battles.values().filter(|it| !it.is_live()).filter(|it| {
            it.owners[0] == player || it.owners[1] == player && it.game.is_some() && !it.auto[1]
        });
        self.note("LimitReached", player != Id::ADMIN && counted.count() >= 10);
    }

    /// The side that acts, in a battle that must be active.
    fn side(&mut self, battle: Id, team: Id) -> Option<Side> {
        let battle = &self.known.team_battles[&battle];
        let side = battle.side_of(team);
        self.note("InvalidField", side.is_none());
        self.note("BattleNotActive", battle.game.is_none());
        let is_the_houses = side.is_some_and(|side| match battle.occasion {
            Occasion::Proposal => false,
            Occasion::Live(_) => battle.auto[side],
            _ => side == Side::Opponent,
        });
        self.note("HousePlaysItself", is_the_houses);
        side
    }
}
