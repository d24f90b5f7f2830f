//! The questions that play no games: a file to start from, its mistakes, and what may be written in it.

use super::loading::{Changes, example};
use super::values::FileName;
use super::{Answer, Asking, Ending, Found, Refusal};
use crate::analysis::bad_input;
use crate::games::{self, EXAMPLES, FORMATS, SYSTEMS};
use crate::link;
use crate::live::Audience;
use crate::model::{Loaded, System};
use crate::report::check::{self, CheckJson, CheckedFile};
use crate::report::init::{ExampleList, StartedFile};
use crate::report::rules::RuleList;
use crate::report::tactics::TacticList;
use crate::scenario::{FileKind, Schemas};
use crate::targets::TargetsFile;
use crate::text::{Lang, fold_name, suggestion, t};
use crate::view::{Content, Document};
use std::path::PathBuf;

question! {
    pub struct Init {
        takes {
            file: Option<FileName>,
            #[arg(long, value_name = "NAME")] example: Option<String>,
            #[arg(long)] list: bool,
        }
    }

    pub struct Check {
        needs { #[arg(required = true, value_name = "SCENARIO")] scenarios: Vec<FileName>, }
        takes {
            #[arg(long)] metrics: bool,
            #[command(flatten)] changes: Changes,
        }
    }

    pub struct Rules {
        takes {
            #[arg(long, value_name = "NAME")] system: Option<String>,
            #[arg(long, value_name = "KEY=VALUE")] set: Vec<String>,
            #[arg(long, value_name = "FILE")] rules: Option<FileName>,
        }
    }

    pub struct Tactics { takes { name: Option<String>, } }

    pub struct Link {
        needs {
            scenario: FileName,
            #[arg(long, value_name = "URL")]
            base: String,
        }
        takes {
            #[arg(long, value_name = "READER")]
            r#for: Option<Audience>,
        }
    }

    pub struct Schema { takes { kind: Option<FileKind>, } }
}

fn started(file: PathBuf, example: &'static str, text: String, lang: Lang) -> Answer {
    let started = StartedFile {
        file: file.display().to_string(),
        example,
    };
    let document = started.document(lang);
    let mut answer = Answer::new(Found::Init(started), document);
    answer.attach(file, text);
    answer
}

impl Init {
    pub(super) fn answer(&self, asking @ Asking { lang, .. }: Asking) -> Result<Answer, Refusal> {
        let names = || EXAMPLES.iter().map(|example| example.name);
        if self.list {
            let list = ExampleList::new(names(), lang);
            let document = list.document(lang);
            return Ok(Answer::new(Found::Examples(list), document));
        }
        let mut file = self
            .file
            .clone()
            .map_or("scenario.toml".into(), |file| file.0);
        let mut default = match lang {
            Lang::En => "first-night",
            Lang::Ru => "metro",
        };
        // A file called `siege` would hide the example of that name, which is surely what is wanted.
        if file.extension().is_none()
            && let Some(meant) = file.to_str().and_then(example)
        {
            default = meant.name;
            file.set_extension("toml");
        }
        let name = self.example.as_deref().unwrap_or(default);
        if link::fragment_of(name).is_some() {
            let source = asking.read(&FileName(name.into()))?;
            return Ok(started(file, "link", source.text, lang));
        }
        let unknown = || {
            bad_input!(
                lang,
                "no-such-example",
                name,
                fix = suggestion(name, names(), lang)
            )
        };
        let example = example(name).ok_or_else(unknown)?;
        Ok(started(file, example.name, example.text.into(), lang))
    }
}

impl Check {
    pub(super) fn answer(&self, asking: Asking) -> Result<Answer, Refusal> {
        let (mut document, mut checked) = (
            Document::titled(String::new(), asking.lang),
            CheckJson::default(),
        );
        let mut ending = Ending::Done;
        for name in &self.scenarios {
            let file = name.0.display().to_string();
            match asking.scenario(name, &self.changes) {
                Ok(scenario) => {
                    document = check::with_summary(document, &file, &scenario, self.metrics);
                    checked.scenarios.push(CheckedFile::valid(file, &scenario));
                }
                Err(refusal) => {
                    checked.scenarios.push(CheckedFile::invalid(file, &refusal));
                    asking.world.complain(refusal);
                    ending = Ending::Mistakes;
                }
            }
        }
        Ok(Answer {
            ending,
            ..Answer::new(Found::Check(checked), document)
        })
    }
}

impl Rules {
    pub(super) fn answer(&self, asking: Asking) -> Result<Answer, Refusal> {
        let blank = asking.system(self.system.as_deref())?.blank();
        let rules = RuleList::new(
            &asking.load(blank, &Changes::of_rules(&self.rules, self.set.clone()))?,
            asking.lang,
        );
        let document = rules.document(asking.lang);
        Ok(Answer::new(Found::Rules(rules), document))
    }
}

impl Tactics {
    pub(super) fn answer(&self, Asking { lang, .. }: Asking) -> Result<Answer, Refusal> {
        let all = || SYSTEMS.iter().flat_map(|system| system.tactics).copied();
        let is_wanted = |known: &str| self.name.iter().all(|name| fold_name(name) == known);
        let wanted: Vec<_> = all().filter(|(name, _)| is_wanted(name)).collect();
        if let (Some(name), []) = (&self.name, wanted.as_slice()) {
            let fix = suggestion(name, all().map(|(name, _)| name), lang);
            return Err(Refusal::BadInput(format!(
                "{}; {fix}",
                t!(lang, "unknown-tactic", name)
            )));
        }
        let blank = |system: &System| games::load(games::open(system.blank(), lang)?);
        let speakers = SYSTEMS.iter().filter(|system| system.has_tactics());
        let speakers: Vec<Loaded> = speakers.map(blank).collect::<Result<_, _>>()?;
        let spell = |line: &str| {
            speakers
                .iter()
                .fold(line.to_owned(), |line, game| game.spell_line(&line))
        };
        let list = TacticList::new(&wanted, lang);
        let document = list.document(spell, lang);
        Ok(Answer::new(Found::Tactics(list), document))
    }
}

impl Link {
    pub(super) fn answer(&self, asking: Asking) -> Result<Answer, Refusal> {
        let (base, lang) = (
            self.base.trim().split('#').next().unwrap_or_default(),
            asking.lang,
        );
        if !base.contains("://") || base.contains(char::is_whitespace) {
            return Err(bad_input!(lang, "link-base", base));
        }
        let scenario = asking.scenario(&self.scenario, &Changes::default())?;
        let fragment = match self.r#for.unwrap_or_default() {
            Audience::Gm => link::of_scenario(&scenario.stem(), &scenario.draft.source().text),
            Audience::Players => link::for_players(&scenario),
        };
        let link = format!("{base}#{fragment}");
        let document = Document::titled(String::new(), lang).lead(Content::Code, [link.clone()]);
        Ok(Answer::new(Found::Link { link }, document))
    }
}

impl Schema {
    pub(super) fn answer(&self, Asking { lang, .. }: Asking) -> Result<Answer, Refusal> {
        let schemas = Schemas {
            games: &FORMATS,
            targets: TargetsFile::RECORD,
            lang,
        };
        Ok(Answer::new(
            Found::Schema(schemas.of(self.kind)),
            Document::titled(String::new(), lang),
        ))
    }
}
