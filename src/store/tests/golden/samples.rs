//! Where golden bytes come from: random games, and long tasks that are caught between two steps.

use std::cell::RefCell;

use serde_json::Value;

use super::Record;
use crate::rules::catalog::sketch::Sketch;
use crate::rules::teams::{Choice, Outcome, Style};
use crate::rules::tournament::Format;
use crate::rules::{Game, Kind, Luck, Name, NameKey, Ruleset, Side, Skill};
use crate::store::{Receipt, StoredResponse};
use crate::world::commands::*;
use crate::world::tests::Yard;
use crate::world::tests::steps::for_random_games;
use crate::world::tests::tournaments::{contest, live};
use crate::world::{
    BattleKind, Caller, Change, Entity, Id, ListedWorld, Person, Repeat, Role, Task, TaskCursor,
    TaskKind, Teams, TokenHash, WorldStage, limits,
};

struct Sampler<F>(RefCell<F>);

impl<F: FnMut(&str, Vec<u8>, Value)> Sampler<F> {
    fn take(&self, record: &str, it: &impl Record) {
        self.0.borrow_mut()(record, it.bytes(), it.json());
    }

    fn take_entities<'a>(&self, entities: impl Iterator<Item = &'a Entity>) {
        entities.for_each(|it| self.take("Change", &Change::Put(it.clone())));
    }

    fn take_receipt(&self, yard: &Yard, answer: StoredResponse) {
        let (at, seq) = (yard.moment.now, yard.moment.seq);
        self.take("Receipt", &Receipt { at, key: [1; 16], request: [2; 16], seq, answer });
    }
}

/// Shows `take` the name, the bytes and the JSON of many records.
pub fn each(take: impl FnMut(&str, Vec<u8>, Value)) {
    let sampler = Sampler(RefCell::new(take));
    for_random_games(24, |game, seed, steps| {
        let mut yard = Yard::playing(game, seed);
        for &step in steps {
            let (_, before) = yard.snapshot();
            let Ok(output) = yard.play(step) else { continue };
            sampler.take_receipt(&yard, StoredResponse::Output(output));
            sampler.take_entities(yard.world.entities_from(0).filter(|it| !before.contains(it)));
        }
        yard.events.iter().for_each(|event| sampler.take("Event", event));
        Ok(())
    });
    sampler.take_entities(filling_and_paying().world.entities_from(0));
    sampler.take_entities(rare_in_team_battles().iter());
    sampler.take_entities(in_team_tournaments().iter());
    let yard = between_steps();
    sampler.take_entities(yard.world.entities_from(0));
    sampler.take_receipt(&yard, StoredResponse::Rendered("/people/1\n{}".into()));
    sampler.take("Change", &Change::Remove(Id::ADMIN));
}

/// Choices that seldom or never wait for the other side, rare outcomes, and a team of the house.
fn rare_in_team_battles() -> Vec<Entity> {
    let game = Game::built_in("wilds").unwrap();
    let mut yard = Yard::playing(&game, 0);
    let (name, members) = (Name::trusted("Dealt"), Vec::new());
    let team = yard.must(CreateTeam { name, members, auto_accept: false }).id;
    let battle = yard.must(Spar { team, style: Style::Greedy, auto: false });
    let item = *game.catalog.items.keys().next().unwrap();
    let choices =
        [Choice::Switch(1), Choice::Item(item), Choice::Flee, Choice::Pass].map(|choice| {
            let mut secrets = yard.world.secrets(battle.id).unwrap().clone();
            secrets.challenger.choice = Some(choice);
            Entity::from(secrets)
        });
    let outcomes = [Outcome::Draw, Outcome::Decision(Side::Opponent)].map(|outcome| {
        let mut battle = battle.clone();
        battle.teams.as_mut().unwrap().board.outcome = Some(outcome);
        Entity::from(battle)
    });
    let mut roster = yard.world.roster(team).unwrap().clone();
    (roster.team.role, roster.benched) = (Role::House(1), true);
    choices.into_iter().chain(outcomes).chain([roster.into()]).collect()
}

