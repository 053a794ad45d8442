//! Creatures, and the answers that are about one of them.

use super::{Metadata, Names, Ref, View, views};
use crate::rules::catalog::{MoveId, SpeciesId};
use crate::rules::{Catalog, Element, Name, say};
use crate::world::{self, Advance, Id, Time};

views! {
    /// A creature. All its figures are public.
    Creature {
        id: Id,
        species: Name,
        /// Null, as `speed` and `moves` are, unless it is a creature of the catalog.
        species_id: Option<SpeciesId>,
        /// Where there is one, it is the creature's name in refs and summaries.
        nickname: Option<Name>,
        level: u64,
        hit_points: u64,
        max_hit_points: u64,
        attack: u64,
        defense: u64,
        speed: Option<u64>,
        /// Those that it has learned.
        moves: Option<Vec<MoveId>>,
        experience: u64,
        /// The total that the next level takes. Null at the last level.
        next_level_experience: Option<u64>,
        /// What its victor earns.
        experience_value: u64,
        /// One that was typed in has none until it evolves.
        r#type: Option<Element>,
        evolved: bool,
        /// As given at creation, or the next one of a catalog's species.
        evolution: Option<Evolution>,
        incapacitated: bool,
        /// The battle that it is fighting now.
        battle_id: Option<Id>,
        /// A standing order: it accepts every battle at once, and is played for.
        auto_accept: bool,
        /// Whether it is wild.
        house: bool,
        /// Null for what a guest created.
        owner: Option<Ref>,
        summary: String,
        created_at: Time,
    } + optional { metadata: Metadata, app_metadata: Metadata }

    /// The level at which a creature evolves, and what it becomes.
    Evolution { level: u64, species: Name, r#type: Element }

    /// A creature after an action.
    CreatureAnswer { creature: Creature, summary: String }

    /// A creature that was granted experience.
    Training {
        creature: Creature,
        levels_gained: u64,
        just_evolved: bool,
        moves_learned: Vec<MoveId>,
        /// Lines that tell the gain, the new level and the evolution.
        messages: Vec<String>,
        summary: String,
    }
}

fn summary(it: &world::Creature, catalog: &Catalog) -> String {
    let (name, hit_points) = (it.name(), it.hit_points);
    let (level, max_hit_points) = (it.figures.level, it.figures.max_hit_points);
    if it.element.is_none() {
        return say!(catalog, "creature-summary", name, level, hit_points, max_hit_points);
    }
    let element = Names::element(it.element.as_ref(), catalog);
    say!(catalog, "creature-summary-typed", name, level, hit_points, max_hit_points; ..element)
}

impl View<world::Creature> for Creature {
    fn of(it: &world::Creature, catalog: &Catalog) -> Self {
        let figures = it.figures;
        Self {
            id: it.id,
            species: it.species.clone(),
            species_id: it.breed.as_ref().map(|it| it.species_id),
            speed: it.breed.as_ref().map(|it| it.speed),
            moves: it.breed.as_ref().map(|it| it.moves.clone()),
            nickname: it.nickname.clone(),
            level: figures.level,
            hit_points: it.hit_points,
            max_hit_points: figures.max_hit_points,
            attack: figures.attack,
            defense: figures.defense,
            experience: figures.experience,
            next_level_experience: it.next_level_experience,
            experience_value: figures.experience_value,
            r#type: it.element,
            evolved: it.has_evolved(),
            evolution: (it.evolution.as_ref()).map(|it| Evolution {
                level: it.level,
                species: it.species.clone(),
                r#type: it.element,
            }),
            incapacitated: it.is_incapacitated(),
            battle_id: it.battle_id,
            auto_accept: it.auto_accept,
            house: it.role.is_the_houses(),
            owner: it.owner_ref().as_ref().map(Ref::from),
            summary: summary(it, catalog),
            created_at: it.created_at,
            metadata: Metadata::of(&it.metadata),
            app_metadata: Metadata::of_app(&it.metadata),
        }
    }
}

impl CreatureAnswer {
    pub fn created(it: &world::Creature, catalog: &Catalog) -> Self {
        Self {
            creature: Creature::of(it, catalog),
            summary: say!(catalog, "creature-created", name = it.name()),
        }
    }

    pub fn updated(it: &world::Creature, catalog: &Catalog) -> Self {
        Self {
            creature: Creature::of(it, catalog),
            summary: say!(catalog, "updated", name = it.name()),
        }
    }

    pub fn rested(it: &world::Creature, catalog: &Catalog) -> Self {
        let summary =
            say!(catalog, "creature-rested", name = it.name(), hit_points = it.hit_points);
        Self { creature: Creature::of(it, catalog), summary }
    }

    pub fn evolved(
        world::Training { creature, advance, .. }: &world::Training,
        catalog: &Catalog,
    ) -> Self {
        Self {
            creature: Creature::of(creature, catalog),
            summary: evolution_message(advance, creature, catalog),
        }
    }
}

fn evolution_message(advance: &Advance, after: &world::Creature, catalog: &Catalog) -> String {
    let element = Names::element(after.element.as_ref(), catalog);
    say!(catalog, "creature-evolved", name = advance.name, species = after.species; ..element)
}

/// Messages that describe a gain of experience. `after` is the creature after the gain.
pub(super) fn advance_messages(
    advance: &Advance,
    after: &world::Creature,
    catalog: &Catalog,
) -> impl Iterator<Item = String> {
    let Advance { name, experience, levels_gained, just_evolved, moves_learned } = advance;
    let learned = moves_learned.iter().flatten();
    let learned = learned.map(|id| {
        say!(
            catalog,
            "creature-learned",
            name = after.name(),
            move_name = catalog.moves.name_of(id)
        )
    });
    [
        (*experience > 0).then(|| say!(catalog, "experience-gained", name, experience)),
        (*levels_gained > 0)
            .then(|| say!(catalog, "level-reached", name, level = after.figures.level)),
        just_evolved.then(|| evolution_message(advance, after, catalog)),
    ]
    .into_iter()
    .flatten()
    .chain(learned)
}

impl View<world::Training> for Training {
    fn of(world::Training { creature, advance, .. }: &world::Training, catalog: &Catalog) -> Self {
        let messages: Vec<_> = advance_messages(advance, creature, catalog).collect();
        Self {
            creature: Creature::of(creature, catalog),
            levels_gained: advance.levels_gained,
            just_evolved: advance.just_evolved,
            moves_learned: advance.moves_learned.clone().unwrap_or_default(),
            summary: messages.join(" "),
            messages,
        }
    }
}
