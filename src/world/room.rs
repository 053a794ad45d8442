//! What counts toward `--max-entities`, by kind.

use super::index::Group;
use super::{ArchiveSection, World};

impl World {
    /// The kinds add up to [`Self::room_taken`]. People include fighters.
    pub fn room_by_kind(&self) -> [(&'static str, usize); 11] {
        let (counts, index) = (self.counts(), &self.index);
        let archived: usize =
            ArchiveSection::ALL.iter().map(|&it| index.count(Group::Archived(it))).sum();
        let mut kinds = [
            ("players", counts.players),
            ("people", counts.people),
            ("creatures", counts.creatures),
            ("teams", index.count(Group::Teams)),
            ("challenges", counts.challenges),
            ("battles", counts.battles),
            ("tournaments", index.count(Group::Tournaments) - archived),
            ("entries", index.entries() - (index.archive_size() - archived)),
            ("matches", index.count(Group::Matches)),
            ("metadata", index.metadata_room()),
            // Bans, running erasures, the house's stand-ins, secrets of battles, inventories, and what is being deleted.
            ("other", 0),
        ];
        let named: usize = kinds.iter().map(|(_, count)| count).sum();
        kinds[10].1 = self.room_taken() - named;
        kinds
    }
}