/// A match of deals after downtime, with one of its battles over, and the house's team ladder.
fn in_team_tournaments() -> Vec<Entity> {
    let mut yard = Yard::with_teams("house = { teams = true, ladder = 'monthly' }");
    let [team, other] = [["slam"], ["tap"]].map(|moves| yard.team_taking(&moves));
    let tournament = yard.team_ladder();
    yard.must(Enter { tournament, entrant: team, skill: None });
    yard.must(DrawMatch { tournament, entrant: team, skill: None, auto: false });
    let cup = yard.begin(live(Format::Knockout, &[team, other], Some(1)));
    yard.finish_steps();
    yard.must(Forfeit { battle: yard.battles_in(cup)[0].id, side: team });
    yard.must(ResumeClocks);
    yard.snapshot().1
}

/// A world in which a field is being filled, the house has made up entrants, and a prize waits
/// for the end of a battle.
fn filling_and_paying() -> Yard {
    let mut yard = Yard::with("");
    let pair = [(); 2].map(|()| yard.creature(Caller::Admin));
    yard.battle(pair[0], pair[1]);
    let creatures = |it| CreateTournament { kind: BattleKind::Creatures, ..it };
    yard.begin(creatures(contest(Format::Knockout, &pair)));
    yard.begin(CreateTournament { house_fill: 20, ..creatures(contest(Format::Ladder, &pair)) });

    yard.player();
    let owner = yard.player().id();
    for number in 0..limits::VISITED_IN_A_STEP {
        let (id, name) = (yard.moment.ids.mint(yard.moment.seq), Name::trusted(number.to_string()));
        let created_at = yard.moment.now;
        let person = Person {
            id,
            name,
            age: 30,
            wealth: 1,
            owner,
            owner_name: None,
            created_at,
            metadata: None,
        };
        yard.world.apply(Change::Put(person.into()));
    }
    yard.begin(CreateTournament {
        starts_at: Some(yard.in_seconds(60)),
        repeat: Some(Repeat::Monthly),
        utc_offset: 3_600,
        cycles: 2,
        enter_everyone: true,
        ..contest(Format::RoundRobin, &[])
    });
    yard
}

/// A world in which a round, a closing, a suspension and an erasure are all under way, and which
/// lists other worlds in every stage.
fn between_steps() -> Yard {
    let mut yard = Yard::with("");
    let entrants = yard.field(limits::STEP + 1);
    let tournament = yard.begin(contest(Format::Ladder, &entrants));
    yard.must(DrawMatch {
        tournament,
        entrant: entrants[10],
        skill: Some(Skill::SPEAR),
        auto: false,
    });
    yard.must(FinishLadder(tournament));
    yard.begin(contest(Format::RoundRobin, &entrants[..24]));

    let [_, erased] = [(); 2].map(|()| {
        let owner = yard.player();
        (0..=limits::STEP).for_each(|_| _ = yard.fighter(owner, Kind::Fighter, 1, 0));
        let (player, external_id) = (owner.id().unwrap(), format!("chat:{}", yard.moment.seq));
        let external_id = Some(Some(external_id.into()));
        yard.must(EditPlayer { suspended: Some(true), external_id, ..EditPlayer::of(player) });
        player
    });
    yard.must(BeginErasure { subject: erased, may_have_lived: true });

    // The other kinds of task.
    let (after, next_step_at) = (erased, yard.moment.now);
    let cursor = TaskCursor { belonging: Some(after), entry: Some(after) };
    for (kind, &subject) in
        [TaskKind::Deletion, TaskKind::Withdrawal, TaskKind::TrimArchive, TaskKind::StandingOrder]
            .into_iter()
            .zip(&entrants)
    {
        yard.world.apply(Change::Put(Task::new(kind, subject, cursor, next_step_at).into()));
    }

    let founding = WorldStage::Founding(Ruleset::classic().into());
    for (name, stage) in
        [("new", founding), ("open", WorldStage::Open), ("gone", WorldStage::Deleted)]
    {
        let (name, token) = (NameKey::trusted(name), TokenHash::of(name.as_bytes()));
        let [id, world_id] = [(); 2].map(|()| yard.moment.ids.mint(yard.moment.seq));
        let (created_at, world_id) = (yard.moment.now, Some(world_id));
        let listed = ListedWorld {
            id,
            name,
            token,
            max_entities: 1_000,
            stage,
            created_at,
            world_id,
            catalog: Some(
                Sketch::generated(&mut Luck::seeded(0)).game(&Ruleset::classic()).catalog,
            ),
        };
        yard.world.apply(Change::Put(listed.into()));
    }
    yard
}
