//! `tiltyard backup`

use std::path::PathBuf;

use super::{Failure, print};
use crate::store::{self, BackupError, Location};

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    store: super::store::Options,

    /// The new file
    copy: PathBuf,
}

pub fn run(Options { store, copy }: Options) -> Result<(), Failure> {
    let location = store.lasting_location()?;
    let Location::File(path) = &location else {
        return Err(Failure::at(
            location,
            "backup copies a SQLite file; use pg_dump, or `tiltyard export`",
        ));
    };
    store::backup(path, &copy).map_err(|error| match error {
        BackupError::Store(error) => Failure::at(&location, error),
        BackupError::Copy(error) => Failure::at(copy.display(), error),
    })?;
    print(format_args!("Copied {location} to {}", copy.display()))
}
