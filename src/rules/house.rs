//! Generates the house's fighters (names and levels) and wild creatures.

use super::tournament::Duelist;
use super::{Element, Figures, Kind, Level, Luck, MAX_TOTAL, Name, Skills, Word};

const GIVEN_NAMES: [&str; 25] = [
    "Aldith", "Bertram", "Cecily", "Drogo", "Edeva", "Fulk", "Gunnora", "Hamon", "Isolda",
    "Jocelin", "Kenelm", "Lettice", "Maud", "Nigel", "Odile", "Piers", "Quenild", "Ranulf",
    "Sibyl", "Thurstan", "Ursel", "Vivian", "Wymond", "Ysolt", "Zouche",
];

const WILD_SPECIES: [(&str, Option<Element>); 8] = [
    ("Burrhog", None),
    ("Stoat", None),
    ("Marsh Toad", None),
    ("Thistle Hare", None),
    ("Dawnwing", Some(Element::Light)),
    ("Gloamfang", Some(Element::Dark)),
    ("Mossback", Some(Element::Nature)),
    ("Tinscale", Some(Element::Tech)),
];

/// The level total of the weakest house fighter, and of the strongest if the ruleset sets no limit.
const FEEBLE: u64 = 6;
const FEARSOME: u64 = 32;

/// The name and kind of the house's fighter of this number. The first hundred all differ.
pub fn house_name(number: usize) -> (Name, Kind) {
    let kind = Kind::ALL[number % Kind::ALL.len()];
    let trade = match kind {
        Kind::Fighter => "of the Yard",
        Kind::Wizard => "of the Tower",
        Kind::Warrior => "of the Gate",
        Kind::KnightErrant => "of the Road",
    };
    (Name::trusted(format!("{} {trade}", GIVEN_NAMES[number % GIVEN_NAMES.len()])), kind)
}

/// Levels for `count` fighters, from weak to strong, in an order that does not reveal strength.
pub fn house_levels(count: usize, skill_total: u64, luck: &mut Luck) -> Vec<Skills> {
    let most = if skill_total == 0 { FEARSOME } else { skill_total.min(FEARSOME) };
    let (least, steps) = (FEEBLE.min(most), count.max(2) as u64 - 1);
    let mut totals: Vec<_> =
        (0..count as u64).map(|step| least + (most - least) * step / steps).collect();
    luck.shuffle(&mut totals);
    totals.into_iter().map(|total| spread(total, luck)).collect()
}

/// Each fighter favours some skills, so that a record is worth reading.
fn spread(total: u64, luck: &mut Luck) -> Skills {
    let mut favourites = [0, 1, 2, 3];
    luck.shuffle(&mut favourites);
    let mut levels = [0; 4];
    for _ in 0..total {
        let open: Vec<usize> =
            favourites.into_iter().filter(|&skill| levels[skill] < Level::MAX).collect();
        let [one, other] = [(); 2].map(|()| luck.below(open.len() as u64) as usize);
        levels[open[one.min(other)]] += 1;
    }
    Skills::new(levels).unwrap_or_default()
}

/// A creature near the explorer's strength, and more often a little under it than over.
pub fn wild_creature(explorer: Figures, luck: &mut Luck) -> (Name, Duelist) {
    let (species, element) = WILD_SPECIES[luck.below(WILD_SPECIES.len() as u64) as usize];
    let mut about = |figure: u64, least_percent: u64, most_percent: u64| {
        let percent = least_percent + luck.below(most_percent - least_percent + 1);
        ((figure * percent + 50) / 100).min(MAX_TOTAL)
    };
    let figures = Figures {
        max_hit_points: about(explorer.max_hit_points, 70, 115).max(1),
        attack: about(explorer.attack, 92, 105),
        defense: about(explorer.defense, 92, 105),
        ..explorer
    };
    (Name::trusted(species), Duelist { figures, element })
}
