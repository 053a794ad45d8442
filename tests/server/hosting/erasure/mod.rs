//! Erasing. Every word that must go begins with `Qzxjv`, which nothing else has.

mod asking;
mod format_1;
mod reach;
mod stores;
pub mod trail;
