use super::*;

/// Two species to find and a third behind a map, with no cap on experience.
const SMALL: &str = r#"
extends = "arena"
entry.creatures = "catalog"
daily.experience = 0
creatures.max_level = 100
moves.hit = { name = "Hit", power = 30 }

[species]
pup = { name = "Pup", type = "dark", hit_points = 90, attack = 90, defense = 90, speed = 90, moves = { hit = 1 }, starter = true }
imp = { name = "Imp", type = "tech", hit_points = 200, attack = 20, defense = 50, speed = 50, moves = { hit = 1 } }
elk = { name = "Elk", type = "tech", hit_points = 200, attack = 20, defense = 50, speed = 50, moves = { hit = 1 } }

[items]
lure = { name = "Lure", price = 5, effect = { catch = 2.0 } }
map = { name = "Map", price = 700 }

[regions]
lawn = { name = "Lawn", levels = [1, 1], species = { imp = 1 } }
moor = { name = "Moor", levels = [1, 1], species = { elk = 1 }, needs = "map" }
"#;

fn setup(game: Game, seed: u64, days: u32) -> WildsSetup {
    WildsSetup { game, seed, seeds: 1, days }
}

fn wilds() -> Game {
    Game::built_in("wilds").unwrap()
}

/// Plays one world, and judges it.
fn play(setup: &WildsSetup, company: &[Habit]) -> WildsReport {
    let mut month = Month::begin(&setup.game, company, &mut Luck::seeded(setup.seed)).unwrap();
    (0..setup.days).for_each(|_| month.play_day().unwrap());
    WildsReport::new(setup, Totals { careers: month.end().0, ..Totals::default() })
}

#[test]
fn a_regular_of_the_wilds_has_something_new_for_a_month() {
    let report = play(&setup(wilds(), 1, 30), &[]);
    assert!(report.conditions[1].holds && report.conditions[2].holds, "{report}");
}

#[test]
fn newcomers_to_the_wilds_start_well_and_scripts_stop_at_the_caps() {
    let report = measure_wilds(&setup(wilds(), 1, 2), || {}).unwrap();
    assert!(report.newcomers.players == 24 && report.conditions[0].holds, "{report}");

    let rules = wilds().rules;
    let [regular, churner, grinder, swarm] = &report.habits[..] else { panic!("{report}") };
    assert_eq!(swarm.winnings.mean, 2.0 * rules.daily.winnings as f64, "{report}");
    assert!(grinder.experience.mean >= 2.0 * rules.daily.experience as f64, "{report}");
    assert!(regular.experience.most < grinder.experience.mean, "{report}");
    assert!(churner.species_by_day[0] == 3.0 && regular.species_by_day[0] == 1.0, "{report}");

    // Nobody enters on the first day.
    let matches = rules.house.matches_per_day;
    assert!(report.habits.iter().all(|it| it.matches.least == matches as f64), "{report}");
    assert_eq!(report.ladder.searcher_with_a_fair_team.matches, matches, "{report}");
    assert_eq!((report.best_team.len(), report.conditions.len()), (3, 6), "{report}");
}

#[test]
fn a_game_that_runs_out_and_has_no_cap_fails() {
    let report = play(&setup(Game::from_toml(SMALL).unwrap(), 1, 1), &[Habit::Grinder]);
    let [regular, grinder] = &report.habits[..] else { panic!("{report}") };
    assert_eq!((regular.species.most, grinder.species.mean), (2.0, 3.0), "{report}");
    let text = report.to_string();
    assert!(
        text.contains("FAILS  A churner, a grinder or a swarm ends with at most 1.5"),
        "{text}"
    );
    assert!(text.contains("Not measured: the ladder") && !text.contains("NaN"), "{text}");
}

#[test]
fn a_day_with_nothing_new_is_not_counted() {
    let game = Game::from_toml(&SMALL.replace("price = 700", "price = 1")).unwrap();
    let report = play(&setup(game, 1, 3), &[]);
    assert_eq!(report.habits[0].days_with_something_new.most, 1.0, "{report}");
    assert!(!report.conditions[1].holds && !report.conditions[2].holds, "{report}");
}

#[test]
fn the_seed_decides_the_report() {
    let json = |seed| serde_json::to_value(play(&setup(wilds(), seed, 1), &[]).habits).unwrap();
    assert_eq!(json(1), json(1));
    assert_ne!(json(1), json(2));
}

#[test]
fn a_game_needs_a_starter_and_a_region() {
    let lack = |toml: &str| setup(Game::from_toml(toml).unwrap(), 1, 1).lack();
    assert_eq!(lack(SMALL), None);
    assert_eq!(lack(&SMALL.replace(", starter = true", "")), Some("species that is a starter"));
    assert_eq!(lack(SMALL.split("[regions]").next().unwrap()), Some("region"));
}
