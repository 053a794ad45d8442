//! Files for browsers, all inside the binary: the page, the JavaScript client, and the API's docs.

use std::collections::HashMap;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

use axum::http::header::{CONTENT_SECURITY_POLICY, REFERRER_POLICY};
use axum::http::request::Parts;
use axum::http::{HeaderValue, Method, StatusCode};
use axum::response::{Html, IntoResponse, Response};
use flate2::read::GzDecoder;
use include_dir::{Dir, include_dir};

use super::prelude::Api;
use crate::http::api::call::wants_html;
use crate::http::api::request::prefix::Prefix;
use crate::http::server::static_body::StaticBody;

/// Each is served at its path in the repository, so that imports between them work in both places.
static FOLDERS: [(&str, Dir); 2] = [
    ("web", include_dir!("$CARGO_MANIFEST_DIR/web")),
    ("clients/js/src", include_dir!("$CARGO_MANIFEST_DIR/clients/js/src")),
];

/// A catalog's pictures may be on any `https` host. `Referrer-Policy` keeps the page's address from it.
const PAGE_POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; \
    img-src 'self' data: https:; connect-src 'self'; base-uri 'self'; form-action 'self'; \
    frame-ancestors 'none'; require-trusted-types-for 'script'";

/// Swagger UI styles its elements inline.
const DOCS_POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; \
    img-src 'self' data:; connect-src 'self'; base-uri 'self'; frame-ancestors 'none'";

pub fn add(api: &mut Api) {
    for route in ["/web/{*file}", "/clients/js/src/{*file}"] {
        api.add_file(route, |path, _| {
            let name = path.strip_prefix('/')?;
            Some(respond(name, &web_file(name)?, PAGE_POLICY))
        });
    }
    api.add_file("/docs", |_, prefix| {
        Some(page(docs_file("docs.html")?, prefix.base_of("/docs"), DOCS_POLICY))
    });
    api.add_file("/docs/{file}", |path, _| {
        let name = path.strip_prefix("/docs/").filter(|&name| name != "docs.html")?;
        Some(respond(name, &docs_file(name)?, DOCS_POLICY))
    });
}

pub fn home(prefix: &Prefix) -> Option<Response> {
    Some(page(web_file("web/index.html")?, prefix.base_of("/"), PAGE_POLICY))
}

/// What a browser gets in place of the page of a world that does not exist.
pub fn no_world_page(head: &Parts) -> Option<Response> {
    let page = Html(include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/web/no-world.html")));
    let is_the_page = head.uri.path() == "/" || head.uri.path().starts_with("/%23");
    (head.method == Method::GET && is_the_page && wants_html(&head.headers)).then(|| {
        (StatusCode::NOT_FOUND, [(CONTENT_SECURITY_POLICY, PAGE_POLICY)], page).into_response()
    })
}

fn page(mut html: StaticBody, base: Option<String>, policy: &'static str) -> Response {
    if let Some(base) = base {
        let head = format!("<head>\n    <base href=\"{base}\" />");
        html = StaticBody::new(String::from_utf8_lossy(&html.plain).replacen("<head>", &head, 1));
    }
    respond(".html", &html, policy)
}

fn web_file(name: &str) -> Option<StaticBody> {
    static FILES: LazyLock<HashMap<PathBuf, StaticBody>> = LazyLock::new(|| {
        let mut files = HashMap::new();
        let mut folders = Vec::from_iter(FOLDERS.iter().map(|(root, it)| (Path::new(root), it)));
        while let Some((root, folder)) = folders.pop() {
            folders.extend(folder.dirs().map(|inner| (root, inner)));
            for file in folder.files() {
                files.insert(root.join(file.path()), StaticBody::new(file.contents()));
            }
        }
        files
    });
    // So that someone working on the page sees an edit without a build.
    #[cfg(debug_assertions)]
    if let Some(folder) = std::env::var_os("TILTYARD_WEB_DIR") {
        let inside = name
            .split('/')
            .all(|part| !part.is_empty() && !part.starts_with('.') && !part.contains(['\\', ':']));
        let from_web = name.strip_prefix("web/").map_or(format!("../{name}"), str::to_owned);
        let bytes = inside.then(|| std::fs::read(Path::new(&folder).join(from_web)).ok())??;
        return Some(StaticBody::new(bytes));
    }
    FILES.get(Path::new(name)).cloned()
}

fn docs_file(name: &str) -> Option<StaticBody> {
    static FILES: LazyLock<HashMap<&str, StaticBody>> = LazyLock::new(|| {
        let own = [
            ("docs.html", StaticBody::new(include_str!("../openapi/docs.html"))),
            ("docs.js", StaticBody::new(include_str!("../openapi/docs.js"))),
        ];
        let config = Arc::new(utoipa_swagger_ui::Config::default());
        let swagger = ["swagger-ui.css", "swagger-ui-bundle.js"].into_iter().filter_map(|name| {
            let file = utoipa_swagger_ui::serve(name, config.clone()).ok()??;
            // They are embedded compressed, with several large files that are never served.
            let mut plain = Vec::new();
            GzDecoder::new(&*file.bytes).read_to_end(&mut plain).ok()?;
            Some((name, StaticBody::new(plain)))
        });
        swagger.chain(own).collect()
    });
    FILES.get(name).cloned()
}

fn respond(name: &str, file: &StaticBody, policy: &'static str) -> Response {
    let media_type = match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "application/octet-stream",
    };
    let headers = [(CONTENT_SECURITY_POLICY, policy), (REFERRER_POLICY, "same-origin")];
    let mut response = file.response(media_type);
    response.headers_mut().extend(headers.map(|(name, it)| (name, HeaderValue::from_static(it))));
    response
}
