//! Matches between teams: their battles, their score, and who wins.

use std::cmp::Ordering;

use super::{Drawn, Tourney};
use crate::engine::tests::auditor::{Auditor, Squad, next};
use crate::rules::Side;
use crate::rules::teams::Board;
use crate::rules::tournament::DecidedBy;
use crate::world::*;

impl Tourney {
    pub fn battles_in_a_match(&self) -> usize {
        self.said.deals.map_or(1, |deals| 2 * usize::from(deals))
    }
}

/// In millionths.
fn share_left(board: &Board, side: Side) -> u32 {
    let members = &board.lineups[side].members;
    let left: u64 = members.iter().map(|it| u64::from(it.hit_points)).sum();
    let most: u64 = members.iter().map(|it| u64::from(it.max_hit_points)).sum();
    (1_000_000 * left / most) as u32
}

impl Auditor {
    /// Whether it has members of its own.
    pub fn has_members(&self, team: Id) -> bool {
        self.teams.contains_key(&team) && self.members(team).next().is_some()
    }

    /// Whether it is a team that has nobody to play with in this tournament.
    pub fn is_absent(&self, it: &Tourney, id: Id) -> bool {
        let can_play = |squad: &Squad| {
            it.said.deals.is_some() || self.has_members(id) || squad.team.dealt && !it.said.house
        };
        self.teams.get(&id).is_some_and(|it| !can_play(it))
    }

    pub fn has_open_battles(&self, match_id: Id) -> bool {
        self.team_battles.values().any(|it| it.fixture.is_some_and(|it| it.match_id == match_id))
    }

    /// The next battle of a match, which a ladder's `asker` may leave to the server.
    pub(super) fn begin_a_battle(&mut self, match_id: Id, asker_is_on_auto: bool) {
        let (Drawn { tournament, sides, .. }, (id, _)) = (self.matches[&match_id], self.proposed());
        let (it, score) =
            (&self.tournaments[&tournament], self.scores.entry(match_id).or_default());
        assert!(score.battles.len() < it.battles_in_a_match(), "a match has too many battles");
        let deal = it.said.deals.map(|_| score.battles.len() as u8 / 2 + 1);
        score.battles.push(MatchBattle { id, status: BattleStatus::Active, deal, winner: None });
        let (occasion, auto) = match it.said.turn_seconds {
            Some(seconds) => {
                (Occasion::Live(seconds), sides.map(|id| it.entries[&id].is_the_houses))
            }
            None => (Occasion::Ladder, [asker_is_on_auto, true]),
        };
        assert!(occasion == Occasion::Ladder || auto != [true; 2], "the house battles itself");
        self.open(sides, occasion, auto, Some(Fixture { tournament, match_id, deal }));
    }

    pub fn hear_of_a_live_battle_if_due(&mut self, Fixture { match_id, .. }: Fixture) -> bool {
        let Some(&drawn) = self.matches.get(&match_id).filter(|it| it.round.is_some()) else {
            return false;
        };
        let it = &self.tournaments[&drawn.tournament];
        assert!(it.said.turn_seconds.is_some(), "a match on auto has a battle");
        assert!(self.is_time_for(drawn), "a battle began too soon");
        let is_here = |id| !self.is_gone(drawn.tournament, id) && !self.is_absent(it, id);
        assert!(drawn.sides.into_iter().all(is_here), "it is a walkover");
        self.count("live battles");
        self.begin_a_battle(match_id, false);
        true
    }

    /// The sides that must give up a battle of this match now.
    pub fn must_forfeit(&self, Fixture { tournament, match_id, .. }: Fixture) -> [bool; 2] {
        let (it, sides) = (&self.tournaments[&tournament], self.matches[&match_id].sides);
        let is_gone = sides.map(|id| self.is_gone(tournament, id));
        if it.is_a_ladder() { [is_gone[0] || it.must_finish(self.now), false] } else { is_gone }
    }

    pub fn must_cancel(&self, Fixture { tournament, .. }: Fixture) -> bool {
        let it = &self.tournaments[&tournament];
        self.is_called_off(it) || it.said.status == TournamentStatus::Cancelled
    }

