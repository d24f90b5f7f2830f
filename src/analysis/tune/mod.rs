//! Finds the value of one key that brings a metric of a scenario, or of a campaign, to a target.

mod search;

use super::campaign::{CampaignPlan, models};
use super::caveats::{Caveat, Gathering};
use super::gauge::Gauge;
use super::refusal::unknown_metric;
use super::vary::{VariedKey, tidy};
use super::{Approach, Refusal, Simulator, bad_input, refuse_overridden};
use crate::dice::Seed;
use crate::engine::{Metric, Quantity, SampleSize, Unit};
use crate::model::Loaded;
use crate::scenario::{Draft, Setting, parse_fraction};
use crate::sim::Effort;
use crate::stats::Estimate;
use crate::text::t;
use serde::Serialize;
use serde_json::Value;
use std::collections::BTreeMap;

const DEFAULT_TRIALS: u64 = 400_000;
const DEFAULT_CAMPAIGNS: u64 = 100_000;
const FIRST_TRIALS: u64 = 4_000;
const NEGLIGIBLE_MISS: f64 = 0.001;
/// About so many values are played to the full.
const USUAL_VALUES: usize = 10;

#[derive(Serialize)]
pub struct Tuning {
    pub key: String,
    /// The one that comes nearest to the target.
    pub value: Value,
    pub reached: Reach,
    /// What that value gives, on fresh dice.
    #[serde(rename = "metric")]
    pub estimate: Estimate,
    pub target: f64,
    /// The metric less the target.
    pub miss: f64,
    pub neighbours: Vec<TriedValue>,
    #[serde(skip)]
    pub metric: Quantity,
    /// `key` and `value`, as `--set` takes them.
    #[serde(skip)]
    pub setting: Setting,
    #[serde(skip)]
    pub searched: Vec<TriedValue>,
    #[serde(skip)]
    pub confirmed: Vec<TriedValue>,
    #[serde(skip)]
    pub confirmed_on: SampleSize,
    /// Two values, far from the answer, between which the target is crossed too.
    #[serde(skip)]
    pub other_crossing: Option<[String; 2]>,
    #[serde(skip)]
    pub seed: Seed,
    #[serde(skip)]
    pub caveats: Vec<Caveat>,
}

impl Tuning {
    /// Whether even the nearest value is clearly off, as when the metric jumps over the target.
    pub fn is_off_target(&self) -> bool {
        self.miss.abs() > (2.0 * self.estimate.margin()).max(NEGLIGIBLE_MISS)
    }
}

/// Whether the range can give the target. In JSON, true or false.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(into = "bool")]
pub enum Reach {
    Reached,
    /// With the least and the most that the range gives.
    OutOfReach {
        low: Estimate,
        high: Estimate,
    },
}

impl From<Reach> for bool {
    fn from(reach: Reach) -> Self {
        reach == Reach::Reached
    }
}

#[derive(Serialize)]
pub struct TriedValue {
    pub value: Value,
    #[serde(rename = "metric")]
    pub estimate: Estimate,
    /// `value`, whether the key is whole or a chance. A word stands as its place.
    #[serde(skip)]
    pub number: f64,
    #[serde(skip)]
    pub trials: SampleSize,
    #[serde(skip)]
    pub is_nearest: bool,
}

pub struct TuningPlan<'a> {
    /// Several are the chapters of a campaign.
    scenarios: &'a [Loaded],
    varied: VariedKey,
    /// The values that may be tried are `low + notch × step`, for notches from 0 to `last`.
    low: f64,
    high: f64,
    step: f64,
    last: Notch,
    /// The values stand for a continuum, so any that is within noise of the target will do.
    is_continuous: bool,
    metric: Quantity,
    target: f64,
}

type Notch = i64;

/// The metric at one notch.
#[derive(Clone, Copy)]
struct Reading {
    estimate: Estimate,
    size: SampleSize,
}

type Readings = BTreeMap<Notch, Reading>;

