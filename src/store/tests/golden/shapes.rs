//! The variants and fields of the format, read from its source so that none can be forgotten.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use crate::rules::Word;
use crate::world::EventType;

/// Each record's parts, under their names in JSON, with the names in each one's type.
pub struct Shapes(BTreeMap<&'static str, BTreeMap<String, Vec<&'static str>>>);

/// The type parameters of generic records.
const PARAMETERS: [&str; 2] = ["To", "Move"];
/// An ordinary role is stored by leaving the field out.
const NEVER_WRITTEN: &str = "Role.ordinary";

fn snake_case(name: &str) -> String {
    let marked =
        name.chars().flat_map(|it| it.is_uppercase().then_some('_').into_iter().chain([it]));
    String::from_iter(marked).trim_start_matches('_').to_lowercase()
}

impl Shapes {
    pub fn of_the_format() -> Self {
        let (mut shapes, mut record) = (BTreeMap::<_, BTreeMap<_, _>>::new(), "");
        for line in include_str!("../../records/format.rs").lines() {
            let words = line.split(|it: char| !it.is_alphanumeric() && it != '_');
            match &Vec::from_iter(words.filter(|it| !["", "pub", "r"].contains(it)))[..] {
                ["struct" | "enum", name, ..] => record = name,
                ["n", _, part, types @ ..] => {
                    shapes.entry(record).or_default().insert(snake_case(part), types.to_vec());
                }
                _ => assert!(!line.contains("n("), "{line}"),
            }
        }
        Self(shapes)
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
        let mut records = types.iter().copied().filter(|name| self.0.contains_key(name));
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
                        |&name| argument.filter(|_| PARAMETERS.contains(&name)).unwrap_or(name);
                    self.walk(
                        &Vec::from_iter(self.0[record][part].iter().map(resolved)),
                        value,
                        found,
                    );
                }
            }
            _ => {}
        }
    }
}
