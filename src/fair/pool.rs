//! Something that clients hold for a time. When it runs short, whoever holds the most gives way.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::net::IpAddr;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use prometheus_client::metrics::gauge::Gauge;
use tokio_util::sync::CancellationToken;

use super::report::{Limit, Report};
use super::{Client, lock};
use crate::world::Id;

pub struct Pool {
    limit: Limit,
    capacity: u64,
    /// A lease that is this old gives way first, whoever holds it.
    stale_after: Option<Duration>,
    ledger: Mutex<Ledger>,
    report: Arc<Report>,
    pub(super) used: Gauge,
}

/// Part of a pool, until it is dropped or has to give way.
pub struct Lease {
    pool: Arc<Pool>,
    number: u64,
}

impl Pool {
    pub(super) fn new(
        limit: Limit,
        capacity: u64,
        stale_after: Option<Duration>,
        report: Arc<Report>,
    ) -> Arc<Self> {
        let (ledger, used) = Default::default();
        Arc::new(Self { limit, capacity, stale_after, ledger, report, used })
    }

    /// Nothing, if the pool is full and nobody holds more than `client` would.
    /// `evicted` is cancelled if the lease has to give way in its turn.
    pub fn take(
        self: &Arc<Self>,
        client: Client,
        amount: u64,
        evicted: &CancellationToken,
    ) -> Option<Lease> {
        let lease = self.try_take(client, amount, evicted);
        if lease.is_none() {
            self.report.note(self.limit, client);
        }
        lease
    }

    pub fn is_full(&self) -> bool {
        self.used.get() as u64 >= self.capacity
    }

    /// As [`Self::take`], where a failure is not yet a refusal.
    pub fn try_take(
        self: &Arc<Self>,
        client: Client,
        amount: u64,
        evicted: &CancellationToken,
    ) -> Option<Lease> {
        let (mut ledger, mut losers) = (lock(&self.ledger), Vec::new());
        while ledger.used + amount > self.capacity {
            let stale = self.stale_after.and_then(|age| ledger.older_than(age));
            let Some(number) = stale.or_else(|| ledger.gives_way_to(client)) else { break };
            losers.extend(ledger.remove(number));
        }
        let lease = (ledger.used + amount <= self.capacity).then(|| {
            ledger.leases_so_far += 1;
            let (number, since) = (ledger.leases_so_far, Instant::now());
            ledger.insert(number, Entry { client, amount, since, evicted: evicted.clone() });
            Lease { pool: self.clone(), number }
        });
        self.used.set(ledger.used as i64);
        drop(ledger);
        for loser in losers {
            loser.evicted.cancel();
            self.report.note(self.limit, loser.client);
        }
        lease
    }
}

impl Lease {
    /// Counts it as another client's from now on.
    pub fn transfer(&self, client: Client) {
        let mut ledger = lock(&self.pool.ledger);
        if let Some(entry) = ledger.remove(self.number) {
            ledger.insert(self.number, Entry { client, ..entry });
        }
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        let mut ledger = lock(&self.pool.ledger);
        ledger.remove(self.number);
        self.pool.used.set(ledger.used as i64);
    }
}

struct Entry {
    client: Client,
    amount: u64,
    since: Instant,
    evicted: CancellationToken,
}

/// Who holds what. The admin's leases are in no address's account, so they never count as the most.
#[derive(Default)]
struct Ledger {
    used: u64,
    leases_so_far: u64,
    entries: BTreeMap<u64, Entry>,
    addresses: Totals<IpAddr>,
    players: HashMap<IpAddr, Totals<Option<Id>>>,
    leases: BTreeSet<(IpAddr, Option<Id>, u64)>,
}

impl Ledger {
    fn insert(&mut self, number: u64, entry: Entry) {
        self.used += entry.amount;
        if let Client { address: Some(address), player } = entry.client {
            self.addresses.change(address, |held| held + entry.amount);
            self.players.entry(address).or_default().change(player, |held| held + entry.amount);
            self.leases.insert((address, player, number));
        }
        self.entries.insert(number, entry);
    }

    fn remove(&mut self, number: u64) -> Option<Entry> {
        let entry = self.entries.remove(&number)?;
        self.used -= entry.amount;
        if let Client { address: Some(address), player } = entry.client {
            self.addresses.change(address, |held| held - entry.amount);
            self.players.entry(address).or_default().change(player, |held| held - entry.amount);
            if self.addresses.of(address) == 0 {
                self.players.remove(&address);
            }
            self.leases.remove(&(address, player, number));
        }
        Some(entry)
    }

    fn older_than(&self, age: Duration) -> Option<u64> {
        let (&number, oldest) = self.entries.first_key_value()?;
        (oldest.since.elapsed() >= age).then_some(number)
    }

    /// The oldest lease of whoever holds the most. Two who differ by one do not trade places.
    fn gives_way_to(&self, client: Client) -> Option<u64> {
        let (most, top) = self.addresses.greatest()?;
        let address = match client.address {
            Some(own) if most <= self.addresses.of(own) + 1 => own,
            _ => top,
        };
        let players = self.players.get(&address)?;
        let (most, player) = players.greatest()?;
        if client.address == Some(address) && most <= players.of(client.player) + 1 {
            return None;
        }
        self.leases.range((address, player, 0)..).next().map(|&(.., number)| number)
    }
}

/// An amount for each holder, and who has the greatest.
struct Totals<K> {
    by_holder: BTreeMap<K, u64>,
    by_amount: BTreeSet<(u64, K)>,
}

impl<K> Default for Totals<K> {
    fn default() -> Self {
        Self { by_holder: BTreeMap::new(), by_amount: BTreeSet::new() }
    }
}

impl<K: Copy + Ord> Totals<K> {
    fn of(&self, holder: K) -> u64 {
        self.by_holder.get(&holder).copied().unwrap_or(0)
    }

    fn greatest(&self) -> Option<(u64, K)> {
        self.by_amount.last().copied()
    }

    fn change(&mut self, holder: K, change: impl FnOnce(u64) -> u64) {
        let before = self.by_holder.remove(&holder).unwrap_or(0);
        self.by_amount.remove(&(before, holder));
        let after = change(before);
        if after > 0 {
            self.by_holder.insert(holder, after);
            self.by_amount.insert((after, holder));
        }
    }
}
