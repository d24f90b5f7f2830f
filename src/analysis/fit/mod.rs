//! Values for several keys that meet all the targets at once, with the smallest change.

mod conflicts;
mod dial;
mod ladder;
mod rules_file;
mod search;
mod sketch;

use super::gauge::Gauge;
use super::verify::{Status, Verification, verify};
use super::{ByName, Refusal, Simulator, bad_input, refuse_overridden};
use crate::model::Loaded;
use crate::scenario::{Problems, Setting};
use crate::targets::Targets;
use dial::Dial;
use ladder::Ladder;
pub use rules_file::RulesFile;
use search::Search;
use serde::Serialize;
use serde_json::Value;
use sketch::Point;

pub const MAX_KEYS: usize = 12;
/// Points nearer the present values than the best, that may lie just inside the bands.
const MOST_RIVALS: usize = 3;
const SEARCH_DICE: u64 = 0;
const RIVALS_DICE: u64 = 1;

#[derive(Serialize)]
pub struct Fit {
    pub set: ByName<Value>,
    /// The present values; null for one that is unset or differs between targets.
    pub from: ByName<Value>,
    /// On dice that played no part in the search.
    #[serde(flatten)]
    pub verification: Verification,
    /// The names of targets that seem not to go together. One alone is out of reach.
    pub conflicts: Vec<Vec<String>>,
    /// The games of the search.
    pub searched: u64,
    #[serde(skip)]
    pub rules_files: Vec<RulesFile>,
    /// The tables that were kept rising or falling.
    #[serde(skip)]
    pub kept_in_order: Vec<&'static str>,
    /// Those that are not of rules.
    #[serde(skip)]
    pub other_settings: Vec<Setting>,
}

pub struct FitPlan<'a> {
    targets: &'a Targets,
    dials: Vec<Dial>,
    ladders: Vec<Ladder>,
}

impl<'a> FitPlan<'a> {
    pub fn new(targets: &'a Targets, varied: &[String]) -> Result<Self, Refusal> {
        let lang = targets.scenarios[0].lang();
        if varied.len() > MAX_KEYS {
            return Err(bad_input!(lang, "fit-too-many-keys", most = MAX_KEYS));
        }
        let dials: Vec<Dial> = varied
            .iter()
            .map(|text| Dial::parse(text, targets))
            .collect::<Result<_, _>>()?;
        let plan = Self {
            targets,
            ladders: Ladder::all(&dials, targets),
            dials,
        };
        let (start, settings) = (plan.start(), plan.settings(&plan.start()));
        for (key, (dial, setting)) in plan.dials.iter().zip(&settings).enumerate() {
            let mut reached = targets
                .setups
                .iter()
                .zip(&dial.reaches)
                .filter(|(_, has_key)| **has_key)
                .map(|(setup, _)| setup);
            if reached.clone().all(|setup| setup.overrides(setting)) {
                return Err(bad_input!(lang, "fit-overridden", key = setting.key));
            }
            if reached.all(|setup| setup.base.is_undone(setting, &settings[key + 1..])) {
                return Err(bad_input!(lang, "vary-twice", key = setting.key));
            }
            // Other keys may make a value valid, but none can widen the key's own range.
            let is_beyond = |&end: &i64| !dial.varied.kind.allows(dial.value(end));
            if let Some(end) = [0, dial.last].into_iter().find(is_beyond) {
                plan.scenarios(&[&start[..key], &[end], &start[key + 1..]].concat())?;
            }
        }
        let scenarios = plan.scenarios(&start)?;
        refuse_overridden(&Vec::from_iter(scenarios.iter().map(|each| &each.draft)))?;
        for (scenario, setup) in scenarios.iter().zip(0..) {
            for target in targets
                .targets
                .iter()
                .filter(|target| target.setup == setup)
            {
                Gauge::new(&target.metric, scenario)?;
            }
        }
        Ok(plan)
    }

    fn start(&self) -> Point {
        self.dials.iter().map(Dial::start).collect()
    }

    fn settings(&self, point: &Point) -> Vec<Setting> {
        self.dials
            .iter()
            .zip(point)
            .map(|(dial, &notch)| dial.setting(notch))
            .collect()
    }

    fn change(&self, point: &Point) -> f64 {
        self.dials
            .iter()
            .zip(point)
            .map(|(dial, &notch)| dial.change(notch))
            .sum()
    }

