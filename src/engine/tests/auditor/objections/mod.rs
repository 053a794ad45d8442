//! Every rule that an action breaks, each by the name of its refusal.

mod changes;
mod teams;
mod tournaments;

use super::Auditor;
use super::fights::keeps_requests;
use crate::engine::tests::actions::Action;
use crate::rules::{CreatureSource, Kind};
use crate::world::{Caller, Id, Role};

const ABSENT: [&str; 4] = ["NotFound", "NotLive", "UnknownReference", "NotAFighter"];

struct Case<'a> {
    known: &'a Auditor,
    caller: Caller,
    broken: Vec<&'static str>,
}

impl Auditor {
    pub(super) fn objections(&self, caller: Caller, action: &Action) -> Vec<&'static str> {
        let mut case = Case { known: self, caller, broken: Vec::new() };
        case.admit(action);
        if case.examine(action).is_none() {
            case.broken.extend(ABSENT);
        }
        case.broken
    }

    /// The requests to a fighter that it may choose among, oldest first.
    pub(super) fn choices(&self, fighter: Id, to_accept: bool) -> Vec<Id> {
        let can_be_fought = |id| self.objections(Caller::Admin, &Action::Accept(id)).is_empty();
        let waiting = self.requests.iter().filter(|(_, it)| it.sides[1] == fighter);
        waiting.map(|(&id, _)| id).filter(|&id| !to_accept || can_be_fought(id)).collect()
    }
}

