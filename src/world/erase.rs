//! Erases the names and metadata of a subject, and of everything it owned, from events and responses.

use std::sync::Arc;

use super::*;
use crate::rules::{Name, Ruleset};

pub trait Erase {
    fn erase(&mut self, subjects: &[Id]);
}

fn reaches(subjects: &[Id], id: Id, owner: Option<Id>) -> bool {
    subjects.contains(&id) || owner.is_some_and(|owner| subjects.contains(&owner))
}

fn erase_owned(who: &mut Ref, owner: Option<Id>, subjects: &[Id]) {
    if reaches(subjects, who.id, owner) {
        who.name = Name::erased();
    }
}

fn erase_owner_name(owner: Option<Id>, name: &mut Option<Name>, subjects: &[Id]) {
    if owner.is_some_and(|owner| subjects.contains(&owner)) {
        *name = Some(Name::erased());
    }
}

/// An answer that had the two objects still has them, empty.
fn erase_metadata(metadata: &mut Option<Box<Metadata>>) {
    metadata.iter_mut().for_each(|it| **it = Metadata::default());
}

impl<T: Erase> Erase for Option<T> {
    fn erase(&mut self, subjects: &[Id]) {
        self.iter_mut().for_each(|it| it.erase(subjects));
    }
}

impl Erase for Ref {
    fn erase(&mut self, subjects: &[Id]) {
        erase_owned(self, None, subjects);
    }
}

impl Erase for Player {
    fn erase(&mut self, subjects: &[Id]) {
        if subjects.contains(&self.id) {
            self.name = Name::erased();
        }
    }
}

impl Erase for Person {
    fn erase(&mut self, subjects: &[Id]) {
        if reaches(subjects, self.id, self.owner) {
            self.name = Name::erased();
            erase_metadata(&mut self.metadata);
        }
        erase_owner_name(self.owner, &mut self.owner_name, subjects);
    }
}

impl Erase for Creature {
    fn erase(&mut self, subjects: &[Id]) {
        if reaches(subjects, self.id, self.owner) {
            erase_metadata(&mut self.metadata);
            let evolved = self.evolution.as_mut().map(|evolution| &mut evolution.species);
            for name in
                [Some(&mut self.species), self.nickname.as_mut(), evolved].into_iter().flatten()
            {
                *name = Name::erased();
            }
        }
        erase_owner_name(self.owner, &mut self.owner_name, subjects);
    }
}

impl Erase for Battle {
    fn erase(&mut self, subjects: &[Id]) {
        self.sides.iter_mut().for_each(|side| erase_owned(&mut side.who, side.owner, subjects));
        let Some(teams) = &mut self.teams else { return };
        for (originals, side) in teams.originals.iter_mut().zip(&self.sides) {
            for it in originals.iter_mut().filter(|it| reaches(subjects, it.creature, side.owner)) {
                it.nickname = it.nickname.as_ref().map(|_| Name::erased());
            }
        }
        teams.caught.iter_mut().for_each(|it| erase_owned(it, self.sides[0].owner, subjects));
    }
}

impl Erase for Challenge {
    fn erase(&mut self, subjects: &[Id]) {
        self.fighters.iter_mut().for_each(|fighter| fighter.erase(subjects));
    }
}

fn erase_grant(to: &mut Person, reason: &mut Option<Arc<str>>, subjects: &[Id]) {
    if reaches(subjects, to.id, to.owner) && reason.is_some() {
        *reason = Some(Name::erased().as_str().into());
    }
    to.erase(subjects);
}

impl Erase for Preparation {
    fn erase(&mut self, subjects: &[Id]) {
        self.fighter.erase(subjects);
        self.battle.erase(subjects);
    }
}

impl Erase for Strike {
    fn erase(&mut self, subjects: &[Id]) {
        self.attacker.erase(subjects);
        self.target.erase(subjects);
        self.battle.erase(subjects);
    }
}

/// A creature, with what it was called a moment before.
fn erase_creature(creature: &mut Creature, former_name: &mut Name, subjects: &[Id]) {
    if reaches(subjects, creature.id, creature.owner) {
        *former_name = Name::erased();
    }
    creature.erase(subjects);
}

impl Erase for Attack {
    fn erase(&mut self, subjects: &[Id]) {
        erase_creature(&mut self.attacker, &mut self.advance.name, subjects);
        erase_creature(&mut self.target, &mut self.target_name, subjects);
        self.battle.erase(subjects);
    }
}

