//! What a run means for a party of this game: the verdict, the tables, the reasons and the charts.

mod charts;
mod map;
mod tables;
mod turns;

pub use turns::conduct;

use crate::engine::{Curve, Gauges, Id, Results};
use crate::games::daejeon::Daejeon;
use crate::games::daejeon::meters::PERILOUS;
use crate::games::daejeon::terms::*;
use crate::stats::Estimate;
use crate::text::{Lang, Word, listed, t};
use crate::view::*;

struct Reading<'a> {
    game: &'a Daejeon,
    results: &'a Results,
    lang: Lang,
}

type Counts = Vec<(String, Estimate)>;

pub fn findings(game: &Daejeon, results: &Results, lang: Lang) -> Findings {
    let (reading, survival) = (
        Reading {
            game,
            results,
            lang,
        },
        &game.meters.survival,
    );
    let [by_cause, by_zone, _] = reading.loss_counts();
    let causes = [by_cause]
        .into_iter()
        .chain((game.file.zones.len() > 1).then_some(by_zone));
    let [curves, counts, first_loss] =
        survival.charts(results, &Axis::rounds(game.file.rounds, lang), lang);
    let (losses, reactions, tactics) = (reading.losses(), reading.reactions(), reading.tactics());
    let details = losses
        .iter()
        .chain([&reading.ways_to_fall()])
        .chain(&reactions)
        .chain(&tactics)
        .map(Section::table)
        .collect();
    let bars = [
        ("causes", losses),
        ("reactions", reactions),
        ("tactics", turns::most_used(tactics)),
    ];
    let bars = bars.into_iter().map(|(id, sections)| {
        Chart::new(id, t!(lang, format!("{id}-title")), Plot::Bars(sections))
    });
    let from_now = |chart: Chart| chart.beginning_in(game.file.start_round.min(game.file.rounds));
    Findings {
        causes: causes
            .filter_map(|(topic, counts)| why(topic, counts, lang))
            .collect(),
        tables: vec![
            reading.characters(),
            reading.party(),
            reading.objectives(),
            reading.groups(),
        ],
        reasons: reading.reasons(),
        details,

        charts: [
            curves,
            counts,
            reading.map(),
            reading.escapes(),
            reading.stress(),
            reading.organization(),
        ]
        .map(from_now)
        .into(),
        cause_charts: std::iter::once(first_loss)
            .chain(bars)
            .chain([reading.collapses()])
            .map(from_now)
            .collect(),
    }
    .without_blanks()
}

impl Reading<'_> {
    fn by_word<W: Word>(&self, words: &[W], gauges: Gauges) -> Counts {
        words
            .iter()
            .map(|word| {
                (
                    word.label(self.lang),
                    self.results.of(gauges.of(word.index())),
                )
            })
            .collect()
    }

    fn loss_counts(&self) -> [(&'static str, Counts); 3] {
        let meters = &self.game.meters;
        let by_zone = self.game.zones().map(|zone| {
            (
                self.game.zone_name(zone).clone(),
                self.results.of(meters.loss_by_zone.of(zone.index())),
            )
        });
        [
            ("cause", self.by_word(Cause::ALL, meters.loss_by_cause)),
            ("zone", by_zone.collect()),
            ("position", self.by_word(PERILOUS, meters.loss_by_position)),
        ]
    }

    fn reaction_counts(&self) -> [(&'static str, Counts); 2] {
        let meters = &self.game.meters;
        [
            (
                "reaction",
                self.by_word(Reaction::ALL, meters.reactions_by_kind),
            ),
            (
                "trigger",
                self.by_word(Trigger::ALL, meters.reactions_by_trigger),
            ),
        ]
    }

    fn section(
        &self,
        topic: &str,
        measure: &str,
        counts: impl IntoIterator<Item = (String, Estimate)>,
    ) -> Section {
        Section::of_counts(
            t!(self.lang, format!("by-{topic}")),
            t!(self.lang, measure),
            counts,
            self.lang,
        )
    }

    fn losses(&self) -> Vec<Section> {
        let by_topic = self
            .loss_counts()
            .map(|(topic, counts)| self.section(topic, "losses-a-game", counts));
        std::iter::once(
            self.game
                .meters
                .survival
                .first_lost(self.results, self.lang),
        )
        .chain(by_topic)
        .collect()
    }

    fn ways_to_fall(&self) -> Section {
        let Self {
            game,
            results,
            lang,
        } = *self;
        let ways = game.zones().flat_map(|zone| {
            Cause::OF_BLOWS.iter().flat_map(move |&cause| {
                PERILOUS
                    .iter()
                    .map(move |&position| (cause, zone, position))
            })
        });
        let counted = ways.map(|(cause, zone, position)| {
            (
                listed([
                    &cause.label(lang),
                    game.zone_name(zone),
                    &position.label(lang),
                ]),
                results.of(game.meters.loss(cause, zone, position)),
            )
        });
        let mut section = self.section("way", "losses-a-game", counted);
        section.bars.truncate(8);
        section
    }

    fn reactions(&self) -> Vec<Section> {
        let by_topic = self
            .reaction_counts()
            .map(|(topic, counts)| self.section(topic, "times-a-game", counts));
        by_topic
            .into_iter()
            .chain([self.section(
                "spend",
                "times-a-game",
                self.by_word(Spend::ALL, self.game.meters.resolve_by_use),
            )])
            .collect()
    }

    /// Each group, barrier and door, with the chance that it has given way.
    fn defences(&self) -> impl Iterator<Item = (&'static str, String, Curve)> {
        let game = self.game;
        // A group that starts in panic has nothing to break.
        let organized = game
            .groups()
            .filter(|&group| !game.start.roster.panicking.contains(group));
        let groups = organized.map(|group| {
            (
                "group",
                game.group_name(group).clone(),
                game.meters.group_broke.of(group.index()),
            )
        });
        groups
            .chain(
                game.meters
                    .barriers()
                    .map(|(zone, fallen)| ("barrier", game.zone_name(zone).clone(), fallen)),
            )
            .chain(
                game.map
                    .gates
                    .iter()
                    .zip(&game.meters.door_fallen)
                    .filter_map(|(gate, fallen)| {
                        let [one, other] = gate.between.map(|zone| game.zone_name(zone));
                        Some(("door", format!("{one} ↔ {other}"), (*fallen)?))
                    }),
            )
    }

    fn reasons(&self) -> Vec<String> {
        let Self {
            game,
            results,
            lang,
        } = *self;
        let mut reasons = game.meters.survival.reasons(results, lang);
        let [.., by_position] = self.loss_counts();
        let counts = [by_position].into_iter().chain(self.reaction_counts());
        reasons.extend(counts.filter_map(|(topic, counts)| why(topic, counts, lang)));
        reasons.extend(game.start.roster.panicking.map(|group| {
            let chance = lang.percent(results.of(game.meters.panic.of(group.index())));
            t!(
                lang,
                "why-group-in-panic",
                name = game.group_name(group),
                chance
            )
        }));
        reasons.extend(self.defences().filter_map(|(what, name, curve)| {
            Some(t!(
                lang,
                format!("why-{what}"),
                name,
                chance = lang.percent(results.of(curve)),
                round = results.median_round(curve)?
            ))
        }));
        reasons.extend(
            results
                .median_round(game.meters.escapees)
                .map(|round| t!(lang, "why-escapes", round)),
        );
        reasons.extend(why("turns", self.turns(), lang));
        reasons
    }
}
