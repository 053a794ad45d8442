//! `tiltyard import`

use std::fs::File;
use std::io::{self, BufReader, Read};
use std::path::PathBuf;

use indicatif::{ProgressBar, ProgressFinish};

use super::{Failure, print, progress_bar};
use crate::store::{ImportError, Intent};

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    store: super::store::Options,

    /// What `tiltyard export` wrote [default: standard input]
    file: Option<PathBuf>,

    /// Change World-Epoch, for a world that has gone on since this export was made
    #[arg(long)]
    new_epoch: bool,
}

pub fn run(Options { store, file, new_epoch }: Options) -> Result<(), Failure> {
    let location = store.lasting_location()?;
    let (source, input, bar): (_, Box<dyn Read>, _) = match file.filter(|path| path != "-") {
        Some(path) => {
            let opened = File::open(&path).and_then(|file| Ok((file.metadata()?.len(), file)));
            let (length, file) = opened.map_err(|error| Failure::at(path.display(), error))?;
            (path.display().to_string(), Box::new(file), progress_bar(length))
        }
        None => {
            let spinner = ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear);
            ("standard input".into(), Box::new(io::stdin()), spinner)
        }
    };
    let store = store.open(&location, Intent::Write)?;
    let imported = store.import(BufReader::new(bar.wrap_read(input)));
    drop(bar);
    imported.map_err(|error| match error {
        ImportError::Line(..) => {
            Failure::at(&source, format_args!("{error}; nothing was imported"))
        }
        _ => Failure::at(&location, error),
    })?;
    if new_epoch {
        store.renew_epoch().map_err(|error| Failure::at(&location, error))?;
    }
    print(format_args!("Imported {source} into {location}"))
}
