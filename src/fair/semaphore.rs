//! A semaphore that grants permits to waiting clients round-robin.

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

/// Released when it is dropped.
pub struct Permit {
    semaphore: Arc<FairSemaphore>,
    client: Client,
}

impl FairSemaphore {
    /// `max_waiters` bounds each client's part of the queue.
    pub fn new(permits: usize, max_waiters: usize) -> Arc<Self> {
        Arc::new(Self { permits, max_waiters, state: Mutex::default(), waiting: Gauge::default() })
    }

    /// Returns `None` if this client has too many waiters. Dropping the future cancels the wait.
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

    /// The last permit is reserved for a client that holds none, so that a new client seldom waits.
    fn has_permit_for(&self, client: Client, holders: &[Client]) -> bool {
        match self.permits - holders.len() {
            0 => false,
            1 => !holders.contains(&client),
            _ => true,
        }
    }

    /// Assigns a permit to the next waiter that has not been cancelled.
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
        // If a waiter has gone, its permit is dropped at once, and that takes the mutex.
        drop(state);
        for (client, sender) in granted {
            _ = sender.send(Self { semaphore: self.semaphore.clone(), client });
        }
    }
}
