//! What is done for the listed worlds with nobody asking: waking those that are due, letting idle
//! ones go, finishing what a crash cut short, and following what other nodes write.

use std::collections::HashSet;
use std::convert::Infallible;
use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::time::sleep;

use super::Worlds;
use super::slot::{Slot, State};
use crate::engine::writer::FOLLOW_UNHEARD_EVERY;
use crate::engine::{Engine, lock};
use crate::rules::NameKey;
use crate::store::HeadSummary;
use crate::world::Time;

const ROUND_EVERY: Duration = Duration::from_millis(100);
/// A world sleeps when it has had no request for this long,
const IDLE_AFTER: Duration = Duration::from_secs(30);
/// or sooner, longest unused first, while more than this many are awake.
const MOST_AWAKE: usize = 128;
/// Worlds that are being woken or are at work with nobody asking, so that requests keep their share.
const AT_WORK_UNASKED: usize = 48;
/// Sleeping files whose heads are read in one go. A request for one of them waits for that.
const FILES_AT_A_TIME: usize = 16;

impl Worlds {
    pub async fn keep(self: &Arc<Self>) -> Infallible {
        tokio::select! {
            never = self.survey() => never,
            never = self.make_rounds() => never,
            never = self.follow(), if self.shelf.is_shared() => never,
        }
    }

    fn all_slots(&self) -> Vec<Arc<Slot>> {
        lock(&self.slots).values().cloned().collect()
    }

    /// Learns when each sleeping world is due. Only where there are other nodes can that change.
    async fn survey(self: &Arc<Self>) -> Infallible {
        loop {
            self.match_the_list();
            let (slots, shared) = (self.all_slots(), self.shelf.is_shared());
            for some in slots.chunks(if shared { usize::MAX } else { FILES_AT_A_TIME }) {
                if shared { self.survey_schemas(some).await } else { self.survey_files(some).await }
            }
            sleep(FOLLOW_UNHEARD_EVERY).await;
        }
    }

    async fn survey_files(self: &Arc<Self>, slots: &[Arc<Slot>]) {
        let unknown = |slot: &Arc<Slot>| {
            let state = slot.state.clone().try_lock_owned().ok()?;
            (state.awake.is_none() && state.wake_at.is_none()).then(|| (slot.clone(), state))
        };
        let (slots, states): (Vec<_>, Vec<_>) = slots.iter().filter_map(unknown).unzip();
        let heads = self.glance(&slots).await;
        let read =
            slots.iter().zip(&heads).filter_map(|(slot, head)| Some((slot.id, head.clone()?)));
        self.review_stores(&Vec::from_iter(read)).await;
        for (mut state, glance) in states.into_iter().zip(heads) {
            // One that cannot be read is woken, which says why.
            state.wake_at = Some(glance.map_or_else(Time::default, |it| it.wake_at()));
        }
    }

    async fn survey_schemas(self: &Arc<Self>, slots: &[Arc<Slot>]) {
        let known_before: Vec<_> =
            slots.iter().map(|it| it.state.try_lock().ok().map(|it| it.wake_at)).collect();
        for ((slot, before), glance) in slots.iter().zip(known_before).zip(self.glance(slots).await)
        {
            let Ok(mut state) = slot.state.try_lock() else { continue };
            match (&state.awake, glance.clone()) {
                // Only a deadline that it does not know of cannot wait for the next request.
                (Some(awake), Some(glance)) if glance.wake_at() < awake.next_duty() => {
                    nudge_if_behind(&awake.engine, glance)
                }
                // What it said on going to sleep meanwhile is newer than the glance.
                (None, _) if before == Some(state.wake_at) => {
                    state.wake_at =
                        glance.map(|it| it.wake_at()).or(state.wake_at).or(Some(Time::default()))
                }
                _ => {}
            }
        }
    }

    /// One query for all the worlds in which someone listens for events.
    async fn follow(self: &Arc<Self>) -> Infallible {
        loop {
            sleep(ROUND_EVERY).await;
            let heard = |slot: Arc<Slot>| {
                let state = slot.state.try_lock().ok()?;
                let awake =
                    state.awake.as_ref().filter(|it| it.engine.shared.feed.has_followers())?;
                Some((slot.clone(), awake.engine.clone()))
            };
            let (slots, engines): (Vec<_>, Vec<_>) =
                self.all_slots().into_iter().filter_map(heard).unzip();
            let mut may_be_deleted = false;
            for (engine, glance) in engines.iter().zip(self.glance(&slots).await) {
                match glance.filter(|it| it.world_id() == engine.world_id()) {
                    Some(glance) => nudge_if_behind(engine, glance),
                    None => may_be_deleted = true,
                }
            }
            if may_be_deleted {
                _ = self.home.catch_up().await;
                self.match_the_list();
            }
        }
    }

