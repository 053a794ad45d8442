//! Choosing members and moves, and setting up a battle.

use itertools::Itertools;

use super::{
    BASE_LEVEL, Board, Hand, Lineup, MAX_MEMBERS, MAX_MOVES, Member, Settings, Stages, figures_at,
};
use crate::rules::catalog::{MoveEntry, MoveId, Region, Species, SpeciesId};
use crate::rules::{Catalog, Luck, TeamRules, stored};

stored! {
    /// A member before the battle. Its moves are secret, so it has no `Debug`.
    #[derive(Clone, PartialEq)]
    pub struct MemberSpec {
        #[n(0)] pub species: SpeciesId,
        /// The level at which it battles.
        #[n(1)] pub level: u16,
        /// Up to four, all different.
        #[n(2)] pub moves: Vec<MoveId>,
    }
}

/// The moves that a creature has learned by `level`, earliest first. Retired moves are left out.
pub fn learned_moves(catalog: &Catalog, species: &Species, level: u16) -> Vec<MoveId> {
    let learned = offered_moves(catalog, species).filter(|&(_, at, _)| at <= level);
    learned.sorted_by_key(|&(_, at, _)| at).map(|(id, ..)| id).collect()
}

/// The default moves of a creature that has always been of this species.
pub fn default_moves(catalog: &Catalog, species: &Species, level: u16) -> Vec<MoveId> {
    last_four(catalog, learned_moves(catalog, species, level))
}

/// The last four moves learned. If none deals damage, the last that does replaces the earliest.
pub fn last_four(catalog: &Catalog, learned: Vec<MoveId>) -> Vec<MoveId> {
    let deals_damage = |id: &MoveId| catalog.moves.get(id).is_some_and(|it| it.power > 0);
    let mut earlier = learned;
    let mut moves = earlier.split_off(earlier.len().saturating_sub(MAX_MOVES));
    if !moves.iter().any(deals_damage)
        && let Some(id) = earlier.into_iter().rfind(deals_damage)
    {
        moves[0] = id;
    }
    moves
}

/// A random team of different, fully evolved species. It is smaller than `rules.size` if the catalog
/// has too few that can deal damage, and `None` if it has none.
///
/// It passes over the species once, and reads the moves of only those that it draws.
pub fn deal(catalog: &Catalog, rules: &TeamRules, luck: &mut Luck) -> Option<Vec<MemberSpec>> {
    let level = if rules.level == 0 { BASE_LEVEL } else { rules.level as u16 };
    let mut pool = catalog.species.offered().filter(|(_, it)| it.evolves.is_none()).collect_vec();
    let mut team = Vec::new();
    while team.len() < rules.size as usize && !pool.is_empty() {
        let (id, species) = pool.swap_remove(luck.below(pool.len() as u64) as usize);
        let moves = deal_moves(catalog, species, luck);
        team.extend(moves.map(|moves| MemberSpec { species: id, level, moves }));
    }
    (!team.is_empty()).then_some(team)
}

/// Four of all the moves that a species learns. The first deals damage, and has the species' own
/// type if any such move does.
fn deal_moves(catalog: &Catalog, species: &Species, luck: &mut Luck) -> Option<Vec<MoveId>> {
    let mut pool = offered_moves(catalog, species).map(|(id, _, entry)| (id, entry)).collect_vec();
    luck.shuffle(&mut pool);
    let attacks = || pool.iter().enumerate().filter(|(_, (_, it))| it.power > 0);
    let of_its_type = attacks().find(|(_, (_, it))| it.r#type == Some(species.r#type));
    let (first, _) = of_its_type.or_else(|| attacks().next())?;
    pool.swap(0, first);
    Some(pool.iter().take(MAX_MOVES).map(|&(id, _)| id).collect())
}

/// Each with the level at which it is learned.
fn offered_moves<'a>(
    catalog: &'a Catalog,
    species: &'a Species,
) -> impl Iterator<Item = (MoveId, u16, &'a MoveEntry)> {
    let all = species.moves.iter().filter_map(|(id, &at)| Some((*id, at, catalog.moves.get(id)?)));
    all.filter(|(_, _, entry)| !entry.retired)
}

/// A creature of the region, with its default moves. `None` if all of its species are retired.
pub fn draw_wild(catalog: &Catalog, region: &Region, luck: &mut Luck) -> Option<MemberSpec> {
    let offered = region.species.iter().filter_map(|(id, &weight)| {
        let species = catalog.species.get(id).filter(|it| !it.retired)?;
        Some((*id, species, u64::from(weight)))
    });
    let drawn = luck.below(offered.clone().map(|(.., weight)| weight).sum());
    let mut passed = 0;
    let (id, species, _) = offered.into_iter().find(|(.., weight)| {
        passed += weight;
        drawn < passed
    })?;
    let [lowest, highest] = region.levels;
    let level = lowest + luck.below(u64::from(highest.saturating_sub(lowest)) + 1) as u16;
    Some(MemberSpec { species: id, level, moves: default_moves(catalog, species, level) })
}

/// Sets up a battle between the challenger's team and the opponent's. Each member has the level in
/// its spec, and the first of each team is active.
///
/// `None` if a team is empty or too large, or has a species that the catalog lacks.
pub fn begin(
    catalog: &Catalog,
    rules: &TeamRules,
    teams: [&[MemberSpec]; 2],
) -> Option<(Board, [Hand; 2])> {
    let lineups = [lineup(catalog, teams[0])?, lineup(catalog, teams[1])?];
    let hands = [
        Hand::new(catalog, teams[0], &lineups[1].members),
        Hand::new(catalog, teams[1], &lineups[0].members),
    ];
    let settings = Settings {
        turn_limit: rules.turn_limit as u16,
        vulnerable_factor: rules.vulnerable_factor,
        resisted_factor: rules.resisted_factor,
        critical_factor: rules.critical_factor,
        critical_chance: rules.critical_chance,
    };
    let turns_left = settings.turn_limit;
    let board = Board { lineups, turn: 1, turns_left, settings, catch_chance: None, outcome: None };
    Some((board, hands))
}

/// Like [`begin`], for a battle in the wilds. The team is the challenger.
pub fn begin_wild(
    catalog: &Catalog,
    rules: &TeamRules,
    team: &[MemberSpec],
    wild: &MemberSpec,
) -> Option<(Board, [Hand; 2])> {
    let (board, hands) = begin(catalog, rules, [team, std::slice::from_ref(wild)])?;
    let catch_chance = Some(catalog.species.get(&wild.species)?.catch_chance);
    Some((Board { catch_chance, ..board }, hands))
}

fn lineup(catalog: &Catalog, team: &[MemberSpec]) -> Option<Lineup> {
    if !(1..=MAX_MEMBERS).contains(&team.len()) {
        return None;
    }
    let mut members = Vec::with_capacity(team.len());
    for spec in team {
        let species = catalog.species.get(&spec.species)?;
        let figures = figures_at(species, spec.level);
        members.push(Member {
            species: spec.species,
            element: species.r#type,
            level: spec.level,
            hit_points: figures.hit_points,
            max_hit_points: figures.hit_points,
            attack: figures.attack,
            defense: figures.defense,
            speed: figures.speed,
            poison: 0,
            moves_seen: Vec::new(),
            took_part: members.is_empty(),
        });
    }
    Some(Lineup { active: 0, stages: Stages::default(), members })
}