    fn disorder(&self, point: &Point) -> f64 {
        self.ladders
            .iter()
            .map(|ladder| ladder.disorder(&self.dials, point))
            .sum()
    }

    /// Those of `settings`, one for each key, that a setup has a place for.
    fn reaching<'s>(
        &'s self,
        setup: usize,
        settings: &'s [Setting],
    ) -> impl Iterator<Item = &'s Setting> {
        settings
            .iter()
            .zip(&self.dials)
            .filter(move |(_, dial)| dial.reaches[setup])
            .map(|(setting, _)| setting)
    }

    /// One for each setup.
    fn scenarios(&self, point: &Point) -> Result<Vec<Loaded>, Problems> {
        let (settings, setups) = (self.settings(point), self.targets.setups.iter().enumerate());
        setups
            .map(|(index, setup)| setup.with(self.reaching(index, &settings)))
            .collect()
    }

    fn verify(&self, point: &Point, simulator: Simulator) -> Result<Verification, Refusal> {
        verify(self.targets, &self.scenarios(point)?, simulator)
    }

    /// The search aims well inside the bands. A smaller change that is only just inside them is better, if it holds.
    fn smallest_change(
        &self,
        best: &Point,
        search: &Search,
        simulator: Simulator,
    ) -> Result<Point, Refusal> {
        let is_inside = |values: &[f64]| {
            values
                .iter()
                .enumerate()
                .all(|(target, &value)| search.miss(target, value, 0.97) == 0.0)
        };
        let is_smaller = |point: &Point| {
            (*point == self.start() || self.change(point) <= self.change(best) - 0.99)
                && self.disorder(point) <= self.disorder(best)
        };
        let mut rivals: Vec<&Point> = search
            .known
            .iter()
            .filter(|(point, values)| *point != best && is_smaller(point) && is_inside(values))
            .map(|(point, _)| point)
            .collect();
        rivals.sort_by(|a, b| self.change(a).total_cmp(&self.change(b)));
        for rival in rivals.into_iter().take(MOST_RIVALS) {
            if self
                .verify(rival, simulator.on_fresh_dice(RIVALS_DICE))?
                .all_hold()
            {
                return Ok(rival.clone());
            }
        }
        Ok(best.clone())
    }

    /// The answer is confirmed on the user's own dice, so that `verify` gives the same figures.
    pub fn run(&self, simulator: Simulator) -> Result<Fit, Refusal> {
        let mut search = Search::new(self, simulator.on_fresh_dice(SEARCH_DICE))?;
        let (mut point, mut conflicts) = (self.start(), Vec::new());
        let mut verification = self.verify(&point, simulator)?;
        if !verification.all_hold() || self.disorder(&point) > 0.0 {
            let mut sketch = search.run(point)?;
            point = self.smallest_change(&sketch.centre, &search, simulator)?;
            verification = self.verify(&point, simulator)?;
            if !verification.all_hold()
                && verification
                    .targets
                    .iter()
                    .all(|verdict| verdict.status != Status::Misses)
            {
                search.aim_deeper();
                sketch = search.run(sketch.centre)?;
                point = sketch.centre.clone();
                verification = self.verify(&point, simulator)?;
            }
            let verdicts = verification.targets.iter().enumerate();
            let missed: Vec<usize> = verdicts
                .filter(|(_, verdict)| verdict.status == Status::Misses)
                .map(|(index, _)| index)
                .collect();
            conflicts = conflicts::conflicts(&missed, &search, &sketch, self);
        }
        let names = |set: Vec<usize>| {
            set.into_iter()
                .map(|target| self.targets.targets[target].name.clone())
                .collect()
        };
        let keyed = |dial: &Dial, value: Option<f64>| {
            (
                dial.varied.key.clone(),
                value.map_or(Value::Null, |value| dial.typed(value)),
            )
        };
        let written = rules_file::write(self, &point)?;
        verification.caveats.extend(written.caveats);
        Ok(Fit {
            set: self
                .dials
                .iter()
                .zip(&point)
                .map(|(dial, &notch)| keyed(dial, Some(dial.value(notch))))
                .collect(),
            from: self
                .dials
                .iter()
                .map(|dial| keyed(dial, dial.present))
                .collect(),
            verification,
            conflicts: conflicts.into_iter().map(names).collect(),
            searched: search.games_played,
            kept_in_order: self.ladders.iter().map(|ladder| ladder.key).collect(),
            rules_files: written.files,
            other_settings: written.others,
        })
    }
}
