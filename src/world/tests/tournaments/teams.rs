//! Knockouts and round robins of teams, where the server plays both sides.

use super::{Yard, live, of_teams};
use crate::rules::tournament::{DecidedBy, Format};
use crate::world::commands::*;
use crate::world::tests::yard::LARGEST_STEP;
use crate::world::*;

#[test]
fn the_stronger_team_wins_with_no_battle_on_record_and_its_members_share_the_prize() {
    let mut yard = Yard::with_teams("");
    let teams = [&["slam", "slam"][..], &["tap", "tap"], &["tap"], &[]];
    let [strong, middling, weak, dealt] = teams.map(|moves| yard.team_taking(moves));
    let prizes = vec![1_001, 500, 200];
    let entrants = [strong, middling, weak];
    let id = yard.begin(CreateTournament { prizes, ..of_teams(Format::RoundRobin, &entrants) });

    let table = yard.table(id);
    let rows = table.iter().map(|it| (it.entrant.id, it.points, it.bouts_won, it.prize));
    assert_eq!(
        Vec::from_iter(rows),
        [(strong, 2, 2, 1_000), (middling, 1, 1, 500), (weak, 0, 0, 200)]
    );
    for member in yard.world.team(strong).unwrap().members {
        assert_eq!(yard.world.creature(member.creature.id).unwrap().figures.experience, 500);
    }
    assert_eq!(yard.count(EventType::BattleStarted) + yard.count(EventType::BattleTurn), 0);
    assert_eq!(yard.world.team(strong).unwrap().wins, 0);

    let id = yard.begin(CreateTournament { house_fill: 2, ..of_teams(Format::Knockout, &[dealt]) });
    assert!(yard.table(id).iter().all(|it| it.prize == 0 && it.played == 1));
    yard.assert_sound();
}

#[test]
fn a_drawn_battle_goes_to_a_coin() {
    let mut yard = Yard::with_teams("teams.turn_limit = 2");
    let pair = [(); 2].map(|()| yard.team_taking(&["tap"]));
    let id = yard.begin(CreateTournament { cycles: 20, ..of_teams(Format::RoundRobin, &pair) });
    let scores = yard.matches(id).into_iter().map(|it| it.teams.as_ref().unwrap());
    assert!(scores.into_iter().all(|it| it.decided_by == Some(DecidedBy::Coin) && it.turns == 2));
    assert!(yard.table(id).iter().all(|it| it.points > 2 && it.bouts_won == 0));
}

#[test]
fn a_team_that_has_lost_its_members_loses_by_walkover_and_cannot_enter() {
    let mut yard = Yard::with_teams("");
    let [emptied, other] = [["slam"], ["tap"]].map(|moves| yard.team_taking(&moves));
    let id = yard.must(of_teams(Format::Knockout, &[emptied, other])).tournament.id;
    yard.must(DeleteCreature(yard.world.team(emptied).unwrap().members[0].creature.id));
    yard.must(StartTournament(id));
    assert_eq!(yard.last_result(id), (Some(other), MatchStatus::Walkover));
    let refusal = yard.refusal(Caller::Admin, of_teams(Format::Knockout, &[emptied]));
    assert!(matches!(refusal, Refusal::TeamIsEmpty(_)));
    yard.must(live(Format::Knockout, &[emptied], Some(1)));
}

#[test]
fn where_members_keep_their_levels_the_house_matches_them() {
    let mut yard = Yard::with_teams("teams.level = 0");
    let team = yard.team_taking(&["tap"]);
    let id =
        yard.begin(CreateTournament { house_fill: 2, ..live(Format::Knockout, &[team], None) });
    yard.finish_steps();
    let board = yard.battles_in(id).remove(0).teams.unwrap().board;
    assert!(board.lineups.iter().flat_map(|it| &it.members).all(|it| it.level == 1));
}

#[test]
fn a_large_one_is_played_in_bounded_steps() {
    let mut yard = Yard::with_teams("");
    let id = yard.begin(CreateTournament { house_fill: 40, ..of_teams(Format::RoundRobin, &[]) });
    let sizes = yard.play_out(id);
    assert!(sizes.len() > 2 && sizes.iter().all(|&size| size <= LARGEST_STEP), "{sizes:?}");
    assert_eq!(yard.matches(id).len(), 780);
}

#[test]
fn with_deals_every_battle_counts_toward_the_limit_and_the_charge() {
    let mut yard = Yard::with_teams("");
    let filled =
        |house_fill| CreateTournament { house_fill, ..live(Format::RoundRobin, &[], Some(10)) };
    assert!(matches!(yard.refusal(Caller::Admin, filled(46)), Refusal::InvalidField { .. }));
    let id = yard.must(filled(45)).tournament.id;
    let started = yard.world.decide(StartTournament(id), Caller::Admin, &mut yard.moment).unwrap();
    assert_eq!(started.cost, 45 * 44 / 2 * 20 + 45);
}
