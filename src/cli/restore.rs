//! `tiltyard restore`

use std::path::PathBuf;

use super::{Failure, print};
use crate::store::{self, CopyError};

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    store: super::store::Options,

    /// What `tiltyard backup` made. It is left as it is
    copy: PathBuf,
}

pub fn run(Options { store, copy }: Options) -> Result<(), Failure> {
    let path = store.file(
        "restore replaces a SQLite file; use pg_restore, or `tiltyard import --new-epoch` into an empty world",
    )?;
    store.make_its_folder()?;
    let last_event = store::restore(&copy, &path).map_err(|error| match error {
        CopyError::Source(error) => Failure::at(copy.display(), error),
        CopyError::Target(error) => Failure::at(path.display(), error),
    })?;
    print(format_args!(
        "Restored {} from {}, as it was at event {last_event}",
        path.display(),
        copy.display()
    ))
}
