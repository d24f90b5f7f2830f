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
    /// A word that is meant as a zone, with no `to` before it.
    LacksTo(Action, String),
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
            Self::LacksTo(action, word) => {
                let line = Line {
                    to: Some(word.clone()),
                    ..Line::bare(*action)
                }
                .spelt(lang);
                (
                    t!(lang, "tactic-lacks-to", action = action.spelt(lang), word),
                    t!(lang, "write-this", line),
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

pub fn is_to(word: &str) -> bool {
    TO.contains(&word.to_lowercase().as_str())
}

fn quoted(parser: &mut Parser) -> Option<String> {
    match parser.0.next_if(|token| matches!(token, Token::Quoted(_))) {
        Some(Token::Quoted(name)) => Some(name),
        _ => None,
    }
}

/// `rescue`, `rescue Bo`, `move to metro`, `escort "Dr Park" to "Waiting hall"`.
fn action(parser: &mut Parser) -> Result<Line, Fault> {
    const MOST_WORDS_OF_AN_ACTION: usize = 3;
    let Some(Token::Words(text)) = parser.0.next() else {
        return Err(expected("tactic-expected-action"));
    };
    if matches!(parser.0.peek(), Some(Token::Signs(_))) {
        return Err(expected("tactic-expected-if"));
    }
    let words: Vec<&str> = text.split(' ').collect();
    let up_to_the_zone = |words: &[&str]| words.iter().take_while(|word| !is_to(word)).count();
    let unknown = || {
        Fault::Unknown(
            words[..up_to_the_zone(&words).max(1)].join(" "),
            Action::VOCABULARY,
        )
    };
    // The longest, since «нести на себе» begins with another action and has «на» in it.
    let mut lengths = (1..=words.len().min(MOST_WORDS_OF_AN_ACTION)).rev();
    let named = lengths
        .find_map(|length| Some((Action::parse(&words[..length].join(" "))?, &words[length..])));
    let (action, rest) = named.ok_or_else(unknown)?;
    let (unquoted, rest) = rest.split_at(up_to_the_zone(rest));
    let (mut whom, mut rest) = (
        Some(unquoted.join(" ")).filter(|name| !name.is_empty()),
        rest.join(" "),
    );
    if whom.is_none() && rest.is_empty() {
        whom = quoted(parser);
        if let Some(Token::Words(more)) = parser.0.next_if(|token| matches!(token, Token::Words(_)))
        {
            rest = more;
        }
    }
    match whom {
        Some(word) if !action.can_name_whom() && action.can_name_a_zone() => {
            Err(Fault::LacksTo(action, word))
        }
        Some(_) if !action.can_name_whom() => Err(unknown()),
        _ => Ok(Line {
            whom,
            to: zone(action, &rest, parser)?,
            ..Line::bare(action)
        }),
    }
}

/// `words` are those from `to` on.
fn zone(action: Action, words: &str, parser: &mut Parser) -> Result<Option<String>, Fault> {
    let (to, unquoted) = words.split_once(' ').unwrap_or((words, ""));
    match (unquoted, quoted(parser)) {
        (_, None) if words.is_empty() => Ok(None),
        _ if !is_to(to) => Err(expected("tactic-expected-if")),
        _ if !action.can_name_a_zone() => Err(Fault::NamesNoZone(action)),
        ("" | "zone" | "зону", Some(zone)) => Ok(Some(zone)),
        (zone, None) if !zone.is_empty() => Ok(Some(zone.to_owned())),
        _ => Err(expected("tactic-expected-zone")),
    }
}

fn is_constant(token: &Token) -> bool {
    matches!(token, Token::Words(text) if number(text).is_some() || Position::parse(text).is_some())
}

impl Line {
    pub fn parse(text: &str) -> Result<Self, Fault> {
        let mut parser = Parser::new(text)?;
        let line = action(&mut parser)?;
        let condition = if parser.takes(Keyword::If) {
            Some(parser.condition(&sides)?)
        } else if parser.0.next().is_some() {
            return Err(expected("tactic-expected-if"));
        } else {
            None
        };
        Ok(Self { condition, ..line })
    }
}
