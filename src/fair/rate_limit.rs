//! The request rate limit.
//!
//! It works like GCRA: an account stores the time until which its allowance is spent. A write's
//! cost is known only afterwards, so an account may go into debt, which the usual crates do not
//! allow.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use super::{Client, lock};
use crate::world::Id;

/// How far ahead an allowance may be spent.
const BURST: Duration = Duration::from_secs(2);
const MAX_DEBT: Duration = Duration::from_secs(60);
/// While the server is contended, one address gets the allowance of this many players.
const PLAYERS_AT_AN_ADDRESS: u32 = 2;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Account {
    Player(Id),
    Guests(IpAddr),
    /// All requests from an address.
    Address(IpAddr),
    /// The extra charges for an address's expensive requests. They apply even without contention,
    /// because such requests fill the disk.
    Surcharges(IpAddr),
}

impl Account {
    fn own(address: IpAddr, player: Option<Id>) -> Self {
        player.map_or(Self::Guests(address), Self::Player)
    }
}

pub struct RateLimit {
    /// What one request costs, or `None` if there is no limit.
    price: Option<Duration>,
    accounts: Mutex<Accounts>,
}

#[derive(Default)]
struct Accounts {
    spent_until: HashMap<Account, Instant>,
    /// Whether the server is busy, and more than one address is asking.
    contended: bool,
}

impl Accounts {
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
        Self { price: Duration::from_secs(1).checked_div(per_second), accounts: Mutex::default() }
    }

    /// Charges one request, or says how long to wait.
    pub fn admit(&self, client: Client, may_be_costly: bool, now: Instant) -> Result<(), Duration> {
        let (Some(price), Some(address)) = (self.price, client.address) else { return Ok(()) };
        let (own, shared_price) =
            (Account::own(address, client.player), price / PLAYERS_AT_AN_ADDRESS);
        let mut accounts = lock(&self.accounts);
        let mut spent = accounts.spent(own, now) + price;
        if accounts.contended {
            spent = spent.max(accounts.spent(Account::Address(address), now) + shared_price);
        }
        if may_be_costly {
            spent = spent.max(accounts.spent(Account::Surcharges(address), now));
        }
        if spent > BURST {
            return Err(spent - BURST);
        }
        accounts.spend(own, price, BURST, now);
        accounts.spend(Account::Address(address), shared_price, BURST, now);
        Ok(())
    }

    pub fn charge(&self, client: Client, requests: u64, now: Instant) {
        let (Some(price), Some(address)) = (self.price, client.address) else { return };
        let cost = price.saturating_mul(requests.try_into().unwrap_or(u32::MAX));
        let mut accounts = lock(&self.accounts);
        for account in [Account::own(address, client.player), Account::Surcharges(address)] {
            accounts.spend(account, cost, MAX_DEBT, now);
        }
    }

    /// Drops idle accounts, and updates `contended`.
    pub fn review(&self, busy: bool, now: Instant) {
        let mut accounts = lock(&self.accounts);
        accounts.spent_until.retain(|_, until| *until + BURST > now);
        let kept = accounts.spent_until.len();
        accounts.spent_until.shrink_to(kept * 2);
        let mut addresses =
            accounts.spent_until.keys().filter(|it| matches!(it, Account::Address(_)));
        accounts.contended = busy && addresses.nth(1).is_some();
    }
}
