//! What an action that breaks no rule must bring about, and what its caller must be told.

use super::stakes::Cap;
use super::{Auditor, JOURNEY, next};
use crate::engine::tests::actions::{Action, text};
use crate::rules::{Kind, Name};
use crate::world::*;

/// Checks what an event says, and gives it as an answer.
pub fn agreed<T: std::fmt::Debug + PartialEq>(said: T, expected: &T) -> String {
    assert_eq!(said, *expected);
    text(said)
}

impl Auditor {
    pub(super) fn carry_out(&mut self, caller: Caller, action: Action) -> String {
        let created_at = self.now;
        let owner = match caller {
            Caller::Guest => None,
            Caller::Admin => Some(Ref { id: Id::ADMIN, name: Name::trusted("admin") }),
            Caller::Player { id, .. } => Some(self.players[&id].0.clone()),
        };
        let (owner, owner_name) = owner.map(|it| (it.id, it.name)).unzip();
        match action {
            Action::SignUp(name, token) => {
                let said @ Player { id, .. } = next!(self, PlayerCreated);
                self.players.insert(id, (Ref { id, name: name.clone() }, vec![token]));
                self.token_kinds.remove(&token);
                self.ever.insert(id, None);
                self.signed_up.insert(id, created_at);
                for (&item, entry) in &self.menagerie.clone().items {
                    self.add_items(id, item, entry.starting.into());
                }
                agreed(said, &Player { id, name, suspended: false, created_at })
            }
            Action::AddToken(id, token) => {
                self.players.get_mut(&id).unwrap().1.push(token);
                text(id)
            }
            Action::AddDevice(id, token) => {
                self.add_device(caller, id, token);
                text(id)
            }
            Action::ReplaceLink(id, token, revoke_others) => {
                self.replace_link(caller, id, token, revoke_others);
                text(id)
            }
            Action::RevokeTokens(id) => {
                let on_this_request = |&it: &_| caller == Caller::Player { id, token: Some(it) };
                self.players.get_mut(&id).unwrap().1.retain(on_this_request);
                text(())
            }
            Action::Create(name, age, wealth, None) => {
                let said @ Person { id, .. } = next!(self, PersonCreated);
                self.ever.insert(id, caller.id());
                self.people.insert(
                    id,
                    Person { id, name, age, wealth, owner, owner_name, created_at, metadata: None },
                );
                agreed(said, &self.people[&id])
            }
            Action::Create(name, age, wealth, Some((kind, levels))) => {
                let said = next!(self, FighterCreated);
                self.ever.insert(said.id, caller.id());
                let person = Person {
                    id: said.id,
                    name,
                    age,
                    wealth,
                    owner,
                    owner_name,
                    created_at,
                    metadata: None,
                };
                agreed(said, &*self.enlist(person, kind, levels))
            }
            Action::Enlist(id, kind, levels) => {
                let person = self.people.remove(&id).unwrap();
                agreed(next!(self, FighterEnlisted), &*self.enlist(person, kind, levels))
            }
            Action::GrantPerson(id, amount) | Action::GrantFighter(id, amount) => {
                let fighter = self.fighters.get_mut(&id).map(|it| &mut it.person);
                let person = fighter.or(self.people.get_mut(&id)).unwrap();
                person.wealth = person.wealth.checked_add_signed(amount).unwrap();
                let (to, reason) = (person.clone(), None);
                if let Action::GrantPerson(..) = action {
                    return agreed(next!(self, PersonGranted), &Grant { to, amount, reason });
                }
                let to = self.fighters[&id].clone();
                agreed(next!(self, FighterGranted), &Grant { to, amount, reason })
            }
            Action::Challenge(one, other, skill) => text(self.challenge([one, other], skill)),
            Action::Accept(id) => text(self.accept(id)),
            Action::Decline(id) => text(self.end_request(id, ChallengeState::Declined)),
            Action::Withdraw(id) => text(self.end_request(id, ChallengeState::Withdrawn)),
            Action::FromList { fighter, accept, first } => {
                let Some(EventData::Challenge(said)) = self.unheard.front().map(|it| &it.what)
                else {
                    panic!("no request was answered");
                };
                let (id, choices) = (said.id, self.choices(fighter, accept));
                assert!(if first { choices[0] == id } else { choices.contains(&id) });
                self.carry_out(
                    caller,
                    if accept { Action::Accept(id) } else { Action::Decline(id) },
                )
            }
            Action::Travel(id) => {
                self.fighter(id).can_return_at = self.deadline(JOURNEY).or(Some(self.now));
                agreed(next!(self, FighterDeparted), self.fighter(id))
            }
            Action::Return(id) => {
                let said @ Homecoming { treasure, .. } = next!(self, FighterReturned);
                assert!(treasure <= 100);
                assert_eq!(self.take(id, Cap::Winnings, treasure), treasure, "over the cap");
                let knight = self.fighter(id);
                (knight.can_return_at, knight.wealth) = (None, knight.wealth + treasure);
                agreed(said, &Homecoming { fighter: knight.clone(), treasure })
            }
            Action::Prepare(id) => {
                self.prepare(id);
                self.play_on(self.fighters[&id].battle_id);
                text(&self.fighters[&id])
            }
            Action::Strike(attacker, target) => {
                let damage = self.strike(attacker, target);
                self.play_on(self.fighters[&attacker].battle_id);
                text((damage, &self.fighters[&attacker], &self.fighters[&target]))
            }
            Action::RestFighter(id) => {
                self.fighter(id).hit_points = 60;
                agreed(next!(self, FighterRested), self.fighter(id))
            }
            Action::Hatch(figures, evolution) => {
                let said = next!(self, CreatureCreated);
                let id = said.id;
                self.ever.insert(id, caller.id());
                agreed(said, &*self.hatch(id, figures, evolution, owner.zip(owner_name)))
            }
            Action::Attack { attacker, target, special } => {
                let damage = self.attack(attacker, target, special);
                self.play_on(self.creatures[&attacker].battle_id);
                self.hear_of_prizes_after_a_battle();
                text((damage, &self.creatures[&attacker], &self.creatures[&target]))
            }
            Action::Train(id, experience) => {
                let said = next!(self, CreatureTrained);
                self.gain(id, experience, &said.advance, &said.creature);
                text(said.creature)
            }
            Action::RestCreature(id) => {
                self.creature(id).hit_points = self.creature(id).figures.max_hit_points;
                agreed(next!(self, CreatureRested), self.creature(id))
            }
            Action::Propose(one, other, auto) => {
                let id = self.propose([one, other], auto);
                self.progress(id)
            }
            Action::Explore(creature, auto) => {
                let id = self.explore(creature, auto);
                self.progress(id)
            }
            Action::AcceptBattle(id, auto) => {
                self.start(id, auto);
                self.progress(id)
            }
            Action::DeclineBattle(id) => text(self.drop_proposal(id, BattleStatus::Declined)),
            Action::CancelBattle(id) => text(self.drop_proposal(id, BattleStatus::Cancelled)),
            Action::Forfeit(id, side) => text(self.forfeit(id, side)),
            Action::DeletePlayer(id)
            | Action::DeletePerson(id)
            | Action::DeleteFighter(id)
            | Action::DeleteCreature(id) => {
                self.delete(id);
                text(())
            }
            Action::RevokeToken(id, token) => {
                self.players.get_mut(&id).unwrap().1.retain(|&it| it != token);
                text(())
            }
            Action::EditPlayer(edit) => text(self.edit_player(edit)),
            Action::EditPerson(edit) => text(self.edit_person(edit)),
            Action::EditFighter(edit) => text(self.edit_fighter(edit)),
            Action::EditCreature(edit) => text(self.edit_creature(edit)),
            Action::SetMetadata(edit) => self.set_metadata(edit),
            Action::HatchFor(owner) => {
                let said = next!(self, CreatureCreated);
                let (name, benched) =
                    (self.players[&owner].0.name.clone(), self.suspended.contains(&owner));
                self.ever.insert(said.id, Some(owner));
                self.count("creatures made for a player");
                let creature = self.hatch(said.id, [20, 9, 2, 50], None, Some((owner, name)));
                creature.benched = benched;
                agreed(said, &*creature)
            }
            Action::Erase(subject, _) => text((subject, self.erase(subject))),
            Action::Amend(rule) => text(self.amend(rule)),
            Action::Tournament(it) => self.make_move(caller, it),
            Action::Teams(it) => self.carry_out_for_teams(caller, it),
        }
    }

    fn progress(&self, battle: Id) -> String {
        text(self.battles.get(&battle).map(|it| (it.turns, it.to_move)))
    }

    pub(super) fn enlist(&mut self, person: Person, kind: Kind, levels: Vec<u8>) -> &mut Fighter {
        let levels = self.stored_skills().into_iter().zip(levels);
        self.levels
            .insert(person.id, levels.map(|(skill, level)| (skill, level..=level)).collect());
        self.fighters.entry(person.id).or_insert(Fighter {
            starting_wealth: Some(person.wealth),
            person,
            kind,
            auto_accept: false,
            respite_until: None,
            role: Role::default(),
            spell_prepared: false,
            can_return_at: None,
            hit_points: 60,
            max_hit_points: 60,
            battle_id: None,
            pending_challenges: 0,
            wins: 0,
            losses: 0,
            rating: 1500,
        })
    }
}
