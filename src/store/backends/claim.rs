//! A claim is kept with a listed world's store, and says which listing the store belongs to.

use crate::store::world_name::WorldName;
use crate::world::Id;

#[derive(Clone, Debug, PartialEq)]
pub struct Claim {
    pub listing: Id,
    /// In a database, the home world that lists it. Earlier releases did not record that.
    pub home: Option<WorldName>,
}
