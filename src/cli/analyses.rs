//! `onslaught zone`, `sweep`, `compare`, `tune`, `sensitivity` and `advise`, which all go the same
//! way: check the question, check the folder, do the work, and deliver the answer.

use super::args::{self, Changes, Files, Playing};
use super::output::Delivery;
use super::progress::Progress;
use super::{Console, Failure, input};
use crate::analysis::{Advise, Compare, Job, Sensitivity, Sweep, Tune, Zone};
use crate::dice::Seed;
use crate::engine::RatingRequest;
use crate::games::SYSTEMS;
use crate::model::{Approach, Loaded};
use crate::report::{Caption, Folder, OutputFile, csv, pictures};
use crate::scenario::Source;
use crate::text::{listed, t};
use crate::view::Answer;
use std::path::PathBuf;

const STANDARD_PARTY_SIZE: usize = 4;

/// An analysis under way.
struct Inquiry<'a> {
    command: &'static str,
    scenario: &'a Loaded,
    title: String,
    console: Console,
    files: &'a Files,
    approach: Option<Approach>,
    seed: Seed,
    progress: Progress,
    folder: Option<Folder>,
}

impl<'a> Inquiry<'a> {
    fn new(
        command: &'static str,
        scenario: &'a Loaded,
        (playing, approach): (&Playing, Option<Approach>),
        files: &'a Files,
        console: Console,
    ) -> Result<Self, Failure> {
        let progress = playing.start(console.lang)?;
        Ok(Self {
            command,
            scenario,
            title: scenario.title(),
            console,
            files,
            approach,
            seed: Seed(playing.seed),
            progress,
            folder: None,
        })
    }

    fn with_common(
        command: &'static str,
        scenario: &'a Loaded,
        common: &'a args::Common,
        console: Console,
    ) -> Result<Self, Failure> {
        Self::new(
            command,
            scenario,
            (&common.sampling.playing, common.sampling.approach()),
            &common.files,
            console,
        )
    }

    fn job(&self) -> Job<'_> {
        Job {
            approach: self.approach,
            seed: self.seed,
            lang: self.console.lang,
            watch: &self.progress,
        }
    }

    /// `paths` are the scenarios named on the command line.
    fn open_folder(
        &mut self,
        changes: &Changes,
        paths: &[Option<&PathBuf>],
    ) -> Result<(), Failure> {
        let named = paths[0].map(|_| self.scenario);
        self.folder = self.console.folder(
            self.command,
            self.files.out.as_deref(),
            named,
            &changes.inputs(paths),
        )?;
        Ok(())
    }

    /// `files` are the command's own, and are named first.
    fn deliver(self, answer: Answer, mut files: Vec<OutputFile>) -> Result<(), Failure> {
        drop(self.progress);
        let (console, mut screen) = (self.console, self.console.screen());
        screen.heading(&self.title);
        screen.aside(&answer.provenance);
        answer.tables.iter().for_each(|table| screen.table(table));
        screen.gap();
        answer
            .conclusion
            .iter()
            .for_each(|sentence| screen.say(sentence));
        screen.gap();
        answer.notes.iter().for_each(|note| screen.aside(note));
        if self.folder.is_some() {
            let caption = Caption::new(
                self.title,
                &answer.provenance,
                matches!(self.approach, Some(Approach::Exact)),
                console.lang,
            );
            files.extend(
                pictures(
                    &answer.charts.iter().collect::<Vec<_>>(),
                    &caption,
                    &console.printer(self.scenario),
                )
                .map_err(Failure::Other)?,
            );
            files.extend(csv::files(&answer.sheets, self.files.csv).map_err(Failure::Other)?);
        }
        console.deliver(
            Delivery {
                screen,
                json: answer.json,
                files,
            },
            self.folder.as_ref(),
            &format!("{}.json", self.command),
        )
    }
}

pub fn zone(args: &args::Zone, console: Console) -> Result<(), Failure> {
    let (lang, changes) = (console.lang, &args.common.changes);
    let size = args
        .party_size
        .map_or(STANDARD_PARTY_SIZE, |size| size as usize);
    let standard = || {
        SYSTEMS
            .iter()
            .find_map(|system| system.standard_scenario)
            .map(|write| write(size, lang))
            .unwrap_or_default()
    };
    let source = args.scenario.as_ref().map_or_else(
        || Ok(Source::new("standard", &standard())),
        |path| input::read(path, lang),
    )?;
    let scenario = input::load(source, changes, lang)?;
    let request = RatingRequest {
        only: args.zone.clone(),
        pressure: args.pressure.map(|pressure| pressure as u8),
        rounds: args.rounds.map(|rounds| rounds as u16),
    };
    let zone = Zone::new(&scenario, &request, args.risk, lang)?;
    let zone = if args.scenario.is_some() {
        zone
    } else {
        zone.without_own_pressure()
    };
    let mut inquiry = Inquiry::with_common("zone", &scenario, &args.common, console)?;
    inquiry.open_folder(changes, &[args.scenario.as_ref()])?;
    let mut answer = zone.answer(inquiry.job())?;
    match (&args.scenario, &changes.party) {
        (None, None) => answer.notes.insert(0, t!(lang, "standard-party", size)),
        (None, Some(_)) => inquiry.title = listed(&scenario.model.survival().names),
        _ => {}
    }
    inquiry.deliver(answer, Vec::new())
}

