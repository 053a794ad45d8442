//! Which fights a bot seeks and accepts: those that it expects to gain by.

use super::{Bot, Round};
use crate::rules::{Level, Side};
use crate::simulator::noticeboard::{SkillRecord, win_chance};
use crate::simulator::strategy::Strategy;
use crate::world::commands::{AnswerRequest, IssueChallenge, RequestAnswer};
use crate::world::{ChallengeState, Fighter, Id, Pending, Refusal};

/// How many fighters a bot looks at before it challenges one.
const SHORTLIST: usize = 6;
/// How many house fighters it also considers.
const HOUSE_SHORTLIST: usize = 3;
/// How much weaker a bot takes itself to be for each level that it probably lacks.
const ELO_PER_LEVEL: f64 = 60.0;
/// A bot that fights only the house takes its fighters to be middling, until their record says more.
const LEVELS_THE_HOUSE_LACKS: f64 = 5.0;
/// What a bot would pay for one more level.
const STAKES_PER_LEVEL: f64 = 1.0;
const STAKES_NOT_WORTH_A_CHALLENGE: f64 = 0.05;
/// The factor by which a patient bot weights a loss.
const CAUTION: f64 = 8.0;

impl Bot {
    pub(super) fn answer_requests(&self, round: &mut Round) -> Result<(), Refusal> {
        if round.server.fighter(self.fighter)?.pending_challenges == 0 {
            return Ok(());
        }
        for request in round.server.requests_to(self.fighter)? {
            let worth = self.worth(round, request.fighters.each_ref(), Side::Opponent, 0.0);
            let wanted = self.cohort.0 != Strategy::Decliner
                && worth[round.server.catalog().position_of(request.skill)] > 0.0;
            let answer = match request.state {
                _ if !wanted => RequestAnswer::Decline,
                ChallengeState::Pending(Pending { blocked_by: None, .. }) => RequestAnswer::Accept,
                _ => continue,
            };
            // An earlier fight in this list may have blocked it since.
            _ = round.server.contest(self.player, || AnswerRequest { request: request.id, answer });
        }
        Ok(())
    }

    pub(super) fn challenge_someone(&self, round: &mut Round) -> Result<(), Refusal> {
        let shortlist = self.shortlist(round)?;
        self.challenge_one_of(shortlist, 0.0, round).map(drop)
    }

    /// Returns whether any of the house's fighters was free, and worth a fight.
    pub fn challenge_the_house(&self, round: &mut Round) -> Result<bool, Refusal> {
        let free = round.server.free_opponents(self.fighter, &round.board.house)?;
        self.challenge_one_of(free, LEVELS_THE_HOUSE_LACKS * ELO_PER_LEVEL, round)
    }

    fn challenge_one_of(
        &self,
        shortlist: Vec<Fighter>,
        edge: f64,
        round: &mut Round,
    ) -> Result<bool, Refusal> {
        let own = round.server.fighter(self.fighter)?;
        let trifle = STAKES_NOT_WORTH_A_CHALLENGE * round.server.rules().fights.stake as f64;
        let mut best = (0.0, None);
        for rival in shortlist {
            let (opponent, can_decline) = (rival.id, rival.may_decline());
            if opponent == own.id
                || rival.wealth == 0
                || (can_decline && self.cohort.0 == Strategy::Raider)
            {
                continue;
            }
            let worth = self.worth(round, [&own, &rival], Side::Challenger, edge);
            for ((&skill, worth), form) in
                round.server.skills().iter().zip(worth).zip(round.board.forms(Some(opponent)))
            {
                let expected = worth * form.willingness();
                if worth > trifle && expected > best.0 {
                    best = (expected, Some((opponent, skill)));
                }
            }
        }
        let Some((opponent, skill)) = best.1 else { return Ok(false) };
        let challenge = || IssueChallenge { challenger: self.fighter, opponent, skill };
        round.server.contest(self.player, challenge).map(|_| true)
    }

