//! Finding ended tournament matches in history.

use super::search::{EventFilter, Found, History, Order, READS_FOR_A_SEARCH};
use crate::store::error::Result;
use crate::world::EventType::{MatchCancelled, MatchDrawn, MatchFinished};
use crate::world::{Event, EventData, Id, Match, MatchFilter, MatchStatus};

/// The most events that one search for matches fetches.
const EVENTS_AT_A_TIME: usize = 128;

fn match_of(event: &Event) -> Option<&Match> {
    if let EventData::Match(it) = &event.what { Some(it) } else { None }
}

impl History {
    /// How a match ended, if it has.
    pub fn ended_match(&mut self, id: Id) -> Result<Option<Match>> {
        let filter = EventFilter { subjects: vec![id], types: vec![MatchFinished, MatchCancelled] };
        let state = |event: &Event| match_of(event).filter(|it| it.id == id).cloned();
        self.end_of(id, &filter, u64::MAX, state, |it| it.status != MatchStatus::Pending)
    }

    /// Matches drawn before event `before` that had ended by event `seq`. They are in no order.
    pub fn ended_matches(
        &mut self,
        filter: &MatchFilter,
        before: u64,
        seq: u64,
        limit: usize,
    ) -> Result<Found<Match>> {
        let subjects = filter.entrant.or(filter.tournament).into_iter().collect();
        let events =
            EventFilter { subjects, types: vec![MatchDrawn, MatchFinished, MatchCancelled] };
        let mut found = Found { items: Vec::new(), rest: 0..before };
        let mut wanted = limit.min(EVENTS_AT_A_TIME);
        while !found.rest.is_empty() && found.items.len() < limit && self.reads < READS_FOR_A_SEARCH
        {
            let page = self.events(&events, found.rest, Order::Newest, wanted)?;
            self.reads += page.items.len() as u32 / 4;
            found.rest = page.rest;
            // A match is listed where its first event is, so that it keeps its place when it ends.
            let first = page.items.iter().filter_map(|event| {
                match_of(event).filter(|it| it.id.seq() == event.seq && filter.concerns(it))
            });
            let (drawn, mut ended): (Vec<_>, Vec<_>) =
                first.cloned().partition(|it| it.status == MatchStatus::Pending);
            ended.extend(self.ends_of_matches(drawn.iter().map(|it| it.id).collect(), seq)?);
            ended.retain(|it| filter.status.is_none_or(|status| status == it.status));
            found.items.extend(ended);
            wanted = EVENTS_AT_A_TIME.min(wanted * 2);
        }
        Ok(found)
    }

    /// Those of `ids` that had ended by event `seq`.
    fn ends_of_matches(&mut self, ids: Vec<Id>, seq: u64) -> Result<Vec<Match>> {
        let Some(born) = ids.iter().map(|id| id.seq()).min() else { return Ok(Vec::new()) };
        let ends = EventFilter { subjects: ids, types: vec![MatchFinished, MatchCancelled] };
        let is_end = |event: &Event| {
            ends.admits(event) && match_of(event).is_some_and(|it| ends.subjects.contains(&it.id))
        };
        let events = self.all(&ends, &is_end, born..seq + 1, ends.subjects.len())?;
        Ok(events.iter().filter_map(match_of).cloned().collect())
    }
}
