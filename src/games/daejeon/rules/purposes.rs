//! Why a character would stay or go, in the words of the game. Only a replay asks.

use super::events::Purpose;
use super::{Plan, Situation};
use crate::engine::{CharacterId, Id, Set};
use crate::games::daejeon::planner::{Destination, Heading};
use crate::games::daejeon::setup::Exit;
use crate::games::daejeon::state::Character;
use crate::games::daejeon::terms::{ObjectiveId, Position, Stat, ZoneId};

const TOO_THICK_TO_REST_IN: u8 = 3;

impl Situation<'_, '_> {
    pub(super) fn purpose(self, who: CharacterId, plan: Plan) -> Purpose {
        let from = self.state.characters[who].zone;
        let heading = self.heading(from, Destination::Goal);
        match plan {
            Plan::Wait => self.reason_to_wait(who),
            Plan::Move(exit)
            | Plan::Retreat(exit)
            | Plan::Escort(exit, _)
            | Plan::Carry(exit, _)
            | Plan::Work(exit) => {
                let distance = |zone| self.game.map.distance(zone);
                let is_quieter =
                    self.state.zones[exit.to].pressure < self.state.zones[from].pressure;
                let mut staying = self.state.allies(who) - self.state.roster.lost;
                if Some(exit.to) == self.game.goal {
                    staying |= self.state.friends_elsewhere(who);
                }
                if let Plan::Carry(_, ally) = plan {
                    staying.remove(ally);
                }
                let caught = self.state.those(staying, |ally| {
                    ally.position <= Position::Pinned || ally.is_helpless()
                });
                if !caught.is_empty() && plan.exit().is_some() {
                    Purpose::Forsakes(caught)
                } else if !heading.has_path || is_quieter && distance(exit.to) > distance(from) {
                    Purpose::Shelter
                } else if let Some(objective) = self.errand_that_decides_for(from, exit) {
                    Purpose::Objective(objective)
                } else if let Some(purpose) =
                    (plan.exit()).and_then(|exit| self.bearing_on_an_errand(who, exit))
                {
                    purpose
                } else if exit.closes == self.round
                    || Some(exit.to) == self.game.goal && self.round == self.game.file.rounds
                {
                    Purpose::LastChance
                } else if distance(exit.to) > distance(from) {
                    Purpose::WayRound
                } else {
                    Purpose::Goal
                }
            }
            _ => Purpose::Evident,
        }
    }

    /// The exit is not the best way to the goal, but is the way to this.
    fn errand_that_decides_for(self, from: ZoneId, exit: &Exit) -> Option<ObjectiveId> {
        let is_the_way = |to| self.exit_of(from, self.heading(from, to)) == Some(exit);
        { self.state.roster.pending_objectives }.find(|&id| {
            let to = Destination::Objective(id);
            is_the_way(to)
                && !is_the_way(Destination::Goal)
                && self.heading(from, to).prospect >= Heading::GOOD_HOPE
        })
    }

    /// None if the character has no errand.
    fn bearing_on_an_errand(self, who: CharacterId, exit: &Exit) -> Option<Purpose> {
        let Self { game, state, .. } = self;
        let objective = self
            .objective(who)
            .filter(|_| !state.roster.lost.contains(who))?;
        let (from, place) = (
            state.characters[who].zone,
            game.objectives[objective.index()].zone,
        );

        let distance = |zone| {
            if zone == place {
                0
            } else {
                self.heading(zone, Destination::Objective(objective))
                    .distance
            }
        };
        let is_still_ahead = (game.map.distance(place).zip(game.map.distance(exit.to)))
            .is_some_and(|(of_errand, then)| then > 0 && of_errand <= then + 1);
        if is_still_ahead && distance(exit.to) < distance(from) {
            return Some(Purpose::LeavesOpen(objective));
        }
        let is_likely_to_go = |zone| {
            zone == place
                || self
                    .heading(zone, Destination::Objective(objective))
                    .prospect
                    >= Heading::HIGH_HOPE
        };
        let is_nearer = |&other: &CharacterId| {
            let Character { zone, position, .. } = state.characters[other];
            self.objective(other) == Some(objective)
                && position > Position::Grabbed
                && distance(zone) < distance(from).max(1)
                && is_likely_to_go(zone)
        };
        let others = (state.roster.in_play - state.roster.lost).without(who);
        Some(match state.seating.first(others.filter(is_nearer)) {
            Some(other) => Purpose::LeavesTo(objective, other),
            None if Some(exit.to) == game.goal => Purpose::GivesUp(objective),
            None => Purpose::GoesOnWithout(objective),
        })
    }

