//! Reading an export line by line, and world by world.

use std::io::{BufRead, Read};

use crate::store::error::{Result, StoreError};
use crate::store::formats::line::{Header, Line};
use crate::store::formats::read;
use crate::store::formats::version::{FORMAT, REVISION};

/// The longest line is a player's, with 10,000 times of creation.
const LONGEST_LINE: u64 = 1 << 20;
/// The first line names every listed world.
const LONGEST_FIRST_LINE: u64 = 64 << 20;
const MOST_EVENTS: u64 = 1 << 47;
const LAST_EPOCH: u64 = 1 << 52;

#[derive(Debug, thiserror::Error)]
pub enum ImportError {
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error("it holds a world already, and an import fills only an empty store")]
    NotEmpty,
    #[error(
        "it exists already; delete it, or remove it with `tiltyard discard` if it is not listed, \
         or leave it out with --home-only, or choose another name"
    )]
    NameTaken,
    #[error("line {0}: {1}")]
    Line(u64, String),
}

pub struct ImportReader<R> {
    input: R,
    bytes: Vec<u8>,
    /// The number of the line that was read last.
    pub(super) number: u64,
    /// From the last header.
    format: u32,
}

impl<R: BufRead> ImportReader<R> {
    pub fn new(input: R) -> Self {
        Self { input, bytes: Vec::new(), number: 0, format: FORMAT }
    }

    pub fn first_header(&mut self) -> Result<Header, ImportError> {
        match self.line()? {
            Line::Tiltyard(header) => self.begin(header),
            _ => Err(self.refuse("an export starts with its `tiltyard` line")),
        }
    }

    /// The header of the listed world that comes next, or `None` if that world was deleted.
    pub fn header_of(&mut self, name: &str) -> Result<Option<Header>, ImportError> {
        match self.next()? {
            Some(Line::Tiltyard(header)) if header.name.as_deref() == Some(name) => {
                self.begin(header).map(Some)
            }
            Some(Line::Deleted(deleted)) if deleted == name => Ok(None),
            Some(_) => Err(self.refuse(format!("the world {name:?} should start here"))),
            None => Err(self.refuse(format!("the export stops before the world {name:?}"))),
        }
    }

    /// Skips the rest of the world whose header was read last.
    pub fn skip_world(&mut self) -> Result<(), ImportError> {
        while !matches!(self.line()?, Line::End { .. }) {}
        Ok(())
    }

    /// Skips these listed worlds, which come next.
    pub fn skip_worlds(&mut self, names: &[String]) -> Result<(), ImportError> {
        for name in names {
            if self.header_of(name)?.is_some() {
                self.skip_world()?;
            }
        }
        Ok(())
    }

    /// Refuses anything that is left.
    pub fn finish(&mut self) -> Result<(), ImportError> {
        self.next()?.map_or(Ok(()), |_| Err(self.refuse("it comes after the `end` line")))
    }

    pub fn refuse(&self, why: impl Into<String>) -> ImportError {
        ImportError::Line(self.number, why.into())
    }

    pub(super) fn line(&mut self) -> Result<Line, ImportError> {
        self.next()?.ok_or_else(|| self.refuse("the export stops before its `end` line"))
    }

    /// Blank lines are skipped.
    fn next(&mut self) -> Result<Option<Line>, ImportError> {
        loop {
            let longest = if self.number == 0 { LONGEST_FIRST_LINE } else { LONGEST_LINE };
            self.number += 1;
            self.bytes.clear();
            let read = self.input.by_ref().take(longest).read_until(b'\n', &mut self.bytes);
            match read.map_err(|error| self.refuse(error.to_string()))? as u64 {
                0 => return Ok(None),
                read if read == longest => {
                    return Err(self.refuse("it is longer than any line of an export"));
                }
                _ => {}
            }
            if let Some(line) = parse(&self.bytes, self.format).map_err(|why| self.refuse(why))? {
                return Ok(Some(line));
            }
        }
    }

    fn begin(&mut self, header: Header) -> Result<Header, ImportError> {
        let Header { format, revision, world_id, epoch, pruned, seq, .. } = header;
        if format > FORMAT || revision > REVISION {
            return Err(self.refuse(format!(
                "it is from a newer release: its format is {format}, revision {revision}, \
                 and this release reads up to {FORMAT}, revision {REVISION}"
            )));
        }
        if format == 0
            || world_id.uuid().is_nil()
            || epoch > LAST_EPOCH
            || pruned > seq
            || seq > MOST_EVENTS
        {
            return Err(
                self.refuse("its `format`, `world_id`, `epoch`, `pruned` or `seq` is impossible")
            );
        }
        self.format = format;
        Ok(header)
    }
}

fn parse(bytes: &[u8], format: u32) -> Result<Option<Line>, String> {
    let text = str::from_utf8(bytes).map_err(|_| "it is not UTF-8; save the file as UTF-8")?;
    let text = text.trim_start_matches('\u{FEFF}').trim();
    if text.is_empty() {
        return Ok(None);
    }
    read::line(format, text).map(Some).map_err(|error| {
        error.to_string().replace("at line 1 column", "at column").escape_debug().to_string()
    })
}
