//! The world as a client meets it: commands, public reads and the event feed. The world itself is
//! private to this file, so a bot has no way to a skill level or to the dice.

use crate::rules::{Luck, Name, Ruleset};
use crate::world::commands::{AdoptRules, Lapse, SignUp};
use crate::world::{
    Battle, BattleFilter, BattleStatus, Caller, Challenge, Command, Creature, Direction, Event,
    Fighter, Id, IdSource, Lookup, Moment, Refusal, Time, TokenHash, World,
};

/// The API's default page.
const PAGE: usize = 50;

pub struct Server {
    world: World,
    moment: Moment,
    events: Vec<Event>,
}

impl Server {
    pub fn found(rules: Ruleset, seed: u64) -> Result<Self, Refusal> {
        let moment = Moment {
            now: Time::default(),
            seq: 0,
            luck: Luck::seeded(seed),
            ids: IdSource::seeded(seed),
            max_entities: usize::MAX,
        };
        let mut server = Self { world: World::default(), moment, events: Vec::new() };
        server.call(Caller::Admin, AdoptRules(rules))?;
        Ok(server)
    }

    pub fn call<C: Command>(&mut self, caller: Caller, command: C) -> Result<C::Output, Refusal> {
        let decision = self.world.decide(command, caller, &mut self.moment)?;
        decision.changes.into_iter().for_each(|change| self.world.apply(change));
        self.events.extend(decision.events);
        Ok(decision.output)
    }

    /// Lets time pass, and ends what falls due.
    pub fn pass(&mut self, seconds: u64) -> Result<(), Refusal> {
        self.moment.now = self.moment.now.plus_seconds(seconds);
        while let Some((_, due)) = self.world.next_deadline().filter(|&(at, _)| at <= self.now()) {
            self.call(Caller::Admin, Lapse(due))?;
        }
        Ok(())
    }

    /// A new player, whom the admin invites, so that every mode of access can be simulated.
    pub fn invite(&mut self) -> Result<Caller, Refusal> {
        let name = self.unused_name();
        let token = TokenHash::of(name.as_str().as_bytes());
        let player = self.call(Caller::Admin, SignUp { name, token, external_id: None })?.player;
        Ok(Caller::Player { id: player.id, token: Some(token) })
    }

    pub fn unused_name(&self) -> Name {
        Name::trusted(format!("Bot {}", self.moment.seq))
    }

    /// What has happened since the last call.
    pub fn take_events(&mut self) -> impl Iterator<Item = Event> {
        self.events.drain(..)
    }

    pub fn now(&self) -> Time {
        self.moment.now
    }

    pub fn rules(&self) -> &Ruleset {
        self.world.rules()
    }

    pub fn fighter(&self, id: Id) -> Result<Fighter, Refusal> {
        self.world.fighter(id)
    }

    pub fn creature(&self, id: Id) -> Result<Creature, Refusal> {
        self.world.creature(id)
    }

    pub fn requests_to(&self, fighter: Id) -> Result<Vec<Challenge>, Refusal> {
        let incoming = Some(Direction::Incoming);
        Ok(self.world.requests_of(fighter, incoming, self.now(), None, PAGE)?.items)
    }

    /// The battles proposed by or to a creature.
    pub fn proposals(&self, creature: Id) -> Vec<Battle> {
        let status = Some(BattleStatus::Pending);
        let filter = BattleFilter { subject: Some(creature), owner: None, status };
        self.world.open_battles(&filter, Id::LAST, PAGE).items
    }
}
