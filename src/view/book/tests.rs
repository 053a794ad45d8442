use std::collections::BTreeSet;
use std::fs;

use itertools::Itertools;
use pulldown_cmark::{Event, Options, Parser, Tag};

use super::*;

/// The small game of the tests over HTTP, which has every table.
const TEAMS: &str = include_str!("../../../tests/server/teams/game.toml");

fn game(toml: &str) -> Game {
    Game::from_toml(toml).unwrap()
}

fn book_of(toml: &str) -> String {
    rule_book(&game(toml)).unwrap()
}

fn parse(markdown: &str) -> Parser<'_> {
    Parser::new_ext(markdown, Options::all() - Options::ENABLE_SMART_PUNCTUATION)
}

#[test]
fn the_manual_s_rule_book_is_up_to_date() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/rules.md");
    let facts = context! { manual => true, ..facts(&Game::classic()) };
    let book = TEMPLATES.get_template("book").unwrap().render(facts).unwrap();
    if std::env::var_os("UPDATE_RULE_BOOK").is_some() {
        fs::write(path, &book).unwrap();
    }
    let is_current = fs::read_to_string(path).unwrap() == book;
    assert!(is_current, "edit src/view/book, and run `UPDATE_RULE_BOOK=1 cargo test --lib book`");
}

/// A game for each key of the ruleset, in which that key alone has another value than in `base`.
fn each_change(base: &str) -> Vec<(&'static str, String)> {
    let rules = game(base).rules;
    let change = |(key, _): (&'static str, String)| {
        let others =
            ["1", "5", "200", "0.25", "true", "false", "'weekly'", "'catalog'", "'closed'"];
        let toml = others.map(|other| format!("{key} = {other}\n{base}"));
        let differs = |toml: &String| Game::from_toml(toml).is_ok_and(|it| it.rules != rules);
        (key, toml.into_iter().find(differs).expect(key))
    };
    let keys = crate::rules::Ruleset::explanations().into_iter();
    keys.filter(|(key, _)| *key != "entry.private").map(change).collect()
}

#[test]
fn every_key_of_the_ruleset_shows_in_the_book_or_in_llms_txt() {
    let pages = |toml: &str| (book_of(toml), llms_txt(Some(&game(toml)), "").unwrap());
    let base = "extends = 'arena'\n".to_owned() + &TEAMS[TEAMS.find("[moves]").unwrap()..];
    let (unchanged, changes) = (pages(&base), each_change(&base).into_iter());
    let unseen = changes.filter(|(_, toml)| pages(toml) == unchanged).map(|(key, _)| key);
    // These two apply only with `house.teams`.
    assert_eq!(Vec::from_iter(unseen), ["house.team_ladder_prize", "house.team_cup_prize"]);
    let with_teams = "extends = 'wilds'\nhouse = { team_cup_prize = 77, team_ladder_prize = 88 }";
    assert!(
        ["77", "88"].iter().all(|it| book_of(with_teams).contains(&format!("| {it} experience")))
    );
}

#[test]
fn whichever_rule_is_on_each_link_leads_to_a_heading() {
    let built_in = ["classic", "league", "arena", "wilds"].map(|it| format!("extends = '{it}'"));
    let changed = each_change("").into_iter().map(|(_, toml)| toml);
    for toml in changed.chain(built_in) {
        let book = book_of(&toml);
        let headings = book.lines().filter_map(|line| line.strip_prefix('#'));
        let anchor = |it: &str| it.trim_matches(['#', ' ']).to_lowercase().replace(' ', "-");
        let anchors = BTreeSet::from_iter(headings.map(|it| format!("#{}", anchor(it))));
        for event in parse(&book) {
            if let Event::Start(Tag::Link { dest_url, .. }) = event {
                assert!(anchors.contains(&*dest_url), "{dest_url}, with {toml}");
            }
        }
        assert!(!book.contains("\n\n\n") && !book.contains("ours*"), "{book}");
    }
}

#[test]
fn a_game_s_text_adds_no_markup() {
    let pages_named = |name: &str| {
        let mut tables: toml::Table = game("extends = 'wilds'").to_toml().parse().unwrap();
        rename(&mut tables, name);
        let text = format!("-wealth = {{ \"{}\\u000A# x\" }}", name.replace('\\', "\\\\"));
        tables.insert("messages".into(), toml::toml! { text = text }.into());
        let game = game(&tables.to_string());
        rule_book(&game).unwrap() + &llms_txt(Some(&game), "").unwrap()
    };
    let markup = |page: &str| {
        let events = parse(page).filter(|it| !matches!(it, Event::Text(_)));
        Vec::from_iter(events.map(|it| format!("{it:?}")))
    };
    let text = |page: &str| -> String {
        parse(page)
            .filter_map(|it| if let Event::Text(it) = it { Some(it.to_string()) } else { None })
            .collect()
    };
    let plain = pages_named("Plain");
    for name in ["<b>x</b> &amp; [a](b) ![c](d) | `e` \\", "*a* _b_ ~c~ $d$ <http://e.f> {#g} #"] {
        let page = pages_named(name);
        assert!(markup(&page) == markup(&plain), "{page}");
        assert!(text(&page) == text(&plain).replace("Plain", name), "{page}");
    }
    assert!(pages_named("www.a.org http://b").contains(r"www\.a\.org http\://b"));
}

fn rename(table: &mut toml::Table, name: &str) {
    for (key, value) in table {
        match value {
            toml::Value::Table(inner) => rename(inner, name),
            _ if key == "title" || key.ends_with("name") => *value = name.into(),
            _ => {}
        }
    }
}

#[test]
fn a_long_table_is_cut_short_and_retired_entries_are_left_out() {
    let item = |n| format!("i{n} = {{ name = 'Item {n}', retired = {} }}\n", n == 0);
    let book =
        book_of(&format!("extends = 'wilds'\n[regions]\n[items]\n{}", (0..131).map(item).join("")));
    assert!(!book.contains("`i0`") && !book.contains("`i101`") && !book.contains("## The wilds"));
    assert!(
        book.contains("| Item 100 | not for sale | 0 | |\n\n`GET /catalog` has 30 more.\n"),
        "{book}"
    );
}
