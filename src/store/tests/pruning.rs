//! Pruning, by count and by age.

use super::bench::Backend;
use super::history::assert_searches_agree;
use super::on_every_backend;
use crate::rules::Kind;
use crate::store::Maintenance;
use crate::store::backends::connection::Table;
use crate::world::Caller;

on_every_backend!(
    pruning_by_count_keeps_the_last_events_and_receipts,
    pruning_by_age_keeps_every_event_that_is_young_enough,
);

fn pruning_by_count_keeps_the_last_events_and_receipts(backend: &Backend) {
    let mut bench = backend.bench(Maintenance { keep_events: Some(300), ..Maintenance::default() });
    bench.play_events(1_500);
    bench.commit(&Vec::from_iter((0..310).map(|number| bench.receipt(number))));
    let seq = bench.yard.moment.seq;
    assert_eq!(bench.store.check().unwrap().events, seq - 299..seq + 1);
    assert!(bench.keys(Table::Events)[0] > seq - 300 && bench.keys(Table::EventIndex).len() <= 6);
    assert_eq!(bench.receipts(&[9, 10]), [bench.receipt(10)]);
    assert_searches_agree(&mut bench, 30);
    bench.assert_it_loads_whole();
}

fn pruning_by_age_keeps_every_event_that_is_young_enough(backend: &Backend) {
    let mut bench =
        backend.bench(Maintenance { keep_seconds: Some(100), ..Maintenance::default() });
    for batch in 0..12 {
        (0..50).for_each(|_| _ = bench.yard.fighter(Caller::Guest, Kind::Fighter, 9, 0));
        bench.commit(&[]);
        bench.yard.wait(25);
        bench.settle();
        assert_eq!(bench.kept().len(), 50 * 3.min(batch + 1));
    }
    assert_searches_agree(&mut bench, 20);
    bench.yard.wait(100);
    bench.settle();
    assert_eq!((bench.kept(), bench.keys(Table::Events)), (&[][..], vec![]));
    assert_eq!(bench.store.check().unwrap().counts.fighters, 600);
}
