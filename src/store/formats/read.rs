//! Reading a store or an export of any format. Nothing outside this file calls `format_1`.
//!
//! A migration rewrites the head, the log and the snapshot, so those are read by the store's format.
//! It leaves history as it is, so each row of events or of receipts shows its own format.

use super::head::Head;
use super::line::Line;
use super::receipt::Receipt;
use super::records::{ROW_MARK, decode, decode_all, event_concerns};
use super::row::{Row, verify_checksum};
use super::version::{FORMAT, REVISION};
use super::{format_1, packed};
use crate::store::error::{Result, StoreError};
use crate::world::{Change, Entity, Event, Id, World};

fn head(format: u32, mut row: &[u8]) -> Result<Head> {
    if format == 1 { format_1::head(row) } else { decode(&mut row) }
}

/// What one commit changed.
pub struct LogRow {
    /// The tag of the row before.
    pub parent: u64,
    pub changes: Vec<Change>,
}

pub fn log_row(format: u32, mut row: &[u8]) -> Result<LogRow> {
    Ok(match format {
        1 => LogRow { parent: 0, changes: format_1::log_row(row)? },
        _ => LogRow { parent: decode(&mut row)?, changes: decode_all(row)? },
    })
}

/// The first `seq` that a chunk of the snapshot covers, and its entities.
pub fn chunk(format: u32, mut row: &[u8]) -> Result<(u64, Vec<Entity>)> {
    if format == 1 { format_1::chunk(row) } else { Ok((decode(&mut row)?, decode_all(row)?)) }
}

/// A line of an export.
pub fn line(format: u32, text: &str) -> serde_json::Result<Line> {
    if format == 1 { format_1::line(text) } else { serde_json::from_str(text) }
}

/// The part of an upgrade that needs the whole world. Call it once every entity has been read.
pub fn finish_reading(format: u32, world: &mut World) {
    if format == 1 {
        format_1::tell_waits_apart(world);
    }
}

/// The events of a row that are `wanted`, each passed through `check` with its `seq`. If there are
/// `subjects`, an event that concerns none of them may be left undecoded, as `None`.
pub fn events(
    head: &Head,
    (last, row): &Row,
    subjects: &[Id],
    wanted: impl Fn(u64) -> bool,
    check: impl Fn(u64, Event) -> Result<Event>,
) -> Result<Vec<Option<Event>>> {
    match row.strip_prefix(&ROW_MARK) {
        Some(bytes) => packed::unpack(*last, bytes, wanted, |seq, mut record| {
            match subjects.is_empty() || event_concerns(record, subjects)? {
                true => check(seq, decode(&mut record)?).map(Some),
                false => Ok(None),
            }
        }),
        None if *last < head.format_2_from.event => {
            let read = |seq, record: &[u8]| check(seq, format_1::event(record)?).map(Some);
            packed::pick(*last, format_1::event_records(row)?, wanted, read)
        }
        None => Err(StoreError::unknown_record("a row of events")),
    }
}

/// The receipts of a row that are `wanted`, with their numbers. Names that are being erased are
/// still in them.
pub fn receipts(
    head: &Head,
    (last, row): &Row,
    wanted: impl Fn(u64) -> bool,
) -> Result<Vec<(u64, Receipt)>> {
    match row.strip_prefix(&ROW_MARK) {
        Some(bytes) => {
            packed::unpack(*last, bytes, wanted, |number, mut it| Ok((number, decode(&mut it)?)))
        }
        None if *last < head.format_2_from.receipt => {
            packed::pick(*last, vec![row], wanted, |number, it| {
                Ok((number, format_1::receipt(it)?))
            })
        }
        None => Err(StoreError::unknown_record("a row of receipts")),
    }
}

impl Head {
    /// Older receipts are one to a row, and the database finds them by their keys.
    pub fn first_indexed_receipt(&self) -> u64 {
        self.format_2_from.receipt
    }

    /// Before this event, the index does not mark long battles.
    pub fn long_battles_indexed_from(&self) -> u64 {
        self.format_2_from.event
    }

    /// Format 1 left deleted rows in the file's free space, so its first erasure rebuilds the file.
    pub fn may_hold_deleted_rows(&self) -> bool {
        self.format_2_from.event > 0 && !self.erasing.rebuilt
    }
}

/// Verifies and decodes a stored head. Returns `None` if it is blank, as in a new store.
pub fn read_head(format: u32, data: Vec<u8>) -> Result<Option<Head>> {
    let head: Head = match format {
        0 => return Err(StoreError::damaged("it names no format")),
        _ if format > FORMAT => return Err(StoreError::newer_format(format)),
        _ if data.is_empty() => return Ok(None),
        _ => head(format, &verify_checksum("head", (0, data))?.1)?,
    };
    if head.revision > REVISION {
        let found = head.revision;
        let why =
            format!("its records are of revision {found}, and this release reads up to {REVISION}");
        return Err(StoreError::Newer(why));
    }
    Ok(Some(head))
}
