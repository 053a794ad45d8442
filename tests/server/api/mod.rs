//! The HTTP contract, in files that mirror the routes.