impl Case<'_> {
    fn note(&mut self, rule: &'static str, is_broken: bool) {
        self.broken.extend(is_broken.then_some(rule));
    }

    fn permit(&mut self, owner: Option<Id>) {
        match (self.caller, owner) {
            (Caller::Admin, _) | (_, None) => {}
            (Caller::Guest, _) => self.note("TokenNeeded", true),
            (Caller::Player { id, .. }, Some(owner)) => {
                self.note(if owner == Id::ADMIN { "AdminOnly" } else { "NotYours" }, id != owner);
                self.note("NotYours", id != owner);
            }
        }
    }

    fn act_as(&mut self, id: Id) -> Option<()> {
        self.permit(self.known.owner_of(id)?);
        self.note("HousePlaysItself", self.known.role(id) != Role::Ordinary);
        Some(())
    }

    /// Nothing, if the action names something that is not there.
    fn examine(&mut self, action: &Action) -> Option<()> {
        let known = self.known;
        match *action {
            Action::SignUp(ref name, token) => {
                self.name_player(name, None);
                self.note("InvalidField", known.players.values().any(|it| it.1.contains(&token)));
            }
            Action::RevokeTokens(id) | Action::DeletePlayer(id) => {
                known.players.get(&id)?;
                self.permit(Some(id));
            }
            Action::Create(ref name, age, ..) => self.name_person(name, age, None),
            Action::Enlist(id, ..) => {
                self.act_as(id)?;
                self.note("AlreadyAFighter", known.fighters.contains_key(&id));
                self.note("NotAdult", known.people.get(&id).is_some_and(|it| it.age < 18));
                self.note("NoWealth", known.people.get(&id).is_some_and(|it| it.wealth == 0));
            }
            Action::GrantPerson(id, amount) | Action::GrantFighter(id, amount) => {
                self.permit(Some(Id::ADMIN));
                self.note("HousePlaysItself", known.role(id) != Role::Ordinary);
                let person = known.people.get(&id).or(known.fighters.get(&id).map(|it| &it.person));
                self.note("InsufficientWealth", person?.wealth as i64 + amount < 0);
            }
            Action::Challenge(one, other, skill) => {
                self.act_as(one)?;
                let (challenger, opponent) =
                    (known.fighters.get(&one)?, known.fighters.get(&other)?);
                self.note("SelfChallenge", one == other);
                self.note("Traveling", challenger.can_return_at.is_some());
                self.note("NoWealth", challenger.wealth == 0 || opponent.wealth == 0);
                let mut pending = known.requests.values();
                let again = pending.any(|it| (it.sides, it.skill) == ([one, other], skill));
                let at_once = !known.would_wait([one, other]);
                self.note("DuplicateChallenge", again && !at_once);
                self.meet([one, other]);
                self.note("RematchWait", at_once && known.must_wait([one, other]));
            }
            Action::Accept(id) => {
                let sides = known.requests.get(&id)?.sides;
                self.act_as(sides[1])?;
                sides.into_iter().try_for_each(|side| self.fit_to_fight(side))?;
                self.note("RematchWait", known.must_wait(sides));
            }
            Action::Decline(id) => self.act_as(known.requests.get(&id)?.sides[1])?,
            Action::Withdraw(id) => {
                let request = known.requests.get(&id)?;
                self.act_as(request.sides[0])?;
                self.note("WithdrawNotAllowed", !request.withdrawable);
            }
            Action::FromList { fighter, accept, .. } => {
                self.act_as(fighter)?;
                self.note("KeepsNoRequests", !keeps_requests(known.fighters.get(&fighter)?.kind));
                self.note("NoPendingChallenges", known.choices(fighter, false).is_empty());
                if accept {
                    self.fit_to_fight(fighter)?;
                    self.note("NoEligibleChallenge", known.choices(fighter, true).is_empty());
                }
            }
            Action::Travel(id) | Action::Return(id) => {
                self.act_as(id)?;
                let knight = known.fighters.get(&id)?;
                self.note("NotAKnight", knight.kind != Kind::KnightErrant);
                match (action, knight.can_return_at) {
                    (Action::Travel(_), away) => {
                        self.note("Traveling", away.is_some());
                        self.note("InBattle", knight.battle_id.is_some());
                    }
                    (_, None) => self.note("NotTraveling", true),
                    (_, Some(at)) => self.note("StillOnTheRoad", known.now < at),
                }
            }
            Action::Prepare(id) => {
                self.act_as(id)?;
                let wizard = known.fighters.get(&id)?;
                self.note("NotAWizard", wizard.kind != Kind::Wizard);
                self.note("Incapacitated", wizard.hit_points == 0);
                self.note("NotYourTurn", wizard.battle_id.is_some_and(|it| known.mover(it) != id));
            }
            Action::Strike(attacker, target) => {
                self.act_as(attacker)?;
                let both = [known.fighters.get(&attacker)?, known.fighters.get(&target)?];
                self.note("Traveling", both.iter().any(|it| it.can_return_at.is_some()));
                self.blow(both.map(|it| (it.id, it.hit_points, it.battle_id)));
            }
            Action::Attack { attacker, target, special } => {
                self.act_as(attacker)?;
                let both = [known.creatures.get(&attacker)?, known.creatures.get(&target)?];
                self.note("NotEvolved", special && both[0].element.is_none());
                self.blow(both.map(|it| (it.id, it.hit_points, it.battle_id)));
            }
            Action::RestFighter(id) | Action::RestCreature(id) | Action::Train(id, _) => {
                self.act_as(id)?;
                self.note("InBattle", known.is_in_battle(id));
            }
            Action::Hatch(_, ref evolution) => {
                let must_be_found = known.rules.entry.creatures == CreatureSource::Catalog;
                self.note("OnlyCatalogCreatures", must_be_found && self.caller != Caller::Admin);
                let is_offered = |id| known.type_of(id).is_some_and(|it| !it.retired);
                self.note(
                    "InvalidField",
                    evolution.as_ref().is_some_and(|it| !is_offered(it.element)),
                );
            }
            Action::Propose(one, other, _) => {
                self.act_as(one).and(known.owner_of(other))?;
                self.note("SelfChallenge", one == other);
                let mut open = known.battles.values();
                let again = open.any(|it| it.sides == [one, other] && it.to_move.is_none());
                let hindrances = known.hindrances([one, other]);
                let at_once = known.has_a_standing_order(other) && hindrances.is_empty();
                self.note("DuplicateBattle", again && !at_once);
                self.meet([one, other]);
                if known.role(other) != Role::Ordinary {
                    self.broken.extend(hindrances);
                }
            }
            Action::AcceptBattle(id, _) | Action::DeclineBattle(id) | Action::CancelBattle(id) => {
                let battle = known.battles.get(&id)?;
                self.act_as(battle.sides[usize::from(!matches!(action, Action::CancelBattle(_)))])?;
                self.note("BattleNotPending", battle.to_move.is_some());
                if let Action::AcceptBattle(..) = action {
                    self.broken.extend(known.hindrances(battle.sides));
                }
            }
            Action::Forfeit(id, side) => {
                self.note("BattleNotActive", known.battles.get(&id)?.to_move.is_none());
                self.act_as(side)?;
            }
            Action::DeletePerson(id) | Action::DeleteFighter(id) | Action::DeleteCreature(id) => {
                self.act_as(id)?;
            }
            Action::Explore(id, _) => {
                self.act_as(id)?;
                self.note("NoWildCreatures", !known.rules.house.wild_creatures);
                self.note("OpponentSuspended", known.is_benched(id));
                self.note("InBattle", known.is_in_battle(id));
            }
            Action::Tournament(ref it) => self.examine_move(it)?,
            Action::Teams(ref it) => self.examine_team_action(it)?,
            Action::AddToken(..)
            | Action::AddDevice(..)
            | Action::ReplaceLink(..)
            | Action::RevokeToken(..)
            | Action::EditPlayer(_)
            | Action::EditPerson(_)
            | Action::EditFighter(_)
            | Action::EditCreature(_)
            | Action::SetMetadata(_)
            | Action::HatchFor(_)
            | Action::Erase(..)
            | Action::Amend(_) => self.examine_change(action)?,
        }
        Some(())
    }

    /// The one who asks for a contest, and the one who is asked. A stand-in has only its battle.
    fn meet(&mut self, sides: [Id; 2]) {
        self.note("OpponentSuspended", sides.iter().any(|&id| self.known.is_benched(id)));
        if self.known.is_a_stand_in(sides[1]) {
            self.broken.extend(["InBattle", "HousePlaysItself"].into_iter().chain(ABSENT));
        }
    }

    fn fit_to_fight(&mut self, id: Id) -> Option<()> {
        let fighter = self.known.fighters.get(&id)?;
        self.note("Traveling", fighter.can_return_at.is_some());
        self.note("NoWealth", fighter.wealth == 0);
        Some(())
    }

    /// The attacker and the target, each with its hit points and its battle.
    fn blow(&mut self, [attacker, target]: [(Id, u64, Option<Id>); 2]) {
        let is_benched = self.known.is_benched(attacker.0) || self.known.is_benched(target.0);
        self.note("OpponentSuspended", is_benched);
        self.note("BattleRequired", matches!(self.known.role(target.0), Role::House(_)));
        self.note("SelfAttack", attacker.0 == target.0);
        self.note("Incapacitated", attacker.1 == 0 || target.1 == 0);
        self.note("InBattle", attacker.2 != target.2);
        self.note("NotYourTurn", attacker.2.is_some_and(|it| self.known.mover(it) != attacker.0));
    }
}
