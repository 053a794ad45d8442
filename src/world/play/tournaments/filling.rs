//! The entries that the server makes as a tournament starts: `enter_everyone`, then `house_fill`.
//!
//! Only [`belongings`], [`can_enter`] and [`Reserve`] depend on the kind of entrant.

use super::entries;
use crate::rules::tournament::Format;
use crate::rules::{Figures, Name};
use crate::world::play::team_battles::Entrance;
use crate::world::prelude::*;

/// The house fills its cups and its team ladder to this many. Of fighters, it may have fewer.
pub const FULL_CUP: u32 = 8;
/// What the house's creatures are modelled on if nobody has entered.
const PLAIN_CREATURE: Figures = Figures {
    level: 1,
    experience: 0,
    max_hit_points: 30,
    attack: 10,
    defense: 5,
    experience_value: 0,
};
/// How many entries the house looks at to match their strength.
const MODELS: usize = 256;

/// In a full tournament or a full world, it starts with the entries that fitted.
pub fn step(draft: &mut Draft, state: &mut TournamentState, cursor: &mut Filling) -> Step {
    let room = draft.max_entities().saturating_sub(draft.world.room_taken());
    let room = room / room_for_one(&state.tournament);
    let most = state.tournament.entries.saturating_add(room.try_into().unwrap_or(u32::MAX));
    let most = most.min(state.tournament.most_entries());
    if state.tournament.enter_everyone {
        enter_everyone(draft, state, cursor, most)?;
    }
    let Tournament { house, format, house_fill, .. } = state.tournament;
    match house_fill {
        Some(size) => fill(draft, state, size.min(most), true),
        None if house && format == Format::Knockout => fill(draft, state, FULL_CUP, false),
        None => Ok(()),
    }
}

/// The most that an entry made here takes of `--max-entities`, with any team that is made for it.
pub fn room_for_one(tournament: &Tournament) -> usize {
    tournament.room_for_an_entry() + usize::from(makes_teams(tournament))
}

fn makes_teams(tournament: &Tournament) -> bool {
    tournament.enter_everyone && tournament.deals.is_some()
}

/// The list that holds a player's entrants of this kind, oldest first. It may hold other things.
fn belongings(kind: BattleKind) -> Relation {
    match kind {
        BattleKind::Fighters => Relation::People,
        BattleKind::Creatures => Relation::Creatures,
        BattleKind::Teams => Relation::Teams,
    }
}

/// Whether a player has no entry, and may have one.
fn is_missing(draft: &Draft, state: &TournamentState, player: Id) -> bool {
    draft.player(player).is_ok_and(|it| !it.player.suspended)
        && !state.barred.contains(&player)
        && draft.entries_of_player(state.tournament.id, player).next().is_none()
}

fn can_enter(draft: &Draft, tournament: &Tournament, id: Id) -> bool {
    let fits = match (tournament.kind, draft.entity(id)) {
        (BattleKind::Fighters, Some(Entity::Fighter(_)))
        | (BattleKind::Creatures, Some(Entity::Creature(_))) => true,
        (BattleKind::Teams, Some(Entity::Team(it))) => {
            tournament.deals.is_some() || it.team.dealt || draft.selected(it).next().is_some()
        }
        _ => false,
    };
    fits && !draft.is_leaving(id, None)
}

/// How many entries `enter_everyone` will add. In a very large world it counts only some of them.
pub fn count_missing(draft: &Draft, state: &TournamentState) -> u32 {
    let (index, kind) = (&draft.world.index, state.tournament.kind);
    if !state.tournament.enter_everyone {
        return 0;
    }
    let mut budget = 0..limits::VISITED_IN_A_STEP * 2;
    let players = index.members(Group::Players, None).take(limits::VISITED_IN_A_STEP);
    let has_an_entrant = |&player: &Id| {
        let owned = index.related(belongings(kind), player, None);
        makes_teams(&state.tournament)
            || owned.zip(&mut budget).any(|(id, _)| can_enter(draft, &state.tournament, id))
    };
    players.filter(|&it| is_missing(draft, state, it)).filter(has_an_entrant).count() as u32
}

