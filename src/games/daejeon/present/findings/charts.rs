//! How the game goes round by round.

use super::Reading;
use crate::engine::{Curves, Id, Unit};
use crate::text::t;
use crate::view::{Axis, Chart, Plot, Series};

impl Reading<'_> {
    fn over_time(&self, id: &'static str, unit: Unit, series: Vec<Series>) -> Chart {
        let lang = self.lang;
        let x = Axis::rounds(self.game.file.rounds, lang);
        let y_label = t!(lang, format!("{id}-axis"));
        let plot = match unit {
            Unit::Probability => Plot::steps(x, y_label, series),
            Unit::Mean => Plot::lines(x, y_label, unit, series),
        };
        Chart::new(id, t!(lang, format!("{id}-title")), plot)
    }

    fn series<'n>(&self, curves: Curves, names: impl Iterator<Item = &'n String>) -> Vec<Series> {
        names
            .enumerate()
            .map(|(index, name)| Series::new(name, self.results.curve(curves.of(index))))
            .collect()
    }

    pub(super) fn stress(&self) -> Chart {
        self.over_time(
            "stress",
            Unit::Mean,
            self.series(
                self.game.meters.mental,
                self.game.meters.survival.names.iter(),
            ),
        )
    }

    pub(super) fn organization(&self) -> Chart {
        let groups = self.game.file.groups.iter().map(|group| &group.name);
        self.over_time(
            "organization",
            Unit::Mean,
            self.series(self.game.meters.organization, groups),
        )
    }

    pub(super) fn collapses(&self) -> Chart {
        let series = |(what, name, curve)| {
            Series::new(
                &t!(self.lang, format!("collapse-{what}"), name),
                self.results.curve(curve),
            )
        };
        self.over_time(
            "collapses",
            Unit::Probability,
            self.defences().map(series).collect(),
        )
    }

    /// When people reach the goal, and when objectives are done.
    pub(super) fn escapes(&self) -> Chart {
        let Self {
            game,
            results,
            lang,
        } = *self;
        let escaping = game
            .meters
            .survival
            .names
            .iter()
            .filter(|_| game.goal.is_some());
        let done = game.objective_ids().map(|objective| {
            Series::new(
                &t!(
                    lang,
                    "metric-done-of",
                    subject = game.objective_name(objective)
                ),
                results.curve(game.meters.done.of(objective.index())),
            )
        });
        let series = self
            .series(game.meters.escaped, escaping)
            .into_iter()
            .chain(done);
        self.over_time("escapes", Unit::Probability, series.collect())
    }
}
