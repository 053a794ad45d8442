//! Finding words in names.

use icu_normalizer::DecomposingNormalizerBorrowed;

use super::name::{Name, NameKey, is_invisible, is_mark};

/// Normalizing can make a name eighteen times longer, so only this many characters are searched.
const MAX_SEARCHED: usize = 4 * Name::MAX_CHARACTERS;

/// Words to find anywhere in a name, whatever their case and accents.
#[derive(Clone, Debug)]
pub struct Search(Vec<String>);

impl Search {
    pub fn new(typed: &str) -> Self {
        Self(searchable(&NameKey::new(typed)).split_whitespace().map(String::from).collect())
    }

    /// The words must be in their order, so that a name is read once however many there are.
    pub fn finds(&self, name: &Name) -> bool {
        let text = name.searchable();
        let skip_past = |rest: &'_ str, word: &String| Some(rest.find(word.as_str())? + word.len());
        self.0.iter().try_fold(0, |at, word| Some(at + skip_past(&text[at..], word)?)).is_some()
    }
}

/// A key without its accents and invisible characters.
pub(super) fn searchable(key: &NameKey) -> String {
    let decomposed = DecomposingNormalizerBorrowed::new_nfd().normalize_iter(key.as_str().chars());
    let mut text = String::new();
    for c in decomposed.filter(|&c| !is_mark(c) && !is_invisible(c)).take(MAX_SEARCHED) {
        // Unicode does not decompose these, and many keyboards lack them.
        match c {
            'æ' => text.push_str("ae"),
            'œ' => text.push_str("oe"),
            'þ' => text.push_str("th"),
            'đ' | 'ð' => text.push('d'),
            'ħ' => text.push('h'),
            'ı' => text.push('i'),
            'ł' => text.push('l'),
            'ø' => text.push('o'),
            '‘' | '’' => text.push('\''),
            _ => text.push(c),
        }
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    fn finds(typed: &str, name: &str) -> bool {
        Search::new(typed).finds(&Name::new(name).unwrap())
    }

    #[test]
    fn words_are_found_anywhere_whatever_their_case_and_accents() {
        for (typed, name) in [
            ("zoe", "Zoë"),
            ("ZOË", "Zoe"),
            ("zoe\u{308}", "Zoë"),
            ("miller", "Tam the Miller"),
            (" tam\u{A0} mill ", "Tam the Miller"),
            ("luc", "Jean-Luc"),
            ("soren", "SØREN"),
            ("lukasz", "Łukasz"),
            ("nguyen duc", "Nguyễn Đức"),
            ("ismail", "İsmaıl"),
            ("strasse", "Straße"),
            ("o'neil", "O’Neil"),
            ("ada", "A\u{200B}da"),
            ("小龙", "李小龙"),
            ("", "Ada"),
        ] {
            assert!(finds(typed, name), "{typed:?} in {name:?}");
        }
    }

    #[test]
    fn every_word_must_be_there_in_its_order() {
        for typed in ["tom", "tam baker", "miller tam", "tam tam", "tamthe"] {
            assert!(!finds(typed, "Tam the Miller"), "{typed:?}");
        }
    }
}
