//! `tiltyard restore`

use std::path::{Path, PathBuf};

use super::list::ListEditor;
use super::store::Scope;
use super::{Failure, print, unlisted};
use crate::engine::{Settings, Writer};
use crate::store::{
    self, Checked, Intent, Partial, Stopped, Store, StoreError, WorldName, WorldStores, is_new_file,
};
use crate::world::commands::BeginErasure;
use crate::world::{Id, ListedWorld};

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    store: super::store::Options,

    #[command(flatten)]
    scope: Scope,

    /// What `tiltyard backup` made. It is left as it is
    copy: PathBuf,

    /// Go ahead although the store holds a different world than the backup
    #[arg(long)]
    replace: bool,
}

pub fn run(Options { store, scope, copy, replace }: Options) -> Result<(), Failure> {
    let path = store.file(
        "restore replaces a SQLite file; use pg_restore, or `tiltyard import --new-epoch` into an empty world",
    )?;
    let with_listed = scope.covers_the_list(&store)?;
    match store.world() {
        None => restore_home(&copy, &path, with_listed, replace),
        Some(name) => {
            let within = WorldStores::file_in(&WorldStores::folder_beside(&copy), name);
            restore_listed(&store, name, if within.exists() { &within } else { &copy }, replace)
        }
    }
}

/// Every copy is made and audited before the first store is replaced.
fn restore_home(copy: &Path, path: &Path, with_listed: bool, replace: bool) -> Result<(), Failure> {
    let there = |error| Failure::at(path.display(), error);
    must_exist(copy)?;
    if let Err(error @ StoreError::NotOurs) = is_new_file(path) {
        return Err(there(error));
    }
    let stopped = Stopped::lock(path).map_err(there)?;
    let home = Staged::new(copy, path)?;
    let (folder, copies) = (WorldStores::folder_beside(path), WorldStores::folder_beside(copy));
    let stores = WorldStores::Folder(folder.clone());
    let old_list = Store::open_file(path, Intent::Read).and_then(|it| it.list());
    if !replace {
        must_be_the_same_home(&home, &stores, old_list.as_deref().ok())?;
    }

    let (mut worlds, mut left) = (Vec::new(), Vec::new());
    for listed in home.checked.list.iter().filter(|it| it.is_open()) {
        let name = WorldName::of(listed).map_err(|error| Failure::at(copy.display(), error))?;
        let (from, to) =
            (WorldStores::file_in(&copies, &name), WorldStores::file_in(&folder, &name));
        if !with_listed || from.symlink_metadata().is_err() {
            left.push(listed);
            continue;
        }
        WorldStores::make_folder(&folder).map_err(|error| Failure::at(folder.display(), error))?;
        let _stopped = Stopped::lock(&to).map_err(|error| Failure::at(to.display(), error))?;
        let staged = Staged::new(&from, &to)?;
        if listed.world_id.is_some_and(|id| id != staged.checked.world_id) {
            return Err(Failure::at(from.display(), "it is not the world that the backup lists"));
        }
        worlds.push((name, listed, staged));
    }

    // Stores from an earlier release can be identified only through the list that is being
    // replaced.
    for listed in old_list.iter().flatten().filter(|it| it.is_open()) {
        _ = stores.identify(listed);
    }
    for (name, listed, staged) in worlds {
        let to = &staged.target;
        let stopped = Stopped::lock(to).map_err(|error| Failure::at(to.display(), error))?;
        staged.put_listed(&stopped, &stores, &name, Some(listed), None)?;
    }
    home.put(&stopped)?;

    unlisted::report_left_out(&stores, left, "restored")?;
    unlisted::report(&stores, &home.checked.list)
}

fn must_be_the_same_home(
    home: &Staged,
    stores: &WorldStores,
    old_list: Option<&[ListedWorld]>,
) -> Result<(), Failure> {
    let open = || Store::open_file(&home.target, Intent::Read);
    let old_id = open().and_then(|it| it.world_id()).ok();
    if old_id == Some(home.checked.world_id) {
        return Ok(());
    }
    // Compare with the listed worlds' stores, which works even if the home world is lost.
    let stored = stores.unlisted(&[]).unwrap_or_default();
    if let Some(name) = stored.iter().find(|it| id_of(stores, it) == Some(home.checked.world_id)) {
        let why = format_args!(
            "it is a copy of the listed world {name}; add --world {name}, \
             or --replace to make it the home world"
        );
        return Err(Failure::at(home.source.display(), why));
    }
    // A server that was started after the store was lost has created a new, empty world.
    let is_unused = old_list.is_some_and(<[_]>::is_empty)
        && open().and_then(|it| it.last_event()).is_ok_and(|seq| seq == 0);
    if old_id.is_none() || is_unused { Ok(()) } else { Err(home.is_another_world()) }
}

fn restore_listed(
    options: &super::store::Options,
    name: &WorldName,
    copy: &Path,
    replace: bool,
) -> Result<(), Failure> {
    must_exist(copy)?;
    options.make_its_folder()?;
    let (home, stores) = (options.home_location()?, options.world_stores()?);
    let WorldStores::Folder(folder) = &stores else { unreachable!("the store is a file") };
    let path = WorldStores::file_in(folder, name);
    let stopped = Stopped::lock(&path).map_err(|error| Failure::at(path.display(), error))?;
    let staged = Staged::new(copy, &path)?;

    let listed = options.listing().map(|(_, listed)| listed);
    let expected = match &listed {
        Some(listed) => listed.world_id.or_else(|| stores.identify(listed).ok()),
        None => id_of(&stores, name),
    };
    let world_id = staged.checked.world_id;
    if !replace && expected.is_some_and(|id| id != world_id) {
        return Err(staged.is_another_world());
    }
    let stale = listed.as_ref().filter(|it| it.world_id.is_some_and(|id| id != world_id));
    let editor = stale.map(|_| ListEditor::open(&home, &WorldName::default())).transpose()?;
    staged.put_listed(&stopped, &stores, name, listed.as_ref(), expected)?;
    match editor.zip(stale) {
        Some((mut editor, listed)) => editor.pin(listed, world_id),
        None if listed.is_none() => unlisted::report_one(name),
        None => Ok(()),
    }
}

