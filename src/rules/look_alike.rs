//! Detects confusable names, as defined by Unicode's UTS 39.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::LazyLock;

use icu_properties::CodePointMapData;
use icu_properties::props::Script;

use super::NameKey;

/// What a name looks like. It holds only hashes, which are never stored.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Looks {
    /// Of its shape in lower case, and of its shape as typed: Greek capitals look like Latin ones,
    /// though their small letters do not.
    pub shapes: [u64; 2],
    scripts: u64,
}

impl Looks {
    pub fn of(visible: &str) -> Self {
        let shape = |text: &str| hash(skeleton(NameKey::new(text).as_str()));
        let as_typed = skeleton(visible);
        let script_of = |c| CodePointMapData::<Script>::new().get(c);
        let mut scripts: Vec<_> = visible.chars().map(script_of).collect();
        scripts.retain(|script| ![Script::Common, Script::Inherited].contains(script));
        scripts.sort_unstable();
        scripts.dedup();
        Self { shapes: [shape(visible), shape(&as_typed)], scripts: hash(scripts) }
    }

    pub fn resembles(self, other: Self) -> bool {
        self.shapes.iter().any(|shape| other.shapes.contains(shape))
    }

    /// Within one script, `rn` and `m`, or `1` and `l`, count as different.
    pub fn resembles_through_another_script(self, other: Self) -> bool {
        self.scripts != other.scripts && self.resembles(other)
    }
}

/// Unicode table lookups are slow, and startup computes the shape of every player's name.
fn skeleton(text: &str) -> String {
    fn look_up(text: &str) -> String {
        unicode_security::skeleton(text).collect()
    }
    static OF_ASCII: LazyLock<[String; 128]> =
        LazyLock::new(|| std::array::from_fn(|byte| look_up(&char::from(byte as u8).to_string())));
    if text.is_ascii() {
        text.bytes().map(|byte| &*OF_ASCII[usize::from(byte)]).collect()
    } else {
        look_up(text)
    }
}

fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

#[cfg(test)]
mod tests {
    use crate::rules::Name;

    #[test]
    fn ascii_has_the_shape_that_the_tables_give() {
        for (one, other) in itertools::iproduct!(' '..='~', ' '..='~') {
            let text = format!("{one}{other}");
            assert_eq!(
                super::skeleton(&text),
                String::from_iter(unicode_security::skeleton(&text))
            );
        }
    }

    #[test]
    fn only_letters_of_another_script_make_a_look_alike() {
        for (one, other, expected) in [
            ("admin", "\u{430}dmin", true),
            ("ADMIN", "\u{391}D\u{39C}\u{399}N", true),
            ("Paco", "\u{420}\u{430}\u{441}\u{43E}", true),
            ("modern", "rnodern", false),
            ("Al", "A1", false),
            ("Ren\u{E9}e", "Renee", false),
            ("Ivan", "\u{418}\u{432}\u{430}\u{43D}", false),
        ] {
            let [looks, others] = [one, other].map(|name| Name::trusted(name).looks());
            assert_eq!(looks.resembles_through_another_script(others), expected, "{one} {other}");
        }
    }
}
