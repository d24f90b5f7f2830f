//! What the characters spend their turns on.

use super::{Counts, Reading};
use crate::engine::{CharacterId, Id, Results, Unit};
use crate::games::daejeon::Daejeon;
use crate::games::daejeon::players::Tactic;
use crate::games::daejeon::setup::splicing::Ending;
use crate::games::daejeon::terms::Action;
use crate::stats::Estimate;
use crate::text::{Lang, Word, t};
use crate::view::{Bar, Conduct, MOST_BARS, Section};

impl Reading<'_> {
    /// How often skill had a character take each action.
    fn skilled_turns(&self, who: CharacterId) -> impl Iterator<Item = (Action, Estimate)> {
        let skilled = self
            .game
            .skilled
            .iter()
            .filter(move |skilled| skilled.who.contains(who));
        skilled.flat_map(move |skilled| {
            Action::ALL.iter().map(move |&action| {
                (
                    action,
                    self.results.of(skilled.uses[who].of(Id::index(action))),
                )
            })
        })
    }

    /// How often `team` had anyone take each action.
    fn team_turns(&self) -> impl Iterator<Item = (Action, Estimate)> {
        let uses = self.game.tactics.team_uses.into_iter();
        uses.flat_map(|uses| {
            Action::ALL
                .iter()
                .map(move |&action| (action, uses.of(Id::index(action))))
        })
        .map(|(action, uses)| (action, self.results.of(uses)))
    }

    /// How often the party takes each action in a game.
    pub(super) fn turns(&self) -> Counts {
        let by_lines = self.game.tactics.all.iter().flat_map(|tactic| {
            let actions = tactic
                .lines
                .iter()
                .map(|line| line.action)
                .chain((tactic.ending == Ending::Wait).then_some(Action::Wait));
            actions
                .enumerate()
                .map(|(index, action)| (action, self.results.of(tactic.uses.of(index))))
        });
        let mut counts: Counts = Action::ALL
            .iter()
            .map(|action| (action.label(self.lang), Estimate::exact(0.0)))
            .collect();
        for (action, uses) in by_lines
            .chain(self.team_turns())
            .chain(self.game.party().flat_map(|who| self.skilled_turns(who)))
        {
            let (_, count) = &mut counts[Id::index(action)];
            *count = count.plus(uses);
        }
        counts
    }

    /// Each line of each tactic, in the order written; then the actions of `team`, and of each skilled character.
    pub(super) fn tactics(&self) -> Vec<Section> {
        let Self {
            game,
            results,
            lang,
        } = *self;
        let of_lines = |tactic: &Tactic| {
            let waiting = (tactic.ending == Ending::Wait).then(|| t!(lang, "no-line"));
            let labels = tactic
                .lines
                .iter()
                .map(|line| line.spelt(game.lines_written_in.unwrap_or(lang)))
                .chain(waiting);
            let bar = |(index, label): (usize, String)| {
                let uses = tactic.uses.of(index);
                // Most lines of a built-in tactic are for scenarios other than this one.
                let is_own = tactic
                    .written_at
                    .get(index)
                    .or(tactic.written_at.last())
                    .is_none_or(Option::is_some);
                (is_own || results.of(uses).value > 0.0).then(|| Bar {
                    label,
                    estimate: results.of(uses),
                    text: results.show_count(uses, lang),
                    shade: 0,
                })
            };
            Section {
                title: match tactic
                    .key
                    .strip_prefix("party.")
                    .and_then(|key| key.strip_suffix(".tactic"))
                {
                    Some(name) => t!(lang, "by-own-line", name = name.trim_matches('"')),
                    None if tactic.key == "tactic" => t!(lang, "by-party-line"),
                    None => t!(
                        lang,
                        "by-line",
                        tactic = tactic.key.trim_start_matches("tactics.").trim_matches('"')
                    ),
                },
                measure: t!(lang, "times-a-game"),
                unit: Unit::Mean,
                bars: labels.enumerate().filter_map(bar).collect(),
            }
        };
        let of_skill = |who| {
            let counts = self
                .skilled_turns(who)
                .map(|(action, count)| (action.label(lang), count));
            let mut section = Section::of_counts(
                t!(lang, "by-skill", name = game.name(who)),
                t!(lang, "times-a-game"),
                counts,
                lang,
            );
            section.bars.truncate(10);
            section
        };
        let counts = self
            .team_turns()
            .map(|(action, count)| (action.label(lang), count));
        let of_team =
            Section::of_counts(t!(lang, "by-team"), t!(lang, "times-a-game"), counts, lang);
        game.tactics
            .all
            .iter()
            .map(of_lines)
            .chain([of_team])
            .chain(game.party().map(of_skill))
            .collect()
    }
}

/// A chart has no room for unused lines, and keeps the most used of the rest.
pub fn most_used(mut sections: Vec<Section>) -> Vec<Section> {
    let bars = sections.iter().flat_map(|section| &section.bars);
    let mut uses = Vec::from_iter(bars.map(|bar| bar.estimate.value));
    uses.sort_by(|a, b| b.total_cmp(a));
    let too_few = uses.get(MOST_BARS).copied().unwrap_or(0.0);
    for section in &mut sections {
        section.bars.retain(|bar| bar.estimate.value > too_few);
    }
    sections
}

pub fn conduct(game: &Daejeon, results: &Results, lang: Lang) -> Conduct {
    let ways = game.map.all_exits().map(|(from, exit)| {
        let way = format!("{} → {}", game.zone_name(from), game.zone_name(exit.to));
        let crossings = results.of(game.meters.crossings.of(exit.number.into()));
        (way, crossings)
    });
    Conduct {
        actions: Reading {
            game,
            results,
            lang,
        }
        .turns(),
        ways: ways.collect(),
    }
}
