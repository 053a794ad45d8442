//! A store's errors. Each message is one line, and says what to do.

use std::path::PathBuf;

use super::formats::version::FORMAT;

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("there is no store here; check the path, or start a server on it to make one")]
    Missing,
    #[error("it is listed, but its store is missing; restore it, import it, or delete the world")]
    Lost,
    #[error("this is not a Tiltyard store; name another place for the store")]
    NotOurs,
    #[error("it is from a newer release ({0}); use a newer Tiltyard")]
    Newer(String),
    #[error(
        "its format is {0}; start this release's server on it once, to bring it up to {FORMAT}"
    )]
    Older(u32),
    #[error(
        "it was replaced after a crash, and {} holds the last writes of the file that was here; \
         put that file back, or use `tiltyard restore` to go back to a backup", .0.display()
    )]
    ForeignWal(PathBuf),
    #[error(
        "its store holds another world than the one that is listed; restore the listed one, \
         or list the stored one in its place with `tiltyard relist`"
    )]
    AnotherWorld,
    #[error("it is damaged ({0}); restore it from a backup")]
    Damaged(String),
    #[error("another Tiltyard is using it; stop that one, or name another store")]
    InUse,
    #[error(
        "it cannot be opened ({0}); make sure that its folder exists and that you may write there"
    )]
    CannotOpen(String),
    #[error("{0}; correct the URL")]
    BadUrl(String),
    /// What was written may or may not be on the disk, and a later sync would not say.
    #[error("the disk failed to sync ({0}); check the disk, then start again")]
    SyncFailed(String),
    /// A full disk or a lost connection: worth trying again.
    #[error("{0}")]
    Unavailable(String),
}

impl StoreError {
    /// Reports a listed world's missing store as lost, since it is never created a second time.
    pub fn for_a_listed_world(self) -> Self {
        if let Self::Missing = self { Self::Lost } else { self }
    }

    pub(super) fn damaged(what: impl std::fmt::Display) -> Self {
        Self::Damaged(what.to_string())
    }

    pub(super) fn newer_format(format: u32) -> Self {
        Self::Newer(format!("its format is {format}, and this release reads up to {FORMAT}"))
    }

    pub(super) fn unknown_record(why: impl std::fmt::Display) -> Self {
        Self::Newer(format!("it holds a record that this release does not know: {why}"))
    }

    pub(super) fn cannot_open(why: impl std::fmt::Display) -> Self {
        Self::CannotOpen(why.to_string())
    }
}

pub type Result<T, E = StoreError> = std::result::Result<T, E>;
