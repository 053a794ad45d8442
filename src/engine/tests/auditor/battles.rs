//! Battles: proposals, turns, the server's own moves, and endings.

use super::creatures::plain_damage;
use super::{Auditor, Contest, PROPOSAL, TURN, next};
use crate::rules::{Kind, Side};
use crate::world::{Battle, BattleStatus, Ending, EventData, Id, Role};

impl Auditor {
    pub(super) fn is_in_battle(&self, id: Id) -> bool {
        self.battles.values().any(|it| it.to_move.is_some() && it.sides.contains(&id))
    }

    pub(super) fn mover(&self, battle: Id) -> Id {
        let contest = &self.battles[&battle];
        contest.sides[contest.to_move.unwrap()]
    }

    fn hear_of(&mut self, id: Id, status: BattleStatus) -> Battle {
        let (said, contest) = (next!(self, Battle), &self.battles[&id]);
        assert_eq!((said.id, said.status, said.turns_played), (id, status, contest.turns));
        assert_eq!(said.sides.each_ref().map(|side| side.who.id), contest.sides);
        assert_eq!(said.sides.each_ref().map(|side| side.auto), contest.auto);
        said
    }

    /// The battle that the next event proposes, and its opponent.
    pub(super) fn proposed(&self) -> (Id, Id) {
        match self.unheard.front().map(|it| &it.what) {
            Some(EventData::Battle(it)) => (it.id, it.sides[1].who.id),
            other => panic!("no battle was proposed: {other:?}"),
        }
    }

    pub(super) fn propose(&mut self, mut sides: [Id; 2], auto: bool) -> Id {
        let (id, opponent) = self.proposed();
        let at_once = self.has_a_standing_order(sides[1]) && self.hindrances(sides).is_empty();
        if let Role::House(number) = self.role(sides[1]) {
            self.make_double(sides[1], number, opponent);
            sides[1] = opponent;
        }
        let lapses = self.clock(PROPOSAL);
        let contest = Contest { sides, auto: [auto, at_once], to_move: None, turns: 0, lapses };
        self.battles.insert(id, contest);
        self.hear_of(id, BattleStatus::Pending);
        if at_once {
            self.start(id, true);
        }
        id
    }

    pub(super) fn has_a_standing_order(&self, id: Id) -> bool {
        let fighter = self.fighters.get(&id).map(|it| it.auto_accept);
        fighter.unwrap_or_else(|| self.creatures[&id].auto_accept)
    }

    /// What keeps these two from starting a battle now.
    pub(super) fn hindrances(&self, sides: [Id; 2]) -> Vec<&'static str> {
        let is_away = |id| self.fighters.get(id).is_some_and(|it| it.can_return_at.is_some());
        let checks = [
            ("Traveling", sides.iter().any(is_away)),
            ("InBattle", sides.iter().any(|&id| self.is_in_battle(id))),
            ("RematchWait", self.must_wait(sides)),
        ];
        checks.into_iter().filter_map(|(rule, is_broken)| is_broken.then_some(rule)).collect()
    }

    pub(super) fn drop_proposal(&mut self, id: Id, status: BattleStatus) -> Battle {
        let said = self.hear_of(id, status);
        self.battles.remove(&id);
        said
    }

    pub(super) fn start(&mut self, id: Id, auto: bool) {
        self.battles.get_mut(&id).unwrap().auto[1] = auto;
        let said = self.hear_of(id, BattleStatus::Active);
        for side in self.battles[&id].sides {
            if let Some(it) = self.fighters.get_mut(&side) {
                (it.hit_points, it.spell_prepared, it.battle_id) = (60, false, Some(id));
            } else {
                let it = self.creature(side);
                (it.hit_points, it.battle_id) = (it.figures.max_hit_points, Some(id));
            }
        }
        self.give_turn(id, said.to_move.unwrap());
    }

    /// Ends the turn that was just played, if it was one of a battle.
    pub(super) fn play_on(&mut self, battle: Option<Id>) {
        let Some(id) = battle else { return };
        let contest = self.battles.get_mut(&id).unwrap();
        contest.turns += 1;
        let mover = contest.to_move.unwrap();
        let foe = contest.sides[mover.other()];
        let left = self.fighters.get(&foe).map(|it| it.hit_points);
        if left.unwrap_or_else(|| self.creatures[&foe].hit_points) == 0 {
            self.finish(id, Some(mover), Ending::Defeat);
        } else if contest.turns == 200 {
            self.finish(id, None, Ending::Draw);
        } else {
            self.give_turn(id, mover.other());
        }
    }

    pub(super) fn give_turn(&mut self, id: Id, side: Side) {
        let seconds =
            if self.is_a_stand_in(self.battles[&id].sides[1]) { 24 * 60 * 60 } else { TURN };
        let lapses = self.clock(seconds);
        let contest = self.battles.get_mut(&id).unwrap();
        (contest.to_move, contest.lapses) = (Some(side), lapses);
        if contest.auto[side] {
            let [mover, foe] = [side, side.other()].map(|side| contest.sides[side]);
            self.move_for(mover, foe);
            self.play_on(Some(id));
        }
    }

    fn move_for(&mut self, mover: Id, foe: Id) {
        match self.fighters.get(&mover) {
            Some(it) if it.kind == Kind::Wizard && !it.spell_prepared => self.prepare(mover),
            Some(_) => _ = self.strike(mover, foe),
            None => {
                self.size_up_a_wild_one();
                let special = matches!(self.unheard.front().map(|it| &it.what),
                    Some(EventData::CreatureAttacked(it)) if it.blow.effect.is_some());
                // In tenths: seven attacks in ten hit, and one more hits twice as hard.
                let [by, on] = [mover, foe].map(|id| &self.creatures[&id]);
                let expected =
                    [9 * plain_damage(by, on), 10 * self.special_damage(by, on).unwrap_or(0)];
                assert!(expected[usize::from(special)] >= expected[usize::from(!special)]);
                self.attack(mover, foe, special);
            }
        }
    }

    pub(super) fn forfeit(&mut self, id: Id, loser: Id) -> Battle {
        let winner = Side::BOTH.into_iter().find(|&side| self.battles[&id].sides[side] != loser);
        self.finish(id, winner, Ending::Forfeit)
    }

    pub(super) fn finish(&mut self, id: Id, winner: Option<Side>, ending: Ending) -> Battle {
        let said = self.hear_of(id, BattleStatus::Finished);
        assert_eq!((said.winner, said.ending), (winner, Some(ending)));
        let sides = self.battles.remove(&id).unwrap().sides;
        self.start_rematch_wait(sides);
        for side in sides {
            self.fighters.entry(side).and_modify(|it| it.battle_id = None);
            self.creatures.entry(side).and_modify(|it| it.battle_id = None);
        }
        said
    }
}
