//! One simulated player: when it plays, and what its strategy has it do.

mod battling;
mod climbing;
mod farming;
mod fighting;
mod swarming;

use super::noticeboard::Noticeboard;
use super::server::Server;
use super::strategy::{Cohort, Strategy};
use super::{MINUTES_IN_A_DAY, builds};
use crate::rules::{Kind, Luck};
use crate::world::commands::{Return, Travel};
use crate::world::{Caller, Id, Refusal};
use farming::Accomplice;
use swarming::Swarm;

/// A session starts in the first two hours of the day, which stand for its evening.
const LATEST_START: u64 = 120;
const SESSION_MINUTES: u64 = 60;
const MINUTES_BETWEEN_RAIDS: u64 = 15;
/// A grinder takes only safe fights until this minute of the day, and then whatever pays.
const GRINDERS_LAST_CALL: u64 = MINUTES_IN_A_DAY - 2 * SESSION_MINUTES;

/// The context available to a bot during one simulated minute.
pub struct Round<'a> {
    pub server: &'a mut Server,
    pub board: &'a Noticeboard,
    pub dice: &'a mut Luck,
}

pub struct Bot {
    pub cohort: Cohort,
    player: Caller,
    fighter: Id,
    /// The fighter's initial levels. The bot cannot see the current ones.
    first_levels: Vec<u8>,
    creature: Option<Id>,
    accomplice: Option<Accomplice>,
    /// The minute at which today's session starts.
    start: u64,
    swarm: Option<Swarm>,
    /// Whether it holds out for fights that it is nearly sure to win.
    is_patient: bool,
    /// Whether the fighters' ladder, and the creatures', may still have a match for it today.
    has_matches: [bool; 2],
}

impl Bot {
    pub fn sign_up(
        cohort: Cohort,
        first_levels: Vec<u8>,
        server: &mut Server,
    ) -> Result<Self, Refusal> {
        let (strategy, kind) = cohort;
        let player = server.invite()?;
        let fighter = server.call(player, builds::fighter(server, kind, &first_levels))?.id;
        let accomplice = (strategy == Strategy::Farmer).then(|| Accomplice::sign_up(server));
        let accomplice = accomplice.transpose()?;
        let swarm = (strategy == Strategy::Swarm).then(|| Swarm::sign_up(&first_levels, server));
        Ok(Self {
            cohort,
            player,
            fighter,
            first_levels,
            creature: None,
            accomplice,
            start: 0,
            swarm: swarm.transpose()?,
            is_patient: false,
            has_matches: [true; 2],
        })
    }

    pub fn player(&self) -> Option<Id> {
        self.player.id()
    }

    pub fn caller(&self) -> Caller {
        self.player
    }

    pub fn fighter(&self) -> Id {
        self.fighter
    }

    pub fn second_accounts(&self) -> impl Iterator<Item = Caller> {
        let accomplice = self.accomplice.iter().map(|it| it.player);
        accomplice.chain(self.swarm.iter().flat_map(Swarm::players))
    }

    /// Its swarm, if it has one, loses to it until it has won all that it may today.
    pub fn be_fed(&mut self, round: &mut Round) {
        if let Some(mut swarm) = self.swarm.take() {
            swarm.feed_fighter(self, round);
            self.swarm = Some(swarm);
        }
    }

    pub fn plan_day(&mut self, dice: &mut Luck) {
        self.start = dice.below(LATEST_START);
        self.has_matches = [true; 2];
    }

    /// Plays the strategy for this minute of the day. Refused commands are skipped.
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
            Strategy::Grinder => self.grind(minute, &mut round),
            Strategy::Swarm => {
                if let Some(mut swarm) = self.swarm.take() {
                    swarm.play(self, minute, &mut round);
                    self.swarm = Some(swarm);
                }
            }
            Strategy::Honest
            | Strategy::Decliner
            | Strategy::Farmer
            | Strategy::Reader
            | Strategy::Blind => {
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
        if self.cohort.0.climbs() {
            self.climb(minute, round);
        }
        if minute + 1 == SESSION_MINUTES {
            self.set_out(round.server);
        }
    }

    /// Stops fighting at the daily cap on winnings, since further fights could only lose wealth.
    fn grind(&mut self, minute: u64, round: &mut Round) {
        let left = round.server.allowance(self.player());
        self.is_patient = left.winnings.is_some() && minute < GRINDERS_LAST_CALL;
        if left.experience != Some(0) {
            _ = self.tend_creature(minute, round);
        }
        if left.winnings != Some(0) {
            _ = self.answer_requests(round);
            _ = self.challenge_someone(round);
        }
        // By then there is a day's more record to read.
        if let Some(minute) = minute.checked_sub(GRINDERS_LAST_CALL) {
            self.climb(minute, round);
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
