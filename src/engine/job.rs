//! What waits in the writer's queue: a command, or a wish for a look at the head.

use bytes::Bytes;
use tokio::sync::oneshot;

use super::turn::Turn;
use super::{Failure, Stamp};
use crate::store::{Receipt, ReceiptKey};
use crate::world::{Caller, Command};

/// Makes a command act once, however often it is sent.
pub struct Keyed<T> {
    pub key: ReceiptKey,
    /// A hash of what is asked, which a repeat must match.
    pub request: [u8; 16],
    /// Renders the answer before the commit, so that it is stored with it.
    pub render: Box<dyn FnOnce(T) -> Bytes + Send>,
}

#[derive(Debug)]
pub enum Done<T> {
    Output(T),
    /// The answer to a keyed command, the first time.
    Rendered(Bytes),
    Replayed(Bytes),
}

pub trait Job: Send {
    fn is_command(&self) -> bool;

    fn key(&self) -> Option<ReceiptKey> {
        None
    }

    /// Does the work, and keeps the answer until the batch's fate is known.
    fn run(&mut self, _: &mut Turn) {}

    /// Gives the answer that was kept, or the batch's failure in its place.
    fn answer(self: Box<Self>, fate: Result<(), Failure>);
}

type Answer<T> = Result<(Done<T>, Stamp), Failure>;

struct Order<C: Command> {
    caller: Caller,
    command: Option<C>,
    keyed: Option<Keyed<C::Output>>,
    answer: Answer<C::Output>,
    reply: oneshot::Sender<Answer<C::Output>>,
}

pub fn order<C: Command>(
    caller: Caller,
    command: C,
    keyed: Option<Keyed<C::Output>>,
) -> (Box<dyn Job>, oneshot::Receiver<Answer<C::Output>>) {
    let (reply, receiver) = oneshot::channel();
    let answer = Err(Failure::Unavailable);
    (Box::new(Order { caller, command: Some(command), keyed, answer, reply }), receiver)
}

impl<C: Command> Order<C> {
    fn perform(&mut self, command: C, turn: &mut Turn) -> Answer<C::Output> {
        let Some(Keyed { key, request, render }) = self.keyed.take() else {
            let output = turn.perform(self.caller, command)?;
            return Ok((Done::Output(output), turn.stamp()));
        };
        if let Some(first) = turn.receipt(self.caller, &key)? {
            if first.request != request {
                return Err(Failure::KeyReused);
            }
            return Ok((
                Done::Replayed(first.answer.clone()),
                Stamp { seq: first.seq, ..turn.stamp() },
            ));
        }
        let answer = render(turn.perform(self.caller, command)?);
        let stamp = turn.stamp();
        turn.keep(Receipt { at: turn.now(), key, request, seq: stamp.seq, answer: answer.clone() });
        Ok((Done::Rendered(answer), stamp))
    }
}

impl<C: Command> Job for Order<C> {
    fn is_command(&self) -> bool {
        true
    }

    fn key(&self) -> Option<ReceiptKey> {
        self.keyed.as_ref().map(|keyed| keyed.key)
    }

    fn run(&mut self, turn: &mut Turn) {
        if let Some(command) = self.command.take() {
            self.answer = self.perform(command, turn);
            turn.tally.note(&self.answer);
        }
    }

    fn answer(self: Box<Self>, fate: Result<(), Failure>) {
        // A caller who hung up has no use for it.
        _ = self.reply.send(fate.and(self.answer));
    }
}

struct Look(oneshot::Sender<Result<(), Failure>>);

pub fn look() -> (Box<dyn Job>, oneshot::Receiver<Result<(), Failure>>) {
    let (reply, receiver) = oneshot::channel();
    (Box::new(Look(reply)), receiver)
}

impl Job for Look {
    fn is_command(&self) -> bool {
        false
    }

    fn answer(self: Box<Self>, fate: Result<(), Failure>) {
        _ = self.0.send(fate);
    }
}
