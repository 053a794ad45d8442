//! Tells a caller which actions are open now, by running the commands' checks without their effects.

use super::battles::{AcceptBattle, CancelBattle, DeclineBattle, Forfeit, ProposeBattle};
use super::challenges::{AnswerFromList, AnswerRequest, IssueChallenge, Pick, RequestAnswer};
use super::creatures::{MakeAttack, RestCreature, TakeCreature, Train};
use super::entries::{DrawMatch, Enter, PlayMatch, SealSkill, Withdraw};
use super::entry_limits;
use super::house::Explore;
use super::items::Buy;
use super::people::Enlist;
use super::strikes::{MakeStrike, PrepareSpell, RestFighter};
use super::team_battles::{ExploreRegion, Spar};
use super::teams::CreateTeam;
use super::tournaments::{self, CancelTournament, DeleteTournament, FinishLadder, StartTournament};
use super::travel::{Return, Travel};
use crate::rules::catalog::{ItemId, RegionId};
use crate::rules::teams::Style;
use crate::rules::{CatalogId, Kind, Luck, Name, Skill, Skills, words};
use crate::world::prelude::*;
use crate::world::{IdSource, Moment};

words! {
    /// Something that a caller can do.
    #[schema(as = ActionName)]
    Action {
        CreateFighter = "create_fighter",
        CreateCreature = "create_creature",
        TakeStarter = "take_starter",
        CreateTeam = "create_team",
        CreateTournament = "create_tournament",
        Edit = "edit",
        Delete = "delete",
        Enlist = "enlist",
        Rest = "rest",
        Travel = "travel",
        Return = "return",
        PrepareSpell = "prepare_spell",
        AcceptNext = "accept_next",
        DeclineNext = "decline_next",
        Train = "train",
        Explore = "explore",
        Spar = "spar",
        Challenge = "challenge",
        ProposeBattle = "propose_battle",
        Strike = "strike",
        Attack = "attack",
        SpecialAttack = "special_attack",
        Buy = "buy",
        Enter = "enter",
        Withdraw = "withdraw",
        SealSkill = "seal_skill",
        DrawMatch = "draw_match",
        Forfeit = "forfeit",
        Accept = "accept",
        Decline = "decline",
        Cancel = "cancel",
        Start = "start",
        Finish = "finish",
        Play = "play",
    }
}

/// Whose actions are asked for.
#[derive(Clone, Debug, PartialEq)]
pub enum Question {
    Caller,
    One(Id),
    Pair(Id, Id),
    /// A fighter and an item, or a team and a region.
    WithEntry(Id, String),
}

/// An action, and what it would be refused with.
pub type Verdict = (Action, Option<Refusal>);

#[derive(Debug, Default)]
pub struct Answers {
    /// For each question, in order.
    pub verdicts: Vec<Vec<Verdict>>,
    /// The things asked about, those who take part in them, and their owners.
    pub subjects: Vec<Id>,
}

impl World {
    /// A question about something that is gone, or about a pair that cannot meet, has no verdicts.
    pub fn actions(
        &self,
        caller: Caller,
        questions: &[Question],
        now: Time,
        max_entities: usize,
    ) -> Answers {
        // A check has only `&Draft`, so it cannot use these generators.
        let (luck, ids) = (Luck::seeded(0), IdSource::seeded(0));
        let mut moment = Moment { now, seq: 0, luck, ids, max_entities };
        let trial = Trial(&Draft::new(self, caller, &mut moment));
        let mut answers = Answers::default();
        for question in questions {
            let (verdicts, named) = match *question {
                Question::Caller => (trial.of_the_caller(), [caller.id(), None]),
                Question::One(id) => (trial.of_one(id), [Some(id), None]),
                Question::Pair(id, other) => (trial.of_a_pair(id, other), [Some(id), Some(other)]),
                Question::WithEntry(id, ref entry) => {
                    (trial.with_entry(id, entry), [Some(id), None])
                }
            };
            answers.verdicts.push(verdicts);
            named.into_iter().flatten().for_each(|id| self.add_parties(id, &mut answers.subjects));
        }
        caller.id().add_subjects(&mut answers.subjects);
        answers
    }

