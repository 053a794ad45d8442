//! `/events/stream`: server-sent events.

use std::convert::Infallible;
use std::time::Duration;

use axum::body::Body;
use axum::http::header::{CACHE_CONTROL, HeaderName};
use futures_util::{StreamExt, stream};
use tokio::time::{Instant, Interval, MissedTickBehavior};

use super::events::Seq;
use super::prelude::*;
use super::subscription::Subscription;
use crate::engine::{Update, WorldVersion};
use crate::http::api::input::{self, List};
use crate::store::EventFilter;
use crate::world::EventType;

const HEARTBEAT: Duration = Duration::from_secs(15);

form! {
    StreamQuery {
        /// Start after this `seq`, unless `Last-Event-ID` is sent. With neither, it starts now.
        after: Option<Seq>,
        /// Only events about any of these ids.
        subject: List<Id>,
        /// Only events of any of these types.
        r#type: List<EventType>,
    }
}

/// The `data` of one message on the stream.
#[derive(serde::Serialize, utoipa::ToSchema)]
#[serde(untagged)]
#[expect(dead_code, reason = "it documents the stream, which sends each event's ready JSON")]
pub enum StreamMessage {
    Event(view::Event),
    Reset(view::StreamReset),
}

pub fn add(api: &mut Api) {
    api.add(
        Route::get("/events/stream", "streamEvents", "Follow events")
            .about(
                "Server-sent events, in which `id` is the `seq` and `data` is a StreamMessage. A client that \
                 reconnects with `Last-Event-ID` gets every event once and in order. Where that place is not \
                 in history, or the world enters a new epoch, the stream sends `stream.reset` and goes on from now.",
            )
            .sends("text/event-stream"),
        open,
    );
}

async fn open(
    call: Call,
    StreamQuery { after, subject, r#type }: StreamQuery,
) -> ApiResult<StreamMessage> {
    let last_seen = input::header(&call.head.headers, "last-event-id")?.filter(|id| !id.is_empty());
    let detail = "Last-Event-ID must be the seq of an event.";
    let last_seen =
        last_seen.map(str::parse).transpose().map_err(|_| Problem::new(InvalidHeader, detail))?;
    let ((), version) = call.query(|_, _| Ok(())).await?;
    let after: u64 = last_seen.or(after.map(Seq::get)).unwrap_or(version.seq);

    let filter = EventFilter { subjects: subject.0, types: r#type.0 };
    let subscription = Subscription::new(call, filter, WorldVersion { seq: after, ..version })?;
    let mut heartbeat = tokio::time::interval_at(Instant::now() + HEARTBEAT, HEARTBEAT);
    heartbeat.set_missed_tick_behavior(MissedTickBehavior::Delay);
    let stream = Stream { subscription, heartbeat };
    // The connection asks for a chunk only when it has room, so a stalled reader queues nothing.
    let chunks = stream::unfold(stream, async |mut it| Some((it.next_chunk().await?, it)));
    let opening = stream::iter([format!("id: {after}\n\n").into_bytes()]);
    let body = Body::from_stream(opening.chain(chunks).map(Ok::<_, Infallible>));

    let mut response = ApiResponse::text("text/event-stream", body).with_version(version);
    // Proxies hold back what they buffer or compress.
    response.set(CACHE_CONTROL, "no-cache, no-transform");
    response.set(HeaderName::from_static("x-accel-buffering"), "no");
    Ok(response)
}

struct Stream {
    subscription: Subscription,
    heartbeat: Interval,
}

impl Stream {
    /// Returns `None` once the stream is evicted or its reader loses access.
    async fn next_chunk(&mut self) -> Option<Vec<u8>> {
        let lost = self.subscription.lost.clone();
        let update = async {
            loop {
                match self.subscription.next().await {
                    Ok(update) => break update,
                    // Keep the stream open: a browser that reconnects and gets a 503 stops trying.
                    Err(_) => tokio::time::sleep(Duration::from_secs(1)).await,
                }
            }
        };
        let update = tokio::select! {
            biased;
            () = lost.cancelled() => return None,
            _ = self.heartbeat.tick() => None,
            update = update => Some(update),
        };
        self.subscription.wait_to_send(update.is_some()).await.ok()?;
        Some(update.as_ref().map_or_else(|| b": keep-alive\n\n".to_vec(), messages))
    }
}

fn messages(update: &Update) -> Vec<u8> {
    let mut chunk = Vec::new();
    let mut send = |seq: u64, json: &[u8]| {
        chunk.reserve(json.len() + 32);
        [format!("id: {seq}\ndata: ").as_bytes(), json, b"\n\n"]
            .iter()
            .for_each(|part| chunk.extend_from_slice(part));
    };
    match update {
        Update::Events(events) => events.iter().for_each(|it| send(it.event.seq, it.json())),
        Update::Reset(seq) => send(*seq, &view::to_json(&view::StreamReset::to(*seq))),
    }
    chunk
}
