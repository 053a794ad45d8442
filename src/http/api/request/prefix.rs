//! The path under which a client sees the routes.

#[derive(Clone, Default)]
pub struct Prefix {
    /// Empty, or like `/game`.
    path: String,
    /// Whether a proxy sent `X-Forwarded-Prefix`. A proxy that did not may still add a prefix.
    forwarded: bool,
    /// Whether the request's path ended in a slash, which routing ignores and a browser does not.
    ends_in_slash: bool,
}

impl Prefix {
    pub fn new(forwarded: Option<&str>, request_path: &str) -> Self {
        Self {
            path: forwarded.unwrap_or_default().to_owned(),
            forwarded: forwarded.is_some(),
            ends_in_slash: request_path.ends_with('/'),
        }
    }

    /// Appends a prefix that the server itself stripped, such as `/worlds/north`. It is put into
    /// headers and HTML unescaped.
    pub fn extend(&mut self, part: &str) {
        self.path.push_str(part);
    }

    pub fn ends_in_slash(&self) -> bool {
        self.ends_in_slash
    }

    /// A route's path, as the client must ask for it.
    pub fn join(&self, route: &str) -> String {
        [&self.path, route].concat()
    }

    /// The `<base>` that the page at `route` needs, if any, for relative URLs to start at the root.
    pub fn base_of(&self, route: &str) -> Option<String> {
        match (route, self.ends_in_slash) {
            _ if self.forwarded => Some(self.join("/")),
            ("/", false) => self.path.rsplit_once('/').map(|(_, last)| format!("./{last}/")),
            ("/", true) | (_, false) => None,
            (_, true) => Some("../".into()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_nested_page_finds_its_root_with_or_without_a_word_from_the_proxy() {
        for (forwarded, asked, route, base) in [
            (None, "/worlds/north", "/", Some("./north/")),
            (None, "/worlds/north/", "/", None),
            (None, "/worlds/north/docs", "/docs", None),
            (None, "/worlds/north/docs/", "/docs", Some("../")),
            (Some("/game"), "/worlds/north", "/", Some("/game/worlds/north/")),
        ] {
            let mut prefix = Prefix::new(forwarded, asked);
            prefix.extend("/worlds/north");
            assert_eq!(prefix.base_of(route).as_deref(), base, "{asked}");
        }
    }
}
