//! Who begins a team battle, at what level and with which moves.

use itertools::Itertools;

use super::TeamContest;
use super::breeding::{figures, learned};
use super::game::Game;
use crate::engine::tests::auditor::Auditor;
use crate::rules::Side;
use crate::rules::catalog::{MoveId, RegionId, SpeciesId};
use crate::rules::teams::{Board, Lineup, Member, Settings, Stages};
use crate::world::{Id, Occasion, TeamBattle};

/// A species, a level, and the moves that it takes or, if it was dealt, that it may have.
pub type Recruit = (SpeciesId, u64, Vec<MoveId>);

impl Auditor {
    /// Takes only the luck of a deal or a draw from the battle that is `said`.
    pub(super) fn set_up(&mut self, id: Id, said: &TeamBattle) -> Game {
        let (TeamContest { sides, occasion, fixture, .. }, rules) =
            (self.team_battles[&id].clone(), self.rules.teams);
        let level = if let Occasion::Exploration(_) = occasion { 0 } else { rules.level };
        let recruits = |side: Side| self.recruits(sides[side], level, &said.board.lineups[side]);
        let drawn = &said.board.lineups[1];
        let [challengers, opponents] = match occasion {
            Occasion::Proposal => Side::BOTH.map(recruits),
            Occasion::Spar(_) => {
                let challengers = recruits(Side::Challenger);
                let highest = challengers.iter().map(|it| it.1).max().unwrap();
                [challengers, self.dealt(drawn, highest)]
            }
            Occasion::Exploration(region) => {
                [recruits(Side::Challenger), vec![self.wild(&drawn.members[0], region)]]
            }
            Occasion::Ladder | Occasion::Live(_) => {
                self.recruits_for(fixture.unwrap(), sides, said)
            }
        };
        let catch_chance = matches!(occasion, Occasion::Exploration(_))
            .then(|| self.menagerie.species[&opponents[0].0].catch_chance);
        let (teams, turn_limit) = ([challengers, opponents], rules.turn_limit as u16);
        let settings = Settings {
            turn_limit,
            vulnerable_factor: rules.vulnerable_factor,
            resisted_factor: rules.resisted_factor,
            critical_factor: rules.critical_factor,
            critical_chance: rules.critical_chance,
        };
        let (lineups, turns_left) = (teams.each_ref().map(|it| self.lineup(it)), turn_limit);
        let with_uses = |(.., moves): Recruit| {
            Vec::from_iter(moves.into_iter().map(|id| (id, self.menagerie.moves[&id].uses)))
        };
        Game {
            board: Board { lineups, turn: 1, turns_left, settings, catch_chance, outcome: None },
            hands: teams.map(|it| it.into_iter().map(with_uses).collect()),
            chart: self.catalog.types.clone(),
            menagerie: self.menagerie.clone(),
        }
    }

    /// A real team's. A `level` of 0 keeps their own.
    pub(super) fn recruits(&self, team: Id, level: u64, said: &Lineup) -> Vec<Recruit> {
        match self.teams[&team].team.dealt {
            true => self.dealt(said, if level == 0 { 50 } else { level }),
            false => self.own(team, level),
        }
    }

    pub fn own(&self, team: Id, level: u64) -> Vec<Recruit> {
        let recruits = self.members(team).map(|(selection, creature)| {
            let breed = creature.breed.as_ref().unwrap();
            let moves = match selection.moves.is_empty() {
                true => self.last_four(&breed.moves),
                false => selection.moves.clone(),
            };
            (breed.species_id, if level == 0 { creature.figures.level } else { level }, moves)
        });
        recruits.collect()
    }

    pub(super) fn dealt(&self, said: &Lineup, level: u64) -> Vec<Recruit> {
        let ids = said.members.iter().map(|it| it.species).unique().collect_vec();
        assert_eq!(ids.len() as u64, self.rules.teams.size, "a bad deal");
        let recruits = ids.into_iter().map(|id| {
            let species = &self.menagerie.species[&id];
            assert_eq!(species.evolves, None, "a bad deal");
            (id, level, learned(species, u64::MAX))
        });
        recruits.collect()
    }

    fn wild(&self, said: &Member, region: RegionId) -> Recruit {
        let (region, level) = (&self.menagerie.regions[&region], said.level.into());
        assert!(region.species.contains_key(&said.species), "it does not live there");
        assert!((region.levels[0]..=region.levels[1]).contains(&said.level));
        (
            said.species,
            level,
            self.last_four(&learned(&self.menagerie.species[&said.species], level)),
        )
    }

    fn last_four(&self, learned: &[MoveId]) -> Vec<MoveId> {
        let mut moves = learned[learned.len().saturating_sub(4)..].to_vec();
        let deals_damage = |id: &&MoveId| self.menagerie.moves[*id].power > 0;
        if let (None, Some(&last)) =
            (moves.iter().find(deals_damage), learned.iter().rfind(deals_damage))
        {
            moves[0] = last;
        }
        moves
    }

    pub(super) fn lineup(&self, recruits: &[Recruit]) -> Lineup {
        let members = recruits.iter().enumerate().map(|(place, &(id, level, _))| {
            let species = &self.menagerie.species[&id];
            let [hit_points, attack, defense, speed] = figures(species, level).map(|it| it as u32);
            Member {
                species: id,
                element: species.r#type,
                level: level as u16,
                hit_points,
                max_hit_points: hit_points,
                attack,
                defense,
                speed,
                poison: 0,
                moves_seen: Vec::new(),
                took_part: place == 0,
            }
        });
        Lineup { active: 0, stages: Stages::default(), members: members.collect() }
    }
}
