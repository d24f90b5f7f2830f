//! Daejeon Blues: 3d6 against a zombie crowd.

mod chances;
mod chapter;
mod game;
mod live;
mod meters;
mod planner;
mod players;
mod present;
mod rating;
mod rules;
mod setup;
mod state;
mod strains;
mod terms;
#[cfg(test)]
pub mod testing;

pub use game::Daejeon;
pub use players::train_team;
pub use terms::Position;

use crate::engine::{
    Adjustable, Aim, CharacterId, Choices, Curves, Deed, Game, Id, Judge, Lesson, Luck, Measured,
    MetricId, Metrics, RatedPlace, RatingKind, RatingRequest, Results, Seating, Stepper, Survival,
    TurnOptions, TurnOrder, Unrated, Visitor,
};
use crate::model::System;
use crate::scenario::{Draft, Format, Moment, PLAYED, Problems};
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
    starter: super::starter!("daejeon-blues"),
    readings: setup::rulebook::READINGS,
    stats: terms::Stat::VOCABULARY,
    carried: &[
        "health.physical",
        "health.mental",
        "injury",
        "treated",
        "resolve",
        "fear_failed",
    ],
    tactics: setup::built_in::BUILT_IN,
    standard_scenario: Some(rating::standard_scenario),
    live: Some(|model| {
        (model as &dyn std::any::Any)
            .downcast_ref::<Daejeon>()
            .expect("it is of this game")
    }),
};

impl Daejeon {
    pub fn load(draft: &Draft) -> Result<(Self, Problems), Problems> {
        let (written_in, past) = (std::cell::Cell::new(None), std::cell::Cell::new(None));
        let check = |file: &mut setup::file::File, found: &mut crate::scenario::Review| {
            written_in.set(setup::language::language_of_lines(file));
            let taken_up = setup::past::Past::take_up(file, found);
            review::review(file, taken_up.is_some(), found);
            past.set(taken_up);
        };
        draft.finish(check, |mut file, review| {
            let past = past.take();
            if let Some(past) = past.as_ref().filter(|_| review.moment != Moment::Now) {
                past.leave_out_newcomers(&mut file);
            }
            let mut game = Self::with_past(file, past.map(Into::into), rules::Leaving::Allowed);
            game.planner.share_plans(&game.file, game.past.as_deref());
            game.lines_written_in = written_in.get();
            game.let_act_first(draft.first_to_act.iter().copied().map(CharacterId::new));
            super::aims::review(game.file.aims.as_ref(), &game.metrics, review);
            game
        })
    }
}

impl Game for Daejeon {
    type State = State;
    type Roster = state::Roster;
    type Event = rules::events::Event;

    fn roster(state: &State) -> &state::Roster {
        &state.roster
    }

    fn start(&self) -> &State {
        &self.start
    }

    fn reset(&self, state: &mut State) {
        state.copy_from(&self.start, self);
    }

    fn prepare(&self, stepper: &mut impl Stepper<Self>) {
        rules::prepare(self, stepper);
    }

    #[inline(always)]
    fn play_round(&self, round: u16, stepper: &mut impl Stepper<Self>) {
        match self.skilled {
            None => rules::play_round(self, round, &self.tactics, stepper),
            Some(_) => self.practise_round(round, self.skill.practised(), stepper),
        }
    }

    #[inline(never)]
    fn practise_round(&self, round: u16, judges: &[impl Judge], stepper: &mut impl Stepper<Self>) {
        if let Some(skilled) = &self.skilled {
            rules::play_round(
                self,
                round,
                &players::Party {
                    tactics: &self.tactics,
                    skilled,
                    judges,
                },
                stepper,
            );
        }
    }

    fn is_over(&self, state: &State) -> bool {
        state.roster.at_large().is_empty()
    }

    fn visit(&self, state: &mut State, visitor: &mut impl Visitor) {
        state.visit(self, visitor);
    }

    fn turn_order(&self) -> TurnOrder {
        self.rules.turn_order
    }

    fn seating(state: &mut State) -> &mut Seating {
        &mut state.seating
    }

    fn deed(&self, who: CharacterId, events: &[Self::Event]) -> Option<Deed> {
        players::deed(self, who, events)
    }

    fn at_place(&self, place: &RatedPlace, kind: RatingKind) -> Self {
        rating::at_place(self, place, kind)
    }
}

impl Adjustable for Daejeon {
    fn lesson(&self) -> Option<Lesson<'_>> {
        self.skilled.as_ref().map(|_| Lesson {
            aim: &self.aim,
            progress: players::progress(self),
            skill: &self.skill,
        })
    }

    fn resolved(&self) -> serde_json::Value {
        let mut resolved = serde_json::json!(self.file);
        // Of all the records, only the state that play goes on from.
        resolved[PLAYED] = serde_json::json!(self.past.as_ref().map(|past| &past.latest));
        resolved
    }

    fn cannot_reach(&self, rule: &str) -> bool {
        let has_walls = self.file.zones.iter().any(|zone| zone.barrier.is_some())
            || self.map.gates.iter().any(|gate| gate.door.is_some());
        match rule.split('.').collect::<Vec<_>>()[..] {
            ["check", "ladder", ..] => true,
            ["npc" | "recognition" | "standing" | "deed", ..] => self.file.groups.is_empty(),
            ["barrier", ..] => !has_walls,
            _ => false,
        }
    }

    fn choices(&self) -> Choices {
        players::choices(self)
    }

    fn turn_options(&self, who: CharacterId) -> Option<TurnOptions> {
        Some(players::turn_options(self, who))
    }

    fn without_unused_lines(&self, results: &Results) -> Vec<(String, Vec<String>)> {
        players::without_unused_lines(self, results)
    }

    fn rated_places(&self, request: &RatingRequest) -> Result<Vec<RatedPlace>, Unrated> {
        rating::rated_places(self, request)
    }
}

impl Measured for Daejeon {
    fn rounds(&self) -> u16 {
        self.file.rounds
    }

    fn first_round(&self) -> u16 {
        self.file.start_round
    }

    fn has_ended(&self) -> bool {
        self.file.has_ended()
    }

    fn escapes(&self) -> Option<Curves> {
        Some(self.meters.escaped)
    }

    fn healths(&self) -> Vec<Curves> {
        vec![self.meters.physical, self.meters.mental]
    }

    fn metrics(&self) -> &Metrics {
        &self.metrics
    }

    fn survival(&self) -> &Survival {
        &self.meters.survival
    }

    fn luck(&self) -> Option<&Luck> {
        self.skill.luck()
    }

    fn aim(&self) -> Aim {
        self.aim.clone()
    }

    fn stakes(&self) -> Vec<MetricId> {
        let meters = &self.meters;
        let objectives = self
            .objective_ids()
            .map(|objective| meters.delivered.of(objective.index()));
        let people = [self.goal.map(|_| meters.npc_saved), Some(meters.npc_lost)];
        let groups = self.groups().flat_map(|group| {
            people
                .into_iter()
                .flatten()
                .map(move |people| people.of(group.index()))
        });
        objectives.chain(groups).collect()
    }
}
