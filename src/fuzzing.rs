//! The ways in for the fuzzers of `fuzz/`. Each takes any bytes, and panics only on a fault of ours.

pub use crate::http::fuzzing::{cursor, request};
use crate::rules::{Element, Name, NameKey, Ruleset};
pub use crate::store::fuzzing::{import, record};

/// A name that is accepted stays as it is when it is read again, and so does its key.
pub fn name(bytes: &[u8]) {
    let typed = String::from_utf8_lossy(bytes);
    let key = NameKey::new(&typed);
    let Ok(name) = Name::new(&typed) else { return };
    assert_eq!(Name::new(name.as_str()).as_ref(), Ok(&name));
    assert_eq!(name.key().as_str(), key.as_str());
    assert_eq!(NameKey::new(key.as_str()).as_str(), key.as_str());
    assert!(!key.as_str().is_empty() && !name.as_str().contains(char::is_control));
    _ = Element::of_species(&name);
}

/// A ruleset that is accepted comes back from the store the same.
pub fn ruleset(bytes: &[u8]) {
    match Ruleset::from_toml(&String::from_utf8_lossy(bytes)) {
        Ok(rules) => assert_eq!(Ruleset::from_toml(&rules.to_toml()).ok(), Some(rules)),
        Err(error) => assert!(!error.to_string().is_empty()),
    }
}
