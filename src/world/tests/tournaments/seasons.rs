//! Repeating tournaments, including jumps of the clock.

use super::*;
use crate::rules::Skill;

fn at(day: &str) -> Time {
    Time::parse(&format!("{day}T18:30:00Z")).unwrap()
}

impl Yard {
    /// Nothing happens in between, as when the server is down.
    fn leap_to(&mut self, time: Time) -> Vec<EventType> {
        self.moment.now = time;
        self.wait(0)
    }

    fn newest_tournament(&self) -> Tournament {
        self.world.tournaments(&Default::default(), Id::LAST, 1).items.remove(0).tournament
    }
}

#[test]
fn a_season_that_ended_while_the_server_was_down_ends_once_and_missed_ones_are_not_made() {
    use EventType::*;
    let mut yard = Yard::with("");
    let entrants = yard.field(2);
    let (starts_at, repeat) = (Some(at("2027-02-01")), Some(Repeat::Weekly));
    let tournament = yard
        .must(CreateTournament { starts_at, repeat, ..contest(Format::Ladder, &entrants) })
        .tournament
        .id;
    assert_eq!(yard.leap_to(at("2027-02-01")), [TournamentStarted]);
    yard.must(DrawMatch {
        tournament,
        entrant: entrants[1],
        skill: Some(Skill::SPEAR),
        auto: false,
    });
    yard.must(DrawMatch { tournament, entrant: entrants[0], skill: None, auto: false });

    assert_eq!(
        yard.leap_to(at("2027-03-17")),
        [MatchCancelled, FighterGranted, TournamentFinished, TournamentCreated, TournamentStarted]
    );
    assert_eq!(
        entrants.iter().map(|&id| yard.wealth(id)).collect::<Vec<_>>(),
        [50, 50 + PRIZES[0]]
    );
    let next = yard.newest_tournament();
    assert_eq!([next.starts_at, next.ends_at], ["2027-03-15", "2027-03-22"].map(|it| Some(at(it))));
    assert_eq!(
        (next.series.unwrap().id, next.entries, next.prizes),
        (tournament, 0, PRIZES.to_vec())
    );
    assert_eq!(yard.leap_to(at("2027-03-21")), []);
}

#[test]
fn a_monthly_series_that_begins_on_the_31st_keeps_to_the_last_day_through_quiet_months() {
    for format in [Format::Knockout, Format::Ladder] {
        let mut yard = Yard::with("");
        let (starts_at, repeat) = (Some(at("2027-12-31")), Some(Repeat::Monthly));
        yard.must(CreateTournament { starts_at, repeat, ..contest(format, &[]) });
        let days =
            ["2027-12-31", "2028-01-31", "2028-02-29", "2028-03-31", "2028-04-30", "2028-05-31"];
        for day in days {
            yard.leap_to(at(day));
        }
        let all = yard.world.tournaments(&Default::default(), Id::LAST, 50).items;
        let (open, begun): (Vec<_>, Vec<_>) = all
            .iter()
            .rev()
            .map(|it| it.tournament.starts_at.unwrap())
            .partition(|&it| it > yard.moment.now);
        assert_eq!(begun, days.map(at), "{format}");
        assert_eq!(open, Vec::from_iter((format == Format::Knockout).then(|| at("2028-06-30"))));

        yard.must(CancelTournament(yard.newest_tournament().id));
        assert_eq!(yard.leap_to(at("2029-01-01")), []);
    }
}

#[test]
fn the_houses_tournaments_that_nobody_enters_leave_nothing_behind() {
    let mut yard = Yard::with("extends = 'arena'");
    let before = yard.world.entity_count();
    for _ in 0..40 {
        yard.leap_to(yard.moment.now.next_midnight());
        for _ in 0..3 {
            yard.wait(60);
        }
        assert_eq!(
            (yard.world.entity_count(), yard.world.audit(yard.moment.seq)),
            (before, Ok(()))
        );
    }
    // Forty cups, and the end of January for both ladders.
    assert_eq!(
        [EventType::TournamentDeleted, EventType::FighterGranted].map(|it| yard.count(it)),
        [42, 0]
    );
}
