//! `/app/`: the files of `--app`, the same in every world.

use std::io::ErrorKind;

use axum::body::{Body, to_bytes};
use axum::extract::Request;
use axum::http::header::{CACHE_CONTROL, CONTENT_LENGTH, CONTENT_TYPE};
use axum::http::{HeaderValue, Method, StatusCode, Uri};
use axum::response::{IntoResponse, Redirect, Response};
use tower_http::services::ServeDir;

use super::prelude::*;
use crate::engine::Failure;
use crate::http::api::request::context::RequestContext;
use crate::http::server::app_folder::AppFolder;

/// A file of up to this size is sent like any other response. A larger one is sent as a stream,
/// which ends its connection.
const WHOLE_FILE_BYTES: usize = 64 * 1024;
/// How much of a stream is read at a time. A slow reader holds two of these beside its leased buffer.
const CHUNK_BYTES: usize = 16 * 1024;

pub fn add(api: &mut Api) {
    for path in ["/app", "/app/{*file}"] {
        api.add_undocumented(path, |request| Box::pin(serve(request)));
    }
}

async fn serve(mut request: Request) -> Result<Response, Problem> {
    let RequestContext { app, prefix, .. } =
        request.extensions_mut().remove().ok_or(Failure::Panicked)?;
    let Some(folder) = app.options.app.as_deref() else {
        return Err(Problem::new(NotFound, "This server was started without --app."));
    };
    let (asked, is_head) = (request.uri().clone(), request.method() == Method::HEAD);
    // The gate has dropped any trailing slash, but it tells a folder from a file.
    let slash = if prefix.ends_in_slash() { "/" } else { "" };
    let inside = [asked.path().strip_prefix("/app").unwrap_or_default(), slash].concat();
    if inside.is_empty() {
        return Ok(add_slash(&asked));
    }
    *request.uri_mut() = inside.parse().map_err(|_| no_file())?;

    let mut files =
        ServeDir::with_backend(folder, AppFolder(folder.into())).with_buf_chunk_size(CHUNK_BYTES);
    let response = files.try_call(request).await.map_err(|error| match error.kind() {
        ErrorKind::NotFound | ErrorKind::PermissionDenied => no_file(),
        _ => unreadable(),
    })?;
    match response.status() {
        StatusCode::NOT_FOUND => Err(no_file()),
        StatusCode::TEMPORARY_REDIRECT => Ok(add_slash(&asked)),
        _ if is_head => Ok(with_headers(response.map(Body::new))),
        _ => buffer_if_small(with_headers(response.map(Body::new))).await,
    }
}

/// The location is relative, so it is right under a world's path and behind any proxy.
fn add_slash(asked: &Uri) -> Response {
    let name = asked.path().rsplit('/').next().unwrap_or_default();
    let query = asked.query().map(|query| format!("?{query}")).unwrap_or_default();
    Redirect::temporary(&format!("./{name}/{query}")).into_response()
}

fn with_headers(mut response: Response) -> Response {
    let headers = response.headers_mut();
    headers.insert(CACHE_CONTROL, HeaderValue::from_static("no-cache"));
    let text = headers.get(CONTENT_TYPE).and_then(|it| it.to_str().ok());
    let text = text.filter(|it| it.starts_with("text/")).map(|it| format!("{it}; charset=utf-8"));
    if let Some(Ok(media_type)) = text.map(HeaderValue::try_from) {
        headers.insert(CONTENT_TYPE, media_type);
    }
    response
}

async fn buffer_if_small(response: Response) -> Result<Response, Problem> {
    let length = response.headers().get(CONTENT_LENGTH).and_then(|it| it.to_str().ok());
    let Some(length) = length.and_then(|it| it.parse().ok()).filter(|&it| it <= WHOLE_FILE_BYTES)
    else {
        return Ok(response);
    };
    let (head, body) = response.into_parts();
    // The length differs if the file was rewritten just now.
    let bytes = to_bytes(body, length).await.ok().filter(|it| it.len() == length);
    Ok(Response::from_parts(head, bytes.ok_or_else(unreadable)?.into()))
}

fn no_file() -> Problem {
    Problem::new(NotFound, "The app has no such file.")
}

fn unreadable() -> Problem {
    Problem::unavailable("The file could not be read. Try again.")
}
