//! Ended tournaments do not count toward the entity limit, and have a limit of their own.

use super::tournaments::contest;
use super::yard::*;
use crate::rules::Kind;
use crate::rules::tournament::Format;
use crate::world::commands::*;
use crate::world::*;

#[test]
fn a_daily_cup_never_fills_the_world() {
    let mut yard = Yard::with("extends = 'arena'");
    yard.moment.max_entities = 100;
    let ada = yard.player();
    let entrant = yard.fighter(ada, Kind::Fighter, 50, 5);
    let living = yard.world.room_taken();
    let cups = TournamentFilter { format: Some(Format::Knockout), ..Default::default() };
    for _ in 0..40 {
        let tournament = yard.world.tournaments(&cups, Id::LAST, 1).items[0].tournament.id;
        yard.run(ada, Enter { tournament, entrant, skill: None }).unwrap();
        yard.moment.now = yard.moment.now.next_midnight();
        (0..6).for_each(|_| _ = yard.wait(60));
        assert!(yard.world.tournament_state(tournament).unwrap().tournament.has_ended());
        assert_eq!((yard.world.room_taken(), yard.world.audit(yard.moment.seq)), (living, Ok(())));
    }
    assert_eq!(yard.world.index.archive_size(), 99, "eleven cups of eight fit");
}

#[test]
fn a_flood_of_guests_tournaments_pushes_out_only_their_own() {
    let mut yard = Yard::with("");
    yard.moment.max_entities = 40;
    let entrants = yard.field(4);
    let finals = [(); 2].map(|()| yard.begin(contest(Format::Knockout, &entrants)));
    let flood = [(); 100].map(|()| {
        let empty = CreateTournament { prizes: Vec::new(), ..contest(Format::Knockout, &[]) };
        let id = yard.run(Caller::Guest, empty).unwrap().tournament.id;
        yard.must(CancelTournament(id));
        yard.finish_steps();
        id
    });
    let is_kept = |id: &&Id| yard.world.tournament_state(**id).is_ok();
    assert_eq!(finals.iter().filter(is_kept).count(), 2);
    assert!(flood.iter().filter(is_kept).eq(&flood[70..]));
}
