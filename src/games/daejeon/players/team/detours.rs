//! What lies off the way to the goal: a friend in trouble, a group with no leader, an errand.

use super::facts::Fact;
use super::options::Detour;
use super::turn::{Turn, count, steps_below};
use super::view::View;
use crate::engine::{CharacterId, Id, Set};
use crate::games::daejeon::planner::{Destination, Heading};
use crate::games::daejeon::rules::Situation;
use crate::games::daejeon::rules::events::Purpose;
use crate::games::daejeon::terms::{Action, GroupId, Position, Stat, ZoneId};

impl<'game> Turn<'game, '_> {
    /// Where a detour starts, as a fact: 1 by another exit than the way on, 2 by that, 0 if there is no way.
    fn offer(
        self,
        view: &mut View<'game>,
        detour: Detour,
        heading: Heading,
        purpose: Purpose,
    ) -> i32 {
        match self
            .situation
            .exit_of(self.zone, heading)
            .filter(|_| heading.has_path)
        {
            None => 0,
            exit if exit == view.way => {
                // A poorer prospect is no reason for a step that leads to the goal too.
                if !matches!(detour, Detour::Friend) && heading.prospect >= Heading::HIGH_HOPE {
                    view.purpose = purpose;
                }
                2
            }
            Some(exit) => {
                view.detours[detour as usize] = Some((exit, purpose));
                1
            }
        }
    }

    #[inline(always)]
    pub(super) fn note_those_elsewhere(self, view: &mut View<'game>) {
        let Situation { game, state, .. } = self.situation;
        let elsewhere = state.friends_elsewhere(self.who);
        if elsewhere.is_empty() {
            return;
        }
        let distance = |zone| game.map.distance(zone);
        view.facts.note(
            Fact::Behind,
            count(state.those(elsewhere, |other| {
                distance(other.zone) > distance(self.zone)
            })),
        );
        let in_need = state.those(elsewhere, |other| {
            other.position <= Position::Pinned || !other.is_able()
        });
        let Some(id) = state.worst_placed(in_need) else {
            return;
        };
        let (friend, there) = (&state.characters[id], state.zone_of(id));
        let heading = self
            .situation
            .heading(self.zone, Destination::Detour(friend.zone));
        let way = self.offer(view, Detour::Friend, heading, Purpose::Friend(id));
        let helpers = state.those(there.here, |other| {
            other.is_able() && other.position > Position::Grabbed
        });
        let facts = &mut view.facts;
        facts.note(Fact::Friend, way);
        facts.note(
            Fact::FriendPlight,
            steps_below(friend.position, Position::Steady),
        );
        facts.note(Fact::FriendFrailty, 5 - friend.physical);
        facts.note(Fact::FriendHelpers, count(helpers.without(id)));
        facts.note(Fact::FriendPressure, there.pressure);
        facts.note(Fact::FriendDistance, heading.distance);
        facts.note(Fact::FriendProspect, heading.prospect);
    }

    #[inline(always)]
    pub(super) fn note_stray_group(self, view: &mut View<'game>) {
        let Self { situation, who, .. } = self;
        let Situation { game, state, .. } = situation;
        let mut largest: Option<((i32, u8, usize), ZoneId, GroupId)> = None;
        for zone in Set::<ZoneId>::first_few(game.file.zones.len()) - state.roster.occupied {
            for id in state.zones[zone].groups {
                let group = &state.groups[id];
                let worth = (
                    self.eighths(id, group.size + group.helpless),
                    group.organization,
                    game.planner.ranks[zone.index()],
                );
                if largest.is_none_or(|(most, ..)| worth > most) {
                    largest = Some((worth, zone, id));
                }
            }
        }
        let Some(((people, organization, _), zone, id)) = largest else {
            return;
        };
        let (heading, pressure) = (
            situation.heading(self.zone, Destination::Detour(zone)),
            state.zones[zone].pressure,
        );
        let way = self.offer(view, Detour::Stray, heading, Purpose::Group(id));
        let risk = self.risk(
            Stat::Social,
            situation.social_bonus(who, id),
            game.zone_sheets[zone].difficulty(pressure),
        );
        let facts = &mut view.facts;
        facts.note(Fact::Stray, way);
        facts.note(Fact::StrayPeople, people);
        facts.note(Fact::StrayOrganization, organization);
        facts.note(Fact::StrayPressure, pressure);
        facts.note(Fact::StrayRisk, risk / 2);
        facts.note(Fact::StrayDistance, heading.distance);
        facts.note(Fact::StrayProspect, heading.prospect);
    }

    #[inline(never)]
    pub(super) fn note_errand(self, view: &mut View<'game>) {
        let Self { situation, who, .. } = self;
        let Situation { game, state, .. } = situation;
        let others = (state.roster.in_play - state.roster.lost).without(who);
        view.facts.note(
            Fact::HasDelivery,
            game.objective_ids()
                .any(|id| state.objectives[id].done_by == Some(who)),
        );
        view.facts.note(
            Fact::AlliesWithErrands,
            count(others.such_that(|other| situation.objective(other).is_some())),
        );
        // What the bitten fetch is lost with them.
        let Some(id) = situation
            .objective(who)
            .filter(|_| !state.roster.lost.contains(who))
        else {
            return;
        };
        let (sheet, heading) = (
            &game.objectives[id.index()],
            situation.heading(self.zone, Destination::Objective(id)),
        );
        let way = if sheet.zone == self.zone {
            3
        } else {
            self.offer(view, Detour::Errand, heading, Purpose::Objective(id))
        };
        let (facts, exit) = (&mut view.facts, situation.exit_of(self.zone, heading));
        facts.note(Fact::Errand, way);
        facts.note(Fact::ErrandProspect, heading.prospect);
        facts.note(Fact::ErrandLead, heading.lead);
        facts.note(Fact::ErrandHaste, heading.haste);
        facts.note(Fact::ErrandDistance, heading.distance);
        facts.note(
            Fact::ErrandRisk,
            self.risk(
                sheet.stat,
                situation.equipped(who, Action::Objective, sheet.stat),
                situation.difficulty_of(id),
            ),
        );
        facts.note(Fact::ErrandWork, state.objectives[id].work_left - 1);
        if let Some(exit) = exit {
            facts.note(Fact::ErrandPressure, state.zones[exit.to].pressure);
            facts.note(Fact::ErrandCrossingRisk, (self.crossing_risk(exit) + 1) / 2);
        }
        let rivals = others.such_that(|other| {
            situation.objective(other) == Some(id) && state.characters[other].is_able()
        });
        let fitness = |who: CharacterId| {
            situation
                .equipped(who, Action::Objective, sheet.stat)
                .total()
                + situation.strength(who)
        };
        if let Some(best) = rivals.map(fitness).max() {
            facts.note(Fact::ErrandRival, (3 + best - fitness(who)).max(1));
            let is_on_the_way =
                |zone: ZoneId| zone == sheet.zone || exit.is_some_and(|exit| exit.to == zone);
            facts.note(
                Fact::RivalIsOnTheWay,
                state.anyone(rivals, |rival| is_on_the_way(rival.zone)),
            );
        }
    }
}
