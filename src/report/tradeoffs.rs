//! What a recommendation gives up or gains, in a sentence.

use crate::analysis::tradeoffs::Shift;
use crate::text::{Lang, t};

const MOST_TOLD: usize = 6;

/// The `message` with the shifts as its `$shifts`; None if there are none.
pub fn sentence(message: &str, shifts: &[Shift], lang: Lang) -> Option<String> {
    let told = shifts.iter().take(MOST_TOLD).map(
        |Shift {
             metric,
             before,
             after,
         }| {
            let [before, after] =
                [before, after].map(|figure| metric.family.unit.show(*figure, lang));
            t!(lang, "shift", metric = metric.label(lang), before, after)
        },
    );
    let more = (shifts.len() > MOST_TOLD)
        .then(|| t!(lang, "map-more-marks", count = shifts.len() - MOST_TOLD));
    (!shifts.is_empty()).then(|| {
        t!(
            lang,
            message,
            shifts = Vec::from_iter(told.chain(more)).join("; ")
        )
    })
}
