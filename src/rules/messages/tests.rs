use std::collections::BTreeSet;
use std::path::Path;

use itertools::Itertools;
use proptest::prelude::*;

use super::builtin::{FILES, TERMS};
use super::variables::DECLARED;
use super::*;
use crate::rules::{MAX_TOTAL, Word};
use crate::world::{Privilege, Refusal};

fn faults(text: &str) -> Vec<(usize, String)> {
    let faults = Messages::new("en", text).err().unwrap_or_default();
    faults.into_iter().map(|it| (it.line, it.detail)).collect()
}

#[track_caller]
fn assert_faults(text: &str, expected: &[(usize, &str)]) {
    let found = faults(text);
    let agree = |((line, detail), (at, part)): (&(usize, String), &(usize, &str))| {
        line == at && detail.contains(part)
    };
    assert!(found.len() == expected.len() && found.iter().zip(expected).all(agree), "{found:#?}");
}

fn game(language: &str, text: &str) -> Messages {
    Messages::new(language, text).expect("it is valid")
}

fn say_any(messages: &Messages, id: &str, text: &str) -> String {
    let value = |it| match it {
        variables::VariableType::Number => Value::Number(2),
        _ => Value::Text(text),
    };
    messages.say(id, &DECLARED[id].iter().map(|(&name, &it)| (name, value(it))).collect_vec())
}

#[test]
fn each_built_in_file_is_a_valid_text_with_every_message_and_the_same_comments() {
    let ids = |file| source::split(file).into_iter().filter_map(|it| it.id()).collect_vec();
    let comments =
        |file: &'static str| file.lines().filter(|it| it.starts_with("# ")).collect_vec();
    for (language, file) in LANGUAGES.into_iter().zip(FILES) {
        assert_eq!(faults(file), []);
        assert_eq!(ids(file), TERMS.into_iter().chain(DECLARED.keys().copied()).collect_vec());
        assert_eq!(comments(file), comments(FILES[0]));
        let messages = game(language, "");
        DECLARED.keys().for_each(|id| assert!(!say_any(&messages, id, "x").contains('{'), "{id}"));
    }
    let variants = FILES[0].lines().filter(|line| !line.starts_with('#'));
    assert_eq!(variants.filter(|line| line.contains("[one]")).count(), 0);
}

/// The ids that a file gives to `say!`. Views and refusals also choose ids before they use them.
fn ids_in(path: &Path, found: &mut BTreeSet<String>) {
    if path.is_dir() {
        let entries = path.read_dir().expect("it is listed").flatten();
        return entries.for_each(|entry| ids_in(&entry.path(), found));
    }
    let Ok(code) = std::fs::read_to_string(path) else { return };
    let name = path.to_string_lossy();
    let calls = code.split("say!(").skip(1).filter_map(|call| call.split(',').nth(1));
    let direct = calls.filter_map(|id| id.trim().strip_prefix('"')?.split('"').next());
    let chooses = name.contains("src/view") || name.contains("src/world/refusal");
    let chosen = code.split('"').filter(|text| {
        let is_a_word = |it: &str| !it.is_empty() && it.bytes().all(|c| c.is_ascii_lowercase());
        chooses && text.contains('-') && text.split('-').all(is_a_word)
    });
    if !name.ends_with("tests.rs") {
        found.extend(direct.chain(chosen).map(String::from));
    }
}

#[test]
fn the_source_uses_exactly_the_messages_of_the_file() {
    let mut used = BTreeSet::new();
    ids_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &mut used);
    let is_a_phrase = |id: &&&str| FILES[0].contains(&format!("{{ {id} }}"));
    used.extend(DECLARED.keys().filter(is_a_phrase).map(|id| id.to_string()));
    let declared = BTreeSet::from_iter(DECLARED.keys().map(|id| id.to_string()));
    assert_eq!(used.symmetric_difference(&declared).collect_vec(), [""; 0]);
}

