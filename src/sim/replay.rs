//! The events of one trial of a run, and the search for a trial worth telling.

use super::trial::{self, RoundObserver};
use super::{Playable, Stopped, Values, Watch, chunk_size, outcomes};
use crate::dice::Seed;
use crate::engine::{Curve, Game, Interim, MetricId, Observer, Seating};

/// All that happened in one trial.
pub struct Transcript<Event> {
    /// The events of each round played, from round 0.
    pub rounds: Vec<Vec<Event>>,
    /// Each metric's value at the end.
    pub values: Vec<i32>,
    pub seating: Seating,
}

struct Diary<Event> {
    values: Values,
    rounds: Vec<Vec<Event>>,
}

impl<Event> Observer<Event> for Diary<Event> {
    const LISTENS: bool = true;

    fn add(&mut self, metric: MetricId, change: i32) {
        Observer::<Event>::add(&mut self.values, metric, change);
    }

    fn shift(&mut self, curve: Curve, change: i32) {
        self.add(curve.metric, change);
    }

    fn tell<Told: Into<Event>>(&mut self, event: impl FnOnce() -> Told) {
        if let Some(round) = self.rounds.last_mut() {
            round.push(event().into());
        }
    }
}

impl<Event> RoundObserver<Event> for Diary<Event> {
    fn begin_trial(&mut self) {
        self.rounds = vec![Vec::new()];
    }

    fn next_round(&mut self) {
        self.rounds.push(Vec::new());
    }
}

/// The trial as far as round `last`.
pub fn transcript<G: Game>(game: &G, seed: Seed, number: u64, last: u16) -> Transcript<G::Event> {
    let mut trial = trial::start(
        game,
        Diary {
            values: Values::default(),
            rounds: Vec::new(),
        },
    );
    trial.log.values.restart(game);
    trial::reset(&mut trial, seed, number);
    trial::play_on(&mut trial, last, |trial| {
        trial.game.play_round(trial.round, trial)
    });
    Transcript {
        seating: *G::seating(&mut trial.state),
        values: trial.log.values.now,
        rounds: trial.log.rounds,
    }
}

crate::text::words! {
    /// A kind of game to look for.
    pub enum Wanted: "wanted" {
        Wipe = "wipe",
        Loss = "loss",
        Clean = "clean",
        Typical = "typical",
    }
}

/// The first such trial among the first `limit`. A typical one has the median number of survivors.
pub fn find(
    game: &dyn Playable,
    wanted: Wanted,
    seed: Seed,
    limit: u64,
    watch: &dyn Watch,
) -> Result<Option<u64>, Stopped> {
    let survival = game.survival();
    let everyone = (survival.names.len() - survival.already_lost.size()) as i32;
    let survivors = |trials| outcomes(game, survival.survivors.metric, seed, trials, watch);
    let fitting = match wanted {
        Wanted::Wipe => 0..=0,
        Wanted::Loss => 0..=everyone - 1,
        Wanted::Clean => everyone..=everyone,
        Wanted::Typical => {
            let size = limit.min(10_001);
            watch.expect(size);
            let mut sample = survivors(1..size + 1)?;
            sample.sort_unstable();
            sample[sample.len() / 2]..=sample[sample.len() / 2]
        }
    };
    // A typical game is sure to come soon; another kind may take the whole search.
    if wanted != Wanted::Typical {
        watch.expect(limit);
    }
    let mut searched = 0;
    while searched < limit {
        let until = (searched + searched.clamp(64, 256 * chunk_size(game))).min(limit);
        if let Some(index) = survivors(searched + 1..until + 1)?
            .iter()
            .position(|count| fitting.contains(count))
        {
            return Ok(Some(searched + 1 + index as u64));
        }
        searched = until;
        watch.found(Interim::Searched(searched));
    }
    Ok(None)
}
