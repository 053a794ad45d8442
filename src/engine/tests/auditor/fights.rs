//! Requests, fights and strikes.

use super::{Asked, Auditor, EXPIRY, next};
use crate::rules::Kind::{self, KnightErrant, Warrior, Wizard};
use crate::rules::Skill;
use crate::world::{Challenge, ChallengeState, Fighter, Happening, Id};

/// The stake and the winner's certain gain in skill, where a lower rank beats a higher.
fn upset(winner: Kind, loser: Kind) -> Option<(u64, u8)> {
    match (winner, loser) {
        (Kind::Fighter | Wizard, Warrior) => Some((25, 1)),
        (Kind::Fighter | Wizard, KnightErrant) => Some((40, 2)),
        (Warrior, KnightErrant) => Some((20, 1)),
        _ => None,
    }
}

impl Auditor {
    fn check_outcome(&self, said: &Challenge, sides: [Id; 2], skill: Skill) {
        assert_eq!(said.fighters.each_ref(), sides.map(|id| &self.fighters[&id]));
        assert_eq!(said.skill, skill);
    }

    pub(super) fn keep_request(&mut self, sides: [Id; 2], skill: Skill) -> Challenge {
        let (said, expires_at) = (next!(self, Challenge), self.deadline(EXPIRY));
        self.requests.insert(said.id, Asked { sides, skill, expires_at, withdrawable: false });
        self.fighter(sides[1]).pending_challenges += 1;
        self.check_outcome(&said, sides, skill);
        assert!(matches!(said.state, ChallengeState::Pending { withdrawable: false, .. }));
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

    pub(super) fn fight(&mut self, sides: [Id; 2], skill: Skill) -> Challenge {
        let said = next!(self, Challenge);
        let ChallengeState::Fought(bout) = said.state else { panic!("no fight: {said:?}") };
        let [winner, loser] = [bout.winner, bout.winner.other()].map(|side| sides[side]);
        let [won, lost] = [winner, loser].map(|id| self.fighters[&id].clone());
        let upset = upset(won.kind, lost.kind);

        let [high, low] = [winner, loser].map(|id| self.levels[&id][skill as usize].clone());
        assert!(high.end() >= low.start(), "the lower level won");
        let gains = upset.map_or([(0, 1); 2], |(_, gain)| [(gain, gain), (0, 0)]);
        for (id, (least, most)) in [winner, loser].into_iter().zip(gains) {
            let level = &mut self.levels.get_mut(&id).unwrap()[skill as usize];
            *level = (level.start() + least).min(10)..=(level.end() + most).min(10);
        }

        let stake = upset.map_or(10, |(stake, _)| stake);
        let loss = stake.min(lost.wealth - u64::from(self.strict));
        let prize = if self.strict { loss } else { stake };
        assert_eq!((bout.prize, bout.loss), (prize, loss));
        let points = said.fighters[bout.winner].rating - won.rating;
        let elo = 32.0 / (1.0 + 10f64.powf(f64::from(won.rating - lost.rating) / 400.0));
        assert!((f64::from(points) - elo).abs() < 1.0, "{points} points, for {elo}");

        let it = self.fighter(winner);
        (it.wealth, it.wins, it.rating) = (won.wealth + prize, won.wins + 1, won.rating + points);
        let it = self.fighter(loser);
        (it.wealth, it.losses, it.rating) =
            (lost.wealth - loss, lost.losses + 1, lost.rating - points);
        for Asked { sides: [challenger, opponent], withdrawable, .. } in self.requests.values_mut()
        {
            *withdrawable |= sides.contains(challenger) && !sides.contains(opponent);
        }
        self.start_rematch_wait(sides);
        self.check_outcome(&said, sides, skill);
        said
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
