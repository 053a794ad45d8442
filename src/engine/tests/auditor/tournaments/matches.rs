//! Who may meet whom, and how a match must turn out.

use super::{Drawn, Outcome, Tourney};
use crate::engine::tests::auditor::creatures::plain_damage;
use crate::engine::tests::auditor::{Auditor, next};
use crate::rules::tournament::Format;
use crate::rules::{Side, Skill};
use crate::world::{BattleKind, EventData, Id, Match, MatchStatus, TournamentStatus};

impl Auditor {
    /// Those whom a ladder may draw for `asker`.
    pub fn opponents(&self, ladder: &Tourney, asker: Id) -> Vec<Id> {
        let entrant = &ladder.entries[&asker];
        let is_a_stranger = |id: &Id| {
            *id != asker && entrant.player().is_none_or(|it| ladder.entries[id].owner != Some(it))
        };
        let has_the_house = ladder.said.house && ladder.said.kind == BattleKind::Fighters;
        let house = self.house().filter(|_| has_the_house);
        let in_the_draw = ladder
            .entries
            .iter()
            .filter(|(id, it)| ladder.said.house || !it.withdrawn && !self.is_absent(ladder, **id));
        let mut field =
            Vec::from_iter(in_the_draw.map(|(&id, _)| id).filter(is_a_stranger).chain(house));
        if field.len() > 1 {
            field.retain(|&id| Some(id) != entrant.last_opponent);
        }
        field
    }

    pub fn may_meet_a_wild_one(&self, ladder: &Tourney) -> bool {
        ladder.said.kind == BattleKind::Creatures && self.rules.house.wild_creatures
    }

    pub(super) fn draw(&mut self, id: Id, asker: Id, skill: Option<Skill>, auto: bool) -> Match {
        let (said, now) = (*next!(self, Match), self.now);
        let (opponent, choice) =
            (said.sides[1].who.id, self.opponents(&self.tournaments[&id], asker));
        let is_wild = choice.is_empty() && self.owner_of(opponent).is_none();
        assert!(is_wild || choice.contains(&opponent), "{opponent} is not among {choice:?}");
        let ladder = self.tournament(id);
        *ladder.draws.entry((ladder.charged_for(asker), now.day())).or_default() += 1;
        let is_of_teams = ladder.said.kind == BattleKind::Teams;
        let waits = is_of_teams || ladder.said.kind == BattleKind::Fighters && skill.is_none();
        self.entrant(id, asker).last_opponent = Some(opponent);

        let drawn = Drawn { tournament: id, sides: [asker, opponent], round: None, at: now };
        if waits {
            drawn.check(&said, MatchStatus::Pending);
            self.matches.insert(said.id, drawn);
        } else {
            self.play_in_a_ladder(drawn, &said, skill);
        }
        if !is_of_teams {
            return said;
        }
        // It is checked when it is heard.
        let ended = self.unheard.iter().find_map(|event| match &event.what {
            EventData::Match(it) if auto && it.id == said.id => Some((**it).clone()),
            _ => None,
        });
        self.begin_a_battle(said.id, auto);
        ended.unwrap_or_else(|| Match { teams: Some(self.scores[&said.id].clone().into()), ..said })
    }

    pub(super) fn play_in_a_ladder(&mut self, drawn: Drawn, said: &Match, skill: Option<Skill>) {
        assert_eq!(Vec::from_iter(said.bouts.iter().map(|it| it.skill)), Vec::from_iter(skill));
        self.play(drawn, said);
    }

    /// The house's fighters are in its ladder with no entry.
    pub(super) fn is_gone(&self, tournament: Id, id: Id) -> bool {
        let entrant = self.tournaments[&tournament].entries.get(&id);
        entrant.map_or(!self.fighters.contains_key(&id), |it| it.withdrawn)
            || self.must_withdraw(tournament, id)
            || self.doomed.contains(&id)
    }

    fn is_dropped(&self, tournament: Id) -> bool {
        self.tournaments
            .get(&tournament)
            .is_none_or(|it| it.is_over(self.now) || self.is_called_off(it))
    }

    /// Whether a pending match may no longer wait.
    pub(super) fn is_void(&self, drawn: &Drawn) -> bool {
        if self.is_dropped(drawn.tournament) {
            return true;
        }
        let (it, [asker, opponent]) = (&self.tournaments[&drawn.tournament], drawn.sides);
        let stays_in_the_draw = it.said.house && it.entries.contains_key(&opponent);
        drawn.round.is_none()
            && (self.is_gone(drawn.tournament, asker)
                || self.is_gone(drawn.tournament, opponent) && !stays_in_the_draw)
    }

