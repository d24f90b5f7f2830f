//! A step that leaves some characters alone. Each state is a *core*, which the step concerns, and
//! the *rest*. A few thousand cores make up a hundred thousand states, so the step is played once
//! for each core, and only states with the same rest can come to be equal.

use super::key::{Key, Slots};
use super::states::{Distinct, States};
use std::ops::Range;

/// The states that one thread takes at a time, unless more than these have one rest.
const STATES_IN_A_SHARE: usize = 4096;

/// What some cores come to, each core's outcomes after the last one's.
pub struct Outcomes {
    pub states: States,
    pub counts: Vec<usize>,
}

/// Whether states that come to be equal are merged in this step, or left for the next.
#[derive(Clone, Copy)]
pub enum Merging {
    Now,
    Later,
}

pub struct Factored<'a> {
    states: &'a States,
    rest: &'a Slots,
    /// Each with the rest as it is at the start, and the chance of all its states.
    pub cores: States,
    core_of: Vec<u32>,
    /// The states' places, with those of one rest together, as `families` marks them.
    order: Vec<u32>,
    families: Vec<Range<usize>>,
}

/// For each core, the cores that it comes to and their chances.
pub struct Transitions {
    cores: States,
    rows: Vec<Range<usize>>,
    entries: Vec<(u32, f64)>,
}

impl Transitions {
    pub fn new(width: usize, outcomes: &[Outcomes]) -> Self {
        let mut cores = Distinct::new(width, 0);
        let all = outcomes.iter().flat_map(|some| some.states.iter());
        let entries = Vec::from_iter(all.map(|(key, chance)| (cores.add(key, 0.0) as u32, chance)));
        Self {
            cores: cores.states,
            rows: end_to_end(outcomes.iter().flat_map(|some| some.counts.iter().copied())),
            entries,
        }
    }

    fn of(&self, core: u32) -> &[(u32, f64)] {
        &self.entries[self.rows[core as usize].clone()]
    }
}

fn end_to_end(lengths: impl Iterator<Item = usize>) -> Vec<Range<usize>> {
    let place = |end: &mut usize, length| {
        *end += length;
        Some(*end - length..*end)
    };
    lengths.scan(0, place).collect()
}

/// The distinct keys that `part` cuts from the states, and which of them each state has.
fn classify(states: &States, part: impl Fn(&mut Key, &Key)) -> (States, Vec<u32>) {
    let mut distinct = Distinct::new(states.width(), states.len().min(STATES_IN_A_SHARE));
    let mut key = vec![Default::default(); states.width()];
    let mut classes = Vec::with_capacity(states.len());
    for (whole, weight) in states.iter() {
        part(&mut key, whole);
        classes.push(distinct.add(&key, weight) as u32);
    }
    (distinct.states, classes)
}

/// A counting sort, which keeps the order within a class.
fn sorted(classes: &[u32], count: usize) -> (Vec<u32>, Vec<Range<usize>>) {
    let mut sizes = vec![0; count];
    classes.iter().for_each(|&class| sizes[class as usize] += 1);
    let mut places = end_to_end(sizes.into_iter());
    places.iter_mut().for_each(|place| place.end = place.start);
    let mut order = vec![0; classes.len()];
    for (&class, index) in classes.iter().zip(0..) {
        let place = &mut places[class as usize];
        order[place.end] = index;
        place.end += 1;
    }
    (order, places)
}

impl<'a> Factored<'a> {
    pub fn new(states: &'a States, rest: &'a Slots, start: &Key, merging: Merging) -> Self {
        let ((cores, core_of), (order, families)) = rayon::join(
            || classify(states, |core, whole| rest.blend(core, start, whole)),
            || match merging {
                Merging::Now => {
                    let (rests, rest_of) =
                        classify(states, |key, whole| rest.blend(key, whole, start));
                    sorted(&rest_of, rests.len())
                }
                Merging::Later => {
                    let alone = (0..states.len()).map(|index| index..index + 1);
                    ((0..states.len() as u32).collect(), alone.collect())
                }
            },
        );
        Self {
            states,
            rest,
            cores,
            core_of,
            order,
            families,
        }
    }

    /// Runs of whole families.
    pub fn shares(&self) -> Vec<&[Range<usize>]> {
        let share_of = |family: &Range<usize>| family.start / STATES_IN_A_SHARE;
        let shares = self.families.chunk_by(|a, b| share_of(a) == share_of(b));
        shares.collect()
    }

    /// The states that a share comes to, and the branches followed to find them.
    pub fn advance(&self, share: &[Range<usize>], transitions: &Transitions) -> (States, usize) {
        let width = self.states.width();
        let (mut after, mut branches) = (States::with_room(width, 2 * STATES_IN_A_SHARE), 0);
        let mut key = vec![Default::default(); width];
        // For each core, the length of `after` once it had last been added.
        let mut added_by = vec![0; transitions.cores.len()];
        for family in share {
            let before_family = after.len();
            for &index in &self.order[family.clone()] {
                let (whole, weight) = self.states.get(index as usize);
                let outcomes = transitions.of(self.core_of[index as usize]);
                branches += outcomes.len();
                for &(core, chance) in outcomes {
                    let added_by = &mut added_by[core as usize];
                    if *added_by > before_family {
                        after.add_weight(*added_by - 1, weight * chance);
                    } else {
                        let core = transitions.cores.get(core as usize).0;
                        self.rest.blend(&mut key, whole, core);
                        after.push(&key, weight * chance);
                        *added_by = after.len();
                    }
                }
            }
        }
        (after, branches)
    }
}
