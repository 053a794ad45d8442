//! The whole world as JSON Lines: a header, the entities, the events, the receipts, and an end.

use std::io::{self, Write};

use serde::{Deserialize, Serialize};

use super::connection::Table;
use super::migrations::FORMAT;
use super::records::{Record, Stored, decode};
use super::{Receipt, Store, StoreError, events, fold};
use crate::world::{Entity, Event, Id};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
#[expect(clippy::large_enum_variant, reason = "one line is held at a time")]
pub enum Line {
    Tiltyard {
        format: u32,
        world_id: Record<Id>,
        time: u64,
        pruned: u64,
        seq: u64,
    },
    Entity(Record<Entity>),
    Event(Record<Event>),
    Receipt(Record<Receipt>),
    /// Counts the lines between itself and the header, so that a lost one is noticed.
    End {
        lines: u64,
    },
}

#[derive(Debug, thiserror::Error)]
pub enum ExportError {
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error(transparent)]
    Output(#[from] io::Error),
}

impl Store {
    /// Writes one moment of the world, while a server goes on. `progress` gets lines done and in all.
    pub fn export(
        &self,
        mut out: impl Write,
        progress: impl Fn(u64, u64),
    ) -> Result<(), ExportError> {
        let mut tx = self.read()?;
        let head = tx.head.clone();
        if head.is_new() {
            return Err(StoreError::Missing.into());
        }
        let world = fold::load(&mut tx)?;
        let receipts = head.receipts.end - head.receipts.start;
        let lines = world.entity_count() as u64 + (head.seq - head.pruned) + receipts;

        let mut done = 0;
        let mut write = |line: Line| {
            serde_json::to_writer(&mut out, &line).map_err(io::Error::from)?;
            done += 1;
            progress(done, lines + 2);
            Ok::<(), ExportError>(out.write_all(b"\n")?)
        };
        write(Line::Tiltyard {
            format: FORMAT,
            world_id: Id::from_uuid(head.world_id()).to_record(),
            time: head.time,
            pruned: head.pruned,
            seq: head.seq,
        })?;
        world.entities_from(0).try_for_each(|entity| write(Line::Entity(entity.to_record())))?;
        events::each(&mut tx, head.pruned + 1..=head.seq, |event| {
            write(Line::Event(event.to_record()))
        })?;
        tx.each_of_all(Table::Receipts, head.receipts, |mut row| {
            write(Line::Receipt(decode::<Receipt>(&mut row)?.to_record()))
        })?;
        write(Line::End { lines })?;
        Ok(out.flush()?)
    }
}
