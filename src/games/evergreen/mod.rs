//! The Evergreen State: one die from d4 to d12, and low is good.

mod chapter;
mod game;
mod meters;
mod players;
mod present;
mod rules;
mod setup;
mod state;
mod terms;

pub use game::Evergreen;
pub use terms::Die;

use crate::engine::{
    Adjustable, Aim, Choices, Curves, Game, Habit, Judge, LeadIn, Lesson, Luck, Measured, MetricId,
    Metrics, RatedPlace, RatingKind, RatingRequest, Seating, Stepper, Survival, TurnOrder, Unrated,
    Visitor,
};
use crate::model::System;
use crate::scenario::{Draft, Format, Problems};
use crate::text::Word;
use setup::{file, review};
use state::State;
use terms::Move;

pub const SYSTEM: System = System {
    format: &Format {
        names: terms::ThisGame::VOCABULARY,
        record: file::File::RECORD,
    },
    load: |draft| Evergreen::load(draft).map(|(game, warnings)| (Box::new(game) as _, warnings)),
    blank: "system = 'evergreen-state'\nparty = ['1']\nscene = [{ name = '1', move = 'rest' }]",
    starter: super::starter!("evergreen-state"),
    readings: setup::rulebook::READINGS,
    stats: terms::Stat::VOCABULARY,
    carried: &["conditions", "counters"],
    tactics: &[],
    standard_scenario: None,
    live: None,
};

impl Evergreen {
    pub fn load(draft: &Draft) -> Result<(Self, Problems), Problems> {
        draft.finish(review::review, |file, review| {
            let game = Self::new(file);
            super::aims::review(game.file.aims.as_ref(), &game.metrics, review);
            game
        })
    }
}

impl Game for Evergreen {
    type State = State;
    type Roster = state::Party;
    type Event = rules::events::Event;

    fn roster(state: &State) -> &state::Party {
        &state.party
    }

    fn start(&self) -> &State {
        &self.start
    }

    fn reset(&self, state: &mut State) {
        state.party = self.start.party;
        state.wins.clear();
        state.characters.clone_from(&self.start.characters);
    }

    fn prepare(&self, stepper: &mut impl Stepper<Self>) {
        rules::prepare(self, stepper);
    }

    #[inline(always)]
    fn play_round(&self, round: u16, stepper: &mut impl Stepper<Self>) {
        if self.skilled.is_empty() {
            rules::play_round(self, round, &players::Habits, stepper);
        } else {
            self.practise_round(round, self.skill.practised(), stepper);
        }
    }

    #[inline(never)]
    fn practise_round(&self, round: u16, judges: &[impl Judge], stepper: &mut impl Stepper<Self>) {
        rules::play_round(
            self,
            round,
            &players::Party {
                skilled: self.skilled,
                judges,
            },
            stepper,
        );
    }

    fn is_over(&self, state: &State) -> bool {
        state.party.lost == self.everyone
    }

    fn visit(&self, state: &mut State, visitor: &mut impl Visitor) {
        visitor.part(&mut state.party);
        visitor.part(&mut state.wins);
        state
            .characters
            .iter_mut()
            .for_each(|character| visitor.part(character));
    }

    fn turn_order(&self) -> TurnOrder {
        self.rules.turn_order
    }

    fn seating(state: &mut State) -> &mut Seating {
        &mut state.seating
    }

    fn at_place(&self, place: &RatedPlace, kind: RatingKind) -> Self {
        let mut file = self.file.clone();
        file.aims = None;
        file.scenes.truncate(place.index + 1);
        let scene = &mut file.scenes[place.index];
        scene.repeat = place.rounds.unwrap_or(scene.repeat);
        if kind == RatingKind::Fresh {
            (scene.if_won, scene.unless_won) = (None, None);
            file.scenes.drain(..place.index);
        }
        Self::measuring_from(file.scenes.len() - 1, file)
    }
}

impl Adjustable for Evergreen {
    fn lesson(&self) -> Option<Lesson<'_>> {
        (!self.skilled.is_empty()).then(|| Lesson {
            aim: &self.aim,
            progress: Aim::new(),
            skill: &self.skill,
        })
    }

    fn resolved(&self) -> serde_json::Value {
        serde_json::json!(self.file)
    }

    fn left_to_rules(&self) -> &[(String, String)] {
        &self.left_to_rules
    }

    fn cannot_reach(&self, rule: &str) -> bool {
        let lacks = |wanted: Move| self.file.scenes.iter().all(|scene| scene.kind != wanted);
        match rule.split('.').collect::<Vec<_>>()[..] {
            ["project", ..] => lacks(Move::Project),
            ["concentrate", ..] => lacks(Move::Concentrate),
            _ => false,
        }
    }

    fn choices(&self) -> Choices {
        let has = |wanted: Move| self.file.scenes.iter().any(|scene| scene.kind == wanted);
        let habits = |character: &file::CharacterFile| {
            let who = &character.name;
            let options = vec![false.to_string(), true.to_string()];
            let forcing = Habit {
                who: who.clone(),
                name: "force_bonds",
                current: character.force_bonds.to_string(),
                options,
            };
            let fighting = has(Move::Fight).then(|| Habit::of_words(who, "fight", character.fight));
            [
                Some(Habit::of_words(who, "spend", character.spend)),
                fighting,
                has(Move::UseBond).then_some(forcing),
            ]
        };
        Choices {
            // Practice takes the place of habits, and each habit tried would need a practice of its own.
            habits: self
                .file
                .party
                .iter()
                .filter(|_| self.skilled.is_empty())
                .flat_map(habits)
                .flatten()
                .collect(),
            tactics: None,
        }
    }

    fn rated_places(&self, request: &RatingRequest) -> Result<Vec<RatedPlace>, Unrated> {
        if request.pressure.is_some() {
            return Err(Unrated::GameHasNoPressure);
        }
        let scenes = self.file.scenes.iter().enumerate();
        request.choose(scenes.map(|(index, scene)| {
            let place = RatedPlace {
                name: scene.name.clone(),
                index,
                pressure: None,
                as_written: false,
                rounds: request.rounds,
                way_on: None,
                has_events: false,
                replaces: Vec::from_iter(
                    request
                        .rounds
                        .filter(|_| request.only.is_some())
                        .map(|rounds| ("--rounds", format!("scene.{index}.repeat"), rounds)),
                ),
            };
            (scene.name.as_str(), place)
        }))
    }
}

impl Measured for Evergreen {
    fn lead_in(&self) -> Option<LeadIn> {
        self.lead_in
    }

    fn aim(&self) -> Aim {
        self.aim.clone()
    }

    fn luck(&self) -> Option<&Luck> {
        self.skill.luck()
    }

    fn stakes(&self) -> Vec<MetricId> {
        self.scenes.iter().filter_map(|scene| scene.won).collect()
    }
    fn rounds(&self) -> u16 {
        self.schedule.len() as u16
    }

    fn healths(&self) -> Vec<Curves> {
        self.meters.burden[..2].to_vec()
    }

    fn metrics(&self) -> &Metrics {
        &self.metrics
    }

    fn survival(&self) -> &Survival {
        &self.meters.survival
    }
}
