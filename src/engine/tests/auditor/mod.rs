//! A second account of the game, written from the rule book. It borrows the world's plain data
//! types and none of its logic.
//!
//! It is given each command in its order, with the events that reached the store. It takes ids and
//! luck from the events, and works out everything else for itself.

mod actions;
mod battles;
mod creatures;
mod fights;
mod objections;

use std::collections::{BTreeMap, HashMap, VecDeque};
use std::ops::RangeInclusive;

use super::actions::{Errand, Told, text};
use crate::engine::Failure;
use crate::rules::{Level, Side, Skill, Word};
use crate::world::*;

/// The rules of a strict world. Any other is `classic`.
pub const STRICT: &str = "
    fights = { crowd_pays = false, wealth_floor = 1, rematch_seconds = 20, challenge_expiry_seconds = 90 }
    travel = { min_seconds = 15 }
    battles = { turn_seconds = 30, proposal_seconds = 45 }
    strikes = { spell_is_spent = true }";
const REMATCH: u64 = 20;
const EXPIRY: u64 = 90;
const JOURNEY: u64 = 15;
const TURN: u64 = 30;
const PROPOSAL: u64 = 45;

/// Takes the next event, which must be of this sort.
macro_rules! next {
    ($auditor:expr, $sort:ident) => {
        match $auditor.next_event() {
            Happening::$sort(it) => it,
            other => panic!("expected {}, and found {other:?}", stringify!($sort)),
        }
    };
}
use next;

#[derive(Clone)]
pub struct Asked {
    pub sides: [Id; 2],
    skill: Skill,
    expires_at: Option<Time>,
    withdrawable: bool,
}

#[derive(Clone)]
pub struct Contest {
    pub sides: [Id; 2],
    auto: [bool; 2],
    /// Set once it is active.
    to_move: Option<Side>,
    turns: u32,
    /// The soonest and the latest at which it lapses: an outage may bring a whole turn.
    lapses: Option<[Time; 2]>,
}

#[derive(Clone, Default)]
pub struct Auditor {
    pub strict: bool,
    pub seq: u64,
    pub players: BTreeMap<Id, (Ref, Vec<TokenHash>)>,
    /// Those who are not fighters.
    pub people: BTreeMap<Id, Person>,
    pub fighters: BTreeMap<Id, Fighter>,
    pub creatures: BTreeMap<Id, Creature>,
    pub requests: BTreeMap<Id, Asked>,
    pub battles: BTreeMap<Id, Contest>,
    /// What each level may be, since nobody is told whether it rose by chance.
    levels: HashMap<Id, [RangeInclusive<u8>; 4]>,
    rematches: HashMap<[Id; 2], Time>,
    /// For each key: the request, the first answer, its last event, and its time.
    receipts: HashMap<u64, (u64, String, u64, Time)>,
    now: Time,
    unheard: VecDeque<Event>,
}

/// What a reader may see.
#[derive(Debug, Default, PartialEq)]
pub struct Sight {
    players: Vec<Id>,
    people: Vec<Person>,
    fighters: Vec<Fighter>,
    creatures: Vec<Creature>,
    requests: Vec<Id>,
    battles: Vec<(Id, u32, Option<Side>)>,
}

impl Sight {
    pub fn of(world: &World) -> Self {
        let mut sight = Self::default();
        for entity in world.entities_from(1) {
            match entity {
                Entity::Player(it) => sight.players.push(it.player.id),
                Entity::Person(it) => sight.people.push(world.person(it.id).unwrap()),
                Entity::Fighter(it) => sight.fighters.push(world.fighter(it.fighter.id).unwrap()),
                Entity::Creature(it) => sight.creatures.push(world.creature(it.id).unwrap()),
                Entity::Request(it) => sight.requests.push(it.id),
                Entity::Battle(it) => sight.battles.push((it.id, it.turns_played, it.to_move)),
                Entity::Rules(_)
                | Entity::Wait(_)
                | Entity::Hosting(_)
                | Entity::Erasure(_)
                | Entity::World(_) => {}
                Entity::Tournament(_) | Entity::Entry(_) | Entity::Match(_) => {}
            }
        }
        sight
    }
}

impl Auditor {
    pub fn new(strict: bool) -> Self {
        Self { strict, ..Self::default() }
    }

    pub fn sight(&self) -> Sight {
        Sight {
            players: self.players.keys().copied().collect(),
            people: self.people.values().cloned().collect(),
            fighters: self.fighters.values().cloned().collect(),
            creatures: self.creatures.values().cloned().collect(),
            requests: self.requests.keys().copied().collect(),
            battles: self.battles.iter().map(|(&id, it)| (id, it.turns, it.to_move)).collect(),
        }
    }

    /// Checks a whole world, secrets included.
    pub fn inspect(&self, world: &World) {
        assert_eq!(Sight::of(world), self.sight());
        for (&id, (_, tokens)) in &self.players {
            assert!(world.account(id).unwrap().tokens.iter().map(|it| &it.hash).eq(tokens));
        }
        for &id in self.fighters.keys() {
            let skills = world.dossier(id).unwrap().skills;
            for (&skill, possible) in Skill::ALL.iter().zip(&self.levels[&id]) {
                let is_its_level = |level| {
                    let mut tried = skills;
                    tried.set(skill, Level::new(level).unwrap());
                    tried == skills
                };
                assert!(possible.clone().any(is_its_level), "{id} has an impossible level");
            }
        }
    }

