//! A reviewed file made playable: names become indices, and each purchase is worked out in advance.

use super::meters::Meters;
use super::rules::Purchases;
use super::setup::file::{File, SceneFile};
use super::setup::rulebook::Rulebook;
use super::setup::{CharacterSheet, Scene, Slot, fill_defaults, stakes_left_to_rules};
use super::state::State;
use super::terms::Move;
use crate::engine::{CharacterId, Id, Metrics, OtherOrders, Set};

pub struct Evergreen {
    pub(super) file: File,
    pub(super) rules: Rulebook,
    /// See [`Game::left_to_rules`](crate::engine::Game::left_to_rules).
    pub(super) left_to_rules: Vec<(String, String)>,
    pub(super) everyone: Set<CharacterId>,
    pub(super) sheets: Vec<CharacterSheet>,
    pub(super) purchases: Vec<Purchases>,
    pub(super) scenes: Vec<Scene>,
    pub(super) has_branches: bool,
    /// One for each round, from round 1.
    pub(super) schedule: Vec<Slot>,
    pub(super) start: State,
    pub(super) metrics: Metrics,
    pub(super) meters: Meters,
    pub(super) other_orders: OtherOrders<Self>,
}

impl Evergreen {
    pub(super) fn new(mut file: File) -> Self {
        let left_to_rules = stakes_left_to_rules(&file);
        fill_defaults(&mut file);
        let start = State::new(&file);
        let mut metrics = Metrics::default();
        let meters = Meters::declare(&mut metrics, &file, &start);
        let mut wins = (0..).map(|index| meters.won.of(index));
        let mut fights = (0..).map(|index| meters.defused.of(index));
        let scene = |(index, scene): (usize, &SceneFile)| {
            let won = scene.can_be_won().then(|| wins.next()).flatten();
            let defused = (scene.kind == Move::Fight).then(|| fights.next()).flatten();
            Scene::new(index, &file, won, defused)
        };
        let slots = |(scene, &SceneFile { repeat: last, .. }): (usize, &SceneFile)| {
            (1..=last).map(move |repeat| Slot {
                scene,
                repeat,
                is_last: repeat == last,
            })
        };
        Self {
            rules: file.rules.clone(),
            everyone: CharacterId::first(file.party.len()).collect(),
            sheets: file
                .party
                .iter()
                .map(|character| CharacterSheet::new(character, &file.rules))
                .collect(),
            purchases: file
                .party
                .iter()
                .map(|character| Purchases::new(character, &file.rules))
                .collect(),
            scenes: file.scenes.iter().enumerate().map(scene).collect(),
            schedule: file.scenes.iter().enumerate().flat_map(slots).collect(),
            has_branches: file
                .scenes
                .iter()
                .any(|scene| scene.if_won.is_some() || scene.unless_won.is_some()),
            other_orders: OtherOrders::default(),
            file,
            left_to_rules,
            start,
            metrics,
            meters,
        }
    }

    pub(super) fn name(&self, who: CharacterId) -> &String {
        &self.file.party[who.index()].name
    }
}
