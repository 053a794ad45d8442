//! Wakes streams in small batches. Woken all at once, they would delay every other request.

use std::convert::Infallible;
use std::sync::{Arc, Mutex};

use tokio::sync::Notify;

use super::{Client, FairQueue, lock};

/// How many streams wake, or send, before other connections get to run.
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
