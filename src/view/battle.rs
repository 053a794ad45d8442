//! Battles.

use super::values::count;
use super::{Ref, views};
use crate::rules::Side;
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

fn summary(it: &world::Battle) -> String {
    let [challenger, opponent] = it.sides.each_ref().map(|side| &side.who);
    let pair = |side: Side| [side, side.other()].map(|side| &it.sides[side].who);
    let turns = count(it.turns_played.into(), "turn");
    match (it.status, it.winner.map(pair), it.ending) {
        (BattleStatus::Pending, ..) => format!("{challenger} proposes a battle to {opponent}."),
        (BattleStatus::Active, ..) => {
            let [mover, _] = pair(it.to_move.unwrap_or(Side::Challenger));
            format!("{challenger} battles {opponent}, and it is {mover}'s turn.")
        }
        (BattleStatus::Declined, ..) => format!("{opponent} declined to battle {challenger}."),
        (BattleStatus::Cancelled, ..) => {
            format!("{challenger}'s proposal to {opponent} was cancelled.")
        }
        (BattleStatus::Expired, ..) => format!("{challenger}'s proposal to {opponent} expired."),
        (_, Some([winner, loser]), Some(Ending::Forfeit)) => {
            format!("{loser} forfeited the battle to {winner}.")
        }
        (_, Some([winner, loser]), Some(Ending::Timeout)) => {
            format!("{loser} ran out of time, and {winner} won the battle.")
        }
        (_, Some([winner, loser]), _) => {
            format!("{winner} defeated {loser} in a battle of {turns}.")
        }
        (_, None, _) => format!("{challenger} and {opponent} drew after {turns}."),
    }
}

impl From<&world::Battle> for Battle {
    fn from(it: &world::Battle) -> Self {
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
            summary: summary(it),
            created_at: it.created_at,
            ended_at: it.ended_at,
        }
    }
}

impl From<&world::Battle> for BattleAnswer {
    fn from(it: &world::Battle) -> Self {
        Self { battle: it.into(), summary: summary(it) }
    }
}
