//! Every command as plain data: how one is made up, and how it is sent to the engine.

use std::fmt::Debug;

use super::auditor::Auditor;
use super::node::Awaited;
use crate::engine::{Done, Engine, Failure, Keyed};
use crate::fair::Share;
use crate::rules::{Element, Kind, Luck, Name, Skill, Skills, Word};
use crate::world::commands::*;
use crate::world::{Caller, Command, Evolution, Grant, Id, Played, Replayable, TokenHash};

#[derive(Clone, Debug)]
pub enum Action {
    SignUp(Name, TokenHash),
    AddToken(Id, TokenHash),
    RevokeTokens(Id),
    /// A name, an age, wealth, and what makes a fighter.
    Create(Name, u16, u64, Option<(Kind, [u8; 4])>),
    Enlist(Id, Kind, [u8; 4]),
    GrantPerson(Id, i64),
    GrantFighter(Id, i64),
    Challenge(Id, Id, Skill),
    Accept(Id),
    Decline(Id),
    Withdraw(Id),
    FromList {
        fighter: Id,
        accept: bool,
        first: bool,
    },
    Travel(Id),
    Return(Id),
    Prepare(Id),
    Strike(Id, Id),
    RestFighter(Id),
    /// Hit points, attack, defense and experience value.
    Hatch([u64; 4], Option<Evolution>),
    Attack {
        attacker: Id,
        target: Id,
        special: bool,
    },
    Train(Id, u64),
    RestCreature(Id),
    Propose(Id, Id, bool),
    AcceptBattle(Id, bool),
    DeclineBattle(Id),
    CancelBattle(Id),
    Forfeit(Id, Id),
    DeletePlayer(Id),
    DeletePerson(Id),
    DeleteFighter(Id),
    DeleteCreature(Id),
}

#[derive(Clone, Debug)]
pub struct Errand {
    pub caller: Caller,
    pub action: Action,
    /// An idempotency key, and a number that stands for the request.
    pub key: Option<(u64, u64)>,
}

/// An answer as text, with the last event that it reflects.
#[derive(Debug, PartialEq)]
pub struct Told {
    pub text: String,
    pub seq: u64,
    pub replayed: bool,
}

pub fn text(answer: impl Debug) -> String {
    format!("{answer:?}")
}

pub fn one_of<T: Copy>(luck: &mut Luck, choices: &[T]) -> T {
    *luck.pick(choices).unwrap()
}

fn any<'a>(luck: &mut Luck, mut ids: impl ExactSizeIterator<Item = &'a Id>) -> Id {
    ids.nth(luck.below(ids.len() as u64) as usize).copied().unwrap_or(Id::LAST)
}

