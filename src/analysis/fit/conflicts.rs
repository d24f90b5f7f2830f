//! Which targets stand in each other's way, as far as the search can tell.

use super::FitPlan;
use super::search::Search;
use super::sketch::{Point, Sketch};

const MOST_CONFLICTS: usize = 5;

/// For some of the `missed` targets, a smallest set with it that no values seem to meet together.
pub fn conflicts(
    missed: &[usize],
    search: &Search,
    sketch: &Sketch,
    plan: &FitPlan,
) -> Vec<Vec<usize>> {
    // Each target's metric at some point that meets all of a set.
    let meeting = |set: &[usize]| {
        let miss = |values: &[f64]| {
            set.iter()
                .map(|&target| search.miss(target, values[target], 1.0))
                .sum::<f64>()
        };
        let is_met =
            |(point, values): &(&Point, &Vec<f64>)| miss(values) + plan.disorder(point) == 0.0;
        let played = search
            .known
            .iter()
            .find(is_met)
            .map(|(_, values)| values.clone());
        played.or_else(|| {
            let (least, point) = sketch
                .cheapest(
                    &plan.dials,
                    |point: &Point, values| miss(values) + plan.disorder(point),
                    1,
                )
                .pop()?;
            (least == 0.0).then(|| sketch.predict(&point))
        })
    };
    let mut found: Vec<Vec<usize>> = Vec::new();
    for &first in missed.iter().take(MOST_CONFLICTS) {
        if found.iter().flatten().any(|&known| known == first) {
            continue;
        }
        let mut set = vec![first];
        let is_conflict = loop {
            let Some(values) = meeting(&set) else {
                break true;
            };
            let misses = values
                .iter()
                .enumerate()
                .map(|(target, &value)| (target, search.miss(target, value, 1.0)));
            match misses
                .filter(|(_, miss)| *miss > 0.0)
                .max_by(|a, b| a.1.total_cmp(&b.1))
            {
                Some((worst, _)) => set.push(worst),
                None => break false,
            }
        };
        for place in (0..set.len()).rev().filter(|_| is_conflict) {
            let rest = [&set[..place], &set[place + 1..]].concat();
            if meeting(&rest).is_none() {
                set = rest;
            }
        }
        set.sort_unstable();
        if is_conflict && !found.contains(&set) {
            found.push(set);
        }
    }
    found
}
