//! What is measured.

use super::setup::file::{File, SceneFile};
use super::state::{Character, State};
use super::terms::*;
use crate::engine::Better::{Higher, Lower};
use crate::engine::{Curves, Family, Gauges, MetricId, Metrics, Set, Survival};
use crate::text::Word;

pub struct Meters {
    pub survival: Survival,
    /// By track.
    pub critical: [Curves; 3],
    /// By counter.
    pub points: [Curves; 3],
    /// Only the scenes that can be won.
    pub won: Gauges,
    pub affects: Gauges,
    pub powers: Gauges,
    pub backfires: Gauges,
    pub wild: Gauges,
    pub bonds_broken: Gauges,
    pub strength: Gauges,
    /// Only the fights.
    pub defused: Gauges,

    /// By track: the conditions carried, counted in minor ones.
    pub burden: [Curves; 3],
    pub loss_by_cause: Gauges,
    pub loss_by_track: Gauges,
    pub loss_by_scene: Gauges,
    conditions: Gauges,
    pub rolls: Gauges,
    pub advantages: MetricId,
    pub steps: MetricId,
    /// By [`Choice`].
    pub choices: Gauges,
}

impl Meters {
    /// Only the `scenes` given are measured.
    pub fn declare(
        metrics: &mut Metrics,
        file: &File,
        scenes: &[SceneFile],
        start: &State,
    ) -> Self {
        let names: Vec<String> = file
            .party
            .iter()
            .map(|character| character.name.clone())
            .collect();
        let rounds = scenes.iter().map(|scene| usize::from(scene.repeat)).sum();
        let survival = Survival::declare(metrics, names.clone(), Set::EMPTY, rounds, false);
        let mut three = |families: [Family; 3], value: &dyn Fn(&Character, usize) -> i32| {
            std::array::from_fn(|index| {
                metrics.curves(
                    families[index].personal(),
                    names.iter().zip(
                        start
                            .characters
                            .iter()
                            .map(|character| value(character, index)),
                    ),
                )
            })
        };
        let critical = ["critical.wound", "critical.emotion", "critical.addiction"]
            .map(|name| Family::chance(name, Lower));
        let points = ["counter.stress", "counter.emotion", "counter.tension"]
            .map(|name| Family::mean(name, Higher));
        let count = |name| Family::mean(name, Lower).detail();
        let conditions = Track::ALL
            .iter()
            .flat_map(|track| Degree::REAL.map(|degree| [track.key(), degree.key()].join(".")));
        let lost = |name| count(name).up_to(names.len());
        let meters = Self {
            survival,
            critical: three(critical, &|character, track| {
                (character.conditions[track][Degree::Critical] > 0).into()
            }),
            points: three(points, &|character, counter| {
                character.counters[counter] as i32
            }),
            burden: three(
                ["burden.wound", "burden.emotion", "burden.addiction"].map(count),
                &|character, track| character.conditions[track].weight(file.rules.merge),
            ),
            won: metrics.counters(
                Family::chance("won", Higher),
                scenes
                    .iter()
                    .filter(|scene| scene.can_be_won())
                    .map(|scene| &scene.name),
            ),
            affects: metrics.counters(
                Family::mean("affects", Lower).personal().up_to(rounds),
                &names,
            ),
            powers: metrics.counters(Family::mean("powers", Higher).personal(), &names),
            backfires: metrics.counters(
                Family::mean("backfires", Lower).personal().up_to(rounds),
                &names,
            ),
            wild: metrics.counters(Family::mean("wild", Lower).personal(), &names),
            bonds_broken: metrics.counters(Family::mean("bonds_broken", Lower).personal(), &names),

            strength: metrics.counters(Family::mean("strength", Higher).personal(), &names),
            defused: metrics.counters(
                Family::chance("defused", Higher),
                scenes
                    .iter()
                    .filter(|scene| scene.kind == Move::Fight)
                    .map(|scene| &scene.name),
            ),

            loss_by_cause: metrics.counters(lost("loss_cause"), Cause::VOCABULARY.keys()),
            loss_by_track: metrics.counters(lost("loss_track"), Track::VOCABULARY.keys()),
            loss_by_scene: metrics
                .counters(lost("loss_scene"), scenes.iter().map(|scene| &scene.name)),
            conditions: metrics.counters(count("condition"), conditions),
            rolls: metrics.counters(count("roll"), Outcome::VOCABULARY.keys()),
            advantages: metrics.gauge(count("advantages_bought")),
            steps: metrics.gauge(count("steps_bought")),
            choices: metrics.counters(count("choice"), Choice::VOCABULARY.keys()),
        };
        let bonds = file.party.iter().map(|character| character.bonds.len());
        metrics.limit(meters.bonds_broken, bonds.map(|bonds| [0, bonds as i32]));
        meters
    }

    /// How many such conditions the party takes.
    pub fn taken(&self, track: Track, degree: Degree) -> MetricId {
        self.conditions
            .of(track.index() * Degree::REAL.len() + degree.index() - 1)
    }
}
