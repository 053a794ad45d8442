use super::report::CohortReport;
use super::server::Server;
use super::strategy::Strategy::{self, *};
use super::*;
use crate::rules::Kind::{self, *};
use crate::rules::{Ruleset, Skill, Word};
use crate::world::Caller::Admin;
use crate::world::commands::IssueChallenge;

/// Simulates the league ruleset, with the overrides in `toml`.
fn league(toml: &str, players: usize, days: u32) -> SimulationReport {
    let game = Game::from_toml(&format!("extends = 'league'\n{toml}")).unwrap();
    simulate(&Setup { game, seed: 1, players, days }, || ()).unwrap()
}

/// Simulates the arena ruleset, with the overrides in `toml`.
fn arena(toml: &str, players: usize, days: u32) -> SimulationReport {
    let game = Game::from_toml(&format!("extends = 'arena'\n{toml}")).unwrap();
    simulate(&Setup { game, seed: 1, players, days }, || ()).unwrap()
}

fn of(report: &SimulationReport, strategy: Strategy, kind: Kind) -> &CohortReport {
    report.cohort((strategy, kind)).unwrap()
}

fn verdicts(report: &SimulationReport) -> Vec<bool> {
    report.conditions.iter().map(|condition| condition.holds).collect()
}

#[test]
fn the_league_meets_every_condition_and_an_absent_fighter_is_not_drained() {
    let report = league("", 76, 5);
    assert_eq!(verdicts(&report), [true; 4], "{report}");
    for kind in [Fighter, Wizard] {
        assert!(of(&report, Idler, kind).final_wealth() >= 40.0, "{report}");
    }
}

#[test]
fn without_the_purse_a_warrior_finds_little_worth_fighting() {
    let [with, without] = ["", "fights.purse = 0"].map(|toml| league(toml, 38, 2));
    let [with, without] = [&with, &without].map(|report| of(report, Honest, Warrior).fights);
    assert!(with > 4.0 * without, "{with} fights against {without}");
}

#[test]
fn without_the_respite_an_absent_fighter_is_broke_in_a_day() {
    let report = league("fights.respite_seconds = 0", 38, 1);
    assert_eq!(of(&report, Idler, Fighter).went_broke, 1.0, "{report}");
}

#[test]
fn with_classic_treasure_traveling_pays_300_an_hour_and_beats_honest_play() {
    let report = league("[travel]\ntreasure_chance = 0.5\ntreasure_max = 100", 38, 1);
    let hourly = of(&report, Traveler, KnightErrant).minted / 24.0;
    assert!((270.0..330.0).contains(&hourly) && !report.conditions[0].holds, "{report}");
}

#[test]
fn the_other_conditions_can_fail_too() {
    let report = league("strikes.damage.wizard_prepared = 12\ncreatures.max_level = 3", 4, 1);
    assert_eq!(verdicts(&report)[1..], [false; 3], "{report}");
    assert_eq!(report.conditions[3].evidence, "the wizard wins 0% and the warrior 100%");
}

#[test]
fn a_wizard_leaves_its_spell_alone_where_bare_strikes_are_quicker() {
    let report = league("strikes.damage.wizard = 20", 1, 1);
    assert_eq!(report.conditions[3].evidence, "the wizard wins 100% and the warrior 0%");
}

#[test]
fn a_longer_rematch_wait_narrows_what_a_second_account_brings() {
    let waits = ["fights.rematch_seconds = 60", "", "fights.rematch_seconds = 3600"];
    let reports = waits.map(|toml| league(toml, 19, 1));
    let [short, usual, long] = reports.each_ref().map(|report| of(report, Farmer, Fighter));
    assert!(short.minted >= 1000.0 && usual.minted <= 500.0 && long.minted <= 100.0);
    assert!(short.creatures.as_ref().unwrap().days_to_first_evolution.unwrap() < 0.005);
}

#[test]
fn all_that_the_players_own_was_minted() {
    // The first fifteen have no second account, whose wealth the report does not follow.
    let report = league("", 15, 2);
    let owned: f64 = report.cohorts.iter().map(CohortReport::final_wealth).sum();
    let minted = report.minted;
    assert!(minted.crowd > 0.0 && minted.treasure > 0.0, "{report}");
    assert_eq!(owned, minted.starting_wealth + minted.crowd + minted.treasure);
}

#[test]
fn a_seed_gives_one_report_and_each_hour_is_counted() {
    let [one, same, other] = [7, 7, 8].map(|seed| {
        let (setup, mut hours) =
            (Setup { game: Ruleset::league().into(), seed, players: 19, days: 1 }, 0);
        let report = simulate(&setup, || hours += 1).unwrap();
        assert_eq!(hours, setup.hours());
        let json = serde_json::to_value(&report).unwrap();
        (report.plot("league").unwrap(), json["cohorts"].clone(), json["type_odds"].clone())
    });
    assert_eq!(one, same);
    assert_ne!(one.1, other.1);
}

