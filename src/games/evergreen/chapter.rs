//! A scenario as one chapter of a campaign: who goes on, and with what.

use super::Evergreen;
use super::rules::events::Event;
use super::state::{Conditions, State};
use super::terms::{Degree, Die};
use crate::engine::{Chapter, CharacterId, Id, MetricId, Observer};
use crate::text::fold_name;

#[derive(Clone, Default)]
pub struct Kept {
    counters: [u32; 3],
    conditions: [Conditions; 3],
    /// Every bond that any chapter so far has listed, by its folded name. None if it is broken.
    bonds: Vec<(String, Option<Die>)>,
}

impl Evergreen {
    fn bond_names(&self, who: CharacterId) -> impl Iterator<Item = String> {
        self.file.party[who.index()]
            .bonds
            .iter()
            .map(|bond| fold_name(&bond.name))
    }
}

impl Chapter for Evergreen {
    type Kept = Kept;

    const CONDITION: &'static [(&'static str, i32)] = &[
        ("minor", 0),
        ("serious", 0),
        ("critical", 0),
        ("points", 0),
        ("broken_bonds", 0),
    ];

    fn as_chapter(&self, _: &dyn Fn(&str) -> u16) -> Self {
        Self::new(self.file.clone())
    }

    fn admit(
        &self,
        state: &mut State,
        who: CharacterId,
        kept: &Kept,
        log: &mut impl Observer<Event>,
    ) {
        let own = &mut state[who];
        own.conditions = kept
            .conditions
            .map(|track| track.merged_anew(self.rules.merge));
        own.counters = kept.counters;
        self.log_arrival(who, own, log);
        for (bond, name) in own.bonds.iter_mut().zip(self.bond_names(who)) {
            if let Some((_, die)) = kept.bonds.iter().find(|(known, _)| *known == name) {
                bond.die = *die;
            }
        }
    }

    fn leave_out(&self, state: &mut State, who: CharacterId) {
        state.party.lost.insert(who);
    }

    fn condition(&self, state: &State, who: CharacterId) -> impl Iterator<Item = i32> {
        let own = &state[who];
        let count = |degree| {
            own.conditions
                .iter()
                .map(|track| i32::from(track[degree]))
                .sum()
        };
        let broken = own.bonds.iter().filter(|bond| bond.die.is_none()).count();
        Degree::REAL
            .map(count)
            .into_iter()
            .chain([own.counters.iter().sum::<u32>() as i32, broken as i32])
    }

    fn goes_on(&self, state: &State, who: CharacterId) -> bool {
        !state.party.lost.contains(who)
    }

    fn keep(&self, state: &State, who: CharacterId, kept: &mut Kept) {
        let own = &state[who];
        (kept.counters, kept.conditions) = (own.counters, own.conditions);
        for (bond, name) in own.bonds.iter().zip(self.bond_names(who)) {
            kept.bonds.retain(|(known, _)| *known != name);
            kept.bonds.push((name, bond.die));
        }
    }

    fn losses_by_place(&self) -> Vec<(String, MetricId)> {
        let scenes = self.file.scenes.iter().zip(&self.scenes);
        scenes
            .map(|(given, scene)| (given.name.clone(), scene.losses))
            .collect()
    }
}
