//! Packs a state into a few numbers. Millions of states are made of a few thousand different
//! characters and zones, so each distinct part is kept once and a state lists their numbers.

use crate::engine::{Game, Visitor};
use rustc_hash::FxHashMap;
use std::any::Any;
use std::hash::Hash;

/// The values seen in one part of the state.
struct Shelf<T> {
    values: Vec<T>,
    numbers: FxHashMap<T, u32>,
}

pub struct Parts {
    shelves: Vec<Box<dyn Any>>,
    count: usize,
    /// The key of what the working state holds now, so that only the parts that differ are unpacked.
    held: Vec<u32>,
}

impl Parts {
    /// `state` is the working state from now on: no other may be unpacked into or packed.
    pub fn new<G: Game>(game: &G, state: &mut G::State) -> Self {
        let mut parts = Self {
            shelves: Vec::new(),
            count: 0,
            held: Vec::new(),
        };
        game.visit(state, &mut parts);
        parts
    }

    pub fn key(&self) -> &[u32] {
        &self.held
    }

    /// How many distinct parts are kept.
    pub fn count(&self) -> usize {
        self.count
    }

    pub fn unpack<G: Game>(&mut self, game: &G, key: &[u32], state: &mut G::State) {
        game.visit(
            state,
            &mut Unpacker(self.shelves.iter().zip(self.held.iter_mut().zip(key))),
        );
    }

    /// Brings the key up to date after the state has changed.
    pub fn repack<G: Game>(&mut self, game: &G, state: &mut G::State) {
        game.visit(
            state,
            &mut Packer {
                slots: self.shelves.iter_mut().zip(&mut self.held),
                count: &mut self.count,
            },
        );
    }
}

const SAME_ORDER: &str = "a game visits the same parts in the same order";

impl Visitor for Parts {
    fn part<T: Clone + Eq + Hash + 'static>(&mut self, part: &mut T) {
        self.held.push(0);
        self.shelves.push(Box::new(Shelf {
            values: vec![part.clone()],
            numbers: [(part.clone(), 0)].into_iter().collect(),
        }));
    }
}

struct Unpacker<Slots>(Slots);

impl<'a, Slots: Iterator<Item = (&'a Box<dyn Any>, (&'a mut u32, &'a u32))>> Visitor
    for Unpacker<Slots>
{
    fn part<T: Clone + Eq + Hash + 'static>(&mut self, part: &mut T) {
        let (shelf, (held, &number)) = self.0.next().expect(SAME_ORDER);
        if std::mem::replace(held, number) != number {
            part.clone_from(
                &shelf.downcast_ref::<Shelf<T>>().expect(SAME_ORDER).values[number as usize],
            );
        }
    }
}

struct Packer<'a, Slots> {
    slots: Slots,
    count: &'a mut usize,
}

impl<'a, Slots: Iterator<Item = (&'a mut Box<dyn Any>, &'a mut u32)>> Visitor
    for Packer<'a, Slots>
{
    fn part<T: Clone + Eq + Hash + 'static>(&mut self, part: &mut T) {
        let (shelf, number) = self.slots.next().expect(SAME_ORDER);
        let shelf = shelf.downcast_mut::<Shelf<T>>().expect(SAME_ORDER);
        if shelf.values[*number as usize] == *part {
            return;
        }
        *number = shelf.numbers.get(part).copied().unwrap_or_else(|| {
            let fresh = shelf.values.len() as u32;
            shelf.values.push(part.clone());
            shelf.numbers.insert(part.clone(), fresh);
            *self.count += 1;
            fresh
        });
    }
}
