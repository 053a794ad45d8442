//! Random play: steps that proptest can shrink, and the command that each stands for.

mod choices;
mod hosting;
mod menagerie;
mod metadata;
mod questions;
mod teams;
mod tournaments;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestCaseResult, TestRunner};

use self::choices::*;
use super::Yard;
use crate::rules::catalog::sketch::Sketch;
use crate::rules::{
    Amendment, Catalog, Game, Kind, Luck, MAX_TOTAL, Name, Ruleset, Skill, Skills, Word,
};
use crate::world::commands::*;
use crate::world::{
    Caller, Command, Evolution, Grant, Id, Lookup, Output, Refusal, Replayable, TokenHash,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verb {
    SignUp,
    Tokens,
    CreatePerson,
    CreateFighter,
    Enlist,
    Grant,
    Challenge,
    Answer,
    AnswerFromList,
    Travel,
    Prepare,
    Strike,
    Rest,
    CreateCreature,
    Attack,
    Train,
    Propose,
    AcceptBattle,
    EndBattle,
    Delete,
    Wait,
    Restart,
    Explore,
    Edit,
    Metadata,
    Suspend,
    Erase,
    Amend,
    Host,
    Enter,
    Seal,
    Withdraw,
    Start,
    EndTournament,
    Draw,
    PlayMatch,
    TakeCreature,
    CreateTeam,
    EditTeam,
    DeleteTeam,
    ProposeTeams,
    Spar,
    ExploreRegion,
    Choose,
    Buy,
    GrantItem,
}

/// How often each verb comes up.
const WEIGHTS: [(Verb, usize); 36] = [
    (Verb::SignUp, 2),
    (Verb::Tokens, 1),
    (Verb::CreatePerson, 2),
    (Verb::CreateFighter, 8),
    (Verb::Enlist, 2),
    (Verb::Grant, 2),
    (Verb::Challenge, 16),
    (Verb::Answer, 5),
    (Verb::AnswerFromList, 3),
    (Verb::Travel, 6),
    (Verb::Prepare, 3),
    (Verb::Strike, 6),
    (Verb::Rest, 2),
    (Verb::CreateCreature, 4),
    (Verb::Attack, 7),
    (Verb::Train, 2),
    (Verb::Propose, 10),
    (Verb::AcceptBattle, 5),
    (Verb::EndBattle, 3),
    (Verb::Delete, 3),
    (Verb::Wait, 4),
    (Verb::Restart, 1),
    (Verb::Explore, 2),
    (Verb::Edit, 3),
    (Verb::Metadata, 4),
    (Verb::Suspend, 1),
    (Verb::Erase, 1),
    (Verb::Amend, 2),
    (Verb::Host, 3),
    (Verb::Enter, 10),
    (Verb::Seal, 2),
    (Verb::Withdraw, 2),
    (Verb::Start, 3),
    (Verb::EndTournament, 1),
    (Verb::Draw, 6),
    (Verb::PlayMatch, 3),
];

/// One attempted action. Its targets are picked from whatever exists when it runs.
#[derive(Clone, Copy, Debug)]
pub struct Step {
    pub verb: Verb,
    pub who: u8,
    pub dice: [u8; 4],
}

/// How the secrets of one world differ from those of another that plays the same steps.
#[derive(Clone, Copy, Default)]
pub struct Twist {
    /// A new fighter has up to this much more of each level.
    pub bonus: u8,
    /// A sealed skill is this much further along the list.
    pub shift: u8,
}

/// Checks `property` on seeded games under each built-in game, half of them with a generated
/// catalog. A failure is shrunk and shown.
pub fn for_random_games(games: u32, property: impl Fn(&Game, u64, &[Step]) -> TestCaseResult) {
    for (seed, name) in (0..).zip(Game::BUILT_IN) {
        let built_in = Game::built_in(name).unwrap();
        let with_teams = teams::WEIGHTS.iter().filter(|_| !built_in.catalog.species.is_empty());
        let weights = WEIGHTS.iter().chain(with_teams);
        let verbs: Vec<_> = weights.flat_map(|&(verb, weight)| vec![verb; weight]).collect();
        let step = (prop::sample::select(verbs), any::<u8>(), any::<[u8; 4]>())
            .prop_map(|(verb, who, dice)| Step { verb, who, dice });
        let game = (any::<u64>(), prop::collection::vec(step, 0..600));
        let config = Config {
            cases: games,
            rng_seed: RngSeed::Fixed(seed),
            failure_persistence: None,
            ..Config::default()
        };
        TestRunner::new(config)
            .run(&game, |(seed, steps)| property(&game_of(&built_in, seed), seed, &steps))
            .unwrap_or_else(|failure| panic!("under {name}: {failure}"));
    }
}

fn game_of(built_in: &Game, seed: u64) -> Game {
    if seed.is_multiple_of(2) {
        return built_in.clone();
    }
    let mut luck = Luck::seeded(seed);
    let sketch = Sketch::generated(&mut luck);
    if built_in.catalog.species.is_empty() {
        return sketch.game(&built_in.rules);
    }
    // Under the classic rules, typed-in creatures meet those of the catalog.
    let rules = if luck.coin() { built_in.rules } else { Ruleset::classic() };
    Amendment::from(menagerie::body(&sketch, &rules, &mut luck)).new_game().unwrap()
}

fn one_of<T: Copy>(choices: &[T], die: u8) -> T {
    choices[usize::from(die) % choices.len()]
}

impl Step {
    /// Levels within the league's budget, which `bonus` raises without leaving it.
    fn skills(self, count: usize, bonus: u8) -> Skills {
        let level = |die: u8, most: u8| (die % (most + 1) + bonus).min(most);
        let [a, b, c, d] = self.dice;
        let mut levels = vec![level(a, 10), level(b, 3), level(c, 3), level(d, 3)];
        levels.resize(count, 0);
        if count > 4 {
            levels.rotate_right(usize::from(b / 4) % count);
        }
        Skills::new(if d > 245 { vec![10; count] } else { levels }).unwrap()
    }

    fn name(self) -> Name {
        Name::trusted(one_of(&["Ada", "ADA", "Adam", "Bo", "Cy", "Di", "Éa", "Flo"], self.dice[0]))
    }

    fn person(self) -> CreatePerson {
        let wealth = one_of(&[0, 1, 7, 30, 60, 100, 100, 100, 100, 500], self.dice[2]);
        CreatePerson { name: self.name(), age: 17 + u16::from(self.dice[1] % 9), wealth }
    }

    /// Its type may be a retired one.
    fn creature(self, catalog: &Catalog) -> CreateCreature {
        let [a, b, c, d] = self.dice.map(u64::from);
        let species = Name::trusted(one_of(&["Ash", "Gloom", "Moss", "Spark"], self.dice[1]));
        let element = one_of(&Vec::from_iter(catalog.types.keys().copied()), self.dice[1]);
        CreateCreature {
            auto_accept: b % 4 == 0,
            nickname: (c % 4 == 0).then(|| Name::trusted("Pet")),
            species: self.name(),
            max_hit_points: 1 + a % 40,
            attack: b % 17,
            defense: c % 7,
            experience_value: 100,
            evolution: (d % 5 != 0).then_some(Evolution { level: 3 + d % 3, species, element }),
        }
    }
}

impl Yard {
    pub fn play(&mut self, step: Step) -> Result<Output, Refusal> {
        self.play_twisted(step, Twist::default())
    }

    pub fn play_twisted(&mut self, step: Step, twist: Twist) -> Result<Output, Refusal> {
        let Step { verb, who, dice: [a, b, c, d] } = step;
        let (kind, skills) =
            (one_of(Kind::ALL, b / 9), step.skills(self.world.catalog().skills.len(), twist.bonus));
        let token = TokenHash::of(format!("{} {step:?}", self.moment.seq).as_bytes());
        let answer =
            one_of(&[RequestAnswer::Accept, RequestAnswer::Accept, RequestAnswer::Decline], b);
        let [player, person, fighter, creature, request, battle] =
            [PLAYER, PERSON, FIGHTER, CREATURE, REQUEST, BATTLE].map(|sort| self.any(sort, a));
        let (auto, auto_accept) = (c % 3 == 0, a % 5 == 0);
        macro_rules! ask {
            ($about:expr, $command:expr) => {
                self.ask(self.caller(who, $about), $command)
            };
        }
        match (verb, d % 2 == 0) {
            (Verb::SignUp, _) => {
                let external_id = auto.then(|| step.external_id());
                let by = if auto { Caller::Admin } else { Caller::Guest };
                self.ask(by, SignUp { name: step.name(), token, external_id })
            }
            (Verb::CreatePerson, _) => ask!(player, step.person()),
            (Verb::CreateFighter, _) => {
                ask!(player, CreateFighter { auto_accept, person: step.person(), kind, skills })
            }
            (Verb::Enlist, _) => ask!(person, Enlist { auto_accept, person, kind, skills }),
            (Verb::Grant, to_a_fighter) => {
                let amount = one_of(&[-100, -30, -1, 20, MAX_TOTAL as i64], b);
                let grant = |to| Grant { to, amount, reason: auto.then(|| "luck".into()) };
                match to_a_fighter {
                    true => ask!(Id::ADMIN, GrantFighter(grant(fighter))),
                    false => ask!(Id::ADMIN, GrantPerson(grant(person))),
                }
            }
            (Verb::Challenge, _) => {
                let (opponent, skill) = (self.any(FIGHTER, b), self.skill(c));
                ask!(fighter, IssueChallenge { challenger: fighter, opponent, skill })
            }
            (Verb::Answer, _) => {
                let answer = if c % 4 == 0 { RequestAnswer::Withdraw } else { answer };
                let side = self.world.request(request).map(|it| it.fighters[answer.side()]);
                ask!(side.unwrap_or(fighter), AnswerRequest { request, answer })
            }
            (Verb::AnswerFromList, first) => {
                let pick = if first { Pick::First } else { Pick::Random };
                ask!(fighter, AnswerFromList { fighter, answer, pick })
            }
            (Verb::Travel, true) => ask!(fighter, Travel(fighter)),
            (Verb::Travel, false) => ask!(fighter, Return(fighter)),
            (Verb::Prepare, _) => ask!(fighter, PrepareSpell(fighter)),
            (Verb::Strike, _) => {
                let target = self.foe(fighter, c).unwrap_or(self.any(FIGHTER, b));
                ask!(fighter, MakeStrike { attacker: fighter, target })
            }
            (Verb::Rest, true) => ask!(fighter, RestFighter(fighter)),
            (Verb::Rest, false) => ask!(creature, RestCreature(creature)),
            (Verb::CreateCreature, _) => ask!(player, step.creature(self.world.catalog())),
            (Verb::Attack, _) => {
                let target = self.foe(creature, c).unwrap_or(self.any(CREATURE, b));
                ask!(creature, MakeAttack { attacker: creature, target, special: d % 3 == 0 })
            }
            (Verb::Train, _) => ask!(creature, Train { creature, experience: 1 + 9 * b as u64 }),
            (Verb::Propose, between_fighters) => {
                let sort = if between_fighters { FIGHTER } else { CREATURE };
                let [challenger, opponent] = [a, b].map(|die| self.any(sort, die));
                ask!(challenger, ProposeBattle { challenger, opponent, auto })
            }
            (Verb::AcceptBattle, _) => ask!(self.side(battle, 1), AcceptBattle { battle, auto }),
            (Verb::EndBattle, _) => match (c % 4, self.side(battle, b)) {
                (0, side) => ask!(side, DeclineBattle(battle)),
                (1, side) => ask!(side, CancelBattle(battle)),
                (_, side) => ask!(side, Forfeit { battle, side }),
            },
            (Verb::Delete, _) => match c % 6 {
                0 => ask!(player, DeletePlayer(player)),
                1 => ask!(person, DeletePerson(person)),
                2 | 3 => ask!(fighter, DeleteFighter(fighter)),
                _ => ask!(creature, DeleteCreature(creature)),
            },
            (Verb::Wait, _) => {
                let seconds = one_of(&[1, 30, 59, 60, 60, 300, 86_400], a);
                self.wait(if b > 245 { 40 * 86_400 } else { seconds });
                Ok(().into_output())
            }
            (Verb::Restart, _) => {
                if auto {
                    let rules =
                        Ruleset::built_in(one_of(&["classic", "league", "arena"], b)).unwrap();
                    let (access, private) = (Some(rules.entry.access), Some(false));
                    let game = Game { rules, catalog: self.first_catalog.clone() };
                    self.must(crate::world::Launch {
                        access,
                        private,
                        ..crate::world::Launch::of(game)
                    });
                }
                self.ask(Caller::Admin, ResumeClocks)
            }
            (Verb::Explore, _) => ask!(creature, Explore { creature, auto }),
            (Verb::Tokens, _) => self.change_tokens(step, token),
            (Verb::Edit, _) => self.edit(step),
            (Verb::Metadata, _) => self.set_metadata(step, token),
            (Verb::Suspend, _) => self.suspend(step),
            (Verb::Erase, _) => self.erase(step),
            (Verb::Amend, _) => self.amend(step),
            (Verb::Host, _) => self.host(step),
            (Verb::Enter, _) => self.enter(step, twist),
            (Verb::Seal | Verb::Withdraw | Verb::Draw, _) => self.use_an_entry(step, twist),
            (Verb::Start | Verb::EndTournament, _) => self.run_a_tournament(step),
            (Verb::PlayMatch, _) => self.play_a_match(step),
            _ => self.play_with_teams(step),
        }
    }

    /// By its place in the file, which changes as the game goes on.
    fn skill(&self, die: u8) -> Skill {
        one_of(&Vec::from_iter(self.world.catalog().skills.keys().copied()), die)
    }

    fn ask<C: Command<Output: Replayable>>(
        &mut self,
        by: Caller,
        command: C,
    ) -> Result<Output, Refusal> {
        self.run(by, command).map(Replayable::into_output)
    }
}
