//! What each thing that a character could do this round is worth.

use super::caveats::{self, Caveat};
use super::race::{LEAST_GAIN, Length, Placing, Race, Runner, Side};
use super::refusal::{character_named, metric_named};
use super::tradeoffs::{Played, Shift};
use super::{Approach, Refusal, Simulator, bad_input, live_game, tradeoffs};
use crate::dice::Seed;
use crate::engine::{CharacterId, Deed, Id, Metric, TurnOption, TurnOptions};
use crate::model::Loaded;
use crate::scenario::Setting;
use crate::stats::Estimate;
use rayon::prelude::*;
use serde::Serialize;

/// For all the options of one character.
const DEFAULT_GAMES: u64 = 200_000;
/// First rounds, played to find whether an option is possible, and then how often it succeeds.
const LOOKS: [u64; 2] = [2_000, 10_000];
/// An option that is possible in a smaller share of turns is mostly the usual play in disguise.
const USUAL: f64 = 0.5;
const TRIALS_FOR_WARNINGS: u64 = 10_000;

#[derive(Serialize)]
pub struct Options {
    pub round: u16,
    pub metric: Metric,
    pub characters: Vec<CharacterOptions>,
    pub declared: Vec<Declared>,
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

/// What another character has said that they will do. They act first.
#[derive(Clone, Serialize)]
pub struct Declared {
    pub name: String,
    pub action: String,
    /// Otherwise their tactic has played the turn in every game.
    pub is_ever_possible: bool,
    #[serde(skip)]
    pub option: TurnOption,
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

#[derive(Clone, Serialize)]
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
    /// An option that names less, and plays the same in every game.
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
    /// With the declared actions ahead of their characters' tactics.
    scenario: Loaded,
    declared: Vec<(CharacterId, TurnOption)>,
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
    pub fn new(
        scenario: &'a Loaded,
        who: Option<&str>,
        declared: &[Setting],
        metric: &str,
    ) -> Result<Self, Refusal> {
        let party = CharacterId::first(scenario.model.survival().names.len());
        let all: Option<Vec<_>> = party
            .map(|who| Some((who, scenario.model.turn_options(who)?)))
            .collect();
        let mut characters = all.ok_or_else(|| bad_input!(scenario.lang(), "options-no-turns"))?;
        let wanted = who
            .map(|name| character_named(scenario, name))
            .transpose()?;
        let mut declared = live_game(scenario)?
            .declared(declared, scenario.lang())
            .map_err(Refusal::BadInput)?;
        declared.retain(|(who, _)| Some(*who) != wanted);
        let mut draft = scenario.draft.clone();
        for (who, option) in &declared {
            let (_, turn) = &characters[who.index()];
            draft.put_line_ahead(&turn.key, &option.line, &turn.lines);
            draft.first_to_act.push(who.index());
        }
        characters.retain(|(who, _)| {
            wanted.map_or(!draft.first_to_act.contains(&who.index()), |wanted| {
                *who == wanted
            })
        });
        if characters.is_empty() {
            return Err(bad_input!(scenario.lang(), "options-all-declared"));
        }
        Ok(Self {
            scenario: Loaded::new(scenario.system, draft)?,
            declared,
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
        let caveats = caveats::of_results(&self.scenario, &as_written);
        let declared = |(who, option): &(CharacterId, TurnOption)| {
            Ok(Declared {
                name: model.survival().names[who.index()].clone(),
                action: option.spelt.clone(),
                is_ever_possible: !simulator.deeds(model, *who, 1..LOOKS[0] + 1)?.is_empty(),
                option: option.clone(),
            })
        };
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
            declared: self
                .declared
                .iter()
                .map(declared)
                .collect::<Result<_, Refusal>>()?,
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
        let found = turn
            .options
            .par_iter()
            .filter_map(|option| self.candidate(who, turn, option, simulator).transpose());
        let (mut candidates, mut echoes, mut runners) =
            (Vec::<Candidate>::new(), Vec::new(), Vec::new());
        // To name the one whom the rules would pick anyway changes nothing, so it needs no games of its own.
        for named in found.collect::<Result<Vec<_>, _>>()? {
            let is_the_same = |bare: &&Candidate| {
                let (own, other) = (&named.option, &bare.option);
                (own.action, &own.to, other.whom.is_none()) == (other.action, &other.to, true)
                    && named.deeds == bare.deeds
            };
            match candidates.iter().find(is_the_same) {
                Some(bare) => echoes.push((bare.option.spelt.clone(), named.option)),
                None => candidates.push(named),
            }
        }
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
                        && other.option.whom == option.whom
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
        for (bare, option) in echoes {
            if let Some(place) = weighed
                .options
                .iter()
                .position(|weighed| weighed.action == bare)
            {
                let echo = WeighedOption {
                    action: option.spelt.clone(),
                    same_as: Some(bare),
                    option,
                    ..weighed.options[place].clone()
                };
                weighed.options.insert(place + 1, echo);
            }
        }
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
