//! Events and what they tell of, to and from their records.

use minicbor::Decoder;

use super::values::Rules;
use super::{Stored, format};
use crate::rules::Blow;
use crate::store::{Result, StoreError};
use crate::world::*;

/// Whether an event's record lists one of `subjects`. It reads only the fields before `what`.
pub fn event_concerns(record: &[u8], subjects: &[Id]) -> Result<bool> {
    let mut decoder = Decoder::new(record);
    let mut listed = || -> Result<Vec<Id>, minicbor::decode::Error> {
        decoder.array()?;
        let (_seq, _at, _type) = (decoder.u64()?, decoder.u64()?, decoder.u32()?);
        decoder.decode()
    };
    Ok(listed().map_err(StoreError::unknown_record)?.iter().any(|id| subjects.contains(id)))
}

impl Stored for Event {
    type Record = format::Event;

    fn to_record(&self) -> Self::Record {
        format::Event {
            seq: self.seq,
            at: self.at.millis(),
            subjects: self.subjects.clone(),
            what: self.what.to_record(),
            r#type: self.event_type,
        }
    }

    fn from_record(it: Self::Record) -> Self {
        Self {
            seq: it.seq,
            at: Time::from_millis(it.at),
            subjects: it.subjects,
            what: Stored::from_record(it.what),
            event_type: it.r#type,
        }
    }
}

impl Stored for Happening {
    type Record = format::Happening;

    fn to_record(&self) -> Self::Record {
        use format::Happening as Record;
        match self {
            Self::RulesChanged(it) => Record::RulesChanged(Rules(it.clone())),
            Self::ErasureFinished(it) => Record::ErasureFinished(it.to_record()),
            Self::PlayerCreated(it) => Record::PlayerCreated(it.to_record()),
            Self::PlayerDeleted(it) => Record::PlayerDeleted(it.to_record()),
            Self::PersonCreated(it) => Record::PersonCreated(it.to_record()),
            Self::PersonGranted(it) => Record::PersonGranted(it.to_record()),
            Self::PersonDeleted { who, owner } => {
                Record::PersonDeleted(format::Deletion { who: who.to_record(), owner: *owner })
            }
            Self::FighterCreated(it) => Record::FighterCreated(it.to_record()),
            Self::FighterEnlisted(it) => Record::FighterEnlisted(it.to_record()),
            Self::FighterDeparted(it) => Record::FighterDeparted(it.to_record()),
            Self::FighterReturned(it) => Record::FighterReturned(it.to_record()),
            Self::FighterPrepared(it) => Record::FighterPrepared(it.to_record()),
            Self::FighterStruck(it) => Record::FighterStruck(it.to_record()),
            Self::FighterRested(it) => Record::FighterRested(it.to_record()),
            Self::FighterGranted(it) => Record::FighterGranted(it.to_record()),
            Self::FighterDeleted { who, owner } => {
                Record::FighterDeleted(format::Deletion { who: who.to_record(), owner: *owner })
            }
            Self::Challenge(it) => Record::Challenge(it.to_record()),
            Self::CreatureCreated(it) => Record::CreatureCreated(it.to_record()),
            Self::CreatureAttacked(it) => Record::CreatureAttacked(it.to_record()),
            Self::CreatureTrained(it) => Record::CreatureTrained(it.to_record()),
            Self::CreatureEvolved(it) => Record::CreatureEvolved(it.to_record()),
            Self::CreatureRested(it) => Record::CreatureRested(it.to_record()),
            Self::CreatureDeleted { who, owner } => {
                Record::CreatureDeleted(format::Deletion { who: who.to_record(), owner: *owner })
            }
            Self::Battle(it) => Record::Battle(it.to_record()),
            Self::PlayerUpdated(it) => Record::PlayerUpdated(it.to_record()),
            Self::PersonUpdated(it) => Record::PersonUpdated(it.to_record()),
            Self::FighterUpdated(it) => Record::FighterUpdated(it.to_record()),
            Self::CreatureUpdated(it) => Record::CreatureUpdated(it.to_record()),
            Self::Tournament(it) => Record::Tournament(it.to_record()),
            Self::TournamentDeleted(it) => Record::TournamentDeleted(it.to_record()),
            Self::TournamentEntered(it) => Record::TournamentEntered(it.to_record()),
            Self::TournamentWithdrawn(it) => Record::TournamentWithdrawn(it.to_record()),
            Self::Match(it) => Record::Match(it.to_record()),
        }
    }

