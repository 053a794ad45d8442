//! Players, people and fighters, and the answers that are about one of them.

use super::{Metadata, Ref, views};
use crate::rules::{Kind, Name};
use crate::world::{self, Grant, Id, Time};

views! {
    /// A player after a change.
    PlayerAnswer { player: Player, summary: String }

    /// A person after a change.
    PersonAnswer { person: Person, summary: String }

    /// Name plus age identifies a person. Fighters are people too.
    Person {
        id: Id,
        name: Name,
        age: u16,
        /// Whether the person is 18 or older.
        adult: bool,
        wealth: u64,
        /// Null for what a guest created.
        owner: Option<Ref>,
        summary: String,
        created_at: Time,
    } + optional { metadata: Metadata, app_metadata: Metadata }

    /// A person who fights. Its skill levels are secret, and are never sent.
    Fighter {
        id: Id,
        name: Name,
        age: u16,
        adult: bool,
        wealth: u64,
        /// Null for what a guest created.
        owner: Option<Ref>,
        kind: Kind,
        description: &'static str,
        /// Whether a warrior's strike does its greater damage.
        vulnerable: bool,
        spell_prepared: bool,
        traveling: bool,
        /// Null at home.
        can_return_at: Option<Time>,
        hit_points: u64,
        max_hit_points: u64,
        incapacitated: bool,
        /// The battle that it is fighting now.
        battle_id: Option<Id>,
        /// How many requests wait for its answer.
        pending_challenges: u32,
        wins: u64,
        losses: u64,
        /// Elo, from 1500.
        rating: i32,
        /// A standing order: it accepts every request and battle at once, and is played for.
        auto_accept: bool,
        house: bool,
        /// Until then, a challenge to it is fought for no stake.
        respite_until: Option<Time>,
        summary: String,
        created_at: Time,
    } + optional { metadata: Metadata, app_metadata: Metadata }

    /// A fighter after an action.
    FighterAnswer { fighter: Fighter, summary: String }

    /// A knight who has come home.
    Homecoming {
        fighter: Fighter,
        /// 0 where none was found.
        treasure: u64,
        summary: String,
    }

    /// Wealth that the admin gave a person, or took.
    PersonGrant { person: Person, amount: i64, reason: Option<String>, summary: String }

    /// Wealth that the admin gave a fighter, or took.
    FighterGrant { fighter: Fighter, amount: i64, reason: Option<String>, summary: String }

    /// A line of a leaderboard.
    Placing {
        /// Equal scores share a rank: 1, 2, 2, 4.
        rank: u64,
        score: i64,
        id: Id,
        name: Name,
        owner: Option<Ref>,
    }
}

/// Someone who owns people and creatures.
#[derive(serde::Serialize, utoipa::ToSchema)]
pub struct Player {
    id: Id,
    name: Name,
    suspended: bool,
    /// Their id in another system. It is sent only to the admin, and only where there is one.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    external_id: Option<String>,
    created_at: Time,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    metadata: Option<Metadata>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    app_metadata: Option<Metadata>,
}

impl From<&world::Player> for Player {
    fn from(it: &world::Player) -> Self {
        let world::Player { id, suspended, created_at, .. } = *it;
        Self {
            id,
            name: it.name.clone(),
            suspended,
            external_id: None,
            created_at,
            metadata: None,
            app_metadata: None,
        }
    }
}

impl From<&world::Profile> for Player {
    fn from(it: &world::Profile) -> Self {
        Self {
            external_id: it.external_id.as_deref().map(String::from),
            metadata: Metadata::of(&it.metadata),
            app_metadata: Metadata::of_app(&it.metadata),
            ..Self::from(&it.player)
        }
    }
}

impl PlayerAnswer {
    pub fn updated(player: Player) -> Self {
        let state = if player.suspended { "is suspended" } else { "was updated" };
        Self { summary: format!("{} {state}.", player.name), player }
    }
}

impl PersonAnswer {
    pub fn updated(it: &world::Person) -> Self {
        Self { person: it.into(), summary: format!("{} was updated.", it.name) }
    }
}

impl From<&world::Person> for Person {
    fn from(it: &world::Person) -> Self {
        Self {
            id: it.id,
            name: it.name.clone(),
            age: it.age,
            adult: it.is_adult(),
            wealth: it.wealth,
            owner: it.owner_ref().as_ref().map(Ref::from),
            summary: format!("{}, aged {}, has wealth {}.", it.name, it.age, it.wealth),
            created_at: it.created_at,
            metadata: Metadata::of(&it.metadata),
            app_metadata: Metadata::of_app(&it.metadata),
        }
    }
}