#[test]
fn every_privilege_has_its_own_phrase() {
    for language in LANGUAGES {
        let messages = game(language, "");
        let unknown = say_any(&messages, "refused-admin-only", "unknown");
        let said = Privilege::ALL.iter().map(|&it| Refusal::AdminOnly(it).detail(&messages));
        assert!(said.chain([unknown]).all_unique());
    }
}

#[test]
fn numbers_print_exactly() {
    for amount in [0, 1_000, MAX_TOTAL - 1, MAX_TOTAL] {
        let said = say!(Messages::english(), "granted", name = "Ada", amount);
        assert_eq!(said, format!("Ada was granted {amount}."));
    }
    assert!(say!(Messages::english(), "spent", name = "A", amount = u64::MAX).ends_with("615."));
}

#[test]
fn the_language_picks_the_plural_rules_and_english_stays_right_under_them() {
    let text = "rules-patched = { $changes ->\n [one] one\n [few] few\n *[other] other\n }";
    for (language, expected) in [
        ("en", "other one other other"),
        ("fr-CA", "one one other other"),
        ("ru-u-nu-latn", "other one few one"),
        ("ja", "other other other other"),
        ("tlh", "other one other other"),
    ] {
        let (own, plain) = (game(language, text), game(language, ""));
        let said = [0_u64, 1, 3, 21].map(|changes| say!(own, "rules-patched", changes));
        assert_eq!(said.join(" "), expected, "{language}");
        if language != "fr-CA" {
            let said = [1_u64, 21].map(|changes| say!(plain, "rules-patched", changes));
            assert_eq!(said, ["1 rule changed.", "21 rules changed."]);
        }
    }
}

#[test]
fn a_term_reaches_the_built_in_messages_and_its_plural_follows() {
    let messages = game("en", "-fighter = élève\n-wealth = gold\n-house-plural = Houses");
    let Words { wealth, fighter, house, .. } = messages.words();
    assert_eq!([&wealth.plural, &fighter.plural, &house.plural], ["gold", "élèves", "Houses"]);
    assert_eq!(messages.capitalized_fighter(), "Élève");
    assert_eq!(say!(messages, "refused-no-wealth", name = "Ada"), "Ada has no gold.");
}

#[test]
fn a_term_of_the_games_own_may_select_on_an_argument() {
    let text = "-ship = { $case ->\n [to] navi\n *[other] navis\n }\n\
                deleted = { $name }: { -ship }, { -ship(case: \"to\") }";
    assert_eq!(say!(game("la", text), "deleted", name = "A"), "A: navis, navi");
}

#[test]
fn a_byte_order_mark_and_carriage_returns_are_not_text() {
    let messages = game("en", "\u{feff}deleted =\r\n    Bye,\r\n    { $name }.\r\n");
    assert_eq!(say!(messages, "deleted", name = "{ $x }"), "Bye,\n{ $x }.");
}

