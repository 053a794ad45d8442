//! Finding ended challenges and battles in history.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Range;

use super::search::{EventFilter, Found, History, Order, READS_FOR_A_SEARCH};
use crate::store::error::Result;
use crate::store::index::terms::{self, LONG_BATTLE, span_term};
use crate::world::EventType::{BattleCancelled, BattleDeclined, BattleExpired, BattleFinished};
use crate::world::{
    Battle, BattleFilter, BattleStatus, Challenge, Event, EventData, EventType, Id,
};

const BATTLE_ENDS: [EventType; 4] =
    [BattleFinished, BattleDeclined, BattleCancelled, BattleExpired];
/// Proposals whose ends are looked for together.
const PROPOSALS_AT_A_TIME: usize = 128;
/// If this many events have an id's term and none ends a contest, the id is not a contest's.
const MOST_UNRELATED_EVENTS: usize = 64;

impl History {
    /// How a challenge ended, if it has.
    pub fn challenge(&mut self, id: Id) -> Result<Option<Challenge>> {
        let state = |event: &Event| match &event.what {
            EventData::Challenge(it) if it.id == id => Some(it.clone()),
            _ => None,
        };
        let filter = EventFilter { subjects: vec![id], types: Vec::new() };
        self.end_of(id, &filter, u64::MAX, state, |it| it.ended_at.is_some())
    }

    /// How a battle ended, if it had by event `seq`.
    pub fn battle(&mut self, id: Id, seq: u64) -> Result<Option<Battle>> {
        let state = |event: &Event| match &event.what {
            EventData::Battle(it) if it.id == id => Some(it.clone()),
            _ => None,
        };
        let filter = EventFilter { subjects: vec![id], types: BATTLE_ENDS.to_vec() };
        self.end_of(id, &filter, seq + 1, state, |it| !it.status.is_open())
    }

    /// A contest's final state. The id may belong to anything, even a creature with a long history,
    /// so the event that created it is read first. If that has been pruned, one short search is
    /// made instead.
    pub(super) fn end_of<T>(
        &mut self,
        id: Id,
        filter: &EventFilter,
        before: u64,
        state: impl Fn(&Event) -> Option<T>,
        has_ended: impl Fn(&T) -> bool,
    ) -> Result<Option<T>> {
        let end = |events: Vec<Event>| events.iter().filter_map(&state).find(&has_ended);
        if id.seq() <= self.pruned() {
            // The newest events are not indexed yet, so the search also reads events without the
            // term.
            let bears_term = |event: &Event| {
                terms::of_event(event).any(|term| term == id.fingerprint())
                    && (filter.types.is_empty() || filter.types.contains(&event.event_type))
            };
            let found = self.search(
                filter.terms(),
                &[],
                &bears_term,
                0..before,
                Order::Oldest,
                MOST_UNRELATED_EVENTS,
            )?;
            return Ok(end(found.items));
        }
        let birth = id.seq()..before.min(id.seq() + 1);
        match self
            .events(&EventFilter::default(), birth, Order::Oldest, 1)?
            .items
            .first()
            .and_then(&state)
        {
            Some(first) if !has_ended(&first) => {}
            ended_at_once_or_unknown => return Ok(ended_at_once_or_unknown),
        }
        let is_end = |event: &Event| state(event).is_some_and(|it| has_ended(&it));
        self.all(filter, &is_end, id.seq()..before, 1).map(end)
    }

    /// The oldest event that passes a filter which few events do.
    pub fn first_event(&mut self, filter: &EventFilter) -> Result<Option<Event>> {
        let born = filter.subjects.iter().map(|id| id.seq()).min().unwrap_or(0);
        let found = self.all(filter, &|event| filter.admits(event), born..u64::MAX, 1)?;
        Ok(found.into_iter().next())
    }

    /// Finds up to `count` events, with no limit on reads. Use it only for terms that few events
    /// have.
    pub(super) fn all(
        &mut self,
        filter: &EventFilter,
        wanted: &dyn Fn(&Event) -> bool,
        mut seqs: Range<u64>,
        count: usize,
    ) -> Result<Vec<Event>> {
        let mut events = Vec::new();
        while !seqs.is_empty() && events.len() < count {
            let earlier = std::mem::take(&mut self.reads);
            let found = self.search(filter.terms(), &[], wanted, seqs, Order::Oldest, count)?;
            self.reads += earlier;
            events.extend(found.items);
            seqs = found.rest;
        }
        Ok(events)
    }

