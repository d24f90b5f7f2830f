//! Dice as people write them, such as `3d6`, `2d10!` or `4d6kh3`, and every way in which they can fall.

use parking_lot::Mutex;
use std::collections::BTreeMap;
use std::fmt;

pub const MOST_DICE: u8 = 6;
pub const MOST_SIDES: u8 = 20;
/// Dice that fall in no more ways than these are sampled with one draw, from a list of the ways.
const MOST_LISTED_WAYS: usize = 4096;
/// One more than a die can count for.
const LOWEST_DICE: usize = 2 * MOST_SIDES as usize + 1;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Keep {
    All,
    Highest(u8),
    Lowest(u8),
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Terms {
    count: u8,
    sides: u8,
    /// A die that shows its top face is rolled once more, and the two count as one die.
    explodes: bool,
    keep: Keep,
}

/// The dice of one kind of roll.
#[derive(Clone, Copy, serde::Serialize, serde::Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Formula {
    terms: Terms,
    /// Each way to fall, all equally likely. Empty if there are too many, or they are not alike.
    listed: &'static [Throw],
    tables: &'static Tables,
}

/// The dice of one roll as they fell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(8))]
pub struct Throw {
    /// Dropped dice too, and then zeros. All are 0 where only the total was reported.
    faces: [u8; MOST_DICE as usize],
    total: u8,
    lowest: u8,
}

/// Throws that a rule cannot tell apart: one of them, and the ways to get any.
pub type Alike = (Throw, u64);

struct Tables {
    listed: Vec<Throw>,
    by_total: Vec<Alike>,
    by_total_and_lowest: Vec<Alike>,
}

impl Throw {
    pub fn has_faces(self) -> bool {
        self.faces[0] > 0
    }

    /// The faces, or the total where they are not known.
    pub fn shown(self) -> Vec<u8> {
        match self.has_faces() {
            true => self.faces.into_iter().filter(|&face| face > 0).collect(),
            false => vec![self.total],
        }
    }

    /// Of the dice that are kept, as is the lowest.
    pub fn total(self) -> i32 {
        self.total.into()
    }

    pub fn lowest(self) -> i32 {
        self.lowest.into()
    }
}

impl Terms {
    fn parse(text: &str) -> Option<Self> {
        let text = text.split_whitespace().collect::<String>().to_lowercase();
        let number = |text: &str| text.parse::<u8>().ok().filter(|_| !text.starts_with('+'));
        let (count, rest) = text.split_once(['d', 'к', 'д'])?;
        let count = if count.is_empty() { 1 } else { number(count)? };
        let (die, keep) = match (rest.split_once("kh"), rest.split_once("kl")) {
            (Some((die, kept)), _) => (die, Keep::Highest(number(kept)?)),
            (_, Some((die, kept))) => (die, Keep::Lowest(number(kept)?)),
            _ => (rest, Keep::All),
        };
        let terms = Self {
            count,
            sides: number(die.strip_suffix('!').unwrap_or(die))?,
            explodes: die.ends_with('!'),
            keep,
        };
        let can_be = (1..=MOST_DICE).contains(&count)
            && (2..=MOST_SIDES).contains(&terms.sides)
            && (1..=count).contains(&terms.kept());
        can_be.then_some(terms)
    }

    fn kept(self) -> u8 {
        match self.keep {
            Keep::All => self.count,
            Keep::Highest(kept) | Keep::Lowest(kept) => kept,
        }
    }

    /// The places of the dice that are kept, once all are in ascending order.
    fn kept_places(self) -> std::ops::Range<usize> {
        let first = match self.keep {
            Keep::Highest(kept) => self.count - kept,
            Keep::All | Keep::Lowest(_) => 0,
        };
        first.into()..(first + self.kept()).into()
    }

    fn throw(self, faces: [u8; MOST_DICE as usize]) -> Throw {
        let mut ascending = faces;
        ascending[..self.count.into()].sort_unstable();
        let kept = &ascending[self.kept_places()];
        Throw {
            faces,
            total: kept.iter().sum(),
            lowest: kept[0],
        }
    }

    /// What one die can count for, each with its ways.
    fn values(self) -> Vec<(u8, u64)> {
        let sides = self.sides;
        match self.explodes {
            true => (1..sides)
                .map(|face| (face, sides.into()))
                .chain((1..=sides).map(|more| (sides + more, 1)))
                .collect(),
            false => (1..=sides).map(|face| (face, 1)).collect(),
        }
    }

    /// Visits each set of faces once, in ascending order, with the ways to get it in any order.
    /// `repeats` is how often the last of the dice `so_far` has come up.
    fn each_set(
        self,
        values: &[(u8, u64)],
        (mut faces, so_far, repeats): ([u8; MOST_DICE as usize], usize, u64),
        ways: u64,
        visit: &mut impl FnMut(Alike),
    ) {
        if so_far == usize::from(self.count) {
            return visit((self.throw(faces), ways));
        }
        for (index, &(face, own_ways)) in values.iter().enumerate() {
            let repeats = if index == 0 { repeats + 1 } else { 1 };
            faces[so_far] = face;
            let ways = ways * (so_far as u64 + 1) / repeats * own_ways;
            self.each_set(&values[index..], (faces, so_far + 1, repeats), ways, visit);
        }
    }

