//! The Evergreen State: one die from d4 to d12, and low is good.

mod events;
mod file;
mod findings;
mod handout;
mod meters;
mod narration;
mod odds;
mod review;
mod rulebook;
mod rules;
mod setup;
mod state;
mod terms;

pub use setup::Evergreen;
pub use terms::Die;

use super::System;
use crate::engine::view::{Findings, Line, Page};
use crate::engine::{
    Choice, Game, Guide, Metrics, RatedPlace, Rating, RatingRequest, Results, Stepper, Survival, Visitor,
};
use crate::scenario::{Draft, Format, Problems, key_of};
use crate::text::{Lang, Word, t};
use state::State;
use terms::Move;

pub const SYSTEM: System = System {
    format: &Format { names: terms::ThisGame::VOCABULARY, record: file::File::RECORD },
    load: |draft| Evergreen::load(draft).map(|(game, warnings)| (Box::new(game) as _, warnings)),
    blank: "system = 'evergreen-state'\nparty = ['1']\nscene = [{ name = '1', move = 'rest' }]",
    standard_scenario: None,
};

impl Evergreen {
    pub fn load(draft: &Draft) -> Result<(Self, Problems), Problems> {
        draft.finish(review::review, Self::new)
    }
}

impl Game for Evergreen {
    type State = State;
    type Event = events::Event;

    fn start(&self) -> &State {
        &self.start
    }

    fn reset(&self, state: &mut State) {
        state.party = self.start.party;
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
        state.characters.iter_mut().for_each(|character| visitor.part(character));
    }

    fn narrate(&self, event: &events::Event, lang: Lang) -> Line {
        narration::narrate(self, event, lang)
    }

    /// Each scene, played alone by the party as it starts.
    fn rating(&self, request: &RatingRequest, lang: Lang) -> Result<Rating<Self>, String> {
        if request.pressure.is_some() {
            return Err(t!(lang, "rating-no-pressure"));
        }
        let setting = file::File { scenes: Vec::new(), ..self.file.clone() };
        let alone = |scene: &file::SceneFile| {
            let scenes = vec![file::SceneFile { repeat: request.rounds.unwrap_or(scene.repeat), ..scene.clone() }];
            RatedPlace {
                name: scene.name.clone(),
                pressure: None,
                as_written: false,
                game: Self::new(file::File { scenes, ..setting.clone() }),
            }
        };
        let scenes = request.choose(self.file.scenes.iter().map(|scene| (scene.name.as_str(), scene)), lang)?;
        Ok(Rating {
            place_label: t!(lang, "scene"),
            time_label: t!(lang, "repeats"),
            places: scenes.into_iter().map(alone).collect(),
        })
    }
}

impl Guide for Evergreen {
    fn rounds(&self) -> u16 {
        self.schedule.len() as u16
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
        findings::summary(self, lang)
    }

    fn findings(&self, results: &Results, lang: Lang) -> Findings {
        findings::findings(self, results, lang)
    }

    fn choices(&self) -> Vec<Choice> {
        let has = |wanted: Move| self.file.scenes.iter().any(|scene| scene.kind == wanted);
        let habits = |character: &file::CharacterFile| {
            let owner = key_of(&["party", &character.name]);
            let options = vec![false.to_string(), true.to_string()];
            let forcing = Choice::Habit {
                key: format!("{owner}.force_bonds"),
                current: character.force_bonds.to_string(),
                options,
            };
            let fighting = has(Move::Fight).then(|| Choice::habit(&owner, "fight", character.fight));
            [Some(Choice::habit(&owner, "spend", character.spend)), fighting, has(Move::UseBond).then_some(forcing)]
        };
        self.file.party.iter().flat_map(habits).flatten().collect()
    }

    fn handout(&self, lang: Lang) -> Vec<Page> {
        handout::pages(&self.rules, lang)
    }

    fn cards(&self, lang: Lang) -> Vec<Page> {
        self.everyone.map(|who| handout::card(self, who, lang)).collect()
    }
}
