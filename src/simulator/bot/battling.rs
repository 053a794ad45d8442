//! How a bot raises its creature: in `auto` battles with others of about its level, and in the wild.

use super::{Bot, Round};
use crate::rules::Side;
use crate::simulator::builds;
use crate::world::commands::{AcceptBattle, DeclineBattle, Explore, ProposeBattle};
use crate::world::{Creature, Id, Refusal};

/// A bot is keen until its creature has evolved.
const MINUTES_BETWEEN_PROPOSALS: u64 = 2;
const MINUTES_BETWEEN_PROPOSALS_ONCE_EVOLVED: u64 = 15;

impl Bot {
    pub(super) fn tend_creature(&mut self, minute: u64, round: &mut Round) -> Result<(), Refusal> {
        if !round.server.allows_typed_in_creatures() {
            return Ok(());
        }
        let own = match self.creature {
            Some(id) => round.server.creature(id)?,
            None => self.hatch(round)?,
        };
        let pause = match own.element {
            None => MINUTES_BETWEEN_PROPOSALS,
            Some(_) => MINUTES_BETWEEN_PROPOSALS_ONCE_EVOLVED,
        };
        self.answer_proposals(round, &own)?;
        if round.server.allowance(self.player()).experience == Some(0) {
            return Ok(());
        }
        if round.server.rules().house.wild_creatures {
            round.server.call(self.player, Explore { creature: own.id, auto: true })?;
        } else if minute.is_multiple_of(pause) {
            self.propose(round, &own)?;
        }
        Ok(())
    }

    pub(super) fn hatch(&mut self, round: &mut Round) -> Result<Creature, Refusal> {
        let shares = [40 + round.dice.below(30), round.dice.below(20)];
        let types = Vec::from_iter(round.server.catalog().types.offered().map(|(id, _)| id));
        let build = builds::creature(round.server, shares, round.dice.pick(&types).copied());
        let creature = round.server.call(self.player, build)?;
        self.creature = Some(creature.id);
        Ok(creature)
    }

    fn answer_proposals(&self, round: &mut Round, own: &Creature) -> Result<(), Refusal> {
        for battle in round.server.proposals(own.id) {
            let challenger = round.server.creature(battle.sides[Side::Challenger].who.id)?;
            if challenger.id == own.id {
                continue;
            }
            // Accepting is refused during a rematch wait. The proposal stays pending for a later
            // try.
            _ = if challenger.figures.level <= own.figures.level + 1 {
                round.server.call(self.player, AcceptBattle { battle: battle.id, auto: true })
            } else {
                round.server.call(self.player, DeclineBattle(battle.id))
            };
        }
        Ok(())
    }

    /// Proposes to the closest in level among a few active creatures, or any if the lobby is empty.
    fn propose(&self, round: &mut Round, own: &Creature) -> Result<(), Refusal> {
        let lobby: Vec<Id> = round.board.lobby.iter().copied().filter(|&id| id != own.id).collect();
        let known = if lobby.is_empty() { &round.board.creatures } else { &lobby };
        let rivals = [(); 8].map(|()| round.dice.pick(known));
        let rivals = rivals.into_iter().flatten().filter_map(|&id| round.server.creature(id).ok());
        let distance =
            |it: &Creature| (it.figures.level.abs_diff(own.figures.level), it.figures.level);
        if let Some(rival) = rivals.min_by_key(distance) {
            let proposal = ProposeBattle { challenger: own.id, opponent: rival.id, auto: true };
            round.server.call(self.player, proposal)?;
        }
        Ok(())
    }
}
