//! Who may do what, as the manual says it.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Caller {
    Guest,
    Owner,
    Other,
    SuspendedOwner,
    Admin,
    /// This and the next two are the admin, with `Act-As`.
    AsOwner,
    AsOther,
    AsSuspendedOwner,
}

impl Caller {
    pub const ALL: [Self; 8] = [
        Self::Guest,
        Self::Owner,
        Self::Other,
        Self::SuspendedOwner,
        Self::Admin,
        Self::AsOwner,
        Self::AsOther,
        Self::AsSuspendedOwner,
    ];

    pub fn is_suspended(self) -> bool {
        matches!(self, Self::SuspendedOwner | Self::AsSuspendedOwner)
    }

    fn owns(self) -> bool {
        self.is_suspended() || matches!(self, Self::Owner | Self::AsOwner)
    }
}

#[derive(Clone, Copy)]
pub struct Mode {
    pub access: &'static str,
    pub private: bool,
}

/// What a route asks of its caller.
#[derive(Clone, Copy, PartialEq)]
pub enum Need {
    /// Nothing, even in a private world.
    Public,
    /// It is another world's, where this world's players are unknown.
    Elsewhere,
    Read,
    ReadOwn,
    /// As `ReadOwn`, but the admin must act as the owner.
    ReadSecret,
    /// As `ReadSecret`, of a battle in progress, which a suspension ends.
    ReadTurn,
    SignUp,
    Create,
    /// As `Create`, but never for a guest.
    CreateOwned,
    Own,
    /// As `Own`, but the admin must act as the owner.
    WriteSecret,
    /// As `Own`, and also in a closed world.
    Revoke,
    /// As `Revoke`, and also while suspended.
    Erase,
    /// As `Erase`.
    SignIn,
    /// As `Admin`, but others hear only that it is not theirs, whatever else would stop them.
    Reserved,
    Admin,
}

/// Success, or a refusal's status and code.
pub type Verdict = Result<(), (u16, &'static str)>;

impl Need {
    pub fn verdict(self, caller: Caller, Mode { access, private }: Mode) -> Verdict {
        let is_guest = caller == Caller::Guest;
        let reads_a_secret = matches!(self, Self::ReadSecret | Self::ReadTurn);
        let writes = !reads_a_secret && !matches!(self, Self::Public | Self::Read | Self::ReadOwn);
        if caller == Caller::Admin && (reads_a_secret || self == Self::WriteSecret) {
            return Err((403, "forbidden"));
        }
        if self == Self::ReadTurn && caller.is_suspended() {
            return Err((409, "battle_not_active"));
        }
        if self == Self::Public || caller == Caller::Admin {
            return Ok(());
        }
        if self == Self::Elsewhere {
            return match caller {
                Caller::Guest => Ok(()),
                Caller::AsOwner | Caller::AsOther | Caller::AsSuspendedOwner => {
                    Err((400, "invalid_header"))
                }
                _ => Err((401, "unauthorized")),
            };
        }
        if private && is_guest {
            return Err((401, "unauthorized"));
        }
        let is_exempt = matches!(self, Self::Erase | Self::SignIn | Self::Reserved);
        if writes && caller.is_suspended() && !is_exempt {
            return Err((403, "suspended"));
        }
        if writes && access == "closed" && !is_exempt && self != Self::Revoke {
            return Err((403, "world_closed"));
        }
        let may = match self {
            Self::Public | Self::Elsewhere | Self::Read => true,
            Self::SignUp => access != "invite",
            Self::Create => !is_guest || access == "open",
            Self::CreateOwned => !is_guest,
            Self::ReadSecret | Self::ReadTurn | Self::WriteSecret => caller.owns(),
            Self::ReadOwn | Self::Own | Self::Revoke | Self::Erase | Self::SignIn => caller.owns(),
            Self::Reserved | Self::Admin => false,
        };
        match (may, is_guest) {
            (true, _) => Ok(()),
            (false, true) => Err((401, "unauthorized")),
            (false, false) => Err((403, "forbidden")),
        }
    }
}
