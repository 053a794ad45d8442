//! How a bot plays in the house's ladders and its cup.

use super::{Bot, Round};
use crate::rules::{Side, Skill};
use crate::world::commands::{DrawMatch, Enter, PlayMatch};
use crate::world::{BattleKind, Id, Refusal};

impl Bot {
    /// Enters what the house has open, and then plays a match a minute in each ladder.
    pub(super) fn climb(&mut self, minute: u64, round: &mut Round) {
        if minute == 0 {
            self.enter_tournaments(round);
        }
        let [fighter, creature] = self.has_matches;
        // A field that is empty now may fill later.
        let goes_on = |played| matches!(played, Ok(()) | Err(Refusal::NoOpponent));
        self.has_matches = [
            fighter && goes_on(self.play_fighters_match(round, |_| None)),
            creature && goes_on(self.play_creatures_match(round)),
        ];
    }

    /// Entering a ladder a second time is refused, which does no harm.
    pub(super) fn enter_tournaments(&self, round: &mut Round) {
        let best = self.best_skill(round, None);
        for (tournament, entrant, skill) in [
            (round.server.ladder(BattleKind::Fighters), Some(self.fighter), None),
            (round.server.ladder(BattleKind::Creatures), self.creature, None),
            (round.server.next_cup(BattleKind::Fighters), Some(self.fighter), Some(best)),
        ] {
            if let Some((tournament, entrant)) = tournament.zip(entrant) {
                _ = round.server.call(self.player, Enter { tournament, entrant, skill });
            }
        }
    }

    /// `inside_knowledge` gives the skill that is sure to beat a rival, where it knows of one.
    pub(super) fn play_fighters_match(
        &self,
        round: &mut Round,
        inside_knowledge: impl Fn(Id) -> Option<Skill>,
    ) -> Result<(), Refusal> {
        let tournament = round.server.ladder(BattleKind::Fighters).ok_or(Refusal::NotALadder)?;
        let draw = DrawMatch { tournament, entrant: self.fighter, skill: None, auto: false };
        let drawn = round.server.call(self.player, draw)?;
        let rival = drawn.sides[Side::Opponent].who.id;
        let skill = inside_knowledge(rival).unwrap_or_else(|| self.best_skill(round, Some(rival)));
        round.server.contest(self.player, || PlayMatch { id: drawn.id, skill }).map(drop)
    }

    pub(super) fn play_creatures_match(&self, round: &mut Round) -> Result<(), Refusal> {
        let tournament = round.server.ladder(BattleKind::Creatures).ok_or(Refusal::NotALadder)?;
        let entrant = self.creature.ok_or(Refusal::NotEntered)?;
        round
            .server
            .call(self.player, DrawMatch { tournament, entrant, skill: None, auto: false })
            .map(drop)
    }

    pub(super) fn best_skill(&self, round: &Round, rival: Option<Id>) -> Skill {
        let leads = self.leads(round, rival);
        let best = (0..leads.len()).max_by(|&one, &other| leads[one].total_cmp(&leads[other]));
        round.server.skills()[best.unwrap_or_default()]
    }
}
