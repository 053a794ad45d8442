//! Playing a turn again, step by step, against the steps that were told. Those give only the rolls,
//! and the choices that the server made.

use std::cmp::Ordering;
use std::collections::VecDeque;

use super::game::{Game, share, staged};
use crate::rules::Side;
use crate::rules::catalog::{Figure, ItemEffect, ItemId, MoveEffect, MoveId};
use crate::rules::teams::StepKind::*;
use crate::rules::teams::{Choice, Member, Outcome, Stages, Step, StepKind};

struct Replay<'a> {
    game: &'a mut Game,
    said: VecDeque<Step>,
    guards: [bool; 2],
}

impl Game {
    /// A side with no answered choice is played by the server, which never uses an item or flees.
    pub fn replay(&mut self, answered: [Option<Choice>; 2], steps: &[Step]) {
        let choices = Side::BOTH.map(|side| {
            let made = steps.iter().filter(|it| it.side == side).find_map(|it| match it.kind {
                Switched => Some(Choice::Switch(it.member)),
                Moved => it.move_id.map(Choice::Move),
                Passed => Some(Choice::Pass),
                _ => None,
            });
            let is_legal = |it| self.options(side, &[]).iter().any(|option| option.choice == it);
            assert!(made.is_none_or(is_legal), "an illegal choice was played: {steps:?}");
            answered[side].or(made)
        });
        let (is_replacing, must_choose) =
            (self.is_replacing(), Side::BOTH.map(|side| self.must_choose(side)));
        let mut turn =
            Replay { game: self, said: steps.iter().copied().collect(), guards: [false; 2] };
        for side in Side::BOTH {
            if turn.game.board.outcome.is_none() {
                turn.act_before_moves(side, choices[side]);
            }
        }
        if is_replacing {
            assert_eq!(choices.map(|it| it.is_some()), must_choose, "a member was not replaced");
        } else {
            turn.game.board.turns_left -= 1;
            if turn.game.board.outcome.is_none() {
                turn.make_moves(choices);
                Side::BOTH.into_iter().for_each(|side| turn.suffer_poison(side));
            }
        }
        assert_eq!(turn.said.front(), None, "a step has no cause");
        self.board.outcome = self.board.outcome.or_else(|| self.judge());
        self.board.turn += u16::from(self.board.outcome.is_none());
    }

    fn judge(&self) -> Option<Outcome> {
        let total = |side: Side, of: fn(&Member) -> u32| -> u32 {
            self.board.lineups[side].members.iter().map(of).sum()
        };
        let shares = Side::BOTH.map(|side| {
            total(side, |it| it.hit_points) * total(side.other(), |it| it.max_hit_points)
        });
        let leader = Side::BOTH.into_iter().find(|&side| shares[side] > shares[side.other()]);
        match leader {
            _ if !shares.contains(&0) && self.board.turns_left > 0 => None,
            None => Some(Outcome::Draw),
            Some(side) if shares.contains(&0) => Some(Outcome::Defeat(side)),
            Some(side) => Some(Outcome::Decision(side)),
        }
    }
}

