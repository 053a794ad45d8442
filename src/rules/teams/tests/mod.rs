//! One small test for each mechanic, on a small game.

mod moves;
mod setup;
mod styles;
mod turns;
mod wilds;

use super::*;
use crate::rules::catalog::{ItemEffect, MoveId, SpeciesId};
use crate::rules::{CatalogId, Game, Luck, Side};

use Side::{Challenger, Opponent};

/// Attack equals defense, so that at level 50 a move's damage is its power.
const GAME: &str = r#"
extends = "classic"
teams.critical_chance = 0.0

[moves]
tap = { name = "Tap", power = 10 }
slam = { name = "Slam", power = 100 }
once = { name = "Once", power = 20, uses = 1 }
jab = { name = "Jab", power = 5, priority = 1 }
swipe = { name = "Swipe", power = 40, accuracy = 0.5 }
beam = { name = "Beam", type = "light", power = 10 }
rest = { name = "Rest", effect = { heal = 0.29 } }
sip = { name = "Sip", power = 20, effect = { drain = 0.5 } }
flex = { name = "Flex", effect = { raise = "attack", stages = 3 } }
crack = { name = "Crack", effect = { lower = "defense", stages = 1 } }
snare = { name = "Snare", effect = { lower = "speed", stages = 2 } }
venom = { name = "Venom", effect = { poison = 0.1 } }
block = { name = "Block", priority = 2, effect = { guard = true } }
old = { name = "Old", power = 10, retired = true }

[species]
kit = { name = "Kit", type = "light", hit_points = 60, attack = 40, defense = 1, speed = 75, moves = { tap = 1 }, evolves = { level = 5, into = "hare" } }
hare = { name = "Hare", type = "light", hit_points = 100, attack = 60, defense = 60, speed = 90, moves = { block = 9, tap = 1, old = 2, rest = 3, flex = 5, crack = 7, beam = 20 } }
toad = { name = "Toad", type = "nature", hit_points = 100, attack = 60, defense = 60, speed = 50, moves = { tap = 1 }, catch_chance = 0.5, experience_value = 55 }
bat = { name = "Bat", type = "dark", hit_points = 100, attack = 60, defense = 60, speed = 50, moves = { tap = 1 } }
cog = { name = "Cog", type = "tech", hit_points = 100, attack = 60, defense = 60, speed = 50, moves = { tap = 1 }, retired = true }

[regions]
pond = { name = "Pond", levels = [3, 5], species = { toad = 3, bat = 1, cog = 50 } }
"#;

fn game() -> Game {
    Game::from_toml(GAME).unwrap()
}

/// Reads `hare tap slam, toad tap` as two members of level 50.
fn team(text: &str) -> Vec<MemberSpec> {
    let member = |text: &str| {
        let mut words = text.split_whitespace();
        let species = SpeciesId::new(words.next().unwrap()).unwrap();
        MemberSpec { species, level: 50, moves: words.map(|id| MoveId::new(id).unwrap()).collect() }
    };
    text.split(',').map(member).collect()
}

struct Battle {
    board: Board,
    hands: [Hand; 2],
    luck: Luck,
    /// The effect of any item that is chosen.
    item: Option<ItemEffect>,
}

impl Battle {
    fn new(challenger: &str, opponent: &str) -> Self {
        let Game { catalog, rules } = game();
        Self::of(begin(&catalog, &rules.teams, [&team(challenger), &team(opponent)]).unwrap())
    }

    fn wild(challenger: &str, wild: &str) -> Self {
        let Game { catalog, rules } = game();
        Self::of(begin_wild(&catalog, &rules.teams, &team(challenger), &team(wild)[0]).unwrap())
    }

    fn of((board, hands): (Board, [Hand; 2])) -> Self {
        Self { board, hands, luck: Luck::seeded(1), item: None }
    }

    /// An empty text is no choice. It also checks that the steps replay.
    fn play(&mut self, challenger: &str, opponent: &str) -> Vec<Step> {
        let mut replayed = self.board.clone();
        let choices = [challenger, opponent].map(Choice::parse);
        let steps = play(&mut self.board, &mut self.hands, choices, self.item, &mut self.luck);
        replayed.replay(&steps);
        assert_eq!(replayed, self.board);
        steps
    }

    /// Plays a turn, and tells it as `hare moved, toad damaged 10`.
    fn tell(&mut self, challenger: &str, opponent: &str) -> String {
        let tell = |step: &Step| {
            let amount = step.amount.map_or(String::new(), |amount| format!(" {amount}"));
            format!("{} {}{amount}", step.species_id, step.kind)
        };
        self.play(challenger, opponent).iter().map(tell).collect::<Vec<_>>().join(", ")
    }

    /// In how many of 1,000 plays of this turn `happened` holds.
    fn count(&mut self, choices: [&str; 2], happened: impl Fn(&[Step]) -> bool) -> usize {
        let start = (self.board.clone(), self.hands.clone());
        let mut play = || {
            let steps = self.play(choices[0], choices[1]);
            (self.board, self.hands) = start.clone();
            steps
        };
        (0..1000).filter(|_| happened(&play())).count()
    }

    fn options(&self, side: Side) -> Vec<ChoiceOption> {
        options(&self.board, &self.hands[side], side, &[])
    }

    fn choices(&self, side: Side) -> Vec<String> {
        self.options(side).iter().map(|option| option.choice.to_string()).collect()
    }

    /// The damage that the challenger's first option shows.
    fn damage(&self) -> u32 {
        self.options(Challenger)[0].damage.unwrap()
    }

    fn active(&mut self, side: Side) -> &mut Member {
        let lineup = &mut self.board.lineups[side];
        &mut lineup.members[usize::from(lineup.active)]
    }
}
