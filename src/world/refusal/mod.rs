//! Every reason for which the world refuses a command. Their sentences are in `locales/en.ftl`.

mod limits;
mod table;
mod words;

use std::fmt;

use itertools::Itertools;
pub use limits::{Budget, Limit};
use table::{Field, Row, refusals};
pub use words::{Privilege, Sort};

use super::{BattleStatus, ChallengeStatus, Id, MatchStatus, Ref, Time, TournamentStatus};
use crate::rules::{Fault, Messages, Name};

refusals! {
    Refusal {
        TokenNeeded(action: Privilege) = "refused-token-needed",
        AdminOnly(action: Privilege) = "refused-admin-only",
        NotYours = "refused-not-yours",
        AdminIsBuiltIn = "refused-admin-is-built-in",
        Suspended = "refused-suspended",
        WorldClosed = "refused-world-closed",
        HousePlaysItself = "refused-house-plays-itself",

        NotFound(sort: Sort) = "refused-not-found",
        /// The challenge or battle has ended or never existed. Only history can tell which.
        NotLive(sort: Sort) = "refused-not-found",
        NotAFighter(name: Ref) = "refused-not-a-fighter",
        DuplicatePlayer(name: Ref) = "refused-duplicate-player",
        DuplicateExternalId(existing: Id) = "refused-duplicate-external-id",
        DuplicatePerson(name: Ref) = "refused-duplicate-person",
        AlreadyAFighter(name: Ref) = "refused-already-a-fighter",
        NotAdult(name: Ref) = "refused-not-adult",
        NoWealth(name: Ref) = "refused-no-wealth",
        InsufficientWealth(name: Ref, wealth: u64) = "refused-insufficient-wealth",
        NotAKnight(name: Ref) = "refused-not-a-knight",
        Traveling(name: Ref) = "refused-traveling",
        NotTraveling(name: Ref) = "refused-not-traveling",
        StillOnTheRoad(name: Ref, time: Time) = "refused-still-on-the-road",

        OpponentSuspended(name: Ref) = "refused-opponent-suspended",
        SelfChallenge(name: Ref) = "refused-self-challenge",
        SameOwner = "refused-same-owner",
        DuplicateChallenge(existing: Id) = "refused-duplicate-challenge",
        RematchWait(time: Time) = "refused-rematch-wait",
        ChallengeNotPending(status: ChallengeStatus) = "refused-challenge-not-pending",
        KeepsNoRequests(name: Ref) = "refused-keeps-no-requests",
        NoPendingChallenges(name: Ref) = "refused-no-pending-challenges",
        NoEligibleChallenge(name: Ref) = "refused-no-eligible-challenge",
        WithdrawNotAllowed(name: Ref) = "refused-withdraw-not-allowed",

        NotAWizard(name: Ref) = "refused-not-a-wizard",
        SelfAttack(name: Ref) = "refused-self-attack",
        NotEvolved(name: Ref) = "refused-not-evolved",
        Incapacitated(name: Ref) = "refused-incapacitated",
        InBattle(name: Ref) = "refused-in-battle",
        BattleRequired = "refused-battle-required",
        NotYourTurn(name: Ref) = "refused-not-your-turn",
        DuplicateBattle(existing: Id) = "refused-duplicate-battle",
        BattleNotPending(status: BattleStatus) = "refused-battle-not-pending",
        BattleNotActive(status: BattleStatus) = "refused-battle-not-active",
        NoWildCreatures = "refused-no-wild-creatures",

        TournamentNotOpen(status: TournamentStatus) = "refused-tournament-not-open",
        TournamentNotRunning(status: TournamentStatus) = "refused-tournament-not-running",
        DuplicateEntry(name: Ref) = "refused-duplicate-entry",
        NotEntered = "refused-not-entered",
        Barred = "refused-barred",
        NotALadder = "refused-not-a-ladder",
        DuplicateMatch(existing: Id) = "refused-duplicate-match",
        MatchNotPending(status: MatchStatus) = "refused-match-not-pending",
        NoOpponent = "refused-no-opponent",
        NoMatchesLeft(name: Ref, time: Time) = "refused-no-matches-left",

        Secret = "refused-secret",
        NoSpecies = "refused-no-species",
        NotTheTeamsCreature(name: Ref) = "refused-not-the-teams-creature",
        TeamIsEmpty(name: Ref) = "refused-team-is-empty",
        TeamIsDealt(name: Ref) = "refused-team-is-dealt",
        StaleTurn(turn: u64) = "refused-stale-turn",
        AlreadyChosen(name: Ref) = "refused-already-chosen",
        /// The options, with ", " between them.
        InvalidChoice(choices: String, count: usize) = "refused-invalid-choice",
        RegionNeedsItem(region: Name, item: Name) = "refused-region-needs-item",
        MissingItem(name: Ref, item: Name, quantity: u64) = "refused-missing-item",
        NotForSale(item: Name) = "refused-not-for-sale",
        NoOwner(name: Ref) = "refused-no-owner",
        OnlyCatalogCreatures = "refused-only-catalog-creatures",
        NotAStarter(species: Name) = "refused-not-a-starter",
        HasACreature(name: Ref) = "refused-has-a-creature",
    } else {
        LimitReached(Limit),
        OverBudget(Budget),

        // These are about the form of a request, or its token, and are always in English.
        UnknownToken,
        UnknownActAs,
        UnknownReference { field: &'static str, sort: &'static str },
        /// A field that is invalid given the world's state, identified by its JSON Pointer.
        InvalidField { pointer: String, detail: String },
        InvalidGame(Vec<Fault>),
        NoSuchWorld,
        DuplicateWorld,
    }
}

