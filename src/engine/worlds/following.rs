//! Bringing what other nodes write to the streams of listed worlds, asleep or awake.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::Worlds;
use super::slot::Slot;

const FOLLOW_EVERY: Duration = Duration::from_millis(100);

impl Worlds {
    /// One query serves all the worlds in which someone listens for events.
    pub(super) async fn follow(self: &Arc<Self>) -> Infallible {
        loop {
            tokio::time::sleep(FOLLOW_EVERY).await;
            let mut slots = self.all_slots();
            slots.retain(|slot| slot.resident.feed.has_followers());
            let mut may_be_deleted = false;
            for (slot, head) in slots.iter().zip(self.read_heads(&slots).await) {
                let known = slot.resident.last_head().map(|it| it.world_id());
                match head.filter(|it| Some(it.world_id()) == known) {
                    Some(head) if head.place() != slot.resident.feed.place() => self.catch_up(slot),
                    Some(_) => {}
                    None => may_be_deleted = true,
                }
            }
            if may_be_deleted {
                _ = self.home.catch_up().await;
                self.match_the_list().await;
            }
        }
    }

    /// News for a stream counts as a use, so that the world is not loaded again for each event.
    fn catch_up(self: &Arc<Self>, slot: &Arc<Slot>) {
        let Ok(mut state) = slot.state.clone().try_lock_owned() else { return };
        let (worlds, slot) = (self.clone(), slot.clone());
        tokio::spawn(async move {
            match &state.awake {
                Some(awake) => awake.engine.nudge(),
                None => slot.wake_unasked(&mut state, &worlds).await,
            }
            state.awake.iter_mut().for_each(|awake| awake.visited_at = Some(Instant::now()));
        });
    }
}
