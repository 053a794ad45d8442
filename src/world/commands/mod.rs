//! Every action, as a type. Each reads as the rule book does: the checks in order, then the result.

mod battles;
mod challenges;
mod creatures;
mod deadlines;
mod deletion;
mod entry;
mod founding;
mod people;
mod players;
mod rematch;
mod strikes;
mod terms;
mod travel;
mod turns;

pub use battles::{AcceptBattle, CancelBattle, DeclineBattle, Forfeit, ProposeBattle};
pub use challenges::{Answer, AnswerFromList, AnswerRequest, Challenge, Pick};
pub use creatures::{Advance, Attack, CreateCreature, MakeAttack, RestCreature, Train, Training};
pub use deadlines::{Lapse, ResumeClocks};
pub use deletion::{DeleteCreature, DeleteFighter, DeletePerson, DeletePlayer};
pub use founding::AdoptRules;
pub use people::{CreateFighter, CreatePerson, Enlist, Grant, GrantFighter, GrantPerson};
pub use players::{AddToken, RevokeTokens, SignUp};
pub use strikes::{MakeStrike, Preparation, PrepareSpell, RestFighter, Strike};
pub use travel::{Homecoming, Return, Travel};
pub use turns::{Move, Played, Reply};

/// What the files of this module all use.
mod prelude {
    pub(super) use crate::rules::{self, Side};
    pub(super) use crate::world::draft::Draft;
    pub(super) use crate::world::entities::*;
    pub(super) use crate::world::index::{Group, Roll, Tie};
    pub(super) use crate::world::{Caller, Command, Happening, Id, Lookup, Ref, Refusal, limits};
}
