//! Says how long work will take, if that is long.

use crate::text::{Lang, t};
use std::time::Duration;

/// A pace measured over less than this is not to be trusted.
const LEAST_MEASURED: Duration = Duration::from_secs(3);
const WORTH_TELLING: Duration = Duration::from_secs(60);
/// A forecast is given again only if it has grown by this factor.
const WORTH_CORRECTING: u32 = 3;

/// Times are counted from any fixed moment.
#[derive(Default)]
pub struct Forecast {
    /// Of the stage in hand. Stages differ in their units of work.
    began: Duration,
    expected: u64,
    done: u64,
    told: Duration,
}

impl Forecast {
    pub fn expect(&mut self, work: u64, now: Duration) {
        if self.done >= self.expected {
            (self.began, self.expected, self.done) = (now, 0, 0);
        }
        self.expected += work;
    }

    pub fn forgo(&mut self, work: u64) {
        self.expected = self.expected.saturating_sub(work);
    }

    /// The time that is left, when the user should be told of it.
    pub fn advance(&mut self, work: u64, now: Duration) -> Option<Duration> {
        self.done += work;
        let spent = now.saturating_sub(self.began);
        if spent < LEAST_MEASURED || self.done == 0 {
            return None;
        }
        let left =
            spent.as_secs_f64() * self.expected.saturating_sub(self.done) as f64 / self.done as f64;
        let left = Duration::from_secs(left as u64);
        (left > WORTH_TELLING.max(self.told.saturating_mul(WORTH_CORRECTING))).then(|| {
            self.told = left;
            left
        })
    }
}

/// `about 15 hours`
pub fn roughly(time: Duration, lang: Lang) -> String {
    let (message, unit) = match time.as_secs() {
        ..5_400 => ("time-minutes", 60),
        5_400..172_800 => ("time-hours", 3_600),
        _ => ("time-days", 86_400),
    };
    t!(
        lang,
        message,
        count = time.as_secs().saturating_add(unit / 2) / unit
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_work_is_announced_once_and_short_work_never() {
        let second = Duration::from_secs;
        let mut forecast = Forecast::default();
        forecast.expect(50, second(0));
        assert!((1..=50).all(|now| forecast.advance(1, second(now)).is_none()));
        // A new stage, at a pace of its own: 10 a second.
        forecast.expect(540_030, second(50));
        let told: Vec<_> = (51..100)
            .filter_map(|now| forecast.advance(10, second(now)))
            .collect();
        assert_eq!(told, [second(54_000)]);
        assert_eq!(roughly(told[0], Lang::En), "about 15 hours");
        assert_eq!(roughly(second(130), Lang::Ru), "примерно 2 минуты");
    }
}
