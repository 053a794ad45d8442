//! A writer's thread: when it sleeps, and how it ends.

use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::RecvTimeoutError;
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use super::{WorldRole, Writer, WriterLimit};
use crate::engine::{Progress, lock};

/// How often the home world looks for what other nodes have written, while someone listens for
/// events. The listed worlds are all looked at together, and nudged.
const FOLLOW_EVERY: Duration = Duration::from_millis(20);
/// And while nobody does: only to take over the deadlines of a node that has died.
pub const FOLLOW_UNHEARD_EVERY: Duration = Duration::from_secs(30);
/// The wall clock may be set while the writer sleeps, so it never sleeps long.
const LONGEST_SLEEP: Duration = Duration::from_secs(1);

impl Writer {
    /// Runs until every engine is dropped and all that they queued is done.
    pub fn spawn(mut self) -> io::Result<JoinHandle<()>> {
        let span = tracing::Span::current();
        std::thread::Builder::new().name("writer".into()).spawn(move || {
            let _span = span.entered();
            let writer_limit = self.writer_limit.take();
            let ran = catch_unwind(AssertUnwindSafe(|| {
                while self.wait() {
                    let _at_work = writer_limit.as_deref().map(WriterLimit::join);
                    if self.shared.dismissed.load(Relaxed) {
                        break;
                    }
                    self.step()
                }
            }));
            match self.role {
                // The world may be half changed, and only the store can be trusted.
                WorldRole::Home if ran.is_err() => std::process::abort(),
                // Freeing a large world takes longer than a stop may, and the process is about to end.
                WorldRole::Home => {
                    std::mem::forget(std::mem::take(&mut lock(&self.shared.state).world))
                }
                WorldRole::Listed => self.shared.progress.send_modify(Progress::end),
            }
        })
    }

    /// Sleeps until there is something to do. False once nothing more can come.
    fn wait(&mut self) -> bool {
        if !self.waiting.is_empty() {
            return true;
        }
        let asleep_since = Instant::now();
        loop {
            let shared = self.shared.store.is_shared();
            let following =
                shared && self.role == WorldRole::Home && self.shared.feed.has_followers();
            let longest = if following { FOLLOW_EVERY } else { LONGEST_SLEEP };
            let next_duty = self.next_duty();
            self.shared.next_duty.store(next_duty.millis(), Relaxed);
            let sleep = self.until_probe().unwrap_or_else(|| self.now().until(next_duty));
            match self.queue.recv_timeout(sleep.min(longest)) {
                Ok(job) => {
                    self.waiting.push_back(job);
                    return true;
                }
                Err(RecvTimeoutError::Disconnected) => return false,
                Err(RecvTimeoutError::Timeout) => {}
            }
            let unheard =
                self.role == WorldRole::Home && asleep_since.elapsed() >= FOLLOW_UNHEARD_EVERY;
            if sleep <= longest || unheard || following || !shared {
                return true;
            }
            self.watch_the_clock();
        }
    }
}
