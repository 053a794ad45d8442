//! The seeded game, and the examples of the core routes.

use std::collections::HashMap;
use std::sync::Arc;

use serde::Serialize;
use serde_json::{Value, json};

use crate::engine::WorldVersion;
use crate::http::api::openapi::operation::Example;
use crate::http::api::request::prefix::Prefix;
use crate::http::api::routes::{Damage, Health, Index, Issued, Page};
use crate::rules::{Catalog, Element, Kind, Luck, Name, Ruleset, Skill, Skills};
use crate::view::{self, View};
use crate::world::commands::*;
use crate::world::{
    Board, Caller, Command, Event, Evolution, Grant, Id, IdSource, Lookup, Moment, Time, TokenHash,
    Window, World,
};

pub(super) struct Game {
    pub(super) world: World,
    pub(super) moment: Moment,
    pub(super) caller: Caller,
    pub(super) events: Vec<Event>,
    pub(super) examples: HashMap<&'static str, Example>,
}

impl Game {
    pub(super) fn new() -> Self {
        let now = Time::from_millis(1_767_268_800_000);
        let moment = Moment {
            now,
            seq: 0,
            luck: Luck::seeded(1),
            ids: IdSource::seeded(1),
            max_entities: 100,
        };
        let (world, events, examples) = Default::default();
        let mut game = Self { world, moment, caller: Caller::Admin, events, examples };
        game.play(AdoptRules(Ruleset::classic().into()));
        game
    }

    pub(super) fn play<C: Command>(&mut self, command: C) -> C::Output {
        let decision = self
            .world
            .decide(command, self.caller, &mut self.moment)
            .expect("the example is legal");
        decision.changes.into_iter().for_each(|change| self.world.apply(change));
        self.events.extend(decision.events);
        decision.output
    }

    pub(super) fn catalog(&self) -> Arc<Catalog> {
        self.world.catalog().clone()
    }