    /// Takes a battle that has ended, and has been checked. The last one ends its match.
    pub fn score_a_battle(&mut self, Fixture { match_id, .. }: Fixture, battle: &Battle) {
        let score = self.scores.get_mut(&match_id).unwrap();
        let listed = score.battles.iter_mut().find(|it| it.id == battle.id).unwrap();
        (listed.status, listed.winner) = (battle.status, battle.winner);
        if battle.status == BattleStatus::Finished {
            let was_given_up = matches!(battle.ending, Some(Ending::Forfeit | Ending::Timeout));
            for side in Side::BOTH {
                let has_won = battle.winner == Some(side);
                score.won[side] += u8::from(has_won);
                if has_won || !was_given_up {
                    score.shares[side] += share_left(&battle.teams.as_ref().unwrap().board, side);
                }
            }
            score.turns += battle.turns_played;
        }
        if !self.has_open_battles(match_id) {
            self.end_with_its_battles(match_id, battle.status == BattleStatus::Cancelled);
        }
    }

    fn end_with_its_battles(&mut self, id: Id, was_cancelled: bool) {
        let (said, drawn) = (*next!(self, Match), self.matches.remove(&id).unwrap());
        let (score, told) = (self.scores.remove(&id).unwrap(), said.teams.clone().unwrap());
        assert_eq!((said.id, &told.battles), (id, &score.battles), "the wrong battles");
        if was_cancelled {
            return drawn.check(&said, MatchStatus::Cancelled);
        }
        assert_eq!(score.battles.len(), self.tournaments[&drawn.tournament].battles_in_a_match());
        if said.status == MatchStatus::Played {
            assert_eq!(
                *told,
                TeamMatch { decided_by: told.decided_by, ..score },
                "the wrong score"
            );
        }
        let is_gone = drawn.sides.map(|side| self.is_gone(drawn.tournament, side));
        if drawn.round.is_some() {
            self.count("live matches");
            self.end_in_a_round(drawn, &said, is_gone);
        } else if is_gone[0] {
            self.walk_over(drawn, &said, Side::Opponent);
        } else {
            self.count("matches in a ladder of teams");
            self.play(drawn, &said);
        }
    }

    /// Gives the bouts that each side won. The score of a match on auto is taken as it is told.
    pub(super) fn check_team_result(&mut self, drawn: Drawn, said: &Match) -> [u32; 2] {
        let (it, told) = (&self.tournaments[&drawn.tournament], said.teams.as_ref().unwrap());
        let (by_battles, by_shares) =
            (told.won[0].cmp(&told.won[1]), told.shares[0].cmp(&told.shares[1]));
        let winner = match by_battles.then(by_shares) {
            Ordering::Greater => Some(Side::Challenger),
            Ordering::Less => Some(Side::Opponent),
            Ordering::Equal => said.winner,
        };
        let (rule, name) = match (by_battles, by_shares) {
            (Ordering::Equal, Ordering::Equal) => (DecidedBy::Coin, "team matches won by a coin"),
            (Ordering::Equal, _) => (DecidedBy::HitPoints, "team matches won on hit points"),
            _ => (DecidedBy::Battles, "team matches won on battles"),
        };
        assert_eq!((said.winner, told.decided_by), (winner, Some(rule)), "the wrong winner");
        assert_eq!((&said.bouts[..], said.turns_played), (&[][..], Some(told.turns)));
        if told.battles.is_empty() {
            let is_the_houses = drawn.sides.iter().all(|id| it.entries[id].is_the_houses);
            let is_played_by_hand = it.is_a_ladder() || it.said.turn_seconds.is_some();
            assert!(is_the_houses || !is_played_by_hand, "the server played for an entrant");
            let battles = it.battles_in_a_match();
            assert!(usize::from(told.won[0] + told.won[1]) <= battles, "the wrong score");
            assert!(told.shares.iter().all(|&it| it as usize <= 1_000_000 * battles));
            assert!(battles > 1 || by_battles == by_shares || by_shares.is_eq(), "the wrong score");
            self.count("team matches on auto");
        }
        self.count(name);
        told.won.map(u32::from)
    }

    /// Who gets a prize, and how much each. A team's members split it.
    pub(super) fn payees(&self, entrant: Id, prize: u64) -> Vec<(Id, u64)> {
        if !self.teams.contains_key(&entrant) {
            return vec![(entrant, prize)];
        }
        let members = Vec::from_iter(self.members(entrant).map(|(_, it)| it.id));
        Vec::from_iter(members.iter().map(|&id| (id, prize / members.len() as u64)))
    }
}
