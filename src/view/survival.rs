//! What every game shows of who is lost, and when.

use super::chart::ranked;
use super::{Axis, Bar, Chart, Lines, Panel, Plot, Section, Series, Stroke, Table};
use crate::engine::{CharacterId, Danger, Id, Results, Survival, Unit};
use crate::stats::Estimate;
use crate::text::{Lang, listed, t};

impl Survival {
    pub fn verdict(&self, results: &Results, lang: Lang) -> Vec<String> {
        let danger = results.of(self.danger());
        let word = Danger::word(danger, lang);
        // Each message has a twin for a scenario with a goal.
        let id =
            |plain: &str| format!("{plain}{}", if self.escape.is_some() { "-out" } else { "" });
        let mut verdict = vec![match self.names.as_slice() {
            [name] => t!(
                lang,
                id("verdict-alone"),
                word,
                name,
                chance = lang.percent(danger.complement())
            ),
            _ => {
                let message = id(if self.further_loss.is_some() {
                    "verdict-party-further"
                } else {
                    "verdict-party"
                });
                t!(
                    lang,
                    message,
                    word,
                    loss = lang.percent(danger),
                    wipe = lang.percent(results.of(self.wipe))
                )
            }
        }];
        verdict.extend(
            self.escape
                .filter(|escape| results.of(escape.by_time).value > 0.0)
                .map(|escape| {
                    let [loss, time] =
                        [escape.by_loss, escape.by_time].map(|part| lang.percent(results.of(part)));
                    t!(lang, "verdict-split", loss, time)
                }),
        );
        if self.names.len() > 1 {
            let mean = lang.mean(results.of(self.come_through()));
            verdict.push(t!(
                lang,
                id("verdict-survivors"),
                mean,
                size = self.names.len()
            ));
        }
        let chance = |who: &CharacterId| results.of(self.comes_through(*who));
        let at_stake =
            CharacterId::first(self.names.len()).filter(|&who| !self.already_lost.contains(who));
        let weakest = at_stake
            .clone()
            .min_by(|a, b| chance(a).value.total_cmp(&chance(b).value));
        let stands_out = |weakest: &CharacterId| {
            at_stake.clone().count() > 1
                && at_stake
                    .clone()
                    .all(|who| who == *weakest || chance(&who).low > chance(weakest).high)
        };
        verdict.extend(weakest.filter(stands_out).map(|who| {
            t!(
                lang,
                id("verdict-weakest"),
                name = self.names[who.index()],
                chance = lang.percent(chance(&who))
            )
        }));
        verdict
    }

    /// One row about the party as a whole, ending with the game's own columns.
    pub fn party_table(
        &self,
        results: &Results,
        more: impl IntoIterator<Item = (String, String)>,
        lang: Lang,
    ) -> Table {
        let common = [
            (String::new(), t!(lang, "party")),
            (
                t!(lang, "column-all-survive"),
                lang.percent(results.of(self.any_loss).complement()),
            ),
            (t!(lang, "column-wipe"), lang.percent(results.of(self.wipe))),
            (
                t!(lang, "column-survivors"),
                lang.mean(results.of(self.survivors)),
            ),
            (
                t!(lang, "column-rounds"),
                lang.mean(results.of(self.rounds)),
            ),
        ];
        let (head, row): (Vec<_>, Vec<_>) = common.into_iter().chain(more).unzip();
        Table::new(String::new(), head, [row])
    }

    /// When the first loss comes and whose it is, in a sentence each.
    pub fn reasons(&self, results: &Results, lang: Lang) -> Vec<String> {
        let when = results
            .median_round(self.risk())
            .map(|round| t!(lang, "why-first-loss", round));
        let firsts = self
            .names
            .iter()
            .enumerate()
            .map(|(who, name)| (name.clone(), results.of(self.first_lost.of(who))));
        let chance =
            |(name, chance): &(String, Estimate)| format!("{name} ({})", lang.percent(*chance));
        let who = listed(
            ranked(firsts)
                .iter()
                .take(3)
                .filter(|(_, chance)| chance.is_telling())
                .map(chance),
        );
        let who = Some(who).filter(|who| self.names.len() > 1 && !who.is_empty());
        when.into_iter()
            .chain(
                who.map(|shares| t!(lang, self.first_lost_id("why-first-lost", results), shares)),
            )
            .collect()
    }

    /// Those who run out of time are lost together, so the firsts may add up to less than the risk.
    fn first_lost_id(&self, id: &str, results: &Results) -> String {
        let first = |who| results.of(self.first_lost.of(who)).value;
        let firsts: f64 = (0..self.names.len()).map(first).sum();
        let is_short = results.of(self.risk().metric).value - firsts > 1e-9;
        format!("{id}{}", if is_short { "-in-play" } else { "" })
    }

    pub fn first_lost(&self, results: &Results, lang: Lang) -> Section {
        let bar = |(who, name): (usize, &String)| {
            Bar::new(
                name,
                results.of(self.first_lost.of(who)),
                Unit::Probability,
                lang,
            )
        };
        let bars = self.names.iter().enumerate().map(bar).collect();
        Section {
            title: t!(lang, self.first_lost_id("first-lost-title", results)),
            measure: t!(lang, "share-of-games"),
            unit: Unit::Probability,
            bars,
        }
    }

    /// `survival`, `survivors` and `first-loss`.
    pub fn charts(&self, results: &Results, time: &Axis, lang: Lang) -> [Chart; 3] {
        let each = self
            .names
            .iter()
            .enumerate()
            .map(|(who, name)| Series::new(name, results.curve(self.each.of(who))));
        let mut series: Vec<Series> = each.collect();
        if self.names.len() > 1 {
            for (label, curve, stroke) in [
                ("all-alive", self.any_loss, Stroke::Floor),
                ("anyone-alive", self.wipe, Stroke::Ceiling),
            ] {
                let points = results
                    .curve(curve)
                    .iter()
                    .map(|point| point.complement())
                    .collect();
                series.push(Series {
                    label: t!(lang, label),
                    points,
                    stroke,
                });
            }
        }
        let lines = |label: String, steps: bool, series: Vec<Series>| {
            Plot::Lines(Lines {
                x: time.clone(),
                y_label: label,
                unit: Unit::Probability,
                steps,
                panels: vec![Panel::untitled(series)],
            })
        };
        let size = self.names.len();
        let bar = |count: usize| {
            Bar::new(
                &t!(lang, "count-of", count, size),
                results.of(self.exactly.of(count)),
                Unit::Probability,
                lang,
            )
        };
        let bars = (0..=size).rev().map(bar).collect();
        let counts = Section {
            title: String::new(),
            measure: t!(lang, "share-of-games"),
            unit: Unit::Probability,
            bars,
        };
        let first = Series {
            label: String::new(),
            points: results.rises(self.risk()),
            stroke: Stroke::Own,
        };
        [
            Chart::new(
                "survival",
                t!(lang, "survival-title"),
                lines(t!(lang, "survival-axis"), true, series),
            ),
            Chart::new(
                "survivors",
                t!(lang, "survivors-title"),
                Plot::Bars(vec![counts]),
            ),
            Chart::new(
                "first-loss",
                t!(lang, "first-loss-title"),
                lines(t!(lang, "share-of-games"), false, vec![first]),
            ),
        ]
    }
}
