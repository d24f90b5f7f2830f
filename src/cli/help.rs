//! clap's help and its complaints, in the user's language.

use super::commands::{CommandLine, grammar};
use super::failure::Failure;
use super::streams;
use crate::request::{Expected, Refusal};
use crate::text::{Lang, listed, nearest, t};
use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgMatches, Command, FromArgMatches};
use std::error::Error as _;
use std::ffi::OsString;

pub fn parse(words: &[OsString], lang: Lang) -> Result<(CommandLine, ArgMatches), Failure> {
    let read = |matches: ArgMatches| Ok((CommandLine::from_arg_matches(&matches)?, matches));
    // The catalogue's help is only worked in when it is going to be shown.
    grammar()
        .try_get_matches_from(words)
        .and_then(read)
        .map_err(|plain| {
            let error = command(lang)
                .try_get_matches_from(words)
                .err()
                .unwrap_or(plain);
            let status = match error.kind() {
                ErrorKind::DisplayHelp | ErrorKind::DisplayVersion => 0,
                ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => 2,
                _ => {
                    let told =
                        format!("{} {}", complaint(&error, lang), t!(lang, "usage-see-help"));
                    return Refusal::BadInput(told).into();
                }
            };
            let help = error.render().ansi().to_string();
            if status == 0 {
                streams::print(&format!("{}\n", help.trim_end()))
                    .map_or_else(Failure::from, |()| Failure::AlreadyTold(0))
            } else {
                Failure::Help(help)
            }
        })
}

pub fn command(lang: Lang) -> Command {
    let mut command = grammar().disable_help_subcommand(false);
    command.build();
    described(command, "onslaught", lang)
}

fn described(command: Command, path: &str, lang: Lang) -> Command {
    let heading = |id: &str| format!("{0}{1}{0:#}", anstyle::Style::new().bold(), t!(lang, id));
    let sections = [
        (command.has_subcommands(), "usage-commands", "{subcommands}"),
        (
            command.get_positionals().next().is_some(),
            "usage-arguments",
            "{positionals}",
        ),
        (true, "usage-flags", "{options}"),
    ];
    let sections: String = sections
        .iter()
        .filter(|section| section.0)
        .map(|(_, id, slot)| format!("{}\n{slot}\n\n", heading(id)))
        .collect();
    let template = format!(
        "{{about}}\n\n{} {{usage}}\n\n{sections}{}\n  onslaught {}\n",
        heading("usage"),
        heading("usage-example"),
        t!(lang, format!("command-{path}"))
    );
    let inner = |sub: Command| match (path, sub.get_name()) {
        (_, "help") => sub.about(t!(lang, "about-flag-help")),
        ("onslaught", name) => described(sub.clone(), name, lang),
        (_, name) => described(sub.clone(), &format!("{path}-{name}"), lang),
    };
    command
        .about(t!(lang, format!("about-{path}")))
        .help_template(template)
        .mut_args(|arg| described_flag(arg, path, lang))
        .mut_subcommands(inner)
}

fn described_flag(arg: Arg, path: &str, lang: Lang) -> Arg {
    let name = arg.get_id().as_str().replace('_', "-");
    let own = format!("about-{path}-flag-{name}");
    let mut help = t!(
        lang,
        if lang.knows(&own) {
            own.clone()
        } else {
            format!("about-flag-{name}")
        }
    );
    if !arg.get_action().takes_values() {
        return arg.help(help).long_help(None);
    }
    let words = listed(
        arg.get_possible_values()
            .iter()
            .map(|value| value.get_name()),
    );
    help.extend((!words.is_empty()).then(|| format!(": {words}")));
    help.extend(arg.get_default_values().first().map(|value| {
        format!(
            " {}",
            t!(
                lang,
                "usage-default",
                value = value.to_string_lossy().into_owned()
            )
        )
    }));
    arg.help(help)
        .hide_default_value(true)
        .hide_possible_values(true)
}

fn complaint(error: &clap::Error, lang: Lang) -> String {
    let context = |kind| {
        error
            .get(kind)
            .map(ToString::to_string)
            .filter(|text| !text.is_empty())
    };
    let flag = context(ContextKind::InvalidArg)
        .or(context(ContextKind::InvalidSubcommand))
        .unwrap_or_default();
    let value = context(ContextKind::InvalidValue);
    let complaint = match (error.kind(), value) {
        (ErrorKind::UnknownArgument, _) => t!(lang, "usage-unknown", word = flag),
        (ErrorKind::InvalidSubcommand, _) => t!(lang, "usage-unknown-command", word = flag),
        (ErrorKind::MissingRequiredArgument, _) => t!(lang, "usage-missing", flag),
        (ErrorKind::MissingSubcommand, _) => {
            t!(
                lang,
                "usage-missing",
                flag = context(ContextKind::ValidSubcommand).unwrap_or_default()
            )
        }
        (ErrorKind::ArgumentConflict, _) => {
            t!(
                lang,
                "usage-conflict",
                flag,
                other = context(ContextKind::PriorArg).unwrap_or_default()
            )
        }
        (ErrorKind::InvalidValue | ErrorKind::ValueValidation, Some(value)) => {
            let wanted = error
                .source()
                .and_then(|source| source.downcast_ref::<Expected>())
                .map(|wanted| wanted.explain(lang));
            let wanted = wanted.unwrap_or_else(|| {
                t!(
                    lang,
                    "kind-word",
                    words = context(ContextKind::ValidValue).unwrap_or_default()
                )
            });
            t!(lang, "usage-bad-value", flag, value, wanted)
        }
        (ErrorKind::InvalidValue | ErrorKind::ValueValidation | ErrorKind::TooFewValues, None) => {
            t!(lang, "usage-no-value", flag)
        }
        _ => t!(lang, "usage-other", flag),
    };
    let commands = grammar();
    let near_command = nearest(&flag, commands.get_subcommands().map(Command::get_name))
        .filter(|_| error.kind() == ErrorKind::InvalidSubcommand);
    let suggestion = context(ContextKind::SuggestedArg)
        .or(context(ContextKind::SuggestedSubcommand))
        .or(near_command.map(String::from));
    suggestion.map_or(complaint.clone(), |word| {
        format!(
            "{complaint} {}",
            crate::text::capitalised(&t!(lang, "did-you-mean", word))
        )
    })
}
