//! Removing erased names from the store, a bounded step in each commit.
//!
//! A pass rewrites the rows of events and receipts that name its subjects, replaces the log with a
//! new snapshot, and then has the database wipe its files. Its progress is in the head, so it
//! survives a crash.

use std::time::Duration;

use super::events;
use super::search::{EventFilter, History, Order};
use crate::store::backends::connection::Table;
use crate::store::error::Result;
use crate::store::formats::head::{Erasing, Head, Pass, Stage};
use crate::store::formats::packed::BLOCK;
use crate::store::formats::read;
use crate::store::log::snapshot;
use crate::store::log::transaction::Transaction;
use crate::store::receipts::receipt_rows;
use crate::world::{Entity, Erase, ErasureStage, Event, EventData, Id};

const SUBJECTS_IN_A_PASS: usize = 1_024;
/// A pass writes the whole snapshot, so there is a pause before the next. It grows with the world.
const PAUSE: Duration = Duration::from_secs(1);
const PAUSE_FOR_AN_ENTITY: Duration = Duration::from_micros(100);
const EVENTS_IN_A_STEP: usize = 16;
const RECEIPTS_IN_A_STEP: u64 = 8 * BLOCK;

/// Updates the head's list of running erasures when an erasure entity changes.
pub fn notice(head: &mut Head, entity: &Entity) {
    let Entity::Erasure(erasure) = entity else { return };
    let Erasing { subjects, still_live, .. } = &mut head.erasing;
    still_live.retain(|&id| id != erasure.subject);
    match erasure.stage {
        ErasureStage::Done(_) => return subjects.retain(|&id| id != erasure.subject),
        ErasureStage::Deleting(_) => still_live.push(erasure.subject),
        ErasureStage::Rewriting => {}
    }
    if !subjects.contains(&erasure.subject) {
        subjects.push(erasure.subject);
    }
    head.erasing.changed_through = head.seq;
}

/// A finished erasure is no longer an entity, so its end is seen only in its event.
pub fn notice_event(head: &mut Head, event: &Event) {
    if let EventData::ErasureFinished(erasure) = &event.what {
        head.erasing.subjects.retain(|&id| id != erasure.subject);
    }
}

/// The time between the end of one pass and the start of the next. Erasures that are asked for
/// meanwhile share one snapshot.
pub fn pause(entities: usize) -> Duration {
    PAUSE + PAUSE_FOR_AN_ENTITY * entities.try_into().unwrap_or(u32::MAX)
}

/// Whether enough subjects are waiting to fill a pass, so that pausing gains nothing. Only the
/// admin can ask for so many.
pub fn has_a_full_pass(head: &Head) -> bool {
    head.erasing.subjects.len() >= head.erasing.still_live.len() + SUBJECTS_IN_A_PASS
}

pub fn stage(head: &Head) -> Option<Stage> {
    head.erasing.pass.as_ref().map(|pass| pass.stage)
}

/// The next few events that a pass must rewrite.
pub struct Upcoming {
    pass: Pass,
    seqs: Vec<u64>,
    rest: Option<u64>,
}

pub fn look_ahead(tx: Transaction) -> Result<Option<Upcoming>> {
    let Some(pass @ Pass { stage: Stage::Events(from), .. }) = tx.head.erasing.pass.clone() else {
        return Ok(None);
    };
    let filter = EventFilter { subjects: pass.subjects.clone(), types: Vec::new() };
    let found =
        History::new(tx).events(&filter, from..u64::MAX, Order::Oldest, EVENTS_IN_A_STEP)?;
    let seqs = found.items.iter().map(|event| event.seq).collect();
    Ok(Some(Upcoming { pass, seqs, rest: (!found.rest.is_empty()).then_some(found.rest.start) }))
}

/// Takes the current pass one step further, or begins a pass. Call it before queuing any other
/// write, because it reads rows and would not see queued writes.
pub fn step(tx: &mut Transaction, upcoming: Option<Upcoming>) -> Result<()> {
    let Some(pass) = tx.head.erasing.pass.clone() else {
        let Erasing { subjects, still_live, pass, .. } = &mut tx.head.erasing;
        let ready = subjects.iter().copied().filter(|id| !still_live.contains(id));
        let subjects: Vec<_> = ready.take(SUBJECTS_IN_A_PASS).collect();
        *pass = (!subjects.is_empty()).then_some(Pass { subjects, stage: Stage::Events(0) });
        return Ok(());
    };
    let stage = match pass.stage {
        // Another node may have taken this step meanwhile.
        Stage::Events(_) => match upcoming.filter(|it| it.pass == pass) {
            Some(upcoming) => rewrite_events(tx, upcoming)?,
            None => pass.stage,
        },
        Stage::Receipts(from) => rewrite_receipts(tx, from, &pass.subjects)?,
        Stage::Snapshotting(position) => snapshot_past(tx, position),
        Stage::Wiping => Stage::Wiping,
    };
    tx.head.erasing.pass = Some(Pass { stage, ..pass });
    Ok(())
}

fn rewrite_events(tx: &mut Transaction, Upcoming { pass, seqs, rest }: Upcoming) -> Result<Stage> {
    let mut done = tx.head.pruned;
    for seq in seqs {
        if seq > done {
            for row in tx.range(Table::Events, seq..=seq | (BLOCK - 1), 1)? {
                done = row.0;
                events::rewrite(tx, &row)?;
            }
        }
    }
    Ok(match rest {
        Some(next) => Stage::Events(next.max(done + 1)),
        None => Stage::Receipts(first_receipt_about(tx, &pass.subjects)?),
    })
}

/// Finds, by binary search, the first receipt that could name a subject. Receipts are in the order
/// of their events, and none can name something that was created later.
fn first_receipt_about(tx: &mut Transaction, subjects: &[Id]) -> Result<u64> {
    let born = subjects.iter().map(|id| id.seq()).min().unwrap_or(0);
    let mut among = tx.head.receipts.clone();
    while !among.is_empty() {
        let middle = among.start.midpoint(among.end);
        match tx.range(Table::Receipts, middle..=among.end, 1)?.first() {
            Some(row) if receipt_rows::last_in(&tx.head, row)?.seq < born => {
                among.start = row.0 + 1
            }
            _ => among.end = middle,
        }
    }
    Ok(among.start)
}

fn rewrite_receipts(tx: &mut Transaction, from: u64, subjects: &[Id]) -> Result<Stage> {
    let (from, end) = (from.max(tx.head.receipts.start), tx.head.receipts.end);
    let next = from / BLOCK * BLOCK + RECEIPTS_IN_A_STEP;
    for row in tx.range(Table::Receipts, from..=next - 1, RECEIPTS_IN_A_STEP as usize)? {
        let stored = read::receipts(&tx.head, &row, |_| true)?;
        let mut erased = stored.clone();
        erased.iter_mut().for_each(|(_, receipt)| receipt.erase(subjects));
        if erased != stored {
            receipt_rows::rewrite(tx, &erased);
        }
    }
    Ok(if next < end { Stage::Receipts(next) } else { Stage::Snapshotting(tx.head.position) })
}

fn snapshot_past(tx: &mut Transaction, position: u64) -> Stage {
    if tx.head.trimmed >= position {
        return Stage::Wiping;
    }
    if tx.head.snapshot_position >= position {
        // This keeps no rows for other nodes to catch up from, so they may have to reload.
        snapshot::trim_log(tx, position, snapshot::ROWS_TRIMMED_AT_A_TIME);
    } else if tx.head.snapshot.is_none() {
        snapshot::begin(&mut tx.head);
    }
    Stage::Snapshotting(position)
}
