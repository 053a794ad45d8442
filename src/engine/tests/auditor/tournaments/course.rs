//! A tournament's course: opening, starting, withdrawals, prizes, the end, and the next in its series.

use super::{Asked, Tourney, seconds_between};
use crate::engine::tests::auditor::{Auditor, next};
use crate::rules::tournament::Format;
use crate::world::TournamentStatus::{Cancelled, Finished, Open, Running};
use crate::world::*;

/// What one of a series has in common with the next.
fn settings(it: &Tournament) -> impl PartialEq + std::fmt::Debug {
    let limits = (it.entries_per_player, it.round_seconds, it.matches_per_day);
    let field = (it.cycles, it.enter_everyone, it.house_fill, it.turn_seconds, it.deals);
    (it.format, it.kind, it.host, it.house, it.series, &it.prizes, limits, field)
}

impl Tourney {
    pub(super) fn check(&self, said: &Tournament) {
        assert_eq!(settings(said), settings(&self.said));
        assert_eq!(
            (said.id, &said.name, said.status),
            (self.said.id, &self.said.name, self.said.status)
        );
        assert_eq!(said.entries as usize, self.entries.len(), "the entries of {self:?}");
    }

    fn is_the_houses_alone(&self) -> bool {
        self.said.house && self.entries.values().all(|it| it.is_the_houses)
    }
}

impl Auditor {
    pub fn hear_of_a_tournament_if_due(&mut self, what: EventData) -> bool {
        let now = self.now;
        let is_a_prize = |id| {
            let ending = self.tournaments.values().filter(|it| it.must_finish(now));
            let mut payees =
                ending.flat_map(|it| it.entries.keys()).flat_map(|&it| self.payees(it, 0));
            payees.any(|(payee, _)| payee == id)
        };
        match what {
            EventData::Tournament(it) => return self.hear_of_its_status_if_due(&it),
            EventData::Match(it) => return self.hear_of_a_match_if_due(&it),
            EventData::TournamentDeleted(it) => {
                let (id, known) = (it.tournament.id, &self.tournaments[&it.tournament.id]);
                if !self.doomed.contains(&id) && !known.is_the_houses_alone() {
                    return false;
                }
                assert!(known.has_ended(), "it was not cancelled first");
                self.next_event();
                self.tournaments.remove(&id);
                self.doomed.retain(|&it| it != id);
            }
            EventData::TournamentEntered(it) => {
                let (id, entrant) = (it.report.tournament.id, it.entrant.who.id);
                return self.hear_of_an_entry_if_due(id, entrant);
            }
            EventData::TeamCreated(it) => return self.hear_of_a_team_if_due(it.owner),
            EventData::TournamentWithdrawn(it) => {
                let (id, entrant) = (it.report.tournament.id, it.entrant.who.id);
                if !self.must_withdraw(id, entrant) {
                    return false;
                }
                self.next_event();
                self.entrant(id, entrant).withdrawn = true;
                let known = self.tournament(id);
                known.asked.take_if(|it| *it == Asked::Withdrawal(entrant));
                if known.said.status == Open {
                    known.entries.remove(&entrant);
                }
                known.check(&it.report.tournament);
            }
            EventData::FighterGranted(it) if is_a_prize(it.to.id) => {
                self.next_event();
                let (id, amount) = (it.to.id, it.amount.try_into().unwrap());
                self.paid.push((id, amount));
                self.fighter(id).wealth += amount;
                self.check_fighter(&it.to, id);
            }
            EventData::CreatureTrained(it) if self.is_owed_a_prize(it.creature.id) => {
                self.next_event();
                let due = self.prizes_due.remove(&it.creature.id).unwrap();
                self.gain(it.creature.id, due, &it.advance, &it.creature);
                self.count("prizes after a battle");
            }
            EventData::CreatureTrained(it) if is_a_prize(it.creature.id) => {
                assert!(!self.is_in_a_duel(it.creature.id), "a prize came in mid-battle");
                self.next_event();
                self.paid.push((it.creature.id, it.advance.experience));
                self.gain(it.creature.id, it.advance.experience, &it.advance, &it.creature);
            }
            _ => return false,
        }
        true
    }

