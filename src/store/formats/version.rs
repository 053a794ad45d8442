//! The version of the stored format. `FORMAT` counts changes that need a migration, and `REVISION`
//! counts additions that do not.

pub const FORMAT: u32 = 2;

/// Rises with every field, variant, word or ruleset key that is added. A store records the highest
/// revision that has written to it, and a release with a lower one refuses the store. Otherwise it
/// would skip an unknown field, and lose it when it next wrote the record.
pub const REVISION: u32 = 2;
