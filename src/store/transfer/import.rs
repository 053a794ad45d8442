//! Filling an empty store from an export, wholly or not at all.

use std::collections::HashMap;
use std::io::BufRead;

use super::import_reader::{ImportError, ImportReader};
use crate::rules::NameKey;
use crate::store::backends::connection::{Intent, Table, Write};
use crate::store::error::{Result, StoreError};
use crate::store::formats::line::{Header, Line};
use crate::store::formats::read;
use crate::store::handle::Store;
use crate::store::history::rows::RowBuilder;
use crate::store::history::{erasure, events};
use crate::store::index::recent::RecentTerms;
use crate::store::index::tree::HistoryIndex;
use crate::store::log::snapshot;
use crate::store::log::transaction::Transaction;
use crate::store::receipts::receipt_rows;
use crate::world::{Change, Id, ListedWorld, Time, World, WorldStage};

const LINES_BETWEEN_FLUSHES: u64 = 1_024;

/// An open transaction on an empty store. Dropping it leaves the store empty.
pub struct Import {
    tx: Transaction,
    world: World,
    /// Where each entity came from, to name its line if the audit refuses it.
    entity_lines: HashMap<Id, u64>,
    events: RowBuilder,
    receipts: RowBuilder,
    last_seq: u64,
    lines: u64,
    ended: bool,
}

impl Store {
    /// Starts a new epoch, for a world that has been restored to an earlier state, and returns it.
    pub fn renew_epoch(&self) -> Result<u64, StoreError> {
        let mut tx = self.on_writer(Intent::Write)?;
        tx.head.renew_epoch(0);
        Ok(tx.commit()?.epoch)
    }

    pub fn begin_import(&self) -> Result<Import, ImportError> {
        let mut tx = self.on_writer(Intent::Write)?;
        if !tx.head.is_new() {
            return Err(ImportError::NotEmpty);
        }
        // This tells the database that the transaction is a long one, before any wait for input.
        tx.flush()?;
        let (world, entity_lines, events, receipts) = Default::default();
        Ok(Import {
            tx,
            world,
            entity_lines,
            events,
            receipts,
            last_seq: 0,
            lines: 0,
            ended: false,
        })
    }

    /// Whether importing the world of `header` over this store would lose nothing. That is so if
    /// the store is empty, or holds only what an unfinished import of the same world left.
    pub fn is_superseded_by(&self, header: &Header) -> Result<bool, StoreError> {
        let head = &self.read()?.head;
        let is_as_imported = (head.position, head.trimmed) == (1, 1);
        let is_no_later = head.world_id() == header.world_id.uuid()
            && head.seq <= header.seq
            && head.time <= header.time;
        Ok(head.is_new() || is_as_imported && is_no_later)
    }

    #[cfg(any(test, fuzzing))]
    pub fn import(&self, input: impl BufRead) -> Result<(), ImportError> {
        let (mut import, mut reader) = (self.begin_import()?, ImportReader::new(input));
        import.read(&reader.first_header()?, &mut reader)?;
        reader.finish()?;
        Ok(import.commit(false)?)
    }
}

impl Import {
    /// Reads and audits the world whose header the reader has just given.
    pub fn read(
        &mut self,
        header: &Header,
        reader: &mut ImportReader<impl BufRead>,
    ) -> Result<(), ImportError> {
        let (head, first_line) = (&mut self.tx.head, reader.number);
        head.world_id = header.world_id.uuid().into_bytes();
        head.epoch = header.epoch;
        head.time = Time::from_millis(header.time).millis();
        head.pruned = header.pruned;
        head.seq = header.pruned;
        self.last_seq = header.seq;
        while !self.ended {
            let line = reader.line()?;
            self.take(line, reader.number).map_err(|why| reader.refuse(why))?;
            if self.lines.is_multiple_of(LINES_BETWEEN_FLUSHES) {
                self.tx.flush()?;
            }
        }
        read::finish_reading(header.format, &mut self.world);
        self.world.audit(self.last_seq).map_err(|(id, fault)| {
            let line = self.entity_lines.get(&id).copied().unwrap_or(first_line);
            ImportError::Line(line, fault.into())
        })
    }

    pub fn listing(&self, name: &str) -> Option<ListedWorld> {
        self.world.listing_of(&NameKey::trusted(name)).cloned()
    }

    pub fn pin(&mut self, listed: ListedWorld, world_id: Id) {
        let pinned = ListedWorld { world_id: Some(world_id), ..listed };
        self.world.apply(Change::Put(pinned.into()));
    }

    pub fn mark_deleted(&mut self, listed: ListedWorld) {
        let deleted = ListedWorld { stage: WorldStage::Deleted, ..listed };
        self.world.apply(Change::Put(deleted.into()));
    }

    fn take(&mut self, line: Line, number: u64) -> Result<(), String> {
        let head = &mut self.tx.head;
        match line {
            Line::Tiltyard(_) => return Err("it is a second header".into()),
            Line::Deleted(_) => return Err("it comes before the `end` line".into()),
            Line::Entity(entity) => {
                if let Some(first) = self.entity_lines.insert(entity.id(), number) {
                    return Err(format!("it has the same id as line {first}"));
                }
                erasure::notice(head, &entity);
                self.world.apply(Change::Put(entity));
            }
            Line::Event(event) => {
                if event.seq != head.seq + 1 {
                    return Err(format!(
                        "it is event {}, and {} comes next",
                        event.seq,
                        head.seq + 1
                    ));
                }
                events::add(&mut self.tx, &mut self.events, &event);
            }
            Line::Pruned(seq) if !(head.seq..=self.last_seq).contains(&seq) => {
                return Err("it prunes events that are not the next".into());
            }
            Line::Pruned(seq) => {
                head.seq = seq;
                head.pruned = seq;
                self.events = RowBuilder::default();
                self.tx.push(Write::delete(Table::Events, 0..=seq));
            }
            Line::Receipt(receipt) => receipt_rows::add(&mut self.tx, &mut self.receipts, &receipt),
            Line::End { lines } if (lines, self.last_seq) != (self.lines, head.seq) => {
                return Err(format!(
                    "the export should have {lines} lines and events up to {}, and has {} and up to {}",
                    self.last_seq, self.lines, head.seq
                ));
            }
            Line::End { .. } if !self.world.is_founded() => {
                return Err("the export has no rules".into());
            }
            Line::End { .. } => self.ended = true,
        }
        self.lines += 1;
        Ok(())
    }

    pub fn commit(self, new_epoch: bool) -> Result<(), StoreError> {
        let Self { mut tx, world, mut events, mut receipts, .. } = self;
        if new_epoch {
            tx.head.renew_epoch(0);
        }
        events.finish(&mut tx, Table::Events);
        receipts.finish(&mut tx, Table::Receipts);
        // Leave the head as if one batch had written everything, and a snapshot had replaced the
        // log.
        tx.head.position = 1;
        tx.head.trimmed = 1;
        tx.head.tag = rand::random();
        snapshot::write_whole(&mut tx, &world)?;
        for index in HistoryIndex::BOTH {
            let end = index.kept(&tx.head).end;
            while index.is_behind(&tx.head) {
                index.build(&mut tx, &RecentTerms::default(), end)?;
                tx.flush()?;
            }
        }
        tx.commit()?;
        Ok(())
    }
}
