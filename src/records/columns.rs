//! The columns of a table of games.

use crate::engine::{Curve, Measured, MetricId};
use crate::sim::Values;
use std::collections::HashSet;

#[derive(Clone, Copy)]
pub enum Column {
    Trial,
    Metric(MetricId),
    /// The round in which a metric left its start; nothing if it never did.
    Round {
        metric: MetricId,
        start: i32,
    },
}

impl Column {
    pub fn round_of(curve: Curve, game: &dyn Measured) -> Self {
        Self::Round {
            metric: curve.metric,
            start: game.metrics()[curve.metric].start,
        }
    }

    pub fn read(self, trial: u64, values: &Values) -> Option<i64> {
        match self {
            Self::Trial => Some(trial as i64),
            Self::Metric(metric) => Some(values.now[metric.index()].into()),
            Self::Round { metric, start } => (values.now[metric.index()] != start)
                .then(|| values.changed_in[metric.index()].into()),
        }
    }
}

/// Those of `games.csv`.
pub struct Columns {
    pub names: Vec<String>,
    pub columns: Vec<Column>,
}

impl Columns {
    pub fn of(game: &dyn Measured) -> Self {
        let survival = game.survival();
        let metrics = game
            .metrics()
            .outcomes()
            .map(|(id, metric)| (metric.name.clone(), Column::Metric(id)));
        let moments = [
            ("lost_in", Some(survival.each)),
            ("escaped_in", game.escapes()),
        ];
        let moments = moments
            .into_iter()
            .filter_map(|(family, curves)| Some((family, curves?)))
            .flat_map(|(family, curves)| {
                let names = survival.names.iter().enumerate();
                names.map(move |(who, name)| {
                    (
                        format!("{family}.{name}"),
                        Column::round_of(curves.of(who), game),
                    )
                })
            });
        let first_loss = (
            "first_loss".to_owned(),
            Column::round_of(survival.any_loss, game),
        );
        let all = [("trial".to_owned(), Column::Trial)]
            .into_iter()
            .chain(metrics)
            .chain([first_loss])
            .chain(moments);
        // Names with dots in them can coincide.
        let mut seen = HashSet::new();
        let (names, columns) = all.filter(|(name, _)| seen.insert(name.clone())).unzip();
        Self { names, columns }
    }

    /// A condition may also ask about the details, which are too many for a file.
    pub fn with_details(game: &dyn Measured) -> Self {
        let mut all = Self::of(game);
        for (id, metric) in game.metrics().details() {
            all.names.push(metric.name.clone());
            all.columns.push(Column::Metric(id));
        }
        all
    }
}
