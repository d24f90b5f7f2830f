//! The moves, but for fighting, bonds and powers, which have files of their own.

use super::{Log, Player, Trial};
use crate::dice::Dice;
use crate::engine::{CharacterId, Id};
use crate::games::evergreen::rules::events::Event;
use crate::games::evergreen::setup::Scene;
use crate::games::evergreen::terms::*;
use crate::text::Word;
use std::cmp::Reverse;

/// What a full success, a partial one and a failure give.
const OPTIONS_OF_OPEN_UP: [u8; 3] = [2, 1, 0];

impl<D: Dice, O: Log> Trial<'_, D, O> {
    #[inline(always)]
    pub(super) fn make_move(&mut self, who: CharacterId, scene: &Scene, player: &impl Player) {
        match scene.kind {
            Move::Rest => return self.rest(who, scene),
            Move::UseBond => return self.use_bond(who, scene, player),
            Move::Concentrate if !player.concentrates(self.situation(who, scene)) => {
                return self.hold_back(who);
            }
            Move::Concentrate => self.concentrate(who, scene, player),
            Move::Fight if scene.opponent.listens && player.talks(self.situation(who, scene)) => {
                self.talk(who, scene, player)
            }
            kind => {
                let outcome = self.roll_stat(who, scene, scene.stat, player);
                self.pay_stakes(who, scene, outcome);
                let (rules, band) = (&self.game.rules, outcome.index());
                match kind {
                    Move::Overcome => self.progress(scene, rules.overcome_progress[band]),
                    Move::Endure => self.endure(who, outcome),
                    Move::Fight => {
                        self.fight(who, scene, outcome, rules.fight_options[band], player)
                    }
                    Move::OpenUp => self.open_up(who, scene, OPTIONS_OF_OPEN_UP[band]),
                    Move::Insist if scene.is_quarrel => self.quarrel(scene, outcome),
                    Move::Insist => self.progress(scene, rules.insist_options[band]),
                    Move::Analyze => self.progress(scene, rules.analyze_options[band]),
                    Move::Project => self.progress(scene, rules.project_progress[band]),
                    _ => {}
                }
            }
        }
        self.trigger(who, scene);
    }

    pub(super) fn pay_stakes(&mut self, who: CharacterId, scene: &Scene, outcome: Outcome) {
        self.take(
            who,
            scene.track,
            scene.stakes[outcome.index()],
            Cause::Stakes,
            scene,
        );
    }

    pub(super) fn progress(&mut self, scene: &Scene, made: u8) {
        let Some(goal) = scene.goal else { return };
        let total = (self.state.party.progress + u32::from(made)).min(goal);
        if total > std::mem::replace(&mut self.state.party.progress, total) {
            self.log.tell(|| Event::Progress { total, goal });
        }
        if total == goal {
            self.win(scene);
        }
    }

    pub(super) fn win(&mut self, scene: &Scene) {
        if let Some(won) = scene.won.filter(|_| !self.state.party.is_won) {
            self.state.party.is_won = true;
            self.log.add(won, 1);
            self.log.tell(|| Event::Won);
        }
    }

    fn endure(&mut self, who: CharacterId, outcome: Outcome) {
        self.log.add(
            self.game.meters.affects.of(who.index()),
            (outcome == Outcome::Failure).into(),
        );
        if outcome == Outcome::Failure {
            self.log.tell(|| Event::LosesControl { who });
        }
    }

    fn open_up(&mut self, who: CharacterId, scene: &Scene, mut options: u8) {
        let others = self.state.party.participants(scene).without(who);
        let need = |other| Reverse(self.state[other].on(Track::Emotion).gravest());
        if let Some(friend) = self.state.seating.lowest(others, need) {
            let gravest = self.state[friend].on(Track::Emotion).gravest();
            if options >= 2 && gravest >= Degree::Serious {
                self.ease_emotion(friend, gravest);
                options -= 2;
            }
            while options > 0 && self.state[friend].on(Track::Emotion)[Degree::Minor] > 0 {
                self.ease_emotion(friend, Degree::Minor);
                options -= 1;
            }
        }
        (0..options).for_each(|_| self.improve_bond(who, scene));
    }

    /// One of a school day's three rolls.
    #[inline(always)]
    pub(super) fn school(
        &mut self,
        who: CharacterId,
        scene: &Scene,
        stat: Stat,
        player: &impl Player,
    ) {
        if self.state.party.lost.contains(who) {
            return;
        }
        let outcome = self.roll_stat(who, scene, stat, player);
        self.pay_stakes(who, scene, outcome);
        if stat == Stat::Limbic && outcome == Outcome::Full {
            if self.state[who].on(Track::Emotion)[Degree::Minor] > 0 {
                self.ease_emotion(who, Degree::Minor);
            }
            self.improve_bond(who, scene);
        }
        self.progress(scene, (outcome == Outcome::Full).into());
    }
}
