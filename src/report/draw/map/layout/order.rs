//! The order within each row, chosen so that few lines cross.

use super::rows::{Rows, Slot};

/// Sweeping finds only the nearest good order, so it is begun from several.
const STARTS: usize = 12;
const SWEEPS: usize = 6;

/// Gives the crossings that are left.
pub fn untangle(rows: &mut Rows) -> usize {
    let mut best = (usize::MAX, Vec::new());
    for start in 0..STARTS {
        let mut order = Order::new(rows, start);
        for sweep in 0..SWEEPS {
            order.sweep(sweep % 2 == start % 2);
            let crossings = order.crossings();
            if crossings < best.0 {
                best = (crossings, order.rows.clone());
            }
        }
        if best.0 == 0 {
            break;
        }
    }
    rows.rows = best.1;
    best.0
}

struct Order<'a> {
    slots: &'a [Slot],
    rows: Vec<Vec<usize>>,
    /// Each slot's place in its row.
    ranks: Vec<usize>,
}

impl<'a> Order<'a> {
    fn new(rows: &'a Rows, start: usize) -> Self {
        let mut order = Self {
            slots: &rows.slots,
            rows: rows.rows.clone(),
            ranks: vec![0; rows.slots.len()],
        };
        for index in 0..order.rows.len() {
            let row = &mut order.rows[index];
            let turn = start * (index + 1) % row.len();
            row.rotate_left(turn);
            order.rank(index);
        }
        order
    }

    fn rank(&mut self, row: usize) {
        for (rank, &slot) in self.rows[row].iter().enumerate() {
            self.ranks[slot] = rank;
        }
    }

    /// Sorts each row by where its lines come from in the row before.
    fn sweep(&mut self, is_downwards: bool) {
        let count = self.rows.len();
        for step in 0..count {
            let index = if is_downwards { step } else { count - 1 - step };
            let pull = |slot: usize| {
                let Slot { above, below, .. } = &self.slots[slot];
                let others = if is_downwards { above } else { below };
                let sum: usize = others.iter().map(|&other| self.ranks[other]).sum();
                (!others.is_empty()).then(|| (sum as f64 / others.len() as f64, slot))
            };
            // A slot with no line on that side keeps its place.
            let row = &mut self.rows[index];
            let mut pulled: Vec<_> = row.iter().filter_map(|&slot| pull(slot)).collect();
            pulled.sort_by(|a, b| a.0.total_cmp(&b.0));
            let places = row.iter_mut().filter(|slot| pull(**slot).is_some());
            for (place, (_, slot)) in places.zip(pulled) {
                *place = slot;
            }
            self.rank(index);
        }
        (0..count).for_each(|row| self.swap_neighbours(row));
    }

    fn swap_neighbours(&mut self, row: usize) {
        let mut has_improved = true;
        while std::mem::take(&mut has_improved) {
            for rank in 1..self.rows[row].len() {
                let (left, right) = (self.rows[row][rank - 1], self.rows[row][rank]);
                if self.crossings_of(right, left) < self.crossings_of(left, right) {
                    self.rows[row].swap(rank - 1, rank);
                    self.ranks.swap(left, right);
                    has_improved = true;
                }
            }
        }
    }

    fn crossings_of(&self, left: usize, right: usize) -> usize {
        let (left, right) = (&self.slots[left], &self.slots[right]);
        self.inversions(&left.above, &right.above) + self.inversions(&left.below, &right.below)
    }

    fn inversions(&self, left: &[usize], right: &[usize]) -> usize {
        let passed = |&one: &usize| {
            let is_passed = |&&other: &&usize| self.ranks[other] < self.ranks[one];
            right.iter().filter(is_passed).count()
        };
        left.iter().map(passed).sum()
    }

    fn crossings(&self) -> usize {
        let mut crossings = 0;
        for row in &self.rows {
            let mut earlier = Vec::new();
            for &slot in row {
                crossings += self.inversions(&earlier, &self.slots[slot].below);
                earlier.extend(&self.slots[slot].below);
            }
        }
        crossings
    }
}
