//! Orders to a group: giving them, the wait for the onslaught, and what each one does.

use super::turn::{TAKEN, Taken};
use super::{Log, Phase, Table};
use crate::dice::{Chance, ThreeD6};
use crate::engine::{CharacterId, Set};
use crate::games::daejeon::events::{Event, Target, Turn};
use crate::games::daejeon::rulebook::Rulebook;
use crate::games::daejeon::state::{Group, WaitingOrder};
use crate::games::daejeon::terms::*;
use crate::text::Word;

/// From this standing, an order out of danger needs no roll.
const LEADER: i8 = 6;

impl Rulebook {
    #[inline(always)]
    pub fn roll_order(&self, dice: &mut impl Chance, bonus: i32, onslaught: i32) -> (ThreeD6, Shortfall) {
        dice.total_3d6(|total| self.risk(onslaught - (total + bonus)))
    }

    #[inline(always)]
    pub fn is_order_done(&self, dice: &mut impl Chance, risk: Shortfall) -> bool {
        if risk == Shortfall::Serious { dice.happens(self.npc_partial) } else { risk < Shortfall::Serious }
    }
}

impl<C: Chance, O: Log> Table<'_, C, O> {
    #[inline(always)]
    pub(super) fn give_order(&mut self, turn: Turn) -> Taken {
        let zone = self.state.characters[turn.who].zone;
        let is_ready =
            |group: &Group| group.orders_given < group.organization && self.is_order_possible(turn.action, zone, group);
        let group = self.audience(turn.who, is_ready)?;
        self.order(turn, zone, group);
        TAKEN
    }

    #[inline(never)]
    fn order(&mut self, turn: Turn, zone: ZoneId, group: GroupId) {
        let Turn { who, action: order, .. } = turn;
        self.log.tell(|| Event::Acts { turn, target: Target::Group(group) });
        self.state.groups[group].orders_given += 1;
        self.state.roster.has_marks = true;
        let modifiers = self.authority(who, group);
        if self.state.zones[zone].pressure > 0 {
            self.state.ties[who].order = Some(WaitingOrder { order, group, bonus: modifiers.total() as i16 });
            self.state.roster.ordering.insert(who);
            self.state.roster.with_orders.insert(zone);
            self.log.tell(|| Event::OrderWaits { modifiers });
        } else if self.state.ties[who].standing[group] >= LEADER {
            self.log.tell(|| Event::NoCheckNeeded);
            self.carry_out(order, zone, group);
        } else if self.action_check(turn, modifiers, self.difficulty_for(who)).is_some() {
            self.carry_out(order, zone, group);
        }
    }

    /// Each character gives at most one order a round, so the party's order is the order given.
    /// With no `onslaught`, the crowd has gone and they are simply done.
    pub(super) fn waiting_orders(&mut self, zone: ZoneId, onslaught: Option<i32>) {
        let rules = &self.game.rules;
        let givers = self.state.roster.ordering & self.state.zones[zone].here;
        self.state.roster.ordering = self.state.roster.ordering - givers;
        self.state.roster.with_orders.remove(zone);
        for who in givers {
            let Some(WaitingOrder { order, group, bonus }) = self.state.ties[who].order.take() else { continue };
            if self.state.groups[group].organization == 0 || self.state.groups[group].size == 0 {
                self.log.tell(|| Event::OrderLapses { order, group });
                continue;
            }
            self.dice.stream(Phase::Order.of(who));
            let risk = onslaught.map_or(Shortfall::None, |onslaught| {
                let (roll, shortfall) = rules.roll_order(&mut self.dice, bonus.into(), onslaught);
                self.log.tell(|| Event::OrderRisk { order, group, roll, bonus: bonus.into(), onslaught, shortfall });
                shortfall
            });
            if rules.is_order_done(&mut self.dice, risk) {
                self.carry_out(order, zone, group);
            } else {
                self.log.tell(|| Event::OrderOutcome { order, is_done: false });
            }
            self.suffer(group, zone, risk);
            if risk == Shortfall::Severe {
                self.change_standing(who, group, -rules.reckless_cost);
            }
        }
    }

    #[inline(always)]
    fn placed(&self, zone: ZoneId, test: impl Fn(Position) -> bool) -> Set<CharacterId> {
        self.state.those(self.state.zones[zone].here, |someone| test(someone.position))
    }

    /// The character whom an evacuation would take, and where.
    fn evacuee(&self, zone: ZoneId) -> Option<(CharacterId, ZoneId)> {
        let (next, zones) = (self.way_on(zone)?.to, &self.state.zones);
        let is_refuge = Some(next) == self.game.goal || zones[next].pressure < zones[zone].pressure;
        let wounded = || {
            self.state
                .those(zones[zone].here, |someone| someone.is_helpless() & (someone.position >= Position::Exposed))
        };
        Some((is_refuge.then(wounded)?.first()?, next))
    }

    #[inline(always)]
    fn is_order_possible(&self, order: Action, id: ZoneId, group: &Group) -> bool {
        let zone = &self.state.zones[id];
        match order {
            Action::FormLine => zone.pressure > 0,
            Action::HoldBarricade => {
                zone.pressure > 0 && self.state.anyone(zone.here, |someone| someone.position >= Position::Covered)
            }
            Action::ClearPassage => {
                (self.game.places[id].onward.is_some() && !zone.is_route_ready)
                    || self.state.anyone(zone.here, |someone| someone.position == Position::Pinned)
            }
            Action::PullOut => self.state.anyone(zone.here, |someone| someone.position <= Position::Grabbed),
            Action::Divert => self.decoy(id).is_some(),
            Action::Evacuate => group.helpless > 0 || self.evacuee(id).is_some(),
            Action::Task => zone.work_left > 0,
            _ => false,
        }
    }

    /// An order picks its target now, and does nothing if there is none any more.
    fn carry_out(&mut self, order: Action, zone: ZoneId, group: GroupId) {
        self.log.tell(|| Event::OrderOutcome { order, is_done: true });
        match order {
            Action::FormLine => {
                self.support(zone, &[Position::Exposed, Position::Steady], self.game.rules.line_bonus);
                self.hold_crowd(zone);
            }
            Action::HoldBarricade => self.support(
                zone,
                &[Position::Covered, Position::WellCovered, Position::Safe],
                self.game.rules.barricade_bonus,
            ),
            Action::ClearPassage => {
                self.placed(zone, |position| position == Position::Pinned)
                    .for_each(|who| self.set_position(who, Position::Exposed));
                self.state.zones[zone].is_route_ready = true;
                self.log.tell(|| Event::RouteReady);
            }
            Action::PullOut => {
                if let Some(who) = self.state.worst_placed(self.placed(zone, |position| position <= Position::Grabbed))
                {
                    self.improve(who, 1, Position::Safe);
                }
            }
            Action::Divert => {
                if let Some(decoy) = self.decoy(zone) {
                    self.lure_crowd(zone, decoy);
                }
            }
            Action::Evacuate => self.evacuate(zone, group),
            Action::Task => self.work_on_exit(zone, 1),
            _ => {}
        }
    }

    /// It does not stack.
    fn support(&mut self, zone: ZoneId, positions: &[Position], bonus: u8) {
        positions.iter().for_each(|position| self.state.mark(zone).support[position.index()] = bonus);
    }

    fn evacuate(&mut self, zone: ZoneId, group: GroupId) {
        if let Some((who, next)) = self.evacuee(zone) {
            self.state.roster.evacuated.insert(who);
            return self.enter(who, next);
        }
        let helpless = &mut self.state.groups[group].helpless;
        let count = self.game.rules.evacuated_at_once.min(*helpless);
        *helpless -= count;
        self.save_people(group, count);
    }
}
