//! A queue that serves addresses round-robin, and the players at each address round-robin.

use std::collections::{HashMap, VecDeque};
use std::hash::Hash;
use std::net::IpAddr;

use super::Client;

/// One client's items keep their order.
pub struct FairQueue<T>(RoundRobin<Option<IpAddr>, RoundRobin<Client, VecDeque<T>>>);

impl<T> Default for FairQueue<T> {
    fn default() -> Self {
        Self(RoundRobin::default())
    }
}

impl<T> FairQueue<T> {
    pub fn push(&mut self, client: Client, item: T) {
        self.0.join(client.address).join(client).push_back(item);
    }

    pub fn pop(&mut self) -> Option<T> {
        self.pop_where(|_| true).map(|(_, item)| item)
    }

    /// The next item of a client who is `eligible`.
    pub(super) fn pop_where(&mut self, eligible: impl Fn(Client) -> bool) -> Option<(Client, T)> {
        let from_client = |client, items: &mut VecDeque<T>| {
            eligible(client).then(|| items.pop_front()).flatten().map(|item| (client, item))
        };
        self.0.serve(
            |_, clients| clients.serve(from_client, VecDeque::is_empty),
            RoundRobin::is_empty,
        )
    }

    pub(super) fn len_of(&self, client: Client) -> usize {
        let clients = self.0.members.get(&client.address);
        clients.and_then(|it| it.members.get(&client)).map_or(0, VecDeque::len)
    }
}

struct RoundRobin<K, V> {
    order: VecDeque<K>,
    members: HashMap<K, V>,
}

impl<K, V> Default for RoundRobin<K, V> {
    fn default() -> Self {
        Self { order: VecDeque::new(), members: HashMap::new() }
    }
}

impl<K: Copy + Eq + Hash, V: Default> RoundRobin<K, V> {
    fn is_empty(&self) -> bool {
        self.order.is_empty()
    }

    fn join(&mut self, key: K) -> &mut V {
        self.members.entry(key).or_insert_with(|| {
            self.order.push_back(key);
            V::default()
        })
    }

    /// Tries each member in order until one returns an item, and removes those that are done.
    fn serve<T>(
        &mut self,
        ask: impl Fn(K, &mut V) -> Option<T>,
        is_done: impl Fn(&V) -> bool,
    ) -> Option<T> {
        (0..self.order.len()).find_map(|_| {
            let key = self.order.pop_front()?;
            let member = self.members.get_mut(&key)?;
            let served = ask(key, member);
            if is_done(member) {
                self.members.remove(&key);
            } else {
                self.order.push_back(key);
            }
            served
        })
    }
}
