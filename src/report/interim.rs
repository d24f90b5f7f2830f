//! What work had found when it was stopped.

use crate::engine::Interim;
use crate::text::{Lang, t};

impl Interim {
    pub fn worded(&self, lang: Lang) -> String {
        match self {
            Self::Survival {
                variant,
                survivors,
                any_loss,
                size,
                seed,
            } => t!(
                lang,
                "in-brief",
                label = variant,
                survivors = lang.mean(*survivors),
                loss = lang.percent(*any_loss),
                how = size.provenance(*seed, lang)
            ),
            Self::OneMetric {
                variant,
                metric,
                value,
            } => {
                let value = metric.family.unit.show(*value, lang);
                format!("{variant}: {} {value}", metric.name)
            }
            Self::BestPlay(settings) => {
                t!(lang, "best-play-so-far", settings = settings.join("; "))
            }
            Self::BestValues(settings) => {
                t!(lang, "best-values-so-far", settings = settings.join(", "))
            }
            Self::Searched(games) => t!(lang, "searched-so-far", count = lang.count(*games)),
        }
    }
}
