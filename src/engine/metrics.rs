//! Metrics are data that a game declares. Each is a whole number that starts somewhere and
//! changes during a trial; the rules report only the changes.

use crate::text::{Vocabulary, fold_name};

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Unit {
    /// 0 or 1 in each trial.
    Probability,
    Mean,
}

/// Which way the party would like a metric to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Better {
    Higher,
    Lower,
}

/// What the metrics `NAME.subject` have in common.
#[derive(Clone, Copy, Debug)]
pub struct Family {
    pub name: &'static str,
    pub unit: Unit,
    pub better: Better,
    /// A detail explains an outcome, and is listed apart from the outcomes.
    pub is_detail: bool,
    /// Its subjects are the characters.
    pub is_personal: bool,
    /// Its subjects are these words of the game, and not the user's names.
    pub words: Option<&'static Vocabulary>,
    /// The least and the most that a trial can give; None for a count with no set limit.
    pub limits: Option<[i32; 2]>,
}

impl Family {
    pub const fn chance(name: &'static str, better: Better) -> Self {
        Self {
            name,
            unit: Unit::Probability,
            better,
            is_detail: false,
            is_personal: false,
            words: None,
            limits: Some([0, 1]),
        }
    }

    pub const fn mean(name: &'static str, better: Better) -> Self {
        Self {
            name,
            unit: Unit::Mean,
            better,
            is_detail: false,
            is_personal: false,
            words: None,
            limits: None,
        }
    }

    pub const fn up_to(self, most: usize) -> Self {
        Self {
            limits: Some([0, most as i32]),
            ..self
        }
    }

    pub const fn by(self, words: &'static Vocabulary) -> Self {
        Self {
            words: Some(words),
            ..self
        }
    }

    pub const fn personal(self) -> Self {
        Self {
            is_personal: true,
            ..self
        }
    }

    pub const fn detail(self) -> Self {
        Self {
            is_detail: true,
            ..self
        }
    }
}

#[derive(Clone, Debug)]
pub struct Metric {
    pub name: String,
    pub family: Family,
    pub start: i32,
    pub curve: Option<Curve>,
}

/// In JSON a metric is its name.
impl serde::Serialize for Metric {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.name)
    }
}

impl Metric {
    /// Whom or what it is about; empty for the party as a whole.
    pub fn subject(&self) -> &str {
        self.name
            .get(self.family.name.len() + 1..)
            .unwrap_or_default()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MetricId(u32);

impl MetricId {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// A metric that is also followed round by round.
#[derive(Clone, Copy, Debug, Default)]
pub struct Curve {
    pub metric: MetricId,
    column: u32,
}

impl Curve {
    /// Its place among the curves.
    pub fn column(self) -> usize {
        self.column as usize
    }
}

impl From<Curve> for MetricId {
    fn from(curve: Curve) -> Self {
        curve.metric
    }
}

/// The metrics of one family, by subject.
#[derive(Clone, Copy, Debug, Default)]
pub struct Gauges(MetricId);

impl Gauges {
    pub fn of(self, subject: usize) -> MetricId {
        MetricId(self.0.0 + subject as u32)
    }
}

/// The curves of one family, by subject.
#[derive(Clone, Copy, Debug)]
pub struct Curves(Curve);

impl Curves {
    pub fn of(self, subject: usize) -> Curve {
        Curve {
            metric: Gauges(self.0.metric).of(subject),
            column: self.0.column + subject as u32,
        }
    }
}

impl From<Curves> for Gauges {
    fn from(curves: Curves) -> Self {
        Self(curves.0.metric)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Metrics {
    all: Vec<Metric>,
    starts: Vec<i32>,
    curves: u32,
}

impl Metrics {
    fn next_curve(&self) -> Curve {
        Curve {
            metric: MetricId(self.all.len() as u32),
            column: self.curves,
        }
    }

    fn declare(&mut self, family: Family, subject: &str, start: i32, followed: bool) {
        let name = if subject.is_empty() {
            family.name.to_owned()
        } else {
            [family.name, subject].join(".")
        };
        self.all.push(Metric {
            name,
            family,
            start,
            curve: followed.then(|| self.next_curve()),
        });
        self.starts.push(start);
        self.curves += u32::from(followed);
    }

    pub fn gauge(&mut self, family: Family) -> MetricId {
        self.counters(family, [""]).of(0)
    }

    pub fn curve(&mut self, family: Family, start: i32) -> Curve {
        self.curves(family, [("", start)]).of(0)
    }

    /// A metric for each subject, starting at 0.
    pub fn counters<S: AsRef<str>>(
        &mut self,
        family: Family,
        subjects: impl IntoIterator<Item = S>,
    ) -> Gauges {
        self.gauges(family, subjects.into_iter().map(|subject| (subject, 0)))
    }

    pub fn gauges<S: AsRef<str>>(
        &mut self,
        family: Family,
        starts: impl IntoIterator<Item = (S, i32)>,
    ) -> Gauges {
        let first = self.next_curve().metric;
        starts
            .into_iter()
            .for_each(|(subject, start)| self.declare(family, subject.as_ref(), start, false));
        Gauges(first)
    }

    pub fn curves<S: AsRef<str>>(
        &mut self,
        family: Family,
        starts: impl IntoIterator<Item = (S, i32)>,
    ) -> Curves {
        let first = self.next_curve();
        starts
            .into_iter()
            .for_each(|(subject, start)| self.declare(family, subject.as_ref(), start, true));
        Curves(first)
    }

    /// For a family whose limits differ from subject to subject.
    pub fn limit(&mut self, gauges: impl Into<Gauges>, limits: impl Iterator<Item = [i32; 2]>) {
        let first = gauges.into().0.index();
        for (metric, limits) in self.all[first..].iter_mut().zip(limits) {
            metric.family.limits = Some(limits);
        }
    }

    /// For a metric that can come out only one way.
    pub fn settle(&mut self, metric: impl Into<MetricId>, value: i32) {
        self.all[metric.into().index()].family.limits = Some([value; 2]);
    }

    /// Each metric's value before a trial.
    pub fn starts(&self) -> &[i32] {
        &self.starts
    }

    pub fn count(&self) -> usize {
        self.all.len()
    }

    pub fn curve_count(&self) -> usize {
        self.curves as usize
    }

    pub fn iter(&self) -> impl Iterator<Item = (MetricId, &Metric)> {
        self.all
            .iter()
            .enumerate()
            .map(|(index, metric)| (MetricId(index as u32), metric))
    }

    pub fn outcomes(&self) -> impl Iterator<Item = (MetricId, &Metric)> {
        self.iter().filter(|(_, metric)| !metric.family.is_detail)
    }

    pub fn details(&self) -> impl Iterator<Item = (MetricId, &Metric)> {
        self.iter().filter(|(_, metric)| metric.family.is_detail)
    }

    pub fn find(&self, name: &str) -> Option<MetricId> {
        self.iter()
            .find(|(_, metric)| metric.name == name)
            .map(|(id, _)| id)
    }

    /// As [`Metrics::find`], forgiving letter case, stray spaces and quotes.
    pub fn find_as_typed(&self, typed: &str) -> Option<MetricId> {
        let fold = |name: &str| fold_name(name).replace('"', "");
        self.find(typed).or_else(|| {
            self.iter()
                .find(|(_, metric)| fold(&metric.name) == fold(typed))
                .map(|(id, _)| id)
        })
    }
}

impl std::ops::Index<MetricId> for Metrics {
    type Output = Metric;

    fn index(&self, id: MetricId) -> &Metric {
        &self.all[id.index()]
    }
}
