//! The network in floating point, with its gradient and Adam. Only sums, products, quotients and square
//! roots are used, always in one order, so that training gives the same weights on every machine.

use super::super::facts::{Facts, TOPS};
use super::super::network::{ALL_ROWS, BIAS, OUTPUT_BIASES, OUTPUTS, UNIT, WIDTH};
use rand::RngExt;
use rand_xoshiro::Xoshiro256PlusPlus;
use std::ops::Range;

pub type Row = [f32; WIDTH];

/// Weights, or a number for each weight, laid out as in the stored network.
#[derive(Clone)]
pub struct Layers(Vec<Row>);

/// How some looks would move each weight, and how many of them met each row.
pub struct Gradient {
    slopes: Layers,
    met: Vec<u32>,
}

impl Gradient {
    pub fn zero() -> Self {
        Self {
            slopes: Layers::zero(),
            met: vec![0; BIAS + 1],
        }
    }

    pub fn merge(&mut self, other: &Self) {
        let rows = self.slopes.0.iter_mut().zip(&other.slopes.0);
        rows.for_each(|(sum, row)| add(sum, row, 1.0));
        self.met
            .iter_mut()
            .zip(&other.met)
            .for_each(|(sum, met)| *sum += met);
    }
}

fn add(sum: &mut Row, row: &Row, times: f32) {
    sum.iter_mut()
        .zip(row)
        .for_each(|(sum, value)| *sum += times * value);
}

/// The rows of each fact.
fn rows_by_fact() -> impl Iterator<Item = Range<usize>> {
    TOPS.iter().scan(0, |start, top| {
        Some(std::mem::replace(start, *start + top)..*start)
    })
}

impl Layers {
    fn zero() -> Self {
        Self(vec![[0.0; WIDTH]; ALL_ROWS])
    }

    pub fn hidden(&self, facts: &Facts) -> Row {
        let mut units = self.0[BIAS];
        facts.for_each_row(|row| add(&mut units, &self.0[row], 1.0));
        units.map(|unit| unit.max(0.0))
    }

    pub fn score(&self, hidden: &Row, output: usize) -> f32 {
        let mut lanes = [0.0; 8];
        let weights = self.0[OUTPUTS + output].as_chunks::<8>().0;
        for (units, weights) in hidden.as_chunks::<8>().0.iter().zip(weights) {
            (0..8).for_each(|lane| lanes[lane] += units[lane] * weights[lane]);
        }
        lanes.iter().sum::<f32>() + self.0[OUTPUT_BIASES..].as_flattened()[output]
    }

    /// Adds to `gradient` what would move each of these scores by its slope.
    pub fn propagate(
        &self,
        facts: &Facts,
        hidden: &Row,
        slopes: impl Iterator<Item = (usize, f32)>,
        Gradient {
            slopes: gradient,
            met,
        }: &mut Gradient,
    ) {
        let mut back = [0.0; WIDTH];
        for (output, slope) in slopes {
            add(&mut back, &self.0[OUTPUTS + output], slope);
            add(&mut gradient.0[OUTPUTS + output], hidden, slope);
            gradient.0[OUTPUT_BIASES..].as_flattened_mut()[output] += slope;
        }
        let back = std::array::from_fn(|unit| if hidden[unit] > 0.0 { back[unit] } else { 0.0 });
        let mut meet = |row: usize| {
            add(&mut gradient.0[row], &back, 1.0);
            met[row] += 1;
        };
        facts.for_each_row(&mut meet);
        meet(BIAS);
    }

    /// As the contents of `weights.bin`.
    pub fn stored(&self) -> Vec<u8> {
        let weights = self.0.iter().flatten();
        weights
            .flat_map(|weight| ((weight * UNIT as f32).round() as i16).to_le_bytes())
            .collect()
    }
}

