//! Checks a game's text, which an untrusted tenant may have written, for every fault at once.

use std::collections::HashMap;

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use fluent_syntax::{parser, unicode};
use itertools::Itertools;
use unic_langid::LanguageIdentifier;

use super::builtin::{self, TERMS};
use super::expansion::{self, Definition};
use super::source::{self, Chunk};
use super::variables::{DECLARED, Declared};
use crate::rules::catalog::limits::MESSAGE_BYTES;
use crate::rules::source::nearest;

/// The parser recurses once for each level of nesting, so this bounds its stack.
const MAX_BRACKETS: usize = 200;
/// Fluent's plural rules panic on a number that does not fit 64 bits.
const MAX_NUMBER_LENGTH: usize = 16;
const MAX_ID_LENGTH: usize = 64;
/// Each fault may cost a search for the nearest name, so the check stops at this many.
const MAX_FAULTS: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct MessageFault {
    /// In the game's text, from 1.
    pub line: usize,
    /// What is wrong, and how to fix it.
    pub detail: String,
}

/// `text` has been cleaned.
pub(super) fn check(language: &LanguageIdentifier, text: &str) -> Result<(), Vec<MessageFault>> {
    if text.trim_end_matches('\n').len() > MESSAGE_BYTES {
        let detail = "the text is over 256 KiB. Leave out what it does not change".into();
        return Err(vec![MessageFault { line: 1, detail }]);
    }
    let chunks = source::split(text);
    let mut checker = Checker { first_lines: HashMap::new(), faults: Vec::new() };
    for (id, line) in chunks.iter().filter_map(|it| Some((it.id()?, it.line))) {
        checker.first_lines.entry(id).or_insert(line);
    }
    let (unused, mut own) = (source::unused_terms(&chunks), Vec::new());
    for &chunk in &chunks {
        if checker.is_full() {
            break;
        }
        if let Some(entry) = checker.parse(chunk) {
            checker.entry(chunk, &entry, chunk.id().is_some_and(|id| unused.contains(id)));
            own.push((chunk.line, entry));
        }
    }
    let built_in = builtin::layers(language).flat_map(|it| it.entries()).map(|it| (None, it));
    let layered = built_in.chain(own.iter().map(|(line, entry)| (Some(*line), entry)));
    let mut faults = checker.faults;
    faults.extend(expansion::check(layered.filter_map(|(line, it)| Definition::of(it, line))));
    faults.sort();
    faults.dedup();
    faults.truncate(MAX_FAULTS);
    if faults.is_empty() { Ok(()) } else { Err(faults) }
}

struct Checker<'a> {
    /// Where the text first defines each id.
    first_lines: HashMap<&'a str, usize>,
    faults: Vec<MessageFault>,
}

/// The entry that is being checked.
#[derive(Clone, Copy)]
struct Scope<'a> {
    chunk: Chunk<'a>,
    id: &'a str,
    /// `None` for a term, and for an unknown message.
    variables: Option<&'static Declared>,
}

impl Scope<'_> {
    fn is_term(self) -> bool {
        self.id.starts_with('-')
    }
}

impl<'a> Checker<'a> {
    fn is_full(&self) -> bool {
        self.faults.len() >= MAX_FAULTS
    }

    fn fault_at(&mut self, chunk: Chunk, offset: usize, detail: String) {
        // An error at the end of an entry belongs to its last line, not to the blank ones after.
        let before = chunk.text.trim_end().bytes().take(offset);
        let line = chunk.line + before.filter(|&byte| byte == b'\n').count();
        self.faults.push(MessageFault { line, detail });
    }

    /// `part` is a slice of the entry's text, as every string in its syntax tree is.
    fn fault(&mut self, scope: Scope, part: &str, detail: String) {
        let offset = part.as_ptr().addr().saturating_sub(scope.chunk.text.as_ptr().addr());
        self.fault_at(scope.chunk, offset, detail);
    }

