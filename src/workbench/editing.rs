//! What the page's editor asks: a scenario's form with its mistakes, and the text after an edit.

use super::forms::{Control, Form, RuleGroup};
use super::{Bench, ScenarioFile, plain};
use crate::games;
use crate::request::Refusal;
use crate::scenario::{Amendment, Draft, Placed, Written};
use crate::text::Lang;

crossing! { Deserialize:
    pub struct OutlineAsk {
        file: ScenarioFile,
    }
}

#[derive(serde::Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct AmendAsk {
    file: ScenarioFile,
    amendment: Amendment,
}

crossing! { Serialize:
    #[derive(Default)]
    pub struct Outline {
        title: String,
        game: String,
        /// Empty if the text cannot be read at all.
        controls: Vec<Control>,
        rules: Vec<RuleGroup>,
        /// The rulings that have no key.
        readings: Vec<String>,
        problems: Vec<Problem>,
        is_sound: bool,
        /// Its characters must practise before any game, so workers gain nothing by sharing a run.
        needs_practice: bool,
        has_skilled_play: bool,
        is_for_the_table: bool,
        has_begun: bool,
        has_ended: bool,
    }

    pub struct Problem {
        is_error: bool,
        /// In UTF-16 units, as an editor counts.
        from: usize,
        to: usize,
        /// For beside the text.
        message: String,
        /// For the form: the way to its value, what that is called, and the message with no key in it.
        path: Vec<String>,
        place: String,
        in_words: String,
    }
}

impl OutlineAsk {
    pub(super) fn answer(self, Bench { lang, .. }: Bench) -> Result<Outline, Refusal> {
        let (draft, mut outline) = (
            self.file.draft(lang).ok(),
            Outline {
                title: self.file.name.clone(),
                ..Outline::default()
            },
        );
        let problems = match self.file.load(lang) {
            Ok(scenario) => {
                outline.is_sound = true;
                outline.needs_practice = scenario.model.lesson().is_some();
                outline.has_ended = scenario.model.has_ended();
                outline.has_skilled_play = !outline.needs_practice && !outline.has_ended;
                outline.readings = scenario
                    .readings(lang)
                    .iter()
                    .map(|reading| plain::words(reading, &[scenario.draft.format], lang))
                    .collect();
                scenario.warnings
            }
            Err(Refusal::Scenario(problems)) => problems,
            Err(other) => return Err(other),
        };
        let text = self.file.source().text;
        outline.problems = problems
            .placed()
            .map(|problem| placed(problem, &text, draft.as_ref(), lang))
            .collect();
        let Some(draft) = &draft else {
            return Ok(outline);
        };

        let (written, form) = (draft.written(), Form::new(draft));
        Ok(Outline {
            title: written
                .get("name")
                .and_then(Written::text)
                .unwrap_or(outline.title),
            game: draft.format.title(lang),
            controls: form.of_the_scenario(),
            rules: form.rules(),
            has_begun: form.has_begun(),
            is_for_the_table: games::system_of(draft).live.is_some(),
            ..outline
        })
    }
}

fn placed(
    Placed {
        is_error,
        span,
        cause,
        fix,
    }: Placed,
    text: &str,
    draft: Option<&Draft>,
    lang: Lang,
) -> Problem {
    let path = draft
        .zip(span.clone())
        .and_then(|(draft, span)| draft.written().path_to(span.start))
        .unwrap_or_default();
    let span = span.unwrap_or(0..0);
    let [from, to] = [span.start, span.end].map(|offset| {
        text[..text.floor_char_boundary(offset)]
            .encode_utf16()
            .count()
    });
    Problem {
        is_error,
        from,
        to,
        message: format!("{cause}; {fix}"),
        place: draft.map_or(String::new(), |draft| draft.path_in_words(&path)),
        path,
        in_words: plain::problem(
            &cause,
            &fix,
            draft.map(|draft| draft.format).as_slice(),
            lang,
        ),
    }
}

impl AmendAsk {
    pub(super) fn answer(self, Bench { lang, .. }: Bench) -> Result<String, Refusal> {
        self.file
            .draft(lang)?
            .amended(&self.amendment)
            .map_err(Refusal::BadInput)
    }
}
