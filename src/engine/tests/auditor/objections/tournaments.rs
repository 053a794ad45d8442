//! The rules on hosting a tournament, and on taking part.

use super::Case;
use crate::engine::tests::actions::Move;
use crate::engine::tests::auditor::tournaments::{Entrant, Tourney};
use crate::rules::Skill;
use crate::rules::tournament::Format;
use crate::world::commands::CreateTournament;
use crate::world::{BattleKind, Caller, Id, Role, TournamentStatus};

impl Case<'_> {
    pub(super) fn examine_move(&mut self, it: &Move) -> Option<()> {
        let known = self.known;
        let id = match *it {
            Move::Host(ref settings) => return self.host(settings),
            Move::Play(id, _) => known.matches.get(&id)?.tournament,
            Move::Start(id) | Move::Finish(id) | Move::Cancel(id) | Move::Delete(id) => {
                self.permit(known.tournaments.get(&id)?.said.host);
                id
            }
            Move::Enter(id, ..)
            | Move::Seal(id, ..)
            | Move::Withdraw(id, _)
            | Move::Draw(id, ..) => id,
        };
        let tournament = known.tournaments.get(&id)?;
        let (status, is_over) = (tournament.said.status, tournament.is_over(known.now));
        if matches!(it, Move::Finish(_) | Move::Draw(..) | Move::Play(..)) {
            self.note("NotALadder", !tournament.is_a_ladder());
            self.note("TournamentNotRunning", status == TournamentStatus::Open || is_over);
        }
        if matches!(it, Move::Cancel(_) | Move::Seal(..) | Move::Withdraw(..)) {
            self.note("TournamentNotRunning", is_over);
        }
        match *it {
            Move::Start(_) => self.note("TournamentNotOpen", status != TournamentStatus::Open),
            Move::Enter(_, entrant, skill) => self.enter(tournament, entrant, skill)?,
            Move::Seal(_, entrant, skill) => self.play_for(tournament, entrant, Some(skill)),
            Move::Withdraw(_, id) => {
                let entrant = tournament.entries.get(&id);
                self.note("NotEntered", entrant.is_none_or(|it| it.withdrawn));
                if entrant.is_some_and(|it| it.owner.is_some() && it.owner != self.caller.id()) {
                    self.permit(tournament.said.host);
                }
            }
            Move::Draw(_, entrant, skill, auto) => {
                self.play_for(tournament, entrant, skill);
                let is_of_teams = tournament.said.kind == BattleKind::Teams;
                self.note("InvalidField", auto && !is_of_teams);
                if let Some(entry) = tournament.entries.get(&entrant).filter(|_| is_of_teams) {
                    self.note("HousePlaysItself", entry.is_the_houses);
                    self.field_a_team(tournament, entrant);
                    entry.owner.into_iter().for_each(|it| self.add_a_battle(it));
                }
                let mut pending = known.matches.values();
                self.note(
                    "DuplicateMatch",
                    pending.any(|it| (it.tournament, it.sides[0]) == (id, entrant)),
                );
                if tournament.entries.contains_key(&entrant) {
                    self.note("NoMatchesLeft", tournament.matches_left(entrant, known.now) == 0);
                    let is_alone = known.opponents(tournament, entrant).is_empty();
                    self.note("NoOpponent", is_alone && !known.may_meet_a_wild_one(tournament));
                }
            }
            Move::Play(id, skill) => {
                self.play_for(tournament, known.matches[&id].sides[0], Some(skill))
            }
            Move::Host(_) | Move::Finish(_) | Move::Cancel(_) | Move::Delete(_) => {}
        }
        Some(())
    }

    fn host(&mut self, it: &CreateTournament) -> Option<()> {
        let (known, now) = (self.known, self.known.now);
        if !it.prizes.is_empty() || it.repeat.is_some() || it.enter_everyone {
            self.permit(Some(Id::ADMIN));
        }
        self.note("InvalidField", it.cycles > 1 && it.format != Format::RoundRobin);
        let is_of_teams = it.kind == BattleKind::Teams;
        self.note("NoSpecies", is_of_teams && known.menagerie.species.is_empty());
        self.note("InvalidField", it.live && (!is_of_teams || it.format == Format::Ladder));
        self.note("InvalidField", !it.live && (it.turn_seconds.is_some() || it.deals.is_some()));
        self.note("InvalidField", it.deals.is_some() && it.cycles > 1);
        let may_end = it.format == Format::Ladder && it.repeat.is_none();
        self.note("InvalidField", it.starts_at.map_or(it.repeat.is_some(), |at| at <= now));
        self.note(
            "InvalidField",
            it.ends_at.is_some_and(|at| !may_end || at <= it.starts_at.unwrap_or(now)),
        );
        if let Caller::Player { id, .. } = self.caller {
            let hosted = known.tournaments.values().filter(|it| it.said.host == Some(id));
            self.note("LimitReached", hosted.filter(|it| !it.has_ended()).count() >= 5);
        }
        let mut tournament = Tourney::asked_for(Id::LAST, self.caller, it, now);
        for &id in &it.entrants {
            self.enter(&tournament, id, None)?;
            tournament.entries.insert(id, Entrant::new(known, id));
        }
        Some(())
    }

    fn enter(&mut self, tournament: &Tourney, id: Id, skill: Option<Skill>) -> Option<()> {
        let (known, said) = (self.known, &tournament.said);
        match known.role(id) {
            Role::House(_) if !(said.house && tournament.is_a_ladder()) => self.permit(said.host),
            _ => self.act_as(id)?,
        }
        self.note("InvalidField", skill.is_some() && said.kind != BattleKind::Fighters);
        self.field_a_team(tournament, id);
        self.note("OpponentSuspended", known.is_benched(id));
        self.note(
            "TournamentNotOpen",
            !tournament.takes_entries() || tournament.is_over(known.now),
        );
        self.note("DuplicateEntry", tournament.field().any(|it| it == id));
        if let Some(player) = known.player_of(id) {
            self.note(
                "Barred",
                tournament.barred.contains(&player) && self.caller != Caller::Admin,
            );
            let theirs =
                tournament.field().filter(|it| tournament.entries[it].owner == Some(player));
            let most = said.entries_per_player as usize;
            self.note("LimitReached", most > 0 && theirs.count() >= most);
        }
        Some(())
    }

    fn field_a_team(&mut self, tournament: &Tourney, id: Id) {
        if self.known.is_absent(tournament, id) {
            let is_dealt = self.known.teams[&id].team.dealt;
            self.note(if is_dealt { "TeamIsDealt" } else { "TeamIsEmpty" }, true);
        }
    }

    /// The host plays for the house's fighters, and for those that it made up while they play.
    fn play_for(&mut self, tournament: &Tourney, id: Id, skill: Option<Skill>) {
        let entrant = tournament.entries.get(&id);
        let owner = entrant.and_then(|it| it.owner);
        let is_suspended = owner.is_some_and(|it| self.known.suspended.contains(&it));
        self.note("NotEntered", entrant.is_none_or(|it| it.withdrawn) || is_suspended);
        self.note("InvalidField", skill.is_some() && tournament.said.kind != BattleKind::Fighters);
        let is_the_hosts = self.known.role(id) != Role::Ordinary
            || entrant.is_some_and(|it| it.is_the_houses && !it.withdrawn)
                && !tournament.has_ended();
        self.permit(if is_the_hosts { tournament.said.host } else { owner });
    }
}
