//! The terms under which events and receipts are indexed.

use crate::rules::Word;
use crate::store::formats::receipt::ReceiptKey;
use crate::world::{Event, EventData, EventType};

/// A 32-bit hash of an id, an event type or a key. Terms can collide, so each match is checked
/// against its record.
pub type Term = u32;

pub fn type_term(event_type: EventType) -> Term {
    crc32fast::hash(event_type.as_str().as_bytes())
}

/// The end of a battle that spans at least this many events is also indexed by its length, rounded
/// down to a power of 8.
pub const LONG_BATTLE: u64 = 4_096;

pub fn span_term(span: u64) -> Term {
    crc32fast::hash(&[span.ilog(8) as u8])
}

pub fn of_event(event: &Event) -> impl Iterator<Item = Term> {
    let extra = match &event.what {
        // A challenge that was left pending is indexed by its id. One that was fought at once needs
        // no term, since its id holds its event's `seq`.
        EventData::Challenge(it) if it.id.seq() != event.seq => Some(it.id.fingerprint()),
        // The end of a long battle can be found when its proposal has been pruned.
        EventData::Battle(it) if !it.status.is_open() => {
            let span = event.seq.saturating_sub(it.id.seq());
            (span >= LONG_BATTLE).then(|| span_term(span))
        }
        _ => None,
    };
    let subjects = event.subjects.iter().map(|id| id.fingerprint());
    subjects.chain(extra).chain([type_term(event.event_type)])
}

pub fn key_term(&[a, b, c, d, ..]: &ReceiptKey) -> Term {
    Term::from_le_bytes([a, b, c, d])
}
