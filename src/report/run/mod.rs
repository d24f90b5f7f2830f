//! What `run` has to say.

mod appendix;
mod sheets;

pub use appendix::{Telling, with_appendix};
pub use sheets::{games_sheet, sheets};

use super::skill::{self, Skilled};
use super::{spread, tradeoffs};
use crate::analysis::run::Run;
use crate::analysis::tradeoffs::at_stake;
use crate::engine::{CharacterId, Id, Method, MetricId, Results};
use crate::live::Audience;
use crate::model::Loaded;
use crate::text::{Change, Lang, t};
use crate::view::Content::*;
use crate::view::{Document, Range, Table};

/// Running out of rounds leads only where this much of the danger is no loss, and so has no cause among theirs.
const NOTABLY_LATE: f64 = 0.1;

/// `skilled` is the scenario under skilled play, if the run has its figures.
pub fn document(run: &Run, scenario: &Loaded, skilled: Option<&Loaded>, lang: Lang) -> Document {
    let source = run.trials.provenance(run.seed, lang);
    let mut document = Document::new(scenario.title(), source, run.method == Method::Exact, lang);
    let Some(results) = &run.results else {
        return document.lead(
            Remedy,
            [Change::MoreTrials.advised(t!(lang, "where-none-fix"))],
        );
    };
    let (model, survival) = (scenario.model.as_ref(), scenario.model.survival());
    document.source = results.provenance(lang);
    document.provenance = format!(
        "{} · {}",
        scenario.draft.format.title(lang),
        document.source
    );
    if !document.is_exact {
        let points = lang.at_most(crate::sim::widest_margin(model, results));
        document.provenance += &format!(" · {}", t!(lang, "margin", points));
    }
    let mut findings = model.findings(results, lang);
    spread::add_to(&mut findings, &run.distributions, lang);
    let skilled = skilled
        .zip(run.skilled.as_ref())
        .map(|(scenario, play)| Skilled {
            scenario,
            play,
            lang,
        });
    let mut curves = findings.charts.remove(0);
    skilled
        .iter()
        .for_each(|skilled| skilled.widen(&mut curves));

    let danger = Range(
        results.of(survival.danger()),
        skilled.as_ref().map(|skilled| skilled.play.danger),
    );
    let is_late = results.of(survival.risk()).value <= (1.0 - NOTABLY_LATE) * danger.0.value;
    let mut lateness = survival.lateness(results, lang);
    findings.causes.extend(lateness.take_if(|_| is_late));
    let [leading, others] =
        figures(scenario).map(|metrics| table(&metrics, scenario, results, skilled.as_ref(), lang));
    let cost = skilled
        .as_ref()
        .and_then(|skilled| tradeoffs::sentence("skill-gives-up", &skilled.play.gives_up, lang));
    let own_skill =
        skill::aim(scenario, lang).map(|aim| format!("{aim} {}", t!(lang, "skill-upper-end")));
    // A game that is over has an ending, and no chances.
    let ending = scenario
        .live()
        .filter(|_| model.has_ended())
        .and_then(|live| live.status(Audience::Gm, lang).ending);
    document = document
        .lead(
            Verdict,
            [ending.unwrap_or_else(|| survival.verdict(danger, lang))],
        )
        .lead(Chart, [curves])
        .lead(Table, [leading])
        .lead(Sentence, findings.causes.into_iter().chain(cost))
        .lead(
            Note,
            own_skill.or(skilled.as_ref().map(|_| t!(lang, "range-means"))),
        );
    if let Some(skilled) = &skilled {
        document = document
            .detail(Heading, [t!(lang, "skill-heading")])
            .detail(Item, skilled.explanation(model.conduct(results, lang)))
            .detail(Table, Some(others).filter(|table| !table.rows.is_empty()))
            .detail(Heading, [t!(lang, "ordinary-heading")]);
    }
    let details = findings.details.into_iter().map(Table).collect();
    document
        .detail(Table, findings.tables)
        .appendix(Heading, [t!(lang, "page-curves")])
        .detail(Chart, findings.charts)
        .detail(Heading, [t!(lang, "why")])
        .detail(Item, lateness.into_iter().chain(findings.reasons))
        .detail(Chart, findings.cause_charts)
        .appendix(Heading, [t!(lang, "page-tables")])
        .detail(Fold, [(t!(lang, "page-details"), details)])
}

/// Those that lead, which are each character's chance and all that the party tries for; and the rest of what is at stake.
fn figures(scenario: &Loaded) -> [Vec<MetricId>; 2] {
    let (model, survival) = (scenario.model.as_ref(), scenario.model.survival());
    let party = CharacterId::first(survival.names.len()).map(|who| survival.comes_through(who));
    let aim = model.aim().into_iter().map(|(id, _)| id);
    let mut told = vec![survival.danger()];
    let mut untold = |metrics: Vec<MetricId>| {
        let is_new = |id: &MetricId| {
            !told.contains(id) && {
                told.push(*id);
                true
            }
        };
        metrics.into_iter().filter(is_new).collect()
    };
    // The verdict says all that there is to say of a party of one.
    let whole = party
        .chain([survival.come_through(), survival.wipe.metric])
        .filter(|_| survival.names.len() > 1);
    let aim = aim.filter(|&id| id != survival.come_through());
    [
        untold(whole.chain(aim).collect()),
        untold([vec![survival.risk().metric], at_stake(model)].concat()),
    ]
}

fn table(
    metrics: &[MetricId],
    scenario: &Loaded,
    results: &Results,
    skilled: Option<&Skilled>,
    lang: Lang,
) -> Table {
    let row = |&id: &MetricId| {
        let metric = &scenario.model.metrics()[id];
        let under_skill = skilled.map(|skilled| {
            let id = skilled.scenario.model.metrics().find(&metric.name);
            id.map_or("—".into(), |id| {
                metric.family.unit.show(skilled.play.results.of(id), lang)
            })
        });
        [
            metric.label(lang),
            metric.family.unit.show(results.of(id), lang),
        ]
        .into_iter()
        .chain(under_skill)
    };
    let head = match skilled {
        Some(_) => vec![
            String::new(),
            t!(lang, "play-ordinary"),
            t!(lang, "play-skilled"),
        ],
        None => vec![String::new(); 2],
    };
    Table::new(String::new(), head, metrics.iter().map(row))
}

/// Which games the figures are of; None if of all.
pub fn about_subset(run: &Run, lang: Lang) -> Option<String> {
    let (subset, played) = (run.subset.as_ref()?, lang.count(run.trials.games_played()));
    let (condition, share) = (&subset.condition, lang.percent(subset.share));
    Some(match subset.matched {
        0 => t!(lang, "where-none", condition, played, share),
        matched => t!(
            lang,
            "where-some",
            condition,
            matched = lang.count(matched),
            played,
            share
        ),
    })
}
