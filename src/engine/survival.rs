//! The metrics that every game has: who is lost, and when.

use super::Better::{Higher, Lower};
use super::{CharacterId, Curve, Curves, Family, Gauges, Id, MetricId, Metrics, Observer, Set};
use crate::text::{Word, words};

pub struct Survival {
    pub names: Vec<String>,
    pub each: Curves,
    pub survivors: Curve,
    pub any_loss: Curve,
    pub wipe: Curve,
    pub rounds: MetricId,
    /// By the number of survivors.
    pub exactly: Gauges,
    pub first_lost: Gauges,
    /// In a game in progress, those who count as lost from the start.
    pub already_lost: Set<CharacterId>,
    /// In a game that has ended, those who are not lost and have not reached its goal.
    pub left_behind: Set<CharacterId>,
    /// Anyone else is lost. None unless some are lost already, and some still could be.
    pub further_loss: Option<Curve>,
    /// None in a scenario with no goal.
    pub escape: Option<Escape>,
}

/// The metrics of getting out.
#[derive(Clone, Copy)]
pub struct Escape {
    pub each: Curves,
    pub count: Curve,
    /// Someone who was not lost already does not get out.
    pub not_out: MetricId,
    /// Its two parts: someone is lost in play; nobody is, but the rounds run out on someone.
    pub by_loss: MetricId,
    pub by_time: MetricId,
}

impl Escape {
    pub fn declare(metrics: &mut Metrics, each: Curves, count: Curve) -> Self {
        let not_out = metrics.gauge(Family::chance("not_out", Lower));
        let parts = metrics.counters(
            Family::chance("not_out_by", Lower).detail(),
            ["loss", "time"],
        );
        Self {
            each,
            count,
            not_out,
            by_loss: parts.of(0),
            by_time: parts.of(1),
        }
    }
}

impl Survival {
    pub fn declare(
        metrics: &mut Metrics,
        names: Vec<String>,
        already_lost: Set<CharacterId>,
        rounds: usize,
        has_ended: bool,
    ) -> Self {
        let size = names.len();
        let counts = (0..=size).map(|count| (count.to_string(), i32::from(count == size)));
        Self {
            each: metrics.curves(
                Family::chance("survival", Higher).personal(),
                names.iter().map(|name| (name, 1)),
            ),
            survivors: metrics.curve(Family::mean("survivors", Higher).up_to(size), size as i32),
            any_loss: metrics.curve(Family::chance("any_loss", Lower), 0),
            wipe: metrics.curve(Family::chance("wipe", Lower), 0),
            rounds: metrics.gauge(Family::mean("rounds", Higher).up_to(rounds)),
            exactly: metrics.gauges(Family::chance("survivors_exactly", Higher).detail(), counts),
            first_lost: metrics.counters(Family::chance("first_lost", Lower).detail(), &names),
            left_behind: Set::EMPTY,
            further_loss: (!has_ended && (1..size).contains(&already_lost.size()))
                .then(|| metrics.curve(Family::chance("further_loss", Lower), 0)),
            escape: None,
            already_lost,
            names,
        }
    }

    /// The chance that ratings go by: that someone does not get out, or with no goal is lost.
    pub fn danger(&self) -> MetricId {
        self.escape
            .map_or(self.risk().metric, |escape| escape.not_out)
    }

    /// How many come through: those who get out, or with no goal those who survive.
    pub fn come_through(&self) -> MetricId {
        self.escape
            .map_or(self.survivors, |escape| escape.count)
            .metric
    }

    /// The same for one character.
    pub fn comes_through(&self, who: CharacterId) -> MetricId {
        self.escape
            .map_or(self.each, |escape| escape.each)
            .of(who.index())
            .metric
    }

    /// Records that the rounds have run out on someone, with these `lost` so far.
    pub fn run_out_of_time<E>(&self, lost: Set<CharacterId>, log: &mut impl Observer<E>) {
        if let Some(escape) = self
            .escape
            .filter(|_| (lost - self.already_lost).is_empty())
        {
            log.add(escape.not_out, 1);
            log.add(escape.by_time, 1);
        }
    }

    /// Those who are sure from the start not to go on to a later chapter.
    pub fn written_off(&self) -> Set<CharacterId> {
        self.already_lost | self.left_behind
    }

    /// A metric's value at the end of a trial, with `not_out` counting those who were lost already too.
    pub fn of_whole_game(&self, metric: MetricId, values: &[i32]) -> i32 {
        let is_not_out = self.escape.is_some_and(|escape| escape.not_out == metric);
        let earlier_loss = i32::from(is_not_out && !self.already_lost.is_empty());
        if is_not_out {
            values[metric.index()].max(earlier_loss)
        } else {
            values[metric.index()]
        }
    }

    /// The chance of losing anyone who is not lost already.
    pub fn risk(&self) -> Curve {
        self.further_loss.unwrap_or(self.any_loss)
    }

    /// Records that `who` joins the `lost`.
    pub fn lose<E>(
        &self,
        who: CharacterId,
        lost: &mut Set<CharacterId>,
        log: &mut impl Observer<E>,
    ) {
        if (*lost - self.already_lost).is_empty() {
            log.add(self.first_lost.of(who.index()), 1);
            if let Some(escape) = self.escape {
                log.add(escape.not_out, 1);
                log.add(escape.by_loss, 1);
            }
        }
        self.lose_with_others(who, lost, log);
    }

    /// As [`Survival::lose`], for a loss that takes several at once, so that none is the first.
    pub fn lose_with_others<E>(
        &self,
        who: CharacterId,
        lost: &mut Set<CharacterId>,
        log: &mut impl Observer<E>,
    ) {
        let is_first = lost.is_empty();
        if let Some(further_loss) = self.further_loss
            && (*lost - self.already_lost).is_empty()
            && !self.already_lost.contains(who)
        {
            log.shift(further_loss, 1);
        }
        lost.insert(who);
        let left = self.names.len() - lost.size();
        log.shift(self.each.of(who.index()), -1);
        log.shift(self.survivors, -1);
        if is_first {
            log.shift(self.any_loss, 1);
        }
        if left == 0 {
            log.shift(self.wipe, 1);
        }
        log.add(self.exactly.of(left + 1), -1);
        log.add(self.exactly.of(left), 1);
    }
}

words! {
    /// One word for [`Survival::danger`].
    pub enum Danger: "danger" {
        Safe = "safe",
        Tense = "tense",
        Risky = "risky",
        Deadly = "deadly",
        Hopeless = "hopeless",
    }
}

impl Danger {
    /// Where each rating but the last ends.
    pub const LIMITS: [f64; 4] = [0.02, 0.10, 0.35, 0.75];

    pub fn of(any_loss: f64) -> Self {
        Self::ALL[Self::LIMITS
            .iter()
            .filter(|&&limit| any_loss >= limit)
            .count()]
    }
}
