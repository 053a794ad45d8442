//! Events: the public record of everything that happens.

mod payloads;
mod subjects;
mod types;

pub use payloads::*;
pub(super) use subjects::Subjects;
pub use types::{EventData, EventType};

use super::{Id, Time, codec};
use crate::rules::stored;

stored! {
    /// Its type and subjects are computed once and stored, so later releases cannot change them.
    #[derive(Clone, Debug, PartialEq)]
    pub struct Event {
        #[n(0)] pub seq: u64,
        #[n(1), with = "codec"] pub at: Time,
        #[n(2)] #[serde(rename = "type")] pub event_type: EventType,
        #[n(3)] pub subjects: Vec<Id>,
        #[n(4)] pub what: EventData,
    }
}

impl Event {
    pub fn new(seq: u64, at: Time, what: EventData) -> Self {
        let mut subjects = Vec::with_capacity(5);
        what.add_subjects(&mut subjects);
        Self { seq, at, event_type: what.event_type(), subjects, what }
    }
}
