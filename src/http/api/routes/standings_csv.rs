//! Standings as a CSV file that is safe to open in a spreadsheet.

use std::collections::HashSet;

use crate::engine::Failure;
use crate::world::{ExternalId, Id, Profile, Standing};

pub struct StandingsCsv {
    writer: csv::Writer<Vec<u8>>,
    columns: usize,
    /// A score may move while a long sheet is made.
    seen: HashSet<Id>,
    owners: HashSet<Id>,
}

impl StandingsCsv {
    pub fn new(with_external_ids: bool) -> Self {
        let heading =
            "rank,entrant_id,entrant,owner_id,owner,points,played,bouts_won,withdrawn,prize";
        let heading: Vec<_> = heading
            .split(',')
            .chain(["external_id", "lookup"].into_iter().filter(|_| with_external_ids))
            .collect();
        // Excel reads UTF-8 only after a byte order mark.
        let mut writer = csv::WriterBuilder::new()
            .terminator(csv::Terminator::CRLF)
            .from_writer(Vec::from("\u{FEFF}"));
        _ = writer.write_record(&heading);
        Self { writer, columns: heading.len(), seen: HashSet::new(), owners: HashSet::new() }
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
        ];
        self.owners.extend(it.owner.as_ref().map(|owner| owner.id));
        if self.seen.insert(it.entrant.id) {
            self.write(row, external_id.as_deref());
        }
    }

    /// Adds a row for a player who has none. Call it after the last standing.
    pub fn add_if_absent(&mut self, Profile { player, external_id, .. }: &Profile) {
        if !self.owners.contains(&player.id) {
            let mut row = <[String; 10]>::default();
            (row[3], row[4]) = (player.id.to_string(), as_text(player.name.as_str()));
            self.write(row, external_id.as_deref());
        }
    }

    /// A spreadsheet leaves `lookup` as it is, even if the id looks like a formula or a number.
    fn write(&mut self, row: [String; 10], external_id: Option<&str>) {
        let ids = external_id.map(|id| [id_as_text(id), as_text(&format!("id:{id}"))]);
        let cells = row.into_iter().chain(ids.unwrap_or_default());
        // A Vec takes any row, and all are of one length.
        _ = self.writer.write_record(cells.take(self.columns));
    }

    pub fn finish(self) -> Result<Vec<u8>, Failure> {
        self.writer.into_inner().map_err(|_| Failure::Panicked)
    }
}

/// A signed whole number, such as a telephone number, is no formula. It stays as in the class list.
fn id_as_text(id: &str) -> String {
    let digits = id.strip_prefix(['+', '-']).unwrap_or_default();
    let is_a_number = !digits.is_empty() && digits.bytes().all(|it| it.is_ascii_digit());
    if is_a_number { id.into() } else { as_text(id) }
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
