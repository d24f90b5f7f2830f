//! Finds the value of one key that brings a metric to a target.
//!
//! The whole range is looked over first, so the response need not be monotone. Trials then go
//! only to values whose side of the target is in doubt, and new values only where it is crossed.

use super::vary::{Vary, tidy};
use super::{Job, Refusal};
use crate::engine::{Metric, Unit};
use crate::model::{Approach, Loaded};
use crate::scenario::{Kind, Setting, parse_fraction};
use crate::sim::Effort;
use crate::stats::Estimate;
use crate::text::{Lang, t};
use crate::view::{
    Answer, Axis, Chart, Lines, Panel, Plot, Scale, Series, Spreadsheet, Stroke, Table,
};
use serde_json::json;
use std::collections::BTreeMap;

const DEFAULT_TRIALS: u64 = 400_000;
const FIRST_TRIALS: u64 = 4_000;
/// A range of more values than this is first looked over in this many strides.
const FIRST_STRIDES: i64 = 40;

pub struct Tune<'a> {
    scenario: &'a Loaded,
    vary: Vary,
    /// The values that may be tried are `low + notch × step`, for notches from 0 to `last`.
    low: f64,
    high: f64,
    step: f64,
    last: i64,
    /// The values stand for a continuum, so any that is within noise of the target will do.
    is_continuous: bool,
    metric: Metric,
    target: f64,
}

#[derive(Clone, Copy)]
struct Probe {
    estimate: Estimate,
    trials: u64,
}

type Probes = BTreeMap<i64, Probe>;

impl<'a> Tune<'a> {
    pub fn new(
        scenario: &'a Loaded,
        varied: &str,
        target: &str,
        lang: Lang,
    ) -> Result<Self, Refusal> {
        let vary = Vary::parse(varied, scenario, lang)?;
        if !matches!(vary.kind, Kind::Whole { .. } | Kind::Chance) {
            return Err(t!(lang, "tune-needs-number", key = vary.key).into());
        }
        let range = vary
            .range(lang)?
            .ok_or_else(|| t!(lang, "tune-needs-range", key = vary.key))?;
        let is_continuous = matches!(vary.kind, Kind::Chance) && range.step.is_none();
        let finest = 10f64.powf(((range.high - range.low).max(1e-6) / 500.0).log10().floor());
        let step = range
            .step
            .unwrap_or(if is_continuous { finest } else { 1.0 });
        let (name, value) = target
            .rsplit_once('=')
            .ok_or_else(|| t!(lang, "tune-target-form", text = target))?;
        let metric = scenario.metric(name.trim(), lang)?.1.clone();
        let goal =
            parse_fraction(value).ok_or_else(|| t!(lang, "tune-target-form", text = target))?;
        if metric.family.unit == Unit::Probability && !(0.0..=1.0).contains(&goal) {
            return Err(t!(lang, "tune-target-chance", metric = metric.name, value).into());
        }
        let last = ((range.high - range.low) / step + if is_continuous { 0.999 } else { 1e-9 })
            .floor() as i64;
        let tune = Self {
            scenario,
            vary,
            low: range.low,
            high: range.high,
            step,
            last,
            is_continuous,
            metric,
            target: goal,
        };
        tune.first_notches()
            .into_iter()
            .rev()
            .try_for_each(|notch| tune.variant(notch).map(drop))?;
        Ok(tune)
    }

    fn value(&self, notch: i64) -> f64 {
        tidy(self.low + self.step * notch as f64).min(self.high)
    }

    fn setting(&self, notch: i64) -> Setting {
        self.vary.setting(&self.value(notch).to_string())
    }

    fn variant(&self, notch: i64) -> Result<Loaded, Refusal> {
        Ok(self.scenario.with(&[self.setting(notch)])?)
    }

    fn first_notches(&self) -> Vec<i64> {
        let strides = self.last.clamp(
            1,
            if self.is_continuous {
                FIRST_STRIDES / 2
            } else {
                FIRST_STRIDES
            },
        );
        (0..=strides)
            .map(|stride| self.last * stride / strides)
            .collect()
    }

