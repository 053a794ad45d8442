//! Steps that set metadata, and create things for another owner.

use super::choices::*;
use super::{Step, one_of};
use crate::world::commands::*;
use crate::world::tests::Yard;
use crate::world::*;

/// Two of the long values fit in an object, and three do not.
pub(super) fn patch(die: u8) -> Option<JsonPatch> {
    let text = match die % 8 {
        0..3 => return None,
        3 => r#"{"id": 18446744073709551615, "a": [0.10, {"b": null}]}"#.to_owned(),
        4 => r#"{"id": null, "a": null, "b": null, "c": null}"#.to_owned(),
        long => format!(r#"{{"{}": "{}"}}"#, one_of(&["a", "b", "c"], long), "x".repeat(700)),
    };
    Some(JsonPatch::parse(&text).unwrap())
}

impl Yard {
    pub(super) fn set_metadata(&mut self, step: Step, token: TokenHash) -> Result<Output, Refusal> {
        let [a, b, c, d] = step.dice;
        let patch = MetadataPatch { metadata: patch(b), app_metadata: patch(c) };
        let id =
            self.any(one_of(&[PLAYER, PERSON, FIGHTER, CREATURE, PLAYER, PLAYER, PLAYER], d), a);
        let owner = (a % 2 == 0).then_some(id);
        let is_for_the_admin = patch.app_metadata.is_some() || d % 7 > 4 && owner.is_some();
        let by = self.caller(step.who, if is_for_the_admin { Id::ADMIN } else { id });
        macro_rules! ask {
            ($command:expr) => {
                self.ask(by, WithMetadata($command, patch))
            };
        }
        match d % 7 {
            0 => ask!(EditPlayer::of(id)),
            1 => ask!(EditPerson { person: id, name: None }),
            2 => ask!(EditFighter { fighter: id, name: None, auto_accept: None }),
            3 => ask!(EditCreature { creature: id, nickname: None, auto_accept: None }),
            4 => ask!(SignUp { name: step.name(), token, external_id: None }),
            5 => ask!(ForOwner(step.person(), owner)),
            _ => ask!(ForOwner(step.creature(self.world.catalog()), owner)),
        }
    }
}
