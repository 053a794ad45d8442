//! Reads the `[messages]` table.

use super::{MessageText, limits};
use crate::rules::messages::{self, MessageFault, Messages};
use crate::rules::source::Place;

/// `inherited` is the text of the game that is being amended. The two merge by message id.
pub fn read(table: Option<Place>, inherited: &str, language: &str) -> (MessageText, Messages) {
    let given = table.as_ref().and_then(given_text);
    let text = match &given {
        Some((_, text)) if inherited.is_empty() || *text == inherited => text.to_string(),
        Some((_, text)) => messages::merge(inherited, text),
        None => inherited.into(),
    };
    let messages = Messages::new(language, &text).unwrap_or_else(|faults| {
        let (place, text) = given.unzip();
        let lines = text.map_or(0, |text| text.lines().count());
        if let Some(place) = place.or(table) {
            faults.into_iter().for_each(|fault| report(&place, lines, fault));
        }
        Messages::english().clone()
    });
    (MessageText { text }, messages)
}

fn given_text<'a>(table: &Place<'a>) -> Option<(Place<'a>, &'a str)> {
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
    Some((place, text))
}

/// The merged text starts with the `given_lines` that the author has just written.
fn report(place: &Place, given_lines: usize, MessageFault { line, detail }: MessageFault) {
    let key = &place.key;
    let (line, message) = match place.node.line {
        first if line > given_lines => {
            (first, format!("{key} does not fit the messages that the game has: {detail}"))
        }
        0 => (0, format!("{key} is refused at line {line}: {detail}")),
        first => (first + line - 1, format!("{key}: {detail}")),
    };
    place.faults.add(line, key, || message);
}
