//! The two teams in a battle, as anyone may see them.

use super::views;
use crate::rules::catalog::{MoveId, SpeciesId};
use crate::rules::teams::Stages;
use crate::rules::{Catalog, Element, Side};
use crate::world::{self, Id};

views! {
    /// Both teams in a battle.
    Lineups { challenger: Lineup, opponent: Lineup }

    /// One team in a battle.
    Lineup {
        /// An index into `members`.
        active: u8,
        /// Whether it has made this turn's choice. One on `auto` always has.
        has_chosen: bool,
        members: Vec<BattleMember>,
    }

    /// A copy of a creature, made for one battle. Its figures are those before stages.
    BattleMember {
        species_id: SpeciesId,
        /// Its nickname, or else its species' name.
        name: String,
        /// Null if it was dealt, is wild, or is a ladder's copy.
        creature_id: Option<Id>,
        r#type: Element,
        level: u16,
        hit_points: u32,
        max_hit_points: u32,
        attack: u32,
        defense: u32,
        speed: u32,
        stages: Stages,
        poisoned: bool,
        /// The moves that it has made in this battle.
        moves_seen: Vec<MoveId>,
        /// All of its moves, in a match of deals. Null in any other battle.
        moves: Option<Vec<OpenMove>>,
    }

    /// A move that both sides may see.
    OpenMove {
        id: MoveId,
        /// Null for any number.
        uses_left: Option<u8>,
    }
}

impl Lineups {
    pub fn new(battle: &world::Battle, teams: &world::TeamBattle, catalog: &Catalog) -> Self {
        let [challenger, opponent] = Side::BOTH.map(|side| {
            let lineup = &teams.board.lineups[side];
            let members = lineup.members.iter().enumerate().map(|(index, it)| {
                let is_active = index == usize::from(lineup.active);
                let moves = teams.open_moves.as_ref().and_then(|it| it[side].get(index));
                let open = |it: &world::OpenMove| OpenMove { id: it.id, uses_left: it.uses_left };
                BattleMember {
                    species_id: it.species,
                    name: member_name(teams, side, index, catalog).into(),
                    creature_id: teams.originals[side].get(index).map(|it| it.creature),
                    r#type: it.element,
                    level: it.level,
                    hit_points: it.hit_points,
                    max_hit_points: it.max_hit_points,
                    attack: it.attack,
                    defense: it.defense,
                    speed: it.speed,
                    stages: if is_active { lineup.stages } else { Stages::default() },
                    poisoned: it.poison > 0,
                    moves_seen: it.moves_seen.clone(),
                    moves: moves.map(|moves| moves.iter().map(open).collect()),
                }
            });
            let is_played_for = battle.sides[side].auto && battle.status.is_open();
            Lineup {
                active: lineup.active,
                has_chosen: teams.chosen[side] || is_played_for,
                members: members.collect(),
            }
        });
        Self { challenger, opponent }
    }
}

pub(super) fn member_name<'a>(
    teams: &'a world::TeamBattle,
    side: Side,
    index: usize,
    catalog: &'a Catalog,
) -> &'a str {
    let nickname = teams.originals[side].get(index).and_then(|it| it.nickname.as_ref());
    let member = teams.board.lineups[side].members.get(index);
    let species = || member.map_or("", |it| catalog.species.name_of(&it.species));
    nickname.map_or_else(species, |name| name.as_str())
}
