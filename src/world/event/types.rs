//! The table of events.

use std::sync::Arc;

use super::payloads::*;
use super::subjects::Subjects;
use crate::rules::{Ruleset, stored, words};
use crate::world::entities::*;
use crate::world::{Erase, Id, Ref, codec};

/// Declares [`EventData`] and [`EventType`] from one table. A row gives a stored number, a variant,
/// its data, and the name of its type. Where the data has a status, each status may have a type.
///
/// The data supplies the event's [`Subjects`], and says what to [`Erase`].
macro_rules! events {
    (pub enum EventData {$(
        $(#[doc = $doc:literal])*
        #[n($number:literal)] $variant:ident($(#[with = $with:literal])? $data:ty)
        $(= $name:tt)?
        $(match (|$it:ident| $status:expr) { $($case:pat => $type:ident = $type_name:tt,)+ })?,
    )+}) => {
        stored! {
            #[derive(Clone, Debug, PartialEq)]
            pub enum EventData {
                $($(#[doc = $doc])* #[n($number)] $variant($(#[with = $with])? $data),)+
            }
        }

        words! {
            /// What sort of thing happened.
            EventType { $($($variant = $name,)? $($($type = $type_name,)+)?)+ }
        }

        impl EventData {
            pub(super) fn event_type(&self) -> EventType {
                match self {$(
                    $(Self::$variant(_) => { _ = $name; EventType::$variant })?
                    $(Self::$variant($it) => match $status { $($case => EventType::$type,)+ },)?
                )+}
            }
        }

        impl Subjects for EventData {
            fn add_subjects(&self, all: &mut Vec<Id>) {
                match self { $(Self::$variant(it) => it.add_subjects(all),)+ }
            }
        }

        impl Erase for EventData {
            fn erase(&mut self, subjects: &[Id]) {
                match self { $(Self::$variant(it) => it.erase(subjects),)+ }
            }
        }
    };
}

// A type is stored as its position in this table, so a new one goes in a new row at the end.
events! {
    pub enum EventData {
        #[n(0)] RulesChanged(#[with = "codec"] Arc<Ruleset>) = "rules.changed",
        #[n(1)] PlayerCreated(Player) = "player.created",
        #[n(2)] PlayerDeleted(Ref) = "player.deleted",
        #[n(3)] PersonCreated(Person) = "person.created",
        #[n(4)] PersonGranted(Grant<Person>) = "person.granted",
        #[n(5)] PersonDeleted(Party) = "person.deleted",
        #[n(6)] FighterCreated(Fighter) = "fighter.created",
        #[n(7)] FighterEnlisted(Fighter) = "fighter.enlisted",
        #[n(8)] FighterDeparted(Fighter) = "fighter.departed",
        #[n(9)] FighterReturned(Homecoming) = "fighter.returned",
        #[n(10)] FighterPrepared(Box<Preparation>) = "fighter.prepared",
        #[n(11)] FighterStruck(Box<Strike>) = "fighter.struck",
        #[n(12)] FighterRested(Fighter) = "fighter.rested",
        #[n(13)] FighterGranted(Grant<Fighter>) = "fighter.granted",
        #[n(14)] FighterDeleted(Party) = "fighter.deleted",
        #[n(15)] Challenge(Challenge) match (|it| it.status()) {
            ChallengeStatus::Fought => FightFinished = "fight.finished",
            ChallengeStatus::Pending => ChallengeIssued = "challenge.issued",
            ChallengeStatus::Declined => ChallengeDeclined = "challenge.declined",
            ChallengeStatus::Withdrawn => ChallengeWithdrawn = "challenge.withdrawn",
            ChallengeStatus::Expired => ChallengeExpired = "challenge.expired",
            ChallengeStatus::Cancelled => ChallengeCancelled = "challenge.cancelled",
        },
        #[n(16)] CreatureCreated(Creature) = "creature.created",
        #[n(17)] CreatureAttacked(Box<Attack>) = "creature.attacked",
        #[n(18)] CreatureTrained(Training) = "creature.trained",
        #[n(19)] CreatureEvolved(Training) = "creature.evolved",
        #[n(20)] CreatureRested(Creature) = "creature.rested",
        #[n(21)] CreatureDeleted(Party) = "creature.deleted",
        #[n(22)] Battle(Battle) match (|it| it.status) {
            BattleStatus::Pending => BattleProposed = "battle.proposed",
            BattleStatus::Active => BattleStarted = "battle.started",
            BattleStatus::Finished => BattleFinished = "battle.finished",
            BattleStatus::Declined => BattleDeclined = "battle.declined",
            BattleStatus::Cancelled => BattleCancelled = "battle.cancelled",
            BattleStatus::Expired => BattleExpired = "battle.expired",
        },
        #[n(23)] PlayerUpdated(Player) = "player.updated",
        #[n(24)] PersonUpdated(Person) = "person.updated",
        #[n(25)] FighterUpdated(Fighter) = "fighter.updated",
        #[n(26)] CreatureUpdated(Creature) = "creature.updated",
        #[n(27)] Tournament(Box<TournamentReport>) match (|it| it.tournament.status) {
            TournamentStatus::Open => TournamentCreated = "tournament.created",
            TournamentStatus::Running => TournamentStarted = "tournament.started",
            TournamentStatus::Finished => TournamentFinished = "tournament.finished",
            TournamentStatus::Cancelled => TournamentCancelled = "tournament.cancelled",
        },
        #[n(28)] TournamentDeleted(Box<TournamentReport>) = "tournament.deleted",
        #[n(29)] TournamentEntered(Box<Enrolment>) = "tournament.entered",
        #[n(30)] TournamentWithdrawn(Box<Enrolment>) = "tournament.withdrawn",
        #[n(31)] Match(Box<Match>) match (|it| it.status) {
            MatchStatus::Pending => MatchDrawn = "match.drawn",
            MatchStatus::Played | MatchStatus::Walkover => MatchFinished = "match.finished",
            MatchStatus::Cancelled => MatchCancelled = "match.cancelled",
        },
        /// The only record of an erasure once it is done.
        #[n(32)] ErasureFinished(Erasure) = "erasure.finished",
        #[n(33)] CatalogChanged(CatalogChange) = "catalog.changed",
        #[n(34)] TeamCreated(Team) = "team.created",
        #[n(35)] TeamUpdated(Team) = "team.updated",
        #[n(36)] TeamDeleted(Party) = "team.deleted",
        #[n(37)] BattleTurn(Box<TurnPlayed>) = "battle.turn",
        #[n(38)] ItemPurchased(Purchase) = "item.purchased",
        #[n(39)] ItemGranted(ItemGrant) = "item.granted",
    }
}
