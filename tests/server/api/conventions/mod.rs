//! What holds on every route.

mod cors;
mod errors;
mod idempotency;
mod input;
mod paging;
mod proxies;
mod world_headers;
