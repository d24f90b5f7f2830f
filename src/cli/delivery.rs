//! The one way out for every result that rests on a scenario. What all such results must carry is
//! made in [`Delivery::notices`], and attached in [`Delivery::deliver`].

use super::console::Console;
use super::failure::Failure;
use super::flags::{AnalysisFlags, ScenarioFlags, TrialFlags};
use super::{origin, remake, streams};
use crate::analysis::caveats::Caveat;
use crate::dice::Seed;
use crate::model::Loaded;
use crate::report::csv::Dialect;
use crate::report::json::Stamped;
use crate::report::{
    self, Folder, Home, Inputs, Level, Notices, OutputFile, Printer, ScenarioInputs, Screen,
};
use crate::targets::Targets;
use crate::text::{t, tidy_name, visible};
use crate::view::Answer;
use serde::Serialize;
use std::cell::OnceCell;
use std::path::{Path, PathBuf};

/// What the command line says of where a result comes from and where it goes.
pub struct Invocation<'a> {
    pub command: &'static str,
    /// The scenarios that it names; none if a built-in one stands in.
    pub paths: Vec<&'a PathBuf>,
    /// `--where`, if the result is of only some games.
    pub condition: Option<&'a str>,
    pub flags: &'a ScenarioFlags,
    pub trial_flags: &'a TrialFlags,
    pub out: Option<&'a Path>,
    pub csv: Dialect,
}

impl AnalysisFlags {
    pub fn invocation<'a>(
        &'a self,
        command: &'static str,
        paths: impl IntoIterator<Item = &'a PathBuf>,
    ) -> Invocation<'a> {
        Invocation {
            command,
            paths: paths.into_iter().collect(),
            condition: None,
            flags: &self.scenario,
            trial_flags: &self.method.trial,
            out: self.files.out.as_deref(),
            csv: self.files.csv,
        }
    }
}

impl Invocation<'_> {
    /// The first of the `sources` owns the outer folder; the others and the condition, the inner.
    fn home(&self, stem: &str, sources: &[&PathBuf]) -> Home {
        let mut origins = sources.iter().map(|path| origin::of(path));
        let stem = stem.replace(char::is_control, "_");
        // A file called `..toml` has the stem `.`, which is no folder of its own.
        let is_nameless = stem.trim_matches(['.', ' ']).is_empty();
        let outer = origins.next().map(|owner| Level {
            name: if is_nameless { "_".into() } else { stem },
            owner,
        });
        let name = match (self.command, self.condition) {
            ("run", None) => None,
            ("run", Some(_)) => Some("where".to_owned()),
            (command, None) => Some(command.to_owned()),
            (command, Some(_)) => Some(format!("{command}-where")),
        };
        let owner = Vec::from_iter(origins.chain(self.condition.map(tidy_name))).join("\n");
        let inner = name.map(|name| Level { name, owner });
        Home(outer.into_iter().chain(inner).collect())
    }

    fn inputs(&self, scenario: &Loaded) -> Inputs {
        // Where a file lies on the disk must not change the bytes of a result.
        let name = |path: &PathBuf| {
            path.file_name()
                .unwrap_or(path.as_os_str())
                .to_string_lossy()
                .into_owned()
        };
        Inputs {
            seed: Some(Seed(self.trial_flags.seed)),
            party: self.flags.party.as_ref().map(name),
            rules_file: self.flags.rules.as_ref().map(name),
            play: self.flags.play.clone(),
            practice: self.trial_flags.practice,
            ..Inputs::new(scenario, &self.flags.set)
        }
    }

    fn files_read(&self) -> Vec<PathBuf> {
        self.paths
            .iter()
            .copied()
            .chain(&self.flags.party)
            .chain(&self.flags.rules)
            .cloned()
            .collect()
    }
}

pub struct Delivery<'a> {
    command: &'static str,
    /// More than one where the result rests on each alike, as on chapters.
    scenarios: &'a [Loaded],
    pub inputs: Inputs,
    console: Console,
    csv: Dialect,
    /// None if there are to be no files.
    folder: Option<Folder>,
    /// None if the user named the folder.
    home: Option<Home>,
    claimed: OnceCell<Folder>,
}

impl<'a> Delivery<'a> {
    /// Checks the folder, so that no work is done for files that cannot be written.
    pub fn prepare(
        invocation: Invocation,
        scenario: &'a Loaded,
        console: Console,
    ) -> Result<Self, Failure> {
        Self::prepare_for_all(invocation, std::slice::from_ref(scenario), console)
    }

    pub fn prepare_for_all(
        invocation: Invocation,
        scenarios: &'a [Loaded],
        console: Console,
    ) -> Result<Self, Failure> {
        let home = invocation.home(&scenarios[0].stem(), &invocation.paths);
        Self::at_home(home, invocation, scenarios, console)
    }

