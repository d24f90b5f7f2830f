//! From the text of a file to the fixed facts of a game.

pub mod file;
pub mod review;
pub mod rulebook;

use self::file::{CharacterFile, File, Opponent, SceneFile, Stakes};
use self::rulebook::Rulebook;
use crate::dice::Probability;
use crate::engine::{CharacterId, Id, MetricId, Per, Set};
use crate::games::evergreen::terms::*;
use crate::scenario::key_of;
use crate::text::Word;

#[derive(Clone, Copy)]
pub struct Slot {
    pub scene: usize,
    /// From 1.
    pub repeat: u16,
    pub is_last: bool,
}

/// What never changes about a character.
pub struct CharacterSheet {
    pub compel: Probability,
    pub fight: Fighting,
    /// What they roll to talk a fight down.
    pub best_stat: Stat,
    /// The points in each counter that they never spend.
    pub reserve: u32,
    /// By stat, the traits that help it.
    pub traits: [u8; 3],
    pub dice: [Die; 3],
    pub has_weapon: bool,
    pub forces_bonds: bool,
    /// The critical conditions on each track that take them out.
    pub out_at: [u16; 3],
}

impl CharacterSheet {
    pub fn new(character: &CharacterFile, rules: &Rulebook) -> Self {
        Self {
            compel: character.strongest_compel().1,
            fight: character.fight,
            best_stat: character.best_stat(),
            reserve: character.reserve,
            traits: std::array::from_fn(|stat| character.traits_for(Stat::ALL[stat])),
            dice: std::array::from_fn(|stat| character.die(Stat::ALL[stat])),
            has_weapon: character.weapon,
            forces_bonds: character.force_bonds,
            out_at: [
                rules.criticals_that_take_out(character.reptile),
                rules.criticals_that_take_out(character.limbic),
                u16::MAX,
            ],
        }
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
    pub trigger_at: u32,
    pub trigger_chance: Probability,
    pub opponent: Opponent,
    pub is_quarrel: bool,
    /// The scene's bond among each character's own.
    pub bond: Per<CharacterId, Option<u8>>,
    pub goal: Option<u32>,
    pub counter: Counter,
    pub repeat: u16,
    /// Those that pass after each round.
    pub days: u8,
    pub is_treatment: bool,
    pub losses: MetricId,
    pub won: Option<MetricId>,
    pub defused: Option<MetricId>,
    /// It is played only if the first of these scenes was won, and the second was not.
    pub if_won: Option<usize>,
    pub unless_won: Option<usize>,
    /// The last scene that hangs on this one.
    pub remembered_until: Option<usize>,
}

impl Scene {
    pub fn new(
        index: usize,
        file: &File,
        won: Option<MetricId>,
        defused: Option<MetricId>,
        losses: MetricId,
    ) -> Self {
        let (scene, party) = (&file.scenes[index], &file.party);
        let index_of = |name: &String| file.scenes.iter().position(|other| other.name == *name);
        let hangs_on_it = |other: &SceneFile| {
            [&other.if_won, &other.unless_won]
                .into_iter()
                .flatten()
                .any(|name| *name == scene.name)
        };
        let members = || CharacterId::first(party.len()).zip(party);
        let bond_of = |character: &CharacterFile| {
            character
                .bonds
                .iter()
                .position(|bond| Some(&bond.name) == scene.bond.as_ref())
        };
        let is_resented = |character: &CharacterFile| {
            matches!(scene.kind, Move::Insist | Move::OpenUp)
                && bond_of(character).is_some_and(|bond| character.bonds[bond].hostile)
        };
        let stat = scene.stat.unwrap_or(scene.kind.stats()[0]);
        let [partial, fail] = stakes_of(scene, &file.rules);
        Self {
            index,
            kind: scene.kind,
            who: members()
                .filter(|(_, character)| scene.includes(&character.name))
                .map(|(who, _)| who)
                .collect(),
            stat,
            hindered: members()
                .filter(|(_, character)| scene.hindrance || is_resented(character))
                .map(|(who, _)| who)
                .collect(),
            track: scene.track.unwrap_or(scene.kind.track(stat)),
            stakes: [Degree::None, partial, fail],
            reward: scene.reward,
            trigger: scene.trigger,
            trigger_at: scene.trigger_at.unwrap_or(0),
            trigger_chance: scene.trigger_chance.unwrap_or(1.0.into()),
            is_quarrel: scene.is_quarrel(),
            opponent: scene.opponent.unwrap_or_default(),
            bond: party
                .iter()
                .map(|character| bond_of(character).map(|bond| bond as u8))
                .collect(),
            goal: scene.goal,
            counter: scene.counter(),
            repeat: scene.repeat,
            // No clock runs longer.
            days: scene.days().try_into().unwrap_or(u8::MAX),
            losses,
            is_treatment: scene.treatment == Some(true),
            won,
            defused,
            if_won: scene.if_won.as_ref().and_then(index_of),
            unless_won: scene.unless_won.as_ref().and_then(index_of),
            remembered_until: file.scenes.iter().rposition(hangs_on_it),
        }
    }
}

fn stakes_of(scene: &SceneFile, rules: &Rulebook) -> [Degree; 2] {
    let [partial, fail] = rules.stakes(scene.kind);
    scene.stakes.map_or([partial, fail], |given| {
        [given.partial.unwrap_or(partial), given.fail.unwrap_or(fail)]
    })
}

/// The key of each stake that a scene leaves to the rules, with the rule's key.
pub fn stakes_left_to_rules(file: &File) -> Vec<(String, String)> {
    let mut keys = Vec::new();
    for scene in &file.scenes {
        let own = scene
            .stakes
            .map_or([None; 2], |own| [own.partial, own.fail]);
        for (outcome, _) in ["partial", "fail"]
            .into_iter()
            .zip(own)
            .filter(|(_, own)| own.is_none())
        {
            let rule = ["stakes", scene.kind.key(), outcome].join(".");
            keys.push((key_of(&["scene", &scene.name, "stakes", outcome]), rule));
        }
    }
    keys
}

/// Writes in the defaults that depend on other keys.
pub fn fill_defaults(file: &mut File) {
    for counters in file
        .party
        .iter_mut()
        .map(|character| &mut character.counters)
    {
        for points in [
            &mut counters.stress,
            &mut counters.emotion,
            &mut counters.tension,
        ] {
            points.get_or_insert(file.rules.counter_start);
        }
    }
    for scene in &mut file.scenes {
        let [partial, fail] = stakes_of(scene, &file.rules).map(Some);
        match scene.kind {
            Move::Fight => scene.opponent = Some(scene.opponent.unwrap_or_default()),
            Move::Rest => {}
            _ => scene.stakes = Some(Stakes { partial, fail }),
        }
    }
}
