//! `--where`: a condition over the columns of a game.

use super::columns::{Column, Columns};
use crate::condition::{BadSyntax, Condition, Parser, Token, unquoted};
use crate::engine::Measured;
use crate::scenario::{Problems, parse_fraction};
use crate::sim::Values;
use crate::text::{Lang, fold_name, suggestion, t};

pub struct Filter {
    pub text: String,
    condition: Condition<Operand>,
}

/// A number, or a column with a number added.
struct Operand(Option<Column>, f64);

enum Fault {
    Syntax(BadSyntax),
    UnknownColumn(String),
}

impl From<BadSyntax> for Fault {
    fn from(syntax: BadSyntax) -> Self {
        Self::Syntax(syntax)
    }
}

/// A game has no percentages, so one is surely a mistake.
fn number(text: &str) -> Option<f64> {
    parse_fraction(text).filter(|_| !text.contains('%'))
}

fn operand(token: Token, columns: &Columns) -> Result<Operand, Fault> {
    let (Token::Words(text) | Token::Quoted(text)) = token else {
        return Err(BadSyntax::Expected("tactic-expected-variable").into());
    };
    let fold = |name: &str| fold_name(name).replace(['"', '\''], "");
    let column = |typed: &str| {
        let (spellings, names) = ([unquoted(typed.trim()), typed.to_owned()], &columns.names);
        let place = |form: &dyn Fn(&str) -> String| {
            let place_of = |typed: &String| names.iter().position(|name| form(name) == form(typed));
            spellings.iter().find_map(place_of)
        };
        let found = place(&str::to_owned).or_else(|| place(&fold));
        found.map(|index| columns.columns[index])
    };
    let with_addition = || {
        let (name, added) = text.split_at(text.rfind(['+', '-', '−', '–'])?);
        Some(Operand(
            Some(column(name)?),
            number(&added.replace(' ', ""))?,
        ))
    };
    let plain = column(&text).map(|column| Operand(Some(column), 0.0));
    let found = plain
        .or_else(|| Some(Operand(None, number(&text)?)))
        .or_else(with_addition);
    found.ok_or(Fault::UnknownColumn(text))
}

impl Filter {
    pub fn parse(text: &str, game: &dyn Measured, lang: Lang) -> Result<Self, Problems> {
        let columns = Columns::with_details(game);
        let sides = |left, _, right| match (operand(left, &columns)?, operand(right, &columns)?) {
            (Operand(None, _), Operand(None, _)) => Err(Fault::Syntax(BadSyntax::Expected(
                "tactic-expected-variable",
            ))),
            sides => Ok(sides),
        };
        let parsed = Parser::new(text)
            .map_err(Fault::from)
            .and_then(|parser| parser.condition(&sides));
        let (culprit, (cause, fix)) = match parsed {
            Ok(condition) => {
                return Ok(Self {
                    text: text.trim().to_owned(),
                    condition,
                });
            }
            Err(Fault::Syntax(syntax)) => (text.to_owned(), syntax.explain("where-form", lang)),
            Err(Fault::UnknownColumn(name)) => {
                // A long list is cut short, so the party's columns come before each character's.
                let mut names = Vec::from_iter(columns.names.iter().map(String::as_str));
                names.sort_by_key(|name| name.contains('.'));
                let fix = suggestion(&name, names.into_iter(), lang);
                let cause = t!(lang, "where-unknown", name);
                (name, (cause, fix))
            }
        };
        Err(Problems::in_flag(
            "--where", text, &culprit, cause, fix, lang,
        ))
    }

    pub fn admits(&self, trial: u64, values: &Values) -> bool {
        self.condition
            .holds(&|&Operand(column, added)| match column {
                Some(column) => Some(column.read(trial, values)? as f64 + added),
                None => Some(added),
            })
    }
}
