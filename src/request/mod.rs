//! All that a front end may ask: a [`Request`] in, an [`Answer`] out. Nothing here touches a file, a clock or
//! a terminal; what it needs of its surroundings comes through a [`World`].

/// Declares what one command is asked: its data, and the same as arguments of the command line.
macro_rules! question {
    ($(
        $(#[$about:meta])*
        pub struct $name:ident {
            $(needs { $($(#[$needed_as:meta])* $needed:ident: $needed_type:ty,)* })?
            $(takes { $($(#[$taken_as:meta])* $taken:ident: $taken_type:ty,)* })?
        }
    )*) => {$(
        $(#[$about])*
        #[derive(Clone, serde::Serialize, serde::Deserialize)]
        #[cfg_attr(feature = "cli", derive(clap::Args))]
        #[serde(deny_unknown_fields)]
        pub struct $name {
            $($($(#[cfg_attr(feature = "cli", $needed_as)])* pub $needed: $needed_type,)*)?
            $($($(#[cfg_attr(feature = "cli", $taken_as)])* #[serde(default)] pub $taken: $taken_type,)*)?
        }
    )*};
}

mod answer;
mod design;
mod game;
mod live;
mod loading;
mod odds;
mod play;
mod reference;
mod remake;
mod run;
mod study;
mod values;
mod world;

pub use crate::analysis::Refusal;
pub use crate::live::Audience;
pub use crate::report::{Format, Layout};
pub use crate::view::{Depth, Document};
pub use answer::{Answer, Attachment, Ending, Found, Rewrite};
pub use play::Play;
pub use reference::Schema;
pub use values::{Expected, Whole};
pub use world::{Subject, World};

use crate::text::Lang;
use crate::view::Dialect;
use serde::{Deserialize, Serialize};

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Request {
    pub question: Question,
    #[serde(default)]
    pub lang: Lang,
    /// A program reads the answer, so it gets no skilled play that it has not asked for.
    #[serde(default)]
    pub for_a_program: bool,
    /// A page and spreadsheets will be made of the answer, so it is worth the games that only they show.
    #[serde(default)]
    pub with_files: bool,
    #[serde(default)]
    pub csv: Dialect,
    /// Its reader knows keys only by what a form calls them.
    #[serde(default)]
    pub in_plain_words: bool,
}

/// What the commands' `answer` methods are given.
#[derive(Clone, Copy)]
struct Asking<'a> {
    request: &'a Request,
    world: &'a dyn World,
    lang: Lang,
}

/// A front end that asks by these types is built with only the commands that it asks.
pub trait OneQuestion: Clone + serde::de::DeserializeOwned {
    fn asked(self) -> Question;

    /// The request must be of this question.
    fn answer_to(&self, request: &Request, world: &dyn World) -> Result<Answer, Refusal>;
}

macro_rules! questions {
    ($($command:ident = $question:ty,)*) => {
        #[derive(Clone, Serialize, Deserialize)]
        #[cfg_attr(feature = "cli", derive(clap::Subcommand))]
        #[serde(tag = "command", rename_all = "lowercase")]
        pub enum Question { $($command($question),)* }

        /// Each command's own question.
        pub mod questions {
            use super::*;
            $(pub type $command = $question;)*
        }

        $(impl OneQuestion for $question {
            fn asked(self) -> Question {
                Question::$command(self)
            }

            fn answer_to(&self, request: &Request, world: &dyn World) -> Result<Answer, Refusal> {
                request.refuse_clashes()?;
                self.answer(Asking { request, world, lang: request.lang })
            }
        })*

        impl Request {
            pub fn answer(&self, world: &dyn World) -> Result<Answer, Refusal> {
                match &self.question {
                    $(Question::$command(question) => question.answer_to(self, world),)*
                }
            }
        }
    };
}

questions! {
    Run = run::Run,
    Zone = game::Zone,
    Replay = game::Replay,
    Options = game::Options,
    Campaign = game::Campaign,
    Play = play::Play,
    Status = live::Status,
    Review = live::Review,
    Sweep = design::Sweep,
    Compare = design::Compare,
    Tune = design::Tune,
    Sensitivity = design::Sensitivity,
    Advise = design::Advise,
    Verify = design::Verify,
    Fit = design::Fit,
    Builds = design::Builds,
    Odds = odds::Odds,
    Charts = odds::Charts,
    Init = reference::Init,
    Check = reference::Check,
    Rules = reference::Rules,
    Tactics = reference::Tactics,
    Link = reference::Link,
    Schema = reference::Schema,
}
