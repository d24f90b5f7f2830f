//! A reviewed file made playable: names become indices, and each purchase is worked out in advance.

use super::file::{CharacterFile, File, Opponent, SceneFile, Stakes};
use super::meters::Meters;
use super::rulebook::Rulebook;
use super::rules::Purchase;
use super::state::State;
use super::terms::*;
use crate::dice::Probability;
use crate::engine::{CharacterId, Id, MetricId, Metrics, Per, Set};
use crate::text::Word;

pub struct Evergreen {
    pub(super) file: File,
    pub(super) rules: Rulebook,
    pub(super) everyone: Set<CharacterId>,
    pub(super) sheets: Vec<Sheet>,
    pub(super) scenes: Vec<Scene>,
    /// One for each round, from round 1.
    pub(super) schedule: Vec<Slot>,
    pub(super) start: State,
    pub(super) metrics: Metrics,
    pub(super) meters: Meters,
}

#[derive(Clone, Copy)]
pub struct Slot {
    pub scene: usize,
    /// From 1.
    pub repeat: u16,
    pub is_last: bool,
}

/// What never changes about a character.
pub struct Sheet {
    pub compel: Probability,
    pub fight: Fighting,
    pub has_weapon: bool,
    pub forces_bonds: bool,
    /// The critical conditions on each track that take them out.
    pub out_at: [u16; 3],
    /// By stat and hindrance, then by points; the last serves for any more.
    purchases: [[Vec<Purchase>; 2]; 3],
}

impl Sheet {
    fn new(character: &CharacterFile, rules: &Rulebook) -> Self {
        let purchases = |stat: Stat| {
            [false, true].map(|is_hindered| {
                rules.purchases_by_points(character.spend, character.die(stat), character.traits_for(stat), is_hindered)
            })
        };
        Self {
            compel: character.traits.iter().map(|known| known.compel.value()).fold(0.0, f64::max).into(),
            fight: character.fight,
            has_weapon: character.weapon,
            forces_bonds: character.force_bonds,
            out_at: [
                rules.criticals_that_take_out(character.reptile),
                rules.criticals_that_take_out(character.limbic),
                u16::MAX,
            ],
            purchases: [Stat::Reptile, Stat::Limbic, Stat::Neocortex].map(purchases),
        }
    }

    #[inline(always)]
    pub fn purchase(&self, stat: Stat, is_hindered: bool, points: u32) -> Purchase {
        let by_points = &self.purchases[stat.index()][usize::from(is_hindered)];
        by_points[(points as usize).min(by_points.len() - 1)]
    }
}

pub struct Scene {
    pub index: usize,
    pub kind: Move,
    pub who: Set<CharacterId>,
    pub stat: Stat,
    /// By the scene itself, or by a hostile bond.
    pub hindered: Set<CharacterId>,
    pub track: Track,
    /// By outcome.
    pub stakes: [Degree; 3],
    pub reward: u32,
    pub trigger: Option<Counter>,
    pub opponent: Opponent,
    /// The scene's bond among each character's own.
    pub bond: Per<CharacterId, Option<u8>>,
    pub goal: Option<u32>,
    pub counter: Counter,
    pub is_treatment: bool,
    pub won: Option<MetricId>,
}

impl Scene {
    fn new(index: usize, scene: &SceneFile, party: &[CharacterFile], won: Option<MetricId>) -> Self {
        let members = || CharacterId::first(party.len()).zip(party);
        let bond_of =
            |character: &CharacterFile| character.bonds.iter().position(|bond| Some(&bond.name) == scene.bond.as_ref());
        let is_resented = |character: &CharacterFile| {
            matches!(scene.kind, Move::Insist | Move::OpenUp)
                && bond_of(character).is_some_and(|bond| character.bonds[bond].hostile)
        };
        let stat = scene.stat.unwrap_or(scene.kind.stats()[0]);
        let [partial, fail] = stakes_of(scene);
        Self {
            index,
            kind: scene.kind,
            who: members().filter(|(_, character)| scene.includes(&character.name)).map(|(who, _)| who).collect(),
            stat,
            hindered: members()
                .filter(|(_, character)| scene.hindrance || is_resented(character))
                .map(|(who, _)| who)
                .collect(),
            track: scene.track.unwrap_or(scene.kind.track(stat)),
            stakes: [Degree::None, partial, fail],
            reward: scene.reward,
            trigger: scene.trigger,
            opponent: scene.opponent.unwrap_or_default(),
            bond: party.iter().map(|character| bond_of(character).map(|bond| bond as u8)).collect(),
            goal: scene.goal,
            counter: scene.counter.unwrap_or(Counter::Stress),
            is_treatment: scene.treatment == Some(true),
            won,
        }
    }
}

fn stakes_of(scene: &SceneFile) -> [Degree; 2] {
    let [partial, fail] = scene.kind.stakes();
    scene.stakes.map_or([partial, fail], |given| [given.partial.unwrap_or(partial), given.fail.unwrap_or(fail)])
}

/// Writes in the defaults that depend on other keys.
fn resolve(file: &mut File) {
    for counters in file.party.iter_mut().map(|character| &mut character.counters) {
        for points in [&mut counters.stress, &mut counters.emotion, &mut counters.tension] {
            points.get_or_insert(file.rules.counter_start);
        }
    }
    for scene in &mut file.scenes {
        let [partial, fail] = stakes_of(scene).map(Some);
        match scene.kind {
            Move::Fight => scene.opponent = Some(scene.opponent.unwrap_or_default()),
            Move::Rest => {}
            _ => scene.stakes = Some(Stakes { partial, fail }),
        }
    }
}

impl Evergreen {
    pub(super) fn new(mut file: File) -> Self {
        resolve(&mut file);
        let start = State::new(&file);
        let mut metrics = Metrics::default();
        let meters = Meters::declare(&mut metrics, &file, &start);
        let mut wins = (0..).map(|index| meters.won.of(index));
        let scene = |(index, scene): (usize, &SceneFile)| {
            Scene::new(index, scene, &file.party, scene.can_be_won().then(|| wins.next()).flatten())
        };
        let slots = |(scene, &SceneFile { repeat: last, .. }): (usize, &SceneFile)| {
            (1..=last).map(move |repeat| Slot { scene, repeat, is_last: repeat == last })
        };
        Self {
            rules: file.rules.clone(),
            everyone: CharacterId::first(file.party.len()).collect(),
            sheets: file.party.iter().map(|character| Sheet::new(character, &file.rules)).collect(),
            scenes: file.scenes.iter().enumerate().map(scene).collect(),
            schedule: file.scenes.iter().enumerate().flat_map(slots).collect(),
            file,
            start,
            metrics,
            meters,
        }
    }

    pub(super) fn name(&self, who: CharacterId) -> &String {
        &self.file.party[who.index()].name
    }
}
