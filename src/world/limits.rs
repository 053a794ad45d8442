//! The bounds on the world's lists and loops, which no ruleset changes.

pub use crate::rules::BATTLE_TURNS;

/// Requests that may wait for one fighter's answer.
pub const INCOMING_REQUESTS: u32 = 1_000;
/// Requests that one fighter may have waiting with others.
pub const OUTGOING_REQUESTS: usize = 100;
/// Proposed battles that one fighter or creature may be in.
pub const PENDING_BATTLES: usize = 100;
/// Tokens that one player may hold, not counting their devices'.
pub const TOKENS: usize = 10;
/// Devices that one player may be signed in on. One more signs out the oldest.
pub const DEVICES: usize = 10;
/// Erasures that may be running when a player asks for one, and when the admin does.
pub const PLAYERS_ERASURES: usize = 512;
pub const ERASURES: usize = 8_192;
/// The charge for an erasure, in events. It is high because erasure rewrites the snapshot.
pub const ERASURE_COST: u64 = 400;
/// Entities that one page of a list may look at before it answers with a cursor.
pub const SCANNED_FOR_A_PAGE: usize = 10_000;
/// Events, or entities written, after which a long task stops until the next batch.
pub const STEP: usize = 256;
/// Entities that one step may look at, whether or not it changes them.
pub const VISITED_IN_A_STEP: usize = 2_048;
/// Tournaments that one player may host: unfinished ones, and all of them.
pub const UNFINISHED_TOURNAMENTS: usize = 5;
pub const TOURNAMENTS: usize = 100;
/// Players that a host may bar from one tournament.
pub const BARRED: usize = 1_024;
/// Standings that stay when a tournament has ended.
pub const KEPT_STANDINGS: u32 = 1_024;
/// Entrants of rank 1 that a tournament names.
pub const WINNERS: usize = 20;
/// Neighbours on a leaderboard that a suggestion of opponents looks at, on each side.
pub const NEIGHBOURS: usize = 250;
/// Teams that one player may own.
pub const TEAMS: u64 = 6;
/// Unfinished team battles that one player may have begun or accepted.
pub const TEAM_BATTLES: usize = 10;
/// What an active team battle's secrets count toward `--max-entities`, since they are large.
pub const ROOM_FOR_SECRETS: usize = 3;