/// A network being trained. What it learns for a level of a fact is the step from the level below, so
/// that neighbouring levels share their lessons, and a rare one plays like its neighbours.
pub struct Learner {
    pub weights: Layers,
    steps: Layers,
    /// Adam's running means of the gradient and of its square.
    first_moment: Layers,
    second_moment: Layers,
    /// What is left of the second's start at 0.
    bias: f32,
}

impl Learner {
    pub fn new(random: &mut Xoshiro256PlusPlus) -> Self {
        let mut steps = Layers::zero();
        let spreads = rows_by_fact().map(|rows| (0.25 / (rows.len() as f32).sqrt(), rows));
        for (spread, rows) in spreads.chain([(0.03, OUTPUTS..OUTPUT_BIASES)]) {
            steps.0[rows]
                .iter_mut()
                .flatten()
                .for_each(|weight| *weight = random.random_range(-spread..spread));
        }
        let mut learner = Self {
            weights: Layers::zero(),
            steps,
            first_moment: Layers::zero(),
            second_moment: Layers::zero(),
            bias: 1.0,
        };
        learner.sum_steps();
        learner
    }

    fn sum_steps(&mut self) {
        self.weights.0.clone_from(&self.steps.0);
        for row in rows_by_fact().flat_map(|rows| rows.skip(1)) {
            let below = self.weights.0[row - 1];
            add(&mut self.weights.0[row], &below, 1.0);
        }
    }

    /// One step of AdamW up the gradient. A fact moves the units only by how it differs from its mean, or
    /// the common facts would all push one way, and silence units for good.
    pub fn adam_step(&mut self, gradient: Gradient, rate: f32) {
        const FIRST_KEPT: f32 = 0.9;
        const SECOND_KEPT: f32 = 0.999;
        const DECAY: f32 = 0.02;
        /// Large for Adam, so that a level that is seldom met moves little.
        const EPSILON: f32 = 0.02;

        let Gradient {
            slopes: mut gradient,
            mut met,
        } = gradient;
        for row in rows_by_fact().flat_map(|rows| rows.skip(1).rev()) {
            let above = gradient.0[row];
            add(&mut gradient.0[row - 1], &above, 1.0);
            met[row - 1] += met[row];
        }
        let share = |row: usize| met[row] as f32 / met[BIAS].max(1) as f32;
        let mean_input = |steps: &Layers| {
            let mut sum = [0.0; WIDTH];
            (0..BIAS).for_each(|row| add(&mut sum, &steps.0[row], share(row)));
            sum
        };
        let (of_bias, mean_before) = (gradient.0[BIAS], mean_input(&self.steps));
        (0..BIAS).for_each(|row| add(&mut gradient.0[row], &of_bias, -share(row)));
        add(
            &mut self.steps.0[BIAS],
            &mean_before,
            f32::from(self.bias < 1.0),
        );
        self.bias *= SECOND_KEPT;
        let unbias = 1.0 / (1.0 - self.bias);
        let moments = self
            .first_moment
            .0
            .as_flattened_mut()
            .iter_mut()
            .zip(self.second_moment.0.as_flattened_mut());
        let weights = self
            .steps
            .0
            .as_flattened_mut()
            .iter_mut()
            .zip(gradient.0.as_flattened());
        for ((weight, slope), (first, second)) in weights.zip(moments) {
            // Rounding keeps the means of unused weights from decaying into the slow subnormal numbers.
            *first = (FIRST_KEPT * *first + (1.0 - FIRST_KEPT) * slope + 1e-12) - 1e-12;
            *second = SECOND_KEPT * *second + (1.0 - SECOND_KEPT) * slope * slope;
            *weight += rate * (*first / ((*second * unbias).sqrt() + EPSILON) - DECAY * *weight);
        }
        let mean_after = mean_input(&self.steps);
        add(&mut self.steps.0[BIAS], &mean_after, -1.0);
        self.sum_steps();
    }
}

/// e to the power of a number that is 0 or less, closely enough.
pub fn exp(power: f32) -> f32 {
    (0..8).fold(1.0 + power.max(-20.0) / 256.0, |value, _| value * value)
}
