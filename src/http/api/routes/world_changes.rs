//! `/world-changes`: one long poll over all the listed worlds.

use std::time::Duration;

use super::events::Wait;
use super::prelude::*;
use super::subscription::reserve_stream;
use super::worlds::must_run_the_server;
use crate::engine::Changes;
use crate::http::api::cursor::Position;

form! {
    WorldChangesQuery {
        /// The `next` of the last answer. Without it, every world is listed.
        cursor: Option<Cursor>,
        /// Seconds for which an empty answer is held, until a world has new events.
        wait: Option<Wait>,
    }
}

view::views! {
    /// A listed world that has new events.
    ChangedWorld {
        name: String,
        /// The number of its last event.
        seq: u64,
    }

    /// The worlds that have new events, all in one answer.
    ChangedWorlds {
        items: Vec<ChangedWorld>,
        /// Send it as `cursor` for what changes after this.
        next: String,
    }
}

impl From<Changes> for ChangedWorlds {
    fn from(Changes { worlds, next }: Changes) -> Self {
        let items = worlds.iter().map(|it| ChangedWorld { name: it.name.to_string(), seq: it.seq });
        Self { items: items.collect(), next: next.to_cursor().to_text() }
    }
}

pub fn add(api: &mut Api) {
    api.add(
        Route::service("/world-changes", "listWorldChanges", "List the worlds that have new events")
            .about("For the server's admin. It misses no listed world, and wakes none. It lists them all if the cursor is from before a restart, and with several nodes it may list one again.")
            .refuses(&[NotFound]),
        async |call: Call, WorldChangesQuery { cursor, wait }| {
            must_run_the_server(&call)?;
            let bookmark = position(cursor)?.unwrap_or_default();
            let wait = Duration::from_secs(wait.unwrap_or_default().get());
            let lost = call.app.worlds.stopping.child_token();
            let _lease = (!wait.is_zero()).then(|| reserve_stream(&call.share, &lost)).transpose()?;
            let give_up = lost.run_until_cancelled(tokio::time::timeout(wait, call.input_ended.cancelled()));
            let changes = call.app.worlds.changes(&bookmark, give_up).await?;
            Ok(ApiResponse::json(&ChangedWorlds::from(changes)))
        },
    );
}
