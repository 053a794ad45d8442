//! Teams, their battles, and the wilds.

mod battles;
mod clocks;
mod creatures;
mod items;
mod keeping;
mod leaving;
mod limits;
mod roster;
mod secrecy;
pub mod tools;
mod wilds;
