//! The screen and the files of `run`.

use super::csv::{self, Dialect};
use super::skill::{self, Range};
use super::{Caption, Notices, OutputFile, Printer, Screen, html, pictures, spread};
use crate::analysis::ByName;
use crate::analysis::run::Run;
use crate::engine::{Method, Results};
use crate::model::Loaded;
use crate::stats::Estimate;
use crate::text::{Lang, t};
use crate::view::{Findings, Spreadsheet};
use serde::Serialize;
use serde_json::Value;

/// A run, with the rules and the scenario that it rests on.
#[derive(Serialize)]
pub struct RunJson<'a> {
    #[serde(flatten)]
    run: &'a Run,
    rulings: ByName<Value>,
    /// The rulings that have no key.
    readings: Vec<String>,
    resolved: Value,
}

impl<'a> RunJson<'a> {
    pub fn new(run: &'a Run, scenario: &Loaded, lang: Lang) -> Self {
        let rulings = scenario.rules().into_iter().filter(|rule| rule.is_ruling());
        Self {
            run,
            readings: scenario.readings(lang),
            rulings: rulings
                .map(|rule| (rule.field.key.to_owned(), rule.value))
                .collect(),
            resolved: scenario.resolved(),
        }
    }
}

pub struct RunReport<'a> {
    pub(super) run: &'a Run,
    pub(super) scenario: &'a Loaded,
    pub(super) results: &'a Results,
    pub(super) findings: Findings,
    pub(super) range: Option<Range<'a>>,
    pub(super) lang: Lang,
}

impl<'a> RunReport<'a> {
    /// None if no game meets the condition.
    pub fn new(
        run: &'a Run,
        scenario: &'a Loaded,
        skilled: Option<&'a Loaded>,
        lang: Lang,
    ) -> Option<Self> {
        let results = run.results.as_ref()?;
        let mut findings = scenario.model.findings(results, lang);
        spread::add_to(&mut findings, &run.distributions, lang);
        let range = skilled.zip(run.skilled.as_ref()).map(|skilled| Range {
            ordinary: (scenario, results),
            skilled,
            lang,
        });
        if let Some(range) = &range {
            range.widen(&mut findings.charts[0]);
        }
        Some(Self {
            run,
            range,
            scenario,
            results,
            findings,
            lang,
        })
    }

    /// For a run that has skilled characters of its own.
    pub(super) fn about_skill(&self) -> Option<String> {
        let aim = skill::aim(self.scenario, self.lang)?;
        Some(format!("{aim} {}", t!(self.lang, "skill-upper-end")))
    }

    /// The game, the method, and how far to trust the figures.
    pub(super) fn provenance(&self) -> String {
        let (lang, game) = (self.lang, self.scenario.draft.format.title(self.lang));
        let margin = crate::sim::widest_margin(self.scenario.model.as_ref(), self.results);
        match self.results.method {
            Method::Exact => format!("{game} · {}", self.results.provenance(lang)),
            Method::MonteCarlo => format!(
                "{game} · {} · {}",
                self.results.provenance(lang),
                t!(lang, "margin", points = lang.at_most(margin))
            ),
        }
    }

    pub fn show(&self, screen: &mut Screen, notices: &Notices, in_detail: bool) {
        let (findings, lang) = (&self.findings, self.lang);
        notices.open(screen, &self.scenario.title(), &self.provenance());

        screen.gap();
        if let Some(range) = &self.range {
            screen.say(&range.headline());
            screen.table(&range.table());
            screen.heading(&t!(lang, "skill-heading"));
            range
                .explanation()
                .iter()
                .for_each(|line| screen.item(line));
            screen.heading(&t!(lang, "ordinary-heading"));
        }
        screen.say(&findings.verdict.join(" "));
        self.about_skill()
            .iter()
            .for_each(|sentence| screen.aside(sentence));
        findings.tables.iter().for_each(|table| screen.table(table));
        screen.heading(&t!(lang, "why"));
        findings
            .reasons
            .iter()
            .for_each(|reason| screen.item(reason));
        if in_detail {
            findings
                .details
                .iter()
                .for_each(|table| screen.table(table));
        }
        screen.gap();
        if self.run.partial {
            screen.warn(&t!(lang, "partial"));
        }
    }

