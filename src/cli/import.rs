//! `tiltyard import`

use std::collections::HashSet;
use std::fmt::Display;
use std::fs::File;
use std::io::{self, BufReader, Read};
use std::path::PathBuf;

use indicatif::{ProgressBar, ProgressFinish};

use super::list::{ListEditor, listable};
use super::store::Scope;
use super::{Failure, print, progress_bar, unlisted};
use crate::store::{
    Header, Import, ImportError, ImportReader, Intent, Location, StoreError, WorldName, WorldStores,
};
use crate::world::{Id, ListedWorld};

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    store: super::store::Options,

    #[command(flatten)]
    scope: Scope,

    /// What `tiltyard export` wrote [default: standard input]
    file: Option<PathBuf>,

    /// Change World-Epoch, for a world that has gone on since this export was made
    #[arg(long)]
    new_epoch: bool,

    /// Bring one world in as a listed world of this name, and print its admin's token
    #[arg(long, value_name = "NAME", value_parser = listable, conflicts_with = "all_worlds")]
    list_as: Option<WorldName>,
}

pub fn run(Options { store, scope, file, new_epoch, list_as }: Options) -> Result<(), Failure> {
    let location = store.persistent_location()?;
    let with_listed = scope.covers_the_list(&store)?;
    let mut source = Source::open(file, new_epoch, scope.home_only)?;
    if let Some(name) = list_as {
        return source.import_as_listed(&store, &name);
    }
    store.make_its_folder()?;
    let target = store.open(&location, Intent::Write)?;
    let mut import = target.begin_import().map_err(|error| source.blame(&location, error))?;
    let first = source.reader.first_header().map_err(|error| source.blame(&location, error))?;
    let picked = store.world().filter(|name| first.worlds.iter().any(|it| it == name.as_str()));

    let listed_id = store.listing().and_then(|(_, listed)| listed.world_id);
    if with_listed && picked.is_none() && listed_id.is_none() {
        source.import_all(import, &first, &store.world_stores()?, &location)?;
    } else {
        let header = source.pick(&first, picked).map_err(|error| source.blame(&location, error))?;
        if listed_id.is_some_and(|id| id != header.world_id) {
            let why = "the list names a different world here; use --list-as to replace it";
            return Err(Failure::at(&location, why));
        }
        if scope.home_only {
            let separated = store.world_stores()?.separate_from_original(header.world_id);
            separated.map_err(|error| Failure::at(&location, error))?;
        }
        source
            .read_picked(&mut import, &first, &header)
            .and_then(|()| Ok(import.commit(new_epoch)?))
            .map_err(|error| source.blame(&location, error))?;
    }
    print(format_args!("Imported {} into {location}", source.name))?;
    if store.must_be_a_home().is_ok() && picked.is_none() {
        let list = target.list().map_err(|error| Failure::at(&location, error))?;
        let came = HashSet::<_>::from_iter(first.worlds.iter().map(String::as_str));
        let left_out = |it: &&ListedWorld| !with_listed || !came.contains(it.name.as_str());
        let (stores, open) = (store.world_stores()?, list.iter().filter(|it| it.is_open()));
        unlisted::report_left_out(&stores, open.filter(left_out), "imported")?;
        unlisted::report(&stores, &list)?;
    }
    Ok(())
}

struct Source {
    name: String,
    reader: ImportReader<BufReader<Box<dyn Read>>>,
    bar: ProgressBar,
    new_epoch: bool,
    home_only: bool,
}

