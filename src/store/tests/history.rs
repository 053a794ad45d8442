//! Searches of history, compared with a scan of every event.

use std::ops::Range;

use super::bench::{Backend, Bench};
use super::{Disk, on_every_backend};
use crate::rules::{Kind, Word};
use crate::store::{EventFilter, Maintenance, Order, Store};
use crate::world::commands::GrantFighter;
use crate::world::*;

on_every_backend!(
    searches_agree_with_a_scan,
    searches_agree_with_a_scan_across_a_high_node_and_after_pruning,
    ended_challenges_and_battles_are_found_by_id,
    ended_battles_are_listed_newest_first,
    a_battle_is_listed_though_its_proposal_has_been_pruned,
);

/// Every match, read a page at a time, with the number of pages.
fn search(
    store: &Store,
    filter: &EventFilter,
    mut seqs: Range<u64>,
    order: Order,
    limit: usize,
) -> (Vec<u64>, usize) {
    let (mut all, mut pages) = (Vec::new(), 0);
    while !seqs.is_empty() {
        let found = store.history().unwrap().events(filter, seqs.clone(), order, limit).unwrap();
        assert!(found.items.len() <= limit && found.rest != seqs, "it made no progress");
        all.extend(found.items.iter().map(|event| event.seq));
        (seqs, pages) = (found.rest, pages + 1);
    }
    (all, pages)
}

pub fn assert_searches_agree(bench: &mut Bench, searches: usize) {
    let (kept, mut finds) = (bench.kept().to_vec(), 0);
    let (all, luck) = (&bench.yard.events, &mut bench.luck);
    for _ in 0..searches {
        let (mut filter, [subjects, types]) =
            (EventFilter::default(), [3, 3].map(|it| luck.below(it)));
        for _ in 0..subjects {
            let concerned = luck.pick(all).unwrap().subjects.clone();
            filter.subjects.extend(luck.pick(&concerned));
        }
        filter.types.extend((0..types).map(|_| luck.pick(all).unwrap().event_type));
        let [one, other] = [(); 2].map(|()| luck.pick(all).unwrap().seq);
        let ranges =
            [0..u64::MAX, one..u64::MAX, 0..one, one.min(other)..one.max(other), one..one + 70];
        let (seqs, order) = (luck.pick(&ranges).unwrap().clone(), *luck.pick(Order::ALL).unwrap());

        let scan = kept.iter().filter(|it| seqs.contains(&it.seq) && filter.admits(it));
        let mut expected: Vec<_> = scan.map(|event| event.seq).collect();
        if order == Order::Newest {
            expected.reverse();
        }
        let limit = (expected.len() / (1 + luck.below(6) as usize)).max(1);
        let (found, pages) = search(&bench.store, &filter, seqs.clone(), order, limit);
        assert_eq!(found, expected, "{filter:?} in {seqs:?}, {order} first, by {limit}");
        assert!(pages <= expected.len().div_ceil(limit).max(1), "a last page had a next");
        finds += found.len();
    }
    assert!(finds > searches);
}

fn searches_agree_with_a_scan(backend: &Backend) {
    let mut bench = backend.bench(Maintenance::default());
    for events in [100, 400, 4_200] {
        bench.play_events(events);
        assert_searches_agree(&mut bench, 25);
    }
    assert_eq!(bench.head().index_rows[1], 64);
}

