//! Events, and the data that each type carries.

use serde::Serialize;
use serde_json::json;
use utoipa::openapi::{RefOr, Schema};
use utoipa::{PartialSchema, ToSchema};

use super::*;
use crate::rules::{Catalog, Ruleset, Word, say};
use crate::world::{self, EventData, EventType, Id, Party, Time};

#[derive(Serialize)]
pub struct Event {
    seq: u64,
    r#type: EventType,
    at: Time,
    subjects: Vec<Id>,
    summary: String,
    data: Data,
}

views! {
    /// A player who signed up.
    PlayerData { player: Player }
    /// A person who was created.
    PersonData { person: Person }
    /// The ruleset that is in force from now on.
    RulesData { rules: Ruleset }
    /// What changed in the catalog. `GET /catalog` has the new one.
    CatalogData {
        /// Lines such as `types.plasma: retired`: the first 100.
        changes: Vec<String>,
        total: u32,
    }

    /// An erasure that is done.
    ErasureData { erasure: Erasure }
    /// Sent on a stream in place of events that are no longer in history. It goes on from `seq`.
    StreamReset { r#type: ResetType, seq: u64 }
}

#[derive(Serialize, ToSchema)]
pub enum ResetType {
    #[serde(rename = "stream.reset")]
    StreamReset,
}

impl StreamReset {
    pub fn to(seq: u64) -> Self {
        Self { r#type: ResetType::StreamReset, seq }
    }
}

/// Declares each shape of `data`, with the types of event that carry it.
macro_rules! data {
    ($($shape:ident: $($event_type:ident)|+,)+) => {
        #[derive(Serialize)]
        #[serde(untagged)]
        #[expect(clippy::enum_variant_names, reason = "each is named after its view")]
        enum Data { $($shape(Box<$shape>)),+ }

        $(impl From<$shape> for Data {
            fn from(data: $shape) -> Self {
                Self::$shape(data.into())
            }
        })+

        fn shape_of(event_type: EventType) -> &'static str {
            match event_type { $($(EventType::$event_type)|+ => stringify!($shape)),+ }
        }

        fn shapes(schemas: &mut Vec<(String, RefOr<Schema>)>) {
            $(include::<$shape>(schemas);)+
        }
    };
}

data! {
    RulesData: RulesChanged,
    CatalogData: CatalogChanged,
    ErasureData: ErasureFinished,
    PlayerData: PlayerCreated,
    PersonData: PersonCreated,
    PlayerAnswer: PlayerUpdated,
    PersonAnswer: PersonUpdated,
    PersonGrant: PersonGranted,
    Ref: PlayerDeleted | PersonDeleted | FighterDeleted | CreatureDeleted | TeamDeleted,
    TeamAnswer: TeamCreated | TeamUpdated,
    TurnPlayed: BattleTurn,
    Purchase: ItemPurchased,
    ItemGrant: ItemGranted,
    FighterAnswer: FighterCreated | FighterEnlisted | FighterDeparted | FighterRested | FighterUpdated,
    Homecoming: FighterReturned,
    Preparation: FighterPrepared,
    Strike: FighterStruck,
    FighterGrant: FighterGranted,
    Outcome: FightFinished | ChallengeIssued | ChallengeDeclined | ChallengeWithdrawn
        | ChallengeExpired | ChallengeCancelled,
    CreatureAnswer: CreatureCreated | CreatureEvolved | CreatureRested | CreatureUpdated,
    TournamentAnswer: TournamentCreated | TournamentStarted | TournamentFinished | TournamentCancelled
        | TournamentDeleted,
    Enrolment: TournamentEntered | TournamentWithdrawn,
    MatchAnswer: MatchDrawn | MatchFinished | MatchCancelled,
    Attack: CreatureAttacked,
    Training: CreatureTrained,
    BattleAnswer: BattleProposed | BattleStarted | BattleFinished | BattleDeclined
        | BattleCancelled | BattleExpired,
}

/// Adds a schema, and all that it refers to.
pub fn include<T: ToSchema>(schemas: &mut Vec<(String, RefOr<Schema>)>) {
    schemas.push((T::name().into(), T::schema()));
    T::schemas(schemas);
}

impl View<world::Event> for Event {
    fn of(event: &world::Event, catalog: &Catalog) -> Self {
        /// Uses an action's response as the event's data, and its summary as the event's summary.
        macro_rules! answer {
            ($view:expr) => {{
                let view = $view;
                (view.summary.clone(), view.into())
            }};
        }
        let (summary, data) = match &event.what {
            EventData::RulesChanged(rules) => {
                (say!(catalog, "rules-changed"), RulesData { rules: **rules }.into())
            }
            EventData::CatalogChanged(it) => {
                let data = CatalogData { changes: it.changes.clone(), total: it.total };
                (say!(catalog, "catalog-changed"), data.into())
            }
            EventData::ErasureFinished(it) => {
                (say!(catalog, "erasure-finished"), ErasureData { erasure: it.into() }.into())
            }
            EventData::PlayerCreated(it) => (
                say!(catalog, "player-created", name = it.name),
                PlayerData { player: it.into() }.into(),
            ),
            EventData::PersonCreated(it) => (
                say!(catalog, "person-created", name = it.name),
                PersonData { person: Person::of(it, catalog) }.into(),
            ),
            EventData::PlayerDeleted(who)
            | EventData::PersonDeleted(Party { who, .. })
            | EventData::FighterDeleted(Party { who, .. })
            | EventData::TeamDeleted(Party { who, .. })
            | EventData::CreatureDeleted(Party { who, .. }) => {
                (say!(catalog, "deleted", name = who), Ref::from(who).into())
            }
            EventData::TeamCreated(it) => answer!(TeamAnswer::created(it, catalog)),
            EventData::TeamUpdated(it) => answer!(TeamAnswer::updated(it, catalog)),
            EventData::BattleTurn(it) => answer!(TurnPlayed::of(&**it, catalog)),
            EventData::ItemPurchased(it) => answer!(Purchase::of(it, catalog)),
            EventData::ItemGranted(it) => answer!(ItemGrant::of(it, catalog)),
            EventData::PlayerUpdated(it) => answer!(PlayerAnswer::updated(it.into(), catalog)),
            EventData::PersonUpdated(it) => answer!(PersonAnswer::updated(it, catalog)),
            EventData::FighterUpdated(it) => answer!(FighterAnswer::updated(it, catalog)),
            EventData::CreatureUpdated(it) => answer!(CreatureAnswer::updated(it, catalog)),
            EventData::Tournament(it) => answer!(TournamentAnswer::of(&**it, catalog)),
            EventData::TournamentDeleted(it) => answer!(TournamentAnswer::deleted(it, catalog)),
            EventData::TournamentEntered(it) => answer!(Enrolment::entered(it, catalog)),
            EventData::TournamentWithdrawn(it) => answer!(Enrolment::withdrawn(it, catalog)),
            EventData::Match(it) => answer!(MatchAnswer::of(&**it, catalog)),
            EventData::PersonGranted(it) => answer!(PersonGrant::of(it, catalog)),
            EventData::FighterCreated(it) => answer!(FighterAnswer::created(it, catalog)),
            EventData::FighterEnlisted(it) => answer!(FighterAnswer::enlisted(it, catalog)),
            EventData::FighterDeparted(it) => answer!(FighterAnswer::departed(it, catalog)),
            EventData::FighterRested(it) => answer!(FighterAnswer::rested(it, catalog)),
            EventData::FighterReturned(it) => answer!(Homecoming::of(it, catalog)),
            EventData::FighterPrepared(it) => answer!(Preparation::of(&**it, catalog)),
            EventData::FighterStruck(it) => answer!(Strike::of(&**it, catalog)),
            EventData::FighterGranted(it) => answer!(FighterGrant::of(it, catalog)),
            EventData::Challenge(it) => answer!(Outcome::of(it, catalog)),
            EventData::CreatureCreated(it) => answer!(CreatureAnswer::created(it, catalog)),
            EventData::CreatureEvolved(it) => answer!(CreatureAnswer::evolved(it, catalog)),
            EventData::CreatureRested(it) => answer!(CreatureAnswer::rested(it, catalog)),
            EventData::CreatureAttacked(it) => answer!(Attack::of(&**it, catalog)),
            EventData::CreatureTrained(it) => answer!(Training::of(it, catalog)),
            EventData::Battle(it) => answer!(BattleAnswer::of(it, catalog)),
        };
        let (r#type, subjects) = (event.event_type, event.subjects.clone());
        Self { seq: event.seq, r#type, at: event.at, subjects, summary, data }
    }
}

fn schema(json: serde_json::Value) -> RefOr<Schema> {
    serde_json::from_value(json).expect("this is a schema")
}

fn refer(name: &str) -> serde_json::Value {
    json!({"$ref": format!("#/components/schemas/{name}")})
}

fn variant_name(event_type: EventType) -> String {
    format!("{event_type:?}Event")
}

fn variant(about: &str, r#type: serde_json::Value, data: serde_json::Value) -> RefOr<Schema> {
    schema(json!({
        "description": about,
        "type": "object",
        "required": ["seq", "type", "at", "subjects", "summary", "data"],
        "properties": {
            "seq": {"type": "integer", "minimum": 1},
            "type": r#type,
            "at": refer("Time"),
            "subjects": {"type": "array", "items": refer("Id")},
            "summary": {"type": "string"},
            "data": data,
        },
    }))
}

/// One alternative for each type, so that generated clients can tell `data` from `type`.
impl PartialSchema for Event {
    fn schema() -> RefOr<Schema> {
        let names = EventType::ALL.iter().copied().map(variant_name).chain(["UnknownEvent".into()]);
        let description = "Something that happened. `seq` counts from 1, with no gaps. `subjects` are \
                           the ids of all concerned, owners and battle too. More types may be added.";
        let alternatives: Vec<_> = names.map(|name| refer(&name)).collect();
        schema(json!({"description": description, "oneOf": alternatives}))
    }
}

impl ToSchema for Event {
    fn schemas(schemas: &mut Vec<(String, RefOr<Schema>)>) {
        shapes(schemas);
        schemas.extend(EventType::ALL.iter().map(|&it| {
            let (r#type, data) = (json!({"type": "string", "enum": [it]}), refer(shape_of(it)));
            (variant_name(it), variant(&format!("An event of type `{it}`."), r#type, data))
        }));
        let about = "An event of a type that was added after this document.";
        let unknown = variant(about, json!({"type": "string"}), json!({"type": "object"}));
        schemas.push(("UnknownEvent".into(), unknown));
    }
}
