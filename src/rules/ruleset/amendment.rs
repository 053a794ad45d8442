//! A change to a ruleset, from a file or a request: its base ruleset and the keys it sets.

use std::collections::BTreeSet;

use super::keys::SettingSlot;
use super::{Access, Ruleset};

/// Every allowed number is exact as a float, so `10` and `10.0` take one path.
#[derive(Clone, Debug)]
pub enum Value {
    Number(f64),
    Flag(bool),
    Text(String),
    Other,
}

/// A value, under its dotted key.
#[derive(Clone, Debug)]
pub struct Setting {
    pub key: String,
    pub value: Value,
}

/// In the order written. `extends` is one of them.
#[derive(Clone, Debug, Default)]
pub struct Amendment(pub Vec<Setting>);

/// The index of the invalid setting, if there is one, and a message that names its key.
pub type Fault = (Option<usize>, String);

impl Amendment {
    /// Whether `key` is a table of a ruleset.
    pub fn is_table(key: &str) -> bool {
        !known_under(key).is_empty()
    }

    pub fn names(&self, key: &str) -> bool {
        self.0.iter().any(|setting| setting.key == key)
    }

    /// Applies the amendment to `rules`, or to the built-in ruleset that it extends.
    pub fn applied_to(&self, rules: Ruleset) -> Result<Ruleset, Fault> {
        self.checked(self.set_on(rules, Ruleset::built_in)?)
    }

    /// Like [`Self::applied_to`], for an existing world whose rules are `now`. A restricted world
    /// stays restricted unless the amendment sets `entry.access`.
    pub fn applied_to_a_world(&self, base: Ruleset, now: &Ruleset) -> Result<Ruleset, Fault> {
        let mut rules = self.set_on(base, Ruleset::built_in)?;
        if !self.names("entry.access") && now.entry.access >= Access::Invite {
            rules.entry.access = rules.entry.access.max(now.entry.access);
        }
        rules.entry.private |= now.entry.private && !self.names("entry.private");
        self.checked(rules)
    }

    pub(super) fn set_on(
        &self,
        mut rules: Ruleset,
        built_in: fn(&str) -> Option<Ruleset>,
    ) -> Result<Ruleset, Fault> {
        let numbered = || self.0.iter().enumerate();
        if let Some((place, extends)) = numbered().find(|(_, it)| it.key == "extends") {
            let named = match &extends.value {
                Value::Text(name) => built_in(&name.to_ascii_lowercase()),
                _ => None,
            };
            let names = Ruleset::BUILT_IN.map(|name| format!("{name:?}")).join(" or ");
            rules = named.ok_or((Some(place), format!("extends must be {names}")))?;
        }
        for (place, setting) in numbered().filter(|(_, it)| it.key != "extends") {
            set(&mut rules, setting).map_err(|message| (Some(place), message))?;
        }
        Ok(rules)
    }

    fn checked(&self, rules: Ruleset) -> Result<Ruleset, Fault> {
        let Some((keys, message)) = rules.conflict() else { return Ok(rules) };
        Err((self.0.iter().rposition(|setting| keys.contains(&setting.key.as_str())), message))
    }
}

fn set(rules: &mut Ruleset, Setting { key, value }: &Setting) -> Result<(), String> {
    let Some((_, slot)) = rules.slots().into_iter().find(|(known, _)| known == key) else {
        return Err(unknown(key));
    };
    let quoted = matches!(value, Value::Text(_)) && !matches!(slot, SettingSlot::Choice(_));
    let allowed = slot.allowed() + if quoted { ", without quotes" } else { "" };
    let is_whole = |number: f64| number.fract() == 0.0 && number >= 0.0;
    match (slot, value) {
        (SettingSlot::Whole(place, bounds), &Value::Number(number))
            if is_whole(number) && bounds.contains(&(number as u64)) =>
        {
            *place = number as u64;
        }
        (SettingSlot::Chance(place), Value::Number(number)) if (0.0..=1.0).contains(number) => {
            *place = number.abs()
        }
        (SettingSlot::Flag(place), &Value::Flag(flag)) => *place = flag,
        (SettingSlot::Choice(place), Value::Text(typed)) if place.allows(typed) => {
            place.choose(typed)
        }
        _ => return Err(format!("{key} must be {allowed}")),
    }
    Ok(())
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