    pub(super) fn show(
        &mut self,
        routes: &[&'static str],
        request: Value,
        response: impl Serialize,
    ) {
        for &route in routes {
            self.examples
                .insert(route, Example { request: request.clone(), response: json!(response) });
        }
    }

    /// One thing as it is made, got and listed.
    pub(super) fn show_thing(
        &mut self,
        single: &[&'static str],
        lists: &[&'static str],
        request: Value,
        thing: impl Serialize,
    ) {
        self.show(single, request, &thing);
        self.show(lists, Value::Null, Page::new([&thing], None::<Id>));
    }

    pub(super) fn players(&mut self) {
        let (name, token) = (Name::trusted("ada"), TokenHash::of(b""));
        let profile = self.play(SignUp { name, token, external_id: None });
        self.caller = Caller::Player { id: profile.player.id, token: None };
        let issued =
            Issued { player: (&profile).into(), token: format!("tilt_{}", "x".repeat(43)) };
        self.show(&["createPlayer"], json!({"name": "ada"}), &issued);
        self.show(&["createToken", "createDevice"], json!({"label": "phone"}), &issued);
        self.show(&["replaceRecoveryLink"], json!({"revoke_others": true}), &issued);
        self.show_thing(&["getPlayer"], &["listPlayers"], Value::Null, issued.player);
    }

    pub(super) fn people(&mut self) -> [Id; 2] {
        let skills = |spear| Skills::new([spear, 0, 0, 0]).unwrap_or_default();
        let person = |name, age| CreatePerson { name: Name::trusted(name), age, wealth: 100 };

        let squire = self.play(person("Gareth", 24));
        let request = json!({"name": "Gareth", "age": 24, "wealth": 100});
        self.show_thing(
            &["createPerson", "getPerson"],
            &["listPeople"],
            request,
            view::Person::of(&self.world.with_metadata(squire.clone()), &self.catalog()),
        );
        let knight = self.play(Enlist {
            person: squire.id,
            kind: Kind::KnightErrant,
            skills: skills(5),
            auto_accept: false,
        });
        let request = json!({"kind": "knight_errant", "skills": {"spear": 5}});
        self.show(
            &["enlist"],
            request,
            view::FighterAnswer::enlisted(
                &self.world.with_metadata(knight.clone()),
                &self.catalog(),
            ),
        );

        let wizard = self.play(CreateFighter {
            person: person("Morgana", 30),
            kind: Kind::Wizard,
            skills: skills(7),
            auto_accept: false,
        });
        let request = json!({"name": "Morgana", "age": 30, "wealth": 100, "kind": "wizard", "skills": {"spear": 7}});
        self.show_thing(
            &["createFighter", "getFighter"],
            &["listFighters"],
            request,
            view::Fighter::of(&self.world.with_metadata(wizard.clone()), &self.catalog()),
        );

        let player = std::mem::replace(&mut self.caller, Caller::Admin);
        let request = json!({"amount": 50, "reason": "quest reward"});
        let grant = |to| Grant { to, amount: 50, reason: Some("quest reward".into()) };
        let granted = self.play(GrantPerson(grant(knight.id)));
        self.show(
            &["grantPerson"],
            request.clone(),
            view::PersonGrant::of(&granted, &self.catalog()),
        );
        let granted = self.play(GrantFighter(grant(wizard.id)));
        self.show(&["grantFighter"], request, view::FighterGrant::of(&granted, &self.catalog()));
        self.caller = player;
        [wizard.id, knight.id]
    }

    pub(super) fn challenges(&mut self, wizard: Id, knight: Id) {
        let challenge =
            || IssueChallenge { challenger: wizard, opponent: knight, skill: Skill::SPEAR };
        for (answer, routes) in [
            (RequestAnswer::Decline, &["declineChallenge", "declineFirst", "declineRandom"][..]),
            (RequestAnswer::Accept, &["acceptChallenge", "acceptFirst", "acceptRandom"]),
            (RequestAnswer::Withdraw, &["withdrawChallenge"]),
        ] {
            let pending = self.play(challenge());
            self.show(
                &["challenge"],
                json!({"opponent": knight, "skill": "spear"}),
                view::Outcome::of(&pending, &self.catalog()),
            );
            let lists = ["listRequests", "listChallenges"];
            self.show_thing(
                &["getChallenge"],
                &lists,
                Value::Null,
                view::Challenge::of(&pending, &self.catalog()),
            );
            if answer == RequestAnswer::Withdraw {
                let person = CreatePerson { name: Name::trusted("Wat"), age: 19, wealth: 20 };
                let other = self.play(CreateFighter {
                    person,
                    kind: Kind::Fighter,
                    skills: Skills::default(),
                    auto_accept: false,
                });
                let fought = self.play(IssueChallenge { opponent: other.id, ..challenge() });
                self.show_thing(
                    &["getFight"],
                    &["listFights"],
                    Value::Null,
                    view::Fight::of(&fought, &self.catalog()),
                );
            }
            let outcome = self.play(AnswerRequest { request: pending.id, answer });
            self.show(routes, Value::Null, view::Outcome::of(&outcome, &self.catalog()));
        }
    }

    pub(super) fn moves(&mut self, wizard: Id, knight: Id) {
        let departed = self.play(Travel(knight));
        self.show(
            &["travel"],
            Value::Null,
            view::FighterAnswer::departed(&departed, &self.catalog()),
        );
        let returned = self.play(Return(knight));
        self.show(&["returnHome"], Value::Null, view::Homecoming::of(&returned, &self.catalog()));
        let prepared = self.play(PrepareSpell(wizard));
        self.show(
            &["prepareSpell"],
            Value::Null,
            view::Preparation::of(&prepared, &self.catalog()),
        );
        let struck = self.play(MakeStrike { attacker: wizard, target: knight });
        self.show(&["getDamage"], Value::Null, Damage { damage: struck.made.damage });
        self.show(
            &["strike"],
            json!({"target": knight}),
            view::Strike::of(&struck, &self.catalog()),
        );
        let rested = self.play(RestFighter(knight));
        self.show(
            &["restFighter"],
            Value::Null,
            view::FighterAnswer::rested(&rested, &self.catalog()),
        );
    }

    pub(super) fn creatures_and_battles(&mut self) {
        let evolution = Some(Evolution {
            level: 2,
            species: Name::trusted("Oakhart"),
            element: Element::NATURE,
        });
        let species = Name::trusted("Sprig");
        let new = CreateCreature {
            species,
            nickname: None,
            auto_accept: false,
            max_hit_points: 40,
            attack: 5,
            defense: 3,
            experience_value: 70,
            evolution,
        };
        let rival = self
            .play(CreateCreature {
                species: Name::trusted("Pebble"),
                evolution: None,
                ..new.clone()
            })
            .id;
        let sprig = self.play(new);
        let request = json!({
            "species": "Sprig", "max_hit_points": 40, "attack": 5, "defense": 3, "experience_value": 70,
            "evolution": {"level": 2, "species": "Oakhart"},
        });
        self.show_thing(
            &["createCreature", "getCreature"],
            &["listCreatures"],
            request,
            view::Creature::of(&self.world.with_metadata(sprig.clone()), &self.catalog()),
        );
        let trained = self.play(Train { creature: sprig.id, experience: 200 });
        self.show(
            &["grantExperience"],
            json!({"amount": 200}),
            view::Training::of(&trained, &self.catalog()),
        );
        for (route, special) in [("attack", false), ("specialAttack", true)] {
            let attack = self.play(MakeAttack { attacker: sprig.id, target: rival, special });
            self.show(
                &[route],
                json!({"target": rival}),
                view::Attack::of(&attack, &self.catalog()),
            );
        }
        let rested = self.play(RestCreature(rival));
        self.show(
            &["restCreature"],
            Value::Null,
            view::CreatureAnswer::rested(&rested, &self.catalog()),
        );

        let propose = |game: &mut Self| {
            game.play(ProposeBattle { challenger: sprig.id, opponent: rival, auto: false })
        };
        let proposed = propose(self);
        let request = json!({"challenger": sprig.id, "opponent": rival});
        self.show_thing(
            &["proposeBattle", "getBattle"],
            &["listBattles"],
            request,
            view::Battle::of(&proposed, &self.catalog()),
        );
        let accepted = self.play(AcceptBattle { battle: proposed.id, auto: true });
        self.show(
            &["acceptBattle"],
            json!({"auto": true}),
            view::BattleAnswer::of(&accepted, &self.catalog()),
        );
        let forfeited = self.play(Forfeit { battle: proposed.id, side: rival });
        self.show(
            &["forfeitBattle"],
            json!({"side": rival}),
            view::BattleAnswer::of(&forfeited, &self.catalog()),
        );
        let again = propose(self).id;
        let declined = self.play(DeclineBattle(again));
        self.show(
            &["declineBattle"],
            Value::Null,
            view::BattleAnswer::of(&declined, &self.catalog()),
        );
        let again = propose(self).id;
        let cancelled = self.play(CancelBattle(again));
        self.show(
            &["cancelBattle"],
            Value::Null,
            view::BattleAnswer::of(&cancelled, &self.catalog()),
        );
    }

    pub(super) fn the_world(&mut self) {
        let first = view::Event::of(&self.events[0], &self.catalog());
        self.show(
            &["streamEvents"],
            Value::Null,
            format!("id: 0\n\nid: 1\ndata: {}\n\n", json!(first)),
        );
        self.show(
            &["listEvents"],
            Value::Null,
            Page::new([first], Some(crate::http::api::cursor::After(1))),
        );
        let board = self
            .world
            .leaderboard(Board::Rating, Window::Top, 2)
            .map(|it| Page::<view::Placing>::of(&it, &self.catalog()));
        self.show(&["getLeaderboard"], Value::Null, board.ok());
        self.show(&["getCatalog"], Value::Null, view::CatalogAnswer::new(&self.catalog()));
        self.show(&["getRules"], Value::Null, *self.world.rules());
        let stamp = WorldVersion {
            world_id: self.moment.ids.mint(0).uuid(),
            epoch: 0,
            seq: self.moment.seq,
        };
        self.show(
            &["getIndex", "getWorldIndex"],
            Value::Null,
            Index::new(false, &Prefix::default()).with(self.world.counts(), stamp, 0),
        );
        self.show(&["getHealth", "getReadiness"], Value::Null, Health::OK);
        self.show(&["getOpenApiJson", "getOpenApiYaml"], Value::Null, json!({"openapi": "3.1.0"}));
        self.show(&["getRuleBook"], Value::Null, "# The rules of Tiltyard\n\n…");
        self.show(&["getLlmsTxt"], Value::Null, "# Tiltyard\n\n…");
        self.show(&["getMetrics"], Value::Null, "tiltyard_entities{kind=\"fighters\"} 3\n");
    }
}