    /// Plays each notch with so many trials; 0 solves it exactly.
    fn probe(&self, orders: &[(i64, u64)], job: Job) -> Result<Probes, Refusal> {
        let mut probes = Probes::new();
        for orders in orders.chunk_by(|a, b| a.1 == b.1) {
            let approach = if orders[0].1 == 0 {
                Approach::Exact
            } else {
                Approach::Sample(Effort::Trials(orders[0].1))
            };
            probes.extend(job.run_all(
                approach,
                orders,
                |order| self.setting(order.0).to_string(),
                |&(notch, trials), run| {
                    let variant = self.variant(notch)?;
                    let estimate = run(variant.model.as_ref())?
                        .of(variant.metric(&self.metric.name, job.lang)?.0);
                    Ok((notch, Probe { estimate, trials }))
                },
            )?);
        }
        Ok(probes)
    }

    fn miss(&self, probe: &Probe) -> f64 {
        (probe.estimate.value - self.target).abs()
    }

    fn nearest(&self, probes: &Probes) -> i64 {
        probes
            .iter()
            .min_by(|a, b| self.miss(a.1).total_cmp(&self.miss(b.1)))
            .map_or(0, |(&notch, _)| notch)
    }

    /// The neighbouring notches that lie on either side of the target.
    fn crossings(&self, probes: &Probes) -> Vec<(i64, i64)> {
        let sides = probes
            .iter()
            .map(|(&notch, probe)| (notch, probe.estimate.value > self.target));
        sides
            .clone()
            .zip(sides.skip(1))
            .filter(|(a, b)| a.1 != b.1)
            .map(|(a, b)| (a.0, b.0))
            .collect()
    }

    /// What to play next; nothing once the answer is clear.
    fn next_orders(&self, probes: &Probes, most: u64) -> Vec<(i64, u64)> {
        let nearest = self.nearest(probes);
        let (best, first) = (probes[&nearest], FIRST_TRIALS.min(most));
        if self.is_continuous
            && best.trials == most
            && self.miss(&best) <= best.estimate.margin() / 2.0
        {
            return Vec::new();
        }
        // Any value that could be the nearest is in doubt; the closest few are settled first.
        let could_win = |probe: &Probe| {
            self.miss(probe) - 1.5 * probe.estimate.margin()
                <= self.miss(&best) + 1.5 * best.estimate.margin()
        };
        let mut doubtful: Vec<(&i64, &Probe)> = probes
            .iter()
            .filter(|(_, probe)| could_win(probe))
            .collect();
        doubtful.sort_by(|a, b| self.miss(a.1).total_cmp(&self.miss(b.1)));
        let is_clear = doubtful.len() == 1 && self.miss(&best) > 1.5 * best.estimate.margin();
        let more = doubtful
            .iter()
            .take(4)
            .filter(|(_, probe)| probe.trials < most && !is_clear);
        let more: Vec<_> = more
            .map(|&(&notch, probe)| (notch, (probe.trials * 5).min(most)))
            .collect();

        let mut gaps = self.crossings(probes);
        if gaps.is_empty() {
            // The target may be reached on a peak between two values tried.
            let beside = [
                probes.range(..nearest).next_back(),
                probes.range(nearest + 1..).next(),
            ];
            let is_coarse =
                |other: i64| !self.is_continuous || (other - nearest).abs() * 100 > self.last;
            gaps = beside
                .into_iter()
                .flatten()
                .filter(|&(&other, _)| is_coarse(other))
                .map(|(&other, _)| (other.min(nearest), other.max(nearest)))
                .collect();
        }
        let halves = gaps
            .iter()
            .take(3)
            .filter(|(from, to)| to - from > 1)
            .map(|(from, to)| ((from + to) / 2, first));
        if more.is_empty() {
            halves.collect()
        } else {
            more
        }
    }

