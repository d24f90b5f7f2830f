//! A cheap stand-in for playing: each target's metric as a sum of one curve for each key, drawn
//! through values that were played. It only proposes; what it proposes is then played.

use super::dial::{Dial, Notch};
use crate::targets::Target;
use rand::{Rng, SeedableRng};
use rand_xoshiro::SplitMix64;
use std::collections::BTreeMap;

/// A notch for each key.
pub type Point = Vec<Notch>;

const CLIMBS: usize = 16;
const STEPS: usize = 1_200;

/// A metric that has limits flattens out near them. On this scale its changes more nearly add up.
#[derive(Clone, Copy)]
pub struct Scale(Option<(f64, f64)>);

impl Scale {
    pub fn of(target: &Target) -> Self {
        Self(
            target
                .metric
                .limits()
                .filter(|[least, most]| least < most)
                .map(|[least, most]| {
                    // A little room beyond each limit keeps the limit itself finite.
                    let room = 0.01 * f64::from(most - least);
                    (f64::from(least) - room, f64::from(most) + room)
                }),
        )
    }

    pub fn stretched(self, value: f64) -> f64 {
        self.0.map_or(value, |(least, most)| {
            ((value - least).max(1e-9) / (most - value).max(1e-9)).ln()
        })
    }

    pub fn restored(self, value: f64) -> f64 {
        self.0.map_or(value, |(least, most)| {
            least + (most - least) / (1.0 + (-value).exp())
        })
    }
}

pub struct Sketch {
    pub centre: Point,
    pub scales: Vec<Scale>,
    /// Each target's metric at the centre, stretched.
    pub levels: Vec<f64>,
    /// For each key and each notch played, what moving there alone adds to the levels.
    pub effects: Vec<BTreeMap<Notch, Vec<f64>>>,
}

impl Sketch {
    pub fn predict(&self, point: &Point) -> Vec<f64> {
        let mut levels = self.levels.clone();
        for (known, &notch) in self.effects.iter().zip(point) {
            let (mut below, mut above) = (known.range(..=notch).rev(), known.range(notch + 1..));
            let nearest = match (below.next(), above.next()) {
                (Some(from), Some(to)) => Some((from, to)),
                (Some(to), None) => below.next().zip(Some(to)),
                (None, from) => from.zip(above.next()),
            };
            let Some(((&from, before), (&to, after))) = nearest else {
                continue;
            };
            let along = (notch - from) as f64 / (to - from) as f64;
            for (level, (before, after)) in levels.iter_mut().zip(before.iter().zip(after)) {
                *level += before + along * (after - before);
            }
        }
        levels
            .iter()
            .zip(&self.scales)
            .map(|(&level, scale)| scale.restored(level))
            .collect()
    }

    /// The points that cost least, best first, found by random moves of a few keys at a time.
    pub fn cheapest(
        &self,
        dials: &[Dial],
        cost: impl Fn(&Point, &[f64]) -> f64,
        count: usize,
    ) -> Vec<(f64, Point)> {
        let mut luck = SplitMix64::seed_from_u64(1);
        let mut below = |bound: Notch| (luck.next_u64() % bound as u64) as Notch;
        let mut best: Vec<(f64, Point)> = Vec::new();
        for climb in 0..CLIMBS {
            let mut point: Point = match climb % 4 {
                0 => self.centre.clone(),
                1 => dials.iter().map(Dial::start).collect(),
                _ => dials.iter().map(|dial| below(dial.last + 1)).collect(),
            };
            let mut least = f64::INFINITY;
            for step in 0..STEPS {
                let mut moved = point.clone();
                for _ in 0..if step == 0 { 0 } else { 1 + below(3) } {
                    let key = below(dials.len() as Notch) as usize;
                    let reach = 1 << below(Notch::from(dials[key].last.max(1).ilog2()) + 1);
                    let stride = (1 + below(reach)) * (2 * below(2) - 1);
                    moved[key] = if below(16) == 0 {
                        dials[key].start()
                    } else {
                        (moved[key] + stride).clamp(0, dials[key].last)
                    };
                }
                let price = cost(&moved, &self.predict(&moved));
                let place = best.partition_point(|(other, _)| *other <= price);
                if place < count
                    && price.is_finite()
                    && best.iter().all(|(_, other)| *other != moved)
                {
                    best.insert(place, (price, moved.clone()));
                    best.truncate(count);
                }
                if price <= least {
                    (least, point) = (price, moved);
                }
            }
        }
        best
    }
}
