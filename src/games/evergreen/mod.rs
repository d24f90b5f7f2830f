//! The Evergreen State: one die from d4 to d12, and low is good.

mod chapter;
mod game;
mod meters;
mod present;
mod rules;
mod setup;
mod state;
mod terms;

pub use game::Evergreen;
pub use terms::Die;

use crate::engine::{
    CharacterId, Choices, Curves, Game, Habit, Measured, Metrics, Ordeal, OtherOrders, RatedPlace,
    RatingRequest, Stepper, Survival, TurnOrder, Unrated, Visitor,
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
    readings: setup::rulebook::READINGS,
    stats: terms::Stat::VOCABULARY,
    tactics: &[],
    standard_scenario: None,
};

impl Evergreen {
    pub fn load(draft: &Draft) -> Result<(Self, Problems), Problems> {
        draft.finish(review::review, |file, _| Self::new(file))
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
        rules::play_round(self, round, stepper);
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

    fn turn_order(&self) -> (TurnOrder, &OtherOrders<Self>) {
        (self.rules.turn_order, &self.other_orders)
    }

    fn beginning_with(&self, first: CharacterId) -> Self {
        let mut file = self.file.clone();
        file.party.rotate_left(first.0.into());
        Self::new(file)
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
            habits: self.file.party.iter().flat_map(habits).flatten().collect(),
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
            };
            (scene.name.as_str(), place)
        }))
    }

    /// The scene, played alone by the party as it starts.
    fn at_place(&self, place: &RatedPlace, _: Ordeal) -> Self {
        let scene = &self.file.scenes[place.index];
        let scenes = vec![file::SceneFile {
            repeat: place.rounds.unwrap_or(scene.repeat),
            if_won: None,
            unless_won: None,
            ..scene.clone()
        }];
        Self::new(file::File {
            scenes,
            ..self.file.clone()
        })
    }
}

impl Measured for Evergreen {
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
