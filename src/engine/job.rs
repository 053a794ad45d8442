//! What waits in the writer's queue: a command, or a wish for a look at the head.

use bytes::Bytes;
use tokio::sync::oneshot;

use super::batch::Batch;
use super::{Failure, WorldVersion};
use crate::fair::{Client, Share};
use crate::store::{self, Receipt, ReceiptKey};
use crate::world::{Caller, Command, Output, Replayable};

/// Makes a command act once, however often it is sent.
pub struct Keyed<T> {
    key: ReceiptKey,
    /// A hash of what is asked, which a repeat must match.
    request: [u8; 16],
    keep: fn(&T) -> Output,
    replay: fn(Output) -> Option<T>,
}

impl<T: Replayable> Keyed<T> {
    pub fn new(key: ReceiptKey, request: [u8; 16]) -> Self {
        Self { key, request, keep: |output| output.clone().into_output(), replay: T::from_output }
    }
}

#[derive(Debug)]
pub enum Done<T> {
    First(T),
    Replayed(T),
    /// A replay of an answer that format 1 stored.
    Rendered(Bytes),
}

pub trait Job: Send {
    fn is_command(&self) -> bool;

    /// Whose turn it takes, when more waits than one batch can hold.
    fn client(&self) -> Client {
        Client::ADMIN
    }

    fn key(&self) -> Option<ReceiptKey> {
        None
    }

    /// Does the work, and keeps the answer until the batch's fate is known.
    fn run(&mut self, _: &mut Batch) {}

    /// Gives the answer that was kept, or the batch's failure in its place.
    fn answer(self: Box<Self>, fate: Result<(), Failure>);
}

type JobResult<T> = Result<(Done<T>, WorldVersion), Failure>;

struct CommandJob<C: Command> {
    share: Share,
    caller: Caller,
    command: Option<C>,
    keyed: Option<Keyed<C::Output>>,
    answer: JobResult<C::Output>,
    sender: oneshot::Sender<JobResult<C::Output>>,
}

pub fn command<C: Command>(
    share: Share,
    caller: Caller,
    command: C,
    keyed: Option<Keyed<C::Output>>,
) -> (Box<dyn Job>, oneshot::Receiver<JobResult<C::Output>>) {
    let (sender, receiver) = oneshot::channel();
    let answer = Err(Failure::Unavailable);
    (
        Box::new(CommandJob { share, caller, command: Some(command), keyed, answer, sender }),
        receiver,
    )
}

impl<C: Command> CommandJob<C> {
    fn perform(&mut self, command: C, batch: &mut Batch) -> JobResult<C::Output> {
        let Some(Keyed { key, request, keep, replay }) = self.keyed.take() else {
            let output = batch.perform(self.caller, command)?;
            return Ok((Done::First(output), batch.version()));
        };
        if let Some(first) = batch.receipt(self.caller, &key)? {
            if first.request != request {
                return Err(Failure::KeyReused);
            }
            let done = match first.answer {
                store::StoredResponse::Output(output) => {
                    Done::Replayed(replay(output).ok_or(Failure::KeyReused)?)
                }
                store::StoredResponse::Rendered(bytes) => Done::Rendered(bytes),
            };
            return Ok((done, WorldVersion { seq: first.seq, ..batch.version() }));
        }
        let output = batch.perform(self.caller, command)?;
        let (version, answer) = (batch.version(), store::StoredResponse::Output(keep(&output)));
        batch.keep(Receipt { at: batch.now(), key, request, seq: version.seq, answer });
        Ok((Done::First(output), version))
    }
}

impl<C: Command> Job for CommandJob<C> {
    fn is_command(&self) -> bool {
        true
    }

    fn client(&self) -> Client {
        self.share.client
    }

    fn key(&self) -> Option<ReceiptKey> {
        self.keyed.as_ref().map(|keyed| keyed.key)
    }

    fn run(&mut self, batch: &mut Batch) {
        if let Some(command) = self.command.take() {
            batch.cost = 0;
            self.answer = self.perform(command, batch);
            self.share.charge_for_events(batch.cost);
            batch.counts.note(&self.answer);
        }
    }

    fn answer(self: Box<Self>, fate: Result<(), Failure>) {
        // A caller who hung up has no use for it.
        _ = self.sender.send(fate.and(self.answer));
    }
}

struct Look(oneshot::Sender<Result<(), Failure>>);

pub fn look() -> (Box<dyn Job>, oneshot::Receiver<Result<(), Failure>>) {
    let (sender, receiver) = oneshot::channel();
    (Box::new(Look(sender)), receiver)
}

impl Job for Look {
    fn is_command(&self) -> bool {
        false
    }

    fn answer(self: Box<Self>, fate: Result<(), Failure>) {
        _ = self.0.send(fate);
    }
}
