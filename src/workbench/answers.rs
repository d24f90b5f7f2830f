//! How deadly is it, and why? A run is played in shares by several workers, and summed up by one.

use super::shown::Shown;
use super::{Bench, Extras, ScenarioFile};
use crate::analysis::compare::Verdict;
use crate::analysis::{Simulator, bad_input};
use crate::dice::Seed;
use crate::engine::{Danger, Unwatched};
use crate::games::SYSTEMS;
use crate::learn::Practice;
use crate::model::Loaded;
use crate::request::{Found, Refusal, questions};
use crate::scenario::Amendment;
use crate::sim::Totals;
use crate::text::{Lang, t};
use serde_json::{Value, json};
use std::cell::RefCell;

/// The command's own, so that the two agree.
const SEED: Seed = Seed(1);

crossing! { Deserialize:
    pub struct QuickAsk {
        pressure: u8,
        party_size: usize,
        rounds: u16,
        games: u64,
    }

    pub struct ShareAsk {
        file: ScenarioFile,
        /// The games that come before these.
        after: u64,
        games: u64,
    }

    pub struct VerdictAsk {
        file: ScenarioFile,
        games: u64,
        /// All those games, as workers have played them; or none, and they are played here.
        shares: Vec<String>,
        with_details: bool,
        with_skilled_play: bool,
    }

    pub struct MovedAsk {
        before: ScenarioFile,
        after: ScenarioFile,
        games: u64,
    }

    pub struct ZonesAsk {
        file: ScenarioFile,
        games: u64,
    }

    pub struct NightAsk {
        file: ScenarioFile,
        kind: NightKind,
        seed: u64,
    }

    #[derive(serde::Serialize)]
    pub enum NightKind {
        Loss,
        Wipe,
        Typical,
        Clean,
    }

    pub struct CampaignAsk {
        chapters: Vec<ScenarioFile>,
        games: u64,
    }
}

crossing! { Serialize:
    pub struct Quick {
        shown: Shown,
        /// The same party and zone, to go on from.
        file: ScenarioFile,
    }
}

pub fn setup(games: u64) -> Value {
    json!({ "sampling": { "trials": games } })
}

impl QuickAsk {
    pub(super) fn answer(self, bench: Bench) -> Result<Quick, Refusal> {
        let (
            Self {
                pressure,
                party_size,
                rounds,
                games,
            },
            lang,
        ) = (self, bench.lang);
        let standard = SYSTEMS.iter().find_map(|system| system.standard_scenario);
        let mut file = ScenarioFile {
            name: t!(lang, "standard-title"),
            text: standard
                .map(|write| write(party_size, lang))
                .unwrap_or_default(),
        };
        let one = file.draft(lang)?.format.character().one(lang);
        let named = (0..party_size)
            .rev()
            .map(|place| format!("party.{}.name={one} {}", place + 1, place + 1));
        let settings = named
            .chain([
                format!("rounds={rounds}"),
                format!("zone.*.pressure={pressure}"),
            ])
            .collect();
        file.text = file
            .draft(lang)?
            .amended(&Amendment::Apply { settings })
            .map_err(Refusal::BadInput)?;
        let verdict = VerdictAsk {
            file: file.clone(),
            games,
            shares: Vec::new(),
            with_details: false,
            with_skilled_play: false,
        };
        Ok(Quick {
            shown: verdict.answer(bench)?,
            file,
        })
    }
}

thread_local! {
    /// A worker plays many shares of one scenario, and its route planner is quicker for what it remembers.
    static SHARED: RefCell<Option<(ScenarioFile, Loaded)>> = const { RefCell::new(None) };
}

impl ShareAsk {
    /// Its sums are too large for a JavaScript number, so they go as text.
    pub(super) fn answer(self, _: Bench) -> Result<String, Refusal> {
        let known = SHARED.take().filter(|(file, _)| *file == self.file);
        let scenario =
            known.map_or_else(|| self.file.load(Lang::En), |(_, scenario)| Ok(scenario))?;
        let simulator = Simulator {
            approach: None,
            seed: SEED,
            practice: Practice {
                seed: SEED,
                games: Practice::DEFAULT_GAMES,
            },
            watch: &Unwatched,
        };
        let totals = simulator.share(
            scenario.model.as_ref(),
            self.after + 1..self.after + self.games + 1,
        )?;
        SHARED.set(Some((self.file, scenario)));
        serde_json::to_string(&totals).map_err(|fault| Refusal::Failed(fault.to_string()))
    }
}

