//! How each bot has fared, added up from the public events.

use std::collections::HashMap;

use super::bot::Bot;
use super::strategy::Cohort;
use crate::rules::Ruleset;
use crate::world::{Challenge, Creature, Event, Fighter, Happening, Id, Training};

const MILLIS_IN_A_DAY: f64 = 86_400_000.0;

#[derive(Default)]
pub struct Record {
    /// At the start, and at the end of each day.
    pub wealth_by_day: Vec<u64>,
    wealth: u64,
    pub wins: u64,
    pub losses: u64,
    pub went_broke: bool,
    /// Treasure, what the crowd paid, and a second account's starting wealth.
    pub minted: f64,
    pub creature_level: u64,
    /// Counted from the creature's creation.
    pub days_to_evolution: Option<f64>,
}

/// Where wealth came from. These are floats because a ruleset's stakes may overflow any sum.
#[derive(Clone, Copy, Default, serde::Serialize)]
pub struct Minted {
    pub starting_wealth: f64,
    pub crowd: f64,
    pub treasure: f64,
}

pub struct Ledger {
    pub records: Vec<(Cohort, Record)>,
    pub minted: Minted,
    pub events: u64,
    floor: u64,
    /// Each account's place among the records.
    players: HashMap<Id, usize>,
    second_accounts: HashMap<Id, usize>,
}

impl Ledger {
    pub fn new(rules: &Ruleset) -> Self {
        Self {
            records: Vec::new(),
            minted: Minted::default(),
            events: 0,
            floor: rules.fights.wealth_floor,
            players: HashMap::new(),
            second_accounts: HashMap::new(),
        }
    }

    pub fn open(&mut self, bot: &Bot) {
        let place = self.records.len();
        self.players.extend(bot.player().map(|id| (id, place)));
        self.second_accounts.extend(bot.second_account().map(|id| (id, place)));
        self.records.push((bot.cohort, Record::default()));
    }

    pub fn close_day(&mut self) {
        self.records.iter_mut().for_each(|(_, record)| record.wealth_by_day.push(record.wealth));
    }

    pub fn enter(&mut self, event: &Event) {
        self.events += 1;
        match &event.what {
            Happening::FighterCreated(fighter) => self.enter_newcomer(fighter),
            Happening::FighterReturned(homecoming) => {
                self.minted.treasure += homecoming.treasure as f64;
                self.update(&homecoming.fighter, homecoming.treasure);
            }
            Happening::Challenge(outcome) => self.enter_fight(outcome),
            Happening::CreatureCreated(creature) => self.enter_level(creature),
            Happening::CreatureAttacked(attack) => self.enter_level(&attack.attacker),
            Happening::CreatureEvolved(Training { creature, .. }) => {
                let age = creature.created_at.until(event.at).as_millis() as f64;
                if let Some(record) = self.record(creature.owner_id()) {
                    record.days_to_evolution = Some(age / MILLIS_IN_A_DAY);
                }
            }
            _ => {}
        }
    }

    fn record(&mut self, player: Option<Id>) -> Option<&mut Record> {
        Some(&mut self.records[*self.players.get(&player?)?].1)
    }

    fn enter_newcomer(&mut self, fighter: &Fighter) {
        self.minted.starting_wealth += fighter.wealth as f64;
        if let Some(record) = self.record(fighter.owner_id()) {
            record.wealth = fighter.wealth;
            record.wealth_by_day.push(fighter.wealth);
        } else if let Some(&place) = fighter.owner_id().and_then(|id| self.second_accounts.get(&id))
        {
            self.records[place].1.minted += fighter.wealth as f64;
        }
    }

    fn enter_fight(&mut self, outcome: &Challenge) {
        let Some(bout) = outcome.bout() else { return };
        let crowd = bout.prize.saturating_sub(bout.loss);
        self.minted.crowd += crowd as f64;
        self.update(&outcome.fighters[bout.winner], crowd);
        self.update(&outcome.fighters[bout.winner.other()], 0);
    }

    fn update(&mut self, fighter: &Fighter, minted: u64) {
        let floor = self.floor;
        if let Some(record) = self.record(fighter.owner_id()) {
            record.wealth = fighter.wealth;
            (record.wins, record.losses) = (fighter.wins, fighter.losses);
            record.went_broke |= fighter.wealth <= floor;
            record.minted += minted as f64;
        }
    }

    fn enter_level(&mut self, creature: &Creature) {
        if let Some(record) = self.record(creature.owner_id()) {
            record.creature_level = creature.figures.level;
        }
    }
}
