//! Tactics, compiled: for each zone and position, only the lines that could fire there, with their
//! conditions as jumps from test to test.

mod built_in;
mod language;

pub use built_in::BUILT_IN;
pub use language::Line;

use super::file::{File, TacticRef};
use super::setup::Place;
use super::state::State;
use super::terms::{Action, MAX_ZONES, Position, ZoneId};
use crate::engine::{Aim, CharacterId, Family, Gauges, Id, MetricId, Metrics, Per};
use crate::scenario::key_of;
use crate::text::Word;
use language::{Condition, Operator, Variable};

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

/// For each zone and position, where a tactic's openings begin.
type Entries = Per<ZoneId, [u32; 8], MAX_ZONES>;

/// A line that could fire.
pub struct Opening {
    pub action: Action,
    /// None for the wait that ends every tactic.
    pub line: Option<u8>,
    pub uses: MetricId,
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

/// A variable that has no value is in no range, so every comparison with it is false.
const NO_VALUE: i32 = i32::MIN;

impl Test {
    #[inline(always)]
    fn next(&self, value: i32) -> Next {
        if (self.least <= value) & (value <= self.most) { self.passed } else { self.failed }
    }
}

#[derive(Default)]
pub struct Tactics {
    pub all: Vec<Tactic>,
    entries: Box<Per<CharacterId, Entries>>,
    openings: Vec<Opening>,
    tests: Vec<Test>,
}

impl Tactics {
    pub fn compile(file: &File, places: &Per<ZoneId, Place, MAX_ZONES>, metrics: &mut Metrics) -> Self {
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
                        Some(lines) => (key_of(&["tactics", name]), lines.iter().map(String::as_str).collect(), false),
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
            let index = tactics.all.iter().position(|tactic| tactic.key == key).unwrap_or_else(|| {
                let lines: Vec<Line> =
                    lines.iter().map(|line| Line::parse(line).expect("the review has read every line")).collect();
                let subjects = (0..lines.len()).map(|line| format!("{key}.{line}")).chain([format!("{key}.none")]);
                let uses = metrics.counters(Family::mean("uses", Aim::Higher).detail(), subjects);
                tactics.all.push(Tactic { key, is_built_in, lines, players: Vec::new(), uses });
                tactics.all.len() - 1
            });
            tactics.all[index].players.push(who);
        }
        let all = std::mem::take(&mut tactics.all);
        let can_cover_improve =
            all.iter().flat_map(|tactic| &tactic.lines).any(|line| line.action == Action::FindAdvantage);
        let is_open = |action: Action, zone: ZoneId, position: Position| {
            let is_at_best =
                !can_cover_improve && places[zone].barrier.is_none() && position >= file.zones[zone.index()].cover;
            action.is_open_to(position, &places[zone], file) && !(action == Action::HoldPosition && is_at_best)
        };
        for tactic in &all {
            let entries = tactics.sift(tactic, file.zones.len(), is_open);
            tactic.players.iter().for_each(|&who| tactics.entries[who] = entries);
        }
        Self { all, ..tactics }
    }

    fn sift(
        &mut self,
        Tactic { lines, uses, .. }: &Tactic,
        zones: usize,
        is_open: impl Fn(Action, ZoneId, Position) -> bool,
    ) -> Entries {
        let mut entries = Entries::default();
        let compile = |line: &Line| {
            line.condition.as_ref().map_or(Next::TRUE, |condition| self.jumps(condition, Next::TRUE, Next::FALSE))
        };
        let conditions: Vec<Next> = lines.iter().map(compile).collect();
        for zone in ZoneId::first(zones) {
            for &position in Position::ALL {
                entries[zone][position.index()] = self.openings.len() as u32;
                for (index, line) in lines.iter().enumerate().filter(|(_, line)| is_open(line.action, zone, position)) {
                    let mut condition = conditions[index];
                    while let Some(test) =
                        self.tests.get(condition.0 as usize).filter(|test| test.variable == Variable::Position)
                    {
                        condition = test.next(position.index() as i32);
                    }
                    if condition != Next::FALSE {
                        self.openings.push(Opening {
                            action: line.action,
                            line: Some(index as u8),
                            uses: uses.of(index),
                            condition,
                        });
                    }
                }
                self.openings.push(Opening {
                    action: Action::Wait,
                    line: None,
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
            Condition::All(ref parts) => parts.iter().rev().fold(passed, |rest, part| self.jumps(part, rest, failed)),
            Condition::Any(ref parts) => parts.iter().rev().fold(failed, |rest, part| self.jumps(part, passed, rest)),
            Condition::Compare(variable, operator, value) => {
                let (least, most, failed) = match operator {
                    Operator::Less => (NO_VALUE + 1, value - 1, failed),
                    Operator::AtMost => (NO_VALUE + 1, value, failed),
                    Operator::Equal => (value, value, failed),
                    Operator::AtLeast => (value, i32::MAX, failed),
                    Operator::Greater => (value + 1, i32::MAX, failed),
                    Operator::Unequal => (
                        value + 1,
                        i32::MAX,
                        self.jumps(&Condition::Compare(variable, Operator::Less, value), passed, failed),
                    ),
                };
                self.tests.push(Test { variable, least, most, passed, failed });
                Next(self.tests.len() as u32 - 1)
            }
        }
    }

    pub fn of(&self, who: CharacterId) -> &Tactic {
        self.all.iter().find(|tactic| tactic.players.contains(&who)).expect("every character has a tactic")
    }

    /// The lines to try, in order. The caller stops at the wait that ends them, if not before.
    #[inline(always)]
    pub fn options(&self, who: CharacterId, zone: ZoneId, position: Position) -> &[Opening] {
        &self.openings[self.entries[who][zone][position.index()] as usize..]
    }

    #[inline(always)]
    pub fn holds(&self, opening: &Opening, state: &State, who: CharacterId, round: u16) -> bool {
        opening.condition == Next::TRUE || self.evaluate(opening.condition, state, who, round)
    }

    #[inline(never)]
    fn evaluate(&self, mut next: Next, state: &State, who: CharacterId, round: u16) -> bool {
        while let Some(test) = self.tests.get(next.0 as usize) {
            next = test.next(value_of(test.variable, state, who, round));
        }
        next == Next::TRUE
    }
}

#[inline(always)]
fn value_of(variable: Variable, state: &State, who: CharacterId, round: u16) -> i32 {
    let (character, zone) = (&state.characters[who], state.zone_of(who));
    let allies = || state.allies(who).map(|ally| &state.characters[ally]);
    match variable {
        Variable::Round => round.into(),
        Variable::Pressure => zone.pressure.into(),
        Variable::Position => character.position.index() as i32,
        Variable::Resolve => character.resolve.into(),
        Variable::Physical => character.physical.into(),
        Variable::Mental => character.mental.into(),
        Variable::Barrier => zone.barrier.into(),
        Variable::Standing => zone.groups.first().map_or(NO_VALUE, |group| state.ties[who].standing[group].into()),
        Variable::Organization => zone.groups.first().map_or(NO_VALUE, |group| state.groups[group].organization.into()),
        Variable::AllyPosition => allies().map(|ally| ally.position.index() as i32).min().unwrap_or(NO_VALUE),
        Variable::AllyPhysical => allies().map(|ally| ally.physical.into()).min().unwrap_or(NO_VALUE),
        Variable::AllyMental => allies().map(|ally| ally.mental.into()).min().unwrap_or(NO_VALUE),
    }
}
