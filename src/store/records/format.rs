//! Format 2: every record, with the number that each field and variant has for good.
//!
//! To add to it, give an `Option` field or a variant the next free number, and raise `REVISION`.
//! Nothing here is ever renumbered, retyped or reused. Times are milliseconds since 1970.
#![allow(clippy::large_enum_variant, reason = "a record lives only on its way to or from bytes")]

use minicbor::{Decode, Encode};
use serde::{Deserialize, Serialize};

use super::values::{Blob, Hash, Rules, SecretLevels};
use crate::rules::tournament::Format;
use crate::rules::{Shortfall, Terms, Access, AttackResult, Effect, Element, Kind, Name, Side, Skill};
use crate::world::{BattleKind, BattleStatus, Ending, EventType, Id, MatchStatus, Obstacle, Repeat, TournamentStatus};

#[derive(Encode, Decode, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
pub enum Change {
    #[n(0)] Put(#[n(0)] Entity),
    #[n(1)] Remove(#[n(0)] Id),
}

#[derive(Encode, Decode, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
pub enum Entity {
    #[n(0)] Rules(#[n(0)] Rules),
    #[n(1)] Player(#[n(0)] Account),
    #[n(2)] Person(#[n(0)] Person),
    #[n(3)] Fighter(#[n(0)] Dossier),
    #[n(4)] Creature(#[n(0)] Creature),
    #[n(5)] Request(#[n(0)] Request),
    #[n(6)] Battle(#[n(0)] Battle),
    #[n(7)] Wait(#[n(0)] Wait),
    #[n(8)] Hosting(#[n(0)] Hosting),
    #[n(9)] Erasure(#[n(0)] Erasure),
    #[n(10)] Tournament(#[n(0)] Schedule),
    #[n(11)] Entry(#[n(0)] Entry),
    #[n(12)] Match(#[n(0)] Pairing),
    #[n(13)] World(#[n(0)] ListedWorld),
    #[n(14)] Task(#[n(0)] Task),
}

#[derive(Encode, Decode, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ref {
    #[n(0)] pub id: Id,
    #[n(1)] pub name: Name,
}

#[derive(Encode, Decode, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Player {
    #[n(0)] pub id: Id,
    #[n(1)] pub name: Name,
    #[n(2)] pub created_at: u64,
    #[n(3)] pub suspended: Option<bool>,
}

#[derive(Encode, Decode, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Account {
    #[n(0)] pub player: Player,
    #[n(1)] pub tokens: Vec<Token>,
    #[n(2)] pub creations: Vec<u64>,
    #[n(3)] pub external_id: Option<String>,
    #[n(4)] pub sweep: Option<Sweep>,
    #[n(5)] pub leaving: Option<bool>,
    #[n(6)] pub takings: Option<Takings>,
}

#[derive(Encode, Decode, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Token {
    #[n(0)] pub hash: Hash<32>,
    #[n(1)] pub created_at: Option<u64>,
    #[n(2)] pub label: Option<Name>,
}

/// Only history has an owner's name, as it was then. What is live has just the id.
#[derive(Encode, Decode, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Person {
    #[n(0)] pub id: Id,
    #[n(1)] pub name: Name,
    #[n(2)] pub age: u16,
    #[n(3)] pub wealth: u64,
    #[n(4)] pub created_at: u64,
    #[n(5)] pub owner: Option<Id>,
    #[n(6)] pub owner_name: Option<Name>,
}

#[derive(Encode, Decode, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fighter {
    #[n(0)] pub person: Person,
    #[n(1)] pub kind: Kind,
    #[n(2)] pub hit_points: u64,
    #[n(3)] pub max_hit_points: u64,
    #[n(4)] pub pending_challenges: u32,
    #[n(5)] pub wins: u64,
    #[n(6)] pub losses: u64,
    #[n(7)] pub rating: i32,
    #[n(8)] pub spell_prepared: bool,
    #[n(9)] pub can_return_at: Option<u64>,
    #[n(10)] pub battle_id: Option<Id>,
    #[n(11)] pub auto_accept: Option<bool>,
    #[n(12)] pub role: Option<Role>,
    #[n(13)] pub respite_until: Option<u64>,
}