/// `any_loss=25%`
fn parse_target(text: &str, scenarios: &[Loaded]) -> Result<(Quantity, f64), Refusal> {
    let lang = scenarios[0].lang();
    let unreadable = || bad_input!(lang, "tune-target-form", text);
    let (name, value) = text.rsplit_once('=').ok_or_else(unreadable)?;
    let wanted = match scenarios {
        [only] => {
            let metrics = only.model.metrics();
            Quantity::parse(name.trim(), |name| {
                Some(metrics[metrics.find_as_typed(name)?].clone())
            })
            .map_err(|name| unknown_metric(only, name))?
        }
        chapters => {
            let campaign = CampaignPlan::new(chapters)?;
            Quantity::parse(name.trim(), |name| campaign.metric(name))
                .map_err(|name| bad_input!(lang, "campaign-metric", name))?
        }
    };
    let target = parse_fraction(value).ok_or_else(unreadable)?;
    let (metric, value, least) = (
        wanted.name(),
        value.trim(),
        if wanted.less.is_some() { -1.0 } else { 0.0 },
    );
    if wanted.unit() == Unit::Probability && !(least..=1.0).contains(&target) {
        return Err(bad_input!(lang, "tune-target-chance", metric, value));
    }
    if wanted.unit() == Unit::Mean && value.ends_with(['%', '％']) {
        let fix = wanted
            .limits()
            .map_or(t!(lang, "tune-target-number"), |[_, most]| {
                let meant = tidy(target * f64::from(most)).to_string();
                t!(lang, "tune-target-share", metric, value, meant)
            });
        return Err(bad_input!(lang, "tune-target-mean", metric, value, fix));
    }
    Ok((wanted, target))
}

impl<'a> TuningPlan<'a> {
    pub fn new(scenarios: &'a [Loaded], varied: &str, target: &str) -> Result<Self, Refusal> {
        let unset = Setting::split("--vary", varied).map(|setting| Setting {
            value: "none".into(),
            ..setting
        });
        let has_key = |scenario: &&Loaded| {
            unset
                .as_ref()
                .is_some_and(|unset| scenario.draft.has_key(unset))
        };
        let varied = VariedKey::parse(
            varied,
            scenarios.iter().find(has_key).unwrap_or(&scenarios[0]),
        )?;
        let range = varied.range_of_numbers()?;
        let (metric, target) = parse_target(target, scenarios)?;
        let (is_continuous, (step, last)) = (varied.is_continuous(), varied.notches(&range));
        let plan = Self {
            scenarios,
            varied,
            low: range.low,
            high: range.high,
            step,
            last,
            is_continuous,
            metric,
            target,
        };
        for notch in plan.first_notches().rev() {
            refuse_overridden(&Vec::from_iter(
                plan.variants(notch)?.iter().map(|variant| &variant.draft),
            ))?;
        }
        Ok(plan)
    }

    pub fn run(&self, simulator: Simulator) -> Result<Tuning, Refusal> {
        let most = match self.scenarios {
            [only] => simulator.approach_for(only.model.as_ref(), DEFAULT_TRIALS, USUAL_VALUES)?,
            chapters => Approach::Sample(CampaignPlan::new(chapters)?.effort(
                DEFAULT_CAMPAIGNS,
                USUAL_VALUES,
                simulator,
            )?),
        }
        .fixed_size();
        let (searched, homed) = self.search(most, simulator)?;
        let nearest = self.nearest(&searched);
        let (best, reading) = (homed.unwrap_or(nearest), &searched[&nearest]);
        let is_touched = reading.size == most && !reading.estimate.excludes(self.target);
        let crossings = self.crossings(&searched);
        let is_reached =
            is_touched || homed.is_some() || self.miss(reading) < 1e-12 || !crossings.is_empty();

        let by_value = |a: &&Notch, b: &&Notch| {
            searched[a]
                .estimate
                .value
                .total_cmp(&searched[b].estimate.value)
        };
        let extremes = [
            searched.keys().min_by(by_value),
            searched.keys().max_by(by_value),
        ]
        .map(|notch| *notch.unwrap_or(&best));
        let mut wanted = vec![best];
        if !self.is_continuous {
            wanted.extend([(best - 1).max(0), (best + 1).min(self.last)]);
        }
        if !is_reached {
            wanted.extend(extremes);
        }
        wanted.sort_unstable();
        wanted.dedup();
        let wanted: Vec<_> = wanted.into_iter().map(|notch| (notch, most)).collect();
        let gathering = Gathering::new(&self.scenarios[0]);
        let confirmed = self.measure(&wanted, Some(&gathering), simulator.on_fresh_dice(0))?;
        let mut caveats = gathering.finish();
        if self.scenarios.len() > 1 {
            caveats = self.caveats_of_campaign(best, most, simulator)?;
        }

        let reached = if is_reached {
            Reach::Reached
        } else {
            let [low, high] = extremes.map(|notch| confirmed[&notch].estimate);
            Reach::OutOfReach { low, high }
        };
        let tried = |(&notch, reading): (&Notch, &Reading)| TriedValue {
            value: self.typed_value(notch),
            estimate: reading.estimate,
            number: self.value(notch),
            trials: reading.size,
            is_nearest: notch == best,
        };
        let neighbours = confirmed
            .iter()
            .filter(|&(&notch, _)| (notch - best).abs() == 1);
        let is_far = |&(from, to): &(Notch, Notch)| {
            (from - best).abs().min((to - best).abs()) * 10 > self.last
        };
        let other_crossing = crossings.into_iter().find(is_far);
        Ok(Tuning {
            key: self.varied.key.clone(),
            value: self.typed_value(best),
            reached,
            estimate: confirmed[&best].estimate,
            target: self.target,
            miss: confirmed[&best].estimate.value - self.target,
            seed: simulator.seed,
            caveats,
            neighbours: neighbours.map(tried).collect(),
            metric: self.metric.clone(),
            setting: self.setting(best),
            searched: searched.iter().map(tried).collect(),
            confirmed: confirmed.iter().map(tried).collect(),
            confirmed_on: most,
            other_crossing: other_crossing.map(|(from, to)| [self.spelt(from), self.spelt(to)]),
        })
    }

