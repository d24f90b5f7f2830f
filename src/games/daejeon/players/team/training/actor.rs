//! The player in training. It draws each choice by its score, and keeps what it will learn from.

use super::super::View;
use super::super::network::first_score_of_bargains;
use super::super::options::{is_venture, plain};
use super::super::turn::Turn;
use super::model::{Layers, Row, exp};
use super::{Look, Stage};
use crate::engine::{CharacterId, Id, MAX_OPTIONS, OptionId, Set};
use crate::games::daejeon::rules::{Decision, Player, Situation};
use crate::games::daejeon::terms::{Action, Bargain};
use parking_lot::Mutex;
use rand::RngExt;
use rand_xoshiro::Xoshiro256PlusPlus;

/// In characters. Where nothing hangs on it, these keep play from idle rolls, and to the plainest bargain.
const COST_OF_AN_ACTION: f32 = 0.0008;
const COST_OF_AN_ODD_BARGAIN: f32 = 0.0003;
/// A bargain matters only when the result is marginal, so it gets only this share of the entropy bonus.
const ENTROPY_OF_BARGAINS: f32 = 0.55;

/// One of a few things, drawn by the scores that follow the `first`.
struct Draw<T: Id, const MOST: usize> {
    first: usize,
    open: Set<T>,
    /// Each less the best's.
    scores: [f32; MOST],
    chances: [f32; MOST],
    taken: T,
}

impl<T: Id + PartialEq, const MOST: usize> Draw<T, MOST> {
    /// None if nothing is open.
    fn new(
        (weights, hidden): (&Layers, &Row),
        first: usize,
        open: Set<T>,
        random: &mut Xoshiro256PlusPlus,
    ) -> Option<Self> {
        let (mut scores, mut chances, any) = ([0.0; MOST], [0.0; MOST], open.first()?);
        let places = || open.map(Id::index);
        places().for_each(|place| scores[place] = weights.score(hidden, first + place));
        let best = places().map(|place| scores[place]).fold(f32::MIN, f32::max);
        for place in places() {
            scores[place] -= best;
            chances[place] = exp(scores[place]);
        }
        let total: f32 = places().map(|place| chances[place]).sum();
        let (chances, mut left) = (chances.map(|chance| chance / total), random.random::<f32>());
        let is_drawn = |one: &T| {
            left -= chances[one.index()];
            left < 0.0
        };
        Some(Self {
            first,
            open,
            scores,
            chances,
            taken: open.into_iter().find(is_drawn).unwrap_or(any),
        })
    }

    /// `worth` is what each is known to be worth without playing.
    fn slopes(
        &self,
        advantage: f32,
        entropy: f32,
        worth: impl Fn(T) -> f32 + Copy,
    ) -> impl Iterator<Item = (usize, f32)> {
        let known = move |one: T| worth(one) - entropy * self.scores[one.index()];
        let mean: f32 = (self.open)
            .map(|one| self.chances[one.index()] * known(one))
            .sum();
        self.open.map(move |one| {
            let chance = self.chances[one.index()];
            let surprise = f32::from(one == self.taken) - chance;
            let slope = advantage * surprise + chance * (known(one) - mean);
            (self.first + one.index(), slope)
        })
    }
}

pub struct Choice {
    pub look: Look,
    option: Draw<OptionId, MAX_OPTIONS>,
    bargain: Option<Draw<Bargain, 3>>,
}

impl Choice {
    pub fn slopes(&self, advantage: f32, stage: Stage) -> impl Iterator<Item = (usize, f32)> {
        let of_option = move |option| {
            stage.ventures * f32::from(is_venture(option))
                - COST_OF_AN_ACTION * f32::from(option != plain(Action::Wait))
        };
        let of_bargain = |bargain| -COST_OF_AN_ODD_BARGAIN * f32::from(bargain != Bargain::Light);
        let bargains = self.bargain.iter().flat_map(move |bargain| {
            bargain.slopes(advantage, ENTROPY_OF_BARGAINS * stage.entropy, of_bargain)
        });
        (self.option.slopes(advantage, stage.entropy, of_option)).chain(bargains)
    }
}

pub struct Actor<'a> {
    pub weights: &'a Layers,
    pub trail: Mutex<(Xoshiro256PlusPlus, Vec<Choice>)>,
}

impl Player for Actor<'_> {
    #[inline(never)]
    fn choose<'game>(&self, situation: Situation<'game, '_>, who: CharacterId) -> Decision<'game> {
        let (view, turn) = (View::of(situation, who), Turn::of(situation, who));
        let (hidden, (random, choices)) =
            (self.weights.hidden(&view.facts), &mut *self.trail.lock());
        let network = (self.weights, &hidden);
        let option = Draw::new(network, 0, view.allowed(situation, who), random)
            .expect("the rules always allow something");
        let (plan, grounds) = (view.plan(situation, who, option.taken)).expect("it is allowed");
        let first = first_score_of_bargains(plan.declared().0);
        let bargain = Draw::new(network, first, turn.bargains(plan), random);
        let stance = (bargain.as_ref()).map(|bargain| turn.stance(plan, bargain.taken));
        choices.push(Choice {
            look: Look {
                facts: view.facts,
                hidden,
            },
            option,
            bargain,
        });
        Decision {
            plan,
            grounds,
            stance,
            counted_in: situation.game.meters.resolve_spent,
        }
    }
}
