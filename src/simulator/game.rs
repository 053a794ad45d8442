//! One world and the bots in it, a minute at a time.

use super::bot::{Bot, Round};
use super::ledger::Ledger;
use super::noticeboard::Noticeboard;
use super::server::Server;
use super::strategy::Cohort;
use crate::rules::{Game, Luck, Ruleset};
use crate::world::Refusal;

/// A way to spend the skill budget.
pub type Build = fn(&Server, &mut Luck) -> Vec<u8>;

pub struct Simulation {
    rules: Ruleset,
    server: Server,
    /// The bots have their own random generator, so they learn nothing about the world's.
    dice: Luck,
    board: Noticeboard,
    bots: Vec<Bot>,
    pub ledger: Ledger,
}

impl Simulation {
    pub fn found(game: &Game, seed: u64) -> Result<Self, Refusal> {
        Ok(Self {
            rules: game.rules,
            server: Server::found(game.clone(), seed)?,
            dice: Luck::seeded(!seed),
            board: Noticeboard::new(game.catalog.skill_order()),
            bots: Vec::new(),
            ledger: Ledger::new(&game.rules),
        })
    }

    pub fn join(&mut self, cohort: Cohort, build: Build) -> Result<(), Refusal> {
        let levels = build(&self.server, &mut self.dice);
        let bot = Bot::sign_up(cohort, levels, &mut self.server)?;
        self.ledger.open(&bot);
        self.bots.push(bot);
        Ok(())
    }

    /// Until this is called, every session starts at once.
    pub fn plan_day(&mut self) {
        self.bots.iter_mut().for_each(|bot| bot.plan_day(&mut self.dice));
    }

    pub fn play(&mut self, minute: u64) -> Result<(), Refusal> {
        // Nobody is always first to act.
        let first = self.dice.below(self.bots.len() as u64) as usize;
        for number in (first..self.bots.len()).chain(0..first) {
            let round =
                Round { server: &mut self.server, board: &self.board, dice: &mut self.dice };
            self.bots[number].play(minute, round);
            self.spread_news();
        }
        self.server.pass(60)?;
        self.spread_news();
        Ok(())
    }

    fn spread_news(&mut self) {
        for news in self.server.take_news() {
            self.board.read(&news.event, &self.rules);
            self.ledger.enter(&news);
        }
    }
}