    fn value(&self, notch: Notch) -> f64 {
        tidy(self.low + self.step * notch as f64).min(self.high)
    }

    fn spelt(&self, notch: Notch) -> String {
        self.varied.spelt(self.value(notch))
    }

    fn typed_value(&self, notch: Notch) -> Value {
        self.varied.typed(&self.spelt(notch))
    }

    fn setting(&self, notch: Notch) -> Setting {
        self.varied.setting(&self.spelt(notch))
    }

    /// The key is set in every chapter that has it.
    fn variants(&self, notch: Notch) -> Result<Vec<Loaded>, Refusal> {
        let mut drafts =
            Vec::from_iter(self.scenarios.iter().map(|scenario| scenario.draft.clone()));
        Draft::set_where_it_fits(&mut drafts, &self.setting(notch));
        let load = |(scenario, draft): (&Loaded, _)| Ok(Loaded::new(scenario.system, draft)?);
        self.scenarios.iter().zip(drafts).map(load).collect()
    }

    fn caveats_of_campaign(
        &self,
        notch: Notch,
        most: SampleSize,
        simulator: Simulator,
    ) -> Result<Vec<Caveat>, Refusal> {
        let (chapters, size) = (self.variants(notch)?, most.at_most(10 * FIRST_TRIALS));
        let simulator = Simulator {
            approach: Some(size.into()),
            ..simulator
        };
        Ok(CampaignPlan::new(&chapters)?
            .run(None, &|_| {}, simulator)?
            .caveats)
    }

    /// The games of a campaign are not kept, so a difference has an interval that holds however its two metrics go together.
    fn of_campaign(
        &self,
        notch: Notch,
        size: SampleSize,
        simulator: Simulator,
    ) -> Result<Reading, Refusal> {
        let chapters = self.variants(notch)?;
        let figures = simulator
            .campaign(&models(&chapters), Effort::Trials(size.games_played()))?
            .at_the_end();
        let of = |metric: &Metric| {
            figures.get(&metric.name).copied().ok_or_else(|| {
                bad_input!(chapters[0].lang(), "campaign-metric", name = metric.name)
            })
        };
        let less = self
            .metric
            .less
            .as_ref()
            .map_or(Ok(Estimate::exact(0.0)), of)?;
        Ok(Reading {
            estimate: of(&self.metric.metric)?.less(less),
            size,
        })
    }

    fn measure(
        &self,
        wanted: &[(Notch, SampleSize)],
        gathering: Option<&Gathering>,
        simulator: Simulator,
    ) -> Result<Readings, Refusal> {
        if self.scenarios.len() > 1 {
            return wanted
                .iter()
                .map(|&(notch, size)| Ok((notch, self.of_campaign(notch, size, simulator)?)))
                .collect();
        }
        let mut readings = Readings::new();
        for of_one_size in wanted.chunk_by(|a, b| a.1 == b.1) {
            readings.extend(simulator.for_each_variant(
                of_one_size[0].1.into(),
                of_one_size,
                |&(notch, _)| self.setting(notch).to_string(),
                |_, &(notch, size), results_of| {
                    let variant = self.variants(notch)?.remove(0);
                    let results = results_of(variant.model.as_ref())?;
                    if let Some(gathering) = gathering {
                        gathering.add(
                            notch as usize,
                            &self.setting(notch).to_string(),
                            &variant,
                            &results,
                        );
                    }
                    let estimate =
                        Gauge::new(&self.metric, &variant)?.estimate(&results, simulator)?;
                    Ok((notch, Reading { estimate, size }))
                },
            )?);
        }
        Ok(readings)
    }
}
