//! Packs a state into a few numbers. Millions of states are made of a few thousand different
//! characters and zones, so each distinct part is kept once and a state lists their numbers.

use super::key::{self, Block, Key, Slots};
use super::states::SHARDS;
use crate::engine::{CharacterId, Game, Part, Set, Visitor};
use parking_lot::Mutex;
use rustc_hash::{FxBuildHasher, FxHashMap};
use std::any::Any;
use std::hash::BuildHasher;

const SAME_ORDER: &str = "a game visits the same parts in the same order";

/// The values seen in one part of the state.
struct Interner<T> {
    values: Vec<T>,
    numbers: FxHashMap<T, u32>,
    /// Met since the last [`Parts::settle`].
    fresh: Mutex<FxHashMap<T, u32>>,
}

/// A value's place in its interner depends on which thread met it first. The remainder of its number
/// depends on the value alone, so a state goes to the same shard on any number of threads.
fn number(place: usize, value: &impl Part) -> u32 {
    (place * SHARDS) as u32 + FxBuildHasher.hash_one(value) as u32 % SHARDS as u32
}

fn place(number: u32) -> usize {
    number as usize / SHARDS
}

impl<T: Part> Interner<T> {
    fn number_of(&self, value: &T) -> u32 {
        self.numbers.get(value).copied().unwrap_or_else(|| {
            let mut fresh = self.fresh.lock();
            let next = number(self.values.len() + fresh.len(), value);
            *fresh.entry(value.clone()).or_insert(next)
        })
    }
}

trait AnyInterner: Any + Send + Sync {
    /// Gives the number of its values.
    fn settle(&mut self) -> usize;
}

impl<T: Part> AnyInterner for Interner<T> {
    fn settle(&mut self) -> usize {
        let mut fresh = Vec::from_iter(self.fresh.get_mut().drain());
        fresh.sort_by_key(|&(_, number)| number);
        for (value, number) in fresh {
            self.values.push(value.clone());
            self.numbers.insert(value, number);
        }
        self.values.len()
    }
}

fn typed<T: Part>(interner: &dyn AnyInterner) -> &Interner<T> {
    (interner as &dyn Any).downcast_ref().expect(SAME_ORDER)
}

#[derive(Default)]
pub struct Parts {
    interners: Vec<Box<dyn AnyInterner>>,
    owners: Vec<Option<CharacterId>>,
    /// Their numbers before any die is rolled.
    start: Vec<u32>,
}

impl Parts {
    pub fn new<G: Game>(game: &G) -> Self {
        let mut parts = Self::default();
        game.visit(&mut game.start().clone(), &mut parts);
        parts
    }

    pub fn count(&self) -> usize {
        self.interners.len()
    }

    /// The key of the state before any die is rolled.
    pub fn start(&self) -> Vec<Block> {
        key::of(&self.start)
    }

    /// Where in a key the own parts of everyone else are.
    pub fn of_others(&self, concerned: Set<CharacterId>) -> Slots {
        let is_anothers = |owner: &Option<_>| owner.is_some_and(|owner| !concerned.contains(owner));
        Slots::new(self.owners.iter().map(is_anothers))
    }

    /// Reads a key's roster, which is its first part, without unpacking the rest.
    pub fn roster_reader<'a, G: Game>(&'a self) -> impl Fn(&Key) -> &'a G::Roster + Sync {
        let rosters = &typed::<G::Roster>(self.interners[0].as_ref()).values;
        |key| &rosters[place(key[0][0])]
    }

    /// Makes the parts just met fit to be unpacked, and tells how many distinct parts are kept.
    pub fn settle(&mut self) -> usize {
        self.interners
            .iter_mut()
            .map(|interner| interner.settle())
            .sum()
    }

    /// `held` is the key of what `state` holds now, so that only the parts that differ are unpacked.
    pub fn unpack<G: Game>(&self, game: &G, key: &Key, state: &mut G::State, held: &mut Key) {
        let numbers = held.as_flattened_mut().iter_mut().zip(key.as_flattened());
        let slots = self.interners.iter().zip(numbers);
        game.visit(state, &mut Unpacker(slots));
    }

    /// Brings `held` up to date after the state has changed.
    pub fn repack<G: Game>(&self, game: &G, state: &mut G::State, held: &mut Key) {
        let slots = self.interners.iter().zip(held.as_flattened_mut());
        game.visit(state, &mut Packer(slots));
    }
}

impl Visitor for Parts {
    fn part<T: Part>(&mut self, part: &mut T) {
        let number = number(0, part);
        self.start.push(number);
        self.owners.push(None);
        self.interners.push(Box::new(Interner {
            values: vec![part.clone()],
            numbers: [(part.clone(), number)].into_iter().collect(),
            fresh: Mutex::default(),
        }));
    }

    fn part_of<T: Part>(&mut self, who: CharacterId, part: &mut T) {
        self.part(part);
        self.owners[self.interners.len() - 1] = Some(who);
    }
}

struct Unpacker<Rest>(Rest);

impl<'a, Rest: Iterator<Item = (&'a Box<dyn AnyInterner>, (&'a mut u32, &'a u32))>> Visitor
    for Unpacker<Rest>
{
    fn part<T: Part>(&mut self, part: &mut T) {
        let (interner, (held, &number)) = self.0.next().expect(SAME_ORDER);
        if std::mem::replace(held, number) != number {
            part.clone_from(&typed::<T>(interner.as_ref()).values[place(number)]);
        }
    }
}

struct Packer<Rest>(Rest);

impl<'a, Rest: Iterator<Item = (&'a Box<dyn AnyInterner>, &'a mut u32)>> Visitor for Packer<Rest> {
    fn part<T: Part>(&mut self, part: &mut T) {
        let (interner, held) = self.0.next().expect(SAME_ORDER);
        let interner = typed::<T>(interner.as_ref());
        if interner.values.get(place(*held)) != Some(part) {
            *held = interner.number_of(part);
        }
    }
}
