//! Sets a ruleset's keys from what an author wrote.

use std::collections::BTreeSet;

use super::Ruleset;
use super::keys::SettingSlot;
use crate::rules::source::{Fields, Place};

impl Ruleset {
    /// The tables of a file that belong to the ruleset.
    pub fn tables() -> Vec<&'static str> {
        known_under("")
    }

    pub fn set_from(&mut self, top: &Fields) {
        for table in Self::tables().into_iter().filter_map(|name| top.get(name)) {
            self.set(&table);
        }
    }

    fn set(&mut self, place: &Place) {
        if let Some((_, slot)) = self.slots().into_iter().find(|(key, _)| *key == place.key) {
            return slot.set(place);
        }
        let known = known_under(&place.key);
        let fields = place.fields(&known);
        known.into_iter().filter_map(|name| fields.get(name)).for_each(|inner| self.set(&inner));
    }

    /// Reports two keys that cannot hold together, at the later one that the author wrote.
    pub fn check_conflicts(&self, top: &Place) {
        let Some((keys, message)) = self.conflict() else { return };
        let written = keys.into_iter().filter_map(|key| {
            key.split('.').try_fold(top.node, |node, name| node.get(name)).map(|it| (it.line, key))
        });
        let (line, key) = written.max_by_key(|&(line, _)| line).unwrap_or((0, "extends"));
        top.faults.add(line, key, || message);
    }
}

impl SettingSlot<'_> {
    fn set(self, place: &Place) {
        match self {
            Self::Whole(slot, bounds) => *slot = place.whole(bounds).unwrap_or(*slot),
            Self::Chance(slot) => *slot = place.fraction("chance", 1.0).unwrap_or(*slot),
            Self::Factor(slot) => *slot = place.fraction("factor", 10.0).unwrap_or(*slot),
            Self::Flag(slot) => *slot = place.flag().unwrap_or(*slot),
            Self::Choice(slot) => slot.choose(place),
        }
    }
}

/// The keys directly inside `table`, which is empty for the top level.
fn known_under(table: &str) -> Vec<&'static str> {
    let prefix = if table.is_empty() { String::new() } else { format!("{table}.") };
    let mut rules = Ruleset::default();
    let keys = rules.slots().into_iter().map(|(key, _)| key);
    let names = keys.filter_map(|key| key.strip_prefix(&prefix)?.split('.').next());
    names.collect::<BTreeSet<_>>().into_iter().collect()
}
