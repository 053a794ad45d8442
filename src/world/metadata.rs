//! The kinds of thing that have metadata, and adding it to their answers.

use super::{
    Creature, Entity, EventData, Fighter, Id, Listing, Lookup, Metadata, Person, Profile, Team,
    World,
};

/// An answer that is about one thing, and so shows that thing's metadata.
pub trait HasMetadata {
    fn subject(&self) -> Id;

    fn metadata_mut(&mut self) -> &mut Option<Box<Metadata>>;

    /// The event for a change to its metadata alone.
    fn updated(&self) -> EventData;
}

impl HasMetadata for Profile {
    fn subject(&self) -> Id {
        self.player.id
    }

    fn metadata_mut(&mut self) -> &mut Option<Box<Metadata>> {
        &mut self.metadata
    }

    fn updated(&self) -> EventData {
        EventData::PlayerUpdated(self.player.clone())
    }
}

/// Takes types with the fields `id` and `metadata`, each with its `*.updated` event.
macro_rules! have_metadata {
    ($($type:ty: $updated:ident,)+) => {$(
        impl HasMetadata for $type {
            fn subject(&self) -> Id {
                self.id
            }

            fn metadata_mut(&mut self) -> &mut Option<Box<Metadata>> {
                &mut self.metadata
            }

            fn updated(&self) -> EventData {
                EventData::$updated(self.clone())
            }
        }
    )+};
}

have_metadata! {
    Person: PersonUpdated,
    Fighter: FighterUpdated,
    Creature: CreatureUpdated,
    Team: TeamUpdated,
}

impl Entity {
    pub fn may_have_metadata(&self) -> bool {
        matches!(
            self,
            Self::Player(_)
                | Self::Person(_)
                | Self::Fighter(_)
                | Self::Creature(_)
                | Self::Team(_)
        ) && !self.role().is_the_houses()
    }
}

impl World {
    pub fn page_with_metadata<T: HasMetadata, C>(&self, page: Listing<T, C>) -> Listing<T, C> {
        let items = page.items.into_iter().map(|it| self.with_metadata(it)).collect();
        Listing { items, next: page.next }
    }
}
