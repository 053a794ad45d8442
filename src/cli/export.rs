//! `tiltyard export`

use std::fmt::Display;
use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use super::store::Scope;
use super::{Failure, progress_bar};
use crate::store::{ExportError, Intent, Partial, PartialLock, Role, Store};

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    store: super::store::Options,

    #[command(flatten)]
    scope: Scope,

    /// A new file, which only its owner may read [default: standard output]
    file: Option<PathBuf>,
}

pub fn run(Options { store: options, scope, file }: Options) -> Result<(), Failure> {
    let location = options.persistent_location()?;
    let with_listed = scope.covers_the_list(&options)?;
    let store = options.open(&location, Intent::Read)?;
    let listing = options.listing().filter(|(stores, listed)| stores.read_listed(listed).is_ok());
    let role = match &listing {
        Some((_, listed)) => Role::Listed(listed),
        None if with_listed => Role::Home,
        None => Role::Alone,
    };

    let Some(path) = file.filter(|path| path != "-") else {
        return export(&options, &store, role, io::stdout().lock(), &"standard output");
    };
    let there = |error| Failure::at(path.display(), error);
    let _lock = PartialLock::for_new_file(&path).map_err(there)?;
    let partial = Partial::left_for(&path).map_err(there)?;
    export(&options, &store, role, partial.empty().map_err(there)?, &path.display())?;
    partial.sync().and_then(|()| partial.rename()).map_err(there)
}

fn export(
    options: &super::store::Options,
    first: &Store,
    role: Role,
    out: impl Write,
    output: &dyn Display,
) -> Result<(), Failure> {
    let (location, mut out, bar) = (options.location()?, BufWriter::new(out), progress_bar(1));
    let progress = |done, all| {
        if done == 1 {
            bar.set_length(all);
        }
        bar.set_position(done);
    };
    let blame = |place: &dyn Display, error| match error {
        ExportError::Store(error) => Failure::at(place, error),
        ExportError::Output(error) => Failure::at(output, error),
    };
    let worlds = first.export_as(role, &mut out, progress).map_err(|it| blame(&location, it))?;
    if worlds.is_empty() {
        return Ok(());
    }
    let stores = options.world_stores()?;
    for listed in &worlds {
        let exported = match stores.read_listed(listed) {
            Ok(store) => store.export_as(Role::Listed(listed), &mut out, progress).map(drop),
            Err(_) if !first.deleted_among([listed.id]).is_empty() => {
                Store::export_deleted(listed, &mut out).map_err(Into::into)
            }
            Err(error) => Err(error.into()),
        };
        exported.map_err(|error| blame(&format_args!("world {}", listed.name.as_str()), error))?;
    }
    Ok(())
}
