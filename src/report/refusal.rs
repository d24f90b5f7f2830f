//! What is wrong with a question, and how to put it right.

use crate::analysis::BadRequest;
use crate::text::{Lang, listed, nearest, suggestion, t};

impl BadRequest {
    pub fn explain(&self, lang: Lang) -> String {
        match self {
            Self::UnknownMetric { name, known } => {
                let fix = match nearest(name, known.iter().map(String::as_str)) {
                    Some(word) => t!(lang, "did-you-mean", word),
                    None => t!(lang, "some-metrics", names = listed(known.iter().take(8))),
                };
                t!(lang, "unknown-metric", name, fix)
            }
            Self::Unrated(unrated) => unrated.explain(lang),
            Self::Overridden(pair) => {
                let message = if pair.later.flag.starts_with("--") {
                    "overridden"
                } else {
                    "overridden-by-targets"
                };
                t!(
                    lang,
                    message,
                    earlier = pair.earlier.as_typed(),
                    later = pair.later.as_typed()
                )
            }
            Self::DifferentGames => t!(lang, "compare-games"),
            Self::ChapterOfAnotherGame { file } => t!(lang, "campaign-games", file),
            Self::CampaignNotExact => t!(lang, "campaign-not-exact"),
            Self::WrongAllowance { takes_dice } => t!(
                lang,
                if *takes_dice {
                    "builds-takes-dice"
                } else {
                    "builds-takes-points"
                }
            ),
            Self::NoBuilds { takes_dice } => t!(
                lang,
                if *takes_dice {
                    "builds-few-dice"
                } else {
                    "builds-no-spread"
                }
            ),
            Self::TooManyKeys { most } => t!(lang, "fit-too-many-keys", most),
            Self::KeyOverridden { key } => t!(lang, "fit-overridden", key),
            Self::NoTurns => t!(lang, "options-no-turns"),
            Self::UnknownCharacter { name, known } => t!(
                lang,
                "who-unknown",
                name,
                fix = suggestion(name, known.iter().map(String::as_str), lang)
            ),
            Self::NotASetting { flag, text } => t!(lang, "setting-form", flag, text),
            Self::UnreadableValues { text } => t!(lang, "vary-form", text),
            Self::DecimalComma { text } => t!(lang, "vary-decimal-comma", text),
            Self::BackwardsRange { text } => t!(lang, "vary-backwards", text),
            Self::StepWiderThanRange { text } => t!(lang, "vary-wide-step", text),
            Self::RangeNeedsStep { text, suggested } => {
                t!(lang, "vary-needs-step", text, step = suggested.to_string())
            }
            Self::TooManyCells { most } => {
                t!(lang, "too-many-cells", most = lang.count(*most as u64))
            }
            Self::VariedTwice { key } => t!(lang, "vary-twice", key),
            Self::NotANumber { key } => t!(lang, "tune-needs-number", key),
            Self::NotARange { key } => t!(lang, "tune-needs-range", key),
            Self::UnreadableTarget { text } => t!(lang, "tune-target-form", text),
            Self::TargetIsNoPercentage {
                metric,
                text,
                meant,
            } => {
                let fix = match meant {
                    Some(meant) => t!(
                        lang,
                        "tune-target-share",
                        metric,
                        value = text,
                        meant = meant.to_string()
                    ),
                    None => t!(lang, "tune-target-number"),
                };
                t!(lang, "tune-target-mean", metric, value = text, fix)
            }
            Self::TargetIsNoChance { metric, text } => {
                t!(lang, "tune-target-chance", metric, value = text)
            }
        }
    }
}
