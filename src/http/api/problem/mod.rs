//! Error responses.

mod code;
mod document;

pub use code::Code;
pub use document::{Document, FieldError, Problem};
