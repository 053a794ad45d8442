//! Attacks, levels and evolution.

use super::stakes::Cap;
use super::{Auditor, next};
use crate::rules::{AttackResult, Figures, Name};
use crate::world::{Advance, Creature, EventData, Evolution, Id, Role};

pub fn needed_for(level: u64) -> Option<u64> {
    (level <= 1000).then(|| 200 * (level - 1) + 75 * (level - 1) * (level - 2) / 2)
}

pub fn plain_damage(attacker: &Creature, target: &Creature) -> u64 {
    attacker.figures.attack.saturating_sub(target.figures.defense).max(1)
}

impl Auditor {
    /// Nothing, before the attacker has evolved.
    pub(super) fn special_damage(&self, attacker: &Creature, target: &Creature) -> Option<u64> {
        let (a, d, ours) = (attacker.figures.attack, target.figures.defense, attacker.element?);
        Some(match target.element.map(|id| self.type_of(id).unwrap()) {
            Some(its) if its.id == ours => 0,
            Some(its) if its.resists.contains(&ours) => a.saturating_sub(5 * d),
            Some(its) if its.vulnerable_to.contains(&ours) => (5 * a).saturating_sub(d).max(10),
            _ => plain_damage(attacker, target),
        })
    }

    pub(super) fn hatch(
        &mut self,
        id: Id,
        [max_hit_points, attack, defense, experience_value]: [u64; 4],
        evolution: Option<Evolution>,
        owner: Option<(Id, Name)>,
    ) -> &mut Creature {
        let (owner, owner_name) = owner.unzip();
        let figures =
            Figures { level: 1, experience: 0, max_hit_points, attack, defense, experience_value };
        self.creatures.entry(id).or_insert(Creature {
            breed: None,
            id,
            species: Name::trusted("Egg"),
            nickname: None,
            benched: false,
            auto_accept: false,
            role: Role::Ordinary,
            figures,
            hit_points: max_hit_points,
            next_level_experience: needed_for(2),
            element: None,
            evolution,
            battle_id: None,
            owner,
            owner_name,
            metadata: None,
            created_at: self.now,
        })
    }

    pub(super) fn attack(&mut self, attacker: Id, target: Id, special: bool) -> u64 {
        self.size_up_a_wild_one();
        let said = next!(self, CreatureAttacked);
        let [by, on] = [attacker, target].map(|id| &self.creatures[&id]);
        let damage = match (said.blow.result, special) {
            (AttackResult::Hit, true) => self.special_damage(by, on).unwrap(),
            (_, true) => panic!("a special attack missed, or was critical"),
            (AttackResult::Hit, false) => plain_damage(by, on),
            (AttackResult::Critical, false) => 2 * plain_damage(by, on),
            (AttackResult::Miss, false) => 0,
        };
        let left = on.hit_points.saturating_sub(damage);
        let worth =
            if left == 0 && by.role != Role::Wild { on.figures.experience_value } else { 0 };
        let earned = self.take(attacker, Cap::Experience, worth);
        assert!(said.advance.experience <= earned, "over the cap");
        if earned < worth {
            self.count("experience cut to fit");
        }
        assert_eq!((said.blow.damage, said.defeated), (damage, left == 0));
        self.creature(target).hit_points = left;
        self.check_creature(target, &said.target);
        self.gain(attacker, earned, &said.advance, &said.attacker);
        damage
    }

    pub(super) fn gain(&mut self, id: Id, experience: u64, said: &Advance, shown: &Creature) {
        let creature = self.creature(id);
        let (figures, mut levels) = (&mut creature.figures, 0);
        figures.experience += experience;
        while needed_for(figures.level + 1).is_some_and(|needed| figures.experience >= needed) {
            (figures.level, levels) = (figures.level + 1, levels + 1);
            let (hit_points, rating) = if figures.level < 10 { (7, 3) } else { (2, 1) };
            figures.max_hit_points += hit_points;
            figures.attack += rating;
            figures.defense += rating;
            figures.experience_value += 25;
            creature.hit_points = figures.max_hit_points;
        }
        creature.next_level_experience = needed_for(figures.level + 1);
        let due = creature.evolution.clone().filter(|it| figures.level >= it.level);
        let (learned, evolves) = match (creature.breed.is_some(), due) {
            (true, _) if levels > 0 => self.grow(id),
            (false, Some(Evolution { species, element, .. })) => {
                creature.species = species;
                (Vec::new(), creature.element.replace(element).is_none())
            }
            _ => (Vec::new(), false),
        };
        assert_eq!(said.moves_learned.clone().unwrap_or_default(), learned);
        assert_eq!((said.experience, said.levels_gained), (experience, levels));
        assert_eq!(said.just_evolved, evolves);
        self.check_creature(id, shown);
        if evolves {
            let evolved = next!(self, CreatureEvolved);
            self.check_creature(id, &evolved.creature);
        }
    }

    fn check_creature(&self, id: Id, said: &Creature) {
        let known = &self.creatures[&id];
        assert_eq!(Creature { battle_id: known.battle_id, ..said.clone() }, *known);
    }
}
