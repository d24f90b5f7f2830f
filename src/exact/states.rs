//! Packed states with their chances.

use hashbrown::HashTable;
use hashbrown::hash_table::Entry;
use std::hash::Hasher;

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

/// Gathers states, adding up the chances of equal ones. They stay in the order first seen, so that
/// the same sums are made in the same order every time.
pub struct Merger {
    states: States,
    index: HashTable<u32>,
}

impl Merger {
    pub fn like(states: &States) -> Self {
        Self {
            states: States::new(states.width),
            index: HashTable::with_capacity(states.len()),
        }
    }

    pub fn len(&self) -> usize {
        self.states.len()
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

    pub fn finish(self) -> States {
        self.states
    }
}
