//! Plays variants of a scenario on the same dice, so that luck cancels out of their difference.

use super::runner::{Queue, batches, margin_to_narrow};
use super::tally::Totals;
use super::{Effort, Playable, Stopped, Trials, Watch, chunk_size};
use crate::dice::Seed;
use crate::engine::{Interim, MetricId, Results};
use crate::stats::Moments;
use rayon::prelude::*;

pub struct Paired {
    pub a: Results,
    pub b: Results,
    /// b − a, for each pair of metrics asked for.
    pub differences: Vec<Moments>,
    /// The variance that each would have if the sides did not share their dice.
    pub unpaired_variances: Vec<f64>,
}

pub fn paired(
    [a, b]: [&dyn Playable; 2],
    metrics: &[(MetricId, MetricId)],
    seed: Seed,
    effort: Effort,
    watch: &dyn Watch,
) -> Result<Paired, Stopped> {
    let (mut totals_a, mut totals_b) = (Totals::default(), Totals::default());
    let mut differences = vec![Moments::default(); metrics.len()];
    let margin = |game, totals: &Totals| margin_to_narrow(game, &totals.results(game, seed));
    while let Some(target) = effort.next_target(totals_a.trials, || {
        margin(a, &totals_a).max(margin(b, &totals_b))
    }) {
        watch.expect(target - totals_a.trials);
        for batch in batches(totals_a.trials, target) {
            let queue = Queue::new(a, batch, watch);
            let shares = queue.share(|| {
                let (mut side_a, mut side_b) = (a.sampler(), b.sampler());
                let mut differences = vec![Moments::default(); metrics.len()];
                queue.drain(|trial| {
                    let (before, after) = (side_a.play(seed, trial), side_b.play(seed, trial));
                    for (difference, (in_a, in_b)) in differences.iter_mut().zip(metrics) {
                        difference.record(after[in_b.index()] - before[in_a.index()]);
                    }
                });
                (side_a.into_tally(), side_b.into_tally(), differences)
            });
            for (tally_a, tally_b, share) in shares {
                totals_a.merge(&tally_a);
                totals_b.merge(&tally_b);
                differences
                    .iter_mut()
                    .zip(share)
                    .for_each(|(total, share)| total.merge(share));
            }
            if watch.is_stopped() {
                for (label, game, totals) in [("A", a, &totals_a), ("B", b, &totals_b)]
                    .into_iter()
                    .filter(|_| totals_a.trials > 0)
                {
                    let results = totals.results(game, seed);
                    watch.found(Interim::survival(label.into(), game.survival(), &results));
                }
                return Err(Stopped);
            }
        }
    }
    let unpaired = |&(in_a, in_b): &(MetricId, MetricId)| {
        totals_a.at_the_end(a, in_a).variance() + totals_b.at_the_end(b, in_b).variance()
    };
    Ok(Paired {
        unpaired_variances: metrics.iter().map(unpaired).collect(),
        a: totals_a.results(a, seed),
        b: totals_b.results(b, seed),
        differences,
    })
}

/// What `read` makes of the metrics at the end of each of a bounded number of trials.
pub fn readings<T: Clone + Default + Send>(
    game: &dyn Playable,
    read: impl Fn(&[i32]) -> T + Sync,
    seed: Seed,
    trials: Trials,
    watch: &dyn Watch,
) -> Result<Vec<T>, Stopped> {
    let mut values = vec![T::default(); (trials.end - trials.start) as usize];
    let chunk = chunk_size(game) as usize;
    values.par_chunks_mut(chunk).enumerate().try_for_each_init(
        || game.sampler(),
        |sampler, (index, values)| {
            for (trial, value) in (trials.start + (index * chunk) as u64..).zip(values.iter_mut()) {
                *value = read(sampler.play(seed, trial));
            }
            watch.advance(values.len() as u64);
            if watch.is_stopped() {
                Err(Stopped)
            } else {
                Ok(())
            }
        },
    )?;
    Ok(values)
}