    fn sheets(&self) -> Vec<Spreadsheet<'_>> {
        let outcomes = self.run.metrics.iter();
        let outcomes = outcomes.map(|(name, &estimate)| (vec![name.into()], estimate));
        let curves = self.run.curves.iter();
        let curves = curves.map(|(name, points)| (name, points.clone()));
        let skilled = self.run.skilled.as_ref().map(|skilled| {
            let outcomes = skilled
                .metrics
                .iter()
                .map(|(name, &estimate)| (vec![name.into()], estimate));
            Spreadsheet::of_estimates("skilled", &["metric"], outcomes)
        });
        [
            Spreadsheet::of_estimates("outcomes", &["metric"], outcomes),
            self.survival_sheet(),
            self.sheet_by_round("curves", "metric", curves.collect()),
            self.causes_sheet(),
            spread::sheet(&self.run.distributions),
        ]
        .into_iter()
        .chain(skilled)
        .collect()
    }

    fn sheet_by_round<'b>(
        &self,
        id: &str,
        name_column: &str,
        curves: Vec<(&'b str, Vec<Estimate>)>,
    ) -> Spreadsheet<'b> {
        let rows = (0..=usize::from(self.scenario.model.rounds())).flat_map(move |round| {
            let row = |(name, points): &(&str, Vec<Estimate>)| {
                (vec![round.into(), (*name).into()], points[round])
            };
            Vec::from_iter(curves.iter().map(row))
        });
        Spreadsheet::of_estimates(id, &["round", name_column], rows)
    }

    fn survival_sheet(&self) -> Spreadsheet<'_> {
        let (results, survival) = (self.results, self.scenario.model.survival());
        let each = survival
            .names
            .iter()
            .enumerate()
            .map(|(who, name)| (name.as_str(), results.curve(survival.each.of(who)).to_vec()));
        let not = |curve| {
            results
                .curve(curve)
                .iter()
                .map(|point| point.complement())
                .collect()
        };
        let party = [
            ("party.all_alive", not(survival.any_loss)),
            ("party.anyone_alive", not(survival.wipe)),
        ];
        self.sheet_by_round("survival", "subject", each.chain(party).collect())
    }

    fn causes_sheet(&self) -> Spreadsheet<'_> {
        let (results, model) = (self.results, &self.scenario.model);
        let mut rows = Vec::new();
        for (round, rise) in results
            .rises(model.survival().risk())
            .into_iter()
            .enumerate()
        {
            rows.push((vec!["first_loss".into(), Value::Null, round.into()], rise));
        }
        for (id, metric) in model.metrics().details() {
            let about = |round| vec![metric.family.name.into(), metric.subject().into(), round];
            match metric.curve {
                Some(curve) => {
                    let points = results.curve(curve).iter().enumerate();
                    rows.extend(points.map(|(round, &point)| (about(round.into()), point)));
                }
                None => rows.push((about(Value::Null), results.of(id))),
            }
        }
        Spreadsheet::of_estimates("causes", &["topic", "subject", "round"], rows)
    }

    /// All but `summary.json`. `command` is the one that remakes them.
    pub fn files(
        &self,
        notices: &Notices,
        command: &str,
        dialect: Dialect,
        printer: &Printer,
    ) -> Result<Vec<OutputFile<'_>>, String> {
        let lang = self.lang;
        let caption = Caption::new(
            self.scenario.title(),
            &self.results.provenance(lang),
            self.results.method == Method::Exact,
            notices,
            lang,
        );
        let charts: Vec<_> = self
            .findings
            .charts
            .iter()
            .chain(&self.findings.cause_charts)
            .collect();
        let page = || {
            OutputFile::new(
                "report.html",
                html::run::page(self, notices, &caption, command),
            )
        };
        let (page, pictures) = rayon::join(page, || pictures(&charts, &caption, printer));
        Ok(std::iter::once(page)
            .chain(csv::files(self.sheets(), dialect))
            .chain(pictures?)
            .collect())
    }
}
