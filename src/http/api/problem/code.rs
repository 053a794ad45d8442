//! The error codes. Each is stable, and has one status.

use axum::http::StatusCode;

use crate::rules::words;
use crate::world::Refusal;

words! {
    /// Why a request failed, for programs. More codes may be added.
    #[schema(as = ErrorCode)]
    Code {
        MalformedJson = "malformed_json",
        InvalidQuery = "invalid_query",
        InvalidHeader = "invalid_header",
        Unauthorized = "unauthorized",
        Forbidden = "forbidden",
        NotFound = "not_found",
        MethodNotAllowed = "method_not_allowed",
        RequestTimeout = "request_timeout",
        HistoryUnavailable = "history_unavailable",
        BodyTooLarge = "body_too_large",
        InvalidField = "invalid_field",
        UnknownReference = "unknown_reference",
        NotAFighter = "not_a_fighter",
        OverBudget = "over_budget",
        SelfChallenge = "self_challenge",
        SelfAttack = "self_attack",
        IdempotencyKeyReused = "idempotency_key_reused",
        RateLimited = "rate_limited",
        InternalError = "internal_error",
        Unavailable = "unavailable",
        LimitReached = "limit_reached",
        DuplicatePlayer = "duplicate_player",
        DuplicatePerson = "duplicate_person",
        AlreadyAFighter = "already_a_fighter",
        NotAdult = "not_adult",
        NoWealth = "no_wealth",
        InsufficientWealth = "insufficient_wealth",
        SameOwner = "same_owner",
        DuplicateChallenge = "duplicate_challenge",
        Cooldown = "cooldown",
        ChallengeNotPending = "challenge_not_pending",
        KeepsNoRequests = "keeps_no_requests",
        NoPendingChallenges = "no_pending_challenges",
        NoEligibleChallenge = "no_eligible_challenge",
        WithdrawNotAllowed = "withdraw_not_allowed",
        NotAKnight = "not_a_knight",
        Traveling = "traveling",
        NotTraveling = "not_traveling",
        NotAWizard = "not_a_wizard",
        NotEvolved = "not_evolved",
        Incapacitated = "incapacitated",
        InBattle = "in_battle",
        BattleRequired = "battle_required",
        NotYourTurn = "not_your_turn",
        DuplicateBattle = "duplicate_battle",
        BattleNotPending = "battle_not_pending",
        BattleNotActive = "battle_not_active",
        Suspended = "suspended",
        WorldClosed = "world_closed",
        OpponentSuspended = "opponent_suspended",
        DuplicateExternalId = "duplicate_external_id",
        TournamentNotOpen = "tournament_not_open",
        TournamentNotRunning = "tournament_not_running",
        DuplicateEntry = "duplicate_entry",
        NotEntered = "not_entered",
        NotALadder = "not_a_ladder",
        DuplicateMatch = "duplicate_match",
        MatchNotPending = "match_not_pending",
        NoOpponent = "no_opponent",
        DuplicateWorld = "duplicate_world",
        NoSpecies = "no_species",
        TeamIsEmpty = "team_is_empty",
        TeamIsDealt = "team_is_dealt",
        StaleTurn = "stale_turn",
        AlreadyChosen = "already_chosen",
        InvalidChoice = "invalid_choice",
        MissingItem = "missing_item",
        NotForSale = "not_for_sale",
    }
}

impl Code {
    pub fn status(self) -> StatusCode {
        use Code::*;
        match self {
            MalformedJson | InvalidQuery | InvalidHeader => StatusCode::BAD_REQUEST,
            Unauthorized => StatusCode::UNAUTHORIZED,
            Forbidden | Suspended | WorldClosed => StatusCode::FORBIDDEN,
            NotFound => StatusCode::NOT_FOUND,
            MethodNotAllowed => StatusCode::METHOD_NOT_ALLOWED,
            RequestTimeout => StatusCode::REQUEST_TIMEOUT,
            HistoryUnavailable => StatusCode::GONE,
            BodyTooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            InvalidField | UnknownReference | NotAFighter | OverBudget | SelfChallenge
            | SelfAttack | InvalidChoice | IdempotencyKeyReused => StatusCode::UNPROCESSABLE_ENTITY,
            RateLimited => StatusCode::TOO_MANY_REQUESTS,
            InternalError => StatusCode::INTERNAL_SERVER_ERROR,
            Unavailable => StatusCode::SERVICE_UNAVAILABLE,
            _ => StatusCode::CONFLICT,
        }
    }
}

