//! What can go wrong with a store, each as one line with the way out.

use super::migrations::FORMAT;

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("there is no store here; check the path, or start a server on it to make one")]
    Missing,
    #[error("this is not a Tiltyard store; name another place for the store")]
    NotOurs,
    #[error("its format is {0}, and this release reads up to {FORMAT}; use a newer Tiltyard")]
    Newer(u32),
    #[error(
        "its format is {0}; start this release's server on it once, to bring it up to {FORMAT}"
    )]
    Older(u32),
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
    pub(super) fn damaged(what: impl std::fmt::Display) -> Self {
        Self::Damaged(what.to_string())
    }

    pub(super) fn cannot_open(why: impl std::fmt::Display) -> Self {
        Self::CannotOpen(why.to_string())
    }
}
