//! Steps with creatures of the catalog, teams, their battles and items.

use itertools::Itertools;

use super::choices::{FIGHTER, PLAYER, Sort, TEAM};
use super::{Step, Verb, metadata, one_of};
use crate::rules::teams::{Choice, Style};
use crate::rules::{CatalogId, Side, Word};
use crate::world::commands::*;
use crate::world::tests::Yard;
use crate::world::*;

/// How often each verb comes up, in a game that has species. Some have a weight in every game too.
pub const WEIGHTS: [(Verb, usize); 17] = [
    (Verb::SignUp, 2),
    (Verb::AcceptBattle, 5),
    (Verb::Amend, 1),
    (Verb::Host, 3),
    (Verb::Enter, 6),
    (Verb::Start, 4),
    (Verb::Draw, 3),
    (Verb::TakeCreature, 10),
    (Verb::CreateTeam, 8),
    (Verb::EditTeam, 4),
    (Verb::DeleteTeam, 1),
    (Verb::ProposeTeams, 10),
    (Verb::Spar, 3),
    (Verb::ExploreRegion, 10),
    (Verb::Choose, 45),
    (Verb::Buy, 4),
    (Verb::GrantItem, 3),
];

const BRED: Sort = |it| matches!(it, Entity::Creature(it) if it.breed.is_some());
const TEAM_BATTLE: Sort = |it| matches!(it, Entity::Battle(it) if it.teams.is_some());

/// Most of the time one of the first few, which are the starters, the lures and the open regions.
fn early<'a, K: CatalogId + 'a>(ids: impl Iterator<Item = &'a K>, few: usize, die: u8) -> K {
    one_of(&ids.take(if die > 191 { usize::MAX } else { few }).copied().collect_vec(), die)
}

impl Yard {
    pub(super) fn play_with_teams(&mut self, step: Step) -> Result<Output, Refusal> {
        let Step { verb, who, dice: [a, b, c, d] } = step;
        let catalog = self.world.catalog();
        let species = early(catalog.species.keys(), 7, b);
        let (item, region) =
            (early(catalog.items.keys(), 4, b), early(catalog.regions.keys(), 1, b));
        let [player, fighter, team] = [PLAYER, FIGHTER, TEAM].map(|sort| self.any(sort, a));
        let (auto, auto_accept) = (c % 4 == 0, d % 5 == 0);
        let patch = MetadataPatch { metadata: metadata::patch(d / 2), app_metadata: None };
        macro_rules! ask {
            ($about:expr, $command:expr) => {
                self.ask(self.caller(who, $about), $command)
            };
        }
        match verb {
            Verb::TakeCreature => {
                let level = one_of(&[None, None, Some(1), Some(5), Some(25), Some(0)], c);
                let nickname = (d % 2 == 0).then(|| step.name());
                let take = TakeCreature { species, nickname, level, auto_accept };
                match level {
                    None => ask!(player, take),
                    Some(_) => ask!(Id::ADMIN, ForOwner(take, Some(player))),
                }
            }
            Verb::CreateTeam => {
                let owner = self.world.creature(self.any(BRED, a)).ok().and_then(|it| it.owner);
                let owner = owner.unwrap_or(player);
                let members = self.members(owner, step);
                let create = CreateTeam { name: step.name(), members, auto_accept };
                ask!(owner, WithMetadata(create, patch))
            }
            Verb::EditTeam => {
                let owner = self.world.team(team).map_or(player, |it| it.owner);
                let edit = EditTeam {
                    team,
                    name: auto.then(|| step.name()),
                    members: (d % 3 != 0).then(|| self.members(owner, step)),
                    auto_accept: (d % 2 == 0).then_some(auto_accept),
                };
                ask!(team, WithMetadata(edit, patch))
            }
            Verb::DeleteTeam if auto => {
                ask!(Id::ADMIN, BeginErasure { subject: team, may_have_lived: false })
            }
            Verb::DeleteTeam => ask!(team, DeleteTeam(team)),
            Verb::ProposeTeams => {
                ask!(team, ProposeBattle { challenger: team, opponent: self.any(TEAM, b), auto })
            }
            Verb::Spar => ask!(team, Spar { team, style: one_of(Style::ALL, b), auto }),
            Verb::ExploreRegion => ask!(team, ExploreRegion { team, region, auto }),
            Verb::Buy => ask!(fighter, Buy { fighter, item, quantity: one_of(&[1, 1, 3, 999], c) }),
            Verb::GrantItem => {
                let (quantity, reason) =
                    (one_of(&[1, 5, 5, -1, -9], d), auto.then(|| "luck".into()));
                ask!(Id::ADMIN, GrantItem { player, item, quantity, reason })
            }
            Verb::Choose => self.choose(step),
            _ => unreachable!("{verb:?} is not about teams"),
        }
    }

    /// Most of the time the owner's creatures, of different species, with moves that they know.
    fn members(&self, owner: Id, step: Step) -> Vec<Selection> {
        let [_, b, c, d] = step.dice;
        let owned = self.world.entities_from(0).filter_map(|entity| match entity {
            Entity::Creature(it) if it.owner == Some(owner) || b > 245 => {
                Some((it.id, it.breed.as_deref()?))
            }
            _ => None,
        });
        let owned = owned.unique_by(|(id, breed)| (breed.species_id, (c > 245).then_some(*id)));
        let selected = owned.take(one_of(&[0, 1, 1, 2, 3, 3], b)).map(|(creature, breed)| {
            let moves = breed.moves.iter().copied().skip(usize::from(d % 3));
            Selection { creature, moves: moves.take(usize::from(c % 5)).collect() }
        });
        selected.collect()
    }

    /// Most of the time a legal choice, for a side that has one to make.
    fn choose(&mut self, step: Step) -> Result<Output, Refusal> {
        let [a, b, c, d] = step.dice;
        let battle = self.any(TEAM_BATTLE, a);
        let waiting = self.world.battle(battle).ok().filter(|_| b < 240).and_then(|it| {
            let sides = Side::BOTH.into_iter().filter(|&side| it.waits_for(side)).collect_vec();
            (!sides.is_empty()).then(|| it.sides[one_of(&sides, b)].who.id)
        });
        let team = waiting.unwrap_or(self.side(battle, b));
        let seen = self.world.turn(battle, team, self.caller(9, team), self.moment.now).ok();
        let options = seen.iter().flat_map(Turn::options).map(|it| it.choice);
        let choices = options.map(Some).chain([Some(Choice::Flee), None]).collect_vec();
        let legal = if c > 235 { choices.len() } else { choices.len().max(3) - 2 };
        let turn = seen.and_then(|it| it.battle.teams).map_or(1, |it| it.board.turn);
        let (turn, choice) = (u64::from(turn) + u64::from(d > 245), one_of(&choices[..legal], c));
        self.ask(self.caller(step.who, team), Choose { battle, team, turn, choice })
    }
}
