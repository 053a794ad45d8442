//! A test world with a manual clock, and helpers to populate it.

use std::sync::Arc;

use crate::rules::{Catalog, Game, Kind, Level, Luck, Name, Ruleset, Skill, Skills};
use crate::world::commands::*;
use crate::world::*;

/// A step of a long task stops once it has reached its limit, which may take it a little past.
pub const LARGEST_STEP: usize = limits::STEP + 8;

pub struct Yard {
    pub world: World,
    pub moment: Moment,
    /// Everything that has happened, oldest first.
    pub events: Vec<Event>,
    /// What a restart with another ruleset goes back to.
    pub first_catalog: Arc<Catalog>,
}

impl Yard {
    pub fn new(rules: Ruleset, seed: u64) -> Self {
        Self::playing(&rules.into(), seed)
    }

    pub fn playing(game: &Game, seed: u64) -> Self {
        let moment = Moment {
            now: Time::from_millis(1_800_000_000_000),
            seq: 0,
            luck: Luck::seeded(seed),
            ids: IdSource::seeded(seed),
            max_entities: 1_000_000,
        };
        let mut yard = Self {
            world: World::default(),
            moment,
            events: Vec::new(),
            first_catalog: game.catalog.clone(),
        };
        yard.must(AdoptRules(game.clone()));
        yard
    }

    /// A world with the `classic` ruleset and the overrides in `toml`.
    pub fn with(toml: &str) -> Self {
        Self::new(Ruleset::from_toml(toml).unwrap(), 0)
    }

    pub fn run<C: Command>(&mut self, caller: Caller, command: C) -> Result<C::Output, Refusal> {
        let decision = self.world.decide(command, caller, &mut self.moment)?;
        decision.changes.into_iter().for_each(|change| self.world.apply(change));
        self.events.extend(decision.events);
        Ok(decision.output)
    }

    /// Runs a command as the admin, who may act as anything.
    #[track_caller]
    pub fn must<C: Command>(&mut self, command: C) -> C::Output {
        self.run(Caller::Admin, command).unwrap()
    }

    /// Why a command was refused. It must have changed nothing.
    #[track_caller]
    pub fn refusal<C: Command>(&mut self, caller: Caller, command: C) -> Refusal {
        let before = self.snapshot();
        let refusal = self.run(caller, command).err().expect("the command was allowed");
        assert_eq!(self.snapshot(), before);
        refusal
    }

    /// The number of the last event, and every entity.
    pub fn snapshot(&self) -> (u64, Vec<Entity>) {
        (self.moment.seq, self.world.entities_from(0).cloned().collect())
    }

    /// Advances the clock, runs due deadlines as the engine does, and returns their events.
    pub fn wait(&mut self, seconds: u64) -> Vec<EventType> {
        let before = self.events.len();
        self.moment.now = self.moment.now.plus_seconds(seconds);
        while let Some((at, id)) = self.world.next_deadline()
            && at <= self.moment.now
        {
            self.must(RunDeadline(id));
            assert_ne!(self.world.next_deadline(), Some((at, id)), "a deadline outlived its lapse");
        }
        self.events[before..].iter().map(|event| event.event_type).collect()
    }

    /// Takes the steps of long tasks until none is left. Gives each one's count of events or changes.
    pub fn finish_steps(&mut self) -> Vec<usize> {
        let mut sizes = Vec::new();
        while let Some((at, id)) = self.world.next_deadline()
            && at.millis() <= self.moment.now.millis() + 1
        {
            self.moment.now = self.moment.now.max(at);
            sizes.push(self.size_of(RunDeadline(id)));
            assert!(sizes.len() < 10_000, "the steps never end");
        }
        sizes
    }

