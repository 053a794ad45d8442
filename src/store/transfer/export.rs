//! A world as JSON Lines: a header, the entities, the events, the receipts, and an end.
//!
//! The home world's header may name listed worlds. Each then follows in the same form.

use std::io::{self, Write};
use std::num::NonZeroU32;

use crate::store::error::{Result, StoreError};
use crate::store::formats::head::Head;
use crate::store::formats::line::{Header, Line};
use crate::store::formats::version::{FORMAT, REVISION};
use crate::store::handle::Store;
use crate::store::history::events;
use crate::store::log::transaction::Transaction;
use crate::store::log::{lineage, load};
use crate::store::receipts::receipt_rows;
use crate::world::{Id, ListedWorld};

/// How many lines one transaction reads. It ends before they are written, because a transaction
/// that stayed open during slow output would block checkpoints and vacuuming.
const LINES_AT_A_TIME: u64 = 1_024;

/// The part that a world plays in an export.
#[derive(Clone, Copy)]
pub enum Role<'a> {
    Alone,
    /// The caller writes its listed worlds after it.
    Home,
    Listed(&'a ListedWorld),
}

#[derive(Debug, thiserror::Error)]
pub enum ExportError {
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error(transparent)]
    Output(#[from] io::Error),
}

fn write_line(out: &mut impl Write, line: &Line) -> io::Result<()> {
    serde_json::to_writer(&mut *out, line)?;
    out.write_all(b"\n")
}

impl Store {
    #[cfg(any(test, fuzzing))]
    pub fn export(&self, out: impl Write, progress: impl Fn(u64, u64)) -> Result<(), ExportError> {
        self.export_as(Role::Alone, out, progress).map(drop)
    }

    /// Exports the world as it is now, even while a server writes to it. `progress` receives the
    /// lines written and the total. Returns the listed worlds that the caller must export next.
    pub fn export_as(
        &self,
        role: Role,
        mut out: impl Write,
        progress: impl Fn(u64, u64),
    ) -> Result<Vec<ListedWorld>, ExportError> {
        let mut tx = self.read()?;
        let head = tx.head.clone();
        if head.is_new() {
            return Err(StoreError::Missing.into());
        }
        let world = load::world(&mut tx)?;
        drop(tx);
        let receipts = head.receipts.end - head.receipts.start;
        let expected = world.entity_count() as u64 + (head.seq - head.pruned) + receipts + 2;

        let (worlds, listed) = match role {
            Role::Alone => (Vec::new(), None),
            Role::Home => (world.listings().filter(|it| it.is_open()).cloned().collect(), None),
            Role::Listed(listed) => (Vec::new(), Some(listed)),
        };

        let mut done = 0;
        let mut write = |line: Line| {
            write_line(&mut out, &line)?;
            done += 1;
            progress(done, expected);
            Ok::<u64, ExportError>(done)
        };
        let mut written = write(Line::Tiltyard(Header {
            format: FORMAT,
            revision: REVISION,
            world_id: Id::from_uuid(head.world_id()),
            epoch: head.epoch,
            time: head.time,
            pruned: head.pruned,
            seq: head.seq,
            worlds: worlds.iter().map(|it| it.name.as_str().into()).collect(),
            name: listed.map(|it| it.name.as_str().into()),
            max_entities: listed.and_then(|it| NonZeroU32::new(it.max_entities)),
        }))?;
        for entity in world.entities_from(0) {
            written = write(Line::Entity(entity.clone()))?;
        }
        let mut next = head.pruned + 1;
        while next <= head.seq {
            for line in self.event_lines(&head, &mut next)? {
                written = write(line)?;
            }
        }
        let mut next = head.receipts.start;
        while next < head.receipts.end {
            for line in self.receipt_lines(&head, &mut next)? {
                written = write(line)?;
            }
        }
        write(Line::End { lines: written - 1 })?;
        out.flush()?;
        Ok(worlds)
    }

    /// Takes the place of a world that the header named, and that has been deleted since.
    pub fn export_deleted(listed: &ListedWorld, mut out: impl Write) -> io::Result<()> {
        write_line(&mut out, &Line::Deleted(listed.name.as_str().into()))?;
        out.flush()
    }

    fn read_after(&self, head: &Head) -> Result<Transaction> {
        let mut tx = self.read()?;
        if !lineage::follows(head, &mut tx)? {
            return Err(StoreError::Unavailable(
                "it went back in time meanwhile; export it again".into(),
            ));
        }
        Ok(tx)
    }

    fn event_lines(&self, head: &Head, next: &mut u64) -> Result<Vec<Line>> {
        let (mut tx, mut lines) = (self.read_after(head)?, Vec::new());
        let pruned = tx.head.pruned.min(head.seq);
        if pruned >= *next {
            lines.push(Line::Pruned(pruned));
            *next = pruned + 1;
        }
        let last = head.seq.min(*next + LINES_AT_A_TIME - 1);
        events::each(&mut tx, *next..=last, |event| {
            lines.push(Line::Event(event));
            Result::<()>::Ok(())
        })?;
        *next = last + 1;
        Ok(lines)
    }

    fn receipt_lines(&self, head: &Head, next: &mut u64) -> Result<Vec<Line>> {
        let (mut tx, mut lines) = (self.read_after(head)?, Vec::new());
        let first = tx.head.receipts.start.max(*next);
        *next = head.receipts.end.min(first + LINES_AT_A_TIME);
        receipt_rows::each(&mut tx, first..*next, |_, it| lines.push(Line::Receipt(it)))?;
        Ok(lines)
    }
}
