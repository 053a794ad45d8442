//! Every command as plain data: how one is made up, and how it is sent to the engine.

use std::fmt::Debug;

use bytes::Bytes;

use super::auditor::Auditor;
use super::node::Awaited;
use crate::engine::{Done, Engine, Failure, Keyed};
use crate::rules::{Element, Kind, Luck, Name, Skill, Skills, Word};
use crate::world::commands::*;
use crate::world::{Caller, Command, Evolution, Id, TokenHash};

#[derive(Clone, Debug)]
pub enum Order {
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
    pub order: Order,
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
pub fn make_up(luck: &mut Luck, known: &Auditor) -> (Caller, Order) {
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

    let (about, order) = match luck.below(100) {
        0..2 => (player, Order::SignUp(name, token)),
        2 if heads => (player, Order::AddToken(player, token)),
        2 => (player, Order::RevokeTokens(player)),
        3..5 => (player, Order::Create(name, age, wealth, None)),
        5..9 => (player, Order::Create(name, age.max(18), wealth.max(1), Some((kind, levels)))),
        9..11 => (person, Order::Enlist(if auto { fighter } else { person }, kind, levels)),
        11 => (Id::ADMIN, Order::GrantPerson(person, amount)),
        12..15 => (Id::ADMIN, Order::GrantFighter(fighter, amount)),
        15..19 => (asked[1], Order::Accept(request)),
        19 => (asked[1], Order::Decline(request)),
        20..22 => (asked[0], Order::Withdraw(request)),
        22..25 => (fighter, Order::FromList { fighter, accept: heads, first }),
        25..28 => (fighter, Order::Travel(fighter)),
        28..33 => (fighter, Order::Return(fighter)),
        33..35 => (fighter, Order::Prepare(if heads { fighter } else { mover })),
        35..38 => (fighter, Order::Strike(fighter, rival)),
        38..40 => (fighter, Order::RestFighter(fighter)),
        40..42 => (player, hatch(luck)),
        42..46 => (creature, Order::Attack { attacker: creature, target: prey, special: heads }),
        46..48 => (creature, Order::Train(creature, 1 + luck.below(2_500))),
        48..50 => (creature, Order::RestCreature(creature)),
        50..53 => (fighter, Order::Propose(fighter, rival, auto)),
        53..56 => (creature, Order::Propose(creature, prey, auto)),
        56..61 => (sides[1], Order::AcceptBattle(battle, auto)),
        61 if heads => (sides[1], Order::DeclineBattle(battle)),
        61 => (sides[0], Order::CancelBattle(battle)),
        62..64 => (mover, Order::Forfeit(battle, mover)),
        64..76 if known.fighters.contains_key(&mover) => (mover, Order::Strike(mover, foe)),
        64..76 => (mover, Order::Attack { attacker: mover, target: foe, special: auto }),
        76 if crowded(known.players.len(), luck) => (player, Order::DeletePlayer(player)),
        77..79 if crowded(known.people.len(), luck) => (person, Order::DeletePerson(person)),
        79..83 if crowded(known.fighters.len(), luck) => (fighter, Order::DeleteFighter(fighter)),
        83..86 if crowded(known.creatures.len(), luck) => {
            (creature, Order::DeleteCreature(creature))
        }
        _ => (fighter, Order::Challenge(fighter, rival, one_of(luck, Skill::ALL))),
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
    (caller, order)
}

fn hatch(luck: &mut Luck) -> Order {
    use Element::{Dark, Light, Nature, Tech};
    let forms = [("Ash", Light), ("Gloom", Dark), ("Moss", Nature), ("Spark", Tech)];
    let (species, element) = one_of(luck, &forms);
    let evolution =
        Evolution { level: 2 + luck.below(3), species: Name::trusted(species), element };
    let figures = [1 + luck.below(40), luck.below(30), luck.below(8), luck.below(400)];
    Order::Hatch(figures, luck.chance(0.8).then_some(evolution))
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
        match self.order.clone() {
            Order::SignUp(name, token) => send!(SignUp { name, token }),
            Order::AddToken(player, token) => {
                self.write(engine, AddToken { player, token }, |player| text(player.id))
            }
            Order::RevokeTokens(player) => send!(RevokeTokens(player)),
            Order::Create(name, age, wealth, None) => send!(CreatePerson { name, age, wealth }),
            Order::Create(name, age, wealth, Some((kind, levels))) => {
                let person = CreatePerson { name, age, wealth };
                send!(CreateFighter { person, kind, skills: skills(levels) })
            }
            Order::Enlist(person, kind, levels) => {
                send!(Enlist { person, kind, skills: skills(levels) })
            }
            Order::GrantPerson(to, amount) => send!(GrantPerson(grant(to, amount))),
            Order::GrantFighter(to, amount) => send!(GrantFighter(grant(to, amount))),
            Order::Challenge(challenger, opponent, skill) => {
                send!(Challenge { challenger, opponent, skill })
            }
            Order::Accept(request) => send!(answer(request, Answer::Accept)),
            Order::Decline(request) => send!(answer(request, Answer::Decline)),
            Order::Withdraw(request) => send!(answer(request, Answer::Withdraw)),
            Order::FromList { fighter, accept, first } => send!(AnswerFromList {
                fighter,
                answer: if accept { Answer::Accept } else { Answer::Decline },
                pick: if first { Pick::First } else { Pick::Random },
            }),
            Order::Travel(knight) => send!(Travel(knight)),
            Order::Return(knight) => send!(Return(knight)),
            Order::Prepare(wizard) => {
                self.write(engine, PrepareSpell(wizard), |it| text(it.made.fighter))
            }
            Order::Strike(attacker, target) => {
                self.write(engine, MakeStrike { attacker, target }, |Played { made, .. }| {
                    text((made.damage, made.attacker, made.target))
                })
            }
            Order::RestFighter(fighter) => send!(RestFighter(fighter)),
            Order::Hatch([max_hit_points, attack, defense, experience_value], evolution) => {
                let species = Name::trusted("Egg");
                send!(CreateCreature {
                    species,
                    max_hit_points,
                    attack,
                    defense,
                    experience_value,
                    evolution
                })
            }
            Order::Attack { attacker, target, special } => self.write(
                engine,
                MakeAttack { attacker, target, special },
                |Played { made, .. }| text((made.blow.damage, made.attacker, made.target)),
            ),
            Order::Train(creature, experience) => send!(Train { creature, experience }),
            Order::RestCreature(creature) => send!(RestCreature(creature)),
            Order::Propose(challenger, opponent, auto) => {
                send!(ProposeBattle { challenger, opponent, auto })
            }
            Order::AcceptBattle(battle, auto) => {
                self.write(engine, AcceptBattle { battle, auto }, |it| {
                    text(it.status.is_open().then_some((it.turns_played, it.to_move)))
                })
            }
            Order::DeclineBattle(battle) => send!(DeclineBattle(battle)),
            Order::CancelBattle(battle) => send!(CancelBattle(battle)),
            Order::Forfeit(battle, side) => send!(Forfeit { battle, side }),
            Order::DeletePlayer(id) => send!(DeletePlayer(id)),
            Order::DeletePerson(id) => send!(DeletePerson(id)),
            Order::DeleteFighter(id) => send!(DeleteFighter(id)),
            Order::DeleteCreature(id) => send!(DeleteCreature(id)),
        }
    }

    fn write<C: Command>(
        &self,
        engine: &Engine,
        command: C,
        tell: fn(C::Output) -> String,
    ) -> Awaited<Result<Told, Failure>> {
        let keyed = self.key.map(|(key, request)| Keyed {
            key: u128::from(key).to_le_bytes(),
            request: u128::from(request).to_le_bytes(),
            render: Box::new(move |output| Bytes::from(tell(output))),
        });
        let answer = engine.write(self.caller, command, keyed);
        Box::pin(async move {
            let (done, stamp) = answer.await?;
            let replayed = matches!(done, Done::Replayed(_));
            let text = match done {
                Done::Output(output) => tell(output),
                Done::Rendered(bytes) | Done::Replayed(bytes) => {
                    String::from_utf8(bytes.into()).unwrap()
                }
            };
            Ok(Told { text, seq: stamp.seq, replayed })
        })
    }
}
