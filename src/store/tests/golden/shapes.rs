//! The variants and fields of the format, read from its source so that none can be forgotten.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::rules::Word;
use crate::world::EventType;

/// Each record's parts, under their names in JSON, with the names in each one's type.
pub struct Shapes(BTreeMap<String, BTreeMap<String, Vec<String>>>);

/// The type parameters of generic records.
const PARAMETERS: [&str; 2] = ["To", "T"];
/// An ordinary role is stored by leaving the field out.
const NEVER_WRITTEN: &str = "Role.ordinary";

fn snake_case(name: &str) -> String {
    let marked =
        name.chars().flat_map(|it| it.is_uppercase().then_some('_').into_iter().chain([it]));
    String::from_iter(marked).trim_start_matches('_').to_lowercase()
}

/// Every source file under `folder`.
fn sources(folder: &Path) -> Vec<String> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let read = |path: PathBuf| match path.is_dir() {
        true => sources(&path),
        false => vec![fs::read_to_string(path).unwrap()],
    };
    paths.filter(|path| !path.ends_with("tests")).flat_map(read).collect()
}

/// The words of a line, outside its attributes.
fn words(line: &str) -> Vec<String> {
    let mut parts = line.split("#[");
    let first = parts.next().into_iter();
    let plain = first.chain(parts.filter_map(|part| Some(part.split_once(']')?.1)));
    let words = plain.flat_map(|it| it.split(|it: char| !it.is_alphanumeric() && it != '_'));
    words.filter(|it| !["", "pub"].contains(it)).map(String::from).collect()
}

impl Shapes {
    pub fn of_the_format() -> Self {
        let (mut shapes, mut record) = (BTreeMap::<_, BTreeMap<_, _>>::new(), String::new());
        let sources = sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
        let declaring = sources.iter().filter(|source| source.contains("stored! {"));
        for line in declaring.flat_map(|source| source.lines()).map(str::trim) {
            match &words(line)[..] {
                _ if line.contains('$') => {}
                [part, types @ ..] if line.starts_with("#[n(") => {
                    let renamed =
                        line.split("rename = \"").nth(1).and_then(|it| it.split('"').next());
                    let part = snake_case(renamed.unwrap_or(part));
                    shapes.entry(record.clone()).or_default().insert(part, types.to_vec());
                }
                [kind, name, ..] if kind == "struct" || kind == "enum" => record = name.clone(),
                _ => assert!(!line.contains("#[n("), "{line}"),
            }
        }
        Self(shapes)
    }

    /// How many fields and variants there are.
    pub fn count(&self) -> usize {
        self.0.values().map(BTreeMap::len).sum()
    }

    /// Such as `Entity.player` and `Account.tokens`, and every type of event.
    pub fn all_parts(&self) -> BTreeSet<String> {
        let parts = self
            .0
            .iter()
            .flat_map(|(record, parts)| parts.keys().map(move |part| format!("{record}.{part}")));
        parts
            .filter(|part| part != NEVER_WRITTEN)
            .chain(EventType::ALL.iter().map(EventType::to_string))
            .collect()
    }

    /// Those that have a value in a sample of `record`.
    pub fn parts_in(&self, record: &str, sample: &Value) -> BTreeSet<String> {
        let mut found = BTreeSet::from_iter(sample["type"].as_str().map(String::from));
        self.walk(&[record], sample, &mut found);
        found
    }

    fn walk(&self, types: &[&str], value: &Value, found: &mut BTreeSet<String>) {
        let mut records = types.iter().copied().filter(|name| self.0.contains_key(*name));
        let (Some(record), argument) = (records.next(), records.next()) else { return };
        match value {
            Value::Array(items) => items.iter().for_each(|item| self.walk(types, item, found)),
            Value::String(variant) => _ = found.insert(format!("{record}.{variant}")),
            Value::Object(parts) => {
                let is_empty =
                    |it: &Value| it.is_null() || it.as_array().is_some_and(Vec::is_empty);
                for (part, value) in parts.iter().filter(|(_, value)| !is_empty(value)) {
                    found.insert(format!("{record}.{part}"));
                    let resolved =
                        |name| argument.filter(|_| PARAMETERS.contains(&name)).unwrap_or(name);
                    self.walk(
                        &Vec::from_iter(
                            self.0[record][part].iter().map(String::as_str).map(resolved),
                        ),
                        value,
                        found,
                    );
                }
            }
            _ => {}
        }
    }
}
