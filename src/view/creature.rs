//! Creatures, and the answers that are about one of them.

use super::values::count;
use super::{Metadata, Ref, views};
use crate::rules::{CatalogId, Element, Name};
use crate::world::{self, Advance, Id, Time};

views! {
    /// A creature. All its figures are public.
    Creature {
        id: Id,
        species: Name,
        /// Where there is one, it is the creature's name in refs and summaries.
        nickname: Option<Name>,
        level: u64,
        hit_points: u64,
        max_hit_points: u64,
        attack: u64,
        defense: u64,
        experience: u64,
        /// The total that the next level takes. Null at the last level.
        next_level_experience: Option<u64>,
        /// What its victor earns.
        experience_value: u64,
        /// Null until it evolves.
        r#type: Option<Element>,
        evolved: bool,
        /// As given at creation.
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
        /// Lines that tell the gain, the new level and the evolution.
        messages: Vec<String>,
        summary: String,
    }
}

fn type_name(creature: &world::Creature) -> &str {
    creature.element.as_ref().map_or("no", CatalogId::as_str)
}

impl From<&world::Creature> for Creature {
    fn from(it: &world::Creature) -> Self {
        let figures = it.figures;
        Self {
            id: it.id,
            species: it.species.clone(),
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
            evolved: it.element.is_some(),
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
            summary: format!(
                "{}, level {}, {} type, has {} of {} hit points.",
                it.name(),
                figures.level,
                type_name(it),
                it.hit_points,
                figures.max_hit_points
            ),
            created_at: it.created_at,
            metadata: Metadata::of(&it.metadata),
            app_metadata: Metadata::of_app(&it.metadata),
        }
    }
}

impl CreatureAnswer {
    pub fn created(it: &world::Creature) -> Self {
        Self { creature: it.into(), summary: format!("{} enters the tiltyard.", it.name()) }
    }

    pub fn updated(it: &world::Creature) -> Self {
        Self { creature: it.into(), summary: format!("{} was updated.", it.name()) }
    }

    pub fn rested(it: &world::Creature) -> Self {
        let summary =
            format!("{} rested, and has {}.", it.name(), count(it.hit_points, "hit point"));
        Self { creature: it.into(), summary }
    }

    pub fn evolved(world::Training { creature, advance, .. }: &world::Training) -> Self {
        Self { creature: creature.into(), summary: evolution_message(advance, creature) }
    }
}

fn evolution_message(advance: &Advance, after: &world::Creature) -> String {
    format!("{} evolved into {}, of the {} type!", advance.name, after.species, type_name(after))
}

/// Messages that describe a gain of experience. `after` is the creature after the gain.
pub(super) fn advance_messages(
    advance: &Advance,
    after: &world::Creature,
) -> impl Iterator<Item = String> {
    let Advance { name, experience, levels_gained, just_evolved } = advance;
    [
        (*experience > 0).then(|| format!("{name} gained {experience} experience.")),
        (*levels_gained > 0).then(|| format!("{name} reached level {}.", after.figures.level)),
        just_evolved.then(|| evolution_message(advance, after)),
    ]
    .into_iter()
    .flatten()
}

impl From<&world::Training> for Training {
    fn from(world::Training { creature, advance, .. }: &world::Training) -> Self {
        let messages: Vec<_> = advance_messages(advance, creature).collect();
        Self {
            creature: creature.into(),
            levels_gained: advance.levels_gained,
            just_evolved: advance.just_evolved,
            summary: messages.join(" "),
            messages,
        }
    }
}