pub fn sweep(args: &args::Sweep, console: Console) -> Result<(), Failure> {
    let scenario = input::scenario(&args.scenario, &args.common.changes, console.lang)?;
    let mut inquiry = Inquiry::with_common("sweep", &scenario, &args.common, console)?;
    let sweep = Sweep::new(&scenario, &args.vary, &args.metric, console.lang)?;
    inquiry.open_folder(&args.common.changes, &[Some(&args.scenario)])?;
    let answer = sweep.answer(inquiry.job())?;
    inquiry.deliver(answer, Vec::new())
}

pub fn compare(args: &args::Compare, console: Console) -> Result<(), Failure> {
    let (lang, changes) = (console.lang, &args.common.changes);
    let a = input::scenario(&args.a, changes, lang)?;
    let other = args
        .b
        .as_ref()
        .filter(|&b| *b != args.a)
        .map(|path| input::scenario(path, changes, lang))
        .transpose()?;
    let b = other
        .as_ref()
        .unwrap_or(&a)
        .with(&input::settings("--with", &args.with, lang)?)?;
    let compare = Compare::new(&a, &b, &args.metric, lang)?;
    let mut inquiry = Inquiry::with_common("compare", &a, &args.common, console)?;
    let name = |side: &Loaded| {
        if other.is_some() && a.title() == b.title() {
            side.stem()
        } else {
            side.title()
        }
    };
    inquiry.title = format!(
        "A: {} · B: {}",
        name(&a),
        listed(std::iter::once(&name(&b)).chain(&args.with))
    );
    inquiry.open_folder(changes, &[Some(&args.a), args.b.as_ref()])?;
    let answer = compare.answer(inquiry.job())?;
    inquiry.deliver(answer, Vec::new())
}

pub fn tune(args: &args::Tune, console: Console) -> Result<(), Failure> {
    let [varied] = args.vary.as_slice() else {
        return Err(Failure::Input(t!(console.lang, "tune-one-key")));
    };
    let scenario = input::scenario(&args.scenario, &args.common.changes, console.lang)?;
    let tune = Tune::new(&scenario, varied, &args.target, console.lang)?;
    let mut inquiry = Inquiry::with_common("tune", &scenario, &args.common, console)?;
    inquiry.open_folder(&args.common.changes, &[Some(&args.scenario)])?;
    let (answer, is_reached) = tune.answer(inquiry.job())?;
    let verdict = answer.conclusion.join(" ");
    inquiry.deliver(answer, Vec::new())?;
    match (is_reached, console.is_json) {
        (true, _) => Ok(()),
        (false, true) => Err(Failure::Other(verdict)),
        (false, false) => Err(Failure::Told(1)),
    }
}

pub fn sensitivity(args: &args::Sensitivity, console: Console) -> Result<(), Failure> {
    let scenario = input::scenario(&args.scenario, &args.common.changes, console.lang)?;
    let mut inquiry = Inquiry::with_common("sensitivity", &scenario, &args.common, console)?;
    let sensitivity = Sensitivity::new(&scenario, &args.metric, inquiry.job())?;
    inquiry.open_folder(&args.common.changes, &[Some(&args.scenario)])?;
    let answer = sensitivity.answer(inquiry.job())?;
    inquiry.deliver(answer, Vec::new())
}

pub fn advise(args: &args::Advise, console: Console) -> Result<(), Failure> {
    const ADVISED: &str = "advised.toml";
    let scenario = input::scenario(&args.scenario, &args.changes, console.lang)?;
    let advise = Advise::new(&scenario, &args.metric, args.budget, console.lang)?;
    let mut inquiry = Inquiry::new(
        "advise",
        &scenario,
        (&args.playing, args.playing.approach()),
        &args.files,
        console,
    )?;
    inquiry.open_folder(&args.changes, &[Some(&args.scenario)])?;
    let advice = advise.answer(inquiry.job())?;
    let name = inquiry
        .folder
        .as_ref()
        .filter(|folder| folder.is_input(ADVISED))
        .map_or(ADVISED.into(), |folder| folder.free_name(ADVISED, "again"));
    inquiry.deliver(advice.answer, vec![OutputFile::new(name, advice.scenario)])
}
