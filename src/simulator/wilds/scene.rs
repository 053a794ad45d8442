//! One world, whose clock moves on as a bot spends time.

use std::collections::HashMap;

use super::diary::{self, Diary};
use crate::rules::{Game, Luck};
use crate::simulator::bot::Round;
use crate::simulator::noticeboard::Noticeboard;
use crate::simulator::server::Server;
use crate::world::{Id, Refusal};

/// The seconds that a person takes to read the screen and act.
pub mod pace {
    /// Signing up, and choosing a fighter and a starter.
    pub const ARRIVAL: u64 = 60;
    pub const FIGHT: u64 = 10;
    /// Beginning a battle and reading its result.
    pub const BATTLE: u64 = 10;
    pub const TURN: u64 = 5;
    /// A purchase, or a change to a team.
    pub const ERRAND: u64 = 15;
}

/// The house's cups start at midnight, and are over well within this many minutes.
const NIGHT_MINUTES: u64 = 30;

pub struct Scene {
    pub server: Server,
    /// The bots have their own random generator, so they learn nothing about the world's.
    pub dice: Luck,
    board: Noticeboard,
    diaries: HashMap<Id, Diary>,
}

impl Scene {
    pub fn found(game: &Game, luck: &mut Luck) -> Result<Self, Refusal> {
        let server = Server::found(game.clone(), luck.below(u64::MAX))?;
        let board = Noticeboard::new(game.catalog.skill_order());
        let mut scene = Self { server, dice: luck.fork(), board, diaries: HashMap::new() };
        scene.spend(0)?;
        Ok(scene)
    }

    pub fn round(&mut self) -> Round<'_> {
        Round { server: &mut self.server, board: &self.board, dice: &mut self.dice }
    }

    pub fn house_fighters(&self) -> &[Id] {
        &self.board.house
    }

    /// Moves the clock on, and reads what has happened.
    pub fn spend(&mut self, seconds: u64) -> Result<(), Refusal> {
        self.server.pass(seconds)?;
        for news in Vec::from_iter(self.server.take_news()) {
            self.board.read(&news.event, self.server.rules());
            diary::enter(&mut self.diaries, &news.event, self.server.catalog());
        }
        Ok(())
    }

    /// Waits for the next day, and for its cups and prizes.
    pub fn pass_the_night(&mut self) -> Result<(), Refusal> {
        let now = self.server.now();
        self.spend(now.until(now.next_midnight()).as_secs())?;
        (0..NIGHT_MINUTES).try_for_each(|_| self.spend(60))
    }

    pub fn diary(&self, player: Id) -> Diary {
        self.diaries.get(&player).copied().unwrap_or_default()
    }
}
