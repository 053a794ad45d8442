//! Tests of the auditor itself: it accepts what the engine really did, and objects to a forgery.

mod team_matches;
mod teams;

use std::panic::{AssertUnwindSafe, catch_unwind};

use super::Auditor;
use crate::engine::tests::actions::{Action, Errand, Move};
use crate::engine::tests::node::{Node, events_after, poll};
use crate::rules::catalog::sketch::Sketch;
use crate::rules::tournament::Format;
use crate::rules::{Kind, Name, Skill};
use crate::world::commands::CreateTournament;
use crate::world::tests::tournaments::contest;
use crate::world::*;

/// An arena, with every batch that it has stored.
struct Trial {
    node: Node,
    auditor: Auditor,
    /// As it was before the first batch.
    fresh: Auditor,
    batches: Vec<(Time, Vec<Errand>, Vec<EventData>)>,
}

impl Trial {
    fn new() -> Self {
        Self::before(Auditor::new(false, true, Sketch::classic()))
    }

    fn before(auditor: Auditor) -> Self {
        let node = Node::playing(auditor.menagerie.game(&auditor.catalog, &auditor.rules));
        let mut trial = Self { node, fresh: auditor.clone(), auditor, batches: Vec::new() };
        trial.step(None);
        trial
    }

    fn step(&mut self, errand: Option<Errand>) {
        self.node.clock.wind(1_000);
        let answer = errand.as_ref().map(|it| it.send(&self.node.engine));
        self.node.writer.step();
        answer.into_iter().for_each(|mut it| _ = poll(&mut it).unwrap().unwrap());
        let events = events_after(&self.node.disk.store(false).0, self.auditor.seq);
        let happenings = events.into_iter().map(|it| it.what).collect();
        let batch = (self.node.clock.now(), Vec::from_iter(errand), happenings);
        hear(&mut self.auditor, batch.clone());
        self.batches.push(batch);
    }

    fn run(&mut self, caller: Caller, action: Action) {
        self.step(Some(Errand { caller, action, key: None }));
    }

    fn fighter(&mut self, caller: Caller, level: u8) -> Id {
        let name = Name::trusted(format!("No. {}", self.auditor.seq));
        self.run(caller, Action::Create(name, 20, 100, Some((Kind::Fighter, vec![level; 4]))));
        *self.auditor.fighters.keys().last().unwrap()
    }

    /// A whole tournament, among fighters of levels 1 to 4.
    fn of(format: Format) -> Self {
        let mut trial = Self::new();
        let entrants = [1, 2, 3, 4].map(|level| trial.fighter(Caller::Admin, level));
        let settings = CreateTournament { prizes: vec![100, 50], ..contest(format, &entrants) };
        trial.run(Caller::Admin, Action::Tournament(Move::Host(settings)));
        let id = *trial.auditor.tournaments.keys().last().unwrap();
        trial.run(Caller::Admin, Action::Tournament(Move::Start(id)));
        (0..8).for_each(|_| trial.step(None));
        assert_eq!(trial.auditor.tournaments[&id].said.status, TournamentStatus::Finished);
        trial
    }

    /// Hears it all again, with each event replaced by what `forge` makes of it.
    fn objects(&self, objection: &str, mut forge: impl FnMut(EventData) -> Vec<EventData>) {
        let mut auditor = self.fresh.clone();
        let retrial = AssertUnwindSafe(|| {
            for (now, errands, happenings) in self.batches.clone() {
                hear(
                    &mut auditor,
                    (now, errands, happenings.into_iter().flat_map(&mut forge).collect()),
                );
            }
        });
        let panic = catch_unwind(retrial).expect_err("the forgery passed");
        let said =
            panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref().copied());
        assert!(said.unwrap().contains(objection), "{said:?}");
    }
}

fn hear(auditor: &mut Auditor, (now, errands, happenings): (Time, Vec<Errand>, Vec<EventData>)) {
    let events = (auditor.seq + 1..).zip(happenings).map(|(seq, what)| Event::new(seq, now, what));
    let unanswered = Vec::from_iter(errands.into_iter().map(|it| (it, None)));
    auditor.audit(now, &unanswered, events.collect());
}

#[test]
fn it_catches_a_wrong_prize_and_a_missing_one() {
    let trial = Trial::of(Format::Knockout);
    trial.objects("the wrong prizes", |mut what| {
        if let EventData::FighterGranted(it) = &mut what {
            (it.amount, it.to.wealth) = (it.amount + 1, it.to.wealth + 1);
        }
        vec![what]
    });
    trial.objects("the wrong prizes", |what| match what {
        EventData::FighterGranted(it) if it.amount == 50 => vec![],
        other => vec![other],
    });
}

#[test]
fn it_catches_a_double_payment() {
    Trial::of(Format::Knockout).objects("paid twice", |what| match what.clone() {
        EventData::FighterGranted(mut again) => {
            again.to.wealth += again.amount as u64;
            vec![what, EventData::FighterGranted(again)]
        }
        _ => vec![what],
    });
}

#[test]
fn it_catches_a_wrong_winner_of_a_bout_a_match_or_a_tournament() {
    let trial = Trial::of(Format::Knockout);
    for (objection, of_bouts_too) in [("the wrong winner", false), ("the lower level won", true)] {
        trial.objects(objection, |mut what| {
            if let EventData::Match(it) = &mut what {
                it.winner = it.winner.map(|side| side.other());
                it.bouts
                    .iter_mut()
                    .filter(|_| of_bouts_too)
                    .for_each(|it| it.winner = it.winner.other());
            }
            vec![what]
        });
    }
    let weakest =
        *trial.auditor.tournaments.values().last().unwrap().entries.keys().next().unwrap();
    trial.objects("the wrong winners", |mut what| {
        if let EventData::Tournament(it) = &mut what {
            it.winners.iter_mut().for_each(|it| it.who.id = weakest);
        }
        vec![what]
    });
}

#[test]
fn it_catches_a_pair_that_meets_twice() {
    let mut first = None;
    Trial::of(Format::RoundRobin).objects("a pair meets too often", |mut what| {
        if let EventData::Match(it) = &mut what {
            let [one, other] = first.get_or_insert(it.sides.clone()).clone();
            if it.round == Some(2) {
                it.sides = [other, one];
            }
        }
        vec![what]
    });
}

#[test]
fn it_catches_winnings_past_the_days_cap() {
    let mut trial = Trial::new();
    trial.run(Caller::Guest, Action::SignUp(Name::trusted("Ada"), TokenHash::of(b"Ada")));
    let player = Caller::Player { id: *trial.auditor.players.keys().next().unwrap(), token: None };
    let champion = trial.fighter(player, 6);
    for _ in 0..4 {
        let victim = trial.fighter(Caller::Guest, 0);
        trial.run(player, Action::Challenge(champion, victim, Skill::SPEAR));
    }
    assert_eq!(trial.auditor.fighters[&champion].wealth, 125);
    // The prize that was cut to fit, and then the friendly fight.
    for real_prize in [5, 0] {
        trial.objects("over the cap", |mut what| {
            if let EventData::Challenge(Challenge { state: ChallengeState::Fought(bout), .. }) =
                &mut what
                && bout.prize == real_prize
            {
                (bout.prize, bout.loss) = (10, 10);
            }
            vec![what]
        });
    }
}
