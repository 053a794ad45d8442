//! `tiltyard export`

use std::fs;
use std::io::{self, BufWriter};
use std::path::PathBuf;

use super::{Failure, progress_bar};
use crate::store::{ExportError, Intent, owner_only};

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    store: super::store::Options,

    /// A new file, which only its owner may read [default: standard output]
    file: Option<PathBuf>,
}

pub fn run(Options { store, file }: Options) -> Result<(), Failure> {
    let location = store.lasting_location()?;
    let store = store.open(&location, Intent::Read)?;
    let bar = progress_bar(1);
    let progress = |done, all| {
        if done == 1 {
            bar.set_length(all);
        }
        bar.set_position(done);
    };
    let blame = |output: &dyn std::fmt::Display, error| match error {
        ExportError::Store(error) => Failure::at(&location, error),
        ExportError::Output(error) if error.kind() == io::ErrorKind::AlreadyExists => {
            Failure::at(output, "it exists already; name a new file")
        }
        ExportError::Output(error) => Failure::at(output, error),
    };

    let Some(path) = file.filter(|path| path != "-") else {
        let exported = store.export(BufWriter::new(io::stdout().lock()), progress);
        return exported.map_err(|error| blame(&"standard output", error));
    };
    let file = owner_only()
        .create_new(true)
        .open(&path)
        .map_err(|error| blame(&path.display(), error.into()))?;
    store.export(BufWriter::new(&file), progress).and_then(|()| Ok(file.sync_all()?)).map_err(
        |error| {
            // Half an export must not be taken for a backup.
            _ = fs::remove_file(&path);
            blame(&path.display(), error)
        },
    )
}
