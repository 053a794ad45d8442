use super::*;

#[test]
fn a_printed_game_reads_back_the_same() {
    for game in Game::BUILT_IN.map(|name| Game::built_in(name).unwrap()) {
        assert_eq!(Game::from_toml(&game.to_toml()).unwrap(), game);
    }
}

#[test]
fn worlds_of_one_built_in_game_share_its_catalog() {
    for game in Game::BUILT_IN.map(|name| Game::built_in(name).unwrap()) {
        assert!(Arc::ptr_eq(&Catalog::from_stored(game.catalog.json()).unwrap(), &game.catalog));
    }
}
