//! Teams and items. Only plain data types come from `rules::teams`.

mod battles;
mod breeding;
mod fixtures;
mod game;
mod lineups;
mod turn;

use std::collections::BTreeMap;

use super::actions::agreed;
use super::{Auditor, next};
use crate::engine::tests::actions::{TeamAction, text, turn_text};
use crate::rules::catalog::{ItemId, SpeciesId};
use crate::rules::{Name, Side};
use crate::world::commands::{CreateTeam, EditTeam};
use crate::world::*;
pub use battles::TeamContest;
pub use lineups::Recruit;

#[derive(Clone)]
pub struct Squad {
    /// Without its members and its owner's name, which follow the creatures and the player.
    pub team: Team,
    pub selections: Vec<Selection>,
}

/// What a player has beyond fighters, creatures and teams.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Holdings {
    pub items: BTreeMap<ItemId, u64>,
    pub collection: BTreeMap<SpeciesId, Time>,
}

impl Auditor {
    pub(super) fn carry_out_for_teams(&mut self, caller: Caller, action: TeamAction) -> String {
        let battle = match action {
            TeamAction::Take(it, owner) => {
                self.count("creatures of the catalog");
                let said = next!(self, CreatureCreated);
                let owner = owner.or(caller.id());
                let creature = self.breed(said.id, it.species, it.level.unwrap_or(1), owner);
                (creature.nickname, creature.auto_accept) = (it.nickname, it.auto_accept);
                return agreed(said, &*creature);
            }
            TeamAction::Create(it) => return self.create_team(it, caller.id().unwrap()),
            TeamAction::Edit(it) => return text(self.edit_team(it)),
            TeamAction::Delete(id) => {
                self.delete(id);
                return text(());
            }
            TeamAction::Buy(id, item, quantity) => {
                let cost = self.menagerie.items[&item].price.unwrap() * quantity;
                self.fighter(id).wealth -= cost;
                let fighter = self.fighters[&id].clone();
                self.add_items(fighter.owner.unwrap(), item, quantity as i64);
                let said = next!(self, ItemPurchased);
                assert_eq!((said.quantity, said.cost), (quantity, cost), "the wrong purchase");
                return agreed(said, &Purchase { fighter, item, quantity, cost });
            }
            TeamAction::Grant(id, item, quantity) => {
                let (held, said) = (self.add_items(id, item, quantity), next!(self, ItemGranted));
                assert_eq!(said.held, held, "the wrong number of items");
                let player = self.players[&id].0.clone();
                return agreed(said, &ItemGrant { player, item, quantity, held, reason: None });
            }
            TeamAction::Choose { battle, team, choice, .. } => {
                let side = self.team_battles[&battle].side_of(team).unwrap();
                self.choose(battle, side, choice.unwrap());
                let Some(contest) = self.team_battles.get(&battle) else { return text(()) };
                let game = contest.game();
                let moves = (!contest.originals[side].is_empty()).then(|| game.hands[side].clone());
                return turn_text(game.board.turn, moves, self.options(battle, side));
            }
            TeamAction::Propose(one, other, auto) => self.propose_teams([one, other], auto),
            TeamAction::Accept(id, auto) => {
                self.begin(id, auto);
                id
            }
            TeamAction::Decline(id) => self.drop_team_proposal(id, BattleStatus::Declined),
            TeamAction::Cancel(id) => self.drop_team_proposal(id, BattleStatus::Cancelled),
            TeamAction::Spar(team, style, auto) => {
                self.meet_the_house(team, Occasion::Spar(style), auto)
            }
            TeamAction::Explore(team, region, auto) => {
                self.meet_the_house(team, Occasion::Exploration(region), auto)
            }
            TeamAction::Forfeit { battle, team } => {
                let winner = self.team_battles[&battle].side_of(team).map(Side::other);
                self.end(battle, winner, Ending::Forfeit);
                battle
            }
        };
        text(self.team_battles.get(&battle).map(|it| it.turns))
    }

    pub(super) fn create_team(&mut self, it: CreateTeam, owner: Id) -> String {
        let said @ Team { id, .. } = next!(self, TeamCreated);
        let team = Team {
            id,
            name: it.name,
            owner,
            dealt: it.members.is_empty(),
            members: Vec::new(),
            rating: 1500,
            wins: 0,
            losses: 0,
            created_at: self.now,
            owner_name: None,
            auto_accept: it.auto_accept,
            role: Role::Ordinary,
            metadata: None,
        };
        self.ever.insert(id, Some(owner));
        self.teams.insert(id, Squad { team, selections: it.members });
        agreed(said, &self.team(id))
    }

    /// A change of moves alone is no event, since they are secret.
    fn edit_team(&mut self, edit: EditTeam) -> Team {
        let before = self.team(edit.team);
        let Squad { team, selections } = self.teams.get_mut(&edit.team).unwrap();
        team.name = edit.name.unwrap_or(before.name.clone());
        team.auto_accept = edit.auto_accept.unwrap_or(before.auto_accept);
        if let Some(members) = edit.members {
            (team.dealt, *selections) = (members.is_empty(), members);
        }
        let after = self.team(edit.team);
        if after != before {
            assert_eq!(next!(self, TeamUpdated), after);
        }
        if after.auto_accept && !before.auto_accept {
            self.follow_a_new_order(after.id);
        }
        self.team(after.id)
    }

    /// As anyone sees it.
    pub(super) fn team(&self, id: Id) -> Team {
        let members = self.members(id).map(|(_, it)| TeamMember {
            creature: Ref { id: it.id, name: it.nickname.clone().unwrap_or(it.species.clone()) },
            species_id: it.breed.as_ref().unwrap().species_id,
            element: it.element.unwrap(),
            level: it.figures.level,
        });
        let team = self.teams[&id].team.clone();
        Team { members: members.collect(), owner_name: Some(self.name_of(team.owner)), ..team }
    }

    /// Those that have not been deleted.
    pub(super) fn members(&self, team: Id) -> impl Iterator<Item = (&Selection, &Creature)> {
        let selections = self.teams[&team].selections.iter();
        selections.filter_map(|it| Some((it, self.creatures.get(&it.creature)?)))
    }

    fn name_of(&self, owner: Id) -> Name {
        if owner == Id::ADMIN {
            Name::trusted("admin")
        } else {
            self.players[&owner].0.name.clone()
        }
    }

    pub fn spendable(&self, fighter: Id) -> u64 {
        let fighter = &self.fighters[&fighter];
        fighter.wealth.saturating_sub(fighter.starting_wealth.unwrap())
    }

    pub(super) fn held(&self, player: Id, item: ItemId) -> u64 {
        self.holdings.get(&player).and_then(|it| it.items.get(&item)).copied().unwrap_or(0)
    }

    /// Gives the number that the player then has.
    pub(super) fn add_items(&mut self, player: Id, item: ItemId, quantity: i64) -> u64 {
        let held = self.held(player, item).checked_add_signed(quantity).expect("an item is owed");
        let items = &mut self.holdings.entry(player).or_default().items;
        items.insert(item, held);
        items.retain(|_, held| *held > 0);
        held
    }
}
