//! Who a share belongs to.

use std::fmt;
use std::net::{IpAddr, Ipv6Addr};

use crate::world::Id;

/// Addresses share first, and then the players at each, so more accounts bring no larger share.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Client {
    /// Only the admin has none.
    pub(super) address: Option<IpAddr>,
    /// The guests at an address count as one player.
    pub(super) player: Option<Id>,
}

impl Client {
    pub const ADMIN: Self = Self { address: None, player: None };

    pub fn new(address: IpAddr, player: Option<Id>) -> Self {
        let address = match address {
            // One subscriber usually has a whole /64.
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        };
        Self { address: Some(address), player }
    }

    /// Whether a connection of this client's stays theirs when `other` uses it. A bot that plays
    /// many accounts would otherwise have it change hands with every request.
    pub fn keeps_connection_used_by(self, other: Self) -> bool {
        self.address == other.address && (self.player.is_some() || other.player.is_none())
    }
}

impl fmt::Display for Client {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.address, self.player) {
            (None, _) => f.write_str("the admin"),
            (Some(address), None) => write!(f, "{address}"),
            (Some(address), Some(player)) => write!(f, "player {player} at {address}"),
        }
    }
}
