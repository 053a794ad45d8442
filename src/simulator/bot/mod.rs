//! One simulated player: when it plays, and what its strategy has it do.

mod battling;
mod farming;
mod fighting;

use super::builds;
use super::noticeboard::Noticeboard;
use super::server::Server;
use super::strategy::{Cohort, Strategy};
use crate::rules::{Kind, Luck};
use crate::world::commands::{Return, Travel};
use crate::world::{Caller, Id, Refusal};
use farming::Accomplice;

/// A session starts in the first two hours of the day, which stand for its evening.
const LATEST_START: u64 = 120;
const SESSION_MINUTES: u64 = 60;
const MINUTES_BETWEEN_RAIDS: u64 = 15;

/// All that a bot has to hand in one minute.
pub struct Round<'a> {
    pub server: &'a mut Server,
    pub board: &'a Noticeboard,
    pub dice: &'a mut Luck,
}

pub struct Bot {
    pub cohort: Cohort,
    player: Caller,
    fighter: Id,
    /// What it created its fighter with. Nothing tells it the levels since.
    first_levels: [u8; 4],
    creature: Option<Id>,
    accomplice: Option<Accomplice>,
    /// The minute at which today's session starts.
    start: u64,
}

impl Bot {
    pub fn sign_up(cohort: Cohort, server: &mut Server, dice: &mut Luck) -> Result<Self, Refusal> {
        let (strategy, kind) = cohort;
        let player = server.invite()?;
        let first_levels = builds::specialist(server, dice);
        let fighter = server.call(player, builds::fighter(server, kind, first_levels))?.id;
        let accomplice = (strategy == Strategy::Farmer).then(|| Accomplice::sign_up(server));
        let accomplice = accomplice.transpose()?;
        Ok(Self { cohort, player, fighter, first_levels, creature: None, accomplice, start: 0 })
    }

    pub fn player(&self) -> Option<Id> {
        self.player.id()
    }

    pub fn second_account(&self) -> Option<Id> {
        self.accomplice.as_ref()?.player.id()
    }

    pub fn plan_day(&mut self, dice: &mut Luck) {
        self.start = dice.below(LATEST_START);
    }

    /// Does what the strategy asks in this minute of the day. What is refused is left undone.
    pub fn play(&mut self, minute: u64, mut round: Round) {
        match self.cohort.0 {
            Strategy::Idler => {}
            Strategy::Traveler => {
                self.come_home(round.server);
                self.set_out(round.server);
            }
            Strategy::Raider => {
                if (minute + self.start).is_multiple_of(MINUTES_BETWEEN_RAIDS) {
                    _ = self.answer_requests(&mut round);
                    _ = self.challenge_someone(&mut round);
                }
            }
            Strategy::Honest | Strategy::Decliner | Strategy::Farmer => {
                if (self.start..self.start + SESSION_MINUTES).contains(&minute) {
                    self.play_session(minute - self.start, &mut round);
                }
            }
        }
    }

    fn play_session(&mut self, minute: u64, round: &mut Round) {
        self.come_home(round.server);
        _ = self.tend_creature(minute, round);
        if let Some(mut accomplice) = self.accomplice.take() {
            _ = accomplice.feed(self, round);
            self.accomplice = Some(accomplice);
        }
        _ = self.answer_requests(round);
        _ = self.challenge_someone(round);
        if minute + 1 == SESSION_MINUTES {
            self.set_out(round.server);
        }
    }

    fn come_home(&self, server: &mut Server) {
        let due = server.fighter(self.fighter).ok().and_then(|knight| knight.can_return_at);
        if due.is_some_and(|at| at <= server.now()) {
            _ = server.call(self.player, Return(self.fighter));
        }
    }

    fn set_out(&self, server: &mut Server) {
        let at_home = server.fighter(self.fighter).is_ok_and(|knight| !knight.is_traveling());
        if self.cohort.1 == Kind::KnightErrant && at_home {
            _ = server.call(self.player, Travel(self.fighter));
        }
    }
}