/// A store whose first event comes shortly before `seq`, as though all earlier ones were pruned.
fn bench_before(backend: &Backend, seq: u64, maintenance: Maintenance) -> Bench {
    let (mut bench, start) = (backend.bench(maintenance), seq - 500);
    bench.commit(&[]);
    let far_on = format!(r#""pruned":{start},"seq":{start}"#);
    let store = backend.empty_store();
    store.import(bench.export().replace(r#""pruned":0,"seq":0"#, &far_on).as_bytes()).unwrap();
    bench.yard.moment.seq = start;
    bench.move_to(store, maintenance);
    bench
}

fn searches_agree_with_a_scan_across_a_high_node_and_after_pruning(backend: &Backend) {
    let maintenance = Maintenance { keep_events: Some(1_100), ..Maintenance::default() };
    let mut bench = bench_before(backend, 64 * 64 * 64, maintenance);
    bench.play_events(800);
    assert!((1..64 * 64).contains(&bench.head().index_rows[2]), "the node is half built");
    assert_searches_agree(&mut bench, 20);
    bench.settle();
    assert_eq!(bench.head().index_rows[2], 64 * 64);
    for _ in 0..3 {
        assert_searches_agree(&mut bench, 20);
        bench.store.check().unwrap();
        bench.play_events(400);
    }
}

#[test]
fn searches_agree_with_a_scan_across_a_node_of_the_highest_level() {
    let mut bench = bench_before(&Backend::Memory, 64u64.pow(4), Maintenance::default());
    bench.play_events(900);
    let store = Backend::Memory.empty_store();
    store.import(bench.export().as_bytes()).unwrap();
    bench.move_to(store, Maintenance::default());
    assert_eq!(bench.head().index_rows[3], 64u64.pow(3));
    assert_searches_agree(&mut bench, 40);
}

fn grant(bench: &mut Bench, to: Id, times: usize) {
    (0..times)
        .for_each(|_| _ = bench.yard.must(GrantFighter(Grant { to, amount: 1, reason: None })));
}

#[test]
fn a_rare_subject_in_a_long_history_costs_few_reads() {
    let (store, switch) = Disk::new().store(false);
    let mut bench = Bench::over(store, Maintenance::default());
    let [rare, busy] = [(); 2].map(|()| bench.yard.fighter(Caller::Guest, Kind::Fighter, 9, 0));
    for (to, times) in [(busy, 20_000), (rare, 1), (busy, 21_000)] {
        grant(&mut bench, to, times);
        bench.commit(&[]);
    }
    bench.settle();
    let (filter, before) =
        (EventFilter { subjects: vec![rare], types: vec![] }, switch.faults().reads);
    assert_eq!(search(&bench.store, &filter, 0..u64::MAX, Order::Newest, 50).0, [20_003, 1]);
    let reads = switch.faults().reads - before;
    assert!(reads <= 20, "{reads} reads, among 641 blocks");
}

#[test]
fn a_busy_fighter_s_id_is_soon_known_to_be_no_contest_s() {
    for keep_events in [None, Some(30_000)] {
        let (store, switch) = Disk::new().store(false);
        let mut bench = Bench::over(store, Maintenance { keep_events, ..Maintenance::default() });
        let busy = bench.yard.fighter(Caller::Guest, Kind::Fighter, 9, 0);
        grant(&mut bench, busy, 40_000);
        bench.commit(&[]);
        bench.settle();
        assert_eq!(bench.head().pruned >= busy.seq(), keep_events.is_some());
        let (mut history, before) = (bench.store.history().unwrap(), switch.faults().reads);
        assert_eq!(history.challenge(busy).unwrap(), None);
        assert_eq!(history.battle(busy, 40_001).unwrap(), None);
        let reads = switch.faults().reads - before;
        assert!(reads <= 30, "{reads} reads, among 625 blocks");
    }
}

#[test]
fn a_page_of_battles_costs_no_round_trip_for_each() {
    let (store, switch) = Disk::new().store(false);
    let mut bench = Bench::over(store, Maintenance::default());
    let [challenger, opponent] =
        [(); 2].map(|()| bench.yard.fighter(Caller::Guest, Kind::Fighter, 9, 0));
    for _ in 0..200 {
        let battle = bench.yard.must(commands::ProposeBattle { challenger, opponent, auto: false });
        grant(&mut bench, challenger, 70);
        bench.yard.must(commands::DeclineBattle(battle.id));
    }
    bench.commit(&[]);
    bench.settle();
    let (seq, before) = (bench.yard.moment.seq, switch.faults().reads);
    let page =
        bench.store.history().unwrap().ended_battles(&BattleFilter::default(), seq, seq, 200);
    let reads = switch.faults().reads - before;
    assert_eq!(page.unwrap().items.len(), 200);
    assert!(reads <= 60, "{reads} round trips");
}

#[test]
fn a_search_that_runs_out_of_reads_says_where_to_go_on() {
    // Every block has the subject, and the type, and never both in one event.
    let mut bench = Backend::Memory.bench(Maintenance::default());
    let [one, other] = [(); 2].map(|()| bench.yard.fighter(Caller::Guest, Kind::Fighter, 9, 0));
    bench.yard.must(commands::RestFighter(one));
    bench.yard.must(commands::RestFighter(other));
    grant(&mut bench, one, 1);
    let [own, rest, filler] = [2, 3, 4].map(|at| bench.yard.events[at].clone());
    let last = 2_100 * 64;
    let events = (6..last).map(|seq| Event { seq, ..[&filler, &rest][seq as usize % 2].clone() });
    bench.yard.events.extend(events.chain([Event { seq: last, ..own }]));
    bench.commit(&[]);
    bench.settle();

    let filter = EventFilter { subjects: vec![one], types: vec![EventType::FighterRested] };
    let both_ways = [(Order::Oldest, vec![3, last]), (Order::Newest, vec![last, 3])];
    for (order, expected) in both_ways {
        assert_eq!(search(&bench.store, &filter, 0..u64::MAX, order, 50), (expected, 2));
    }
}

fn ended_challenges_and_battles_are_found_by_id(backend: &Backend) {
    let mut bench = backend.bench(Maintenance::default());
    bench.play_events(900);
    let (mut history, mut endings) = (bench.store.history().unwrap(), 0);
    for event in &bench.yard.events {
        match &event.what {
            EventData::Challenge(it) if it.ended_at.is_some() => {
                assert_eq!(history.challenge(it.id).unwrap().as_ref(), Some(it));
                assert_eq!(history.battle(it.id, event.seq).unwrap(), None);
                endings += usize::from(it.id.seq() < event.seq);
            }
            EventData::Battle(it) if !it.status.is_open() => {
                assert_eq!(history.battle(it.id, event.seq).unwrap().as_ref(), Some(it));
                assert_eq!(history.battle(it.id, event.seq - 1).unwrap(), None);
            }
            _ => {}
        }
    }
    for id in bench.yard.world.entities_from(0).map(Entity::id).chain([Id::LAST]) {
        assert_eq!(history.challenge(id).unwrap(), None);
    }
    assert!(endings > 10);
}

fn ended_battles_are_listed_newest_first(backend: &Backend) {
    let mut bench = backend.bench(Maintenance::default());
    bench.play_events(900);
    let seq = bench.yard.moment.seq - 100;
    let ended = bench.yard.events[..seq as usize].iter().filter_map(|event| match &event.what {
        EventData::Battle(it) if !it.status.is_open() => Some(it.clone()),
        _ => None,
    });
    let mut ended: Vec<_> = ended.collect();
    ended.sort_by_key(|battle| std::cmp::Reverse(battle.id));
    let subject = Some(ended[9].sides[0].who.id);
    let owner = ended.iter().find_map(|battle| battle.sides[1].owner);
    let finished = Some(BattleStatus::Finished);
    for (subject, owner, status) in
        [(None, None, None), (subject, None, None), (None, owner, None), (None, None, finished)]
    {
        let filter = BattleFilter { subject, owner, status, ..BattleFilter::default() };
        let (mut listed, mut rest) = (Vec::new(), 0..seq + 1);
        while !rest.is_empty() {
            let page =
                bench.store.history().unwrap().ended_battles(&filter, rest.end, seq, 7).unwrap();
            assert!(page.items.len() <= 7);
            listed.extend(page.items);
            rest = page.rest;
        }
        assert!(
            !listed.is_empty() && listed.iter().eq(ended.iter().filter(|it| filter.admits(it)))
        );
    }
}

fn a_battle_is_listed_though_its_proposal_has_been_pruned(backend: &Backend) {
    let mut bench =
        backend.bench(Maintenance { keep_events: Some(9_000), ..Maintenance::default() });
    let [host, guests @ ..] =
        [(); 5].map(|()| bench.yard.fighter(Caller::Guest, Kind::Fighter, 9, 0));
    let mut battles = Vec::from_iter(guests.map(|opponent| {
        bench.yard.must(commands::ProposeBattle { challenger: host, opponent, auto: false }).id
    }));
    // They end soon after the last event that is pruned, and long after, and not in their order.
    for (place, pause) in [(2, 100), (0, 3_000), (3, 3_000), (1, 2_950)] {
        grant(&mut bench, host, pause);
        bench.yard.must(commands::DeclineBattle(battles[place]));
        bench.commit(&[]);
    }
    bench.settle();
    assert!(bench.head().pruned > battles[3].seq());
    battles.reverse();

    let (seq, mut history) = (bench.yard.moment.seq, bench.store.history().unwrap());
    let (mut listed, mut rest) = (Vec::new(), 0..seq + 1);
    while !rest.is_empty() {
        let page = history.ended_battles(&BattleFilter::default(), rest.end, seq, 3).unwrap();
        listed.extend(page.items.iter().map(|battle| battle.id));
        rest = page.rest;
    }
    assert_eq!(listed, battles);
}
