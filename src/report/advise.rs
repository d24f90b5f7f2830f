//! The answer of `advise`.

use crate::analysis::advise::{Advice, BeforeAndAfter};
use crate::engine::Choice;
use crate::model::Loaded;
use crate::text::{Lang, listed, t};
use crate::view::{Answer, Bar, Chart, Plot, Section, Spreadsheet, Table};

pub fn answer(advice: &Advice, scenario: &Loaded, lang: Lang) -> Answer {
    let figures: Vec<&BeforeAndAfter> = std::iter::once(&advice.headline)
        .chain(&advice.survival)
        .collect();
    let mut tables = vec![figures_table(&figures, lang)];
    if !advice.changed_choices.is_empty() {
        tables.push(choices_table(&advice.changed_choices, lang));
    }
    let actions = listed(&advice.never_helped);
    let notes = [
        new_warning(advice, scenario, lang),
        (!actions.is_empty()).then(|| t!(lang, "advise-useless", actions)),
    ];
    let searched = lang.games(advice.trials_searched);
    let confirmed = t!(
        lang,
        "confirmed",
        games = lang.games(advice.trials_confirmed)
    );
    Answer {
        title: scenario.title(),
        provenance: t!(lang, "advise-provenance", searched, confirmed),
        is_exact: false,
        tables,
        conclusion: vec![conclusion(advice, lang)],
        notes: notes.into_iter().flatten().collect(),
        sheets: vec![sheet(&figures)],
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
    } else {
        t!(lang, "advise-none", metric)
    }
}

/// Play that only waits out the clock looks good on paper; the game's own warnings say so.
fn new_warning(advice: &Advice, scenario: &Loaded, lang: Lang) -> Option<String> {
    let [before, after] = &advice.results;
    let known = scenario.model.findings(before, lang).warnings;
    let warnings = advice.improved.model.findings(after, lang).warnings;
    warnings
        .into_iter()
        .find(|warning| !known.contains(warning))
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

fn choices_table(changed: &[Choice], lang: Lang) -> Table {
    let row = |choice: &Choice| match choice {
        Choice::Habit { key, current, .. } => [key.clone(), current.clone()],
        Choice::Tactic { key, current, .. } => {
            let lines: Vec<String> = current.iter().map(ToString::to_string).collect();
            [key.clone(), lines.join("; ")]
        }
    };
    let head = [t!(lang, "column-key"), t!(lang, "advise-after")];
    Table::new(String::new(), head, changed.iter().map(row))
}

fn sheet(figures: &[&BeforeAndAfter]) -> Spreadsheet {
    let rows = figures.iter().flat_map(|row| {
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
