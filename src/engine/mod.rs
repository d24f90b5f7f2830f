//! What a game must provide to be played and measured. Knows no game, and words nothing.

mod chapter;
mod choices;
pub mod facts;
mod ids;
mod metrics;
mod options;
mod order;
mod quantity;
mod rating;
mod results;
mod skill;
mod survival;
mod warning;
mod watch;

pub use chapter::{Chapter, People};
pub use choices::{Base, Choices, Habit, TacticChoices, TacticLine};
pub(crate) use ids::id;
pub use ids::{CharacterId, Id, Per, Set};
pub use metrics::{Better, Curve, Curves, Family, Gauges, Metric, MetricId, Metrics, Unit};
pub use options::{Deed, TurnOption, TurnOptions};
pub use order::{Seating, TurnOrder};
pub use quantity::Quantity;
pub use rating::{LeadIn, RatedPlace, RatingKind, RatingRequest, Unrated};
pub use results::{Method, Results, SampleSize};
pub use skill::{
    Aim, FEW_OPTIONS, Judge, LEARNERS, Lesson, Luck, MAX_FEATURES, MAX_OPTIONS, OptionId, Policy,
    Question, ROWS, Row, SKILLED, Scores, Skill,
};
pub use survival::{Danger, Escape, Survival};
pub use warning::{OwnLine, Warning};
pub use watch::{Interim, Stopped, Unwatched, Watch};

use crate::dice::{Dice, Formula, Stream, Throw};
use crate::stats::{Estimate, Moments, Span, Z_95};
use std::hash::Hash;

pub const MAX_CHARACTERS: usize = 32;
pub const MAX_ROUNDS: u16 = 1000;

/// What is measured in a scenario, whichever game it is of.
pub trait Measured: Send + Sync {
    /// The last round that a trial can reach.
    fn rounds(&self) -> u16;

    /// Later than 1 in a game in progress.
    fn first_round(&self) -> u16 {
        1
    }
    /// Its last round has been played already, so there is only one way for it to come out.
    fn has_ended(&self) -> bool {
        false
    }

    fn metrics(&self) -> &Metrics;

    fn survival(&self) -> &Survival;

    fn lead_in(&self) -> Option<LeadIn> {
        None
    }
    /// What the players try for, unless they are told otherwise.
    fn aim(&self) -> Aim;
    /// What the party can win or lose besides its own lives.
    fn stakes(&self) -> Vec<MetricId>;

    /// For each character, whether they have got away; None in a game where nobody does.
    fn escapes(&self) -> Option<Curves> {
        None
    }
    /// For each character, the figures that say what shape they are in, the weightiest first.
    fn healths(&self) -> Vec<Curves>;

    /// None unless someone plays by skill, and has practised.
    fn luck(&self) -> Option<&Luck> {
        None
    }

    /// A count with no set limit is taken to move by about one a round at most.
    fn span(&self, metric: MetricId) -> Span {
        let span = match self.metrics()[metric].family.limits {
            Some([least, most]) => Span::between(least, most),
            None => Span::open(self.rounds().max(4)),
        };
        span.with_luck(self.luck().map_or(0.0, |luck| luck.at_the_end(metric)))
    }

    /// For a metric's curve at the end of a round; for a metric with none, at the end of the game.
    fn span_at(&self, metric: MetricId, round: usize) -> Span {
        self.span(metric)
            .with_luck(self.luck().map_or(0.0, |luck| luck.at(metric, round)))
    }

    fn estimate(&self, metric: MetricId, moments: Moments) -> Estimate {
        self.estimate_within(metric, moments, self.span(metric), *Z_95)
    }

    /// With an interval of so many standard errors.
    fn estimate_within(&self, metric: MetricId, moments: Moments, span: Span, z: f64) -> Estimate {
        let family = self.metrics()[metric].family;
        match family.unit {
            _ if self.has_ended() || family.limits.is_some_and(|[least, most]| least == most) => {
                Estimate::exact(moments.average())
            }
            Unit::Probability => span.widen(
                Estimate::wilson_within(moments.sum as u64, moments.trials, z),
                z,
            ),
            Unit::Mean => moments.mean_within(span, z),
        }
    }
}