#[derive(Encode, Decode, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Dossier {
    #[n(0)] pub fighter: Fighter,
    #[n(1)] pub skills: SecretLevels,
    #[n(2)] pub last_fights: Option<LastFights>,
    #[n(3)] pub benched: Option<bool>,
}

#[derive(Encode, Decode, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LastFights {
    #[n(0)] pub opponent: Id,
    #[n(1)] pub seq: u64,
    #[n(2)] pub other_seq: u64,
}

#[derive(Encode, Decode, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Creature {
    #[n(0)] pub id: Id,
    #[n(1)] pub species: Name,
    #[n(2)] pub figures: Figures,
    #[n(3)] pub hit_points: u64,
    #[n(4)] pub created_at: u64,
    #[n(5)] pub next_level_experience: Option<u64>,
    #[n(6)] pub element: Option<Element>,
    #[n(7)] pub evolution: Option<Evolution>,
    #[n(8)] pub battle_id: Option<Id>,
    #[n(9)] pub owner: Option<Id>,
    #[n(10)] pub owner_name: Option<Name>,
    #[n(11)] pub nickname: Option<Name>,
    #[n(12)] pub benched: Option<bool>,
    #[n(13)] pub auto_accept: Option<bool>,
    #[n(14)] pub role: Option<Role>,
}

#[derive(Encode, Decode, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Figures {
    #[n(0)] pub level: u64,
    #[n(1)] pub experience: u64,
    #[n(2)] pub max_hit_points: u64,
    #[n(3)] pub attack: u64,
    #[n(4)] pub defense: u64,
    #[n(5)] pub experience_value: u64,
}

#[derive(Encode, Decode, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Evolution {
    #[n(0)] pub level: u64,
    #[n(1)] pub species: Name,
    #[n(2)] pub element: Element,
}

#[derive(Encode, Decode, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Request {
    #[n(0)] pub id: Id,
    #[n(1)] pub skill: Skill,
    #[n(2)] pub fighters: [Id; 2],
    #[n(3)] pub owners: [Option<Id>; 2],
    #[n(4)] pub created_at: u64,
    #[n(5)] pub expires_at: Option<u64>,
}

#[derive(Encode, Decode, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Battle {
    #[n(0)] pub id: Id,
    #[n(1)] pub kind: BattleKind,
    #[n(2)] pub status: BattleStatus,
    #[n(3)] pub sides: [Contender; 2],
    #[n(4)] pub turns_played: u32,
    #[n(5)] pub created_at: u64,
    #[n(6)] pub to_move: Option<Side>,
    #[n(7)] pub expires_at: Option<u64>,
    #[n(8)] pub winner: Option<Side>,
    #[n(9)] pub ending: Option<Ending>,
    #[n(10)] pub ended_at: Option<u64>,
}

#[derive(Encode, Decode, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Contender {
    #[n(0)] pub who: Ref,
    #[n(1)] pub auto: bool,
    #[n(2)] pub owner: Option<Id>,
}

#[derive(Encode, Decode, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wait {
    #[n(0)] pub id: Id,
    #[n(1)] pub kind: WaitKind,
    #[n(2)] pub until: u64,
}

#[derive(Encode, Decode, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
pub enum WaitKind {
    #[n(0)] Rematch(#[n(0)] [Id; 2]),
    #[n(1)] Purse(#[n(0)] [Id; 2]),
    #[n(2)] Respite(#[n(0)] Id),
}

#[derive(Encode, Decode, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Event {
    #[n(0)] pub seq: u64,
    #[n(1)] pub at: u64,
    #[n(2)] pub r#type: EventType,
    #[n(3)] pub subjects: Vec<Id>,
    #[n(4)] pub what: Happening,
}

