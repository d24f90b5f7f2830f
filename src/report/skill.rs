//! Skilled play beside ordinary play: the range, the table, and what is done differently.

use super::tradeoffs;
use crate::analysis::skilled::SkilledPlay;
use crate::analysis::tradeoffs::at_stake;
use crate::engine::{Danger, MetricId, Results};
use crate::model::Loaded;
use crate::stats::Estimate;
use crate::text::{Lang, t};
use crate::view::{Chart, Panel, Plot, Table};

/// Fewer times a game than this are no habit worth telling of.
const LEAST_DIFFERENCE: f64 = 0.25;
const MOST_DIFFERENCES: usize = 3;

/// "Deadly with ordinary play (51%), Risky with skilled play (31%)", for two chances that ratings go by.
pub fn range(ordinary: Estimate, skilled: Estimate, lang: Lang) -> String {
    t!(
        lang,
        "range-with-skill",
        word = Danger::word(ordinary, lang),
        loss = lang.percent(ordinary),
        skilled_word = Danger::word(skilled, lang),
        skilled_loss = lang.percent(skilled)
    )
}

/// What the scenario's skilled characters try for; None if it has none.
pub fn aim(scenario: &Loaded, lang: Lang) -> Option<String> {
    let term = |&(id, weight): &(MetricId, f64)| {
        let metric = t!(
            lang,
            "quoted",
            text = scenario.model.metrics()[id].label(lang)
        );
        if weight == 1.0 {
            metric
        } else {
            format!(
                "{} × {metric}",
                lang.plain((weight * 1000.0).round() / 1000.0)
            )
        }
    };
    let terms: Vec<String> = scenario.model.lesson()?.aim.iter().map(term).collect();
    Some(t!(
        lang,
        "skill-aim",
        aim = terms.join(" + ").replace("+ −", "− ")
    ))
}

/// For an analysis that plays many variants of a scenario with skilled characters.
pub fn note_on_variants(scenarios: &[Loaded], lang: Lang) -> Option<String> {
    let aim_of = |scenario: &Loaded| {
        let text = aim(scenario, lang)?;
        Some(match scenarios {
            [_] => text,
            _ => t!(lang, "warn-in-one", variant = scenario.title(), text),
        })
    };
    let mut aims: Vec<String> = scenarios.iter().filter_map(aim_of).collect();
    aims.dedup();
    (!aims.is_empty()).then(|| format!("{} {}", aims.join(" "), t!(lang, "skill-noise")))
}

/// One scenario played in two ways.
pub struct Range<'a> {
    pub ordinary: (&'a Loaded, &'a Results),
    pub skilled: (&'a Loaded, &'a SkilledPlay),
    pub lang: Lang,
}

impl Range<'_> {
    pub fn headline(&self) -> String {
        let (scenario, results) = self.ordinary;
        let (survival, (_, play), lang) = (scenario.model.survival(), self.skilled, self.lang);
        let range = range(results.of(survival.danger()), play.danger, lang);
        let message = if survival.escape.is_some() {
            "range-headline-out"
        } else {
            "range-headline"
        };
        let cost = tradeoffs::sentence("skill-gives-up", &play.gives_up, lang);
        Vec::from_iter([t!(lang, message, range)].into_iter().chain(cost)).join(" ")
    }

    pub fn table(&self) -> Table {
        let ((ordinary, results), (skilled, play), lang) = (self.ordinary, self.skilled, self.lang);
        let survival = skilled.model.survival();
        let party = [
            survival.danger(),
            survival.risk().metric,
            survival.wipe.metric,
        ];
        let aimed_at = skilled
            .model
            .lesson()
            .into_iter()
            .flat_map(|lesson| lesson.aim)
            .map(|&(id, _)| id);
        let mut shown = Vec::new();
        for id in party
            .into_iter()
            .chain(aimed_at)
            .chain(at_stake(skilled.model.as_ref()))
        {
            if !shown.contains(&id) {
                shown.push(id);
            }
        }
        let row = |id: MetricId| {
            let metric = &skilled.model.metrics()[id];
            let show = |estimate| metric.family.unit.show(estimate, lang);
            let before = results.of(ordinary.model.metrics().find(&metric.name)?);
            Some([metric.label(lang), show(before), show(play.results.of(id))])
        };
        let head = [
            String::new(),
            t!(lang, "play-ordinary"),
            t!(lang, "play-skilled"),
        ];
        Table::new(String::new(), head, shown.into_iter().filter_map(row))
    }

    /// A few plain lines.
    pub fn explanation(&self) -> Vec<String> {
        let ((ordinary, results), (skilled, play), lang) = (self.ordinary, self.skilled, self.lang);
        let before = ordinary.model.conduct(results, lang);
        let after = skilled.model.conduct(&play.results, lang);
        let differences = [
            ("skill-does-more", &before.actions, &after.actions, 1.0),
            ("skill-does-less", &before.actions, &after.actions, -1.0),
            ("skill-goes-more", &before.ways, &after.ways, 1.0),
            ("skill-goes-less", &before.ways, &after.ways, -1.0),
        ];
        let mut lines: Vec<String> = differences
            .into_iter()
            .filter_map(|(message, before, after, sign)| {
                Some(t!(
                    lang,
                    message,
                    changes = changes(before, after, sign, lang)?
                ))
            })
            .collect();
        if lines.is_empty() {
            lines.push(t!(lang, "skill-plays-alike"));
        }
        lines.extend(aim(skilled, lang));
        let (practice, how) = (lang.games(play.practice), play.results.provenance(lang));
        lines.push(t!(lang, "skill-practised", practice, how));
        lines
    }

    /// The ordinary survival chart, with the skilled one beside it.
    pub fn widen(&self, survival: &mut Chart) {
        let ((skilled, play), lang) = (self.skilled, self.lang);
        let theirs = skilled
            .model
            .findings(&play.results, lang)
            .charts
            .swap_remove(0);
        if let (Plot::Lines(ours), Plot::Lines(theirs)) = (&mut survival.plot, theirs.plot) {
            let panels = std::mem::take(&mut ours.panels)
                .into_iter()
                .chain(theirs.panels);
            let titled = |(panel, title): (Panel, &str)| Panel {
                title: t!(lang, title),
                ..panel
            };
            ours.panels = panels
                .zip(["play-ordinary", "play-skilled"])
                .map(titled)
                .collect();
        }
    }
}

/// The largest changes in one direction: `rescue (0.2 → 1.3)`. None if there are none to speak of.
fn changes(
    before: &[(String, Estimate)],
    after: &[(String, Estimate)],
    sign: f64,
    lang: Lang,
) -> Option<String> {
    let pairs = before
        .iter()
        .zip(after)
        .map(|((label, before), (_, after))| (label, *before, *after));
    let size =
        |(_, before, after): &(&String, Estimate, Estimate)| sign * (after.value - before.value);
    let mut changes: Vec<_> = pairs
        .filter(|pair| size(pair) >= LEAST_DIFFERENCE.max(pair.1.margin() + pair.2.margin()))
        .collect();
    changes.sort_by(|a, b| size(b).total_cmp(&size(a)));
    let told = changes
        .iter()
        .take(MOST_DIFFERENCES)
        .map(|(label, before, after)| {
            t!(
                lang,
                "skill-change",
                label,
                before = lang.decimal(before.value, 1),
                after = lang.decimal(after.value, 1)
            )
        });
    (!changes.is_empty()).then(|| told.collect::<Vec<_>>().join("; "))
}