/// A validated scenario and the rules that play it.
pub trait Game: Measured + Adjustable + Sized + 'static {
    /// All that the rest of a trial depends on. What only feeds a metric goes to the [`Observer`].
    type State: Clone + Send + Sync;
    /// The part of the state that says whose turn is to come. [`Game::visit`] shows it first.
    type Roster: Part;
    type Event: Send;

    fn roster(state: &Self::State) -> &Self::Roster;

    /// The state before any die is rolled.
    fn start(&self) -> &Self::State;

    /// Makes `state` the start again without allocating.
    fn reset(&self, state: &mut Self::State);

    /// Whatever happens before the first round.
    fn prepare(&self, stepper: &mut impl Stepper<Self>);

    fn play_round(&self, round: u16, stepper: &mut impl Stepper<Self>);

    /// As [`Game::play_round`], with the trial's learner among `judges` deciding for the skilled. If there is only one, it always does.
    fn practise_round(&self, round: u16, _judges: &[impl Judge], stepper: &mut impl Stepper<Self>) {
        self.play_round(round, stepper);
    }

    /// Whether later rounds can change nothing.
    fn is_over(&self, state: &Self::State) -> bool;

    /// Shows the exact solver each part of the state that is in use, always in the same order.
    fn visit(&self, state: &mut Self::State, visitor: &mut impl Visitor);

    fn turn_order(&self) -> TurnOrder;
    /// It never changes within a trial, so neither [`Game::reset`] nor [`Game::visit`] touches it.
    fn seating(state: &mut Self::State) -> &mut Seating;

    /// What came of the first line of a character's tactic in a round with these events; None if it was not used.
    fn deed(&self, _who: CharacterId, _events: &[Self::Event]) -> Option<Deed> {
        None
    }
    /// The scenario cut down to one of its [`Adjustable::rated_places`].
    fn at_place(&self, place: &RatedPlace, kind: RatingKind) -> Self;
}

/// What an analysis needs to know of a scenario in order to vary it.
pub trait Adjustable {
    /// None if nobody in the scenario plays by skill.
    fn lesson(&self) -> Option<Lesson<'_>> {
        None
    }

    /// The scenario with every default filled in and every word in its canonical spelling.
    fn resolved(&self) -> serde_json::Value;

    /// The keys of [`Adjustable::resolved`] whose values are a rule's and not the file's, with that rule.
    fn left_to_rules(&self) -> &[(String, String)] {
        &[]
    }

    /// Whether no game of this scenario can come to use a rule, given by its key. In doubt, false.
    fn cannot_reach(&self, rule: &str) -> bool;

    /// What the players decide, for `advise` to search.
    fn choices(&self) -> Choices;

    /// All that a character might do in the first round; None in a game without turns to choose in.
    fn turn_options(&self, _who: CharacterId) -> Option<TurnOptions> {
        None
    }

    /// Each tactic of the file's own that has lines never used, by its key, and the lines left.
    fn without_unused_lines(&self, _results: &Results) -> Vec<(String, Vec<String>)> {
        Vec::new()
    }

    /// The places of this scenario that `zone` rates.
    fn rated_places(&self, request: &RatingRequest) -> Result<Vec<RatedPlace>, Unrated>;
}

/// A trial in progress. Each game writes its rules as methods of this.
pub struct Trial<'a, G: Game, D, O> {
    pub game: &'a G,
    /// The round being played; 0 before the first.
    pub round: u16,
    pub state: G::State,
    pub dice: D,
    pub log: O,
}

/// Runs the steps of a round: on one trial when sampling, on every possible state when solving.
/// The solver merges equal states between steps, so a step should make few draws.
pub trait Stepper<G: Game> {
    type Dice: Dice;
    type Log: Observer<G::Event>;

