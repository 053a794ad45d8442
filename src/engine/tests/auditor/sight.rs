//! Comparing the auditor's world with the engine's.

use std::collections::BTreeMap;

use super::{Auditor, Holdings, metadata};
use crate::rules::teams::Board;
use crate::rules::{Element, Level, Ruleset, Side, Skill};
use crate::world::*;

/// What a reader may see, leaving out what changes with no event.
#[derive(Debug, Default, PartialEq)]
pub struct Sight {
    rules: Ruleset,
    skills: Vec<Skill>,
    /// With whether each is retired.
    types: Vec<(Element, bool)>,
    /// With whether each is suspended.
    players: Vec<(Ref, bool)>,
    people: Vec<Person>,
    fighters: Vec<Fighter>,
    creatures: Vec<Creature>,
    spendable: Vec<u64>,
    teams: Vec<Team>,
    holdings: BTreeMap<Id, Holdings>,
    /// With the turns played. A proposal has no board.
    team_battles: Vec<(Id, u32, Option<Board>)>,
    metadata: BTreeMap<Id, [String; 2]>,
    requests: Vec<Id>,
    battles: Vec<(Id, u32, Option<Side>)>,
    tournaments: BTreeMap<Id, TournamentStatus>,
    /// By tournament and entrant: points, matches, bouts, and whether it has withdrawn.
    standings: BTreeMap<[Id; 2], ([u32; 3], bool)>,
    /// With the score, once their battles have begun.
    matches: Vec<(Id, Option<TeamMatch>)>,
}

impl Sight {
    pub fn of(world: &World) -> Self {
        let catalog = world.catalog();
        let mut sight = Self {
            rules: *world.rules(),
            skills: catalog.skills.keys().copied().collect(),
            types: catalog.types.iter().map(|(&id, it)| (id, it.retired)).collect(),
            ..Self::default()
        };
        for entity in world.entities_from(0) {
            match entity {
                Entity::Player(it) if it.player.id == Id::ADMIN => {}
                Entity::Player(it) => sight.players.push((it.player.to_ref(), it.player.suspended)),
                Entity::Person(it) => sight.people.push(world.person(it.id).unwrap()),
                Entity::Fighter(it) => sight.fighters.push(world.fighter(it.fighter.id).unwrap()),
                Entity::Creature(it) => sight.creatures.push(world.creature(it.id).unwrap()),
                Entity::Metadata(it) => {
                    let objects = [&it.objects.metadata, &it.objects.app_metadata];
                    sight.metadata.insert(it.subject, objects.map(|it| it.as_str().to_owned()));
                }
                Entity::Request(it) => sight.requests.push(it.id),
                Entity::Team(it) => sight.teams.push(world.team(it.team.id).unwrap()),
                Entity::Inventory(it) => {
                    let items = it.items.iter().map(|it| (it.item, it.quantity)).collect();
                    let collection =
                        it.collection.iter().map(|it| (it.species_id, it.first_owned_at)).collect();
                    sight.holdings.insert(it.player, Holdings { items, collection });
                }
                Entity::Battle(it) if it.kind == BattleKind::Teams => {
                    let board = it.teams.as_ref().map(|it| it.board.clone());
                    sight.team_battles.push((it.id, it.turns_played, board));
                }
                Entity::Battle(it) => sight.battles.push((it.id, it.turns_played, it.to_move)),
                Entity::Tournament(it) if it.deleted => {}
                Entity::Tournament(it) => {
                    sight.tournaments.insert(it.tournament.id, it.tournament.status);
                }
                Entity::Entry(it) => {
                    let figures = [it.tally.points, it.tally.played, it.tally.bouts_won];
                    sight.standings.insert([it.tournament, it.entrant], (figures, it.withdrawn));
                }
                Entity::Match(it) => sight.matches.push((it.id, it.teams.as_deref().cloned())),
                Entity::Rules(_)
                | Entity::Catalog(_)
                | Entity::Secrets(_)
                | Entity::Wait(_)
                | Entity::Hosting(_)
                | Entity::Erasure(_)
                | Entity::Task(_)
                | Entity::World(_) => {}
            }
        }
        sight.spendable = sight.fighters.iter().map(Fighter::spendable).collect();
        sight.comparable()
    }

    /// A respite runs out with no event, and none need tell a wild creature's figures.
    fn comparable(mut self) -> Self {
        self.fighters.iter_mut().for_each(|it| it.respite_until = None);
        self.creatures.retain(|it| it.role != Role::Wild);
        self.holdings.retain(|_, it| *it != Holdings::default());
        let status = |id| self.tournaments.get(&id).copied();
        self.standings
            .retain(|&[id, _], _| status(id).is_some_and(|it| it != TournamentStatus::Cancelled));
        self
    }

