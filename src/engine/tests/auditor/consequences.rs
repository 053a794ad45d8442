//! What the server does unasked: because time has run out, or because someone has left.
//!
//! The rules do not fix the order of these events. Each must be due when it comes, and none may
//! still be owed when a command is done.

use super::Auditor;
use crate::rules::Side;
use crate::world::*;

impl Auditor {
    pub(super) fn delete(&mut self, id: Id) {
        let all = self.people.keys().chain(self.fighters.keys()).chain(self.creatures.keys());
        let all = all
            .chain(self.teams.keys())
            .chain(self.tournaments.keys())
            .chain(self.players.keys())
            .copied();
        self.doomed = all.filter(|it| *it == id || self.ever.get(it) == Some(&Some(id))).collect();
        self.hear_consequences();
    }

    /// Whether it must give up all of its contests.
    pub(super) fn is_leaving(&self, id: Id) -> bool {
        self.doomed.contains(&id) || self.is_benched(id)
    }

    pub(super) fn hear_consequences(&mut self) {
        self.note_possible_snapshots();
        while self.unheard.front().map(|it| it.what.clone()).is_some_and(|it| self.hear_if_due(it))
        {
            self.note_possible_snapshots();
        }
        self.dismiss_stand_ins();
    }

    fn hear_if_due(&mut self, what: EventData) -> bool {
        let has_a_leaver = |sides: [Id; 2]| sides.iter().any(|&id| self.is_leaving(id));
        let has_lapsed = |at: Time| at <= self.closed_at.unwrap_or(self.now);
        match what {
            EventData::Battle(Battle {
                status: BattleStatus::Pending, fixture: Some(it), ..
            }) => {
                return self.hear_of_a_live_battle_if_due(*it);
            }
            EventData::Battle(it) if it.kind == BattleKind::Teams => {
                return self.hear_of_teams_if_due(it.id, Some(&it));
            }
            EventData::BattleTurn(it) => return self.hear_of_teams_if_due(it.battle, None),
            EventData::Challenge(it) if it.state == ChallengeState::Expired => {
                assert!(has_lapsed(self.requests[&it.id].expires_at.unwrap()), "too soon");
                self.end_request(it.id, it.state);
            }
            EventData::Challenge(it)
                if self.requests.get(&it.id).is_some_and(|it| has_a_leaver(it.sides)) =>
            {
                self.end_request(it.id, ChallengeState::Cancelled);
            }
            EventData::Battle(it)
                if it.status == BattleStatus::Expired || it.ending == Some(Ending::Timeout) =>
            {
                let contest = &self.battles[&it.id];
                assert!(has_lapsed(contest.lapses.unwrap()), "too soon");
                match contest.to_move {
                    Some(late) => self.finish(it.id, Some(late.other()), Ending::Timeout),
                    None => self.drop_proposal(it.id, BattleStatus::Expired),
                };
            }
            EventData::Battle(it)
                if self.battles.get(&it.id).is_some_and(|it| has_a_leaver(it.sides)) =>
            {
                let contest = &self.battles[&it.id];
                if contest.to_move.is_none() {
                    self.drop_proposal(it.id, BattleStatus::Cancelled);
                } else {
                    let loser = contest.sides[it.winner.map(Side::other).unwrap()];
                    assert!(self.is_leaving(loser));
                    self.forfeit(it.id, loser);
                }
            }
            EventData::PlayerDeleted(who)
            | EventData::PersonDeleted(Party { who, .. })
            | EventData::FighterDeleted(Party { who, .. })
            | EventData::TeamDeleted(Party { who, .. })
            | EventData::CreatureDeleted(Party { who, .. })
                if self.doomed.contains(&who.id) =>
            {
                self.hear_deletion(who.id)
            }
            EventData::FighterCreated(it) if matches!(it.role, Role::House(_)) => self.hire(),
            EventData::ErasureFinished(it) => {
                self.next_event();
                assert_eq!(
                    self.erasures.get(&it.subject),
                    Some(&it.created_at),
                    "nobody asked for it"
                );
                assert!(self.finished_erasures.insert(it.subject), "it finished twice");
            }
            other => return self.hear_of_a_tournament_if_due(other),
        }
        true
    }

    /// A deletion comes after all that it forces.
    fn hear_deletion(&mut self, id: Id) {
        self.next_event();
        self.doomed.retain(|&it| it != id);
        assert!(!self.contestants().any(|it| it == id), "something was left open");
        if self.players.remove(&id).is_some() {
            assert_eq!(self.doomed, [], "a player's things outlived them");
        }
        self.suspended.remove(&id);
        self.external_ids.remove(&id);
        self.suspension_reasons.remove(&id);
        self.metadata.remove(&id);
        self.people.remove(&id);
        self.fighters.remove(&id);
        self.creatures.remove(&id);
        self.teams.remove(&id);
        self.holdings.remove(&id);
    }

    /// Everyone who is in a request, a battle, or a tournament that is not over.
    fn contestants(&self) -> impl Iterator<Item = Id> {
        let requests = self.requests.values().flat_map(|it| it.sides);
        let tournaments = self.tournaments.values().filter(|it| !it.is_over(self.now));
        let entrants = tournaments.flat_map(|it| it.field());
        // A ladder's opponent is only a copy.
        let teams = self.team_battles.values().flat_map(|it| {
            it.sides.into_iter().take(if it.occasion == Occasion::Ladder { 1 } else { 2 })
        });
        requests.chain(self.battles.values().flat_map(|it| it.sides)).chain(teams).chain(entrants)
    }

    pub(super) fn check_nothing_is_owed(&self) {
        let next = self.unheard.front();
        assert_eq!(self.doomed, [], "a deletion is missing before {next:?}");
        if !self.suspended.is_empty() {
            assert!(!self.contestants().any(|it| self.is_benched(it)), "the suspended play on");
        }
        let requests = self.requests.values().filter_map(|it| it.expires_at);
        let battles = self.battles.values().filter_map(|it| it.lapses);
        let battles = battles.chain(self.team_battles.values().filter_map(|it| it.lapses));
        let is_ahead = |at| self.is_closed() || at > self.now;
        assert!(requests.chain(battles).all(is_ahead), "a command met a lapsed deadline");
        let mut live = self.team_battles.values().filter(|it| it.is_live());
        assert!(live.all(|it| it.lapses.unwrap() > self.now), "a live clock stood still");
        self.check_no_tournament_lags();
        self.check_the_house_is_kept();
    }
}
