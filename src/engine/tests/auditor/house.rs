//! The house: its fighters, those who stand in for one battle, and the tournaments that it keeps.

use super::{Auditor, next};
use crate::rules::tournament::Format;
use crate::rules::{CupSchedule, LadderSchedule, Name};
use crate::world::*;

pub const HOUSE_TOURNAMENTS: [(Format, BattleKind); 5] = [
    (Format::Ladder, BattleKind::Fighters),
    (Format::Ladder, BattleKind::Creatures),
    (Format::Ladder, BattleKind::Teams),
    (Format::Knockout, BattleKind::Fighters),
    (Format::Knockout, BattleKind::Teams),
];

impl Auditor {
    pub(super) fn role(&self, id: Id) -> Role {
        let fighter = self.fighters.get(&id).map(|it| it.role);
        fighter.or_else(|| self.creatures.get(&id).map(|it| it.role)).unwrap_or_default()
    }

    pub fn is_a_stand_in(&self, id: Id) -> bool {
        matches!(self.role(id), Role::Double(_) | Role::Wild)
    }

    /// Its fighters.
    pub fn house(&self) -> impl Iterator<Item = Id> {
        self.fighters.values().filter(|it| matches!(it.role, Role::House(_))).map(|it| it.id)
    }

    /// The fighter that a double stands in for, or else the one that is asked about.
    pub(super) fn original(&self, id: Id) -> Id {
        let Role::Double(number) = self.role(id) else { return id };
        self.house().find(|&it| self.role(it) == Role::House(number)).unwrap_or(id)
    }

    pub(super) fn hire(&mut self) {
        let said = next!(self, FighterCreated);
        assert!(self.house().all(|it| self.role(it) != said.role), "the house has it twice");
        assert_eq!(said.owner, Some(Id::ADMIN));
        let hired = self.enlist(said.person.clone(), said.kind, Vec::new());
        (hired.auto_accept, hired.role) = (true, said.role);
        assert_eq!(said, *hired);
        self.levels
            .insert(said.id, self.catalog.skills.iter().map(|&skill| (skill, 0..=10)).collect());
    }

    pub(super) fn make_double(&mut self, original: Id, number: u8, id: Id) {
        let mut double = Fighter { role: Role::Double(number), ..self.fighters[&original].clone() };
        double.id = id;
        assert_eq!(self.fighters.insert(id, double), None, "the house itself is kept busy");
        self.count("doubles");
    }

    pub(super) fn explore(&mut self, explorer: Id, auto: bool) -> Id {
        let (_, id) = self.proposed();
        assert!(!self.creatures.contains_key(&id), "a wild creature is made for its battle");
        let owner = (Id::ADMIN, Name::trusted("admin"));
        let wild = self.hatch(id, [1; 4], None, Some(owner));
        (wild.role, wild.auto_accept, wild.figures.level) = (Role::Wild, true, 0);
        self.count("wild creatures");
        self.propose([explorer, id], auto)
    }

    /// The first blow of its battle is the first that is told of its figures. Until then it has no level.
    pub(super) fn size_up_a_wild_one(&mut self) {
        let Some(Event { what: EventData::CreatureAttacked(said), .. }) = self.unheard.front()
        else {
            return;
        };
        for shown in [&said.attacker, &said.target] {
            if let Some(known) =
                self.creatures.get_mut(&shown.id).filter(|it| it.figures.level == 0)
            {
                assert_eq!((shown.role, shown.owner_ref()), (known.role, known.owner_ref()));
                let (hit_points, battle_id) = (shown.figures.max_hit_points, known.battle_id);
                *known = Creature { hit_points, battle_id, ..shown.clone() };
            }
        }
    }

    pub(super) fn dismiss_stand_ins(&mut self) {
        self.fighters.retain(|_, it| !matches!(it.role, Role::Double(_)) || it.battle_id.is_some());
        self.creatures.retain(|_, it| it.role != Role::Wild || it.battle_id.is_some());
    }

    /// How often the rules have the house hold one of this format and kind.
    pub(super) fn house_repeat(&self, format: Format, kind: BattleKind) -> Option<Repeat> {
        let house = self.rules.house;
        match (format, house.ladder, house.cup) {
            _ if kind == if house.teams { BattleKind::Creatures } else { BattleKind::Teams } => {
                None
            }
            (Format::Ladder, LadderSchedule::Weekly, _) => Some(Repeat::Weekly),
            (Format::Knockout, _, CupSchedule::Daily) => Some(Repeat::Daily),
            (Format::Knockout, _, CupSchedule::Weekly) => Some(Repeat::Weekly),
            _ => None,
        }
    }

    pub(super) fn check_house_settings(&self, said: &Tournament) {
        let house = self.rules.house;
        let (first, round_seconds) = match (said.format, said.kind) {
            (Format::Ladder, BattleKind::Fighters) => (house.ladder_prize, 0),
            (Format::Ladder, BattleKind::Creatures) => (house.creature_ladder_prize, 0),
            (Format::Ladder, BattleKind::Teams) => (house.team_ladder_prize, 0),
            (_, BattleKind::Teams) => (house.team_cup_prize, 60),
            _ => (house.cup_prize, 60),
        };
        let fill = (said.kind == BattleKind::Teams).then_some(8);
        assert_eq!((said.house_fill, said.turn_seconds), (fill, None));
        assert_eq!(
            (&said.prizes[..], said.round_seconds),
            (&[first, first / 2, first / 4][..], round_seconds)
        );
        assert_eq!(u64::from(said.matches_per_day), house.matches_per_day);
        // The fifth day of 1970 was a Monday.
        let since_a_monday = said.series.unwrap().counted_from.millis() % (7 * 86_400_000);
        assert_eq!(since_a_monday, 4 * 86_400_000);
    }

    pub(super) fn check_the_house_is_kept(&self) {
        assert_eq!(self.house().count() as u64, self.rules.house.fighters);
        for (format, kind) in HOUSE_TOURNAMENTS {
            let held = self.tournaments.values().filter(|it| it.said.house && !it.has_ended());
            let held = held.filter(|it| (it.said.format, it.said.kind) == (format, kind));
            let repeats = Vec::from_iter(held.map(|it| it.said.series.unwrap().repeat));
            assert_eq!(
                repeats,
                Vec::from_iter(self.house_repeat(format, kind)),
                "{format} of {kind}"
            );
        }
    }
}
