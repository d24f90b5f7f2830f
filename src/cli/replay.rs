//! `onslaught replay`

use super::output::Delivery;
use super::{Console, Failure, args, input};
use crate::dice::Seed;
use crate::report::{OutputFile, Screen, json};
use crate::sim::{self, Wanted};
use crate::text::{Word, listed, t};

/// As many as `run` plays by default.
const SEARCHED: u64 = 1_000_000;

pub fn replay(args: &args::Replay, console: Console) -> Result<(), Failure> {
    let (lang, seed) = (console.lang, Seed(args.playing.seed));
    let scenario = input::scenario(&args.scenario, &args.changes, lang)?;
    let model = scenario.model.as_ref();
    let folder = console.folder(
        "replay",
        args.out.as_deref(),
        Some(&scenario),
        &args.changes.inputs(&[Some(&args.scenario)]),
    )?;
    let (wanted, limit) = (
        args.find.unwrap_or(Wanted::Typical),
        args.playing.trials.unwrap_or(SEARCHED),
    );
    let trial = match args.trial {
        Some(trial) => trial,
        None => {
            let found = sim::find(model, wanted, seed, limit, &args.playing.start(lang)?)?;
            found.ok_or_else(|| {
                Failure::Other(t!(
                    lang,
                    "replay-not-found",
                    kind = wanted.key(),
                    count = lang.count(limit)
                ))
            })?
        }
    };

    let replay = model.replay(seed, trial, lang);
    let survival = model.survival();
    let lost = listed(
        survival
            .names
            .iter()
            .enumerate()
            .filter(|&(who, _)| replay.values[survival.each.of(who).metric.index()] == 0)
            .map(|(_, name)| name),
    );
    let tell = |mut screen: Screen| {
        screen.heading(&scenario.title());
        screen.aside(&t!(lang, "replay-which", trial, seed = seed.0.to_string()));
        screen.replay(&replay, lang);
        screen.heading(&if lost.is_empty() {
            t!(lang, "replay-nobody-lost")
        } else {
            t!(lang, "replay-lost", lost)
        });
        screen
    };
    // A post on a forum wraps itself.
    let files = vec![OutputFile::new(
        "replay.txt",
        tell(Screen::new(10_000)).plain(),
    )];
    console.deliver(
        Delivery {
            screen: tell(console.screen()),
            json: json::replay(&replay, model.metrics()),
            files,
        },
        folder.as_ref(),
        "replay.json",
    )
}
