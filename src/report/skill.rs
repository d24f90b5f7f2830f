//! What skilled play aims at, and what it does differently.

use crate::analysis::skilled::SkilledPlay;
use crate::engine::MetricId;
use crate::model::Loaded;
use crate::stats::Estimate;
use crate::text::{Change, Lang, Remedy, t};
use crate::view::{Chart, Conduct, Panel, Plot};

/// Fewer times a game than this are no habit worth telling of.
const LEAST_DIFFERENCE: f64 = 0.25;
const MOST_DIFFERENCES: usize = 3;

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
pub fn note_on_variants(scenarios: &[Loaded], lang: Lang) -> Option<Remedy> {
    let aim_of = |scenario: &Loaded| {
        let text = aim(scenario, lang)?;
        Some(match scenarios {
            [_] => text,
            _ => t!(lang, "warn-in-one", variant = scenario.title(), text),
        })
    };
    let mut aims: Vec<String> = scenarios.iter().filter_map(aim_of).collect();
    aims.dedup();
    (!aims.is_empty()).then(|| {
        Change::MorePractice.advised(format!("{} {}", aims.join(" "), t!(lang, "skill-noise")))
    })
}

/// A scenario under skilled play, and what came of it.
pub struct Skilled<'a> {
    pub scenario: &'a Loaded,
    pub play: &'a SkilledPlay,
    pub lang: Lang,
}

impl Skilled<'_> {
    /// A few plain lines, against what ordinary play did.
    pub fn explanation(&self, before: Conduct) -> Vec<String> {
        let Self {
            scenario: skilled,
            play,
            lang,
        } = *self;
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
        let Self {
            scenario: skilled,
            play,
            lang,
        } = *self;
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
