//! Conditions: taking them, being taken out by them, and healing.

use super::{Log, Phase, Trial};
use crate::dice::Dice;
use crate::engine::{CharacterId, Id};
use crate::games::evergreen::rules::events::Event;
use crate::games::evergreen::setup::Scene;
use crate::games::evergreen::setup::rulebook::Rulebook;
use crate::games::evergreen::state::{Clock, Conditions};
use crate::games::evergreen::terms::*;
use crate::text::Word;

impl Rulebook {
    /// For someone whose reptile or limbic die this is.
    pub fn criticals_that_take_out(&self, die: Die) -> u16 {
        (self.capacity[die.index()] + u16::from(self.out_at == OutAt::Above)).max(1)
    }

    /// The days that a serious or critical condition lasts.
    pub fn roll_healing(&self, dice: &mut impl Dice, degree: Degree) -> u8 {
        dice.die(
            self.heal_dice[usize::from(degree == Degree::Critical)],
            |days| days,
        )
        .1
    }
}

impl<D: Dice, O: Log> Trial<'_, D, O> {
    /// Starting conditions may take a character out at once.
    pub(super) fn check_start(&mut self, who: CharacterId) {
        for track in [Track::Wound, Track::Emotion] {
            self.check_limit(who, track, Cause::Start, None);
        }
    }

    fn change_conditions(
        &mut self,
        who: CharacterId,
        track: Track,
        change: impl FnOnce(&mut Conditions),
    ) -> Conditions {
        let (meters, merge) = (&self.game.meters, self.game.rules.merge);
        let conditions = &mut self.state[who].conditions[track.index()];
        let before = *conditions;
        change(conditions);
        let now = *conditions;
        let is_critical = |conditions: Conditions| i32::from(conditions[Degree::Critical] > 0);
        if is_critical(now) != is_critical(before) {
            self.log.shift(
                meters.critical[track.index()].of(who.index()),
                is_critical(now) - is_critical(before),
            );
        }
        self.log.shift(
            meters.burden[track.index()].of(who.index()),
            now.weight(merge) - before.weight(merge),
        );
        now
    }

    pub(super) fn take(
        &mut self,
        who: CharacterId,
        track: Track,
        degree: Degree,
        cause: Cause,
        scene: &Scene,
    ) {
        if degree != Degree::None {
            self.suffer(who, track, degree, cause, scene);
        }
    }

    fn suffer(
        &mut self,
        who: CharacterId,
        track: Track,
        degree: Degree,
        cause: Cause,
        scene: &Scene,
    ) {
        let merge = self.game.rules.merge;
        self.state[who].clocks.retain(|clock| clock.track != track);
        let now = self.change_conditions(who, track, |conditions| conditions.add(degree, merge));
        self.log.add(self.game.meters.taken(track, degree), 1);
        self.log.tell(|| Event::Takes {
            who,
            track,
            degree,
            now,
        });
        self.gain(who, track.counter(), 1);
        self.check_limit(who, track, cause, Some(scene));
    }

    #[inline(always)]
    fn check_limit(&mut self, who: CharacterId, track: Track, cause: Cause, scene: Option<&Scene>) {
        let is_overwhelmed = self.state[who].on(track)[Degree::Critical]
            >= self.game.sheets[who.index()].out_at[track.index()];
        if is_overwhelmed && !self.state.party.lost.contains(who) {
            let meters = &self.game.meters;
            meters
                .survival
                .lose(who, &mut self.state.party.lost, &mut self.log);
            self.log.add(meters.loss_by_cause.of(cause.index()), 1);
            self.log.add(meters.loss_by_track.of(track.index()), 1);
            if let Some(scene) = scene {
                self.log.add(scene.losses, 1);
            }
            self.log.tell(|| Event::TakenOut { who });
        }
    }

    /// Lifts the oldest emotion of this degree. A critical one leaves a new serious one, with no clock.
    pub(super) fn ease_emotion(&mut self, who: CharacterId, degree: Degree) {
        let (track, merge) = (Track::Emotion, self.game.rules.merge);
        let now = self.change_conditions(who, track, |conditions| {
            conditions[degree] -= 1;
            if degree == Degree::Critical {
                conditions.add(Degree::Serious, merge);
            }
        });
        let clocks = &mut self.state[who].clocks;
        if let Some(oldest) = clocks
            .iter()
            .position(|clock| (clock.track, clock.degree) == (track, degree))
        {
            clocks.remove(oldest);
        }
        // Serious ones that have merged take their clocks with them.
        clocks.retain(|clock| clock.track != track || now[clock.degree] > 0);
        self.log.tell(|| Event::Eased { who, track, now });
    }

    /// One day of rest.
    pub(super) fn rest(&mut self, who: CharacterId, scene: &Scene) {
        self.state.party.has_acted = true;
        self.state[who]
            .bonds
            .iter_mut()
            .for_each(|bond| bond.quarrels = 0);
        self.pass_days(who, scene, 1);
    }

    /// Serious and critical conditions heal with time. Minor ones need rest.
    pub(super) fn pass_days(&mut self, who: CharacterId, scene: &Scene, days: u8) {
        for &track in Track::ALL {
            if (track != Track::Addiction || scene.is_treatment)
                && self.state[who].on(track) != Conditions::default()
            {
                self.heal(who, track, days, scene.kind == Move::Rest);
            }
        }
    }

    fn heal(&mut self, who: CharacterId, track: Track, days: u8, is_rest: bool) {
        let before = self.state[who].on(track);
        self.dice.stream(Phase::Healing.of(who, track));
        for degree in [Degree::Serious, Degree::Critical] {
            let running = self.state[who]
                .clocks
                .iter()
                .filter(|clock| (clock.track, clock.degree) == (track, degree))
                .count();
            for _ in running..before[degree].into() {
                let clock = Clock {
                    track,
                    degree,
                    days: self.game.rules.roll_healing(&mut self.dice, degree),
                };
                self.state[who].clocks.push(clock);
                self.log.tell(|| Event::ClockSet { who, clock });
            }
        }
        let mut left = before;
        if is_rest {
            left[Degree::Minor] = 0;
        }
        self.state[who].clocks.retain_mut(|clock| {
            if clock.track == track {
                clock.days = clock.days.saturating_sub(days);
            }
            left[clock.degree] -= u16::from(clock.days == 0);
            clock.days > 0
        });
        self.change_conditions(who, track, |conditions| *conditions = left);
        if left != before {
            self.log.tell(|| Event::Eased {
                who,
                track,
                now: left,
            });
        }
    }
}
