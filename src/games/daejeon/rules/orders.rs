//! Orders to a group: giving them, the wait for the onslaught, and what each one does.

use super::dilemmas::{Answer, Prospect, Say, Topic};
use super::events::{ActionEvent, GroupEvent};
use super::{Log, Paid, Phase, Plan, ResolveUses, Situation, Trial};
use crate::dice::{Dice, Throw};
use crate::engine::{CharacterId, Set};
use crate::games::daejeon::setup::Exit;
use crate::games::daejeon::setup::rulebook::Rulebook;
use crate::games::daejeon::state::{Group, WaitingOrder};
use crate::games::daejeon::terms::Position::*;
use crate::games::daejeon::terms::*;
use crate::text::Word;

/// From this standing, an order out of danger needs no roll.
const LEADER: i8 = 6;

impl Rulebook {
    pub fn roll_order(
        &self,
        dice: &mut impl Dice,
        bonus: i32,
        onslaught: i32,
        uses: ResolveUses,
        last_word: impl FnOnce(Throw, Option<Spend>) -> Option<Spend>,
    ) -> (Paid, Shortfall) {
        let risk = |total| self.risk(onslaught - (total + bonus));
        self.roll_decisive(dice, uses, risk, |risk| risk > Shortfall::Slight, last_word)
    }

    pub fn is_order_done(&self, dice: &mut impl Dice, risk: Shortfall) -> bool {
        if risk == Shortfall::Serious {
            dice.happens(self.npc_partial)
        } else {
            risk < Shortfall::Serious
        }
    }
}

impl<'game> Situation<'game, '_> {
    /// A group takes as many orders a round as its organization.
    #[inline(always)]
    pub(super) fn plan_order(
        self,
        who: CharacterId,
        order: Order,
        among: Set<GroupId>,
    ) -> Option<Plan<'game>> {
        let group = self.audience(
            who,
            among,
            #[inline(always)]
            |group| group.orders_given < group.organization && self.has_a_use(who, order, group),
        )?;
        Some(Plan::Order(order, group))
    }

    #[inline(always)]
    fn has_a_use(self, who: CharacterId, order: Order, group: &Group) -> bool {
        let (state, zone) = (self.state, self.state.zone_of(who));
        match order {
            Order::FormLine => zone.pressure > 0,
            Order::HoldBarricade => {
                zone.pressure > 0 && state.anyone(zone.here, |someone| someone.position >= Covered)
            }
            Order::ClearPassage => {
                self.can_prepare_route(who)
                    || state.anyone(zone.here, |someone| someone.position == Pinned)
            }
            Order::PullOut => state.anyone(zone.here, |someone| someone.position <= Grabbed),
            Order::Divert => self.decoy(who).is_some(),
            Order::Evacuate => group.helpless > 0 || self.evacuee(who).is_some(),
            Order::Task => self.locked_way(who, None).is_some(),
        }
    }

    /// The character whom an evacuation ordered by `who` would take, and where.
    fn evacuee(self, who: CharacterId) -> Option<(CharacterId, &'game Exit)> {
        let (zone, exit) = (self.state.zone_of(who), self.passable_way(who, None)?);
        if Some(exit.to) != self.game.goal && self.state.zones[exit.to].pressure >= zone.pressure {
            return None;
        }
        let wounded = self.state.first(zone.here, |someone| {
            someone.is_helpless() && someone.position >= Exposed
        })?;
        Some((wounded, exit))
    }
}

