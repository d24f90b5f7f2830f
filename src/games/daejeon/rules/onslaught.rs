//! The onslaught on a zone: one roll, which meets the orders, the idle groups, the barrier and
//! then each character's defence. By a house rule, each defence meets a roll of its own.

use super::{Log, Phase, Trial};
use crate::dice::{Dice, Throw};
use crate::engine::{CharacterId, Set, Stepper};
use crate::games::daejeon::Daejeon;
use crate::games::daejeon::planner::Landmark;
use crate::games::daejeon::rules::events::OnslaughtEvent;
use crate::games::daejeon::setup::rulebook::Rulebook;
use crate::games::daejeon::state::Zone;
use crate::games::daejeon::terms::{OnslaughtRoll, Position, ZoneId};
use crate::text::Word;

pub fn onslaught_of(rolled: i32, pressure: u8) -> i32 {
    rolled + i32::from(pressure)
}

#[inline(always)]
pub(super) fn assail(game: &Daejeon, zone: ZoneId, stepper: &mut impl Stepper<Daejeon>) {
    let concerned = game.concerned_apart_from_defence(zone);
    match game.rules.onslaught_roll {
        OnslaughtRoll::Shared => stepper.with_shared_roll(
            Phase::Onslaught.of(zone),
            &game.rules.onslaught_dice,
            #[inline(always)]
            |stepper, roll| {
                stepper.step_concerning(
                    concerned,
                    #[inline(always)]
                    |trial| trial.begin_onslaught(zone, roll),
                );
                stepper.in_turn(
                    |roster| roster.defending,
                    #[inline(always)]
                    |stepper, who| {
                        stepper.step_concerning(
                            Set::of(who),
                            #[inline(always)]
                            |trial| trial.defend(who, |_| roll),
                        )
                    },
                );
            },
        ),
        OnslaughtRoll::Each => assail_each(zone, concerned, stepper),
    }
    stepper.step_concerning(concerned, |trial| trial.end_onslaught(zone));
}

#[cold]
#[inline(never)]
fn assail_each(zone: ZoneId, concerned: Set<CharacterId>, stepper: &mut impl Stepper<Daejeon>) {
    stepper.step_concerning(concerned, |trial| trial.begin_separate_onslaughts(zone));
    stepper.in_turn(
        |roster| roster.defending,
        |stepper, who| stepper.step_concerning(Set::of(who), |trial| trial.defend_alone(who)),
    );
}

impl Rulebook {
    /// The integrity that a barrier loses.
    pub fn damage_to_barrier(&self, onslaught: i32, defence: i32) -> u8 {
        self.shortfall(onslaught - defence)
            .pick(self.barrier_damage)
    }
}

impl Daejeon {
    /// Those whom an onslaught can touch other than by their defence: through a barrier or a group.
    #[inline(always)]
    fn concerned_apart_from_defence(&self, zone: ZoneId) -> Set<CharacterId> {
        if self.zone_sheets[zone].barrier.is_none() && self.file.groups.is_empty() {
            Set::EMPTY
        } else {
            Set::first_few(self.file.party.len())
        }
    }
}