impl Source {
    fn open(file: Option<PathBuf>, new_epoch: bool, home_only: bool) -> Result<Self, Failure> {
        let (name, input, bar): (_, Box<dyn Read>, _) = match file.filter(|path| path != "-") {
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
        let input: Box<dyn Read> = Box::new(bar.wrap_read(input));
        let reader = ImportReader::new(BufReader::new(input));
        Ok(Self { name, reader, bar, new_epoch, home_only })
    }

    fn blame(&self, target: &impl Display, error: ImportError) -> Failure {
        match error {
            ImportError::Line(..) => {
                Failure::at(&self.name, format_args!("{error}; nothing was imported"))
            }
            _ => Failure::at(target, error),
        }
    }

    /// The home world is committed last. Until then there is no list, and so no world to serve.
    fn import_all(
        &mut self,
        mut home: Import,
        header: &Header,
        stores: &WorldStores,
        location: &Location,
    ) -> Result<(), Failure> {
        let at_home = |error| Failure::at(location, error);
        home.read(header, &mut self.reader).map_err(|error| self.blame(location, error))?;
        stores.separate_from_original(header.world_id).map_err(at_home)?;
        let mut made = Vec::new();
        self.import_list(&mut home, header, stores, &mut made)
            .inspect_err(|_| made.iter().for_each(|name| _ = stores.discard(name)))?;
        // A commit that fails may still have happened, so the worlds stay.
        home.commit(self.new_epoch).map_err(at_home)
    }

    fn import_list(
        &mut self,
        home: &mut Import,
        first: &Header,
        stores: &WorldStores,
        made: &mut Vec<WorldName>,
    ) -> Result<(), Failure> {
        for name in &first.worlds {
            let mut import_one = || {
                let header = self.reader.header_of(name)?;
                let listed = home.listing(name).filter(|it| it.is_open());
                let listed = listed.ok_or_else(|| self.reader.refuse("it is not on the list"))?;
                let Some(header) = header else {
                    home.mark_deleted(listed);
                    return Ok(());
                };
                let name = WorldName::of(&listed)?;
                if listed.world_id.is_some_and(|id| id != header.world_id) || made.contains(&name) {
                    return Err(self.reader.refuse("it is not the world that the list names"));
                }
                remove_unfinished_import(stores, &name, &header, Some(listed.id))?;
                made.push(name.clone());
                let store = stores.create(&name, listed.id)?;
                let mut import = store.begin_import()?;
                import.read(&header, &mut self.reader)?;
                home.pin(listed, header.world_id);
                Ok(import.commit(self.new_epoch)?)
            };
            import_one().map_err(|error| self.blame(&format_args!("world {name}"), error))?;
        }
        self.finish().map_err(|error| self.blame(&self.name, error))
    }

    fn import_as_listed(
        &mut self,
        options: &super::store::Options,
        name: &WorldName,
    ) -> Result<(), Failure> {
        options.must_be_a_home()?;
        let mut editor = ListEditor::open(&options.location()?, &options.world_name())?;
        let (stores, listing, place) =
            (options.world_stores()?, editor.listing(name), format!("world {name}"));
        let is_taken = match &listing {
            Some(listed) => !listed.is_open() || stores.read_listed(listed).is_ok(),
            None => stores.is_home(name),
        };
        if is_taken {
            return Err(self.blame(&place, ImportError::NameTaken));
        }
        let mut import = || {
            let first = self.reader.first_header()?;
            let picked = Some(name).filter(|_| first.worlds.iter().any(|it| it == name.as_str()));
            let header = self.pick(&first, picked)?;
            remove_unfinished_import(&stores, name, &header, listing.as_ref().map(|it| it.id))?;
            let mut fill = || {
                let store = stores.create_unclaimed(name)?;
                let mut import = store.begin_import()?;
                self.read_picked(&mut import, &first, &header)?;
                Ok(import.commit(self.new_epoch)?)
            };
            fill().inspect_err(|error| {
                if !matches!(error, ImportError::NotEmpty) {
                    _ = stores.discard(name)
                }
            })?;
            Ok(header)
        };
        let header = import().map_err(|error| self.blame(&place, error))?;
        print(format_args!("Imported {} into {place}", self.name))?;
        let listed = match listing {
            None => editor.add(name, header.world_id, header.max_entities)?,
            Some(listed) => {
                editor.pin(&listed, header.world_id)?;
                header.max_entities.map_or(Ok(()), |most| editor.set_limit(&listed, most))?;
                print("It was on the list already, and its admin's token is as it was")?;
                listed
            }
        };
        stores.claim(name, listed.id).map_err(|error| Failure::at(&place, error))
    }

    /// Skips to the listed world of this name, or else stays at the export's first world.
    fn pick(&mut self, first: &Header, name: Option<&WorldName>) -> Result<Header, ImportError> {
        let Some(name) = name.map(WorldName::as_str) else {
            if first.worlds.is_empty() || self.home_only {
                return Ok(first.clone());
            }
            return Err(self.reader.refuse(
                "the export holds several worlds, and none of this name; \
                 export one with --world, or take its home world with --home-only",
            ));
        };
        let place = first.worlds.iter().take_while(|it| *it != name).count();
        self.reader.skip_world()?;
        self.reader.skip_worlds(&first.worlds[..place])?;
        let header = self.reader.header_of(name)?;
        header.ok_or_else(|| self.reader.refuse("that world was deleted during the export"))
    }

    /// Reads the world that [`Self::pick`] selected, and skips the rest.
    fn read_picked(
        &mut self,
        import: &mut Import,
        first: &Header,
        picked: &Header,
    ) -> Result<(), ImportError> {
        import.read(picked, &mut self.reader)?;
        let place = first.worlds.iter().position(|it| Some(it) == picked.name.as_ref());
        self.reader.skip_worlds(&first.worlds[place.map_or(0, |place| place + 1)..])?;
        self.finish()
    }

    fn finish(&mut self) -> Result<(), ImportError> {
        self.reader.finish().inspect(|()| self.bar.finish_and_clear())
    }
}

/// Removes what an unfinished import left under this name, and refuses anything else.
fn remove_unfinished_import(
    stores: &WorldStores,
    name: &WorldName,
    header: &Header,
    listing: Option<Id>,
) -> Result<(), ImportError> {
    let look = || stores.read(name).and_then(|store| store.is_superseded_by(header));
    // If a run was killed while creating the tables, opening the file rolls it back to empty.
    let is_free = match look().or_else(|_| look()) {
        // A schema that lacks our tables is someone else's.
        Err(StoreError::Missing) => !stores.has_schema(name)?,
        Err(StoreError::NotOurs | StoreError::Damaged(_)) => false,
        superseded => {
            let claim = stores.claim_on(name)?;
            superseded?
                && claim.map_or(Ok(true), |claim| {
                    Ok::<_, StoreError>(
                        Some(claim.listing) == listing && !stores.is_listed_elsewhere(&claim)?,
                    )
                })?
        }
    };
    if is_free { Ok(stores.discard(name)?) } else { Err(ImportError::NameTaken) }
}
