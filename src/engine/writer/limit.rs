//! Keeping the listed worlds' writers from all working at once.
//!
//! Fifty busy writers would leave the HTTP thread a fiftieth of the processor. Requests would then
//! wait in front of it, and each would be synced alone. Waiting here, they make up batches.

use std::sync::{Condvar, Mutex, PoisonError};
use std::time::Duration;

use crate::engine::lock;

/// A writer then goes ahead anyway, so that worlds which hang cannot stop the rest.
const LONGEST_WAIT: Duration = Duration::from_millis(25);

pub struct WriterLimit {
    room: usize,
    at_work: Mutex<usize>,
    one_left: Condvar,
}

/// A writer is at work until this is dropped.
pub struct AtWork<'a>(&'a WriterLimit);

impl WriterLimit {
    /// Two for each core, since a writer waits for the disk about half of the time.
    pub fn for_this_machine() -> Self {
        Self::with_room_for(2 * std::thread::available_parallelism().map_or(2, usize::from))
    }

    fn with_room_for(room: usize) -> Self {
        Self { room, at_work: Mutex::new(0), one_left: Condvar::new() }
    }

    pub fn join(&self) -> AtWork<'_> {
        let is_full = |at_work: &mut usize| *at_work >= self.room;
        let waited = self.one_left.wait_timeout_while(lock(&self.at_work), LONGEST_WAIT, is_full);
        *waited.unwrap_or_else(PoisonError::into_inner).0 += 1;
        AtWork(self)
    }
}

impl Drop for AtWork<'_> {
    fn drop(&mut self) {
        *lock(&self.0.at_work) -= 1;
        self.0.one_left.notify_one();
    }
}

#[cfg(test)]
mod tests {
    use std::time::Instant;

    use super::*;

    #[test]
    fn a_writer_waits_for_room_but_not_for_ever() {
        let writer_limit = WriterLimit::with_room_for(1);
        let (hanging, since) = (writer_limit.join(), Instant::now());
        let late = writer_limit.join();
        assert!(since.elapsed() >= LONGEST_WAIT);
        assert_eq!(*lock(&writer_limit.at_work), 2);
        drop((hanging, late));
        assert_eq!(*lock(&writer_limit.at_work), 0);
    }
}
