//! Finds the next deadline, and the overdue ones that must run before a command.

use super::index::Relation;
use super::{BattleKind, Entity, Id, Lookup, Time, Timer, World};

impl World {
    /// The earliest deadline in the world.
    pub fn next_deadline(&self) -> Option<(Time, Id)> {
        let hosting = self.hosting();
        let first = |timer| {
            let &(at, id) = self.index.deadlines(timer).first()?;
            Some((hosting.due_at(timer, at)?, id))
        };
        Timer::ALL.into_iter().filter_map(first).min()
    }

    /// Whether this entity's deadline has passed and has not been run or set aside.
    pub fn is_due(&self, id: Id, now: Time) -> bool {
        self.entity(id).and_then(Entity::deadline).is_some_and(|(timer, at)| {
            self.hosting().due_at(timer, at).is_some_and(|at| at <= now)
                && self.index.deadlines(timer).contains(&(at, id))
        })
    }

    /// Whether this is an expired request, battle or tournament, which commands must not treat as
    /// live. Waits are not included, because they are compared with the clock when read.
    pub(super) fn has_lapsed(&self, id: Id, now: Time) -> bool {
        match self.entity(id) {
            Some(Entity::Request(_) | Entity::Battle(_)) => self.is_due(id, now),
            Some(Entity::Tournament(it)) => !it.is_between_steps() && self.is_due(id, now),
            _ => false,
        }
    }

    /// The overdue entities that a command with these subjects may read. The limits on a fighter's
    /// requests and proposals bound the result, however large the backlog is.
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
                // A team can be in any number of battles, and none of them bears on another.
                Some(Entity::Battle(it)) if it.kind == BattleKind::Teams => near.push(id),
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

    /// Skips a deadline that failed, until the entity changes or the world is reloaded.
    pub fn set_aside(&mut self, id: Id) {
        if let Some((timer, at)) = self.entity(id).and_then(Entity::deadline) {
            self.index.forget_deadline(timer, at, id);
        }
    }
}
