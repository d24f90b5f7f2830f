//! What a game must provide to be played as one chapter of several.

use super::{CharacterId, Game, MetricId, Observer, Set};

/// The people of a group that travels with the party.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct People {
    pub able: u16,
    pub helpless: u16,
}

impl People {
    pub fn count(self) -> u16 {
        self.able + self.helpless
    }
}

pub trait Chapter: Game {
    /// What a character takes from one chapter to the next.
    type Kept: Clone + Default + Send + Sync;

    /// The figures that say what state a character is in, each with the least that it can be.
    const CONDITION: &'static [(&'static str, i32)];

    /// A copy that remembers whatever [`Chapter::keep`] will ask. `most_people` gives the most that
    /// a group of this name can arrive with.
    fn as_chapter(&self, most_people: &dyn Fn(&str) -> u16) -> Self;

    /// Those whose part the file has ended before play begins.
    fn out_of_play(&self) -> Set<CharacterId> {
        Set::EMPTY
    }

    /// Replaces what the file gives for a character, before the game is prepared.
    fn admit(
        &self,
        state: &mut Self::State,
        who: CharacterId,
        kept: &Self::Kept,
        log: &mut impl Observer<Self::Event>,
    );

    fn leave_out(&self, state: &mut Self::State, who: CharacterId);

    /// Called once everyone has been admitted or left out.
    fn settle(&self, _state: &mut Self::State) {}

    /// One value for each of [`Chapter::CONDITION`].
    fn condition(&self, state: &Self::State, who: CharacterId) -> impl Iterator<Item = i32>;

    /// Whether a character who played goes on from this end of the game.
    fn goes_on(&self, state: &Self::State, who: CharacterId) -> bool;

    /// Brings `kept` up to date for a character who goes on.
    fn keep(&self, state: &Self::State, who: CharacterId, kept: &mut Self::Kept);

    /// Each group, as the file gives it.
    fn groups(&self) -> Vec<(&String, People)> {
        Vec::new()
    }
    /// As [`Chapter::admit`], for the group in this place of [`Chapter::groups`].
    fn admit_group(
        &self,
        _state: &mut Self::State,
        _group: usize,
        _people: People,
        _log: &mut impl Observer<Self::Event>,
    ) {
    }
    /// Those of a group who go on from this end of the game, whose metrics have these values.
    fn people_going_on(&self, _state: &Self::State, _group: usize, _values: &[i32]) -> People {
        People::default()
    }

    /// Each zone or scene, with the metric that counts those lost in it.
    fn losses_by_place(&self) -> Vec<(String, MetricId)>;
}
