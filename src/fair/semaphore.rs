//! A few places that clients wait for, and get in turn.

use std::sync::{Arc, Mutex};

use prometheus_client::metrics::gauge::Gauge;
use tokio::sync::oneshot;

use super::{Client, FairQueue, lock};

pub struct FairSemaphore {
    permits: usize,
    max_waiters: usize,
    state: Mutex<State>,
    pub(super) waiting: Gauge,
}

#[derive(Default)]
struct State {
    holders: Vec<Client>,
    queue: FairQueue<oneshot::Sender<Permit>>,
}

/// A place, until it is dropped.
pub struct Permit {
    semaphore: Arc<FairSemaphore>,
    client: Client,
}

impl FairSemaphore {
    /// `most_waiting` bounds each client's part of the queue.
    pub fn new(permits: usize, max_waiters: usize) -> Arc<Self> {
        Arc::new(Self { permits, max_waiters, state: Mutex::default(), waiting: Gauge::default() })
    }

    /// Nothing, if too many of this client's wait. Dropping the future gives up its place.
    pub async fn take(self: &Arc<Self>, client: Client) -> Option<Permit> {
        let granted = {
            let mut state = lock(&self.state);
            if self.has_permit_for(client, &state.holders) {
                state.holders.push(client);
                return Some(Permit { semaphore: self.clone(), client });
            }
            if state.queue.len_of(client) >= self.max_waiters {
                return None;
            }
            let (sender, granted) = oneshot::channel();
            state.queue.push(client, sender);
            self.waiting.inc();
            granted
        };
        granted.await.ok()
    }

    /// The last place is kept for a client who has none, so that a newcomer seldom waits at all.
    fn has_permit_for(&self, client: Client, holders: &[Client]) -> bool {
        match self.permits - holders.len() {
            0 => false,
            1 => !holders.contains(&client),
            _ => true,
        }
    }

    /// Gives a place to the next who still wants one.
    fn next(
        &self,
        State { holders, queue }: &mut State,
    ) -> Option<(Client, oneshot::Sender<Permit>)> {
        while holders.len() < self.permits {
            let (client, sender) =
                queue.pop_where(|client| self.has_permit_for(client, holders))?;
            self.waiting.dec();
            if !sender.is_closed() {
                holders.push(client);
                return Some((client, sender));
            }
        }
        None
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        let mut state = lock(&self.semaphore.state);
        if let Some(own) = state.holders.iter().position(|&holder| holder == self.client) {
            state.holders.swap_remove(own);
        }
        let granted: Vec<_> = std::iter::from_fn(|| self.semaphore.next(&mut state)).collect();
        // A turn that finds its taker gone is dropped at once, and that takes the mutex.
        drop(state);
        for (client, sender) in granted {
            _ = sender.send(Self { semaphore: self.semaphore.clone(), client });
        }
    }
}
