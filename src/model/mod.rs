//! A scenario of whichever game, behind one interface. Everything above this names no game.

mod loaded;

pub use loaded::{Loaded, RuleInForce, System, everyone_plays};

use crate::dice::Seed;
use crate::engine::Watch;
use crate::engine::{CharacterId, Id, TurnOrder, rotation_of, rotations};
use crate::engine::{
    Choices, Game, Lesson, Ordeal, RatedPlace, RatingRequest, Results, Stopped, Unrated,
};
use crate::exact::{self, Unsolved};
use crate::learn::{self, Practice};
use crate::sim::{self, Playable};
use crate::text::Lang;
use crate::view::{Narrate, Present, Replay};

/// A [`Game`] with its types hidden.
pub trait Model: Playable + Present {
    fn resolved(&self) -> serde_json::Value;

    fn left_to_rules(&self) -> &[(String, String)];

    fn choices(&self) -> Choices;

    fn without_unused_lines(&self, results: &Results) -> Vec<(String, Vec<String>)>;

    fn lesson(&self) -> Option<Lesson<'_>>;

    /// A scenario with skilled characters must do this before it is played or solved.
    fn practise(&self, practice: Practice, watch: &dyn Watch) -> Result<(), Stopped>;

    fn rated_places(&self, request: &RatingRequest) -> Result<Vec<RatedPlace>, Unrated>;

    fn at_place(&self, place: &RatedPlace, ordeal: Ordeal) -> Box<dyn Model>;

    /// The scenario with its party listed from each character in turn, if the order is fixed and
    /// there is more than one.
    fn fixed_orders(&self) -> Box<dyn Iterator<Item = Box<dyn Model>> + '_>;

    fn solve(&self, seed: Seed, watch: &dyn Watch) -> Result<Results, Unsolved>;

    fn replay(&self, seed: Seed, trial: u64, lang: Lang) -> Replay;
}

impl<G: Present + Narrate> Model for G {
    fn resolved(&self) -> serde_json::Value {
        Game::resolved(self)
    }

    fn left_to_rules(&self) -> &[(String, String)] {
        Game::left_to_rules(self)
    }

    fn choices(&self) -> Choices {
        Game::choices(self)
    }

    fn without_unused_lines(&self, results: &Results) -> Vec<(String, Vec<String>)> {
        Game::without_unused_lines(self, results)
    }

    fn lesson(&self) -> Option<Lesson<'_>> {
        Game::lesson(self)
    }

    fn practise(&self, practice: Practice, watch: &dyn Watch) -> Result<(), Stopped> {
        learn::practise(self, practice, watch)
    }

    fn rated_places(&self, request: &RatingRequest) -> Result<Vec<RatedPlace>, Unrated> {
        Game::rated_places(self, request)
    }

    fn at_place(&self, place: &RatedPlace, ordeal: Ordeal) -> Box<dyn Model> {
        Box::new(Game::at_place(self, place, ordeal))
    }

    fn fixed_orders(&self) -> Box<dyn Iterator<Item = Box<dyn Model>> + '_> {
        let size = self.survival().names.len();
        let is_fixed = size > 1 && self.turn_order().0 == TurnOrder::Listed;
        let firsts = CharacterId::first(if is_fixed { size } else { 0 });
        Box::new(firsts.map(|first| Box::new(self.beginning_with(first)) as Box<dyn Model>))
    }

    fn solve(&self, seed: Seed, watch: &dyn Watch) -> Result<Results, Unsolved> {
        exact::solve(self, seed, watch)
    }

    fn replay(&self, seed: Seed, trial: u64, lang: Lang) -> Replay {
        let others = rotations(self);
        let rotation = rotation_of(trial, others.len()).map(|index| &others[index]);
        let game = rotation.map_or(self, |rotation| &rotation.game);
        let transcript = sim::transcript(game, seed, trial);
        let mut values = transcript.values.clone();
        if let Some(rotation) = rotation {
            rotation.relist(&transcript.values, &mut values);
        }
        let tell = |events: &Vec<G::Event>| {
            events
                .iter()
                .map(|event| game.narrate(event, lang))
                .collect()
        };
        Replay {
            trial,
            rounds: transcript.rounds.iter().map(tell).collect(),
            values,
        }
    }
}