    /// The first of the invocation's paths is the file of targets.
    pub fn prepare_for_targets(
        invocation: Invocation,
        targets: &'a Targets,
        console: Console,
    ) -> Result<Self, Failure> {
        let part = |part: Option<&std::ffi::OsStr>| {
            part.unwrap_or_default().to_string_lossy().into_owned()
        };
        let (stem, name) = (
            part(invocation.paths[0].file_stem()),
            part(invocation.paths[0].file_name()),
        );
        let home = invocation.home(&stem, &invocation.paths[..1]);
        let mut delivery = Self::at_home(home, invocation, &targets.scenarios, console)?;
        delivery.inputs.make_of_targets(name);
        Ok(delivery)
    }

    fn at_home(
        home: Home,
        invocation: Invocation,
        scenarios: &'a [Loaded],
        console: Console,
    ) -> Result<Self, Failure> {
        let scenario = &scenarios[0];
        let default = || (!console.is_json).then(|| home.find());
        let path = invocation.out.map(Path::to_owned).or_else(default);
        let prepare = |path| Folder::prepare(path, invocation.command, &invocation.files_read());
        Ok(Self {
            command: invocation.command,
            scenarios,
            inputs: Inputs {
                others: scenarios[1..].iter().map(ScenarioInputs::of).collect(),
                ..invocation.inputs(scenario)
            },
            console,
            csv: invocation.csv,
            folder: path.map(prepare).transpose()?,
            home: invocation.out.is_none().then_some(home),
            claimed: OnceCell::new(),
        })
    }

    /// A default folder is claimed only now, so that work which comes to nothing takes none.
    fn folder(&self) -> Option<&Folder> {
        let checked = self.folder.as_ref()?;
        let claimed = |home: &Home| {
            let mut folder = checked.clone();
            folder.path = home.claim();
            folder
        };
        Some(match &self.home {
            Some(home) => self.claimed.get_or_init(|| claimed(home)),
            None => checked,
        })
    }

    /// What the result rests on, in a word or two.
    pub fn title(&self) -> String {
        self.inputs.scenario.scenario.clone()
    }

    /// Only JSON ever goes out without them.
    pub fn has_files(&self) -> bool {
        self.folder.is_some()
    }

    pub fn cancel_files(&mut self) {
        self.folder = None;
    }

    /// Where a file of this name will be; None if there are to be no files.
    pub fn path_of(&self, name: &str) -> Option<PathBuf> {
        Some(self.folder()?.path.join(name))
    }

    /// `name`, unless that would put a file over one that the command read.
    pub fn name_sparing_inputs(&self, name: &str) -> String {
        match self.folder() {
            Some(folder) if folder.is_input(name) => folder.free_name(name, "again"),
            _ => name.to_owned(),
        }
    }

    /// Warns of letters in the scenario that pictures cannot show.
    pub fn printer(&self) -> Printer {
        let lang = self.console.lang;
        let texts = self
            .scenarios
            .iter()
            .map(|scenario| scenario.title() + &scenario.resolved().to_string());
        let printer = Printer::new(&texts.collect::<String>());
        if !printer.missing.is_empty() {
            let letters = visible(&printer.missing.iter().take(20).collect::<String>());
            streams::warn(&t!(lang, "missing-glyphs", letters), lang);
        }
        printer
    }

    pub fn notices(&self, caveats: &[Caveat]) -> Notices {
        Notices::new(
            self.inputs.clone(),
            self.scenarios,
            caveats,
            self.console.lang,
        )
    }

    /// `show` writes the screen down to its warnings. `files` is called only if they are wanted.
    pub fn deliver<'f>(
        &self,
        result: &(impl Serialize + Sync),
        notices: &Notices,
        show: impl FnOnce(&mut Screen),
        files: impl FnOnce(Dialect) -> Result<Vec<OutputFile<'f>>, String>,
    ) -> Result<(), Failure> {
        let (result, mut screen) = (Stamped::new(result, Some(notices)), self.console.screen());
        show(&mut screen);
        notices.close(&mut screen, self.console.is_for_a_post());
        let Some(folder) = self.folder() else {
            return self.console.print(&result, &screen);
        };
        let files = files(self.csv).map_err(Failure::Other)?;
        self.console.save_and_print(&result, screen, folder, files)
    }

    pub fn answer(
        &self,
        result: &(impl Serialize + Sync),
        caveats: &[Caveat],
        answer: Answer,
    ) -> Result<(), Failure> {
        self.answer_with_files(result, caveats, answer, Vec::new())
    }

    /// The command's `own` files come ahead of the answer's.
    pub fn answer_with_files<'f>(
        &self,
        result: &(impl Serialize + Sync),
        caveats: &[Caveat],
        mut answer: Answer<'f>,
        mut own: Vec<OutputFile<'f>>,
    ) -> Result<(), Failure> {
        let (notices, lang) = (self.notices(caveats), self.console.lang);
        answer
            .notes
            .extend(report::skill::note_on_variants(self.scenarios, lang));
        let sheets = std::mem::take(&mut answer.sheets);
        let files = |csv| {
            let page = answer.page(&notices, &remake::as_typed(lang), lang);
            own.push(OutputFile::new(format!("{}.html", self.command), page));
            own.extend(answer.pictures(&notices, &self.printer(), lang)?);
            own.extend(report::csv::files(sheets, csv));
            Ok(own)
        };
        self.deliver(
            result,
            &notices,
            |screen| answer.show(screen, &notices),
            files,
        )
    }
}
