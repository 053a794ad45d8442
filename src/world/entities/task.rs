//! Long work that a command began, and that the server goes on with a step at a time.

use crate::world::{Id, Time};

/// It is stored only when the work did not fit in the command that began it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Task {
    pub subject: Id,
    pub kind: TaskKind,
    pub cursor: TaskCursor,
    pub next_step_at: Time,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TaskKind {
    /// Applies a player's suspension, or its end, to all that they own.
    Suspension,
    Deletion,
    /// Deletes the subject, and takes its names out of standings.
    Erasure,
    /// Cancels the ladder matches drawn against an entry that was withdrawn.
    Withdrawal,
    /// Deletes old tournaments until the archive fits its limit.
    TrimArchive,
}

/// Where the next step goes on.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct TaskCursor {
    /// The last of a player's belongings that is finished.
    pub belonging: Option<Id>,
    /// The last tournament entry that is finished.
    pub entry: Option<Id>,
}
