//! Every reason for which the world refuses a command, in the words that the caller reads.

use super::{BattleStatus, ChallengeStatus, Id, MatchStatus, Ref, Time, TournamentStatus};
use crate::rules::{ADULT_AGE, Fault};

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Refusal {
    #[error("The token is unknown, or has been revoked.")]
    UnknownToken,
    #[error("Act-As must be the id of a player, and no player has this one.")]
    UnknownActAs,
    #[error("A token is needed to {0}. Send it as `Authorization: Bearer TOKEN`.")]
    TokenNeeded(&'static str),
    #[error("Only the admin may {0}.")]
    AdminOnly(&'static str),
    #[error("This belongs to another player. Only they and the admin may act as it.")]
    NotYours,
    #[error(
        "The admin is built in: it cannot be changed or deleted, and has no tokens but the server's."
    )]
    AdminIsBuiltIn,
    #[error("This player is suspended. Only the admin can lift that.")]
    Suspended,
    #[error("This world is closed for now. Only the admin may change anything in it.")]
    WorldClosed,

    #[error("No {0} has this id.")]
    NotFound(&'static str),
    /// The challenge or battle has ended or never existed. Only history can tell which.
    #[error("No {0} has this id.")]
    NotLive(&'static str),
    #[error("`{field}` must be the id of a {sort}, and no {sort} has this one.")]
    UnknownReference { field: &'static str, sort: &'static str },
    #[error("{0} is not a fighter, and must enlist first.")]
    NotAFighter(Ref),
    /// A field that is invalid given the world's state, identified by its JSON Pointer.
    #[error("{detail}")]
    InvalidField { pointer: String, detail: String },

    #[error("{}", .0[0])]
    InvalidGame(Vec<Fault>),

    #[error("{detail}")]
    OverBudget { pointer: &'static str, detail: String },
    #[error("{detail}")]
    LimitReached { subject: Option<Ref>, detail: String },
    #[error("A player named {0} exists already. Choose another name.")]
    DuplicatePlayer(Ref),
    #[error("Another player has this external id.")]
    DuplicateExternalId(Id),
    #[error("A person named {0} of that age exists already. Change the name or the age.")]
    DuplicatePerson(Ref),
    #[error("{0} is a fighter already.")]
    AlreadyAFighter(Ref),
    #[error("{0} must be {ADULT_AGE} or older to enlist.")]
    NotAdult(Ref),
    #[error("{0} has no wealth.")]
    NoWealth(Ref),
    #[error("{0} has only {1} to spend.")]
    InsufficientWealth(Ref, u64),

    #[error("{0} belongs to a player who is suspended.")]
    OpponentSuspended(Ref),
    #[error("{0} must challenge someone else.")]
    SelfChallenge(Ref),
    #[error("In this world, one player's own may not fight or battle each other.")]
    SameOwner,
    #[error("The same request is pending already.")]
    DuplicateChallenge(Id),
    #[error("These two owners met too recently. They may meet again at {0}.")]
    RematchWait(Time),
    #[error("This challenge has ended: its status is {0}.")]
    ChallengeNotPending(ChallengeStatus),
    #[error("{0} fights at once when challenged. Only warriors and knights keep requests.")]
    KeepsNoRequests(Ref),
    #[error("No request waits for {0}.")]
    NoPendingChallenges(Ref),
    #[error("No request to {0} can be fought now. Each one's `blocked_by` says why.")]
    NoEligibleChallenge(Ref),
    #[error("{0} may withdraw only after fighting someone other than this opponent.")]
    WithdrawNotAllowed(Ref),

    #[error("{0} is not a knight-errant. Only knights travel.")]
    NotAKnight(Ref),
    #[error("{0} is traveling, and must return first.")]
    Traveling(Ref),
    #[error("{0} is at home.")]
    NotTraveling(Ref),
    #[error("{0} cannot be home before {1}.")]
    StillOnTheRoad(Ref, Time),

    #[error("{0} is not a wizard. Only wizards prepare spells.")]
    NotAWizard(Ref),
    #[error("{0} must choose a target other than itself.")]
    SelfAttack(Ref),
    #[error("{0} has not evolved, so it has no special attack.")]
    NotEvolved(Ref),
    #[error("{0} is incapacitated, and must rest first.")]
    Incapacitated(Ref),
    #[error("{0} is in a battle, which must end first.")]
    InBattle(Ref),
    #[error("In this world, attacks and strikes happen only inside a battle. Propose one.")]
    BattleRequired,
    #[error("It is not {0}'s turn.")]
    NotYourTurn(Ref),
    #[error("The same battle has been proposed already.")]
    DuplicateBattle(Id),
    #[error("This battle does not wait for an answer: its status is {0}.")]
    BattleNotPending(BattleStatus),
    #[error("This battle is not being fought: its status is {0}.")]
    BattleNotActive(BattleStatus),

    #[error(
        "This is the house's, and only the server acts as it. The ruleset's `house` keys change it."
    )]
    HousePlaysItself,
    #[error("This world has no wild creatures. Its ruleset's `house.wild_creatures` is off.")]
    NoWildCreatures,
    #[error("This tournament takes no such change now: it is {0}.")]
    TournamentNotOpen(TournamentStatus),
    #[error("This tournament is not being played: it is {0}.")]
    TournamentNotRunning(TournamentStatus),
    #[error("{0} is entered already.")]
    DuplicateEntry(Ref),
    #[error("That entrant is not in this tournament, or has withdrawn.")]
    NotEntered,
    #[error("The host has removed this player from the tournament.")]
    Barred,
    #[error("This tournament is not a ladder. The server plays its matches, and ends it.")]
    NotALadder,
    #[error("A match has been drawn already, and must be played first.")]
    DuplicateMatch(Id),
    #[error("This match has ended: its status is {0}.")]
    MatchNotPending(MatchStatus),
    #[error("There is nobody to draw. Wait for another player to enter.")]
    NoOpponent,
    #[error("There is no world of that name on this server.")]
    NoSuchWorld,
    #[error("A world of that name exists already, listed or not. Choose another name.")]
    DuplicateWorld,
    #[error("{0} has had all of today's matches. There are more at {1}.")]
    NoMatchesLeft(Ref, Time),
}

impl Refusal {
    pub fn invalid(field: &str, detail: impl Into<String>) -> Self {
        Self::InvalidField { pointer: format!("/{field}"), detail: detail.into() }
    }

    pub fn not_a_side() -> Self {
        Self::invalid("side", "must be the id of this battle's challenger or opponent")
    }

    pub(super) fn limit(subject: Ref, detail: impl std::fmt::Display) -> Self {
        Self::LimitReached { detail: format!("{subject} {detail}."), subject: Some(subject) }
    }

    /// The one party that the refusal is about, where there is one.
    pub fn subject(&self) -> Option<&Ref> {
        match self {
            Self::NotAFighter(subject)
            | Self::AlreadyAFighter(subject)
            | Self::NotAdult(subject)
            | Self::NoWealth(subject)
            | Self::InsufficientWealth(subject, _)
            | Self::OpponentSuspended(subject)
            | Self::SelfChallenge(subject)
            | Self::KeepsNoRequests(subject)
            | Self::NoPendingChallenges(subject)
            | Self::NoEligibleChallenge(subject)
            | Self::WithdrawNotAllowed(subject)
            | Self::NotAKnight(subject)
            | Self::Traveling(subject)
            | Self::NotTraveling(subject)
            | Self::StillOnTheRoad(subject, _)
            | Self::NotAWizard(subject)
            | Self::SelfAttack(subject)
            | Self::NotEvolved(subject)
            | Self::Incapacitated(subject)
            | Self::InBattle(subject)
            | Self::DuplicateEntry(subject)
            | Self::NoMatchesLeft(subject, _)
            | Self::NotYourTurn(subject) => Some(subject),
            Self::LimitReached { subject, .. } => subject.as_ref(),
            _ => None,
        }
    }

    /// What the command would have duplicated.
    pub fn existing(&self) -> Option<Id> {
        match self {
            Self::DuplicateEntry(existing)
            | Self::DuplicatePlayer(existing)
            | Self::DuplicatePerson(existing) => Some(existing.id),
            Self::DuplicateMatch(id)
            | Self::DuplicateExternalId(id)
            | Self::DuplicateChallenge(id)
            | Self::DuplicateBattle(id) => Some(*id),
            _ => None,
        }
    }

    pub fn retry_at(&self) -> Option<Time> {
        match self {
            Self::RematchWait(at) | Self::NoMatchesLeft(_, at) | Self::StillOnTheRoad(_, at) => {
                Some(*at)
            }
            _ => None,
        }
    }
}
