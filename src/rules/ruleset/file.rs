//! Reads a ruleset from TOML, and names the line of whatever it refuses.

use toml::de::{DeTable, DeValue};

use super::amendment::{Amendment, Fault, Setting, Value};

#[derive(Debug, thiserror::Error)]
#[error("line {line}: {message}")]
pub struct RulesetError {
    line: usize,
    message: String,
}

pub struct File {
    pub amendment: Amendment,
    /// Of each setting.
    lines: Vec<usize>,
}

impl File {
    pub fn read(text: &str) -> Result<Self, RulesetError> {
        let text = text.strip_prefix('\u{FEFF}').unwrap_or(text);
        let line_at = |offset| text.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1;
        let table = DeTable::parse(text).map_err(|error| {
            let line = line_at(error.span().map_or(0, |span| span.start));
            let written = text.lines().nth(line - 1).unwrap_or_default().trim();
            let message = match written.contains('\r') {
                true => "lines must end in LF or CRLF, and not in CR alone".into(),
                false => format!("{written:?} is not TOML: {}", error.message()),
            };
            RulesetError { line, message }
        })?;
        let mut settings = Vec::new();
        flatten("", table.get_ref(), &mut settings);
        settings.sort_by_key(|&(offset, _)| offset);
        let (lines, settings) =
            settings.into_iter().map(|(offset, it)| (line_at(offset), it)).unzip();
        Ok(Self { amendment: Amendment(settings), lines })
    }

    pub fn blame(&self, (place, message): Fault) -> RulesetError {
        RulesetError { line: place.map_or(1, |place| self.lines[place]), message }
    }
}

fn flatten(prefix: &str, table: &DeTable, settings: &mut Vec<(usize, Setting)>) {
    for (name, value) in table {
        let key = format!("{prefix}{}", name.get_ref());
        match value.get_ref() {
            DeValue::Table(inner) if Amendment::is_table(&key) => {
                flatten(&format!("{key}."), inner, settings)
            }
            value => settings.push((name.span().start, Setting { key, value: plain(value) })),
        }
    }
}

fn plain(value: &DeValue) -> Value {
    match value {
        DeValue::Integer(whole) => i64::from_str_radix(whole.as_str(), whole.radix())
            .map_or(Value::Other, |whole| Value::Number(whole as f64)),
        DeValue::Float(float) => float.as_str().parse().map_or(Value::Other, Value::Number),
        DeValue::Boolean(flag) => Value::Flag(*flag),
        DeValue::String(text) => Value::Text(text.to_string()),
        _ => Value::Other,
    }
}
