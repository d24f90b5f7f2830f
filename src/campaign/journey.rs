//! One party's way through the chapters.

use super::Campaign;
use super::chronicle::{ChapterTally, Tally};
use crate::dice::{Seed, Seeded};
use crate::engine::{Chapter, CharacterId, Id, Seating, Set, Trial};
use crate::sim::{Values, play_out, trial};

#[derive(Clone)]
pub enum Fate<Kept> {
    /// No chapter so far has listed them.
    New,
    GoesOn(Kept),
    Lost,
}

impl<Kept> Fate<Kept> {
    pub fn is_lost(&self) -> bool {
        matches!(self, Self::Lost)
    }
}

/// Plays campaigns on one thread.
pub struct Journey<'a, G: Chapter> {
    campaign: &'a Campaign<G>,
    trials: Vec<Trial<'a, G, Seeded, Values>>,
    party: Vec<Fate<G::Kept>>,
    already_lost: usize,
    /// The metrics of the chapter just played, in the order of its file.
    values: Vec<i32>,
}

impl<'a, G: Chapter> Journey<'a, G> {
    pub fn new(campaign: &'a Campaign<G>) -> Self {
        let trials = campaign
            .stages
            .iter()
            .map(|stage| trial::start(&stage.game, Values::default()));
        Self {
            campaign,
            trials: trials.collect(),
            party: vec![Fate::New; campaign.names.len()],
            already_lost: campaign.already_lost().len(),
            values: Vec::new(),
        }
    }

    pub fn record(&mut self, seed: Seed, number: u64, tally: &mut Tally) {
        self.party.fill(Fate::New);
        tally.trials += 1;
        for (index, chapter) in tally.chapters.iter_mut().enumerate() {
            self.play(index, seed, number, Some(chapter));
            chapter.end_with(
                self.party.iter().map(|fate| !fate.is_lost()),
                self.already_lost,
            );
        }
    }

    pub fn party_before(&mut self, chapter: usize, seed: Seed, number: u64) -> Vec<Fate<G::Kept>> {
        self.party.fill(Fate::New);
        (0..chapter).for_each(|index| self.play(index, seed, number, None));
        self.party.clone()
    }

    fn play(
        &mut self,
        index: usize,
        seed: Seed,
        number: u64,
        mut tally: Option<&mut ChapterTally>,
    ) {
        let (stage, trial) = (&self.campaign.stages[index], &mut self.trials[index]);
        if !stage.has_anyone(&self.party) {
            return;
        }
        let seating = Seating::of(&stage.game, number);
        let game = seating.game;
        trial.game = game;
        trial.log.restart(game);
        // The first chapter has the dice of a run of it.
        trial::reset(
            trial,
            if index == 0 {
                seed
            } else {
                seed.fresh(index as u64)
            },
            number,
        );
        stage.receive(&self.party, number, &mut trial.state, &mut trial.log);

        let present =
            (0..stage.cast.len()).filter(|&listed| !self.party[stage.cast[listed]].is_lost());
        let present: Set<CharacterId> = present.map(CharacterId::new).collect();
        if let Some(tally) = &mut tally {
            for listed in present {
                tally.arrive(
                    listed,
                    game.condition(&trial.state, seating.seat(listed.index())),
                );
            }
        }
        play_out(trial);

        let mut lost = 0;
        for listed in present {
            let (who, fate) = (
                seating.seat(listed.index()),
                &mut self.party[stage.cast[listed.index()]],
            );
            let mut kept = match std::mem::replace(fate, Fate::Lost) {
                Fate::GoesOn(kept) => kept,
                Fate::New | Fate::Lost => G::Kept::default(),
            };
            if game.goes_on(&trial.state, who) {
                game.keep(&trial.state, who, &mut kept);
                *fate = Fate::GoesOn(kept);
            } else {
                lost += 1;
            }
        }
        if let Some(tally) = tally {
            self.values.resize(trial.log.now.len(), 0);
            seating.relist(&trial.log.now, &mut self.values);
            tally.record(stage.game.survival(), present, &mut self.values, lost);
        }
    }
}