    fn step(&mut self, step: impl Fn(&mut Trial<'_, G, Self::Dice, Self::Log>) + Sync);

    /// A step that neither reads nor changes the [own parts](Visitor::part_of) of anyone but those
    /// concerned. The solver works it out once for all the states that differ only in the others.
    #[inline(always)]
    fn step_concerning(
        &mut self,
        _concerned: Set<CharacterId>,
        step: impl Fn(&mut Trial<'_, G, Self::Dice, Self::Log>) + Sync,
    ) {
        self.step(step);
    }

    /// Runs `turn` for each id in order that is `among` the set when its turn comes.
    fn for_each<I: Id>(
        &mut self,
        among: impl Fn(&G::Roster) -> Set<I> + Sync,
        turn: impl Fn(&mut Self, I),
    );

    /// [`Stepper::for_each`], where a turn is a single step.
    #[inline(always)]
    fn step_each<I: Id>(
        &mut self,
        among: impl Fn(&G::Roster) -> Set<I> + Sync,
        step: impl Fn(&mut Trial<'_, G, Self::Dice, Self::Log>, I) + Sync,
    ) {
        self.for_each(among, |stepper, id| stepper.step(|trial| step(trial, id)));
    }

    /// As [`Stepper::for_each`], for characters in the order of turns.
    fn in_turn(
        &mut self,
        among: impl Fn(&G::Roster) -> Set<CharacterId> + Sync,
        turn: impl Fn(&mut Self, CharacterId),
    );

    /// [`Stepper::in_turn`], where a turn is a single step.
    #[inline(always)]
    fn step_in_turn(
        &mut self,
        among: impl Fn(&G::Roster) -> Set<CharacterId> + Sync,
        step: impl Fn(&mut Trial<'_, G, Self::Dice, Self::Log>, CharacterId) + Sync,
    ) {
        self.in_turn(among, |stepper, who| stepper.step(|trial| step(trial, who)));
    }

    /// Runs the steps only where the condition holds.
    fn provided(&mut self, holds: impl Fn(&G::Roster) -> bool + Sync, steps: impl Fn(&mut Self));

    /// Rolls once for several steps.
    fn with_shared_roll(
        &mut self,
        stream: Stream,
        formula: &Formula,
        steps: impl Fn(&mut Self, Throw),
    );
}

/// Hears what happens in a trial. It has no dice and no state. Only in a live game does it answer back.
pub trait Observer<Event> {
    /// Whether events are wanted; for the rare one that takes work to describe.
    const LISTENS: bool = false;

    /// A metric changed by this much.
    fn add(&mut self, metric: MetricId, change: i32);

    /// A metric that has a curve changed by this much.
    fn shift(&mut self, curve: Curve, change: i32);

    /// Only a replay builds the event; elsewhere this compiles to nothing.
    fn tell<Told: Into<Event>>(&mut self, _event: impl FnOnce() -> Told) {}

    /// Whether there are people to decide what a habit otherwise would.
    #[inline(always)]
    fn has_players(&self) -> bool {
        false
    }

    /// Which of the question's answers they give; None to keep to habit.
    fn consult(&mut self, _question: Event) -> Option<usize> {
        None
    }
}

/// See [`Game::visit`].
pub trait Visitor {
    fn part<T: Part>(&mut self, part: &mut T);

    /// A part that is one character's own.
    fn part_of<T: Part>(&mut self, _who: CharacterId, part: &mut T) {
        self.part(part);
    }
}

pub trait Part: Clone + Eq + Hash + Send + Sync + 'static {}

impl<T: Clone + Eq + Hash + Send + Sync + 'static> Part for T {}

/// The changes to metrics, kept until it is known what they weigh.
#[derive(Default)]
pub struct Changes(pub Vec<(MetricId, i32)>);

impl<Event> Observer<Event> for Changes {
    fn add(&mut self, metric: MetricId, change: i32) {
        self.0.push((metric, change));
    }

    fn shift(&mut self, curve: Curve, change: i32) {
        self.0.push((curve.metric, change));
    }
}

/// Nobody is listening.
impl<Event> Observer<Event> for () {
    fn add(&mut self, _: MetricId, _: i32) {}

    fn shift(&mut self, _: Curve, _: i32) {}
}
