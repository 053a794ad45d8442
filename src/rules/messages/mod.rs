//! Every sentence of a game, in Fluent: English, then a built-in translation, then the game's text.

mod builtin;
mod check;
mod expansion;
mod source;
#[cfg(test)]
mod tests;
mod variables;

use std::fmt;
use std::sync::{Arc, LazyLock};

pub use builtin::{LANGUAGES, file_of};
pub use check::MessageFault;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use fluent_syntax::ast;
use serde::Serialize;
pub use source::{clean, merge};
use unic_langid::LanguageIdentifier;
use utoipa::ToSchema;
pub use variables::{Value, Variable};

/// `say!(catalog, "fight-finished", winner, prize = bout.prize)` gives the message as a `String`.
/// A variable with no value takes the local of its name. `; ..names` at the end adds the three
/// variables of a skill, a kind or a type.
macro_rules! say {
    (@value $name:ident) => { $crate::rules::messages::Variable::value(&$name) };
    (@value $name:ident $value:expr) => { $crate::rules::messages::Variable::value(&$value) };
    ($catalog:expr, $id:expr $(, $name:ident $(= $value:expr)?)* $(; ..$names:expr)? $(,)?) => {
        $catalog.say($id, &[
            $((stringify!($name), $crate::rules::say!(@value $name $($value)?)),)*
            $($names.variable(0), $names.variable(1), $names.variable(2),)?
        ])
    };
}
pub(crate) use say;

type Bundle = FluentBundle<Arc<FluentResource>>;

/// Cheap to clone.
#[derive(Clone)]
pub struct Messages(Arc<Inner>);

struct Inner {
    bundle: Bundle,
    words: Words,
    capitalized_fighter: String,
}

/// The game's words for the nouns that a theme most often changes.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Words {
    pub wealth: Noun,
    pub fighter: Noun,
    pub creature: Noun,
    pub house: Noun,
}

/// A noun, with no article.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Noun {
    pub singular: String,
    pub plural: String,
}

impl Messages {
    pub fn english() -> &'static Self {
        static ENGLISH: LazyLock<Messages> =
            LazyLock::new(|| Messages::build(builtin::english_tag(), None));
        &ENGLISH
    }

    /// Checks a game's text, and layers it over the built-in messages. `language` is a BCP 47 tag.
    pub fn new(language: &str, text: &str) -> Result<Self, Vec<MessageFault>> {
        if language == "en" && text.is_empty() {
            return Ok(Self::english().clone());
        }
        let (language, text) = (builtin::parse_tag(language), clean(text));
        check::check(&language, &text)?;
        let resource = FluentResource::try_new(text).unwrap_or_else(|(parsed, _)| parsed);
        Ok(Self::build(language, Some(resource)))
    }

    fn build(language: LanguageIdentifier, own: Option<FluentResource>) -> Self {
        let layers = builtin::layers(&language).cloned().chain(own.map(Arc::new));
        let mut bundle = Bundle::new_concurrent(vec![language.clone()]);
        bundle.set_use_isolating(false);
        layers.for_each(|layer| bundle.add_resource_overriding(layer));
        let noun = |name: &str| Noun {
            singular: term(&bundle, name),
            plural: term(&bundle, &format!("{name}-plural")),
        };
        let [wealth, fighter, creature, house] =
            ["wealth", "fighter", "creature", "house"].map(noun);
        let mut letters = fighter.singular.chars();
        let capital = letters.next().into_iter().flat_map(char::to_uppercase);
        let capitalized_fighter = capital.chain(letters).collect();
        let words = Words { wealth, fighter, creature, house };
        Self(Arc::new(Inner { bundle, words, capitalized_fighter }))
    }

    pub fn words(&self) -> &Words {
        &self.0.words
    }

    /// The term `-fighter`, for the start of a sentence.
    pub fn capitalized_fighter(&self) -> &str {
        &self.0.capitalized_fighter
    }

    /// `variables` must be those that the message's comment in `locales/en.ftl` lists.
    pub fn say(&self, id: &str, variables: &[(&'static str, Value)]) -> String {
        debug_assert!(variables::are_declared(id, variables), "{id} was given {variables:?}");
        let bundle = &self.0.bundle;
        let Some(pattern) = bundle.get_message(id).and_then(|message| message.value()) else {
            return id.into();
        };
        let mut arguments = FluentArgs::with_capacity(variables.len());
        variables.iter().for_each(|&(name, value)| arguments.set(name, value));
        // Room for most sentences. The check has ruled out every error that Fluent could report.
        let (mut text, mut errors) = (String::with_capacity(96), Vec::new());
        _ = bundle.write_pattern(&mut text, pattern, Some(&arguments), &mut errors);
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        text
    }
}

/// A bundle gives out only messages, so this formats a reference to the term.
fn term(bundle: &Bundle, name: &str) -> String {
    let id = ast::Identifier { name };
    let reference = ast::InlineExpression::TermReference { id, attribute: None, arguments: None };
    let expression = ast::Expression::Inline(reference);
    let pattern = ast::Pattern { elements: vec![ast::PatternElement::Placeable { expression }] };
    bundle.format_pattern(&pattern, None, &mut Vec::new()).into_owned()
}

impl fmt::Debug for Messages {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Messages").field(&self.0.bundle.locales).finish()
    }
}
