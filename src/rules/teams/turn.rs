//! Playing one turn.

use std::cmp::Ordering;

use super::formulas::{chance_to_catch, share_of};
use super::{Board, Choice, Hand, HeldMove, Stages, Step, StepKind};
use crate::rules::catalog::{Figure, ItemEffect, ItemId, MoveEffect};
use crate::rules::{Luck, Side};

/// Plays the next turn. If that ends the battle, the board has its `outcome`.
///
/// A side that must choose gives one of its [`options`](super::options), and the other `None`.
/// A choice that is not legal is played as a pass.
///
/// `item` is the effect of the item that the challenger chose. If it is `None`, the challenger
/// passes. The item is used up only if there is a [`StepKind::UsedItem`].
pub fn play(
    board: &mut Board,
    hands: &mut [Hand; 2],
    choices: [Option<Choice>; 2],
    item: Option<ItemEffect>,
    luck: &mut Luck,
) -> Vec<Step> {
    if board.outcome.is_some() {
        return Vec::new();
    }
    let is_replacing = board.is_replacing();
    let choices = Side::BOTH.map(|side| choices[side].filter(|_| board.must_choose(side)));
    board.start_turn();

    let mut turn = Turn { board, hands, luck, guards: [false; 2], steps: Vec::new() };
    let moves = Side::BOTH.map(|side| turn.act_before_moves(side, choices[side]?, item));
    if !is_replacing && turn.board.outcome.is_none() {
        for side in turn.order(&moves) {
            if let Some(held) = &moves[side] {
                turn.make_move(side, held);
            }
        }
        Side::BOTH.into_iter().for_each(|side| turn.suffer_poison(side));
    }
    turn.board.end_turn();
    turn.steps
}

struct Turn<'a> {
    board: &'a mut Board,
    hands: &'a mut [Hand; 2],
    luck: &'a mut Luck,
    guards: [bool; 2],
    steps: Vec<Step>,
}

