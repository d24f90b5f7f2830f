//! Mental actions, first aid and calming.

use super::events::{ActionEvent, GroupEvent, NerveEvent};
use super::{Log, Situation, Trial, Whom};
use crate::dice::Dice;
use crate::engine::{CharacterId, Set};
use crate::games::daejeon::setup::rulebook::Rulebook;
use crate::games::daejeon::terms::{Action, GroupId, Position, Stat};
use std::cmp::Reverse;

/// Helpless people whom one point of effect puts back on their feet.
const PEOPLE_TREATED: u16 = 2;
/// At this mental health or less, an ally can be calmed even in danger.
const IN_NEED_OF_CALM: i8 = 2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Patient {
    Character(CharacterId),
    Group(GroupId),
}

impl Rulebook {
    pub fn difficulty_of_calming(&self, mental: i8) -> i32 {
        self.calm_difficulty[mental.clamp(0, 3) as usize]
    }
}

impl Situation<'_, '_> {
    pub(super) fn can_assess(self, who: CharacterId) -> bool {
        self.state
            .anyone(self.state.zone_of(who).here, |someone| someone.insight == 0)
    }

    pub(super) fn can_prepare_route(self, who: CharacterId) -> bool {
        !self.state.zone_of(who).is_route_ready && self.way_on(who).is_some()
    }

    pub(super) fn can_predict(self, who: CharacterId) -> bool {
        let zone = self.state.zone_of(who);
        zone.pressure > 0 && !zone.marks.is_predicted
    }

    pub(super) fn can_find_advantage(self, who: CharacterId) -> bool {
        self.state.zone_of(who).cover < Position::WellCovered
    }

    /// The worst injured, if they and the medic are out of danger; or else a group's helpless.
    pub(super) fn patient(self, medic: CharacterId, whom: &Whom) -> Option<Patient> {
        let (state, zone) = (self.state, self.state.zone_of(medic));
        if !state.is_in_danger(medic) {
            let injured = state.those(zone.here & whom.characters, |someone| {
                someone.injury > 0 && !someone.is_treated
            });
            let at_ease = injured.filter(|&someone| !state.is_in_danger(someone));
            let worst = state
                .seating
                .lowest(at_ease, |someone| Reverse(state.characters[someone].injury));
            if let Some(someone) = worst {
                return Some(Patient::Character(someone));
            }
        }
        (zone.groups & whom.groups)
            .find(|&group| state.groups[group].helpless > 0)
            .map(Patient::Group)
    }

    /// Of the allies who need it, the one with the least mental health.
    pub(super) fn ally_to_calm(
        self,
        who: CharacterId,
        among: Set<CharacterId>,
    ) -> Option<CharacterId> {
        let needs_it = |&id: &CharacterId| {
            let ally = &self.state.characters[id];
            let is_weary = || {
                ally.mental < self.game.sheets[id].max_health(Stat::Mental)
                    && self.are_at_ease(who, id)
            };
            !ally.is_helpless()
                && (ally.marks.reaction.is_some() || ally.mental <= IN_NEED_OF_CALM || is_weary())
        };
        let in_need = (self.state.allies(who) & among).filter(needs_it);
        self.state
            .seating
            .lowest(in_need, |ally| self.state.characters[ally].mental)
    }

    fn are_at_ease(self, one: CharacterId, other: CharacterId) -> bool {
        !self.state.is_in_danger(one) && !self.state.is_in_danger(other)
    }
}

impl<D: Dice, O: Log> Trial<'_, D, O> {
    #[inline(never)]
    pub(super) fn assess(&mut self, who: CharacterId) {
        if let Some(bonus) = self.mental_action(who, Action::Assess) {
            for someone in self.state.zone_of(who).here {
                let insight = &mut self.state.characters[someone].insight;
                *insight = bonus.max(*insight);
            }
            self.log.tell(|| ActionEvent::Insight { bonus });
        }
    }

    #[inline(never)]
    pub(super) fn prepare_route(&mut self, who: CharacterId) {
        if self.mental_action(who, Action::PrepareRoute).is_some() {
            self.state.zone_of_mut(who).is_route_ready = true;
            self.log.tell(|| ActionEvent::RouteReady);
        }
    }

    #[inline(never)]
    pub(super) fn predict(&mut self, who: CharacterId) {
        if let Some(bonus) = self.mental_action(who, Action::Predict) {
            let marks = self.state.mark(self.state.characters[who].zone);
            marks.is_predicted = true;
            marks.foresight = bonus;
            self.log.tell(|| ActionEvent::Foresight { bonus });
        }
    }

    #[inline(never)]
    pub(super) fn find_advantage(&mut self, who: CharacterId) {
        if let Some(steps) = self.mental_action(who, Action::FindAdvantage) {
            let cover = &mut self.state.zone_of_mut(who).cover;
            *cover = cover.better_by(steps, Position::WellCovered);
            self.log.tell(|| ActionEvent::CoverFound { cover: *cover });
        }
    }

    #[inline(never)]
    pub(super) fn first_aid(&mut self, medic: CharacterId, patient: Patient) {
        let Some(effect) = self.mental_action(medic, Action::FirstAid) else {
            return;
        };
        match patient {
            Patient::Character(who) => {
                let patient = &mut self.state.characters[who];
                patient.injury = patient.injury.saturating_sub(effect);
                patient.is_treated = true;
                self.log.tell(|| ActionEvent::Treated {
                    who,
                    injury: patient.injury,
                });
            }
            Patient::Group(group) => {
                let people = &mut self.state.groups[group];
                let count = people.helpless.min(PEOPLE_TREATED * u16::from(effect));
                people.helpless -= count;
                people.size += count;
                self.log.tell(|| GroupEvent::PeopleRecover { group, count });
            }
        }
    }

    /// A mental action, rolled on the higher of the mental and social stats.
    #[inline(never)]
    pub(super) fn calm(&mut self, who: CharacterId, ally: CharacterId) {
        let stat = self.situation().stat_to_calm_with(who);
        let mental = self.state.characters[ally].mental;
        let difficulty = self.game.rules.difficulty_of_calming(mental);
        let bonus = self.equip(who, Action::Calm, stat);
        let modifiers = self.begin_action(who, Stat::Mental, bonus);
        if self
            .action_check(who, Action::Calm, stat, modifiers, difficulty)
            .is_none()
        {
            return;
        }
        let ends_reaction = self.state.characters[ally].marks.reaction.is_some();
        self.set_reaction(ally, None, None);
        self.state.characters[ally].is_steadied = true;
        self.log.tell(|| NerveEvent::Steadied {
            who: ally,
            ends_reaction,
        });
        if mental <= 0 {
            self.set_mental(ally, 1);
        } else if self.situation().are_at_ease(who, ally) {
            self.hearten(ally, 1);
        }
    }
}
