//! What work had found when it was stopped.

use crate::engine::{Interim, VariantName};
use crate::text::{Lang, t};
use crate::view::place_label;

impl Interim {
    pub fn worded(&self, lang: Lang) -> String {
        let name = |variant: &VariantName| match variant {
            VariantName::Literal(name) => name.clone(),
            VariantName::Place { name, pressure } => place_label(name, *pressure, lang),
        };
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
                label = name(variant),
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
                format!("{}: {} {value}", name(variant), metric.name)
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
