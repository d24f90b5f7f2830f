//! The consequences that a character bears after taking a bargain.

use super::terms::MAX_STRAINS;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Strains {
    count: u8,
    /// For each, the rounds left, this one included. The longest is first, so that equal loads are equal states.
    rounds_left: [u8; MAX_STRAINS],
}

impl Strains {
    pub fn count(&self) -> u8 {
        self.count
    }

    pub fn rounds_left(&self) -> &[u8] {
        &self.rounds_left[..self.count.into()]
    }

    /// Its rounds left; 0 if there is none.
    pub fn longest(&self) -> u8 {
        self.rounds_left[0]
    }

    /// One of 0 rounds is none.
    pub fn add(&mut self, rounds: u8) {
        if rounds > 0 {
            self.rounds_left[usize::from(self.count)] = rounds;
            self.count += 1;
            self.rounds_left[..self.count.into()].sort_unstable_by(|a, b| b.cmp(a));
        }
    }

    #[inline]
    pub fn pass_round(&mut self) {
        if self.count == 0 {
            return;
        }
        for rounds in &mut self.rounds_left[..self.count.into()] {
            *rounds -= 1;
            self.count -= u8::from(*rounds == 0);
        }
    }
}

impl FromIterator<u8> for Strains {
    fn from_iter<Rounds: IntoIterator<Item = u8>>(each: Rounds) -> Self {
        let mut strains = Self::default();
        each.into_iter().for_each(|rounds| strains.add(rounds));
        strains
    }
}
