//! What the tests of every game share.

use crate::dice::Scripted;
use crate::engine::{Game, Trial};
use crate::model::Loaded;
use crate::scenario::{Draft, Setting, Source};
use crate::sim::Tally;
use crate::text::Lang;
use proptest::test_runner::{Config, RngSeed};

/// So many cases of a property test, the same ones every time.
pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}

/// A scenario with some `--set`s, separated by semicolons.
pub fn draft(toml: &str, settings: &str) -> Draft {
    let mut draft = super::open(Source::new("test.toml", toml), Lang::En).unwrap();
    for setting in settings
        .split(';')
        .filter(|setting| !setting.trim().is_empty())
    {
        draft.set(&Setting::parse("--set", setting, Lang::En).unwrap());
    }
    draft
}

#[track_caller]
pub fn load(toml: &str, settings: &str) -> Loaded {
    super::load(draft(toml, settings))
        .unwrap_or_else(|problems| panic!("{}", problems.render(false, 100)))
}

/// A game played with scripted dice.
pub type Rehearsal<G> = Trial<'static, G, Scripted, Tally>;

impl<G: Game> Rehearsal<G> {
    /// The game as round 1 is about to begin, after the rolls before it.
    #[track_caller]
    pub fn begin(game: G, faces: &[u8]) -> Self {
        let game: &'static G = Box::leak(Box::new(game));
        let mut trial = Trial {
            game,
            round: 0,
            state: game.start().clone(),
            dice: Scripted::default(),
            log: Tally::new(game),
        };
        trial.with(faces, |trial| game.prepare(trial));
        trial
    }

    /// Does something with exactly these dice.
    #[track_caller]
    pub fn with<T>(&mut self, faces: &[u8], act: impl FnOnce(&mut Self) -> T) -> T {
        self.dice = Scripted::new(faces);
        let result = act(self);
        self.dice.assert_used_up();
        result
    }

    #[track_caller]
    pub fn round(&mut self, round: u16, faces: &[u8]) -> &mut Self {
        self.round = round;
        self.with(faces, |trial| trial.game.play_round(round, trial));
        self
    }

    #[track_caller]
    pub fn metric(&self, name: &str) -> i32 {
        self.log.values()[self.game.metrics().find(name).unwrap().index()]
    }

    /// `expect("survivors=1 bitten.Ada=1")`
    #[track_caller]
    pub fn expect(&mut self, metrics: &str) -> &mut Self {
        let names = metrics
            .split(' ')
            .map(|pair| pair.split_once('=').unwrap().0);
        assert_eq!(
            names
                .map(|name| format!("{name}={}", self.metric(name)))
                .collect::<Vec<_>>()
                .join(" "),
            metrics
        );
        self
    }
}
