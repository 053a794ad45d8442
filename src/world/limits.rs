//! The bounds on the world's lists and loops, which no ruleset changes.

/// Requests that may wait for one fighter's answer.
pub const INCOMING_REQUESTS: u32 = 1_000;
/// Requests that one fighter may have waiting with others.
pub const OUTGOING_REQUESTS: usize = 100;
/// Proposed battles that one fighter or creature may be in.
pub const PENDING_BATTLES: usize = 100;
/// Turns after which a battle is a draw.
pub const BATTLE_TURNS: u32 = 200;
/// Tokens that one player may hold.
pub const TOKENS: usize = 10;
/// Things that deleting one player may end.
pub const ENDED_WITH_A_PLAYER: usize = 10_000;
/// Entities that one page of a list may look at before it answers with a cursor.
pub const SCANNED_FOR_A_PAGE: usize = 10_000;
/// Events, or entities written, after which a long task stops until the next batch.
pub const STEP: usize = 256;
