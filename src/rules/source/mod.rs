//! What an author wrote, in TOML or in JSON, as one tree that remembers its lines.

mod fault;
mod place;
mod toml;

use indexmap::IndexMap;

pub use fault::{Fault, Faults, nearest};
pub use place::{Fields, Place};

#[derive(Clone, Debug)]
pub struct Node {
    /// 0 if it did not come from a file.
    pub line: usize,
    pub value: Value,
}

#[derive(Clone, Debug)]
pub enum Value {
    /// Every allowed number is exact as a float, so `10` and `10.0` are the same.
    Number(f64),
    Flag(bool),
    Text(String),
    List(Vec<Node>),
    /// In the order written.
    Table(Box<IndexMap<String, Node>>),
    Other,
}

impl From<Value> for Node {
    fn from(value: Value) -> Self {
        Self { line: 0, value }
    }
}

/// A null is the same as a key that is left out.
impl From<serde_json::Value> for Node {
    fn from(json: serde_json::Value) -> Self {
        use serde_json::Value as Json;
        Self::from(match json {
            Json::Null => Value::Other,
            Json::Bool(flag) => Value::Flag(flag),
            Json::Number(number) => number.as_f64().map_or(Value::Other, Value::Number),
            Json::String(text) => Value::Text(text),
            Json::Array(items) => Value::List(items.into_iter().map(Self::from).collect()),
            Json::Object(fields) => {
                let given = fields.into_iter().filter(|(_, value)| !value.is_null());
                Value::Table(Box::new(given.map(|(key, value)| (key, value.into())).collect()))
            }
        })
    }
}

impl Node {
    pub fn get(&self, key: &str) -> Option<&Self> {
        let Value::Table(table) = &self.value else { return None };
        table.get(key)
    }

    pub fn table_mut(&mut self) -> Option<&mut IndexMap<String, Self>> {
        let Value::Table(table) = &mut self.value else { return None };
        Some(table)
    }

    /// Lays `new` over this. Tables merge by key for `depth` levels, and below that `new` replaces.
    pub fn merge(&mut self, new: Self, depth: usize) {
        self.line = new.line;
        match (&mut self.value, new.value) {
            (Value::Table(old), Value::Table(new)) if depth > 0 => {
                for (key, node) in *new {
                    old.entry(key).or_insert(Value::Other.into()).merge(node, depth - 1);
                }
            }
            (old, new) => *old = new,
        }
    }
}
