//! `/fighters`, `/challenges` and `/fights`.

mod challenges;
pub mod fights;
mod grants;
mod requests;
mod roster;
mod strikes;
mod travel;
