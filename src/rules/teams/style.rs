//! How the house chooses. A style sees the board and its own hand, and never searches.

use super::choice::preview;
use super::formulas::share_of;
use super::{Board, Choice, Hand, HeldMove, Lineup, Matchup, options};
use crate::rules::catalog::MoveEffect;
use crate::rules::{Catalog, Luck, Side, words};

/// A careful side leaves a pairing with worse odds than this, for one with better odds than
/// [`GOOD_ODDS`]. Odds of 2 mean that its member would win in half the turns that it would lose in.
const BAD_ODDS: f64 = 0.7;
const GOOD_ODDS: f64 = 1.2;
/// It does not always switch when it could, or two careful sides might switch for ever.
const SWITCH_CHANCE: f64 = 0.8;
/// Poison is slow, so it is used only on a member that would outlast this many hits.
const HITS_WORTH_POISON: f64 = 3.0;

words! {
    /// How the house, or a side on `auto`, plays a team battle.
    #[derive(Default)]
    Style {
        /// Any move or switch.
        Random = "random",
        /// The move with the most expected damage.
        Greedy = "greedy",
        /// Like `greedy`, but it also switches, heals, poisons and guards.
        #[default]
        Careful = "careful",
    }
}

impl Style {
    /// `None` if the side has nothing to choose. No style uses an item or flees.
    ///
    /// The catalog is read only for what is public: the type chart, and the moves seen so far.
    pub fn choose(
        self,
        catalog: &Catalog,
        board: &Board,
        hand: &Hand,
        side: Side,
        luck: &mut Luck,
    ) -> Option<Choice> {
        let view = View { catalog, board, hand, side };
        match self {
            _ if !board.must_choose(side) => None,
            Self::Random => random_choice(board, hand, side, luck),
            Self::Greedy => view.greedy(),
            Self::Careful => view.careful(luck),
        }
    }
}

/// Any move or switch, for a side whose clock has run out. `None` if it has nothing to choose.
pub fn random_choice(board: &Board, hand: &Hand, side: Side, luck: &mut Luck) -> Option<Choice> {
    let mut all = options(board, hand, side, &[]);
    all.retain(|option| option.choice != Choice::Flee);
    luck.pick(&all).map(|option| option.choice)
}

/// What one side knows. Members are named by their index.
struct View<'a> {
    catalog: &'a Catalog,
    board: &'a Board,
    hand: &'a Hand,
    side: Side,
}

