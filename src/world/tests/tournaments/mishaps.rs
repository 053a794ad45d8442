//! Entrants who withdraw, repeat a request or never play.

use super::recount::assert_agrees_with_a_recount;
use super::*;
use crate::rules::{Luck, Ruleset, Skill, Word};

#[test]
fn when_everyone_withdraws_before_the_start_it_is_cancelled() {
    for format in [Format::Knockout, Format::RoundRobin] {
        let mut yard = Yard::with("");
        let (entrants, starts_at) = (yard.field(4), Some(yard.in_seconds(60)));
        let tournament =
            yard.must(CreateTournament { starts_at, ..contest(format, &entrants) }).tournament.id;
        entrants.iter().for_each(|&entrant| yard.must(Withdraw { tournament, entrant }));
        assert_eq!(yard.wait(60), [EventType::TournamentCancelled]);
    }
}

#[test]
fn when_everyone_withdraws_after_the_start_it_ends_and_pays_nobody() {
    for (&format, size) in Format::ALL.iter().flat_map(|it| (2..=9).map(move |size| (it, size))) {
        let mut yard = Yard::with("");
        let entrants = yard.field(size);
        let ends_at = (format == Format::Ladder).then(|| yard.in_seconds(60));
        let tournament = yard.begin(CreateTournament {
            round_seconds: 60,
            ends_at,
            ..contest(format, &entrants)
        });
        entrants.iter().for_each(|&entrant| yard.must(Withdraw { tournament, entrant }));
        yard.wait(60);
        yard.play_out(tournament);
        assert!(yard.matches(tournament).iter().all(|it| it.status == MatchStatus::Cancelled));
        assert_eq!(
            [EventType::TournamentFinished, EventType::FighterGranted].map(|it| yard.count(it)),
            [1, 0]
        );
        assert_eq!(yard.world.audit(yard.moment.seq), Ok(()));
    }
}

#[test]
fn it_reaches_its_end_whoever_leaves_and_however() {
    for seed in 0..120 {
        let (mut yard, mut luck) = (Yard::new(Ruleset::classic(), seed), Luck::seeded(seed));
        let mut staying = Vec::from_iter((0..2 + seed / 2 % 12).map(|level| {
            let owner = yard.player();
            (owner.id().unwrap(), yard.fighter(owner, Kind::Fighter, 50, level as u8 % 11))
        }));
        let entrants = Vec::from_iter(staying.iter().map(|&(_, fighter)| fighter));
        let format = [Format::Knockout, Format::RoundRobin][seed as usize % 2];
        let tournament =
            yard.begin(CreateTournament { round_seconds: 60, ..contest(format, &entrants) });
        luck.shuffle(&mut staying);
        for _ in 0..yard.tournament(tournament).rounds.unwrap() {
            for (player, entrant) in
                staying.split_off(staying.len().saturating_sub(luck.below(3) as usize))
            {
                let suspended = Some(true);
                match luck.below(5) {
                    0 => yard.must(Withdraw { tournament, entrant }),
                    1 => yard.must(DeleteFighter(entrant)),
                    2 => yard.must(DeletePlayer(player)),
                    3 => _ = yard.must(BeginErasure { subject: player, may_have_lived: true }),
                    _ => _ = yard.must(EditPlayer { suspended, ..EditPlayer::of(player) }),
                }
            }
            yard.wait(60);
            assert_eq!(yard.world.audit(yard.moment.seq), Ok(()), "seed {seed}");
            // A round with no match to play is skipped.
            if yard.tournament(tournament).has_ended() {
                break;
            }
        }
        assert_agrees_with_a_recount(&yard, tournament);
    }
}

