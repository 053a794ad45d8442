//! What is reported as open is allowed, and what is reported as closed is refused for that reason.

use std::cell::RefCell;
use std::collections::BTreeSet;

use proptest::prelude::*;

use super::Yard;
use super::steps::for_random_games;
use crate::rules::catalog::{ItemId, RegionId};
use crate::rules::teams::Style;
use crate::rules::tournament::Format;
use crate::rules::{CatalogId, Kind, Luck, Name, Skills, Word};
use crate::world::commands::*;
use crate::world::*;

/// Decides whole commands, and discards them.
struct Rehearsal<'a> {
    yard: &'a Yard,
    caller: Caller,
}

impl Rehearsal<'_> {
    fn refusal(&self, command: impl Command) -> Option<Refusal> {
        let (luck, ids) = (Luck::seeded(self.yard.moment.seq), IdSource::seeded(u64::MAX));
        let mut moment = Moment { luck, ids, ..self.yard.moment };
        self.yard.world.decide(command, self.caller, &mut moment).err()
    }

    fn of(&self, question: &Question, action: Action) -> Option<Refusal> {
        match *question {
            Question::Caller => self.creation(action),
            Question::One(id) => self.alone(id, action),
            Question::Pair(id, other) => self.pair(id, other, action),
            Question::WithEntry(fighter, ref item) if action == Action::Buy => {
                self.refusal(Buy { fighter, item: ItemId::new(item).unwrap(), quantity: 1 })
            }
            Question::WithEntry(team, ref region) => self.refusal(ExploreRegion {
                team,
                region: RegionId::new(region).unwrap(),
                auto: false,
            }),
        }
    }

    fn creation(&self, action: Action) -> Option<Refusal> {
        let (name, auto_accept) = (Name::trusted("Newcomer"), false);
        match action {
            Action::CreateFighter => {
                let person = CreatePerson { name, age: 30, wealth: 1 };
                self.refusal(CreateFighter {
                    person,
                    kind: Kind::Wizard,
                    skills: Skills::default(),
                    auto_accept,
                })
            }
            Action::CreateCreature => self.refusal(CreateCreature {
                species: name,
                nickname: None,
                auto_accept,
                max_hit_points: 1,
                attack: 1,
                defense: 0,
                experience_value: 100,
                evolution: None,
            }),
            Action::TakeStarter => {
                let starters =
                    self.yard.world.catalog().species.offered().filter(|it| it.1.starter);
                let species = starters.last().unwrap().0;
                self.refusal(TakeCreature { species, nickname: None, level: None, auto_accept })
            }
            Action::CreateTeam => {
                self.refusal(CreateTeam { name, members: Vec::new(), auto_accept })
            }
            _ => self.refusal(CreateTournament {
                prizes: Vec::new(),
                ..super::tournaments::contest(Format::Knockout, &[])
            }),
        }
    }

    fn alone(&self, id: Id, action: Action) -> Option<Refusal> {
        let (auto, auto_accept) = (false, Some(true));
        let answer = |answer| self.refusal(AnswerRequest { request: id, answer });
        let from_list =
            |answer| self.refusal(AnswerFromList { fighter: id, answer, pick: Pick::Random });
        let skill = *self.yard.world.catalog().skill_order().last().unwrap();
        match (action, self.yard.world.entity(id).unwrap()) {
            (Action::Edit, Entity::Person(_)) => {
                self.refusal(EditPerson { person: id, name: None })
            }
            (Action::Edit, Entity::Fighter(_)) => {
                self.refusal(EditFighter { fighter: id, name: None, auto_accept })
            }
            (Action::Edit, Entity::Creature(_)) => {
                self.refusal(EditCreature { creature: id, nickname: None, auto_accept })
            }
            (Action::Edit, _) => {
                self.refusal(EditTeam { team: id, name: None, members: None, auto_accept })
            }
            (Action::Delete, Entity::Person(_)) => self.refusal(DeletePerson(id)),
            (Action::Delete, Entity::Fighter(_)) => self.refusal(DeleteFighter(id)),
            (Action::Delete, Entity::Creature(_)) => self.refusal(DeleteCreature(id)),
            (Action::Delete, Entity::Team(_)) => self.refusal(DeleteTeam(id)),
            (Action::Delete, _) => self.refusal(DeleteTournament(id)),
            (Action::Enlist, _) => self.refusal(Enlist {
                person: id,
                kind: Kind::Warrior,
                skills: Skills::default(),
                auto_accept: auto,
            }),
            (Action::Rest, Entity::Fighter(_)) => self.refusal(RestFighter(id)),
            (Action::Rest, _) => self.refusal(RestCreature(id)),
            (Action::Travel, _) => self.refusal(Travel(id)),
            (Action::Return, _) => self.refusal(Return(id)),
            (Action::PrepareSpell, _) => self.refusal(PrepareSpell(id)),
            (Action::AcceptNext, _) => from_list(RequestAnswer::Accept),
            (Action::DeclineNext, _) => from_list(RequestAnswer::Decline),
            (Action::Train, _) => self.refusal(Train { creature: id, experience: 500 }),
            (Action::Explore, _) => self.refusal(Explore { creature: id, auto }),
            (Action::Spar, _) => self.refusal(Spar { team: id, style: Style::ALL[0], auto }),
            (Action::Accept, Entity::Request(_)) => answer(RequestAnswer::Accept),
            (Action::Decline, Entity::Request(_)) => answer(RequestAnswer::Decline),
            (Action::Withdraw, _) => answer(RequestAnswer::Withdraw),
            (Action::Accept, _) => self.refusal(AcceptBattle { battle: id, auto }),
            (Action::Decline, _) => self.refusal(DeclineBattle(id)),
            (Action::Cancel, Entity::Battle(_)) => self.refusal(CancelBattle(id)),
            (Action::Cancel, _) => self.refusal(CancelTournament(id)),
            (Action::Start, _) => self.refusal(StartTournament(id)),
            (Action::Finish, _) => self.refusal(FinishLadder(id)),
            (Action::Play, _) => self.refusal(PlayMatch { id, skill }),
            _ => panic!("{action} takes a pair"),
        }
    }

    fn pair(&self, id: Id, other: Id, action: Action) -> Option<Refusal> {
        let (tournament, entrant, auto) = (other, id, false);
        let skills = self.yard.world.catalog().skill_order();
        match action {
            Action::Challenge => {
                let with = |&skill| {
                    self.refusal(IssueChallenge { challenger: id, opponent: other, skill })
                };
                let mut refusals = skills.iter().map(with);
                refusals
                    .find(|it| !matches!(it, Some(Refusal::DuplicateChallenge(_))))
                    .unwrap_or_else(|| with(&skills[0]))
            }
            Action::ProposeBattle => {
                self.refusal(ProposeBattle { challenger: id, opponent: other, auto })
            }
            Action::Strike => self.refusal(MakeStrike { attacker: id, target: other }),
            Action::Attack | Action::SpecialAttack => self.refusal(MakeAttack {
                attacker: id,
                target: other,
                special: action == Action::SpecialAttack,
            }),
            Action::Enter => self.refusal(Enter { tournament, entrant, skill: None }),
            Action::Withdraw => self.refusal(Withdraw { tournament, entrant }),
            Action::SealSkill => self.refusal(SealSkill { tournament, entrant, skill: skills[0] }),
            Action::DrawMatch => self.refusal(DrawMatch { tournament, entrant, skill: None, auto }),
            Action::Forfeit => self.refusal(Forfeit { battle: other, side: id }),
            _ => panic!("{action} takes no pair"),
        }
    }
}

