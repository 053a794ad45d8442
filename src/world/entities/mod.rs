//! The things that live in the world.

mod battle;
mod challenge;
mod creature;
mod hosting;
mod inventory;
mod listed;
mod live;
mod metadata;
mod person;
mod player;
mod standing;
mod task;
mod team;
mod team_battle;
mod tournament;
mod wait;

use std::sync::Arc;

pub use battle::{Battle, BattleKind, BattleStatus, Contender, Ending, Fixture};
pub use challenge::{Challenge, ChallengeState, ChallengeStatus, Obstacle, Pending, Request};
pub use creature::{Breed, Creature, Evolution};
pub use hosting::{Ban, Erasure, ErasureStage, Hosting, Launch, Timer};
pub use inventory::{Discovery, Holding, Inventory};
pub use listed::{ListedWorld, WorldStage};
pub(super) use live::Entities;
pub use metadata::{Metadata, MetadataRecord};
pub use person::{Dossier, EntrantCopy, Fighter, LastFights, Person, Role};
#[cfg(test)]
pub use player::Sweep;
pub use player::{Account, ExternalId, Player, Profile, Takings, Token, TokenKind};
pub use standing::{
    Entry, FinalStanding, Match, MatchBattle, MatchPlayed, MatchStatus, Pairing, Party, Standing,
    TeamMatch,
};
pub use task::{Task, TaskCursor, TaskKind};
pub use team::{Roster, Selection, Team, TeamMember};
pub use team_battle::{
    Occasion, OpenMove, Original, Secrets, SideSecrets, TeamBattle, Turn, TurnPlayed,
};
pub use tournament::{
    ArchiveSection, Closing, Filling, Renewal, Series, Tournament, TournamentPhase,
    TournamentReport, TournamentState, TournamentStatus,
};
pub use wait::{Rivals, Wait, WaitKind};

use super::{Id, Time, codec};
use crate::rules::{Catalog, Name, Ruleset, Side, stored};

stored! {
    /// Each kind is boxed at its own size, so that a small one does not cost what a large one does.
    ///
    /// A new kind must be named in every `match` on this, so the compiler lists what it has to
    /// supply: its id, deadline and owner here, its index entries, its deletion and its audit.
    #[derive(Clone, Debug)]
    #[cfg_attr(test, derive(PartialEq))]
    #[serde(remote = "Self")]
    pub enum Entity {
        #[n(0)] Rules(#[with = "codec"] Arc<Ruleset>),
        #[n(1)] #[serde(serialize_with = "Account::serialize")] Player(Box<Account>),
        #[n(2)] Person(Box<Person>),
        #[n(3)] #[serde(serialize_with = "Dossier::serialize")] Fighter(Box<Dossier>),
        #[n(4)] Creature(Box<Creature>),
        #[n(5)] Request(Box<Request>),
        #[n(6)] Battle(Box<Battle>),
        #[n(7)] Wait(Box<Wait>),
        #[n(8)] Hosting(Box<Hosting>),
        #[n(9)] Erasure(Box<Erasure>),
        #[n(10)] Tournament(Box<TournamentState>),
        #[n(11)] #[serde(serialize_with = "Entry::serialize")] Entry(Box<Entry>),
        #[n(12)] Match(Box<Pairing>),
        #[n(13)] World(Box<ListedWorld>),
        #[n(14)] Task(Box<Task>),
        /// A world that has none plays with the classic catalog.
        #[n(15)] Catalog(#[with = "codec"] Arc<Catalog>),
        #[n(16)] Metadata(Box<MetadataRecord>),
        #[n(17)] #[serde(serialize_with = "Roster::serialize")] Team(Box<Roster>),
        #[n(18)] #[serde(serialize_with = "Secrets::serialize")] Secrets(Box<Secrets>),
        #[n(19)] Inventory(Box<Inventory>),
    }
}

codec::secret!(Entity, Account, Dossier, Entry, EntrantCopy, Roster, Secrets, SideSecrets);

macro_rules! into_entity {
    ($($variant:ident($type:ty),)+) => {
        $(impl From<$type> for Entity {
            fn from(it: $type) -> Self {
                Self::$variant(it.into())
            }
        })+
    };
}

into_entity! {
    Player(Account),
    Person(Person),
    Fighter(Dossier),
    Creature(Creature),
    Request(Request),
    Battle(Battle),
    Wait(Wait),
    Hosting(Hosting),
    Erasure(Erasure),
    Tournament(TournamentState),
    Entry(Entry),
    Match(Pairing),
    World(ListedWorld),
    Task(Task),
    Metadata(MetadataRecord),
    Team(Roster),
    Secrets(Secrets),
    Inventory(Inventory),
}

impl Entity {
    pub fn id(&self) -> Id {
        match self {
            Self::Rules(_) => Id::RULES,
            Self::Catalog(_) => Id::CATALOG,
            Self::Player(account) => account.player.id,
            Self::Person(person) => person.id,
            Self::Fighter(dossier) => dossier.fighter.id,
            Self::Creature(creature) => creature.id,
            Self::Request(request) => request.id,
            Self::Battle(battle) => battle.id,
            Self::Wait(wait) => wait.id,
            Self::Hosting(_) => Id::HOSTING,
            Self::Erasure(erasure) => erasure.id,
            Self::Tournament(state) => state.tournament.id,
            Self::Entry(entry) => entry.id(),
            Self::Match(pairing) => pairing.id,
            Self::World(listed) => listed.id,
            Self::Task(task) => task.subject.task(),
            Self::Metadata(record) => record.subject.metadata(),
            Self::Team(roster) => roster.team.id,
            Self::Secrets(secrets) => secrets.battle.secrets(),
            Self::Inventory(inventory) => inventory.player.inventory(),
        }
    }

