//! Sparring with the house, exploring the wilds, and choosing in a team battle.

use itertools::Itertools;

use crate::rules::Name;
use crate::rules::catalog::RegionId;
use crate::rules::teams::{self, Choice, Style};
use crate::world::Ref;
use crate::world::play::battles;
use crate::world::play::team_battles::{self, Entrance};
use crate::world::play::tournaments::team_matches;
use crate::world::prelude::*;

/// The battles that could keep this team from another, and that may have run out of time.
pub(super) fn open_battles_of(world: &World, team: Id) -> Vec<Id> {
    match world.roster(team).map(|it| it.team.owner) {
        // The admin has no limit on battles, so they are not listed together.
        Ok(Id::ADMIN) => (world.related(Relation::Proposals, team))
            .chain(world.related(Relation::Exploration, Id::ADMIN))
            .collect(),
        Ok(owner) => world.related(Relation::TeamBattles, owner).collect(),
        Err(_) => Vec::new(),
    }
}

/// A battle and its tournament, whose end may also end it.
pub(super) fn with_its_tournament(world: &World, battle: Id) -> Vec<Id> {
    let Some(Entity::Battle(it)) = world.entity(battle) else { return vec![battle] };
    it.fixture.iter().map(|it| it.tournament).chain([battle]).collect()
}

/// Of all battles, only a live one can be played in a closed world.
pub(super) fn check_world_is_open_for(draft: &Draft, battle: Id) -> Result<(), Refusal> {
    match draft.entity(battle) {
        Some(Entity::Battle(it)) if it.is_live() => Ok(()),
        _ => draft.world.admit_writer(draft.caller, Exemption::None),
    }
}

/// The checks on any battle against the house. Returns the team's side.
fn check_challenger(draft: &Draft, team: Id, auto: bool) -> Result<Contender, Refusal> {
    let roster = draft.own_team(team)?;
    let challenger = Combatant::from(&roster.team);
    draft.check_not_suspended(challenger.who.clone(), challenger.owner)?;
    draft.check_has_members(roster)?;
    Ok(challenger.contender(auto))
}

fn check_limits(draft: &Draft, challenger: &Contender) -> Result<(), Refusal> {
    challenger.owner.map_or(Ok(()), |owner| draft.check_open_battles(owner))?;
    draft.check_room_for(1 + limits::ROOM_FOR_SECRETS)
}

fn propose_to_the_house(draft: &mut Draft, challenger: Contender, name: Name) -> Battle {
    let house = Contender {
        who: Ref { id: draft.new_id(), name },
        owner: Some(Id::ADMIN),
        auto: true,
        prize_due: None,
    };
    battles::propose(draft, BattleKind::Teams, [challenger, house])
}

pub struct Spar {
    pub team: Id,
    pub style: Style,
    pub auto: bool,
}

impl Check for Spar {
    type Plan = Contender;

    fn check(&self, draft: &Draft) -> Result<Self::Plan, Refusal> {
        let challenger = check_challenger(draft, self.team, self.auto)?;
        draft.check_can_deal()?;
        check_limits(draft, &challenger)?;
        Ok(challenger)
    }
}

impl Command for Spar {
    type Output = Battle;

    fn subjects(&self, world: &World, _: Caller) -> Vec<Id> {
        open_battles_of(world, self.team)
    }

    fn decide(self, draft: &mut Draft) -> Result<Battle, Refusal> {
        let challenger = self.check(draft)?;
        let level = draft.rules.teams.level;
        let own = Entrance::of(draft, self.team, level)?;
        let mut house = Entrance::dealt(draft)?;
        // Where members keep their own levels, the house matches the highest of them.
        let highest = own.members.iter().map(|it| it.level).max().unwrap_or(1);
        house.members.iter_mut().for_each(|member| member.level = highest);
        let names = draft.catalog.theme.house_names.len();
        let number = draft.luck().below(if names == 0 { 100 } else { names as u64 });
        let (name, _) = rules::house_name(draft.catalog, number as usize);
        let battle = propose_to_the_house(draft, challenger, name);
        team_battles::start(draft, battle, Occasion::Spar(self.style), [own, house])
    }
}

