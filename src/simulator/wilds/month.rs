//! One world's players, a day at a time.

use super::explorer::{Explorer, Habit};
use super::newcomers::BUILDS;
use super::own_team::Score;
use super::scene::Scene;
use super::starters;
use crate::rules::{Game, Kind, Luck, Word};
use crate::simulator::builds;
use crate::simulator::game::Build;
use crate::world::Refusal;

const SESSION_SECONDS: u64 = 20 * 60;
/// One who plays around the clock stops this long before midnight, to finish its last battle.
const LAST_CALL_SECONDS: u64 = 15 * 60;
/// It wins the most from the house, since it wins upsets.
const BEST_FIGHTER: (Kind, Build) = (Kind::Fighter, builds::specialist);

/// What a player had when a day ended.
#[derive(Clone, Copy)]
pub struct Progress {
    pub species: usize,
    pub regions: usize,
    /// How often a creature has evolved or learned a move.
    pub advances: u64,
}

/// How one player's month went.
pub struct Career {
    pub habit: Habit,
    pub kind: Kind,
    /// Whether a swarm was in its world.
    pub met_a_swarm: bool,
    /// From its arrival, which is day 0.
    pub days: Vec<Progress>,
    pub winnings: u64,
    pub experience: u64,
    pub score: Score,
}

pub struct Month {
    scene: Scene,
    players: Vec<(Explorer, Career)>,
    is_first_day: bool,
}

impl Month {
    /// A regular with each kind of fighter, and then the `company`. Only its last plays all day.
    pub fn begin(game: &Game, company: &[Habit], luck: &mut Luck) -> Result<Self, Refusal> {
        let (mut scene, starters) = (Scene::found(game, luck)?, starters(&game.catalog));
        let builds = BUILDS.into_iter().cycle().skip(company.len());
        let regulars =
            Kind::ALL.iter().zip(builds).map(|(&kind, build)| (Habit::Regular, (kind, build)));
        let mut players = Vec::new();
        for (habit, fighter) in regulars.chain(company.iter().map(|&it| (it, BEST_FIGHTER))) {
            let starter = *luck.pick(&starters).ok_or(Refusal::NoSpecies)?;
            let explorer = Explorer::arrive(habit, fighter, starter, &mut scene)?;
            let career = Career {
                habit,
                kind: fighter.0,
                met_a_swarm: company.contains(&Habit::Swarm),
                days: vec![progress(&explorer, &scene)],
                winnings: 0,
                experience: 0,
                score: Score::default(),
            };
            players.push((explorer, career));
        }
        Ok(Self { scene, players, is_first_day: true })
    }

    /// The players take turns. On their first day they have no team that is worth entering.
    pub fn play_day(&mut self) -> Result<(), Refusal> {
        let scene = &mut self.scene;
        for (explorer, _) in &mut self.players {
            let now = scene.server.now();
            let seconds = match explorer.habit {
                Habit::Regular | Habit::Churner => SESSION_SECONDS,
                Habit::Grinder | Habit::Swarm => {
                    now.until(now.next_midnight()).as_secs().saturating_sub(LAST_CALL_SECONDS)
                }
            };
            if !self.is_first_day {
                _ = explorer.enter_tournaments(scene);
            }
            if explorer.habit == Habit::Swarm {
                explorer.use_second_accounts(scene)?;
            }
            explorer.play_until(now.plus_seconds(seconds), scene)?;
        }
        scene.pass_the_night()?;
        self.is_first_day = false;
        for (explorer, career) in &mut self.players {
            let diary = scene.diary(explorer.id);
            career.days.push(progress(explorer, scene));
            (career.winnings, career.experience) = (diary.winnings, diary.experience);
            career.score = explorer.score;
        }
        Ok(())
    }

    /// Everyone's team enters the ladder once more, since a new season may have begun.
    pub fn end(mut self) -> (Vec<Career>, Scene) {
        for (explorer, _) in &mut self.players {
            _ = explorer.enter_tournaments(&mut self.scene);
        }
        (self.players.into_iter().map(|(_, career)| career).collect(), self.scene)
    }
}

fn progress(explorer: &Explorer, scene: &Scene) -> Progress {
    Progress {
        species: explorer.species(&scene.server),
        regions: explorer.open_regions(&scene.server).len(),
        advances: scene.diary(explorer.id).advances,
    }
}
