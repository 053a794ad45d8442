//! Committed events, for those who follow them.
//!
//! A follower is a cursor and never a queue: it reads from a short shared tail, or from the store
//! when it is further behind. So a slow one holds no memory, and slows nobody.

use std::collections::{BTreeMap, VecDeque};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, OnceLock};

use tokio::sync::Notify;

use super::{Engine, Failure, lock};
use crate::fair::Share;
use crate::rules::Catalog;
use crate::store::{EventFilter, Order};
use crate::view::{self, View};
use crate::world::{Event, EventType, Id};

const TAIL: usize = 4_096;
const EVENTS_AT_A_TIME: usize = 64;
/// With more watchers than this, they are woken by turns. Each counts once for every interest.
const WOKEN_AT_ONCE: usize = 1_024;

pub struct Published {
    pub event: Event,
    /// So that a stream need not wake its world for the words of a summary.
    catalog: Arc<Catalog>,
    json: OnceLock<Vec<u8>>,
}

impl Published {
    pub(super) fn new(event: Event, catalog: &Arc<Catalog>) -> Arc<Self> {
        Arc::new(Self { event, catalog: catalog.clone(), json: OnceLock::new() })
    }

    pub fn view(&self) -> view::Event {
        view::Event::of(&self.event, &self.catalog)
    }

    /// Serialized once for all followers, by the first who needs it.
    pub fn json(&self) -> &[u8] {
        self.json.get_or_init(|| view::to_json(&self.view()))
    }
}

/// What a watcher is filed under, so that an event finds its watchers without asking the rest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Interest {
    Everything,
    Type(EventType),
    Subject(Id),
}

struct Watcher {
    filter: EventFilter,
    /// The first event for it since it last caught up, or 0. Changed only under the feed's mutex.
    first_unseen: AtomicU64,
    wake: Arc<Notify>,
    share: Share,
}

impl Watcher {
    fn interests(&self) -> Vec<Interest> {
        match &self.filter {
            EventFilter { subjects, .. } if !subjects.is_empty() => {
                subjects.iter().copied().map(Interest::Subject).collect()
            }
            EventFilter { types, .. } if !types.is_empty() => {
                types.iter().copied().map(Interest::Type).collect()
            }
            _ => vec![Interest::Everything],
        }
    }

    fn is_asleep(&self) -> bool {
        self.first_unseen.load(Relaxed) == 0
    }

    fn rouse(&self, seq: u64, watchers: usize) {
        self.first_unseen.store(seq, Relaxed);
        if watchers <= WOKEN_AT_ONCE {
            self.wake.notify_one();
        } else {
            self.share.wake_in_turn(self.wake.clone());
        }
    }
}

#[derive(Default)]
pub struct Feed(Mutex<Inner>);

#[derive(Default)]
struct Inner {
    epoch: u64,
    seq: u64,
    tail: VecDeque<Arc<Published>>,
    watchers: BTreeMap<(Interest, u64), Arc<Watcher>>,
    followers_so_far: u64,
}

impl Feed {
    /// The epoch, and the last event in it.
    pub fn place(&self) -> (u64, u64) {
        let feed = lock(&self.0);
        (feed.epoch, feed.seq)
    }

    pub fn has_followers(&self) -> bool {
        !lock(&self.0).watchers.is_empty()
    }

    pub fn publish(&self, events: Vec<Arc<Published>>) {
        let mut feed = lock(&self.0);
        // These rouse all their watchers at once, so each is gone through once in a batch.
        let mut served = Vec::new();
        for published in events {
            let event = &published.event;
            if !feed.watchers.is_empty() {
                let fresh = served.len();
                for broad in [Interest::Everything, Interest::Type(event.event_type)] {
                    if !served.contains(&broad) {
                        served.push(broad);
                    }
                }
                let subjects = event.subjects.iter().copied().map(Interest::Subject);
                for interest in served[fresh..].iter().copied().chain(subjects) {
                    let watchers = feed.watchers.range((interest, 0)..=(interest, u64::MAX));
                    let concerned =
                        watchers.filter(|(_, it)| it.is_asleep() && it.filter.admits(event));
                    concerned
                        .for_each(|(_, watcher)| watcher.rouse(event.seq, feed.watchers.len()));
                }
            }
            feed.seq = event.seq;
            // The store tells earlier events in the new words, and the tail keeps no old catalog.
            if feed.tail.back().is_some_and(|last| last.catalog != published.catalog) {
                feed.tail.clear();
            }
            if feed.tail.len() == TAIL {
                feed.tail.pop_front();
            }
            feed.tail.push_back(published);
        }
    }

    /// What history has forgotten is not replayed either.
    pub fn forget_through(&self, pruned: u64) {
        let tail = &mut lock(&self.0).tail;
        let forgotten = tail.iter().take_while(|it| it.event.seq <= pruned).count();
        tail.drain(..forgotten);
        if tail.is_empty() {
            tail.shrink_to_fit();
        }
    }

