//! A second account of the game, written from the rule book. It borrows the world's plain data
//! types and none of its logic.
//!
//! It is given each command in its order, with the events that reached the store. It takes ids and
//! luck from the events, and works out everything else for itself.

mod actions;
mod battles;
mod catalog;
mod changes;
mod consequences;
mod creatures;
mod erasures;
mod fights;
mod forgeries;
mod house;
mod metadata;
mod objections;
mod sight;
mod stakes;
mod standing_orders;
mod teams;
mod tokens;
mod tournaments;

use std::collections::{BTreeMap, BTreeSet, HashMap, VecDeque};
use std::ops::RangeInclusive;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::Arc;

use super::actions::{Action, Errand, Told, text};
use super::menagerie::Menagerie;
use crate::engine::Failure;
use crate::rules::catalog::sketch::Sketch;
use crate::rules::{CupSchedule, LadderSchedule, Ruleset, Side, Skill};
use crate::world::*;
pub use sight::Sight;
use teams::{Holdings, Recruit, Squad, TeamContest};
use tournaments::{Drawn, Tourney};

/// The rules of a strict world. Any other is `classic`.
const STRICT: &str = "
    fights = { crowd_pays = false, wealth_floor = 1, rematch_seconds = 20, challenge_expiry_seconds = 90 }
    travel = { min_seconds = 15 }
    battles = { turn_seconds = 30, proposal_seconds = 45 }
    teams = { level = 0, turn_limit = 4, critical_chance = 0.2 }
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
            EventData::$sort(it) => it,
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
    lapses: Option<Time>,
}

#[derive(Clone, Default)]
pub struct Auditor {
    pub strict: bool,
    pub rules: Ruleset,
    pub catalog: Sketch,
    pub menagerie: Arc<Menagerie>,
    pub seq: u64,
    pub players: BTreeMap<Id, (Ref, Vec<TokenHash>)>,
    /// The tokens that are not plain.
    token_kinds: HashMap<TokenHash, crate::world::TokenKind>,
    /// Those who are not fighters.
    pub people: BTreeMap<Id, Person>,
    pub fighters: BTreeMap<Id, Fighter>,
    pub creatures: BTreeMap<Id, Creature>,
    pub requests: BTreeMap<Id, Asked>,
    pub battles: BTreeMap<Id, Contest>,
    pub teams: BTreeMap<Id, Squad>,
    pub team_battles: BTreeMap<Id, TeamContest>,
    holdings: BTreeMap<Id, Holdings>,
    pub tournaments: BTreeMap<Id, Tourney>,
    /// Those that are pending.
    pub matches: BTreeMap<Id, Drawn>,
    /// Of the pending matches whose battles have begun.
    scores: BTreeMap<Id, TeamMatch>,
    /// By match: the teams of a deal's first battle, until its second begins.
    half_played_deals: BTreeMap<Id, [Vec<Recruit>; 2]>,
    last_command_day: u32,
    pub suspended: BTreeSet<Id>,
    /// All that was ever made, except by the house, with its owner.
    pub ever: BTreeMap<Id, Option<Id>>,
    /// How often some rare things came about.
    pub seen: BTreeMap<&'static str, u64>,
    signed_up: BTreeMap<Id, Time>,
    external_ids: BTreeMap<Id, ExternalId>,
    suspension_reasons: BTreeMap<Id, String>,
    metadata: BTreeMap<Id, metadata::Objects>,
    banned: Vec<ExternalId>,
    /// When each subject was erased.
    pub erasures: BTreeMap<Id, Time>,
    finished_erasures: BTreeSet<Id>,
    /// The subjects and all that they ever owned, by their ids as text.
    nameless: BTreeSet<String>,
    closed_at: Option<Time>,
    /// What must be deleted before the command at hand is done.
    doomed: Vec<Id>,
    /// Tournaments that have ended, and whose series must go on.
    to_follow: Vec<Tournament>,
    /// Prizes that were paid, until their tournament's finish accounts for them.
    paid: Vec<(Id, u64)>,
    /// Prizes that creatures get when their battles end.
    prizes_due: BTreeMap<Id, u64>,
    /// A player's winnings and experience, by day.
    takings: HashMap<(Id, u32), [u64; 2]>,
    purses: HashMap<[Id; 2], Time>,
    /// What each level may be, since nobody is told whether it rose by chance.
    levels: HashMap<Id, BTreeMap<Skill, RangeInclusive<u8>>>,
    rematches: HashMap<[Id; 2], Time>,
    /// For each key: the request, the first answer, its last event, and its time.
    receipts: HashMap<u64, (u64, String, u64, Time)>,
    pub now: Time,
    unheard: VecDeque<Event>,
}

impl Auditor {
    /// An `arena` has the house, the caps, the purse and the respite.
    pub fn new(strict: bool, arena: bool, catalog: Sketch) -> Self {
        let mut rules = Ruleset::from_toml(if strict { STRICT } else { "" }).unwrap();
        if arena {
            let Ruleset { fights, daily, house, .. } = &mut rules;
            (fights.purse, fights.purse_seconds, fights.respite_seconds) = (5, 60, 40);
            (fights.skill_total, daily.winnings, daily.experience) = (24, 25, 100);
            (house.fighters, house.wild_creatures, house.matches_per_day) = (3, true, 3);
            (house.ladder, house.cup) = (LadderSchedule::Weekly, CupSchedule::Daily);
            (house.ladder_prize, house.creature_ladder_prize, house.cup_prize) = (50, 300, 21);
            (house.team_ladder_prize, house.team_cup_prize) = (400, 101);
        }
        Self { strict, rules, catalog, ..Self::default() }
    }

