//! A game in progress: the bites, the fates and the finished objectives that it starts with.
//!
//! None of it shocks anybody, or is counted under a cause or a place: those explain what is to come.

use super::{Log, Trial};
use crate::dice::Dice;
use crate::engine::{CharacterId, Id, Set};
use crate::games::daejeon::state::Roster;
use crate::games::daejeon::terms::Fate;

impl<D: Dice, O: Log> Trial<'_, D, O> {
    #[inline(never)]
    pub(super) fn take_up_history(&mut self) {
        let (game, meters) = (self.game, &self.game.meters);
        let present = game.party().collect::<Set<_>>() - self.state.roster.left_out;
        present.for_each(|who| self.take_up_own_history(who));
        let Roster { in_play, lost, .. } = self.state.roster;
        self.log
            .add(meters.unfinished, -i32::from((in_play - lost).is_empty()));
        let delivering = present
            - lost
            - if game.goal.is_some() {
                in_play
            } else {
                Set::EMPTY
            };
        for objective in game.objective_ids() {
            if let Some(finisher) = self.state.objectives[objective].done_by {
                self.log.shift(meters.done.of(objective.index()), 1);
                self.log.add(
                    meters.delivered.of(objective.index()),
                    delivering.contains(finisher).into(),
                );
            }
        }
    }

    fn take_up_own_history(&mut self, who: CharacterId) {
        let (file, meters) = (&self.game.file, &self.game.meters);
        let given = &file.party[who.index()];
        self.state.characters[who].is_bitten = given.bitten_in.is_some();
        self.log.add(
            meters.bitten.of(who.index()),
            given.bitten_in.is_some().into(),
        );
        self.log.add(
            meters.dead.of(who.index()),
            (given.fate == Some(Fate::Dead)).into(),
        );
        if let Some(turning) = given.bitten_in.and_then(|round| file.turning_round(round))
            && given.fate.is_none()
        {
            self.state.characters[who].turns_in = (turning - i32::from(file.start_round)) as u16;
            self.state.roster.infected.insert(who);
        }
        if meters.survival.already_lost.contains(who) {
            meters
                .survival
                .lose_with_others(who, &mut self.state.roster.lost, &mut self.log);
        } else if given.fate == Some(Fate::Escaped) {
            self.log.shift(meters.escaped.of(who.index()), 1);
            self.log.shift(meters.escapees, 1);
        }
    }
}
