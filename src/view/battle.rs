//! Battles.

use super::lineup::Lineups;
use super::steps::Step;
use super::{Ref, View, views};
use crate::rules::catalog::RegionId;
use crate::rules::{Catalog, Side, say};
use crate::world::{self, BattleKind, BattleStatus, Ending, Id, Occasion, Time};

views! {
    /// An agreed contest, turn by turn. Its moves are its events.
    Battle {
        id: Id,
        kind: BattleKind,
        status: BattleStatus,
        challenger: Ref,
        opponent: Ref,
        /// In a duel. Teams choose at the same time.
        to_move: Option<Ref>,
        winner: Option<Ref>,
        /// Whether the server plays the challenger's turns.
        challenger_auto: bool,
        /// Whether the server plays the opponent's turns.
        opponent_auto: bool,
        turns_played: u32,
        /// Of the proposal, or of the turn.
        expires_at: Option<Time>,
        ending: Option<Ending>,
        summary: String,
        created_at: Time,
        ended_at: Option<Time>,
        /// The turn to be played. This and the rest are null except in a team battle that has begun.
        turn: Option<u16>,
        /// Before the limit.
        turns_left: Option<u16>,
        teams: Option<Lineups>,
        /// What happened in the turn before.
        last_turn: Option<Vec<Step>>,
        /// Whether its result moves ratings, which only that of a proposed battle does.
        rated: Option<bool>,
        /// What the winner took from the loser's rating.
        rating_change: Option<i32>,
        /// In the wilds.
        region: Option<RegionId>,
        /// What a win or a catch in the wilds gave, to all members together.
        experience: Option<u64>,
        /// The creature that was caught.
        caught: Option<Ref>,
        /// These two are set if it is a tournament's battle.
        tournament_id: Option<Id>,
        match_id: Option<Id>,
        /// From 1, in a match of deals. Two battles have each, with the teams swapped.
        deal: Option<u8>,
    }

    /// A battle after an action.
    BattleAnswer { battle: Battle, summary: String }
}

fn summary(it: &world::Battle, catalog: &Catalog) -> String {
    let [challenger, opponent] = it.sides.each_ref().map(|side| &side.who);
    let pair = |side: Side| [side, side.other()].map(|side| &it.sides[side].who);
    let turns = it.turns_played;
    match (it.status, it.winner.map(pair)) {
        (BattleStatus::Active, _) if it.teams.is_some() => {
            say!(catalog, "team-battle-active", challenger, opponent, turn = turns + 1)
        }
        _ if it.ending == Some(Ending::Caught) => {
            say!(catalog, "battle-caught", team = challenger, species = opponent)
        }
        _ if it.ending == Some(Ending::Fled) => {
            say!(catalog, "battle-fled", team = challenger, species = opponent)
        }
        (BattleStatus::Pending, _) => say!(catalog, "battle-pending", challenger, opponent),
        (BattleStatus::Active, _) => {
            let [mover, _] = pair(it.to_move.unwrap_or(Side::Challenger));
            say!(catalog, "battle-active", challenger, opponent, mover)
        }
        (BattleStatus::Declined, _) => say!(catalog, "battle-declined", challenger, opponent),
        (BattleStatus::Cancelled, _) if it.teams.is_some() => {
            say!(catalog, "battle-called-off", challenger, opponent)
        }
        (BattleStatus::Cancelled, _) => say!(catalog, "battle-cancelled", challenger, opponent),
        (BattleStatus::Expired, _) => say!(catalog, "battle-expired", challenger, opponent),
        (_, Some([winner, loser])) => {
            let id = match it.ending {
                Some(Ending::Forfeit) => "battle-forfeited",
                Some(Ending::Timeout) => "battle-timed-out",
                Some(Ending::Decision) => "battle-decided",
                _ => "battle-won",
            };
            say!(catalog, id, winner, loser, turns)
        }
        (_, None) => say!(catalog, "battle-drawn", challenger, opponent, turns),
    }
}

impl View<world::Battle> for Battle {
    fn of(it: &world::Battle, catalog: &Catalog) -> Self {
        let who = |side: Side| Ref::from(&it.sides[side].who);
        let (teams, sides) = (it.teams.as_deref(), it.sides.each_ref().map(|side| &side.who));
        Self {
            id: it.id,
            kind: it.kind,
            status: it.status,
            challenger: who(Side::Challenger),
            opponent: who(Side::Opponent),
            to_move: it.to_move.map(who),
            winner: it.winner.map(who),
            challenger_auto: it.sides[Side::Challenger].auto,
            opponent_auto: it.sides[Side::Opponent].auto,
            turns_played: it.turns_played,
            expires_at: it.expires_at,
            ending: it.ending,
            summary: summary(it, catalog),
            created_at: it.created_at,
            ended_at: it.ended_at,
            turn: teams.map(|teams| teams.board.turn),
            turns_left: teams.map(|teams| teams.board.turns_left),
            teams: teams.map(|teams| Lineups::new(it, teams, catalog)),
            last_turn: teams
                .map(|teams| Step::all(&teams.last_turn, sides, teams.board.is_wild(), catalog)),
            rated: it.occasion().map(|occasion| occasion == Occasion::Proposal),
            rating_change: teams.and_then(|teams| teams.rating_change),
            region: match it.occasion() {
                Some(Occasion::Exploration(region)) => Some(region),
                _ => None,
            },
            experience: teams.and_then(|teams| teams.experience),
            caught: teams.and_then(|teams| teams.caught.as_ref()).map(Ref::from),
            tournament_id: it.fixture.as_ref().map(|it| it.tournament),
            match_id: it.fixture.as_ref().map(|it| it.match_id),
            deal: it.fixture.as_ref().and_then(|it| it.deal),
        }
    }
}

impl View<world::Battle> for BattleAnswer {
    fn of(it: &world::Battle, catalog: &Catalog) -> Self {
        Self { battle: Battle::of(it, catalog), summary: summary(it, catalog) }
    }
}
