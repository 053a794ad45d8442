//! The stores of listed worlds, which are the worlds that a server has besides its home world.

mod ownership;
pub mod stores;
