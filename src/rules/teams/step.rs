//! The public record of what happened in a turn.

use super::Matchup;
use crate::rules::catalog::{Figure, ItemId, MoveId, SpeciesId};
use crate::rules::{Side, stored, words};

words! {
    /// What happened to a step's member. Each kind lists the optional fields that it has.
    StepKind {
        /// It became the active member.
        Switched = "switched",
        /// Its side used up an item: `item_id`.
        UsedItem = "used_item",
        /// It made a move: `move_id`. The next steps say what came of it.
        Moved = "moved",
        /// Its move missed.
        Missed = "missed",
        /// Its guard blocked the other side's move.
        Blocked = "blocked",
        /// A move hit it: `amount`, `hit_points`, `matchup` and `critical`.
        Damaged = "damaged",
        /// A move or an item healed it: `amount` and `hit_points`.
        Healed = "healed",
        /// It gained a share of the damage that it dealt: `amount` and `hit_points`.
        Drained = "drained",
        /// One of its figures was raised or lowered: `figure` and `stages`.
        StageChanged = "stage_changed",
        /// It was poisoned: `amount`, which it will lose in each turn.
        Poisoned = "poisoned",
        /// Poison hurt it: `amount` and `hit_points`.
        PoisonDamage = "poison_damage",
        /// It put up a guard for the rest of the turn.
        Guarded = "guarded",
        /// Its move or item changed nothing.
        NoEffect = "no_effect",
        /// It has no hit points left.
        Down = "down",
        /// It did nothing in this turn.
        Passed = "passed",
        /// Its side fled.
        Fled = "fled",
        /// It was caught.
        Caught = "caught",
        /// An attempt to catch it failed.
        BrokeFree = "broke_free",
    }
}

stored! {
    /// One thing that happened in a turn, to one member.
    #[derive(Clone, Copy, Debug, PartialEq)]
    pub struct Step {
        #[n(0)] pub kind: StepKind,
        #[n(1)] pub side: Side,
        /// The member's index in its team.
        #[n(2)] pub member: u8,
        #[n(3)] pub species_id: SpeciesId,
        #[n(4)] #[serde(skip_serializing_if = "Option::is_none")] pub move_id: Option<MoveId>,
        /// The hit points that were lost or gained.
        #[n(5)] #[serde(skip_serializing_if = "Option::is_none")] pub amount: Option<u32>,
        /// The member's, afterwards.
        #[n(6)] #[serde(skip_serializing_if = "Option::is_none")] pub hit_points: Option<u32>,
        #[n(7)] #[serde(skip_serializing_if = "Option::is_none")] pub matchup: Option<Matchup>,
        #[n(8)] #[serde(skip_serializing_if = "Option::is_none")] pub critical: Option<bool>,
        #[n(9)] #[serde(skip_serializing_if = "Option::is_none")] pub figure: Option<Figure>,
        /// The change in the figure's stage. It is negative if the figure was lowered.
        #[n(10)] #[serde(skip_serializing_if = "Option::is_none")] pub stages: Option<i8>,
        #[n(11)] #[serde(skip_serializing_if = "Option::is_none")] pub item_id: Option<ItemId>,
    }
}

impl Step {
    /// A step with none of the optional fields.
    pub fn new(kind: StepKind, side: Side, member: u8, species_id: SpeciesId) -> Self {
        Self {
            kind,
            side,
            member,
            species_id,
            move_id: None,
            amount: None,
            hit_points: None,
            matchup: None,
            critical: None,
            figure: None,
            stages: None,
            item_id: None,
        }
    }
}
