//! The document's examples. They come from a short seeded game, so they are real and agree.

mod game;
mod hosting;
mod teams;
mod tournaments;
mod worlds;

use std::collections::HashMap;

use super::operation::Example;
use game::Game;

/// By the name of the route.
pub fn all() -> HashMap<&'static str, Example> {
    let mut game = Game::new();
    game.players();
    let [wizard, knight] = game.people();
    game.challenges(wizard, knight);
    game.moves(wizard, knight);
    game.creatures_and_battles();
    game.the_world();
    game.tournaments(wizard, knight);
    game.arena(wizard);
    game.teams().expect("the example game has all that it needs");
    game.hosting(wizard);
    game.worlds();
    game.examples
}
