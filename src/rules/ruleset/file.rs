//! Reads a ruleset from TOML, and names the line of whatever it refuses.

use std::collections::BTreeSet;

use toml::de::{DeTable, DeValue};

use super::keys::Slot;
use super::{Access, Ruleset};
use crate::rules::Word;

#[derive(Debug, thiserror::Error)]
#[error("line {line}: {message}")]
pub struct RulesetError {
    line: usize,
    message: String,
}

/// A value in the file, under its dotted key.
struct Setting<'a> {
    key: String,
    offset: usize,
    value: &'a DeValue<'a>,
}

pub fn read(text: &str, built_in: fn(&str) -> Option<Ruleset>) -> Result<Ruleset, RulesetError> {
    let text = text.strip_prefix('\u{FEFF}').unwrap_or(text);
    let line_at = |offset| text.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1;
    let refuse = |offset, message| RulesetError { line: line_at(offset), message };

    let table = DeTable::parse(text).map_err(|error| {
        let offset = error.span().map_or(0, |span| span.start);
        let line = text.lines().nth(line_at(offset) - 1).unwrap_or_default().trim();
        if line.contains('\r') {
            return refuse(offset, "lines must end in LF or CRLF, and not in CR alone".into());
        }
        refuse(offset, format!("{line:?} is not TOML: {}", error.message()))
    })?;
    let mut settings = Vec::new();
    flatten("", table.get_ref(), &mut settings);
    settings.sort_by_key(|setting| setting.offset);

    let extends = settings.extract_if(.., |setting| setting.key == "extends").next();
    let base = extends.as_ref().map_or(Some("classic"), |setting| setting.value.as_str());
    let mut rules =
        base.and_then(|name| built_in(&name.to_ascii_lowercase())).ok_or_else(|| {
            let names = Ruleset::BUILT_IN.map(|name| format!("{name:?}")).join(" or ");
            refuse(extends.map_or(0, |setting| setting.offset), format!("extends must be {names}"))
        })?;

    for setting in &settings {
        set(&mut rules, setting).map_err(|message| refuse(setting.offset, message))?;
    }
    if let Some((keys, message)) = rules.conflict() {
        let last = settings.iter().rfind(|setting| keys.contains(&setting.key.as_str()));
        return Err(refuse(last.map_or(0, |setting| setting.offset), message));
    }
    Ok(rules)
}

fn flatten<'a>(prefix: &str, table: &'a DeTable<'a>, settings: &mut Vec<Setting<'a>>) {
    for (name, value) in table {
        let key = format!("{prefix}{}", name.get_ref());
        match value.get_ref() {
            DeValue::Table(inner) if !known_under(&key).is_empty() => {
                flatten(&format!("{key}."), inner, settings);
            }
            value => settings.push(Setting { key, offset: name.span().start, value }),
        }
    }
}

fn set(rules: &mut Ruleset, Setting { key, value, .. }: &Setting) -> Result<(), String> {
    let Some((_, slot)) = rules.slots().into_iter().find(|(known, _)| known == key) else {
        return Err(unknown(key));
    };
    let quoted = value.is_str() && !matches!(slot, Slot::Mode(_));
    let allowed = slot.allowed() + if quoted { ", without quotes" } else { "" };
    let done = match slot {
        Slot::Whole(place, bounds) => number(value)
            .filter(|number| number.fract() == 0.0 && *number >= 0.0)
            .map(|number| number as u64)
            .filter(|number| bounds.contains(number))
            .map(|number| *place = number),
        Slot::Chance(place) => number(value)
            .filter(|number| (0.0..=1.0).contains(number))
            .map(|number| *place = number.abs()),
        Slot::Flag(place) => value.as_bool().map(|flag| *place = flag),
        Slot::Mode(place) => value.as_str().and_then(Access::parse).map(|mode| *place = mode),
    };
    done.ok_or_else(|| format!("{key} must be {allowed}"))
}

/// Every allowed value is exact as a float, so `10` and `10.0` take one path.
fn number(value: &DeValue) -> Option<f64> {
    match value {
        DeValue::Integer(whole) => {
            i64::from_str_radix(whole.as_str(), whole.radix()).ok().map(|whole| whole as f64)
        }
        DeValue::Float(float) => float.as_str().parse().ok(),
        _ => None,
    }
}

fn unknown(key: &str) -> String {
    let inner = known_under(key);
    if !inner.is_empty() {
        return format!("{key} must be a table, with any of: {}", inner.join(", "));
    }
    let table = key.rsplit_once('.').map_or("", |(table, _)| table);
    let mut known = known_under(table);
    if table.is_empty() {
        known.insert(0, "extends");
    }
    format!("unknown key {}; the keys here are: {}", key.escape_debug(), known.join(", "))
}

/// The keys directly inside `table`, which is empty for the top level.
fn known_under(table: &str) -> Vec<&'static str> {
    let prefix = if table.is_empty() { String::new() } else { format!("{table}.") };
    let mut rules = Ruleset::default();
    let keys = rules.slots().into_iter().map(|(key, _)| key);
    let names = keys.filter_map(|key| key.strip_prefix(&prefix)?.split('.').next());
    names.collect::<BTreeSet<_>>().into_iter().collect()
}
