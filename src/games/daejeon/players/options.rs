//! What a character could do in the first round, and how it went.

use super::tactics::might_be_possible;
use crate::engine::{CharacterId, Deed, Id, TurnOption, TurnOptions};
use crate::games::daejeon::Daejeon;
use crate::games::daejeon::rules::events::{ActionEvent, Event, Grounds, GroupEvent, NerveEvent};
use crate::games::daejeon::setup::file::TacticRef;
use crate::games::daejeon::setup::language::Line;
use crate::games::daejeon::terms::{Action, Forced, ZoneId};
use crate::scenario::key_of;
use crate::text::Word;

pub fn turn_options(game: &Daejeon, who: CharacterId) -> TurnOptions {
    let (file, zone) = (&game.file, game.start.characters[who].zone);
    let ways = |&action: &Action| {
        let exits = game
            .map
            .exits(zone)
            .iter()
            .filter(move |_| action.can_name_a_zone());
        std::iter::once((action, None)).chain(exits.map(move |exit| (action, Some(exit.to))))
    };
    let option = |(action, to): (Action, Option<ZoneId>)| {
        let to = to.map(|zone| game.zone_name(zone).clone());
        let spelt = Line {
            action,
            to: to.clone(),
            condition: None,
        }
        .to_string();
        TurnOption {
            action: action.key(),
            to,
            line: format!("{spelt} if round == {}", file.start_round),
            spelt,
        }
    };
    let plausible = Action::ALL.iter().flat_map(ways).filter(|&(action, to)| {
        game.start.roster.in_play.contains(who) && might_be_possible(action, to, zone, game)
    });
    let lines = match file.party[who.index()]
        .tactic
        .as_ref()
        .unwrap_or(&file.tactic)
    {
        TacticRef::Lines(lines) => lines.clone(),
        // As a line, a name such as `wait` would be read as the action.
        TacticRef::Named(name) if Line::parse(name).is_ok() => file.tactics[name].clone(),
        TacticRef::Named(name) => vec![name.clone()],
    };
    TurnOptions {
        key: key_of(&["party", game.name(who), "tactic"]),
        lines,
        options: plausible.map(option).collect(),
    }
}

pub fn deed(game: &Daejeon, actor: CharacterId, events: &[Event]) -> Option<Deed> {
    let mut events = events.iter();
    let target = events.find_map(|event| match *event {
        Event::Action(ActionEvent::Acts {
            who,
            target,
            grounds: Grounds::Line(0),
            ..
        }) if who == actor => Some(target),
        _ => None,
    })?;
    let is_carried_out = |event: &Event| match *event {
        Event::Group(GroupEvent::OrderOutcome { giver, is_done, .. }) => giver == actor && is_done,
        _ => false,
    };
    let mut own_turn = events
        .clone()
        .take_while(|event| !matches!(event, Event::Action(ActionEvent::Acts { .. })));
    let has_failed = own_turn.any(|event| match event {
        Event::Nerve(NerveEvent::ForcedCheck {
            check: Forced::Exertion,
            passed,
            ..
        }) => !passed,
        Event::Action(ActionEvent::ActionCheck { attempt, .. }) => attempt.effect.is_none(),
        Event::Group(GroupEvent::OrderWaits { .. }) => !events.clone().any(is_carried_out),
        _ => false,
    });
    Some(Deed {
        has_succeeded: !has_failed,
        target: target.name(game).cloned(),
    })
}
