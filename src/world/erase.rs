//! Erasing names from what has been told: all of a subject's, and all of anything that it owned.

use super::*;
use crate::rules::Name;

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
        if reaches(subjects, self.id, self.owner_id()) {
            self.name = Name::erased();
        }
        self.owner.erase(subjects);
    }
}

impl Erase for Creature {
    fn erase(&mut self, subjects: &[Id]) {
        if reaches(subjects, self.id, self.owner_id()) {
            let evolved = self.evolution.as_mut().map(|evolution| &mut evolution.species);
            for name in
                [Some(&mut self.species), self.nickname.as_mut(), evolved].into_iter().flatten()
            {
                *name = Name::erased();
            }
        }
        self.owner.erase(subjects);
    }
}

impl Erase for Battle {
    fn erase(&mut self, subjects: &[Id]) {
        self.sides.iter_mut().for_each(|side| erase_owned(&mut side.who, side.owner, subjects));
    }
}

impl Erase for Challenge {
    fn erase(&mut self, subjects: &[Id]) {
        self.fighters.iter_mut().for_each(|fighter| fighter.erase(subjects));
    }
}

fn erase_grant(to: &mut Person, reason: &mut Option<std::sync::Arc<str>>, subjects: &[Id]) {
    if reaches(subjects, to.id, to.owner_id()) && reason.is_some() {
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
    if reaches(subjects, creature.id, creature.owner_id()) {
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

impl Erase for Happening {
    fn erase(&mut self, subjects: &[Id]) {
        match self {
            Self::RulesChanged(_) | Self::ErasureFinished(_) => {}
            Self::PlayerCreated(it) | Self::PlayerUpdated(it) => it.erase(subjects),
            Self::PlayerDeleted(it) => it.erase(subjects),
            Self::PersonCreated(it) | Self::PersonUpdated(it) => it.erase(subjects),
            Self::PersonGranted(it) => erase_grant(&mut it.to, &mut it.reason, subjects),
            Self::FighterGranted(it) => erase_grant(&mut it.to, &mut it.reason, subjects),
            Self::PersonDeleted { who, owner }
            | Self::FighterDeleted { who, owner }
            | Self::CreatureDeleted { who, owner } => erase_owned(who, *owner, subjects),
            Self::FighterCreated(it)
            | Self::FighterEnlisted(it)
            | Self::FighterUpdated(it)
            | Self::FighterDeparted(it)
            | Self::FighterRested(it)
            | Self::FighterReturned(Homecoming { fighter: it, .. }) => it.erase(subjects),
            Self::FighterPrepared(it) => it.erase(subjects),
            Self::FighterStruck(it) => it.erase(subjects),
            Self::Challenge(it) => it.erase(subjects),
            Self::CreatureCreated(it) | Self::CreatureUpdated(it) | Self::CreatureRested(it) => {
                it.erase(subjects)
            }
            Self::CreatureAttacked(it) => it.erase(subjects),
            Self::Tournament(it) | Self::TournamentDeleted(it) => it.erase(subjects),
            Self::TournamentEntered(it) | Self::TournamentWithdrawn(it) => {
                it.report.erase(subjects);
                it.entrant.erase(subjects);
            }
            Self::Match(it) => it.erase(subjects),
            Self::CreatureTrained(it) | Self::CreatureEvolved(it) => it.erase(subjects),
            Self::Battle(it) => it.erase(subjects),
        }
    }
}

impl Erase for Output {
    fn erase(&mut self, subjects: &[Id]) {
        match self {
            Self::Nothing(_) | Self::RulesChange(_) | Self::Erasure(_) => {}
            Self::Player(it) => {
                it.external_id.take_if(|_| subjects.contains(&it.player.id));
                it.player.erase(subjects);
            }
            Self::Person(it) => it.erase(subjects),
            Self::Fighter(it) => it.erase(subjects),
            Self::Creature(it) => it.erase(subjects),
            Self::Challenge(it) => it.erase(subjects),
            Self::Battle(it) => it.erase(subjects),
            Self::PersonGrant(it) => erase_grant(&mut it.to, &mut it.reason, subjects),
            Self::FighterGrant(it) => erase_grant(&mut it.to, &mut it.reason, subjects),
            Self::Homecoming(it) => it.fighter.erase(subjects),
            Self::Preparation(it) => it.erase(subjects),
            Self::Strike(it) => it.erase(subjects),
            Self::Attack(it) => it.erase(subjects),
            Self::Training(it) => it.erase(subjects),
            Self::Tournament(it) => it.erase(subjects),
            Self::Standing(it) => it.erase(subjects),
            Self::Match(it) => it.erase(subjects),
            Self::MatchPlayed(it) => {
                it.played.erase(subjects);
                it.standing.erase(subjects);
            }
        }
    }
}
