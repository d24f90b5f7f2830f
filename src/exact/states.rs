//! Packed states with their chances.

use hashbrown::HashTable;
use hashbrown::hash_table::Entry;
use rayon::prelude::*;
use std::hash::Hasher;

/// Equal states fall into one shard, so the shards are merged side by side.
pub const SHARDS: usize = 32;
/// Less work than this is not worth waking another thread for.
pub const FEW_STATES: usize = 256;

#[derive(Clone)]
pub struct States {
    /// The numbers in one state's key.
    width: usize,
    keys: Vec<u32>,
    weights: Vec<f64>,
}

impl States {
    pub fn new(width: usize) -> Self {
        Self {
            width,
            keys: Vec::new(),
            weights: Vec::new(),
        }
    }

    pub fn len(&self) -> usize {
        self.weights.len()
    }

    pub fn iter(&self) -> impl Iterator<Item = (&[u32], f64)> {
        self.keys
            .chunks_exact(self.width)
            .zip(self.weights.iter().copied())
    }

    pub fn get(&self, index: usize) -> (&[u32], f64) {
        (self.key(index as u32), self.weights[index])
    }

    fn key(&self, index: u32) -> &[u32] {
        &self.keys[index as usize * self.width..][..self.width]
    }

    pub fn push(&mut self, key: &[u32], weight: f64) {
        self.keys.extend_from_slice(key);
        self.weights.push(weight);
    }

    /// Does not merge equal states; the next step will.
    pub fn append(&mut self, other: &Self) {
        self.keys.extend_from_slice(&other.keys);
        self.weights.extend_from_slice(&other.weights);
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

    /// Those that are chosen, and the rest.
    pub fn split(&self, is_chosen: impl Fn(usize) -> bool) -> (Self, Self) {
        let (mut chosen, mut rest) = (Self::new(self.width), Self::new(self.width));
        for (index, (key, weight)) in self.iter().enumerate() {
            if is_chosen(index) {
                &mut chosen
            } else {
                &mut rest
            }
            .push(key, weight);
        }
        (chosen, rest)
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

    pub fn push(&mut self, key: &[u32], weight: f64) {
        let sum = key
            .iter()
            .fold(0, |sum: u32, &number| sum.wrapping_add(number));
        self.shards[sum as usize % SHARDS].push(key, weight);
        self.len += 1;
    }

    pub fn clear(&mut self) {
        if std::mem::take(&mut self.len) > 0 {
            for shard in &mut self.shards {
                shard.keys.clear();
                shard.weights.clear();
            }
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
            states: States::new(width),
            index: HashTable::with_capacity(expected),
        }
    }

    pub fn add(&mut self, key: &[u32], weight: f64) {
        let hash = |key: &[u32]| {
            let mut hasher = rustc_hash::FxHasher::default();
            key.iter().for_each(|&number| hasher.write_u32(number));
            hasher.finish()
        };
        let states = &self.states;
        match self.index.entry(
            hash(key),
            |&known| states.key(known).iter().eq(key),
            |&known| hash(states.key(known)),
        ) {
            Entry::Occupied(known) => self.states.weights[*known.get() as usize] += weight,
            Entry::Vacant(slot) => {
                slot.insert(self.states.len() as u32);
                self.states.push(key, weight);
            }
        }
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
        let mut all = States::new(self.0[0].states.width);
        all.keys.reserve_exact(self.len() * all.width);
        all.weights.reserve_exact(self.len());
        for shard in self.0 {
            all.append(&shard.states);
        }
        all
    }
}
