//! The types of evolved creatures, and their effectiveness against each other.

use icu_normalizer::DecomposingNormalizerBorrowed;

use super::{Name, words};

words! {
    /// The type of an evolved creature.
    #[schema(as = CreatureType)]
    Element { Light = "light", Dark = "dark", Nature = "nature", Tech = "tech" }
}

words! {
    /// How a special attack's type met its target's.
    Effect {
        SameType = "same_type",
        Resisted = "resisted",
        Vulnerable = "vulnerable",
        Neutral = "neutral",
    }
}

impl Element {
    /// The type that a species' first letter gives, unless that is no Latin letter.
    pub fn of_species(species: &Name) -> Option<Self> {
        let first = species.as_str().chars().take(1).flat_map(char::to_lowercase);
        let base = match DecomposingNormalizerBorrowed::new_nfd().normalize_iter(first).next()? {
            // Unicode does not split a stroke from its letter, as it does other accents.
            'đ' => 'd',
            'ħ' => 'h',
            'ı' => 'i',
            'ł' | 'ŀ' => 'l',
            'ø' => 'o',
            'ŧ' => 't',
            letter => letter,
        };
        match base {
            'a'..='f' => Some(Self::Light),
            'g'..='l' => Some(Self::Dark),
            'm'..='r' => Some(Self::Nature),
            's'..='z' => Some(Self::Tech),
            _ => None,
        }
    }

    pub fn effect_on(self, target: Option<Self>) -> Effect {
        match target {
            Some(target) if target == self => Effect::SameType,
            Some(target) if target.resists() == self => Effect::Resisted,
            Some(target) if target.vulnerable_to() == self => Effect::Vulnerable,
            _ => Effect::Neutral,
        }
    }

    fn resists(self) -> Self {
        match self {
            Self::Light => Self::Tech,
            Self::Dark => Self::Nature,
            Self::Nature => Self::Dark,
            Self::Tech => Self::Light,
        }
    }

    fn vulnerable_to(self) -> Self {
        match self {
            Self::Light => Self::Dark,
            Self::Dark => Self::Light,
            Self::Nature => Self::Tech,
            Self::Tech => Self::Nature,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Effect::*;
    use super::Element::*;
    use super::*;

    #[test]
    fn the_first_letter_gives_the_type() {
        for (all, element) in [
            (["Ash", "fox", "Éclair", "Đuro"], Some(Light)),
            (["Gloom", "lynx", "İris", "Łoś"], Some(Dark)),
            (["Moss", "rook", "N\u{303}u", "Ørn"], Some(Nature)),
            (["Spark", "zap", "Šarka", "Über"], Some(Tech)),
            (["9lives", "龙", "Ωmega", "🐉"], None),
        ] {
            for species in all {
                assert_eq!(Element::of_species(&Name::trusted(species)), element, "{species}");
            }
        }
    }

    #[test]
    fn every_type_against_every_other() {
        let all = [Light, Dark, Nature, Tech];
        assert_eq!(
            all.map(|attacker| all.map(|target| attacker.effect_on(Some(target)))),
            [
                [SameType, Vulnerable, Neutral, Resisted],
                [Vulnerable, SameType, Resisted, Neutral],
                [Neutral, Resisted, SameType, Vulnerable],
                [Resisted, Neutral, Vulnerable, SameType],
            ]
        );
    }
}
