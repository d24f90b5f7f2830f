//! `onslaught charts`

use super::console::Console;
use super::delivery::Delivery;
use super::failure::Failure;
use super::flags::AnalysisFlags;
use super::input;
use super::parsers;
use super::remake;
use super::workers::Workers;
use crate::analysis::{Simulator, caveats};
use crate::report::{GmPage, Handout, Paper};
use crate::text::t;
use std::path::PathBuf;

const GM_TRIALS: u64 = 200_000;

#[derive(clap::Args)]
pub struct Args {
    scenario: Option<PathBuf>,
    #[arg(long, value_name = "NAME")]
    system: Option<String>,
    #[arg(long, default_value = "a4", value_parser = parsers::word::<Paper>())]
    paper: Paper,
    #[arg(long, requires = "scenario")]
    gm: bool,
    #[command(flatten)]
    flags: AnalysisFlags,
}

pub fn execute(args: &Args, console: Console) -> Result<(), Failure> {
    let (flags, lang) = (&args.flags, console.lang);
    let asked = input::system(args.system.as_deref(), lang)?;
    let source = match &args.scenario {
        Some(path) => input::read(path, lang)?,
        None => asked.blank(),
    };
    let scenario = input::load(source, &flags.scenario, lang)?;
    let (model, system) = (scenario.model.as_ref(), scenario.draft.format.system());
    if args.system.is_some() && system != asked.format.system() {
        return Err(Failure::Input(t!(lang, "charts-other-system", system)));
    }
    let invocation = flags.invocation("charts", &args.scenario);
    let delivery = Delivery::prepare(invocation, &scenario, console)?;
    let play = |simulator: Simulator| {
        args.gm
            .then(|| simulator.results(model, simulator.approach_or(GM_TRIALS)))
    };
    let results = Workers::start(&flags.method, lang)?.run(play).transpose()?;
    let caveats = results.as_ref().map_or(Vec::new(), |results| {
        caveats::of_results(&scenario, results)
    });
    let notices = delivery.notices(&caveats);
    let has_party = args.scenario.is_some() || flags.scenario.party.is_some();
    let handout = Handout {
        scenario: &scenario,
        tables: model.handout(lang),
        cards: if has_party {
            model.cards(lang)
        } else {
            Vec::new()
        },
        for_gm: results.map(|results| GmPage::new(&scenario, &results, &notices, lang)),
        paper: args.paper,
        lang,
    };
    delivery.deliver(
        &handout.json(),
        &notices,
        |screen| handout.show(screen, &notices),
        |csv| handout.files(csv, &delivery.printer(), &notices, &remake::as_typed(lang)),
    )
}