    fn add_parties(&self, id: Id, all: &mut Vec<Id>) {
        let parties = match self.entity(id) {
            Some(Entity::Request(it)) => it.fighters.to_vec(),
            Some(Entity::Battle(it)) => it.sides.iter().map(|side| side.who.id).collect(),
            Some(Entity::Match(it)) => [it.tournament].into_iter().chain(it.entrants).collect(),
            _ => Vec::new(),
        };
        for id in [id].into_iter().chain(parties) {
            id.add_subjects(all);
            self.entity(id).and_then(Entity::owner).add_subjects(all);
        }
    }
}

/// Where a command has input of its own, such as a skill or a name, it is tried with valid input.
struct Trial<'a>(&'a Draft<'a>);

impl Trial<'_> {
    fn command<C: Check>(&self, action: Action, command: C) -> Verdict {
        let admitted = self.0.world.admit_writer(self.0.caller, C::EXEMPTION);
        (action, admitted.and_then(|()| command.check(self.0)).err())
    }

    /// For a command whose other checks are all about its input.
    fn checks<T>(&self, action: Action, checked: Result<T, Refusal>) -> Verdict {
        (action, self.0.world.admit_writer(self.0.caller, Exemption::None).and(checked).err())
    }

    fn edit_and_delete<T>(&self, owned: Result<T, Refusal>) -> Vec<Verdict> {
        let owned = owned.map(drop);
        vec![self.checks(Action::Edit, owned.clone()), self.checks(Action::Delete, owned)]
    }

    fn any_skill(&self) -> Skill {
        self.0.catalog.skill_order()[0]
    }

    /// What is being deleted counts as gone.
    fn entity(&self, id: Id) -> Option<&Entity> {
        self.0.entity(id).filter(|it| !self.0.is_leaving(id, it.owner()))
    }

    fn of_the_caller(&self) -> Vec<Verdict> {
        let draft = self.0;
        let admitted = || draft.world.admit(draft.caller);
        let quota = |sort| entry_limits::check_quota(draft, sort);
        let may_design = entry_limits::check_may_design(draft);
        let may_host = tournaments::check_hosts_limits(draft).and(draft.check_room());
        let team = CreateTeam { name: Name::trusted(""), members: Vec::new(), auto_accept: false };
        let mut all = vec![
            self.checks(Action::CreateFighter, admitted().and(quota(Relation::People))),
            self.checks(
                Action::CreateCreature,
                admitted().and(may_design).and(quota(Relation::Creatures)),
            ),
            self.command(Action::CreateTeam, team),
            self.checks(Action::CreateTournament, admitted().and(may_host)),
        ];
        if let Some((species, _)) = draft.catalog.species.offered().find(|(_, it)| it.starter) {
            let take = TakeCreature { species, nickname: None, level: None, auto_accept: false };
            all.push(self.command(Action::TakeStarter, take));
        }
        all
    }

    fn of_one(&self, id: Id) -> Vec<Verdict> {
        let (draft, auto) = (self.0, false);
        let from_list = |answer| AnswerFromList { fighter: id, answer, pick: Pick::First };
        let answer = |answer| AnswerRequest { request: id, answer };
        match self.entity(id) {
            Some(Entity::Person(_)) => {
                let (kind, skills) = (Kind::Fighter, Skills::default());
                let mut all = self.edit_and_delete(draft.own_person(id));
                all.push(self.command(
                    Action::Enlist,
                    Enlist { person: id, kind, skills, auto_accept: false },
                ));
                all
            }
            Some(Entity::Fighter(_)) => {
                let mut all = self.edit_and_delete(draft.own_fighter(id));
                all.extend([
                    self.command(Action::Rest, RestFighter(id)),
                    self.command(Action::Travel, Travel(id)),
                    self.command(Action::Return, Return(id)),
                    self.command(Action::PrepareSpell, PrepareSpell(id)),
                    self.command(Action::AcceptNext, from_list(RequestAnswer::Accept)),
                    self.command(Action::DeclineNext, from_list(RequestAnswer::Decline)),
                ]);
                all
            }
            Some(Entity::Creature(_)) => {
                let mut all = self.edit_and_delete(draft.own_creature(id));
                all.extend([
                    self.command(Action::Rest, RestCreature(id)),
                    self.command(Action::Train, Train { creature: id, experience: 1 }),
                    self.command(Action::Explore, Explore { creature: id, auto }),
                ]);
                all
            }
            Some(Entity::Team(_)) => {
                let mut all = self.edit_and_delete(draft.own_team(id));
                all.push(
                    self.command(Action::Spar, Spar { team: id, style: Style::Careful, auto }),
                );
                all
            }
            Some(Entity::Request(_)) => vec![
                self.command(Action::Accept, answer(RequestAnswer::Accept)),
                self.command(Action::Decline, answer(RequestAnswer::Decline)),
                self.command(Action::Withdraw, answer(RequestAnswer::Withdraw)),
            ],
            Some(Entity::Battle(_)) => vec![
                self.command(Action::Accept, AcceptBattle { battle: id, auto }),
                self.command(Action::Decline, DeclineBattle(id)),
                self.command(Action::Cancel, CancelBattle(id)),
            ],
            Some(Entity::Tournament(_)) => vec![
                self.command(Action::Start, StartTournament(id)),
                self.command(Action::Finish, FinishLadder(id)),
                self.command(Action::Cancel, CancelTournament(id)),
                self.command(Action::Delete, DeleteTournament(id)),
            ],
            Some(Entity::Match(_)) => {
                vec![self.command(Action::Play, PlayMatch { id, skill: self.any_skill() })]
            }
            _ => Vec::new(),
        }
    }

    fn of_a_pair(&self, id: Id, other: Id) -> Vec<Verdict> {
        let (skill, auto) = (self.any_skill(), false);
        let propose = || {
            self.command(
                Action::ProposeBattle,
                ProposeBattle { challenger: id, opponent: other, auto },
            )
        };
        let attack = |special| MakeAttack { attacker: id, target: other, special };
        match (self.entity(id), self.entity(other)) {
            (Some(Entity::Fighter(_)), Some(Entity::Fighter(_))) => vec![
                self.challenge(id, other),
                propose(),
                self.command(Action::Strike, MakeStrike { attacker: id, target: other }),
            ],
            (Some(Entity::Creature(_)), Some(Entity::Creature(_))) => vec![
                propose(),
                self.command(Action::Attack, attack(false)),
                self.command(Action::SpecialAttack, attack(true)),
            ],
            (Some(Entity::Team(_)), Some(Entity::Team(_))) => vec![propose()],
            // An entrant or a side that the house made up is no entity.
            (_, Some(Entity::Tournament(_))) => {
                let (tournament, entrant) = (other, id);
                vec![
                    self.command(Action::Enter, Enter { tournament, entrant, skill: None }),
                    self.command(Action::Withdraw, Withdraw { tournament, entrant }),
                    self.command(Action::SealSkill, SealSkill { tournament, entrant, skill }),
                    self.command(
                        Action::DrawMatch,
                        DrawMatch { tournament, entrant, skill: None, auto },
                    ),
                ]
            }
            (_, Some(Entity::Battle(_))) => {
                vec![self.command(Action::Forfeit, Forfeit { battle: other, side: id })]
            }
            _ => Vec::new(),
        }
    }

    /// It is a duplicate only if a request is pending for every skill.
    fn challenge(&self, challenger: Id, opponent: Id) -> Verdict {
        let with =
            |skill| self.command(Action::Challenge, IssueChallenge { challenger, opponent, skill });
        let mut verdicts = self.0.catalog.skill_order().iter().copied().map(with);
        let is_new =
            |(_, refusal): &Verdict| !matches!(refusal, Some(Refusal::DuplicateChallenge(_)));
        verdicts.find(is_new).unwrap_or_else(|| with(self.any_skill()))
    }

    fn with_entry(&self, id: Id, entry: &str) -> Vec<Verdict> {
        let catalog = self.0.catalog;
        let verdict = match self.entity(id) {
            Some(Entity::Fighter(_)) => (ItemId::new(entry)
                .filter(|it| catalog.items.contains_key(it)))
            .map(|item| self.command(Action::Buy, Buy { fighter: id, item, quantity: 1 })),
            Some(Entity::Team(_)) => {
                (RegionId::new(entry).filter(|it| catalog.regions.contains_key(it))).map(|region| {
                    self.command(Action::Explore, ExploreRegion { team: id, region, auto: false })
                })
            }
            _ => None,
        };
        Vec::from_iter(verdict)
    }
}
