use super::keys::SettingSlot;
use super::*;
use crate::rules::{Effect, Figures, Luck, MAX_TOTAL, special_attack, treasure};

#[test]
fn classic_toml_lists_every_key_and_every_key_can_be_set() {
    fn keys(prefix: &str, table: &toml::Table) -> Vec<String> {
        let mut all: Vec<_> = table
            .iter()
            .flat_map(|(key, value)| match value.as_table() {
                Some(inner) => keys(&format!("{prefix}{key}."), inner),
                None => vec![format!("{prefix}{key}")],
            })
            .collect();
        all.sort();
        all
    }
    let fields = keys("", &Ruleset::default().to_toml().parse().unwrap());
    let mut classic: toml::Table = CLASSIC.parse().unwrap();
    classic.retain(|table, _| Ruleset::tables().contains(&table));
    assert_eq!(keys("", &classic), fields);
    assert_eq!(Ruleset::default().slots().len(), fields.len());
}

#[test]
fn a_printed_ruleset_reads_back_the_same() {
    for rules in [Ruleset::classic(), Ruleset::league()] {
        assert_eq!(Ruleset::from_toml(&rules.to_toml()).unwrap(), rules);
    }
}

#[test]
fn a_file_overrides_only_what_it_names() {
    let rules = Ruleset::from_toml("extends = 'League'\n[fights]\nstake = 7777").unwrap();
    let was = Ruleset::league();
    assert_eq!(was.differences(rules), [format!("fights.stake: {} -> 7777", was.fights.stake)]);
    assert_eq!(Ruleset::from_toml("").unwrap(), Ruleset::classic());
}

#[test]
fn a_file_as_an_editor_saves_it_reads_as_a_clean_one() {
    let clean = "[fights]\nstake = 20\nskill_gain_chance = 1.0\n";
    let saved = "\u{FEFF}[fights]\r\n\r\nskill_gain_chance = 1\r\nstake = 20.0  \r\n";
    assert_eq!(Ruleset::from_toml(saved).unwrap(), Ruleset::from_toml(clean).unwrap());
}

#[test]
fn a_refusal_names_the_line_the_key_and_what_is_allowed() {
    for (text, expected) in [
        ("\n[fights]\nstak = 1", "line 3: unknown key fights.stak; the keys here are: chal"),
        ("[fihgts]", "line 1: unknown key fihgts; the keys here are: extends, battles,"),
        ("fights = 3", "line 1: fights must be a table, with any of: chal"),
        ("[fights]\nstake = '10'", "line 2: fights.stake must be a whole number from 0 to"),
        ("[fights]\nstake = -1", "line 2: fights.stake must be a whole number"),
        ("[fights]\nstake = 1.5", "line 2: fights.stake must be a whole number"),
        ("[fights]\nstake = inf", "line 2: fights.stake must be a whole number"),
        ("[fights.stake]\na = 1", "line 1: fights.stake must be a whole number"),
        ("travel.treasure_chance = nan", "line 1: travel.treasure_chance must be a chance"),
        ("battles.required = 1", "line 1: battles.required must be true or false"),
        ("entry.access = 'all'", "line 1: entry.access must be one of open, players, invite"),
        ("\nextends = 'modern'", "line 2: extends must be one of classic, league"),
        ("[travel]\ntreasure_min = 101", "line 2: travel.treasure_min (101) must be at most"),
        ("[creatures]\nmiss_chance = 0.95", "line 2: creatures.miss_chance and creatures.crit"),
        (
            "battles.required = 'true'",
            "line 1: battles.required must be true or false, without quotes",
        ),
        ("[fights]\rstake = 10\r", "line 1: lines must end in LF or CRLF"),
        ("[fights]\nstake 10", "line 2: \"stake 10\" is not TOML"),
    ] {
        let error = Ruleset::from_toml(text).unwrap_err()[0].to_string();
        assert!(error.starts_with(expected), "{text:?} gave {error}");
    }
}

#[test]
fn the_largest_allowed_values_overflow_no_rule() {
    let mut rules = Ruleset::classic();
    for (_, slot) in rules.slots() {
        if let SettingSlot::Whole(value, bounds) = slot {
            *value = *bounds.end();
        }
    }
    let rules = Ruleset::from_toml(&rules.to_toml()).unwrap();
    let most = 1_000_000;
    let mut figures = Figures {
        level: 1,
        experience: 0,
        max_hit_points: most,
        attack: most,
        defense: most,
        experience_value: most,
    };
    figures.gain(u64::MAX, &rules.creatures);
    assert_eq!((figures.level, figures.experience), (rules.creatures.max_level, MAX_TOTAL));
    assert_eq!(special_attack(Effect::Vulnerable, MAX_TOTAL, 0).damage, MAX_TOTAL);
    assert!(treasure(&rules.travel, &mut Luck::seeded(0)) <= rules.travel.treasure_max);
}

#[test]
fn every_key_has_an_explanation_of_its_own() {
    let explanations = std::collections::BTreeMap::from_iter(Ruleset::explanations());
    assert_eq!(explanations.len(), Ruleset::default().slots().len());
    assert!(explanations["fights.stake"].starts_with("What the loser of a fight forfeits"));
    let distinct = std::collections::BTreeSet::from_iter(explanations.values());
    assert_eq!(distinct.len(), explanations.len());
}
