//! The name of a listed world's SQLite file.
//!
//! It is `NAME.db`, unless Windows would take that for a device, as it does `con.db` and `nul.db`.
//! Such a world is in `world.NAME.db` on every system, so that a backup can move between them.

use std::fs;
use std::path::Path;

use crate::store::world_name::WorldName;

/// No world's name has a dot, so this cannot make the name of another world's file.
const PREFIX: &str = "world.";

pub fn of_world(folder: &Path, name: &WorldName) -> String {
    let plain = format!("{name}.db");
    if !is_a_windows_device(name) {
        return plain;
    }
    // Release 0.1.0 used the plain name, and such a store keeps it. Its side files count too, so
    // that the name stays the same while a restore replaces the store.
    let prefixed = format!("{PREFIX}{plain}");
    if !folder.join(&prefixed).exists() && any_file_starts_with(folder, &plain) {
        plain
    } else {
        prefixed
    }
}

/// The world whose store has this file name, if it is a store's.
pub fn world_in(file: &str) -> Option<WorldName> {
    let stem = file.strip_suffix(".db")?;
    match stem.strip_prefix(PREFIX) {
        Some(name) => name.parse().ok().filter(is_a_windows_device),
        None => stem.parse().ok(),
    }
}

fn is_a_windows_device(name: &WorldName) -> bool {
    matches!(
        name.as_str().to_ascii_lowercase().as_bytes(),
        b"con"
            | b"prn"
            | b"aux"
            | b"nul"
            | [b'c', b'o', b'm', b'0'..=b'9']
            | [b'l', b'p', b't', b'0'..=b'9']
    )
}

/// It lists the folder, because asking Windows about the name itself would open the device.
fn any_file_starts_with(folder: &Path, start: &str) -> bool {
    let mut entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.any(|it| it.file_name().as_encoded_bytes().starts_with(start.as_bytes()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_s_name_gives_its_world_back() {
        let empty = tempfile::tempdir().unwrap();
        for name in ["con", "NUL", "aux", "prn", "com1", "lpt9", "world", "north"] {
            let name: WorldName = name.parse().unwrap();
            assert_eq!(world_in(&of_world(empty.path(), &name)).as_ref(), Some(&name));
            assert_eq!(world_in(&format!("{name}.db")), Some(name));
        }
        assert_eq!(["world.north.db", "world.con.db-wal"].map(world_in), [None, None]);
    }
}