    /// Also tells whether the target is within the range's reach.
    pub fn answer(&self, job: Job) -> Result<(Answer, bool), Refusal> {
        let (lang, most) = (job.lang, job.approach_or(DEFAULT_TRIALS).fixed_trials());
        let mut orders: Vec<_> = self
            .first_notches()
            .into_iter()
            .map(|notch| (notch, FIRST_TRIALS.min(most)))
            .collect();
        let mut probes = Probes::new();
        while !orders.is_empty() {
            probes.extend(self.probe(&orders, job)?);
            orders = self.next_orders(&probes, most);
        }
        let best = self.nearest(&probes);
        let is_touched =
            probes[&best].trials == most && !probes[&best].estimate.excludes(self.target);
        let is_reached =
            is_touched || self.miss(&probes[&best]) < 1e-12 || !self.crossings(&probes).is_empty();

        let by_value = |a: &(&i64, &Probe), b: &(&i64, &Probe)| {
            a.1.estimate.value.total_cmp(&b.1.estimate.value)
        };
        let ends = [
            probes.iter().min_by(by_value),
            probes.iter().max_by(by_value),
        ]
        .map(|end| end.map_or(best, |(&notch, _)| notch));
        let mut wanted = if self.is_continuous {
            vec![best]
        } else {
            vec![(best - 1).max(0), best, (best + 1).min(self.last)]
        };
        wanted.extend(ends.iter().filter(|_| !is_reached));
        wanted.sort_unstable();
        wanted.dedup();
        let confirmed = self.probe(
            &wanted
                .iter()
                .map(|&notch| (notch, most))
                .collect::<Vec<_>>(),
            Job {
                seed: job.seed.fresh(0),
                ..job
            },
        )?;

        let (unit, metric) = (self.metric.family.unit, self.metric.label(lang));
        let show = |notch: i64| unit.show(confirmed[&notch].estimate, lang);
        let target = if unit == Unit::Probability {
            format!("{}%", lang.plain(self.target * 100.0))
        } else {
            lang.plain(self.target)
        };
        let setting = self.setting(best).to_string();
        let conclusion = match is_reached {
            true => t!(
                lang,
                "tune-reached",
                setting,
                metric,
                value = show(best),
                target
            ),
            false => t!(
                lang,
                "tune-out-of-reach",
                setting,
                metric,
                target,
                low = show(ends[0]),
                high = show(ends[1])
            ),
        };
        let is_apart = |&&(from, to): &&(i64, i64)| {
            (from - best).abs().min((to - best).abs()) * 10 > self.last
        };
        let other = self
            .crossings(&probes)
            .iter()
            .find(is_apart)
            .map(|&(from, to)| {
                t!(
                    lang,
                    "tune-other",
                    from = self.value(from).to_string(),
                    to = self.value(to).to_string()
                )
            });
        let row = |&notch: &i64| {
            [
                self.value(notch).to_string(),
                show(notch),
                if notch == best {
                    t!(lang, "tune-nearest")
                } else {
                    String::new()
                },
            ]
        };
        let typed = |notch: i64| self.vary.typed(&self.value(notch).to_string());
        let data = [("search", &probes), ("confirmation", &confirmed)]
            .into_iter()
            .flat_map(|(stage, probes)| {
                probes.iter().map(move |(&notch, probe)| {
                    (
                        vec![typed(notch), json!(stage), json!(probe.trials)],
                        probe.estimate,
                    )
                })
            });
        let neighbours = wanted
            .iter()
            .filter(|&&notch| (notch - best).abs() == 1)
            .map(|&notch| json!({ "value": typed(notch), "metric": confirmed[&notch].estimate }));
        let answer = Answer {
            provenance: if most == 0 {
                t!(lang, "solved-exactly")
            } else {
                t!(lang, "confirmed", games = lang.games(most))
            },
            tables: vec![Table::new(
                String::new(),
                [self.vary.key.clone(), metric, String::new()],
                wanted.iter().map(row),
            )],
            conclusion: vec![conclusion],
            notes: other.into_iter().collect(),
            sheets: vec![Spreadsheet::of_estimates(
                "tune",
                &["setting", "stage", "trials"],
                data,
            )],
            charts: vec![self.chart(&probes, &setting, lang)],
            json: json!({
                "key": self.vary.key,
                "value": typed(best),
                "reached": is_reached,
                "metric": confirmed[&best].estimate,
                "target": self.target,
                "neighbours": neighbours.collect::<Vec<_>>(),
            }),
        };
        Ok((answer, is_reached))
    }

    fn chart(&self, probes: &Probes, setting: &str, lang: Lang) -> Chart {
        let x = Axis {
            label: self.vary.key.clone(),
            values: probes.keys().map(|&notch| self.value(notch)).collect(),
            names: Vec::new(),
            spans: Vec::new(),
        };
        let tried = Series::new(
            "",
            &probes
                .values()
                .map(|probe| probe.estimate)
                .collect::<Vec<_>>(),
        );
        let target = Series {
            label: t!(lang, "tune-target"),
            points: vec![Estimate::exact(self.target); probes.len()],
            stroke: Stroke::Floor,
        };
        let lines = Lines {
            x,
            y_label: self.metric.label(lang),
            scale: Scale::of(self.metric.family.unit),
            steps: false,
            panels: vec![Panel::untitled(vec![tried, target])],
        };
        Chart::new("tune", t!(lang, "tune-title", setting), Plot::Lines(lines))
    }
}
