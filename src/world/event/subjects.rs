//! The subjects of an event: those who took part, their owners, and the battle or the match.

use super::payloads::*;
use crate::rules::Ruleset;
use crate::world::entities::*;
use crate::world::{Id, Ref};

pub trait Subjects {
    /// Adds each id that is not yet in the list.
    fn add_subjects(&self, all: &mut Vec<Id>);
}

impl Subjects for Id {
    fn add_subjects(&self, all: &mut Vec<Id>) {
        if !all.contains(self) {
            all.push(*self);
        }
    }
}

impl<T: Subjects> Subjects for Option<T> {
    fn add_subjects(&self, all: &mut Vec<Id>) {
        self.iter().for_each(|it| it.add_subjects(all));
    }
}

impl<T: Subjects> Subjects for Grant<T> {
    fn add_subjects(&self, all: &mut Vec<Id>) {
        self.to.add_subjects(all);
    }
}

impl Subjects for Ruleset {
    fn add_subjects(&self, _: &mut Vec<Id>) {}
}

impl Subjects for CatalogChange {
    fn add_subjects(&self, _: &mut Vec<Id>) {}
}

impl Subjects for Ref {
    fn add_subjects(&self, all: &mut Vec<Id>) {
        self.id.add_subjects(all);
    }
}

impl Subjects for Player {
    fn add_subjects(&self, all: &mut Vec<Id>) {
        self.id.add_subjects(all);
    }
}

impl Subjects for Party {
    fn add_subjects(&self, all: &mut Vec<Id>) {
        self.who.add_subjects(all);
        self.owner.add_subjects(all);
    }
}

impl Subjects for Person {
    fn add_subjects(&self, all: &mut Vec<Id>) {
        self.id.add_subjects(all);
        self.owner.add_subjects(all);
    }
}

impl Subjects for Fighter {
    fn add_subjects(&self, all: &mut Vec<Id>) {
        self.person.add_subjects(all);
    }
}

impl Subjects for Creature {
    fn add_subjects(&self, all: &mut Vec<Id>) {
        self.id.add_subjects(all);
        self.owner.add_subjects(all);
    }
}

impl Subjects for Erasure {
    fn add_subjects(&self, all: &mut Vec<Id>) {
        self.subject.add_subjects(all);
        self.id.add_subjects(all);
    }
}

impl Subjects for Homecoming {
    fn add_subjects(&self, all: &mut Vec<Id>) {
        self.fighter.add_subjects(all);
    }
}

impl Subjects for Preparation {
    fn add_subjects(&self, all: &mut Vec<Id>) {
        self.fighter.add_subjects(all);
        self.battle.add_subjects(all);
    }
}

impl Subjects for Strike {
    fn add_subjects(&self, all: &mut Vec<Id>) {
        self.attacker.add_subjects(all);
        self.target.add_subjects(all);
        self.battle.add_subjects(all);
    }
}

impl Subjects for Attack {
    fn add_subjects(&self, all: &mut Vec<Id>) {
        self.attacker.add_subjects(all);
        self.target.add_subjects(all);
        self.battle.add_subjects(all);
    }
}

impl Subjects for Training {
    fn add_subjects(&self, all: &mut Vec<Id>) {
        self.creature.add_subjects(all);
        self.battle_id.add_subjects(all);
    }
}

impl Subjects for Challenge {
    fn add_subjects(&self, all: &mut Vec<Id>) {
        self.fighters.iter().for_each(|it| it.add_subjects(all));
    }
}

impl Subjects for Battle {
    fn add_subjects(&self, all: &mut Vec<Id>) {
        self.parties().chain([self.id]).for_each(|id| id.add_subjects(all));
        if let Some(teams) = &self.teams {
            // Erasing a creature finds its nickname through these.
            let named = teams.originals.iter().flatten().filter(|it| it.nickname.is_some());
            named.for_each(|it| it.creature.add_subjects(all));
            teams.caught.add_subjects(all);
        }
        if let Some(fixture) = &self.fixture {
            fixture.tournament.add_subjects(all);
            fixture.match_id.add_subjects(all);
        }
    }
}

impl Subjects for TournamentReport {
    fn add_subjects(&self, all: &mut Vec<Id>) {
        self.tournament.to_party().add_subjects(all);
        self.winners.iter().for_each(|it| it.add_subjects(all));
    }
}

impl Subjects for Enrolment {
    fn add_subjects(&self, all: &mut Vec<Id>) {
        self.report.tournament.to_party().add_subjects(all);
        self.entrant.add_subjects(all);
    }
}

impl Subjects for Match {
    fn add_subjects(&self, all: &mut Vec<Id>) {
        self.tournament.add_subjects(all);
        self.sides.iter().for_each(|it| it.add_subjects(all));
        self.id.add_subjects(all);
    }
}

impl Subjects for Team {
    fn add_subjects(&self, all: &mut Vec<Id>) {
        self.to_party().add_subjects(all);
        self.members.iter().for_each(|it| it.creature.add_subjects(all));
    }
}

impl Subjects for TurnPlayed {
    fn add_subjects(&self, all: &mut Vec<Id>) {
        self.sides.iter().for_each(|it| it.add_subjects(all));
        self.battle.add_subjects(all);
    }
}

impl Subjects for Purchase {
    fn add_subjects(&self, all: &mut Vec<Id>) {
        self.fighter.add_subjects(all);
    }
}

impl Subjects for ItemGrant {
    fn add_subjects(&self, all: &mut Vec<Id>) {
        self.player.add_subjects(all);
    }
}