/// Something plausible for someone to ask of the world as the auditor knows it.
pub fn make_up(luck: &mut Luck, known: &Auditor) -> (Caller, Action) {
    let player = any(luck, known.players.keys());
    let person = any(luck, known.people.keys());
    let [fighter, rival] = [(); 2].map(|()| any(luck, known.fighters.keys()));
    let [creature, prey] = [(); 2].map(|()| any(luck, known.creatures.keys()));
    let (request, battle) = (any(luck, known.requests.keys()), any(luck, known.battles.keys()));
    let asked = known.requests.get(&request).map_or([fighter; 2], |it| it.sides);
    let sides = known.battles.get(&battle).map_or([fighter; 2], |it| it.sides);
    let [mover, foe] = if luck.coin() { sides } else { [sides[1], sides[0]] };

    let name = Name::trusted(one_of(luck, &["Ada", "ADA", "Bo", "Cy", "Di", "Ed", "Flo", "Gil"]));
    let token = TokenHash::of(&luck.below(u64::MAX).to_le_bytes());
    let (kind, levels) = (one_of(luck, Kind::ALL), [(); 4].map(|()| luck.below(11) as u8));
    let (age, wealth) = (17 + luck.below(6) as u16, one_of(luck, &[0, 7, 30, 100, 500]));
    let amount = one_of(luck, &[-100, -7, 20, 300]);
    let (heads, first, auto) = (luck.coin(), luck.coin(), luck.chance(0.3));
    // Deleting more readily in a crowd keeps the world small, so that commands collide.
    let crowded = |count: usize, luck: &mut Luck| luck.below(16) < count as u64;

    let (about, action) = match luck.below(100) {
        0..2 => (player, Action::SignUp(name, token)),
        2 if heads => (player, Action::AddToken(player, token)),
        2 => (player, Action::RevokeTokens(player)),
        3..5 => (player, Action::Create(name, age, wealth, None)),
        5..9 => (player, Action::Create(name, age.max(18), wealth.max(1), Some((kind, levels)))),
        9..11 => (person, Action::Enlist(if auto { fighter } else { person }, kind, levels)),
        11 => (Id::ADMIN, Action::GrantPerson(person, amount)),
        12..15 => (Id::ADMIN, Action::GrantFighter(fighter, amount)),
        15..19 => (asked[1], Action::Accept(request)),
        19 => (asked[1], Action::Decline(request)),
        20..22 => (asked[0], Action::Withdraw(request)),
        22..25 => (fighter, Action::FromList { fighter, accept: heads, first }),
        25..28 => (fighter, Action::Travel(fighter)),
        28..33 => (fighter, Action::Return(fighter)),
        33..35 => (fighter, Action::Prepare(if heads { fighter } else { mover })),
        35..38 => (fighter, Action::Strike(fighter, rival)),
        38..40 => (fighter, Action::RestFighter(fighter)),
        40..42 => (player, hatch(luck)),
        42..46 => (creature, Action::Attack { attacker: creature, target: prey, special: heads }),
        46..48 => (creature, Action::Train(creature, 1 + luck.below(2_500))),
        48..50 => (creature, Action::RestCreature(creature)),
        50..53 => (fighter, Action::Propose(fighter, rival, auto)),
        53..56 => (creature, Action::Propose(creature, prey, auto)),
        56..61 => (sides[1], Action::AcceptBattle(battle, auto)),
        61 if heads => (sides[1], Action::DeclineBattle(battle)),
        61 => (sides[0], Action::CancelBattle(battle)),
        62..64 => (mover, Action::Forfeit(battle, mover)),
        64..76 if known.fighters.contains_key(&mover) => (mover, Action::Strike(mover, foe)),
        64..76 => (mover, Action::Attack { attacker: mover, target: foe, special: auto }),
        76 if crowded(known.players.len(), luck) => (player, Action::DeletePlayer(player)),
        77..79 if crowded(known.people.len(), luck) => (person, Action::DeletePerson(person)),
        79..83 if crowded(known.fighters.len(), luck) => (fighter, Action::DeleteFighter(fighter)),
        83..86 if crowded(known.creatures.len(), luck) => {
            (creature, Action::DeleteCreature(creature))
        }
        _ => (fighter, Action::Challenge(fighter, rival, one_of(luck, Skill::ALL))),
    };
    let owner = match luck.below(10) {
        0 => None,
        1 => Some(Id::ADMIN),
        2 => Some(player),
        _ if about == Id::ADMIN || known.players.contains_key(&about) => Some(about),
        _ => known.owner_of(about).flatten(),
    };
    let caller = match owner.map(|id| (id, known.players.get(&id))) {
        Some((Id::ADMIN, _)) => Caller::Admin,
        Some((id, Some((_, tokens)))) => Caller::Player { id, token: luck.pick(tokens).copied() },
        _ => Caller::Guest,
    };
    (caller, action)
}

fn hatch(luck: &mut Luck) -> Action {
    use Element::{Dark, Light, Nature, Tech};
    let forms = [("Ash", Light), ("Gloom", Dark), ("Moss", Nature), ("Spark", Tech)];
    let (species, element) = one_of(luck, &forms);
    let evolution =
        Evolution { level: 2 + luck.below(3), species: Name::trusted(species), element };
    let figures = [1 + luck.below(40), luck.below(30), luck.below(8), luck.below(400)];
    Action::Hatch(figures, luck.chance(0.8).then_some(evolution))
}

