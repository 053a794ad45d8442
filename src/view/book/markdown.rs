//! How the templates print values. A game's names are anyone's text, so all strings are escaped.

use itertools::Itertools;
use minijinja::{AutoEscape, Environment, Value};

pub fn set_up(templates: &mut Environment) {
    templates.set_auto_escape_callback(|_| AutoEscape::Custom("markdown".into()));
    templates.set_formatter(|out, _, value| {
        Ok(match (value.as_str(), f64::try_from(value.clone())) {
            (Some(text), _) if !value.is_safe() => out.write_str(&escape(text)),
            // Without the `.0` of a whole factor.
            (None, Ok(number)) => write!(out, "{number}"),
            _ => write!(out, "{value}"),
        }?)
    });
    templates.add_filter("code", |id: String| codes(vec![id]));
    templates.add_filter("codes", codes);
    templates.add_filter("counted", counted);
    templates.add_filter("duration", duration);
    templates.add_filter("percent", percent);
}

/// For text within a line. No template starts a line with a game's text.
fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for (c, next) in text.chars().chain([' ']).tuple_windows() {
        match c {
            '<' => escaped.push_str("&lt;"),
            '>' => escaped.push_str("&gt;"),
            '&' => escaped.push_str("&amp;"),
            '\\' | '`' | '*' | '_' | '~' | '[' | ']' | '{' | '}' | '|' | '#' | '$' | '@' => {
                escaped.extend(['\\', c])
            }
            // Or `www.example.org` would be a link.
            '.' | ':' if next != ' ' => escaped.extend(['\\', c]),
            _ if c.is_control() => escaped.push(' '),
            _ => escaped.push(c),
        }
    }
    escaped
}

/// Ids, or keys of a ruleset. Neither can hold a character that ends a code span.
fn codes(ids: Vec<String>) -> Value {
    Value::from_safe_string(ids.iter().map(|id| format!("`{id}`")).join(", "))
}

fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// In the largest unit that gives a whole number.
fn duration(seconds: u64) -> String {
    let units = [(86_400, "day"), (3_600, "hour"), (60, "minute")];
    let whole = units.into_iter().find(|&(size, _)| seconds.is_multiple_of(size));
    let (size, unit) = whole.unwrap_or((1, "second"));
    counted(seconds / size, unit)
}

/// Rounded enough to hide floating-point error, as in 1 - 0.2 - 0.1.
fn percent(share: f64) -> Value {
    Value::from_safe_string(format!("{}%", (share * 1e12).round().abs() / 1e10))
}
