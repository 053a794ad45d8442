//! Filling a field in steps, in a series, and at the host's cost.

use super::contest;
use super::recount::assert_agrees_with_a_recount;
use crate::rules::Kind;
use crate::rules::tournament::Format;
use crate::world::commands::*;
use crate::world::tests::Yard;
use crate::world::*;

#[test]
fn a_large_field_is_filled_in_bounded_steps_and_started_once() {
    let mut yard = Yard::with("");
    for _ in 0..600 {
        let owner = yard.player();
        yard.fighter(owner, Kind::Fighter, 50, 3);
    }
    let settings = contest(Format::Knockout, &[]);
    let settings = CreateTournament { enter_everyone: true, house_fill: 1_024, ..settings };
    let id = yard.must(settings).tournament.id;
    assert!(yard.size_of(StartTournament(id)) <= limits::STEP + 8);
    let again = yard.refusal(Caller::Admin, StartTournament(id));
    assert_eq!(again, Refusal::TournamentNotOpen(TournamentStatus::Running));
    assert_eq!(yard.world.audit(yard.moment.seq), Ok(()));

    assert!(yard.play_out(id).iter().all(|&size| size <= limits::STEP + 8));
    let of_players =
        yard.table(id).into_iter().filter(|it| it.owner.as_ref().unwrap().id != Id::ADMIN);
    assert_eq!((yard.tournament(id).entries, of_players.count()), (1_024, 600));
    assert_agrees_with_a_recount(&yard, id);
}

#[test]
fn each_tournament_of_a_series_enters_those_who_are_there_when_it_starts() {
    for format in [Format::RoundRobin, Format::Ladder] {
        let mut yard = Yard::with("");
        yard.must(CreateTournament {
            starts_at: Some(yard.in_seconds(Time::SECONDS_IN_A_DAY)),
            repeat: Some(Repeat::Daily),
            enter_everyone: true,
            house_fill: 3,
            ..contest(format, &[])
        });
        for _ in 0..3 {
            for owner in [yard.player(), yard.player()] {
                yard.fighter(owner, Kind::Fighter, 50, 3);
            }
            yard.wait(Time::SECONDS_IN_A_DAY);
        }
        let all = yard.world.tournaments(&Default::default(), Id::LAST, 9).items;
        let entries = Vec::from_iter(all.iter().rev().take(3).map(|it| it.tournament.entries));
        assert_eq!(entries, [3, 4, 6], "{format}");
    }
}

#[test]
fn the_host_pays_for_cycles_and_for_the_house_and_an_entrant_does_not() {
    let mut yard = Yard::with("");
    let field = yard.field(4);
    let cost = |yard: &mut Yard, settings| {
        yard.world.decide(settings, Caller::Admin, &mut yard.moment).unwrap().cost
    };
    let settings = CreateTournament { cycles: 20, ..contest(Format::RoundRobin, &field[1..]) };
    let id = yard.must(CreateTournament { house_fill: 10, ..settings.clone() }).tournament.id;
    let scheduled = CreateTournament { starts_at: Some(yard.in_seconds(60)), ..settings };
    let tournament = yard.must(scheduled.clone()).tournament.id;

    assert_eq!(cost(&mut yard, scheduled), 4 + 19_800);
    let enter = Enter { tournament, entrant: field[0], skill: None };
    assert_eq!(yard.world.decide(enter, Caller::Admin, &mut yard.moment).unwrap().cost, 1);
    let start = yard.world.decide(StartTournament(id), Caller::Admin, &mut yard.moment);
    assert_eq!(start.unwrap().cost, 7 + 20 * 45);
}
