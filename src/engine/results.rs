//! What a run found: an estimate of every metric, and of every point of every curve.

use super::{Curve, LeadIn, Measured, MetricId, Unit};
use crate::dice::Seed;
use crate::stats::Estimate;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Method {
    MonteCarlo,
    Exact,
}

/// What some figures rest on. In JSON, the games played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(into = "u64")]
pub enum SampleSize {
    Games(u64),
    Exact,
}

impl SampleSize {
    /// An exact solution is never cut down to a sample.
    pub fn at_most(self, most: u64) -> Self {
        match self {
            Self::Games(games) => Self::Games(games.min(most)),
            Self::Exact => self,
        }
    }
    /// The exact solver plays none.
    pub fn games_played(self) -> u64 {
        match self {
            Self::Games(games) => games,
            Self::Exact => 0,
        }
    }
}

impl From<SampleSize> for u64 {
    fn from(size: SampleSize) -> Self {
        size.games_played()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Results {
    pub method: Method,
    pub seed: Seed,
    /// The games played. Read it through [`Results::sample_size`].
    pub trials: u64,
    pub rounds_played: u64,
    /// The run was stopped early; these are its first trials.
    pub is_partial: bool,
    pub values: Vec<Estimate>,
    pub curves: Vec<Vec<Estimate>>,
}

impl Results {
    pub fn sample_size(&self) -> SampleSize {
        match self.method {
            Method::MonteCarlo => SampleSize::Games(self.trials),
            Method::Exact => SampleSize::Exact,
        }
    }

    pub fn of(&self, metric: impl Into<MetricId>) -> Estimate {
        self.values[metric.into().index()]
    }

    /// A point for round 0 and for the end of each round.
    pub fn curve(&self, curve: Curve) -> &[Estimate] {
        &self.curves[curve.column()]
    }

    /// For a curve that rises from 0 to 1 once: the chance that it does so in each round, from
    /// round 0.
    pub fn rises(&self, curve: Curve) -> Vec<Estimate> {
        let values = self.curve(curve).iter().map(|point| point.value);
        let rises = values
            .clone()
            .zip(std::iter::once(0.0).chain(values))
            .map(|(now, before)| (now - before).max(0.0));
        rises
            .map(|rise| match self.sample_size() {
                SampleSize::Exact => Estimate::exact(rise),
                SampleSize::Games(games) => {
                    Estimate::wilson((rise * games as f64).round() as u64, games)
                }
            })
            .collect()
    }

    /// The figures of the games that get through a lead-in, from its end on. None if no game does.
    pub fn after(&self, lead_in: LeadIn, game: &dyn Measured) -> Option<Self> {
        let share = Some(self.of(lead_in.reached).value).filter(|&share| share > 0.0)?;
        let trials = (share * self.trials as f64).round() as u64;
        let (mut values, mut curves) = (Vec::new(), Vec::new());
        for (id, metric) in game.metrics().iter() {
            let start = f64::from(metric.start);
            let scaled = |figure: f64| start + (figure - start) / share;
            let among_them = |all: &Estimate| match (self.method, metric.family.unit) {
                (Method::MonteCarlo, Unit::Probability) => {
                    Estimate::wilson((scaled(all.value) * trials as f64).round() as u64, trials)
                }
                _ => Estimate {
                    value: scaled(all.value),
                    low: scaled(all.low),
                    high: scaled(all.high),
                }
                .within(game.span(id)),
            };
            values.push(among_them(&self.of(id)));
            curves.extend(metric.curve.map(|curve| {
                self.curve(curve)[lead_in.rounds.into()..]
                    .iter()
                    .map(among_them)
                    .collect()
            }));
        }
        Some(Self {
            trials,
            values,
            curves,
            ..*self
        })
    }

    /// The round by which a rising curve has made half of its whole rise; None if that is next to nothing.
    pub fn median_round(&self, curve: Curve) -> Option<usize> {
        let whole = Some(self.of(curve))
            .filter(|whole| whole.is_telling())?
            .value;
        self.curve(curve)
            .iter()
            .position(|point| point.value >= whole / 2.0)
    }
}
