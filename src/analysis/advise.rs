//! How well a party can play a scenario, and how.

use super::search::{self, Decisions, Search};
use super::{Job, Refusal};
use crate::engine::{Better, Choice, Metric, MetricId};
use crate::model::Loaded;
use crate::scenario::Setting;
use crate::sim::{self, Effort, Paired};
use crate::text::{Lang, listed, t};
use crate::view::{Answer, Bar, Chart, Plot, Section, Spreadsheet, Table};
use serde_json::{Map, Value, json};

const DEFAULT_TRIALS: u64 = 200_000;
/// The default search, in turns of one character: about 20 seconds on two cores.
const DEFAULT_TURNS: f64 = 4e8;

pub struct Advise<'a> {
    scenario: &'a Loaded,
    metric: (MetricId, &'a Metric),
    /// Trials for the search; by default, in proportion to those that confirm it.
    budget: Option<u64>,
}

pub struct Advice {
    pub answer: Answer,
    /// The user's file with the better play written in.
    pub scenario: String,
}

impl<'a> Advise<'a> {
    pub fn new(
        scenario: &'a Loaded,
        metric: &str,
        budget: Option<u64>,
        lang: Lang,
    ) -> Result<Self, Refusal> {
        Ok(Self {
            scenario,
            metric: scenario.metric(metric, lang)?,
            budget,
        })
    }

    fn default_budget(&self, trials: u64, job: Job) -> Result<u64, Refusal> {
        let model = self.scenario.model.as_ref();
        let pilot = sim::run(model, job.seed, Effort::Trials(1_000), job.watch)?;
        let turns = (pilot.of(model.survival().rounds).value + 1.0)
            * (model.survival().names.len() + 1) as f64;
        Ok((DEFAULT_TURNS / turns * trials as f64 / DEFAULT_TRIALS as f64) as u64)
    }

    /// Plays the scenario as written against the changed one, on dice that the search never used.
    fn confirm(
        &self,
        changes: &[Setting],
        shown: &[MetricId],
        trials: u64,
        job: Job,
    ) -> Result<(Loaded, Paired), Refusal> {
        let (model, improved) = (self.scenario.model.as_ref(), self.scenario.with(changes)?);
        let counterpart =
            |&id: &MetricId| Ok((id, improved.metric(&model.metrics()[id].name, job.lang)?.0));
        let pairs: Vec<_> = shown
            .iter()
            .map(counterpart)
            .collect::<Result<_, Refusal>>()?;
        let paired = sim::paired(
            [model, improved.model.as_ref()],
            &pairs,
            job.seed.fresh(0),
            Effort::Trials(trials),
            job.watch,
        )?;
        Ok((improved, paired))
    }

