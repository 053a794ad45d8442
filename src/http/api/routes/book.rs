//! The game in words, for people and language models.

use super::prelude::*;
use super::rules::BYTES_FOR_A_REQUEST;
use crate::engine::Failure;
use crate::world::World;

const MARKDOWN: &str = "text/markdown; charset=utf-8";
const TEXT: &str = "text/plain; charset=utf-8";

pub fn add(api: &mut Api) {
    api.add(
        Route::list("/rules/book", "getRuleBook", "Read the rule book")
            .about("In Markdown, with this world's own figures and catalog, and without the rules that it has turned off.")
            .sends(MARKDOWN),
        async |call: Call, Nothing {}| {
            let (game, version) = call.query(|world, _| Ok(world.game())).await?;
            Ok(render(&call, MARKDOWN, move || view::rule_book(&game)).await?.with_version(version))
        },
    );
    api.add(
        Route::service("/llms.txt", "getLlmsTxt", "Read how to sign up and play")
            .about("A short page for a language model. It tells a guest of a private world only how to get in.")
            .sends(TEXT),
        async |call: Call, Nothing {}| {
            let look = |world: &World, _| Ok(world.admit_reader(call.caller).is_ok().then(|| world.game()));
            let ((game, _), base) = (call.query(look).await?, call.prefix.join(""));
            render(&call, TEXT, move || view::llms_txt(game.as_ref(), &base)).await
        },
    );
}

/// A large catalog takes a while, so this runs off the thread that serves requests.
async fn render(
    call: &Call,
    media_type: &'static str,
    page: impl FnOnce() -> Result<String, minijinja::Error> + Send + 'static,
) -> ApiResult<()> {
    let permit = call.share.history_permit().await.ok_or(Failure::Busy)?;
    call.charge(1 + (call.catalog().json().len() / BYTES_FOR_A_REQUEST) as u64);
    let rendering = tokio::task::spawn_blocking(move || (page(), permit));
    let text = rendering.await.map_err(|_| Failure::Panicked)?.0.map_err(|error| {
        tracing::error!(%error, "a page cannot be rendered");
        Failure::Panicked
    })?;
    Ok(ApiResponse::text(media_type, text))
}