impl<D: Dice, O: Log> Trial<'_, D, O> {
    #[inline(always)]
    fn begin_onslaught(&mut self, zone: ZoneId, roll: Throw) {
        let pressure = self.state.zones[zone].pressure;
        if pressure == 0 {
            return self.waiting_orders(zone, None);
        }
        self.log.tell(|| OnslaughtEvent::Onslaught {
            zone,
            roll,
            pressure,
        });
        let onslaught = onslaught_of(roll.total(), pressure);
        if self.state.roster.with_orders.contains(zone) {
            self.waiting_orders(zone, Some(onslaught));
        }
        if !self.state.zones[zone].groups.is_empty() {
            self.idle_groups(zone, onslaught);
        }
        let safe = self.behind_the_barrier(zone);
        if !safe.is_empty() {
            self.batter_barrier(zone, onslaught);
        }
        self.call_to_defend(zone, pressure, safe);
    }

    #[inline(always)]
    fn behind_the_barrier(&self, zone: ZoneId) -> Set<CharacterId> {
        if self.state.zones[zone].barrier > 0 {
            self.state.placed(zone, Position::Safe..=Position::Safe)
        } else {
            Set::EMPTY
        }
    }

    #[inline(always)]
    fn call_to_defend(&mut self, zone: ZoneId, pressure: u8, safe: Set<CharacterId>) {
        self.state.roster.onslaught_pressure = pressure;
        self.state.roster.defending =
            self.state.zones[zone].here - safe - self.state.roster.evacuated;
    }

    /// The zone's own roll is made only if an order, a group or the barrier is there to meet it.
    #[inline(never)]
    fn begin_separate_onslaughts(&mut self, zone: ZoneId) {
        let Zone {
            pressure, groups, ..
        } = self.state.zones[zone];
        if groups.is_empty()
            && self.behind_the_barrier(zone).is_empty()
            && !self.state.roster.with_orders.contains(zone)
        {
            return self.call_to_defend(zone, pressure, Set::EMPTY);
        }
        self.dice.stream(Phase::Onslaught.of(zone));
        let (roll, _) = self
            .dice
            .total(&self.game.rules.onslaught_dice, |total| total);
        self.begin_onslaught(zone, roll);
    }

    #[inline(never)]
    fn defend_alone(&mut self, who: CharacterId) {
        self.defend(who, |trial| {
            trial.dice.stream(Phase::OwnOnslaught.of(who));
            let (roll, _) = trial
                .dice
                .total(&trial.game.rules.onslaught_dice, |total| total);
            trial.log.tell(|| OnslaughtEvent::OwnOnslaught {
                who,
                roll,
                pressure: trial.state.roster.onslaught_pressure,
            });
            roll
        });
    }

    fn end_onslaught(&mut self, zone: ZoneId) {
        (
            self.state.roster.onslaught_pressure,
            self.state.roster.defending,
        ) = (0, Set::EMPTY);
        self.drop_the_safe(zone);
    }

    fn batter_barrier(&mut self, zone: ZoneId, onslaught: i32) {
        let (rules, integrity) = (&self.game.rules, self.state.zones[zone].barrier);
        let Some(barrier) = self.game.zone_sheets[zone].barrier else {
            return;
        };
        let defence = barrier.defence
            + i32::from(self.state.zones[zone].marks.support[Position::Safe.index()]);
        let damage = rules.damage_to_barrier(onslaught, defence).into();
        self.log.tell(|| OnslaughtEvent::BarrierHit {
            defence,
            shortfall: rules.shortfall(onslaught - defence),
            integrity: integrity.saturating_sub(damage),
        });
        self.damage_barrier(zone, damage);
    }

    pub(super) fn damage_barrier(&mut self, zone: ZoneId, damage: u16) {
        let integrity = &mut self.state.zones[zone].barrier;
        let falls = (1..=damage).contains(integrity);
        let before = std::mem::replace(integrity, integrity.saturating_sub(damage));
        self.state
            .roster
            .terrain
            .change(Landmark::Barrier(zone), before, *integrity);
        if falls
            && let Some((_, fallen)) = self
                .game
                .meters
                .barriers()
                .find(|&(barred, _)| barred == zone)
        {
            self.log.shift(fallen, 1);
            self.log.tell(|| OnslaughtEvent::BarrierFalls { zone });
        }
    }

    /// Once the barrier is gone, nobody is safe behind it.
    pub(super) fn drop_the_safe(&mut self, zone: ZoneId) {
        if let Some(barrier) = &self.game.zone_sheets[zone].barrier
            && self.state.zones[zone].barrier == 0
        {
            let safe = self.state.placed(zone, Position::Safe..=Position::Safe);
            safe.for_each(|who| self.set_position(who, barrier.falls_to));
        }
    }
}
