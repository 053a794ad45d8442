//! Every action, as a type. Each reads as the rule book does: the checks in order, then the result.

mod battles;
mod challenges;
mod combatant;
mod creatures;
mod deadlines;
mod deletion;
mod entry;
mod founding;
mod people;
mod players;
mod strikes;
mod travel;

pub use battles::{AcceptBattle, CancelBattle, DeclineBattle, Forfeit, ProposeBattle};
pub use challenges::{Answer, AnswerFromList, AnswerRequest, IssueChallenge, Pick};
pub use creatures::{CreateCreature, MakeAttack, RestCreature, Train};
pub use deadlines::{Lapse, ResumeClocks};
pub use deletion::{DeleteCreature, DeleteFighter, DeletePerson, DeletePlayer};
pub use founding::AdoptRules;
pub use people::{CreateFighter, CreatePerson, Enlist, GrantFighter, GrantPerson};
pub use players::{AddToken, RevokeTokens, SignUp};
pub use strikes::{MakeStrike, PrepareSpell, RestFighter};
pub use travel::{Return, Travel};
