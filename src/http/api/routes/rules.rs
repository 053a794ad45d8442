//! The game: its catalog, changing it, and what each rule means.

use super::prelude::*;
use crate::engine::Failure;
use crate::http::api::input::NamedGame;
use crate::http::api::problem::FieldError;
use crate::http::server::static_body::StaticBody;
use crate::rules::{Amendment, Game, Ruleset};
use crate::world::RulesChange;
use crate::world::commands::AmendRules;

/// Reading this much of a catalog counts as one request, and so does checking it.
pub const BYTES_FOR_A_REQUEST: usize = 16 * 1024;

form! {
    RulesPreview {
        /// A built-in game's name, or what `PATCH /rules` takes.
        rules: NamedGame,
        /// Checks it as `POST /worlds` would, and compares it with `classic` and not with this world.
        new_world: Option<bool>,
    }
}

/// The game that the `rules` field of a request makes of `now`, or for a new world. A large one takes
/// a while to check, so this runs off the thread that serves requests.
pub async fn check_game(
    call: &Call,
    NamedGame(amendment): NamedGame,
    now: Option<Game>,
) -> Result<(Game, Vec<String>), Problem> {
    let permit = call.share.history_permit().await.ok_or(Failure::Busy)?;
    let checking = tokio::task::spawn_blocking(move || {
        let game = now
            .as_ref()
            .map_or_else(|| amendment.new_game(), |now| amendment.applied_to_a_world(now));
        let checked = game.map(|game| (now.unwrap_or_else(Game::classic).differences(&game), game));
        (checked, permit)
    });
    let (changes, game) = checking.await.map_err(|_| Failure::Panicked)?.0.map_err(|faults| {
        let in_rules =
            |it: FieldError| FieldError { pointer: format!("/rules{}", it.pointer), ..it };
        Problem::of_fields(
            InvalidField,
            faults.iter().map(FieldError::from).map(in_rules).collect(),
        )
    })?;
    call.charge((game.catalog.json().len() / BYTES_FOR_A_REQUEST) as u64);
    Ok((game, changes))
}

pub fn explanations() -> serde_json::Value {
    Ruleset::explanations().into_iter().collect()
}

pub fn add(api: &mut Api) {
    api.add(
        Route::list("/catalog", "getCatalog", "Read the catalog").about(
            "The things that this world's game is made of. It has an `ETag`, and a change emits `catalog.changed`.",
        ),
        async |call: Call, Nothing {}| {
            let (catalog, version) = call.query(|world, _| Ok(world.catalog().clone())).await?;
            call.charge((catalog.json().len() / BYTES_FOR_A_REQUEST) as u64);
            let body = StaticBody::new(view::CatalogAnswer::new(&catalog).json());
            Ok(ApiResponse::<view::CatalogAnswer>::raw(body.response("application/json")).with_version(version))
        },
    );
    api.add(
        Route::act("/rules/preview", "previewRules", "Ask what a change of the rules would do")
            .about("For the admin. It answers as `PATCH /rules` would, and changes nothing.")
            .changes_nothing(),
        async |call: Call, RulesPreview { rules, new_world }| {
            let caller = call.caller;
            let (now, version) = call
                .query(|world, _| {
                    world.admit_admin(caller, Privilege::ChangeRules).map(|()| world.game())
                })
                .await?;
            let now = (new_world != Some(true)).then_some(now);
            let (game, changes) = check_game(&call, rules, now).await?;
            let change = RulesChange { rules: game.rules.into(), changes };
            Ok(ApiResponse::json(&view::RulesChange::of(&change, &call.catalog()))
                .with_version(version))
        },
    );
    api.add(
        Route::service("/rules/explanations", "getRuleExplanations", "Read what each rule means")
            .about("An object from each dotted key of a ruleset to a sentence or two about it."),
        async |_, Nothing {}| {
            Ok(ApiResponse::<()>::text("application/json", explanations().to_string()))
        },
    );
    api.add(
        Route::edit("/rules", "editRules", "Change the rules").about(
            "For the admin. It changes the catalog too, and its body may be 2 MiB. A world that is `invite`, `closed` or `private` stays so unless the body names that key.",
        ),
        async |call: Call, amendment: Amendment| {
            let before = call.engine().peek(|world| world.rules().entry).await;
            call.act(AmendRules(amendment), |change, catalog| {
                change.changes.iter().for_each(|it| tracing::info!("the rules change: {it}"));
                let (access, private) = (change.rules.entry.access, change.rules.entry.private);
                if access < before.access || before.private && !private {
                    tracing::warn!(%access, private, "the world is now more open than it was");
                }
                view::RulesChange::of(change, catalog)
            })
            .await
        },
    );
}
