//! The document and the sheets of `advise`.

use super::tradeoffs;
use crate::analysis::advise::{Advice, BeforeAndAfter, Proposal};
use crate::model::Loaded;
use crate::text::{Change, Lang, listed, t};
use crate::view::{Bar, Chart, Content, Document, Plot, Section, Spreadsheet, Table};

fn figures(advice: &Advice) -> Vec<&BeforeAndAfter> {
    std::iter::once(&advice.headline)
        .chain(&advice.stakes)
        .collect()
}

pub fn document(advice: &Advice, scenario: &Loaded, lang: Lang) -> Document {
    let figures = figures(advice);
    let mut tables = vec![figures_table(&figures, lang)];
    if advice.is_gain {
        tables.push(advice_table(&advice.proposal, scenario, lang));
    }
    let actions = listed(
        advice
            .never_helped
            .iter()
            .map(|action| scenario.spell_line(action)),
    );
    let notes = [
        (!actions.is_empty()).then(|| t!(lang, "advise-useless", actions)),
        (advice.is_gain && !advice.dropped.is_empty())
            .then(|| t!(lang, "advise-dropped", lines = advice.dropped.join("; "))),
    ];
    let searched = lang.games(advice.trials_searched);
    let confirmed = t!(
        lang,
        "confirmed",
        games = lang.games(advice.trials_confirmed),
        seed = advice.seed.0.to_string()
    );
    let cost = tradeoffs::sentence("advise-gives-up", &advice.gives_up, lang);
    Document::new(
        scenario.title(),
        t!(lang, "advise-provenance", searched, confirmed),
        false,
        lang,
    )
    .lead(
        Content::Verdict,
        [conclusion(advice, lang)]
            .into_iter()
            .chain(cost)
            .chain(against_skill(advice, lang)),
    )
    .lead(
        Content::Remedy,
        (!advice.is_gain).then(|| Change::MoreBudget.advised(t!(lang, "advise-more"))),
    )
    .lead(Content::Table, tables)
    .lead(Content::Chart, [chart(&figures, lang)])
    .lead(Content::Note, notes.into_iter().flatten())
}

fn conclusion(advice: &Advice, lang: Lang) -> String {
    let (unit, metric) = (
        advice.headline.metric.family.unit,
        advice.headline.metric.label(lang),
    );
    if advice.is_gain && !advice.headline.has_improved() {
        tradeoffs::sentence("advise-gains", &advice.gains, lang)
            .unwrap_or_else(|| t!(lang, "advise-gains-little"))
    } else if advice.is_gain {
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
fn advice_table(proposal: &Proposal, scenario: &Loaded, lang: Lang) -> Table {
    let lines = proposal
        .lines
        .iter()
        .zip(1..)
        .map(|(line, number): (_, u32)| {
            [
                t!(lang, "advise-line", number),
                scenario.spell_line(&line.to_string()),
            ]
        });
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
    let character = scenario.draft.format.character();
    let habits = scenario
        .model
        .choices()
        .habits
        .into_iter()
        .filter_map(|habit| {
            let field = character.find(habit.name)?;
            let value = field.kind.worded(proposal.new_value(&habit)?, lang);
            Some([
                habit.who,
                format!("{}: {value}", character.meaning(field, lang)),
            ])
        });
    Table::new(
        String::new(),
        [String::new(), t!(lang, "advise-advice")],
        lines.chain(base).chain(habits),
    )
    .with_words([1])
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

pub fn sheet(advice: &Advice) -> Spreadsheet<'_> {
    let rows = figures(advice).into_iter().flat_map(|row| {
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
    let pair = |row: &&BeforeAndAfter| {
        let bar = |play: &str, estimate| {
            let label = format!(
                "{} — {}",
                row.metric.label(lang),
                t!(lang, play).to_lowercase()
            );
            Bar::new(&label, estimate, row.metric.family.unit, lang)
        };
        [
            Bar {
                shade: 2,
                ..bar("advise-before", row.before)
            },
            bar("advise-after", row.after),
        ]
    };
    // Chances share one axis, so that their lengths can be compared.
    let section = |alike: &[&BeforeAndAfter]| Section {
        title: String::new(),
        measure: String::new(),
        unit: alike[0].metric.family.unit,
        bars: alike.iter().flat_map(pair).collect(),
    };
    let by_unit = figures.chunk_by(|a, b| a.metric.family.unit == b.metric.family.unit);
    let sections = by_unit.map(section).collect();
    Chart::new("advise", t!(lang, "advise-title"), Plot::Bars(sections))
}
