//! Edits, suspensions and new rules. One that changes nothing is no event.

use super::{Auditor, next};
use crate::engine::tests::actions::NewRule;
use crate::rules::{Access, Name};
use crate::world::commands::{EditCreature, EditFighter, EditPerson, EditPlayer};
use crate::world::{Creature, EventData, Fighter, Id, Person, Player, Role};

impl Auditor {
    pub fn is_closed(&self) -> bool {
        self.closed_at.is_some()
    }

    /// Whether its owner is suspended.
    pub fn is_benched(&self, id: Id) -> bool {
        !self.suspended.is_empty()
            && self.player_of(id).is_some_and(|it| self.suspended.contains(&it))
    }

    pub(super) fn person(&self, id: Id) -> Option<&Person> {
        self.people.get(&id).or(self.fighters.get(&id).map(|it| &it.person))
    }

    pub(super) fn edit_player(&mut self, edit: EditPlayer) -> Player {
        let id = edit.player;
        let before = (
            self.players[&id].0.name.clone(),
            self.suspended.contains(&id),
            self.external_ids.remove(&id),
            self.suspension_reasons.remove(&id),
        );
        let name = edit.name.unwrap_or(before.0.clone());
        let suspended = edit.suspended.unwrap_or(before.1);
        let external_id = edit.external_id.unwrap_or(before.2.clone());
        let reason = match edit.suspended {
            Some(true) => edit.suspension_reason.as_deref().map(String::from),
            Some(false) => None,
            None => before.3.clone(),
        };
        let player = Player { id, name: name.clone(), suspended, created_at: self.signed_up[&id] };
        if (&name, suspended, &external_id, &reason) != (&before.0, before.1, &before.2, &before.3)
        {
            assert_eq!(next!(self, PlayerUpdated), player);
        }
        self.external_ids.extend(external_id.map(|it| (id, it)));
        self.suspension_reasons.extend(reason.map(|it| (id, it)));
        self.rename_player(id, name);
        if !suspended {
            self.suspended.remove(&id);
        } else if self.suspended.insert(id) {
            self.count("suspensions");
            self.hear_consequences();
        }
        let owned = self.creatures.values_mut().filter(|it| it.owner == Some(id));
        owned.for_each(|it| it.benched = suspended);
        player
    }

    pub(super) fn rename_player(&mut self, id: Id, name: Name) {
        let people =
            self.people.values_mut().chain(self.fighters.values_mut().map(|it| &mut it.person));
        let owners = people
            .map(|it| (it.owner, &mut it.owner_name))
            .chain(self.creatures.values_mut().map(|it| (it.owner, &mut it.owner_name)));
        owners.filter(|it| it.0 == Some(id)).for_each(|it| *it.1 = Some(name.clone()));
        self.players.entry(id).and_modify(|it| it.0.name = name);
    }

    pub(super) fn edit_person(&mut self, EditPerson { person: id, name }: EditPerson) -> Person {
        let fighter = self.fighters.get_mut(&id).map(|it| &mut it.person);
        let person = fighter.or(self.people.get_mut(&id)).unwrap();
        let before = person.clone();
        person.name = name.unwrap_or(before.name.clone());
        let after = person.clone();
        if after != before {
            assert_eq!(next!(self, PersonUpdated), after);
        }
        after
    }

    pub(super) fn edit_fighter(&mut self, edit: EditFighter) -> Fighter {
        let fighter = self.fighter(edit.fighter);
        let before = fighter.clone();
        fighter.name = edit.name.unwrap_or(before.name.clone());
        fighter.auto_accept = edit.auto_accept.unwrap_or(before.auto_accept);
        let after = fighter.clone();
        if after != before {
            assert_eq!(next!(self, FighterUpdated), after);
        }
        if after.auto_accept && !before.auto_accept {
            self.follow_a_new_order(after.id);
        }
        self.fighters[&after.id].clone()
    }

    pub(super) fn edit_creature(&mut self, edit: EditCreature) -> Creature {
        let creature = self.creature(edit.creature);
        let before = creature.clone();
        creature.nickname = edit.nickname.unwrap_or(before.nickname.clone());
        creature.auto_accept = edit.auto_accept.unwrap_or(before.auto_accept);
        let after = creature.clone();
        if after != before {
            assert_eq!(next!(self, CreatureUpdated), after);
        }
        if after.auto_accept && !before.auto_accept {
            self.follow_a_new_order(after.id);
        }
        self.creatures[&after.id].clone()
    }

    /// Gives the number of keys and entries that changed.
    pub(super) fn amend(&mut self, rule: NewRule) -> usize {
        let (before, mut catalog) = (self.rules, None);
        match rule {
            NewRule::Access(it) => self.rules.entry.access = it,
            NewRule::Stake(it) => self.rules.fights.stake = it,
            NewRule::SkillTotal(it) => self.rules.fights.skill_total = it,
            NewRule::Winnings(it) => self.rules.daily.winnings = it,
            NewRule::Experience(it) => self.rules.daily.experience = it,
            NewRule::HouseFighters(it) => self.rules.house.fighters = it,
            NewRule::WildCreatures(it) => self.rules.house.wild_creatures = it,
            NewRule::Cup(it) => self.rules.house.cup = it,
            NewRule::HouseTeams(it) => self.rules.house.teams = it,
            NewRule::TeamLevel(it) => self.rules.teams.level = it,
            NewRule::Creatures(it) => self.rules.entry.creatures = it,
            NewRule::Game(rules, tables, _) => (self.rules, catalog) = (*rules, Some(tables)),
        }
        let [old, new] = [before, self.rules].map(|it| it.to_toml());
        let keys = old.lines().zip(new.lines()).filter(|(old, new)| old != new).count();
        if keys > 0 {
            assert_eq!(*next!(self, RulesChanged), self.rules);
        }
        let entries = catalog.map_or(0, |it| self.replace_catalog(it));
        self.stop_or_resume_clocks();
        let kept = self.rules.house.fighters as u8;
        let is_retired = |id: &Id| matches!(self.role(*id), Role::House(number) if number >= kept);
        self.doomed = self.house().filter(is_retired).collect();
        self.hear_consequences();
        keys + entries
    }

    fn stop_or_resume_clocks(&mut self) {
        if self.rules.entry.access == Access::Closed {
            self.closed_at.get_or_insert(self.now);
        } else if let Some(closed_at) = self.closed_at.take() {
            let requests = self.requests.values_mut().flat_map(|it| &mut it.expires_at);
            let battles = self.battles.values_mut().flat_map(|it| &mut it.lapses);
            let of_teams = self.team_battles.values_mut().filter(|it| !it.is_live());
            let of_teams = of_teams.flat_map(|it| &mut it.lapses);
            requests
                .chain(battles)
                .chain(of_teams)
                .for_each(|at| *at = at.plus(closed_at.until(self.now)));
        }
    }
}