impl Erase for Training {
    fn erase(&mut self, subjects: &[Id]) {
        erase_creature(&mut self.creature, &mut self.advance.name, subjects);
    }
}

impl<T: Erase> Erase for Played<T> {
    fn erase(&mut self, subjects: &[Id]) {
        self.made.erase(subjects);
        match &mut self.reply {
            None => {}
            Some(Reply::Attack(it)) => it.erase(subjects),
            Some(Reply::Strike(it)) => it.erase(subjects),
            Some(Reply::Preparation(it)) => it.erase(subjects),
        }
    }
}

impl Erase for Party {
    fn erase(&mut self, subjects: &[Id]) {
        erase_owned(&mut self.who, self.owner, subjects);
    }
}

impl Erase for TournamentReport {
    fn erase(&mut self, subjects: &[Id]) {
        if reaches(subjects, self.tournament.id, self.tournament.host) {
            self.tournament.name = Name::erased();
        }
        self.host.erase(subjects);
        self.winners.iter_mut().for_each(|winner| winner.erase(subjects));
    }
}

impl Erase for Standing {
    fn erase(&mut self, subjects: &[Id]) {
        erase_owned(&mut self.entrant, self.owner.as_ref().map(|owner| owner.id), subjects);
        self.owner.erase(subjects);
    }
}

impl Erase for Match {
    fn erase(&mut self, subjects: &[Id]) {
        self.tournament.erase(subjects);
        self.sides.iter_mut().for_each(|side| side.erase(subjects));
    }
}

impl Erase for MatchPlayed {
    fn erase(&mut self, subjects: &[Id]) {
        self.played.erase(subjects);
        self.standing.erase(subjects);
    }
}

impl Erase for Enrolment {
    fn erase(&mut self, subjects: &[Id]) {
        self.report.erase(subjects);
        self.entrant.erase(subjects);
    }
}

impl Erase for Homecoming {
    fn erase(&mut self, subjects: &[Id]) {
        self.fighter.erase(subjects);
    }
}

impl Erase for Grant<Person> {
    fn erase(&mut self, subjects: &[Id]) {
        erase_grant(&mut self.to, &mut self.reason, subjects);
    }
}

impl Erase for Grant<Fighter> {
    fn erase(&mut self, subjects: &[Id]) {
        erase_grant(&mut self.to, &mut self.reason, subjects);
    }
}

impl Erase for Profile {
    fn erase(&mut self, subjects: &[Id]) {
        if subjects.contains(&self.player.id) {
            self.external_id = None;
            self.suspension_reason = None;
            erase_metadata(&mut self.metadata);
        }
        self.player.erase(subjects);
    }
}

impl Erase for Team {
    fn erase(&mut self, subjects: &[Id]) {
        let owner = Some(self.owner);
        if reaches(subjects, self.id, owner) {
            (self.name, self.metadata) = (Name::erased(), None);
        }
        erase_owner_name(owner, &mut self.owner_name, subjects);
        self.members.iter_mut().for_each(|it| erase_owned(&mut it.creature, owner, subjects));
    }
}

impl Erase for Turn {
    fn erase(&mut self, subjects: &[Id]) {
        self.battle.erase(subjects);
    }
}

impl Erase for TurnPlayed {
    fn erase(&mut self, subjects: &[Id]) {
        self.sides.iter_mut().for_each(|side| side.erase(subjects));
    }
}

impl Erase for Purchase {
    fn erase(&mut self, subjects: &[Id]) {
        self.fighter.erase(subjects);
    }
}

impl Erase for ItemGrant {
    fn erase(&mut self, subjects: &[Id]) {
        if subjects.contains(&self.player.id) && self.reason.is_some() {
            self.reason = Some(Name::erased().as_str().into());
        }
        self.player.erase(subjects);
    }
}

// These hold no names.
impl Erase for CatalogChange {
    fn erase(&mut self, _: &[Id]) {}
}

impl Erase for Arc<Ruleset> {
    fn erase(&mut self, _: &[Id]) {}
}

impl Erase for RulesChange {
    fn erase(&mut self, _: &[Id]) {}
}

impl Erase for Erasure {
    fn erase(&mut self, _: &[Id]) {}
}
