//! This computer as the [`World`] of a request: its files, standard input, and the terminal while the work goes on.

use super::commands::Invocation;
use super::failure::Failure;
use super::folder::{Folder, Home, Level};
use super::progress::Progress;
use super::streams;
use crate::analysis::CurveSpool;
use crate::engine::Watch;
use crate::request::{Format, Refusal, Subject, World};
use crate::scenario::{Problems, Source};
use crate::text::{Word, fold_word, t, tidy_name, visible};
use std::cell::{OnceCell, RefCell};
use std::collections::{BTreeMap, HashSet};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

const CURVES_IN_MEMORY: usize = 16 << 20;

/// A folder that has been found to take files.
pub struct Destination {
    pub folder: Folder,
    /// None if the user named it.
    pub home: Option<Home>,
}

pub struct Machine<'a> {
    invocation: &'a Invocation,
    /// Each with what tells it from another input of the same name.
    read: RefCell<BTreeMap<PathBuf, String>>,
    warned: RefCell<HashSet<String>>,
    progress: OnceCell<Progress>,
    destination: OnceCell<Destination>,
}

impl<'a> Machine<'a> {
    pub fn new(invocation: &'a Invocation) -> Self {
        Self {
            invocation,
            read: RefCell::default(),
            warned: RefCell::default(),
            progress: OnceCell::new(),
            destination: OnceCell::new(),
        }
    }

    /// Before a wait that is no part of the work.
    pub fn end_progress(&mut self) {
        self.progress.take();
    }

    /// None if there are to be no files.
    pub fn into_destination(self) -> Option<Destination> {
        self.destination.into_inner()
    }

    /// The first of the files owns the outer folder; the others and the condition, the inner.
    fn home(
        &self,
        Subject {
            name,
            files,
            condition,
        }: &Subject,
    ) -> Home {
        let example = |path: &Path| format!("example {}", fold_word(&path.to_string_lossy()));
        let mut origins = files.iter().map(|path| {
            self.read
                .borrow()
                .get(path)
                .cloned()
                .unwrap_or_else(|| example(path))
        });
        // A file called `..toml` has the stem `.`, which is no folder of its own.
        let name = Some(name.replace(char::is_control, "_"))
            .filter(|name| !name.trim_matches(['.', ' ']).is_empty());
        let outer = origins.next().map(|owner| Level {
            name: name.unwrap_or("_".into()),
            owner,
        });
        let name = match (self.invocation.request.command().as_str(), condition) {
            ("run", None) => None,
            ("run", Some(_)) => Some("where".to_owned()),
            (command, None) => Some(command.to_owned()),
            (command, Some(_)) => Some(format!("{command}-where")),
        };
        let owner = Vec::from_iter(origins.chain(condition.as_deref().map(tidy_name))).join("\n");
        Home(
            outer
                .into_iter()
                .chain(name.map(|name| Level { name, owner }))
                .collect(),
        )
    }
}

/// Counted from the folder that holds `reports`, so that the two can be moved together.
fn from_here(file: &Path) -> PathBuf {
    let here = Path::new(".").canonicalize().unwrap_or_default();
    let way = here.ancestors().enumerate().find_map(|(steps_up, above)| {
        let up = PathBuf::from_iter(std::iter::repeat_n("..", steps_up));
        Some(up.join(file.strip_prefix(above).ok()?))
    });
    way.unwrap_or_else(|| file.to_owned())
}

impl World for Machine<'_> {
    fn is_file(&self, name: &Path) -> bool {
        name.is_file()
    }

    /// `-` is standard input.
    fn read(&self, path: &Path) -> io::Result<Source> {
        let (mut bytes, is_input) = (Vec::new(), path == "-");
        let (name, reader): (_, Box<dyn Read>) = match is_input {
            true => ("stdin".into(), Box::new(io::stdin())),
            false => (
                path.display().to_string(),
                Box::new(std::fs::File::open(path)?),
            ),
        };
        reader
            .take(Source::MAX_BYTES as u64 + 1)
            .read_to_end(&mut bytes)?;
        let source = Source::decode(&name, &bytes);
        // A file stays the same when it is edited. A pipe has no place, so it is known by what came through it.
        let origin = match path.canonicalize() {
            Ok(file) if !is_input && file.is_file() => {
                format!("file {}", from_here(&file).display())
            }
            _ => format!("piped {}", source.text),
        };
        self.read.borrow_mut().insert(path.to_owned(), origin);
        Ok(source)
    }

    /// Where the file lies, and the instant at which it was saved.
    fn secret(&self, name: &Path) -> u64 {
        let saved = name.metadata().and_then(|file| file.modified());
        BuildHasherDefault::<DefaultHasher>::new().hash_one((name.canonicalize().ok(), saved.ok()))
    }

    fn warn(&self, warnings: &Problems) {
        let text = streams::rendered(warnings);
        if !text.is_empty() && self.warned.borrow_mut().insert(text.clone()) {
            streams::tell(&format!("{text}\n"));
        }
    }

    fn complain(&self, refusal: Refusal) {
        Failure::from(refusal).report(self.invocation.request.lang);
    }

    fn prepare(&self, subject: &Subject) -> Result<(), Refusal> {
        let Invocation { request, out, .. } = self.invocation;
        if request.with_files {
            let home = out.is_none().then(|| self.home(subject));
            let path = out
                .clone()
                .or(home.as_ref().map(Home::find))
                .unwrap_or_default();
            let folder = Folder::prepare(
                path,
                request.command(),
                &Vec::from_iter(self.read.borrow().keys().cloned()),
            );
            let folder = folder.map_err(|error| error.refusal(request.lang))?;
            self.destination
                .get_or_init(|| Destination { folder, home });
        }
        Ok(())
    }

    fn foretell(&self, verdict: &str) {
        let request = &self.invocation.request;
        if let Some(progress) = self.progress.get().filter(|_| !request.for_a_program) {
            progress.tell(&visible(&t!(request.lang, "verdict-so-far", verdict)));
        }
    }

    fn output_flags(&self) -> String {
        match self.invocation.format {
            Format::Text => String::new(),
            format => format!(" --format {}", format.key()),
        }
    }

    fn watch(&self) -> &dyn Watch {
        self.progress.get_or_init(|| {
            Progress::new(self.invocation.effort_flags, self.invocation.request.lang)
        })
    }

    fn spool(&self) -> CurveSpool {
        CurveSpool::new(tempfile::SpooledTempFile::new(CURVES_IN_MEMORY))
    }
}
