//! Export and import.

use std::cell::RefCell;

use super::bench::{Backend, Bench, entities, snapshots_after};
use super::history::assert_searches_agree;
use super::on_every_backend;
use crate::store::{ExportError, ImportError, Journal, Maintenance, StoreError};

on_every_backend!(
    an_import_of_an_export_is_the_same_world_and_goes_on,
    an_import_takes_a_file_as_editors_save_it,
    a_refused_import_names_its_line_and_leaves_the_store_empty,
    an_import_fills_only_an_empty_store,
    an_export_holds_nothing_open_while_it_waits_and_goes_on_past_what_was_pruned,
);

fn played(backend: &Backend, maintenance: Maintenance, events: usize) -> Bench {
    let mut bench = backend.bench(maintenance);
    bench.play_events(events);
    bench.commit(&[bench.receipt(1), bench.receipt(2)]);
    bench
}

fn an_import_of_an_export_is_the_same_world_and_goes_on(backend: &Backend) {
    for keep_events in [None, Some(333)] {
        let maintenance = Maintenance { keep_events, ..snapshots_after(100) };
        let mut bench = played(backend, maintenance, 1_100);
        let (export, world_id, store) =
            (bench.export(), bench.journal.world_id(), backend.empty_store());
        store.import(export.as_bytes()).unwrap();
        bench.move_to(store, maintenance);
        assert!(bench.export() == export && bench.journal.world_id() == world_id);
        assert_eq!(bench.receipts(&[1, 2]), [bench.receipt(1), bench.receipt(2)]);
        for _ in 0..2 {
            bench.assert_it_loads_whole();
            assert_searches_agree(&mut bench, 20);
            bench.play_events(200);
        }
        bench.store.check().unwrap();
    }
}

fn an_import_takes_a_file_as_editors_save_it(backend: &Backend) {
    let mut bench = played(backend, Maintenance::default(), 60);
    let export = bench.export();
    let reordered = export.lines().map(|line| {
        let mut line: serde_json::Value = serde_json::from_str(line).unwrap();
        line.sort_all_objects();
        line.to_string()
    });
    let saved = format!("\u{FEFF}{}", Vec::from_iter(reordered).join(" \r\n\r\n"));
    let store = backend.empty_store();
    store.import(saved.as_bytes()).unwrap();
    bench.move_to(store, Maintenance::default());
    assert!(bench.export() == export);
}

fn a_refused_import_names_its_line_and_leaves_the_store_empty(backend: &Backend) {
    // Long enough that rows have been sent to the database before the last line is read.
    let export = played(backend, Maintenance::default(), 1_030).export();
    let lines: Vec<_> = export.lines().collect();
    let first = |start: &str| lines.iter().position(|line| line.starts_with(start)).unwrap();
    let (fighter, event, end) =
        (first(r#"{"entity":{"fighter"#), first(r#"{"event"#), lines.len() - 1);
    let with = |at: usize, new: &str| [&lines[..at], &[new], &lines[at + 1..]].concat().join("\n");
    let edited = |at: usize, old: &str, new: &str| with(at, &lines[at].replacen(old, new, 1));

    let store = backend.empty_store();
    for (text, at, cause) in [
        (String::new(), 0, "stops before"),
        (with(0, ""), 1, "starts with"),
        (edited(0, r#""format":2"#, r#""format":99"#), 0, "format is 99"),
        (edited(0, r#""revision":"#, r#""later":1,"revision":99"#), 0, "from a newer release"),
        (with(3, lines[0]), 3, "second header"),
        (with(3, &lines[3][..20]), 3, "column"),
        (with(3, &" ".repeat(1 << 20)), 3, "longer"),
        (with(fighter + 1, lines[fighter]), fighter + 1, "same id"),
        (edited(fighter, "wins", "wns"), fighter, "unknown field"),
        (edited(fighter, r#""hit_points":"#, r#""hit_points":9e0"#), fighter, "column"),
        (edited(fighter, r#""age":"#, r#""age":600"#), fighter, "too high"),
        (with(event, ""), event + 1, "comes next"),
        (with(end - 1, ""), end, "should have"),
        (lines[..end].join("\n"), end, "stops before"),
        (format!("{export}{}", lines[1]), end + 1, "after the `end`"),
    ] {
        let Err(ImportError::Line(line, why)) = store.import(text.as_bytes()) else {
            panic!("it was not refused: {cause}");
        };
        assert!(line == at as u64 + 1 && why.contains(cause), "line {line}: {why}; not {cause}");
        let nothing = store.export(Vec::new(), |_, _| ());
        assert!(matches!(nothing, Err(ExportError::Store(StoreError::Missing))));
    }
    store.import(export.as_bytes()).unwrap();
}

fn an_import_fills_only_an_empty_store(backend: &Backend) {
    let [one, other] = [20, 60].map(|events| played(backend, Maintenance::default(), events));
    let before = one.export();
    assert!(matches!(one.store.import(other.export().as_bytes()), Err(ImportError::NotEmpty)));
    assert!(one.export() == before);
}

fn an_export_holds_nothing_open_while_it_waits_and_goes_on_past_what_was_pruned(backend: &Backend) {
    let maintenance = Maintenance { keep_events: Some(1_500), ..Maintenance::default() };
    let bench = RefCell::new(played(backend, maintenance, 1_500));
    let (store, head) = (bench.borrow().store.clone(), bench.borrow().head());
    let before = entities(&bench.borrow().yard.world);
    let mut export = Vec::new();
    // In memory there is one connection, so this would wait for ever on an open transaction.
    let play_on = |line, _| {
        if line == before.len() as u64 + 5 {
            bench.borrow_mut().play_events(1_100);
        }
    };
    store.export(&mut export, play_on).unwrap();

    let copy = backend.empty_store();
    copy.import(&export[..]).unwrap();
    assert_eq!(copy.check().unwrap().events, bench.borrow().head().pruned + 1..head.seq + 1);
    assert!(entities(&Journal::new(copy, maintenance).load().unwrap()) == before);
}
