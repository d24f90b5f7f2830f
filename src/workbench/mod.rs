//! All that the page in a browser may ask: a call in JSON, and its reply. The page keeps a scenario as text, and
//! every form, figure and sentence comes from here.

/// Declares what crosses to the page or back, in JSON and in TypeScript.
macro_rules! crossing {
    ($way:ident: $($item:item)*) => {$(
        #[derive(Clone, serde::$way)]
        #[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
        #[serde(rename_all = "camelCase")]
        $item
    )*};
}

mod answers;
mod editing;
mod files;
mod forms;
mod knobs;
mod odds;
mod plain;
mod shown;
mod table;
#[cfg(test)]
mod tests;
mod tuning;
#[cfg(feature = "typescript")]
mod typescript;
mod world;

#[cfg(feature = "typescript")]
pub use typescript::declarations;

use crate::games;
use crate::link::file_name;
use crate::model::Loaded;
use crate::request::{Answer, OneQuestion, Refusal, Request};
use crate::scenario::{Draft, Source};
use crate::sim::Totals;
use crate::text::Lang;
use serde_json::{Value, json};
use world::Desk;

crossing! { Deserialize:
    #[derive(serde::Serialize, PartialEq)]
    pub struct ScenarioFile {
        /// With no extension.
        name: String,
        text: String,
    }
}

crossing! { Serialize:
    /// A value as the core takes it, and as people read it.
    pub struct Choice {
        value: String,
        label: String,
    }
}

/// Hears what share of long work is done.
pub type Progress<'a> = &'a (dyn Fn(f64) + Sync);

/// Who is calling.
#[derive(Clone, Copy)]
struct Bench<'a> {
    lang: Lang,
    /// The room for a chart, in pixels.
    width: f64,
    progress: Progress<'a>,
}

#[derive(serde::Deserialize)]
struct Call {
    name: String,
    lang: Lang,
    width: f64,
    ask: Value,
}

macro_rules! calls {
    ($($name:ident: $ask:ty => $reply:ty,)*) => {
        fn answer(name: &str, ask: Value, bench: Bench) -> Result<Result<Value, Refusal>, String> {
            match name {
                $(stringify!($name) => {
                    let ask: $ask = serde_json::from_value(ask).map_err(|fault| fault.to_string())?;
                    Ok(ask.answer(bench).map(|reply: $reply| json!(reply)))
                })*
                _ => Err(format!("no call {name}")),
            }
        }

        #[cfg(feature = "typescript")]
        fn declare_calls(declarations: &mut typescript::Declarations) {
            $(declarations.call::<$ask, $reply>(stringify!($name));)*
        }
    };
}

calls! {
    catalogue: files::CatalogueAsk => files::Catalogue,
    decode: files::DecodeAsk => String,
    link: files::LinkAsk => String,
    unlink: files::UnlinkAsk => files::Unlinked,
    outline: editing::OutlineAsk => editing::Outline,
    amend: editing::AmendAsk => String,
    quick: answers::QuickAsk => answers::Quick,
    share: answers::ShareAsk => String,
    verdict: answers::VerdictAsk => shown::Shown,
    moved: answers::MovedAsk => String,
    zones: answers::ZonesAsk => shown::Shown,
    night: answers::NightAsk => shown::Shown,
    campaign: answers::CampaignAsk => shown::Shown,
    table: table::TableAsk => table::Table,
    round: table::RoundAsk => table::Round,
    undo: table::UndoAsk => String,
    worth: table::WorthAsk => shown::Shown,
    review: table::ReviewAsk => table::Reviewed,
    knobs: knobs::KnobsAsk => knobs::Knobs,
    tuning: tuning::TuningAsk => shown::Shown,
    odds: odds::OddsAsk => shown::Shown,
    handout: odds::HandoutAsk => Vec<odds::Sheet>,
}

/// Gives `{"reply": …}`, `{"refusal": words for the user}`, or `{"fault": …}` if the call itself is malformed.
pub fn reply(call: &str, progress: Progress) -> String {
    let answered = serde_json::from_str(call)
        .map_err(|fault| fault.to_string())
        .and_then(
            |Call {
                 name,
                 lang,
                 width,
                 ask,
             }| {
                let bench = Bench {
                    lang,
                    width: width.clamp(300.0, 1200.0),
                    progress,
                };
                Ok(match answer(&name, ask, bench)? {
                    Ok(reply) => json!({ "reply": reply }),
                    Err(refusal) => json!({ "refusal": plain::refusal(&refusal, lang) }),
                })
            },
        );
    answered
        .unwrap_or_else(|fault| json!({ "fault": fault }))
        .to_string()
}

impl ScenarioFile {
    fn path(&self) -> String {
        format!("{}.toml", file_name(&self.name))
    }

    fn source(&self) -> Source {
        Source::new(&self.path(), &self.text)
    }

    /// As it is written, without the changes that its records hold.
    fn draft(&self, lang: Lang) -> Result<Draft, Refusal> {
        Ok(Draft::open(self.source(), &games::FORMATS, lang)?)
    }

    fn load(&self, lang: Lang) -> Result<Loaded, Refusal> {
        let mut draft = games::open(self.source(), lang)?;
        draft.speaks_plainly = true;
        Ok(games::load(draft)?)
    }
}

/// What a question needs besides its files.
#[derive(Default)]
struct Extras {
    /// The reader may want to save it.
    with_files: bool,
    played: Option<Totals>,
    secret: u64,
}

impl Bench<'_> {
    /// The question names the files by their paths.
    fn ask<Asked: OneQuestion>(
        self,
        question: Value,
        files: &[&ScenarioFile],
        extras: Extras,
    ) -> Result<Answer, Refusal> {
        let question: Asked = serde_json::from_value(question)
            .map_err(|fault| Refusal::BadInput(fault.to_string()))?;
        let request = Request {
            question: question.clone().asked(),
            lang: self.lang,
            for_a_program: false,
            with_files: extras.with_files,
            csv: Default::default(),
            in_plain_words: true,
        };
        question.answer_to(&request, &Desk::new(files, extras, self.progress))
    }
}