    /// Names the part that differs.
    pub fn check(&self, expected: &Self) {
        assert_eq!(self.tournaments, expected.tournaments);
        for (key, standing) in &self.standings {
            assert_eq!(Some(standing), expected.standings.get(key), "the standing of {key:?}");
        }
        assert_eq!(self.matches, expected.matches);
        assert_eq!(self.fighters, expected.fighters);
        assert_eq!(self.creatures, expected.creatures);
        assert_eq!(self.teams, expected.teams);
        assert_eq!(self.holdings, expected.holdings, "the wrong number of items");
        assert_eq!(self.team_battles, expected.team_battles);
        assert_eq!(self, expected);
    }
}

impl Auditor {
    pub fn sight(&self) -> Sight {
        let players = self.players.iter();
        let standings = self.tournaments.iter().flat_map(|(&id, it)| {
            it.entries.iter().map(move |(&entrant, it)| {
                ([id, entrant], ([it.points, it.played, it.bouts_won], it.withdrawn))
            })
        });
        let team_battles = self.team_battles.iter().map(|(&id, it)| {
            let board = it.game.as_ref().map(|it| it.board.clone());
            (id, it.turns, board)
        });
        let sight = Sight {
            spendable: self.fighters.keys().map(|&id| self.spendable(id)).collect(),
            teams: self.teams.keys().map(|&id| self.team(id)).collect(),
            holdings: self.holdings.clone(),
            team_battles: team_battles.collect(),
            rules: self.rules,
            skills: self.catalog.skills.clone(),
            types: self.catalog.types.iter().map(|it| (it.id, it.retired)).collect(),
            players: players.map(|(id, it)| (it.0.clone(), self.suspended.contains(id))).collect(),
            people: self.people.values().cloned().collect(),
            fighters: self.fighters.values().cloned().collect(),
            creatures: self.creatures.values().cloned().collect(),
            metadata: self.metadata.iter().map(|(&id, it)| (id, metadata::as_json(it))).collect(),
            requests: self.requests.keys().copied().collect(),
            battles: self.battles.iter().map(|(&id, it)| (id, it.turns, it.to_move)).collect(),
            tournaments: self.tournaments.iter().map(|(&id, it)| (id, it.said.status)).collect(),
            standings: standings.collect(),
            matches: self.matches.keys().map(|&id| (id, self.scores.get(&id).cloned())).collect(),
        };
        sight.comparable()
    }

    /// Checks a whole world, secrets included.
    pub fn inspect(&self, world: &World) {
        Sight::of(world).check(&self.sight());
        assert_eq!(world.audit(self.seq), Ok(()));
        for (&id, (_, tokens)) in &self.players {
            let account = world.account(id).unwrap();
            assert!(account.tokens.iter().map(|it| &it.hash).eq(tokens));
            assert!(account.tokens.iter().all(|it| it.kind == self.kind_of_token(&it.hash)));
            assert_eq!(account.external_id.as_ref(), self.external_ids.get(&id));
            assert_eq!(
                account.suspension_reason.as_deref(),
                self.suspension_reasons.get(&id).map(String::as_str)
            );
        }
        for (&id, known) in &self.teams {
            assert!(world.roster(id).unwrap().selections == known.selections, "the wrong moves");
        }
        for (&id, known) in self.team_battles.iter().filter(|it| it.1.game.is_some()) {
            let (secrets, teams) = (world.secrets(id).unwrap(), world.battle(id).unwrap().teams);
            assert_eq!(Side::BOTH.map(|side| secrets[side].choice), known.choices);
            assert_eq!(teams.unwrap().chosen, known.choices.map(|it| it.is_some()));
        }
        for &id in self.fighters.keys().filter(|&&id| !self.is_a_stand_in(id)) {
            let skills = world.dossier(id).unwrap().skills;
            for (position, skill) in self.stored_skills().iter().enumerate() {
                let possible = &self.levels[&id][skill];
                let is_its_level = |level| {
                    let mut tried = skills;
                    tried.set(position, Level::new(level).unwrap());
                    tried == skills
                };
                assert!(possible.clone().any(is_its_level), "{id} has an impossible level");
            }
        }
        let finished =
            self.tournaments.iter().filter(|(_, it)| it.said.status == TournamentStatus::Finished);
        for (&id, known) in finished {
            let tournament = &world.tournament_state(id).unwrap().tournament;
            for &entrant in known.entries.keys() {
                let shown = world.standing(tournament, world.entry(id, entrant).unwrap(), self.now);
                let due = (known.rank(entrant) as u64, known.entries[&entrant].prize_paid);
                assert_eq!((shown.rank, shown.prize), due, "{entrant} in {known:?}");
                self.check_erased(&shown);
            }
        }
    }
}