    /// After a reload or a long absence, the events in between are only in the store. In a new
    /// epoch, no follower's place means anything.
    pub fn skip_to(&self, epoch: u64, seq: u64) {
        let mut feed = lock(&self.0);
        if (epoch, seq) != (feed.epoch, feed.seq) {
            let asleep = feed.watchers.values().filter(|watcher| watcher.is_asleep());
            asleep.for_each(|watcher| watcher.rouse(feed.seq + 1, feed.watchers.len()));
            feed.tail.clear();
            feed.epoch = epoch;
            feed.seq = seq;
        }
    }
}

pub enum Update {
    Events(Vec<Arc<Published>>),
    /// The follower's place is not in history. It goes on from this event, the last.
    Reset(u64),
}

/// Where a follower gets an engine when it has to read the store. It holds none in between, so
/// its world may sleep.
pub trait EngineSource {
    fn engine(&self) -> impl Future<Output = Result<Engine, Failure>> + Send;
}

pub struct Follower {
    feed: Arc<Feed>,
    watcher: Arc<Watcher>,
    number: u64,
    epoch: u64,
    after: u64,
    caught_up: bool,
}

enum Next {
    Ready(Update),
    InTheStore { last: u64 },
    Nothing,
}

impl Follower {
    pub(super) fn new(
        feed: Arc<Feed>,
        share: Share,
        filter: EventFilter,
        epoch: u64,
        after: u64,
    ) -> Self {
        let (first_unseen, wake) = Default::default();
        let watcher = Arc::new(Watcher { filter, first_unseen, wake, share });
        let mut inner = lock(&feed.0);
        inner.followers_so_far += 1;
        let number = inner.followers_so_far;
        inner
            .watchers
            .extend(watcher.interests().into_iter().map(|it| ((it, number), watcher.clone())));
        drop(inner);
        Self { feed, watcher, number, epoch, after, caught_up: false }
    }

    /// Waits for the next few events. Dropping the future loses none.
    pub async fn next(&mut self, source: &impl EngineSource) -> Result<Update, Failure> {
        loop {
            match self.read_tail() {
                Next::Ready(update) => return Ok(update),
                Next::Nothing => self.watcher.wake.notified().await,
                Next::InTheStore { last } => {
                    let engine = source.engine().await?;
                    // Waking the world may have shown that its store has gone back in time.
                    if self.feed.place().0 == self.epoch
                        && let Some(update) = self.read_store(&engine, last).await?
                    {
                        return Ok(update);
                    }
                }
            }
        }
    }

    /// The last event that it has given out or passed over.
    pub fn place(&self) -> u64 {
        self.after
    }

    fn read_tail(&mut self) -> Next {
        let feed = lock(&self.feed.0);
        if self.epoch != feed.epoch {
            self.epoch = feed.epoch;
            self.after = feed.seq;
            self.caught_up = false;
            return Next::Ready(Update::Reset(feed.seq));
        }
        if std::mem::take(&mut self.caught_up) {
            // However much has gone by, none of it before this was for us.
            let first_unseen = self.watcher.first_unseen.load(Relaxed);
            self.after = first_unseen.checked_sub(1).unwrap_or(feed.seq);
        }
        let Some(behind) = feed.seq.checked_sub(self.after) else {
            self.after = feed.seq;
            return Next::Ready(Update::Reset(feed.seq));
        };
        let Some(start) = feed.tail.len().checked_sub(behind as usize) else {
            return Next::InTheStore { last: feed.seq };
        };
        let wanted = feed.tail.range(start..).filter(|it| self.watcher.filter.admits(&it.event));
        let events: Vec<_> = wanted.take(EVENTS_AT_A_TIME).cloned().collect();
        self.after = events.get(EVENTS_AT_A_TIME - 1).map_or(feed.seq, |last| last.event.seq);
        if self.after == feed.seq {
            self.caught_up = true;
            self.watcher.first_unseen.store(0, Relaxed);
        }
        if events.is_empty() { Next::Nothing } else { Next::Ready(Update::Events(events)) }
    }

    async fn read_store(&mut self, engine: &Engine, last: u64) -> Result<Option<Update>, Failure> {
        let (watcher, after) = (self.watcher.clone(), self.after);
        let catalog = engine.catalog();
        let found = engine.history(&self.watcher.share, move |history| {
            if after < history.pruned() {
                return Ok(None);
            }
            let seqs = after + 1..last + 1;
            let found = history.events(&watcher.filter, seqs, Order::Oldest, EVENTS_AT_A_TIME)?;
            let events =
                Vec::from_iter(found.items.into_iter().map(|it| Published::new(it, &catalog)));
            // No other follower shares these, so they are serialized in this turn, off the async threads.
            events.iter().for_each(|event| _ = event.json());
            Ok(Some((events, found.rest)))
        });
        let Some((events, rest)) = found.await? else {
            self.after = last;
            return Ok(Some(Update::Reset(last)));
        };
        self.after = if rest.is_empty() { last } else { rest.start - 1 };
        Ok((!events.is_empty()).then_some(Update::Events(events)))
    }
}

impl Drop for Follower {
    fn drop(&mut self) {
        let mut feed = lock(&self.feed.0);
        for interest in self.watcher.interests() {
            feed.watchers.remove(&(interest, self.number));
        }
    }
}