fn enter_everyone(
    draft: &mut Draft,
    state: &mut TournamentState,
    cursor: &mut Filling,
    most: u32,
) -> Step {
    let (index, kind) = (&draft.world.index, state.tournament.kind);
    for player in index.members(Group::Players, cursor.after_player) {
        if state.tournament.entries >= most {
            break;
        }
        draft.go_on()?;
        if is_missing(draft, state, player) {
            // The player at whom the last step stopped may have been deleted since.
            let after = cursor.after_belonging.filter(|&it| index.is_among_belongings(player, it));
            for id in index.related(belongings(kind), player, after) {
                if can_enter(draft, &state.tournament, id) {
                    entries::add(draft, state, id, None);
                    break;
                }
                cursor.after_belonging = Some(id);
                draft.go_on()?;
            }
        }
        if makes_teams(&state.tournament) && is_missing(draft, state, player) {
            let team = make_team(draft, player)?;
            entries::add(draft, state, team, None);
        }
        *cursor = Filling { after_player: Some(player), after_belonging: None };
    }
    Ok(())
}

/// A dealt team with the player's name.
fn make_team(draft: &mut Draft, player: Id) -> Result<Id, Refusal> {
    let id = draft.new_id();
    let team = Team::new(id, draft.owner(player).name, player, draft.now);
    draft.put(Roster { team, selections: Vec::new(), benched: false });
    draft.emit(EventData::TeamCreated(draft.team(id)?));
    Ok(id)
}

/// The house enters the fighters that it has, and then makes up whoever is still needed.
fn fill(draft: &mut Draft, state: &mut TournamentState, size: u32, makes_up: bool) -> Step {
    let id = state.tournament.id;
    let house = draft.world.index.members(Group::HouseFighters, None);
    let mut house =
        Vec::from_iter(house.filter(|&it| {
            can_enter(draft, &state.tournament, it) && draft.entry(id, it).is_none()
        }));
    draft.luck().shuffle(&mut house);
    for fighter in house.into_iter().take(size.saturating_sub(state.tournament.entries) as usize) {
        draft.go_on()?;
        entries::add(draft, state, fighter, None);
    }
    if makes_up {
        let reserve = Reserve::for_field(draft, &state.tournament);
        while state.tournament.entries < size {
            draft.go_on()?;
            let Some((name, copy)) = reserve.make_up(draft, state.house_entries as usize) else {
                break;
            };
            entries::add_made_up(draft, state, name, copy);
        }
    }
    Ok(())
}

/// What the house makes entrants from.
enum Reserve {
    Fighters,
    /// Wild ones, each about as strong as one of these.
    Creatures(Vec<Figures>),
    Teams,
}

impl Reserve {
    fn for_field(draft: &Draft, tournament: &Tournament) -> Self {
        match tournament.kind {
            BattleKind::Fighters => Self::Fighters,
            BattleKind::Teams => Self::Teams,
            BattleKind::Creatures => {
                let places = draft.places(tournament.id, None).take(MODELS);
                let entrants = places.filter_map(|(_, id)| Some(draft.entry_by_id(id)?.entrant));
                let creatures = entrants.filter_map(|id| draft.creature(id).ok());
                Self::Creatures(creatures.map(|it| it.figures).collect())
            }
        }
    }

    /// `number` counts the house's entries so far. It fails if the catalog cannot deal a team.
    fn make_up(&self, draft: &mut Draft, number: usize) -> Option<(Name, EntrantCopy)> {
        let catalog = draft.catalog;
        Some(match self {
            Self::Fighters => {
                // It is any one of a cup's worth, from weak to strong.
                let (skills, total) = (catalog.skills.len(), draft.rules.fights.skill_total);
                let mut levels =
                    rules::house_levels(FULL_CUP as usize, skills, total, draft.luck());
                let copy = EntrantCopy::of_fighter(levels.pop().unwrap_or_default());
                (rules::house_name(catalog, number).0, copy)
            }
            Self::Creatures(models) => {
                let model = draft.luck().pick(models).copied().unwrap_or(PLAIN_CREATURE);
                let (name, duelist) = rules::wild_creature(catalog, model, draft.luck());
                (name, EntrantCopy::of_creature(duelist))
            }
            Self::Teams => {
                let members = Entrance::dealt(draft).ok()?.members;
                (rules::house_name(catalog, number).0, EntrantCopy::of_team(members))
            }
        })
    }
}
