//! Checking `--app`, whose files anyone can read.

use std::path::{Path, PathBuf};

use crate::cli::{Failure, environment};
use crate::store::{Location, WorldStores};

/// As many symbolic links as Linux follows.
const MAX_LINKS: usize = 40;

/// Returns the folder's real path, unless it holds something secret.
pub fn check(folder: &Path, store: &Location, token: Option<&Path>) -> Result<PathBuf, Failure> {
    let refuse = |why: String| {
        let failure = Failure::at(format_args!("--app {}", folder.display()), why);
        environment::blame("TILTYARD_APP", folder.to_str(), failure)
    };
    let real = folder.canonicalize().and_then(|real| real.read_dir().map(|_| real));
    let real = real.map_err(|error| refuse(format!("{error}; name a folder that can be read")))?;

    let mut secrets = Vec::from_iter(token.map(|it| ("the admin's token file", it.to_owned())));
    if let Location::File(file) = store {
        secrets.push(("the store", file.clone()));
        let worlds = places(file).map(|it| WorldStores::folder_beside(&it));
        secrets.extend(worlds.map(|it| ("the folder of the listed worlds", it)));
    }
    match secrets.iter().find(|(_, path)| places(path).any(|it| it.starts_with(&real))) {
        Some((what, path)) => Err(refuse(format!(
            "anyone could read this folder, and it holds {what}, {}; give the app a folder of its own",
            path.display()
        ))),
        None => Ok(real),
    }
}

/// Where `path` is, and then where each symbolic link leads. The last may not exist yet.
fn places(path: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let follow = |link: &PathBuf| Some(locate(&link.parent()?.join(link.read_link().ok()?)));
    std::iter::successors(Some(locate(path)), follow).take(MAX_LINKS)
}

/// The absolute path, with the links among its folders resolved, as far as those exist.
fn locate(path: &Path) -> PathBuf {
    let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    let through =
        |folder: &Path| Some(folder.canonicalize().ok()?.join(path.strip_prefix(folder).ok()?));
    path.ancestors().skip(1).find_map(through).unwrap_or_else(|| path.clone())
}
