//! The challenges and battles that have ended, as their events tell of them.

use std::collections::BTreeMap;

use super::{EventFilter, Found, History, Order, READS_FOR_A_SEARCH};
use crate::store::Result;
use crate::store::event_index::{LONG_BATTLE, span_term};
use crate::world::EventType::{BattleCancelled, BattleDeclined, BattleExpired, BattleFinished};
use crate::world::{Battle, BattleFilter, Challenge, Event, EventType, Happening, Id};

const BATTLE_ENDS: [EventType; 4] =
    [BattleFinished, BattleDeclined, BattleCancelled, BattleExpired];

impl History {
    /// How a challenge ended, if it has.
    pub fn challenge(&mut self, id: Id) -> Result<Option<Challenge>> {
        let ended = |event: &Event| match &event.what {
            Happening::Challenge(it) => it.id == id && it.ended_at.is_some(),
            _ => false,
        };
        let birth = id.seq()..id.seq() + 1;
        let mut event = self.first(&EventFilter::default(), &ended, birth)?;
        if event.is_none() {
            let by_id = EventFilter { subjects: vec![id], types: Vec::new() };
            event = self.first(&by_id, &ended, 0..u64::MAX)?;
        }
        Ok(event.and_then(|event| match event.what {
            Happening::Challenge(challenge) => Some(challenge),
            _ => None,
        }))
    }

    /// How a battle ended, if it had by event `seq`.
    pub fn battle(&mut self, id: Id, seq: u64) -> Result<Option<Battle>> {
        let filter = EventFilter { subjects: vec![id], types: BATTLE_ENDS.to_vec() };
        let ended = |event: &Event| match &event.what {
            Happening::Battle(it) => it.id == id && !it.status.is_open(),
            _ => false,
        };
        Ok(self.first(&filter, &ended, 0..seq + 1)?.and_then(|event| match event.what {
            Happening::Battle(battle) => Some(battle),
            _ => None,
        }))
    }

    /// Battles proposed before event `before` that had ended by event `seq`, newest first.
    pub fn ended_battles(
        &mut self,
        filter: &BattleFilter,
        before: u64,
        seq: u64,
        limit: usize,
    ) -> Result<Found<Battle>> {
        let subjects = filter.subject.or(filter.owner).into_iter().collect();
        let proposals = EventFilter { subjects, types: vec![EventType::BattleProposed] };
        let mut found = Found { items: Vec::new(), rest: 0..before };
        while !found.rest.is_empty() && found.items.len() < limit && self.reads < READS_FOR_A_SEARCH
        {
            let wanted = limit - found.items.len();
            let page = self.events(&proposals, found.rest, Order::Newest, wanted)?;
            found.rest = page.rest;
            for event in page.items {
                let Happening::Battle(proposal) = event.what else { continue };
                found.items.extend(self.battle(proposal.id, seq)?.filter(|it| filter.admits(it)));
                if self.reads >= READS_FOR_A_SEARCH {
                    found.rest = 0..event.seq;
                    break;
                }
            }
        }
        if found.rest.is_empty() && self.pruned() > 0 {
            let outlived = self.battles_that_outlived_their_proposals(filter, before, seq)?;
            let room = limit - found.items.len();
            found.rest = outlived.get(room).map_or(0..0, |next| 0..next.id.seq() + 1);
            found.items.extend(outlived.into_iter().take(room));
        }
        Ok(found)
    }

    /// Newest first. One that lasted under 8ⁿ events ended within that many of the last pruned, so
    /// each length is looked for only that far.
    fn battles_that_outlived_their_proposals(
        &mut self,
        filter: &BattleFilter,
        before: u64,
        seq: u64,
    ) -> Result<Vec<Battle>> {
        let (pruned, subjects) =
            (self.pruned(), filter.subject.or(filter.owner).into_iter().collect());
        let [subjects, ends] = EventFilter { subjects, types: BATTLE_ENDS.to_vec() }.terms();
        // Format 1 filed no battle by its length.
        let unfiled = (pruned + LONG_BATTLE).max(self.tx.head.format_2_from.event);
        let spans = std::iter::successors(Some(LONG_BATTLE), |span| Some(span * 8));
        let filed = spans
            .take_while(|&span| span <= seq)
            .map(|span| (vec![span_term(span)], pruned + span * 8));
        let outlived = |event: &Event| {
            matches!(&event.what, Happening::Battle(it)
                if !it.status.is_open() && it.id.seq() < before.min(pruned + 1) && filter.admits(it))
        };
        let mut battles = BTreeMap::new();
        for (terms, end) in [(ends, unfiled)].into_iter().chain(filed) {
            self.reads = 0;
            let (terms, seqs) = ([subjects.clone(), terms], 0..end.min(seq + 1));
            for event in
                self.search_terms(terms, &outlived, seqs, Order::Oldest, usize::MAX)?.found.items
            {
                if let Happening::Battle(battle) = event.what {
                    battles.insert(battle.id, battle);
                }
            }
        }
        Ok(battles.into_values().rev().collect())
    }
}
