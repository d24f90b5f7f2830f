//! Who lives through all the chapters.

use super::caveats::{Caveat, Gathering};
use super::{Approach, ByName, Provenance, Refusal, Simulator, bad_input};
use crate::campaign::{ChapterFigures, Chronicle, Whereabouts};
use crate::engine::{Method, Results, SampleSize};
use crate::model::{Loaded, Model};
use crate::stats::Estimate;
use crate::text::{Lang, Remark, listed, nearest, t};
use serde::Serialize;

pub const MAX_CHAPTERS: usize = 32;
const DEFAULT_TRIALS: u64 = 300_000;

#[derive(Serialize)]
pub struct CampaignResult {
    pub method: Method,
    pub trials: SampleSize,
    pub metrics: ByName<Estimate>,
    pub curves: ByName<Vec<Estimate>>,
    pub chapters: Vec<ChapterResult>,
    #[serde(skip)]
    pub chronicle: Chronicle,
    #[serde(skip)]
    pub provenance: Provenance,
    #[serde(skip)]
    pub caveats: Vec<Caveat>,
}

/// See [`ChapterFigures`].
#[derive(Serialize)]
pub struct ChapterResult {
    pub scenario: String,
    pub played: Estimate,
    pub risk: Option<Estimate>,
    pub losses: Estimate,
    pub losses_by_place: ByName<Estimate>,
    pub metrics: ByName<Estimate>,
    pub arrivals: Vec<Arrival>,
    /// The characters and groups that no earlier chapter lists. Empty for the first.
    pub newcomers: Vec<String>,
    /// The people that each group brings from an earlier chapter, on average.
    pub groups: ByName<Estimate>,
}

#[derive(Serialize)]
pub struct Arrival {
    pub name: String,
    pub chance: Estimate,
    /// On average, when they do arrive.
    pub state: ByName<Estimate>,
}

pub struct CampaignPlan<'a> {
    chapters: &'a [Loaded],
}

impl<'a> CampaignPlan<'a> {
    pub fn new(chapters: &'a [Loaded]) -> Result<Self, Refusal> {
        let system = |chapter: &Loaded| chapter.draft.format.system();
        match chapters
            .iter()
            .find(|chapter| system(chapter) != system(&chapters[0]))
        {
            Some(odd) => Err(bad_input!(
                odd.lang(),
                "campaign-games",
                file = odd.draft.source().name
            )),
            None => Ok(Self { chapters }),
        }
    }

    pub fn run(&self, simulator: Simulator) -> Result<CampaignResult, Refusal> {
        let models: Vec<&dyn Model> = self
            .chapters
            .iter()
            .map(|chapter| chapter.model.as_ref())
            .collect();
        let turns = |model: &&dyn Model| usize::from(model.rounds()) * model.survival().names.len();
        let largest = models
            .iter()
            .copied()
            .max_by_key(turns)
            .unwrap_or(models[0]);
        let approach = simulator.approach_for(largest, DEFAULT_TRIALS, models.len())?;
        let Approach::Sample(effort) = approach else {
            return Err(bad_input!(self.chapters[0].lang(), "campaign-not-exact"));
        };
        let chronicle = simulator.campaign(&models, effort)?;

        let each = chronicle
            .names
            .iter()
            .map(|name| format!("survival.{name}"))
            .zip(&chronicle.survival);
        let party = [
            ("survivors", &chronicle.survivors),
            ("any_loss", &chronicle.any_loss),
            ("wipe", &chronicle.wipe),
        ];
        let further_loss = chronicle
            .further_loss
            .iter()
            .map(|curve| ("further_loss", curve));
        let party = party.into_iter().chain(further_loss);
        let curves = each.chain(party.map(|(name, curve)| (name.to_owned(), curve)));
        let caveats = (0..models.len())
            .flat_map(|index| self.caveats(index, &chronicle, simulator))
            .collect();
        Ok(CampaignResult {
            method: Method::MonteCarlo,
            trials: SampleSize::Games(chronicle.trials),
            metrics: curves
                .clone()
                .map(|(name, curve)| (name, curve[models.len()]))
                .collect(),
            curves: curves.map(|(name, curve)| (name, curve.clone())).collect(),
            chapters: (0..models.len())
                .map(|index| self.chapter(index, &chronicle))
                .collect(),
            chronicle,
            provenance: simulator.provenance(approach),
            caveats,
        })
    }

