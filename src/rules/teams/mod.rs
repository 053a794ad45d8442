//! The rules of a team battle. `docs/teams.md` is their rule book.
//!
//! A battle is a public [`Board`] and one secret [`Hand`] for each side.
//!
//! 1. [`begin`] or [`begin_wild`] makes them from lists of [`MemberSpec`]s. Those come from a
//!    player's creatures, from [`deal`] or from [`draw_wild`].
//! 2. Each side for which [`Board::must_choose`] holds takes one of its [`options`]. A [`Style`]
//!    chooses for the house, and [`random_choice`] for a side whose clock has run out.
//! 3. [`play`] plays the turn, and returns its [`Step`]s. The battle is over once the board has an
//!    [`Outcome`].
//!
//! The board and the hands copy every definition that they need, so a turn never reads the catalog.
//! Steps are public, and are enough to rebuild the board.

mod board;
mod choice;
mod formulas;
mod hand;
mod setup;
mod step;
mod style;
#[cfg(test)]
mod tests;
mod turn;

pub use board::{Board, Lineup, Member, Outcome, Settings, Stages};
pub use choice::{Choice, ChoiceOption, options};
pub use formulas::{Matchup, experience_for, figures_at};
pub use hand::{Hand, HeldMove};
pub use setup::{MemberSpec, begin, begin_wild, deal, draw_wild, last_four, learned_moves};
pub use step::{Step, StepKind};
pub use style::{Style, random_choice};
pub use turn::play;

/// The most moves that a member takes into a battle.
pub const MAX_MOVES: usize = 4;

/// The most members that a ruleset can allow in a team.
pub const MAX_MEMBERS: usize = 6;

/// The level at which a species has the figures that the catalog gives.
pub const BASE_LEVEL: u16 = 50;
