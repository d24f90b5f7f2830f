//! Conditions, compiled to jumps from test to test.

use super::variables::value_of;
use crate::engine::{CharacterId, Id};
use crate::games::daejeon::Daejeon;
use crate::games::daejeon::rules::Situation;
use crate::games::daejeon::setup::file::File;
use crate::games::daejeon::setup::language::{Condition, Operand, Operator, Variable};
use crate::games::daejeon::state::State;
use crate::text::Word;

/// The index of a [`Test`], or the answer.
#[derive(Clone, Copy, PartialEq)]
pub struct Next(u32);

impl Next {
    pub const TRUE: Self = Self(u32::MAX);
    pub const FALSE: Self = Self(u32::MAX - 1);
}

/// Whether a variable, less another if there is one, lies in a range.
#[derive(Clone, Copy)]
struct Test {
    variable: Variable,
    less: Option<Variable>,
    least: i32,
    most: i32,
    passed: Next,
    failed: Next,
}

impl Test {
    fn next(&self, value: i32) -> Next {
        if (self.least..=self.most).contains(&value) {
            self.passed
        } else {
            self.failed
        }
    }
}

#[derive(Default)]
pub struct Conditions(Vec<Test>);

/// An operand as a variable, if it has one, and a number to add. A word stands as its index.
pub fn terms(operand: &Operand, file: &File) -> (Option<Variable>, i32) {
    match operand {
        Operand::Variable(variable, added) => (Some(*variable), *added),
        Operand::Number(number) => (None, *number),
        Operand::Position(position) => (None, position.index() as i32),
        Operand::Zone(name) => (None, file.zone_id(Some(name)).index() as i32),
    }
}

/// With the parts of the situation apart, the caller can keep them in registers.
#[inline(never)]
fn value_in(
    variable: Variable,
    game: &Daejeon,
    state: &State,
    round: u16,
    who: CharacterId,
) -> Option<i32> {
    value_of(variable, Situation { game, state, round }, who)
}

impl Conditions {
    /// Adds the tests of a condition, and gives the first.
    pub fn compile(
        &mut self,
        condition: &Condition,
        passed: Next,
        failed: Next,
        file: &File,
    ) -> Next {
        match condition {
            Condition::Not(inner) => self.compile(inner, failed, passed, file),
            Condition::All(parts) => parts
                .iter()
                .rfold(passed, |rest, part| self.compile(part, rest, failed, file)),
            Condition::Any(parts) => parts
                .iter()
                .rfold(failed, |rest, part| self.compile(part, passed, rest, file)),
            Condition::Compare(left, operator, right) => self.compare(
                terms(left, file),
                *operator,
                terms(right, file),
                passed,
                failed,
            ),
        }
    }

    fn compare(
        &mut self,
        left: (Option<Variable>, i32),
        operator: Operator,
        right: (Option<Variable>, i32),
        passed: Next,
        failed: Next,
    ) -> Next {
        let (Some(variable), less, bound) = (left.0, right.0, right.1 - left.1) else {
            return self.compare(right, operator.mirrored(), left, passed, failed);
        };
        let (least, most, failed) = match operator {
            Operator::Less => (i32::MIN, bound - 1, failed),
            Operator::AtMost => (i32::MIN, bound, failed),
            Operator::Equal => (bound, bound, failed),
            Operator::AtLeast => (bound, i32::MAX, failed),
            Operator::Greater => (bound + 1, i32::MAX, failed),
            // Not the opposite of `==`: with no value, both are false.
            Operator::Unequal => (
                bound + 1,
                i32::MAX,
                self.compare(left, Operator::Less, right, passed, failed),
            ),
        };
        self.0.push(Test {
            variable,
            less,
            least,
            most,
            passed,
            failed,
        });
        Next(self.0.len() as u32 - 1)
    }

    /// Skips the leading tests whose variables are `known` already.
    pub fn given(&self, mut next: Next, known: impl Fn(Variable) -> Option<i32>) -> Next {
        while let Some(test) = self.0.get(next.0 as usize)
            && let (Some(value), Some(less)) =
                (known(test.variable), test.less.map_or(Some(0), &known))
        {
            next = test.next(value - less);
        }
        next
    }

    #[inline(always)]
    pub fn holds(&self, mut next: Next, situation: Situation, who: CharacterId) -> bool {
        let value_of = |variable, situation: Situation, who| {
            value_in(
                variable,
                situation.game,
                situation.state,
                situation.round,
                who,
            )
        };
        while let Some(test) = self.0.get(next.0 as usize) {
            let mut value = value_of(test.variable, situation, who);
            if let Some(less) = test.less {
                value = value.and_then(|value| Some(value - value_of(less, situation, who)?));
            }
            next = value.map_or(test.failed, |value| test.next(value));
        }
        next == Next::TRUE
    }
}
