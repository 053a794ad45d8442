//! Which actions are open to the caller now, and why the others are not.

use serde_json::{Value, json};

use super::prelude::*;
use crate::http::api::input::{Field, FieldErrors, Json, List, field_error};
use crate::http::api::problem::Code;
use crate::rules::CatalogId;
use crate::rules::catalog::ItemId;
use crate::world::commands::{self, Answers, Question, Verdict};
use crate::world::{Time, World};

/// This many questions count as one more request against the rate limit.
const QUESTIONS_FOR_A_REQUEST: u64 = 10;

form! {
    ActionsQuery {
        /// Each is `me`, an id, or two ids with a colon between them. `me` if left out.
        r#for: List<Question, 50>,
    }
}

impl Field for Question {
    fn read(value: &Json, _: &Catalog) -> Result<Self, FieldErrors> {
        let text = value.as_text().unwrap_or_default();
        let question = match text.split_once(':') {
            None if text == "me" => Some(Self::Caller),
            None => Id::parse(text).map(Self::One),
            Some((id, other)) => Id::parse(id).and_then(|id| match Id::parse(other) {
                Some(other) => Some(Self::Pair(id, other)),
                // Items and regions have ids of the same form.
                None => ItemId::new(other).map(|_| Self::WithEntry(id, other.into())),
            }),
        };
        let must = "must be `me`, a UUID, or UUID:OTHER, where OTHER is a UUID or the id of an item or a region";
        question.map_or_else(|| field_error(must), Ok)
    }

    fn schema() -> Value {
        let uuid = "[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}";
        json!({"type": "string", "pattern": format!("^(me|{uuid}(:({uuid}|[a-z0-9_]{{1,32}}))?)$")})
    }
}

view::views! {
    /// One action, and whether it would be allowed now.
    Action {
        /// Who would act, or what would be acted on. Null for `me`.
        id: Option<Id>,
        /// What followed the colon.
        with: Option<String>,
        action: commands::Action,
        open: bool,
        /// What it would be refused with. Null, as the next two are, if it is open.
        code: Option<Code>,
        detail: Option<String>,
        /// When this refusal ends, if it is a wait.
        retry_at: Option<Time>,
    }

    /// The actions that were asked about.
    Actions {
        items: Vec<Action>,
        /// Ask again after an event with one of these subjects, or a change of the rules or the catalog.
        subjects: Vec<Id>,
    }
}

impl Action {
    fn of(question: &Question, (action, refusal): &Verdict, catalog: &Catalog) -> Self {
        let (id, with) = match question {
            Question::Caller => (None, None),
            Question::One(id) => (Some(*id), None),
            Question::Pair(id, other) => (Some(*id), Some(other.to_string())),
            Question::WithEntry(id, entry) => (Some(*id), Some(entry.clone())),
        };
        let refusal = refusal.as_ref();
        Self {
            id,
            with,
            action: *action,
            open: refusal.is_none(),
            code: refusal.map(Code::from),
            detail: refusal.map(|it| it.detail(catalog.sentences())),
            retry_at: refusal.and_then(Refusal::retry_at),
        }
    }
}

impl Actions {
    pub fn of(questions: &[Question], answers: &Answers, catalog: &Catalog) -> Self {
        let items = questions.iter().zip(&answers.verdicts).flat_map(|(question, verdicts)| {
            verdicts.iter().map(|verdict| Action::of(question, verdict, catalog))
        });
        Self { items: items.collect(), subjects: answers.subjects.clone() }
    }
}

pub fn add(api: &mut Api) {
    api.add(
        Route::list("/actions", "listActions", "Ask which actions are open").about(
            "Runs each action's checks for the caller, and changes nothing. An id is that of a person, fighter, \
             creature, team, challenge, battle, tournament or match. A pair is a fighter, creature or team, and then \
             a rival, a tournament, a battle, an item or a region. `challenge` and `propose_battle` are about \
             sending, and `accept` is about accepting. What has ended or is gone is left out.",
        ),
        async |call: Call, ActionsQuery { r#for: List(mut questions) }| {
            if questions.is_empty() {
                questions.push(Question::Caller);
            }
            call.charge(questions.len() as u64 / QUESTIONS_FOR_A_REQUEST);
            let max_entities = call.engine().max_entities();
            let look = |world: &World, now| Ok(world.actions(call.caller, &questions, now, max_entities));
            call.read(look, |answers, catalog| Actions::of(&questions, answers, catalog)).await
        },
    );
}
