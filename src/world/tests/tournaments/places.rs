//! Who holds a place, and who wins, when entrants leave.

use super::contest;
use crate::rules::tournament::Format;
use crate::rules::{Kind, Skill, Skills};
use crate::world::commands::*;
use crate::world::tests::Yard;
use crate::world::*;

impl Yard {
    /// A new player's fighter, with this level in every skill.
    fn all_rounder(&mut self, level: u8) -> Id {
        let (owner, skills) = (self.player(), Skills::new([level; 4]).unwrap());
        let fighter = CreateFighter { skills, ..self.recruit(Kind::Fighter, 50, 0) };
        self.run(owner, fighter).unwrap().id
    }

    fn winners(&self, id: Id) -> Vec<Id> {
        self.world.tournament_state(id).unwrap().winners.clone()
    }

    fn results(&self, id: Id) -> Vec<(Id, u64, u64)> {
        self.table(id).iter().map(|it| (it.entrant.id, it.rank, it.prize)).collect()
    }

    fn climb(&mut self, tournament: Id, entrant: Id) -> Match {
        self.must(DrawMatch { tournament, entrant, skill: Some(Skill::SPEAR), auto: false })
    }

    fn set_suspended(&mut self, fighter: Id) {
        let player = self.world.fighter(fighter).unwrap().owner.unwrap();
        self.must(EditPlayer { suspended: Some(true), ..EditPlayer::of(player) });
    }

    /// Rewrites an entry as revision 1 stored it.
    fn age_entry(&mut self, tournament: Id, entrant: Id) {
        let entry = self.world.entry(tournament, entrant).unwrap().clone();
        self.world.apply(Change::Put(Entry { unplaced: false, provisional: None, ..entry }.into()));
    }
}

fn slow(format: Format, entrants: &[Id]) -> CreateTournament {
    CreateTournament { round_seconds: 60, ..contest(format, entrants) }
}

#[test]
fn a_ladders_leader_who_leaves_in_any_way_ranks_last_and_the_runner_up_wins() {
    let ways: [fn(&mut Yard, Id, Id); 4] = [
        |yard, tournament, entrant| yard.must(Withdraw { tournament, entrant }),
        |yard, _, entrant| yard.set_suspended(entrant),
        |yard, _, entrant| yard.must(DeleteFighter(entrant)),
        |yard, tournament, entrant| {
            yard.must(Withdraw { tournament, entrant });
            yard.age_entry(tournament, entrant);
        },
    ];
    for leave in ways {
        let mut yard = Yard::with("");
        let [cheat, honest, idle] = [9, 5, 1].map(|level| yard.all_rounder(level));
        let id = yard.begin(contest(Format::Ladder, &[cheat, honest, idle]));
        (0..3).for_each(|_| _ = yard.climb(id, cheat));
        leave(&mut yard, id, cheat);
        yard.climb(id, honest);
        yard.must(FinishLadder(id));
        assert_eq!(yard.results(id), [(honest, 1, 1_000), (idle, 2, 0), (cheat, 3, 0)]);
        assert_eq!(yard.winners(id), [honest]);

        // One that an earlier release finished keeps its ranks.
        yard.age_entry(id, cheat);
        assert_eq!(yard.results(id)[0], (cheat, 1, 0));
    }
}

#[test]
fn a_ladder_in_which_nobody_won_a_match_has_no_winner() {
    for matches in [0, 1] {
        let mut yard = Yard::with("");
        let field = [1, 9].map(|level| yard.all_rounder(level));
        let id = yard.begin(contest(Format::Ladder, &field));
        (0..matches).for_each(|_| _ = yard.climb(id, field[0]));
        assert_eq!(yard.must(FinishLadder(id)).winners, []);
    }
}

#[test]
fn a_round_robin_that_everyone_has_left_draws_no_more_matches() {
    let mut yard = Yard::with("");
    let field = yard.field(4);
    let tournament = yard.begin(slow(Format::RoundRobin, &field));
    field.iter().for_each(|&entrant| yard.must(Withdraw { tournament, entrant }));
    yard.wait(60);
    assert_eq!(yard.tournament(tournament).status, TournamentStatus::Finished);
    assert_eq!((yard.matches(tournament).len(), yard.winners(tournament)), (2, vec![]));
}

