//! The draw, and each round's pairs. A seat is a place in the draw, and may be empty.

use super::Format;
use crate::rules::Luck;

/// Seats the entrants randomly, so that the order of entry does not matter.
pub fn draw<T: Copy>(format: Format, entrants: &[T], luck: &mut Luck) -> Vec<Option<T>> {
    let mut shuffled: Vec<_> = entrants.iter().copied().map(Some).collect();
    luck.shuffle(&mut shuffled);
    if format != Format::Knockout {
        // In an odd field, whoever meets the empty seat has a bye.
        shuffled.resize(entrants.len().next_multiple_of(2), None);
        return shuffled;
    }
    // The byes are spread evenly over the first round, and no pair is left with nobody.
    let pairs = entrants.len().next_power_of_two() / 2;
    let byes = 2 * pairs - entrants.len();
    let mut next = || shuffled.pop().flatten();
    let has_bye = |pair: usize| pair * byes % pairs < byes;
    (0..pairs).flat_map(|pair| [next(), if has_bye(pair) { None } else { next() }]).collect()
}

pub fn rounds(format: Format, seats: usize) -> u32 {
    if format == Format::Knockout { seats.ilog2() } else { seats as u32 - 1 }
}

/// Neighbours meet, and the winner of pair `n` takes seat `n` of the next round.
pub fn knockout_pair(pair: usize) -> [usize; 2] {
    [2 * pair, 2 * pair + 1]
}

/// The last seat stays where it is, and the others move one place round a circle in each round.
/// So each cycle repeats the first.
pub fn round_robin_pair(seats: usize, round: u32, pair: usize) -> [usize; 2] {
    let (circle, turned) = (seats - 1, round as usize);
    let across = if pair == 0 { circle } else { (turned + circle - pair) % circle };
    [(turned + pair) % circle, across]
}
