//! A connection's slot under `--max-connections`, and the client that it is counted against.

use std::net::IpAddr;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio_util::sync::CancellationToken;

use crate::fair::{Client, Lease, Limits};

pub struct Connection {
    pub peer: IpAddr,
    /// Cancelled when the connection is evicted to make room for another.
    pub evicted: CancellationToken,
    /// Cancelled when the client has closed, or half-closed.
    pub input_ended: CancellationToken,
    /// The peak size of the write buffer since it was last empty. It is freed only when it empties.
    unsent: AtomicUsize,
    limits: Arc<Limits>,
    slot: Mutex<Slot>,
}

struct Slot {
    /// The latest address to use the connection, which can change behind a proxy, and the first
    /// player seen from that address.
    client: Client,
    lease: Lease,
    /// Whether it was accepted over the limit, only to identify the client.
    spare: bool,
}

impl Connection {
    pub fn open(limits: &Arc<Limits>, peer: IpAddr) -> Option<Self> {
        let (client, evicted) = (Client::new(peer, None), CancellationToken::new());
        let lease = limits.connections.try_take(client, 1, &evicted);
        let spare = lease.is_none();
        let lease = lease.or_else(|| limits.spare_connections.take(client, 1, &evicted))?;
        let slot = Mutex::new(Slot { client, lease, spare });
        let (input_ended, unsent) = Default::default();
        Some(Self { peer, evicted, input_ended, unsent, limits: limits.clone(), slot })
    }

    fn slot(&self) -> MutexGuard<'_, Slot> {
        self.slot.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn unsent(&self) -> usize {
        self.unsent.load(Relaxed)
    }

    pub fn set_unsent(&self, bytes: usize) {
        self.unsent.store(bytes, Relaxed);
    }

    pub fn is_spare(&self) -> bool {
        self.slot().spare
    }

    /// Counts the connection against `client`. Returns false if it is a spare and no other
    /// connection can be evicted for it.
    pub fn claim(&self, client: Client) -> bool {
        let mut slot = self.slot();
        if slot.spare {
            let Some(lease) = self.limits.connections.take(client, 1, &self.evicted) else {
                return false;
            };
            *slot = Slot { client, lease, spare: false };
        } else if !slot.client.keeps_connection_used_by(client) {
            slot.lease.transfer(client);
            slot.client = client;
        }
        true
    }

    /// Reserves buffer space for this connection. If there is none, the connection is evicted.
    pub fn reserve_buffer(&self, bytes: usize) -> Option<Lease> {
        let share = self.limits.share(self.slot().client);
        let lease = share.reserve_buffer(bytes as u64, &self.evicted);
        if lease.is_none() {
            self.evicted.cancel();
        }
        lease
    }
}
