//! Standings as a CSV file that is safe to open in a spreadsheet.

use std::collections::HashSet;

use crate::engine::Failure;
use crate::world::{ExternalId, Id, Standing};

pub struct StandingsCsv {
    writer: csv::Writer<Vec<u8>>,
    columns: usize,
    /// A score may move while a long sheet is made.
    seen: HashSet<Id>,
}

impl StandingsCsv {
    pub fn new(with_external_ids: bool) -> Self {
        let heading =
            "rank,entrant_id,entrant,owner_id,owner,points,played,bouts_won,withdrawn,prize";
        let heading: Vec<_> =
            heading.split(',').chain(with_external_ids.then_some("external_id")).collect();
        // Excel reads UTF-8 only after a byte order mark.
        let mut writer = csv::WriterBuilder::new()
            .terminator(csv::Terminator::CRLF)
            .from_writer(Vec::from("\u{FEFF}"));
        _ = writer.write_record(&heading);
        Self { writer, columns: heading.len(), seen: HashSet::new() }
    }

    pub fn add(&mut self, it: &Standing, external_id: Option<ExternalId>) {
        let row = [
            it.rank.to_string(),
            it.entrant.id.to_string(),
            as_text(it.entrant.name.as_str()),
            it.owner.as_ref().map(|owner| owner.id.to_string()).unwrap_or_default(),
            it.owner.as_ref().map(|owner| as_text(owner.name.as_str())).unwrap_or_default(),
            it.points.to_string(),
            it.played.to_string(),
            it.bouts_won.to_string(),
            it.withdrawn.to_string(),
            it.prize.to_string(),
            external_id.as_deref().map(as_text).unwrap_or_default(),
        ];
        if self.seen.insert(it.entrant.id) {
            // A Vec takes any row, and all are of one length.
            _ = self.writer.write_record(&row[..self.columns]);
        }
    }

    pub fn finish(self) -> Result<Vec<u8>, Failure> {
        self.writer.into_inner().map_err(|_| Failure::Panicked)
    }
}

/// Puts an apostrophe wherever a spreadsheet could see a formula start.
///
/// One that splits on semicolons or tabs ignores our quotes, so a cell can also start after those.
fn as_text(cell: &str) -> String {
    const FORMULA: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];
    let defuse = |part: &str| {
        let start = part.trim_start_matches(|c: char| c.is_whitespace() || c == '"');
        if start.starts_with(FORMULA) { format!("'{part}") } else { part.into() }
    };
    cell.split_inclusive([';', '\t']).map(defuse).collect()
}
