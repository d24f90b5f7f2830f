//! What the party came for: objectives, those who are to be found, and getting out in time.

use super::events::SceneEvent;
use super::{Log, Situation, Trial};
use crate::dice::Dice;
use crate::engine::{CharacterId, Id, Set};
use crate::games::daejeon::terms::{Action, Cause, ObjectiveId, Position, Stat, ZoneId};
use crate::text::Word;

impl Situation<'_, '_> {
    /// The first pending objective that is the character's.
    pub fn objective(self, who: CharacterId) -> Option<ObjectiveId> {
        (self.state.roster.pending_objectives & self.game.sheets[who].objectives).first()
    }

    /// In its zone, as that is now.
    pub fn difficulty_of(self, objective: ObjectiveId) -> i32 {
        let sheet = &self.game.objectives[objective.index()];
        let pressure = self.state.zones[sheet.zone].pressure;
        (sheet.difficulty).unwrap_or(self.game.zone_sheets[sheet.zone].difficulty(pressure))
    }

    pub(super) fn objective_at_hand(
        self,
        who: CharacterId,
        among: Set<ObjectiveId>,
    ) -> Option<ObjectiveId> {
        let zone = self.state.characters[who].zone;
        let own = self.state.roster.pending_objectives & self.game.sheets[who].objectives;
        (own & among)
            .first()
            .filter(|objective| self.game.objectives[objective.index()].zone == zone)
    }

    pub(super) fn has_pending_objective(self, zone: ZoneId) -> bool {
        let mut pending = self.state.roster.pending_objectives;
        pending.any(|objective| self.game.objectives[objective.index()].zone == zone)
    }

    fn finished_by(self, who: CharacterId) -> Set<ObjectiveId> {
        self.game
            .objective_ids()
            .filter(|&id| self.state.objectives[id].done_by == Some(who))
            .collect()
    }
}

impl<D: Dice, O: Log> Trial<'_, D, O> {
    #[inline(never)]
    pub(super) fn pursue(&mut self, who: CharacterId, objective: ObjectiveId) {
        let (sheet, meters) = (&self.game.objectives[objective.index()], &self.game.meters);
        self.log
            .add(meters.objective_tried.of(objective.index()), 1);
        if sheet.stat == Stat::Physical && !self.exert(who) {
            return;
        }
        let bonus = self.equip(who, Action::Objective, sheet.stat);
        let modifiers = self.begin_action(who, sheet.stat, bonus);
        let difficulty = self.situation().difficulty_of(objective);
        let Some(successes) =
            self.action_check(who, Action::Objective, sheet.stat, modifiers, difficulty)
        else {
            return;
        };
        let progress = &mut self.state.objectives[objective];
        progress.work_left = progress.work_left.saturating_sub(successes.into());
        self.log.tell(|| SceneEvent::ObjectiveAdvances {
            objective,
            left: progress.work_left,
        });
        if progress.work_left == 0 {
            progress.done_by = Some(who);
            self.state.roster.pending_objectives.remove(objective);
            self.log.shift(meters.done.of(objective.index()), 1);
            // With no goal there is nowhere to take it: it is delivered as long as its finisher lives.
            if self.game.goal.is_none() && !self.state.roster.lost.contains(who) {
                self.log.add(meters.delivered.of(objective.index()), 1);
            }
        }
    }

    /// As a round ends, whoever waited for an objective that is now done enters play.
    #[cold]
    #[inline(never)]
    pub(super) fn let_the_found_join(&mut self) {
        for who in self.state.roster.unfound {
            let (game, own) = (self.game, &mut self.state.characters[who]);
            let zone = own.zone;
            if let Some(barrier) = game.zone_sheets[zone].barrier
                && own.position == Position::Safe
                && self.state.zones[zone].barrier == 0
            {
                own.position = barrier.falls_to;
            }
            if game.sheets[who]
                .awaits
                .is_some_and(|objective| self.state.objectives[objective].done_by.is_some())
            {
                let roster = &mut self.state.roster;
                self.log.add(
                    game.meters.unfinished,
                    (roster.in_play - roster.lost).is_empty().into(),
                );
                roster.unfound.remove(who);
                roster.in_play.insert(who);
                roster.occupied.insert(zone);
                roster
                    .on_the_brink
                    .set(who, game.rules.is_on_the_brink(own.mental));
                self.state.zones[zone].here.insert(who);
                self.log.tell(|| SceneEvent::Joins {
                    who,
                    zone,
                    position: own.position,
                });
            }
        }
    }

    pub(super) fn miss_deadline(&mut self, objective: ObjectiveId) {
        if self.state.roster.pending_objectives.contains(objective) {
            self.state.roster.pending_objectives.remove(objective);
            self.log.tell(|| SceneEvent::ObjectiveMissed { objective });
        }
    }

    /// `who` has escaped.
    pub(super) fn deliver_objectives(&mut self, who: CharacterId) {
        for objective in self.situation().finished_by(who) {
            self.log
                .add(self.game.meters.delivered.of(objective.index()), 1);
            self.log
                .tell(|| SceneEvent::ObjectiveDelivered { objective });
        }
    }

    /// `who` is lost.
    pub(super) fn forfeit_objectives(&mut self, who: CharacterId) {
        for objective in self.situation().finished_by(who) {
            if self.game.goal.is_none() {
                self.log
                    .add(self.game.meters.delivered.of(objective.index()), -1);
            }
            self.log
                .tell(|| SceneEvent::ObjectiveForfeited { objective });
        }
    }

    /// The last round is over, and these have not reached the goal.
    #[inline(never)]
    pub(super) fn strand_the_rest(&mut self) {
        let (meters, is_lost) = (&self.game.meters, self.game.file.must_escape);
        let stranded = self.state.roster.at_large() - self.state.roster.lost;
        if !stranded.is_empty() {
            meters
                .survival
                .run_out_of_time(self.state.roster.lost, &mut self.log);
        }
        // The bitten too, or the players could tell who they are.
        for who in self.state.roster.at_large().filter(|_| O::LISTENS) {
            let (state, zone) = (&self.state, self.state.characters[who].zone);
            self.log.tell(|| match state.roster.unfound.contains(who) {
                true => SceneEvent::NeverFound { who },
                false => SceneEvent::Stranded { who, zone, is_lost },
            });
        }
        for who in stranded {
            let zone = self.state.characters[who].zone;
            self.log.add(meters.stranded.of(who.index()), 1);
            self.log.add(meters.stranded_count, 1);
            if is_lost {
                if !self.state.roster.unfound.contains(who) {
                    self.settle_fate(who);
                }
                meters
                    .survival
                    .lose_with_others(who, &mut self.state.roster.lost, &mut self.log);
                self.log
                    .add(meters.loss_by_cause.of(Cause::Stranded.index()), 1);
                self.log.add(meters.loss_by_zone.of(zone.index()), 1);
                self.forfeit_objectives(who);
            }
        }
    }
}