#[test]
fn every_verdict_is_what_the_command_then_does() {
    let seen = RefCell::new(BTreeSet::new());
    for_random_games(12, |game, seed, steps| {
        let mut yard = Yard::playing(game, seed);
        // Some worlds fill up.
        if seed.is_multiple_of(5) {
            yard.moment.max_entities = yard.world.room_taken() + 30;
        }
        for &step in steps {
            _ = yard.play(step);
            let (caller, questions) = yard.questions(step.dice[0]);
            let answers =
                yard.world.actions(caller, &questions, yard.moment.now, yard.moment.max_entities);
            let rehearsal = Rehearsal { yard: &yard, caller };
            for (question, verdicts) in questions.iter().zip(answers.verdicts) {
                for (action, refusal) in verdicts {
                    seen.borrow_mut().insert((action, refusal.is_none()));
                    prop_assert_eq!(
                        refusal,
                        rehearsal.of(question, action),
                        "{} of {:?}",
                        action,
                        question
                    );
                }
            }
        }
        Ok(())
    });
    let all = Action::ALL.iter().flat_map(|&action| [(action, false), (action, true)]);
    assert_eq!(Vec::from_iter(all.filter(|it| !seen.borrow().contains(it))), [], "never came up");
}

#[test]
fn a_prospect_tells_sending_from_accepting() {
    let waiting = RefCell::new(BTreeSet::new());
    for_random_games(6, |game, seed, steps| {
        let mut yard = Yard::playing(game, seed);
        for &step in steps {
            _ = yard.play(step);
            let (world, now) = (&yard.world, yard.moment.now);
            let admin = Rehearsal { yard: &yard, caller: Caller::Admin };
            for question in yard.questions(step.dice[0]).1 {
                let Question::Pair(id, other) = question else { continue };
                if !world.fighter(id).is_ok_and(|it| it.role == Role::Ordinary) {
                    continue;
                }
                for (meeting, action) in
                    [(Meeting::Fight, Action::Challenge), (Meeting::Battle, Action::ProposeBattle)]
                {
                    for Prospect { forecast, .. } in
                        world.opponents_of_fighter(id, meeting, &[other], now, 1).unwrap()
                    {
                        prop_assert_eq!(&forecast.send_blocked_by, &admin.pair(id, other, action));
                        if forecast.send_blocked_by.is_none() && forecast.blocked_by.is_some() {
                            prop_assert!(!forecast.at_once);
                            waiting.borrow_mut().insert(meeting);
                        }
                    }
                }
            }
        }
        Ok(())
    });
    assert_eq!(Vec::from_iter(waiting.take()), [Meeting::Fight, Meeting::Battle]);
}
