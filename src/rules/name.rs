//! Validation and comparison of names.

use std::borrow::Cow;
use std::fmt;
use std::sync::{Arc, OnceLock};

use icu_casemap::CaseMapper;
use icu_normalizer::ComposingNormalizerBorrowed;
use icu_properties::props::{DefaultIgnorableCodePoint, GeneralCategory, GeneralCategoryGroup};
use icu_properties::{CodePointMapData, CodePointSetData};
use smol_str::SmolStr;

use super::look_alike::Looks;
use super::search;

/// The name of a player or a person, or a species, as typed and trimmed.
#[derive(Clone)]
pub struct Name(Spelling);

#[derive(Clone)]
enum Spelling {
    /// Up to 23 characters are stored inline, so a clone needs no allocation or reference count.
    Ascii(SmolStr),
    /// Comparing one of these can cost a hundred times more, so that work is done once.
    Unicode(Arc<Unicode>),
}

#[derive(Default)]
struct Unicode {
    text: Box<str>,
    key: OnceLock<NameKey>,
    visible_key: OnceLock<Option<NameKey>>,
    looks: OnceLock<Looks>,
    searchable: OnceLock<Box<str>>,
}

impl Name {
    pub const MAX_CHARACTERS: usize = 64;
    /// More combining marks would overlap the lines above and below.
    const MAX_MARKS_IN_A_ROW: usize = 8;

    pub fn new(typed: &str) -> Result<Self, String> {
        let line = readable_line(typed, Self::MAX_CHARACTERS)?;
        // Not in `readable_line`, which stored names must pass too: older ones may hold it.
        if line.contains(char::REPLACEMENT_CHARACTER) {
            return Err(
                "must not hold U+FFFD, which marks text that was read in the wrong encoding".into(),
            );
        }
        // A joiner between marks does not stop them from piling up.
        let drawn: String = line.chars().filter(|&c| is_mark(c) || !is_invisible(c)).collect();
        let mut runs = drawn.split(|c| !is_mark(c));
        if runs.any(|marks| marks.chars().count() > Self::MAX_MARKS_IN_A_ROW) {
            return Err(format!(
                "may have {} combining marks in a row at most",
                Self::MAX_MARKS_IN_A_ROW
            ));
        }
        let name = Self::trusted(line);
        if let Spelling::Unicode(_) = name.0 {
            // Compute this now, so that it does not delay the writer later.
            _ = (name.visible_key(), name.looks(), name.searchable());
        }
        Ok(name)
    }

    /// A name that needs no check: the server's own, or one that was checked before it was stored.
    pub fn trusted(name: impl AsRef<str>) -> Self {
        let text = name.as_ref();
        if text.is_ascii() {
            return Self(Spelling::Ascii(text.into()));
        }
        Self(Spelling::Unicode(Unicode { text: text.into(), ..Unicode::default() }.into()))
    }

    /// The placeholder for an erased name.
    pub fn erased() -> Self {
        Self::trusted("[erased]")
    }

    pub fn as_str(&self) -> &str {
        match &self.0 {
            Spelling::Ascii(text) => text,
            Spelling::Unicode(it) => &it.text,
        }
    }

    pub fn key(&self) -> NameKey {
        match &self.0 {
            Spelling::Ascii(text) => NameKey::new(text),
            Spelling::Unicode(it) => it.key.get_or_init(|| NameKey::new(&it.text)).clone(),
        }
    }

    /// The key without invisible characters, if that differs from the normal key.
    pub fn visible_key(&self) -> Option<NameKey> {
        let Spelling::Unicode(it) = &self.0 else { return None };
        let work_out = || Some(NameKey::new(&visible(&it.text))).filter(|key| *key != self.key());
        it.visible_key.get_or_init(work_out).clone()
    }

    /// The text that a [`search::Search`] reads.
    pub(super) fn searchable(&self) -> Cow<'_, str> {
        match &self.0 {
            Spelling::Ascii(text) => text.to_ascii_lowercase().into(),
            Spelling::Unicode(it) => {
                Cow::Borrowed(it.searchable.get_or_init(|| search::searchable(&self.key()).into()))
            }
        }
    }

    pub fn looks(&self) -> Looks {
        match &self.0 {
            Spelling::Ascii(text) => Looks::of(text),
            Spelling::Unicode(it) => *it.looks.get_or_init(|| Looks::of(&visible(&it.text))),
        }
    }
}

impl PartialEq for Name {
    fn eq(&self, other: &Self) -> bool {
        self.as_str() == other.as_str()
    }
}

impl Eq for Name {}

impl fmt::Debug for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_str().fmt(f)
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

