//! The damage that one fighter's strike does to another.

use super::Kind;
use super::ruleset::StrikeDamage;

/// All that matters about a fighter when it strikes or is struck.
#[derive(Clone, Copy)]
pub struct Stance {
    pub kind: Kind,
    pub spell_prepared: bool,
}

impl Stance {
    pub fn is_vulnerable(self) -> bool {
        match self.kind {
            Kind::Fighter => true,
            Kind::Wizard => !self.spell_prepared,
            Kind::Warrior | Kind::KnightErrant => false,
        }
    }

    pub fn damage_to(self, target: Stance, damage: &StrikeDamage) -> u64 {
        match self.kind {
            Kind::Fighter => damage.fighter,
            Kind::Wizard if self.spell_prepared => damage.wizard_prepared,
            Kind::Wizard => damage.wizard,
            Kind::Warrior | Kind::KnightErrant if target.is_vulnerable() => {
                damage.warrior_on_vulnerable
            }
            Kind::Warrior | Kind::KnightErrant => damage.warrior,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Kind::*;
    use crate::rules::Ruleset;

    #[test]
    fn every_stance_against_every_other() {
        let stances = [
            (Fighter, false),
            (Wizard, false),
            (Wizard, true),
            (Warrior, false),
            (KnightErrant, false),
        ]
        .map(|(kind, spell_prepared)| Stance { kind, spell_prepared });
        let damage = Ruleset::classic().strikes.damage;
        assert_eq!(
            stances.map(|attacker| stances.map(|target| attacker.damage_to(target, &damage))),
            [[1; 5], [3; 5], [12; 5], [10, 10, 6, 6, 6], [10, 10, 6, 6, 6]]
        );
    }
}
