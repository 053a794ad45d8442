//! The state of a team battle, its formulas and its legal choices. Amounts are in whole numbers, so
//! that they also check the engine's rounding.

use std::sync::Arc;

use crate::engine::tests::menagerie::Menagerie;
use crate::rules::Side;
use crate::rules::catalog::sketch::TypeSketch;
use crate::rules::catalog::{ItemEffect, ItemId, MoveEntry, MoveId};
use crate::rules::teams::{Board, Choice, ChoiceOption, Matchup, Member};
use crate::world::{OpenMove, TeamBattle};

/// A member's moves, with the uses left. A dealt member has all that its species learns.
pub type Moves = Vec<(MoveId, Option<u8>)>;

#[derive(Clone)]
pub struct Game {
    pub board: Board,
    pub hands: [Vec<Moves>; 2],
    /// As it was at the start.
    pub chart: Vec<TypeSketch>,
    pub menagerie: Arc<Menagerie>,
}

fn hundredths(factor: f64) -> u64 {
    (factor * 100.0).round() as u64
}

pub fn share(share: f64, of: u32) -> u32 {
    (hundredths(share) * u64::from(of) / 100).max(1) as u32
}

/// A figure at a stage, in sixtieths.
pub fn staged(figure: u32, stage: i8) -> u64 {
    u64::from(figure) * [20, 24, 30, 40, 60, 90, 120, 150, 180][(stage + 4) as usize]
}

impl Game {
    pub fn place(&self, side: Side) -> usize {
        self.board.lineups[side].active.into()
    }

    pub fn active(&self, side: Side) -> &Member {
        &self.board.lineups[side].members[self.place(side)]
    }

    pub fn is_down(&self, side: Side) -> bool {
        self.active(side).hit_points == 0
    }

    pub fn is_replacing(&self) -> bool {
        Side::BOTH.into_iter().any(|side| self.is_down(side))
    }

    pub fn must_choose(&self, side: Side) -> bool {
        self.board.outcome.is_none() && (self.is_down(side) || !self.is_replacing())
    }

    /// Whether only the deal says if the active member has this move.
    pub fn is_in_doubt(&self, side: Side, id: MoveId) -> bool {
        self.hands[side][self.place(side)].len() > 4
            && self.usable(side).contains(&id)
            && !self.active(side).moves_seen.contains(&id)
    }

    /// The moves that the active member may be able to make.
    pub fn usable(&self, side: Side) -> Vec<MoveId> {
        let seen = &self.active(side).moves_seen;
        let left = self.hands[side][self.place(side)].iter().filter(|it| it.1 != Some(0));
        left.map(|it| it.0).filter(|id| seen.len() < 4 || seen.contains(id)).collect()
    }

    /// Both teams' moves are public in a deal, and in no other battle.
    pub fn check_open_moves(&self, said: &TeamBattle, is_a_deal: bool) {
        let as_moves = |member: &Vec<OpenMove>| {
            Moves::from_iter(member.iter().map(|it| (it.id, it.uses_left)))
        };
        let shown = said
            .open_moves
            .as_ref()
            .map(|it| it.each_ref().map(|team| Vec::from_iter(team.iter().map(as_moves))));
        assert_eq!(shown.as_ref(), is_a_deal.then_some(&self.hands), "the wrong moves are shown");
    }

    pub fn matchup(&self, side: Side, entry: &MoveEntry) -> Matchup {
        let target = self.active(side.other()).element;
        let target = self.chart.iter().find(|it| it.id == target).unwrap();
        match entry.r#type.filter(|_| entry.power > 0) {
            Some(it) if target.vulnerable_to.contains(&it) => Matchup::Vulnerable,
            Some(it) if target.resists.contains(&it) => Matchup::Resisted,
            _ => Matchup::Neutral,
        }
    }

    pub fn damage(&self, side: Side, entry: &MoveEntry, is_critical: bool) -> u32 {
        let (Board { lineups, settings, .. }, user) = (&self.board, self.active(side));
        let attack = staged(user.attack, lineups[side].stages.attack);
        let defense =
            staged(self.active(side.other()).defense, lineups[side.other()].stages.defense);
        let matchup = hundredths(match self.matchup(side, entry) {
            Matchup::Vulnerable => settings.vulnerable_factor,
            Matchup::Resisted => settings.resisted_factor,
            Matchup::Neutral => 1.0,
        });
        let critical = hundredths(if is_critical { settings.critical_factor } else { 1.0 });
        let product = u64::from(entry.power) * u64::from(user.level + 25) * attack;
        (product * matchup * critical / (75 * defense * 100 * 100)).max((entry.power > 0).into())
            as u32
    }

    /// `items` are those that the challenger's owner has.
    pub fn options(&self, side: Side, items: &[ItemId]) -> Vec<ChoiceOption> {
        let plain = |choice| ChoiceOption {
            choice,
            damage: None,
            accuracy: None,
            matchup: None,
            chance: None,
        };
        let mut all = Vec::new();
        for (place, member) in self.board.lineups[side].members.iter().enumerate() {
            if self.must_choose(side) && place != self.place(side) && member.hit_points > 0 {
                all.push(plain(Choice::Switch(place as u8)));
            }
        }
        if self.is_replacing() {
            return all;
        }
        let usable = self.usable(side);
        all.extend(usable.is_empty().then(|| plain(Choice::Pass)));
        for id in usable {
            let entry = &self.menagerie.moves[&id];
            all.push(ChoiceOption {
                damage: Some(self.damage(side, entry, false)),
                accuracy: Some(entry.accuracy),
                matchup: Some(self.matchup(side, entry)),
                ..plain(Choice::Move(id))
            });
        }
        let (Some(base), Side::Challenger) = (self.board.catch_chance, side) else { return all };
        let wild = self.active(Side::Opponent);
        let health = f64::from(wild.hit_points) / f64::from(wild.max_hit_points);
        for &id in items {
            let chance = match self.menagerie.items[&id].effect {
                None => continue,
                Some(ItemEffect::Heal { .. }) => None,
                Some(ItemEffect::Catch { catch }) => {
                    Some((base * catch * (1.0 - 0.7 * health)).min(0.95))
                }
            };
            all.push(ChoiceOption { chance, ..plain(Choice::Item(id)) });
        }
        all.push(plain(Choice::Flee));
        all
    }
}
