//! Splits long-running work into bounded steps.
//!
//! Every loop whose length depends on the world calls [`Draft::go_on`] before each item, and stops
//! when the step's budget is spent. It then sets a deadline just ahead, on a [`Task`] or on its
//! tournament. The writer runs that deadline as background work in a later batch.

use std::time::Duration;

use super::draft::Draft;
use super::{Id, Refusal, Task, TaskCursor, TaskKind, Time, limits};

/// Why long work stopped before its end.
pub enum Halt {
    /// The rest is for the next step.
    Paused,
    Refused(Refusal),
}

impl From<Refusal> for Halt {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

/// `Ok` if the work is finished.
pub type Step = Result<(), Halt>;

impl Draft<'_> {
    /// Allows one more item of work, unless the step's budget is spent.
    pub(super) fn go_on(&mut self) -> Step {
        self.visited += 1;
        let has_room = self.size() < step_size() && self.visited <= limits::VISITED_IN_A_STEP;
        if has_room { Ok(()) } else { Err(Halt::Paused) }
    }

    /// Like [`Self::go_on`], for an item with a deadline. An overdue deadline must run first.
    pub(super) fn go_on_to(&mut self, id: Id) -> Step {
        if self.world.has_lapsed(id, self.now) { Err(Halt::Paused) } else { self.go_on() }
    }

    /// When the next step is due, if the work needs one.
    pub(super) fn next_step_after(&self, step: Step) -> Result<Option<Time>, Refusal> {
        match step {
            Ok(()) => Ok(None),
            Err(Halt::Paused) => Ok(Some(self.next_step_at())),
            Err(Halt::Refused(refusal)) => Err(refusal),
        }
    }

    /// After this batch, so that other work gets its turn.
    pub(super) fn next_step_at(&self) -> Time {
        self.now.plus(Duration::from_millis(1))
    }

    /// Leaves work to the background. It replaces any task that the subject has.
    pub(super) fn put_task(&mut self, kind: TaskKind, subject: Id, cursor: TaskCursor) {
        self.put(Task::new(kind, subject, cursor, self.next_step_at()));
    }
}

#[cfg(not(test))]
fn step_size() -> usize {
    limits::STEP
}

#[cfg(test)]
thread_local!(static STEP_SIZE: std::cell::Cell<usize> = const { std::cell::Cell::new(limits::STEP) });

#[cfg(test)]
fn step_size() -> usize {
    STEP_SIZE.get()
}

/// Makes steps this small, so that work in a test's small world needs many.
#[cfg(test)]
pub fn with_step_size<T>(size: usize, run: impl FnOnce() -> T) -> T {
    let usual = STEP_SIZE.replace(size);
    let result = run();
    STEP_SIZE.set(usual);
    result
}
