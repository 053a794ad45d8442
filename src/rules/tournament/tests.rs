use std::collections::BTreeSet;

use super::pairing::*;
use super::*;
use crate::rules::Luck;

fn seated(format: Format, size: usize) -> Vec<Option<usize>> {
    let seats = draw(format, &Vec::from_iter(0..size), &mut Luck::seeded(size as u64));
    assert_eq!(BTreeSet::from_iter(seats.iter().flatten()).len(), size);
    assert_eq!(seats.iter().flatten().count(), size);
    seats
}

#[test]
fn in_a_round_robin_of_any_size_each_pair_meets_once_and_nobody_has_two_byes() {
    for size in 2..=128 {
        let seats = seated(Format::RoundRobin, size);
        let mut met = BTreeSet::new();
        for round in 1..=rounds(Format::RoundRobin, seats.len()) {
            let pairs = Vec::from_iter(
                (0..seats.len() / 2).map(|pair| round_robin_pair(seats.len(), round, pair)),
            );
            assert_eq!(
                BTreeSet::from_iter(pairs.concat()).len(),
                seats.len(),
                "someone plays twice"
            );
            for [one, other] in pairs.into_iter().map(|pair| pair.map(|seat| seats[seat])) {
                assert!(met.insert((one.min(other), one.max(other))), "{size}: {one:?} {other:?}");
            }
        }
        assert_eq!(met.iter().filter(|(one, _)| one.is_none()).count(), size % 2 * size);
        assert_eq!(met.iter().filter(|(one, _)| one.is_some()).count(), size * (size - 1) / 2);
    }
}

#[test]
fn in_a_knockout_of_any_size_every_first_pair_sends_someone_on() {
    for size in 2..=1_024 {
        let seats = seated(Format::Knockout, size);
        assert_eq!(1 << rounds(Format::Knockout, seats.len()), size.next_power_of_two());
        assert!(
            (0..seats.len() / 2)
                .all(|pair| knockout_pair(pair).iter().any(|&seat| seats[seat].is_some()))
        );
    }
}

#[test]
fn the_order_of_entry_says_nothing_of_the_seat() {
    let (mut luck, mut seen) = (Luck::seeded(1), [[0; 4]; 3]);
    for _ in 0..3_000 {
        for (seat, entrant) in draw(Format::Knockout, &[0, 1, 2], &mut luck).into_iter().enumerate()
        {
            entrant.into_iter().for_each(|entrant: usize| seen[entrant][seat] += 1);
        }
    }
    assert!(
        seen.iter().flatten().all(|&count| count == 0 || (900..1_100).contains(&count)),
        "{seen:?}"
    );
}

#[test]
fn equals_split_the_prizes_of_their_places() {
    let split = |scores: &[i64]| shares(&[100, 50, 25], scores.iter().copied());
    assert_eq!(split(&[4, 3, 2, 2, 1]), [(4, 100), (3, 50), (2, 12)]);
    assert_eq!(split(&[7, 7, 7, 7]), [(7, 43)]);
    assert_eq!(split(&[9]), [(9, 100)]);
}

#[test]
fn shares_never_exceed_the_prizes_and_a_better_score_never_gets_less() {
    let mut luck = Luck::seeded(2);
    for size in 0..=1_024 {
        let mut descending = |count: u64, below: u64| {
            let mut all = Vec::from_iter((0..count).map(|_| luck.below(below)));
            all.sort_by(|one, other| other.cmp(one));
            all
        };
        let (prizes, scores) =
            (descending(size % 12, 1_000), descending(size, 1 + size * (size % 3)));
        let shares = shares(&prizes, scores.iter().map(|&score| score as i64));
        let share =
            |&score: &u64| shares.iter().find(|it| it.0 == score as i64).map_or(0, |it| it.1);
        let paid = Vec::from_iter(scores.iter().map(share));
        let offered: u64 = prizes.iter().take(scores.len()).sum();
        // Rounding down keeps back less than 1 for each entrant.
        assert!((offered.saturating_sub(size)..=offered).contains(&paid.iter().sum()), "{size}");
        assert!(paid.iter().rev().is_sorted(), "{size}");
    }
}
