//! Requests, fights and strikes.

use super::{Asked, Auditor, EXPIRY, next};
use crate::rules::Kind::{self, KnightErrant, Warrior, Wizard};
use crate::rules::Skill;
use crate::world::{Challenge, ChallengeState, EventData, Fighter, Id, Pending, Role};

/// The stake and the winner's certain gain in skill, where a lower rank beats a higher.
fn upset(winner: Kind, loser: Kind) -> Option<(u64, u8)> {
    match (winner, loser) {
        (Kind::Fighter | Wizard, Warrior) => Some((25, 1)),
        (Kind::Fighter | Wizard, KnightErrant) => Some((40, 2)),
        (Warrior, KnightErrant) => Some((20, 1)),
        _ => None,
    }
}

pub fn keeps_requests(kind: Kind) -> bool {
    matches!(kind, Warrior | KnightErrant)
}

pub fn may_decline(fighter: &Fighter) -> bool {
    keeps_requests(fighter.kind) && !fighter.auto_accept
}

impl Auditor {
    /// Of two things that lapse in one batch, the first may still show the second.
    pub(super) fn check_fighter(&self, said: &Fighter, id: Id) {
        let respite_until = said.respite_until.filter(|&until| until > self.now);
        assert_eq!(Fighter { respite_until, ..said.clone() }, self.fighters[&id]);
    }

    /// A standing order leaves it waiting where accepting would not work. The house never does.
    pub(super) fn would_wait(&self, sides: [Id; 2]) -> bool {
        let opponent = &self.fighters[&sides[1]];
        let is_blocked = opponent.can_return_at.is_some() || self.must_wait(sides);
        may_decline(opponent)
            || is_blocked && keeps_requests(opponent.kind) && opponent.role == Role::Ordinary
    }

    pub(super) fn challenge(&mut self, sides: [Id; 2], skill: Skill) -> Challenge {
        self.fighter(sides[0]).respite_until = None;
        if self.would_wait(sides) {
            self.keep_request(sides, skill)
        } else {
            self.fight(sides, skill)
        }
    }

    fn check_outcome(&self, said: &Challenge, sides: [Id; 2], skill: Skill) {
        for (shown, id) in said.fighters.iter().zip(sides) {
            self.check_fighter(shown, id);
        }
        assert_eq!(said.skill, skill);
    }

    fn keep_request(&mut self, sides: [Id; 2], skill: Skill) -> Challenge {
        let (said, expires_at) = (next!(self, Challenge), self.clock(EXPIRY));
        let asked = Asked { sides, skill, expires_at, withdrawable: false };
        self.requests.insert(said.id, asked);
        self.fighter(sides[1]).pending_challenges += 1;
        self.check_outcome(&said, sides, skill);
        assert!(matches!(said.state, ChallengeState::Pending(Pending { withdrawable: false, .. })));
        assert_eq!((said.expires_at, said.ended_at), (expires_at, None));
        said
    }

    fn take_request(&mut self, id: Id) -> Asked {
        let request = self.requests.remove(&id).unwrap();
        self.fighter(request.sides[1]).pending_challenges -= 1;
        request
    }

    pub(super) fn end_request(&mut self, id: Id, state: ChallengeState) -> Challenge {
        let (said, request) = (next!(self, Challenge), self.take_request(id));
        self.check_outcome(&said, request.sides, request.skill);
        assert_eq!((said.id, said.state, said.ended_at), (id, state, Some(self.now)));
        said
    }

    pub(super) fn accept(&mut self, id: Id) -> Challenge {
        let request = self.take_request(id);
        let said = self.fight(request.sides, request.skill);
        assert_eq!(said.id, id);
        said
    }

