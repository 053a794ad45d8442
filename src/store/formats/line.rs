//! The lines of an export.

use std::num::NonZeroU32;

use serde::{Deserialize, Serialize};

use super::receipt::Receipt;
use crate::world::{Entity, Event, Id};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
#[allow(clippy::large_enum_variant, reason = "few lines are held at a time")]
pub enum Line {
    Tiltyard(Header),
    #[serde(serialize_with = "Entity::serialize")]
    Entity(Entity),
    Event(Event),
    /// Events up to this one expired while the export was being written.
    Pruned(u64),
    Receipt(Receipt),
    /// Counts the lines between itself and the header, so that a lost one is noticed.
    End {
        lines: u64,
    },
    /// Stands in for a listed world that was deleted while the export was being written.
    Deleted(String),
}

/// Unknown keys are allowed here, so that a newer export is refused for its version and not for a
/// key.
#[derive(Clone, Serialize, Deserialize)]
pub struct Header {
    pub format: u32,
    #[serde(default)]
    pub revision: u32,
    pub world_id: Id,
    #[serde(default)]
    pub epoch: u64,
    pub time: u64,
    pub pruned: u64,
    pub seq: u64,
    /// The listed worlds that follow this one, in order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub worlds: Vec<String>,
    /// A listed world's name, from its listing.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub max_entities: Option<NonZeroU32>,
}