    fn chapter(&self, index: usize, chronicle: &Chronicle) -> ChapterResult {
        let (scenario, figures) = (&self.chapters[index], &chronicle.chapters[index]);
        let ChapterFigures {
            played,
            risk,
            losses,
            ..
        } = *figures;
        let outcomes = scenario.model.metrics().outcomes();
        let places = figures.losses_by_place.iter();
        let arrival = |(&member, state): (&usize, &Vec<(&str, Estimate)>)| Arrival {
            name: chronicle.names[member].clone(),
            chance: chronicle.survival[member][index],
            state: state
                .iter()
                .map(|&(name, mean)| (name.to_owned(), mean))
                .collect(),
        };
        let new_characters = figures
            .cast
            .iter()
            .filter(|&&member| !chronicle.has_appeared(member, index));
        let new_groups = figures
            .groups
            .iter()
            .filter(|group| group.people.is_none() && figures.risk.is_some());
        let newcomers = new_characters
            .map(|&member| &chronicle.names[member])
            .chain(new_groups.map(|group| &group.name));
        ChapterResult {
            newcomers: newcomers.filter(|_| index > 0).cloned().collect(),
            groups: figures
                .groups
                .iter()
                .filter_map(|group| Some((group.name.clone(), group.people?)))
                .collect(),
            scenario: scenario.title(),
            played,
            risk,
            losses,
            losses_by_place: places
                .filter_map(|(place, losses)| match place {
                    Whereabouts::Place(name) => Some((name.clone(), *losses)),
                    Whereabouts::LeftBehind | Whereabouts::BeforePlay => None,
                })
                .collect(),
            metrics: outcomes
                .filter_map(|(id, metric)| Some((metric.name.clone(), figures.values[id.index()]?)))
                .collect(),
            arrivals: figures
                .cast
                .iter()
                .zip(&figures.conditions)
                .map(arrival)
                .collect(),
        }
    }

    fn caveats(&self, index: usize, chronicle: &Chronicle, simulator: Simulator) -> Vec<Caveat> {
        let (scenario, figures) = (&self.chapters[index], &chronicle.chapters[index]);
        let (model, lang) = (scenario.model.as_ref(), scenario.lang());
        let mut remarks = Vec::from_iter(namesakes(index, chronicle, lang));
        remarks.extend(replaced(scenario, index, chronicle));
        if figures.risk.is_some() {
            let results = Results {
                method: Method::MonteCarlo,
                seed: simulator.seed,
                trials: chronicle.trials,
                rounds_played: 0,
                is_partial: false,
                values: figures
                    .values
                    .iter()
                    .map(|value| value.unwrap_or(Estimate::exact(0.0)))
                    .collect(),
                curves: Vec::new(),
            };
            let warnings = model.warnings(&results, lang).into_iter();
            remarks.extend(warnings.map(|warning| warning.text));
            let lines = Gathering::new(scenario);
            lines.add_lines(0, model, &results);
            remarks.extend(lines.finish().into_iter().map(|caveat| caveat.remark));
        }
        let of_chapter = |remark: Remark| remark.only_in(scenario.title());
        remarks.into_iter().map(of_chapter).collect()
    }
}

/// What the chapter's file gives in vain.
fn replaced(chapter: &Loaded, index: usize, chronicle: &Chronicle) -> Option<Remark> {
    let cast = chronicle.chapters[index].cast.iter().enumerate();
    let veterans = cast.filter(|&(_, &member)| chronicle.has_appeared(member, index));
    let given = veterans.filter_map(|(place, &member)| {
        let keys = chapter.system.carried.iter().copied();
        let keys: Vec<_> = keys
            .filter(|key| chapter.draft.gives_character(place, key))
            .map(|key| {
                if chapter.draft.speaks_plainly {
                    chapter.draft.key_shown(&format!("party.{place}.{key}"))
                } else {
                    key.to_owned()
                }
            })
            .collect();
        (!keys.is_empty()).then(|| format!("{} ({})", chronicle.names[member], listed(keys)))
    });
    let (given, lang) = (listed(given), chapter.lang());
    let fact = (!given.is_empty()).then(|| t!(lang, "warn-replaced", given))?;
    Some(Remark::new(fact, t!(lang, "warn-replaced-fix")))
}

/// A misspelt name would bring a wounded or a dead character back in full health.
fn namesakes(index: usize, chronicle: &Chronicle, lang: Lang) -> impl Iterator<Item = Remark> {
    let (cast, names) = (&chronicle.chapters[index].cast, &chronicle.names);
    // Names are numbered as they first appear.
    let earlier = chronicle.chapters[..index]
        .iter()
        .flat_map(|chapter| &chapter.cast)
        .max()
        .map_or(0, |last| last + 1);
    cast.iter()
        .filter(move |&&member| member >= earlier)
        .filter_map(move |&member| {
            let left_out = (0..earlier).filter(|known| !cast.contains(known));
            let known = nearest(&names[member], left_out.map(|known| names[known].as_str()))?;
            let fact = t!(lang, "warn-namesakes", new = names[member], known);
            Some(Remark::new(fact, t!(lang, "warn-namesakes-fix")))
        })
}
