//! What holds for a field of any size.

use std::collections::BTreeSet;

use super::recount::assert_agrees_with_a_recount;
use super::*;
use crate::rules::{Ruleset, Skill};
use crate::world::tests::yard::LARGEST_STEP;

/// Plays a tournament to its end, and checks all that holds in both formats.
fn played(format: Format, size: usize) -> (Yard, Id) {
    let mut yard = Yard::new(Ruleset::classic(), size as u64);
    let (kind, entrants) = match size % 5 {
        0 => {
            (BattleKind::Creatures, Vec::from_iter((0..size).map(|_| yard.creature(Caller::Admin))))
        }
        _ => (BattleKind::Fighters, yard.field(size)),
    };
    let before = World::of(yard.world.entities_from(0).map(|it| (it.id(), it.clone())).collect());
    let round_seconds = if size.is_multiple_of(3) { 60 } else { 0 };
    let id = yard
        .must(CreateTournament { kind, round_seconds, ..contest(format, &entrants) })
        .tournament
        .id;
    let mut steps = vec![yard.size_of(StartTournament(id))];
    steps.extend(yard.play_out(id));
    assert!(steps.iter().all(|&step| step <= LARGEST_STEP), "{size}: {steps:?}");
    assert_eq!(yard.events.last().unwrap().event_type, EventType::TournamentFinished);
    assert_eq!(yard.world.audit(yard.moment.seq), Ok(()));
    assert_agrees_with_a_recount(&yard, id);

    for Standing { entrant, prize, .. } in yard.table(id) {
        match [&before, &yard.world].map(|world| world.entity(entrant.id).unwrap().clone()) {
            [Entity::Fighter(mut was), Entity::Fighter(now)] => {
                was.fighter.wealth += prize;
                assert_eq!(was, now);
            }
            [Entity::Creature(was), Entity::Creature(now)] if prize > 0 => {
                assert_eq!(was.figures.experience + prize, now.figures.experience);
            }
            [was, now] => assert_eq!(was, now),
        }
    }
    (yard, id)
}

#[test]
fn in_a_knockout_all_but_one_lose_once_and_byes_fall_in_the_first_round() {
    for size in (2..=34).chain([63, 65, 100, 257, 513, 1_023, 1_024]) {
        let (yard, id) = played(Format::Knockout, size);
        let (matches, seats) = (yard.matches(id), size.next_power_of_two());
        assert_eq!(matches.len(), size - 1);
        for round in 2..=seats.ilog2() {
            assert_eq!(matches.iter().filter(|it| it.round == Some(round)).count(), seats >> round);
        }
        let ranks =
            (0..size as u64).map(|place| place.checked_ilog2().map_or(1, |it| (1 << it) + 1));
        assert!(yard.table(id).iter().map(|it| it.rank).eq(ranks), "{size}");
    }
}

#[test]
fn in_a_round_robin_each_pair_meets_once_and_nobody_twice_in_a_round() {
    for size in (2..=18).chain([33, 63, 128]) {
        let (yard, id) = played(Format::RoundRobin, size);
        let (mut met, mut busy) = (BTreeSet::new(), BTreeSet::new());
        for it in yard.matches(id) {
            let [one, other] = it.sides.each_ref().map(|side| side.who.id);
            assert!(one != other && met.insert((one.min(other), one.max(other))));
            assert!(busy.insert((it.round, one)) && busy.insert((it.round, other)));
        }
        assert_eq!(met.len(), size * (size - 1) / 2);
        // With as many rounds as entrants at most, nobody has sat out two.
        assert_eq!(yard.tournament(id).rounds, Some(size.next_multiple_of(2) as u32 - 1));
    }
}

#[test]
fn the_order_of_entry_gives_no_edge() {
    for format in [Format::Knockout, Format::RoundRobin] {
        let mut yard = Yard::with("");
        let equals = [(); 5].map(|()| yard.fighter(Caller::Admin, Kind::Fighter, 50, 4));
        for _ in 0..600 {
            let id = yard.begin(CreateTournament { prizes: vec![60], ..contest(format, &equals) });
            yard.must(DeleteTournament(id));
        }
        // Each is due a fifth of the prizes, 7,200, with a standard deviation under 600.
        let won = equals.map(|id| yard.wealth(id) - 50);
        assert!(won.iter().all(|it| (5_400..9_000).contains(it)), "{format}: {won:?}");
    }
}

#[test]
fn a_large_ladder_ends_in_bounded_steps_pays_once_and_keeps_its_best() {
    let mut yard = Yard::with("");
    let entrants = yard.field(1_500);
    let tournament =
        yard.begin(CreateTournament { prizes: vec![90_000], ..contest(Format::Ladder, &entrants) });
    for (place, &entrant) in entrants.iter().enumerate() {
        yard.must(DrawMatch {
            tournament,
            entrant,
            skill: (place % 4 != 0).then_some(Skill::SPEAR),
            auto: false,
        });
    }
    let winners = yard.table(tournament).iter().filter(|it| it.points == 1).count();
    let mut steps = vec![yard.size_of(FinishLadder(tournament))];
    steps.extend(yard.finish_steps());
    assert_eq!(yard.events.last().unwrap().event_type, EventType::TournamentFinished);
    assert_eq!(
        [EventType::MatchCancelled, EventType::FighterGranted].map(|it| yard.count(it)),
        [375, winners]
    );
    let paid: u64 = entrants.iter().map(|&id| yard.wealth(id) - 50).sum();
    assert_eq!(paid, 90_000 / winners as u64 * winners as u64);
    let table = yard.table(tournament);
    assert_eq!((table.len(), table.iter().map(|it| it.prize).sum()), (1_024, paid));

    steps.push(yard.size_of(DeleteTournament(tournament)));
    steps.extend(yard.finish_steps());
    assert!(steps.iter().all(|&step| step <= LARGEST_STEP), "{steps:?}");
    assert_eq!((yard.world.room_taken(), yard.world.audit(yard.moment.seq)), (1_500, Ok(())));
}
