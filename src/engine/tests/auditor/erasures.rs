//! Erasure: which names must be gone, wherever they were told.

use std::fmt::Debug;

use super::Auditor;
use crate::engine::tests::actions::{METADATA_OF, text};
use crate::rules::Name;
use crate::world::{Event, Id, Time};

const ERASED: &str = "[erased]";

impl Auditor {
    /// Gives the time of the subject's first erasure.
    pub(super) fn erase(&mut self, subject: Id) -> Time {
        if self.suspended.contains(&subject) {
            self.banned.extend(self.external_ids.get(&subject).cloned());
        }
        self.count("erasures");
        if self.teams.values().any(|it| [it.team.id, it.team.owner].contains(&subject)) {
            self.count("erasures of teams");
        }
        self.delete(subject);
        *self.erasures.entry(subject).or_insert(self.now)
    }

    pub(super) fn erase_names(&mut self, subject: Id) {
        let erased = Name::trusted(ERASED);
        self.rename_player(subject, erased.clone());
        for (id, _) in
            self.ever.iter().filter(|&(&id, &owner)| id == subject || owner == Some(subject))
        {
            self.nameless.insert(text(id));
            self.people.entry(*id).and_modify(|it| it.name = erased.clone());
            self.fighters.entry(*id).and_modify(|it| it.name = erased.clone());
            self.teams.entry(*id).and_modify(|it| it.team.name = erased.clone());
            self.tournaments.entry(*id).and_modify(|it| it.said.name = erased.clone());
            if let Some(it) = self.creatures.get_mut(id) {
                let later = it.evolution.as_mut().map(|it| &mut it.species);
                let names = [Some(&mut it.species), it.nickname.as_mut(), later];
                names.into_iter().flatten().for_each(|name| *name = erased.clone());
            }
        }
    }

    /// An answer as it must read now. An `owner_name` belongs to the `owner` before it, and any
    /// other quoted name to the last `id`, or original `creature`, before it.
    pub(super) fn as_erased(&self, told: &str) -> String {
        if let Some((id, _)) = told.strip_prefix(METADATA_OF).and_then(|it| it.split_once(' ')) {
            let emptied = format!("{METADATA_OF}{id} {{}} {{}}");
            return if self.nameless.contains(id) { emptied } else { told.to_owned() };
        }
        let is_nameless_after = |piece: &str, label| {
            let (id, _) = piece.rsplit_once(label)?.1.split_once([',', ')', ' '])?;
            Some(self.nameless.contains(id.trim_start_matches("Some(")))
        };
        let (mut last_is_nameless, mut is_nameless, mut owner_is_nameless) = (false, false, None);
        let pieces = told.split('"').enumerate().map(|(place, piece)| {
            if place % 2 == 1 {
                return if is_nameless { ERASED } else { piece };
            }
            last_is_nameless = is_nameless_after(piece, "{ id: ").unwrap_or(last_is_nameless);
            owner_is_nameless = is_nameless_after(piece, " owner: ").or(owner_is_nameless);
            let original = is_nameless_after(piece, "Original { creature: ")
                .filter(|_| piece.ends_with("nickname: Some("));
            is_nameless = match piece.ends_with("owner_name: Some(") {
                true => owner_is_nameless.expect("a name has its owner"),
                false => original.unwrap_or(last_is_nameless),
            };
            piece
        });
        Vec::from_iter(pieces).join("\"")
    }

    pub(super) fn check_erased(&self, shown: impl Debug) {
        let shown = text(shown);
        assert_eq!(shown, self.as_erased(&shown), "an erased name is still told");
    }

    pub fn inspect_history(&self, events: &[Event]) {
        events.iter().for_each(|event| self.check_erased(&event.what));
    }
}
