//! A game in progress: the bites and the finished objectives that it starts with.

use super::{Log, Trial};
use crate::dice::Dice;
use crate::engine::{CharacterId, Id};

impl<D: Dice, O: Log> Trial<'_, D, O> {
    #[inline(never)]
    pub(super) fn take_up_history(&mut self) {
        let (game, meters) = (self.game, &self.game.meters);
        for who in self.state.roster.in_play {
            if let Some(round) = game.file.party[who.index()].bitten_in {
                self.carry_bite(who, round);
            }
        }
        let alive = self.state.roster.in_play - self.state.roster.lost;
        for objective in game.objective_ids() {
            if let Some(finisher) = self.state.objectives[objective].done_by {
                let is_delivered = game.goal.is_none() && alive.contains(finisher);
                self.log.shift(meters.done.of(objective.index()), 1);
                self.log
                    .add(meters.delivered.of(objective.index()), is_delivered.into());
            }
        }
    }

    /// It shocks nobody, and is counted under no cause or place: those explain what is to come.
    fn carry_bite(&mut self, who: CharacterId, round: i16) {
        let (file, meters) = (&self.game.file, &self.game.meters);
        self.state.characters[who].is_bitten = true;
        self.log.add(meters.bitten.of(who.index()), 1);
        if let Some(turning) = file.turning_round(round) {
            self.state.characters[who].turns_in = (turning - i32::from(file.start_round)) as u16;
            self.state.roster.infected.insert(who);
            self.settle_fate(who);
            meters
                .survival
                .lose_with_others(who, &mut self.state.roster.lost, &mut self.log);
        }
    }
}
