//! Changing a catalog: amending it, replacing a running world's, and naming what differs.

use std::collections::HashMap;
use std::sync::Arc;

use itertools::Itertools;
use serde_json::json;

use super::*;
use crate::rules::source::{Fault, Faults, Node, Place};
use crate::rules::word::letters;

/// What a table in an amendment does to the inherited table.
#[derive(Clone, Copy, PartialEq)]
pub enum Merge {
    ReplaceTables,
    /// Entries that are not named stay, and so do the keys of an entry that are not named.
    ById,
}

impl Catalog {
    /// The result means nothing if `top` has gained a fault.
    pub fn amended(&self, top: &Place, merge: Merge) -> Self {
        let mut tree = Node::from(json!(self));
        for (name, table) in tree.table_mut().into_iter().flatten() {
            let depth = match name.as_str() {
                "messages" => 0,
                "theme" => 1,
                _ if name == "kinds" || merge == Merge::ById => 2,
                _ => 0,
            };
            if let Some(new) = top.node.get(name) {
                table.merge(new.clone(), depth);
            }
        }
        Self::read(&Place::top(&tree, top.faults), &self.messages.text)
    }

    /// This catalog as it takes over from a running world's. Entries that it leaves out stay, as
    /// retired, because stored things may use them.
    pub fn replacing(self: Arc<Self>, old: &Arc<Self>) -> Result<Arc<Self>, Vec<Fault>> {
        if self == *old {
            return Ok(old.clone());
        }
        let faults = Faults::default();
        if self.skill_order != old.skill_order {
            faults.add(0, "skills", || self.explain_other_skills(old));
        }
        let mut new = Self::clone(&self);
        new.types.keep_retired(&old.types, "types", limits::TYPES, &faults);
        new.moves.keep_retired(&old.moves, "moves", limits::MOVES, &faults);
        new.species.keep_retired(&old.species, "species", limits::SPECIES, &faults);
        new.items.keep_retired(&old.items, "items", limits::ITEMS, &faults);
        new.regions.keep_retired(&old.regions, "regions", limits::REGIONS, &faults);
        let new = new.indexed();
        new.check_size(&faults);
        faults.or(if new == *self { self } else { new.into() })
    }

    fn explain_other_skills(&self, old: &Self) -> String {
        let only_in = |one: &Self, other: &Self, verb| {
            let ids = one.skills.keys().filter(|id| !other.skills.contains_key(*id)).join(", ");
            (!ids.is_empty()).then(|| format!("{verb} {ids}"))
        };
        let differences = [only_in(self, old, "adds"), only_in(old, self, "lacks")];
        format!(
            "skills are fixed when a world is made, and this game {}; \
             to play it, make a new world or use another --store",
            differences.into_iter().flatten().join(" and ")
        )
    }

    pub(super) fn check_size(&self, faults: &Faults) {
        if self.json.len() > limits::BYTES {
            faults.add(0, "species", || {
                "the catalog may be 4 MiB at most as JSON; shorten its descriptions or lists".into()
            });
        }
    }

    /// A line such as `types.plasma: retired` for each entry that `new` changes.
    pub fn differences(&self, new: &Self) -> Vec<String> {
        if self == new {
            return Vec::new();
        }
        let mut lines = Vec::new();
        for (table, old, new) in [
            ("theme", json!(self.theme), json!(new.theme)),
            ("kinds", json!(self.kinds), json!(new.kinds)),
        ] {
            let keys = new.as_object().into_iter().flatten().filter(|&(key, it)| old[key] != *it);
            lines.extend(keys.map(|(key, _)| format!("{table}.{key}: changed")));
        }
        self.skills.differences(&new.skills, "skills", &mut lines);
        self.types.differences(&new.types, "types", &mut lines);
        self.moves.differences(&new.moves, "moves", &mut lines);
        self.species.differences(&new.species, "species", &mut lines);
        self.items.differences(&new.items, "items", &mut lines);
        self.regions.differences(&new.regions, "regions", &mut lines);
        if self.messages.text != new.messages.text {
            lines.push("messages: changed".into());
        }
        lines
    }
}

impl<K: CatalogId, V: CatalogEntry> Table<K, V> {
    fn keep_retired(&mut self, old: &Self, table: &str, most: usize, faults: &Faults) {
        let spelling = |id: &K| letters(id.as_str()).collect::<String>();
        let spellings: HashMap<_, _> = self.keys().map(|id| (spelling(id), *id)).collect();
        for (id, entry) in old.iter() {
            match spellings.get(&spelling(id)) {
                Some(same) if same == id => {}
                Some(twin) => faults.add(0, &format!("{table}.{twin}"), || {
                    format!(
                        "{table}.{twin} reads the same as {id}, which this world has; keep that id"
                    )
                }),
                None => self.0.entry(*id).or_insert_with(|| entry.clone()).retire(),
            }
        }
        if self.len() > most {
            faults.add(0, table, || {
                format!("{table} may have {most} entries at most, and would have {} with the retired ones", self.len())
            });
        }
    }

    fn differences(&self, new: &Self, table: &str, lines: &mut Vec<String>) {
        let earlier_lines = lines.len();
        let as_text = |entry: &V| serde_json::to_string(entry).unwrap_or_default();
        for (id, entry) in new.iter() {
            let change = match self.get(id) {
                None => "added",
                Some(old) if entry.is_retired() && !old.is_retired() => "retired",
                // Tables inside an entry have an order too, which `==` ignores.
                Some(old) if as_text(old) != as_text(entry) => "changed",
                Some(_) => continue,
            };
            lines.push(format!("{table}.{id}: {change}"));
        }
        // Only the preview of a new world can lack an entry.
        lines.extend(
            self.keys()
                .filter(|id| !new.contains_key(*id))
                .map(|id| format!("{table}.{id}: removed")),
        );
        let offered =
            |id: &&K| self.contains_key(*id) && new.get(*id).is_some_and(|it| !it.is_retired());
        // Retired entries move when they are left out. That is worth a line only if it is all.
        let is_all = lines.len() == earlier_lines && self.keys().ne(new.keys());
        if is_all || self.keys().filter(offered).ne(new.keys().filter(offered)) {
            lines.push(format!("{table}: reordered"));
        }
    }
}
