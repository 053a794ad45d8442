//! One type for each command. Each runs its checks in order, then drafts the result.

mod actions;
mod battles;
mod challenges;
mod creatures;
mod deadlines;
mod deletion;
mod edits;
mod entries;
mod entry_limits;
mod erasures;
mod house;
mod invitations;
mod items;
mod metadata;
mod moves;
mod ownership;
mod people;
mod players;
mod rulesets;
mod strikes;
mod team_battles;
mod teams;
mod tokens;
mod tournaments;
mod travel;
mod worlds;

pub use actions::{Action, Answers, Question, Verdict};
pub use battles::{AcceptBattle, CancelBattle, DeclineBattle, Forfeit, ProposeBattle};
pub use challenges::{AnswerFromList, AnswerRequest, IssueChallenge, Pick, RequestAnswer};
pub use creatures::{CreateCreature, MakeAttack, RestCreature, TakeCreature, Train};
pub use deadlines::{ResumeClocks, RunDeadline};
pub use deletion::{DeleteCreature, DeleteFighter, DeletePerson, DeletePlayer};
pub use edits::{EditCreature, EditFighter, EditPerson};
pub use entries::{DrawMatch, Enter, PlayMatch, SealSkill, Withdraw};
pub use erasures::{BeginErasure, EraseOnce, FinishErasure};
pub use house::Explore;
pub use invitations::{Invitation, Invite, MayImport};
pub use items::{Buy, GrantItem};
pub use metadata::{MetadataPatch, WithMetadata};
pub use ownership::ForOwner;
pub use people::{CreateFighter, CreatePerson, Enlist, GrantFighter, GrantPerson};
pub use players::{EditPlayer, SignUp};
pub use rulesets::{AdoptRules, AmendRules};
pub use strikes::{MakeStrike, PrepareSpell, RestFighter};
pub use team_battles::{Choose, ExploreRegion, Spar};
pub use teams::{CreateTeam, DeleteTeam, EditTeam};
pub use tokens::{AddDevice, AddToken, ReplaceLink, RevokeToken, RevokeTokens};
pub use tournaments::{
    CancelTournament, CreateTournament, DeleteTournament, FinishLadder, StartTournament,
};
pub use travel::{Return, Travel};
pub use worlds::*;
