//! `onslaught charts`

use super::output::Delivery;
use super::{Console, Failure, args, input};
use crate::dice::Seed;
use crate::engine::Method;
use crate::model::Approach;
use crate::report::{Caption, Handout};
use crate::sim::Effort;
use crate::text::t;
use serde_json::{Value, json};

const DEFAULT: Approach = Approach::Sample(Effort::Trials(200_000));

pub fn charts(args: &args::Charts, console: Console) -> Result<(), Failure> {
    let (
        args::Common {
            changes,
            sampling,
            files,
        },
        lang,
    ) = (&args.common, console.lang);
    let system = input::system(args.system.as_deref(), lang)?;
    let source = args
        .scenario
        .as_ref()
        .map_or(Ok(system.blank()), |path| input::read(path, lang))?;
    let scenario = input::load(source, changes, lang)?;
    if args.system.is_some() && scenario.draft.format.system() != system.format.system() {
        return Err(Failure::Input(t!(
            lang,
            "charts-other-system",
            system = scenario.draft.format.system()
        )));
    }
    let folder = console.folder(
        "charts",
        files.out.as_deref(),
        args.scenario.as_ref().map(|_| &scenario),
        &changes.inputs(&[args.scenario.as_ref()]),
    )?;
    let (model, progress) = (scenario.model.as_ref(), sampling.playing.start(lang)?);
    let results = args
        .gm
        .then(|| {
            sampling.approach().unwrap_or(DEFAULT).whole_results(
                model,
                Seed(sampling.playing.seed),
                &progress,
            )
        })
        .transpose()?;
    drop(progress);
    let for_gm = results.map(|results| {
        let caption = Caption::new(
            scenario.title(),
            &results.provenance(lang),
            results.method == Method::Exact,
            lang,
        );
        (
            model
                .findings(&results, lang)
                .charts
                .into_iter()
                .take(2)
                .collect(),
            caption,
        )
    });
    let has_party = args.scenario.is_some() || changes.party.is_some();
    let cards = if has_party {
        model.cards(lang)
    } else {
        Vec::new()
    };
    let handout = Handout {
        scenario: &scenario,
        tables: model.handout(lang),
        cards,
        for_gm,
        paper: args.paper,
        lang,
    };

    let mut screen = console.screen();
    screen.heading(&scenario.draft.format.title(lang));
    let titles = handout
        .tables
        .iter()
        .chain(&handout.cards)
        .map(|page| page.title.clone())
        .chain(args.gm.then(|| t!(lang, "handout-gm")));
    titles
        .zip(1..)
        .for_each(|(title, number): (String, u32)| screen.item(&format!("{number}. {title}")));
    let tables = handout
        .sheets()
        .into_iter()
        .map(|sheet| json!({ "name": sheet.id, "columns": sheet.head, "rows": sheet.rows }));
    let json =
        json!({ "system": scenario.draft.format.system(), "tables": tables.collect::<Value>() });
    let written = folder
        .as_ref()
        .map(|_| handout.files(files.csv, &console.printer(&scenario)));
    console.deliver(
        Delivery {
            screen,
            json,
            files: written
                .transpose()
                .map_err(Failure::Other)?
                .unwrap_or_default(),
        },
        folder.as_ref(),
        "charts.json",
    )
}
