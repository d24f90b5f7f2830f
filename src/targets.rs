//! A file of targets: what the balance of some scenarios should be.

use crate::engine::{Quantity, SKILLED, Unit};
use crate::games;
use crate::model::{Loaded, everyone_plays};
use crate::scenario::fields::{NAME, of_kind, tables};
use crate::scenario::{
    Draft, Field, Format, Kind, Problems, Review, Setting, Source, at, parse_fraction, record,
};
use crate::text::{Lang, Vocabulary, suggestion, t};
use std::collections::BTreeSet;
use std::ops::RangeInclusive;

const MAX_TARGETS: usize = 200;
const TEXT: Field = of_kind(Kind::Text);

record! {
    pub struct TargetsFile: "targets" {
        rules: Option<String> = TEXT.optional(),
        targets as "target": Vec<TargetFile> = tables(TargetFile::RECORD, MAX_TARGETS),
    }

    pub struct TargetFile: "targets-target" {
        name: String = NAME,
        scenario: String = TEXT,
        set: Vec<String> = of_kind(Kind::Texts).or("[]"),
        play: Option<String> = NAME.optional(),
        metric: String = TEXT,
        expect: String = TEXT,
        within: String = TEXT,
    }
}

static FORMATS: [&Format; 1] = [&Format {
    names: &Vocabulary {
        kind: "targets",
        spellings: &[&["targets"]],
    },
    record: TargetsFile::RECORD,
}];

/// What the command line changes in every target.
#[derive(Default)]
pub struct Changes {
    pub party: Option<Source>,
    pub rules: Option<Source>,
    pub play: Option<String>,
    pub settings: Vec<Setting>,
}

pub struct Targets {
    pub targets: Vec<Target>,
    /// Targets that ask about the same games share one.
    pub setups: Vec<Setup>,
    /// One for each setup.
    pub scenarios: Vec<Loaded>,
    /// The rules that every target is played under: the file's, and then those of `--rules`.
    shared_rules: Vec<Source>,
    pub shared_settings: Vec<Setting>,
    /// Then a file of rules applies only to the targets of its own game.
    pub has_both_games: bool,
}

pub struct Target {
    pub name: String,
    /// Its place in [`Targets::setups`].
    pub setup: usize,
    pub metric: Quantity,
    pub expect: f64,
    pub within: f64,
}

pub struct Setup {
    /// With everything applied but the target's own `set`.
    pub base: Draft,
    own: Vec<Setting>,
}

impl Target {
    pub fn band(&self) -> RangeInclusive<f64> {
        // 0.25 − 0.05 must not leave out 0.2.
        let reach = self.within + 1e-12;
        self.expect - reach..=self.expect + reach
    }
}

impl Setup {
    pub fn without_own(&self) -> Result<Loaded, Problems> {
        games::load(self.base.clone())
    }

    /// Whether the target's own `set` replaces all that this setting does.
    pub fn overrides(&self, setting: &Setting) -> bool {
        self.base.is_undone(setting, &self.own)
    }

    /// The settings come before the target's own.
    pub fn with<'a>(
        &'a self,
        settings: impl Iterator<Item = &'a Setting>,
    ) -> Result<Loaded, Problems> {
        let mut draft = self.base.clone();
        for setting in settings.chain(&self.own) {
            draft.set(setting);
        }
        games::load(draft)
    }
}

/// Reads a file that the targets name, or says why it cannot.
pub type Reader<'a> = &'a dyn Fn(&str) -> Result<Source, String>;

impl Targets {
    pub fn load(
        source: Source,
        changes: Changes,
        read: Reader,
        lang: Lang,
    ) -> Result<(Self, Problems), Problems> {
        let draft = Draft::open(source, &FORMATS, lang)?;
        if draft.has("party") && !draft.has("target") {
            return Err(draft.refused(
                t!(lang, "scenario-for-targets"),
                t!(lang, "scenario-for-targets-fix"),
            ));
        }
        let distinct = |file: &mut TargetsFile, review: &mut Review| {
            review.distinct(
                at!["target"],
                file.targets.iter().map(|target| &target.name),
            )
        };
        draft.finish(distinct, |file, review| {
            Self::new(&file, changes, read, review)
        })
    }

    fn new(file: &TargetsFile, changes: Changes, read: Reader, review: &mut Review) -> Self {
        let own_rules = file
            .rules
            .as_ref()
            .and_then(|path| named(path, at!["rules"], read, review));
        let game_of = |source: Source| Some(games::open(source, review.lang).ok()?.format.system());
        let played: BTreeSet<_> = file
            .targets
            .iter()
            .filter_map(|target| game_of(read(&target.scenario).ok()?))
            .collect();
        let mut all = Self {
            has_both_games: played.len() > 1,
            targets: Vec::new(),
            setups: Vec::new(),
            scenarios: Vec::new(),
            shared_rules: own_rules.into_iter().chain(changes.rules.clone()).collect(),
            shared_settings: changes.settings.clone(),
        };
        let opened = file
            .targets
            .iter()
            .enumerate()
            .filter_map(|(index, target)| {
                Some((index, all.open(index, target, &changes, read, review)?))
            });
        let (indices, mut drafts): (Vec<usize>, Vec<Draft>) = opened.unzip();
        for setting in &changes.settings {
            Draft::set_where_it_fits(&mut drafts, setting);
        }
        for (position, (&index, base)) in indices.iter().zip(drafts).enumerate() {
            let target = &file.targets[index];
            let is_alike = |other: &TargetFile| {
                (&other.scenario, &other.set, &other.play)
                    == (&target.scenario, &target.set, &target.play)
            };
            let twin = indices[..position]
                .iter()
                .map(|&earlier| &file.targets[earlier])
                .filter(|other| is_alike(other))
                .find_map(|other| all.targets.iter().find(|known| known.name == other.name));
            if let Some(setup) = twin
                .map(|twin| twin.setup)
                .or_else(|| all.set_up(index, target, base, review))
            {
                all.targets.extend(review_band(
                    index,
                    target,
                    (setup, &all.scenarios[setup]),
                    review,
                ));
            }
        }
        all
    }