    fn parse(&mut self, chunk: Chunk<'a>) -> Option<Entry<&'a str>> {
        let (offset, detail) = match unsafe_to_parse(chunk) {
            Some((offset, detail)) => (offset, detail.into()),
            None => match parser::parse_runtime(chunk.text) {
                Ok(resource) => return resource.body.into_iter().next(),
                Err((_, errors)) => {
                    let error = errors.first()?;
                    let cause: String = error.to_string().chars().take(160).collect();
                    let form = "Write `id = text` from the start of a line, indent the lines that \
                                continue it, and close each `{`";
                    let cause = cause.replace(char::is_control, " ");
                    (error.pos.start, format!("this is not Fluent: {cause}. {form}"))
                }
            },
        };
        self.fault_at(chunk, offset, detail);
        None
    }

    fn entry(&mut self, chunk: Chunk<'a>, entry: &Entry<&'a str>, is_unused: bool) {
        let (value, attributes) = match entry {
            Entry::Message(it) => (it.value.as_ref(), &it.attributes),
            Entry::Term(it) => (Some(&it.value), &it.attributes),
            _ => return,
        };
        let Some(id) = chunk.id() else { return };
        let scope = Scope { chunk, id, variables: DECLARED.get(id) };
        if let Some(first) = self.first_lines.get(id).filter(|&&first| first != chunk.line) {
            let detail = format!("`{id}` is on line {first} of the messages too. Keep one");
            self.fault(scope, id, detail);
        }
        if is_unused {
            let hint = hint("", id, TERMS, "Use it in a message, or remove it");
            self.fault(scope, id, format!("the term `{id}` is neither built in nor used. {hint}"));
        } else if !scope.is_term() && scope.variables.is_none() {
            self.unknown_message(scope, id);
        }
        if let Some(attribute) = attributes.first() {
            self.attribute(scope, attribute.id.name);
        }
        value.into_iter().for_each(|pattern| self.pattern(scope, pattern));
    }

    fn unknown_message(&mut self, scope: Scope, id: &str) {
        let known = DECLARED.keys().copied().chain(TERMS);
        let hint = hint("", id, known, "`tiltyard messages` prints them all");
        self.fault(scope, id, format!("there is no message `{}`. {hint}", short(id)));
    }

    fn attribute(&mut self, scope: Scope, name: &str) {
        let detail = format!("attributes are not supported. Remove `.{}`", short(name));
        self.fault(scope, name, detail);
    }

    fn pattern(&mut self, scope: Scope, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.expression(scope, expression);
            }
        }
    }

    fn expression(&mut self, scope: Scope, expression: &Expression<&str>) {
        match expression {
            _ if self.is_full() => {}
            Expression::Inline(inline) => self.inline(scope, inline),
            Expression::Select { selector, variants } => {
                // A term may select on an argument, as in `{ -fighter(case: "dative") }`.
                let is_variable = matches!(selector, InlineExpression::VariableReference { .. });
                if !(scope.is_term() && is_variable) {
                    self.inline(scope, selector);
                }
                for variant in variants {
                    if let VariantKey::NumberLiteral { value } = variant.key {
                        self.number(scope, value);
                    }
                    self.pattern(scope, &variant.value);
                }
            }
        }
    }

    fn inline(&mut self, scope: Scope, inline: &InlineExpression<&str>) {
        match inline {
            InlineExpression::StringLiteral { value } => {
                if unicode::unescape_unicode_to_string(value).contains(is_forbidden) {
                    self.fault(scope, value, CONTROL.into());
                }
            }
            InlineExpression::NumberLiteral { value } => self.number(scope, value),
            InlineExpression::FunctionReference { id, .. } => {
                let name = short(id.name);
                let detail = format!("there are no functions. Use the variable without `{name}()`");
                self.fault(scope, id.name, detail);
            }
            InlineExpression::MessageReference { attribute: Some(it), .. }
            | InlineExpression::TermReference { attribute: Some(it), .. } => {
                self.attribute(scope, it.name);
            }
            InlineExpression::MessageReference { id, .. } => self.message_reference(scope, id.name),
            InlineExpression::TermReference { id, arguments, .. } => {
                self.term_reference(scope, id.name);
                let Some(arguments) = arguments else { return };
                let is_plain = |value: &InlineExpression<&str>| match value {
                    InlineExpression::StringLiteral { value } => value.len() <= MAX_ID_LENGTH,
                    InlineExpression::NumberLiteral { value } => value.len() <= MAX_NUMBER_LENGTH,
                    _ => false,
                };
                let are_plain = arguments.named.iter().all(|it| is_plain(&it.value));
                if !(are_plain && arguments.positional.is_empty()) {
                    let detail =
                        "a term takes only short, named literals, as in `(case: \"dative\")`";
                    self.fault(scope, id.name, detail.into());
                }
            }
            InlineExpression::VariableReference { id } => self.variable(scope, id.name),
            InlineExpression::Placeable { expression } => self.expression(scope, expression),
        }
    }

    fn number(&mut self, scope: Scope, number: &str) {
        if number.len() > MAX_NUMBER_LENGTH {
            let detail = format!("a number may have {MAX_NUMBER_LENGTH} characters at most");
            self.fault(scope, number, detail);
        }
    }

    fn variable(&mut self, scope: Scope, name: &str) {
        let (id, shown) = (scope.id, short(name));
        if scope.is_term() {
            let detail = format!("a term cannot show a variable. Move `${shown}` to the message");
            self.fault(scope, name, detail);
        } else if let Some(declared) = scope.variables.filter(|it| !it.contains_key(name)) {
            let all = match declared.keys().map(|it| format!("${it}")).join(", ") {
                none if none.is_empty() => "It has none".into(),
                all => format!("It has {all}"),
            };
            let hint = hint("$", name, declared.keys().copied(), &all);
            self.fault(scope, name, format!("`{id}` has no variable `${shown}`. {hint}"));
        }
    }

    fn term_reference(&mut self, scope: Scope, name: &str) {
        let id = format!("-{name}");
        if !TERMS.contains(&&*id) && !self.first_lines.contains_key(&*id) {
            // Sorted, so that the hint is the same every time. A few bound the search.
            let own = self.first_lines.keys().copied().filter(|it| it.starts_with('-'));
            let known = TERMS.into_iter().chain(own.k_smallest(200));
            let hint = hint("", &id, known, "Define it on a line of its own");
            self.fault(scope, name, format!("there is no term `{}`. {hint}", short(&id)));
        }
    }

    /// The message that is referred to gets the variables of the one that refers to it.
    fn message_reference(&mut self, scope: Scope, name: &str) {
        let id = scope.id;
        if scope.variables.is_some_and(|it| it.contains_key(name)) {
            return self.fault(scope, name, format!("`{name}` is a variable. Write `${name}`"));
        }
        let Some(needed) = DECLARED.get(name) else { return self.unknown_message(scope, name) };
        if scope.is_term() {
            let detail = format!("a term cannot use the message `{name}`. Use a term");
            self.fault(scope, name, detail);
        } else if let Some(given) = scope.variables
            && let Some((lacking, _)) = needed.iter().find(|&(it, ty)| given.get(it) != Some(ty))
        {
            let detail =
                format!("`{name}` needs `${lacking}`, which `{id}` lacks. Write the words out");
            self.fault(scope, name, detail);
        }
    }
}

