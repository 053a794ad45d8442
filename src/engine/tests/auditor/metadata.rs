//! Metadata: merged by key, and in no event.

use itertools::Itertools;

use super::{Auditor, next};
use crate::engine::tests::actions::{EditRoute, METADATA_OF, MetadataEdit};
use crate::world::{EventData, Id};

/// A subject's `metadata` and `app_metadata`, each in the order of its keys.
pub type Objects = [Vec<(char, u64)>; 2];

pub fn as_json(objects: &Objects) -> [String; 2] {
    objects.each_ref().map(|it| {
        format!("{{{}}}", it.iter().map(|(key, value)| format!("\"{key}\":{value}")).join(","))
    })
}

impl Auditor {
    pub(super) fn set_metadata(&mut self, edit: MetadataEdit) -> String {
        let (id, before) = (edit.subject, self.metadata.remove(&edit.subject).unwrap_or_default());
        let mut after = before.clone();
        let object = &mut after[usize::from(edit.is_the_apps)];
        match (object.iter().position(|it| it.0 == edit.key), edit.value) {
            (Some(place), Some(value)) => object[place].1 = value,
            (Some(place), None) => _ = object.remove(place),
            (None, value) => object.extend(value.map(|it| (edit.key, it))),
        }
        if after != before {
            self.count("changes of metadata");
            self.hear_update(id, edit.route);
        }
        let told = format!("{METADATA_OF}{id} {}", as_json(&after).join(" "));
        self.metadata.extend((after != Objects::default()).then_some((id, after)));
        told
    }

    /// The auditor's people and creatures hold no metadata, so an event that does is not equal.
    fn hear_update(&mut self, id: Id, route: EditRoute) {
        match route {
            EditRoute::Player => assert_eq!(next!(self, PlayerUpdated).id, id),
            EditRoute::Person => assert_eq!(Some(&next!(self, PersonUpdated)), self.person(id)),
            EditRoute::Fighter => assert_eq!(next!(self, FighterUpdated), self.fighters[&id]),
            EditRoute::Creature => assert_eq!(next!(self, CreatureUpdated), self.creatures[&id]),
        }
    }
}
