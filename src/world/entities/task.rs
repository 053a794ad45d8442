//! Long-running work that a command starts and the server continues in steps.

use crate::rules::stored;
use crate::world::{Id, Time, codec};

stored! {
    /// It is stored only when the work did not fit in the command that began it.
    #[derive(Clone, Copy, Debug, PartialEq)]
    pub struct Task {
        #[n(0)] pub subject: Id,
        #[n(1)] pub kind: TaskKind,
        #[n(2), with = "codec"] pub next_step_at: Time,
        /// These two are its [`TaskCursor`].
        #[n(3)] pub after_belonging: Option<Id>,
        #[n(4)] pub after_entry: Option<Id>,
    }
}

impl Task {
    pub fn new(kind: TaskKind, subject: Id, cursor: TaskCursor, next_step_at: Time) -> Self {
        let TaskCursor { belonging: after_belonging, entry: after_entry } = cursor;
        Self { subject, kind, next_step_at, after_belonging, after_entry }
    }

    pub fn cursor(&self) -> TaskCursor {
        TaskCursor { belonging: self.after_belonging, entry: self.after_entry }
    }
}

stored! {
    #[derive(Clone, Copy, Debug, PartialEq)]
    pub enum TaskKind {
        /// Applies a player's suspension, or its end, to all that they own.
        #[n(0)] Suspension,
        #[n(1)] Deletion,
        /// Deletes the subject, and takes its names out of standings.
        #[n(2)] Erasure,
        /// Cancels the ladder matches drawn against an entry that was withdrawn.
        #[n(3)] Withdrawal,
        /// Deletes old tournaments until the archive fits its limit.
        #[n(4)] TrimArchive,
        /// Applies a new standing order to the battles and requests that its subject has.
        #[n(5)] StandingOrder,
    }
}

/// Where the next step resumes.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct TaskCursor {
    /// The last that is finished of a player's belongings, or of a standing order's contests.
    pub belonging: Option<Id>,
    /// The last tournament entry that is finished.
    pub entry: Option<Id>,
}
