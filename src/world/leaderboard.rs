//! Leaderboards: who is on each, and a page of one.

use std::cmp::Reverse;
use std::ops::Bound::{Excluded, Included, Unbounded};

use super::{Entity, Id, Listing, Lookup, Party, RankKey, Ref, Refusal, Teams, World};
use crate::rules::words;

words! {
    /// What a leaderboard ranks: fighters by one of three scores, creatures by experience, or teams by rating.
    Board { Rating = "rating", Wealth = "wealth", Wins = "wins", Creatures = "creatures", Teams = "teams" }
}

impl Board {
    /// The boards that an entity is on, with its score on each.
    pub(super) fn scores(entity: &Entity) -> impl Iterator<Item = (Self, i64)> {
        let scores = match entity {
            _ if entity.role().is_the_houses() => [None; 3],
            Entity::Fighter(it) if !it.benched => [
                Some((Self::Rating, it.fighter.rating.into())),
                Some((Self::Wealth, it.fighter.wealth as i64)),
                Some((Self::Wins, it.fighter.wins as i64)),
            ],
            Entity::Creature(it) if !it.benched => {
                [Some((Self::Creatures, it.figures.experience as i64)), None, None]
            }
            Entity::Team(it) if !it.benched => {
                [Some((Self::Teams, it.team.rating.into())), None, None]
            }
            _ => [None; 3],
        };
        scores.into_iter().flatten()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Placing {
    pub rank: u64,
    pub score: i64,
    pub who: Ref,
    pub owner: Option<Ref>,
}

/// Which part of a board to show.
#[derive(Clone, Copy)]
pub enum Window {
    Top,
    After(RankKey),
    Around(Id),
}

impl World {
    pub fn leaderboard(
        &self,
        board: Board,
        window: Window,
        limit: usize,
    ) -> Result<Listing<Placing, RankKey>, Refusal> {
        let ranking = self.index.board(board);
        let start = match window {
            Window::Top => Unbounded,
            Window::After(place) => Excluded(place),
            Window::Around(id) => {
                match board {
                    Board::Creatures => _ = self.named_creature("around", id)?,
                    Board::Teams => _ = self.named_team("around", id)?,
                    _ => _ = self.named_fighter("around", id)?,
                }
                let mut scores = self.entity(id).into_iter().flat_map(Board::scores);
                match scores.find(|&(on, _)| on == board) {
                    Some((_, score)) => Included(ranking.start_around((Reverse(score), id), limit)),
                    // It is off the boards, so there is nothing around it.
                    None => return Ok(Listing { items: Vec::new(), next: None }),
                }
            }
        };
        Ok(ranking.page(start, limit, |rank, (Reverse(score), id)| {
            let Party { who, owner } = self.entity(id)?.to_party()?;
            // A suspension or deletion applies at once, even if its task has not reached this
            // entity.
            if self.is_suspended(owner) || self.is_leaving(id, owner) {
                return None;
            }
            Some(Placing { rank, score, who, owner: owner.map(|id| self.owner(id)) })
        }))
    }
}
