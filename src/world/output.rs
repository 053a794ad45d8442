//! One type for all command outputs, so that a receipt can store and replay any of them.

use super::*;
use crate::rules::stored;

/// An output that can be replayed when its command is retried.
pub trait Replayable: Clone + Send + 'static {
    fn into_output(self) -> Output;

    fn from_output(output: Output) -> Option<Self>;
}

impl Replayable for () {
    fn into_output(self) -> Output {
        Output::Nothing
    }

    fn from_output(output: Output) -> Option<Self> {
        (output == Output::Nothing).then_some(())
    }
}

macro_rules! outputs {
    (pub enum Output { #[n(0)] Nothing, $(#[n($number:literal)] $variant:ident($type:ty),)+ }) => {
        stored! {
            #[derive(Clone, Debug, PartialEq)]
            pub enum Output { #[n(0)] Nothing, $(#[n($number)] $variant(Box<$type>),)+ }
        }

        impl Erase for Output {
            fn erase(&mut self, subjects: &[Id]) {
                match self {
                    Self::Nothing => {}
                    $(Self::$variant(it) => it.erase(subjects),)+
                }
            }
        }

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
    pub enum Output {
        #[n(0)] Nothing,
        #[n(1)] Player(Profile),
        #[n(2)] Person(Person),
        #[n(3)] Fighter(Fighter),
        #[n(4)] Creature(Creature),
        #[n(5)] Challenge(Challenge),
        #[n(6)] Battle(Battle),
        #[n(7)] PersonGrant(Grant<Person>),
        #[n(8)] FighterGrant(Grant<Fighter>),
        #[n(9)] Homecoming(Homecoming),
        #[n(10)] Preparation(Played<Preparation>),
        #[n(11)] Strike(Played<Strike>),
        #[n(12)] Attack(Played<Attack>),
        #[n(13)] Training(Training),
        #[n(14)] RulesChange(RulesChange),
        #[n(15)] Erasure(Erasure),
        #[n(16)] Tournament(TournamentReport),
        #[n(17)] Standing(Standing),
        #[n(18)] Match(Match),
        #[n(19)] MatchPlayed(MatchPlayed),
        #[n(20)] Team(Team),
        #[n(21)] Turn(Turn),
        #[n(22)] Purchase(Purchase),
        #[n(23)] ItemGrant(ItemGrant),
    }
}
