//! A small game with no luck in its damage, and team tournaments in it.

use super::contest;
use crate::rules::teams::Choice;
use crate::rules::tournament::Format;
use crate::rules::{Game, Name, Side};
use crate::world::commands::*;
use crate::world::tests::Yard;
use crate::world::*;

/// A tap takes a tenth of anyone's hit points, and a slam all of them. A hare is the faster.
const GAME: &str = r#"
teams.critical_chance = 0.0
[moves]
tap = { name = "Tap", power = 10 }
slam = { name = "Slam", power = 1000, uses = 9 }
[species]
hare = { name = "Hare", type = "tech", hit_points = 100, attack = 50, defense = 50, speed = 90, moves = { tap = 1, slam = 1 } }
toad = { name = "Toad", type = "tech", hit_points = 100, attack = 50, defense = 50, speed = 10, moves = { tap = 1, slam = 1 } }
"#;

pub fn of_teams(format: Format, entrants: &[Id]) -> CreateTournament {
    CreateTournament { kind: BattleKind::Teams, ..contest(format, entrants) }
}

pub fn live(format: Format, entrants: &[Id], deals: Option<u8>) -> CreateTournament {
    CreateTournament { live: true, deals, ..of_teams(format, entrants) }
}

impl Yard {
    /// The game, with these rules as dotted keys.
    pub fn with_teams(rules: &str) -> Self {
        let mut yard = Self::playing(&Game::from_toml(&format!("{rules}\n{GAME}")).unwrap(), 0);
        yard.finish_steps();
        yard
    }

    /// A new player's team: a hare that takes the first move, and a toad for a second.
    pub fn team_taking(&mut self, moves: &[&str]) -> Id {
        let (owner, catalog) = (self.player(), self.world.catalog().clone());
        let members = catalog.species.keys().zip(moves).map(|(&species, name)| {
            let take = TakeCreature { species, nickname: None, level: None, auto_accept: false };
            let creature = self.must(ForOwner(take, owner.id())).id;
            Selection { creature, moves: vec![catalog.moves.find(name).unwrap()] }
        });
        let (members, name) = (members.collect(), Name::trusted("Team"));
        self.run(owner, CreateTeam { name, members, auto_accept: false }).unwrap().id
    }

    pub fn team_ladder(&self) -> Id {
        let filter = TournamentFilter {
            kind: Some(BattleKind::Teams),
            format: Some(Format::Ladder),
            ..TournamentFilter::default()
        };
        self.world.tournaments(&filter, Id::LAST, 1).items[0].tournament.id
    }

    /// The open ones, oldest first.
    pub fn battles_in(&self, tournament: Id) -> Vec<Battle> {
        let filter = BattleFilter { tournament: Some(tournament), ..BattleFilter::default() };
        self.world.open_battles(&filter, Id::LAST, 5_000).items.into_iter().rev().collect()
    }

    pub(super) fn trainer_of(&self, team: Id) -> Caller {
        Caller::Player { id: self.world.team(team).unwrap().owner, token: None }
    }

    pub(super) fn take_moves(&mut self, team: Id, name: &str) {
        let mut members = self.world.roster(team).unwrap().selections.clone();
        let moves = vec![self.world.catalog().moves.find(name).unwrap()];
        members.iter_mut().for_each(|it| it.moves = moves.clone());
        self.must(EditTeam { team, name: None, members: Some(members), auto_accept: None });
    }

    /// Makes this move if it is an option, and otherwise the first choice. Gives whether there was one.
    pub(super) fn make_move(&mut self, battle: Id, team: Id, name: &str) -> bool {
        let by = self.trainer_of(team);
        let Ok(seen) = self.world.turn(battle, team, by, self.moment.now) else { return false };
        let options = Vec::from_iter(seen.options().into_iter().map(|it| it.choice));
        let wanted = self.world.catalog().moves.find(name).map(Choice::Move);
        let choice = wanted.filter(|it| options.contains(it)).or(options.first().copied());
        let turn = seen.battle.teams.unwrap().board.turn.into();
        choice.is_some()
            && self.run(by, Choose { battle, team, turn, choice }).unwrap().battle.id == battle
    }

    /// Plays a battle to its end, with each of these teams making its move.
    pub(super) fn play_by_hand(&mut self, battle: Id, sides: &[(Id, &str)]) {
        while sides.iter().filter(|(team, name)| self.make_move(battle, *team, name)).count() > 0 {}
        assert!(self.world.battle(battle).is_err(), "it waits for somebody else");
    }

    #[track_caller]
    pub(super) fn assert_sound(&self) {
        assert_eq!(self.world.audit(self.moment.seq), Ok(()));
    }

    /// The winner of the last match that ended, and how it was won.
    pub(super) fn last_result(&self, tournament: Id) -> (Option<Id>, MatchStatus) {
        let it = *self.matches(tournament).last().unwrap();
        (it.winner.map(|side: Side| it.sides[side].who.id), it.status)
    }
}
