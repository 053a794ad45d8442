//! A limited resource that clients lease. When it runs out, the client holding the most is evicted.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::net::IpAddr;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use prometheus_client::metrics::gauge::Gauge;
use tokio_util::sync::CancellationToken;

use super::report::{LimitKind, Report};
use super::{Client, lock};
use crate::world::Id;

pub struct LeasePool {
    limit: LimitKind,
    capacity: u64,
    /// A lease this old is evicted first, whoever holds it.
    stale_after: Option<Duration>,
    usage: Mutex<Usage>,
    report: Arc<Report>,
    pub(super) used: Gauge,
}

/// Part of a pool, held until it is dropped or evicted.
pub struct Lease {
    pool: Arc<LeasePool>,
    number: u64,
}

impl LeasePool {
    pub(super) fn new(
        limit: LimitKind,
        capacity: u64,
        stale_after: Option<Duration>,
        report: Arc<Report>,
    ) -> Arc<Self> {
        let (usage, used) = Default::default();
        Arc::new(Self { limit, capacity, stale_after, usage, report, used })
    }

    /// Returns `None` if the pool is full and nobody holds more than `client` would. `evicted` is
    /// cancelled if the new lease is later evicted.
    pub fn take(
        self: &Arc<Self>,
        client: Client,
        amount: u64,
        evicted: &CancellationToken,
    ) -> Option<Lease> {
        let lease = self.try_take(client, amount, evicted);
        if lease.is_none() {
            self.report.record(self.limit, client);
        }
        lease
    }

    pub fn is_full(&self) -> bool {
        self.used.get() as u64 >= self.capacity
    }

    /// As [`Self::take`], but a failure is not reported as a refusal.
    pub fn try_take(
        self: &Arc<Self>,
        client: Client,
        amount: u64,
        evicted: &CancellationToken,
    ) -> Option<Lease> {
        let (mut usage, mut victims) = (lock(&self.usage), Vec::new());
        while usage.used + amount > self.capacity {
            let stale = self.stale_after.and_then(|age| usage.older_than(age));
            let Some(number) = stale.or_else(|| usage.victim_for(client)) else { break };
            victims.extend(usage.remove(number));
        }
        let lease = (usage.used + amount <= self.capacity).then(|| {
            usage.leases_so_far += 1;
            let (number, since) = (usage.leases_so_far, Instant::now());
            usage.insert(number, Entry { client, amount, since, evicted: evicted.clone() });
            Lease { pool: self.clone(), number }
        });
        self.used.set(usage.used as i64);
        drop(usage);
        for victim in victims {
            victim.evicted.cancel();
            self.report.record(self.limit, victim.client);
        }
        lease
    }
}

impl Lease {
    /// Counts it as another client's from now on.
    pub fn transfer(&self, client: Client) {
        let mut usage = lock(&self.pool.usage);
        if let Some(entry) = usage.remove(self.number) {
            usage.insert(self.number, Entry { client, ..entry });
        }
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        let mut usage = lock(&self.pool.usage);
        usage.remove(self.number);
        self.pool.used.set(usage.used as i64);
    }
}

struct Entry {
    client: Client,
    amount: u64,
    since: Instant,
    evicted: CancellationToken,
}

/// Who holds what. The admin's leases count toward no address, so they are never evicted for size.
#[derive(Default)]
struct Usage {
    used: u64,
    leases_so_far: u64,
    entries: BTreeMap<u64, Entry>,
    addresses: Totals<IpAddr>,
    players: HashMap<IpAddr, Totals<Option<Id>>>,
    leases: BTreeSet<(IpAddr, Option<Id>, u64)>,
}

impl Usage {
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

    /// The lease to evict for `client`: the oldest of whoever holds the most. A lead of one is not
    /// enough, or two clients would keep evicting each other.
    fn victim_for(&self, client: Client) -> Option<u64> {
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
