//! The OpenAPI description of the API.

mod document;
mod examples;
mod operation;

pub use document::{json, yaml};
pub use operation::Operation;
