//! Play against team: three bots join the ladder, with creatures that the admin gives them.

use super::WildsSetup;
use super::best_team::{self, GREEDY};
use super::own_team::{CAREFUL, OwnTeam, Score};
use super::scene::Scene;
use crate::rules::teams::{MemberSpec, deal};
use crate::simulator::teams::battle::Player;
use crate::world::commands::{ForOwner, TakeCreature};
use crate::world::{BattleKind, Caller, Refusal, Selection};

/// The teams that the search for the best begins with, for each day of the contest.
const CANDIDATES_PER_DAY: usize = 25;

/// In a day.
const MOST_MATCHES: u64 = 10;

#[derive(Default, serde::Serialize)]
pub struct Contest {
    pub searcher_with_a_fair_team: Score,
    pub careful_with_a_fair_team: Score,
    pub greedy_with_the_best_team: Score,
    #[serde(skip)]
    pub best_team: Option<Vec<MemberSpec>>,
}

impl Contest {
    /// A fair team is a dealt one, which is new for each match. Nothing is played if none can be dealt.
    pub fn play(
        &mut self,
        setup: &WildsSetup,
        scene: &mut Scene,
        mut each_day: impl FnMut(),
    ) -> Result<(), Refusal> {
        let (game, days) = (&setup.game, setup.contest_days());
        if self.best_team.is_none() {
            let candidates = CANDIDATES_PER_DAY * days as usize;
            self.best_team = best_team::find(game, candidates, &mut scene.dice);
        }
        let Some(best) = &self.best_team else { return Ok(()) };
        let mut contenders = [
            (Contender::join(Player::Searcher, scene)?, &mut self.searcher_with_a_fair_team),
            (Contender::join(CAREFUL, scene)?, &mut self.careful_with_a_fair_team),
            (Contender::join(GREEDY, scene)?, &mut self.greedy_with_the_best_team),
        ];
        for _ in 0..days {
            for _ in 0..game.rules.house.matches_per_day.min(MOST_MATCHES) {
                let fair = deal(&game.catalog, &game.rules.teams, &mut scene.dice);
                let fair = fair.ok_or(Refusal::NoSpecies)?;
                for (contender, score) in &mut contenders {
                    let members = if contender.player == GREEDY { best } else { &fair };
                    if let Ok(has_won) = contender.play_match(members, scene) {
                        score.count(has_won);
                    }
                }
            }
            scene.pass_the_night()?;
            each_day();
        }
        Ok(())
    }
}

struct Contender {
    player: Player,
    owner: Caller,
    team: OwnTeam,
}

impl Contender {
    fn join(player: Player, scene: &mut Scene) -> Result<Self, Refusal> {
        let owner = scene.server.invite()?;
        Ok(Self { player, owner, team: OwnTeam::new(owner) })
    }

    fn play_match(&mut self, members: &[MemberSpec], scene: &mut Scene) -> Result<bool, Refusal> {
        let members = members.iter().map(|it| self.be_given(it, scene));
        self.team.field(members.collect::<Result<_, _>>()?, scene)?;
        self.team.enter(scene.server.ladder(BattleKind::Teams), scene);
        self.team.play_ladder_match(self.player, scene)
    }

    /// At a level at which it has learned all that it can.
    fn be_given(&self, member: &MemberSpec, scene: &mut Scene) -> Result<Selection, Refusal> {
        let species =
            scene.server.catalog().species.get(&member.species).ok_or(Refusal::NoSpecies)?;
        let level = species.moves.values().copied().fold(member.level, u16::max);
        let level = Some(scene.server.rules().creatures.max_level.min(level.into()));
        let take =
            TakeCreature { species: member.species, nickname: None, level, auto_accept: false };
        let creature = scene.server.call(Caller::Admin, ForOwner(take, self.owner.id()))?;
        let learned = creature.breed.map(|it| it.moves).unwrap_or_default();
        let moves = member.moves.iter().copied().filter(|id| learned.contains(id));
        Ok(Selection { creature: creature.id, moves: moves.collect() })
    }
}