#[test]
fn any_ruleset_can_be_simulated_and_plotted() {
    let stingy = "[entry]\naccess = 'invite'\nskill_budget = 1\nmax_wealth = 1\ncreature_budget = 1\n\
        creations_per_day = 1\n[creatures]\nmax_level = 1\n[fights]\nstake = 0\n\
        rematch_seconds = 315360000\n[strikes]\nhit_points = 1\ndamage.wizard = 0";
    let lavish = "[fights]\nstake = 1e12\npurse = 1e12\n[travel]\ntreasure_max = 1e12\n\
        [entry]\nmax_wealth = 1e12\ncreature_budget = 7e6\nmin_experience_value = 1e6";
    let stingy_arena = format!("extends = 'arena'\n{stingy}");
    for toml in ["", stingy, lavish, &stingy_arena] {
        let game = Game::from_toml(toml).unwrap();
        let players = if strategy::has_a_ladder(&game.rules) { 31 } else { 19 };
        let report = simulate(&Setup { game, seed: 1, players, days: 1 }, || ()).unwrap();
        assert!(!report.to_string().contains("NaN"), "{report}");
        let plot = report.plot("<mine>").unwrap();
        assert!(plot.contains("&lt;mine&gt;") && plot.trim_end().ends_with("</svg>"));
    }
}

#[test]
fn in_six_days_of_the_arena_reading_pays_and_the_other_conditions_hold() {
    // Each kind has only two readers, so with about half of all seeds luck hides one kind's lead.
    let game = Game::from_toml("extends = 'arena'").unwrap();
    let report = simulate(&Setup { game, seed: 2, players: 61, days: 6 }, || ()).unwrap();
    let mut verdicts = verdicts(&report).to_vec();
    // By how much a reader leads is a figure for 30 days, which docs/rulesets.md gives.
    verdicts.remove(5);
    assert_eq!(verdicts, [true; 7], "{report}");
    let points = |strategy, kind| of(&report, strategy, kind).ladder.as_ref().unwrap().points;
    for &kind in Kind::ALL {
        assert!(points(Reader, kind) > points(Blind, kind), "{report}");
    }
}

#[test]
fn the_swarm_takes_the_whole_allowance_and_crowds_both_ladders() {
    let report = arena("house.cup = 'none'\n[daily]\nwinnings = 2000\nexperience = 900", 31, 1);
    let swarm = of(&report, Swarm, Warrior);
    assert!((2050.0..=2100.0).contains(&swarm.final_wealth()), "{report}");
    assert_eq!(swarm.creatures.as_ref().unwrap().final_experience, 900.0);
    let ladder = swarm.ladder.as_ref().unwrap();
    assert!(ladder.matches == 10.0 && ladder.points.min(ladder.creature_points) >= 8.0, "{report}");
    assert!(!report.conditions[6].holds, "{report}");
}

#[test]
fn where_every_level_is_ten_a_coin_decides_and_reading_is_no_use() {
    let toml = "fights.skill_total = 0\nentry.skill_budget = 40\nhouse.fighters = 0\n\
        house.wild_creatures = false\nhouse.matches_per_day = 60";
    let report = arena(toml, 27, 1);
    assert_eq!(report.conditions[4].evidence, "it decides 100%");
    assert_eq!(verdicts(&report)[4..], [false; 4], "{report}");
}

#[test]
fn a_coin_is_reported_between_equal_levels_and_only_there() {
    let mut server = Server::found(Game::classic(), 1).unwrap();
    for level in (0..=10).cycle().take(44) {
        let [challenger, opponent] = [level, 5]
            .map(|it| server.call(Admin, builds::fighter(&server, Fighter, &[it; 4])).unwrap().id);
        let challenge = || IssueChallenge { challenger, opponent, skill: Skill::MACE };
        server.contest(Admin, challenge).unwrap();
        assert_eq!(server.take_news().filter(|it| it.by_coin).count(), usize::from(level == 5));
    }
}

#[test]
fn what_the_house_pays_and_takes_is_accounted_for() {
    let report = arena("", 15, 2);
    let owned: f64 = report.cohorts.iter().map(CohortReport::final_wealth).sum();
    let it = report.minted;
    assert!(it.house > 0.0, "{report}");
    assert_eq!(owned, it.starting_wealth + it.crowd + it.treasure + it.house + it.prizes);
}

#[test]
fn any_number_of_skills_and_types_can_be_simulated() {
    for (skills, types) in [(2, 1), (12, 3)] {
        let table = |count, prefix| {
            String::from_iter((0..count).map(|it| format!("{prefix}{it}.name = 'N'\n")))
        };
        let toml = format!(
            "[skills]\n{}[types]\nold = {{ name = 'Old', retired = true }}\n{}",
            table(skills, "s"),
            table(types, "t")
        );
        let report = arena(&toml, 31, 1);
        assert!(!report.to_string().contains("NaN"), "{report}");
        assert_eq!(report.type_odds.len(), types * (types + 1));
        assert_eq!((&*report.type_odds[0].side, report.conditions.len()), ("t0", 8));
        let [reader, swarm] = [Reader, Swarm].map(|strategy| of(&report, strategy, Warrior));
        assert!(reader.fights > 0.0 && swarm.final_wealth() > 100.0, "{report}");
        assert!(reader.creatures.as_ref().unwrap().days_to_first_evolution.is_some(), "{report}");
    }
}

#[test]
fn where_creatures_cannot_be_typed_in_the_report_leaves_them_out() {
    let report = arena("entry.creatures = 'catalog'", 31, 1);
    assert!(report.cohorts.iter().all(|it| it.creatures.is_none()) && report.type_odds.is_empty());
    assert!(of(&report, Reader, Warrior).ladder.as_ref().unwrap().matches > 0.0, "{report}");
    assert!(report.conditions.iter().all(|it| !it.claim.contains("evol")), "{report}");
    assert_eq!(report.conditions.len(), 7);
}
