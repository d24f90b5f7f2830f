//! How a game opens, and what its timetable and objectives bring.

use super::Narrator;
use crate::games::daejeon::present::history;
use crate::games::daejeon::rules::events::SceneEvent;
use crate::games::daejeon::terms::ZoneId;
use crate::text::{Word, listed, t};
use crate::view::{Sentence, say};

impl Narrator<'_> {
    pub(super) fn scene_event(&self, event: &SceneEvent) -> Sentence {
        let Self { game, lang } = *self;
        match *event {
            SceneEvent::Starts {
                who,
                character: start,
                pressure,
            } => say!(
                lang,
                new,
                "starts",
                name = game.name(who),
                zone = game.zone_name(start.zone),
                pressure,
                position = start.position.label(lang),
                physical = start.physical,
                mental = start.mental,
                resolve = start.resolve
            ),
            SceneEvent::Resumes { who } => {
                Sentence::consequence("resumes", history::of_character(game, who, lang))
            }
            SceneEvent::Joins {
                who,
                zone,
                position,
            } => say!(
                lang,
                new,
                "joins",
                name = game.name(who),
                zone = game.zone_name(zone),
                position = position.label(lang)
            ),
            SceneEvent::NeverFound { who } => say!(lang, new, "never-found", name = game.name(who)),
            SceneEvent::Scheduled { index, zone } => self.scheduled(index, zone),
            SceneEvent::ExitOpens {
                between: [from, to],
            } => say!(
                lang,
                new,
                "exit-opens",
                from = game.zone_name(from),
                to = game.zone_name(to)
            ),
            SceneEvent::ExitCloses {
                between: [from, to],
            } => say!(
                lang,
                new,
                "exit-closes",
                from = game.zone_name(from),
                to = game.zone_name(to)
            ),
            SceneEvent::ObjectiveAdvances { objective, left: 0 } => say!(
                lang,
                consequence,
                "objective-done",
                name = game.objective_name(objective)
            ),
            SceneEvent::ObjectiveAdvances { left, .. } => {
                say!(lang, consequence, "objective-advances", left)
            }
            SceneEvent::ObjectiveMissed { objective } => say!(
                lang,
                new,
                "objective-missed",
                name = game.objective_name(objective)
            ),
            SceneEvent::ObjectiveDelivered { objective } => say!(
                lang,
                consequence,
                "objective-delivered",
                name = game.objective_name(objective)
            ),
            SceneEvent::ObjectiveForfeited { objective } => say!(
                lang,
                consequence,
                "objective-forfeited",
                name = game.objective_name(objective)
            ),
            SceneEvent::Stranded {
                who,
                zone,
                is_lost: true,
            } => say!(
                lang,
                new,
                "stranded-lost",
                name = game.name(who),
                zone = game.zone_name(zone)
            ),
            SceneEvent::Stranded {
                who,
                zone,
                is_lost: false,
            } => say!(
                lang,
                new,
                "stranded",
                name = game.name(who),
                zone = game.zone_name(zone)
            ),
        }
    }

    fn scheduled(&self, index: usize, zone: ZoneId) -> Sentence {
        let lang = self.lang;
        let event = &self.game.file.events[index];
        let effects = [
            ("grows", event.pressure > 0),
            ("thins", event.pressure < 0),
            ("shock", event.shock),
            ("breach", event.breach),
            ("relief", event.relief),
        ];
        let effects = effects
            .iter()
            .filter(|effect| effect.1)
            .map(|(effect, _)| t!(self.lang, format!("tell-event-{effect}")));
        let (zone, effects) = (self.game.zone_name(zone), listed(effects));
        match &event.name {
            Some(name) if effects.is_empty() => say!(lang, new, "bare-event", name, zone),
            Some(name) => say!(lang, new, "named-event", name, zone, effects),
            None => say!(lang, new, "event", zone, effects),
        }
    }
}
