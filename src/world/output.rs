//! The outputs of commands as one type, so that a receipt can hold any and give it back.

use super::*;

/// An output that a repeat of its command can be answered with.
pub trait Replayable: Clone + Send + 'static {
    fn into_output(self) -> Output;

    fn from_output(output: Output) -> Option<Self>;
}

macro_rules! outputs {
    ($($variant:ident($type:ty),)+) => {
        #[derive(Clone, Debug, PartialEq)]
        pub enum Output { $($variant(Box<$type>)),+ }

        $(impl Replayable for $type {
            fn into_output(self) -> Output {
                Output::$variant(self.into())
            }

            fn from_output(output: Output) -> Option<Self> {
                if let Output::$variant(it) = output { Some(*it) } else { None }
            }
        })+
    };
}

outputs! {
    Nothing(()),
    Player(Profile),
    Person(Person),
    Fighter(Fighter),
    Creature(Creature),
    Challenge(Challenge),
    Battle(Battle),
    PersonGrant(Grant<Person>),
    FighterGrant(Grant<Fighter>),
    Homecoming(Homecoming),
    Preparation(Played<Preparation>),
    Strike(Played<Strike>),
    Attack(Played<Attack>),
    Training(Training),
    RulesChange(RulesChange),
    Erasure(Erasure),
    Tournament(TournamentReport),
    Standing(Standing),
    Match(Match),
    MatchPlayed(MatchPlayed),
}
