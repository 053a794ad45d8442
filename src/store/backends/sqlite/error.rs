//! SQLite's errors as a store's.

use rusqlite::{ErrorCode, ffi};

use crate::store::error::StoreError;

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        let text = error.to_string();
        let Some(&ffi::Error { code, extended_code }) = error.sqlite_error() else {
            // A column of the wrong type, or a row that must be there and is not.
            return Self::Damaged(text);
        };
        match code {
            _ if [ffi::SQLITE_IOERR_FSYNC, ffi::SQLITE_IOERR_DIR_FSYNC]
                .contains(&extended_code.get()) =>
            {
                Self::SyncFailed(text)
            }
            ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase | ErrorCode::Unknown => {
                Self::Damaged(text)
            }
            ErrorCode::CannotOpen | ErrorCode::ReadOnly | ErrorCode::PermissionDenied => {
                Self::CannotOpen(text)
            }
            _ => Self::Unavailable(text),
        }
    }
}
