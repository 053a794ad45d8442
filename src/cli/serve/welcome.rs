//! What a start prints for a person at a terminal, after the line that scripts read.

use std::net::SocketAddr;

use crate::cli::listen;
use crate::rules::Game;
use crate::store::Location;

const TRY_WILDS: &str = "To catch creatures and battle in teams, stop it and start a new world:\n  \
    tiltyard --rules wilds --store wilds.db\n";

pub fn text(address: SocketAddr, game: &Game, location: &Location) -> String {
    let url = format!("http://{}", listen::from_this_machine(address));
    let name = built_in_name(game)
        .map_or_else(|| format!("{}, with rules of its own", game.catalog.theme.title), Into::into);
    let data = match location {
        Location::Memory => "in memory, and lost when the server stops".into(),
        Location::File(path) => {
            std::path::absolute(path).unwrap_or(path.clone()).display().to_string()
        }
        Location::Postgres(_) => location.to_string(),
    };
    let hint = if game.catalog.species.is_empty() { TRY_WILDS } else { "" };
    format!(
        "
  Play  {url}
  API   {url}/docs
  Game  {name}
  Data  {data}

Ctrl-C stops the server.
{hint}"
    )
}

/// A world does not store the name of its game, so it is compared with each, apart from who may enter.
fn built_in_name(game: &Game) -> Option<&'static str> {
    let is_the_same = |Game { mut rules, catalog }| {
        rules.entry.access = game.rules.entry.access;
        rules.entry.private = game.rules.entry.private;
        rules == game.rules && catalog == game.catalog
    };
    Game::BUILT_IN.into_iter().find(|name| Game::built_in(name).is_some_and(is_the_same))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Access;

    fn text_for(game: &Game, store: &str) -> String {
        text("0.0.0.0:8080".parse().unwrap(), game, &store.parse().unwrap())
    }

    #[test]
    fn it_names_the_game_and_suggests_wilds_to_a_game_with_no_species() {
        for name in Game::BUILT_IN {
            let mut game = Game::built_in(name).unwrap();
            game.rules.entry.access = Access::Closed;
            let text = text_for(&game, "memory");
            assert!(text.contains(&format!("Game  {name}\n")), "{text}");
            assert_eq!(text.contains("--rules wilds"), name != "wilds", "{text}");
        }
        let own = Game::from_toml("[theme]\ntitle = \"Corsaires\"").unwrap();
        assert!(text_for(&own, "memory").contains("Game  Corsaires, with rules of its own"));
    }

    #[test]
    fn it_gives_an_address_that_a_browser_can_open_and_no_password() {
        let text = text_for(&Game::classic(), "postgres://game:hunter2@db/game");
        assert!(text.contains("Play  http://127.0.0.1:8080\n"), "{text}");
        assert!(text.contains("postgres://db:5432/game") && !text.contains("hunter2"), "{text}");
    }
}
