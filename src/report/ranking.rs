//! What every ranked list shows: places, and gaps to the best.

use crate::analysis::Placing;
use crate::engine::{Better, Metric};
use crate::stats::Estimate;
use crate::text::{Lang, t};
use crate::view::Bar;

impl Metric {
    /// The change in the metric that is a loss of this size.
    pub(super) fn change_for(&self, loss: Estimate) -> Estimate {
        match self.family.better {
            Better::Higher => Estimate::exact(0.0).less(loss),
            Better::Lower => loss,
        }
    }
}

/// `1`, `2–4`, `2–4`, `2–4`, `5`, for ranks in order.
pub fn places(ranks: impl Iterator<Item = usize>) -> Vec<String> {
    let mut places = Vec::new();
    for tied in Vec::from_iter(ranks).chunk_by(|a, b| a == b) {
        let (first, last) = (places.len() + 1, places.len() + tied.len());
        places.resize(
            last,
            if first == last {
                first.to_string()
            } else {
                format!("{first}–{last}")
            },
        );
    }
    places
}

/// The columns of [`cells`].
pub const COLUMNS: &str = "metric metric_low metric_high survival survival_low survival_high \
    behind_best behind_best_low behind_best_high";

pub fn cells(placing: &Placing) -> impl Iterator<Item = serde_json::Value> + use<> {
    let figures = [placing.metric, placing.survival, placing.behind_best];
    figures.into_iter().flat_map(Estimate::cells)
}

/// The heading over [`Placing::own`].
pub fn own_column(placing: &Placing, lang: Lang) -> String {
    t!(
        lang,
        if placing.escape.is_some() {
            "column-gets-out"
        } else {
            "column-survives"
        }
    )
}

pub fn gap(placing: &Placing, metric: &Metric, lang: Lang) -> String {
    match placing.behind_best {
        _ if placing.is_best => t!(lang, "race-best"),
        behind => metric
            .family
            .unit
            .show_difference(metric.change_for(behind), lang),
    }
}

pub fn bar(label: String, placing: &Placing, metric: &Metric, lang: Lang) -> Bar {
    let message = if placing.escape.is_some() {
        "race-bar-out"
    } else {
        "race-bar"
    };
    let chance = lang.percent(placing.own());
    Bar {
        label,
        estimate: metric.change_for(placing.behind_best),
        text: t!(lang, message, gap = gap(placing, metric, lang), chance),
        shade: if placing.tied { 0 } else { 2 },
    }
}
