//! One player of the wilds, who always does the first of these that it can: fight the house, play in
//! the ladder, shop, and explore.

mod exploits;
mod hunting;
mod shopping;

use std::fmt;

use super::lineups::Stable;
use super::own_team::{CAREFUL, OwnTeam, Score};
use super::scene::{Scene, pace};
use crate::rules::Kind;
use crate::rules::catalog::SpeciesId;
use crate::simulator::bot::Bot;
use crate::simulator::game::Build;
use crate::simulator::server::Server;
use crate::simulator::strategy::Strategy;
use crate::world::commands::TakeCreature;
use crate::world::{BattleKind, Caller, Id, Refusal, Time};

/// How long it waits before it looks again for a fight, or for anything to do.
const PAUSE_SECONDS: u64 = 5 * 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Habit {
    /// Plays 20 minutes a day.
    Regular,
    /// A regular who also makes and deletes fighters and starters.
    Churner,
    /// Plays around the clock.
    Grinder,
    /// A grinder with a hundred second accounts.
    Swarm,
}

impl fmt::Display for Habit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{self:?}").to_lowercase())
    }
}

pub struct Explorer {
    pub habit: Habit,
    pub id: Id,
    pub score: Score,
    /// It plays the fighter.
    bot: Bot,
    wilds_team: OwnTeam,
    ladder_team: OwnTeam,
    /// The teams of its second accounts.
    decoys: Vec<OwnTeam>,
    next_fight_at: Time,
    has_matches: bool,
}

impl Explorer {
    pub fn arrive(
        habit: Habit,
        (kind, build): (Kind, Build),
        starter: SpeciesId,
        scene: &mut Scene,
    ) -> Result<Self, Refusal> {
        let strategy = if habit == Habit::Swarm { Strategy::Swarm } else { Strategy::Reader };
        let levels = build(&scene.server, &mut scene.dice);
        let bot = Bot::sign_up((strategy, kind), levels, &mut scene.server)?;
        let caller = bot.caller();
        let mut explorer = Self {
            habit,
            id: bot.player().unwrap_or(Id::ADMIN),
            score: Score::default(),
            bot,
            wilds_team: OwnTeam::new(caller),
            ladder_team: OwnTeam::new(caller),
            decoys: Vec::new(),
            next_fight_at: Time::default(),
            has_matches: false,
        };
        if habit == Habit::Churner {
            explorer.try_other_starters(starter, &mut scene.server)?;
        }
        take_starter(caller, starter, &mut scene.server)?;
        explorer.prepare_decoys(starter, scene)?;
        Ok(explorer)
    }

    /// Enters its strongest team in the house's ladder and cup, and so begins a day's matches.
    pub fn enter_tournaments(&mut self, scene: &mut Scene) -> Result<(), Refusal> {
        let Some(ladder) = scene.server.ladder(BattleKind::Teams) else { return Ok(()) };
        if self.ladder_team.field(self.stable(&scene.server).for_the_ladder(), scene)? {
            scene.spend(pace::ERRAND)?;
        }
        self.ladder_team.enter(Some(ladder), scene);
        self.ladder_team.enter(scene.server.next_cup(BattleKind::Teams), scene);
        self.has_matches = true;
        Ok(())
    }

    /// It finishes the battle that it is in when the time is up.
    pub fn play_until(&mut self, end: Time, scene: &mut Scene) -> Result<(), Refusal> {
        type Activity = fn(&mut Explorer, &mut Scene) -> Result<bool, Refusal>;
        let activities: [Activity; 4] = [Self::fight, Self::climb, Self::shop, Self::explore];
        while scene.server.now() < end {
            if !activities.iter().any(|activity| activity(self, scene) == Ok(true)) {
                scene.spend(PAUSE_SECONDS.min(scene.server.now().until(end).as_secs()))?;
            }
        }
        Ok(())
    }

    pub fn species(&self, server: &Server) -> usize {
        server.inventory(self.id).collection.len()
    }

    fn fight(&mut self, scene: &mut Scene) -> Result<bool, Refusal> {
        let now = scene.server.now();
        if now < self.next_fight_at || scene.server.allowance(Some(self.id)).winnings == Some(0) {
            return Ok(false);
        }
        if self.bot.challenge_the_house(&mut scene.round()) == Ok(true) {
            return scene.spend(pace::FIGHT).map(|()| true);
        }
        self.next_fight_at = now.plus_seconds(PAUSE_SECONDS);
        if self.habit == Habit::Churner {
            self.churn(scene)?;
        }
        Ok(false)
    }

    fn climb(&mut self, scene: &mut Scene) -> Result<bool, Refusal> {
        if !self.has_matches {
            return Ok(false);
        }
        match self.ladder_team.play_ladder_match(CAREFUL, scene) {
            Ok(has_won) => self.score.count(has_won),
            Err(_) => self.has_matches = false,
        }
        Ok(self.has_matches)
    }

    fn stable<'a>(&self, server: &'a Server) -> Stable<'a> {
        Stable::new(server.catalog(), server.rules(), server.creatures_of(self.id))
    }
}

fn take_starter(player: Caller, species: SpeciesId, server: &mut Server) -> Result<Id, Refusal> {
    let command = TakeCreature { species, nickname: None, level: None, auto_accept: false };
    Ok(server.call(player, command)?.id)
}
