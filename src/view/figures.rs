//! Metrics and their figures, as people read them.

use crate::dice::Seed;
use crate::engine::{Danger, Method, Metric, MetricId, Quantity, Results, SampleSize, Unit};
use crate::stats::Estimate;
use crate::text::{Lang, Vocabulary, Word, t};

impl Unit {
    pub fn show(self, estimate: Estimate, lang: Lang) -> String {
        match self {
            Self::Probability => lang.percent(estimate),
            Self::Mean => lang.mean(estimate),
        }
    }

    /// With no margin, for those who want the story, provided that its digits can be trusted.
    pub fn show_round_difference(self, difference: Estimate, lang: Lang) -> String {
        let (scale, places, last_digit) = match self {
            Self::Probability => (100.0, 0, 0.01),
            Self::Mean => (1.0, 1, 0.1),
        };
        let figure = match difference.value {
            _ if difference.margin() > last_digit => return self.show_difference(difference, lang),
            value if value.abs() < last_digit / 2.0 => "0".into(),
            value if value > 0.0 => format!("+{}", lang.decimal(value * scale, places)),
            value => lang.decimal(value * scale, places),
        };
        match self {
            Self::Probability => t!(lang, "points", difference = figure),
            Self::Mean => figure,
        }
    }

    pub fn show_difference(self, difference: Estimate, lang: Lang) -> String {
        match self {
            Self::Probability => t!(
                lang,
                "points",
                difference = lang.difference(difference, 100.0)
            ),
            Self::Mean => lang.difference(difference, 1.0),
        }
    }
}

impl Metric {
    pub fn label(&self, lang: Lang) -> String {
        let id = format!("metric-{}", self.family.name.replace(['.', '_'], "-"));
        match self.subject() {
            _ if self.family.is_detail => self.name.clone(),
            "" => t!(lang, id),
            subject => {
                let label = |words: &Vocabulary| words.label(subject, lang);
                let subject = self.family.words.map_or(subject.to_owned(), label);
                t!(lang, format!("{id}-of"), subject)
            }
        }
    }
}

impl Quantity {
    pub fn label(&self, lang: Lang) -> String {
        let quoted = |metric: &Metric| t!(lang, "quoted", text = metric.label(lang));
        match &self.less {
            Some(less) => format!("{} − {}", quoted(&self.metric), quoted(less)),
            None => self.metric.label(lang),
        }
    }

    pub fn show(&self, estimate: Estimate, lang: Lang) -> String {
        match self.less {
            Some(_) => self.unit().show_difference(estimate, lang),
            None => self.unit().show(estimate, lang),
        }
    }
}

impl Results {
    /// The mean of a count. One that was never seen is rare, not impossible.
    pub fn show_count(&self, metric: MetricId, lang: Lang) -> String {
        let count = self.of(metric);
        if count.value == 0.0 && self.method == Method::MonteCarlo {
            t!(lang, "none-seen")
        } else {
            lang.mean(count)
        }
    }

    pub fn provenance(&self, lang: Lang) -> String {
        self.sample_size().provenance(self.seed, lang)
    }
}

impl SampleSize {
    /// How the figures were got, in a few words.
    pub fn provenance(self, seed: Seed, lang: Lang) -> String {
        match self {
            Self::Exact => t!(lang, "solved-exactly"),
            Self::Games(games) => {
                t!(
                    lang,
                    "sampled",
                    games = lang.games(games),
                    seed = seed.0.to_string()
                )
            }
        }
    }
}

impl Danger {
    /// No rating is given while the interval reaches over more than two, and both are while a wide
    /// one reaches over two.
    pub fn word(any_loss: Estimate, lang: Lang) -> String {
        const WIDE: f64 = 0.01;
        let [best, worst] = [any_loss.low, any_loss.high].map(Self::of);
        match worst.index() - best.index() {
            2.. => t!(lang, "danger-unknown"),
            1 if any_loss.margin() > WIDE => t!(
                lang,
                "danger-either",
                best = best.label(lang),
                worst = worst.label(lang).to_lowercase()
            ),
            _ => Self::of(any_loss.value).label(lang),
        }
    }
}

/// A chance with ordinary play, and with skilled play where that is known too.
#[derive(Clone, Copy)]
pub struct Range(pub Estimate, pub Option<Estimate>);

impl Range {
    /// `Risky`, or `Risky, but tense with skilled play`.
    pub fn rating(self, lang: Lang) -> String {
        let ordinary = Danger::word(self.0, lang);
        match self.1.map(|skilled| Danger::word(skilled, lang)) {
            Some(skilled) if skilled != ordinary => t!(
                lang,
                "range-rating",
                ordinary,
                skilled = skilled.to_lowercase()
            ),
            _ => ordinary,
        }
    }

    pub fn chance(self, lang: Lang) -> String {
        let ordinary = lang.percent(self.0);
        self.1.map_or(ordinary.clone(), |skilled| {
            t!(
                lang,
                "range-chance",
                ordinary,
                skilled = lang.percent(skilled)
            )
        })
    }

    pub fn complement(self) -> Self {
        Self(self.0.complement(), self.1.map(Estimate::complement))
    }
}

impl Lang {
    /// `1,000,000 games`.
    pub fn games(self, count: u64) -> String {
        t!(self, "games", count, digits = self.count(count))
    }
}