    pub fn hear_of_prizes_after_a_battle(&mut self) {
        while let Some(what) = self.unheard.front().map(|it| it.what.clone())
            && matches!(&what, EventData::CreatureTrained(it) if self.is_owed_a_prize(it.creature.id))
        {
            self.hear_of_a_tournament_if_due(what);
        }
    }

    fn is_in_a_duel(&self, id: Id) -> bool {
        self.creatures.get(&id).is_some_and(|it| it.battle_id.is_some())
    }

    fn is_owed_a_prize(&self, id: Id) -> bool {
        self.prizes_due.contains_key(&id) && !self.is_in_a_duel(id)
    }

    pub(super) fn must_withdraw(&self, id: Id, entrant: Id) -> bool {
        let known = &self.tournaments[&id];
        let wants_to = known.asked == Some(Asked::Withdrawal(entrant)) || self.is_leaving(entrant);
        wants_to && !known.has_ended() && known.field().any(|it| it == entrant)
    }

    /// Such an end is the end of its series too.
    pub(super) fn is_called_off(&self, known: &Tourney) -> bool {
        let Tournament { id, host, house, format, kind, series, .. } = known.said;
        let is_unwanted = known.asked == Some(Asked::Cancel)
            || self.doomed.contains(&id)
            || host.is_some_and(|it| self.suspended.contains(&it))
            || house && self.house_repeat(format, kind) != series.map(|it| it.repeat);
        is_unwanted && !known.has_ended()
    }

    fn hear_of_its_status_if_due(&mut self, report: &TournamentReport) -> bool {
        let (said, now) = (&report.tournament, self.now);
        let Some(known) = self.tournaments.get(&said.id) else {
            let is_the_servers = said.house || said.series.is_some_and(|it| it.id != said.id);
            return is_the_servers.then(|| self.hear_of_an_opening()).is_some();
        };
        let has_too_few = !known.is_a_ladder() && known.entries.len() < 2;
        let is_called_off = self.is_called_off(known);
        let is_due = match said.status {
            Open => false,
            Running => known.must_start(now) && !has_too_few,
            Finished => known.must_finish(now),
            Cancelled => {
                let never_began = known.said.status == Open && known.must_finish(now);
                is_called_off || known.must_start(now) && has_too_few || never_began
            }
        };
        if !is_due {
            return false;
        }
        if known.must_start(now) && !is_called_off {
            self.check_field_is_full(known);
        }
        self.next_event();
        if said.status == Finished {
            self.check_finish(report);
        }
        let known = self.tournaments.get_mut(&said.id).unwrap();
        (known.said.status, known.asked, known.moved_at) = (said.status, None, now);
        known.check(said);
        if said.status == Running && !known.is_a_ladder() {
            assert_eq!(said.rounds, Some(known.rounds()));
        }
        if known.has_ended() && said.series.is_some() && !is_called_off {
            self.to_follow.push(known.said.clone());
        }
        true
    }

    fn check_finish(&mut self, report: &TournamentReport) {
        if report.tournament.format == Format::RoundRobin {
            self.tournament(report.tournament.id).strike_out_early_leavers();
        }
        let (id, mut prizes) = (report.tournament.id, Vec::new());
        assert!(self.scores.keys().all(|it| self.matches[it].tournament != id), "a battle goes on");
        for entrant in Vec::from_iter(self.tournaments[&id].entries.keys().copied()) {
            let payees = self.payees(entrant, self.tournaments[&id].prize(entrant));
            self.entrant(id, entrant).prize_paid = payees.iter().map(|it| it.1).sum();
            prizes.extend(payees);
        }
        prizes.sort();
        let known = &self.tournaments[&id];
        let (later, due): (Vec<_>, Vec<_>) = prizes
            .into_iter()
            .filter(|&(_, prize)| prize > 0)
            .partition(|&(id, _)| self.is_in_a_duel(id));
        later.into_iter().for_each(|(id, prize)| *self.prizes_due.entry(id).or_default() += prize);
        let mut paid = std::mem::take(&mut self.paid);
        paid.sort();
        // A creature may be a member of several teams.
        let is_of_teams = known.said.kind == BattleKind::Teams;
        assert!(
            is_of_teams || paid.windows(2).all(|it| it[0].0 != it[1].0),
            "a prize was paid twice"
        );
        assert_eq!(paid, due, "the wrong prizes, in {known:?}");

        let first = known.winners();
        let mut named = Vec::from_iter(report.winners.iter().map(|it| it.who.id));
        named.sort();
        if first.len() <= 20 {
            assert_eq!(named, first, "the wrong winners, in {known:?}");
        }
        self.count(match known.said.format {
            _ if known.said.house => "finished: the house's",
            Format::Knockout => "finished: knockout",
            Format::RoundRobin => "finished: round robin",
            Format::Ladder => "finished: ladder",
        });
        paid.iter()
            .for_each(|_| self.count(if is_of_teams { "prizes for teams" } else { "prizes" }));
    }