#[test]
fn a_double_click_enters_draws_plays_and_finishes_once() {
    let mut yard = Yard::with("");
    let (rivals, ada) = (yard.field(2), yard.player());
    let entrant = yard.fighter(ada, Kind::Fighter, 50, 10);
    let tournament = yard.begin(contest(Format::Ladder, &rivals));

    let enter = || Enter { tournament, entrant, skill: None };
    yard.run(ada, enter()).unwrap();
    assert!(matches!(yard.refusal(ada, enter()), Refusal::DuplicateEntry(_)));
    let draw = || DrawMatch { tournament, entrant, skill: None, auto: false };
    let id = yard.run(ada, draw()).unwrap().id;
    assert_eq!(yard.refusal(ada, draw()), Refusal::DuplicateMatch(id));
    let play = || PlayMatch { id, skill: Skill::SPEAR };
    let standing = yard.run(ada, play()).unwrap().standing;
    assert_eq!((standing.points, standing.played, standing.matches_left), (1, 1, Some(9)));
    yard.refusal(ada, play());

    yard.refusal(Caller::Admin, StartTournament(tournament));
    yard.must(FinishLadder(tournament));
    yard.refusal(Caller::Admin, FinishLadder(tournament));
    assert_eq!((yard.tournament(tournament).entries, yard.wealth(entrant)), (3, 50 + PRIZES[0]));
}

#[test]
fn a_winner_who_is_offline_and_traveling_is_paid_once_before_the_end_is_announced() {
    let mut yard = Yard::with("");
    let (mut entrants, ada) = (yard.field(3), yard.player());
    let knight = CreateFighter {
        skills: crate::rules::Skills::new([10; 4]).unwrap(),
        ..yard.recruit(Kind::KnightErrant, 50, 0)
    };
    let knight = yard.run(ada, knight).unwrap().id;
    entrants.push(knight);
    let starts_at = Some(yard.in_seconds(60));
    let id = yard
        .must(CreateTournament { starts_at, ..contest(Format::Knockout, &entrants) })
        .tournament
        .id;
    yard.run(ada, Travel(knight)).unwrap();

    assert!(yard.wait(60).ends_with(&[EventType::FighterGranted, EventType::TournamentFinished]));
    assert_eq!(yard.wait(86_400), []);
    assert_eq!((yard.table(id)[0].entrant.id, yard.wealth(knight)), (knight, 50 + PRIZES[0]));
}

#[test]
fn a_ladder_draws_nobody_twice_running_and_never_the_askers_own_or_the_withdrawn() {
    let mut yard = Yard::with("");
    let (mut entrants, ada) = (yard.field(4), yard.player());
    let [entrant, stablemate] = [(); 2].map(|()| yard.fighter(ada, Kind::Fighter, 50, 5));
    entrants.extend([entrant, stablemate]);
    let ladder = contest(Format::Ladder, &entrants);
    let tournament =
        yard.begin(CreateTournament { entries_per_player: 2, matches_per_day: 60, ..ladder });
    yard.must(Withdraw { tournament, entrant: entrants[3] });

    let draw = || DrawMatch { tournament, entrant, skill: Some(Skill::MACE), auto: false };
    let mut drawn = Vec::from_iter((0..60).map(|_| yard.must(draw()).sides[1].who.id));
    assert!(drawn.windows(2).all(|pair| pair[0] != pair[1]));
    drawn.sort();
    drawn.dedup();
    assert_eq!(drawn, entrants[..3]);
    let midnight = yard.moment.now.next_midnight();
    assert!(matches!(yard.refusal(ada, draw()), Refusal::NoMatchesLeft(_, at) if at == midnight));
    yard.moment.now = midnight;
    yard.must(draw());
}

#[test]
fn a_draw_that_finds_no_opponent_uses_up_no_luck() {
    let [asked, untouched] = [true, false].map(|asks| {
        let mut yard = Yard::with("");
        let entrant = yard.field(1)[0];
        let tournament = yard.begin(contest(Format::Ladder, &[entrant]));
        if asks {
            let draw = DrawMatch { tournament, entrant, skill: None, auto: false };
            assert_eq!(yard.refusal(Caller::Admin, draw), Refusal::NoOpponent);
        }
        yard.moment.luck.fraction()
    });
    assert_eq!(asked, untouched);
}
