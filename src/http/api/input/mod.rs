//! Parsing and validation of bodies, queries and headers.

pub mod catalog_ids;
pub mod class_list;
mod fields;
mod form;
mod game;
mod json;
mod metadata;
mod parse;
mod secret;
mod sheet;

pub use fields::{Adult, Array, Clearable, Column, Funded, Integer, Limit, List, Reason};
pub(crate) use form::form;
pub use form::{Field, FieldErrors, Fields, Form, Nothing, field_error, object_schema};
pub use game::NamedGame;
pub use json::Json;
pub use parse::{body, header, query};
pub use secret::Secret;
