//! `/events`: pages of history, and long polls.

use std::time::Duration;

use super::prelude::*;
use super::stream::Seat;
use crate::engine::{Stamp, Update};
use crate::http::cursor::{After, Before};
use crate::http::input::List;
use crate::rules::MAX_TOTAL;
use crate::store::{EventFilter, Order};
use crate::world::EventType;

pub type Seq = Whole<0, { MAX_TOTAL as i64 }>;

form! {
    EventQuery {
        /// Only events after this `seq`. From the oldest that is kept, if left out.
        after: Option<Seq>,
        /// Only events about any of these ids.
        subject: List<Id>,
        /// Only events of any of these types.
        r#type: List<EventType>,
        /// `oldest` first if left out.
        order: Option<Order>,
        /// Seconds for which an empty answer is held, until something happens.
        wait: Option<Whole<0, 60>>,
        limit: Limit,
        cursor: Option<Cursor>,
    }
}

pub fn add(api: &mut Api) {
    api.add(
        Route::list("/events", "listEvents", "List events")
            .about("In oldest order `next` is always a cursor, so a client can poll with it and miss nothing.")
            .refuses(&[HistoryUnavailable]),
        list,
    );
}

async fn list(call: Call, query: EventQuery) -> Answered<Page<view::Event>> {
    let EventQuery { after, subject, r#type, order, wait, limit: Limit(limit), cursor } = query;
    let filter = EventFilter { subjects: subject.0, types: r#type.0 };
    let (order, after) = (order.unwrap_or(Order::Oldest), after.map(Seq::get));
    let (after, before) = match order {
        Order::Oldest => (place(cursor)?.map(|After(seq)| seq).or(after), None),
        Order::Newest => (after, place(cursor)?.map(|Before(seq)| seq)),
    };
    let ((), stamp) = call.look(|_, _| Ok(())).await?;
    if after.is_some_and(|after| after > stamp.seq) {
        return Err(gone(format!(
            "The last event is {}. Check World-Id: the world may have been reset.",
            stamp.seq
        )));
    }

    let seqs = after.unwrap_or(0) + 1..before.unwrap_or(u64::MAX).min(stamp.seq + 1);
    let searched = filter.clone();
    let (pruned, found) = call
        .history(move |history| {
            Ok((history.pruned(), history.events(&searched, seqs, order, limit)?))
        })
        .await?;
    if after.is_some_and(|after| after < pruned) {
        return Err(gone(format!(
            "Events up to {pruned} were pruned. Read the world again, and go on from its World-Seq."
        )));
    }

    let (events, rest) = (found.items.iter().map(view::Event::from), &found.rest);
    let wait = Duration::from_secs(wait.unwrap_or_default().get());
    let page = match order {
        _ if found.items.is_empty() && rest.is_empty() && before.is_none() && !wait.is_zero() => {
            return hold(&call, filter, stamp, wait, order, limit).await;
        }
        Order::Oldest => {
            Page::new(events, Some(After(if rest.is_empty() { stamp.seq } else { rest.start - 1 })))
        }
        Order::Newest => Page::new(events, (!rest.is_empty()).then_some(Before(rest.end))),
    };
    Ok(Reply::json(&page).stamped(stamp))
}

/// Waits for the first events after `stamp`.
async fn hold(
    call: &Call,
    filter: EventFilter,
    mut stamp: Stamp,
    wait: Duration,
    order: Order,
    limit: usize,
) -> Answered<Page<view::Event>> {
    let _seat = Seat::take(&call.app)?;
    let mut follower = call.app.engine.follow(filter, stamp.seq);
    let update =
        call.app.stopping.run_until_cancelled(tokio::time::timeout(wait, follower.next())).await;
    let mut events = match update.and_then(Result::ok).transpose()? {
        Some(Update::Events(events)) => events,
        Some(Update::Reset(_)) => {
            return Err(gone("History moved on while this request waited.".into()));
        }
        None => Vec::new(),
    };
    events.truncate(limit);
    stamp.seq = events.last().map_or(follower.place(), |last| last.event.seq);
    let events = events.iter().map(|it| view::Event::from(&it.event));
    let page = match order {
        Order::Oldest => Page::new(events, Some(After(stamp.seq))),
        Order::Newest => Page::new(events.rev(), None::<Before>),
    };
    Ok(Reply::json(&page).stamped(stamp))
}

fn gone(detail: String) -> Problem {
    Problem::new(HistoryUnavailable, detail)
}
