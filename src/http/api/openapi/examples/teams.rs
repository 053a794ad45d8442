//! Examples of teams, their battles and the wilds.

use serde_json::{Value, json};

use super::game::Game;
use crate::http::api::routes::{Page, TeamOpponent};
use crate::rules::teams::Style;
use crate::rules::{self, Name};
use crate::view::{self, View};
use crate::world::commands::*;
use crate::world::{Caller, Grant, Id, Lookup, PeopleFilter, Selection, Teams};

/// Its own small game, so that tuning `wilds` does not change the document.
const GAME: &str = r#"
[moves]
bramble = { name = "Bramble", type = "nature", power = 28 }
[species.sprig]
name = "Sprig"
type = "nature"
hit_points = 80
attack = 70
defense = 60
speed = 75
moves = { bramble = 1 }
starter = true
[items]
lure = { name = "Lure", price = 20, effect = { catch = 1.0 } }
[regions.meadow]
name = "The Meadow"
levels = [1, 2]
species = { sprig = 1 }
"#;

impl Game {
    pub(super) fn teams(&mut self) -> Option<()> {
        let (caller, now) = (std::mem::replace(&mut self.caller, Caller::Admin), self.moment.now);
        let game = rules::Game::from_toml(&format!("teams.size = 1\n{GAME}")).ok()?;
        let (catalog, player) = (&*game.catalog.clone(), caller.id()?);
        let (species, item, region) =
            (*catalog.species.first()?.0, *catalog.items.first()?.0, *catalog.regions.first()?.0);
        self.play(AdoptRules(game));
        let name = Name::trusted;
        self.play(CreateTeam { name: name("Rivals"), members: Vec::new(), auto_accept: false });
        let granted = self.play(GrantItem { player, item, quantity: 2, reason: None });
        self.show(
            &["grantItem"],
            json!({"item": item, "quantity": 2}),
            view::ItemGrant::of(&granted, catalog),
        );
        let owned = PeopleFilter { owner: Some(player), ..PeopleFilter::default() };
        let fighter = self.world.fighters(&owned, None, 1).items.first()?.id;
        self.play(GrantFighter(Grant { to: fighter, amount: 100, reason: None }));
        self.caller = caller;

        let bought = self.play(Buy { fighter, item, quantity: 1 });
        self.show(&["buy"], json!({"item": item}), view::Purchase::of(&bought, catalog));
        let creature =
            self.play(TakeCreature { species, nickname: None, level: None, auto_accept: false }).id;
        let inventory = self.world.inventory(player).into_owned();
        self.show_thing(
            &[],
            &["listItems"],
            Value::Null,
            view::Holding::from(inventory.items.first()?),
        );
        self.show_thing(
            &[],
            &["listCollection"],
            Value::Null,
            view::Discovery::from(inventory.collection.first()?),
        );

        let members = vec![Selection { creature, moves: Vec::new() }];
        let team = self.play(CreateTeam { name: name("Hedgerow"), members, auto_accept: false });
        let shown = view::Team::of(&self.world.with_metadata(team.clone()), catalog);
        self.show_thing(
            &["createTeam", "getTeam"],
            &["listTeams"],
            json!({"name": "Hedgerow"}),
            shown,
        );
        let edited = self.play(EditTeam {
            team: team.id,
            name: None,
            members: None,
            auto_accept: Some(true),
        });
        self.show(
            &["editTeam"],
            json!({"auto_accept": true}),
            view::TeamAnswer::updated(&edited, catalog),
        );
        let (team, moves) = (team.id, self.world.team_moves(team.id, caller).ok()?);
        self.show_thing(
            &[],
            &["listTeamMoves"],
            Value::Null,
            view::MemberMoves::from(moves.first()?),
        );
        let rivals = self.world.opponents_of_team(team, &[], now, 1).ok()?;
        let rivals = rivals.iter().map(|it| TeamOpponent::of(it, catalog));
        self.show(&["listTeamOpponents"], Value::Null, Page::new(rivals, None::<Id>));

        let explored = self.play(ExploreRegion { team, region, auto: false });
        self.show(
            &["exploreRegion"],
            json!({"region": region}),
            view::Battle::of(&explored, catalog),
        );
        let battle = self.play(Spar { team, style: Style::Greedy, auto: false });
        self.show(&["spar"], json!({"style": "greedy"}), view::Battle::of(&battle, catalog));
        let turn = self.world.turn(battle.id, team, caller, now).ok()?;
        self.show_thing(&["getTurn"], &["listTurns"], Value::Null, view::Turn::of(&turn, catalog));
        let choice = turn.options().first()?.choice;
        let next = self.play(Choose { battle: battle.id, team, turn: 1, choice: Some(choice) });
        let request = json!({"team": team, "turn": 1, "choice": choice.to_string()});
        self.show(&["choose"], request, view::Turn::of(&next, catalog));
        self.live_match(team)
    }
}
