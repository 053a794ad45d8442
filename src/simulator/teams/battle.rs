//! Plays one team battle to its end.

use super::searcher::{Searcher, Verdict};
use crate::rules::teams::{Board, Choice, Hand, MemberSpec, Style, begin, options, play};
use crate::rules::{Catalog, Luck, Side, TeamRules, Word};

/// For each of a searcher's options.
const PLAYOUTS: u32 = 32;

#[derive(Clone, Copy, PartialEq)]
pub enum Player {
    House(Style),
    Searcher,
}

impl Player {
    pub fn name(self) -> &'static str {
        match self {
            Self::House(style) => style.as_str(),
            Self::Searcher => "searcher",
        }
    }
}

pub struct Battle<'a> {
    catalog: &'a Catalog,
    board: Board,
    hands: [Hand; 2],
}

impl<'a> Battle<'a> {
    pub fn begin(
        catalog: &'a Catalog,
        rules: &TeamRules,
        teams: [&[MemberSpec]; 2],
    ) -> Option<Self> {
        begin(catalog, rules, teams).map(|(board, hands)| Self { catalog, board, hands })
    }

    /// Returns the last board. `searched` is told a searcher's options, and what it found.
    pub fn play(
        self,
        players: [Player; 2],
        luck: &mut Luck,
        mut searched: impl FnMut(&[Choice], Verdict),
    ) -> Board {
        let Self { catalog, mut board, mut hands } = self;
        let mut history = Vec::new();
        while board.outcome.is_none() {
            let choices = Side::BOTH.map(|side| {
                let (board, hand) = (&board, &hands[side]);
                match players[side] {
                    Player::House(style) => style.choose(catalog, board, hand, side, luck),
                    Player::Searcher => {
                        let all = options(board, hand, side, &[]);
                        let all = Vec::from_iter(all.iter().map(|option| option.choice));
                        let searcher = Searcher {
                            catalog,
                            board,
                            history: &history,
                            hand,
                            side,
                            playouts: PLAYOUTS,
                        };
                        let verdict = searcher.choose(&all, luck)?;
                        searched(&all, verdict);
                        Some(verdict.best)
                    }
                }
            });
            history.extend(play(&mut board, &mut hands, choices, None, luck));
        }
        board
    }
}
