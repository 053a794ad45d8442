//! Running a world without restarting it: names, tokens, moderation and live rules.

mod class_list;
mod closed;
mod crashes;
mod creatures;
pub mod erasure;
mod external_ids;
mod filters;
mod look_alikes;
mod permissions;
mod postgres;
mod private;
mod recovery;
mod renames;
mod rules;
mod starts;
mod suspension;
mod tokens;
pub mod tools;
mod tournaments;
