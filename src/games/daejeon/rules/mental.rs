//! Mental actions, first aid and calming.

use super::turn::{TAKEN, Taken, possible_when};
use super::{Log, Table};
use crate::dice::Chance;
use crate::engine::CharacterId;
use crate::games::daejeon::events::{Event, Target, Turn};
use crate::games::daejeon::rulebook::Rulebook;
use crate::games::daejeon::terms::{Position, Stat, Stat::Mental};
use std::cmp::Reverse;

impl Rulebook {
    pub fn difficulty_of_calming(&self, mental: i8) -> i32 {
        self.calm_difficulty[mental.clamp(0, 3) as usize]
    }
}

impl<C: Chance, O: Log> Table<'_, C, O> {
    pub(super) fn assess(&mut self, turn: Turn) -> Taken {
        let here = self.state.zone_of(turn.who).here;
        self.state.those(here, |someone| someone.insight == 0).first()?;
        self.perform(move |table| {
            if let Some(bonus) = table.attempt(turn, Target::Nothing, Mental) {
                for someone in here {
                    let insight = &mut table.state.characters[someone].insight;
                    *insight = bonus.max(*insight);
                }
                table.log.tell(|| Event::Insight { bonus });
            }
        })
    }

    #[inline(always)]
    pub(super) fn prepare_route(&mut self, turn: Turn) -> Taken {
        let zone = self.state.characters[turn.who].zone;
        possible_when(!self.state.zones[zone].is_route_ready)?;
        self.perform(move |table| {
            if table.attempt(turn, Target::Nothing, Mental).is_some() {
                table.state.zones[zone].is_route_ready = true;
                table.log.tell(|| Event::RouteReady);
            }
        })
    }

    #[inline(always)]
    pub(super) fn predict(&mut self, turn: Turn) -> Taken {
        let zone = self.state.characters[turn.who].zone;
        possible_when(self.state.zones[zone].pressure > 0 && !self.state.zones[zone].marks.is_predicted)?;
        self.perform(move |table| {
            if let Some(bonus) = table.attempt(turn, Target::Nothing, Mental) {
                let marks = table.state.mark(zone);
                (marks.is_predicted, marks.foresight) = (true, bonus);
                table.log.tell(|| Event::Foresight { bonus });
            }
        })
    }

    pub(super) fn find_advantage(&mut self, turn: Turn) -> Taken {
        let zone = self.state.characters[turn.who].zone;
        possible_when(self.state.zones[zone].cover < Position::WellCovered)?;
        self.perform(move |table| {
            if let Some(steps) = table.attempt(turn, Target::Nothing, Mental) {
                let cover = &mut table.state.zones[zone].cover;
                *cover = cover.better_by(steps, Position::WellCovered);
                table.log.tell(|| Event::CoverFound { cover: *cover });
            }
        })
    }

    #[inline(always)]
    fn patient(&self, medic: CharacterId) -> Option<CharacterId> {
        let state = &self.state;
        possible_when(!state.is_in_danger(medic))?;
        let injured = state.those(state.zone_of(medic).here, |someone| someone.injury > 0 && !someone.is_treated);
        injured
            .filter(|&someone| !state.is_in_danger(someone))
            .min_by_key(|&someone| Reverse(state.characters[someone].injury))
    }

    #[inline(always)]
    pub(super) fn first_aid(&mut self, turn: Turn) -> Taken {
        let in_need = || {
            { self.state.zone_of(turn.who).groups }
                .find(|&group| self.state.groups[group].helpless > 0)
                .map(Target::Group)
        };
        let target = self.patient(turn.who).map(Target::Character).or_else(in_need)?;
        self.perform(move |table| match (table.attempt(turn, target, Mental), target) {
            (Some(effect), Target::Character(who)) => {
                let patient = &mut table.state.characters[who];
                (patient.injury, patient.is_treated) = (patient.injury.saturating_sub(effect), true);
                table.log.tell(|| Event::Treated { who, injury: patient.injury });
            }
            (Some(effect), Target::Group(group)) => {
                let people = &mut table.state.groups[group];
                let count = people.helpless.min(2 * u16::from(effect));
                people.helpless -= count;
                people.size += count;
                table.log.tell(|| Event::PeopleRecover { group, count });
            }
            _ => {}
        })
    }

    pub(super) fn calm(&mut self, turn: Turn) -> Taken {
        let (state, sheets, who) = (&self.state, &self.game.sheets, turn.who);
        let are_at_ease = |ally: CharacterId| !state.is_in_danger(who) & !state.is_in_danger(ally);
        let troubled = state.allies(who).such_that(|id| {
            let ally = &state.characters[id];
            let is_weary = are_at_ease(id) & (ally.mental < sheets[id].max_health(Mental));
            !ally.is_helpless() & (ally.marks.reaction.is_some() | (ally.mental <= 2) | is_weary)
        });
        let ally = troubled.min_by_key(|&ally| state.characters[ally].mental)?;
        let (mental, are_at_ease) = (state.characters[ally].mental, are_at_ease(ally));

        self.log.tell(|| Event::Acts { turn, target: Target::Character(ally) });
        let stat = if sheets[who].bonus(Stat::Social) > sheets[who].bonus(Mental) { Stat::Social } else { Mental };
        let modifiers = self.for_action(who, Mental, self.bonus(who, stat));
        if self.action_check(turn, modifiers, self.game.rules.difficulty_of_calming(mental)).is_some() {
            self.set_reaction(ally, None, None);
            self.state.characters[ally].is_steadied = true;
            self.log.tell(|| Event::Steadied { who: ally });
            self.set_mental(ally, if mental <= 0 { 1 } else { mental + i8::from(are_at_ease) });
        }
        TAKEN
    }
}
