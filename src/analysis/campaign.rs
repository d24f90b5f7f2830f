//! Who lives through all the chapters.

use super::caveats::{Caveat, Gathering};
use super::{Approach, ByName, Provenance, Refusal, Simulator, bad_input};
use crate::campaign::{ChapterFigures, Chronicle, Whereabouts};
use crate::engine::{Method, Metric, Results, SampleSize};
use crate::model::{Loaded, Model};
use crate::sim::Effort;
use crate::stats::Estimate;
use crate::text::{Lang, Remark, listed, nearest, t};
use serde::Serialize;

pub const MAX_CHAPTERS: usize = 32;
const DEFAULT_TRIALS: u64 = 100_000;
/// More games would not sharpen a figure that moves more than that with the luck of practice.
const MOST_SKILLED_TRIALS: u64 = 30_000;

#[derive(Serialize)]
pub struct CampaignResult {
    pub method: Method,
    pub trials: SampleSize,
    pub metrics: ByName<Estimate>,
    pub curves: ByName<Vec<Estimate>>,
    pub chapters: Vec<ChapterResult>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub skilled: Option<SkilledCampaign>,
    #[serde(skip)]
    pub chronicle: Chronicle,
    #[serde(skip)]
    pub provenance: Provenance,
    #[serde(skip)]
    pub caveats: Vec<Caveat>,
}

/// The same chapters under skilled play.
#[derive(Serialize)]
pub struct SkilledCampaign {
    pub trials: SampleSize,
    pub metrics: ByName<Estimate>,
    pub curves: ByName<Vec<Estimate>>,
    #[serde(skip)]
    pub chronicle: Chronicle,
}

impl Chronicle {
    /// Each metric of the whole campaign, by its name.
    fn curves(&self) -> impl Iterator<Item = (String, &Vec<Estimate>)> {
        let each = self
            .names
            .iter()
            .map(|name| format!("survival.{name}"))
            .zip(&self.survival);
        let party = [
            ("survivors", &self.survivors),
            ("any_loss", &self.any_loss),
            ("wipe", &self.wipe),
        ];
        let party = party.into_iter().chain(
            self.further_loss
                .iter()
                .map(|curve| ("further_loss", curve)),
        );
        each.chain(party.map(|(name, curve)| (name.to_owned(), curve)))
    }

    fn owned_curves(&self) -> ByName<Vec<Estimate>> {
        self.curves()
            .map(|(name, curve)| (name, curve.clone()))
            .collect()
    }

    pub(super) fn at_the_end(&self) -> ByName<Estimate> {
        self.curves()
            .map(|(name, curve)| (name, curve[self.chapters.len()]))
            .collect()
    }
}

pub(super) fn models(chapters: &[Loaded]) -> Vec<&dyn Model> {
    chapters
        .iter()
        .map(|chapter| chapter.model.as_ref())
        .collect()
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

    /// For one of so many campaigns, each with `usual` trials by default.
    pub(super) fn effort(
        &self,
        usual: u64,
        campaigns: usize,
        simulator: Simulator,
    ) -> Result<Effort, Refusal> {
        let models = models(self.chapters);
        let turns = |model: &&dyn Model| usize::from(model.rounds()) * model.survival().names.len();
        let largest = models
            .iter()
            .copied()
            .max_by_key(turns)
            .unwrap_or(models[0]);
        match simulator.approach_for(largest, usual, campaigns * models.len())? {
            Approach::Sample(effort) => Ok(effort),
            Approach::Exact => Err(bad_input!(self.chapters[0].lang(), "campaign-not-exact")),
        }
    }

    /// A metric of the whole campaign, as a user has typed it.
    pub(super) fn metric(&self, typed: &str) -> Option<Metric> {
        let of_chapter = |model: &dyn Model| {
            let (id, survival) = (model.metrics().find_as_typed(typed)?, model.survival());
            let each = (0..survival.names.len()).map(|who| survival.each.of(who));
            let mut followed = each.chain([survival.survivors, survival.any_loss, survival.wipe]);
            followed
                .any(|curve| curve.metric == id)
                .then(|| model.metrics()[id].clone())
        };
        let mut metric = models(self.chapters).into_iter().find_map(of_chapter)?;
        // More may take part in a campaign than in any chapter.
        metric.family.limits = None;
        Some(metric)
    }

    /// `skilled` are the same chapters under skilled play, if their figures are wanted too. `foretell` is then given those of ordinary play first.
    pub fn run(
        &self,
        skilled: Option<&[Loaded]>,
        foretell: &dyn Fn(&Chronicle),
        simulator: Simulator,
    ) -> Result<CampaignResult, Refusal> {
        let effort = self.effort(DEFAULT_TRIALS, 1, simulator)?;
        let chronicle = simulator.campaign(&models(self.chapters), effort)?;
        let of_skill = |chapters| {
            foretell(&chronicle);
            let chronicle = simulator.campaign(
                &models(chapters),
                Effort::Trials(chronicle.trials.min(MOST_SKILLED_TRIALS)),
            )?;
            Ok::<_, Refusal>(SkilledCampaign {
                trials: SampleSize::Games(chronicle.trials),
                metrics: chronicle.at_the_end(),
                curves: chronicle.owned_curves(),
                chronicle,
            })
        };
        let caveats = (0..self.chapters.len())
            .flat_map(|index| self.caveats(index, &chronicle, simulator))
            .collect();
        Ok(CampaignResult {
            method: Method::MonteCarlo,
            trials: SampleSize::Games(chronicle.trials),
            metrics: chronicle.at_the_end(),
            curves: chronicle.owned_curves(),
            skilled: skilled.map(of_skill).transpose()?,
            chapters: (0..self.chapters.len())
                .map(|index| self.chapter(index, &chronicle))
                .collect(),
            chronicle,
            provenance: simulator.provenance(Approach::Sample(effort)),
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

    pub(super) fn caveats(
        &self,
        index: usize,
        chronicle: &Chronicle,
        simulator: Simulator,
    ) -> Vec<Caveat> {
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
