//! The commands, and the flags that concern only this machine. The rest are declared with their requests, and the
//! help for all comes from the catalogue.

use crate::games::daejeon::Position;
use crate::games::evergreen::Die;
use crate::report::handout::Paper;
use crate::request::{Audience, Depth, Expected, Format, Question, Request, Whole};
use crate::scenario::FileKind;
use crate::sim::Wanted;
use crate::text::{Lang, Word};
use crate::view::Dialect;
use clap::builder::{PossibleValue, TypedValueParser, ValueParserFactory};
use clap::{Arg, ArgAction, ArgMatches, CommandFactory, Parser, Subcommand, value_parser};
use std::marker::PhantomData;
use std::path::PathBuf;

type Threads = Whole<1, 1024>;

/// They play games, and leave no report.
const AT_THE_TABLE: [&str; 2] = ["play", "status"];

#[derive(Parser)]
#[command(
    name = "onslaught",
    bin_name = "onslaught",
    version,
    arg_required_else_help = true,
    args_override_self = true
)]
pub struct CommandLine {
    #[command(subcommand)]
    pub command: Command,
    #[arg(long, global = true, display_order = 900, value_parser = ["en", "ru"], ignore_case = true)]
    lang: Option<String>,
    #[arg(long, global = true, display_order = 901)]
    pub json: bool,
    #[arg(long, global = true, display_order = 902, conflicts_with = "json")]
    pub format: Option<Format>,
}

#[derive(Subcommand)]
pub enum Command {
    #[command(flatten)]
    Ask(Box<Question>),
    Completions {
        shell: clap_complete::Shell,
    },
}

pub fn grammar() -> clap::Command {
    CommandLine::command().mut_subcommands(with_local_flags)
}

fn with_local_flags(command: clap::Command) -> clap::Command {
    let name = command.get_name().to_owned();
    let plays = command.get_arguments().any(|arg| arg.get_id() == "seed");
    let reports = plays && !AT_THE_TABLE.contains(&&*name);
    let flag = |name: &'static str, value: &'static str| {
        Arg::new(name).long(name).value_name(value).global(true)
    };
    let flags = [
        (
            plays,
            flag("threads", "N").value_parser(value_parser!(Threads)),
        ),
        (
            reports || name == "odds",
            flag("out", "DIR").value_parser(value_parser!(PathBuf)),
        ),
        (
            name == "schema",
            flag("out", "PATH").value_parser(value_parser!(PathBuf)),
        ),
        (
            reports && name != "replay" || name == "odds",
            flag("csv", "DIALECT")
                .value_parser(value_parser!(Dialect))
                .default_value("plain"),
        ),
        (
            ["run", "zone", "options", "campaign", "review"].contains(&&*name),
            Arg::new("why").long("why").action(ArgAction::SetTrue),
        ),
    ];
    with_negative_numbers(
        command.args(
            flags
                .into_iter()
                .filter_map(|(has, flag)| has.then_some(flag)),
        ),
    )
}

/// Then `--rounds -1` is told what `--rounds` takes, and not that `-1` is no flag.
fn with_negative_numbers(command: clap::Command) -> clap::Command {
    let allow = |arg: Arg| {
        let has_a_value = !arg.is_positional() && arg.get_action().takes_values();
        arg.allow_negative_numbers(has_a_value)
    };
    command
        .mut_args(allow)
        .mut_subcommands(with_negative_numbers)
}

/// A request, and how this machine is to answer it.
pub struct Invocation {
    pub request: Request,
    pub format: Format,
    pub depth: Depth,
    pub out: Option<PathBuf>,
    /// 0 for all the cores; None if the command plays no games.
    pub threads: Option<usize>,
    /// The flags that set how much work there is.
    pub effort_flags: &'static str,
}

impl Invocation {
    pub fn new(
        question: Question,
        is_json: bool,
        format: Option<Format>,
        matches: &ArgMatches,
        lang: Lang,
    ) -> Self {
        let own = matches.subcommand().map_or(matches, |(_, own)| own);
        fn value<T: Clone + Send + Sync + 'static>(matches: &ArgMatches, flag: &str) -> Option<T> {
            matches.try_get_one(flag).ok().flatten().cloned()
        }
        let has = |flag| own.ids().any(|id| id == flag);
        let out = value::<PathBuf>(own, "out");
        let is_at_the_table = matches
            .subcommand_name()
            .is_some_and(|name| AT_THE_TABLE.contains(&name));
        Self {
            effort_flags: match question {
                Question::Advise(_) => "--budget, --trials",
                _ if has("precision") => "--precision",
                _ if value(own, "exact") == Some(true) => "--exact",
                _ => "--trials",
            },
            request: Request {
                question,
                lang,
                for_a_program: is_json,
                with_files: out.is_some() || has("seed") && !is_json && !is_at_the_table,
                csv: value(own, "csv").unwrap_or_default(),
                in_plain_words: false,
            },
            format: format.unwrap_or(Format::Text),
            depth: if value(own, "why") == Some(true) {
                Depth::Detail
            } else {
                Depth::Lead
            },
            threads: (has("seed") || is_at_the_table).then(|| {
                value::<Threads>(own, "threads").map_or(0, |threads| threads.get() as usize)
            }),
            out,
        }
    }
}

/// Takes any spelling of a word, and offers the canonical ones to help and completion.
#[derive(Clone)]
pub struct WordParser<W>(PhantomData<W>);

impl<W: Word + Send + Sync> TypedValueParser for WordParser<W> {
    type Value = W;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&Arg>,
        value: &std::ffi::OsStr,
    ) -> Result<W, clap::Error> {
        (|text: &str| W::parse(text).ok_or(Expected::Word(W::VOCABULARY)))
            .parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(W::VOCABULARY.keys().map(PossibleValue::new)))
    }
}

macro_rules! typed_as_words {
    ($($word:ty),*) => {$(
        impl ValueParserFactory for $word {
            type Parser = WordParser<Self>;

            fn value_parser() -> Self::Parser {
                WordParser(PhantomData)
            }
        }
    )*};
}
typed_as_words!(
    Audience, Dialect, Die, FileKind, Format, Paper, Position, Wanted
);
