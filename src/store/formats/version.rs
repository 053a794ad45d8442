//! The version of the stored format. `FORMAT` counts changes that need a migration, and `REVISION`
//! counts additions that do not.

pub const FORMAT: u32 = 2;

/// Rises with every field, variant, word or ruleset key that is added. A store carries the highest
/// that has written to it, and a release with a lower one turns it away: CBOR would skip a field
/// that the release does not know, and it would then be lost when the record is next written.
pub const REVISION: u32 = 2;
