//! A reviewed file made playable: names become indices, and each purchase is worked out in advance.

use super::meters::Meters;
use super::players::Outlook;
use super::rules::Purchases;
use super::setup::file::{File, SceneFile};
use super::setup::rulebook::Rulebook;
use super::setup::{CharacterSheet, Scene, Slot, fill_defaults, stakes_left_to_rules};
use super::state::State;
use super::terms::{Fighting, Move, Tactic};
use crate::engine::{Aim, Better, CharacterId, Family, Id, LeadIn, Metrics, Set, Skill};
use crate::games::aims;

pub struct Evergreen {
    pub(super) file: File,
    pub(super) rules: Rulebook,
    /// See [`crate::engine::Adjustable::left_to_rules`].
    pub(super) left_to_rules: Vec<(String, String)>,
    pub(super) everyone: Set<CharacterId>,
    pub(super) skilled: Set<CharacterId>,
    pub(super) skill: Skill,
    pub(super) aim: Aim,
    pub(super) sheets: Vec<CharacterSheet>,
    pub(super) purchases: Vec<Purchases>,
    pub(super) scenes: Vec<Scene>,
    pub(super) has_branches: bool,
    /// One for each round, from round 1.
    pub(super) schedule: Vec<Slot>,
    pub(super) start: State,
    pub(super) metrics: Metrics,
    pub(super) meters: Meters,
    /// For each scene that is a fight, if anyone's habit is `best`.
    pub(super) outlooks: Vec<Option<Outlook>>,
    pub(super) lead_in: Option<LeadIn>,
}

impl Evergreen {
    pub(super) fn new(file: File) -> Self {
        Self::measuring_from(0, file)
    }

    /// The scenes before the `first` are played only for what they do to the party.
    pub(super) fn measuring_from(first: usize, mut file: File) -> Self {
        let left_to_rules = stakes_left_to_rules(&file);
        fill_defaults(&mut file);
        let start = State::new(&file);
        let mut metrics = Metrics::default();
        let meters = Meters::declare(&mut metrics, &file, &file.scenes[first..], &start);
        let lead_in = (first > 0).then(|| LeadIn {
            rounds: file.scenes[..first].iter().map(|scene| scene.repeat).sum(),
            reached: metrics.gauge(Family::chance("reached", Better::Higher).detail()),
        });
        // What is not measured takes no metric, and whichever it points at is never touched.
        let (mut wins, mut fights) = (0, 0);
        let scene = |(index, scene): (usize, &SceneFile)| {
            let won = scene.can_be_won().then(|| meters.won.of(wins));
            let defused = (scene.kind == Move::Fight).then(|| meters.defused.of(fights));
            if index >= first {
                (wins, fights) = (
                    wins + usize::from(won.is_some()),
                    fights + usize::from(defused.is_some()),
                );
            }
            Scene::new(
                index,
                &file,
                won,
                defused,
                meters.loss_by_scene.of(index.saturating_sub(first)),
            )
        };
        let scenes: Vec<Scene> = file.scenes.iter().enumerate().map(scene).collect();
        let party = || file.party.iter();
        let sheets =
            Vec::from_iter(party().map(|character| CharacterSheet::new(character, &file.rules)));
        let purchases = Vec::from_iter(party().map(|character| Purchases::new(character, &file)));
        let outlook = |scene: &Scene| {
            let is_needed = { scene.who }.any(|who| sheets[who.index()].fight == Fighting::Best);
            (scene.kind == Move::Fight && is_needed)
                .then(|| Outlook::new(scene, &sheets, &purchases, &file.rules))
        };
        let slots = |(scene, &SceneFile { repeat: last, .. }): (usize, &SceneFile)| {
            (1..=last).map(move |repeat| Slot {
                scene,
                repeat,
                is_last: repeat == last,
            })
        };
        let is_skilled = |who: &CharacterId| {
            file.party[who.index()].tactic.unwrap_or(file.tactic) == Tactic::Skilled
        };
        // By default each character who is not taken out, and each scene won, counts as 1.
        let usual_aim = std::iter::once(meters.survival.survivors.metric)
            .chain(scenes[first..].iter().filter_map(|scene| scene.won));
        Self {
            skilled: CharacterId::first(file.party.len())
                .filter(is_skilled)
                .collect(),
            skill: Skill::default(),
            aim: match &file.aims {
                Some(own) => aims::resolve(own, &metrics),
                None => usual_aim.map(|metric| (metric, 1.0)).collect(),
            },
            rules: file.rules.clone(),
            everyone: CharacterId::first(file.party.len()).collect(),
            outlooks: scenes.iter().map(outlook).collect(),
            sheets,
            purchases,
            scenes,
            schedule: file.scenes.iter().enumerate().flat_map(slots).collect(),
            has_branches: file
                .scenes
                .iter()
                .any(|scene| scene.if_won.is_some() || scene.unless_won.is_some()),
            lead_in,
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
