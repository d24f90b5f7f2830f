//! Numbers for people: no digit beyond what the interval supports.

use super::{Lang, t};
use crate::stats::Estimate;

/// The finest decimal place that is no finer than the margin of error; −1 is tens.
fn supported_places(margin: f64) -> i32 {
    if margin > 0.0 {
        (-margin.log10() + 1e-9).floor() as i32
    } else {
        i32::MAX
    }
}

/// The places that show the first two digits of a small number.
fn places_for_two_digits(value: f64) -> i32 {
    if value == 0.0 {
        0
    } else {
        1 - value.abs().log10().floor() as i32
    }
}

fn round_to(value: f64, places: i32) -> f64 {
    let scale = 10f64.powi(places);
    (value * scale).round() / scale + 0.0
}

impl Lang {
    pub fn decimal(self, value: f64, places: i32) -> String {
        self.punctuated(format!(
            "{:.*}",
            places.max(0) as usize,
            round_to(value, places)
        ))
    }

    /// A number with as many places as it needs, up to six.
    pub fn plain(self, value: f64) -> String {
        self.punctuated(round_to(value, 6).to_string())
    }

    fn punctuated(self, number: String) -> String {
        let number = number.replace('-', "−");
        if self == Self::Ru {
            number.replace('.', ",")
        } else {
            number
        }
    }

    /// `1,000,000`.
    pub fn count(self, count: u64) -> String {
        let digits: Vec<char> = count.to_string().chars().collect();
        let groups: Vec<String> = digits.rchunks(3).rev().map(String::from_iter).collect();
        groups.join(if self == Self::Ru { "\u{A0}" } else { "," })
    }

    /// `+2`, `0`, `−1`.
    pub fn modifier(self, value: i32) -> String {
        format!(
            "{}{}",
            if value > 0 { "+" } else { "" },
            self.plain(value.into())
        )
    }

    /// A chance in percent. What is only rare never reads as 0%, nor the nearly certain as 100%.
    pub fn percent(self, chance: Estimate) -> String {
        let value = chance.value * 100.0;
        let distance = value.min(100.0 - value);
        let exact = chance.low == chance.high;
        if exact && distance <= 0.0 {
            return format!("{}%", self.decimal(value, 0));
        }
        let wanted = places_for_two_digits(distance).clamp(if exact { 2 } else { 1 }, 4);
        let places = supported_places(chance.margin() * 100.0).clamp(0, wanted);
        let shown = round_to(value, places);
        if shown <= 0.0 {
            t!(self, "below", percent = self.plain(bound(chance.high)))
        } else if shown >= 100.0 {
            t!(
                self,
                "above",
                percent = self.plain(100.0 - bound(1.0 - chance.low))
            )
        } else {
            let exact = || self.decimal(value, places);
            format!("{}%", rough_percent(chance).unwrap_or_else(exact))
        }
    }

    /// As [`Lang::percent`], but short enough for a grid: whole percent at most, and `<1%`.
    pub fn brief_percent(self, chance: Estimate) -> String {
        if chance.low == chance.high {
            return self.whole_percent(chance.value);
        }
        let shown = round_to(chance.value * 100.0, 0);
        match shown {
            ..=0.0 => format!("<{}%", bound(chance.high).max(1.0)),
            100.0.. => format!(">{}%", 100.0 - bound(1.0 - chance.low).max(1.0)),
            _ => format!("{}%", rough_percent(chance).unwrap_or(shown.to_string())),
        }
    }

    /// A margin in percentage points, rounded up.
    pub fn at_most(self, margin: f64) -> String {
        self.plain(bound(margin))
    }

    /// A known chance in whole percent, for a table read in the middle of a turn.
    pub fn whole_percent(self, chance: f64) -> String {
        match (chance * 100.0 + 1e-9).round() {
            0.0 if chance > 0.0 => "<1%".into(),
            100.0 if chance < 1.0 => ">99%".into(),
            whole => format!("{whole}%"),
        }
    }

    pub fn mean(self, mean: Estimate) -> String {
        if mean.margin() == 0.0 {
            return self.plain(round_to(
                mean.value,
                places_for_two_digits(mean.value).clamp(3, 6),
            ));
        }
        // As a whole number, 2.54 survivors of 3 would read as all of them.
        let coarsest = i32::from(mean.value.abs() < 10.0 && mean.margin() <= 1.0);
        let finest = places_for_two_digits(mean.value).clamp(2, 6);
        let places = supported_places(mean.margin()).clamp(coarsest, finest);
        if round_to(mean.value, places) == 0.0 && mean.low >= 0.0 {
            return format!("<{}", self.plain(bound(mean.high / 100.0)));
        }
        let rough = rough(mean.value, mean.low, mean.high, coarsest, "…");
        rough.map_or_else(
            || self.decimal(mean.value, places),
            |rough| self.punctuated(rough),
        )
    }

    /// As [`Lang::mean`], with no more than tenths.
    pub fn rough_mean(self, mean: Estimate) -> String {
        if supported_places(mean.margin()) >= 1 {
            self.decimal(mean.value, 1)
        } else {
            self.mean(mean)
        }
    }

    /// A difference with its margin, `+1.2 ± 0.3`, both multiplied by `scale`.
    pub fn difference(self, difference: Estimate, scale: f64) -> String {
        let (value, margin) = (difference.value * scale, difference.margin() * scale);
        let places = if margin > 0.0 {
            supported_places(margin) + 1
        } else {
            places_for_two_digits(value).max(2)
        };
        let places = places.clamp(0, 6);
        let sign = if round_to(value, places) > 0.0 {
            "+"
        } else {
            ""
        };
        match (value == 0.0, margin == 0.0) {
            (true, true) => "0".into(),
            (false, true) => format!("{sign}{}", self.decimal(value, places)),
            _ => format!(
                "{sign}{} ± {}",
                self.decimal(value, places),
                self.decimal(margin, places)
            ),
        }
    }
}

