//! How fast a client may ask.
//!
//! An account is the moment until which its holder has spent their allowance. What a write costs is
//! known only once it is done, so an account may go into debt, which the usual crates do not allow.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use super::{Client, lock};
use crate::world::Id;

/// How far ahead an allowance may be spent.
const BURST: Duration = Duration::from_secs(2);
const GREATEST_DEBT: Duration = Duration::from_secs(60);
/// While the server is contended, all at one address get as much as this many players.
const PLAYERS_AT_AN_ADDRESS: u32 = 2;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Account {
    Player(Id),
    Guests(IpAddr),
    /// All requests from an address.
    Address(IpAddr),
    /// What the costly requests from an address came to, beyond one each. They fill the disk
    /// whether or not anyone else is there.
    Surcharges(IpAddr),
}

impl Account {
    fn own(address: IpAddr, player: Option<Id>) -> Self {
        player.map_or(Self::Guests(address), Self::Player)
    }
}

pub struct RateLimit {
    /// What one request costs. Nothing, where there is no limit.
    price: Option<Duration>,
    books: Mutex<Books>,
}

#[derive(Default)]
struct Books {
    spent_until: HashMap<Account, Instant>,
    /// Whether the server is busy, and more than one address is asking.
    contended: bool,
}

impl Books {
    fn spent(&self, account: Account, now: Instant) -> Duration {
        self.spent_until.get(&account).map_or(Duration::ZERO, |it| it.duration_since(now))
    }

    fn spend(&mut self, account: Account, cost: Duration, most: Duration, now: Instant) {
        let until = self.spent_until.entry(account).or_insert(now);
        *until = now + until.duration_since(now).saturating_add(cost).min(most);
    }
}

impl RateLimit {
    pub fn new(per_second: u32) -> Self {
        Self { price: Duration::from_secs(1).checked_div(per_second), books: Mutex::default() }
    }

    /// Charges one request, or says how long to wait.
    pub fn admit(&self, client: Client, is_write: bool, now: Instant) -> Result<(), Duration> {
        let (Some(price), Some(address)) = (self.price, client.address) else { return Ok(()) };
        let (own, shared_price) =
            (Account::own(address, client.player), price / PLAYERS_AT_AN_ADDRESS);
        let mut books = lock(&self.books);
        let mut spent = books.spent(own, now) + price;
        if books.contended {
            spent = spent.max(books.spent(Account::Address(address), now) + shared_price);
        }
        if is_write {
            spent = spent.max(books.spent(Account::Surcharges(address), now));
        }
        if spent > BURST {
            return Err(spent - BURST);
        }
        books.spend(own, price, BURST, now);
        books.spend(Account::Address(address), shared_price, BURST, now);
        Ok(())
    }

    pub fn charge(&self, client: Client, requests: u64, now: Instant) {
        let (Some(price), Some(address)) = (self.price, client.address) else { return };
        let cost = price.saturating_mul(requests.try_into().unwrap_or(u32::MAX));
        let mut books = lock(&self.books);
        for account in [Account::own(address, client.player), Account::Surcharges(address)] {
            books.spend(account, cost, GREATEST_DEBT, now);
        }
    }

    /// Forgets those who have not asked lately, and decides whether the rest contend.
    pub fn review(&self, busy: bool, now: Instant) {
        let mut books = lock(&self.books);
        books.spent_until.retain(|_, until| *until + BURST > now);
        let kept = books.spent_until.len();
        books.spent_until.shrink_to(kept * 2);
        let mut addresses = books.spent_until.keys().filter(|it| matches!(it, Account::Address(_)));
        books.contended = busy && addresses.nth(1).is_some();
    }
}
