//! Names: what may be one, and when two are the same.

use std::fmt;
use std::sync::Arc;

use icu_casemap::CaseMapper;
use icu_normalizer::ComposingNormalizerBorrowed;
use icu_properties::props::{DefaultIgnorableCodePoint, GeneralCategory, GeneralCategoryGroup};
use icu_properties::{CodePointMapData, CodePointSetData};

/// The name of a player or a person, or a species, as typed and trimmed.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, utoipa::ToSchema)]
#[schema(value_type = String, description = "A name or a species, as its creator typed it.")]
pub struct Name(Arc<str>);

impl Name {
    pub const MAX_CHARACTERS: usize = 64;

    pub fn new(typed: &str) -> Result<Self, String> {
        readable_line(typed, Self::MAX_CHARACTERS).map(Self::trusted)
    }

    /// A name that needs no check: the server's own, or one that was checked before it was stored.
    pub fn trusted(name: impl Into<Arc<str>>) -> Self {
        Self(name.into())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn key(&self) -> NameKey {
        NameKey::new(&self.0)
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// A name as it is compared: normalized (NFKC), case folded, with its white space collapsed.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NameKey(Box<str>);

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

fn is_visible(c: char) -> bool {
    const BLANK_BRAILLE: char = '\u{2800}';
    let category = CodePointMapData::<GeneralCategory>::new().get(c);
    !(c.is_whitespace()
        || c == BLANK_BRAILLE
        || category == GeneralCategory::Format
        || GeneralCategoryGroup::Mark.contains(category)
        || CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(c))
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
        ] {
            assert!(Name::new(typed).is_err(), "{typed:?}");
        }
    }
}
