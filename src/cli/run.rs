//! `onslaught run`

use super::console::Console;
use super::delivery::Delivery;
use super::failure::Failure;
use super::flags::{AnalysisFlags, RangeFlags};
use super::{input, parsers};

use super::remake::portable;
use super::workers::Workers;
use crate::analysis::Refusal;
use crate::analysis::run::{Run, run, run_where};
use crate::engine::{SampleSize, Stopped};
use crate::games;
use crate::model::Loaded;
use crate::report::csv::{self, Dialect};
use crate::report::{RunJson, RunReport, Screen, subset};
use crate::text::{Lang, Shell, Word};
use std::path::PathBuf;

const LEAST_TRIALS_FOR_RANGE: u64 = 100_000;

#[derive(clap::Args)]
pub struct Args {
    scenario: PathBuf,
    #[arg(long)]
    why: bool,
    #[arg(long = "where", value_name = "CONDITION", allow_hyphen_values = true, conflicts_with_all = ["exact", "skilled"])]
    condition: Option<String>,
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = parsers::trials, conflicts_with = "exact")]
    games: Option<u64>,
    #[command(flatten)]
    flags: AnalysisFlags,
    #[command(flatten)]
    range: RangeFlags,
}

pub fn execute(args: &Args, console: Console) -> Result<(), Failure> {
    let (flags, lang) = (&args.flags, console.lang);
    let scenario = input::scenario(&args.scenario, &flags.scenario, lang)?;
    let filter = input::filter(args.condition.as_deref(), &scenario, lang)?;
    let skilled = match filter {
        None => args
            .range
            .skilled_scenario(&scenario, flags, LEAST_TRIALS_FOR_RANGE, console)?,
        Some(_) => None,
    };
    let mut invocation = flags.invocation("run", [&args.scenario]);
    invocation.condition = args.condition.as_deref();
    let mut delivery = Delivery::prepare(invocation, &scenario, console)?;
    let has_files = delivery.has_files();
    let run = Workers::start(&flags.method, lang)?.run(|simulator| {
        let mut run = match &filter {
            None => run(&scenario, skilled.as_ref(), simulator),
            Some(filter) => run_where(&scenario, filter, simulator),
        }?;
        if has_files {
            run.add_distributions(&scenario, filter.as_ref());
        }
        Ok::<_, Refusal>(run)
    })?;
    if run.partial {
        delivery.cancel_files();
    }
    let report = RunReport::new(&run, &scenario, skilled.as_ref(), lang);
    // With nothing to show, the last report is better left where it is.
    if report.is_none() && args.games.is_none() && args.flags.files.out.is_none() {
        delivery.cancel_files();
    }
    let mut notices = delivery.notices(&run.caveats);
    if let Some(sentence) = subset::sentence(&run, lang) {
        notices.add(sentence);
    }
    let show = |screen: &mut Screen| match &report {
        Some(report) => report.show(screen, &notices, args.why),
        None => notices.open(
            screen,
            &scenario.title(),
            &run.trials.provenance(run.seed, lang),
        ),
    };
    let files = |dialect| {
        let command = remake(args, &scenario, &run, lang);
        let own = report
            .as_ref()
            .map(|report| report.files(&notices, &command, dialect, &delivery.printer()));
        let games = args
            .games
            .map(|count| subset::sheet(run.games(&scenario, filter.as_ref()), count));
        let mut files = own.transpose()?.unwrap_or_default();
        files.extend(csv::files(Vec::from_iter(games), dialect));
        Ok(files)
    };
    delivery.deliver(&RunJson::new(&run, &scenario, lang), &notices, show, files)?;
    if run.partial {
        Err(Stopped.into())
    } else {
        Ok(())
    }
}

/// The command that makes the same files, with all that was left to a default spelt out.
fn remake(args: &Args, loaded: &Loaded, run: &Run, lang: Lang) -> String {
    let AnalysisFlags {
        scenario, files, ..
    } = &args.flags;
    let mut words = vec![
        "onslaught".to_owned(),
        "run".into(),
        portable(&args.scenario),
    ];
    let mut flag = |name: &str, value: String| words.extend([name.to_owned(), value]);
    scenario
        .party
        .iter()
        .for_each(|party| flag("--party", portable(party)));
    scenario
        .rules
        .iter()
        .for_each(|rules| flag("--rules", portable(rules)));
    scenario
        .play
        .iter()
        .for_each(|tactic| flag("--play", Shell::OURS.word(tactic)));
    scenario
        .set
        .iter()
        .for_each(|setting| flag("--set", Shell::OURS.word(setting)));
    args.condition
        .iter()
        .for_each(|condition| flag("--where", Shell::OURS.word(condition)));
    args.games
        .iter()
        .for_each(|count| flag("--games", count.to_string()));
    flag("--seed", run.seed.0.to_string());
    flag("--lang", lang.code().into());
    args.flags
        .method
        .trial
        .practice
        .iter()
        .for_each(|games| flag("--practice", games.to_string()));
    if files.csv != Dialect::Plain {
        flag("--csv", files.csv.key().into());
    }
    match run.trials {
        SampleSize::Games(games) => flag("--trials", games.to_string()),
        SampleSize::Exact => words.push("--exact".into()),
    }
    if run.skilled.is_some() {
        words.push("--skilled".into());
    } else if games::system_of(&loaded.draft).has_tactics() {
        words.push("--no-skilled".into());
    }
    words.join(" ")
}
