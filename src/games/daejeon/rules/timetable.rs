//! What a round opens with: deadlines, exits that open and close, and the scenario's events.

use super::events::SceneEvent;
use super::{Log, Phase, Trial};
use crate::dice::Dice;
use crate::games::daejeon::setup::timetable::Entry;
use crate::games::daejeon::terms::{OnceId, ZoneId};

impl<D: Dice, O: Log> Trial<'_, D, O> {
    #[inline(never)]
    pub(super) fn keep_to_timetable(&mut self, entry: Entry) {
        match entry {
            Entry::Deadline(objective) => self.miss_deadline(objective),
            Entry::Opening(between) => self.log.tell(|| SceneEvent::ExitOpens { between }),
            Entry::Closing(between) => self.log.tell(|| SceneEvent::ExitCloses { between }),
            Entry::Event { index, zone, once } => {
                if self.does_event_happen(index, once) {
                    self.scheduled_event(index.into(), zone);
                }
            }
        }
    }

    fn does_event_happen(&mut self, index: u16, once: Option<OnceId>) -> bool {
        let spent = &mut self.state.roster.spent_events;
        if once.is_some_and(|id| spent.contains(id)) {
            return false;
        }
        self.dice.stream(Phase::event(index));
        let happens = self
            .dice
            .happens(self.game.file.events[usize::from(index)].chance);
        if let Some(id) = once {
            spent.set(id, happens);
        }
        happens
    }

    fn scheduled_event(&mut self, index: usize, zone: ZoneId) {
        let (event, here) = (&self.game.file.events[index], self.state.zones[zone].here);
        self.log.tell(|| SceneEvent::Scheduled { index, zone });
        self.change_pressure(zone, event.pressure);
        if event.shock {
            self.shock(here);
        }
        if event.breach {
            self.damage_barrier(zone, u16::MAX);
            self.drop_the_safe(zone);
        }
        if event.relief {
            here.for_each(|who| self.hearten(who, 1));
        }
    }
}