    pub fn answer(&self, job: Job) -> Result<Advice, Refusal> {
        let (lang, model, (id, metric)) = (job.lang, self.scenario.model.as_ref(), self.metric);
        let trials = job.approach_or(DEFAULT_TRIALS).fixed_trials();
        let (start, mut search) = (model.choices(), Search::new(self.scenario, metric, job));
        let mut best = search.best(
            &start,
            self.budget
                .map_or_else(|| self.default_budget(trials, job), Ok)?,
        )?;

        let survival =
            (0..model.survival().names.len()).map(|who| model.survival().each.of(who).metric);
        let shown: Vec<MetricId> = std::iter::once(id)
            .chain(survival.filter(|&other| other != id))
            .collect();
        let changed = |best: &Decisions| {
            best.iter()
                .zip(&start)
                .filter(|(now, was)| now != was)
                .map(|(now, _)| now.clone())
                .collect::<Decisions>()
        };
        let confirm = |best: &Decisions| {
            self.confirm(
                &changed(best)
                    .iter()
                    .map(search::setting)
                    .collect::<Vec<_>>(),
                &shown,
                trials,
                job,
            )
        };
        let (mut improved, mut paired) = confirm(&best)?;
        let gain = paired.differences[0];
        let is_gain =
            gain.p_value() < 0.05 && (gain.sum > 0) == (metric.family.better == Better::Higher);
        if !is_gain && best != start {
            best.clone_from(&start);
            (improved, paired) = confirm(&best)?;
        }

        let after = |id: MetricId| {
            paired.b.of(improved
                .model
                .metrics()
                .find(&model.metrics()[id].name)
                .unwrap_or(id))
        };
        let rows = || {
            shown.iter().zip(&paired.differences).map(|(&id, moments)| {
                (
                    &model.metrics()[id],
                    paired.a.of(id),
                    after(id),
                    moments.mean(),
                )
            })
        };
        let head = [
            "column-metric",
            "advise-before",
            "advise-after",
            "column-change",
        ]
        .map(|id| t!(lang, id));
        let cells = rows().map(|(metric, before, after, gain)| {
            let unit = metric.family.unit;
            [
                metric.label(lang),
                unit.show(before, lang),
                unit.show(after, lang),
                unit.show_difference(gain, lang),
            ]
        });
        let sections = rows().map(|(metric, before, after, _)| {
            let unit = metric.family.unit;
            let bars = vec![
                Bar {
                    shade: 2,
                    ..Bar::new(&t!(lang, "advise-before"), before, unit, lang)
                },
                Bar::new(&t!(lang, "advise-after"), after, unit, lang),
            ];
            Section {
                title: metric.label(lang),
                measure: String::new(),
                unit,
                bars,
            }
        });
        let data = rows().flat_map(|(metric, before, after, gain)| {
            [("before", before), ("after", after), ("difference", gain)]
                .map(|(play, estimate)| (vec![json!(metric.name), json!(play)], estimate))
        });
        let verdict = match is_gain {
            true => t!(
                lang,
                "advise-gain",
                metric = metric.label(lang),
                gain = metric.family.unit.show_difference(gain.mean(), lang)
            ),
            false => t!(lang, "advise-none", metric = metric.label(lang)),
        };
        let (useless, scenario) = (never_helped(&best), improved.draft.to_toml());
        // Play that only waits out the clock looks good on paper; the game's own warnings say so.
        let known = model.findings(&paired.a, lang).warnings;
        let stalling = improved
            .model
            .findings(&paired.b, lang)
            .warnings
            .into_iter()
            .find(|warning| !known.contains(warning));
        let changes: Map<String, Value> = changed(&best)
            .iter()
            .map(search::setting)
            .map(|setting| (setting.key, setting.value.into()))
            .collect();
        let answer = Answer {
            provenance: t!(
                lang,
                "advise-provenance",
                searched = lang.games(search.trials_played),
                confirmed = t!(lang, "confirmed", games = lang.games(trials))
            ),
            tables: [
                Table::new(String::new(), head, cells),
                advice_table(&changed(&best), lang),
            ]
            .into_iter()
            .filter(|table| !table.rows.is_empty())
            .collect(),
            conclusion: vec![verdict],
            notes: stalling
                .into_iter()
                .chain(
                    (!useless.is_empty())
                        .then(|| t!(lang, "advise-useless", actions = listed(&useless))),
                )
                .collect(),
            sheets: vec![Spreadsheet::of_estimates(
                "advise",
                &["metric", "play"],
                data,
            )],
            charts: vec![Chart::new(
                "advise",
                t!(lang, "advise-title"),
                Plot::Bars(sections.collect()),
            )],
            json: json!({
                "metric": metric.name,
                "before": paired.a.of(id),
                "after": after(id),
                "difference": paired.differences[0].mean(),
                "changes": changes,
                "never_helped": useless,
                "scenario": scenario,
            }),
        };
        Ok(Advice { answer, scenario })
    }
}

fn advice_table(changed: &Decisions, lang: Lang) -> Table {
    let row = |choice: &Choice| match choice {
        Choice::Habit { key, current, .. } => [key.clone(), current.clone()],
        Choice::Tactic { key, current, .. } => [key.clone(), current.join("; ")],
    };
    Table::new(
        String::new(),
        [t!(lang, "column-key"), t!(lang, "advise-after")],
        changed.iter().map(row),
    )
}

/// The actions that the search could try and that have no place in the best play.
fn never_helped(best: &Decisions) -> Vec<&'static str> {
    let tactics = || {
        best.iter().filter_map(|choice| {
            if let Choice::Tactic {
                current,
                candidates,
                ..
            } = choice
            {
                Some((current, candidates))
            } else {
                None
            }
        })
    };
    let is_used = |action: &str| {
        tactics()
            .flat_map(|(lines, _)| lines)
            .any(|line| line.split(' ').next() == Some(action))
    };
    let mut actions: Vec<&str> = tactics()
        .take(1)
        .flat_map(|(_, candidates)| candidates.iter())
        .map(|(action, _)| *action)
        .filter(|action| !is_used(action))
        .collect();
    actions.dedup();
    actions
}
