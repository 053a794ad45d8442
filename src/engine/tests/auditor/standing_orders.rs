//! What setting a standing order does to the battles and requests that are there already.

use itertools::Itertools;

use super::Auditor;
use crate::engine::tests::actions::{Action, TeamAction};
use crate::rules::Side;
use crate::world::{Caller, Id, Occasion};

impl Auditor {
    /// The duel that it is in comes first, and then everything else from the oldest.
    pub(super) fn follow_a_new_order(&mut self, own: Id) {
        let is_its = |sides: [Id; 2]| sides.contains(&own);
        let duel = self.battles.iter().find(|(_, it)| it.to_move.is_some() && is_its(it.sides));
        if let Some((&id, _)) = duel {
            self.hand_over(id, own);
        }
        let requests = self.requests.iter().filter(|it| it.1.sides[1] == own).map(|it| *it.0);
        let duels = self.battles.iter().filter(|it| is_its(it.1.sides)).map(|it| *it.0);
        let of_teams = self.team_battles.iter().filter(|it| is_its(it.1.sides));
        let of_teams = of_teams.filter(|it| it.1.occasion == Occasion::Proposal).map(|it| *it.0);
        for id in requests.chain(duels).chain(of_teams).sorted() {
            let is_asked = |sides: [Id; 2], has_begun: bool| sides[1] == own && !has_begun;
            let accept = match (self.battles.get(&id), self.team_battles.get(&id)) {
                (Some(it), _) if !is_asked(it.sides, it.to_move.is_some()) => {
                    self.hand_over(id, own);
                    continue;
                }
                (_, Some(it)) if !is_asked(it.sides, it.game.is_some()) => {
                    self.hand_over_a_team(id, own);
                    continue;
                }
                (Some(_), _) => Action::AcceptBattle(id, true),
                (_, Some(_)) => Action::Teams(TeamAction::Accept(id, true)),
                _ => Action::Accept(id),
            };
            if self.objections(Caller::Admin, &accept).is_empty() {
                self.count("accepted by a new standing order");
                self.carry_out(Caller::Admin, accept);
                self.hear_of_prizes_after_a_battle();
            }
        }
    }

    fn hand_over(&mut self, id: Id, own: Id) {
        let contest = self.battles.get_mut(&id).unwrap();
        let side = if contest.sides[0] == own { Side::Challenger } else { Side::Opponent };
        contest.auto[side] = true;
        if contest.to_move == Some(side) {
            self.count("duels taken over by a standing order");
            self.give_turn(id, side);
            self.hear_of_prizes_after_a_battle();
        }
    }
}
