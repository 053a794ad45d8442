use super::*;
use crate::rules::Luck;

#[test]
fn a_printed_game_reads_back_the_same() {
    for game in Game::BUILT_IN.map(|name| Game::built_in(name).unwrap()) {
        assert_eq!(Game::from_toml(&game.to_toml()).unwrap(), game);
    }
}

#[test]
fn worlds_of_one_built_in_game_share_its_catalog() {
    for game in Game::BUILT_IN.map(|name| Game::built_in(name).unwrap()) {
        assert!(Arc::ptr_eq(&Catalog::from_stored(game.catalog.json()).unwrap(), &game.catalog));
    }
}

/// What a slip, or a hostile author, might put in the place of a word.
const ODD_WORDS: &str = r#"0 1 2 -1 0.5 1e-320 1e99 -0.0 nan inf 10000 18446744073709551616 true false
    [] {} [[1]] "" "x" "\u0000" "a\"b\\" '#' 1979-05-27 light ember retired name é = . , [ ] { } " $x"#;

/// Removes, repeats or moves a line, cuts the text short, or replaces a word.
fn mutate(text: &str, luck: &mut Luck) -> String {
    let mut lines = Vec::from_iter(text.split('\n').map(String::from));
    let [at, other] = [(); 2].map(|()| luck.below(lines.len() as u64) as usize);
    let words = |line: &str| {
        let words = line.split([' ', ',', '[', ']', '.']).filter(|it| !["", "="].contains(it));
        Vec::from_iter(words.map(String::from))
    };
    match luck.below(10) {
        0 => _ = lines.remove(at),
        1 => lines.insert(other, lines[at].clone()),
        2 => lines.swap(at, other),
        3 => return text.chars().take(luck.below(text.len() as u64 + 1) as usize).collect(),
        way => {
            let odd = Vec::from_iter(ODD_WORDS.split_whitespace().map(String::from));
            let new = if way < 6 { words(&lines[other]) } else { odd };
            if let (Some(old), Some(new)) = (luck.pick(&words(&lines[at])), luck.pick(&new)) {
                lines[at] = lines[at].replacen(old, new, 1);
            }
        }
    }
    lines.join("\n")
}

/// Gives whether the game was accepted.
fn check_reading(text: &str, messages: &str) -> bool {
    let read = Amendment::from_toml(text).and_then(|mut file| {
        file.load_messages(|_| Ok(messages.into()))?;
        file.new_game()
    });
    match &read {
        Ok(game) => {
            assert!(Game::from_toml(&game.to_toml()).as_ref() == Ok(game), "printed: {text}");
            let rules = Ruleset::from_toml(&game.rules.to_toml());
            let stored = (rules, Catalog::from_stored(game.catalog.json()));
            assert!(stored == (Ok(game.rules), Ok(game.catalog.clone())), "stored: {text}");
        }
        Err(faults) => {
            assert!(!faults.is_empty(), "{text}");
            for fault in faults {
                let lines = if fault.file.is_some() { messages } else { text }.split('\n').count();
                assert!((1..=lines).contains(&fault.line), "{fault:?} in {text}\n{messages}");
            }
        }
    }
    read.is_ok()
}

#[test]
fn a_mutated_game_has_faults_with_lines_or_reads_back_the_same() {
    let wilds = include_str!("../../../rules/wilds.toml");
    let corsaires = include_str!("../../../examples/corsaires/game.toml");
    let messages = include_str!("../../../examples/corsaires/messages.ftl");
    for (text, tries, in_messages) in
        [(wilds, 100, false), (corsaires, 300, false), (corsaires, 100, true)]
    {
        assert!(check_reading(text, messages));
        let accepted = (0..tries).filter(|&seed| {
            let (mut luck, mut files) = (Luck::seeded(seed), [text, messages].map(String::from));
            let file = &mut files[usize::from(in_messages)];
            (0..=seed % 2).for_each(|_| *file = mutate(file, &mut luck));
            check_reading(&files[0], &files[1])
        });
        let accepted = accepted.count() as u64;
        assert!((tries / 20..tries * 19 / 20).contains(&accepted), "{accepted} of {tries}");
    }
}
