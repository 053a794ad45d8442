//! Reads TOML into the tree.

use itertools::Itertools;
use toml::de::{DeTable, DeValue};

use super::{Fault, Faults, Node, Value};

/// No key of a game is nearly this deep. The parser allows thousands, too many for the stack.
const DEEPEST: usize = 16;
/// Each error takes far more memory than the byte that caused it, so a larger file is told only of
/// its first mistake of syntax.
const BYTES_FOR_EVERY_ERROR: usize = 128 << 10;
/// The parser limits dotted keys and nested tables each to 80, but the two multiply, and its tree is
/// dropped by recursion. A text with more dots than this is read on a stack that 6,400 levels fit.
const DOTS_FOR_ANY_STACK: usize = 500;
const LARGE_STACK: usize = 64 << 20;

impl Node {
    pub fn from_toml(text: &str) -> Result<Self, Vec<Fault>> {
        if text.matches('.').count() <= DOTS_FOR_ANY_STACK {
            return Self::parse(text);
        }
        std::thread::scope(|scope| {
            let reader = std::thread::Builder::new().stack_size(LARGE_STACK);
            match reader.spawn_scoped(scope, || Self::parse(text)) {
                Ok(reading) => reading.join().unwrap_or_else(|it| std::panic::resume_unwind(it)),
                Err(error) => {
                    let message = format!("the file could not be read: {error}");
                    Err(vec![Fault { file: None, line: 1, key: String::new(), message }])
                }
            }
        })
    }

    fn parse(text: &str) -> Result<Self, Vec<Fault>> {
        let text = text.strip_prefix('\u{FEFF}').unwrap_or(text);
        let file = File { text, line_ends: text.match_indices('\n').map(|(at, _)| at).collect() };
        let errors = match DeTable::parse(text) {
            Ok(table) => return Ok(Self { line: 1, value: file.table(table.get_ref(), 0) }),
            Err(first) if text.len() > BYTES_FOR_EVERY_ERROR => vec![first],
            Err(_) => DeTable::parse_recoverable(text).1,
        };
        let faults = Faults::default();
        let lines = errors.iter().map(|it| (file.line_at(it.span().map_or(0, |at| at.start)), it));
        for (line, error) in lines.unique_by(|&(line, _)| line) {
            faults.add(line, "", || file.explain(line, error.message()));
        }
        faults.or(Value::Other.into())
    }
}

struct File<'a> {
    text: &'a str,
    line_ends: Vec<usize>,
}

impl File<'_> {
    fn line_at(&self, offset: usize) -> usize {
        self.line_ends.partition_point(|&end| end < offset) + 1
    }

    fn explain(&self, line: usize, why: &str) -> String {
        let start = line.checked_sub(2).map_or(0, |before| self.line_ends[before] + 1);
        let end = self.line_ends.get(line - 1).copied().unwrap_or(self.text.len());
        let written: String = self.text[start..end].trim().chars().take(100).collect();
        if written.contains('\r') {
            "lines must end in LF or CRLF, and not in CR alone".into()
        } else if written.contains('\u{A0}') {
            format!(
                "{written:?} is not TOML: {why}; if a no-break space is outside quotes, use a plain one"
            )
        } else if written.contains(['“', '”', '‘', '’']) {
            format!(
                "{written:?} is not TOML: {why}; if curly quotes surround a text, use straight ones"
            )
        } else {
            format!("{written:?} is not TOML: {why}")
        }
    }

    fn table(&self, table: &DeTable, depth: usize) -> Value {
        let in_order = table.iter().sorted_by_key(|(key, _)| key.span().start);
        let entries = in_order.map(|(key, value)| {
            // A text that opens with three quotes and a line break starts on the next line.
            let written = self.text.get(value.span()).unwrap_or_default();
            let rest = written.strip_prefix("\"\"\"").or(written.strip_prefix("'''"));
            let skipped = rest.is_some_and(|rest| rest.starts_with(['\r', '\n']));
            let line = self.line_at(key.span().start) + usize::from(skipped);
            (
                key.get_ref().to_string(),
                Node { line, value: self.value(value.get_ref(), depth + 1) },
            )
        });
        Value::Table(Box::new(entries.collect()))
    }

    fn value(&self, value: &DeValue, depth: usize) -> Value {
        match value {
            _ if depth > DEEPEST => Value::Other,
            DeValue::Integer(whole) => i64::from_str_radix(whole.as_str(), whole.radix())
                .map_or(Value::Other, |whole| Value::Number(whole as f64)),
            DeValue::Float(float) => float.as_str().parse().map_or(Value::Other, Value::Number),
            DeValue::Boolean(flag) => Value::Flag(*flag),
            DeValue::String(text) => Value::Text(text.replace("\r\n", "\n")),
            DeValue::Array(items) => {
                let node = |it: &toml::Spanned<DeValue>| Node {
                    line: self.line_at(it.span().start),
                    value: self.value(it.get_ref(), depth + 1),
                };
                Value::List(items.iter().map(node).collect())
            }
            DeValue::Table(table) => self.table(table, depth),
            DeValue::Datetime(_) => Value::Other,
        }
    }
}