    /// Those of `ids` that had ended by event `seq` and pass `filter`, newest first.
    fn ends_of(&mut self, ids: Vec<Id>, filter: &BattleFilter, seq: u64) -> Result<Vec<Battle>> {
        let Some(born) = ids.iter().map(|id| id.seq()).min() else { return Ok(Vec::new()) };
        let ends = EventFilter { subjects: ids, types: ends_with(filter.status) };
        let is_end = |event: &Event| {
            ends.admits(event)
                && matches!(&event.what, EventData::Battle(it) if ends.subjects.contains(&it.id))
        };
        let events = self.all(&ends, &is_end, born..seq + 1, ends.subjects.len())?;
        let battles = events.into_iter().filter_map(|event| match event.what {
            EventData::Battle(battle) if filter.admits(&battle) => Some(battle),
            _ => None,
        });
        let mut battles: Vec<_> = battles.collect();
        battles.sort_by_key(|battle| Reverse(battle.id));
        Ok(battles)
    }

    /// Battles proposed before event `before` that had ended by event `seq`, newest first.
    pub fn ended_battles(
        &mut self,
        filter: &BattleFilter,
        before: u64,
        seq: u64,
        limit: usize,
    ) -> Result<Found<Battle>> {
        let subjects = filter.narrowest().into_iter().collect();
        let proposals = EventFilter { subjects, types: vec![EventType::BattleProposed] };
        let mut found = Found { items: Vec::new(), rest: 0..before };
        let mut wanted = limit.min(PROPOSALS_AT_A_TIME);
        while !found.rest.is_empty() && found.items.len() < limit && self.reads < READS_FOR_A_SEARCH
        {
            let page = self.events(&proposals, found.rest, Order::Newest, wanted)?;
            self.reads += page.items.len() as u32;
            found.rest = page.rest;
            let ids = page.items.into_iter().filter_map(|event| match event.what {
                EventData::Battle(proposal) => Some(proposal.id),
                _ => None,
            });
            found.items.extend(self.ends_of(ids.collect(), filter, seq)?);
            wanted = PROPOSALS_AT_A_TIME.min(wanted * 2);
        }
        if let Some(next) = found.items.get(limit) {
            found.rest = 0..next.id.seq() + 1;
            found.items.truncate(limit);
        }
        if found.rest.is_empty() && self.pruned() > 0 {
            let outlived = self.battles_that_outlived_their_proposals(filter, before, seq)?;
            let room = limit - found.items.len();
            found.rest = outlived.get(room).map_or(0..0, |next| 0..next.id.seq() + 1);
            found.items.extend(outlived.into_iter().take(room));
        }
        Ok(found)
    }

    /// Ended battles whose proposals have been pruned, newest first. A battle that spanned under 8ⁿ
    /// events ended within 8ⁿ of the last pruned event, so the search for each length stops there.
    fn battles_that_outlived_their_proposals(
        &mut self,
        filter: &BattleFilter,
        before: u64,
        seq: u64,
    ) -> Result<Vec<Battle>> {
        let (pruned, subjects) = (self.pruned(), filter.narrowest().into_iter().collect());
        let [subjects, ends] = EventFilter { subjects, types: BATTLE_ENDS.to_vec() }.terms();
        let unfiled = (pruned + LONG_BATTLE).max(self.tx.head.long_battles_indexed_from());
        let spans = std::iter::successors(Some(LONG_BATTLE), |span| Some(span * 8));
        let filed = spans
            .take_while(|&span| span <= seq)
            .map(|span| (vec![span_term(span)], pruned + span * 8));
        let outlived = |event: &Event| {
            matches!(&event.what, EventData::Battle(it)
                if !it.status.is_open() && it.id.seq() < before.min(pruned + 1) && filter.admits(it))
        };
        let mut battles = BTreeMap::new();
        for (terms, end) in [(ends, unfiled)].into_iter().chain(filed) {
            let mut seqs = 0..end.min(seq + 1);
            // A search stops at its limit of reads. These results have no cursor, so search again
            // until the range is done.
            while !seqs.is_empty() {
                self.reads = 0;
                let terms = [subjects.clone(), terms.clone()];
                let found = self.search(terms, &[], &outlived, seqs, Order::Oldest, usize::MAX)?;
                for event in found.items {
                    if let EventData::Battle(battle) = event.what {
                        battles.insert(battle.id, battle);
                    }
                }
                seqs = found.rest;
            }
        }
        Ok(battles.into_values().rev().collect())
    }
}

/// The types of event that end a battle with `status`.
fn ends_with(status: Option<BattleStatus>) -> Vec<EventType> {
    match status {
        Some(BattleStatus::Finished) => vec![BattleFinished],
        Some(BattleStatus::Declined) => vec![BattleDeclined],
        Some(BattleStatus::Cancelled) => vec![BattleCancelled],
        Some(BattleStatus::Expired) => vec![BattleExpired],
        Some(BattleStatus::Pending | BattleStatus::Active) | None => BATTLE_ENDS.to_vec(),
    }
}
