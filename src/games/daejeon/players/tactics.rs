//! Tactics, compiled: for each zone and position, only the lines that could fire there, with their
//! conditions as jumps from test to test.

use super::variables::value_of;
use crate::engine::{Better, CharacterId, Family, Gauges, Id, MetricId, Metrics, Per};
use crate::games::daejeon::rules::events::Grounds;
use crate::games::daejeon::rules::{Decision, Player, Situation};
use crate::games::daejeon::setup::ZoneSheet;
use crate::games::daejeon::setup::built_in::BUILT_IN;
use crate::games::daejeon::setup::file::{File, TacticRef};
use crate::games::daejeon::setup::language::{Condition, Line, Operator, Variable};
use crate::games::daejeon::terms::{Action, MAX_ZONES, Position, ZoneId};
use crate::scenario::key_of;
use crate::text::Word;

/// A tactic that at least one character plays.
pub struct Tactic {
    /// Where its lines are, as `--set` spells it; or a built-in tactic's name.
    pub key: String,
    pub is_built_in: bool,
    pub lines: Vec<Line>,
    pub players: Vec<CharacterId>,
    /// How often each line is used; after the last, how often none is.
    pub uses: Gauges,
}

/// For each zone and position, where a tactic's candidates begin.
type Entries = Per<ZoneId, [u32; 8], MAX_ZONES>;

/// A line that could fire.
struct Candidate {
    action: Action,
    grounds: Grounds,
    uses: MetricId,
    condition: Next,
}

/// The index of a [`Test`], or the answer.
#[derive(Clone, Copy, PartialEq)]
struct Next(u32);

impl Next {
    const TRUE: Self = Self(u32::MAX);
    const FALSE: Self = Self(u32::MAX - 1);
}

#[derive(Clone, Copy)]
struct Test {
    variable: Variable,
    least: i32,
    most: i32,
    passed: Next,
    failed: Next,
}

impl Test {
    /// Every comparison with a variable that has no value is false.
    fn next(&self, value: Option<i32>) -> Next {
        if value.is_some_and(|value| (self.least..=self.most).contains(&value)) {
            self.passed
        } else {
            self.failed
        }
    }
}

#[derive(Default)]
pub struct Tactics {
    pub all: Vec<Tactic>,
    entries: Box<Per<CharacterId, Entries>>,
    candidates: Vec<Candidate>,
    tests: Vec<Test>,
}

impl Tactics {
    pub fn compile(
        file: &File,
        zone_sheets: &Per<ZoneId, ZoneSheet, MAX_ZONES>,
        metrics: &mut Metrics,
    ) -> Self {
        let mut tactics = Self::default();
        for (who, character) in CharacterId::first(file.party.len()).zip(&file.party) {
            let (key, lines, is_built_in): (String, Vec<&str>, bool) =
                match character.tactic.as_ref().unwrap_or(&file.tactic) {
                    TacticRef::Lines(lines) => {
                        let key = if character.tactic.is_some() {
                            key_of(&["party", &character.name, "tactic"])
                        } else {
                            "tactic".into()
                        };
                        (key, lines.iter().map(String::as_str).collect(), false)
                    }
                    TacticRef::Named(name) => match file.tactics.get(name) {
                        Some(lines) => (
                            key_of(&["tactics", name]),
                            lines.iter().map(String::as_str).collect(),
                            false,
                        ),
                        None => (
                            name.clone(),
                            BUILT_IN
                                .iter()
                                .filter(|(known, _)| known == name)
                                .flat_map(|(_, lines)| *lines)
                                .copied()
                                .collect(),
                            true,
                        ),
                    },
                };
            let index = tactics
                .all
                .iter()
                .position(|tactic| tactic.key == key)
                .unwrap_or_else(|| {
                    let lines: Vec<Line> = lines
                        .iter()
                        .map(|line| Line::parse(line).expect("the review has read every line"))
                        .collect();
                    let subjects = (0..lines.len())
                        .map(|line| format!("{key}.{line}"))
                        .chain([format!("{key}.none")]);
                    let uses =
                        metrics.counters(Family::mean("uses", Better::Higher).detail(), subjects);
                    tactics.all.push(Tactic {
                        key,
                        is_built_in,
                        lines,
                        players: Vec::new(),
                        uses,
                    });
                    tactics.all.len() - 1
                });
            tactics.all[index].players.push(who);
        }
        let all = std::mem::take(&mut tactics.all);
        let can_cover_improve = all
            .iter()
            .flat_map(|tactic| &tactic.lines)
            .any(|line| line.action == Action::FindAdvantage);
        let could_be_chosen = |action: Action, zone: ZoneId, position: Position| {
            let is_at_best = !can_cover_improve
                && zone_sheets[zone].barrier.is_none()
                && position >= file.zones[zone.index()].cover;
            might_be_possible(action, position, &zone_sheets[zone], file)
                && !(action == Action::HoldPosition && is_at_best)
        };
        for tactic in &all {
            let entries = tactics.sift(tactic, file.zones.len(), could_be_chosen);
            tactic
                .players
                .iter()
                .for_each(|&who| tactics.entries[who] = entries);
        }
        Self { all, ..tactics }
    }

