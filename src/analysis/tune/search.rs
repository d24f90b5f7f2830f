//! The whole range is looked over first, so the response need not be monotone. Trials then go
//! only to values whose side of the target is in doubt, and new values only where it is crossed.

use super::{FIRST_TRIALS, Notch, Reading, Readings, TuningPlan};
use crate::analysis::{Refusal, Simulator};
use crate::engine::SampleSize;

/// A range of more values than this is first looked over in this many strides.
const FIRST_STRIDES: i64 = 40;

impl TuningPlan<'_> {
    pub(super) fn first_notches(&self) -> impl DoubleEndedIterator<Item = Notch> {
        let most = if self.is_continuous {
            FIRST_STRIDES / 2
        } else {
            FIRST_STRIDES
        };
        let strides = self.last.clamp(1, most);
        (0..=strides).map(move |stride| self.last * stride / strides)
    }

    /// With the answer itself, where it lies between the values tried.
    pub(super) fn search(
        &self,
        most: SampleSize,
        simulator: Simulator,
    ) -> Result<(Readings, Option<Notch>), Refusal> {
        let first = most.at_most(FIRST_TRIALS);
        let wanted: Vec<_> = self.first_notches().map(|notch| (notch, first)).collect();
        let mut readings = self.measure(&wanted, None, simulator)?;
        let homed = self.home_in(&mut readings, most, simulator)?;
        while homed.is_none()
            && let wanted @ [_, ..] = &self.next_wanted(&readings, most)[..]
        {
            readings.extend(self.measure(wanted, None, simulator)?);
        }
        Ok((readings, homed))
    }

    /// Where a chance crosses the target smoothly, Newton's method needs one value played to the
    /// full. None if the crossing is not of that kind.
    fn home_in(
        &self,
        readings: &mut Readings,
        most: SampleSize,
        simulator: Simulator,
    ) -> Result<Option<Notch>, Refusal> {
        let miss_of = |notch: &Notch| self.miss(&readings[notch]);
        let crossings = self.crossings(readings).into_iter();
        let crossing = crossings.min_by(|a, b| miss_of(&a.0).total_cmp(&miss_of(&b.0)));
        let (Some((from, to)), SampleSize::Games(games), true) =
            (crossing, most, self.is_continuous)
        else {
            return Ok(None);
        };
        let low = readings
            .range(..from)
            .next_back()
            .map_or(from, |(&notch, _)| notch);
        let high = readings
            .range(to + 1..)
            .next()
            .map_or(to, |(&notch, _)| notch);
        let (at_low, at_high) = (readings[&low].estimate, readings[&high].estimate);
        let rise = at_high.value - at_low.value;
        if rise.abs() <= at_low.margin().max(at_high.margin()) {
            return Ok(None);
        }
        let aimed = |notch: Notch, reading: &Reading| {
            let shift = (self.target - reading.estimate.value) / rise * (high - low) as f64;
            (notch + shift.round() as Notch).clamp(0, self.last)
        };
        let mut notch = aimed(from, &readings[&from]);
        for size in [most.at_most((games / 10).max(FIRST_TRIALS)), most, most] {
            readings.extend(self.measure(&[(notch, size)], None, simulator)?);
            let reading = readings[&notch];
            notch = aimed(notch, &reading);
            // Over so short a way, a rough slope will do.
            if size == most && self.miss(&reading) <= 3.0 * reading.estimate.margin() {
                return Ok(Some(notch));
            }
        }
        Ok(None)
    }

    pub(super) fn miss(&self, reading: &Reading) -> f64 {
        (reading.estimate.value - self.target).abs()
    }

    pub(super) fn nearest(&self, readings: &Readings) -> Notch {
        readings
            .iter()
            .min_by(|a, b| self.miss(a.1).total_cmp(&self.miss(b.1)))
            .map_or(0, |(&notch, _)| notch)
    }

    /// The neighbouring notches that lie on either side of the target.
    pub(super) fn crossings(&self, readings: &Readings) -> Vec<(Notch, Notch)> {
        let sides = readings
            .iter()
            .map(|(&notch, reading)| (notch, reading.estimate.value > self.target));
        sides
            .clone()
            .zip(sides.skip(1))
            .filter(|(a, b)| a.1 != b.1)
            .map(|(a, b)| (a.0, b.0))
            .collect()
    }

    /// What to measure next; nothing once the answer is clear.
    fn next_wanted(&self, readings: &Readings, most: SampleSize) -> Vec<(Notch, SampleSize)> {
        let nearest = self.nearest(readings);
        let best = &readings[&nearest];
        let is_on_target = self.miss(best) <= best.estimate.margin() / 2.0;
        if self.is_continuous && best.size == most && is_on_target {
            return Vec::new();
        }
        let doubtful = self.doubtful(readings, best, most);
        if !doubtful.is_empty() {
            return doubtful;
        }
        self.gaps(readings, nearest)
            .into_iter()
            .take(3)
            .filter(|(from, to)| to - from > 1)
            .map(|(from, to)| ((from + to) / 2, most.at_most(FIRST_TRIALS)))
            .collect()
    }

    /// Any value that could be the nearest is in doubt; the closest few get more trials first.
    fn doubtful(
        &self,
        readings: &Readings,
        best: &Reading,
        most: SampleSize,
    ) -> Vec<(Notch, SampleSize)> {
        let doubt = |reading: &Reading| 1.5 * reading.estimate.margin();
        let mut rivals: Vec<(&Notch, &Reading)> = readings
            .iter()
            .filter(|(_, rival)| self.miss(rival) - doubt(rival) <= self.miss(best) + doubt(best))
            .collect();
        if rivals.len() == 1 && self.miss(best) > doubt(best) {
            return Vec::new();
        }
        rivals.sort_by(|a, b| self.miss(a.1).total_cmp(&self.miss(b.1)));
        rivals
            .into_iter()
            .take(4)
            .filter(|(_, rival)| rival.size != most)
            .map(|(&notch, rival)| (notch, most.at_most(rival.size.games_played() * 5)))
            .collect()
    }

    /// Where a value that has not been tried may do better.
    fn gaps(&self, readings: &Readings, nearest: Notch) -> Vec<(Notch, Notch)> {
        let crossings = self.crossings(readings);
        if !crossings.is_empty() {
            return crossings;
        }
        // The target may be reached on a peak between two values tried.
        let beside = [
            readings.range(..nearest).next_back(),
            readings.range(nearest + 1..).next(),
        ];
        beside
            .into_iter()
            .flatten()
            .map(|(&other, _)| (other.min(nearest), other.max(nearest)))
            .filter(|(from, to)| !self.is_continuous || (to - from) * 100 > self.last)
            .collect()
    }
}
