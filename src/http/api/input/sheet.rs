//! Reading the rows of a CSV file, or of cells pasted from a spreadsheet.

use std::cmp::Reverse;

/// The likeliest first, for a file that two of them split equally well. A comma is often in a name.
const SEPARATORS: [u8; 3] = *b"\t;,";
/// A last line of our own. It is read as a row unless a quote before it is left open.
const END: &str = "\0";
const HOW_TO_SAVE: &str =
    "Save it as \"CSV UTF-8\" in your spreadsheet program, or copy its cells and paste them";

pub struct Row {
    /// Where it begins, from 1.
    pub line: usize,
    cells: csv::StringRecord,
}

impl Row {
    /// Empty if the row is shorter. `column` is from 0.
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).unwrap_or_default().trim()
    }

    /// The cells that are not empty, with their columns.
    pub fn filled(&self) -> impl Iterator<Item = (usize, &str)> {
        self.cells.iter().map(str::trim).enumerate().filter(|(_, cell)| !cell.is_empty())
    }
}

/// Returns the first `most` rows that are not blank. An error completes the sentence "The body …".
pub fn read(body: &[u8], most: usize) -> Result<Vec<Row>, String> {
    let text = decode(body)?.replace("\r\n", "\n").replace('\r', "\n") + "\n" + END;
    let mut rows = match named_separator(&text) {
        Some((separator, rest)) => split(rest, separator, most),
        None => {
            let readings = SEPARATORS.into_iter().map(|separator| split(&text, separator, most));
            readings.min_by_key(|rows| misfit(rows)).unwrap_or_default()
        }
    };
    match rows.pop() {
        Some(last) if last.cell(0) != END && last.filled().any(|(_, it)| it.ends_with(END)) => {
            Err(format!("has a quote in the row at line {} that is never closed", last.line))
        }
        _ => Ok(rows),
    }
}

fn decode(body: &[u8]) -> Result<&str, String> {
    let what = match (body, str::from_utf8(body)) {
        ([b'P', b'K', 3, 4, ..] | [0xD0, 0xCF, 0x11, 0xE0, ..], _) => "it is a workbook".into(),
        _ if body.contains(&0) || matches!(body, [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..]) => {
            "it looks like UTF-16, which Excel calls \"Unicode Text\"".into()
        }
        (_, Ok(text)) => return Ok(text.trim_start_matches('\u{FEFF}')),
        (_, Err(error)) => {
            let line = body[..error.valid_up_to()].split(|&byte| byte == b'\n').count();
            format!("line {line} is in another encoding")
        }
    };
    Err(format!("is not UTF-8 text: {what}. {HOW_TO_SAVE}"))
}

/// Excel's first line, such as `sep=;`. What follows keeps the line feed, and so its line numbers.
fn named_separator(text: &str) -> Option<(u8, &str)> {
    let (first, rest) = text.split_at(text.find('\n')?);
    let (key, value) = first.trim_matches('"').split_once('=')?;
    let separator = value.bytes().next().filter(u8::is_ascii)?;
    let is_named = key.eq_ignore_ascii_case("sep") && value.bytes().all(|it| it == separator);
    is_named.then_some((separator, rest))
}

/// Up to `most` rows and one more, which is the end marker if the file is short enough.
fn split(text: &str, separator: u8, most: usize) -> Vec<Row> {
    let mut reader = csv::ReaderBuilder::new();
    reader.delimiter(separator).has_headers(false).flexible(true);
    // UTF-8 in memory, with rows of any length, cannot fail to be read.
    let records = reader.from_reader(text.as_bytes()).into_records().map_while(Result::ok);
    let rows = records.map(|cells| {
        // The reader's position is before any empty lines that it skipped.
        let (line, byte) = cells.position().map_or((1, 0), |it| (it.line(), it.byte()));
        let skipped = text.bytes().skip(byte as usize).take_while(|&it| it == b'\n').count();
        Row { line: line as usize + skipped, cells }
    });
    rows.filter(|row| row.filled().next().is_some()).take(most + 1).collect()
}

/// The right separator splits the most rows, and leaves the fewest quotes inside cells. It
/// also finds the most rows to be blank.
fn misfit(rows: &[Row]) -> (Reverse<usize>, usize, usize) {
    let has_a_quote = |row: &&Row| row.filled().any(|(_, cell)| cell.contains('"'));
    let is_split = |row: &&Row| row.cells.len() > 1;
    let [split, quoted] =
        [rows.iter().filter(is_split).count(), rows.iter().filter(has_a_quote).count()];
    (Reverse(split), quoted, rows.len())
}