    fn from_record(record: Self::Record) -> Self {
        use format::Happening as Record;
        match record {
            Record::RulesChanged(it) => Self::RulesChanged(it.0),
            Record::ErasureFinished(it) => Self::ErasureFinished(Stored::from_record(it)),
            Record::PlayerCreated(it) => Self::PlayerCreated(Stored::from_record(it)),
            Record::PlayerDeleted(it) => Self::PlayerDeleted(Stored::from_record(it)),
            Record::PersonCreated(it) => Self::PersonCreated(Stored::from_record(it)),
            Record::PersonGranted(it) => Self::PersonGranted(Stored::from_record(it)),
            Record::PersonDeleted(it) => {
                Self::PersonDeleted { who: Stored::from_record(it.who), owner: it.owner }
            }
            Record::FighterCreated(it) => Self::FighterCreated(Stored::from_record(it)),
            Record::FighterEnlisted(it) => Self::FighterEnlisted(Stored::from_record(it)),
            Record::FighterDeparted(it) => Self::FighterDeparted(Stored::from_record(it)),
            Record::FighterReturned(it) => Self::FighterReturned(Stored::from_record(it)),
            Record::FighterPrepared(it) => Self::FighterPrepared(Stored::from_record(it)),
            Record::FighterStruck(it) => Self::FighterStruck(Stored::from_record(it)),
            Record::FighterRested(it) => Self::FighterRested(Stored::from_record(it)),
            Record::FighterGranted(it) => Self::FighterGranted(Stored::from_record(it)),
            Record::FighterDeleted(it) => {
                Self::FighterDeleted { who: Stored::from_record(it.who), owner: it.owner }
            }
            Record::Challenge(it) => Self::Challenge(Stored::from_record(it)),
            Record::CreatureCreated(it) => Self::CreatureCreated(Stored::from_record(it)),
            Record::CreatureAttacked(it) => Self::CreatureAttacked(Stored::from_record(it)),
            Record::CreatureTrained(it) => Self::CreatureTrained(Stored::from_record(it)),
            Record::CreatureEvolved(it) => Self::CreatureEvolved(Stored::from_record(it)),
            Record::CreatureRested(it) => Self::CreatureRested(Stored::from_record(it)),
            Record::CreatureDeleted(it) => {
                Self::CreatureDeleted { who: Stored::from_record(it.who), owner: it.owner }
            }
            Record::Battle(it) => Self::Battle(Stored::from_record(it)),
            Record::PlayerUpdated(it) => Self::PlayerUpdated(Stored::from_record(it)),
            Record::PersonUpdated(it) => Self::PersonUpdated(Stored::from_record(it)),
            Record::FighterUpdated(it) => Self::FighterUpdated(Stored::from_record(it)),
            Record::CreatureUpdated(it) => Self::CreatureUpdated(Stored::from_record(it)),
            Record::Tournament(it) => Self::Tournament(Stored::from_record(it)),
            Record::TournamentDeleted(it) => Self::TournamentDeleted(Stored::from_record(it)),
            Record::TournamentEntered(it) => Self::TournamentEntered(Stored::from_record(it)),
            Record::TournamentWithdrawn(it) => Self::TournamentWithdrawn(Stored::from_record(it)),
            Record::Match(it) => Self::Match(Stored::from_record(it)),
        }
    }
}

impl<To: Stored> Stored for Grant<To> {
    type Record = format::Grant<To::Record>;

