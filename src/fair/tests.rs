use std::net::Ipv4Addr;
use std::pin::Pin;
use std::sync::Arc;
use std::time::{Duration, Instant};

use futures_util::FutureExt;
use tokio_util::sync::CancellationToken;
use uuid::Uuid;

use super::lease::LeasePool;
use super::rate_limit::RateLimit;
use super::report::LimitKind;
use super::semaphore::{FairSemaphore, Permit};
use super::sign_ups::{REMEMBERED, SignUps};
use super::{Client, FairQueue, Lease};
use crate::world::Id;

const SECOND: Duration = Duration::from_secs(1);

fn guest(address: u32) -> Client {
    Client::new(Ipv4Addr::from_bits(address).into(), None)
}

fn player(address: u32, number: u64) -> Client {
    Client { player: Some(Id::first_at(number)), ..guest(address) }
}

/// Takes one at a time until it is refused.
fn take_all(pool: &Arc<LeasePool>, client: Client) -> Vec<(Lease, CancellationToken)> {
    let take = |evicted| Some((pool.take(client, 1, &evicted)?, evicted));
    std::iter::from_fn(|| take(CancellationToken::new())).take(100).collect()
}

#[test]
fn a_pool_ends_up_shared_equally_by_address_and_then_by_player() {
    let pool = LeasePool::new(LimitKind::Streams, 12, None, Arc::default());
    let held = [guest(1), player(1, 1), guest(2)].map(|client| take_all(&pool, client));
    assert_eq!(held.each_ref().map(Vec::len), [12, 6, 6]);
    let kept = held.each_ref().map(|it| it.iter().filter(|it| !it.1.is_cancelled()).count());
    assert_eq!(kept, [3, 3, 6]);
    assert_eq!(take_all(&pool, Client::ADMIN).len(), 12);
    drop(held);
    assert_eq!(pool.used.get(), 0);
}

#[test]
fn a_stale_lease_is_evicted_before_a_larger_one() {
    let pool = LeasePool::new(LimitKind::Buffers, 10, Some(Duration::ZERO), Arc::default());
    let [small, large, new] = [(); 3].map(|()| CancellationToken::new());
    let _held = [pool.take(guest(1), 2, &small), pool.take(guest(2), 8, &large)];
    assert!(pool.take(guest(2), 2, &new).is_some());
    assert!(small.is_cancelled() && !large.is_cancelled());
}

#[test]
fn a_queue_serves_addresses_round_robin_however_many_players_one_has() {
    let mut queue = FairQueue::default();
    let (ada, bo) = (player(1, 1), player(1, 2));
    for (client, item) in [(ada, 'a'), (ada, 'b'), (bo, 'c'), (guest(2), 'x'), (guest(2), 'y')] {
        queue.push(client, item);
    }
    assert_eq!(std::iter::from_fn(|| queue.pop()).collect::<String>(), "axcyb");
}

#[test]
fn a_semaphore_reserves_a_permit_bounds_its_queue_and_skips_cancelled_waiters() {
    type Waiting<'a> = Pin<Box<dyn Future<Output = Option<Permit>> + 'a>>;
    let semaphore = FairSemaphore::new(2, 2);
    let waits = |client| {
        let mut waiting: Waiting = Box::pin(semaphore.take(client));
        assert!(waiting.as_mut().now_or_never().is_none());
        waiting
    };
    let first = semaphore.take(guest(1)).now_or_never().unwrap().unwrap();
    let (gone, patient) = (waits(guest(1)), waits(guest(1)));
    assert!(semaphore.take(guest(1)).now_or_never().unwrap().is_none());
    let _newcomer = semaphore.take(guest(2)).now_or_never().unwrap().unwrap();
    drop((gone, first));
    assert!(patient.now_or_never().unwrap().is_some());
    assert_eq!(semaphore.waiting.get(), 0);
}

fn admitted(limit: &RateLimit, client: Client, now: Instant) -> usize {
    (0..1_000).take_while(|_| limit.admit(client, false, now).is_ok()).count()
}

#[test]
fn more_accounts_bring_more_requests_only_while_nobody_contends() {
    for (busy, alone, expected) in [(false, false, 100), (true, true, 100), (true, false, 40)] {
        let (limit, now) = (RateLimit::new(10), Instant::now());
        limit.admit(guest(1), false, now).unwrap();
        limit.admit(guest(if alone { 1 } else { 2 }), false, now).unwrap();
        let now = now + SECOND;
        limit.review(busy, now);
        let total: usize = (1..=5).map(|number| admitted(&limit, player(1, number), now)).sum();
        assert_eq!((total, admitted(&limit, guest(2), now)), (expected, 20));
    }
}

#[test]
fn a_debt_is_waited_out_and_stops_the_writes_of_its_address() {
    let (limit, now) = (RateLimit::new(10), Instant::now());
    limit.charge(player(1, 1), 49, now);
    assert_eq!(limit.admit(player(1, 1), false, now), Err(3 * SECOND));
    assert!(limit.admit(player(1, 2), true, now).is_err());
    assert!(limit.admit(player(1, 2), false, now).is_ok());
    assert!(limit.admit(player(2, 3), true, now).is_ok());
    assert!(limit.admit(player(1, 1), true, now + 3 * SECOND).is_ok());
}

#[test]
fn sign_ups_count_for_an_hour_in_one_world_unless_undone() {
    let (log, now) = (SignUps::default(), Instant::now());
    let from = |world, address| (Uuid::from_u128(world), Ipv4Addr::from_bits(address).into());
    let wait = |source, limit, after: u32| log.count(source, limit, now + after * SECOND).err();
    log.count(from(1, 1), 2, now).unwrap().undo();
    assert_eq!([0, 10, 20].map(|at| wait(from(1, 1), 2, at)), [None, None, Some(3_580 * SECOND)]);
    assert_eq!(wait(from(1, 1), 1, 20), Some(3_590 * SECOND));
    assert_eq!([from(2, 1), from(1, 2)].map(|source| wait(source, 1, 20)), [None, None]);
    assert_eq!(wait(from(1, 1), 2, 3_600), None);
    assert_eq!(wait(from(1, 1), 0, 3_600), None);

    (0..REMEMBERED as u32).for_each(|address| assert_eq!(wait(from(3, address), 1, 3_600), None));
    assert_eq!(wait(from(1, 1), 1, 3_600), None);
}