    fn tables(self) -> Tables {
        let (sides, count) = (usize::from(self.sides), u32::from(self.count));
        let mut classes = vec![[None::<Alike>; LOWEST_DICE]; 256];
        self.each_set(
            &self.values(),
            ([0; _], 0, 0),
            1,
            &mut |(throw, ways): Alike| {
                classes[usize::from(throw.total)][usize::from(throw.lowest)]
                    .get_or_insert((throw, 0))
                    .1 += ways;
            },
        );
        let of_total = |by_lowest: &[Option<Alike>; LOWEST_DICE]| {
            by_lowest
                .iter()
                .flatten()
                .copied()
                .reduce(|(first, sum), (_, ways)| (first, sum + ways))
        };
        let way = |number: usize| {
            let face = |place: usize| match count.checked_sub(place as u32 + 1) {
                Some(later) => (number / sides.pow(later) % sides) as u8 + 1,
                None => 0,
            };
            self.throw(std::array::from_fn(face))
        };
        let ways =
            Some(sides.pow(count)).filter(|&ways| ways <= MOST_LISTED_WAYS && !self.explodes);
        Tables {
            listed: (0..ways.unwrap_or(0)).map(way).collect(),
            by_total: classes.iter().filter_map(of_total).collect(),
            by_total_and_lowest: classes.into_iter().flatten().flatten().collect(),
        }
    }
}

impl Formula {
    /// As JSON Schema checks one.
    pub const PATTERN: &str = "^ *[1-6]? *[dDкКдД] *([2-9]|1[0-9]|20) *!? *([kK][hHlL] *[1-6])? *$";

    /// None for dice that cannot be.
    pub fn parse(text: &str) -> Option<Self> {
        /// A search loads thousands of scenarios with the same dice, so each kind's tables are kept for good.
        static KNOWN: Mutex<BTreeMap<Terms, &'static Tables>> = Mutex::new(BTreeMap::new());
        let terms = Terms::parse(text)?;
        let tables = *KNOWN
            .lock()
            .entry(terms)
            .or_insert_with(|| Box::leak(Box::new(terms.tables())));
        Some(Self {
            terms,
            listed: &tables.listed,
            tables,
        })
    }

    pub fn count(&self) -> u8 {
        self.terms.count
    }

    pub fn sides(&self) -> u8 {
        self.terms.sides
    }

    pub fn explodes(&self) -> bool {
        self.terms.explodes
    }

    pub(super) fn listed(&self) -> &'static [Throw] {
        self.listed
    }

    /// In ascending order of the total.
    pub fn outcomes(&self, sees_lowest: bool) -> &'static [Alike] {
        if sees_lowest {
            &self.tables.by_total_and_lowest
        } else {
            &self.tables.by_total
        }
    }

    /// Each total, from the least, with its chance.
    pub fn totals(&self) -> impl DoubleEndedIterator<Item = (i32, f64)> + Clone + use<> {
        let all: u64 = self.tables.by_total.iter().map(|(_, ways)| ways).sum();
        self.outcomes(false)
            .iter()
            .map(move |&(throw, ways)| (throw.total(), ways as f64 / all as f64))
    }

    pub fn mean(&self) -> f64 {
        self.totals()
            .map(|(total, chance)| f64::from(total) * chance)
            .sum()
    }

    /// `die` gives the face of the next single die.
    pub(super) fn roll_one_by_one(&self, mut die: impl FnMut(u8) -> u8) -> Throw {
        let (
            Terms {
                count,
                sides,
                explodes,
                ..
            },
            mut faces,
        ) = (self.terms, [0; _]);
        for face in &mut faces[..count.into()] {
            *face = die(sides);
            if explodes && *face == sides {
                *face += die(sides);
            }
        }
        self.terms.throw(faces)
    }

    /// The throw with these faces; None if there is no such. A die that exploded is either its sum or its two faces.
    pub fn with_faces(&self, typed: &[u8]) -> Option<Throw> {
        let (terms, mut typed, mut faces) = (self.terms, typed.iter().copied(), [0; _]);
        for face in &mut faces[..terms.count.into()] {
            *face = typed.next()?;
            if terms.explodes && *face == terms.sides {
                *face += typed
                    .next()
                    .filter(|more| (1..=terms.sides).contains(more))?;
            }
            terms.values().iter().find(|(value, _)| value == face)?;
        }
        typed.next().is_none().then(|| terms.throw(faces))
    }

    /// A throw of which only the total is known; None if the dice cannot give it. Its lowest die is drawn from the
    /// ways to make that total.
    pub fn with_total(&self, total: u8, dice: &mut impl super::Dice) -> Option<Throw> {
        let mut alike = self
            .outcomes(true)
            .iter()
            .filter(|(throw, _)| throw.total == total);
        let mut left: u64 = alike.clone().map(|(_, ways)| ways).sum();
        let &(drawn, _) = alike.find(|(_, ways)| {
            let share = *ways as f64 / left as f64;
            left -= ways;
            dice.happens(share.into())
        })?;
        Some(Throw {
            faces: [0; _],
            ..drawn
        })
    }

    /// What [`Throw::shown`] gives, each with whether it is kept.
    pub fn faces_of(&self, throw: Throw) -> Vec<(u8, bool)> {
        let shown = throw.shown();
        let mut ascending = Vec::from_iter(0..shown.len());
        ascending.sort_by_key(|&place| shown[place]);
        let is_kept =
            |place| !throw.has_faces() || ascending[self.terms.kept_places()].contains(&place);
        (0..)
            .zip(&shown)
            .map(|(place, &face)| (face, is_kept(place)))
            .collect()
    }
}

