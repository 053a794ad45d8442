//! Wording PostgreSQL's errors.

use tokio_postgres::Error;

/// One line, without the server's `DETAIL`, which can quote a row.
pub fn explain(error: &Error) -> String {
    match (error.as_db_error(), std::error::Error::source(error)) {
        (Some(refusal), _) => format!("the database says: {}", refusal.message()),
        (None, Some(cause)) => format!("{error}: {cause}"),
        (None, None) => error.to_string(),
    }
}
