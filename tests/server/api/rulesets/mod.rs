//! Rulesets: their files, and the effect of every key.

mod entry;
mod figures;
mod files;
mod protections;
mod waits;