pub(super) fn title(kind: Kind) -> &'static str {
    match kind {
        Kind::Fighter => "fighter",
        Kind::Wizard => "wizard",
        Kind::Warrior => "warrior",
        Kind::KnightErrant => "knight-errant",
    }
}

impl From<&world::Fighter> for Fighter {
    fn from(it: &world::Fighter) -> Self {
        let away = if it.is_traveling() { ", and is traveling" } else { "" };
        Self {
            id: it.id,
            name: it.name.clone(),
            age: it.age,
            adult: it.is_adult(),
            wealth: it.wealth,
            owner: it.owner_ref().as_ref().map(Ref::from),
            kind: it.kind,
            description: it.kind.description(),
            vulnerable: it.stance().is_vulnerable(),
            spell_prepared: it.spell_prepared,
            traveling: it.is_traveling(),
            can_return_at: it.can_return_at,
            hit_points: it.hit_points,
            max_hit_points: it.max_hit_points,
            incapacitated: it.is_incapacitated(),
            battle_id: it.battle_id,
            pending_challenges: it.pending_challenges,
            wins: it.wins,
            losses: it.losses,
            rating: it.rating,
            auto_accept: it.auto_accept,
            house: it.role.is_the_houses(),
            respite_until: it.respite_until,
            summary: format!(
                "{}, a {} aged {}, has wealth {}{away}.",
                it.name,
                title(it.kind),
                it.age,
                it.wealth
            ),
            created_at: it.created_at,
            metadata: Metadata::of(&it.metadata),
            app_metadata: Metadata::of_app(&it.metadata),
        }
    }
}

impl FighterAnswer {
    pub fn created(it: &world::Fighter) -> Self {
        Self::of(it, format_args!("enters the tiltyard as a {}", title(it.kind)))
    }

    pub fn enlisted(it: &world::Fighter) -> Self {
        Self::of(it, format_args!("enlisted as a {}", title(it.kind)))
    }

    pub fn updated(it: &world::Fighter) -> Self {
        Self::of(it, format_args!("was updated"))
    }

    pub fn departed(it: &world::Fighter) -> Self {
        Self::of(it, format_args!("set out in search of treasure"))
    }

    pub fn rested(it: &world::Fighter) -> Self {
        Self::of(it, format_args!("rested, and has {} hit points", it.hit_points))
    }

    fn of(it: &world::Fighter, did: std::fmt::Arguments) -> Self {
        Self { fighter: it.into(), summary: format!("{} {did}.", it.name) }
    }
}

impl From<&world::Homecoming> for Homecoming {
    fn from(&world::Homecoming { ref fighter, treasure }: &world::Homecoming) -> Self {
        let summary = match treasure {
            0 => format!("{} returned empty-handed.", fighter.name),
            _ => format!("{} returned with a treasure worth {treasure}.", fighter.name),
        };
        Self { fighter: fighter.into(), treasure, summary }
    }
}

fn grant_summary<To>(name: &Name, grant: &Grant<To>) -> String {
    let did = if grant.amount < 0 { "spent" } else { "was granted" };
    let reason = grant.reason.as_ref().map(|reason| format!(" ({reason})")).unwrap_or_default();
    format!("{name} {did} {}{reason}.", grant.amount.unsigned_abs())
}

impl From<&Grant<world::Person>> for PersonGrant {
    fn from(it: &Grant<world::Person>) -> Self {
        let (reason, summary) =
            (it.reason.as_deref().map(str::to_owned), grant_summary(&it.to.name, it));
        Self { person: (&it.to).into(), amount: it.amount, reason, summary }
    }
}

impl From<&Grant<world::Fighter>> for FighterGrant {
    fn from(it: &Grant<world::Fighter>) -> Self {
        let (reason, summary) =
            (it.reason.as_deref().map(str::to_owned), grant_summary(&it.to.name, it));
        Self { fighter: (&it.to).into(), amount: it.amount, reason, summary }
    }
}

impl From<&world::Placing> for Placing {
    fn from(it: &world::Placing) -> Self {
        let owner = it.owner.as_ref().map(Ref::from);
        Self { rank: it.rank, score: it.score, id: it.who.id, name: it.who.name.clone(), owner }
    }
}