    /// Audits one batch. An answer is absent where the caller was told only that the store failed.
    pub fn audit(
        &mut self,
        now: Time,
        errands: &[(Errand, Option<Result<Told, Failure>>)],
        events: Vec<Event>,
    ) {
        (self.now, self.unheard) = (now, events.into());
        self.hear_what_lapsed();
        if !errands.is_empty() {
            let requests = self.requests.values().filter_map(|it| it.expires_at);
            let battles = self.battles.values().filter_map(|it| Some(it.lapses?[1]));
            assert!(requests.chain(battles).all(|at| at > now), "a command met a lapsed deadline");
        }
        for (errand, answer) in errands {
            match (self.expect(errand), answer) {
                (_, None) => {}
                (Ok(expected), Some(Ok(told))) => assert_eq!(*told, expected, "{errand:?}"),
                (Err(objections), Some(Err(failure))) => {
                    let given = match failure {
                        Failure::Refused(refusal) => text(refusal),
                        other => text(other),
                    };
                    let name = given.split(['(', ' ']).next().unwrap();
                    assert!(objections.contains(&name), "{errand:?}: {given}, not {objections:?}");
                }
                (expected, answer) => panic!("{errand:?}: {answer:?}, not {expected:?}"),
            }
        }
        assert_eq!(self.unheard.front(), None, "an event has no cause");
    }

    /// The answer that is due, or every refusal that would be right.
    fn expect(&mut self, errand: &Errand) -> Result<Told, Vec<&'static str>> {
        let Errand { caller, action, key } = errand;
        if let Caller::Player { id, token: Some(token) } = caller
            && !self.players.get(id).is_some_and(|(_, tokens)| tokens.contains(token))
        {
            return Err(vec!["UnknownToken"]);
        }
        if let Caller::Player { id, token: None } = caller
            && !self.players.contains_key(id)
        {
            return Err(vec!["UnknownActAs"]);
        }
        if let Some((key, request)) = key
            && let Some((first, text, seq, at)) = self.receipts.get(key)
            && self.now < at.plus_seconds(24 * 60 * 60)
        {
            let replay = Told { text: text.clone(), seq: *seq, replayed: true };
            return if first == request { Ok(replay) } else { Err(vec!["KeyReused"]) };
        }
        let objections = self.objections(*caller, action);
        if !objections.is_empty() {
            return Err(objections);
        }
        let text = self.carry_out(*caller, action.clone());
        if let Some((key, request)) = *key {
            self.receipts.insert(key, (request, text.clone(), self.seq, self.now));
        }
        Ok(Told { text, seq: self.seq, replayed: false })
    }

    fn next_event(&mut self) -> Happening {
        let event = self.unheard.pop_front().expect("an event is not in the store");
        self.seq += 1;
        assert_eq!((event.seq, event.at), (self.seq, self.now));
        event.what
    }

    fn hear_what_lapsed(&mut self) {
        loop {
            match self.unheard.front().map(|event| event.what.clone()) {
                Some(Happening::Challenge(it)) if it.state == ChallengeState::Expired => {
                    assert!(self.requests[&it.id].expires_at.unwrap() <= self.now, "too soon");
                    self.end_request(it.id, ChallengeState::Expired);
                }
                Some(Happening::Battle(it))
                    if it.status == BattleStatus::Expired || it.ending == Some(Ending::Timeout) =>
                {
                    let contest = &self.battles[&it.id];
                    assert!(contest.lapses.unwrap()[0] <= self.now, "too soon");
                    match contest.to_move {
                        Some(late) => self.finish(it.id, Some(late.other()), Ending::Timeout),
                        None => self.drop_proposal(it.id, BattleStatus::Expired),
                    };
                }
                _ => return,
            }
        }
    }

    /// After a restart the side to move has a whole turn for `certain`, and after an outage it may.
    pub fn give_whole_turns(&mut self, now: Time, certain: bool) {
        let active = self.battles.values_mut().filter(|it| it.to_move.is_some());
        for lapses in active.filter_map(|it| it.lapses.as_mut()) {
            lapses[usize::from(!certain)..].fill(now.plus_seconds(TURN));
        }
    }

    /// Nothing, if there is no such person or creature.
    pub fn owner_of(&self, id: Id) -> Option<Option<Id>> {
        let person = self.people.get(&id).or(self.fighters.get(&id).map(|it| &it.person));
        let owner = person.map(|it| &it.owner).or(self.creatures.get(&id).map(|it| &it.owner))?;
        Some(owner.as_ref().map(|owner| owner.id))
    }

    fn deadline(&self, seconds: u64) -> Option<Time> {
        self.strict.then(|| self.now.plus_seconds(seconds))
    }

    fn rivals(&self, sides: [Id; 2]) -> [Id; 2] {
        let owner = |id| self.owner_of(id).flatten().filter(|&it| it != Id::ADMIN).unwrap_or(id);
        let [one, other] = sides.map(owner);
        [one.min(other), one.max(other)]
    }

    fn start_rematch_wait(&mut self, sides: [Id; 2]) {
        self.rematches.extend(self.deadline(REMATCH).map(|until| (self.rivals(sides), until)));
    }

    fn must_wait(&self, sides: [Id; 2]) -> bool {
        self.rematches.get(&self.rivals(sides)).is_some_and(|&until| self.now < until)
    }

    fn fighter(&mut self, id: Id) -> &mut Fighter {
        self.fighters.get_mut(&id).unwrap()
    }

    fn creature(&mut self, id: Id) -> &mut Creature {
        self.creatures.get_mut(&id).unwrap()
    }
}
