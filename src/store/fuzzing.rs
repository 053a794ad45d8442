//! Stored records and imports, for the fuzzers.

use minicbor::{Decode, Encode};

use super::backends::connection::Intent;
use super::error::Result;
use super::formats::head::{Boundary, Head};
use super::formats::receipt::Receipt;
use super::formats::records::{decode, encode};
use super::formats::{format_1, read};
use super::handle::Store;
use super::history::events;
use super::location::Location;
use super::log::load;
use super::transfer::import_reader::ImportError;
use super::world_name::WorldName;
use crate::rules::Catalog;
use crate::rules::Luck;
use crate::view::{self, View};
use crate::world::commands::RunDeadline;
use crate::world::{Caller, Change, Event, IdSource, Moment};

/// How many deadlines an imported world is taken through. One with a series never runs out of them.
const DEADLINES: usize = 100;

/// Whatever decodes is stored again as bytes that decode to the same.
pub fn record(bytes: &[u8]) {
    fn again<T: Encode<()> + for<'b> Decode<'b, ()>>(mut bytes: &[u8]) -> Option<T> {
        let [mut first, mut second] = [Vec::new(), Vec::new()];
        encode(&decode::<T>(&mut bytes).ok()?, &mut first);
        let value = decode(&mut &first[..]).expect("what was stored can be read");
        encode(&value, &mut second);
        assert_eq!(first, second);
        Some(value)
    }
    again::<Change>(bytes);
    again::<Receipt>(bytes);
    if let Some(event) = again::<Event>(bytes) {
        view::to_json(&view::Event::of(&event, &Catalog::classic()));
    }
    _ = decode::<Head>(&mut &*bytes);
    let head = Head { format_2_from: Boundary { event: 3, receipt: 3 }, ..Head::default() };
    _ = events::in_row(&head, &(2, bytes.to_vec()), |_| true);
    _ = read::receipts(&head, &(2, bytes.to_vec()), |_| true);
    _ = (format_1::head(bytes), format_1::log_row(bytes), format_1::receipt(bytes));
}

/// A refused import leaves nothing. An accepted one passes the check, can be shown, exports to what
/// imports the same, and can meet its deadlines.
pub fn import(bytes: &[u8]) {
    let empty =
        || Store::open(&Location::Memory, &WorldName::default(), Intent::Write).expect("memory");
    let export = |store: &Store| {
        let mut lines = Vec::new();
        store.export(&mut lines, |_, _| ()).map(|()| lines)
    };
    let store = empty();
    if let Err(error) = store.import(bytes) {
        assert!(matches!(error, ImportError::Line(..)) && !error.to_string().contains('\n'));
        return assert!(export(&store).is_err());
    }
    let seqs = store.check().expect("it is sound").events;
    let (lines, copy) = (export(&store).expect("it exports"), empty());
    copy.import(&lines[..]).expect("its export imports");
    assert_eq!(export(&copy).ok(), Some(lines));

    let mut tx = store.read().expect("it reads");
    let show = |event: Event| {
        view::to_json(&view::Event::of(&event, &Catalog::classic()));
        Result::<()>::Ok(())
    };
    events::each(&mut tx, seqs.start..=seqs.end - 1, show).expect("its events are whole");
    let (mut world, seq) = (load::world(&mut tx).expect("it loads"), tx.head.seq);
    let (luck, ids) = (Luck::seeded(0), IdSource::seeded(0));
    let mut moment = Moment { now: Default::default(), seq, luck, ids, max_entities: usize::MAX };
    for _ in 0..DEADLINES {
        let Some((at, id)) = world.next_deadline() else { break };
        moment.now = moment.now.max(at);
        let lapse = world.decide(RunDeadline(id), Caller::Admin, &mut moment).expect("it lapses");
        lapse.changes.into_iter().for_each(|change| world.apply(change));
        assert_eq!(world.audit(moment.seq), Ok(()));
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use crate::store::tests::unhex;

    #[test]
    fn the_fuzzers_pass_the_fixtures_whole_and_cut_short() {
        let read = |name| {
            fs::read_to_string(format!("{}/tests/fixtures/{name}", env!("CARGO_MANIFEST_DIR")))
                .unwrap()
        };
        for line in read("format-2.hex").lines() {
            let bytes = unhex(line.split(' ').nth(1).unwrap());
            [bytes.len(), bytes.len() / 2].into_iter().for_each(|end| super::record(&bytes[..end]));
        }
        let export = read("format-2.jsonl").into_bytes();
        [export.len(), export.len() / 2].into_iter().for_each(|end| super::import(&export[..end]));
    }
}