const CONTROL: &str = "a message cannot hold a control character. Remove it";

fn is_forbidden(c: char) -> bool {
    c.is_control() && !matches!(c, '\n' | '\t')
}

/// Finds what the parser must not be given, and where.
fn unsafe_to_parse(chunk: Chunk) -> Option<(usize, &'static str)> {
    let text = chunk.text;
    if let Some(offset) = text.find(is_forbidden) {
        return Some((offset, CONTROL));
    }
    if chunk.id()?.len() > MAX_ID_LENGTH {
        return Some((0, "an id may have 64 characters at most"));
    }
    if text.matches(['{', '(', '[']).count() > MAX_BRACKETS {
        return Some((0, "this entry has more than 200 of `{`, `(` and `[`. Make it simpler"));
    }
    // The parser panics where a short escape is followed by a character that is not ASCII.
    let is_cut_short = |&(offset, _): &(usize, &str)| {
        let (digits, rest) = match &text.as_bytes()[offset + 1..] {
            [b'u', rest @ ..] => (4, rest),
            [b'U', rest @ ..] => (6, rest),
            _ => return false,
        };
        rest.iter().take(digits).find(|it| !it.is_ascii_hexdigit()).is_some_and(|it| !it.is_ascii())
    };
    let (offset, _) = text.match_indices('\\').find(is_cut_short)?;
    Some((offset, "`\\u` takes 4 hexadecimal digits, and `\\U` takes 6"))
}

/// Identifiers are ASCII, so any cut is between characters.
fn short(identifier: &str) -> &str {
    &identifier[..identifier.len().min(MAX_ID_LENGTH)]
}

fn hint<'k>(
    sign: &str,
    typed: &str,
    known: impl IntoIterator<Item = &'k str>,
    otherwise: &str,
) -> String {
    match nearest(short(typed), known) {
        Some(it) => format!("The nearest is `{sign}{it}`. {otherwise}"),
        None => otherwise.into(),
    }
}