    pub(super) fn hear_of_a_match_if_due(&mut self, said: &Match) -> bool {
        let (id, pending) = (said.tournament.who.id, self.matches.get(&said.id).copied());
        let is_due = match pending {
            // Such a match ends only with its last battle.
            Some(_) if self.scores.contains_key(&said.id) => false,
            Some(drawn) if self.is_void(&drawn) => true,
            _ if said.round.is_none() => false,
            // The next command may be the one that cancels it.
            Some(drawn) if said.status == MatchStatus::Cancelled => self.is_time_for(drawn),
            _ => true,
        };
        if !is_due {
            return false;
        }
        self.next_event();
        self.matches.remove(&said.id);
        let drawn = pending.unwrap_or_else(|| self.pair(said));
        if said.status == MatchStatus::Pending && pending.is_none() {
            drawn.check(said, MatchStatus::Pending);
            self.matches.insert(said.id, drawn);
        } else if said.status == MatchStatus::Cancelled && self.is_dropped(id) {
            drawn.check(said, MatchStatus::Cancelled);
        } else if drawn.round.is_some() {
            let it = &self.tournaments[&id];
            let is_absent = |side| self.is_time_for(drawn) && self.is_absent(it, side);
            let is_out = drawn.sides.map(|side| self.is_gone(id, side) || is_absent(side));
            if drawn.sides.into_iter().any(is_absent) {
                self.count("teams with nobody to play");
            }
            self.end_in_a_round(drawn, said, is_out);
        } else if self.is_gone(id, drawn.sides[0]) {
            self.walk_over(drawn, said, Side::Opponent);
        } else {
            drawn.check(said, MatchStatus::Cancelled);
            let ladder = self.tournament(id);
            *ladder
                .draws
                .get_mut(&(ladder.charged_for(drawn.sides[0]), drawn.at.day()))
                .unwrap() -= 1;
        }
        true
    }

    pub(super) fn is_time_for(&self, drawn: Drawn) -> bool {
        drawn.at.plus_seconds(self.tournaments[&drawn.tournament].said.round_seconds) <= self.now
    }

    /// Takes a new pair of a knockout or a round robin.
    fn pair(&mut self, said: &Match) -> Drawn {
        let (id, round, now) = (said.tournament.who.id, said.round.unwrap(), self.now);
        let sides = said.sides.each_ref().map(|it| it.who.id);
        let it = self.tournament(id);
        let (count, is_a_knockout) = (it.entries.len(), it.said.format == Format::Knockout);
        assert_eq!(it.said.status, TournamentStatus::Running);
        assert!(it.meetings(sides) < it.cycles(), "a pair meets too often");
        let has_a_stayer = it.field().any(|id| sides.contains(&id));
        assert!(is_a_knockout || has_a_stayer, "two who have left were drawn");
        assert!((it.round.max(1)..=it.rounds()).contains(&round), "round {round} of {it:?}");
        if round > it.round {
            assert_eq!(it.ended, it.pairs.len(), "a round began before the last had ended");
        }
        if is_a_knockout && round > 1 && it.round <= 1 {
            assert_eq!(it.ended, count - count.next_power_of_two() / 2, "a bye is left for later");
        }
        // Only a cancelled match puts two out, and lets someone else go through.
        let may_skip = it.entries.values().filter(|it| it.is_out).count() > it.ended || round == 2;
        for side in sides {
            let entrant = it.entries.get_mut(&side).expect("one who is not entered was drawn");
            assert!(
                !entrant.is_out && entrant.last_round < round,
                "{side} has no place in the round"
            );
            assert!(!is_a_knockout || may_skip || entrant.last_round + 1 == round, "a late bye");
            entrant.last_round = round;
        }
        it.pairs.push(sides);
        (it.round, it.moved_at) = (round, now);
        Drawn { tournament: id, sides, round: Some(round), at: now }
    }

    pub(super) fn end_in_a_round(&mut self, drawn: Drawn, said: &Match, is_gone: [bool; 2]) {
        let (id, now) = (drawn.tournament, self.now);
        match is_gone {
            [true, true] => drawn.check(said, MatchStatus::Cancelled),
            [true, false] => self.walk_over(drawn, said, Side::Opponent),
            [false, true] => self.walk_over(drawn, said, Side::Challenger),
            [false, false] => {
                assert!(self.is_time_for(drawn), "a match was played too soon");
                self.check_best_of_three(drawn, said);
                self.play(drawn, said);
            }
        }
        let it = self.tournament(id);
        (it.ended, it.moved_at) = (it.ended + 1, now);
        if it.said.format == Format::Knockout {
            for side in Side::BOTH {
                self.entrant(id, drawn.sides[side]).is_out = said.winner != Some(side);
            }
        }
    }