#[test]
fn a_knockout_whose_finalists_both_leave_has_no_winner() {
    let mut yard = Yard::with("");
    let field = yard.field(4);
    let tournament = yard.begin(slow(Format::Knockout, &field));
    yard.wait(60);
    for it in &yard.table(tournament)[..2] {
        yard.must(Withdraw { tournament, entrant: it.entrant.id });
    }
    yard.play_out(tournament);
    assert_eq!(yard.winners(tournament), []);
}

#[test]
fn a_bye_costs_no_prize() {
    let mut yard = Yard::with("");
    for _ in 0..12 {
        let field = [9, 5, 1].map(|level| yard.all_rounder(level));
        let id = yard.begin(contest(Format::Knockout, &field));
        assert_eq!(Vec::from_iter(yard.table(id).iter().map(|it| it.prize)), super::PRIZES);
    }
}

#[test]
fn results_against_one_who_leaves_count_only_if_it_played_half_of_its_matches() {
    let mut cases = 0;
    for (seed, rounds) in (0..12).flat_map(|seed| [(seed, 1), (seed, 2)]) {
        let mut yard = Yard::new(crate::rules::Ruleset::classic(), seed);
        let field @ [nine, seven, ..] = [9, 7, 4, 1].map(|level| yard.all_rounder(level));
        let tournament = yard.begin(slow(Format::RoundRobin, &field));
        (0..rounds).for_each(|_| _ = yard.wait(60));
        let met = |it: &&Match| it.sides.iter().all(|it| [nine, seven].contains(&it.who.id));
        if !yard.matches(tournament).iter().any(met) {
            continue;
        }
        yard.must(Withdraw { tournament, entrant: nine });
        yard.play_out(tournament);
        let table = yard.table(tournament);
        let of_seven = table.iter().find(|it| it.entrant.id == seven).unwrap();
        assert_eq!((of_seven.points, of_seven.played), (2, 1 + rounds));
        assert_eq!(table[3].entrant.id, nine);
        if rounds == 1 {
            assert_eq!(yard.winners(tournament), [seven]);
            cases += 1;
        }
    }
    assert!(cases > 0);
}

#[test]
fn the_houses_ladders_still_draw_those_who_have_left_even_if_they_are_deleted() {
    for kind in [BattleKind::Fighters, BattleKind::Creatures] {
        let mut yard = Yard::with("house = { ladder = 'weekly', wild_creatures = true }");
        let filter = TournamentFilter { kind: Some(kind), ..Default::default() };
        let tournament = yard.world.tournaments(&filter, Id::LAST, 1).items[0].tournament.id;
        let [main, padding] = [9, 0].map(|level| {
            let owner = yard.player();
            let entrant = match kind {
                BattleKind::Fighters => yard.fighter(owner, Kind::Fighter, 50, level),
                BattleKind::Creatures | BattleKind::Teams => yard.creature(owner),
            };
            yard.must(Enter { tournament, entrant, skill: None });
            (owner.id().unwrap(), entrant)
        });
        let draw = || DrawMatch { tournament, entrant: main.1, skill: None, auto: false };
        let first = yard.must(draw());
        yard.must(Withdraw { tournament, entrant: padding.1 });
        let second = (kind == BattleKind::Creatures).then(|| yard.must(draw()));
        yard.must(DeletePlayer(padding.0));
        assert_eq!(yard.world.audit(yard.moment.seq), Ok(()));
        if kind == BattleKind::Fighters {
            let played = yard.must(PlayMatch { id: first.id, skill: Skill::SPEAR });
            assert_eq!(played.standing.points, 1);
        }
        for it in second.into_iter().chain([yard.must(draw())]) {
            assert_eq!(it.sides[1].who, first.sides[1].who);
            assert_eq!(it.sides[1].who.id, padding.1);
        }
    }
}
