//! Packed states with their chances.

use super::key::{self, Block, Key};
use hashbrown::HashTable;
use rayon::prelude::*;

/// Equal states fall into one shard, so the shards are merged side by side.
pub const SHARDS: usize = 32;
/// Less work than this is not worth waking another thread for.
pub const FEW_STATES: usize = 256;

#[derive(Clone)]
pub struct States {
    /// The blocks in one state's key.
    width: usize,
    keys: Vec<Block>,
    weights: Vec<f64>,
}

impl States {
    pub fn new(width: usize) -> Self {
        Self::with_room(width, 0)
    }

    pub fn with_room(width: usize, states: usize) -> Self {
        Self {
            width,
            keys: Vec::with_capacity(width * states),
            weights: Vec::with_capacity(states),
        }
    }

    pub fn len(&self) -> usize {
        self.weights.len()
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn iter(&self) -> impl Iterator<Item = (&Key, f64)> {
        self.keys
            .chunks(self.width)
            .zip(self.weights.iter().copied())
    }

    #[inline]
    pub fn get(&self, index: usize) -> (&Key, f64) {
        (self.key(index as u32), self.weights[index])
    }

    #[inline]
    fn key(&self, index: u32) -> &Key {
        &self.keys[index as usize * self.width..][..self.width]
    }

    #[inline]
    pub fn push(&mut self, key: &Key, weight: f64) {
        key.iter().for_each(|&block| self.keys.push(block));
        self.weights.push(weight);
    }

    #[inline]
    pub fn add_weight(&mut self, index: usize, weight: f64) {
        self.weights[index] += weight;
    }

    fn clear(&mut self) {
        self.keys.clear();
        self.weights.clear();
    }

    /// Does not merge equal states; the next step will.
    pub fn append(&mut self, other: &Self) {
        self.keys.extend_from_slice(&other.keys);
        self.weights.extend_from_slice(&other.weights);
    }

    pub fn reserve(&mut self, states: usize) {
        self.keys.reserve(self.width * states);
        self.weights.reserve(states);
    }

    pub fn take(&mut self) -> Self {
        std::mem::replace(self, Self::new(self.width))
    }

    pub fn scaled(&self, chance: f64) -> Self {
        Self {
            width: self.width,
            keys: self.keys.clone(),
            weights: self.weights.iter().map(|weight| weight * chance).collect(),
        }
    }

    /// Keeps those that are chosen, and gives the rest.
    pub fn keep(&mut self, is_chosen: impl Fn(usize, &Key) -> bool) -> Self {
        let (width, count) = (self.width, self.len());
        let (mut rest, mut kept, mut run) = (Self::new(width), 0, 0);
        // The chosen are nearly all, so they are moved up a run at a time.
        for index in 0..=count {
            if index < count && is_chosen(index, self.get(index).0) {
                continue;
            }
            self.keys
                .copy_within(run * width..index * width, kept * width);
            self.weights.copy_within(run..index, kept);
            (kept, run) = (kept + index - run, index + 1);
            if index < count {
                let (key, weight) = self.get(index);
                rest.push(key, weight);
            }
        }
        self.keys.truncate(kept * width);
        self.weights.truncate(kept);
        rest
    }
}

/// States on their way to a [`Merger`], sorted into its shards.
pub struct Outbox {
    shards: Vec<States>,
    len: usize,
}

impl Outbox {
    pub fn new(width: usize) -> Self {
        Self {
            shards: vec![States::new(width); SHARDS],
            len: 0,
        }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    #[inline]
    pub fn push(&mut self, key: &Key, weight: f64) {
        self.shards[key::sum(key) as usize % SHARDS].push(key, weight);
        self.len += 1;
    }

    pub fn clear(&mut self) {
        if std::mem::take(&mut self.len) > 0 {
            self.shards.iter_mut().for_each(States::clear);
        }
    }
}

/// Distinct states, with the chances of equal ones added up. They stay in the order first seen, so
/// that the same sums are made in the same order every time.
pub struct Distinct {
    pub states: States,
    index: HashTable<u32>,
}

impl Distinct {
    pub fn new(width: usize, expected: usize) -> Self {
        Self {
            states: States::with_room(width, expected),
            index: HashTable::with_capacity(expected),
        }
    }

    /// Gives the state's place among the others.
    #[inline(always)]
    pub fn add(&mut self, key: &Key, weight: f64) -> usize {
        let (states, hash) = (&self.states, key::hash(key));
        match self
            .index
            .find(hash, |&known| key::are_equal(states.key(known), key))
        {
            Some(&known) => {
                self.states.add_weight(known as usize, weight);
                known as usize
            }
            None => {
                let place = states.len();
                self.index
                    .insert_unique(hash, place as u32, |&known| key::hash(states.key(known)));
                self.states.push(key, weight);
                place
            }
        }
    }

    pub fn clear(&mut self) {
        self.states.clear();
        self.index.clear();
    }
}

/// [`Distinct`] states, gathered on all cores.
pub struct Merger(Vec<Distinct>);

impl Merger {
    pub fn like(states: &States) -> Self {
        let shard = |_| Distinct::new(states.width, states.len() / SHARDS);
        Self((0..SHARDS).map(shard).collect())
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|shard| shard.states.len()).sum()
    }

    pub fn absorb(&mut self, outboxes: &[&Outbox]) {
        let count: usize = outboxes.iter().map(|outbox| outbox.len).sum();
        let shards = self.0.par_iter_mut().enumerate();
        shards
            .with_min_len(SHARDS * FEW_STATES / (count + 1) + 1)
            .for_each(|(number, shard)| {
                for outbox in outboxes {
                    for (key, weight) in outbox.shards[number].iter() {
                        shard.add(key, weight);
                    }
                }
            });
    }

    pub fn finish(self) -> States {
        let mut all = States::with_room(self.0[0].states.width, self.len());
        for shard in self.0 {
            all.append(&shard.states);
        }
        all
    }
}
