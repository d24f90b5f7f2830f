//! What each thing that a character could do this round is worth.

use super::caveats::{self, Caveat};
use super::race::{LEAST_GAIN, Length, Placing, Race, Runner, Side};
use super::refusal::{character_named, metric_named};
use super::tradeoffs::{Played, Shift};
use super::{Approach, Refusal, Simulator, bad_input, tradeoffs};
use crate::dice::Seed;
use crate::engine::{CharacterId, Deed, Id, Metric, TurnOption, TurnOptions};
use crate::model::Loaded;
use crate::stats::Estimate;
use rayon::prelude::*;
use serde::Serialize;

/// For all the options of one character.
const DEFAULT_GAMES: u64 = 800_000;
/// First rounds, played to find whether an option is possible, and then how often it succeeds.
const LOOKS: [u64; 2] = [2_000, 12_000];
/// An option that is possible in a smaller share of turns is mostly the usual play in disguise.
const USUAL: f64 = 0.5;
const TRIALS_FOR_WARNINGS: u64 = 20_000;

#[derive(Serialize)]
pub struct Options {
    pub round: u16,
    pub metric: Metric,
    pub characters: Vec<CharacterOptions>,
    /// The games that a chance of success rests on.
    #[serde(skip)]
    pub first_rounds: u64,
    #[serde(skip)]
    pub is_exact: bool,
    #[serde(skip)]
    pub seed: Seed,
    #[serde(skip)]
    pub caveats: Vec<Caveat>,
}

#[derive(Serialize)]
pub struct CharacterOptions {
    pub name: String,
    /// The best first. Empty for one who cannot act this round.
    pub options: Vec<WeighedOption>,
    pub conflict: Option<Conflict>,
    /// What the best costs, against the scenario's own play.
    pub gives_up: Vec<Shift>,
}

#[derive(Serialize)]
pub struct WeighedOption {
    /// As a tactic's line.
    pub action: String,
    #[serde(flatten)]
    pub placing: Placing,
    /// The chance that it can be tried when the character's turn comes.
    pub possible: Estimate,
    /// The chance that it works, if it is tried.
    pub success: Estimate,
    /// Whoever or whatever it is aimed at, if that is always the same.
    pub target: Option<String>,
    /// An option that names no exit, and plays the same in every game.
    pub same_as: Option<String>,
    #[serde(skip)]
    pub option: TurnOption,
}

/// The best for the character is not among the best for the party.
#[derive(Serialize)]
pub struct Conflict {
    pub for_self: String,
    /// Of the best for the party, the one that is best for the character.
    pub for_party: String,
    pub own_gain: Estimate,
    pub party_cost: Estimate,
}

impl CharacterOptions {
    /// Those that can be tried in at least this share of the turns that the character gets.
    pub fn possible_in(&self, share: f64) -> impl Iterator<Item = &WeighedOption> + Clone {
        let most = self
            .options
            .iter()
            .map(|option| option.possible.value)
            .fold(0.0, f64::max);
        self.options
            .iter()
            .filter(move |option| option.same_as.is_none() && option.possible.value >= share * most)
    }

    /// Those worth recommending.
    pub fn usual(&self) -> impl Iterator<Item = &WeighedOption> + Clone {
        self.possible_in(USUAL)
    }

    /// The best of the usual ones, and those tied with it.
    pub fn best(&self) -> impl Iterator<Item = &WeighedOption> + Clone {
        self.usual().filter(|option| option.placing.tied)
    }

    fn find_conflict(&self, race: &Race) -> Option<Conflict> {
        let by_survival = |a: &&WeighedOption, b: &&WeighedOption| {
            b.placing.own().value.total_cmp(&a.placing.own().value)
        };
        let loyal = self.best().min_by(by_survival)?;
        let rivals: Vec<_> = self.usual().filter(|option| !option.placing.tied).collect();
        let gain = |rival: &WeighedOption| {
            race.lead(rival.placing.runner, loyal.placing.runner, Side::Own)
        };
        let gains: Vec<_> = rivals.iter().map(|rival| gain(rival)).collect();
        let tempting = rivals
            .into_iter()
            .zip(race.are_real(&gains))
            .filter(|(rival, is_real)| *is_real && gain(rival).estimate.value >= LEAST_GAIN);
        let selfish = tempting.map(|(rival, _)| rival).min_by(by_survival)?;
        Some(Conflict {
            for_self: selfish.action.clone(),
            for_party: loyal.action.clone(),
            own_gain: gain(selfish).estimate,
            party_cost: race
                .lead(loyal.placing.runner, selfish.placing.runner, Side::Party)
                .estimate,
        })
    }
}

pub struct OptionsPlan<'a> {
    scenario: &'a Loaded,
    metric: &'a Metric,
    characters: Vec<(CharacterId, TurnOptions)>,
}

/// An option that has been seen to be possible.
struct Candidate {
    option: TurnOption,
    variant: Loaded,
    deeds: Vec<Deed>,
}

impl<'a> OptionsPlan<'a> {
    pub fn new(scenario: &'a Loaded, who: Option<&str>, metric: &str) -> Result<Self, Refusal> {
        let party = CharacterId::first(scenario.model.survival().names.len());
        let all: Option<Vec<_>> = party
            .map(|who| Some((who, scenario.model.turn_options(who)?)))
            .collect();
        let mut characters = all.ok_or_else(|| bad_input!(scenario.lang(), "options-no-turns"))?;
        if let Some(name) = who {
            let wanted = character_named(scenario, name)?;
            characters.retain(|(who, _)| *who == wanted);
        }
        Ok(Self {
            scenario,
            metric: metric_named(scenario, metric)?.1,
            characters,
        })
    }