impl Errand {
    pub fn send(&self, engine: &Engine) -> Awaited<Result<Told, Failure>> {
        let skills = |levels| Skills::new(levels).unwrap();
        let grant = |to, amount| Grant { to, amount, reason: None };
        let answer = |request, answer| AnswerRequest { request, answer };
        macro_rules! send {
            ($command:expr) => {
                self.write(engine, $command, text)
            };
        }
        match self.action.clone() {
            Action::SignUp(name, token) => {
                self.write(engine, SignUp { name, token, external_id: None }, |it| text(it.player))
            }
            Action::AddToken(player, token) => {
                self.write(engine, AddToken { player, token, label: None }, |it| text(it.player.id))
            }
            Action::RevokeTokens(player) => send!(RevokeTokens(player)),
            Action::Create(name, age, wealth, None) => send!(CreatePerson { name, age, wealth }),
            Action::Create(name, age, wealth, Some((kind, levels))) => {
                let person = CreatePerson { name, age, wealth };
                send!(CreateFighter { auto_accept: false, person, kind, skills: skills(levels) })
            }
            Action::Enlist(person, kind, levels) => {
                send!(Enlist { auto_accept: false, person, kind, skills: skills(levels) })
            }
            Action::GrantPerson(to, amount) => send!(GrantPerson(grant(to, amount))),
            Action::GrantFighter(to, amount) => send!(GrantFighter(grant(to, amount))),
            Action::Challenge(challenger, opponent, skill) => {
                send!(IssueChallenge { challenger, opponent, skill })
            }
            Action::Accept(request) => send!(answer(request, Answer::Accept)),
            Action::Decline(request) => send!(answer(request, Answer::Decline)),
            Action::Withdraw(request) => send!(answer(request, Answer::Withdraw)),
            Action::FromList { fighter, accept, first } => send!(AnswerFromList {
                fighter,
                answer: if accept { Answer::Accept } else { Answer::Decline },
                pick: if first { Pick::First } else { Pick::Random },
            }),
            Action::Travel(knight) => send!(Travel(knight)),
            Action::Return(knight) => send!(Return(knight)),
            Action::Prepare(wizard) => {
                self.write(engine, PrepareSpell(wizard), |it| text(it.made.fighter))
            }
            Action::Strike(attacker, target) => {
                self.write(engine, MakeStrike { attacker, target }, |Played { made, .. }| {
                    text((made.damage, made.attacker, made.target))
                })
            }
            Action::RestFighter(fighter) => send!(RestFighter(fighter)),
            Action::Hatch([max_hit_points, attack, defense, experience_value], evolution) => {
                let species = Name::trusted("Egg");
                send!(CreateCreature {
                    auto_accept: false,
                    nickname: None,
                    species,
                    max_hit_points,
                    attack,
                    defense,
                    experience_value,
                    evolution
                })
            }
            Action::Attack { attacker, target, special } => self.write(
                engine,
                MakeAttack { attacker, target, special },
                |Played { made, .. }| text((made.blow.damage, made.attacker, made.target)),
            ),
            Action::Train(creature, experience) => send!(Train { creature, experience }),
            Action::RestCreature(creature) => send!(RestCreature(creature)),
            Action::Propose(challenger, opponent, auto) => {
                send!(ProposeBattle { challenger, opponent, auto })
            }
            Action::AcceptBattle(battle, auto) => {
                self.write(engine, AcceptBattle { battle, auto }, |it| {
                    text(it.status.is_open().then_some((it.turns_played, it.to_move)))
                })
            }
            Action::DeclineBattle(battle) => send!(DeclineBattle(battle)),
            Action::CancelBattle(battle) => send!(CancelBattle(battle)),
            Action::Forfeit(battle, side) => send!(Forfeit { battle, side }),
            Action::DeletePlayer(id) => send!(DeletePlayer(id)),
            Action::DeletePerson(id) => send!(DeletePerson(id)),
            Action::DeleteFighter(id) => send!(DeleteFighter(id)),
            Action::DeleteCreature(id) => send!(DeleteCreature(id)),
        }
    }

    fn write<C: Command<Output: Replayable>>(
        &self,
        engine: &Engine,
        command: C,
        tell: fn(C::Output) -> String,
    ) -> Awaited<Result<Told, Failure>> {
        let bytes = |number| u128::from(number).to_le_bytes();
        let keyed = self.key.map(|(key, request)| Keyed::new(bytes(key), bytes(request)));
        let answer = engine.write(Share::unlimited(), self.caller, command, keyed);
        Box::pin(async move {
            let (done, stamp) = answer.await?;
            let replayed = matches!(done, Done::Replayed(_));
            let text = match done {
                Done::First(output) | Done::Replayed(output) => tell(output),
                Done::Rendered(_) => panic!("a new store has a receipt of format 1"),
            };
            Ok(Told { text, seq: stamp.seq, replayed })
        })
    }
}
