//! Every command as plain data.

mod choosing;
mod choosing_teams;
mod choosing_tournaments;
mod sending;
mod teams;

use std::fmt::Debug;
use std::sync::Arc;

pub use choosing::{Focus, make_up, one_of};
pub use teams::{TeamAction, turn_text};

use super::menagerie::Menagerie;
use crate::rules::catalog::sketch::Sketch;
use crate::rules::{Access, CreatureSource, CupSchedule, Kind, Name, Ruleset, Skill};
use crate::world::commands::{CreateTournament, EditCreature, EditFighter, EditPerson, EditPlayer};
use crate::world::{Caller, Evolution, Id, TokenHash};

#[derive(Clone, Debug)]
pub enum Action {
    SignUp(Name, TokenHash),
    AddToken(Id, TokenHash),
    AddDevice(Id, TokenHash),
    /// With whether to revoke the other tokens.
    ReplaceLink(Id, TokenHash, bool),
    RevokeTokens(Id),
    /// A name, an age, wealth, and what makes a fighter.
    Create(Name, u16, u64, Option<(Kind, Vec<u8>)>),
    Enlist(Id, Kind, Vec<u8>),
    GrantPerson(Id, i64),
    GrantFighter(Id, i64),
    Challenge(Id, Id, Skill),
    Accept(Id),
    Decline(Id),
    Withdraw(Id),
    FromList {
        fighter: Id,
        accept: bool,
        first: bool,
    },
    Travel(Id),
    Return(Id),
    Prepare(Id),
    Strike(Id, Id),
    RestFighter(Id),
    /// Hit points, attack, defense and experience value.
    Hatch([u64; 4], Option<Evolution>),
    Attack {
        attacker: Id,
        target: Id,
        special: bool,
    },
    Train(Id, u64),
    RestCreature(Id),
    Propose(Id, Id, bool),
    AcceptBattle(Id, bool),
    DeclineBattle(Id),
    CancelBattle(Id),
    Forfeit(Id, Id),
    DeletePlayer(Id),
    DeletePerson(Id),
    DeleteFighter(Id),
    DeleteCreature(Id),
    RevokeToken(Id, TokenHash),
    EditPlayer(EditPlayer),
    EditPerson(EditPerson),
    EditFighter(EditFighter),
    EditCreature(EditCreature),
    SetMetadata(MetadataEdit),
    /// A creature that the admin creates for a player.
    HatchFor(Id),
    /// With the time of an earlier erasure, which the route would look up in history.
    Erase(Id, Option<crate::world::Time>),
    Amend(NewRule),
    Explore(Id, bool),
    Tournament(Move),
    Teams(TeamAction),
}

/// Sets one key of one object to a number, or removes it.
#[derive(Clone, Copy, Debug)]
pub struct MetadataEdit {
    pub subject: Id,
    pub route: EditRoute,
    pub is_the_apps: bool,
    pub key: char,
    pub value: Option<u64>,
}

#[derive(Clone, Copy, Debug)]
pub enum EditRoute {
    Player,
    Person,
    Fighter,
    Creature,
}

/// How an answer about metadata begins. Its subject's id follows, and then its two objects.
pub const METADATA_OF: &str = "metadata of ";

impl MetadataEdit {
    /// The edit that carries it, which changes nothing else.
    pub fn carrier(self) -> Action {
        let (id, name, auto_accept) = (self.subject, None, None);
        match self.route {
            EditRoute::Player => Action::EditPlayer(EditPlayer { name, ..EditPlayer::of(id) }),
            EditRoute::Person => Action::EditPerson(EditPerson { person: id, name }),
            EditRoute::Fighter => {
                Action::EditFighter(EditFighter { fighter: id, name, auto_accept })
            }
            EditRoute::Creature => {
                Action::EditCreature(EditCreature { creature: id, nickname: None, auto_accept })
            }
        }
    }
}

/// What is done with a tournament. Where there are two ids, the second is the entrant's.
#[derive(Clone, Debug)]
pub enum Move {
    Host(CreateTournament),
    Start(Id),
    Finish(Id),
    Cancel(Id),
    Delete(Id),
    Enter(Id, Id, Option<Skill>),
    Seal(Id, Id, Skill),
    Withdraw(Id, Id),
    /// With `auto`.
    Draw(Id, Id, Option<Skill>, bool),
    /// By the id of the match.
    Play(Id, Skill),
}

#[derive(Clone, Debug)]
pub enum NewRule {
    Access(Access),
    Stake(u64),
    SkillTotal(u64),
    Winnings(u64),
    Experience(u64),
    HouseFighters(u64),
    WildCreatures(bool),
    Cup(CupSchedule),
    HouseTeams(bool),
    TeamLevel(u64),
    Creatures(CreatureSource),
    /// A whole game, which is the only way to reorder a table or leave an entry out.
    Game(Box<Ruleset>, Sketch, Arc<Menagerie>),
}

#[derive(Clone, Debug)]
pub struct Errand {
    pub caller: Caller,
    pub action: Action,
    /// An idempotency key, and a number that stands for the request.
    pub key: Option<(u64, u64)>,
}

/// An answer as text, with the last event that it reflects.
#[derive(Debug, PartialEq)]
pub struct Told {
    pub text: String,
    pub seq: u64,
    pub replayed: bool,
}

pub fn text(answer: impl Debug) -> String {
    format!("{answer:?}")
}