#[test]
fn every_fault_is_reported_with_its_line_and_a_way_out() {
    let text = "\
# A comment.
fight-finishd = x
deleted = { $nmae }
updated =
    fine { $name }
    { -welth }
deleted = again
-figter = pirate
granted = { NUMBER($amount) }
spent = x
    .title = y
fighter-departed = { name }
player-created = { with-skill }
person-created = { $name

-house = { $name } { deleted }
rules-changed = { \"\\u001b\" }
";
    assert_faults(
        text,
        &[
            (2, "nearest is `fight-finished`"),
            (3, "nearest is `$name`"),
            (6, "nearest is `-wealth`"),
            (7, "line 3"),
            (8, "neither built in nor used. The nearest is `-fighter`"),
            (9, "no functions"),
            (11, "Remove `.title`"),
            (12, "Write `$name`"),
            (13, "needs `$skill`"),
            (14, "not Fluent"),
            (16, "cannot show a variable"),
            (16, "cannot use the message"),
            (17, "control character"),
        ],
    );
}

#[test]
fn cycles_are_refused() {
    assert_faults("deleted = { deleted }", &[(1, "leads back")]);
    assert_faults("\n-fighter = { -fighter-plural }", &[(2, "leads back")]);
    assert_faults("-a = { -b }\n-b = { -a }\ndeleted = { -a }", &[(1, "leads back")]);
    assert_faults("-a = { -a }", &[(1, "neither built in nor used")]);
}

#[test]
fn a_message_may_reach_2_kib_and_no_more() {
    let text = |extra| format!("deleted = {}{}", "{ $name }".repeat(7), "x".repeat(extra));
    assert_eq!(say!(game("en", &text(256)), "deleted", name = *"🐉".repeat(64)).len(), 2_048);
    assert_faults(&text(257), &[(1, "2049 bytes")]);
    assert_faults("spent-with-reason = { $reason }{ $reason }{ $reason }", &[(1, "2400 bytes")]);
    assert_faults(&format!("-house = {}", "x".repeat(257)), &[(1, "256 at most")]);
    // It fits by itself, but not in the built-in messages that use it.
    assert_faults(&format!("\nwith-skill = {}", "x".repeat(1_900)), &[(2, "2048 at most")]);
}

#[test]
fn a_message_may_expand_100_placeables_and_no_more() {
    let text = |count| format!("rules-changed = {}", "{ 1 }".repeat(count));
    assert_eq!(say!(game("en", &text(100)), "rules-changed"), "1".repeat(100));
    assert_faults(&text(101), &[(1, "more than 100")]);
}

#[test]
fn a_text_that_would_exhaust_the_stack_or_the_processor_is_refused() {
    let chain = |length: usize, uses: usize| {
        let link = |at| format!("-t{at} = {}\n", format!("{{ -t{} }}", at + 1).repeat(uses));
        format!("deleted = {{ -t0 }}\n{}-t{length} = x", (0..length).map(link).join(""))
    };
    assert_faults(&chain(90, 10), &[(1, "more than 100")]);
    assert_faults(&chain(10_000, 1), &[(1, "more than 100")]);
    let nested = |depth| format!("deleted = {}1{}", "{".repeat(depth), "}".repeat(depth));
    assert_faults(&nested(200), &[(1, "more than 100")]);
    assert_faults(&nested(100_000), &[(1, "more than 200")]);
    assert_faults(&format!("deleted = {{ {} }}", "A(".repeat(100_000)), &[(1, "more than 200")]);
    assert_faults(&"#\n".repeat(140_000), &[(1, "256 KiB")]);
    assert_eq!(faults(&"a = b\n".repeat(40_000)).len(), 200);
}

#[test]
fn what_fluent_would_panic_on_is_refused() {
    let select = format!("deleted = {{ 1.{} ->\n [one] a\n *[other] b\n }}", "0".repeat(30));
    assert_faults(&select, &[(1, "16 characters")]);
    assert_faults("deleted = { \"\\u12é\" }", &[(1, "hexadecimal")]);
}

#[test]
fn merging_replaces_by_id_and_drops_the_terms_that_nothing_uses_any_more() {
    let old = "-a = 1\n-b = { -a }\ndeleted = { -b }\n\n# Gold.\n-wealth =\n  gold\n";
    let merged = merge(old, "# New.\ndeleted = Bye");
    assert_eq!(merged, "# New.\ndeleted = Bye\n-wealth =\n  gold\n");
    assert_eq!(merge(&merged, "# New.\ndeleted = Bye"), merged);
    assert_eq!(say!(game("en", &merge(old, "-a = 2")), "deleted", name = "A"), "2");
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::with_cases(500)
    })]

    #[test]
    fn any_text_is_refused_or_can_be_said(
        parts in prop::collection::vec(prop::sample::select(&[
            "{", "}", "{ $name }", "{ -house }", "{ 1.50 ->\n [one] a\n *[b] ", "\n }", "\n", " ",
            "\n-house = ", "\"", "\\", "\\u", "é", "(", ")", "-", "#", ".", "*[", "]", "\r", "x",
        ][..]), 0..10),
    ) {
        if let Ok(messages) = Messages::new("fr", &format!("deleted = {}", parts.concat())) {
            prop_assert!(say!(messages, "deleted", name = "Ada").len() <= 2_048);
        }
    }
}