    fn sift(
        &mut self,
        Tactic { lines, uses, .. }: &Tactic,
        zones: usize,
        could_be_chosen: impl Fn(Action, ZoneId, Position) -> bool,
    ) -> Entries {
        let mut entries = Entries::default();
        let compile = |line: &Line| {
            line.condition.as_ref().map_or(Next::TRUE, |condition| {
                self.jumps(condition, Next::TRUE, Next::FALSE)
            })
        };
        let conditions: Vec<Next> = lines.iter().map(compile).collect();
        for zone in ZoneId::first(zones) {
            for &position in Position::ALL {
                entries[zone][position.index()] = self.candidates.len() as u32;
                for (index, line) in lines
                    .iter()
                    .enumerate()
                    .filter(|(_, line)| could_be_chosen(line.action, zone, position))
                {
                    let mut condition = conditions[index];
                    while let Some(test) = self
                        .tests
                        .get(condition.0 as usize)
                        .filter(|test| test.variable == Variable::Position)
                    {
                        condition = test.next(Some(position.index() as i32));
                    }
                    if condition != Next::FALSE {
                        self.candidates.push(Candidate {
                            action: line.action,
                            grounds: Grounds::Line(index as u8),
                            uses: uses.of(index),
                            condition,
                        });
                    }
                }
                self.candidates.push(Candidate {
                    action: Action::Wait,
                    grounds: Grounds::NoLineApplies,
                    uses: uses.of(lines.len()),
                    condition: Next::TRUE,
                });
            }
        }
        entries
    }

    /// Adds the tests of a condition, and gives the first.
    fn jumps(&mut self, condition: &Condition, passed: Next, failed: Next) -> Next {
        match *condition {
            Condition::Not(ref inner) => self.jumps(inner, failed, passed),
            Condition::All(ref parts) => parts
                .iter()
                .rev()
                .fold(passed, |rest, part| self.jumps(part, rest, failed)),
            Condition::Any(ref parts) => parts
                .iter()
                .rev()
                .fold(failed, |rest, part| self.jumps(part, passed, rest)),
            Condition::Compare(variable, operator, value) => {
                let (least, most, failed) = match operator {
                    Operator::Less => (i32::MIN, value - 1, failed),
                    Operator::AtMost => (i32::MIN, value, failed),
                    Operator::Equal => (value, value, failed),
                    Operator::AtLeast => (value, i32::MAX, failed),
                    Operator::Greater => (value + 1, i32::MAX, failed),
                    Operator::Unequal => (
                        value + 1,
                        i32::MAX,
                        self.jumps(
                            &Condition::Compare(variable, Operator::Less, value),
                            passed,
                            failed,
                        ),
                    ),
                };
                self.tests.push(Test {
                    variable,
                    least,
                    most,
                    passed,
                    failed,
                });
                Next(self.tests.len() as u32 - 1)
            }
        }
    }

    pub fn of(&self, who: CharacterId) -> &Tactic {
        self.all
            .iter()
            .find(|tactic| tactic.players.contains(&who))
            .expect("every character has a tactic")
    }
}

impl Tactics {
    #[inline(never)]
    fn holds(&self, mut condition: Next, situation: Situation, who: CharacterId) -> bool {
        while let Some(test) = self.tests.get(condition.0 as usize) {
            condition = test.next(value_of(test.variable, situation, who));
        }
        condition == Next::TRUE
    }
}

/// The first line whose condition holds and whose action is possible.
impl Player for Tactics {
    #[inline(always)]
    fn choose<'game>(&self, situation: Situation<'game, '_>, who: CharacterId) -> Decision<'game> {
        let character = &situation.state.characters[who];
        let first = self.entries[who][character.zone][character.position.index()];
        for candidate in &self.candidates[first as usize..] {
            if (candidate.condition == Next::TRUE
                || self.holds(candidate.condition, situation, who))
                && let Some(plan) = situation.plan(who, candidate.action)
            {
                return Decision {
                    plan,
                    grounds: candidate.grounds,
                    counted_in: candidate.uses,
                };
            }
        }
        unreachable!("every tactic ends with a wait, which is always possible")
    }
}

/// False only if the action can never be possible from this position in this zone. The rules
/// decide; this just spares a player from asking them.
pub fn might_be_possible(
    action: Action,
    position: Position,
    zone: &ZoneSheet,
    file: &File,
) -> bool {
    let zone_allows = match action {
        _ if action.is_social() && file.groups.is_empty() => false,
        Action::Move | Action::Carry | Action::PrepareRoute => zone.onward.is_some(),
        Action::Work | Action::Task => zone.onward.is_some_and(|exit| exit.work > 0),
        Action::HoldBack => zone.growth.is_possible(),
        Action::Barricade => zone.materials,
        _ => true,
    };
    zone_allows && position >= action.least_position(&file.rules)
}
