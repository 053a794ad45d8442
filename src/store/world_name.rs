//! A world's name, as `--world` and the list of worlds give it.

use std::fmt;
use std::str::FromStr;

use sha2::{Digest, Sha256};

use super::error::{Result, StoreError};
use crate::world::ListedWorld;

/// One of a server's worlds. It becomes part of a schema's or a file's name.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct WorldName(String);

impl WorldName {
    pub fn of(listed: &ListedWorld) -> Result<Self> {
        listed.name.as_str().parse().map_err(StoreError::damaged)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// `HOME.NAME`, which no plain name can equal. A long one is cut and given a hash, to fit in
    /// the 63 bytes of a schema's name.
    pub(super) fn within(&self, home: &Self) -> Self {
        const LONGEST: usize = 54;
        let whole = format!("{home}.{self}");
        if whole.len() <= LONGEST {
            return Self(whole);
        }
        let hash = Sha256::digest(&whole);
        let hash: String = hash[..8].iter().map(|byte| format!("{byte:02x}")).collect();
        Self(format!("{}.{hash}", &whole[..LONGEST - 17]))
    }
}

impl Default for WorldName {
    fn default() -> Self {
        Self("default".into())
    }
}

impl FromStr for WorldName {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let allowed = |c| matches!(c, 'a'..='z' | 'A'..='Z' | '0'..='9' | '_' | '-');
        if (1..=48).contains(&name.len()) && name.chars().all(allowed) {
            Ok(Self(name.to_owned()))
        } else {
            Err("a world's name is 1 to 48 letters, digits, hyphens and underscores")
        }
    }
}

impl fmt::Display for WorldName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