    async fn glance(self: &Arc<Self>, slots: &[Arc<Slot>]) -> Vec<Option<HeadSummary>> {
        if slots.is_empty() {
            return Vec::new();
        }
        let names: Vec<_> = slots.iter().map(|slot| slot.name.clone()).collect();
        self.on_the_shelf(move |shelf| Ok(shelf.heads(&names))).await.unwrap_or_default()
    }

    /// Gives each listed world a slot, clears away the deleted, and drops the slots of the forgotten.
    fn match_the_list(self: &Arc<Self>) {
        // Slots first: one that is made after the list is read is not for a forgotten world.
        let slots = self.all_slots();
        let list: Vec<_> = self.home.peek(|home| home.listings().cloned().collect());
        let ids: HashSet<_> = list.iter().map(|listed| listed.id).collect();
        for slot in slots.into_iter().filter(|slot| !ids.contains(&slot.id)) {
            slot.closed.cancel();
            lock(&self.slots).remove(&slot.id);
            let worlds = self.clone();
            tokio::spawn(async move { slot.state.lock().await.put_to_sleep(&worlds).await });
        }
        for listed in list {
            if self.slot(&listed).is_ok() && listed.is_deleted() {
                let worlds = self.clone();
                tokio::spawn(async move { worlds.clear_away(&listed.name).await });
            }
        }
    }

    async fn make_rounds(self: &Arc<Self>) -> Infallible {
        loop {
            self.make_a_round(self.all_slots());
            sleep(ROUND_EVERY).await;
        }
    }

    fn make_a_round(self: &Arc<Self>, slots: Vec<Arc<Slot>>) {
        // The home world does not believe a leap of the clock at once.
        let now = self.home.now().min((self.settings.clock)().wall);
        let (mut due, mut idle) = (Vec::new(), Vec::new());
        let (mut awake, mut at_work, mut failing) = (0, 0, 0);
        for slot in slots.iter().filter(|slot| !slot.closed.is_cancelled()) {
            let Ok(mut state) = slot.state.clone().try_lock_owned() else {
                at_work += 1;
                continue;
            };
            match &state.awake {
                Some(it) => {
                    awake += 1;
                    failing += usize::from(it.is_failing());
                    if it.has_ended() {
                        idle.push((None, state));
                    } else if !it.is_idle() {
                        at_work += usize::from(it.visited_at.is_none());
                    } else if self.settings.seed.is_none() {
                        idle.push((it.visited_at, state));
                    }
                }
                None => {
                    failing += usize::from(state.failed_at.is_some());
                    // Spread over a day, so that they are not all tidied at once.
                    let some_time =
                        || now.plus_seconds(rand::random_range(0..Time::SECONDS_IN_A_DAY));
                    state.tidy_at.get_or_insert_with(some_time);
                    if state.is_due(now) {
                        due.push((slot.clone(), state));
                    }
                }
            }
        }
        let listed = slots.iter().filter(|slot| !slot.closed.is_cancelled()).count();
        for (state, count) in [("listed", listed), ("awake", awake), ("failing", failing)] {
            self.by_state.get_or_create(&[("state", state)]).set(count as i64);
        }

        idle.sort_by_key(|&(visited_at, _)| visited_at);
        let is_long_ago = |at: Instant| at.elapsed() >= IDLE_AFTER;
        for (place, (visited_at, mut state)) in idle.into_iter().enumerate() {
            if visited_at.is_none_or(is_long_ago) || awake - place > MOST_AWAKE {
                let worlds = self.clone();
                tokio::spawn(async move { state.put_to_sleep(&worlds).await });
            }
        }
        due.sort_by_key(|(_, state)| state.wake_at);
        for (slot, mut state) in
            due.into_iter().take(AT_WORK_UNASKED.saturating_sub(at_work).max(1))
        {
            let worlds = self.clone();
            tokio::spawn(async move { worlds.wake_unasked(&slot, &mut state).await });
        }
    }

    async fn wake_unasked(self: &Arc<Self>, slot: &Slot, state: &mut State) {
        let name = NameKey::trusted(&slot.name.to_string());
        match self.find(&name, |_| true).await {
            Ok(listed) if listed.id == slot.id => _ = slot.wake_in(state, self, listed).await,
            _ => state.failed_at = Some(Instant::now()),
        }
    }
}

fn nudge_if_behind(engine: &Engine, glance: HeadSummary) {
    let stamp = lock(&engine.shared.state).stamp;
    if (stamp.epoch, stamp.seq) != glance.place() {
        engine.nudge();
    }
}