impl VerdictAsk {
    pub(super) fn answer(self, bench: Bench) -> Result<Shown, Refusal> {
        let mut played = Totals::default();
        for share in &self.shares {
            played.add(
                serde_json::from_str(share).map_err(|fault| Refusal::Failed(fault.to_string()))?,
            );
        }
        let range =
            json!({ "skilled": self.with_skilled_play, "no_skilled": !self.with_skilled_play });
        let question =
            json!({ "scenario": self.file.path(), "setup": setup(self.games), "range": range });
        let extras = Extras {
            with_files: self.with_details,
            played: Some(played).filter(|played| played.trials == self.games),
            ..Extras::default()
        };
        let answer = bench.ask::<questions::Run>(question, &[&self.file], extras)?;
        let shown = if self.with_details {
            bench.shown(&answer)
        } else {
            bench.lead_of(&answer.document)
        };
        Ok(match &answer.found {
            Found::Run(found) if let Some(danger) = found.danger() => {
                shown.rated(Danger::of(danger.value))
            }
            _ => shown,
        })
    }
}

impl MovedAsk {
    /// Empty if what lies between the two is no edit, but play.
    pub(super) fn answer(self, bench: Bench) -> Result<String, Refusal> {
        let lang = bench.lang;
        let rated = |file: &ScenarioFile| {
            let model = file.load(lang)?.model;
            Ok::<_, Refusal>((
                model.first_round(),
                model.metrics()[model.survival().danger()].name.clone(),
            ))
        };
        let ((was_at, was_by), (round, metric)) = (rated(&self.before)?, rated(&self.after)?);
        if was_at != round {
            return Ok(String::new());
        } else if was_by != metric {
            return Ok(t!(lang, "moved-to-another-question"));
        }
        let before = ScenarioFile {
            name: format!("0 {}", self.after.name),
            ..self.before
        };
        let question = json!({ "a": before.path(), "b": self.after.path(), "metric": metric, "setup": setup(self.games) });
        let Ok(Found::Compare(found)) = bench
            .ask::<questions::Compare>(question, &[&before, &self.after], Extras::default())
            .map(|answer| answer.found)
        else {
            return Ok(String::new());
        };
        let Some(asked) = found.metrics.get(&metric) else {
            return Ok(String::new());
        };
        let message = match found.verdict {
            Verdict::BeyondNoise | Verdict::ExactlyDifferent if asked.difference.value > 0.0 => {
                "moved-up"
            }
            Verdict::BeyondNoise | Verdict::ExactlyDifferent => "moved-down",
            Verdict::WithinNoise => "moved-within-noise",
            Verdict::SameInEveryGame | Verdict::Identical | Verdict::ExactlySame => "moved-not",
        };
        Ok(t!(
            lang,
            message,
            difference = asked
                .metric
                .family
                .unit
                .show_difference(asked.difference, lang)
        ))
    }
}

impl ZonesAsk {
    pub(super) fn answer(self, bench: Bench) -> Result<Shown, Refusal> {
        let question = json!({ "scenario": self.file.path(), "setup": setup(self.games), "range": { "no_skilled": true } });
        Ok(bench.shown(&bench.ask::<questions::Zone>(
            question,
            &[&self.file],
            Extras::default(),
        )?))
    }
}

impl NightAsk {
    pub(super) fn answer(self, bench: Bench) -> Result<Shown, Refusal> {
        const SEARCHED: u64 = 50_000;
        let question = json!({ "scenario": self.file.path(), "find": self.kind, "sampling": { "seed": self.seed, "trials": SEARCHED } });
        match bench.ask::<questions::Replay>(question, &[&self.file], Extras::default()) {
            Err(Refusal::Failed(_)) => Err(bad_input!(
                bench.lang,
                "night-not-found",
                games = bench.lang.games(SEARCHED)
            )),
            answer => Ok(bench.shown(&answer?)),
        }
    }
}

impl CampaignAsk {
    pub(super) fn answer(mut self, bench: Bench) -> Result<Shown, Refusal> {
        // Two chapters may have one name.
        for (number, chapter) in (1..).zip(&mut self.chapters) {
            chapter.name = format!("{number}. {}", chapter.name);
        }
        let paths = Vec::from_iter(self.chapters.iter().map(ScenarioFile::path));
        let question = json!({ "chapters": paths, "setup": setup(self.games), "range": { "no_skilled": true } });
        Ok(bench.shown(&bench.ask::<questions::Campaign>(
            question,
            &Vec::from_iter(&self.chapters),
            Extras::default(),
        )?))
    }
}
