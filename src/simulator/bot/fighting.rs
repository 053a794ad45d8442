//! Which fights a bot seeks and accepts: those that it expects to gain by.

use super::{Bot, Round};
use crate::rules::{Level, Side, Skill, Word};
use crate::simulator::noticeboard::win_chance;
use crate::simulator::strategy::Strategy;
use crate::world::commands::{Answer, AnswerRequest, IssueChallenge};
use crate::world::{ChallengeState, Fighter, Refusal};

/// How many fighters a bot looks at before it challenges one.
const SHORTLIST: usize = 6;
/// How much weaker a bot takes itself to be for each level that it probably lacks.
const ELO_PER_LEVEL: f64 = 60.0;
/// What a bot would pay for one more level.
const STAKES_PER_LEVEL: f64 = 1.0;
const STAKES_NOT_WORTH_A_CHALLENGE: f64 = 0.05;

impl Bot {
    pub(super) fn answer_requests(&self, round: &mut Round) -> Result<(), Refusal> {
        if round.server.fighter(self.fighter)?.pending_challenges == 0 {
            return Ok(());
        }
        for request in round.server.requests_to(self.fighter)? {
            let worth = self.worth(round, request.fighters.each_ref(), Side::Opponent);
            let wanted = self.cohort.0 != Strategy::Decliner && worth[request.skill as usize] > 0.0;
            let answer = match request.state {
                _ if !wanted => Answer::Decline,
                ChallengeState::Pending { blocked_by: None, .. } => Answer::Accept,
                _ => continue,
            };
            // An earlier fight in this list may have blocked it since.
            _ = round.server.call(self.player, AnswerRequest { request: request.id, answer });
        }
        Ok(())
    }

    pub(super) fn challenge_someone(&self, round: &mut Round) -> Result<(), Refusal> {
        let shortlist = [(); SHORTLIST].map(|()| round.dice.pick(&round.board.fighters));
        let own = round.server.fighter(self.fighter)?;
        let trifle = STAKES_NOT_WORTH_A_CHALLENGE * round.server.rules().fights.stake as f64;
        let mut best = (0.0, None);
        for &opponent in shortlist.into_iter().flatten() {
            let rival = round.server.fighter(opponent)?;
            let can_decline = rival.kind.keeps_requests();
            if opponent == own.id
                || rival.wealth == 0
                || (can_decline && self.cohort.0 == Strategy::Raider)
            {
                continue;
            }
            let worth = self.worth(round, [&own, &rival], Side::Challenger);
            for ((&skill, worth), form) in
                Skill::ALL.iter().zip(worth).zip(round.board.forms(opponent))
            {
                let expected = worth * form.willingness();
                if worth > trifle && expected > best.0 {
                    best = (expected, Some(IssueChallenge { challenger: own.id, opponent, skill }));
                }
            }
        }
        best.1.map_or(Ok(()), |challenge| round.server.call(self.player, challenge).map(drop))
    }

    /// What the bot, as `side`, expects of a fight in each skill: wealth, and what it would learn.
    fn worth(&self, round: &Round, pair: [&Fighter; 2], side: Side) -> [f64; 4] {
        let rules = &round.server.rules().fights;
        let terms = round.board.terms(pair, round.server.now());
        let [won, lost] = [side, side.other()]
            .map(|winner| terms.bout(rules, pair.map(|it| (it.kind, it.wealth)), winner, None));
        let [own, rival] = [pair[side], pair[side.other()]];
        let by_chance = rules.skill_gain_chance;
        let gain_if_won =
            rules.upset(own.kind, rival.kind).map_or(by_chance, |upset| upset.skill_gain as f64);
        let gain_if_lost = rules.upset(rival.kind, own.kind).map_or(by_chance, |_| 0.0);
        // One who accepts nothing always picks the skill, and has no use for its weaker ones.
        let studies = self.cohort.0 != Strategy::Decliner;
        let level_price = if studies { STAKES_PER_LEVEL * rules.stake as f64 } else { 0.0 };

        let [own_forms, rivals_forms] = [own, rival].map(|it| round.board.forms(it.id));
        std::array::from_fn(|skill| {
            let form = own_forms[skill];
            let gained = form.certain_gains as f64 + form.lessons as f64 * by_chance;
            let lacking = (f64::from(Level::MAX - self.first_levels[skill]) - gained).max(0.0);
            let lead = form.strength - rivals_forms[skill].strength - lacking * ELO_PER_LEVEL;
            let if_won = won.prize as f64 + gain_if_won.min(lacking) * level_price;
            let if_lost = gain_if_lost.min(lacking) * level_price - lost.loss as f64;
            let chance = win_chance(lead);
            chance * if_won + (1.0 - chance) * if_lost
        })
    }
}
