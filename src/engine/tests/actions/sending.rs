//! Sending an action to the engine, and putting its answer into words.

use serde_json::json;

use super::{Action, Errand, METADATA_OF, MetadataEdit, Move, NewRule, Told, text};
use crate::engine::tests::node::{Awaited, poll};
use crate::engine::tests::rehearsal::Rehearsal;
use crate::engine::{Done, Engine, Failure, Keyed};
use crate::fair::Share;
use crate::rules::{Amendment, Name, Skills};
use crate::world::commands::*;
use crate::world::{
    Battle, Command, Erasure, ErasureStage, Grant, HasMetadata, Id, JsonPatch, Played, Replayable,
    Standing, TournamentReport,
};

#[derive(Clone, Copy)]
pub(super) enum Target<'a> {
    Engine(&'a Engine),
    Rehearsal(&'a Rehearsal),
}

impl Errand {
    pub fn send(&self, engine: &Engine) -> Awaited<Result<Told, Failure>> {
        self.send_to(Target::Engine(engine))
    }

    /// Says only whether it was allowed.
    pub fn rehearse(&self, rehearsal: &Rehearsal) -> Result<(), Failure> {
        poll(&mut self.send_to(Target::Rehearsal(rehearsal))).unwrap().map(drop)
    }

    fn send_to(&self, to: Target) -> Awaited<Result<Told, Failure>> {
        let skills = |levels: Vec<u8>| Skills::new(levels).unwrap();
        let grant = |to, amount| Grant { to, amount, reason: None };
        let answer = |request, answer| AnswerRequest { request, answer };
        macro_rules! send {
            ($command:expr) => {
                self.write(to, $command, text)
            };
        }
        match self.action.clone() {
            Action::SignUp(name, token) => {
                self.write(to, SignUp { name, token, external_id: None }, |it| text(it.player))
            }
            Action::AddToken(player, token) => {
                self.write(to, AddToken { player, token, label: None }, |it| text(it.player.id))
            }
            Action::AddDevice(player, token) => {
                self.write(to, AddDevice { player, token, label: None }, |it| text(it.player.id))
            }
            Action::ReplaceLink(player, token, revoke_others) => {
                self.write(to, ReplaceLink { player, token, revoke_others }, |it| {
                    text(it.player.id)
                })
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
            Action::Accept(request) => send!(answer(request, RequestAnswer::Accept)),
            Action::Decline(request) => send!(answer(request, RequestAnswer::Decline)),
            Action::Withdraw(request) => send!(answer(request, RequestAnswer::Withdraw)),
            Action::FromList { fighter, accept, first } => send!(AnswerFromList {
                fighter,
                answer: if accept { RequestAnswer::Accept } else { RequestAnswer::Decline },
                pick: if first { Pick::First } else { Pick::Random },
            }),
            Action::Travel(knight) => send!(Travel(knight)),
            Action::Return(knight) => send!(Return(knight)),
            Action::Prepare(wizard) => {
                self.write(to, PrepareSpell(wizard), |it| text(it.made.fighter))
            }
            Action::Strike(attacker, target) => {
                self.write(to, MakeStrike { attacker, target }, |Played { made, .. }| {
                    text((made.damage, made.attacker, made.target))
                })
            }
            Action::RestFighter(fighter) => send!(RestFighter(fighter)),
            Action::Hatch([max_hit_points, attack, defense, experience_value], evolution) => {
                send!(CreateCreature {
                    max_hit_points,
                    attack,
                    defense,
                    experience_value,
                    evolution,
                    ..egg()
                })
            }
            Action::HatchFor(owner) => send!(ForOwner(egg(), Some(owner))),
            Action::SetMetadata(edit) => self.send_metadata(to, edit),
            Action::Attack { attacker, target, special } => self.write(
                to,
                MakeAttack { attacker, target, special },
                |Played { made, .. }| text((made.blow.damage, made.attacker, made.target)),
            ),
            Action::Train(creature, experience) => {
                self.write(to, Train { creature, experience }, |it| text(it.creature))
            }
            Action::RestCreature(creature) => send!(RestCreature(creature)),
            Action::Propose(challenger, opponent, auto) => {
                self.write(to, ProposeBattle { challenger, opponent, auto }, progress)
            }
            Action::AcceptBattle(battle, auto) => {
                self.write(to, AcceptBattle { battle, auto }, progress)
            }
            Action::DeclineBattle(battle) => send!(DeclineBattle(battle)),
            Action::CancelBattle(battle) => send!(CancelBattle(battle)),
            Action::Forfeit(battle, side) => send!(Forfeit { battle, side }),
            Action::DeletePlayer(id) => send!(DeletePlayer(id)),
            Action::DeletePerson(id) => send!(DeletePerson(id)),
            Action::DeleteFighter(id) => send!(DeleteFighter(id)),
            Action::DeleteCreature(id) => send!(DeleteCreature(id)),
            Action::RevokeToken(player, token) => send!(RevokeToken { player, token: token.id() }),
            Action::EditPlayer(edit) => self.write(to, edit, |it| text(it.player)),
            Action::EditPerson(edit) => send!(edit),
            Action::EditFighter(edit) => send!(edit),
            Action::EditCreature(edit) => send!(edit),
            Action::Erase(subject, earlier) => {
                let (id, stage) = (Id::LAST, ErasureStage::Rewriting);
                let earlier =
                    earlier.map(|created_at| Erasure { id, subject, stage, ban: None, created_at });
                let begin = BeginErasure { subject, may_have_lived: subject != Id::LAST };
                let erasure = EraseOnce { begin, earlier };
                self.write(to, erasure, |it| text((it.subject, it.created_at)))
            }
            Action::Amend(rule) => {
                self.write(to, AmendRules(amendment(rule)), |it| text(it.changes.len()))
            }
            Action::Explore(creature, auto) => self.write(to, Explore { creature, auto }, progress),
            Action::Tournament(it) => self.send_move(to, it),
            Action::Teams(it) => self.send_team_action(to, it),
        }
    }

    fn send_metadata(&self, to: Target, edit: MetadataEdit) -> Awaited<Result<Told, Failure>> {
        let change = json!({edit.key: edit.value}).to_string();
        let [metadata, app_metadata] = [!edit.is_the_apps, edit.is_the_apps]
            .map(|is_set| is_set.then(|| JsonPatch::parse(&change).unwrap()));
        let patch = MetadataPatch { metadata, app_metadata };
        match edit.carrier() {
            Action::EditPlayer(it) => self.write(to, WithMetadata(it, patch), metadata_of),
            Action::EditPerson(it) => self.write(to, WithMetadata(it, patch), metadata_of),
            Action::EditFighter(it) => self.write(to, WithMetadata(it, patch), metadata_of),
            Action::EditCreature(it) => self.write(to, WithMetadata(it, patch), metadata_of),
            other => panic!("{other:?} carries no metadata"),
        }
    }

    fn send_move(&self, to: Target, it: Move) -> Awaited<Result<Told, Failure>> {
        let status = |it: TournamentReport| text((it.tournament.id, it.tournament.status));
        match it {
            Move::Host(settings) => self.write(to, settings, status),
            Move::Start(id) => self.write(to, StartTournament(id), status),
            Move::Finish(id) => self.write(to, FinishLadder(id), status),
            Move::Cancel(id) => self.write(to, CancelTournament(id), status),
            Move::Delete(id) => self.write(to, DeleteTournament(id), text),
            Move::Enter(tournament, entrant, skill) => {
                self.write(to, Enter { tournament, entrant, skill }, standing)
            }
            Move::Seal(tournament, entrant, skill) => {
                self.write(to, SealSkill { tournament, entrant, skill }, standing)
            }
            Move::Withdraw(tournament, entrant) => {
                self.write(to, Withdraw { tournament, entrant }, text)
            }
            Move::Draw(tournament, entrant, skill, auto) => {
                self.write(to, DrawMatch { tournament, entrant, skill, auto }, text)
            }
            Move::Play(id, skill) => {
                self.write(to, PlayMatch { id, skill }, |it| standing(it.standing))
            }
        }
    }

    pub(super) fn write<C: Command<Output: Replayable>>(
        &self,
        to: Target,
        command: C,
        tell: fn(C::Output) -> String,
    ) -> Awaited<Result<Told, Failure>> {
        let engine = match to {
            Target::Engine(engine) => engine,
            Target::Rehearsal(rehearsal) => {
                let told = |output| Told { text: tell(output), seq: 0, replayed: false };
                return Box::pin(std::future::ready(
                    rehearsal.run(self.caller, command).map(told).map_err(Failure::from),
                ));
            }
        };
        let bytes = |number| u128::from(number).to_le_bytes();
        let keyed = self.key.map(|(key, request)| Keyed::new(bytes(key), bytes(request)));
        let answer = engine.write(Share::unlimited(), self.caller, command, keyed);
        Box::pin(async move {
            let (done, version) = answer.await?;
            let replayed = matches!(done, Done::Replayed(_));
            let text = match done {
                Done::First(output) | Done::Replayed(output) => tell(output),
                Done::Rendered(_) => panic!("a new store has a receipt of format 1"),
            };
            Ok(Told { text, seq: version.seq, replayed })
        })
    }
}

fn egg() -> CreateCreature {
    CreateCreature {
        species: Name::trusted("Egg"),
        nickname: None,
        auto_accept: false,
        max_hit_points: 20,
        attack: 9,
        defense: 2,
        experience_value: 50,
        evolution: None,
    }
}

fn metadata_of(mut thing: impl HasMetadata) -> String {
    let it = thing.metadata_mut().take().expect("its own answer has its metadata");
    format!("{METADATA_OF}{} {:?} {:?}", thing.subject(), it.metadata, it.app_metadata)
}

fn progress(it: Battle) -> String {
    text(it.status.is_open().then_some((it.turns_played, it.to_move)))
}

fn standing(it: Standing) -> String {
    text((it.entrant.id, it.points, it.played, it.bouts_won, it.matches_left))
}

fn amendment(rule: NewRule) -> Amendment {
    let number = |it: u64| json!(it);
    let (key, value) = match rule {
        NewRule::Access(it) => ("entry.access", json!(it)),
        NewRule::Stake(it) => ("fights.stake", number(it)),
        NewRule::SkillTotal(it) => ("fights.skill_total", number(it)),
        NewRule::Winnings(it) => ("daily.winnings", number(it)),
        NewRule::Experience(it) => ("daily.experience", number(it)),
        NewRule::HouseFighters(it) => ("house.fighters", number(it)),
        NewRule::WildCreatures(it) => ("house.wild_creatures", json!(it)),
        NewRule::Cup(it) => ("house.cup", json!(it)),
        NewRule::HouseTeams(it) => ("house.teams", json!(it)),
        NewRule::TeamLevel(it) => ("teams.level", number(it)),
        NewRule::Creatures(it) => ("entry.creatures", json!(it)),
        NewRule::Game(rules, catalog, menagerie) => return menagerie.body(&catalog, &rules).into(),
    };
    let (table, key) = key.split_once('.').unwrap();
    json!({table: {key: value}}).into()
}