    fn hear_of_an_opening(&mut self) {
        let (said, now) = (next!(self, Tournament).tournament, self.now);
        let series = said.series.unwrap();
        assert_eq!((said.status, said.entries), (Open, 0));
        let mut reached = now;
        if series.id != said.id {
            let place = self.to_follow.iter().position(|it| it.series == said.series);
            let last = self.to_follow.remove(place.expect("a series went on with no end before"));
            assert_eq!(settings(&said), settings(&last));
            reached = now.max(last.ends_at.or(last.starts_at).unwrap());
            self.count("next in a series");
        }
        if said.house {
            self.check_house_settings(&said);
        } else {
            self.ever.insert(said.id, said.host);
        }
        // Missed ones are not made, and none is skipped. A ladder's turn is its end.
        let turn = if said.format == Format::Ladder { said.ends_at } else { said.starts_at };
        let (turn, period) = (turn.unwrap(), seconds_between(series.repeat));
        assert!(now < turn && turn <= reached.plus_seconds(period), "{said:?}");
        assert_eq!((turn.millis() - series.counted_from.millis()) % (period * 1_000), 0);
        self.tournaments.insert(said.id, Tourney::new(said));
    }

    pub fn check_no_tournament_lags(&self) {
        let (now, next) = (self.now, self.unheard.front());
        assert_eq!(self.to_follow, [], "a series stopped before {next:?}");
        assert_eq!(self.paid, [], "a prize has no finish before {next:?}");
        assert!(self.prizes_due.keys().all(|&id| self.is_in_a_duel(id)), "a prize is unpaid");
        for known in self.tournaments.values() {
            let pending = self.matches.iter().filter(|(_, it)| it.tournament == known.said.id);
            let mut battling = pending.map(|(id, _)| self.scores.contains_key(id)).peekable();
            let waits_for_battles = battling.peek().is_some() && battling.all(|it| it);
            let in_rounds =
                known.said.status == Running && !known.is_a_ladder() && !waits_for_battles;
            // New rules open it, and the next batch starts it.
            let is_new = known.has_snapshots() && known.said.created_at == now;
            let rest = if known.must_finish(now) { 0 } else { known.said.round_seconds };
            let lags = known.asked.is_some()
                || known.must_start(now) && !is_new
                || self.is_called_off(known)
                || known.is_a_ladder() && known.must_finish(now)
                || in_rounds && known.moved_at.plus_seconds(rest) < now
                || known.said.status == Finished && known.is_the_houses_alone();
            assert!(!lags, "at {now:?}, nothing came of {known:?} before {next:?}");
        }
        for (_, drawn) in self.matches.iter().filter(|(id, _)| !self.scores.contains_key(id)) {
            assert!(!self.is_void(drawn), "{drawn:?} is still pending before {next:?}");
        }
        for fixture in self.team_battles.values().filter_map(|it| it.fixture) {
            let must_end = self.must_cancel(fixture) || self.must_forfeit(fixture).contains(&true);
            assert!(!must_end, "the battle of {fixture:?} goes on before {next:?}");
        }
    }
}