#[derive(Encode, Decode, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
pub enum Happening {
    #[n(0)] RulesChanged(#[n(0)] Rules),
    #[n(1)] PlayerCreated(#[n(0)] Player),
    #[n(2)] PlayerDeleted(#[n(0)] Ref),
    #[n(3)] PersonCreated(#[n(0)] Person),
    #[n(4)] PersonGranted(#[n(0)] Grant<Person>),
    #[n(5)] PersonDeleted(#[n(0)] Deletion),
    #[n(6)] FighterCreated(#[n(0)] Fighter),
    #[n(7)] FighterEnlisted(#[n(0)] Fighter),
    #[n(8)] FighterDeparted(#[n(0)] Fighter),
    #[n(9)] FighterReturned(#[n(0)] Homecoming),
    #[n(10)] FighterPrepared(#[n(0)] Preparation),
    #[n(11)] FighterStruck(#[n(0)] Strike),
    #[n(12)] FighterRested(#[n(0)] Fighter),
    #[n(13)] FighterGranted(#[n(0)] Grant<Fighter>),
    #[n(14)] FighterDeleted(#[n(0)] Deletion),
    #[n(15)] Challenge(#[n(0)] Challenge),
    #[n(16)] CreatureCreated(#[n(0)] Creature),
    #[n(17)] CreatureAttacked(#[n(0)] Attack),
    #[n(18)] CreatureTrained(#[n(0)] Training),
    #[n(19)] CreatureEvolved(#[n(0)] Training),
    #[n(20)] CreatureRested(#[n(0)] Creature),
    #[n(21)] CreatureDeleted(#[n(0)] Deletion),
    #[n(22)] Battle(#[n(0)] Battle),
    #[n(23)] PlayerUpdated(#[n(0)] Player),
    #[n(24)] PersonUpdated(#[n(0)] Person),
    #[n(25)] FighterUpdated(#[n(0)] Fighter),
    #[n(26)] CreatureUpdated(#[n(0)] Creature),
    #[n(27)] Tournament(#[n(0)] TournamentReport),
    #[n(28)] TournamentDeleted(#[n(0)] TournamentReport),
    #[n(29)] TournamentEntered(#[n(0)] Enrolment),
    #[n(30)] TournamentWithdrawn(#[n(0)] Enrolment),
    #[n(31)] Match(#[n(0)] Match),
    #[n(32)] ErasureFinished(#[n(0)] Erasure),
}

#[derive(Encode, Decode, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Deletion {
    #[n(0)] pub who: Ref,
    #[n(1)] pub owner: Option<Id>,
}

#[derive(Encode, Decode, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Challenge {
    #[n(0)] pub id: Id,
    #[n(1)] pub skill: Skill,
    #[n(2)] pub state: ChallengeState,
    #[n(3)] pub fighters: [Fighter; 2],
    #[n(4)] pub created_at: u64,
    #[n(5)] pub ended_at: Option<u64>,
    #[n(6)] pub expires_at: Option<u64>,
}

#[derive(Encode, Decode, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
pub enum ChallengeState {
    #[n(0)] Pending(#[n(0)] Pending),
    #[n(1)] Fought(#[n(0)] Bout),
    #[n(2)] Declined,
    #[n(3)] Withdrawn,
    #[n(4)] Expired,
    #[n(5)] Cancelled,
}

#[derive(Encode, Decode, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pending {
    #[n(0)] pub withdrawable: bool,
    #[n(1)] pub blocked_by: Option<Obstacle>,
}

#[derive(Encode, Decode, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bout {
    #[n(0)] pub winner: Side,
    #[n(1)] pub prize: u64,
    #[n(2)] pub loss: u64,
    #[n(3)] pub payout: Option<Payout>,
}

#[derive(Encode, Decode, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Grant<To> {
    #[n(0)] pub to: To,
    #[n(1)] pub amount: i64,
    #[n(2)] pub reason: Option<String>,
}

#[derive(Encode, Decode, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Homecoming {
    #[n(0)] pub fighter: Fighter,
    #[n(1)] pub treasure: u64,
}

#[derive(Encode, Decode, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Preparation {
    #[n(0)] pub fighter: Fighter,
    #[n(1)] pub battle: Option<Battle>,
}

#[derive(Encode, Decode, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Strike {
    #[n(0)] pub damage: u64,
    #[n(1)] pub defeated: bool,
    #[n(2)] pub attacker: Fighter,
    #[n(3)] pub target: Fighter,
    #[n(4)] pub battle: Option<Battle>,
}

