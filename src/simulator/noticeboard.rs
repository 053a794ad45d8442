//! What anyone can work out by following the public events. All the bots read this one copy.

use std::collections::{HashMap, VecDeque};

use crate::rules::{Bout, Ruleset, Shortfall, Side, Skill, Terms};
use crate::world::{
    BattleStatus, Challenge, ChallengeState, Event, EventData, Fighter, Id, Party, Rivals, Time,
};

/// Larger than the ratings' own, since a skill's record is only a part of a fighter's.
const ELO_K: f64 = 48.0;
const LOBBY_SIZE: usize = 24;

/// A fighter's public record in one skill.
#[derive(Clone, Copy, Default)]
pub struct SkillRecord {
    /// Elo, from 0.
    pub strength: f64,
    /// Fights that may have raised the skill, and levels that it gained for certain.
    pub lessons: u64,
    pub certain_gains: u64,
    asked: u32,
    accepted: u32,
}

impl SkillRecord {
    /// How likely the next request is to be accepted. A stranger has the benefit of the doubt.
    pub fn willingness(self) -> f64 {
        f64::from(self.accepted + 1) / f64::from(self.asked + 1)
    }
}

/// The chance of a win for the side that is this many Elo points ahead.
pub fn win_chance(lead: f64) -> f64 {
    1.0 / (1.0 + 10f64.powf(-lead / 400.0))
}

#[derive(Default)]
pub struct Noticeboard {
    pub fighters: Vec<Id>,
    /// The house's fighters, who are not among the others.
    pub house: Vec<Id>,
    pub creatures: Vec<Id>,
    /// The creatures that last proposed a battle, whose owners are probably still about.
    pub lobby: VecDeque<Id>,
    skills: Vec<Skill>,
    /// A record for each of `skills`.
    forms: HashMap<Id, Vec<SkillRecord>>,
    blank: Vec<SkillRecord>,
    respites: HashMap<Id, Time>,
    next_purses: HashMap<Rivals, Time>,
}

fn rivals(pair: [&Fighter; 2]) -> Rivals {
    Rivals::of(pair.map(|fighter| (fighter.id, fighter.owner)))
}

impl Noticeboard {
    pub fn new(skills: &[Skill]) -> Self {
        let blank = vec![SkillRecord::default(); skills.len()];
        Self { skills: skills.to_vec(), blank, ..Self::default() }
    }

    /// A stranger's are blank.
    pub fn forms(&self, fighter: Option<Id>) -> &[SkillRecord] {
        fighter.and_then(|id| self.forms.get(&id)).unwrap_or(&self.blank)
    }

    fn form(&mut self, fighter: Id, skill: Skill) -> &mut SkillRecord {
        let position = self.skills.iter().position(|&it| it == skill).unwrap_or_default();
        &mut self.forms.entry(fighter).or_insert_with(|| self.blank.clone())[position]
    }

    /// What a fight between this challenger and this opponent would be for.
    pub fn terms(&self, pair: [&Fighter; 2], now: Time) -> Terms {
        let is_running = |until: Option<&Time>| until.is_some_and(|&until| until > now);
        let opponent = pair[Side::Opponent];
        match opponent.may_decline() {
            true if !is_running(self.next_purses.get(&rivals(pair))) => Terms::Purse,
            false if is_running(self.respites.get(&opponent.id)) => Terms::Respite,
            _ => Terms::Stake,
        }
    }

    pub fn read(&mut self, event: &Event, rules: &Ruleset) {
        match &event.what {
            EventData::FighterCreated(it) if it.role.is_the_houses() => self.house.push(it.id),
            EventData::FighterCreated(fighter) => self.fighters.push(fighter.id),
            EventData::CreatureCreated(creature) => self.creatures.push(creature.id),
            EventData::FighterDeleted(Party { who, .. }) => {
                self.fighters.retain(|&id| id != who.id);
                self.forms.remove(&who.id);
            }
            EventData::Challenge(outcome) => {
                let [challenger, opponent] = &outcome.fighters;
                if outcome.id.seq() == event.seq {
                    self.respites.remove(&challenger.id);
                    self.form(opponent.id, outcome.skill).asked += 1;
                }
                if let ChallengeState::Fought(bout) = outcome.state {
                    self.form(opponent.id, outcome.skill).accepted += 1;
                    self.note_result(outcome, bout, rules);
                    self.note_waits(outcome, bout, event.at, rules);
                }
            }
            EventData::Match(it) => {
                for bout in &it.bouts {
                    let pair = [bout.winner, bout.winner.other()].map(|side| it.sides[side].who.id);
                    self.note_win(pair, bout.skill);
                }
            }
            EventData::Battle(battle) if battle.status == BattleStatus::Pending => {
                let proposer = battle.sides[Side::Challenger].who.id;
                self.lobby.retain(|&id| id != proposer);
                self.lobby.push_front(proposer);
                self.lobby.truncate(LOBBY_SIZE);
            }
            _ => {}
        }
    }

    fn note_win(&mut self, [winner, loser]: [Id; 2], skill: Skill) {
        let lead = self.form(winner, skill).strength - self.form(loser, skill).strength;
        let points = ELO_K * (1.0 - win_chance(lead));
        self.form(winner, skill).strength += points;
        self.form(loser, skill).strength -= points;
    }

    fn note_result(&mut self, fight: &Challenge, bout: Bout, rules: &Ruleset) {
        let [winner, loser] = [bout.winner, bout.winner.other()].map(|side| &fight.fighters[side]);
        let skill = fight.skill;
        self.note_win([winner.id, loser.id], skill);
        match rules.fights.upset(winner.kind, loser.kind) {
            Some(upset) => self.form(winner.id, skill).certain_gains += upset.skill_gain,
            None => [winner, loser].iter().for_each(|it| self.form(it.id, skill).lessons += 1),
        }
    }

    fn note_waits(&mut self, fight: &Challenge, bout: Bout, at: Time, rules: &Ruleset) {
        let pair = fight.fighters.each_ref();
        let opponent = pair[Side::Opponent];
        let Some(payout) = bout.payout else { return };
        debug_assert!(
            match (self.terms(pair, at), bout.winner) {
                _ if payout.terms == Terms::Friendly => true,
                (Terms::Purse, Side::Challenger) => payout.terms == Terms::Stake,
                (Terms::Purse, _)
                    if payout.purse == 0 && payout.shortfall == Some(Shortfall::Allowance) =>
                    payout.terms == Terms::Stake,
                (foreseen, _) => payout.terms == foreseen || rules.fights.purse == 0,
            },
            "terms were misread"
        );
        if payout.purse > 0 {
            self.next_purses.insert(rivals(pair), at.plus_seconds(rules.fights.purse_seconds));
        }
        let earns_respites = !opponent.may_decline() && !opponent.role.is_the_houses();
        if bout.winner == Side::Challenger && bout.loss > 0 && earns_respites {
            self.respites.insert(opponent.id, at.plus_seconds(rules.fights.respite_seconds));
        }
    }
}
