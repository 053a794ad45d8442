//! Waking many streams, a few at a time. All at once, they would be ahead of every other request.

use std::convert::Infallible;
use std::sync::{Arc, Mutex};

use tokio::sync::Notify;

use super::{Client, FairQueue, lock};

/// Streams that wake, or send, between two looks at the other connections.
pub const STREAM_BATCH: usize = 64;

#[derive(Default)]
pub struct WakeQueue {
    queue: Mutex<FairQueue<Arc<Notify>>>,
    queued: Notify,
}

impl WakeQueue {
    pub fn push(&self, client: Client, sleeper: Arc<Notify>) {
        lock(&self.queue).push(client, sleeper);
        self.queued.notify_one();
    }

    pub async fn run(&self) -> Infallible {
        loop {
            let some = Vec::from_iter((0..STREAM_BATCH).map_while(|_| lock(&self.queue).pop()));
            if some.is_empty() {
                self.queued.notified().await;
            } else {
                some.iter().for_each(|sleeper| sleeper.notify_one());
                tokio::task::yield_now().await;
            }
        }
    }
}
