//! Typed indices, with sets and fixed tables of them that need no allocation and no bounds check.

use super::MAX_CHARACTERS;
use std::marker::PhantomData;
use std::ops::{BitAnd, BitOr, BitOrAssign, Index, IndexMut, Sub};

/// The place of a thing in its list in the scenario file.
pub trait Id: Copy + Eq + Send + Sync + 'static {
    fn new(index: usize) -> Self;
    fn index(self) -> usize;

    fn first(count: usize) -> impl Iterator<Item = Self> + Clone {
        (0..count).map(Self::new)
    }
}

/// Declares an [`Id`].
macro_rules! id {
    ($name:ident) => {
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        pub struct $name(pub u8);

        impl $crate::engine::Id for $name {
            fn new(index: usize) -> Self {
                Self(index as u8)
            }

            fn index(self) -> usize {
                self.0.into()
            }
        }
    };
}
pub(crate) use id;

id!(CharacterId);

/// Up to 64 ids. As an iterator it gives them in the order of the file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Set<I>(u64, PhantomData<I>);

impl<I: Id> Set<I> {
    pub const EMPTY: Self = Self(0, PhantomData);
    /// For narrowing another set. It has ids that stand for nothing.
    pub const ANY: Self = Self(u64::MAX, PhantomData);

    /// Bit `n` stands for the id whose index is `n`.
    pub fn from_bits(bits: u64) -> Self {
        Self(bits, PhantomData)
    }

    /// At least one.
    pub fn first_few(count: usize) -> Self {
        Self::from_bits(u64::MAX >> (u64::BITS as usize - count))
    }

    pub fn of(id: I) -> Self {
        Self::when(true, id)
    }

    /// Just `id` if the condition holds, else empty; without a branch.
    fn when(condition: bool, id: I) -> Self {
        Self(
            u64::from(condition).wrapping_shl(id.index() as u32),
            PhantomData,
        )
    }

    pub fn contains(self, id: I) -> bool {
        self.0.wrapping_shr(id.index() as u32) & 1 == 1
    }

    /// Whether the two have a member in common.
    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn size(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn first(mut self) -> Option<I> {
        self.next()
    }

    pub fn insert(&mut self, id: I) {
        *self |= Self::of(id);
    }

    pub fn remove(&mut self, id: I) {
        *self = self.without(id);
    }

    pub fn set(&mut self, id: I, member: bool) {
        *self = self.without(id) | Self::when(member, id);
    }

    pub fn without(self, id: I) -> Self {
        self - Self::of(id)
    }

    /// The members that come after `id`.
    pub fn after(self, id: I) -> Self {
        Self(
            self.0 & (!1u64).wrapping_shl(id.index() as u32),
            PhantomData,
        )
    }

    /// The members for which `test` holds.
    #[inline(always)]
    pub fn such_that(self, test: impl Fn(I) -> bool) -> Self {
        let mut passing = Self::EMPTY;
        for id in self {
            passing |= Self::when(test(id), id);
        }
        passing
    }
}

impl<I: Id> Default for Set<I> {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<I: Id> Iterator for Set<I> {
    type Item = I;

    fn next(&mut self) -> Option<I> {
        (self.0 != 0).then(|| {
            let index = self.0.trailing_zeros();
            self.0 &= self.0 - 1;
            I::new(index as usize)
        })
    }
}

impl<I: Id> FromIterator<I> for Set<I> {
    fn from_iter<T: IntoIterator<Item = I>>(ids: T) -> Self {
        ids.into_iter()
            .fold(Self::EMPTY, |set, id| set | Self::of(id))
    }
}

impl<I> BitAnd for Set<I> {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0, PhantomData)
    }
}

impl<I> BitOr for Set<I> {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0, PhantomData)
    }
}

impl<I> BitOrAssign for Set<I> {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl<I> Sub for Set<I> {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0, PhantomData)
    }
}

/// One `T` for each id, up to the limit `N`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Per<I, T, const N: usize = MAX_CHARACTERS>(pub [T; N], PhantomData<I>);

impl<I, T: Copy, const N: usize> Per<I, T, N> {
    pub fn filled(value: T) -> Self {
        Self([value; N], PhantomData)
    }

    pub fn first_mut(&mut self, count: usize) -> &mut [T] {
        &mut self.0[..count.min(N)]
    }
}

impl<I, T: Default, const N: usize> Default for Per<I, T, N> {
    fn default() -> Self {
        Self::from_iter([])
    }
}

impl<I, T: Default, const N: usize> FromIterator<T> for Per<I, T, N> {
    fn from_iter<Items: IntoIterator<Item = T>>(items: Items) -> Self {
        let mut items = items.into_iter().fuse();
        Self(
            std::array::from_fn(|_| items.next().unwrap_or_default()),
            PhantomData,
        )
    }
}

// Ids are always below N. The remainder only tells the compiler so.
impl<I: Id, T, const N: usize> Index<I> for Per<I, T, N> {
    type Output = T;

    fn index(&self, id: I) -> &T {
        &self.0[id.index() % N]
    }
}

impl<I: Id, T, const N: usize> IndexMut<I> for Per<I, T, N> {
    fn index_mut(&mut self, id: I) -> &mut T {
        &mut self.0[id.index() % N]
    }
}