impl<D: Dice, O: Log> Trial<'_, D, O> {
    #[inline(never)]
    pub(super) fn give_order(&mut self, who: CharacterId, order: Order, group: GroupId) {
        let zone = self.state.characters[who].zone;
        self.state.groups[group].orders_given += 1;
        self.state.roster.has_marks = true;
        let modifiers = self.begin_social_action(who, order.action(), group);
        if self.state.zones[zone].pressure > 0 {
            self.state.ties[who].order = Some(WaitingOrder {
                order,
                group,
                bonus: modifiers.total() as i16,
            });
            self.state.roster.ordering.insert(who);
            self.state.roster.with_orders.insert(zone);
            self.log.tell(|| GroupEvent::OrderWaits { modifiers });
        } else if self.state.ties[who].standing[group] >= LEADER {
            self.log.tell(|| ActionEvent::ObeyedAsLeader);
            self.carry_out(who, order, group, Shortfall::None);
        } else if self
            .action_check(
                who,
                order.action(),
                Stat::Social,
                modifiers,
                self.situation().difficulty(who),
            )
            .is_some()
        {
            self.carry_out(who, order, group, Shortfall::None);
        }
    }

    /// Each character gives at most one order a round, so the party's order is the order given.
    /// With no `onslaught`, the crowd has gone and they are simply done.
    pub(super) fn waiting_orders(&mut self, zone: ZoneId, onslaught: Option<i32>) {
        let rules = &self.game.rules;
        let givers = self.state.roster.ordering & self.state.zones[zone].here;
        self.state.roster.ordering = self.state.roster.ordering - givers;
        self.state.roster.with_orders.remove(zone);
        for who in self.state.seating.in_turn(givers) {
            let Some(WaitingOrder {
                order,
                group,
                bonus,
            }) = self.state.ties[who].order.take()
            else {
                continue;
            };
            if self.state.groups[group].organization == 0 || self.state.groups[group].size == 0 {
                self.log.tell(|| GroupEvent::OrderLapses { order, group });
                continue;
            }
            if onslaught.is_none() {
                self.log
                    .tell(|| GroupEvent::OrderUnopposed { order, group });
            }
            self.dice.stream(Phase::Order.of(who));
            let risk = onslaught.map_or(Shortfall::None, |onslaught| {
                let uses =
                    self.resolve_uses(who, self.situation().stance_on(who, order.action()).1);
                let (resolve, log) = (self.state.characters[who].resolve, &mut self.log);
                let last_word = |dice, habit| {
                    let prospect =
                        |total| Prospect::Risk(rules.risk(onslaught - total - i32::from(bonus)));
                    let say = Say::on(who, Topic::Spend(OwnRoll::Order)).after(
                        dice,
                        bonus.into(),
                        onslaught,
                    );
                    say.weigh(log, habit, Answer::Spend, || {
                        rules.ways_to_pay(resolve, dice, prospect)
                    })
                };
                let (roll, shortfall) =
                    rules.roll_order(&mut self.dice, bonus.into(), onslaught, uses, last_word);
                self.log.tell(|| GroupEvent::OrderRisk {
                    giver: who,
                    order,
                    group,
                    roll,
                    bonus: bonus.into(),
                    onslaught,
                    shortfall,
                });
                self.pay(who, roll);
                shortfall
            });
            if rules.is_order_done(&mut self.dice, risk) {
                self.carry_out(who, order, group, risk);
            } else {
                self.log.tell(|| GroupEvent::OrderOutcome {
                    giver: who,
                    order,
                    is_done: false,
                    shortfall: risk,
                });
            }
            self.suffer(group, zone, risk);
            if risk == Shortfall::Severe {
                self.change_standing(who, group, -rules.reckless_cost);
            }
        }
    }

    /// An order picks its target now, and does nothing if there is none any more.
    fn carry_out(&mut self, giver: CharacterId, order: Order, group: GroupId, risk: Shortfall) {
        let (rules, zone) = (&self.game.rules, self.state.characters[giver].zone);
        self.log.tell(|| GroupEvent::OrderOutcome {
            giver,
            order,
            is_done: true,
            shortfall: risk,
        });
        match order {
            Order::FormLine => {
                self.support(zone, &[Exposed, Steady], rules.line_bonus);
                self.log.tell(|| GroupEvent::FormsLine);
                self.hold_crowd(zone);
            }
            Order::HoldBarricade => {
                self.support(zone, &[Covered, WellCovered, Safe], rules.barricade_bonus);
                self.log.tell(|| GroupEvent::HoldsBarricade);
            }
            Order::ClearPassage => {
                for who in self.state.placed(zone, Pinned..=Pinned) {
                    self.set_position(who, Exposed);
                }
                self.state.zones[zone].is_route_ready = true;
                if O::LISTENS && !self.game.map.exits(zone).is_empty() {
                    self.log.tell(|| ActionEvent::RouteReady);
                }
            }
            Order::PullOut => match self
                .state
                .worst_placed(self.state.placed(zone, UnderCrowd..=Grabbed))
            {
                Some(who) => self.improve(who, 1, Safe),
                None => self.log.tell(|| GroupEvent::OrderNeedless),
            },
            Order::Divert => match self.situation().decoy(giver) {
                Some(decoy) => self.lure_crowd(zone, decoy),
                None => self.log.tell(|| GroupEvent::OrderNeedless),
            },
            Order::Evacuate => self.evacuate(giver, group),
            Order::Task => match self.situation().locked_way(giver, None) {
                Some(exit) => self.work_on_exit(exit, 1),
                None => self.log.tell(|| GroupEvent::OrderNeedless),
            },
        }
    }

    /// It does not stack.
    fn support(&mut self, zone: ZoneId, positions: &[Position], bonus: u8) {
        positions
            .iter()
            .for_each(|position| self.state.mark(zone).support[position.index()] = bonus);
    }

    fn evacuate(&mut self, giver: CharacterId, group: GroupId) {
        if let Some((who, exit)) = self.situation().evacuee(giver) {
            self.state.roster.evacuated.insert(who);
            return self.go_through(who, exit);
        }
        let helpless = &mut self.state.groups[group].helpless;
        let count = self.game.rules.evacuated_at_once.min(*helpless);
        if count == 0 {
            return self.log.tell(|| GroupEvent::OrderNeedless);
        }
        *helpless -= count;
        self.save_people(group, count, GroupEvent::PeopleEvacuated { group, count });
    }
}
