//! `/players/import`

use futures_util::future::join_all;

use super::prelude::*;
use crate::engine::{Done, Failure, WorldVersion};
use crate::http::api::input::class_list::{self, Choice, Pupil};
use crate::http::api::input::{Column, Secret};
use crate::rules::{Name, words};
use crate::world::commands::{Invitation, Invite, MayImport};

/// Each row is a command of its own. This many wait at once, and so share a commit.
const ROWS_AT_A_TIME: usize = 100;

form! {
    ImportQuery {
        /// The column of the public name, by header or by number from 1. Several, with commas between them, are joined by a space. It may be left out if the list has one column.
        name: Option<Column>,
        /// The column of the external id. If it is left out, the name is used.
        external_id: Option<Column>,
        /// Whether the first row is a header. Choosing a column by its header implies one, and skips the rows above it.
        header: Option<bool>,
        /// Gives each existing player one more token.
        reissue: Option<bool>,
        /// Changes nothing, and shows what would happen.
        dry_run: Option<bool>,
    }
}

words! {
    /// What became of a row of a class list.
    ImportStatus { Created = "created", Existing = "existing", Refused = "refused" }
}

view::views! {
    /// What became of a class list.
    Import {
        /// Each column's header, or else one of its cells.
        columns: Vec<String>,
        items: Vec<ImportedRow>,
    }

    /// One row of a class list.
    ImportedRow {
        /// Where the row begins in the body, from 1.
        line: usize,
        name: String,
        external_id: String,
        status: ImportStatus,
        /// Null if the row is refused, or a dry run would create it.
        player: Option<view::Player>,
        /// Shown this once. An existing player gets one only with `reissue`.
        token: Option<String>,
        /// Why the row is refused.
        detail: Option<String>,
    }
}

impl ImportedRow {
    /// `token` is the one that the invitation may have used.
    pub fn of(pupil: Pupil, outcome: Result<Invitation, String>, token: String) -> Self {
        let status = match &outcome {
            Ok(it) if it.is_new => ImportStatus::Created,
            Ok(_) => ImportStatus::Existing,
            Err(_) => ImportStatus::Refused,
        };
        let invitation = outcome.as_ref().ok();
        Self {
            line: pupil.line,
            name: pupil.name,
            external_id: pupil.external_id,
            status,
            player: invitation.and_then(|it| it.player.as_ref()).map(view::Player::from),
            token: invitation.is_some_and(|it| it.has_token).then_some(token),
            detail: outcome.err(),
        }
    }
}

pub fn add(api: &mut Api) {
    api.add(
        Route::act("/players/import", "importPlayers", "Create players from a class list")
            .about("For the admin. The body is CSV in UTF-8, or cells pasted from a spreadsheet, with 1,000 rows at most. A row that is refused does not stop the others, and a second run adds only the new rows.")
            .takes_csv()
            .issues_token(),
        import,
    );
}

async fn import(call: Call, query: ImportQuery) -> ApiResult<Import> {
    let (_, mut version) =
        call.engine().write(call.share.clone(), call.caller, MayImport, None).await?;
    let [name, external_id] =
        [&query.name, &query.external_id].map(|it| it.as_ref().map(|it| it.0.as_str()));
    let list = class_list::read(&call.body, &Choice { name, external_id, header: query.header })?;
    let (mut pupils, mut items) = (list.pupils.into_iter(), Vec::new());
    if query.dry_run == Some(true) {
        // Each row depends on those that would have been created before it.
        let mut earlier = Vec::new();
        for pupil in pupils {
            let name = pupil.checked.clone().ok().map(|(name, _)| name);
            let (row, _) = invite(&call, &query, pupil, Some(earlier.clone())).await?;
            earlier.extend(name.filter(|_| row.status == ImportStatus::Created));
            items.push(row);
        }
    } else {
        while pupils.len() > 0 {
            let some = pupils.by_ref().take(ROWS_AT_A_TIME);
            let answers = Vec::from_iter(some.map(|pupil| invite(&call, &query, pupil, None)));
            for answer in join_all(answers).await {
                let (row, written) = answer?;
                version = written.unwrap_or(version);
                items.push(row);
            }
        }
    }
    Ok(ApiResponse::json(&Import { columns: list.columns, items }).with_version(version))
}

/// Queues the row's command before it returns, so that rows are decided in the order of the list.
fn invite<'a>(
    call: &'a Call,
    query: &ImportQuery,
    pupil: Pupil,
    dry_run_after: Option<Vec<Name>>,
) -> impl Future<Output = Result<(ImportedRow, Option<WorldVersion>), Failure>> + use<'a> {
    let (secret, reissue) = (Secret::random(), query.reissue == Some(true));
    let queued = pupil.checked.clone().map(|(name, external_id)| {
        let invite = Invite { name, external_id, token: secret.hash(), reissue, dry_run_after };
        call.engine().write(call.share.clone(), call.caller, invite, None)
    });
    async move {
        let (outcome, version) = match queued {
            Err(detail) => (Err(detail), None),
            Ok(answer) => match answer.await {
                Ok((Done::First(it), version)) => (Ok(it), Some(version)),
                // Only a command with an idempotency key is replayed.
                Ok(_) => return Err(Failure::Panicked),
                Err(Failure::Refused(it)) => (Err(it.detail(call.catalog().sentences())), None),
                Err(failure) => return Err(failure),
            },
        };
        Ok((ImportedRow::of(pupil, outcome, secret.into()), version))
    }
}
