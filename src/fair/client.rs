//! The identity that limits are counted against.

use std::fmt;
use std::net::{IpAddr, Ipv6Addr};

use crate::world::Id;

/// Resources are divided among addresses first, and then among the players at each. More accounts
/// therefore bring no larger share.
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

    /// Whether a connection stays counted against this client when `other` uses it. Otherwise a bot
    /// with many accounts would transfer its connection on every request.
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