    /// The shared rules that are for this scenario's game.
    pub fn rules_for(&self, scenario: &Draft) -> Vec<Source> {
        let is_for_another = |rules: &Source| {
            let rules = games::open(rules.clone(), scenario.lang());
            rules.is_ok_and(|rules| rules.format.system() != scenario.format.system())
        };
        let shared = self.shared_rules.iter();
        shared
            .filter(|rules| !(self.has_both_games && is_for_another(rules)))
            .cloned()
            .collect()
    }

    fn open(
        &self,
        index: usize,
        target: &TargetFile,
        changes: &Changes,
        read: Reader,
        review: &mut Review,
    ) -> Option<Draft> {
        let (lang, source) = (
            review.lang,
            named(
                &target.scenario,
                at!["target", index, "scenario"],
                read,
                review,
            )?,
        );
        let mut draft = games::open(source, lang)
            .map_err(|problems| review.include(problems))
            .ok()?;
        changes
            .party
            .iter()
            .for_each(|party| draft.take_party(party.clone()));
        self.rules_for(&draft)
            .into_iter()
            .for_each(|rules| draft.take_rules(rules));
        let path = at!["target", index, "play"];
        // The command's tactic is for every target that can play it.
        let can_play = |tactic: &&String| {
            games::system_of(&draft).has_tactics() || *tactic == SKILLED || !self.has_both_games
        };
        let shared = changes.play.as_ref().filter(can_play);
        let was_sound = target.play.is_some() && games::load(draft.clone()).is_ok();
        for (flag, tactic) in [("--play", shared), ("play", target.play.as_ref())] {
            for setting in tactic
                .into_iter()
                .flat_map(|tactic| everyone_plays(flag, tactic))
            {
                draft.set(&setting);
            }
        }
        if was_sound && let Err(problems) = games::load(draft.clone()) {
            problems
                .errors()
                .for_each(|(cause, fix)| review.error(path, cause, fix));
            return None;
        }
        Some(draft)
    }

    /// Gives the place of the new setup.
    fn set_up(
        &mut self,
        index: usize,
        target: &TargetFile,
        base: Draft,
        review: &mut Review,
    ) -> Option<usize> {
        let mut own = Vec::new();
        for (number, text) in target.set.iter().enumerate() {
            match Setting::split("set", text) {
                Some(setting) => own.push(setting),
                None => review.error(
                    at!["target", index, "set", number],
                    t!(review.lang, "target-setting", text),
                    t!(review.lang, "target-setting-fix"),
                ),
            }
        }
        let setup = Setup { base, own };
        match setup.with([].iter()) {
            Ok(scenario) => {
                self.setups.push(setup);
                self.scenarios.push(scenario);
                return Some(self.setups.len() - 1);
            }
            Err(problems) if setup.without_own().is_err() => review.include(problems),
            Err(problems) => problems
                .errors()
                .for_each(|(cause, fix)| review.error(at!["target", index, "set"], cause, fix)),
        }
        None
    }
}

fn named(name: &str, path: &[String], read: Reader, review: &mut Review) -> Option<Source> {
    read(name)
        .map_err(|cause| review.error(path, cause, t!(review.lang, "target-path-fix")))
        .ok()
}

fn review_band(
    index: usize,
    target: &TargetFile,
    (setup, scenario): (usize, &Loaded),
    review: &mut Review,
) -> Option<Target> {
    let (lang, metrics, name) = (review.lang, scenario.model.metrics(), &target.metric);
    let unknown = |name: &str| {
        let known: Vec<&str> = metrics
            .outcomes()
            .map(|(_, metric)| metric.name.as_str())
            .collect();
        review.error(
            at!["target", index, "metric"],
            t!(lang, "target-unknown-metric", name),
            suggestion(name, known.into_iter(), lang),
        );
    };
    let metric = Quantity::parse(name, |name| {
        Some(metrics[metrics.find_as_typed(name)?].clone())
    })
    .map_err(unknown)
    .ok()?;
    let (is_chance, least) = (
        metric.unit() == Unit::Probability,
        if metric.less.is_some() { -1.0 } else { 0.0 },
    );
    let mut number = |key: &str, text: &str, is_allowed: fn(f64) -> bool| {
        let fits_unit = |number: f64| {
            if is_chance {
                (least..=1.0).contains(&number)
            } else {
                !text.contains('%')
            }
        };
        let number = parse_fraction(text).filter(|&number| fits_unit(number) && is_allowed(number));
        if number.is_none() {
            let fix = t!(
                lang,
                format!("target-{key}-{}", if is_chance { "chance" } else { "mean" }),
                name
            );
            review.error(
                at!["target", index, key],
                t!(lang, "bad-value", key, value = text),
                fix,
            );
        }
        number
    };
    let (expect, within) = (
        number("expect", &target.expect, |_| true),
        number(
            "within",
            &target.within,
            if is_chance {
                |within| within > 0.0 && within < 1.0
            } else {
                |within| within > 0.0
            },
        ),
    );
    Some(Target {
        name: target.name.clone(),
        setup,
        metric,
        expect: expect?,
        within: within?,
    })
}