pub struct ExploreRegion {
    pub team: Id,
    pub region: RegionId,
    pub auto: bool,
}

impl Check for ExploreRegion {
    type Plan = Contender;

    fn check(&self, draft: &Draft) -> Result<Self::Plan, Refusal> {
        let (team, catalog) = (draft.own_team(self.team)?.team.clone(), draft.catalog);
        if team.dealt {
            return Err(Refusal::TeamIsDealt(team.to_ref()));
        }
        let challenger = check_challenger(draft, self.team, self.auto)?;
        let is_alive = |id| catalog.species.offers(id);
        let region = (catalog.regions.get(&self.region))
            .filter(|it| !it.retired && it.species.keys().copied().any(is_alive))
            .ok_or_else(|| Refusal::invalid("region", "is retired, or all of its species are"))?;
        if let Some(key) = region.needs.filter(|&it| draft.inventory(team.owner).quantity(it) == 0)
        {
            let item = Name::trusted(catalog.items.name_of(&key));
            return Err(Refusal::RegionNeedsItem(region.name.clone(), item));
        }
        if draft.first_related(Relation::Exploration, team.owner).is_some() {
            return Err(Refusal::InBattle(draft.owner(team.owner)));
        }
        check_limits(draft, &challenger)?;
        Ok(challenger)
    }
}

impl Command for ExploreRegion {
    type Output = Battle;

    fn subjects(&self, world: &World, _: Caller) -> Vec<Id> {
        open_battles_of(world, self.team)
    }

    fn decide(self, draft: &mut Draft) -> Result<Battle, Refusal> {
        let challenger = self.check(draft)?;
        let catalog = draft.catalog;
        let own = Entrance::of(draft, self.team, 0)?;
        let region = catalog.regions.get(&self.region);
        let wild = region.and_then(|it| teams::draw_wild(catalog, it, &mut draft.luck().fork()));
        let wild = wild.ok_or(Refusal::NoSpecies)?;
        let name = Name::trusted(catalog.species.name_of(&wild.species));
        let battle = propose_to_the_house(draft, challenger, name);
        let wild = Entrance { members: vec![wild], originals: Vec::new() };
        team_battles::start(draft, battle, Occasion::Exploration(self.region), [own, wild])
    }
}

pub struct Choose {
    pub battle: Id,
    pub team: Id,
    pub turn: u64,
    /// `None` if the caller's text names no choice at all.
    pub choice: Option<Choice>,
}

impl Command for Choose {
    type Output = Turn;

    const EXEMPTION: Exemption = Exemption::FromClosure;

    fn subjects(&self, world: &World, _: Caller) -> Vec<Id> {
        with_its_tournament(world, self.battle)
    }

    fn decide(self, draft: &mut Draft) -> Result<Turn, Refusal> {
        check_world_is_open_for(draft, self.battle)?;
        let turn = draft.turn(self.battle, self.team, draft.caller, draft.now)?;
        let options = turn.options();
        let Turn { mut battle, side, .. } = turn;
        let teams = battle.teams.as_ref().ok_or(Refusal::BattleNotActive(battle.status))?;
        let current = u64::from(teams.board.turn);
        if self.turn != current {
            return Err(Refusal::StaleTurn(current));
        }
        if teams.chosen[side] || battle.sides[side].auto {
            return Err(Refusal::AlreadyChosen(battle.sides[side].who.clone()));
        }
        let choice = self.choice.filter(|&choice| options.iter().any(|it| it.choice == choice));
        let listed =
            || Refusal::InvalidChoice(options.iter().map(|it| it.choice).join(", "), options.len());
        let choice = choice.ok_or_else(listed)?;

        let hand = team_battles::choose(draft, &mut battle, side, choice)?;
        team_matches::hear(draft, &battle)?;
        Ok(Turn { bag: draft.bag(&battle, draft.now), battle, side, hand })
    }
}
