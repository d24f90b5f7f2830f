//! A packed state: the numbers of its parts, four to a block. A key is a block or a few, which the
//! processor copies and compares whole, where a slice of numbers would cost a call each time.

use std::hash::Hasher;

const NUMBERS_IN_A_BLOCK: usize = 4;

pub type Block = [u32; NUMBERS_IN_A_BLOCK];
pub type Key = [Block];

/// The last block is filled up with zeros.
pub fn of(numbers: &[u32]) -> Vec<Block> {
    let block = |some: &[u32]| std::array::from_fn(|index| some.get(index).copied().unwrap_or(0));
    numbers.chunks(NUMBERS_IN_A_BLOCK).map(block).collect()
}

#[inline]
pub fn hash(key: &Key) -> u64 {
    let mut hasher = rustc_hash::FxHasher::with_seed(0);
    for &[a, b, c, d] in key {
        for (low, high) in [(a, b), (c, d)] {
            hasher.write_u64(u64::from(low) | u64::from(high) << 32);
        }
    }
    hasher.finish()
}

#[inline]
pub fn are_equal(one: &Key, other: &Key) -> bool {
    one.iter().zip(other).all(|(one, other)| one == other)
}

#[inline]
pub fn sum(key: &Key) -> u32 {
    let of_block = |&[a, b, c, d]: &Block| a.wrapping_add(b).wrapping_add(c).wrapping_add(d);
    key.iter().map(of_block).fold(0, u32::wrapping_add)
}

/// Some of the places in a key.
pub struct Slots(Vec<Block>);

impl Slots {
    pub fn new(are_chosen: impl Iterator<Item = bool>) -> Self {
        let mask = are_chosen.map(|is_chosen| if is_chosen { u32::MAX } else { 0 });
        Self(of(&Vec::from_iter(mask)))
    }

    pub fn is_empty(&self) -> bool {
        self.0.as_flattened().iter().all(|&mask| mask == 0)
    }

    /// Whether two keys are the same at these places.
    pub fn agree(&self, one: &Key, other: &Key) -> bool {
        let pairs = one.as_flattened().iter().zip(other.as_flattened());
        let mut places = pairs.zip(self.0.as_flattened());
        places.all(|((one, other), mask)| (one ^ other) & mask == 0)
    }

    /// Fills `key` from `inside` at these places, and from `outside` at the rest.
    #[inline]
    pub fn blend(&self, key: &mut Key, inside: &Key, outside: &Key) {
        for (((block, mask), inside), outside) in
            key.iter_mut().zip(&self.0).zip(inside).zip(outside)
        {
            *block = std::array::from_fn(|at| inside[at] & mask[at] | outside[at] & !mask[at]);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_blend_takes_the_chosen_places_from_one_key_in_every_block() {
        let slots = Slots::new([false, true, false, false, true].into_iter());
        let mut key = of(&[0; 5]);
        slots.blend(&mut key, &of(&[1, 2, 3, 4, 5]), &of(&[6, 7, 8, 9, 10]));
        assert_eq!(key, [[6, 2, 8, 9], [5, 0, 0, 0]]);
        assert!(!are_equal(&key, &of(&[6, 2, 8, 9, 10])));
    }
}
