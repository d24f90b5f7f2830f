//! What a game must provide to be played as one chapter of several.

use super::{CharacterId, Game, MetricId, Observer};

pub trait Chapter: Game {
    /// What a character takes from one chapter to the next.
    type Kept: Clone + Default + Send + Sync;

    /// The figures that say what state a character is in, each with the least that it can be.
    const CONDITION: &'static [(&'static str, i32)];

    /// A copy that remembers whatever [`Chapter::keep`] will ask.
    fn as_chapter(&self) -> Self;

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

    /// Each zone or scene, with the metric that counts those lost in it.
    fn losses_by_place(&self) -> Vec<(String, MetricId)>;
}
