//! The outcomes, a table for the characters, the party, the objectives and the groups.

use super::Reading;
use crate::engine::{Gauges, Id};
use crate::games::daejeon::terms::{GroupId, ObjectiveId};
use crate::text::t;
use crate::view::Table;

impl Reading<'_> {
    pub(super) fn characters(&self) -> Table {
        let (meters, lang) = (&self.game.meters, self.lang);
        let escapes = self
            .game
            .goal
            .map(|_| ("column-escapes", meters.escaped.into()));
        let is_anyone_stranded = self.results.of(meters.stranded_count).value > 0.0;
        let stranded = is_anyone_stranded.then_some(("column-stranded", meters.stranded));
        let others = [
            ("column-dies", meters.dead),
            ("column-bitten", meters.bitten),
            ("column-breaks", meters.breakdown),
        ];
        let columns = [("column-survives", meters.survival.each.into())]
            .into_iter()
            .chain(others)
            .chain(stranded)
            .chain(escapes);
        let rows = self
            .game
            .party()
            .map(|who| (self.game.name(who).clone(), who));
        Table::grid(
            String::new(),
            t!(lang, "column-character"),
            rows,
            columns.map(|(id, gauges)| (t!(lang, id), gauges)),
            |who, gauges: &Gauges| lang.percent(self.results.of(gauges.of(who.index()))).into(),
        )
        .noted(t!(lang, "columns-overlap"))
    }

    pub(super) fn party(&self) -> Table {
        let (meters, lang) = (&self.game.meters, self.lang);
        let all_escape = self.game.goal.map(|_| {
            (
                t!(lang, "column-all-escape"),
                lang.percent(self.results.of(meters.all_escaped)),
            )
        });
        let resolve = (
            t!(lang, "column-resolve"),
            self.results.show_count(meters.resolve_spent, lang),
        );
        meters
            .survival
            .party_table(self.results, all_escape.into_iter().chain([resolve]), lang)
    }

    pub(super) fn objectives(&self) -> Table {
        let Self {
            game,
            results,
            lang,
        } = *self;
        let row = |objective: ObjectiveId| {
            let done = game.meters.done.of(objective.index());
            [
                game.objective_name(objective).clone(),
                lang.percent(results.of(done)),
                lang.percent(results.of(game.meters.delivered.of(objective.index()))),
                results
                    .median_round(done)
                    .filter(|&round| round > 0)
                    .map_or("—".into(), |round| round.to_string()),
            ]
        };
        let delivered = if game.goal.is_some() {
            "column-delivered"
        } else {
            "column-done-and-lives"
        };
        let head = [
            "column-objective",
            "column-done",
            delivered,
            "column-usual-round",
        ];
        Table::new(
            String::new(),
            head.map(|id| t!(lang, id)),
            game.objective_ids().map(row),
        )
    }

    pub(super) fn groups(&self) -> Table {
        let Self {
            game,
            results,
            lang,
        } = *self;
        let meters = &game.meters;
        let row = |group: GroupId| {
            let index = group.index();
            [
                game.group_name(group).clone(),
                lang.mean(results.of(meters.organization.of(index))),
                lang.percent(results.of(meters.panic.of(index))),
                results.show_count(meters.npc_lost.of(index), lang),
                results.show_count(meters.npc_saved.of(index), lang),
                results.show_count(meters.npc_left.of(index), lang),
            ]
        };
        let left = if game.goal.is_some() {
            "column-people-left"
        } else {
            "column-people-remaining"
        };
        let head = [
            "column-group",
            "column-organization",
            "column-panics",
            "column-people-lost",
            "column-people-saved",
            left,
        ];
        Table::new(
            String::new(),
            head.map(|id| t!(lang, id)),
            game.groups().map(row),
        )
    }
}
