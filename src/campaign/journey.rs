//! One party's way through the chapters.

use super::Campaign;
use super::chronicle::{ChapterTally, Tally};
use crate::dice::{Seed, Seeded};
use crate::engine::{Chapter, Id, People, Set, Trial};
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

/// Everyone whom a campaign follows, between two chapters.
#[derive(Clone)]
pub struct Company<Kept> {
    pub party: Vec<Fate<Kept>>,
    /// None for a group that no chapter played so far has listed.
    pub groups: Vec<Option<People>>,
}

/// Plays campaigns on one thread.
pub struct Journey<'a, G: Chapter> {
    campaign: &'a Campaign<G>,
    trials: Vec<Trial<'a, G, Seeded, Values>>,
    company: Company<G::Kept>,
    already_lost: usize,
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
            company: Company {
                party: vec![Fate::New; campaign.names.len()],
                groups: vec![None; campaign.group_names.len()],
            },
            already_lost: campaign.already_lost().len(),
        }
    }

    fn set_out(&mut self) {
        self.company.party.fill(Fate::New);
        self.company.groups.fill(None);
    }

    pub fn record(&mut self, seed: Seed, number: u64, tally: &mut Tally) {
        self.set_out();
        tally.trials += 1;
        for (index, chapter) in tally.chapters.iter_mut().enumerate() {
            self.play(index, seed, number, Some(chapter));
            chapter.end_with(
                self.company.party.iter().map(|fate| !fate.is_lost()),
                self.already_lost,
            );
        }
    }

    pub fn company_before(&mut self, chapter: usize, seed: Seed, number: u64) -> Company<G::Kept> {
        self.set_out();
        (0..chapter).for_each(|index| self.play(index, seed, number, None));
        self.company.clone()
    }

    fn play(
        &mut self,
        index: usize,
        seed: Seed,
        number: u64,
        mut tally: Option<&mut ChapterTally>,
    ) {
        let (stage, trial) = (&self.campaign.stages[index], &mut self.trials[index]);
        let (game, present) = (&stage.game, stage.present(&self.company));
        if present.is_empty() {
            return;
        }
        // With nobody in play no round is played, but the fates that the file gives still count.
        let is_played = stage.has_anyone_in_play(&self.company);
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
        stage.receive(&self.company, &mut trial.state, &mut trial.log);
        if let Some(tally) = tally.as_mut().filter(|_| is_played) {
            present.for_each(|who| tally.arrive(who, game.condition(&trial.state, who)));
            for (group, &known) in stage.groups.iter().enumerate() {
                tally.arrive_group(group, self.company.groups[known]);
            }
        }
        play_out(trial);

        let mut lost = Set::EMPTY;
        for who in present {
            let fate = &mut self.company.party[stage.cast[who.index()]];
            let mut kept = match std::mem::replace(fate, Fate::Lost) {
                Fate::GoesOn(kept) => kept,
                Fate::New | Fate::Lost => G::Kept::default(),
            };
            if game.goes_on(&trial.state, who) {
                game.keep(&trial.state, who, &mut kept);
                *fate = Fate::GoesOn(kept);
            } else {
                lost.insert(who);
            }
        }
        for (group, &known) in stage.groups.iter().enumerate().filter(|_| is_played) {
            self.company.groups[known] =
                Some(game.people_going_on(&trial.state, group, &trial.log.now));
        }
        if let Some(tally) = tally {
            // Those whom the first chapter has lost already were never the campaign's to lose.
            let written_off = game.survival().written_off();
            let lost = if index == 0 { lost - written_off } else { lost };
            tally.lose(lost.size(), (lost & written_off).size());
            if is_played {
                tally.record(game.survival(), present, &mut trial.log.now, lost);
            }
        }
    }
}