    fn fight(&mut self, sides: [Id; 2], skill: Skill) -> Challenge {
        let said = next!(self, Challenge);
        let ChallengeState::Fought(bout) = said.state else { panic!("no fight: {said:?}") };
        let [winner, loser] = [bout.winner, bout.winner.other()].map(|side| sides[side]);
        let [won, lost] = [winner, loser].map(|id| self.fighters[&id].clone());
        let upset = upset(won.kind, lost.kind);

        self.check_bout([winner, loser], skill);
        let gains = upset.map_or([(0, 1); 2], |(_, gain)| [(gain, gain), (0, 0)]);
        for (id, gain) in [winner, loser].into_iter().zip(gains) {
            self.raise(id, skill, gain);
        }
        self.settle(sides, bout, upset.map_or(self.rules.fights.stake, |(stake, _)| stake));

        let points = bout.payout.unwrap().rating_change;
        let elo = 32.0 / (1.0 + 10f64.powf(f64::from(won.rating - lost.rating) / 400.0));
        if won.role == Role::Ordinary && lost.role == Role::Ordinary {
            assert!((f64::from(points) - elo).abs() < 1.0, "{points} points, for {elo}");
        } else {
            assert_eq!(points, 0, "a fight with the house moved a rating");
        }
        let it = self.fighter(winner);
        (it.wins, it.rating) = (won.wins + 1, won.rating + points);
        let it = self.fighter(loser);
        (it.losses, it.rating) = (lost.losses + 1, lost.rating - points);
        for Asked { sides: [challenger, opponent], withdrawable, .. } in self.requests.values_mut()
        {
            *withdrawable |= sides.contains(challenger) && !sides.contains(opponent);
        }
        self.start_rematch_wait(sides);
        self.check_outcome(&said, sides, skill);
        said
    }

    /// Fighting also narrows what the two levels may be.
    pub(super) fn check_bout(&mut self, [winner, loser]: [Id; 2], skill: Skill) {
        let [high, low] = [winner, loser].map(|id| self.levels[&id][&skill].clone());
        assert!(high.end() >= low.start(), "the lower level won");
        self.levels
            .get_mut(&winner)
            .unwrap()
            .insert(skill, *high.start().max(low.start())..=*high.end());
        self.levels
            .get_mut(&loser)
            .unwrap()
            .insert(skill, *low.start()..=*low.end().min(high.end()));
    }

    fn raise(&mut self, id: Id, skill: Skill, (least, most): (u8, u8)) {
        if self.role(id) != Role::Ordinary {
            return;
        }
        let (levels, total) = (self.levels.get_mut(&id).unwrap(), self.rules.fights.skill_total);
        let (low, high) = levels[&skill].clone().into_inner();
        let others_at_least = levels.values().map(|it| it.start()).sum::<u8>() - low;
        let others_at_most = levels.values().map(|it| it.end()).sum::<u8>() - high;
        let raised = |level: u8, gain: u8, others: u8| {
            let raised = (level + gain).min(10);
            if total == 0 || u64::from(others + raised) <= total { raised } else { level }
        };
        let lowest = (low..=high).map(|it| raised(it, least, others_at_most)).min().unwrap();
        let highest = (low..=high).map(|it| raised(it, most, others_at_least)).max().unwrap();
        levels.insert(skill, lowest..=highest);
        if highest < (low + most).min(10) {
            self.count("gains stopped by the skill total");
        }
    }

    /// A move's event may show its fighters before or after the battle that it ends lets them go.
    fn check_mover(&self, said: Fighter) {
        let known = &self.fighters[&said.id];
        assert_eq!(Fighter { battle_id: known.battle_id, ..said }, *known);
    }

    pub(super) fn prepare(&mut self, wizard: Id) {
        let said = next!(self, FighterPrepared).fighter;
        self.fighter(wizard).spell_prepared = true;
        assert_eq!(said.id, wizard);
        self.check_mover(said);
    }

    pub(super) fn strike(&mut self, attacker: Id, target: Id) -> u64 {
        let [by, on] = [attacker, target].map(|id| &self.fighters[&id]);
        let vulnerable = on.kind == Kind::Fighter || on.kind == Wizard && !on.spell_prepared;
        let damage = match by.kind {
            Warrior | KnightErrant if vulnerable => 10,
            Warrior | KnightErrant => 6,
            Wizard if by.spell_prepared => 12,
            Wizard => 3,
            Kind::Fighter => 1,
        };
        let left = on.hit_points.saturating_sub(damage);
        self.fighter(target).hit_points = left;
        self.fighter(attacker).spell_prepared &= !self.strict;

        let said = next!(self, FighterStruck);
        assert_eq!((said.attacker.id, said.target.id), (attacker, target));
        assert_eq!((said.damage, said.defeated), (damage, left == 0));
        self.check_mover(said.attacker);
        self.check_mover(said.target);
        damage
    }
}