    /// Audits one batch. An answer is absent where the caller was told only that the store failed.
    pub fn audit(
        &mut self,
        now: Time,
        errands: &[(Errand, Option<Result<Told, Failure>>)],
        events: Vec<Event>,
    ) {
        (self.now, self.unheard) = (now, events.into());
        for fighter in self.fighters.values_mut() {
            fighter.respite_until.take_if(|until| *until <= now);
        }
        // What lapsed before an erasure is read from the store after it.
        if let Some((Errand { caller, action: action @ Action::Erase(subject, _), .. }, _)) =
            errands.first()
            && self.stranger(*caller).is_none()
            && self.objections(*caller, action).is_empty()
        {
            self.erase_names(*subject);
        }
        self.hear_consequences();
        if !errands.is_empty() {
            self.last_command_day = now.day();
            self.check_nothing_is_owed();
        }
        for (errand, answer) in errands {
            let expected = catch_unwind(AssertUnwindSafe(|| self.expect(errand)));
            let expected = expected.unwrap_or_else(|panic| {
                println!("That was in {errand:?}, whose answer was {answer:?}");
                resume_unwind(panic)
            });
            match (expected, answer) {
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
        if let Some(refusal) = self.stranger(*caller) {
            return Err(vec![refusal]);
        }
        if let Some((key, request)) = key
            && let Some((first, text, seq, at)) = self.receipts.get(key)
            && self.now < at.plus_seconds(24 * 60 * 60)
        {
            let replay = Told { text: self.as_erased(text), seq: *seq, replayed: true };
            return if first == request { Ok(replay) } else { Err(vec!["KeyReused"]) };
        }
        let objections = self.objections(*caller, action);
        if !objections.is_empty() {
            return Err(objections);
        }
        let text = self.carry_out(*caller, action.clone());
        self.hear_of_prizes_after_a_battle();
        self.dismiss_stand_ins();
        self.check_nothing_is_owed();
        if let Some((key, request)) = *key {
            self.receipts.insert(key, (request, text.clone(), self.seq, self.now));
        }
        Ok(Told { text, seq: self.seq, replayed: false })
    }

    fn stranger(&self, caller: Caller) -> Option<&'static str> {
        let Caller::Player { id, token } = caller else { return None };
        match (self.players.get(&id), token) {
            (Some((_, tokens)), _) if token.is_none_or(|it| tokens.contains(&it)) => None,
            (_, Some(_)) => Some("UnknownToken"),
            (_, None) => Some("UnknownActAs"),
        }
    }

    fn count(&mut self, what: &'static str) {
        *self.seen.entry(what).or_default() += 1;
    }

    fn next_event(&mut self) -> EventData {
        let event = self.unheard.pop_front().expect("an event is not in the store");
        self.seq += 1;
        assert_eq!((event.seq, event.at), (self.seq, self.now));
        event.what
    }

    /// After a restart or an outage, the side to move has a whole turn.
    pub fn give_whole_turns(&mut self, now: Time) {
        let active = self.battles.values_mut().filter(|it| it.to_move.is_some());
        for lapses in active.filter_map(|it| it.lapses.as_mut()) {
            // A battle against the house may have longer than that left.
            let whole = self.closed_at.unwrap_or(now).plus_seconds(TURN);
            *lapses = whole.max(*lapses);
        }
        let whole = self.strict.then(|| self.closed_at.unwrap_or(now).plus_seconds(TURN));
        let active = self.team_battles.values_mut().filter(|it| it.game.is_some());
        let with_a_whole_turn = active.filter_map(|it| match it.occasion {
            Occasion::Live(seconds) => it.lapses.as_mut().zip(Some(now.plus_seconds(seconds))),
            _ => it.lapses.as_mut().zip(whole),
        });
        for (lapses, whole) in with_a_whole_turn {
            *lapses = whole.max(*lapses);
        }
    }

    /// Nothing, if there is no such person, creature or team.
    pub fn owner_of(&self, id: Id) -> Option<Option<Id>> {
        let person = self.people.get(&id).or(self.fighters.get(&id).map(|it| &it.person));
        let of_a_team = || self.teams.get(&id).map(|it| Some(it.team.owner));
        person.map(|it| it.owner).or(self.creatures.get(&id).map(|it| it.owner)).or_else(of_a_team)
    }

    fn deadline(&self, seconds: u64) -> Option<Time> {
        self.strict.then(|| self.now.plus_seconds(seconds))
    }

    /// A deadline for a player's answer. Its clock stands still while the world is closed.
    fn clock(&self, seconds: u64) -> Option<Time> {
        self.strict.then(|| self.closed_at.unwrap_or(self.now).plus_seconds(seconds))
    }

    /// Nothing, for what a guest or the admin owns.
    fn player_of(&self, id: Id) -> Option<Id> {
        self.owner_of(id).flatten().filter(|&it| it != Id::ADMIN)
    }

    fn rivals(&self, sides: [Id; 2]) -> [Id; 2] {
        let owner = |id| self.player_of(id).unwrap_or_else(|| self.original(id));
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
