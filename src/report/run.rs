//! The screen and the files of `run`.

use super::csv::{self, Dialect};
use super::{Caption, OutputFile, Printer, Screen, html, json, pictures};
use crate::engine::{Method, Results};
use crate::model::Loaded;
use crate::stats::Estimate;
use crate::text::{Lang, t};
use crate::view::{Findings, Spreadsheet};
use serde_json::{Value, json};

pub struct RunReport<'a> {
    pub(super) scenario: &'a Loaded,
    pub(super) results: &'a Results,
    pub(super) findings: Findings,
    pub(super) lang: Lang,
}

impl<'a> RunReport<'a> {
    pub fn new(scenario: &'a Loaded, results: &'a Results, lang: Lang) -> Self {
        Self {
            scenario,
            results,
            findings: scenario.model.findings(results, lang),
            lang,
        }
    }

    pub fn json(&self) -> Value {
        json::run(self.scenario, self.results, &self.findings.warnings)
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

    pub fn show(&self, screen: &mut Screen, in_detail: bool) {
        let (findings, lang) = (&self.findings, self.lang);
        screen.heading(&self.scenario.title());
        screen.aside(&self.provenance());

        screen.gap();
        screen.say(&findings.verdict.join(" "));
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
        findings
            .warnings
            .iter()
            .for_each(|warning| screen.warn(warning));
        if self.results.is_partial {
            screen.warn(&t!(lang, "partial"));
        }
    }

    fn sheets(&self) -> [Spreadsheet; 4] {
        let (results, metrics, survival) = (
            self.results,
            self.scenario.model.metrics(),
            self.scenario.model.survival(),
        );
        let by_round = |curves: Vec<(&str, Vec<Estimate>)>| {
            let rounds = 0..=usize::from(self.scenario.model.rounds());
            rounds
                .flat_map(|round| {
                    curves
                        .iter()
                        .map(move |(name, points)| (vec![json!(round), json!(name)], points[round]))
                })
                .collect::<Vec<_>>()
        };
        let outcomes = metrics
            .outcomes()
            .map(|(id, metric)| (vec![json!(metric.name)], results.of(id)));
        let curves = metrics.outcomes().filter_map(|(_, metric)| {
            Some((metric.name.as_str(), results.curve(metric.curve?).to_vec()))
        });
        let each = survival
            .names
            .iter()
            .enumerate()
            .map(|(who, name)| (name.as_str(), results.curve(survival.each.of(who)).to_vec()));
        let party = [
            ("party.all_alive", survival.any_loss),
            ("party.anyone_alive", survival.wipe),
        ];
        let party = party.map(|(name, curve)| {
            (
                name,
                results
                    .curve(curve)
                    .iter()
                    .map(|point| point.complement())
                    .collect(),
            )
        });

        let first_loss = results
            .rises(survival.any_loss)
            .into_iter()
            .enumerate()
            .map(|(round, rise)| (vec![json!("first_loss"), Value::Null, json!(round)], rise));
        let details = metrics.details().flat_map(|(id, metric)| {
            let about = |round: Option<usize>| {
                vec![
                    json!(metric.family.name),
                    json!(metric.subject()),
                    json!(round),
                ]
            };
            match metric.curve {
                Some(curve) => results
                    .curve(curve)
                    .iter()
                    .enumerate()
                    .map(|(round, &point)| (about(Some(round)), point))
                    .collect(),
                None => vec![(about(None), results.of(id))],
            }
        });
        [
            Spreadsheet::of_estimates("outcomes", &["metric"], outcomes),
            Spreadsheet::of_estimates(
                "survival",
                &["round", "subject"],
                by_round(each.chain(party).collect()),
            ),
            Spreadsheet::of_estimates("curves", &["round", "metric"], by_round(curves.collect())),
            Spreadsheet::of_estimates(
                "causes",
                &["topic", "subject", "round"],
                first_loss.chain(details),
            ),
        ]
    }

    /// All but `summary.json`. `command` is the one that remakes them.
    pub fn files(
        &self,
        command: &str,
        dialect: Dialect,
        printer: &Printer,
    ) -> Result<Vec<OutputFile>, String> {
        let lang = self.lang;
        let caption = Caption::new(
            self.scenario.title(),
            &self.results.provenance(lang),
            self.results.method == Method::Exact,
            lang,
        );
        let charts: Vec<_> = self
            .findings
            .charts
            .iter()
            .chain(&self.findings.cause_charts)
            .collect();
        let texts = || {
            (
                csv::files(&self.sheets(), dialect),
                OutputFile::new("report.html", html::page(self, &caption, command)),
            )
        };
        let ((sheets, page), pictures) =
            rayon::join(texts, || pictures(&charts, &caption, printer));
        Ok(std::iter::once(page)
            .chain(sheets?)
            .chain(pictures?)
            .collect())
    }
}
