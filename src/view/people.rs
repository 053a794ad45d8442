//! Players, people and fighters, and the answers that are about one of them.

use super::{Metadata, Names, Ref, View, views};
use crate::rules::{Catalog, Kind, Name, Word, say};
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
        /// Its wealth above what it started with, which is what it can buy items with.
        spendable: u64,
        kind: Kind,
        description: String,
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
    /// Why they are suspended. It is sent only to the admin and to them, and only where there is one.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    suspension_reason: Option<String>,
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
            suspension_reason: None,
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
            suspension_reason: it.suspension_reason.as_deref().map(String::from),
            metadata: Metadata::of(&it.metadata),
            app_metadata: Metadata::of_app(&it.metadata),
            ..Self::from(&it.player)
        }
    }
}

impl PlayerAnswer {
    pub fn updated(player: Player, catalog: &Catalog) -> Self {
        let id = if player.suspended { "player-suspended" } else { "updated" };
        Self { summary: say!(catalog, id, name = player.name), player }
    }
}

impl PersonAnswer {
    pub fn updated(it: &world::Person, catalog: &Catalog) -> Self {
        Self { person: Person::of(it, catalog), summary: say!(catalog, "updated", name = it.name) }
    }
}

impl View<world::Person> for Person {
    fn of(it: &world::Person, catalog: &Catalog) -> Self {
        let (name, age, wealth) = (&it.name, it.age, it.wealth);
        Self {
            id: it.id,
            name: it.name.clone(),
            age: it.age,
            adult: it.is_adult(),
            wealth: it.wealth,
            owner: it.owner_ref().as_ref().map(Ref::from),
            summary: say!(catalog, "person-summary", name, age, wealth),
            created_at: it.created_at,
            metadata: Metadata::of(&it.metadata),
            app_metadata: Metadata::of_app(&it.metadata),
        }
    }
}

fn description(kind: Kind, catalog: &Catalog) -> String {
    let (fighter, kind_id) = (catalog.sentences().capitalized_fighter(), kind.as_str());
    say!(catalog, "fighter-description", fighter, kind_id, kind = catalog.kind_name(kind))
}

impl View<world::Fighter> for Fighter {
    fn of(it: &world::Fighter, catalog: &Catalog) -> Self {
        let (name, age, wealth) = (&it.name, it.age, it.wealth);
        let kind = Names::kind(it.kind, catalog);
        let id = if it.is_traveling() { "fighter-summary-traveling" } else { "fighter-summary" };
        Self {
            id: it.id,
            name: it.name.clone(),
            age: it.age,
            adult: it.is_adult(),
            wealth: it.wealth,
            owner: it.owner_ref().as_ref().map(Ref::from),
            spendable: it.spendable(),
            kind: it.kind,
            description: description(it.kind, catalog),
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
            summary: say!(catalog, id, name, age, wealth; ..kind),
            created_at: it.created_at,
            metadata: Metadata::of(&it.metadata),
            app_metadata: Metadata::of_app(&it.metadata),
        }
    }
}

impl FighterAnswer {
    pub fn created(it: &world::Fighter, catalog: &Catalog) -> Self {
        let kind = Names::kind(it.kind, catalog);
        Self::new(it, catalog, say!(catalog, "fighter-created", name = it.name; ..kind))
    }

    pub fn enlisted(it: &world::Fighter, catalog: &Catalog) -> Self {
        let kind = Names::kind(it.kind, catalog);
        Self::new(it, catalog, say!(catalog, "fighter-enlisted", name = it.name; ..kind))
    }

    pub fn updated(it: &world::Fighter, catalog: &Catalog) -> Self {
        Self::new(it, catalog, say!(catalog, "updated", name = it.name))
    }

    pub fn departed(it: &world::Fighter, catalog: &Catalog) -> Self {
        Self::new(it, catalog, say!(catalog, "fighter-departed", name = it.name))
    }

    pub fn rested(it: &world::Fighter, catalog: &Catalog) -> Self {
        let (name, hit_points) = (&it.name, it.hit_points);
        Self::new(it, catalog, say!(catalog, "fighter-rested", name, hit_points))
    }

    fn new(it: &world::Fighter, catalog: &Catalog, summary: String) -> Self {
        Self { fighter: Fighter::of(it, catalog), summary }
    }
}

impl View<world::Homecoming> for Homecoming {
    fn of(
        &world::Homecoming { ref fighter, treasure }: &world::Homecoming,
        catalog: &Catalog,
    ) -> Self {
        let summary = say!(catalog, "fighter-returned", name = fighter.name, treasure);
        Self { fighter: Fighter::of(fighter, catalog), treasure, summary }
    }
}

fn grant_summary<To>(name: &Name, grant: &Grant<To>, catalog: &Catalog) -> String {
    let amount = grant.amount.unsigned_abs();
    match (grant.amount < 0, grant.reason.as_deref()) {
        (false, None) => say!(catalog, "granted", name, amount),
        (false, Some(reason)) => say!(catalog, "granted-with-reason", name, amount, reason),
        (true, None) => say!(catalog, "spent", name, amount),
        (true, Some(reason)) => say!(catalog, "spent-with-reason", name, amount, reason),
    }
}

impl View<Grant<world::Person>> for PersonGrant {
    fn of(it: &Grant<world::Person>, catalog: &Catalog) -> Self {
        let (reason, summary) =
            (it.reason.as_deref().map(str::to_owned), grant_summary(&it.to.name, it, catalog));
        Self { person: Person::of(&it.to, catalog), amount: it.amount, reason, summary }
    }
}

impl View<Grant<world::Fighter>> for FighterGrant {
    fn of(it: &Grant<world::Fighter>, catalog: &Catalog) -> Self {
        let (reason, summary) =
            (it.reason.as_deref().map(str::to_owned), grant_summary(&it.to.name, it, catalog));
        Self { fighter: Fighter::of(&it.to, catalog), amount: it.amount, reason, summary }
    }
}

impl From<&world::Placing> for Placing {
    fn from(it: &world::Placing) -> Self {
        let owner = it.owner.as_ref().map(Ref::from);
        Self { rank: it.rank, score: it.score, id: it.who.id, name: it.who.name.clone(), owner }
    }
}
