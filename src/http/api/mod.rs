//! The API: routes, their input and responses, errors, and the OpenAPI document.

mod call;
pub mod cursor;
pub mod input;
pub mod openapi;
pub mod problem;
mod registry;
pub mod request;
mod response;
pub mod route;
pub mod routes;
