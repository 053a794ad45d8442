//! Waking many streams, a few at a time. All at once, they would be ahead of every other request.

use std::convert::Infallible;
use std::sync::{Arc, Mutex};

use tokio::sync::Notify;

use super::{Client, FairQueue, STREAMS_AT_A_TIME, lock};

#[derive(Default)]
pub struct Wakes {
    queue: Mutex<FairQueue<Arc<Notify>>>,
    queued: Notify,
}

impl Wakes {
    pub fn push(&self, client: Client, sleeper: Arc<Notify>) {
        lock(&self.queue).push(client, sleeper);
        self.queued.notify_one();
    }

    pub async fn run(&self) -> Infallible {
        loop {
            let some =
                Vec::from_iter((0..STREAMS_AT_A_TIME).map_while(|_| lock(&self.queue).pop()));
            if some.is_empty() {
                self.queued.notified().await;
            } else {
                some.iter().for_each(|sleeper| sleeper.notify_one());
                tokio::task::yield_now().await;
            }
        }
    }
}
