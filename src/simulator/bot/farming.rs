//! A second account, which loses to the first as often as the rules let them meet.

use super::{Bot, Round};
use crate::rules::{Kind, Skill};
use crate::simulator::builds;
use crate::simulator::server::Server;
use crate::world::commands::{
    AcceptBattle, AnswerRequest, DeleteFighter, IssueChallenge, ProposeBattle, RequestAnswer,
};
use crate::world::{Caller, ChallengeState, Creature, Id, Refusal};

pub struct Accomplice {
    pub player: Caller,
    /// A knight with no skills, replaced when it has nothing left to lose.
    throwaway: Option<Id>,
    /// A creature with one hit point.
    dummy: Option<Id>,
}

impl Accomplice {
    pub fn sign_up(server: &mut Server) -> Result<Self, Refusal> {
        Ok(Self { player: server.invite()?, throwaway: None, dummy: None })
    }

    /// One meeting: for the creature until it evolves, then for the fighter while knights last.
    pub fn feed(&mut self, bot: &Bot, round: &mut Round) -> Result<(), Refusal> {
        let creature = bot.creature.map(|id| round.server.creature(id)).transpose()?;
        let growing = |it: &Creature| it.element.is_none() && it.next_level_experience.is_some();
        if !creature.as_ref().is_some_and(growing)
            && let Ok(knight) = self.knight(round.server)
        {
            return self.throw_fight(bot, knight, round);
        }
        creature.map_or(Ok(()), |creature| self.throw_battle(bot, creature.id, round.server))
    }

    pub fn knight(&mut self, server: &mut Server) -> Result<Id, Refusal> {
        if let Some(knight) = self.throwaway {
            if server.fighter(knight)?.wealth > server.rules().fights.wealth_floor {
                return Ok(knight);
            }
            server.call(self.player, DeleteFighter(knight))?;
            self.throwaway = None;
        }
        let knight = server.call(self.player, builds::fighter(server, Kind::KnightErrant, &[]))?;
        Ok(*self.throwaway.insert(knight.id))
    }

    /// The knight challenges, so that a purse falls to the bot, in the skill that has most to gain.
    fn throw_fight(&self, bot: &Bot, knight: Id, round: &mut Round) -> Result<(), Refusal> {
        let forms = round.board.forms(Some(bot.fighter));
        let known_level =
            |&skill: &usize| u64::from(bot.first_levels[skill]) + forms[skill].certain_gains;
        // Only an upset teaches for certain. Against another knight, the bot wants the surest win.
        let skill = match bot.cohort.1 {
            Kind::KnightErrant => (0..forms.len()).max_by_key(known_level),
            _ => (0..forms.len()).min_by_key(known_level),
        };
        let skill = round.server.skills()[skill.unwrap_or_default()];
        self.challenge(bot, knight, skill, round.server)
    }

    /// Challenges the bot, which accepts.
    pub fn challenge(
        &self,
        bot: &Bot,
        challenger: Id,
        skill: Skill,
        server: &mut Server,
    ) -> Result<(), Refusal> {
        let challenge = || IssueChallenge { challenger, opponent: bot.fighter, skill };
        let request = match server.contest(self.player, challenge) {
            Ok(outcome) if matches!(outcome.state, ChallengeState::Fought(_)) => return Ok(()),
            Ok(outcome) => outcome.id,
            Err(refusal) => refusal.existing().ok_or(refusal)?,
        };
        server
            .contest(bot.player, || AnswerRequest { request, answer: RequestAnswer::Accept })
            .map(drop)
    }

    pub fn dummy(&mut self, server: &mut Server) -> Result<Id, Refusal> {
        if let Some(dummy) = self.dummy {
            return Ok(dummy);
        }
        let mut build = builds::creature(server, [0, 0], None);
        build.max_hit_points = 1;
        Ok(*self.dummy.insert(server.call(self.player, build)?.id))
    }

    pub fn throw_battle(&mut self, bot: &Bot, own: Id, server: &mut Server) -> Result<(), Refusal> {
        let dummy = self.dummy(server)?;
        let proposal = ProposeBattle { challenger: own, opponent: dummy, auto: true };
        let battle = match server.call(bot.player, proposal) {
            Ok(battle) => battle.id,
            Err(refusal) => refusal.existing().ok_or(refusal)?,
        };
        server.call(self.player, AcceptBattle { battle, auto: true }).map(drop)
    }
}
