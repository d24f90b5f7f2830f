//! Reads a condition as people type it, or says what is wrong with its form.

use super::{Condition, Keyword, Operator};
use crate::text::{Lang, Word, listed, t};
use std::iter::Peekable;
use std::str::Chars;

const MAX_DEPTH: usize = 32;
const SIGNS_OF_A_SUM: [char; 4] = ['+', '-', '−', '–'];

#[derive(Debug)]
pub enum BadSyntax {
    /// The message that says what should have come here.
    Expected(&'static str),
    UnknownOperator(String),
    TooDeep,
}

impl BadSyntax {
    /// The cause and the fix. `form` is the message that shows a good example.
    pub fn explain(&self, form: &str, lang: Lang) -> (String, String) {
        match self {
            Self::Expected(what) => (t!(lang, what), t!(lang, form)),
            Self::UnknownOperator(word) => (
                t!(lang, "tactic-unknown-operator", word),
                t!(lang, "one-of", words = listed(Operator::VOCABULARY.keys())),
            ),
            Self::TooDeep => (
                t!(lang, "tactic-too-deep", most = MAX_DEPTH),
                t!(lang, "tactic-too-deep-fix"),
            ),
        }
    }
}

#[derive(PartialEq)]
pub enum Token {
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
fn quoted(letters: &mut Peekable<Chars>, closer: char) -> Result<String, BadSyntax> {
    let mut text = String::new();
    loop {
        match letters
            .next()
            .ok_or(BadSyntax::Expected("tactic-expected-quote"))?
        {
            c if c == closer => return Ok(text),
            '\\' if closer == '"' => text.extend(letters.next()),
            c => text.push(c),
        }
    }
}

fn closer_of(opener: char) -> Option<char> {
    match opener {
        '"' | '\'' => Some(opener),
        '«' => Some('»'),
        '“' => Some('”'),
        _ => None,
    }
}

/// The name, if one in quotes comes next, and how many letters it is written with.
fn quoted_part(letters: &Peekable<Chars>) -> Option<(String, usize)> {
    let mut rest = letters.clone();
    let closer = closer_of(rest.next()?)?;
    let name = quoted(&mut rest, closer).ok()?;
    Some((name, letters.clone().count() - rest.count()))
}

/// As it is written. After a dot anything may stand in quotes, as in `survival."Kim (old)"`.
fn word(first: char, letters: &mut Peekable<Chars>) -> Result<String, BadSyntax> {
    let mut word = String::from(first);
    while let Some(letter) = letters.next_if(is_letter) {
        word.push(letter);
        if letter == '.'
            && let Some((_, length)) = quoted_part(letters)
        {
            word.extend(letters.take(length));
        } else if letter == '.' && letters.peek() == Some(&'"') {
            return Err(BadSyntax::Expected("tactic-expected-quote"));
        }
    }
    Ok(word)
}

/// Words without the quotes round their parts.
pub fn unquoted(words: &str) -> String {
    let (mut letters, mut plain) = (words.chars().peekable(), String::new());
    while let Some(letter) = letters.next() {
        plain.push(letter);
        if letter == '.'
            && let Some((name, length)) = quoted_part(&letters)
        {
            plain += &name;
            letters.nth(length - 1);
        }
    }
    plain
}

fn tokens(text: &str) -> Result<Vec<Token>, BadSyntax> {
    let (mut letters, mut tokens) = (text.chars().peekable(), Vec::new());
    while let Some(first) = letters.next() {
        let mut run = |goes_on: fn(&char) -> bool| -> String {
            std::iter::successors(Some(first), |_| letters.next_if(goes_on)).collect()
        };
        let token = match first {
            _ if first.is_whitespace() => continue,
            '(' => Token::Keyword(Keyword::Open),
            ')' => Token::Keyword(Keyword::Close),
            _ if let Some(closer) = closer_of(first) => {
                Token::Quoted(quoted(&mut letters, closer)?)
            }
            _ if is_sign(&first) => Token::Signs(run(is_sign)),
            _ => {
                let word = word(first, &mut letters)?;
                Keyword::parse(&word).map_or(Token::Words(word), Token::Keyword)
            }
        };
        match (token, tokens.last_mut()) {
            (Token::Words(word), Some(Token::Words(words))) => words.extend([" ", &word]),
            // `"lost_in.Dr Park" + 1`
            (Token::Words(word), Some(Token::Quoted(name)))
                if word.starts_with(SIGNS_OF_A_SUM) || name.ends_with(SIGNS_OF_A_SUM) =>
            {
                name.extend([" ", &word]);
            }
            (token, _) => tokens.push(token),
        }
    }
    Ok(tokens)
}

pub struct Parser(pub Peekable<std::vec::IntoIter<Token>>);

/// Makes the two sides of a comparison into operands.
type Sides<'a, Operand, Error> =
    &'a dyn Fn(Token, Operator, Token) -> Result<(Operand, Operand), Error>;

impl Parser {
    pub fn new(text: &str) -> Result<Self, BadSyntax> {
        Ok(Self(tokens(text)?.into_iter().peekable()))
    }

