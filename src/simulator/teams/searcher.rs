//! A player that thinks ahead: it plays each option out many times, and takes the best.

use itertools::Itertools;

use crate::rules::teams::{
    Board, Choice, Hand, MAX_MOVES, Member, MemberSpec, Step, Style, learned_moves, play,
};
use crate::rules::{Catalog, Luck, Side};

/// What the lead in hit points counts for, beside a win. It tells a close result from a clear one.
const LEAD_WEIGHT: f64 = 0.5;

/// A smaller lead in the mean score is often only the noise of the playouts.
const CLEAR_LEAD: f64 = 0.05;

/// What a search found.
#[derive(Clone, Copy)]
pub struct Verdict {
    pub best: Choice,
    /// Whether it did clearly better than every other option.
    pub is_clear: bool,
}

/// All that a searcher sees: its own hand, and what is public.
pub struct Searcher<'a> {
    pub catalog: &'a Catalog,
    pub board: &'a Board,
    /// The steps of the turns so far.
    pub history: &'a [Step],
    pub hand: &'a Hand,
    pub side: Side,
    /// For each option.
    pub playouts: u32,
}

impl Searcher<'_> {
    pub fn choose(&self, options: &[Choice], luck: &mut Luck) -> Option<Verdict> {
        if options.len() <= 1 {
            return options.first().map(|&best| Verdict { best, is_clear: true });
        }
        let mut scores = vec![0.0; options.len()];
        for _ in 0..self.playouts {
            // Every option meets the same guess and the same luck, so that they compare fairly.
            let (guess, seed) = (self.guess_hand(luck), luck.below(u64::MAX));
            for (score, &choice) in scores.iter_mut().zip(options) {
                *score += self.play_out(choice, &guess, &mut Luck::seeded(seed));
            }
        }
        let ranked = options.iter().zip(scores).sorted_by(|a, b| b.1.total_cmp(&a.1));
        let ((&best, first), (_, second)) = ranked.take(2).collect_tuple()?;
        Some(Verdict { best, is_clear: (first - second) / f64::from(self.playouts) >= CLEAR_LEAD })
    }

    /// Makes `first`, and lets `careful` play everything else.
    fn play_out(&self, first: Choice, guess: &Hand, luck: &mut Luck) -> f64 {
        let mut board = self.board.clone();
        let mut hands =
            Side::BOTH.map(|side| if side == self.side { self.hand } else { guess }.clone());
        let mut first = Some(first);
        while board.outcome.is_none() {
            let choices = Side::BOTH.map(|side| {
                let forced = first.take_if(|_| side == self.side);
                forced.or_else(|| {
                    Style::Careful.choose(self.catalog, &board, &hands[side], side, luck)
                })
            });
            play(&mut board, &mut hands, choices, None, luck);
        }
        let left = |side: Side| board.lineups[side].share_left();
        points(&board, self.side) + LEAD_WEIGHT * (left(self.side) - left(self.side.other()))
    }

    /// A hand that the other side could have, less the uses that it has been seen to spend.
    fn guess_hand(&self, luck: &mut Luck) -> Hand {
        let other = self.side.other();
        let members = self.board.lineups[other].members.iter();
        let team = Vec::from_iter(members.map(|member| self.guess_member(member, luck)));
        let mut hand = Hand::new(self.catalog, &team, &self.board.lineups[self.side].members);
        for step in self.history.iter().filter(|step| step.side == other) {
            if let Some(id) = step.move_id {
                hand.spend(step.member, id);
            }
        }
        hand
    }

    /// The moves that it has made, and others at random from those that its species learns.
    fn guess_member(&self, member: &Member, luck: &mut Luck) -> MemberSpec {
        let species = self.catalog.species.get(&member.species);
        let mut unseen = species.map_or(Vec::new(), |it| learned_moves(self.catalog, it, u16::MAX));
        unseen.retain(|id| !member.moves_seen.contains(id));
        luck.shuffle(&mut unseen);
        let moves = member.moves_seen.iter().copied().chain(unseen).take(MAX_MOVES).collect();
        MemberSpec { species: member.species, level: member.level, moves }
    }
}

/// 1 for a win, 0 for a loss, and a half for a draw.
pub fn points(board: &Board, side: Side) -> f64 {
    let winner = board.outcome.and_then(|outcome| outcome.winner());
    winner.map_or(0.5, |winner| f64::from(winner == side))
}
