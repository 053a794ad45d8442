//! PostgreSQL: many nodes, which take turns by locking the world's head row.
//!
//! Nothing outlives a transaction on a connection: statements are unnamed, and settings are local.
//! So a pooler such as PgBouncer may give each transaction a different session.

mod catalog;
mod connection;
mod error;
mod hosts;
mod pool;
mod schema;
mod session;
mod tls;
mod url;

pub use catalog::Catalog;
pub use connection::Database;
pub use url::describe;