#[derive(Encode, Decode, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Attack {
    #[n(0)] pub blow: Blow,
    #[n(1)] pub defeated: bool,
    #[n(2)] pub advance: Advance,
    #[n(3)] pub target_name: Name,
    #[n(4)] pub attacker: Creature,
    #[n(5)] pub target: Creature,
    #[n(6)] pub battle: Option<Battle>,
}

#[derive(Encode, Decode, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Blow {
    #[n(0)] pub result: AttackResult,
    #[n(1)] pub damage: u64,
    #[n(2)] pub effect: Option<Effect>,
}

#[derive(Encode, Decode, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Advance {
    #[n(0)] pub name: Name,
    #[n(1)] pub experience: u64,
    #[n(2)] pub levels_gained: u64,
    #[n(3)] pub just_evolved: bool,
}

#[derive(Encode, Decode, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Training {
    #[n(0)] pub creature: Creature,
    #[n(1)] pub advance: Advance,
    #[n(2)] pub battle_id: Option<Id>,
}

#[derive(Encode, Decode, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Receipt {
    #[n(0)] pub at: u64,
    #[n(1)] pub key: Hash<16>,
    #[n(2)] pub request: Hash<16>,
    #[n(3)] pub seq: u64,
    #[n(4)] pub answer: Answer,
}

/// `Rendered` is what format 1 kept: a location, a line feed and a body.
#[derive(Encode, Decode, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
pub enum Answer {
    #[n(0)] Rendered(#[n(0)] Blob),
    #[n(1)] Output(#[n(0)] Output),
}

#[derive(Encode, Decode, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
pub enum Output {
    #[n(0)] Nothing,
    #[n(1)] Player(#[n(0)] Profile),
    #[n(2)] Person(#[n(0)] Person),
    #[n(3)] Fighter(#[n(0)] Fighter),
    #[n(4)] Creature(#[n(0)] Creature),
    #[n(5)] Challenge(#[n(0)] Challenge),
    #[n(6)] Battle(#[n(0)] Battle),
    #[n(7)] PersonGrant(#[n(0)] Grant<Person>),
    #[n(8)] FighterGrant(#[n(0)] Grant<Fighter>),
    #[n(9)] Homecoming(#[n(0)] Homecoming),
    #[n(10)] Preparation(#[n(0)] Played<Preparation>),
    #[n(11)] Strike(#[n(0)] Played<Strike>),
    #[n(12)] Attack(#[n(0)] Played<Attack>),
    #[n(13)] Training(#[n(0)] Training),
    #[n(14)] RulesChange(#[n(0)] RulesChange),
    #[n(15)] Erasure(#[n(0)] Erasure),
    #[n(16)] Tournament(#[n(0)] TournamentReport),
    #[n(17)] Standing(#[n(0)] Standing),
    #[n(18)] Match(#[n(0)] Match),
    #[n(19)] MatchPlayed(#[n(0)] MatchPlayed),
}

#[derive(Encode, Decode, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Played<Move> {
    #[n(0)] pub made: Move,
    #[n(1)] pub reply: Option<Reply>,
}

#[derive(Encode, Decode, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
pub enum Reply {
    #[n(0)] Attack(#[n(0)] Attack),
    #[n(1)] Strike(#[n(0)] Strike),
    #[n(2)] Preparation(#[n(0)] Preparation),
}

#[derive(Encode, Decode, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Profile {
    #[n(0)] pub player: Player,
    #[n(1)] pub external_id: Option<String>,
}

#[derive(Encode, Decode, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sweep {
    #[n(0)] pub after: Id,
    #[n(1)] pub next_step_at: u64,
}

#[derive(Encode, Decode, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RulesChange {
    #[n(0)] pub rules: Rules,
    #[n(1)] pub changes: Vec<String>,
}

#[derive(Encode, Decode, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hosting {
    #[n(0)] pub last_launch: Launch,
    #[n(1)] pub closed_at: Option<u64>,
    #[n(2)] pub paused: Option<u64>,
    #[n(3)] pub turns_last_until: Option<u64>,
}

