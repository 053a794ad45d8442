//! Payloads of events and responses. Participants are shown as they were after the action.

use std::sync::Arc;

use crate::rules::catalog::{ItemId, MoveId};
use crate::rules::{Blow, Name, Ruleset, stored, words};
use crate::world::{Battle, Creature, Fighter, Id, Party, Ref, TournamentReport, codec};

stored! {
    #[derive(Clone, Debug, PartialEq)]
    pub struct RulesChange {
        #[n(0), with = "codec"] pub rules: Arc<Ruleset>,
        /// A line for each key that differs.
        #[n(1)] pub changes: Vec<String>,
    }
}

stored! {
    /// What changed in the catalog. The catalog itself is in no event.
    #[derive(Clone, Debug, PartialEq)]
    pub struct CatalogChange {
        /// The first of the lines, so that an event stays small.
        #[n(0)] pub changes: Vec<String>,
        #[n(1)] pub total: u32,
    }
}

impl CatalogChange {
    pub fn of(lines: &[String]) -> Self {
        Self { changes: lines.iter().take(100).cloned().collect(), total: lines.len() as u32 }
    }
}

stored! {
    /// An entrant who has come into a tournament, or left it.
    #[derive(Clone, Debug, PartialEq)]
    pub struct Enrolment {
        #[n(0)] pub report: TournamentReport,
        #[n(1)] pub entrant: Party,
    }
}

stored! {
    /// Wealth given by the admin, or taken where the amount is negative.
    #[derive(Clone, Debug, PartialEq)]
    pub struct Grant<To> {
        #[n(0)] pub to: To,
        #[n(1)] pub amount: i64,
        #[n(2), with = "codec", default] pub reason: Option<Arc<str>>,
    }
}

stored! {
    #[derive(Clone, Debug, PartialEq)]
    pub struct Purchase {
        #[n(0)] pub fighter: Fighter,
        #[n(1)] pub item: ItemId,
        #[n(2)] pub quantity: u64,
        #[n(3)] pub cost: u64,
    }
}

stored! {
    /// Items given by the admin, or taken where the quantity is negative.
    #[derive(Clone, Debug, PartialEq)]
    pub struct ItemGrant {
        #[n(0)] pub player: Ref,
        #[n(1)] pub item: ItemId,
        #[n(2)] pub quantity: i64,
        /// How many the player has afterwards.
        #[n(3)] pub held: u64,
        #[n(4), with = "codec", default] pub reason: Option<Arc<str>>,
    }
}

stored! {
    #[derive(Clone, Debug, PartialEq)]
    pub struct Homecoming {
        #[n(0)] pub fighter: Fighter,
        #[n(1)] pub treasure: u64,
    }
}

stored! {
    #[derive(Clone, Debug, PartialEq)]
    pub struct Preparation {
        #[n(0)] pub fighter: Fighter,
        #[n(1)] pub battle: Option<Battle>,
    }
}

stored! {
    #[derive(Clone, Debug, PartialEq)]
    pub struct Strike {
        #[n(0)] pub damage: u64,
        #[n(1)] pub defeated: bool,
        #[n(2)] pub attacker: Fighter,
        #[n(3)] pub target: Fighter,
        #[n(4)] pub battle: Option<Battle>,
    }
}

stored! {
    #[derive(Clone, Debug, PartialEq)]
    pub struct Attack {
        #[n(0)] pub blow: Blow,
        #[n(1)] pub defeated: bool,
        #[n(2)] pub advance: Advance,
        /// What the target was called when the blow fell.
        #[n(3)] pub target_name: Name,
        #[n(4)] pub attacker: Creature,
        #[n(5)] pub target: Creature,
        #[n(6)] pub battle: Option<Battle>,
    }
}

stored! {
    /// What one gain of experience did for a creature.
    #[derive(Clone, Debug, PartialEq)]
    pub struct Advance {
        /// What it was called beforehand.
        #[n(0)] pub name: Name,
        #[n(1)] pub experience: u64,
        #[n(2)] pub levels_gained: u64,
        #[n(3)] pub just_evolved: bool,
        /// `None` if there are none.
        #[n(4)] pub moves_learned: Option<Vec<MoveId>>,
    }
}

stored! {
    #[derive(Clone, Debug, PartialEq)]
    pub struct Training {
        #[n(0)] pub creature: Creature,
        #[n(1)] pub advance: Advance,
        /// The battle in which the experience was earned.
        #[n(2)] pub battle_id: Option<Id>,
    }
}

words! {
    /// One turn's worth of action.
    Move {
        Attack = "attack",
        SpecialAttack = "special_attack",
        Strike = "strike",
        PrepareSpell = "prepare_spell",
    }
}

stored! {
    /// A caller's move, with the entities as they stand after the `auto` side's reply, if it made one.
    #[derive(Clone, Debug, PartialEq)]
    pub struct Played<T> {
        #[n(0)] pub made: T,
        #[n(1)] pub reply: Option<Reply>,
    }
}

stored! {
    /// A move that the server made for an `auto` side.
    #[derive(Clone, Debug, PartialEq)]
    pub enum Reply {
        #[n(0)] Attack(Box<Attack>),
        #[n(1)] Strike(Box<Strike>),
        #[n(2)] Preparation(Box<Preparation>),
    }
}
