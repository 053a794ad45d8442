//! A team battle as one side sees it: its own moves, and what it can choose.

use serde::Serialize;
use utoipa::ToSchema;

use super::lineup::member_name;
use super::{Battle, Ref, View, views};
use crate::rules::catalog::{MoveEffect, MoveId};
use crate::rules::teams::{Choice, Matchup};
use crate::rules::{Catalog, Element, Side, say};
use crate::world;

views! {
    /// A battle as one team sees it. Only who may act as that team gets this.
    Turn {
        battle: Battle,
        team: Ref,
        side: Side,
        /// Send it back with the choice.
        turn: u16,
        /// For each of the team's members, in their order.
        moves: Vec<Vec<HeldMove>>,
        /// Every legal choice. Empty when there is nothing to choose.
        options: Vec<TurnOption>,
    }

    /// A move as it was defined when the battle began.
    HeldMove {
        id: MoveId,
        name: String,
        r#type: Option<Element>,
        power: u16,
        accuracy: f64,
        priority: i8,
        effect: Option<MoveEffect>,
        /// Null for any number.
        uses_left: Option<u8>,
    }
}

/// A legal choice.
#[derive(Serialize, ToSchema)]
pub struct TurnOption {
    /// `move:ID`, `switch:INDEX`, `item:ID`, `flee` or `pass`.
    choice: String,
    label: String,
    /// A move's: to the active opponent, without a critical hit.
    #[serde(skip_serializing_if = "Option::is_none")]
    damage: Option<u32>,
    /// A move's.
    #[serde(skip_serializing_if = "Option::is_none")]
    accuracy: Option<f64>,
    /// A move's.
    #[serde(skip_serializing_if = "Option::is_none")]
    matchup: Option<Matchup>,
    /// That of a catch.
    #[serde(skip_serializing_if = "Option::is_none")]
    chance: Option<f64>,
}

fn label(choice: Choice, it: &world::Turn, catalog: &Catalog) -> String {
    match choice {
        Choice::Move(id) => catalog.moves.name_of(&id).into(),
        Choice::Switch(index) => {
            let name = it
                .battle
                .teams
                .as_ref()
                .map(|teams| member_name(teams, it.side, index.into(), catalog));
            say!(catalog, "option-switch", name = name.unwrap_or_default())
        }
        Choice::Item(id) => say!(catalog, "option-item", item = catalog.items.name_of(&id)),
        Choice::Flee => say!(catalog, "option-flee"),
        Choice::Pass => say!(catalog, "option-pass"),
    }
}

impl View<world::Turn> for Turn {
    fn of(it: &world::Turn, catalog: &Catalog) -> Self {
        let moves = it.hand.moves.iter().map(|moves| {
            let shown = moves.iter().map(|held| HeldMove {
                id: held.id,
                name: catalog.moves.name_of(&held.id).into(),
                r#type: it.hand.type_of(held),
                power: held.power,
                accuracy: held.accuracy,
                priority: held.priority,
                effect: held.effect,
                uses_left: held.uses_left,
            });
            shown.collect()
        });
        let options = it.options().into_iter().map(|option| TurnOption {
            choice: option.choice.to_string(),
            label: label(option.choice, it, catalog),
            damage: option.damage,
            accuracy: option.accuracy,
            matchup: option.matchup,
            chance: option.chance,
        });
        Self {
            battle: Battle::of(&it.battle, catalog),
            team: (&it.battle.sides[it.side].who).into(),
            side: it.side,
            turn: it.battle.teams.as_ref().map_or(0, |teams| teams.board.turn),
            moves: moves.collect(),
            options: options.collect(),
        }
    }
}