    fn check_best_of_three(&self, drawn: Drawn, said: &Match) {
        let it = &self.tournaments[&drawn.tournament];
        if it.said.kind == BattleKind::Fighters {
            let are_level = said.bouts[0].winner != said.bouts[1].winner;
            assert_eq!(said.bouts.len(), 2 + usize::from(are_level));
            for (side, bout) in drawn.sides.iter().zip(&said.bouts) {
                let sealed = it.entries[side].sealed;
                assert!(sealed.is_none_or(|it| it == bout.skill), "not the sealed skill");
            }
        }
    }

    pub(super) fn play(&mut self, drawn: Drawn, said: &Match) {
        drawn.check(said, MatchStatus::Played);
        let winner = said.winner.unwrap();
        if self.tournaments[&drawn.tournament].said.kind == BattleKind::Teams {
            let bouts = self.check_team_result(drawn, said);
            return self.score(drawn, winner, bouts, true);
        }
        let in_order = |winner: Side| [winner, winner.other()].map(|side| drawn.sides[side]);
        let bouts =
            Side::BOTH.map(|side| said.bouts.iter().filter(|it| it.winner == side).count() as u32);
        if self.tournaments[&drawn.tournament].said.kind == BattleKind::Fighters {
            said.bouts.iter().for_each(|bout| self.check_bout(in_order(bout.winner), bout.skill));
            assert!(bouts[winner] > bouts[winner.other()], "the wrong winner");
        } else {
            assert_eq!(bouts, [0, 0]);
            self.check_duel(in_order(winner), said.turns_played.unwrap());
        }
        self.score(drawn, winner, bouts, true);
    }

    /// Its turns are not told, so all that shows is whether the winner could have done it in time.
    fn check_duel(&self, sides: [Id; 2], turns: u32) {
        assert!((1..=200).contains(&turns));
        if let [Some(winner), Some(loser)] = sides.map(|id| self.creatures.get(&id)) {
            let hardest = self
                .special_damage(winner, loser)
                .unwrap_or(0)
                .max(2 * plain_damage(winner, loser));
            let dealt = hardest * u64::from(turns.div_ceil(2));
            assert!(turns == 200 || dealt >= loser.figures.max_hit_points, "the wrong winner");
        }
    }

    pub(super) fn walk_over(&mut self, drawn: Drawn, said: &Match, winner: Side) {
        drawn.check(said, MatchStatus::Walkover);
        assert_eq!(said.winner, Some(winner), "the wrong winner");
        self.count("walkovers");
        let it = &self.tournaments[&drawn.tournament];
        let bouts =
            if it.said.kind == BattleKind::Teams { it.battles_in_a_match() as u32 } else { 2 };
        self.score(drawn, winner, Side::BOTH.map(|side| bouts * u32::from(side == winner)), false);
    }

    /// In a ladder, only the standing of the one who asked changes.
    fn score(&mut self, drawn: Drawn, winner: Side, bouts: [u32; 2], was_played: bool) {
        let outcome =
            Outcome { sides: drawn.sides, winner: drawn.sides[winner], bouts, was_played };
        self.tournament(drawn.tournament).results.extend(drawn.round.map(|_| outcome));
        for side in Side::BOTH.into_iter().take(if drawn.round.is_some() { 2 } else { 1 }) {
            let it = self.entrant(drawn.tournament, drawn.sides[side]);
            it.played += 1;
            it.points += u32::from(side == winner);
            it.bouts_won += bouts[side];
            it.has_really_won |= was_played && side == winner;
        }
    }
}

impl Drawn {
    pub(super) fn check(self, said: &Match, status: MatchStatus) {
        let sides = said.sides.each_ref().map(|it| it.who.id);
        assert_eq!(
            (said.tournament.who.id, sides, said.round),
            (self.tournament, self.sides, self.round)
        );
        assert_eq!((said.status, said.created_at), (status, self.at), "{said:?}");
        assert_eq!(
            said.winner.is_some(),
            matches!(status, MatchStatus::Played | MatchStatus::Walkover)
        );
    }
}
