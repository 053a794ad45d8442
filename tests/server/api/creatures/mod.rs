//! `/creatures`.

mod attacks;
mod growth;
mod roster;
