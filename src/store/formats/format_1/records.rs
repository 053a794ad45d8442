//! Format 1, as it was released. postcard goes by position, so nothing here may ever change.
#![allow(clippy::large_enum_variant, reason = "a record lives only on its way from bytes")]

use serde::Deserialize;

use crate::rules::{AttackResult, Effect, Element, Kind, Name, Side, Skill, Skills};
use crate::world::codec::{Blob, Hash, Rules};
use crate::world::{BattleKind, BattleStatus, Ending, Id, Obstacle};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Head {
    pub world_id: [u8; 16],
    pub time: u64,
    pub position: u64,
    pub seq: u64,
    pub pruned: u64,
    pub folded: u64,
    pub trimmed: u64,
    pub unfolded_changes: u64,
    pub fold: Option<(u64, u64)>,
    pub index_rows: [u64; 4],
    pub receipts: (u64, u64),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
pub enum Line {
    Entity(Entity),
    Event(Event),
    Receipt(Receipt),
    End { lines: u64 },
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
pub enum Change {
    Put(Entity),
    Remove(Id),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
pub enum Entity {
    Rules(Rules),
    Player(Account),
    Person(Person),
    Fighter(Dossier),
    Creature(Creature),
    Request(Request),
    Battle(Battle),
    Wait(Wait),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
pub enum Happening {
    RulesChanged(Rules),
    PlayerCreated(Player),
    PlayerDeleted(Ref),
    PersonCreated(Person),
    PersonGranted(Grant<Person>),
    PersonDeleted { who: Ref, owner: Option<Id> },
    FighterCreated(Fighter),
    FighterEnlisted(Fighter),
    FighterDeparted(Fighter),
    FighterReturned(Homecoming),
    FighterPrepared(Preparation),
    FighterStruck(Strike),
    FighterRested(Fighter),
    FighterGranted(Grant<Fighter>),
    FighterDeleted { who: Ref, owner: Option<Id> },
    Challenge(Challenge),
    CreatureCreated(Creature),
    CreatureAttacked(Attack),
    CreatureTrained(Training),
    CreatureEvolved(Training),
    CreatureRested(Creature),
    CreatureDeleted { who: Ref, owner: Option<Id> },
    Battle(Battle),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
pub enum ChallengeState {
    Pending { blocked_by: Option<Obstacle>, withdrawable: bool },
    Fought(Bout),
    Declined,
    Withdrawn,
    Expired,
    Cancelled,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ref {
    pub id: Id,
    pub name: Name,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Player {
    pub id: Id,
    pub name: Name,
    pub created_at: u64,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Account {
    pub player: Player,
    pub tokens: Vec<Hash<32>>,
    pub creations: Vec<u64>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Person {
    pub id: Id,
    pub name: Name,
    pub age: u16,
    pub wealth: u64,
    pub owner: Option<Ref>,
    pub created_at: u64,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fighter {
    pub person: Person,
    pub kind: Kind,
    pub spell_prepared: bool,
    pub can_return_at: Option<u64>,
    pub hit_points: u64,
    pub max_hit_points: u64,
    pub battle_id: Option<Id>,
    pub pending_challenges: u32,
    pub wins: u64,
    pub losses: u64,
    pub rating: i32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Dossier {
    pub fighter: Fighter,
    pub skills: Skills,
    pub last_fights: Option<LastFights>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LastFights {
    pub opponent: Id,
    pub seq: u64,
    pub other_seq: u64,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Creature {
    pub id: Id,
    pub species: Name,
    pub figures: Figures,
    pub hit_points: u64,
    pub next_level_experience: Option<u64>,
    pub element: Option<Element>,
    pub evolution: Option<Evolution>,
    pub battle_id: Option<Id>,
    pub owner: Option<Ref>,
    pub created_at: u64,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Figures {
    pub level: u64,
    pub experience: u64,
    pub max_hit_points: u64,
    pub attack: u64,
    pub defense: u64,
    pub experience_value: u64,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Evolution {
    pub level: u64,
    pub species: Name,
    pub element: Element,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Request {
    pub id: Id,
    pub skill: Skill,
    pub fighters: [Id; 2],
    pub owners: [Option<Id>; 2],
    pub created_at: u64,
    pub expires_at: Option<u64>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Battle {
    pub id: Id,
    pub kind: BattleKind,
    pub status: BattleStatus,
    pub sides: [Contender; 2],
    pub to_move: Option<Side>,
    pub winner: Option<Side>,
    pub turns_played: u32,
    pub expires_at: Option<u64>,
    pub ending: Option<Ending>,
    pub created_at: u64,
    pub ended_at: Option<u64>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Contender {
    pub who: Ref,
    pub owner: Option<Id>,
    pub auto: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wait {
    pub id: Id,
    pub rivals: [Id; 2],
    pub until: u64,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Event {
    pub seq: u64,
    pub at: u64,
    pub what: Happening,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Challenge {
    pub id: Id,
    pub skill: Skill,
    pub state: ChallengeState,
    pub fighters: [Fighter; 2],
    pub created_at: u64,
    pub expires_at: Option<u64>,
    pub ended_at: Option<u64>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bout {
    pub winner: Side,
    pub prize: u64,
    pub loss: u64,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Grant<To> {
    pub to: To,
    pub amount: i64,
    pub reason: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Homecoming {
    pub fighter: Fighter,
    pub treasure: u64,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Preparation {
    pub fighter: Fighter,
    pub battle: Option<Battle>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Strike {
    pub damage: u64,
    pub defeated: bool,
    pub attacker: Fighter,
    pub target: Fighter,
    pub battle: Option<Battle>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Attack {
    pub blow: Blow,
    pub defeated: bool,
    pub advance: Advance,
    pub target_species: Name,
    pub attacker: Creature,
    pub target: Creature,
    pub battle: Option<Battle>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Blow {
    pub result: AttackResult,
    pub effect: Option<Effect>,
    pub damage: u64,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Advance {
    pub species: Name,
    pub experience: u64,
    pub levels_gained: u64,
    pub just_evolved: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Training {
    pub creature: Creature,
    pub advance: Advance,
    pub battle_id: Option<Id>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Receipt {
    pub at: u64,
    pub key: Hash<16>,
    pub request: Hash<16>,
    pub seq: u64,
    pub answer: Blob,
}
