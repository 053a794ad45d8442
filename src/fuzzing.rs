//! The ways in for the fuzzers of `fuzz/`. Each takes any bytes, and panics only on a fault of ours.

pub use crate::http::fuzzing::{cursor, request};
use crate::rules::{Catalog, Game, Name, NameKey};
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
    _ = Catalog::classic().type_by_letter(&name);
}

/// A game that is accepted comes back the same from its printed file, and from the store.
pub fn ruleset(bytes: &[u8]) {
    match Game::from_toml(&String::from_utf8_lossy(bytes)) {
        Ok(game) => {
            assert_eq!(Catalog::from_stored(game.catalog.json()).as_ref(), Ok(&game.catalog));
            assert_eq!(Game::from_toml(&game.to_toml()), Ok(game));
        }
        Err(faults) => assert!(!faults.is_empty() && faults.iter().all(|fault| fault.line > 0)),
    }
}