/// A name as it is compared: normalized (NFKC), case folded, with its white space collapsed.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NameKey(SmolStr);

impl NameKey {
    pub fn new(typed: &str) -> Self {
        let folded = if typed.is_ascii() {
            typed.to_ascii_lowercase()
        } else {
            // Folding can undo a normal form, so it is normalized on both sides.
            let nfkc = ComposingNormalizerBorrowed::new_nfkc();
            nfkc.normalize(&CaseMapper::new().fold_string(&nfkc.normalize(typed))).into_owned()
        };
        let mut key = String::with_capacity(folded.len());
        for word in folded.split_whitespace() {
            if !key.is_empty() {
                key.push(' ');
            }
            key.push_str(word);
        }
        Self(key.into())
    }

    /// A key that [`Self::as_str`] gave earlier.
    pub fn trusted(key: &str) -> Self {
        Self(key.into())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn starts_with(&self, prefix: &Self) -> bool {
        self.0.starts_with(prefix.as_str())
    }
}

/// Trims `typed`, and checks that it is one visible line which cannot disturb the text around it.
pub fn readable_line(typed: &str, max_characters: usize) -> Result<&str, String> {
    let line = typed.trim();
    let length = line.chars().count();
    if !(1..=max_characters).contains(&length) {
        return Err(format!("must be 1 to {max_characters} characters long, and has {length}"));
    }
    if let Some(found) = line.chars().find(|&c| disturbs(c)) {
        return Err(format!(
            "must have no control or direction-override characters, and has U+{:04X}",
            u32::from(found)
        ));
    }
    if !line.chars().any(is_visible) {
        return Err("must have at least one visible character".into());
    }
    Ok(line)
}

fn disturbs(c: char) -> bool {
    // The ranges are the line and paragraph separators, and the embeddings, overrides and isolates.
    c.is_control() || matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

pub(super) fn is_mark(c: char) -> bool {
    GeneralCategoryGroup::Mark.contains(CodePointMapData::<GeneralCategory>::new().get(c))
}

/// Emoji and Persian need some of these characters, so they are ignored but not removed.
pub(super) fn is_invisible(c: char) -> bool {
    const BLANK_BRAILLE: char = '\u{2800}';
    c == BLANK_BRAILLE || CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(c)
}

fn is_visible(c: char) -> bool {
    let is_format = CodePointMapData::<GeneralCategory>::new().get(c) == GeneralCategory::Format;
    !(c.is_whitespace() || is_format || is_mark(c) || is_invisible(c))
}

fn visible(text: &str) -> String {
    text.chars().filter(|&c| !is_invisible(c)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_agree_across_spacing_case_and_normal_form() {
        for (one, other) in [
            ("Ada Lovelace", "  ada   LOVELACE "),
            ("Ada Lovelace", "Ada\u{A0}Lovelace"),
            ("Ren\u{E9}e", "RENE\u{301}E"),
            ("Stra\u{DF}e", "STRASSE"),
            ("\u{FF21}da", "ada"),
            ("ΟΔΥΣΣΕΥΣ", "οδυσσευς"),
        ] {
            assert_eq!(NameKey::new(one), NameKey::new(other));
        }
        assert_ne!(NameKey::new("Renée"), NameKey::new("Renee"));
        assert_ne!(NameKey::new("Ada L"), NameKey::new("AdaL"));
    }

    #[test]
    fn any_script_and_emoji_are_kept_as_typed() {
        for typed in ["李小龙", "می\u{200C}خواهم", "👩\u{200D}🚀", "<b>O'Neil</b>", &"é".repeat(64)]
        {
            assert_eq!(Name::new(&format!(" {typed}\n")).unwrap().as_str(), typed);
        }
    }

    #[test]
    fn a_replacement_character_is_refused_in_a_new_name_and_allowed_in_a_stored_one() {
        assert!(Name::new("Zo\u{FFFD}").unwrap_err().contains("U+FFFD"));
        assert!(readable_line("Zo\u{FFFD}", Name::MAX_CHARACTERS).is_ok());
    }

    #[test]
    fn invisible_and_disturbing_names_are_refused() {
        let long = "a".repeat(65);
        for typed in [
            "",
            "  ",
            "\u{200B}",
            "\u{3164}",
            "\u{301}",
            "a\nb",
            "a\0",
            "a\u{202E}b",
            "a\u{2028}b",
            &long,
            &format!("a{}", "\u{301}".repeat(9)),
            &format!("a{}", "\u{301}\u{301}\u{301}\u{200D}".repeat(3)),
        ] {
            assert!(Name::new(typed).is_err(), "{typed:?}");
        }
    }
}