/// `63±3` for a number whose last digit, at these places, is in doubt; None if it is not. Where the
/// interval is lopsided, `±` would reach what is not possible, so its two ends are given instead.
fn rough(value: f64, low: f64, high: f64, places: i32, dash: &str) -> Option<String> {
    let scale = 10f64.powi(places);
    let [value, low, high] = [value, low, high].map(|number| number * scale);
    let margin = (high - value).max(value - low);
    let (middle, reach) = (value.round() + 0.0, margin.round());
    let (low, high) = (low.floor() + 0.0, high.ceil() + 0.0);
    let shown = |number: f64| format!("{:.*}", places as usize, number / scale);
    match supported_places(margin) {
        0.. => None,
        _ if low <= middle - reach && middle + reach <= high => {
            Some(format!("{}±{}", shown(middle), shown(reach)))
        }
        _ => Some(format!("{}{dash}{}", shown(low), shown(high))),
    }
}

fn rough_percent(Estimate { value, low, high }: Estimate) -> Option<String> {
    rough(value * 100.0, low * 100.0, high * 100.0, 0, "–")
}

/// A chance in percent, rounded up to one digit so that "below" stays true.
fn bound(chance: f64) -> f64 {
    let percent = (chance * 100.0).max(1e-4);
    let unit = 10f64.powf(percent.log10().floor());
    (percent / unit - 1e-9).ceil() * unit
}

#[cfg(test)]
mod tests {
    use super::*;

    fn percent(hits: u64, trials: u64) -> String {
        Lang::En.percent(Estimate::wilson(hits, trials))
    }

    #[test]
    fn digits_follow_the_interval() {
        assert_eq!(percent(632_456, 1_000_000), "63.2%");
        assert_eq!(percent(6_324, 10_000), "63%");
        assert_eq!(percent(632, 1_000), "63±3%");
        assert_eq!(percent(1_218, 1_000_000), "0.12%");
        assert_eq!(
            Lang::Ru.percent(Estimate::wilson(632_456, 1_000_000)),
            "63,2%"
        );
    }

    #[test]
    fn a_margin_never_reaches_what_is_impossible() {
        assert_eq!([percent(11, 13), percent(4, 50)], ["57–98%", "3–19%"]);
        for trials in 1..=120 {
            for chance in (0..=trials).map(|hits| Estimate::wilson(hits, trials)) {
                for shown in [Lang::En.percent(chance), Lang::En.brief_percent(chance)] {
                    if let Some((middle, reach)) = shown.trim_end_matches('%').split_once('±') {
                        let [middle, reach] = [middle, reach].map(|n| n.parse::<i32>().unwrap());
                        assert!(middle - reach >= 0 && middle + reach <= 100, "{shown}");
                    }
                }
            }
        }
        let count = Estimate {
            value: 0.6,
            low: 0.0,
            high: 3.4,
        };
        assert_eq!(Lang::En.mean(count), "0…4");
    }

    #[test]
    fn a_small_mean_is_never_rounded_far_out_of_its_interval() {
        let mean = |value: f64, margin: f64| Estimate {
            value,
            low: value - margin,
            high: value + margin,
        };
        assert_eq!(Lang::Ru.mean(mean(2.54, 0.11)), "2,5±0,1");
        for value in (100..1000).map(|hundredths| f64::from(hundredths) / 100.0) {
            for margin in [0.004, 0.04, 0.11, 0.3, 0.9] {
                let shown = Lang::En.mean(mean(value, margin));
                let first: f64 = shown.split(['±', '…']).next().unwrap().parse().unwrap();
                let allowed = if shown.contains('…') {
                    margin + 0.1
                } else {
                    0.05
                };
                assert!((first - value).abs() <= allowed + 1e-9, "{value}: {shown}");
            }
        }
    }

    #[test]
    fn the_unseen_is_never_zero_and_the_unfailing_never_certain() {
        assert_eq!(percent(0, 1_000_000), "below 0.0004%");
        assert_eq!(percent(1_000_000, 1_000_000), "above 99.9996%");
        assert_eq!(percent(1, 300), "below 2%");
        assert_eq!(Lang::En.percent(Estimate::exact(0.0)), "0%");
        assert_eq!(Lang::En.percent(Estimate::exact(1e-12)), "below 0.0001%");
        assert_eq!(
            [0.0, 0.004, 0.125, 0.996].map(|chance| Lang::En.whole_percent(chance)),
            ["0%", "<1%", "13%", ">99%"]
        );
    }

    #[test]
    fn means_and_differences_follow_the_interval() {
        let estimate = |value: f64, margin: f64| Estimate {
            value,
            low: if value > 0.0 {
                (value - margin).max(0.0)
            } else {
                value - margin
            },
            high: value + margin,
        };
        assert_eq!(Lang::En.mean(estimate(2.3456, 0.002)), "2.35");
        assert_eq!(Lang::En.mean(estimate(2.3456, 0.04)), "2.3");
        assert_eq!(Lang::En.mean(estimate(0.02, 0.03)), "<0.05");
        assert_eq!(
            Lang::En.difference(estimate(-0.01234, 0.0031), 100.0),
            "−1.2 ± 0.3"
        );
    }
}