fn must_exist(copy: &Path) -> Result<(), Failure> {
    let exists =
        is_new_file(copy).and_then(|it| if it { Err(StoreError::Missing) } else { Ok(()) });
    exists.map_err(|error| Failure::at(copy.display(), error))
}

fn id_of(stores: &WorldStores, name: &WorldName) -> Option<Id> {
    stores.read(name).and_then(|store| store.world_id()).ok()
}

/// A backup still holds names that were erased after it was made. If the store being replaced
/// records those erasures, they are begun again, and the next start finishes them.
/// Returns what to tell the operator.
fn repeat_erasures(
    store: &Path,
    copy: &Partial,
    checked: &Checked,
) -> Result<Option<String>, Failure> {
    let replaced = Store::open_file(store, Intent::Read).ok();
    let replaced = replaced.filter(|it| it.world_id().ok() == Some(checked.world_id));
    let Some(mut subjects) = replaced.and_then(|it| it.erased_subjects().ok()) else {
        let store = store.display();
        return Ok(Some(format!(
            "Warning: {store} could not say who was erased after this backup; erase them again"
        )));
    };
    subjects.retain(|subject| subject.seq() < checked.events.end);
    if subjects.is_empty() {
        return Ok(None);
    }
    let erase = || {
        let copy = Store::open_file(copy.path(), Intent::Write)?.migrated()?;
        let again = &subjects - &copy.erased_subjects()?;
        let (mut writer, _) = Writer::load(copy.into(), Settings::for_a_tool())?;
        let begin = |subject| writer.perform(BeginErasure { subject, may_have_lived: true });
        again.into_iter().map(begin).collect::<Result<Vec<_>, _>>()
    };
    let results = erase().map_err(|error| Failure::at(store.display(), error))?;
    let (begun, all) = (results.iter().flatten().count(), results.len());
    Ok((all > 0)
        .then(|| format!("Began {begun} of the {all} erasures made since the backup again")))
}

/// An audited copy of a backup, beside the store that it is to replace.
struct Staged {
    source: PathBuf,
    target: PathBuf,
    partial: Partial,
    checked: Checked,
    note: Option<String>,
}

impl Staged {
    fn new(source: &Path, target: &Path) -> Result<Self, Failure> {
        let there = |error| Failure::at(target.display(), error);
        let partial = Partial::create(target).map_err(there)?;
        let checked = store::copy_store(source, &partial)
            .map_err(|error| Failure::copying(error, source, target))?;
        let note = repeat_erasures(target, &partial, &checked)?;
        store::prepare_to_restore(&partial).map_err(there)?;
        Ok(Self { source: source.into(), target: target.into(), partial, checked, note })
    }

    fn is_another_world(&self) -> Failure {
        let why = format_args!(
            "it holds a different world than {}; check --store and --world, \
             or add --replace if that world is to be lost",
            self.source.display()
        );
        Failure::at(self.target.display(), why)
    }

    fn put(&self, stopped: &Stopped) -> Result<(), Failure> {
        let (source, target) = (self.source.display(), self.target.display());
        stopped.replace_with(&self.partial).map_err(|error| Failure::at(&target, error))?;
        let last_event = self.checked.events.end - 1;
        print(format_args!("Restored {target} from {source}, as it was at event {last_event}"))?;
        self.note.as_ref().map_or(Ok(()), print)
    }

    /// A store that has taken the name since the backup is moved aside, unless it is `replaceable`.
    fn put_listed(
        &self,
        stopped: &Stopped,
        stores: &WorldStores,
        name: &WorldName,
        listed: Option<&ListedWorld>,
        replaceable: Option<Id>,
    ) -> Result<(), Failure> {
        let there = |error: StoreError| Failure::at(self.target.display(), error);
        let claim = stores.claim_on(name).map_err(there)?;
        let is_claimed_by_another = claim.zip(listed).is_some_and(|(it, by)| it.listing != by.id);
        let is_in_the_way = match stores.read(name).and_then(|store| store.world_id()) {
            Err(StoreError::Missing) => false,
            Err(StoreError::Damaged(_) | StoreError::ForeignWal(_)) => is_claimed_by_another,
            Err(StoreError::NotOurs | StoreError::Newer(_)) => true,
            Err(error) => return Err(there(error)),
            Ok(id) => {
                is_claimed_by_another || id != self.checked.world_id && Some(id) != replaceable
            }
        };
        if is_in_the_way {
            let aside = format!("{:.39}-{:08x}", name.as_str(), rand::random::<u32>());
            let path = self.target.with_file_name(format!("{aside}.db"));
            stopped.move_to(&path).map_err(|error| Failure::at(self.target.display(), error))?;
            print(format_args!("Another store had the name {name}, and is now {aside}"))?;
        }
        if let Some(listed) = listed {
            stores.claim(name, listed.id).map_err(there)?;
        }
        self.put(stopped)
    }
}
