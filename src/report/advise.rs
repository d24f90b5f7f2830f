//! The answer of `advise`.

use crate::analysis::advise::{Advice, BeforeAndAfter, Proposal};
use crate::model::Loaded;
use crate::text::{Lang, listed, t};
use crate::view::{Answer, Bar, Chart, Plot, Section, Spreadsheet, Table};

pub fn answer<'a>(advice: &'a Advice, scenario: &Loaded, lang: Lang) -> Answer<'a> {
    let figures: Vec<&BeforeAndAfter> = std::iter::once(&advice.headline)
        .chain(&advice.survival)
        .collect();
    let mut tables = vec![figures_table(&figures, lang)];
    if advice.is_gain {
        tables.push(advice_table(&advice.proposal, lang));
    }
    let actions = listed(&advice.never_helped);
    let notes = [(!actions.is_empty()).then(|| t!(lang, "advise-useless", actions))];
    let searched = lang.games(advice.trials_searched);
    let confirmed = t!(
        lang,
        "confirmed",
        games = lang.games(advice.trials_confirmed),
        seed = advice.seed.0.to_string()
    );
    Answer {
        title: scenario.title(),
        provenance: t!(lang, "advise-provenance", searched, confirmed),
        is_exact: false,
        lead: Vec::new(),
        tables,
        conclusion: std::iter::once(conclusion(advice, lang))
            .chain(against_skill(advice, lang))
            .collect(),
        notes: notes.into_iter().flatten().collect(),
        sheets: vec![sheet(figures.clone())],
        charts: vec![chart(&figures, lang)],
    }
}

fn conclusion(advice: &Advice, lang: Lang) -> String {
    let (unit, metric) = (
        advice.headline.metric.family.unit,
        advice.headline.metric.label(lang),
    );
    if advice.is_gain {
        let gain = unit.show_difference(advice.headline.difference, lang);
        t!(lang, "advise-gain", metric, gain)
    } else if advice.trials_searched == 0 {
        t!(lang, "advise-nothing-tried", metric)
    } else {
        t!(lang, "advise-none", metric)
    }
}

fn figures_table(figures: &[&BeforeAndAfter], lang: Lang) -> Table {
    let head = [
        "column-metric",
        "advise-before",
        "advise-after",
        "column-change",
    ];
    let rows = figures.iter().map(|row| {
        let unit = row.metric.family.unit;
        [
            row.metric.label(lang),
            unit.show(row.before, lang),
            unit.show(row.after, lang),
            unit.show_difference(row.difference, lang),
        ]
    });
    Table::new(String::new(), head.map(|id| t!(lang, id)), rows)
}

/// What to do, a row for each line and each habit.
fn advice_table(proposal: &Proposal, lang: Lang) -> Table {
    let lines = proposal
        .lines
        .iter()
        .zip(1..)
        .map(|(line, number): (_, u32)| [t!(lang, "advise-line", number), line.to_string()]);
    let base = proposal.base.as_ref().and_then(|base| match &base.shared {
        Some(tactic) => Some(t!(lang, "advise-base-shared", tactic)),
        None => (!proposal.lines.is_empty()).then(|| t!(lang, "advise-base-own")),
    });
    let when = if proposal.lines.is_empty() {
        "advise-everyone"
    } else {
        "advise-otherwise"
    };
    let base = base.map(|base| [t!(lang, when), base]);
    let habits = proposal
        .habits
        .iter()
        .map(|(key, value)| [key.clone(), value.clone()]);
    Table::new(
        String::new(),
        [String::new(), t!(lang, "advise-advice")],
        lines.chain(base).chain(habits),
    )
}

/// How the advice stands to skilled play.
fn against_skill(advice: &Advice, lang: Lang) -> Option<String> {
    let skilled = advice
        .headline
        .metric
        .family
        .unit
        .show(advice.skilled?, lang);
    Some(match advice.captured {
        None => t!(lang, "advise-skill-no-better", skilled),
        Some(_) if !advice.is_gain => t!(lang, "advise-skill-only", skilled),
        Some(1.0..) => t!(lang, "advise-captures-all", skilled),
        // A ratio of two noisy gains has no finer digit.
        Some(share) => t!(
            lang,
            "advise-captures",
            skilled,
            percent = lang.plain(((share * 20.0).round() * 5.0).clamp(5.0, 95.0))
        ),
    })
}

fn sheet(figures: Vec<&BeforeAndAfter>) -> Spreadsheet<'_> {
    let rows = figures.into_iter().flat_map(|row| {
        let name = row.metric.name.as_str();
        [
            ("before", row.before),
            ("after", row.after),
            ("difference", row.difference),
        ]
        .map(|(play, estimate)| (vec![name.into(), play.into()], estimate))
    });
    Spreadsheet::of_estimates("advise", &["metric", "play"], rows)
}

fn chart(figures: &[&BeforeAndAfter], lang: Lang) -> Chart {
    let section = |row: &&BeforeAndAfter| {
        let unit = row.metric.family.unit;
        let before = Bar::new(&t!(lang, "advise-before"), row.before, unit, lang);
        let after = Bar::new(&t!(lang, "advise-after"), row.after, unit, lang);
        Section {
            title: row.metric.label(lang),
            measure: String::new(),
            unit,
            bars: vec![Bar { shade: 2, ..before }, after],
        }
    };
    let sections = figures.iter().map(section).collect();
    Chart::new("advise", t!(lang, "advise-title"), Plot::Bars(sections))
}
