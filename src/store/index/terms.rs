//! What events and receipts are filed under, in their indexes.

use crate::rules::Word;
use crate::store::formats::receipt::ReceiptKey;
use crate::world::{Event, EventType, Happening};

/// 32 bits that stand for an id, an event type or a key. Two may share one, so finds are checked.
pub type Term = u32;

pub fn type_term(event_type: EventType) -> Term {
    crc32fast::hash(event_type.as_str().as_bytes())
}

/// Battles that last this many events or more are filed under the power of 8 that they reach.
pub const LONG_BATTLE: u64 = 4_096;

pub fn span_term(span: u64) -> Term {
    crc32fast::hash(&[span.ilog(8) as u8])
}

pub fn of_event(event: &Event) -> impl Iterator<Item = Term> {
    let extra = match &event.what {
        // A challenge that waited is found by its id. One fought at once is where its id says.
        Happening::Challenge(it) if it.id.seq() != event.seq => Some(it.id.fingerprint()),
        // The end of a long battle can be found when its proposal has been pruned.
        Happening::Battle(it) if !it.status.is_open() => {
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
