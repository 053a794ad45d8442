//! Waking the listed worlds that are due, and putting unused ones to sleep.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::sync::OwnedMutexGuard;
use tokio::time::{sleep, timeout};

use super::Worlds;
use super::slot::State;
use crate::world::Time;

const ROUND_EVERY: Duration = Duration::from_millis(100);
/// A round comes early when a world waits for room or can sleep at once, but no sooner than this.
const BETWEEN_ROUNDS: Duration = Duration::from_millis(10);
/// A world sleeps when it has had no request for this long.
const IDLE_AFTER: Duration = Duration::from_secs(30);
/// Worlds that are being woken or are at work with nobody asking, so that requests keep their share.
const AT_WORK_UNASKED: usize = 48;

/// An awake world that no request is using.
struct Unused {
    is_busy: bool,
    visited_at: Option<Instant>,
    woke_at: Instant,
    state: OwnedMutexGuard<State>,
}

impl Worlds {
    /// All that is done for the listed worlds with nobody asking.
    pub async fn keep(self: &Arc<Self>) -> Infallible {
        tokio::select! {
            never = self.survey() => never,
            never = self.make_rounds() => never,
            never = self.follow(), if self.stores.is_shared() => never,
        }
    }

    async fn make_rounds(self: &Arc<Self>) -> Infallible {
        loop {
            self.make_a_round();
            sleep(BETWEEN_ROUNDS).await;
            _ = timeout(ROUND_EVERY - BETWEEN_ROUNDS, self.room_wanted.notified()).await;
        }
    }

    fn make_a_round(self: &Arc<Self>) {
        let now = (self.home.shared.clock)().wall;
        let mut slots = self.all_slots();
        slots.retain(|slot| !slot.closed.is_cancelled());
        let (mut due, mut unused) = (Vec::new(), Vec::new());
        let (mut awake, mut at_work, mut failing) = (0, 0, 0);
        for slot in &slots {
            let Ok(mut state) = slot.state.clone().try_lock_owned() else {
                at_work += 1;
                continue;
            };
            let Some(it) = &state.awake else {
                failing += usize::from(state.failed_at.is_some());
                // Spread over a day, so that they are not all tidied at once.
                let some_time = || now.plus_seconds(rand::random_range(0..Time::SECONDS_IN_A_DAY));
                state.tidy_at.get_or_insert_with(some_time);
                if slot.is_due(&state, now) {
                    due.push((slot.clone(), state));
                }
                continue;
            };
            awake += 1;
            failing += usize::from(it.is_failing());
            let (is_busy, visited_at, woke_at) = (it.is_busy(), it.visited_at, it.woke_at);
            at_work += usize::from(is_busy && visited_at.is_none());
            if it.has_ended() {
                unused.push(Unused { is_busy: false, visited_at: None, woke_at, state });
            } else if !it.is_held() && self.settings.seed.is_none() {
                unused.push(Unused { is_busy, visited_at, woke_at, state });
            }
        }
        for (state, count) in [("listed", slots.len()), ("awake", awake), ("failing", failing)] {
            self.by_state.get_or_create(&[("state", state)]).set(count as i64);
        }
        self.put_some_to_sleep(unused, awake);

        due.sort_by_key(|(_, state)| state.wake_at);
        for (slot, mut state) in
            due.into_iter().take(AT_WORK_UNASKED.saturating_sub(at_work).max(1))
        {
            let worlds = self.clone();
            tokio::spawn(async move { slot.wake_unasked(&mut state, &worlds).await });
        }
    }

    /// A fifth of the room is kept free, so that a waking world seldom waits. A world with work to
    /// do gives way only when there is no room at all.
    fn put_some_to_sleep(self: &Arc<Self>, mut unused: Vec<Unused>, awake: usize) {
        let surplus = awake.saturating_sub(self.settings.max_awake * 4 / 5);
        let is_full = self.room.available_permits() == 0;
        unused.sort_by_key(|it| (it.is_busy, it.visited_at, it.woke_at));
        for (place, Unused { is_busy, visited_at, mut state, .. }) in unused.into_iter().enumerate()
        {
            let is_idle = !is_busy && visited_at.is_none_or(|at| at.elapsed() >= IDLE_AFTER);
            if is_idle || place < surplus && (!is_busy || is_full) {
                let worlds = self.clone();
                tokio::spawn(async move { state.put_to_sleep(&worlds).await });
            }
        }
    }
}
