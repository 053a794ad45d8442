//! What is done with teams, creatures of the catalog and items, and how it is sent.

use itertools::Itertools;

use super::sending::Target;
use super::{Errand, Told, text};
use crate::engine::Failure;
use crate::engine::tests::node::Awaited;
use crate::rules::catalog::{ItemId, MoveId, RegionId};
use crate::rules::teams::{Choice, ChoiceOption, Style};
use crate::world::commands::*;
use crate::world::{Battle, Id, Turn};

/// Each `bool` is `auto`.
#[derive(Clone, Debug)]
pub enum TeamAction {
    /// With the player that the admin makes it for.
    Take(TakeCreature, Option<Id>),
    Create(CreateTeam),
    Edit(EditTeam),
    Delete(Id),
    Propose(Id, Id, bool),
    Accept(Id, bool),
    Decline(Id),
    Cancel(Id),
    Spar(Id, Style, bool),
    Explore(Id, RegionId, bool),
    Choose {
        battle: Id,
        team: Id,
        turn: u16,
        choice: Option<Choice>,
    },
    Forfeit {
        battle: Id,
        team: Id,
    },
    /// By a fighter.
    Buy(Id, ItemId, u64),
    /// To a player.
    Grant(Id, ItemId, i64),
}

impl Errand {
    pub(super) fn send_team_action(
        &self,
        to: Target,
        action: TeamAction,
    ) -> Awaited<Result<Told, Failure>> {
        use TeamAction as It;
        match action {
            It::Take(it, owner) => self.write(to, ForOwner(it, owner), text),
            It::Create(it) => self.write(to, it, text),
            It::Edit(it) => self.write(to, it, text),
            It::Delete(id) => self.write(to, DeleteTeam(id), text),
            It::Propose(challenger, opponent, auto) => {
                self.write(to, ProposeBattle { challenger, opponent, auto }, progress)
            }
            It::Accept(battle, auto) => self.write(to, AcceptBattle { battle, auto }, progress),
            It::Decline(id) => self.write(to, DeclineBattle(id), progress),
            It::Cancel(id) => self.write(to, CancelBattle(id), progress),
            It::Spar(team, style, auto) => self.write(to, Spar { team, style, auto }, progress),
            It::Explore(team, region, auto) => {
                self.write(to, ExploreRegion { team, region, auto }, progress)
            }
            It::Choose { battle, team, turn, choice } => {
                self.write(to, Choose { battle, team, turn: turn.into(), choice }, next_turn)
            }
            It::Forfeit { battle, team } => {
                self.write(to, Forfeit { battle, side: team }, progress)
            }
            It::Buy(fighter, item, quantity) => {
                self.write(to, Buy { fighter, item, quantity }, text)
            }
            It::Grant(player, item, quantity) => {
                self.write(to, GrantItem { player, item, quantity, reason: None }, text)
            }
        }
    }
}

fn progress(it: Battle) -> String {
    text(it.status.is_open().then_some(it.turns_played))
}

fn next_turn(it: Turn) -> String {
    if !it.battle.status.is_open() {
        return text(());
    }
    let teams = it.battle.teams.as_ref().unwrap();
    let uses = it.hand.moves.iter().map(|all| all.iter().map(|it| (it.id, it.uses_left)).collect());
    let moves = (!teams.originals[it.side].is_empty()).then(|| uses.collect());
    turn_text(teams.board.turn, moves, it.options())
}

type Uses = Vec<(MoveId, Option<u8>)>;

/// A dealt side has no `moves` here, and no options that would show them.
pub fn turn_text(turn: u16, moves: Option<Vec<Uses>>, mut options: Vec<ChoiceOption>) -> String {
    options.retain(|it| moves.is_some() || !matches!(it.choice, Choice::Move(_)));
    let line = |it: &ChoiceOption| {
        format!("{} {:?} {:.6?}", it.choice, (it.damage, it.accuracy, it.matchup), it.chance)
    };
    format!("turn {turn}, with {moves:?}: {}", options.iter().map(line).sorted().join("; "))
}