    /// Runs a command as the admin, and counts its events or its changes, whichever are more.
    #[track_caller]
    pub fn size_of(&mut self, command: impl Command) -> usize {
        let decision = self.world.decide(command, Caller::Admin, &mut self.moment).unwrap();
        let size = decision.events.len().max(decision.changes.len());
        decision.changes.into_iter().for_each(|change| self.world.apply(change));
        self.events.extend(decision.events);
        size
    }

    /// The retired ones too.
    pub fn house_fighters(&self) -> Vec<Id> {
        let created = self.events.iter().filter_map(|event| match &event.what {
            EventData::FighterCreated(it) if it.role.is_the_houses() => Some(it.id),
            _ => None,
        });
        created.collect()
    }

    pub fn in_seconds(&self, seconds: u64) -> Time {
        self.moment.now.plus_seconds(seconds)
    }

    fn fresh_name(&self) -> Name {
        Name::trusted(format!("No. {}", self.moment.seq))
    }

    pub fn player(&mut self) -> Caller {
        let name = self.fresh_name();
        let token = TokenHash::of(name.as_str().as_bytes());
        Caller::Player {
            id: self.must(SignUp { name, token, external_id: None }).player.id,
            token: Some(token),
        }
    }

    /// The command that creates a fighter with this level in the spear, and none in the rest.
    pub fn recruit(&self, kind: Kind, wealth: u64, spear: u8) -> CreateFighter {
        let person = CreatePerson { name: self.fresh_name(), age: 30, wealth };
        CreateFighter {
            auto_accept: false,
            person,
            kind,
            skills: Skills::new([spear, 0, 0, 0]).unwrap(),
        }
    }

    #[track_caller]
    pub fn fighter(&mut self, owner: Caller, kind: Kind, wealth: u64, spear: u8) -> Id {
        self.run(owner, self.recruit(kind, wealth, spear)).unwrap().id
    }

    /// The command that creates a creature which the league admits.
    pub fn hatch(&self) -> CreateCreature {
        CreateCreature {
            auto_accept: false,
            nickname: None,
            species: self.fresh_name(),
            max_hit_points: 40,
            attack: 12,
            defense: 8,
            experience_value: 100,
            evolution: None,
        }
    }

    #[track_caller]
    pub fn creature(&mut self, owner: Caller) -> Id {
        self.run(owner, self.hatch()).unwrap().id
    }

    /// A fight with spears, accepted if it has to be.
    #[track_caller]
    pub fn fight(&mut self, challenger: Id, opponent: Id) -> Challenge {
        let outcome = self.must(spears(challenger, opponent));
        if outcome.bout().is_some() { outcome } else { self.must(accept(outcome.id)) }
    }

    /// A battle that has started, with neither side on `auto`.
    #[track_caller]
    pub fn battle(&mut self, challenger: Id, opponent: Id) -> Battle {
        let battle = self.must(propose(challenger, opponent)).id;
        self.must(AcceptBattle { battle, auto: false })
    }

    pub fn wealth(&self, fighter: Id) -> u64 {
        self.world.fighter(fighter).unwrap().wealth
    }

    /// A fighter's levels, found by trying each that is allowed. It panics on any other.
    pub fn levels(&self, fighter: Id) -> Vec<u8> {
        let skills = self.world.dossier(fighter).unwrap().skills;
        let level_of = |skill| {
            let is_its_level = |&level: &u8| {
                let mut tried = skills;
                tried.set(skill, Level::new(level).unwrap());
                tried == skills
            };
            (0..=Level::MAX).find(is_its_level).expect("a level is above 10")
        };
        (0..self.world.catalog().skills.len()).map(level_of).collect()
    }
}

pub fn spears(challenger: Id, opponent: Id) -> IssueChallenge {
    IssueChallenge { challenger, opponent, skill: Skill::SPEAR }
}

pub fn accept(request: Id) -> AnswerRequest {
    AnswerRequest { request, answer: RequestAnswer::Accept }
}

pub fn propose(challenger: Id, opponent: Id) -> ProposeBattle {
    ProposeBattle { challenger, opponent, auto: false }
}