impl Replay<'_> {
    fn act_before_moves(&mut self, side: Side, choice: Option<Choice>) {
        match choice {
            Some(Choice::Switch(place)) => {
                let lineup = &mut self.game.board.lineups[side];
                (lineup.active, lineup.stages) = (place, Stages::default());
                self.member(side).took_part = true;
                self.note(Switched, side);
            }
            Some(Choice::Item(id)) => self.use_item(side, id),
            Some(Choice::Flee) => {
                self.note(Fled, side);
                self.game.board.outcome = Some(Outcome::Fled);
            }
            Some(Choice::Pass) => self.note(Passed, side),
            Some(Choice::Move(_)) | None => {}
        }
    }

    fn use_item(&mut self, side: Side, id: ItemId) {
        self.hear(Step { item_id: Some(id), ..self.step(UsedItem, side) });
        match self.game.menagerie.items[&id].effect.unwrap() {
            ItemEffect::Heal { heal } => {
                if !self.gain(Healed, side, share(heal, self.game.active(side).max_hit_points)) {
                    self.note(NoEffect, side);
                }
            }
            ItemEffect::Catch { .. } if self.comes(Caught) => {
                self.note(Caught, side.other());
                self.game.board.outcome = Some(Outcome::Caught);
            }
            ItemEffect::Catch { .. } => self.note(BrokeFree, side.other()),
        }
    }

    /// A choice that is not known is a move that was never made, and may be any that it had.
    fn make_moves(&mut self, choices: [Option<Choice>; 2]) {
        let game = &*self.game;
        let ranks = Side::BOTH.map(|side| {
            let speed = staged(game.active(side).speed, game.board.lineups[side].stages.speed);
            let possible = match choices[side] {
                Some(Choice::Move(id)) => vec![id],
                Some(_) => Vec::new(),
                None => game.usable(side),
            };
            assert!(choices[side].is_some() || !possible.is_empty(), "a side made no choice");
            possible.iter().map(|id| (game.menagerie.moves[id].priority, speed)).min()
        });
        let first = self.said.front().map_or(Side::Challenger, |it| it.side);
        if ranks[first].is_some() {
            assert_ne!(ranks[first].cmp(&ranks[first.other()]), Ordering::Less, "the wrong order");
        }
        for side in [first, first.other()] {
            match choices[side] {
                _ if self.game.is_down(side) => {}
                Some(Choice::Move(id)) => self.make_move(side, id),
                Some(_) => {}
                None => panic!("a side made no choice"),
            }
        }
    }

    fn make_move(&mut self, side: Side, id: MoveId) {
        self.hear(Step { move_id: Some(id), ..self.step(Moved, side) });
        let (place, foe) = (self.game.place(side), side.other());
        let held = self.game.hands[side][place].iter_mut().find(|it| it.0 == id).unwrap();
        held.1 = held.1.map(|uses| uses - 1);
        let seen = &mut self.member(side).moves_seen;
        if !seen.contains(&id) {
            seen.push(id);
        }
        let entry = self.game.menagerie.moves[&id].clone();
        let is_hostile =
            matches!(entry.effect, Some(MoveEffect::Lower { .. } | MoveEffect::Poison { .. }));
        if self.guards[foe] && (entry.power > 0 || is_hostile) {
            return self.note(Blocked, foe);
        }
        if entry.accuracy < 1.0 && self.comes(Missed) {
            return self.note(Missed, side);
        }
        let mut dealt = 0;
        if entry.power > 0 {
            let critical = self.said.front().is_some_and(|it| it.critical == Some(true));
            let matchup = Some(self.game.matchup(side, &entry));
            let step = Step { matchup, critical: Some(critical), ..self.step(Damaged, foe) };
            dealt = self.lose(step, self.game.damage(side, &entry, critical));
        }
        let took_effect = entry.effect.is_some_and(|it| self.take_effect(side, it, dealt));
        if dealt == 0 && !took_effect {
            self.note(NoEffect, side);
        }
    }

    /// Says whether it changed anything.
    fn take_effect(&mut self, side: Side, effect: MoveEffect, dealt: u32) -> bool {
        let foe = side.other();
        match effect {
            MoveEffect::Heal { heal } => {
                self.gain(Healed, side, share(heal, self.game.active(side).max_hit_points))
            }
            MoveEffect::Drain { drain } => {
                dealt > 0 && self.gain(Drained, side, share(drain, dealt))
            }
            MoveEffect::Raise { raise, stages } => self.shift(side, raise, stages as i8),
            MoveEffect::Lower { .. } | MoveEffect::Poison { .. } if self.game.is_down(foe) => false,
            MoveEffect::Lower { lower, stages } => self.shift(foe, lower, -(stages as i8)),
            MoveEffect::Poison { .. } if self.game.active(foe).poison > 0 => false,
            MoveEffect::Poison { poison } => {
                let amount = share(poison, self.game.active(foe).max_hit_points);
                self.member(foe).poison = amount;
                self.hear(Step { amount: Some(amount), ..self.step(Poisoned, foe) });
                true
            }
            MoveEffect::Guard { .. } => {
                self.guards[side] = true;
                self.note(Guarded, side);
                true
            }
        }
    }

    fn shift(&mut self, side: Side, figure: Figure, by: i8) -> bool {
        let stages = &mut self.game.board.lineups[side].stages;
        let stage = match figure {
            Figure::Attack => &mut stages.attack,
            Figure::Defense => &mut stages.defense,
            Figure::Speed => &mut stages.speed,
        };
        let change = (*stage + by).clamp(-4, 4) - *stage;
        *stage += change;
        if change != 0 {
            let step = self.step(StageChanged, side);
            self.hear(Step { figure: Some(figure), stages: Some(change), ..step });
        }
        change != 0
    }

    fn suffer_poison(&mut self, side: Side) {
        let poison = self.game.active(side).poison;
        if poison > 0 && !self.game.is_down(side) {
            self.lose(self.step(PoisonDamage, side), poison);
        }
    }

    fn gain(&mut self, kind: StepKind, side: Side, most: u32) -> bool {
        let member = self.member(side);
        let amount = most.min(member.max_hit_points - member.hit_points);
        member.hit_points += amount;
        let hit_points = Some(member.hit_points);
        if amount > 0 {
            self.hear(Step { amount: Some(amount), hit_points, ..self.step(kind, side) });
        }
        amount > 0
    }

    fn lose(&mut self, step: Step, most: u32) -> u32 {
        let member = self.member(step.side);
        let amount = most.min(member.hit_points);
        member.hit_points -= amount;
        let hit_points = Some(member.hit_points);
        self.hear(Step { amount: Some(amount), hit_points, ..step });
        if hit_points == Some(0) {
            self.note(Down, step.side);
        }
        amount
    }

    fn member(&mut self, side: Side) -> &mut Member {
        let place = self.game.place(side);
        &mut self.game.board.lineups[side].members[place]
    }

    fn step(&self, kind: StepKind, side: Side) -> Step {
        Step {
            kind,
            side,
            member: self.game.board.lineups[side].active,
            species_id: self.game.active(side).species,
            move_id: None,
            amount: None,
            hit_points: None,
            matchup: None,
            critical: None,
            figure: None,
            stages: None,
            item_id: None,
        }
    }

    fn comes(&self, kind: StepKind) -> bool {
        self.said.front().is_some_and(|it| it.kind == kind)
    }

    fn note(&mut self, kind: StepKind, side: Side) {
        self.hear(self.step(kind, side));
    }

    fn hear(&mut self, due: Step) {
        let said = self.said.pop_front();
        let without_amounts = |it| Step { amount: None, hit_points: None, ..it };
        assert_eq!(said.map(without_amounts), Some(without_amounts(due)), "the wrong step");
        assert_eq!(said, Some(due), "the wrong amount");
    }
}
