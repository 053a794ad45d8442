//! Challenges, and a fighter's list of requests.

use super::prelude::*;
use crate::http::api::problem::Code;
use crate::rules::Skill;
use crate::world::commands::Pick::{First, Random};
use crate::world::commands::RequestAnswer::{self, Accept, Decline, Withdraw};
use crate::world::commands::{AnswerFromList, AnswerRequest, IssueChallenge};
use crate::world::{Challenge, Direction};

form! {
    NewChallenge { opponent: Id, skill: Skill }
    RequestQuery {
        /// Both if left out.
        direction: Option<Direction>,
        limit: Limit,
        cursor: Option<Cursor>,
    }
    ChallengeQuery {
        /// Only those to or from this player's fighters.
        owner: Option<Id>,
        limit: Limit,
        cursor: Option<Cursor>,
    }
}

const ACCEPTING: &[Code] =
    &[KeepsNoRequests, Traveling, NoWealth, NoPendingChallenges, NoEligibleChallenge];
const DECLINING: &[Code] = &[KeepsNoRequests, NoPendingChallenges];

pub fn add(api: &mut Api) {
    api.add(
        Route::create("/fighters/{id}/challenges", "challenge", "Challenge a fighter")
            .about("A fighter or a wizard fights at once. A warrior or a knight keeps a request, to answer later, unless it is on `auto_accept`.")
            .refuses(&[
                UnknownReference, NotAFighter, SelfChallenge, OpponentSuspended, Traveling, NoWealth, SameOwner, DuplicateChallenge,
                LimitReached, Cooldown,
            ]),
        async |call: Call, NewChallenge { opponent, skill }| {
            let challenge = IssueChallenge { challenger: call.id()?, opponent, skill };
            call.create(challenge, |it, catalog| (format!("/challenges/{}", it.id), view::Outcome::of(it, catalog))).await
        },
    );
    api.add(
        Route::list(
            "/fighters/{id}/challenges",
            "listRequests",
            "List a fighter's pending challenges",
        )
        .about("Oldest first."),
        async |call: Call, RequestQuery { direction, limit, cursor }| {
            let (after, id) = (position(cursor)?, call.id()?);
            call.read(
                |world, now| world.requests_of(id, direction, now, after, limit.0),
                Page::<view::Challenge>::of,
            )
            .await
        },
    );
    for (route, answer, pick) in [
        (
            Route::act(
                "/fighters/{id}/challenges/accept-first",
                "acceptFirst",
                "Accept the oldest request",
            ),
            Accept,
            First,
        ),
        (
            Route::act(
                "/fighters/{id}/challenges/accept-random",
                "acceptRandom",
                "Accept a random request",
            ),
            Accept,
            Random,
        ),
        (
            Route::act(
                "/fighters/{id}/challenges/decline-first",
                "declineFirst",
                "Decline the oldest request",
            ),
            Decline,
            First,
        ),
        (
            Route::act(
                "/fighters/{id}/challenges/decline-random",
                "declineRandom",
                "Decline a random request",
            ),
            Decline,
            Random,
        ),
    ] {
        let route = match answer {
            Accept => route
                .about("Chooses among the requests that could be fought now.")
                .refuses(ACCEPTING),
            _ => route
                .about("Chooses among all pending requests, also while traveling or broke.")
                .refuses(DECLINING),
        };
        api.add(route, move |call: Call, Nothing {}| async move {
            call.act(AnswerFromList { fighter: call.id()?, answer, pick }, view::Outcome::of).await
        });
    }
    api.add(
        Route::list("/challenges", "listChallenges", "List pending challenges")
            .about("Oldest first."),
        async |call: Call, ChallengeQuery { owner, limit, cursor }| {
            let after = position(cursor)?;
            call.read(
                |world, now| Ok(world.requests(owner, now, after, limit.0)),
                Page::<view::Challenge>::of,
            )
            .await
        },
    );
    api.add(
        Route::get("/challenges/{id}", "getChallenge", "Get a challenge")
            .about("Pending or ended."),
        get,
    );
    api.add(
        Route::act("/challenges/{id}/accept", "acceptChallenge", "Accept a request")
            .about("As the opponent. If it is refused, the request stays pending.")
            .refuses(&[ChallengeNotPending, Traveling, NoWealth, SameOwner, Cooldown]),
        |call, Nothing {}| answer(call, Accept),
    );
    api.add(
        Route::act("/challenges/{id}/decline", "declineChallenge", "Decline a request")
            .about("As the opponent, also while traveling or broke.")
            .refuses(&[ChallengeNotPending]),
        |call, Nothing {}| answer(call, Decline),
    );
    api.add(
        Route::act("/challenges/{id}/withdraw", "withdrawChallenge", "Withdraw a request")
            .about("As the challenger, who must have fought someone else since making it.")
            .refuses(&[ChallengeNotPending, WithdrawNotAllowed]),
        |call, Nothing {}| answer(call, Withdraw),
    );
}

async fn get(call: Call, Nothing {}: Nothing) -> ApiResult<view::Challenge> {
    let id = call.id()?;
    let (pending, version) = call
        .query(|world, now| world.request(id).ok().map(|it| world.pending(it, now)).transpose())
        .await?;
    let challenge = match pending {
        Some(challenge) => challenge,
        None => ended(&call, id).await?,
    };
    Ok(ApiResponse::json(&view::Challenge::of(&challenge, &call.catalog())).with_version(version))
}

async fn answer(call: Call, answer: RequestAnswer) -> ApiResult<view::Outcome> {
    let request = call.id()?;
    match call.act(AnswerRequest { request, answer }, view::Outcome::of).await {
        Err(problem) if problem.is_not_live() => {
            let challenge = ended(&call, request).await?;
            let owner = challenge.fighters[answer.side()].owner;
            call.query(|world, _| world.permit(call.caller, owner)).await?;
            Err(Refusal::ChallengeNotPending(challenge.status()).into())
        }
        result => result,
    }
}

async fn ended(call: &Call, id: Id) -> Result<Challenge, Problem> {
    Ok(call
        .history(move |history| history.challenge(id))
        .await?
        .ok_or(Refusal::NotFound(Sort::Challenge))?)
}
