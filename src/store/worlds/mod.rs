//! The stores of listed worlds, which are the worlds that a server has besides its home world.

mod file_names;
mod ownership;
pub mod stores;
