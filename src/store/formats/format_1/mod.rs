//! Format 1, which is only ever read. Each record is converted to today's types on its way in.

mod entities;
mod events;
pub mod records;
mod subjects;

use serde::de::DeserializeOwned;

use crate::store::error::{Result, StoreError};
use crate::store::formats::head::{Boundary, Head, SnapshotProgress};
use crate::store::formats::line::Line;
use crate::store::formats::receipt::Receipt;
use crate::world::{Change, Entity, Event, Lookup, Rivals, Wait, WaitKind, World};

/// Its row has passed a checksum, so a record that cannot be read is not damaged but unknown.
fn take<T: DeserializeOwned>(bytes: &mut &[u8]) -> Result<T> {
    let (value, rest) = postcard::take_from_bytes(bytes).map_err(StoreError::unknown_record)?;
    *bytes = rest;
    Ok(value)
}

fn decode<Old: DeserializeOwned, T: From<Old>>(bytes: &mut &[u8]) -> Result<T> {
    take::<Old>(bytes).map(T::from)
}

fn decode_all<Old: DeserializeOwned, T: From<Old>>(mut bytes: &[u8]) -> Result<Vec<T>> {
    let mut all = Vec::new();
    while !bytes.is_empty() {
        all.push(decode::<Old, T>(&mut bytes)?);
    }
    Ok(all)
}

pub fn head(mut row: &[u8]) -> Result<Head> {
    let old: records::Head = take(&mut row)?;
    Ok(Head {
        world_id: old.world_id,
        time: old.time,
        position: old.position,
        seq: old.seq,
        pruned: old.pruned,
        snapshot_position: old.folded,
        trimmed: old.trimmed,
        changes_since_snapshot: old.unfolded_changes,
        snapshot: old.fold.map(|(began_at, next_seq)| SnapshotProgress { began_at, next_seq }),
        index_rows: old.index_rows,
        receipts: old.receipts.0..old.receipts.1,
        format_2_from: Boundary { event: old.seq + 1, receipt: old.receipts.1 },
        ..Head::default()
    })
}

pub fn log_row(row: &[u8]) -> Result<Vec<Change>> {
    decode_all::<records::Change, _>(row)
}

/// The first `seq` that a chunk of the snapshot covers, and its entities.
pub fn chunk(mut row: &[u8]) -> Result<(u64, Vec<Entity>)> {
    Ok((take(&mut row)?, decode_all::<records::Entity, _>(row)?))
}

/// The records in a row of events, each of which stands behind its length.
pub fn event_records(mut row: &[u8]) -> Result<Vec<&[u8]>> {
    let mut records = Vec::new();
    while !row.is_empty() {
        let length = take(&mut row)?;
        records.push(
            row.split_off(..length).ok_or_else(|| StoreError::unknown_record("it is cut short"))?,
        );
    }
    Ok(records)
}

pub fn event(mut record: &[u8]) -> Result<Event> {
    decode::<records::Event, _>(&mut record)
}

pub fn receipt(mut row: &[u8]) -> Result<Receipt> {
    decode::<records::Receipt, _>(&mut row)
}

/// A line of an export, after its header.
pub fn line(text: &str) -> serde_json::Result<Line> {
    // The header has the same keys in both formats.
    if let Ok(header @ Line::Tiltyard(_)) = serde_json::from_str(text) {
        return Ok(header);
    }
    Ok(match serde_json::from_str(text)? {
        records::Line::Entity(it) => Line::Entity(it.into()),
        records::Line::Event(it) => Line::Event(it.into()),
        records::Line::Receipt(it) => Line::Receipt(it.into()),
        records::Line::End { lines } => Line::End { lines },
    })
}

/// A wait that named one player twice was that player's own rematch wait, and no respite.
pub fn tell_waits_apart(world: &mut World) {
    let own_rematch = |entity: &Entity| {
        let Entity::Wait(wait) = entity else { return None };
        let WaitKind::Respite(owner) = wait.kind else { return None };
        let kind = WaitKind::Rematch(Rivals::new([owner; 2]));
        world.account(owner).is_ok().then_some(Wait { kind, ..**wait })
    };
    for wait in Vec::from_iter(world.entities_from(0).filter_map(own_rematch)) {
        world.apply(Change::Put(wait.into()));
    }
}
