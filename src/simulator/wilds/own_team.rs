//! A bot's team, and how it plays that team's battles by hand.

use super::scene::{Scene, pace};
use crate::rules::teams::{Board, Choice, Step, Style};
use crate::rules::{Catalog, Luck, Side};
use crate::simulator::teams::battle::Player;
use crate::simulator::teams::searcher::Searcher;
use crate::world::commands::{Choose, CreateTeam, DrawMatch, EditTeam, Enter, Withdraw};
use crate::world::{BattleKind, Caller, Id, Refusal, Selection, Turn};

/// For each of a searcher's options. More would make it stronger, and slower.
const PLAYOUTS: u32 = 8;

/// Ladder matches. A win is a point.
#[derive(Clone, Copy, Default, serde::Serialize)]
pub struct Score {
    pub matches: u64,
    pub points: u64,
}

impl Score {
    pub fn count(&mut self, has_won: bool) {
        self.matches += 1;
        self.points += u64::from(has_won);
    }

    pub fn share(self) -> f64 {
        self.points as f64 / self.matches.max(1) as f64
    }
}

/// All that a bot knows when it chooses.
pub struct Position<'a> {
    pub catalog: &'a Catalog,
    pub turn: &'a Turn,
    pub board: &'a Board,
    history: &'a [Step],
}

impl Position<'_> {
    pub fn choice_of(&self, player: Player, dice: &mut Luck) -> Option<Choice> {
        let Self { catalog, board, history, turn: &Turn { ref hand, side, .. } } = *self;
        match player {
            Player::House(style) => style.choose(catalog, board, hand, side, dice),
            Player::Searcher => {
                let options = Vec::from_iter(self.turn.options().iter().map(|it| it.choice));
                let searcher = Searcher { catalog, board, history, hand, side, playouts: PLAYOUTS };
                searcher.choose(&options, dice).map(|verdict| verdict.best)
            }
        }
    }
}

pub const CAREFUL: Player = Player::House(Style::Careful);

/// The team is made when it is first given members.
pub struct OwnTeam {
    owner: Caller,
    id: Option<Id>,
    members: Vec<Selection>,
}

impl OwnTeam {
    pub fn new(owner: Caller) -> Self {
        Self { owner, id: None, members: Vec::new() }
    }

    pub fn id(&self) -> Result<Id, Refusal> {
        self.id.ok_or(Refusal::NotEntered)
    }

    /// Returns whether that changed the team.
    pub fn field(&mut self, members: Vec<Selection>, scene: &mut Scene) -> Result<bool, Refusal> {
        if members == self.members {
            return Ok(false);
        }
        let (server, chosen) = (&mut scene.server, members.clone());
        let team = match self.id {
            Some(team) => server.call(
                self.owner,
                EditTeam { team, name: None, members: Some(chosen), auto_accept: None },
            ),
            None => server.call(
                self.owner,
                CreateTeam { name: server.unused_name(), members: chosen, auto_accept: false },
            ),
        };
        (self.id, self.members) = (Some(team?.id), members);
        Ok(true)
    }

    /// Entering a second time is refused, which does no harm.
    pub fn enter(&self, tournament: Option<Id>, scene: &mut Scene) {
        if let Some((tournament, entrant)) = tournament.zip(self.id) {
            _ = scene.server.call(self.owner, Enter { tournament, entrant, skill: None });
        }
    }

    pub fn withdraw(&self, tournament: Option<Id>, scene: &mut Scene) {
        if let Some((tournament, entrant)) = tournament.zip(self.id) {
            _ = scene.server.call(self.owner, Withdraw { tournament, entrant });
        }
    }

    /// Returns whether it won.
    pub fn play_ladder_match(&self, player: Player, scene: &mut Scene) -> Result<bool, Refusal> {
        let tournament = scene.server.ladder(BattleKind::Teams).ok_or(Refusal::NotALadder)?;
        scene.server.call(
            self.owner,
            DrawMatch { tournament, entrant: self.id()?, skill: None, auto: false },
        )?;
        self.play_battle(scene, |position, dice| position.choice_of(player, dice))
    }

    /// Plays the battle that it has just begun to its end, and returns whether it won.
    pub fn play_battle(
        &self,
        scene: &mut Scene,
        choose: impl Fn(&Position, &mut Luck) -> Option<Choice>,
    ) -> Result<bool, Refusal> {
        let (team, mut history) = (self.id()?, Vec::new());
        let mut turn = scene.server.next_turn(self.owner, team)?.ok_or(Refusal::NotEntered)?;
        while let Some(teams) = turn.battle.teams.as_ref().filter(|it| it.board.outcome.is_none()) {
            history.extend_from_slice(&teams.last_turn);
            let (catalog, board) = (scene.server.catalog(), &teams.board);
            let position = Position { catalog, turn: &turn, board, history: &history };
            let choice = choose(&position, &mut scene.dice);
            let command = Choose { battle: turn.battle.id, team, turn: board.turn.into(), choice };
            scene.spend(pace::TURN)?;
            turn = scene.server.call(self.owner, command)?;
        }
        scene.spend(pace::BATTLE)?;
        Ok(turn.battle.winner == Some(Side::Challenger))
    }
}