impl Refusal {
    pub fn invalid(field: &str, detail: impl Into<String>) -> Self {
        Self::InvalidField { pointer: format!("/{field}"), detail: detail.into() }
    }

    pub fn not_a_side() -> Self {
        Self::invalid("side", "must be the id of this battle's challenger or opponent")
    }

    /// The cause and the way out, in a game's words.
    pub fn detail(&self, messages: &Messages) -> String {
        match self {
            Self::UnknownToken => "The token is unknown, or has been revoked.".into(),
            Self::UnknownActAs => {
                "Act-As must be the id of a player, and no player has this one.".into()
            }
            Self::UnknownReference { field, sort } => {
                format!("`{field}` must be the id of a {sort}, and no {sort} has this one.")
            }
            Self::InvalidField { detail, .. } => detail.clone(),
            Self::InvalidGame(faults) => faults.iter().join("; "),
            Self::NoSuchWorld => "There is no world of that name on this server.".into(),
            Self::DuplicateWorld => {
                "A world of that name exists already, listed or not. Choose another name.".into()
            }
            Self::LimitReached(limit) => limit.row().say(messages),
            Self::OverBudget(budget) => budget.row().say(messages),
            _ => self.row().say(messages),
        }
    }

    /// The one party that the refusal is about, where there is one.
    pub fn subject(&self) -> Option<&Ref> {
        match self {
            Self::DuplicatePlayer(_) | Self::DuplicatePerson(_) => None,
            Self::LimitReached(limit) => limit.row().subject(),
            _ => self.row().subject(),
        }
    }

    /// What the command would have duplicated.
    pub fn existing(&self) -> Option<Id> {
        match self {
            Self::DuplicateEntry(existing)
            | Self::DuplicatePlayer(existing)
            | Self::DuplicatePerson(existing) => Some(existing.id),
            _ => self.row().find(|it| if let Field::Id(id) = it { Some(id) } else { None }),
        }
    }

    pub fn retry_at(&self) -> Option<Time> {
        self.row().find(|it| if let Field::Time(at) = it { Some(at) } else { None })
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.detail(Messages::english()))
    }
}

impl std::error::Error for Refusal {}