    fn to_record(&self) -> Self::Record {
        format::Grant {
            to: self.to.to_record(),
            amount: self.amount,
            reason: self.reason.as_deref().map(String::from),
        }
    }

    fn from_record(it: Self::Record) -> Self {
        Self {
            to: Stored::from_record(it.to),
            amount: it.amount,
            reason: it.reason.map(Into::into),
        }
    }
}

impl Stored for Homecoming {
    type Record = format::Homecoming;

    fn to_record(&self) -> Self::Record {
        format::Homecoming { fighter: self.fighter.to_record(), treasure: self.treasure }
    }

    fn from_record(it: Self::Record) -> Self {
        Self { fighter: Stored::from_record(it.fighter), treasure: it.treasure }
    }
}

impl Stored for Preparation {
    type Record = format::Preparation;

    fn to_record(&self) -> Self::Record {
        format::Preparation {
            fighter: self.fighter.to_record(),
            battle: self.battle.as_ref().map(Stored::to_record),
        }
    }

    fn from_record(it: Self::Record) -> Self {
        Self {
            fighter: Stored::from_record(it.fighter),
            battle: it.battle.map(Stored::from_record),
        }
    }
}

impl Stored for Strike {
    type Record = format::Strike;

    fn to_record(&self) -> Self::Record {
        format::Strike {
            damage: self.damage,
            defeated: self.defeated,
            attacker: self.attacker.to_record(),
            target: self.target.to_record(),
            battle: self.battle.as_ref().map(Stored::to_record),
        }
    }

    fn from_record(it: Self::Record) -> Self {
        Self {
            damage: it.damage,
            defeated: it.defeated,
            attacker: Stored::from_record(it.attacker),
            target: Stored::from_record(it.target),
            battle: it.battle.map(Stored::from_record),
        }
    }
}

impl Stored for Attack {
    type Record = format::Attack;

    fn to_record(&self) -> Self::Record {
        format::Attack {
            blow: self.blow.to_record(),
            defeated: self.defeated,
            advance: self.advance.to_record(),
            target_name: self.target_name.clone(),
            attacker: self.attacker.to_record(),
            target: self.target.to_record(),
            battle: self.battle.as_ref().map(Stored::to_record),
        }
    }

    fn from_record(it: Self::Record) -> Self {
        Self {
            blow: Stored::from_record(it.blow),
            defeated: it.defeated,
            advance: Stored::from_record(it.advance),
            target_name: it.target_name,
            attacker: Stored::from_record(it.attacker),
            target: Stored::from_record(it.target),
            battle: it.battle.map(Stored::from_record),
        }
    }
}

impl Stored for Blow {
    type Record = format::Blow;

    fn to_record(&self) -> Self::Record {
        format::Blow { result: self.result, damage: self.damage, effect: self.effect }
    }

    fn from_record(it: Self::Record) -> Self {
        Self { result: it.result, damage: it.damage, effect: it.effect }
    }
}

impl Stored for Advance {
    type Record = format::Advance;

    fn to_record(&self) -> Self::Record {
        format::Advance {
            name: self.name.clone(),
            experience: self.experience,
            levels_gained: self.levels_gained,
            just_evolved: self.just_evolved,
        }
    }

    fn from_record(it: Self::Record) -> Self {
        Self {
            name: it.name,
            experience: it.experience,
            levels_gained: it.levels_gained,
            just_evolved: it.just_evolved,
        }
    }
}

impl Stored for Training {
    type Record = format::Training;

    fn to_record(&self) -> Self::Record {
        format::Training {
            creature: self.creature.to_record(),
            advance: self.advance.to_record(),
            battle_id: self.battle_id,
        }
    }

    fn from_record(it: Self::Record) -> Self {
        Self {
            creature: Stored::from_record(it.creature),
            advance: Stored::from_record(it.advance),
            battle_id: it.battle_id,
        }
    }
}
