//! A line of a tactic: `ACTION`, perhaps whom it is for, perhaps `to ZONE`, and perhaps `if CONDITION`.

mod parse;
#[cfg(test)]
mod tests;

pub use crate::condition::Operator;

use super::file::{File, TacticRef};
use crate::condition::Keyword;
use crate::games::daejeon::terms::{Action, Position};
use crate::text::{Lang, Word, words};
use std::fmt::{self, Display, Formatter};

words! {
    pub enum Variable: "variable" {
        Round = "round" | "раунд",
        Pressure = "pressure" | "давление",
        Position = "position" | "положение" | "позиция",
        Resolve = "resolve" | "решимость",
        PhysicalHealth = "health.physical" | "здоровье.физика",
        MentalHealth = "health.mental" | "здоровье.менталка",
        Standing = "health.social" | "здоровье.социалка",
        Organization = "group.organization" | "группа.организованность",
        AllyPosition = "ally.position" | "союзник.положение",
        AllyPhysicalHealth = "ally.health.physical" | "союзник.здоровье.физика",
        AllyMentalHealth = "ally.health.mental" | "союзник.здоровье.менталка",
        Barrier = "barrier" | "преграда",
        Zone = "zone" | "зона",
        Difficulty = "difficulty" | "сложность",
        NextPressure = "next.pressure" | "впереди.давление" | "дальше.давление",
        Physical = "physical" | "физика",
        Mental = "mental" | "менталка",
        Social = "social" | "социалка",
        AllyPhysical = "ally.physical" | "союзник.физика",
        Strained = "strained" | "последствия",
        Bitten = "bitten" | "укушен" | "укушена" | "укус",
        Allies = "allies" | "союзники",
        Behind = "behind" | "позади" | "отставшие",
        RoundsLeft = "rounds_left" | "осталось раундов",
        HelplessPeople = "group.helpless" | "группа.беспомощные",
    }

}

/// What a side of a comparison holds. Both sides must hold the same.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sort {
    Number,
    Position,
    Zone,
}

impl Variable {
    pub fn sort(self) -> Sort {
        match self {
            Self::Position | Self::AllyPosition => Sort::Position,
            Self::Zone => Sort::Zone,
            _ => Sort::Number,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub action: Action,
    /// The character, group or objective that it is for, in place of the one that the rules would pick.
    pub whom: Option<String>,
    /// The neighbour that stands in for the next zone.
    pub to: Option<String>,
    pub condition: Option<Condition>,
}

pub type Condition = crate::condition::Condition<Operand>;

#[derive(Clone, Debug, PartialEq)]
pub enum Operand {
    /// With what is added to it.
    Variable(Variable, i32),
    Number(i32),
    Position(Position),
    Zone(String),
}

impl Line {
    /// Every name of a zone in it.
    pub fn zones_mut(&mut self) -> Vec<&mut String> {
        let operands = self.condition.iter_mut().flat_map(Condition::operands_mut);
        let in_condition = operands.filter_map(|operand| match operand {
            Operand::Zone(name) => Some(name),
            _ => None,
        });
        self.to.iter_mut().chain(in_condition).collect()
    }
}

/// In quotes unless it is one plain word.
pub fn spelt_name(name: &str) -> String {
    let is_plain = name
        .chars()
        .all(|c| c.is_alphanumeric() || c == '-' || c == '_');
    if is_plain
        && Keyword::parse(name).is_none()
        && !parse::is_to(name)
        && Variable::parse(name) != Some(Variable::Zone)
    {
        name.to_owned()
    } else {
        format!("\"{}\"", name.replace('\\', "\\\\").replace('"', "\\\""))
    }
}

impl Line {
    pub fn bare(action: Action) -> Self {
        Self {
            action,
            whom: None,
            to: None,
            condition: None,
        }
    }

    /// So that it parses back to the same line.
    pub fn spelt(&self, lang: Lang) -> String {
        let mut text = self.action.spelt(lang).to_owned();
        text.extend(
            self.whom
                .iter()
                .map(|name| format!(" {}", spelt_name(name))),
        );
        if let Some(zone) = &self.to {
            let to = if lang == Lang::Ru { "в" } else { "to" };
            text += &format!(" {to} {}", spelt_name(zone));
        }
        if let Some(condition) = &self.condition {
            let condition = condition.spelt(lang, &|operand| operand.spelt(lang));
            text += &format!(" {} {condition}", Keyword::If.spelt(lang));
        }
        text
    }
}

/// The canonical spelling.
impl Display for Line {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        out.write_str(&self.spelt(Lang::En))
    }
}

impl Operand {
    fn spelt(&self, lang: Lang) -> String {
        match self {
            Self::Variable(variable, 0) => variable.spelt(lang).to_owned(),
            Self::Variable(variable, added @ 1..) => format!("{} + {added}", variable.spelt(lang)),
            Self::Variable(variable, added) => format!("{} - {}", variable.spelt(lang), -added),
            Self::Number(number) => number.to_string(),
            Self::Position(position) => position.spelt(lang).to_owned(),
            Self::Zone(name) => spelt_name(name),
        }
    }
}

/// The language that the first of a file's own lines is in, before they are made canonical.
pub fn language_of_lines(file: &File) -> Option<Lang> {
    let own = file
        .party
        .iter()
        .filter_map(|character| character.tactic.as_ref());
    let lists = own.chain([&file.tactic]).filter_map(|tactic| match tactic {
        TacticRef::Lines(lines) => Some(lines),
        TacticRef::Named(_) => None,
    });
    let mut lines = lists.chain(file.tactics.values()).flatten();
    let first = lines.find(|line| Line::parse(line).is_ok())?;
    let is_english = first.trim_start().starts_with(|c: char| c.is_ascii());
    Some(if is_english { Lang::En } else { Lang::Ru })
}
