//! What today's format promises: its words, its revision, its size, and how it meets a later one.

use super::bench::{Backend, Bench, entities};
use super::golden::Shapes;
use super::on_every_backend;
use crate::rules::{Kind, Name, Ruleset};
use crate::store::backends::connection::{LAST_KEY, Table, Write};
use crate::store::formats::records::encode;
use crate::store::formats::row::with_checksum;
use crate::store::formats::version::{FORMAT, REVISION};
use crate::store::index::terms::{key_term, type_term};
use crate::store::{Intent, Journal, Maintenance, StoreError};
use crate::world::codec::word_lists;
use crate::world::commands::{AcceptBattle, CreateCreature, ProposeBattle};
use crate::world::{Caller, EventType, Id};

on_every_backend!(what_a_later_release_wrote_is_called_newer_and_left_alone);

pub fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

/// A list may grow at its end, and nowhere else.
#[test]
fn every_word_has_the_number_that_it_was_released_with() {
    let released = [
        "Side: challenger, opponent",
        "Skill: spear, unarmed_combat, mace, broadsword",
        "Kind: fighter, wizard, warrior, knight_errant",
        "Obstacle: traveling, no_wealth, cooldown, same_owner, opponent_suspended",
        "Element: light, dark, nature, tech",
        "Effect: same_type, resisted, vulnerable, neutral",
        "AttackResult: hit, critical, miss",
        "BattleKind: creatures, fighters, teams",
        "BattleStatus: pending, active, finished, declined, cancelled, expired",
        "Ending: defeat, forfeit, timeout, draw, decision, fled, caught",
        "Access: open, players, invite, closed",
        "Terms: stake, purse, respite, friendly",
        "Shortfall: poverty, allowance",
        "Format: knockout, round_robin, ladder",
        "TournamentStatus: open, running, finished, cancelled",
        "MatchStatus: pending, played, walkover, cancelled",
        "Repeat: daily, weekly, monthly",
        "Figure: attack, defense, speed",
        "Matchup: neutral, vulnerable, resisted",
        "Style: random, greedy, careful",
        "StepKind: switched, used_item, moved, missed, blocked, damaged, healed, drained, \
         stage_changed, poisoned, poison_damage, guarded, no_effect, down, passed, fled, caught, \
         broke_free",
        "DecidedBy: battles, hit_points, coin",
    ];
    for list in released {
        assert!(word_lists().iter().any(|now| now.starts_with(list)), "{list}");
    }
}

#[test]
fn the_revision_rises_with_every_field_word_and_ruleset_key() {
    let in_head =
        include_str!("../formats/head.rs").lines().filter(|line| line.contains("#[n(")).count();
    let numbered = Shapes::of_the_format().count() + in_head;
    let words: usize = word_lists().iter().map(|list| list.split(',').count()).sum();
    let keys = Ruleset::classic().to_toml().matches(" = ").count();
    assert_eq!(
        (REVISION, numbered, words, keys),
        (2, 630, 154, 83),
        "if the last revision has been released, raise REVISION; then write the new counts here"
    );
}

#[test]
fn an_id_a_checksum_and_a_term_are_as_they_were_released() {
    let id = Id::parse("00112233-4455-4677-8899-aabbccddeeff").unwrap();
    assert_eq!((id.seq(), id.fingerprint()), (0xd54ba592a0fb, 0xccdd_eeff));
    assert_eq!(hex(&with_checksum(1, vec![2]).1), "02c1617c1f");
    assert_eq!(type_term(EventType::FightFinished), 0xece39792);
    assert_eq!(key_term(id.uuid().as_bytes()), 0x3322_1100);
}

fn bytes_of_events_after(bench: &Bench, seq: u64) -> usize {
    let rows = bench.store.read().unwrap().range(Table::Events, seq + 1..=LAST_KEY, 1_000).unwrap();
    rows.iter().map(|(_, row)| row.len()).sum()
}

#[test]
fn a_fight_is_small_even_in_a_row_of_its_own() {
    let mut bench = Backend::Memory.bench(Maintenance::default());
    let owners = [(); 2].map(|()| bench.yard.player());
    let [one, other] = owners.map(|owner| bench.yard.fighter(owner, Kind::Fighter, 1_000, 5));
    bench.commit(&[]);
    bench.yard.fight(one, other);
    bench.commit(&[]);
    let bytes = bytes_of_events_after(&bench, 4);
    assert!((100..260).contains(&bytes), "{bytes}");
}

#[test]
fn a_turn_of_an_auto_battle_does_not_store_its_creatures_again() {
    let mut bench = Backend::Memory.bench(Maintenance::default());
    let [challenger, opponent] = ['\u{1F400}', '\u{1F600}'].map(|first| {
        let species = Name::trusted(String::from_iter((first..).take(64)));
        let creature = CreateCreature { species, max_hit_points: 9_000, ..bench.yard.hatch() };
        bench.yard.run(Caller::Guest, creature).unwrap().id
    });
    let battle = bench.yard.must(ProposeBattle { challenger, opponent, auto: true }).id;
    bench.commit(&[]);
    assert_eq!(bench.yard.must(AcceptBattle { battle, auto: true }).turns_played, 200);
    bench.commit(&[]);
    let bytes = bytes_of_events_after(&bench, 3);
    assert!(bytes / 200 < 80, "{bytes}");
}

fn what_a_later_release_wrote_is_called_newer_and_left_alone(backend: &Backend) {
    let rules = Ruleset::classic().to_toml() + "[later]\nkey = 1\n";
    let (mut unknown_key, mut unknown_entity) = (Vec::new(), Vec::new());
    encode(&(0, ((0, (rules,)),)), &mut unknown_key);
    encode(&(0, ((99, (1,)),)), &mut unknown_entity);

    for (later_revision, change) in [(1, Vec::new()), (0, unknown_key), (0, unknown_entity)] {
        let mut bench = backend.bench(Maintenance::default());
        bench.play(20);
        let (mut head, mut row, mut data) = (bench.head(), Vec::new(), Vec::new());
        encode(&head.tag, &mut row);
        row.extend(change);
        head.position += 1;
        head.revision += later_revision;
        encode(&head, &mut data);
        let data = with_checksum(0, data).1;
        let writes = [
            Write::Add(Table::Log, with_checksum(head.position, row)),
            Write::Head { format: FORMAT, data: data.clone() },
        ];
        let mut connection = bench.store.writer.blocking_lock();
        connection.begin(Intent::Write).and_then(|_| connection.commit(&writes)).unwrap();
        drop(connection);

        let loaded = Journal::new(bench.store.clone(), Maintenance::default())
            .load()
            .map(|it| entities(&it));
        for error in [loaded.err(), bench.journal.begin().err(), bench.store.check().err()] {
            let error = error.expect("it was read");
            assert!(matches!(error, StoreError::Newer(_)), "{error}");
            assert!(error.to_string().contains("from a newer release"));
        }
        assert_eq!(bench.store.writer.blocking_lock().begin(Intent::Read).unwrap().1, data);
    }
}
