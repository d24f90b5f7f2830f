//! Reads a line as people type it, or says what is wrong with it.

use super::{Condition, Keyword, Line, Operand, Operator, Sort, Variable};
use crate::games::daejeon::terms::{Action, Position};
use crate::scenario::parse_whole;
use crate::text::{Lang, Vocabulary, Word, listed, t};
use std::iter::Peekable;
use std::str::Chars;

const MAX_DEPTH: usize = 32;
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
    /// The message that says what should have come here.
    Expected(&'static str),
    TooDeep,
}

impl Fault {
    /// The cause and the fix.
    pub fn explain(&self, lang: Lang) -> (String, String) {
        let all = |vocabulary: &Vocabulary| t!(lang, "one-of", words = listed(vocabulary.keys()));
        match self {
            Self::Unknown(word, vocabulary) => (
                t!(lang, format!("tactic-unknown-{}", vocabulary.kind), word),
                // One sign is as near to another as to any.
                vocabulary
                    .nearest(word)
                    .filter(|_| word.contains(char::is_alphabetic))
                    .map_or_else(|| all(vocabulary), |word| t!(lang, "did-you-mean", word)),
            ),
            Self::PositionWithNumber(variable) => (
                t!(lang, "tactic-position-number", variable = variable.key()),
                all(Position::VOCABULARY),
            ),
            Self::NotANumber(variable, word) => (
                t!(lang, "tactic-not-number", variable = variable.key(), word),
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
                t!(lang, "tactic-adds-to-no-number", variable = variable.key()),
                t!(lang, "tactic-form"),
            ),
            Self::NamesNoZone(action) => {
                let that_can = Action::ALL.iter().filter(|action| action.can_name_a_zone());
                let words = listed(that_can.map(|action| action.key()));
                (
                    t!(lang, "tactic-names-no-zone", action = action.key()),
                    t!(lang, "one-of", words),
                )
            }
            Self::Expected(what) => (t!(lang, what), t!(lang, "tactic-form")),
            Self::TooDeep => (
                t!(lang, "tactic-too-deep", most = MAX_DEPTH),
                t!(lang, "tactic-too-deep-fix"),
            ),
        }
    }
}

#[derive(PartialEq)]
enum Token {
    Keyword(Keyword),
    Signs(String),
    /// Neighbouring words are one token, since `under crowd` is one thing.
    Words(String),
    Quoted(String),
}

fn is_sign(c: &char) -> bool {
    "<>=!≤≥≠".contains(*c)
}

fn is_letter(c: &char) -> bool {
    !is_sign(c) && !c.is_whitespace() && !"()".contains(*c)
}

/// The text up to the closing quote.
fn quoted(letters: &mut Peekable<Chars>, closer: char) -> Result<String, Fault> {
    let mut text = String::new();
    loop {
        match letters
            .next()
            .ok_or(Fault::Expected("tactic-expected-quote"))?
        {
            c if c == closer => return Ok(text),
            '\\' if closer == '"' => text.extend(letters.next()),
            c => text.push(c),
        }
    }
}

