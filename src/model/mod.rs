//! A scenario of whichever game, behind one interface. Everything above this names no game.

mod loaded;

pub use loaded::{Loaded, RuleInForce, System, everyone_plays};

use crate::campaign::{Campaign, Chronicle, Sampling};
use crate::dice::Seed;
use crate::engine::{
    Adjustable, Chapter, CharacterId, Deed, Game, Id, RatedPlace, RatingKind, Results, Stopped,
    TurnOrder, Watch,
};
use crate::exact::{self, Unsolved};
use crate::learn::{self, Practice};
use crate::sim::{self, Playable};
use crate::text::{Lang, listed, t};
pub use crate::view::Replay;
use crate::view::{Narrate, Present, Sentence};
use std::any::Any;

/// A [`Game`] with its types hidden.
pub trait Model: Playable + Adjustable + Present + Any {
    /// A scenario with skilled characters must do this before it is played or solved.
    fn practise(&self, practice: Practice, watch: &dyn Watch) -> Result<(), Stopped>;

    fn at_place(&self, place: &RatedPlace, kind: RatingKind) -> Box<dyn Model>;

    fn solve(&self, seed: Seed, watch: &dyn Watch) -> Result<Results, Unsolved>;

    fn replay(&self, seed: Seed, trial: u64, lang: Lang) -> Replay;
    /// What came of the first line of a character's tactic in the first round of a trial.
    fn deed(&self, who: CharacterId, seed: Seed, trial: u64) -> Option<Deed>;
    /// Plays this chapter and the `later` ones, which must be of the same game.
    fn play_campaign(&self, later: &[&dyn Model], sampling: Sampling)
    -> Result<Chronicle, Stopped>;
}

impl<G: Present + Narrate + Chapter> Model for G {
    fn practise(&self, practice: Practice, watch: &dyn Watch) -> Result<(), Stopped> {
        learn::practise(self, practice, watch)
    }

    fn at_place(&self, place: &RatedPlace, kind: RatingKind) -> Box<dyn Model> {
        Box::new(Game::at_place(self, place, kind))
    }

    fn deed(&self, who: CharacterId, seed: Seed, trial: u64) -> Option<Deed> {
        let round = self.first_round();
        let transcript = sim::transcript(self, seed, trial, round);
        Game::deed(self, who, transcript.rounds.get(usize::from(round))?)
    }

    fn play_campaign(
        &self,
        later: &[&dyn Model],
        sampling: Sampling,
    ) -> Result<Chronicle, Stopped> {
        let later = later.iter().map(|&chapter| {
            (chapter as &dyn Any)
                .downcast_ref()
                .expect("the chapters are of one game")
        });
        Campaign::new(std::iter::once(self).chain(later)).play(sampling)
    }

    fn solve(&self, seed: Seed, watch: &dyn Watch) -> Result<Results, Unsolved> {
        exact::solve(self, seed, watch)
    }

    fn replay(&self, seed: Seed, trial: u64, lang: Lang) -> Replay {
        let transcript = sim::transcript(self, seed, trial, self.rounds());
        let tell = |events: &Vec<G::Event>| {
            events
                .iter()
                .map(|event| self.narrate(event, lang))
                .collect()
        };
        let mut rounds: Vec<Vec<Sentence>> = transcript.rounds.iter().map(tell).collect();
        let (names, turns) = (&self.survival().names, transcript.seating.turns());
        if names.len() > 1 && self.turn_order() != TurnOrder::Listed {
            let names = listed(turns.iter().map(|who| &names[who.index()]));
            rounds[0].push(Sentence::new("order", t!(lang, "replay-order", names)));
        }
        Replay {
            trial,
            rounds,
            epilogue: self.epilogue(&transcript.values, lang),
            values: transcript.values,
        }
    }
}
