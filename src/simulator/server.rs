//! The world as a client meets it: commands, public reads and the event feed. The world itself is
//! private to this file, so a bot has no way to a skill level or to the dice.

use std::borrow::Cow;

use crate::rules::tournament::Format;
use crate::rules::{Catalog, CreatureSource, Game, Luck, Name, Ruleset, Side, Skill};
use crate::world::commands::{AdoptRules, RunDeadline, SignUp};
use crate::world::{
    Allowance, Battle, BattleFilter, BattleKind, BattleStatus, Caller, Challenge, Command,
    Creature, CreatureFilter, Direction, Event, EventData, Fighter, Id, IdSource, Inventory,
    Lookup, Match, MatchFilter, Meeting, Moment, Prospects, Quotas, Refusal, Teams, Time,
    TokenHash, TournamentFilter, TournamentStatus, Turn, World,
};

/// The API's default page.
const PAGE: usize = 50;
/// A bot catches each species once.
const MOST_CREATURES: usize = crate::rules::catalog::limits::SPECIES;
/// Monday, 1 April 2024, so that a run begins with a week and a month, and 30 days are a season.
const FIRST_DAY: Time = Time::from_millis(1_711_929_600_000);

/// An event, with hidden information that only the report may use.
pub struct News {
    pub event: Event,
    /// Whether the event is a fight or a ladder match between equal levels.
    pub by_coin: bool,
}

fn winner(event: &Event) -> Option<Side> {
    match &event.what {
        EventData::Challenge(challenge) => challenge.bout().map(|bout| bout.winner),
        EventData::Match(it) => it.winner,
        _ => None,
    }
}

/// A random generator whose first coin toss favours `side`.
fn loaded_for(side: Side) -> Luck {
    let seed = (0..u64::MAX).find(|&seed| Side::by_coin(&mut Luck::seeded(seed)) == side);
    Luck::seeded(seed.unwrap_or_default())
}

pub struct Server {
    world: World,
    moment: Moment,
    news: Vec<News>,
}

impl Server {
    pub fn found(game: Game, seed: u64) -> Result<Self, Refusal> {
        let moment = Moment {
            now: FIRST_DAY,
            seq: 0,
            luck: Luck::seeded(seed),
            ids: IdSource::seeded(seed),
            max_entities: usize::MAX,
        };
        let mut server = Self { world: World::default(), moment, news: Vec::new() };
        server.call(Caller::Admin, AdoptRules(game))?;
        Ok(server)
    }

    pub fn call<C: Command>(&mut self, caller: Caller, command: C) -> Result<C::Output, Refusal> {
        let decision = self.world.decide(command, caller, &mut self.moment)?;
        decision.changes.into_iter().for_each(|change| self.world.apply(change));
        self.news.extend(decision.events.into_iter().map(|event| News { event, by_coin: false }));
        Ok(decision.output)
    }

    /// As [`Self::call`], for a command that may end in one bout. It finds out whether the coin
    /// decided without seeing a level: by asking who would have won had the coin fallen to the loser.
    pub fn contest<C: Command>(
        &mut self,
        caller: Caller,
        command: impl Fn() -> C,
    ) -> Result<C::Output, Refusal> {
        let seq = self.moment.seq;
        let decision = self.world.decide(command(), caller, &mut self.moment)?;
        for event in decision.events {
            let by_coin = winner(&event).map(Side::other).is_some_and(|loser| {
                let (luck, ids) = (loaded_for(loser), IdSource::seeded(seq));
                let mut moment = Moment { seq, luck, ids, ..self.moment };
                let otherwise = self.world.decide(command(), caller, &mut moment);
                otherwise.is_ok_and(|it| it.events.iter().find_map(winner) == Some(loser))
            });
            self.news.push(News { event, by_coin });
        }
        decision.changes.into_iter().for_each(|change| self.world.apply(change));
        Ok(decision.output)
    }

    /// Advances the clock and runs the deadlines that become due.
    pub fn pass(&mut self, seconds: u64) -> Result<(), Refusal> {
        self.moment.now = self.moment.now.plus_seconds(seconds);
        while let Some((_, due)) = self.world.next_deadline().filter(|&(at, _)| at <= self.now()) {
            self.call(Caller::Admin, RunDeadline(due))?;
        }
        Ok(())
    }

