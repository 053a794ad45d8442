//! Battles.

use super::{Ref, View, views};
use crate::rules::{Catalog, Side, say};
use crate::world::{self, BattleKind, BattleStatus, Ending, Id, Time};

views! {
    /// An agreed contest, turn by turn. Its moves are its events.
    Battle {
        id: Id,
        kind: BattleKind,
        status: BattleStatus,
        challenger: Ref,
        opponent: Ref,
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
    }

    /// A battle after an action.
    BattleAnswer { battle: Battle, summary: String }
}

fn summary(it: &world::Battle, catalog: &Catalog) -> String {
    let [challenger, opponent] = it.sides.each_ref().map(|side| &side.who);
    let pair = |side: Side| [side, side.other()].map(|side| &it.sides[side].who);
    let turns = it.turns_played;
    match (it.status, it.winner.map(pair)) {
        (BattleStatus::Pending, _) => say!(catalog, "battle-pending", challenger, opponent),
        (BattleStatus::Active, _) => {
            let [mover, _] = pair(it.to_move.unwrap_or(Side::Challenger));
            say!(catalog, "battle-active", challenger, opponent, mover)
        }
        (BattleStatus::Declined, _) => say!(catalog, "battle-declined", challenger, opponent),
        (BattleStatus::Cancelled, _) => say!(catalog, "battle-cancelled", challenger, opponent),
        (BattleStatus::Expired, _) => say!(catalog, "battle-expired", challenger, opponent),
        (_, Some([winner, loser])) => {
            let id = match it.ending {
                Some(Ending::Forfeit) => "battle-forfeited",
                Some(Ending::Timeout) => "battle-timed-out",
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
        }
    }
}

impl View<world::Battle> for BattleAnswer {
    fn of(it: &world::Battle, catalog: &Catalog) -> Self {
        Self { battle: Battle::of(it, catalog), summary: summary(it, catalog) }
    }
}
