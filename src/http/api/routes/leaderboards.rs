//! `/leaderboards`

use super::prelude::*;
use crate::rules::Word;
use crate::world::{Board, Window};

form! {
    BoardQuery {
        /// Centres the page on this fighter, creature or team. A `cursor` goes on from there.
        around: Option<Id>,
        limit: Limit,
        cursor: Option<Cursor>,
    }
}

pub fn add(api: &mut Api) {
    api.add(
        Route::list("/leaderboards/{board}", "getLeaderboard", "Read a leaderboard")
            .about(
                "Best first, then oldest. Equal scores share a rank. Creatures rank by experience, and teams by rating.",
            )
            .refuses(&[UnknownReference, NotAFighter]),
        async |call: Call, BoardQuery { around, limit, cursor }| {
            let window = position(cursor)?
                .map(Window::After)
                .or(around.map(Window::Around))
                .unwrap_or(Window::Top);
            let unknown =
                || Problem::new(NotFound, format!("The leaderboards are: {}.", Board::choices()));
            let board = Board::parse(call.parameter("board")).ok_or_else(unknown)?;
            call.read(
                |world, _| world.leaderboard(board, window, limit.0),
                Page::<view::Placing>::of,
            )
            .await
        },
    );
}
