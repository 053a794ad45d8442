//! The format's version, and the steps that bring an older store up to it.

use super::connection::{Connection, Write};
use super::{Intent, Result, Store};

/// Rewrites a store of one format as the next. It is given the head's bytes, and gives the new ones.
type Migration = fn(&mut dyn Connection, Vec<u8>) -> Result<Vec<u8>>;

/// The first takes format 1 to 2, and so on. Adding one is what raises the format.
const MIGRATIONS: &[Migration] = &[];

pub const FORMAT: u32 = MIGRATIONS.len() as u32 + 1;

/// Runs every step that the store has not had, in one transaction.
pub fn migrate(store: &Store) -> Result<()> {
    let mut connection = store.writer.blocking_lock();
    let migrated = run(&mut **connection, MIGRATIONS);
    connection.rollback();
    migrated
}

fn run(connection: &mut dyn Connection, migrations: &[Migration]) -> Result<()> {
    let latest = migrations.len() as u32 + 1;
    // Most stores need nothing, and must not be locked or touched to find that out.
    if connection.begin(Intent::Read)?.0 >= latest {
        return Ok(());
    }
    connection.rollback();
    let (format, mut data) = connection.begin(Intent::Write)?;
    for migration in migrations.iter().skip(format.saturating_sub(1) as usize) {
        data = migration(connection, data)?;
    }
    connection.commit(&[Write::Head { format: latest.max(format), data }])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::{StoreError, sqlite};

    const APPEND: Migration = |_, head| Ok([head, vec![7]].concat());
    const FAIL: Migration = |_, _| Err(StoreError::Missing);

    #[test]
    fn each_step_runs_once_and_a_failed_run_changes_nothing() {
        let mut connection = sqlite::in_memory().unwrap();
        let mut after = |migrations: &[Migration]| {
            let succeeded = run(&mut *connection, migrations).is_ok();
            connection.rollback();
            let state = connection.begin(Intent::Read).unwrap();
            connection.rollback();
            (succeeded, state)
        };
        assert_eq!(after(&[APPEND]), (true, (2, vec![7])));
        assert_eq!(after(&[APPEND]), (true, (2, vec![7])));
        assert_eq!(after(&[APPEND, APPEND, FAIL]), (false, (2, vec![7])));
        assert_eq!(after(&[APPEND, APPEND, APPEND]), (true, (4, vec![7; 3])));
    }
}
