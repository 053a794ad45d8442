//! Many worlds in one server: in memory, on SQLite and on PostgreSQL.

/// Runs each of these functions of a [`site::Site`] on each of these kinds of store.
macro_rules! on_stores {
    ([$($store:ident),+] $tests:tt) => { $(on_stores!($store $tests);)+ };
    (postgres [$($test:ident),+ $(,)?]) => {
        mod postgres {$(
            #[test]
            #[ignore = "needs PostgreSQL"]
            fn $test() {
                super::$test(super::Site::postgres())
            }
        )+}
    };
    ($store:ident [$($test:ident),+ $(,)?]) => {
        mod $store {$(
            #[test]
            fn $test() {
                super::$test(super::Site::$store())
            }
        )+}
    };
}

mod backups;
mod changes;
mod commands;
mod crashes;
mod failures;
mod isolation;
mod moving;
mod names;
mod nodes;
mod ownership;
mod routes;
mod site;
mod sleeping;
mod tokens;
pub mod tools;
