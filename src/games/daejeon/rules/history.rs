//! A game in progress: the bites, the fates, the finished objectives and the counts that it starts with.
//!
//! None of it shocks anybody, or is counted under a cause or a place: those explain what is to come.

use super::{Log, Trial};
use crate::dice::Dice;
use crate::engine::{CharacterId, Id, Set};
use crate::games::daejeon::setup::past::{Past, named};
use crate::games::daejeon::state::Roster;
use crate::games::daejeon::terms::Fate;

impl<D: Dice, O: Log> Trial<'_, D, O> {
    #[inline(never)]
    pub(super) fn take_up_history(&mut self) {
        let (game, meters) = (self.game, &self.game.meters);
        let present = game.party().collect::<Set<_>>() - self.state.roster.left_out;
        present.for_each(|who| self.take_up_own_history(who));
        let roster @ Roster { in_play, lost, .. } = self.state.roster;
        self.log
            .add(meters.unfinished, -i32::from((in_play - lost).is_empty()));
        let delivering = present
            - lost
            - if game.goal.is_some() {
                roster.at_large()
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
        if let Some(past) = &game.past {
            self.take_up_counts(past);
        }
        if let Some(escape) = meters.survival.escape {
            self.log.add(
                meters.all_escaped,
                (roster.at_large() | lost).is_empty().into(),
            );
            // With nobody else to go by, the rating goes by those who are lost already.
            let is_settled = game.file.has_ended() || lost == present;
            let is_short = is_settled && !lost.is_empty() && (roster.at_large() - lost).is_empty();
            self.log.add(escape.not_out, is_short.into());
            self.log.add(escape.by_loss, is_short.into());
            if game.file.has_ended() {
                self.strand_the_rest();
            }
        }
    }

    fn take_up_counts(&mut self, Past { rounds, latest, .. }: &Past) {
        let (game, meters) = (self.game, &self.game.meters);
        self.log.add(meters.survival.rounds, (*rounds).into());
        self.log.add(meters.resolve_spent, latest.resolve_spent);
        for count in &latest.reactions {
            self.log.add(
                meters.reactions_by_kind.of(count.kind as usize),
                count.times,
            );
        }
        for who in game.party() {
            let recorded = named(&latest.party, game.name(who), |one| &one.name);
            self.log.add(
                meters.reactions_of.of(who.index()),
                recorded.map_or(0, |own| own.reactions),
            );
            if let Some((used, own)) = meters.used[who].zip(recorded) {
                self.log.add(used, own.used);
            }
        }
        for group in game.groups() {
            if let Some(recorded) = named(&latest.groups, game.group_name(group), |one| &one.name) {
                self.log
                    .add(meters.npc_lost.of(group.index()), recorded.lost);
                self.log
                    .add(meters.npc_saved.of(group.index()), recorded.saved);
            }
        }
        for gate in game
            .gates()
            .filter(|&gate| game.start.gates[gate].door == 0)
        {
            if let Some(fallen) = meters.door_fallen[gate.index()] {
                self.log.shift(fallen, 1);
            }
        }
    }

    fn take_up_own_history(&mut self, who: CharacterId) {
        let (file, meters) = (&self.game.file, &self.game.meters);
        let given = &file.party[who.index()];
        self.state.characters[who].is_bitten = given.has_been_bitten();
        self.log.add(
            meters.bitten.of(who.index()),
            given.has_been_bitten().into(),
        );
        self.log.add(
            meters.dead.of(who.index()),
            (given.fate == Some(Fate::Dead)).into(),
        );
        if let Some(turning) = given.bitten_in.and_then(|round| file.turning_round(round))
            && given.fate.is_none()
        {
            self.state.characters[who].turns_in =
                (turning - i32::from(file.start_round)).max(0) as u16;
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
