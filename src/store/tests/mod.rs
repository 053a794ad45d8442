//! One suite for every database. Each case is given a place to make stores in.
//!
//! The PostgreSQL cases are ignored unless asked for, and use the URL in `TILTYARD_TEST_POSTGRES`.

mod bench;
mod damage;
mod faulty;
mod format;
mod format_1;
mod golden;
mod history;
mod pruning;
mod receipts;
mod snapshots;
mod transfer;

pub use faulty::{Disk, Replica, Switch};
pub use format_1::unhex;

/// Runs each case, a function of a [`bench::Backend`], against each database.
macro_rules! on_every_backend {
    ($($case:ident),+ $(,)?) => {$(
        mod $case {
            use crate::store::tests::bench::Backend;

            #[test]
            fn memory() {
                super::$case(&Backend::Memory);
            }

            #[test]
            fn file() {
                super::$case(&Backend::File(tempfile::tempdir().unwrap()));
            }

            #[test]
            #[ignore = "needs PostgreSQL"]
            fn postgres() {
                super::$case(&Backend::Postgres(std::env::var("TILTYARD_TEST_POSTGRES").unwrap()));
            }
        }
    )+};
}
use on_every_backend;
