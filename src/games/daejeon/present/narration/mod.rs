//! Events as a GM would post them: every die, modifier, choice and consequence.

mod action;
mod character;
mod crowd;
mod dilemma;
mod group;
mod nerve;
mod onslaught;
mod rolls;
mod scene;

use crate::games::daejeon::Daejeon;
use crate::games::daejeon::rules::events::Event;
use crate::text::Lang;
use crate::view::Sentence;

pub use dilemma::replies;

struct Narrator<'a> {
    game: &'a Daejeon,
    lang: Lang,
}

pub fn narrate(game: &Daejeon, event: &Event, lang: Lang) -> Sentence {
    let narrator = Narrator { game, lang };
    match event {
        Event::Scene(event) => narrator.scene_event(event),
        Event::Nerve(event) => narrator.nerve_event(event),
        Event::Action(event) => narrator.action_event(event),
        Event::Group(event) => narrator.group_event(event),
        Event::Onslaught(event) => narrator.onslaught_event(event),
        Event::Character(event) => narrator.character_event(event),
        Event::Crowd(event) => narrator.crowd_event(event),
        Event::Dilemma(dilemma) => narrator.dilemma(dilemma),
    }
}
