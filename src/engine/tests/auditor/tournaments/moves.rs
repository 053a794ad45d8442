//! What a host's or an entrant's move must bring about.

use super::{Asked, Entrant, Tourney};
use crate::engine::tests::actions::{Move, text};
use crate::engine::tests::auditor::{Auditor, next};
use crate::rules::Skill;
use crate::world::{Caller, EventData, Id};

impl Auditor {
    pub fn make_move(&mut self, caller: Caller, it: Move) -> String {
        match it {
            Move::Host(settings) => {
                let said = next!(self, Tournament).tournament;
                let tournament = Tourney::asked_for(said.id, caller, &settings, self.now);
                assert_eq!(said, tournament.said);
                self.tournaments.insert(said.id, tournament);
                self.ever.insert(said.id, caller.id());
                settings.entrants.iter().for_each(|&entrant| self.enter(said.id, entrant, None));
                text((said.id, said.status))
            }
            Move::Start(id) => self.ask(id, Asked::Start),
            Move::Finish(id) => self.ask(id, Asked::Finish),
            Move::Cancel(id) => self.ask(id, Asked::Cancel),
            Move::Delete(id) => {
                self.delete(id);
                text(())
            }
            Move::Enter(id, entrant, skill) => {
                self.enter(id, entrant, skill);
                self.standing(id, entrant)
            }
            Move::Seal(id, entrant, skill) => {
                self.entrant(id, entrant).sealed = Some(skill);
                self.standing(id, entrant)
            }
            Move::Withdraw(id, entrant) => {
                let removed =
                    self.entrant(id, entrant).player().filter(|&it| Some(it) != caller.id());
                self.tournament(id).barred.extend(removed);
                self.ask(id, Asked::Withdrawal(entrant));
                text(())
            }
            Move::Draw(id, entrant, skill, auto) => text(self.draw(id, entrant, skill, auto)),
            Move::Play(id, skill) => {
                let (said, drawn) = (next!(self, Match), self.matches.remove(&id).unwrap());
                assert_eq!(said.id, id);
                self.play_in_a_ladder(drawn, &said, Some(skill));
                self.standing(drawn.tournament, drawn.sides[0])
            }
        }
    }

    fn ask(&mut self, id: Id, asked: Asked) -> String {
        self.tournament(id).asked = Some(asked);
        self.hear_consequences();
        text((id, self.tournaments[&id].said.status))
    }

    /// One who comes back to a ladder has the standing that they left.
    pub(super) fn enter(&mut self, id: Id, entrant: Id, skill: Option<Skill>) {
        let (said, mut new) = (next!(self, TournamentEntered), Entrant::new(self, entrant));
        if self.tournaments[&id].has_snapshots() {
            (new.snapshots, new.snapshot_day) = (vec![self.own(entrant, 0)], self.now.day());
        }
        assert_eq!((said.entrant.who.id, said.entrant.owner), (entrant, new.owner));
        let entry = self.tournament(id).entries.entry(entrant).or_insert(new);
        (entry.withdrawn, entry.sealed) = (false, skill);
        self.tournaments[&id].check(&said.report.tournament);
    }

    fn standing(&self, id: Id, entrant: Id) -> String {
        let tournament = &self.tournaments[&id];
        let left = tournament.is_a_ladder().then(|| tournament.matches_left(entrant, self.now));
        let it = &tournament.entries[&entrant];
        text((entrant, it.points, it.played, it.bouts_won, left))
    }
}
