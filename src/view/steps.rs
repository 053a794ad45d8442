//! What happened in a turn of a team battle, step by step.

use itertools::Itertools;
use serde::Serialize;
use utoipa::ToSchema;

use super::{Ref, View, views};
use crate::rules::catalog::{Figure, ItemId, MoveId, SpeciesId};
use crate::rules::teams::{self, Matchup, StepKind};
use crate::rules::{Catalog, Side, Word, say};
use crate::world::{self, Id};

/// One thing that happened to one member. Its `kind` says which of the optional fields it has.
#[derive(Serialize, ToSchema)]
pub struct Step {
    kind: StepKind,
    side: Side,
    /// The member's index in its team.
    member: u8,
    species_id: SpeciesId,
    #[serde(skip_serializing_if = "Option::is_none")]
    move_id: Option<MoveId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    item_id: Option<ItemId>,
    /// The hit points that were lost or gained. With `poisoned`, what it will lose in each turn.
    #[serde(skip_serializing_if = "Option::is_none")]
    amount: Option<u32>,
    /// The member's, afterwards.
    #[serde(skip_serializing_if = "Option::is_none")]
    hit_points: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    matchup: Option<Matchup>,
    #[serde(skip_serializing_if = "Option::is_none")]
    critical: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    figure: Option<Figure>,
    /// The change in the figure's stage. It is negative if the figure was lowered.
    #[serde(skip_serializing_if = "Option::is_none")]
    stages: Option<i8>,
    summary: String,
}

views! {
    /// One turn of a team battle. Applied in order to the teams in `battle.started`, these replay it.
    TurnPlayed {
        battle_id: Id,
        challenger: Ref,
        opponent: Ref,
        turn: u16,
        steps: Vec<Step>,
        summary: String,
    }
}

impl Step {
    pub fn all(
        steps: &[teams::Step],
        sides: [&world::Ref; 2],
        is_wild: bool,
        catalog: &Catalog,
    ) -> Vec<Self> {
        let show = |it: &teams::Step| Self {
            kind: it.kind,
            side: it.side,
            member: it.member,
            species_id: it.species_id,
            move_id: it.move_id,
            item_id: it.item_id,
            amount: it.amount,
            hit_points: it.hit_points,
            matchup: it.matchup,
            critical: it.critical,
            figure: it.figure,
            stages: it.stages,
            summary: summary(it, sides[it.side], is_wild && it.side == Side::Opponent, catalog),
        };
        steps.iter().map(show).collect()
    }
}

fn summary(it: &teams::Step, team: &world::Ref, is_wild: bool, catalog: &Catalog) -> String {
    let (species, amount) = (catalog.species.name_of(&it.species_id), it.amount.unwrap_or(0));
    let plain = |id| say!(catalog, id, species);
    match (it.kind, &it.move_id, &it.item_id) {
        (StepKind::Moved, Some(id), _) if is_wild => {
            say!(catalog, "step-wild-moved", species, move_name = catalog.moves.name_of(id))
        }
        (StepKind::Moved, Some(id), _) => {
            say!(catalog, "step-moved", team, species, move_name = catalog.moves.name_of(id))
        }
        (StepKind::UsedItem, _, Some(id)) => {
            say!(catalog, "step-used-item", team, item = catalog.items.name_of(id))
        }
        (StepKind::Switched, ..) => say!(catalog, "step-switched", team, species),
        (StepKind::Fled, ..) => say!(catalog, "step-fled", team),
        (StepKind::Damaged, ..) => {
            let id = if it.critical == Some(true) { "step-critical" } else { "step-damaged" };
            say!(catalog, id, species, amount, matchup = it.matchup.map_or("", Word::as_str))
        }
        (StepKind::StageChanged, ..) => {
            let (figure, change) = (it.figure.map_or("", Word::as_str), it.stages.unwrap_or(0));
            let id = if change > 0 { "step-raised" } else { "step-lowered" };
            say!(catalog, id, species, figure, stages = change.unsigned_abs())
        }
        (StepKind::Healed, ..) => say!(catalog, "step-healed", species, amount),
        (StepKind::Drained, ..) => say!(catalog, "step-drained", species, amount),
        (StepKind::PoisonDamage, ..) => say!(catalog, "step-poison-damage", species, amount),
        (StepKind::Missed, ..) => plain("step-missed"),
        (StepKind::Blocked, ..) => plain("step-blocked"),
        (StepKind::Poisoned, ..) => plain("step-poisoned"),
        (StepKind::Guarded, ..) => plain("step-guarded"),
        (StepKind::Down, ..) => plain("step-down"),
        (StepKind::Passed, ..) => plain("step-passed"),
        (StepKind::Caught, ..) => plain("step-caught"),
        (StepKind::BrokeFree, ..) => plain("step-broke-free"),
        (StepKind::NoEffect | StepKind::Moved | StepKind::UsedItem, ..) => plain("step-no-effect"),
    }
}

impl View<world::TurnPlayed> for TurnPlayed {
    fn of(it: &world::TurnPlayed, catalog: &Catalog) -> Self {
        let sides = it.sides.each_ref().map(|side| &side.who);
        let steps = Step::all(&it.steps, sides, it.is_wild, catalog);
        let [challenger, opponent] = sides.map(Ref::from);
        let summary = steps.iter().map(|step| &step.summary).join(" ");
        Self { battle_id: it.battle, challenger, opponent, turn: it.turn, steps, summary }
    }
}