    pub fn run(&self, simulator: Simulator) -> Result<Options, Refusal> {
        let model = self.scenario.model.as_ref();
        let length = match simulator.approach {
            Some(approach) => Length::Each(approach.fixed_size()),
            None => Length::Shared(simulator.affordable_trials(
                model,
                DEFAULT_GAMES,
                self.characters.len(),
            )?),
        };
        let aside = Approach::trials(simulator.at_most_asked(simulator.affordable_trials(
            model,
            TRIALS_FOR_WARNINGS,
            20,
        )?));
        let as_written = simulator.results(model, aside)?;
        let caveats = caveats::of_results(self.scenario, &as_written);
        // Each character's best option is played to the full, whatever else is.
        let each = match length {
            Length::Each(size) => size.games_played(),
            Length::Shared(games) => games,
        };
        simulator.watch.expect(each * self.characters.len() as u64);
        let characters = self.characters.iter().map(|(who, turn)| {
            simulator.watch.forgo(each);
            self.weigh(*who, turn, length, (model, &as_written), simulator)
        });
        Ok(Options {
            round: model.first_round(),
            metric: self.metric.clone(),
            characters: characters.collect::<Result<_, _>>()?,
            first_rounds: simulator.at_most_asked(LOOKS[1]),
            is_exact: matches!(simulator.approach, Some(Approach::Exact)),
            seed: simulator.seed,
            caveats,
        })
    }

    /// None if the option is never possible.
    fn candidate(
        &self,
        who: CharacterId,
        turn: &TurnOptions,
        option: &TurnOption,
        simulator: Simulator,
    ) -> Result<Option<Candidate>, Refusal> {
        let mut draft = self.scenario.draft.clone();
        draft.put_line_ahead(&turn.key, &option.line, &turn.lines);
        let variant = Loaded::new(self.scenario.system, draft)?;
        // Learning each variant anew would add noise as large as the gaps between them.
        self.scenario.lend_skill(&variant);
        let (mut deeds, mut played) = (Vec::new(), 0);
        for games in LOOKS.map(|games| simulator.at_most_asked(games)) {
            deeds.extend(simulator.deeds(variant.model.as_ref(), who, played + 1..games + 1)?);
            if deeds.is_empty() {
                return Ok(None);
            }
            played = games;
        }
        Ok(Some(Candidate {
            option: option.clone(),
            variant,
            deeds,
        }))
    }

    fn weigh(
        &self,
        who: CharacterId,
        turn: &TurnOptions,
        length: Length,
        as_written: Played,
        simulator: Simulator,
    ) -> Result<CharacterOptions, Refusal> {
        let name = self.scenario.model.survival().names[who.index()].clone();
        let mut weighed = CharacterOptions {
            name,
            options: Vec::new(),
            conflict: None,
            gives_up: Vec::new(),
        };
        let candidates = turn
            .options
            .par_iter()
            .filter_map(|option| self.candidate(who, turn, option, simulator).transpose());
        let (candidates, mut runners) = (candidates.collect::<Result<Vec<_>, _>>()?, Vec::new());
        let turns = candidates
            .iter()
            .map(|candidate| candidate.deeds.len())
            .max()
            .unwrap_or(0);
        for Candidate { variant, deeds, .. } in &candidates {
            let mut runner = Runner::new(
                variant.model.as_ref(),
                metric_named(variant, &self.metric.name)?.0,
                who,
            );
            runner.sets_the_pace = deeds.len() as f64 >= USUAL * turns as f64;
            runners.push(runner);
        }
        if runners.is_empty() {
            return Ok(weighed);
        }
        let race = Race::run(&runners, length, simulator)?;
        let option = |placing: Placing| {
            let Candidate { option, deeds, .. } = &candidates[placing.runner];
            let (tried, worked) = (
                deeds.len() as u64,
                deeds.iter().filter(|deed| deed.has_succeeded).count(),
            );
            let twin = candidates[..placing.runner]
                .iter()
                .enumerate()
                .find(|(index, other)| {
                    other.option.action == option.action
                        && other.option.to.is_none()
                        && other.deeds == *deeds
                        && race.are_alike(*index, placing.runner)
                });
            WeighedOption {
                action: option.spelt.clone(),
                possible: Estimate::wilson(tried, simulator.at_most_asked(LOOKS[1])),
                success: Estimate::wilson(worked as u64, tried),
                target: deeds[0]
                    .target
                    .clone()
                    .filter(|_| deeds.iter().all(|deed| deed.target == deeds[0].target)),
                same_as: twin.map(|(_, twin)| twin.option.spelt.clone()),
                option: option.clone(),
                placing,
            }
        };
        weighed.options = race.placings().into_iter().map(option).collect();
        weighed.conflict = weighed.find_conflict(&race);
        let best = candidates[weighed.options[0].placing.runner]
            .variant
            .model
            .as_ref();
        let results = simulator.results(best, Approach::trials(as_written.1.trials))?;
        weighed.gives_up = tradeoffs::given_up(as_written, (best, &results));
        Ok(weighed)
    }
}
