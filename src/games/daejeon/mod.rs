//! Daejeon Blues: 3d6 against a zombie crowd.

mod choices;
mod events;
mod file;
mod findings;
mod handout;
mod meters;
mod narration;
mod odds;
mod rating;
mod review;
mod rulebook;
mod rules;
mod setup;
mod state;
mod summary;
mod tactics;
mod terms;
mod warnings;

pub use setup::Daejeon;
pub use terms::Position;

use super::System;
use crate::engine::view::{Findings, Line, Page};
use crate::engine::{Choice, Game, Guide, Metrics, Rating, RatingRequest, Results, Stepper, Survival, Visitor};
use crate::scenario::{Draft, Format, Problems};
use crate::text::{Lang, Word};
use state::State;

pub const SYSTEM: System = System {
    format: &Format { names: terms::ThisGame::VOCABULARY, record: file::File::RECORD },
    load: |draft| Daejeon::load(draft).map(|(game, warnings)| (Box::new(game) as _, warnings)),
    blank: "party = ['1']\nzone = ['1']",
    standard_scenario: Some(rating::standard_scenario),
};

impl Daejeon {
    pub fn load(draft: &Draft) -> Result<(Self, Problems), Problems> {
        draft.finish(review::review, Self::new)
    }
}

impl Game for Daejeon {
    type State = State;
    type Event = events::Event;

    fn start(&self) -> &State {
        &self.start
    }

    fn reset(&self, state: &mut State) {
        state.reset(self);
    }

    fn prepare(&self, stepper: &mut impl Stepper<Self>) {
        rules::prepare(self, stepper);
    }

    #[inline(always)]
    fn play_round(&self, round: u16, stepper: &mut impl Stepper<Self>) {
        rules::play_round(self, round, stepper);
    }

    fn is_over(&self, state: &State) -> bool {
        state.roster.in_play.is_empty()
    }

    fn visit(&self, state: &mut State, visitor: &mut impl Visitor) {
        state.visit(self, visitor);
    }

    fn narrate(&self, event: &events::Event, lang: Lang) -> Line {
        narration::narrate(self, event, lang)
    }

    fn rating(&self, request: &RatingRequest, lang: Lang) -> Result<Rating<Self>, String> {
        rating::rating(self, request, lang)
    }
}

impl Guide for Daejeon {
    fn rounds(&self) -> u16 {
        self.file.rounds
    }

    fn metrics(&self) -> &Metrics {
        &self.metrics
    }

    fn survival(&self) -> &Survival {
        &self.meters.survival
    }

    fn resolved(&self) -> serde_json::Value {
        serde_json::json!(self.file)
    }

    fn summary(&self, lang: Lang) -> Vec<String> {
        summary::summary(self, lang)
    }

    fn findings(&self, results: &Results, lang: Lang) -> Findings {
        findings::findings(self, results, lang)
    }

    fn choices(&self) -> Vec<Choice> {
        choices::choices(self)
    }

    fn handout(&self, lang: Lang) -> Vec<Page> {
        handout::pages(&self.rules, lang)
    }

    fn cards(&self, lang: Lang) -> Vec<Page> {
        handout::cards(self, lang)
    }
}