#[derive(Encode, Decode, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Launch {
    #[n(0)] pub rules: Option<Rules>,
    #[n(1)] pub access: Option<Access>,
    #[n(2)] pub private: Option<bool>,
}

#[derive(Encode, Decode, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Erasure {
    #[n(0)] pub id: Id,
    #[n(1)] pub subject: Id,
    #[n(2)] pub stage: ErasureStage,
    #[n(3)] pub created_at: u64,
    #[n(4)] pub ban: Option<Hash<32>>,
}

#[derive(Encode, Decode, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
pub enum ErasureStage {
    #[n(0)] Deleting(#[n(0)] u64),
    #[n(1)] Rewriting,
    #[n(2)] Done(#[n(0)] u64),
}

#[derive(Encode, Decode, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
pub enum Role {
    #[n(0)] Ordinary,
    #[n(1)] House(#[n(0)] u8),
    #[n(2)] Double(#[n(0)] u8),
    #[n(3)] Wild,
}

#[derive(Encode, Decode, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Takings {
    #[n(0)] pub day: u32,
    #[n(1)] pub winnings: u64,
    #[n(2)] pub experience: u64,
}

#[derive(Encode, Decode, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Payout {
    #[n(0)] pub terms: Terms,
    #[n(1)] pub purse: u64,
    #[n(2)] pub upset: bool,
    #[n(3)] pub rating_change: i32,
    #[n(4)] pub shortfall: Option<Shortfall>,
}

#[derive(Encode, Decode, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tournament {
    #[n(0)] pub id: Id,
    #[n(1)] pub name: Name,
    #[n(2)] pub format: Format,
    #[n(3)] pub kind: BattleKind,
    #[n(4)] pub status: TournamentStatus,
    #[n(5)] pub house: bool,
    #[n(6)] pub entries: u32,
    #[n(7)] pub entries_per_player: u32,
    #[n(8)] pub round_seconds: u64,
    #[n(9)] pub matches_per_day: u16,
    #[n(10)] pub prizes: Vec<u64>,
    #[n(11)] pub created_at: u64,
    #[n(12)] pub host: Option<Id>,
    #[n(13)] pub series: Option<Series>,
    #[n(14)] pub round: Option<u32>,
    #[n(15)] pub rounds: Option<u32>,
    #[n(16)] pub next_round_at: Option<u64>,
    #[n(17)] pub starts_at: Option<u64>,
    #[n(18)] pub ends_at: Option<u64>,
    #[n(19)] pub ended_at: Option<u64>,
}

#[derive(Encode, Decode, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Series {
    #[n(0)] pub id: Id,
    #[n(1)] pub repeat: Repeat,
    #[n(2)] pub counted_from: u64,
}

#[derive(Encode, Decode, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TournamentReport {
    #[n(0)] pub tournament: Tournament,
    #[n(1)] pub winners: Vec<Party>,
    #[n(2)] pub host: Option<Ref>,
}

#[derive(Encode, Decode, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Party {
    #[n(0)] pub who: Ref,
    #[n(1)] pub owner: Option<Id>,
}

#[derive(Encode, Decode, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Enrolment {
    #[n(0)] pub report: TournamentReport,
    #[n(1)] pub entrant: Party,
}

#[derive(Encode, Decode, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Schedule {
    #[n(0)] pub tournament: Tournament,
    #[n(1)] pub phase: Phase,
    #[n(2)] pub field: Vec<Id>,
    #[n(3)] pub seats: Vec<Option<Id>>,
    #[n(4)] pub numbers: u32,
    #[n(5)] pub house_entries: u32,
    #[n(6)] pub barred: Vec<Id>,
    #[n(7)] pub winners: Vec<Id>,
    #[n(8)] pub deleted: bool,
    #[n(9)] pub next_step_at: Option<u64>,
}

#[derive(Encode, Decode, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
pub enum Phase {
    #[n(0)] Idle,
    #[n(1)] Drawing(#[n(0)] u32),
    #[n(2)] Playing,
    #[n(3)] Closing(#[n(0)] Closing),
}

