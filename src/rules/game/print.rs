//! Writes a game as a complete file, in the layout that an author would use.

use std::fmt::Write;

use itertools::Itertools;
use serde_json::{Map, Value, json};

use super::Game;

impl Game {
    /// It needs no `extends`, and reads back as the same game.
    pub fn to_toml(&self) -> String {
        let mut file = self.rules.to_toml();
        let catalog = json!(*self.catalog);
        for (name, table) in catalog.as_object().into_iter().flatten() {
            let Some(table) = table.as_object() else { continue };
            match name.as_str() {
                "messages" if self.catalog.messages.text.is_empty() => {}
                "species" | "regions" => {
                    for (id, entry) in table {
                        let entry = entry.as_object().unwrap_or(table);
                        section(&mut file, &format!("{name}.{id}"), entry);
                    }
                }
                _ if table.is_empty() => {}
                _ => section(&mut file, name, table),
            }
        }
        file
    }
}

fn section(file: &mut String, name: &str, table: &Map<String, Value>) {
    _ = writeln!(file, "\n[{name}]\n{}", pairs(table).join("\n"));
}

/// Leaves out what is empty or false, which is the default of every such key.
fn pairs(table: &Map<String, Value>) -> impl Iterator<Item = String> {
    let is_set = |value: &Value| {
        !matches!(value, Value::Null | Value::Bool(false)) && *value != json!([]) && *value != ""
    };
    let set = table.iter().filter(move |(_, value)| is_set(value));
    set.map(|(key, value)| format!("{key} = {}", inline(value)))
}

fn inline(value: &Value) -> String {
    match value {
        Value::String(text) => toml::Value::from(text.as_str()).to_string(),
        Value::Array(items) => format!("[{}]", items.iter().map(inline).join(", ")),
        Value::Object(table) => format!("{{ {} }}", pairs(table).join(", ")),
        number_or_flag => number_or_flag.to_string(),
    }
}
