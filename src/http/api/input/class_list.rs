//! A class list: choosing its columns, and reading a name and an id from each row.

use std::collections::{BTreeMap, HashMap};

use itertools::Itertools;

use super::sheet::{self, Row};
use crate::http::api::problem::{Code, Problem};
use crate::rules::{Name, NameKey, readable_line};
use crate::world::ExternalId;

const MOST_ROWS: usize = 1_000;
/// The header row must be among this many.
const TOP_ROWS: usize = 50;
/// How many columns are described, and how many characters of a cell are repeated back.
const SHOWN_COLUMNS: usize = 100;
const SHOWN_CHARACTERS: usize = 200;
/// A name made of only these words is almost certainly a header.
const HEADER_WORDS: &str = "name names first last full given family surname forename firstname \
    lastname student students pupil pupils player players username nom prénom élève élèves de \
    famille vorname nachname schüler nombre apellido apellidos alumno nome cognome naam";

/// The columns to use, each by its header or by its number from 1.
pub struct Choice<'a> {
    pub name: Option<&'a str>,
    pub external_id: Option<&'a str>,
    pub header: Option<bool>,
}

pub struct ClassList {
    /// Each column's header, or else a cell of it.
    pub columns: Vec<String>,
    pub pupils: Vec<Pupil>,
}

pub struct Pupil {
    pub line: usize,
    /// These two are as the list has them, even if they cannot be used.
    pub name: String,
    pub external_id: String,
    /// The error says why the row is refused.
    pub checked: Result<(Name, ExternalId), String>,
}

pub fn read(body: &[u8], choice: &Choice) -> Result<ClassList, Problem> {
    let refuse = |why| Problem::new(Code::InvalidField, format!("The body {why}."));
    let rows = sheet::read(body, TOP_ROWS + MOST_ROWS + 1).map_err(refuse)?;
    if rows.is_empty() {
        return Err(refuse("has no rows. Send the class list as CSV".into()));
    }
    let columns = Columns::choose(&rows, choice)
        .map_err(|why| Problem::new(Code::InvalidQuery, format!("{why} {}", describe(&rows))))?;
    let (top, below) = rows.split_at(columns.header.map_or(0, |place| place + 1));
    if below.len() > MOST_ROWS {
        return Err(refuse(format!("has more than {MOST_ROWS} rows. Send it in parts")));
    }
    let mut pupils = Vec::from_iter(below.iter().map(|row| columns.pupil(row, choice)));
    refuse_repeats(&mut pupils);
    let samples = samples(top.last().map_or(below, std::slice::from_ref));
    let count = samples.last_key_value().map_or(0, |(last, _)| last + 1);
    let columns = (0..count).map(|it| samples.get(&it).cloned().unwrap_or_default()).collect();
    Ok(ClassList { columns, pupils })
}

struct Columns {
    /// The header's place among the rows.
    header: Option<usize>,
    name: Vec<usize>,
    external_id: Option<usize>,
}

impl Columns {
    fn choose(rows: &[Row], choice: &Choice) -> Result<Self, String> {
        let top = &rows[..rows.len().min(TOP_ROWS)];
        let is_a_header = |text| top.iter().any(|row| headed(row, text).next().is_some());
        let names = match choice.name {
            // One header may hold a comma, as in "Last, First".
            Some(whole) if whole.contains(',') && is_a_header(whole) => vec![whole],
            Some(several) => several.splitn(SHOWN_COLUMNS, ',').map(str::trim).collect(),
            None => Vec::new(),
        };
        let chosen = names.iter().copied().chain(choice.external_id);
        let headers = Vec::from_iter(chosen.filter(|it| it.parse::<usize>().is_err()));
        let header = match (&headers[..], choice.header) {
            ([], header) => (header == Some(true)).then_some(0),
            (_, Some(false)) => {
                return Err("With `header=false`, choose columns by number.".into());
            }
            _ => {
                let has_all = |row| headers.iter().all(|it| headed(row, it).next().is_some());
                let missing = || format!("No row has the headers {}.", quoted(&headers));
                Some(top.iter().position(has_all).ok_or_else(missing)?)
            }
        };
        let table = &rows[header.unwrap_or(0)..];
        let find = |column: &str| match column.parse::<usize>() {
            Ok(number) => (number.checked_sub(1))
                .filter(|&it| table.iter().any(|row| !row.cell(it).is_empty()))
                .ok_or_else(|| format!("There is nothing in column {number}.")),
            Err(_) => headed(&table[0], column).exactly_one().map_err(|_| {
                format!("Several columns are headed {}. Choose one by number.", quoted(&[column]))
            }),
        };
        let mut name: Vec<_> = names.into_iter().map(find).try_collect()?;
        if name.is_empty() {
            let used = table.iter().flat_map(Row::filled).map(|(column, _)| column);
            name.push(used.dedup().exactly_one().map_err(
                |_| "The list has several columns, so `name` must say which hold the public name.",
            )?);
        }
        Ok(Self { header, name, external_id: choice.external_id.map(find).transpose()? })
    }