    /// A new player, whom the admin invites, so that every mode of access can be simulated.
    pub fn invite(&mut self) -> Result<Caller, Refusal> {
        let name = self.unused_name();
        let token = TokenHash::of(name.as_str().as_bytes());
        let player = self.call(Caller::Admin, SignUp { name, token, external_id: None })?.player;
        Ok(Caller::Player { id: player.id, token: Some(token) })
    }

    pub fn unused_name(&self) -> Name {
        Name::trusted(format!("Bot {}", self.moment.seq))
    }

    /// What has happened since the last call.
    pub fn take_news(&mut self) -> impl Iterator<Item = News> {
        self.news.drain(..)
    }

    pub fn now(&self) -> Time {
        self.moment.now
    }

    pub fn rules(&self) -> &Ruleset {
        self.world.rules()
    }

    pub fn catalog(&self) -> &Catalog {
        self.world.catalog()
    }

    /// In the order of a fighter's levels. Bots keep all that they know of skills in this order.
    pub fn skills(&self) -> &[Skill] {
        self.catalog().skill_order()
    }

    pub fn allows_typed_in_creatures(&self) -> bool {
        self.rules().entry.creatures == CreatureSource::Any
    }

    pub fn fighter(&self, id: Id) -> Result<Fighter, Refusal> {
        self.world.fighter(id)
    }

    pub fn creature(&self, id: Id) -> Result<Creature, Refusal> {
        self.world.creature(id)
    }

    pub fn creatures_of(&self, player: Id) -> Vec<Creature> {
        let filter = CreatureFilter { owner: Some(player), ..CreatureFilter::default() };
        self.world.creatures(&filter, None, MOST_CREATURES).items
    }

    pub fn inventory(&self, player: Id) -> Cow<'_, Inventory> {
        self.world.inventory(player)
    }

    pub fn may_create(&self, player: Id) -> bool {
        self.world.check_may_create(player, self.now()).is_ok()
    }

    /// The oldest turn in which the caller's team has to choose.
    pub fn next_turn(&self, caller: Caller, team: Id) -> Result<Option<Turn>, Refusal> {
        Ok(self.world.turns_of(team, caller, self.now(), None, 1)?.items.pop())
    }

    pub fn allowance(&self, player: Option<Id>) -> Allowance {
        self.world.allowance(player, self.now())
    }

    /// Those of `asked` whom a fighter could challenge now.
    pub fn free_opponents(&self, fighter: Id, asked: &[Id]) -> Result<Vec<Fighter>, Refusal> {
        let all = self.world.opponents_of_fighter(
            fighter,
            Meeting::Fight,
            asked,
            self.now(),
            asked.len(),
        )?;
        Ok(all
            .into_iter()
            .filter(|it| it.forecast.blocked_by.is_none())
            .map(|it| it.opponent)
            .collect())
    }

    /// The house's ladder that is running.
    pub fn ladder(&self, kind: BattleKind) -> Option<Id> {
        self.house_tournament(Format::Ladder, kind, TournamentStatus::Running)
    }

    /// The house's cup that takes entries.
    pub fn next_cup(&self, kind: BattleKind) -> Option<Id> {
        self.house_tournament(Format::Knockout, kind, TournamentStatus::Open)
    }

    fn house_tournament(
        &self,
        format: Format,
        kind: BattleKind,
        status: TournamentStatus,
    ) -> Option<Id> {
        let (format, kind, status) = (Some(format), Some(kind), Some(status));
        let filter = TournamentFilter { format, kind, status, ..TournamentFilter::default() };
        self.world.tournaments(&filter, Id::LAST, 1).items.first().map(|it| it.tournament.id)
    }

    /// The match that a fighter has been drawn for, and has yet to play.
    pub fn next_match(&self, fighter: Id) -> Option<Match> {
        let filter = MatchFilter { entrant: Some(fighter), ..MatchFilter::default() };
        self.world.pending_matches(&filter, Id::LAST, 1).items.pop()
    }

    pub fn requests_to(&self, fighter: Id) -> Result<Vec<Challenge>, Refusal> {
        let incoming = Some(Direction::Incoming);
        Ok(self.world.requests_of(fighter, incoming, self.now(), None, PAGE)?.items)
    }

    /// The battles proposed by or to a creature.
    pub fn proposals(&self, creature: Id) -> Vec<Battle> {
        let status = Some(BattleStatus::Pending);
        let filter = BattleFilter {
            subject: Some(creature),
            owner: None,
            status,
            ..BattleFilter::default()
        };
        self.world.open_battles(&filter, Id::LAST, PAGE).items
    }
}