    fn shortlist(&self, round: &mut Round) -> Result<Vec<Fighter>, Refusal> {
        let players = [(); SHORTLIST].map(|()| round.dice.pick(&round.board.fighters));
        let players = players.into_iter().flatten().map(|&id| round.server.fighter(id));
        let mut shortlist: Vec<_> = players.collect::<Result<_, _>>()?;
        if !round.board.house.is_empty() {
            let house = [(); HOUSE_SHORTLIST].map(|()| round.dice.pick(&round.board.house));
            let house: Vec<Id> = house.into_iter().flatten().copied().collect();
            shortlist.extend(round.server.free_opponents(self.fighter, &house)?);
        }
        Ok(shortlist)
    }

    /// The levels that it has probably gained in each skill, and how many more the ruleset allows.
    pub(super) fn gains(&self, round: &Round) -> (Vec<f64>, f64) {
        let rules = &round.server.rules().fights;
        let forms = round.board.forms(Some(self.fighter));
        let gains = Vec::from_iter((0..forms.len()).map(|skill| {
            let SkillRecord { certain_gains, lessons, .. } = forms[skill];
            let gained = certain_gains as f64 + lessons as f64 * rules.skill_gain_chance;
            gained.min((Level::MAX - self.first_levels[skill]).into())
        }));
        if rules.skill_total == 0 {
            return (gains, f64::INFINITY);
        }
        let at_first: f64 = self.first_levels.iter().copied().map(f64::from).sum();
        let (room, gained) = ((rules.skill_total as f64 - at_first).max(0.0), gains.iter().sum());
        let scale = if room < gained { room / gained } else { 1.0 };
        (gains.iter().map(|gain| gain * scale).collect(), (room - gained).max(0.0))
    }

    /// How far each skill probably is from the highest level.
    fn lacking(&self, gains: &[f64]) -> Vec<f64> {
        let lacking = |(&level, &gain): (&u8, &f64)| f64::from(Level::MAX - level) - gain;
        self.first_levels.iter().zip(gains).map(lacking).collect()
    }

    /// How many Elo points it takes itself to be ahead of a rival, in each skill.
    pub(super) fn leads(&self, round: &Round, rival: Option<Id>) -> Vec<f64> {
        let lacking = self.lacking(&self.gains(round).0);
        let studied = rival.filter(|_| self.cohort.0 != Strategy::Blind);
        let rivals = round.board.forms(studied);
        let own = round.board.forms(Some(self.fighter));
        let lead = |it: usize| own[it].strength - rivals[it].strength - lacking[it] * ELO_PER_LEVEL;
        (0..own.len()).map(lead).collect()
    }

    /// What the bot, as `side`, expects of a fight in each skill: wealth, and what it would learn.
    /// `edge` is how many Elo points it takes itself to be ahead, beyond what the record shows.
    fn worth(&self, round: &Round, pair: [&Fighter; 2], side: Side, edge: f64) -> Vec<f64> {
        let rules = &round.server.rules().fights;
        let terms = round.board.terms(pair, round.server.now());
        let [won, lost] = [side, side.other()].map(|winner| {
            let allowance = round.server.allowance(pair[winner].owner).winnings;
            terms.bout(rules, pair.map(|it| (it.kind, it.wealth)), winner, allowance)
        });
        let [own, rival] = [pair[side], pair[side.other()]];
        let by_chance = rules.skill_gain_chance;
        let gain_if_won =
            rules.upset(own.kind, rival.kind).map_or(by_chance, |upset| upset.skill_gain as f64);
        let gain_if_lost = rules.upset(rival.kind, own.kind).map_or(by_chance, |_| 0.0);
        // One who accepts nothing always picks the skill, and has no use for its weaker ones.
        let studies = self.cohort.0 != Strategy::Decliner;
        let level_price = if studies { STAKES_PER_LEVEL * rules.stake as f64 } else { 0.0 };

        let loss = lost.loss as f64 * if self.is_patient { CAUTION } else { 1.0 };

        let (gains, room) = self.gains(round);
        let (lacking, leads) = (self.lacking(&gains), self.leads(round, Some(rival.id)));
        let worth = |skill: usize| {
            let lacking = lacking[skill].min(room);
            let if_won = won.prize as f64 + gain_if_won.min(lacking) * level_price;
            let if_lost = gain_if_lost.min(lacking) * level_price - loss;
            let chance = win_chance(leads[skill] + edge);
            chance * if_won + (1.0 - chance) * if_lost
        };
        (0..leads.len()).map(worth).collect()
    }
}
