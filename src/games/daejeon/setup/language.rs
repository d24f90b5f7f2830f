//! A line of a tactic: `ACTION` or `ACTION if CONDITION`.

use crate::games::daejeon::terms::{Action, Position};
use crate::scenario::parse_whole;
use crate::text::{Lang, Vocabulary, Word, listed, t, words};
use std::fmt::{self, Display, Formatter};
use std::iter::Peekable;

pub const MAX_DEPTH: usize = 32;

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
    }

    pub enum Operator: "operator" {
        Less = "<",
        AtMost = "<=" | "≤" | "=<",
        Equal = "==" | "=",
        Unequal = "!=" | "≠" | "<>",
        AtLeast = ">=" | "≥" | "=>",
        Greater = ">",
    }

    pub enum Keyword: "keyword" {
        If = "if" | "если",
        Not = "not" | "не",
        And = "and" | "и",
        Or = "or" | "или",
        Open = "(",
        Close = ")",
    }
}

impl Variable {
    fn is_position(self) -> bool {
        matches!(self, Self::Position | Self::AllyPosition)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub action: Action,
    pub condition: Option<Condition>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Condition {
    /// A position stands as its index.
    Compare(Variable, Operator, i32),
    Not(Box<Self>),
    All(Vec<Self>),
    Any(Vec<Self>),
}

#[derive(Debug)]
pub enum Fault {
    /// A word that is not of the vocabulary expected.
    Unknown(String, &'static Vocabulary),
    PositionWithNumber(Variable),
    NotANumber(Variable, String),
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
                t!(lang, "tactic-form"),
            ),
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
}

fn tokens(text: &str) -> Vec<Token> {
    let is_sign = |c: char| "<>=!≤≥≠".contains(c);
    let is_letter = |c: char| !is_sign(c) && !c.is_whitespace() && c != '(' && c != ')';
    let letters: Vec<char> = text.chars().collect();
    let pieces =
        letters.chunk_by(|&a, &b| (is_sign(a) && is_sign(b)) || (is_letter(a) && is_letter(b)));
    let mut tokens = Vec::new();
    for piece in pieces
        .filter(|piece| !piece[0].is_whitespace())
        .map(String::from_iter)
    {
        let lowercase = piece.to_lowercase();
        let keyword = Keyword::ALL.iter().find(|keyword| {
            Keyword::VOCABULARY.spellings[keyword.index()].contains(&lowercase.as_str())
        });
        match (keyword, tokens.last_mut()) {
            (Some(&keyword), _) => tokens.push(Token::Keyword(keyword)),
            _ if piece.starts_with(is_sign) => tokens.push(Token::Signs(piece)),
            (_, Some(Token::Words(words))) => words.extend([" ", &piece]),
            _ => tokens.push(Token::Words(piece)),
        }
    }
    tokens
}

struct Parser(Peekable<std::vec::IntoIter<Token>>);

fn known<W: Word>(word: String) -> Result<W, Fault> {
    W::parse(&word).ok_or(Fault::Unknown(word, W::VOCABULARY))
}

impl Parser {
    fn takes(&mut self, keyword: Keyword) -> bool {
        self.0.next_if_eq(&Token::Keyword(keyword)).is_some()
    }

    fn words(&mut self, expected: &'static str) -> Result<String, Fault> {
        if let Some(Token::Words(words)) = self.0.next() {
            Ok(words)
        } else {
            Err(Fault::Expected(expected))
        }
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
        let variable: Variable = known(self.words("tactic-expected-variable")?)?;
        let Some(Token::Signs(signs)) = self.0.next() else {
            return Err(Fault::Expected("tactic-expected-operator"));
        };
        let operator = known(signs)?;
        let word = self.words("tactic-expected-value")?;
        let value = match (
            variable.is_position(),
            parse_whole(&word).filter(|number| number.unsigned_abs() <= 1_000_000),
        ) {
            (true, Some(_)) => return Err(Fault::PositionWithNumber(variable)),
            (true, None) => known::<Position>(word)?.index() as i32,
            (false, Some(number)) => number as i32,
            (false, None) => return Err(Fault::NotANumber(variable, word)),
        };
        Ok(Condition::Compare(variable, operator, value))
    }
}

impl Line {
    pub fn parse(text: &str) -> Result<Self, Fault> {
        let mut parser = Parser(tokens(text).into_iter().peekable());
        let words = parser.words("tactic-expected-action")?;
        if matches!(parser.0.peek(), Some(Token::Signs(_))) {
            return Err(Fault::Expected("tactic-expected-if"));
        }
        let action = known(words)?;
        let condition = parser
            .takes(Keyword::If)
            .then(|| parser.condition(0))
            .transpose()?;
        match (parser.0.next(), &condition) {
            (None, _) => Ok(Self { action, condition }),
            (Some(_), None) => Err(Fault::Expected("tactic-expected-if")),
            (Some(_), Some(_)) => Err(Fault::Expected("tactic-expected-end")),
        }
    }
}

/// The canonical spelling, which parses back to the same line.
impl Display for Line {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        write!(out, "{}", self.action.key())?;
        self.condition
            .iter()
            .try_for_each(|condition| write!(out, " if {condition}"))
    }
}

impl Display for Condition {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let part = |part: &Self| match (self, part) {
            (_, Self::Any(_)) | (Self::Not(_) | Self::All(_), Self::All(_)) => format!("({part})"),
            _ => part.to_string(),
        };
        match self {
            Self::Compare(variable, operator, value) => {
                let value = if variable.is_position() {
                    Position::ALL[*value as usize].key().to_owned()
                } else {
                    value.to_string()
                };
                write!(out, "{} {} {value}", variable.key(), operator.key())
            }
            Self::Not(inner) => write!(out, "not {}", part(inner)),
            Self::All(parts) => write!(
                out,
                "{}",
                parts.iter().map(part).collect::<Vec<_>>().join(" and ")
            ),
            Self::Any(parts) => write!(
                out,
                "{}",
                parts.iter().map(part).collect::<Vec<_>>().join(" or ")
            ),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn canonical(text: &str) -> String {
        Line::parse(text).unwrap().to_string()
    }

    #[test]
    fn not_binds_before_and_before_or() {
        let compare = |value| Condition::Compare(Variable::Round, Operator::Equal, value);
        let expected = Condition::Any(vec![
            compare(1),
            Condition::All(vec![Condition::Not(Box::new(compare(2))), compare(3)]),
        ]);
        assert_eq!(
            Line::parse("wait if round == 1 or not round == 2 and round == 3")
                .unwrap()
                .condition,
            Some(expected)
        );
        assert_eq!(
            canonical("wait if ((round==1) or round==2) and not(round<-3)"),
            "wait if (round == 1 or round == 2) and not round < -3"
        );
    }

    #[test]
    fn lines_are_read_as_people_type_them() {
        assert_eq!(
            canonical("  Hold Position IF Position<=Under_Crowd "),
            "hold-position if position <= under-crowd"
        );
        assert_eq!(
            canonical("спасать если союзник.положение ≤ под толпой и давление = +2"),
            "rescue if ally.position <= under-crowd and pressure == 2"
        );
    }

    #[test]
    fn each_fault_has_its_cause_and_its_fix() {
        let deep = format!("wait if {}round > 1{}", "(".repeat(33), ")".repeat(33));
        let form = "a line looks like: rescue if";
        for (text, cause, fix, russian) in [
            (
                "",
                "does not begin with an action",
                form,
                "не начинается с действия",
            ),
            (
                "resque",
                "no action `resque`",
                "`rescue`?",
                "нет действия `resque`",
            ),
            ("move round > 1", "only `if`", form, "только `if`"),
            ("move if", "something to compare", form, "что сравнивать"),
            (
                "move if presure > 1",
                "cannot look at `presure`",
                "`pressure`?",
                "проверить `presure`",
            ),
            ("move if round", "lacks a sign", form, "нет знака"),
            (
                "move if round >> 1",
                "`>>` is not a comparison",
                "<, <=, ==",
                "не знак сравнения",
            ),
            ("move if round >", "after its sign", form, "после знака"),
            (
                "move if position < 2",
                "`position` is a position",
                "under-crowd, grabbed",
                "это положение",
            ),
            (
                "move if round < steady",
                "not `steady`",
                form,
                "а не с `steady`",
            ),
            (
                "move if position < stedy",
                "no position `stedy`",
                "`steady`?",
                "нет положения `stedy`",
            ),
            ("move if (round > 1", "not closed", form, "не закрыта"),
            ("move if round > 1)", "left over", form, "лишнее"),
            (&deep, "limit of 32", "several lines", "предела 32"),
        ] {
            let fault = Line::parse(text).unwrap_err();
            let (told, advised) = fault.explain(Lang::En);
            assert!(
                told.contains(cause) && advised.contains(fix),
                "{text}: {told}; {advised}"
            );
            assert!(fault.explain(Lang::Ru).0.contains(russian), "{text}");
        }
        assert!(Line::parse(&deep.replacen('(', "", 1).replacen(')', "", 1)).is_ok());
    }
}