impl View<'_> {
    fn greedy(&self) -> Option<Choice> {
        let own = self.own();
        if self.board.is_replacing() {
            return best(own.reserves(), |&member| self.offense(member)).map(Choice::Switch);
        }
        let held = best(self.hand.usable(own.active), |it| self.expected_damage(own.active, it));
        Some(held.map_or(Choice::Pass, |held| Choice::Move(held.id)))
    }

    fn careful(&self, luck: &mut Luck) -> Option<Choice> {
        if self.board.is_replacing() {
            return best(self.own().reserves(), |&it| self.odds(it, 0.0)).map(Choice::Switch);
        }
        // Always rolled, or later rolls would depend on moves that are still secret.
        let (would_switch, would_guard) = (luck.chance(SWITCH_CHANCE), luck.coin());
        let as_choice = |held: &HeldMove| Choice::Move(held.id);
        (self.finishing_move().map(as_choice))
            .or_else(|| self.retreat().filter(|_| would_switch).map(Choice::Switch))
            .or_else(|| self.support_move(would_guard).map(as_choice))
            .or_else(|| self.greedy())
    }

    /// The surest and then the quickest move that would take the opposing member down.
    fn finishing_move(&self) -> Option<&HeldMove> {
        let (active, left) = (self.own().active, self.opposing().active_member().hit_points);
        let finishers = self.hand.usable(active).filter(|held| self.damage(active, held) >= left);
        finishers.max_by(|a, b| a.accuracy.total_cmp(&b.accuracy).then(a.priority.cmp(&b.priority)))
    }

    /// A reserve that would do well even after the hit that it takes as it comes in.
    fn retreat(&self) -> Option<u8> {
        if self.odds(self.own().active, 0.0) >= BAD_ODDS {
            return None;
        }
        let reserves = self.own().reserves().map(|member| (member, self.odds(member, 1.0)));
        best(reserves.filter(|&(_, odds)| odds > GOOD_ODDS), |it| it.1).map(|(member, _)| member)
    }

    /// A move whose effect is worth more now than an attack.
    fn support_move(&self, would_guard: bool) -> Option<&HeldMove> {
        let (active, user) = (self.own().active, self.own().active_member());
        let target = self.opposing().active_member();
        self.hand.usable(active).find(|held| match held.effect {
            Some(MoveEffect::Heal { heal }) => {
                let gain = share_of(heal, user.max_hit_points);
                user.hit_points.saturating_add(gain) <= user.max_hit_points
                    && f64::from(gain) > self.threat(active).max(self.offense(active))
            }
            Some(MoveEffect::Poison { .. }) => {
                target.poison == 0
                    && f64::from(target.hit_points) > HITS_WORTH_POISON * self.offense(active)
            }
            Some(MoveEffect::Guard { .. }) => target.poison > user.poison && would_guard,
            _ => false,
        })
    }

    /// The turns that `member` would last after taking some hits, over those that it needs to win.
    fn odds(&self, member: u8, hits_taken: f64) -> f64 {
        let lasts = f64::from(self.own().staged(member).member.hit_points) / self.threat(member);
        let left = f64::from(self.opposing().active_member().hit_points.max(1));
        (lasts - hits_taken) * self.offense(member) / left
    }

    /// The damage that `member` should expect in a turn. The opposing member is taken to have an
    /// ordinary move of its own type, and of the type of each attack that it has been seen to make.
    fn threat(&self, member: u8) -> f64 {
        let (attacker, target) = (self.opposing().staged_active(), self.own().staged(member));
        let seen = attacker.member.moves_seen.iter().filter_map(|id| self.catalog.moves.get(id));
        let types = seen.filter(|it| it.power > 0).filter_map(|it| it.r#type);
        let factors = types.chain([attacker.member.element]).map(|element| {
            let matchup = Matchup::between(self.catalog, element, target.member.element);
            self.board.settings.factor(matchup)
        });
        f64::from(attacker.damage_to(target, self.ordinary_power(), factors.fold(0.0, f64::max)))
    }

    /// The mean power of the attacks in this hand, and at least 1.
    fn ordinary_power(&self) -> u16 {
        let powers = self.hand.moves.iter().flatten().map(|held| u32::from(held.power));
        let (sum, count) = powers.filter(|&it| it > 0).fold((0, 0), |(s, n), it| (s + it, n + 1));
        u32::checked_div(sum, count).map_or(1, |mean| mean as u16)
    }

    /// The most damage that `member` can expect to deal in a turn.
    fn offense(&self, member: u8) -> f64 {
        self.hand.usable(member).map(|held| self.expected_damage(member, held)).fold(0.0, f64::max)
    }

    fn expected_damage(&self, member: u8, held: &HeldMove) -> f64 {
        f64::from(self.damage(member, held)) * held.accuracy
    }

    fn damage(&self, member: u8, held: &HeldMove) -> u32 {
        preview(self.board, self.hand, self.side, member, held).0
    }

    fn own(&self) -> &Lineup {
        &self.board.lineups[self.side]
    }

    fn opposing(&self) -> &Lineup {
        &self.board.lineups[self.side.other()]
    }
}

/// The first of those with the highest score.
fn best<T>(all: impl Iterator<Item = T>, score: impl Fn(&T) -> f64) -> Option<T> {
    all.map(|it| (score(&it), it)).min_by(|a, b| b.0.total_cmp(&a.0)).map(|(_, it)| it)
}
