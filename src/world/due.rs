//! Deadlines: which is next, and which must be met before a command may run.

use super::index::Relation;
use super::{Entity, Id, Lookup, Time, Timer, World};

impl World {
    /// The soonest that something happens with nobody asking.
    pub fn next_deadline(&self) -> Option<(Time, Id)> {
        let hosting = self.hosting();
        let first = |timer| {
            let &(at, id) = self.index.deadlines(timer).first()?;
            Some((hosting.due_at(timer, at)?, id))
        };
        Timer::ALL.into_iter().filter_map(first).min()
    }

    /// Whether this entity's deadline has come, and has been neither met nor set aside.
    pub fn is_due(&self, id: Id, now: Time) -> bool {
        self.entity(id).and_then(Entity::deadline).is_some_and(|(timer, at)| {
            self.hosting().due_at(timer, at).is_some_and(|at| at <= now)
                && self.index.deadlines(timer).contains(&(at, id))
        })
    }

    /// Whether it is a request, a battle or a tournament whose time has run out, and which no
    /// command may therefore treat as live. A wait needs no such care: it is read against the clock.
    pub(super) fn has_lapsed(&self, id: Id, now: Time) -> bool {
        match self.entity(id) {
            Some(Entity::Request(_) | Entity::Battle(_)) => self.is_due(id, now),
            Some(Entity::Tournament(it)) => !it.is_between_steps() && self.is_due(id, now),
            _ => false,
        }
    }

    /// What has lapsed among all that a command with these subjects may read. The limits on a
    /// fighter's requests and proposals bound it, however many deadlines the world is behind.
    pub fn lapsed_around(&self, subjects: &[Id], now: Time) -> Vec<Id> {
        let contests = |party| {
            [Relation::Requests, Relation::Battles]
                .into_iter()
                .flat_map(move |relation| self.index.related(relation, party, None))
        };
        let mut near = Vec::new();
        for &id in subjects {
            match self.entity(id) {
                Some(Entity::Fighter(_) | Entity::Creature(_)) => near.extend(contests(id)),
                Some(Entity::Request(it)) => {
                    near.extend(it.fighters.into_iter().flat_map(contests))
                }
                Some(Entity::Battle(it)) => {
                    near.extend(it.sides.iter().flat_map(|side| contests(side.who.id)))
                }
                Some(Entity::Match(it)) => near.push(it.tournament),
                _ => near.push(id),
            }
        }
        near.retain(|&id| self.has_lapsed(id, now));
        near
    }

    /// Passes over a deadline that cannot be met, until the entity changes or the world is loaded again.
    pub fn set_aside(&mut self, id: Id) {
        if let Some((timer, at)) = self.entity(id).and_then(Entity::deadline) {
            self.index.forget_deadline(timer, at, id);
        }
    }
}
