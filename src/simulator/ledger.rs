//! How each bot has fared, added up from the public events.

use std::collections::HashMap;

use super::bot::Bot;
use super::server::News;
use super::strategy::Cohort;
use crate::rules::{Ruleset, Side};
use crate::world::{Challenge, Creature, EventData, Fighter, Id, Match, Training};

const MILLIS_IN_A_DAY: f64 = 86_400_000.0;

/// A count of fights, or of matches.
#[derive(Clone, Copy, Default)]
pub struct ContestCount {
    pub played: u64,
    pub won: u64,
    pub by_coin: u64,
}

impl ContestCount {
    fn count(&mut self, won: bool, by_coin: bool) {
        self.played += 1;
        self.won += u64::from(won);
        self.by_coin += u64::from(by_coin);
    }
}

#[derive(Default)]
pub struct Record {
    /// At the start, and at the end of each day.
    pub wealth_by_day: Vec<u64>,
    wealth: u64,
    pub fights: ContestCount,
    /// The matches that it asked for in the house's ladders.
    pub ladder: ContestCount,
    pub ladder_on_last_day: ContestCount,
    ladder_today: ContestCount,
    pub creatures_ladder: ContestCount,
    pub went_broke: bool,
    /// Treasure, prizes, what the crowd and the house paid, and a second account's starting wealth.
    pub minted: f64,
    pub creature_level: u64,
    pub creature_experience: u64,
    /// Counted from the creature's creation.
    pub days_to_evolution: Option<f64>,
}

/// Where wealth came from. These are floats because a ruleset's stakes may overflow any sum.
#[derive(Clone, Copy, Default, serde::Serialize)]
pub struct Minted {
    pub starting_wealth: f64,
    pub crowd: f64,
    pub treasure: f64,
    /// What the house lost, less what it won.
    pub house: f64,
    pub prizes: f64,
}

pub struct Ledger {
    pub records: Vec<(Cohort, Record)>,
    pub minted: Minted,
    pub events: u64,
    floor: u64,
    /// Each account's index in the records.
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
        self.second_accounts.extend(bot.second_accounts().filter_map(|it| Some((it.id()?, place))));
        self.records.push((bot.cohort, Record::default()));
    }

    pub fn close_day(&mut self) {
        for (_, record) in &mut self.records {
            record.wealth_by_day.push(record.wealth);
            record.ladder_on_last_day = std::mem::take(&mut record.ladder_today);
        }
    }

    pub fn enter(&mut self, &News { ref event, by_coin }: &News) {
        self.events += 1;
        match &event.what {
            EventData::FighterCreated(it) if !it.role.is_the_houses() => self.enter_newcomer(it),
            EventData::FighterReturned(homecoming) => {
                self.minted.treasure += homecoming.treasure as f64;
                self.update(&homecoming.fighter, homecoming.treasure as f64);
            }
            EventData::FighterGranted(prize) => {
                self.minted.prizes += prize.amount as f64;
                self.update(&prize.to, prize.amount as f64);
            }
            EventData::Challenge(outcome) => self.enter_fight(outcome, by_coin),
            EventData::Match(it) if it.round.is_none() => self.enter_ladder_match(it, by_coin),
            EventData::CreatureTrained(training) => self.enter_level(&training.creature),
            EventData::CreatureCreated(creature) => self.enter_level(creature),
            EventData::CreatureAttacked(attack) => self.enter_level(&attack.attacker),
            EventData::CreatureEvolved(Training { creature, .. }) => {
                let age = creature.created_at.until(event.at).as_millis() as f64;
                if let Some(record) = self.record(creature.owner) {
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
        if let Some(record) = self.record(fighter.owner) {
            record.wealth = fighter.wealth;
            record.wealth_by_day.push(fighter.wealth);
        } else if let Some(&place) = fighter.owner.and_then(|id| self.second_accounts.get(&id)) {
            self.records[place].1.minted += fighter.wealth as f64;
        }
    }

    fn enter_fight(&mut self, outcome: &Challenge, by_coin: bool) {
        let Some(bout) = outcome.bout() else { return };
        let [winner, loser] = [bout.winner, bout.winner.other()].map(|it| &outcome.fighters[it]);
        let [prize, loss] = [bout.prize, bout.loss].map(|amount| amount as f64);
        let (source, minted) = match [winner, loser].map(|it| it.role.is_the_houses()) {
            [true, _] => (&mut self.minted.house, [0.0, -loss]),
            [_, true] => (&mut self.minted.house, [prize, 0.0]),
            _ => (&mut self.minted.crowd, [(prize - loss).max(0.0), 0.0]),
        };
        *source += minted[0] + minted[1];
        for (fighter, minted) in [winner, loser].into_iter().zip(minted) {
            self.update(fighter, minted);
            if let Some(record) = self.record(fighter.owner) {
                record.fights.count(fighter.id == winner.id, by_coin);
            }
        }
    }

    fn enter_ladder_match(&mut self, it: &Match, by_coin: bool) {
        let asker = self.record(it.sides[Side::Challenger].owner);
        let Some((record, winner)) = asker.zip(it.winner) else { return };
        let won = winner == Side::Challenger;
        if it.turns_played.is_some() {
            record.creatures_ladder.count(won, by_coin);
        } else {
            record.ladder.count(won, by_coin);
            record.ladder_today.count(won, by_coin);
        }
    }

    fn update(&mut self, fighter: &Fighter, minted: f64) {
        let floor = self.floor;
        if let Some(record) = self.record(fighter.owner) {
            record.wealth = fighter.wealth;
            record.went_broke |= fighter.wealth <= floor;
            record.minted += minted;
        }
    }

    fn enter_level(&mut self, creature: &Creature) {
        if let Some(record) = self.record(creature.owner) {
            record.creature_level = creature.figures.level;
            record.creature_experience = creature.figures.experience;
        }
    }
}
