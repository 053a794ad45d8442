//! Examples of tournaments, and of the house.

use serde_json::{Value, json};

use super::game::Game;
use crate::http::api::routes::{
    Actions, Allowance, CreatureOpponent, FighterOpponent, Page, StandingsCsv,
};
use crate::rules::tournament::Format;
use crate::rules::{Name, Skill};
use crate::view::{self, View};
use crate::world::commands::*;
use crate::world::{BattleKind, Caller, Id, Lookup, MatchFilter, Meeting};

fn ladder(entrants: Vec<Id>) -> CreateTournament {
    CreateTournament {
        name: Name::trusted("Spring ladder"),
        format: Format::Ladder,
        kind: BattleKind::Fighters,
        starts_at: None,
        ends_at: None,
        round_seconds: 0,
        matches_per_day: 10,
        entries_per_player: 1,
        entrants,
        prizes: Vec::new(),
        repeat: None,
        utc_offset: 0,
        cycles: 1,
        enter_everyone: false,
        house_fill: 0,
        live: false,
        turn_seconds: None,
        deals: None,
    }
}

impl Game {
    pub(super) fn tournaments(&mut self, wizard: Id, knight: Id) {
        let player = std::mem::replace(&mut self.caller, Caller::Admin);
        let person = CreatePerson { name: Name::trusted("Bors"), age: 41, wealth: 100 };
        let rival = self
            .play(CreateFighter {
                person,
                kind: Default::default(),
                skills: Default::default(),
                auto_accept: false,
            })
            .id;
        let new = ladder(vec![rival]);
        let created = self.play(new.clone());
        let request = json!({"name": "Spring ladder", "format": "ladder", "entrants": [rival]});
        self.show_thing(
            &["createTournament", "getTournament"],
            &["listTournaments"],
            request,
            view::Tournament::of(&created, &self.catalog()),
        );

        let (tournament, entrant) = (created.tournament.id, wizard);
        let entered = self.play(Enter { tournament, entrant, skill: None });
        let request = json!({"entrant": entrant, "skill": "spear"});
        self.show_thing(
            &["enterTournament", "getEntry"],
            &["listStandings"],
            request,
            view::Standing::from(&entered),
        );
        let sealed = self.play(SealSkill { tournament, entrant, skill: Skill::MACE });
        self.show(
            &["sealSkill"],
            json!({"skill": "mace"}),
            view::StandingAnswer::sealed(&sealed, &self.catalog()),
        );
        let started = self.play(StartTournament(tournament));
        self.show(
            &["startTournament"],
            Value::Null,
            view::TournamentAnswer::of(&started, &self.catalog()),
        );

        let drawn = self.play(DrawMatch { tournament, entrant, skill: None, auto: false });
        self.show_thing(
            &["drawMatch"],
            &["listMatches"],
            json!({"entrant": entrant}),
            view::Match::of(&drawn, &self.catalog()),
        );
        let played = self.play(PlayMatch { id: drawn.id, skill: Skill::SPEAR });
        self.show(
            &["playMatch"],
            json!({"skill": "spear"}),
            view::MatchPlayed::of(&played, &self.catalog()),
        );
        let mut sheet = StandingsCsv::new(false);
        sheet.add(&played.standing, None);
        let sheet = String::from_utf8(sheet.finish().unwrap_or_default()).unwrap_or_default();
        self.show(&["getStandingsCsv"], Value::Null, sheet.trim_start_matches('\u{FEFF}'));
        let finished = self.play(FinishLadder(tournament));
        self.show(
            &["finishTournament"],
            Value::Null,
            view::TournamentAnswer::of(&finished, &self.catalog()),
        );

        let another = self.play(CreateTournament { entrants: vec![knight], ..new }).tournament.id;
        let cancelled = self.play(CancelTournament(another));
        self.show(
            &["cancelTournament"],
            Value::Null,
            view::TournamentAnswer::of(&cancelled, &self.catalog()),
        );
        self.caller = player;
    }

    /// A match of one deal, whose two battles have begun.
    pub(super) fn live_match(&mut self, team: Id) -> Option<()> {
        let created = self.play(CreateTournament {
            name: Name::trusted("Bot cup"),
            format: Format::Knockout,
            kind: BattleKind::Teams,
            house_fill: 2,
            live: true,
            deals: Some(1),
            ..ladder(vec![team])
        });
        self.play(StartTournament(created.tournament.id));
        self.play(RunDeadline(created.tournament.id));
        let filter = MatchFilter { entrant: Some(team), ..MatchFilter::default() };
        let begun = self.world.pending_matches(&filter, Id::LAST, 1).items.pop()?;
        self.show(&["getMatch"], Value::Null, view::Match::of(&begun, &self.catalog()));
        Some(())
    }

    pub(super) fn arena(&mut self, fighter: Id) {
        let (player, now) = (std::mem::replace(&mut self.caller, Caller::Admin), self.moment.now);
        let mut rules = *self.world.rules();
        rules.house.wild_creatures = true;
        rules.daily.winnings = 150;
        self.play(AdoptRules(rules.into()));
        self.caller = player;

        let rivals = self
            .world
            .opponents_of_fighter(fighter, Meeting::Fight, &[], now, 1)
            .unwrap_or_default();
        self.show(
            &["listFighterOpponents"],
            Value::Null,
            Page::new(rivals.iter().map(|it| FighterOpponent::of(it, &self.catalog())), None::<Id>),
        );
        let asked = Vec::from_iter(rivals.iter().map(|it| Question::Pair(fighter, it.opponent.id)));
        let answers = self.world.actions(player, &asked, now, self.moment.max_entities);
        self.show(&["listActions"], Value::Null, Actions::of(&asked, &answers, &self.catalog()));
        let creature = self.world.creatures(&Default::default(), None, 1).items[0].id;
        let rivals = self.world.opponents_of_creature(creature, &[], now, 1).unwrap_or_default();
        self.show(
            &["listCreatureOpponents"],
            Value::Null,
            Page::new(
                rivals.iter().map(|it| CreatureOpponent::of(it, &self.catalog())),
                None::<Id>,
            ),
        );
        self.show(
            &["getAllowance"],
            Value::Null,
            player.id().and_then(|id| Allowance::of(&self.world, id, now).ok()),
        );
        let battle = self.play(Explore { creature, auto: true });
        self.show(&["explore"], json!({"auto": true}), view::Battle::of(&battle, &self.catalog()));
    }
}
