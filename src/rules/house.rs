//! Generates the house's fighters (names and levels) and wild creatures.

use super::tournament::Duelist;
use super::{Catalog, Figures, Kind, Level, Luck, MAX_TOTAL, Name, Skills, Word};

const GIVEN_NAMES: [&str; 25] = [
    "Aldith", "Bertram", "Cecily", "Drogo", "Edeva", "Fulk", "Gunnora", "Hamon", "Isolda",
    "Jocelin", "Kenelm", "Lettice", "Maud", "Nigel", "Odile", "Piers", "Quenild", "Ranulf",
    "Sibyl", "Thurstan", "Ursel", "Vivian", "Wymond", "Ysolt", "Zouche",
];

/// With four skills, the level total of the weakest house fighter, and of the strongest if the ruleset sets no limit.
const FEEBLE: u64 = 6;
const FEARSOME: u64 = 32;

/// The name and kind of the house's fighter of this number. The first hundred all differ.
pub fn house_name(catalog: &Catalog, number: usize) -> (Name, Kind) {
    let (kind, names) = (Kind::ALL[number % Kind::ALL.len()], &catalog.theme.house_names);
    if !names.is_empty() {
        return (numbered(&names[number % names.len()], number / names.len() + 1), kind);
    }
    let trade = match kind {
        Kind::Fighter => "of the Yard",
        Kind::Wizard => "of the Tower",
        Kind::Warrior => "of the Gate",
        Kind::KnightErrant => "of the Road",
    };
    (Name::trusted(format!("{} {trade}", GIVEN_NAMES[number % GIVEN_NAMES.len()])), kind)
}

/// "Ada", then "Ada 2", and so on.
fn numbered(name: &Name, number: usize) -> Name {
    if number == 1 {
        return name.clone();
    }
    let start: String = name.as_str().chars().take(Name::MAX_CHARACTERS - " 100".len()).collect();
    Name::trusted(format!("{start} {number}"))
}

/// Levels for `count` fighters, from weak to strong, in an order that does not reveal strength.
pub fn house_levels(count: usize, skills: usize, skill_total: u64, luck: &mut Luck) -> Vec<Skills> {
    let [feeble, fearsome] = [FEEBLE, FEARSOME].map(|total| total * skills as u64 / 4);
    let most = if skill_total == 0 { fearsome } else { skill_total.min(fearsome) };
    let (least, steps) = (feeble.min(most), count.max(2) as u64 - 1);
    let mut totals: Vec<_> =
        (0..count as u64).map(|step| least + (most - least) * step / steps).collect();
    luck.shuffle(&mut totals);
    totals.into_iter().map(|total| spread(total, skills, luck)).collect()
}

/// Each fighter favours some skills, so that a record is worth reading.
fn spread(total: u64, skills: usize, luck: &mut Luck) -> Skills {
    let mut favourites = Vec::from_iter(0..skills);
    luck.shuffle(&mut favourites);
    let mut levels = vec![0; skills];
    for _ in 0..total {
        let open: Vec<usize> =
            favourites.iter().copied().filter(|&skill| levels[skill] < Level::MAX).collect();
        let [one, other] = [(); 2].map(|()| luck.below(open.len() as u64) as usize);
        levels[open[one.min(other)]] += 1;
    }
    Skills::new(levels).unwrap_or_default()
}

/// A creature near the explorer's strength, and more often a little under it than over.
pub fn wild_creature(catalog: &Catalog, explorer: Figures, luck: &mut Luck) -> (Name, Duelist) {
    let names = &catalog.theme.wild_names;
    let drawn = luck.below(names.len() as u64) as usize;
    let species = names[drawn].clone();
    let element = catalog.type_by_letter(&species).filter(|_| drawn >= names.len() / 2);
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
    (species, Duelist { figures, element })
}
