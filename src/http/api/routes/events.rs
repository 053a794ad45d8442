//! `/events`: pages of history, and long polls.

use std::sync::Arc;
use std::time::Duration;

use serde_json::value::{RawValue, to_raw_value};
use tokio_util::sync::CancellationToken;

use super::prelude::*;
use super::subscription::Subscription;
use crate::engine::{Engine, Failure, Published, Update, WorldVersion};
use crate::fair::Share;
use crate::http::api::cursor::{After, Before};
use crate::http::api::input::List;
use crate::rules::MAX_TOTAL;
use crate::store::{EventFilter, Found, Order};
use crate::world::{Caller, Event, EventType};

pub type Seq = Integer<0, { MAX_TOTAL as i64 }>;
/// The seconds for which a long poll is held.
pub type Wait = Integer<0, 60>;

/// A page ends with the event that takes it over this size.
const PAGE_BYTES: usize = 512 * 1024;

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
        wait: Option<Wait>,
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

async fn list(call: Call, query: EventQuery) -> ApiResult<Page<view::Event>> {
    let EventQuery { after, subject, r#type, order, wait, limit: Limit(limit), cursor } = query;
    let filter = EventFilter { subjects: subject.0, types: r#type.0 };
    let (order, after) = (order.unwrap_or(Order::Oldest), after.map(Seq::get));
    let (after, before) = match order {
        Order::Oldest => (position(cursor)?.map(|After(seq)| seq).or(after), None),
        Order::Newest => (after, position(cursor)?.map(|Before(seq)| seq)),
    };
    let (caller, share) = (call.caller, call.share.clone());
    let search = Search { caller, share, filter, order, after, before, limit };
    let (mut found, mut version) = search.run(call.engine()).await?;
    let mut catalog = call.catalog();
    let wait = Duration::from_secs(wait.unwrap_or_default().get());
    if found.items.is_empty() && found.rest.is_empty() && before.is_none() && !wait.is_zero() {
        let input_ended = call.input_ended.clone();
        let mut subscription = Subscription::new(call, search.filter.clone(), version)?;
        let mut events = hold(&mut subscription, wait, input_ended).await?;
        if order == Order::Oldest || events.is_empty() {
            events.truncate(limit);
            version.seq = events.last().map_or(subscription.last_seq(), |last| last.event.seq);
            let next = (order == Order::Oldest).then_some(After(version.seq));
            let page = Page::new(events.iter().map(|it| it.view()), next);
            return Ok(ApiResponse::json(&page).with_version(version));
        }
        // If many events arrived at once, the first are not the newest, so search again.
        let engine = subscription.engine().await?;
        (found, version) = Search { after: Some(version.seq), ..search }.run(&engine).await?;
        catalog = engine.catalog();
    }
    let (events, rest) = (as_many_as_fit(&found.items, &catalog)?, found.rest);
    let left_out = found.items.get(events.len()).map(|event| event.seq);
    let page = match order {
        Order::Oldest => {
            let next =
                left_out.unwrap_or(if rest.is_empty() { version.seq + 1 } else { rest.start });
            Page::new(events, Some(After(next - 1)))
        }
        Order::Newest => {
            let end = left_out.map(|seq| seq + 1).or((!rest.is_empty()).then_some(rest.end));
            Page::new(events, end.map(Before))
        }
    };
    Ok(ApiResponse::text("application/json", view::to_json(&page)).with_version(version))
}

fn as_many_as_fit(events: &[Event], catalog: &Catalog) -> Result<Vec<Box<RawValue>>, Problem> {
    let (mut fitting, mut bytes) = (Vec::new(), 0);
    for event in events {
        if bytes >= PAGE_BYTES {
            break;
        }
        let json = to_raw_value(&view::Event::of(event, catalog)).map_err(|_| Failure::Panicked)?;
        bytes += json.get().len();
        fitting.push(json);
    }
    Ok(fitting)
}

struct Search {
    caller: Caller,
    share: Share,
    filter: EventFilter,
    order: Order,
    after: Option<u64>,
    before: Option<u64>,
    limit: usize,
}

impl Search {
    async fn run(&self, engine: &Engine) -> Result<(Found<Event>, WorldVersion), Problem> {
        let Self { order, after, before, limit, .. } = *self;
        let (admitted, version) = engine.read(|world, _| world.admit_reader(self.caller)).await?;
        admitted?;
        if after.is_some_and(|after| after > version.seq) {
            return Err(gone(format!(
                "The last event is {}. Check World-Id and World-Epoch: the world may have been reset.",
                version.seq
            )));
        }
        let seqs = after.unwrap_or(0) + 1..before.unwrap_or(u64::MAX).min(version.seq + 1);
        let filter = self.filter.clone();
        let (pruned, found) = engine
            .history(&self.share, move |history| {
                Ok((history.pruned(), history.events(&filter, seqs, order, limit)?))
            })
            .await?;
        if after.is_some_and(|after| after < pruned) {
            return Err(gone(format!(
                "Events up to {pruned} were pruned. Read the world again, and go on from its World-Seq."
            )));
        }
        Ok((found, version))
    }
}

/// Waits for the first events, or gives none when the time is up or the client may have left.
pub async fn hold(
    subscription: &mut Subscription,
    wait: Duration,
    input_ended: CancellationToken,
) -> Result<Vec<Arc<Published>>, Problem> {
    let lost = subscription.lost.clone();
    let next = input_ended.run_until_cancelled(tokio::time::timeout(wait, subscription.next()));
    let update = lost.run_until_cancelled(next).await.flatten().and_then(Result::ok).transpose()?;
    subscription.wait_to_send(update.is_some()).await?;
    match update {
        Some(Update::Events(events)) => Ok(events),
        Some(Update::Reset(_)) => Err(gone("History moved on while this request waited.".into())),
        None => Ok(Vec::new()),
    }
}

fn gone(detail: String) -> Problem {
    Problem::new(HistoryUnavailable, detail)
}
