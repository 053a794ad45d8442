//! The entries that the server must make as a tournament starts.

use super::{Entrant, Tourney};
use crate::engine::tests::auditor::{Auditor, next};
use crate::world::commands::CreateTeam;
use crate::world::{BattleKind, EventData, Id, Role};

impl Auditor {
    /// The players whom `enter_everyone` has yet to enter.
    fn unentered(&self, it: &Tourney) -> impl Iterator<Item = Id> {
        self.players.keys().copied().filter(|player| {
            it.said.enter_everyone
                && !self.suspended.contains(player)
                && !it.barred.contains(player)
                && it.entries.values().all(|entry| entry.owner != Some(*player))
        })
    }

    fn oldest_entrant(&self, it: &Tourney, player: Id) -> Option<Id> {
        let can_enter =
            |id: &&Id| self.player_of(**id) == Some(player) && !self.is_absent(it, **id);
        match it.said.kind {
            BattleKind::Fighters => self.fighters.keys().find(can_enter).copied(),
            BattleKind::Creatures => self.creatures.keys().find(can_enter).copied(),
            BattleKind::Teams => self.teams.keys().find(can_enter).copied(),
        }
    }

    fn missing(&self, it: &Tourney) -> Vec<Id> {
        self.unentered(it).filter_map(|player| self.oldest_entrant(it, player)).collect()
    }

    /// With `deals`, a player who has no team is given one.
    pub(super) fn hear_of_a_team_if_due(&mut self, player: Id) -> bool {
        let is_due = self.tournaments.values().any(|it| {
            it.said.deals.is_some()
                && it.must_start(self.now)
                && self.unentered(it).any(|id| id == player)
                && self.oldest_entrant(it, player).is_none()
        });
        if is_due {
            let name = self.players[&player].0.name.clone();
            self.create_team(CreateTeam { name, members: Vec::new(), auto_accept: false }, player);
            self.count("teams made for a contest");
        }
        is_due
    }

    fn has_a_spare_fighter(&self, it: &Tourney) -> bool {
        it.said.kind == BattleKind::Fighters && self.house().any(|id| !it.entries.contains_key(&id))
    }

    fn wants_the_house(&self, it: &Tourney) -> bool {
        let is_a_cup = it.said.house && !it.is_a_ladder() && self.has_a_spare_fighter(it);
        it.entries.len() < it.said.house_fill.map_or(if is_a_cup { 8 } else { 0 }, |it| it as usize)
    }

    pub(super) fn hear_of_an_entry_if_due(&mut self, id: Id, entrant: Id) -> bool {
        let known = &self.tournaments[&id];
        if !known.must_start(self.now) {
            return false;
        }
        assert!(!known.entries.contains_key(&entrant), "{entrant} was entered twice");
        let missing = self.missing(known);
        if !missing.is_empty() {
            assert!(missing.contains(&entrant), "{entrant} is not among {missing:?}");
            self.count("entered with everyone");
            self.enter(id, entrant, None);
            return true;
        }
        assert!(self.wants_the_house(known), "the house overfilled {known:?}");
        if self.has_a_spare_fighter(known) {
            assert!(matches!(self.role(entrant), Role::House(_)));
            self.enter(id, entrant, None);
            return true;
        }
        let said = next!(self, TournamentEntered);
        assert_eq!((self.owner_of(entrant), said.entrant.owner), (None, Some(Id::ADMIN)));
        let made_up = Entrant { owner: Some(Id::ADMIN), is_the_houses: true, ..Entrant::default() };
        self.tournament(id).entries.insert(entrant, made_up);
        self.tournaments[&id].check(&said.report.tournament);
        self.levels
            .insert(entrant, self.catalog.skills.iter().map(|&skill| (skill, 0..=10)).collect());
        self.count("made up by the house");
        true
    }

    pub(super) fn check_field_is_full(&self, known: &Tourney) {
        assert_eq!(self.missing(known), [], "not everyone was entered");
        assert!(
            known.said.deals.is_none() || self.unentered(known).next().is_none(),
            "a player got no team"
        );
        assert!(!self.wants_the_house(known), "the house did not fill {known:?}");
    }
}
