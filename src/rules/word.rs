//! Words from a fixed list, such as kinds and statuses, and the lenient way they are read.

/// An enum whose values each have one canonical spelling.
pub trait Word: Copy + 'static {
    const ALL: &'static [Self];

    fn as_str(self) -> &'static str;

    /// Reads a word as people type it: `Unarmed Combat` is `unarmed_combat`.
    fn parse(typed: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|word| reads_as(word.as_str(), typed))
    }

    /// Every spelling, for an error message.
    fn choices() -> String {
        Self::ALL.iter().map(|word| word.as_str()).collect::<Vec<_>>().join(", ")
    }
}

pub fn reads_as(spelling: &str, typed: &str) -> bool {
    letters(spelling).eq(letters(typed))
}

/// What counts when a word or an id is read.
pub fn letters(text: &str) -> impl Iterator<Item = char> {
    text.chars()
        .filter(|c| !(c.is_whitespace() || matches!(c, '-' | '_')))
        .map(|c| c.to_ascii_lowercase())
}

/// Declares an enum of [`Word`]s, which is displayed, serialized and documented by its spellings.
macro_rules! words {
    ($(#[$meta:meta])* $name:ident { $($(#[$note:meta])* $variant:ident = $text:tt),+ $(,)? }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(serde::Serialize, utoipa::ToSchema)]
        $(#[$meta])*
        pub enum $name {
            $($(#[$note])* #[serde(rename = $text)] $variant),+
        }

        impl $crate::rules::Word for $name {
            const ALL: &'static [Self] = &[$(Self::$variant),+];

            fn as_str(self) -> &'static str {
                match self {
                    $(Self::$variant => $text),+
                }
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad($crate::rules::Word::as_str(*self))
            }
        }
    };
}
pub(crate) use words;

#[cfg(test)]
mod tests {
    use crate::rules::{Catalog, Kind, Skill, Word};

    #[test]
    fn case_spaces_hyphens_and_underscores_are_ignored() {
        for typed in ["unarmed_combat", "Unarmed Combat", "UNARMED-COMBAT", " unarmedCombat "] {
            assert_eq!(
                Catalog::classic().skills.find(typed),
                Some(Skill::UNARMED_COMBAT),
                "{typed}"
            );
        }
        assert_eq!(Kind::parse("KnightErrant"), Some(Kind::KnightErrant));
    }

    #[test]
    fn nothing_else_is_guessed() {
        for typed in ["", "spears", "unarmed", "sp.ear"] {
            assert_eq!(Catalog::classic().skills.find(typed), None, "{typed}");
        }
    }
}