impl fmt::Display for Formula {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Terms {
            count,
            sides,
            explodes,
            keep,
        } = self.terms;
        write!(out, "{count}d{sides}{}", if explodes { "!" } else { "" })?;
        match keep {
            Keep::All => Ok(()),
            Keep::Highest(kept) => write!(out, "kh{kept}"),
            Keep::Lowest(kept) => write!(out, "kl{kept}"),
        }
    }
}

impl fmt::Debug for Formula {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}

impl From<Formula> for String {
    fn from(formula: Formula) -> Self {
        formula.to_string()
    }
}

impl TryFrom<String> for Formula {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        Self::parse(&text).ok_or(text)
    }
}

#[cfg(test)]
mod tests {
    use super::super::{Dice, Odds, Seed, Seeded};
    use super::*;

    fn formula(text: &str) -> Formula {
        Formula::parse(text).unwrap()
    }

    #[test]
    fn dice_are_read_as_people_write_them() {
        for (typed, meant) in [
            ("3D6", "3d6"),
            ("д20", "1d20"),
            (" 2 К 10 ", "2d10"),
            ("4d6!KH3", "4d6!kh3"),
            ("2d20kl1", "2d20kl1"),
        ] {
            assert_eq!(formula(typed).to_string(), meant);
        }
        for typed in [
            "0d6",
            "7d6",
            "3d6kh4",
            "d1",
            "d21",
            "3d6kh0",
            "3d6+1",
            "3d6!!",
            "3d6kh",
            "4d6kh3!",
            "3",
            "",
            "+3d6",
            "4d6kh3kl2",
        ] {
            assert!(Formula::parse(typed).is_none(), "{typed}");
        }
    }

    #[test]
    fn the_tables_have_the_odds_of_the_dice_rolled_one_by_one() {
        for dice in ["3d6", "d20", "2d4!", "4d3kh2", "3d4!kl2", "3d2!kh1"].map(formula) {
            let seen = |throw: Throw| (throw.total, throw.lowest);
            let by_table = Odds::of(|source| source.throw(&dice, true, seen).1);
            let by_hand = Odds::of(|source| {
                seen(dice.roll_one_by_one(|sides| source.die(sides, |face| face).1))
            });
            for &(throw, _) in dice.outcomes(true) {
                let is_it = |other: &(u8, u8)| *other == seen(throw);
                assert!(
                    by_table
                        .fraction(is_it)
                        .compare(by_hand.fraction(is_it))
                        .is_eq(),
                    "{dice}"
                );
            }
        }
    }

    #[test]
    fn the_largest_dice_are_counted_exactly() {
        let ways = formula("6d20!kh3")
            .outcomes(false)
            .iter()
            .map(|(_, ways)| ways);
        assert_eq!(ways.sum::<u64>(), 20u64.pow(12));
    }

    #[test]
    fn typed_faces_and_totals_must_be_possible() {
        let total = |dice, faces: &[u8]| formula(dice).with_faces(faces).map(Throw::total);
        assert_eq!(total("4d6kh3", &[1, 6, 3, 4]), Some(13));
        assert_eq!(
            [total("2d6!", &[6, 3, 2]), total("2d6!", &[9, 2])],
            [Some(11); 2]
        );
        for (dice, faces) in [
            ("3d6", &[1, 2][..]),
            ("3d6", &[1, 2, 7]),
            ("2d6!", &[2, 6]),
            ("2d6!", &[6, 7, 1]),
            ("2d6", &[1, 1, 1]),
            ("2d6", &[0, 1]),
        ] {
            assert_eq!(total(dice, faces), None, "{dice} {faces:?}");
        }
        let source = &mut Seeded::new(Seed(1), 1);
        assert!(formula("d6!").with_total(6, source).is_none());
        assert_eq!(
            formula("2d10").with_total(20, source).map(Throw::lowest),
            Some(10)
        );
    }
}
