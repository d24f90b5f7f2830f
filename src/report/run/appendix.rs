//! The end of a run's page: every metric, some games roll by roll, and the rules.

use crate::engine::{Results, Unit};
use crate::model::{Loaded, RuleInForce};
use crate::scenario::spelt;
use crate::sim::Wanted;
use crate::text::{Lang, Word, t};
use crate::view::Content::*;
use crate::view::{Document, Replay, Table};

/// A game to tell, and its kind. One with no kind is the first that meets the run's condition.
pub type Telling = (Option<Wanted>, Replay);

pub fn with_appendix(
    document: Document,
    scenario: &Loaded,
    results: &Results,
    games: Vec<Telling>,
) -> Document {
    let lang = document.lang;
    let game = |(kind, replay): Telling| {
        let kind = kind.map_or(t!(lang, "where-first"), |kind| kind.label(lang));
        (
            t!(lang, "page-game", kind, trial = replay.trial),
            vec![Story(replay.told(lang))],
        )
    };
    let changed =
        Some(rules(scenario, RuleInForce::is_changed, lang)).filter(|table| !table.rows.is_empty());
    document
        .appendix(
            Fold,
            [(
                t!(lang, "page-every-metric"),
                vec![Table(every_metric(scenario, results, lang))],
            )],
        )
        .appendix(Heading, [t!(lang, "page-games")])
        .appendix(Fold, games.into_iter().map(game))
        .appendix(Heading, changed.as_ref().map(|_| t!(lang, "page-changed")))
        .appendix(Table, changed)
        .appendix(Heading, [t!(lang, "page-rulings")])
        .appendix(Sentence, [t!(lang, "rulings-are-ours")])
        .appendix(Table, [rules(scenario, RuleInForce::is_ruling, lang)])
        .appendix(Heading, [t!(lang, "readings-heading")])
        .appendix(Item, scenario.readings(lang))
}

/// The last column, of keys, is only for a reader who has a use for them.
fn with_keys(
    what: &str,
    rows: impl Iterator<Item = [String; 3]>,
    scenario: &Loaded,
    lang: Lang,
) -> Table {
    let columns = if scenario.draft.speaks_plainly { 2 } else { 3 };
    let head = [what, "column-value", "column-key"].map(|id| t!(lang, id));
    Table::new(
        String::new(),
        head.into_iter().take(columns),
        rows.map(|row| row.into_iter().take(columns)),
    )
    .with_words([2])
}

fn every_metric(scenario: &Loaded, results: &Results, lang: Lang) -> Table {
    let rows = scenario.model.metrics().outcomes().map(|(id, metric)| {
        let shown = if metric.family.unit == Unit::Mean && metric.start == 0 {
            results.show_count(id, lang)
        } else {
            metric.family.unit.show(results.of(id), lang)
        };
        [metric.label(lang), shown, metric.name.clone()]
    });
    with_keys("column-metric", rows, scenario, lang)
}

fn rules(scenario: &Loaded, is_wanted: fn(&RuleInForce) -> bool, lang: Lang) -> Table {
    let record = scenario.draft.format.rules();
    let row = |rule: RuleInForce| {
        [
            record.meaning(rule.field, lang),
            if scenario.draft.speaks_plainly {
                rule.field.kind.labelled(&spelt(&rule.value), lang)
            } else {
                spelt(&rule.value)
            },
            rule.field.key.to_owned(),
        ]
    };
    with_keys(
        "column-meaning",
        scenario.rules().into_iter().filter(is_wanted).map(row),
        scenario,
        lang,
    )
}
