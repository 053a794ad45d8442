//! Filling an empty store from an export, wholly or not at all.

use std::collections::HashMap;
use std::io::{BufRead, Read};

use super::connection::{Table, Write};
use super::export::{Header, Line};
use super::migrations::FORMAT;
use super::records::{REVISION, Stored};
use super::runs::Run;
use super::transaction::Transaction;
use super::tree::{Recent, Tree};
use super::{Intent, Store, StoreError, erasure, events, fold, format_1, receipts};
use crate::world::{Change, Entity, Event, Id, Time, World};

/// The longest line is a player's, with 10,000 times of creation.
const LONGEST_LINE: u64 = 1 << 20;
const LINES_BETWEEN_FLUSHES: u64 = 1_024;
const MOST_EVENTS: u64 = 1 << 47;
const LAST_EPOCH: u64 = 1 << 52;

#[derive(Debug, thiserror::Error)]
pub enum ImportError {
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error("it holds a world already, and an import fills only an empty store")]
    NotEmpty,
    #[error("line {0}: {1}")]
    Line(u64, String),
}

struct Import {
    tx: Transaction,
    world: World,
    /// Where each entity came from, to name its line if the audit refuses it.
    entity_lines: HashMap<Id, u64>,
    events: Run,
    receipts: Run,
    /// The export's, from its header.
    format: u32,
    last_seq: u64,
    lines: u64,
    ended: bool,
}

impl Store {
    /// For a world that has been put back as it was at some earlier time. Gives the new epoch.
    pub fn renew_epoch(&self) -> Result<u64, StoreError> {
        let mut tx = self.on_writer(Intent::Write)?;
        tx.head.renew_epoch(0);
        Ok(tx.commit()?.epoch)
    }

    pub fn import(&self, mut input: impl BufRead) -> Result<(), ImportError> {
        let mut tx = self.on_writer(Intent::Write)?;
        if !tx.head.is_new() {
            return Err(ImportError::NotEmpty);
        }
        // This tells the database that the transaction is a long one, before any wait for input.
        tx.flush()?;
        let (world, entity_lines, events, receipts) = Default::default();
        let mut import = Import {
            tx,
            world,
            entity_lines,
            events,
            receipts,
            format: FORMAT,
            last_seq: 0,
            lines: 0,
            ended: false,
        };
        let mut bytes = Vec::new();
        for number in 1.. {
            let refuse = |why| ImportError::Line(number, why);
            bytes.clear();
            let read = input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut bytes);
            match read.map_err(|error| refuse(error.to_string()))? as u64 {
                0 if import.ended => break,
                0 => return Err(refuse("the export stops before its `end` line".into())),
                LONGEST_LINE => {
                    return Err(refuse("it is longer than any line of an export".into()));
                }
                _ => {}
            }
            if let Some(line) = parse(&bytes, import.format).map_err(refuse)? {
                import.take(line, number).map_err(refuse)?;
            }
            if number % LINES_BETWEEN_FLUSHES == 0 {
                import.tx.flush()?;
            }
        }
        import.finish()
    }
}

/// A blank line is no line.
fn parse(bytes: &[u8], format: u32) -> Result<Option<Line>, String> {
    let text = str::from_utf8(bytes).map_err(|_| "it is not UTF-8; save the file as UTF-8")?;
    let text = text.trim_start_matches('\u{FEFF}').trim();
    if text.is_empty() {
        return Ok(None);
    }
    let line = if format == 1 { format_1::line(text) } else { serde_json::from_str(text) };
    line.map(Some).map_err(|error| {
        error.to_string().replace("at line 1 column", "at column").escape_debug().to_string()
    })
}

impl Import {
    fn begin(&mut self, header: Header) -> Result<(), String> {
        let Header { format, revision, world_id, epoch, time, pruned, seq } = header;
        if format > FORMAT || revision > REVISION {
            return Err(format!(
                "it is from a newer release: its format is {format}, revision {revision}, \
                 and this release reads up to {FORMAT}, revision {REVISION}"
            ));
        }
        if format == 0
            || world_id.uuid().is_nil()
            || epoch > LAST_EPOCH
            || pruned > seq
            || seq > MOST_EVENTS
        {
            return Err("its `format`, `world_id`, `epoch`, `pruned` or `seq` is impossible".into());
        }
        let head = &mut self.tx.head;
        head.world_id = world_id.uuid().into_bytes();
        head.epoch = epoch;
        head.time = Time::from_millis(time).millis();
        head.pruned = pruned;
        head.seq = pruned;
        self.format = format;
        self.last_seq = seq;
        Ok(())
    }

    fn take(&mut self, line: Line, number: u64) -> Result<(), String> {
        let head = &mut self.tx.head;
        match line {
            _ if self.ended => return Err("it comes after the `end` line".into()),
            Line::Tiltyard(header) if head.is_new() => return self.begin(header),
            Line::Tiltyard(_) => return Err("it is a second header".into()),
            _ if head.is_new() => return Err("an export starts with its `tiltyard` line".into()),
            Line::Entity(record) => {
                let entity = Entity::from_record(record);
                if let Some(first) = self.entity_lines.insert(entity.id(), number) {
                    return Err(format!("it has the same id as line {first}"));
                }
                erasure::notice(head, &entity);
                self.world.apply(Change::Put(entity));
            }
            Line::Event(record) => {
                let event = Event::from_record(record);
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
                self.events = Run::default();
                self.tx.push(Write::delete(Table::Events, 0..=seq));
            }
            Line::Receipt(record) => {
                receipts::add(&mut self.tx, &mut self.receipts, &Stored::from_record(record))
            }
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

    fn finish(self) -> Result<(), ImportError> {
        let Self {
            mut tx,
            mut world,
            entity_lines,
            mut events,
            mut receipts,
            format,
            last_seq,
            ..
        } = self;
        if format == 1 {
            format_1::tell_waits_apart(&mut world);
        }
        world.audit(last_seq).map_err(|(id, fault)| {
            ImportError::Line(entity_lines.get(&id).copied().unwrap_or(1), fault.into())
        })?;
        events.finish(&mut tx, Table::Events);
        receipts.finish(&mut tx, Table::Receipts);
        // As though one batch had made it all, and been folded and trimmed.
        tx.head.position = 1;
        tx.head.trimmed = 1;
        tx.head.tag = rand::random();
        fold::write_whole(&mut tx, &world)?;
        for tree in Tree::BOTH {
            let end = tree.kept(&tx.head).end;
            while tree.is_behind(&tx.head) {
                tree.build(&mut tx, &Recent::default(), end)?;
                tx.flush()?;
            }
        }
        tx.commit()?;
        Ok(())
    }
}