#[derive(Encode, Decode, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Closing {
    #[n(0)] pub shares: Vec<(i64, u64)>,
    #[n(1)] pub kept: u32,
    #[n(2)] pub after: Option<(i64, Id)>,
}

#[derive(Encode, Decode, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entry {
    #[n(0)] pub tournament: Id,
    #[n(1)] pub entrant: Id,
    #[n(2)] pub format: Format,
    #[n(3)] pub number: u32,
    #[n(4)] pub tally: Tally,
    #[n(5)] pub has_won_by_play: bool,
    #[n(6)] pub withdrawn: bool,
    #[n(7)] pub day: u32,
    #[n(8)] pub draws: u16,
    #[n(9)] pub last_opponent: u32,
    #[n(10)] pub owner: Option<Id>,
    #[n(11)] pub sealed_skill: Option<Skill>,
    #[n(12)] pub kept: Option<Kept>,
}

#[derive(Encode, Decode, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tally {
    #[n(0)] pub points: u32,
    #[n(1)] pub played: u32,
    #[n(2)] pub bouts_won: u32,
    #[n(3)] pub round_reached: u8,
}

#[derive(Encode, Decode, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Kept {
    #[n(0)] pub name: Name,
    #[n(1)] pub prize: u64,
    #[n(2)] pub owner_name: Option<Name>,
}

#[derive(Encode, Decode, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Standing {
    #[n(0)] pub rank: u64,
    #[n(1)] pub entrant: Ref,
    #[n(2)] pub points: u32,
    #[n(3)] pub played: u32,
    #[n(4)] pub bouts_won: u32,
    #[n(5)] pub withdrawn: bool,
    #[n(6)] pub prize: u64,
    #[n(7)] pub owner: Option<Ref>,
    #[n(8)] pub matches_left: Option<u32>,
}

#[derive(Encode, Decode, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pairing {
    #[n(0)] pub id: Id,
    #[n(1)] pub tournament: Id,
    #[n(2)] pub entrants: [Id; 2],
    #[n(3)] pub created_at: u64,
    #[n(4)] pub slot: Option<u32>,
}

#[derive(Encode, Decode, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Match {
    #[n(0)] pub id: Id,
    #[n(1)] pub tournament: Party,
    #[n(2)] pub status: MatchStatus,
    #[n(3)] pub sides: [Party; 2],
    #[n(4)] pub bouts: Vec<BoutResult>,
    #[n(5)] pub created_at: u64,
    #[n(6)] pub winner: Option<Side>,
    #[n(7)] pub played_at: Option<u64>,
    #[n(8)] pub round: Option<u32>,
    #[n(9)] pub slot: Option<u32>,
    #[n(10)] pub turns_played: Option<u32>,
}

#[derive(Encode, Decode, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BoutResult {
    #[n(0)] pub skill: Skill,
    #[n(1)] pub winner: Side,
}

#[derive(Encode, Decode, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MatchPlayed {
    #[n(0)] pub played: Match,
    #[n(1)] pub standing: Standing,
}

#[derive(Encode, Decode, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ListedWorld {
    #[n(0)] pub id: Id,
    #[n(1)] pub name: String,
    #[n(2)] pub token: Hash<32>,
    #[n(3)] pub max_entities: u32,
    #[n(4)] pub stage: WorldStage,
    #[n(5)] pub created_at: u64,
    #[n(6)] pub world_id: Option<Id>,
}

#[derive(Encode, Decode, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
pub enum WorldStage {
    #[n(0)] Founding(#[n(0)] Rules),
    #[n(1)] Open,
    #[n(2)] Deleted,
}

#[derive(Encode, Decode, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Task {
    #[n(0)] pub subject: Id,
    #[n(1)] pub kind: TaskKind,
    #[n(2)] pub next_step_at: u64,
    #[n(3)] pub after_belonging: Option<Id>,
    #[n(4)] pub after_entry: Option<Id>,
}

#[derive(Encode, Decode, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
pub enum TaskKind {
    #[n(0)] Suspension,
    #[n(1)] Deletion,
    #[n(2)] Erasure,
    #[n(3)] Withdrawal,
    #[n(4)] TrimArchive,
}