impl From<&Refusal> for Code {
    fn from(refusal: &Refusal) -> Self {
        match refusal {
            Refusal::UnknownToken | Refusal::TokenNeeded(_) => Self::Unauthorized,
            Refusal::UnknownActAs => Self::InvalidHeader,
            Refusal::AdminOnly(_) | Refusal::NotYours | Refusal::AdminIsBuiltIn => Self::Forbidden,
            Refusal::NotFound(_) | Refusal::NotLive(_) | Refusal::NoSuchWorld => Self::NotFound,
            Refusal::Secret
            | Refusal::NotTheTeamsCreature(_)
            | Refusal::NoOwner(_)
            | Refusal::OnlyCatalogCreatures
            | Refusal::NotAStarter(_)
            | Refusal::HasACreature(_) => Self::Forbidden,
            Refusal::NoSpecies => Self::NoSpecies,
            Refusal::TeamIsEmpty(_) => Self::TeamIsEmpty,
            Refusal::TeamIsDealt(_) => Self::TeamIsDealt,
            Refusal::StaleTurn(_) => Self::StaleTurn,
            Refusal::AlreadyChosen(_) => Self::AlreadyChosen,
            Refusal::InvalidChoice(..) => Self::InvalidChoice,
            Refusal::RegionNeedsItem(..) | Refusal::MissingItem(..) => Self::MissingItem,
            Refusal::NotForSale(_) => Self::NotForSale,
            Refusal::DuplicateWorld => Self::DuplicateWorld,
            Refusal::UnknownReference { .. } => Self::UnknownReference,
            Refusal::NotAFighter(_) => Self::NotAFighter,
            Refusal::InvalidField { .. } | Refusal::InvalidGame(_) => Self::InvalidField,
            Refusal::Suspended => Self::Suspended,
            Refusal::WorldClosed => Self::WorldClosed,
            Refusal::OpponentSuspended(_) => Self::OpponentSuspended,
            Refusal::DuplicateExternalId(_) => Self::DuplicateExternalId,
            Refusal::OverBudget { .. } => Self::OverBudget,
            Refusal::HousePlaysItself | Refusal::NoWildCreatures | Refusal::Barred => {
                Self::Forbidden
            }
            Refusal::NoMatchesLeft(..) => Self::Cooldown,
            Refusal::TournamentNotOpen(_) => Self::TournamentNotOpen,
            Refusal::TournamentNotRunning(_) => Self::TournamentNotRunning,
            Refusal::DuplicateEntry(_) => Self::DuplicateEntry,
            Refusal::NotEntered => Self::NotEntered,
            Refusal::NotALadder => Self::NotALadder,
            Refusal::DuplicateMatch(_) => Self::DuplicateMatch,
            Refusal::MatchNotPending(_) => Self::MatchNotPending,
            Refusal::NoOpponent => Self::NoOpponent,

            Refusal::LimitReached { .. } => Self::LimitReached,
            Refusal::DuplicatePlayer(_) => Self::DuplicatePlayer,
            Refusal::DuplicatePerson(_) => Self::DuplicatePerson,
            Refusal::AlreadyAFighter(_) => Self::AlreadyAFighter,
            Refusal::NotAdult(_) => Self::NotAdult,
            Refusal::NoWealth(_) => Self::NoWealth,
            Refusal::InsufficientWealth(..) => Self::InsufficientWealth,
            Refusal::SelfChallenge(_) => Self::SelfChallenge,
            Refusal::SameOwner => Self::SameOwner,
            Refusal::DuplicateChallenge(_) => Self::DuplicateChallenge,
            Refusal::RematchWait(_) | Refusal::StillOnTheRoad(..) => Self::Cooldown,
            Refusal::ChallengeNotPending(_) => Self::ChallengeNotPending,
            Refusal::KeepsNoRequests(_) => Self::KeepsNoRequests,
            Refusal::NoPendingChallenges(_) => Self::NoPendingChallenges,
            Refusal::NoEligibleChallenge(_) => Self::NoEligibleChallenge,
            Refusal::WithdrawNotAllowed(_) => Self::WithdrawNotAllowed,
            Refusal::NotAKnight(_) => Self::NotAKnight,
            Refusal::Traveling(_) => Self::Traveling,
            Refusal::NotTraveling(_) => Self::NotTraveling,
            Refusal::NotAWizard(_) => Self::NotAWizard,
            Refusal::SelfAttack(_) => Self::SelfAttack,
            Refusal::NotEvolved(_) => Self::NotEvolved,
            Refusal::Incapacitated(_) => Self::Incapacitated,
            Refusal::InBattle(_) => Self::InBattle,
            Refusal::BattleRequired => Self::BattleRequired,
            Refusal::NotYourTurn(_) => Self::NotYourTurn,
            Refusal::DuplicateBattle(_) => Self::DuplicateBattle,
            Refusal::BattleNotPending(_) => Self::BattleNotPending,
            Refusal::BattleNotActive(_) => Self::BattleNotActive,
        }
    }
}
