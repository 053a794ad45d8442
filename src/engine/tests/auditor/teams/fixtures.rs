//! Who plays in a tournament's battle: deals, the house's teams, and a ladder's snapshots.

use itertools::Itertools;

use super::lineups::Recruit;
use crate::engine::tests::auditor::Auditor;
use crate::rules::Side;
use crate::world::{Fixture, Id, TeamBattle, TournamentStatus};

impl Auditor {
    pub(super) fn recruits_for(
        &mut self,
        fixture: Fixture,
        sides: [Id; 2],
        said: &TeamBattle,
    ) -> [Vec<Recruit>; 2] {
        if fixture.deal.is_some() {
            return self.deal(fixture.match_id, said);
        }
        let (it, level) = (&self.tournaments[&fixture.tournament], self.rules.teams.level);
        let has_snapshots = it.has_snapshots();
        let mut teams = Side::BOTH.map(|side| match &it.entries[&sides[side]] {
            entry if entry.is_the_houses => Vec::new(),
            entry if has_snapshots && side == Side::Opponent => {
                self.snapshot(&entry.snapshots, said)
            }
            _ => self.recruits(sides[side], level, &said.board.lineups[side]),
        });
        if let Some(side) = Side::BOTH.into_iter().find(|&side| teams[side].is_empty()) {
            let highest = teams[side.other()].iter().map(|it| it.1).max().unwrap();
            teams[side] =
                self.dealt(&said.board.lineups[side], if level == 0 { highest } else { level });
            let species = teams[side].iter().map(|it| it.0).collect_vec();
            let first = &mut self.entrant(fixture.tournament, sides[side]).house_team;
            assert_eq!(*first.get_or_insert(species.clone()), species, "the house was dealt anew");
            self.count("battles with the house's teams");
        } else if has_snapshots {
            let is_stale = !self.has_members(sides[1]) || self.own(sides[1], level) != teams[1];
            self.count(if is_stale { "snapshots unlike their teams" } else { "other snapshots" });
        }
        teams
    }

    /// A deal's second battle has the teams of its first, swapped.
    fn deal(&mut self, match_id: Id, said: &TeamBattle) -> [Vec<Recruit>; 2] {
        let level = if self.rules.teams.level == 0 { 50 } else { self.rules.teams.level };
        let teams = Side::BOTH.map(|side| {
            let mut team = self.dealt(&said.board.lineups[side], level);
            for (member, shown) in team.iter_mut().zip_eq(&said.open_moves.as_ref().unwrap()[side])
            {
                let moves = shown.iter().map(|it| it.id).unique().collect_vec();
                assert_eq!(moves.len(), member.2.len().min(4), "a bad deal");
                assert!(moves.iter().all(|id| member.2.contains(id)), "a bad deal");
                member.2 = moves;
            }
            team
        });
        match self.half_played_deals.remove(&match_id) {
            Some([one, other]) => assert_eq!(teams, [other, one], "the teams were not swapped"),
            None => _ = self.half_played_deals.insert(match_id, teams.clone()),
        }
        self.count("dealt battles");
        teams
    }

    /// Where several fit what is shown, a member may have the moves of any.
    fn snapshot(&self, possible: &[Vec<Recruit>], said: &TeamBattle) -> Vec<Recruit> {
        let level = self.rules.teams.level;
        let at_level =
            |(species, own, moves): Recruit| (species, if level == 0 { own } else { level }, moves);
        let teams = possible.iter().map(|it| it.iter().cloned().map(at_level).collect_vec());
        let fitting = teams.filter(|it| self.lineup(it) == said.board.lineups[Side::Opponent]);
        let merge = |mut team: Vec<Recruit>, other: Vec<Recruit>| {
            for (member, (.., moves)) in team.iter_mut().zip(other) {
                member.2 = member.2.iter().copied().chain(moves).unique().collect();
            }
            team
        };
        fitting.reduce(merge).expect("that is not the team's snapshot")
    }

    /// Snapshots are renewed at midnight, with no event. So one may show its team as it was at any
    /// point from then until the next command.
    pub fn note_possible_snapshots(&mut self) {
        let (today, mut taken) = (self.now.day(), Vec::new());
        for (&ladder, it) in self.tournaments.iter().filter(|_| self.last_command_day < today) {
            if it.has_snapshots() && it.said.status == TournamentStatus::Running {
                let renewed = it.field().filter(|&id| self.has_members(id));
                taken.extend(renewed.map(|id| (ladder, id, self.own(id, 0))));
            }
        }
        for (ladder, id, team) in taken {
            let entry = self.entrant(ladder, id);
            if std::mem::replace(&mut entry.snapshot_day, today) < today {
                entry.snapshots.clear();
            }
            if !entry.snapshots.contains(&team) {
                entry.snapshots.push(team);
            }
        }
    }
}
