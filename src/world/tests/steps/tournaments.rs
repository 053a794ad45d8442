//! Steps that host a tournament, or take part in one.

use super::choices::Sort;
use itertools::Itertools;

use super::choices::*;
use super::{Step, Twist, Verb, one_of};
use crate::rules::tournament::Format;
use crate::rules::{Skill, Word};
use crate::world::commands::*;
use crate::world::tests::Yard;
use crate::world::*;

const OPEN: Sort =
    |it| matches!(it, Entity::Tournament(it) if it.tournament.status == TournamentStatus::Open);
const UNFINISHED: Sort = |it| matches!(it, Entity::Tournament(it) if !it.is_over());
const TAKING_ENTRIES: Sort = |it| {
    OPEN(it)
        || UNFINISHED(it)
            && matches!(it, Entity::Tournament(it) if it.tournament.format == Format::Ladder)
};
const IN_PLAY: Sort = |it| matches!(it, Entity::Entry(it) if it.kept.is_none());
const ON_A_LADDER: Sort =
    |it| IN_PLAY(it) && matches!(it, Entity::Entry(it) if it.format == Format::Ladder);

fn entrants_of(kind: BattleKind) -> Sort {
    match kind {
        BattleKind::Fighters => FIGHTER,
        BattleKind::Creatures => CREATURE,
        BattleKind::Teams => TEAM,
    }
}

impl Yard {
    fn sealed_skill(&self, step: Step, twist: Twist) -> Skill {
        self.skill(step.dice[2] % 12 + twist.shift)
    }

    pub(super) fn host(&mut self, step: Step) -> Result<Output, Refusal> {
        let [a, b, c, d] = step.dice;
        let format = one_of(Format::ALL, a);
        let kind = match a / 3 % 4 {
            0 => BattleKind::Creatures,
            1 | 2 if !self.world.catalog().species.is_empty() => BattleKind::Teams,
            _ => BattleKind::Fighters,
        };
        let live = kind == BattleKind::Teams && format != Format::Ladder && a / 12 % 4 != 0;
        let is_the_admins = d % 2 == 0;
        let by =
            self.caller(step.who, if is_the_admins { Id::ADMIN } else { self.any(PLAYER, d / 2) });
        let entrants = (0..b % 7).map(|place| self.any(entrants_of(kind), c / 2 + place));
        let starts_at = (c % 3 == 0).then(|| self.in_seconds(one_of(&[0, 30, 60, 300], b)));
        let command = CreateTournament {
            name: step.name(),
            format,
            kind,
            starts_at,
            ends_at: (format == Format::Ladder && c % 3 == 1).then(|| self.in_seconds(600)),
            round_seconds: one_of(&[0, 0, 30], b / 7),
            matches_per_day: one_of(&[2, 10], c / 3),
            entries_per_player: one_of(&[0, 1, 2], d / 4),
            entrants: entrants.unique().filter(|_| is_the_admins).collect(),
            prizes: if is_the_admins { vec![100, 51, 20] } else { Vec::new() },
            repeat: starts_at.filter(|_| d % 4 == 0).map(|_| one_of(Repeat::ALL, d / 4)),
            utc_offset: one_of(&[0, 9 * 3_600], b),
            cycles: if format == Format::RoundRobin { one_of(&[1, 1, 2], c / 5) } else { 1 },
            enter_everyone: is_the_admins && b % 5 == 0,
            house_fill: one_of(&[0, 0, 0, 5], c / 7),
            live,
            turn_seconds: one_of(&[None, Some(60), Some(600)], d / 8).filter(|_| live),
            deals: one_of(&[None, None, Some(1), Some(2)], a / 48).filter(|_| live),
        };
        self.ask(by, command)
    }

    pub(super) fn enter(&mut self, step: Step, twist: Twist) -> Result<Output, Refusal> {
        let [a, b, _, d] = step.dice;
        let tournament = self.any(TAKING_ENTRIES, a);
        let kind = self.kind_of(tournament);
        let entrant = self.any(entrants_of(kind), b);
        let has_skill = d > if kind == BattleKind::Fighters { 63 } else { 240 };
        let skill = has_skill.then(|| self.sealed_skill(step, twist));
        self.ask(self.caller(step.who, entrant), Enter { tournament, entrant, skill })
    }

    pub(super) fn use_an_entry(&mut self, step: Step, twist: Twist) -> Result<Output, Refusal> {
        let [a, b, c, d] = step.dice;
        let usual = if step.verb == Verb::Draw { ON_A_LADDER } else { IN_PLAY };
        let entry = self.world.entry_by_id(self.any(if b > 240 { ENTRY } else { usual }, a));
        let (tournament, entrant) =
            entry.map_or((Id::LAST, Id::LAST), |it| (it.tournament, it.entrant));
        let by = self.caller(step.who, if d % 8 == 0 { tournament } else { entrant });
        match step.verb {
            Verb::Seal => self
                .ask(by, SealSkill { tournament, entrant, skill: self.sealed_skill(step, twist) }),
            Verb::Withdraw => self.ask(by, Withdraw { tournament, entrant }),
            _ => {
                let for_teams = self.kind_of(tournament) == BattleKind::Teams && b < 240;
                let skill = (b % 3 == 0 && !for_teams).then(|| self.skill(c));
                self.ask(
                    by,
                    DrawMatch { tournament, entrant, skill, auto: for_teams && c % 3 == 0 },
                )
            }
        }
    }

    pub(super) fn run_a_tournament(&mut self, step: Step) -> Result<Output, Refusal> {
        let [a, b, ..] = step.dice;
        let choice = (step.verb == Verb::EndTournament).then_some(b % 4);
        let sort = match choice {
            None => OPEN,
            Some(0) => TOURNAMENT,
            Some(_) => UNFINISHED,
        };
        let id = self.any(sort, a);
        let by = self.caller(step.who, id);
        match choice {
            None => self.ask(by, StartTournament(id)),
            Some(0) => self.ask(by, DeleteTournament(id)),
            Some(1) => self.ask(by, CancelTournament(id)),
            Some(_) => self.ask(by, FinishLadder(id)),
        }
    }

    pub(super) fn play_a_match(&mut self, step: Step) -> Result<Output, Refusal> {
        let id = self.any(MATCH, step.dice[0]);
        let asker = self.world.pairing(id).map_or(Id::LAST, |it| it.entrants[0]);
        let skill = self.skill(step.dice[2]);
        self.ask(self.caller(step.who, asker), PlayMatch { id, skill })
    }

    fn kind_of(&self, tournament: Id) -> BattleKind {
        self.world
            .tournament_state(tournament)
            .map_or(BattleKind::Fighters, |it| it.tournament.kind)
    }
}
