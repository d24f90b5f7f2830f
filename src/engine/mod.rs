//! What a game must provide, and the words that runners, analyses and reports share. Knows no game.

mod guide;
mod ids;
mod metrics;
mod results;
mod survival;
pub mod view;

pub use guide::{Choice, Guide, RatedPlace, Rating, RatingRequest};
pub(crate) use ids::id;
pub use ids::{CharacterId, Id, Per, Set};
pub use metrics::{Aim, Curve, Curves, Family, Gauges, Metric, MetricId, Metrics, Unit};
pub use results::{Method, Results};
pub use survival::{Danger, Survival};

use crate::dice::{Chance, Stream, ThreeD6};
use crate::text::Lang;
use std::hash::Hash;

pub const MAX_CHARACTERS: usize = 32;
pub const MAX_ROUNDS: u16 = 1000;

/// A validated scenario and the rules that play it.
pub trait Game: Guide + Sized + 'static {
    /// All that the rest of a trial depends on. What only feeds a metric goes to the [`Observer`].
    type State: Clone + Send + Sync;
    type Event: Send;

    /// The state before any die is rolled.
    fn start(&self) -> &Self::State;

    /// Makes `state` the start again without allocating.
    fn reset(&self, state: &mut Self::State);

    /// Whatever happens before round 1.
    fn prepare(&self, stepper: &mut impl Stepper<Self>);

    fn play_round(&self, round: u16, stepper: &mut impl Stepper<Self>);

    /// Whether later rounds can change nothing.
    fn is_over(&self, state: &Self::State) -> bool;

    /// Shows the exact solver each part of the state that is in use, always in the same order.
    fn visit(&self, state: &mut Self::State, visitor: &mut impl Visitor);

    fn narrate(&self, event: &Self::Event, lang: Lang) -> view::Line;

    /// The variations of this scenario that `zone` rates.
    fn rating(&self, request: &RatingRequest, lang: Lang) -> Result<Rating<Self>, String>;
}

/// A trial in progress. Each game writes its rules as methods of this.
pub struct Play<'a, G: Game, C, O> {
    pub game: &'a G,
    pub state: G::State,
    pub dice: C,
    pub log: O,
}

/// Runs the steps of a round: on one trial when sampling, on every possible state when solving.
/// The solver merges equal states between steps, so a step should make few draws.
pub trait Stepper<G: Game> {
    type Dice: Chance;
    type Log: Observer<G::Event>;

    fn step(&mut self, step: impl Fn(&mut Play<'_, G, Self::Dice, Self::Log>));

    /// Runs `turn` for each id in order that is `among` the set when its turn comes.
    fn for_each<I: Id>(&mut self, among: impl Fn(&G::State) -> Set<I>, turn: impl Fn(&mut Self, I));

    /// Rolls once for several steps.
    fn with_shared_roll(&mut self, stream: Stream, steps: impl Fn(&mut Self, ThreeD6));
}

/// Hears what happens in a trial. It has no dice and no state, so it cannot change the game.
pub trait Observer<Event> {
    /// Whether events are wanted; for the rare one that takes work to describe.
    const LISTENS: bool = false;

    /// A metric changed by this much.
    fn add(&mut self, metric: MetricId, change: i32);

    /// A metric that has a curve changed by this much.
    fn shift(&mut self, curve: Curve, change: i32);

    /// Only a replay builds the event; elsewhere this compiles to nothing.
    #[inline(always)]
    fn tell(&mut self, _event: impl FnOnce() -> Event) {}
}

/// See [`Game::visit`].
pub trait Visitor {
    fn part<T: Clone + Eq + Hash + 'static>(&mut self, part: &mut T);
}

/// Nobody is listening.
impl<Event> Observer<Event> for () {
    fn add(&mut self, _: MetricId, _: i32) {}

    fn shift(&mut self, _: Curve, _: i32) {}
}