    /// The entity's next deadline, and the timer that measures it.
    pub fn deadline(&self) -> Option<(Timer, Time)> {
        let (timer, at) = match self {
            Self::Request(request) => (Timer::Answer, request.expires_at),
            Self::Battle(battle) if battle.is_live() => (Timer::World, battle.expires_at),
            Self::Battle(battle) if battle.status == BattleStatus::Active => {
                (Timer::Turn, battle.expires_at)
            }
            Self::Battle(battle) => (Timer::Answer, battle.expires_at),
            Self::Wait(wait) => (Timer::World, Some(wait.until)),
            Self::Task(task) => (Timer::World, Some(task.next_step_at)),
            Self::Tournament(state) => (Timer::World, state.deadline()),
            Self::Player(account) => (Timer::World, account.sweep.map(|it| it.next_step_at)),
            Self::Erasure(erasure) => match erasure.stage {
                ErasureStage::Deleting(at) if at != Time::LAST => (Timer::World, Some(at)),
                _ => return None,
            },
            // A match is played by its tournament, or by whoever asked for it.
            Self::Entry(_) | Self::Match(_) => return None,
            Self::Rules(_)
            | Self::Catalog(_)
            | Self::Hosting(_)
            | Self::World(_)
            | Self::Person(_)
            | Self::Fighter(_)
            | Self::Metadata(_)
            | Self::Team(_)
            | Self::Secrets(_)
            | Self::Inventory(_)
            | Self::Creature(_) => return None,
        };
        Some((timer, at?))
    }

    /// How much it counts toward `--max-entities`. The index leaves out those in the archive.
    pub fn room(&self) -> usize {
        match self {
            Self::Player(account) => usize::from(account.player.id != Id::ADMIN),
            Self::Metadata(record) => record.objects.room(),
            Self::Inventory(inventory) => inventory.room(),
            Self::Secrets(_) => super::limits::ROOM_FOR_SECRETS,
            Self::Tournament(state) => 1 + state.tournament.room_for_battles(),
            Self::Person(_)
            | Self::Fighter(_)
            | Self::Creature(_)
            | Self::Request(_)
            | Self::Battle(_)
            | Self::Entry(_)
            | Self::Team(_)
            | Self::Match(_) => 1,
            // A ban takes the place of the player that it was for.
            Self::Erasure(it) => usize::from(it.is_running() || it.ban.is_some()),
            Self::Rules(_)
            | Self::Catalog(_)
            | Self::Hosting(_)
            | Self::Wait(_)
            | Self::Task(_)
            | Self::World(_) => 0,
        }
    }

    /// The owner, whose suspension, deletion or erasure also applies to this entity.
    pub fn owner(&self) -> Option<Id> {
        match self {
            _ if self.role().is_for_one_battle() => None,
            Self::Person(person) => person.owner,
            Self::Fighter(dossier) => dossier.fighter.owner,
            Self::Creature(creature) => creature.owner,
            Self::Tournament(state) => state.tournament.host,
            Self::Team(roster) => Some(roster.team.owner),
            // Each is removed with its subject.
            Self::Metadata(_) | Self::Secrets(_) | Self::Inventory(_) => None,
            // These are reached through the fighter or the creature that takes part.
            Self::Request(_) | Self::Battle(_) | Self::Entry(_) | Self::Match(_) => None,
            Self::Rules(_)
            | Self::Catalog(_)
            | Self::Hosting(_)
            | Self::World(_)
            | Self::Player(_)
            | Self::Erasure(_)
            | Self::Wait(_)
            | Self::Task(_) => None,
        }
    }

    pub fn role(&self) -> Role {
        match self {
            Self::Fighter(dossier) => dossier.fighter.role,
            Self::Creature(creature) => creature.role,
            Self::Team(roster) => roster.team.role,
            _ => Role::Ordinary,
        }
    }

    /// A fighter, a creature or a team, under the name that it has now.
    pub fn to_party(&self) -> Option<Party> {
        match self {
            Self::Fighter(it) => Some(Party { who: it.fighter.to_ref(), owner: it.fighter.owner }),
            Self::Creature(it) => Some(Party { who: it.to_ref(), owner: it.owner }),
            Self::Team(it) => Some(it.team.to_party()),
            _ => None,
        }
    }

    /// Clears what a lookup fills in: the owner's name, which may change, and the metadata.
    pub fn clear_answer_fields(&mut self) {
        match self {
            Self::Person(it) => (it.owner_name, it.metadata) = (None, None),
            Self::Fighter(it) => (it.fighter.owner_name, it.fighter.metadata) = (None, None),
            Self::Creature(it) => (it.owner_name, it.metadata) = (None, None),
            Self::Battle(it) => {
                let originals = it.teams.iter_mut().flat_map(|teams| &mut teams.originals);
                originals.flatten().for_each(|original| original.nickname = None);
                // A ladder's battle outlives the team that was drawn, whose entry has the name.
                if it.occasion() == Some(Occasion::Ladder) {
                    it.sides[Side::Opponent].who.name = Name::erased();
                }
            }
            _ => {}
        }
    }

    /// Fighters are people too.
    pub fn as_person(&self) -> Option<&Person> {
        match self {
            Self::Person(person) => Some(person),
            Self::Fighter(dossier) => Some(&dossier.fighter.person),
            _ => None,
        }
    }
}
