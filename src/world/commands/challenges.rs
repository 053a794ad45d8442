//! Issuing a challenge, and answering a request.

use crate::rules::Skill;
use crate::world::play::{fights, waits};
use crate::world::prelude::*;

pub struct IssueChallenge {
    pub challenger: Id,
    pub opponent: Id,
    pub skill: Skill,
}

pub struct Delivery {
    /// Whether the challenge waits as a request.
    kept: bool,
    owners: [Option<Id>; 2],
}

impl Check for IssueChallenge {
    type Plan = Delivery;

    fn check(&self, draft: &Draft) -> Result<Self::Plan, Refusal> {
        let challenger = draft.own_fighter(self.challenger)?;
        let opponent = draft.named_fighter("opponent", self.opponent)?;
        let pair = [challenger, opponent];
        draft.check_challenge(pair)?;
        let obstacle = draft.obstacle(pair, draft.now);
        let kept = opponent.keeps_a_request(obstacle.is_some());
        if kept {
            self.check_lists(draft, pair)?;
        } else if let Some((_, refusal)) = obstacle {
            return Err(refusal);
        }
        Ok(Delivery { kept, owners: pair.map(|fighter| fighter.owner) })
    }
}

impl Command for IssueChallenge {
    type Output = Challenge;

    fn subjects(&self, _: &World, _: Caller) -> Vec<Id> {
        vec![self.challenger, self.opponent]
    }

    fn decide(self, draft: &mut Draft) -> Result<Challenge, Refusal> {
        let Delivery { kept, owners } = self.check(draft)?;
        let mut request = Request {
            owners,
            id: draft.new_id(),
            skill: self.skill,
            fighters: [self.challenger, self.opponent],
            created_at: draft.now,
            expires_at: None,
        };
        waits::end(draft, WaitKind::Respite(self.challenger));
        if !kept {
            return fights::fight(draft, &request);
        }
        let expires_at = draft.answer_by(draft.rules.fights.challenge_expiry_seconds);
        request.expires_at = expires_at.map(|at| draft.hosting().to_play_time(at));
        draft.edit_fighter(self.opponent, |opponent| opponent.pending_challenges += 1)?;
        let pending = draft.pending(&request, draft.now)?;
        draft.put(request);
        draft.emit(EventData::Challenge(pending.clone()));
        Ok(pending)
    }
}

impl IssueChallenge {
    fn check_lists(&self, draft: &Draft, pair: [&Fighter; 2]) -> Result<(), Refusal> {
        for id in draft.related(Relation::RequestsSent, self.challenger) {
            let request = draft.request(id)?;
            if request.fighters[Side::Opponent] == self.opponent && request.skill == self.skill {
                return Err(Refusal::DuplicateChallenge(id));
            }
        }
        draft.check_request_lists(pair)?;
        draft.check_room()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RequestAnswer {
    Accept,
    Decline,
    Withdraw,
}

impl RequestAnswer {
    /// The side that may give this answer.
    pub fn side(self) -> Side {
        if self == Self::Withdraw { Side::Challenger } else { Side::Opponent }
    }
}

pub struct AnswerRequest {
    pub request: Id,
    pub answer: RequestAnswer,
}

impl Check for AnswerRequest {
    type Plan = Request;

    fn check(&self, draft: &Draft) -> Result<Request, Refusal> {
        let request = draft.request(self.request)?;
        draft.permit(request.owners[self.answer.side()])?;
        let pair = draft.fighters_of(request)?;
        let refusal = match self.answer {
            RequestAnswer::Accept => draft.obstacle(pair, draft.now).map(|(_, refusal)| refusal),
            RequestAnswer::Withdraw if !draft.is_withdrawable(request) => {
                Some(Refusal::WithdrawNotAllowed(draft.shown(pair[Side::Challenger]).to_ref()))
            }
            RequestAnswer::Withdraw | RequestAnswer::Decline => None,
        };
        refusal.map_or_else(|| Ok(request.clone()), Err)
    }
}

impl Command for AnswerRequest {
    type Output = Challenge;

    fn subjects(&self, _: &World, _: Caller) -> Vec<Id> {
        vec![self.request]
    }

    fn decide(self, draft: &mut Draft) -> Result<Challenge, Refusal> {
        let request = self.check(draft)?;
        let state = match self.answer {
            RequestAnswer::Accept => {
                fights::take_off_list(draft, &request)?;
                return fights::fight(draft, &request);
            }
            RequestAnswer::Decline => ChallengeState::Declined,
            RequestAnswer::Withdraw => ChallengeState::Withdrawn,
        };
        fights::drop_request(draft, &request, state)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pick {
    First,
    Random,
}

/// Accepts or declines a request that the server picks from a fighter's list.
pub struct AnswerFromList {
    pub fighter: Id,
    pub answer: RequestAnswer,
    pub pick: Pick,
}

impl Check for AnswerFromList {
    type Plan = Vec<Id>;

    fn check(&self, draft: &Draft) -> Result<Self::Plan, Refusal> {
        let fighter = draft.own_fighter(self.fighter)?;
        let (who, accepting) = (fighter.to_ref(), self.answer == RequestAnswer::Accept);
        if !fighter.kind.keeps_requests() {
            return Err(Refusal::KeepsNoRequests(who));
        }
        if accepting && fighter.is_traveling() {
            return Err(Refusal::Traveling(who));
        }
        if accepting && fighter.wealth == 0 {
            return Err(Refusal::NoWealth(who));
        }
        if fighter.pending_challenges == 0 {
            return Err(Refusal::NoPendingChallenges(who));
        }

        let can_be_fought = |request: &Request| {
            draft.fighters_of(request).is_ok_and(|pair| draft.obstacle(pair, draft.now).is_none())
        };
        let choices: Vec<Id> = (draft.related(Relation::Requests, self.fighter))
            .filter_map(|id| draft.request(id).ok())
            .filter(|request| request.fighters[Side::Opponent] == self.fighter)
            .filter(|request| !accepting || can_be_fought(request))
            .map(|request| request.id)
            .take(if self.pick == Pick::First { 1 } else { usize::MAX })
            .collect();
        if choices.is_empty() {
            return Err(Refusal::NoEligibleChallenge(who));
        }
        Ok(choices)
    }
}

impl Command for AnswerFromList {
    type Output = Challenge;

    fn subjects(&self, _: &World, _: Caller) -> Vec<Id> {
        vec![self.fighter]
    }

    fn decide(self, draft: &mut Draft) -> Result<Challenge, Refusal> {
        let choices = self.check(draft)?;
        let chosen = match choices[..] {
            [_] => choices.first(),
            _ => draft.luck().pick(&choices),
        };
        let &request = chosen.ok_or(Refusal::NotLive(Sort::Challenge))?;
        AnswerRequest { request, answer: self.answer }.decide(draft)
    }
}