fn tokens(text: &str) -> Result<Vec<Token>, Fault> {
    let (mut letters, mut tokens) = (text.chars().peekable(), Vec::new());
    while let Some(first) = letters.next() {
        let mut run = |goes_on: fn(&char) -> bool| -> String {
            std::iter::successors(Some(first), |_| letters.next_if(goes_on)).collect()
        };
        let token = match first {
            _ if first.is_whitespace() => continue,
            '(' => Token::Keyword(Keyword::Open),
            ')' => Token::Keyword(Keyword::Close),
            '"' | '\'' => Token::Quoted(quoted(&mut letters, first)?),
            '«' => Token::Quoted(quoted(&mut letters, '»')?),
            '“' => Token::Quoted(quoted(&mut letters, '”')?),
            _ if is_sign(&first) => Token::Signs(run(is_sign)),
            _ => {
                let word = run(is_letter);
                Keyword::parse(&word).map_or(Token::Words(word), Token::Keyword)
            }
        };
        match (token, tokens.last_mut()) {
            (Token::Words(word), Some(Token::Words(words))) => words.extend([" ", &word]),
            (token, _) => tokens.push(token),
        }
    }
    Ok(tokens)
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
        return Err(Fault::Expected("tactic-expected-value"));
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

struct Parser(Peekable<std::vec::IntoIter<Token>>);

impl Parser {
    fn takes(&mut self, keyword: Keyword) -> bool {
        self.0.next_if_eq(&Token::Keyword(keyword)).is_some()
    }

    fn text(&mut self, expected: &'static str) -> Result<Token, Fault> {
        let text = self
            .0
            .next_if(|token| matches!(token, Token::Words(_) | Token::Quoted(_)));
        text.ok_or(Fault::Expected(expected))
    }

    fn chain(
        &mut self,
        link: Keyword,
        join: fn(Vec<Condition>) -> Condition,
        part: impl Fn(&mut Self) -> Result<Condition, Fault>,
    ) -> Result<Condition, Fault> {
        let mut parts = vec![part(self)?];
        while self.takes(link) {
            parts.push(part(self)?);
        }
        Ok(if parts.len() == 1 {
            parts.remove(0)
        } else {
            join(parts)
        })
    }

    fn condition(&mut self, depth: usize) -> Result<Condition, Fault> {
        self.chain(Keyword::Or, Condition::Any, |parser| {
            parser.chain(Keyword::And, Condition::All, |parser| parser.factor(depth))
        })
    }

    fn factor(&mut self, depth: usize) -> Result<Condition, Fault> {
        if depth > MAX_DEPTH {
            Err(Fault::TooDeep)
        } else if self.takes(Keyword::Not) {
            Ok(Condition::Not(Box::new(self.factor(depth + 1)?)))
        } else if self.takes(Keyword::Open) {
            let inner = self.condition(depth + 1)?;
            if self.takes(Keyword::Close) {
                Ok(inner)
            } else {
                Err(Fault::Expected("tactic-expected-bracket"))
            }
        } else {
            self.comparison()
        }
    }

    fn comparison(&mut self) -> Result<Condition, Fault> {
        let left = self.text("tactic-expected-variable")?;
        let Some(Token::Signs(signs)) = self.0.next() else {
            return Err(Fault::Expected("tactic-expected-operator"));
        };
        let operator = known(signs)?;
        let right = self.text("tactic-expected-value")?;
        let is_zone =
            |token| variable(token).is_some_and(|(variable, _)| variable == Variable::Zone);
        let is_of_zones = is_zone(&left) || is_zone(&right);
        if is_of_zones && !matches!(operator, Operator::Equal | Operator::Unequal) {
            return Err(Fault::Expected("tactic-zones-have-no-order"));
        }
        // Whatever is compared with `zone` is a zone's name, even if a variable has it too.
        let on_left = variable(&left).filter(|_| is_zone(&left) || !is_of_zones);
        let (left, right) = match (on_left, variable(&right), left) {
            (Some((variable, added)), ..) => {
                (with_added(variable, added)?, counterpart(variable, right)?)
            }
            (None, Some((variable, added)), left) if is_of_zones || is_constant(&left) => {
                (counterpart(variable, left)?, with_added(variable, added)?)
            }
            (.., Token::Words(text) | Token::Quoted(text)) => {
                return Err(Fault::Unknown(text, Variable::VOCABULARY));
            }
            _ => return Err(Fault::Expected("tactic-expected-variable")),
        };
        Ok(Condition::Compare(left, operator, right))
    }

    /// `rescue`, `move to metro`, `work to "Waiting hall"`.
    fn action(&mut self) -> Result<(Action, Option<String>), Fault> {
        let Some(Token::Words(text)) = self.0.next() else {
            return Err(Fault::Expected("tactic-expected-action"));
        };
        if matches!(self.0.peek(), Some(Token::Signs(_))) {
            return Err(Fault::Expected("tactic-expected-if"));
        }
        let words: Vec<&str> = text.split(' ').collect();
        let Some(to) = words
            .iter()
            .position(|word| TO.contains(&word.to_lowercase().as_str()))
        else {
            return Ok((known(text)?, None));
        };
        let action: Action = known(words[..to].join(" "))?;
        if !action.can_name_a_zone() {
            return Err(Fault::NamesNoZone(action));
        }
        match (
            words[to + 1..].join(" "),
            self.0.next_if(|token| matches!(token, Token::Quoted(_))),
        ) {
            (unquoted, None) if !unquoted.is_empty() => Ok((action, Some(unquoted))),
            (unquoted, Some(Token::Quoted(zone)))
                if ["", "zone", "зону"].contains(&unquoted.as_str()) =>
            {
                Ok((action, Some(zone)))
            }
            _ => Err(Fault::Expected("tactic-expected-zone")),
        }
    }
}

fn is_constant(token: &Token) -> bool {
    matches!(token, Token::Words(text) if number(text).is_some() || Position::parse(text).is_some())
}

impl Line {
    pub fn parse(text: &str) -> Result<Self, Fault> {
        let mut parser = Parser(tokens(text)?.into_iter().peekable());
        let (action, to) = parser.action()?;
        let condition = parser
            .takes(Keyword::If)
            .then(|| parser.condition(0))
            .transpose()?;
        match (parser.0.next(), &condition) {
            (None, _) => Ok(Self {
                action,
                to,
                condition,
            }),
            (Some(_), None) => Err(Fault::Expected("tactic-expected-if")),
            (Some(_), Some(_)) => Err(Fault::Expected("tactic-expected-end")),
        }
    }
}