    fn pupil(&self, row: &Row, choice: &Choice) -> Pupil {
        // A cell may wrap over several lines.
        let parts =
            self.name.iter().flat_map(|&it| row.cell(it).split(['\n', '\t']).map(str::trim));
        let name = parts.filter(|it| !it.is_empty()).join(" ");
        let external_id = self.external_id.map_or(name.as_str(), |it| row.cell(it));
        let checked = match (Name::new(&name), readable_line(external_id, 200)) {
            (Err(why), _) => Err(format!("The name {why}.")),
            (_, Err(why)) => Err(format!("The external id {why}.")),
            _ if choice.header != Some(false) && looks_like_a_header(&name) => {
                Err("This looks like a header. If it is a name, send `header=false`.".into())
            }
            (Ok(name), Ok(external_id)) => Ok((name, external_id.into())),
        };
        Pupil {
            line: row.line,
            name: shortened(&name),
            external_id: shortened(external_id),
            checked,
        }
    }
}

/// The columns in which `row` has this header, whatever its case and spacing.
fn headed(row: &Row, header: &str) -> impl Iterator<Item = usize> {
    let key = NameKey::new(header);
    let cells = row.filled().take(SHOWN_COLUMNS).filter(|(_, it)| it.len() <= 4 * SHOWN_CHARACTERS);
    cells.filter(move |(_, cell)| NameKey::new(cell) == key).map(|(column, _)| column)
}

fn looks_like_a_header(name: &str) -> bool {
    let name = name.to_lowercase();
    let mut words = name.split([' ', '_', ',', ':']).filter(|it| !it.is_empty());
    words.all(|word| HEADER_WORDS.split(' ').any(|it| it == word))
}

/// Two pupils must never share one player, so a repeated id is not taken for an existing one.
fn refuse_repeats(pupils: &mut [Pupil]) {
    let mut lines = HashMap::new();
    for pupil in pupils {
        let Ok((_, external_id)) = &pupil.checked else { continue };
        let first = *lines.entry(external_id.clone()).or_insert(pupil.line);
        if first != pupil.line {
            let what = if pupil.name == pupil.external_id { "name" } else { "external id" };
            pupil.checked = Err(format!("Line {first} has the same {what}."));
        }
    }
}

/// The cells of the first row that has the most, which passes over any titles.
fn samples(rows: &[Row]) -> BTreeMap<usize, String> {
    let widest = rows.iter().take(TOP_ROWS).rev().max_by_key(|row| row.filled().count());
    let cells = widest.into_iter().flat_map(Row::filled).take_while(|it| it.0 < SHOWN_COLUMNS);
    cells.map(|(column, cell)| (column, shortened(cell))).collect()
}

fn describe(rows: &[Row]) -> String {
    let mut columns = samples(rows).into_iter().map(|(at, cell)| format!("{} \"{cell}\"", at + 1));
    format!("The columns are: {}.", columns.join(", "))
}

fn quoted(headers: &[&str]) -> String {
    headers.iter().map(|it| format!("\"{}\"", shortened(it))).join(", ")
}

fn shortened(text: &str) -> String {
    text.chars().take(SHOWN_CHARACTERS).collect()
}