    pub fn takes(&mut self, keyword: Keyword) -> bool {
        self.0.next_if_eq(&Token::Keyword(keyword)).is_some()
    }

    /// All the rest of the text.
    pub fn condition<Operand, Error: From<BadSyntax>>(
        mut self,
        sides: Sides<Operand, Error>,
    ) -> Result<Condition<Operand>, Error> {
        let condition = self.alternatives(sides, 0)?;
        match self.0.next() {
            None => Ok(condition),
            Some(_) => Err(BadSyntax::Expected("tactic-expected-end").into()),
        }
    }

    fn text(&mut self, expected: &'static str) -> Result<Token, BadSyntax> {
        let text = self
            .0
            .next_if(|token| matches!(token, Token::Words(_) | Token::Quoted(_)));
        text.ok_or(BadSyntax::Expected(expected))
    }

    fn chain<Part, Error>(
        &mut self,
        link: Keyword,
        join: fn(Vec<Part>) -> Part,
        part: impl Fn(&mut Self) -> Result<Part, Error>,
    ) -> Result<Part, Error> {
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

    fn alternatives<Operand, Error: From<BadSyntax>>(
        &mut self,
        sides: Sides<Operand, Error>,
        depth: usize,
    ) -> Result<Condition<Operand>, Error> {
        self.chain(Keyword::Or, Condition::Any, |parser| {
            parser.chain(Keyword::And, Condition::All, |parser| {
                parser.factor(sides, depth)
            })
        })
    }

    fn factor<Operand, Error: From<BadSyntax>>(
        &mut self,
        sides: Sides<Operand, Error>,
        depth: usize,
    ) -> Result<Condition<Operand>, Error> {
        if depth > MAX_DEPTH {
            Err(BadSyntax::TooDeep.into())
        } else if self.takes(Keyword::Not) {
            Ok(Condition::Not(Box::new(self.factor(sides, depth + 1)?)))
        } else if self.takes(Keyword::Open) {
            let inner = self.alternatives(sides, depth + 1)?;
            if self.takes(Keyword::Close) {
                Ok(inner)
            } else {
                Err(BadSyntax::Expected("tactic-expected-bracket").into())
            }
        } else {
            let (left, operator, right) = self.comparison()?;
            let (left, right) = sides(left, operator, right)?;
            Ok(Condition::Compare(left, operator, right))
        }
    }

    fn comparison(&mut self) -> Result<(Token, Operator, Token), BadSyntax> {
        let left = self.text("tactic-expected-variable")?;
        let Some(Token::Signs(signs)) = self.0.next() else {
            return Err(BadSyntax::Expected("tactic-expected-operator"));
        };
        let operator = Operator::parse(&signs).ok_or(BadSyntax::UnknownOperator(signs))?;
        Ok((left, operator, self.text("tactic-expected-value")?))
    }
}
