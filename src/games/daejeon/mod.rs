//! Daejeon Blues: 3d6 against a zombie crowd.

mod game;
mod meters;
mod players;
mod present;
mod rating;
mod rules;
mod setup;
mod state;
mod terms;
#[cfg(test)]
pub mod testing;

pub use game::Daejeon;
pub use terms::Position;

use crate::engine::{
    CharacterId, Choice, Game, Measured, Metrics, OtherOrders, RatedPlace, RatingRequest, Stepper,
    Survival, TurnOrder, Unrated, Visitor,
};
use crate::model::System;
use crate::scenario::{Draft, Format, Problems};
use crate::text::Word;
use setup::{file, review};
use state::State;

pub const SYSTEM: System = System {
    format: &Format {
        names: terms::ThisGame::VOCABULARY,
        record: file::File::RECORD,
    },
    load: |draft| Daejeon::load(draft).map(|(game, warnings)| (Box::new(game) as _, warnings)),
    blank: "party = ['1']\nzone = ['1']",
    standard_scenario: Some(rating::standard_scenario),
};

impl Daejeon {
    pub fn load(draft: &Draft) -> Result<(Self, Problems), Problems> {
        draft.finish(review::review, |file| {
            Self::new(file, rules::Leaving::Allowed)
        })
    }
}

impl Game for Daejeon {
    type State = State;
    type Event = rules::events::Event;

    fn start(&self) -> &State {
        &self.start
    }

    fn reset(&self, state: &mut State) {
        state.reset(self);
    }

    fn prepare(&self, stepper: &mut impl Stepper<Self>) {
        rules::prepare(self, stepper);
    }

    fn play_round(&self, round: u16, stepper: &mut impl Stepper<Self>) {
        rules::play_round(self, round, &self.tactics, stepper);
    }

    fn is_over(&self, state: &State) -> bool {
        state.roster.in_play.is_empty()
    }

    fn visit(&self, state: &mut State, visitor: &mut impl Visitor) {
        state.visit(self, visitor);
    }

    fn turn_order(&self) -> (TurnOrder, &OtherOrders<Self>) {
        (self.rules.turn_order, &self.other_orders)
    }

    fn beginning_with(&self, first: CharacterId) -> Self {
        let mut file = self.file.clone();
        file.party.rotate_left(first.0.into());
        Self::new(file, self.leaving)
    }

    fn resolved(&self) -> serde_json::Value {
        serde_json::json!(self.file)
    }

    fn choices(&self) -> Vec<Choice> {
        players::choices(self)
    }

    fn rated_places(&self, request: &RatingRequest) -> Result<Vec<RatedPlace<Self>>, Unrated> {
        rating::rated_places(self, request)
    }
}

impl Measured for Daejeon {
    fn rounds(&self) -> u16 {
        self.file.rounds
    }

    fn metrics(&self) -> &Metrics {
        &self.metrics
    }

    fn survival(&self) -> &Survival {
        &self.meters.survival
    }
}