    fn reason_to_wait(self, who: CharacterId) -> Purpose {
        let Self { game, state, round } = self;
        let (from, position) = (state.characters[who].zone, state.characters[who].position);
        if position == Position::UnderCrowd && !game.rules.self_rescue {
            return Purpose::Powerless;
        }
        if self.would_likely_collapse(who) && state.is_in_danger(who) {
            return Purpose::TooWeak;
        }
        if game.goal.is_none() && round == game.file.rounds && position == Position::Pinned {
            return Purpose::LastsOut;
        }
        match position {
            Position::Pinned => return Purpose::NotWorthTheRisk,
            Position::Grabbed | Position::UnderCrowd => return Purpose::Hopeless,
            _ => {}
        }
        let elsewhere = state.friends_elsewhere(who);
        // Whoever is under attack themself has a nearer reason.
        let caught = state.first(elsewhere, |other| other.position <= Position::Pinned);
        if let Some(friend) = caught.filter(|_| !state.is_in_danger(who)) {
            return Purpose::CannotHelp(friend);
        }
        let heading = self.heading(from, Destination::Goal);
        let Some(exit) = self.exit_of(from, heading).filter(|_| heading.has_path) else {
            return if game.goal.is_some() && !heading.has_path {
                Purpose::NoWayOut
            } else if state.is_in_danger(who) {
                Purpose::NotWorthTheRisk
            } else if state.zones[from].pressure > 0 {
                Purpose::BehindABarrier
            } else {
                Purpose::NoBetterPlace
            };
        };
        let ways = std::iter::successors(game.routes.to_goal.next[exit.to], |step| {
            game.routes.to_goal.next[step.to]
        });
        let shut = (0..)
            .zip(std::iter::once(*exit).chain(ways))
            .find(|&(steps, exit)| exit.opens > round + steps);
        let is_behind = |&other: &CharacterId| {
            let distance = |who: CharacterId| game.map.distance(state.characters[who].zone);
            distance(other) > distance(who)
                || self.objective(other).is_some()
                    && state.characters[other].zone != from
                    && distance(other) == distance(who)
        };
        let needs_a_roll = self.crossing_difficulty(from, exit).is_some();
        let is_resting = needs_a_roll
            && (!state.is_in_danger(who) || state.zones[from].pressure < TOO_THICK_TO_REST_IN);
        let could_lead = |&ally: &CharacterId| {
            self.is_passable(exit)
                && needs_a_roll
                && state.characters[ally].is_free()
                && state.seating.place(ally) > state.seating.place(who)
                && self.vigour(ally) > self.vigour(who)
                && self.ally_to_escort(ally, Some(exit.to), Set::ANY) == Some(who)
        };
        let guide = (state.seating).lowest(state.allies(who).filter(could_lead), |ally| {
            -self.strength(ally)
        });
        let is_time_to_go = !heading.waits
            && heading.spare == 0
            && state.friends_elsewhere(who).all(|other| !is_behind(&other));
        let is_a_long_shot = self
            .crossing_difficulty(from, exit)
            .is_some_and(|difficulty| {
                let needed = difficulty
                    - self
                        .for_action(who, Stat::Physical, self.crossing_bonus(who))
                        .total();
                game.chances.catastrophe(needed)
                    > game.chances.success(needed, self.can_bargain(who))
            });
        if is_a_long_shot && state.is_in_danger(who) && guide.is_none() {
            Purpose::NotWorthTheRisk
        } else if let Some(guide) = guide.filter(|_| is_time_to_go) {
            Purpose::Guide(guide)
        } else if let Some((_, exit)) = shut {
            Purpose::Opens(exit.to, exit.opens)
        } else if let Some(other) = state
            .seating
            .first((state.roster.in_play - state.roster.lost).filter(is_behind))
        {
            Purpose::Straggler(other)
        } else if heading.waits && state.zones[exit.to].pressure > state.zones[from].pressure {
            Purpose::CrowdAhead(exit.to)
        } else if is_resting && state.characters[who].is_strained() {
            Purpose::Strain(who)
        } else if let Some(ally) =
            state.first(state.allies(who), |ally| is_resting && ally.is_strained())
        {
            Purpose::Strain(ally)
        } else if let Some(guide) = guide {
            Purpose::Guide(guide)
        } else if let Some(objective) = self
            .objective(who)
            .filter(|_| !state.roster.lost.contains(who))
        {
            Purpose::PassesBy(objective)
        } else if self.is_passable(exit) && !state.allies(who).is_empty() {
            Purpose::StaysTogether
        } else if needs_a_roll || !self.is_passable(exit) {
            Purpose::NotWorthTheRisk
        } else {
            Purpose::Evident
        }
    }
}