impl Turn<'_> {
    /// Carries out any choice but a move. A move is returned, to be made in its order.
    fn act_before_moves(
        &mut self,
        side: Side,
        choice: Choice,
        item: Option<ItemEffect>,
    ) -> Option<HeldMove> {
        if self.board.outcome.is_some() {
            return None;
        }
        let lineup = &self.board.lineups[side];
        let is_exploring =
            self.board.is_wild() && side == Side::Challenger && !self.board.is_replacing();
        match (choice, item) {
            (Choice::Move(id), _) => {
                let held = self.hands[side].usable(lineup.active).find(|held| held.id == id);
                if held.is_some() {
                    return held.copied();
                }
                self.note(StepKind::Passed, side);
            }
            (Choice::Switch(index), _) if lineup.reserves().any(|it| it == index) => {
                let species = lineup.members[usize::from(index)].species;
                self.record(Step::new(StepKind::Switched, side, index, species));
            }
            (Choice::Item(id), Some(effect)) if is_exploring => self.use_item(side, id, effect),
            (Choice::Flee, _) if is_exploring => self.note(StepKind::Fled, side),
            _ => self.note(StepKind::Passed, side),
        }
        None
    }

    fn use_item(&mut self, side: Side, id: ItemId, effect: ItemEffect) {
        self.record(Step { item_id: Some(id), ..self.step(StepKind::UsedItem, side) });
        match effect {
            ItemEffect::Heal { heal } => {
                if !self.heal(side, heal) {
                    self.note(StepKind::NoEffect, side);
                }
            }
            ItemEffect::Catch { catch } => {
                let (wild, base) = (self.board.active(side.other()), self.board.catch_chance);
                let is_caught = self.luck.chance(chance_to_catch(wild, base.unwrap_or(0.0), catch));
                let kind = if is_caught { StepKind::Caught } else { StepKind::BrokeFree };
                self.note(kind, side.other());
            }
        }
    }

    /// By priority, then speed, then a coin.
    fn order(&mut self, moves: &[Option<HeldMove>; 2]) -> [Side; 2] {
        // Always tossed, or later rolls would depend on a move that may never be made.
        let coin = Side::by_coin(self.luck);
        let [Some(challengers), Some(opponents)] = moves else { return Side::BOTH };
        let speeds =
            self.board.lineups.each_ref().map(|it| it.staged_active().figure(Figure::Speed));
        let by_priority = challengers.priority.cmp(&opponents.priority);
        let first = match by_priority.then(speeds[0].total_cmp(&speeds[1])) {
            Ordering::Greater => Side::Challenger,
            Ordering::Less => Side::Opponent,
            Ordering::Equal => coin,
        };
        [first, first.other()]
    }

    fn make_move(&mut self, side: Side, held: &HeldMove) {
        if self.board.active(side).is_down() {
            return;
        }
        self.hands[side].spend(self.board.lineups[side].active, held.id);
        self.record(Step { move_id: Some(held.id), ..self.step(StepKind::Moved, side) });
        if held.has_a_target() && self.guards[side.other()] {
            return self.note(StepKind::Blocked, side.other());
        }
        if !self.luck.chance(held.accuracy) {
            return self.note(StepKind::Missed, side);
        }
        let dealt = if held.power > 0 { self.hit(side, held) } else { 0 };
        let took_effect = held.effect.is_some_and(|effect| self.take_effect(side, effect, dealt));
        if dealt == 0 && !took_effect {
            self.note(StepKind::NoEffect, side);
        }
    }

    /// Returns the hit points that the target lost.
    fn hit(&mut self, side: Side, held: &HeldMove) -> u32 {
        let Board { lineups, settings, .. } = &*self.board;
        let (user, target) = (&lineups[side], &lineups[side.other()]);
        let matchup = self.hands[side].matchup(held, target.active);
        let critical = self.luck.chance(settings.critical_chance);
        let factor =
            settings.factor(matchup) * if critical { settings.critical_factor } else { 1.0 };
        let damage = user.staged_active().damage_to(target.staged_active(), held.power, factor);
        let step = self.step(StepKind::Damaged, side.other());
        self.lose(Step { matchup: Some(matchup), critical: Some(critical), ..step }, damage)
    }

    /// Returns whether it changed anything.
    fn take_effect(&mut self, side: Side, effect: MoveEffect, dealt: u32) -> bool {
        match effect {
            MoveEffect::Heal { heal } => self.heal(side, heal),
            MoveEffect::Drain { drain } => {
                dealt > 0 && self.gain(StepKind::Drained, side, share_of(drain, dealt))
            }
            MoveEffect::Raise { raise, stages } => self.shift(side, raise, i16::from(stages)),
            MoveEffect::Lower { lower, stages } => {
                self.shift(side.other(), lower, -i16::from(stages))
            }
            MoveEffect::Poison { poison } => self.poison(side.other(), poison),
            MoveEffect::Guard { guard } => {
                self.guards[side] = guard;
                if guard {
                    self.note(StepKind::Guarded, side);
                }
                guard
            }
        }
    }

    fn heal(&mut self, side: Side, share: f64) -> bool {
        self.gain(StepKind::Healed, side, share_of(share, self.board.active(side).max_hit_points))
    }

    fn shift(&mut self, side: Side, figure: Figure, stages: i16) -> bool {
        let (now, max) = (self.board.lineups[side].stages.of(figure), i16::from(Stages::MAX));
        let change = (i16::from(now) + stages).clamp(-max, max) as i8 - now;
        if change == 0 || self.board.active(side).is_down() {
            return false;
        }
        let step = self.step(StepKind::StageChanged, side);
        self.record(Step { figure: Some(figure), stages: Some(change), ..step });
        true
    }

    fn poison(&mut self, side: Side, share: f64) -> bool {
        let member = self.board.active(side);
        if member.poison > 0 || member.is_down() {
            return false;
        }
        let amount = Some(share_of(share, member.max_hit_points));
        self.record(Step { amount, ..self.step(StepKind::Poisoned, side) });
        true
    }

    fn suffer_poison(&mut self, side: Side) {
        let member = self.board.active(side);
        if member.poison > 0 && !member.is_down() {
            self.lose(self.step(StepKind::PoisonDamage, side), member.poison);
        }
    }

    fn gain(&mut self, kind: StepKind, side: Side, most: u32) -> bool {
        let member = self.board.active(side);
        let amount = most.min(member.max_hit_points.saturating_sub(member.hit_points));
        if amount > 0 {
            let hit_points = Some(member.hit_points + amount);
            self.record(Step { amount: Some(amount), hit_points, ..self.step(kind, side) });
        }
        amount > 0
    }

    /// Records `step` with its amounts, and returns the hit points that were lost.
    fn lose(&mut self, step: Step, most: u32) -> u32 {
        let before = self.board.active(step.side).hit_points;
        let amount = most.min(before);
        self.record(Step { amount: Some(amount), hit_points: Some(before - amount), ..step });
        if amount == before {
            self.note(StepKind::Down, step.side);
        }
        amount
    }

    /// A step about a side's active member.
    fn step(&self, kind: StepKind, side: Side) -> Step {
        Step::new(kind, side, self.board.lineups[side].active, self.board.active(side).species)
    }

    fn note(&mut self, kind: StepKind, side: Side) {
        self.record(self.step(kind, side));
    }

    fn record(&mut self, step: Step) {
        self.board.apply(&step);
        self.steps.push(step);
    }
}
