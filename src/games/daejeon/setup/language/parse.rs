//! Reads a line as people type it, or says what is wrong with it.

use super::{Line, Operand, Sort, Variable};
use crate::condition::{BadSyntax, Keyword, Operator, Parser, Token};
use crate::games::daejeon::terms::{Action, Position};
use crate::scenario::parse_whole;
use crate::text::{Lang, Vocabulary, Word, listed, t};

const LARGEST_NUMBER: u64 = 1_000_000;
/// What may stand between an action and the zone that it names.
const TO: [&str; 5] = ["to", "в", "во", "на", "к"];

#[derive(Debug)]
pub enum Fault {
    /// A word that is not of the vocabulary expected.
    Unknown(String, &'static Vocabulary),
    PositionWithNumber(Variable),
    NotANumber(Variable, String),
    AddsToNoNumber(Variable),
    NamesNoZone(Action),
    Syntax(BadSyntax),
}

impl From<BadSyntax> for Fault {
    fn from(syntax: BadSyntax) -> Self {
        Self::Syntax(syntax)
    }
}

fn expected(message: &'static str) -> Fault {
    BadSyntax::Expected(message).into()
}

impl Fault {
    /// The cause and the fix.
    pub fn explain(&self, lang: Lang) -> (String, String) {
        let all = |vocabulary: &Vocabulary| t!(lang, "one-of", words = vocabulary.listed(lang));
        match self {
            Self::Unknown(word, vocabulary) => (
                t!(lang, format!("tactic-unknown-{}", vocabulary.kind), word),
                vocabulary
                    .nearest(word)
                    .filter(|_| word.contains(char::is_alphabetic))
                    .map_or_else(|| all(vocabulary), |word| t!(lang, "did-you-mean", word)),
            ),
            Self::PositionWithNumber(variable) => (
                t!(
                    lang,
                    "tactic-position-number",
                    variable = variable.spelt(lang)
                ),
                all(Position::VOCABULARY),
            ),
            Self::NotANumber(variable, word) => (
                t!(
                    lang,
                    "tactic-not-number",
                    variable = variable.spelt(lang),
                    word
                ),
                match Variable::VOCABULARY.nearest(word) {
                    Some(near)
                        if Variable::parse(near)
                            .is_some_and(|near| near.sort() == Sort::Number) =>
                    {
                        t!(lang, "did-you-mean", word = near)
                    }
                    _ => t!(lang, "tactic-form"),
                },
            ),
            Self::AddsToNoNumber(variable) => (
                t!(
                    lang,
                    "tactic-adds-to-no-number",
                    variable = variable.spelt(lang)
                ),
                t!(lang, "tactic-form"),
            ),
            Self::NamesNoZone(action) => {
                let that_can = Action::ALL.iter().filter(|action| action.can_name_a_zone());
                let words = listed(that_can.map(|action| action.spelt(lang)));
                (
                    t!(lang, "tactic-names-no-zone", action = action.spelt(lang)),
                    t!(lang, "one-of", words),
                )
            }
            Self::Syntax(syntax) => syntax.explain("tactic-form", lang),
        }
    }
}

fn known<W: Word>(word: String) -> Result<W, Fault> {
    W::parse(&word).ok_or(Fault::Unknown(word, W::VOCABULARY))
}

fn number(text: &str) -> Option<i32> {
    let whole = parse_whole(text).filter(|number| number.unsigned_abs() <= LARGEST_NUMBER);
    whole.map(|number| number as i32)
}

/// `physical`, or `physical + 10`.
fn variable(token: &Token) -> Option<(Variable, i32)> {
    let Token::Words(text) = token else {
        return None;
    };
    let with_addition = || {
        let (name, added) = text.split_at(text.rfind(['+', '-', '−', '–'])?);
        Some((Variable::parse(name)?, number(&added.replace(' ', ""))?))
    };
    with_addition().or_else(|| Some((Variable::parse(text)?, 0)))
}

/// The other side of a comparison with `compared`.
fn counterpart(compared: Variable, token: Token) -> Result<Operand, Fault> {
    let other = variable(&token);
    let (Token::Words(text) | Token::Quoted(text)) = token else {
        return Err(expected("tactic-expected-value"));
    };
    match (compared.sort(), other, number(&text)) {
        (Sort::Zone, ..) => Ok(Operand::Zone(text)),
        (sort, Some((other, added)), _) if other.sort() == sort => with_added(other, added),
        (Sort::Position, Some(_), _) | (Sort::Position, _, Some(_)) => {
            Err(Fault::PositionWithNumber(compared))
        }
        (Sort::Position, None, None) => known(text).map(Operand::Position),
        (Sort::Number, _, Some(number)) => Ok(Operand::Number(number)),
        (Sort::Number, _, None) => Err(Fault::NotANumber(compared, text)),
    }
}

fn with_added(variable: Variable, added: i32) -> Result<Operand, Fault> {
    if added != 0 && variable.sort() != Sort::Number {
        return Err(Fault::AddsToNoNumber(variable));
    }
    Ok(Operand::Variable(variable, added))
}

fn sides(left: Token, operator: Operator, right: Token) -> Result<(Operand, Operand), Fault> {
    let is_zone = |token| variable(token).is_some_and(|(variable, _)| variable == Variable::Zone);
    let is_of_zones = is_zone(&left) || is_zone(&right);
    if is_of_zones && !matches!(operator, Operator::Equal | Operator::Unequal) {
        return Err(expected("tactic-zones-have-no-order"));
    }
    // Whatever is compared with `zone` is a zone's name, even if a variable has it too.
    let on_left = variable(&left).filter(|_| is_zone(&left) || !is_of_zones);
    Ok(match (on_left, variable(&right), left) {
        (Some((variable, added)), ..) => {
            (with_added(variable, added)?, counterpart(variable, right)?)
        }
        (None, Some((variable, added)), left) if is_of_zones || is_constant(&left) => {
            (counterpart(variable, left)?, with_added(variable, added)?)
        }
        (.., Token::Words(text) | Token::Quoted(text)) => {
            return Err(Fault::Unknown(text, Variable::VOCABULARY));
        }
        _ => return Err(expected("tactic-expected-variable")),
    })
}

/// `rescue`, `move to metro`, `work to "Waiting hall"`.
fn action(parser: &mut Parser) -> Result<(Action, Option<String>), Fault> {
    let Some(Token::Words(text)) = parser.0.next() else {
        return Err(expected("tactic-expected-action"));
    };
    if matches!(parser.0.peek(), Some(Token::Signs(_))) {
        return Err(expected("tactic-expected-if"));
    }
    let words: Vec<&str> = text.split(' ').collect();
    // «нести на себе» has such a word in its own name.
    let ends_the_action = |&at: &usize| {
        TO.contains(&words[at].to_lowercase().as_str())
            && Action::parse(&words[..words.len().min(at + 2)].join(" ")).is_none()
    };
    let Some(to) = (0..words.len()).find(ends_the_action) else {
        return Ok((known(text)?, None));
    };
    let action: Action = known(words[..to].join(" "))?;
    if !action.can_name_a_zone() {
        return Err(Fault::NamesNoZone(action));
    }
    match (
        words[to + 1..].join(" "),
        parser.0.next_if(|token| matches!(token, Token::Quoted(_))),
    ) {
        (unquoted, None) if !unquoted.is_empty() => Ok((action, Some(unquoted))),
        (unquoted, Some(Token::Quoted(zone)))
            if ["", "zone", "зону"].contains(&unquoted.as_str()) =>
        {
            Ok((action, Some(zone)))
        }
        _ => Err(expected("tactic-expected-zone")),
    }
}

fn is_constant(token: &Token) -> bool {
    matches!(token, Token::Words(text) if number(text).is_some() || Position::parse(text).is_some())
}

impl Line {
    pub fn parse(text: &str) -> Result<Self, Fault> {
        let mut parser = Parser::new(text)?;
        let (action, to) = action(&mut parser)?;
        let condition = if parser.takes(Keyword::If) {
            Some(parser.condition(&sides)?)
        } else if parser.0.next().is_some() {
            return Err(expected("tactic-expected-if"));
        } else {
            None
        };
        Ok(Self {
            action,
            to,
            condition,
        })
    }
}
