//! Reads the `[messages]` table.

use super::{MessageText, limits};
use crate::rules::source::Place;

/// `inherited` is the text of the game that is being amended.
pub fn read(table: Option<Place>, inherited: &str) -> MessageText {
    let text = table.and_then(|table| {
        let fields = table.fields(&["text", "path"]);
        if let Some(path) = fields.get("path") {
            return path.fail(
                "works only in a file that the server reads itself, and without `text`; \
                 `tiltyard rules FILE` prints the game as one file",
            );
        }
        let place = fields.get("text")?;
        let text = place.text()?;
        if text.len() > limits::MESSAGE_BYTES {
            return place.fail("may be 256 KiB at most");
        }
        Some(text)
    });
    MessageText { text: text.unwrap_or(inherited).into() }
}
