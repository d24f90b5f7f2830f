//! What a character could do in the first round, and how it went.

use super::tactics::might_be_possible;
use crate::engine::{CharacterId, Deed, Id, TurnOption, TurnOptions};
use crate::games::daejeon::Daejeon;
use crate::games::daejeon::rules::events::{ActionEvent, Event, Grounds, GroupEvent, NerveEvent};
use crate::games::daejeon::setup::file::TacticRef;
use crate::games::daejeon::setup::language::Line;
use crate::games::daejeon::setup::splicing::Playbook;
use crate::games::daejeon::terms::{Action, Forced, ZoneId};
use crate::scenario::key_of;
use crate::text::Word;
use std::iter::once;

/// Each action as it is, and with each exit and each name that it could be given by someone in this zone.
pub fn lines_in(zone: ZoneId, game: &Daejeon) -> impl Iterator<Item = Line> {
    Action::ALL.iter().flat_map(move |&action| {
        let exits = game
            .map
            .exits(zone)
            .iter()
            .filter(move |_| action.can_name_a_zone());
        let ways = once(None).chain(exits.map(|exit| Some(exit.to)));
        ways.filter(move |&to| might_be_possible(action, to, zone, game))
            .flat_map(move |to| {
                let names = once(None).chain(game.file.names_for(action).into_iter().map(Some));
                names.map(move |whom| Line {
                    whom,
                    to: to.map(|zone| game.zone_name(zone).clone()),
                    ..Line::bare(action)
                })
            })
    })
}

/// The line as an option of the first round.
pub fn turn_option(line: Line, game: &Daejeon) -> TurnOption {
    TurnOption {
        action: line.action.key(),
        line: format!("{line} if round == {}", game.file.start_round),
        spelt: line.to_string(),
        whom: line.whom,
        to: line.to,
    }
}

pub fn turn_options(game: &Daejeon, who: CharacterId) -> TurnOptions {
    let (file, start) = (&game.file, &game.start);
    let zone = start.characters[who].zone;
    // Whoever may walk in before this turn is left to the action with no name.
    let here = &start.zones[zone];
    let at_hand = here
        .here
        .map(|one| game.name(one))
        .chain(here.groups.map(|group| game.group_name(group)));
    let objectives = game
        .objective_ids()
        .filter(|id| game.objectives[id.index()].zone == zone);
    let at_hand = Vec::from_iter(at_hand.chain(objectives.map(|id| game.objective_name(id))));
    let can_act = start.roster.in_play.contains(who) && !file.has_ended();
    let plausible = lines_in(zone, game)
        .filter(|line| can_act && line.whom.iter().all(|name| at_hand.contains(&name)));
    let lines = match file.party[who.index()]
        .tactic
        .as_ref()
        .unwrap_or(&file.tactic)
    {
        TacticRef::Lines(lines) => lines.clone(),
        // As a line, a name such as `wait` would be read as the action.
        TacticRef::Named(name) if Playbook(&file.tactics).line(name).is_some() => {
            file.tactics[name].clone()
        }
        TacticRef::Named(name) => vec![name.clone()],
    };
    TurnOptions {
        key: key_of(&["party", game.name(who), "tactic"]),
        lines,
        options: plausible.map(|line| turn_option(line, game)).collect(),
    }
}

pub fn deed(game: &Daejeon, actor: CharacterId, events: &[Event]) -> Option<Deed> {
    let target = events.iter().find_map(|event| match *event {
        Event::Action(ActionEvent::Acts {
            who,
            target,
            grounds: Grounds::Line(0),
            ..
        }) if who == actor => Some(target),
        _ => None,
    })?;
    Some(Deed {
        has_succeeded: !has_failed(actor, events.iter()),
        target: target.name(game).cloned(),
    })
}

/// Whether the character's action in the round of these events came to nothing.
pub fn has_failed<'a>(actor: CharacterId, events: impl Iterator<Item = &'a Event> + Clone) -> bool {
    let whose_turn = |event: &Event| match *event {
        Event::Action(ActionEvent::Acts { who, .. } | ActionEvent::Improvises { who, .. }) => {
            Some(who)
        }
        _ => None,
    };
    let later = events
        .skip_while(|event| whose_turn(event) != Some(actor))
        .skip(1);
    let is_carried_out = |event: &Event| match *event {
        Event::Group(GroupEvent::OrderOutcome { giver, is_done, .. }) => giver == actor && is_done,
        _ => false,
    };
    let mut own_turn = later
        .clone()
        .take_while(|event| whose_turn(event).is_none());
    own_turn.any(|event| match event {
        Event::Nerve(NerveEvent::ForcedCheck {
            check: Forced::Exertion,
            passed,
            ..
        }) => !passed,
        Event::Action(ActionEvent::ActionCheck { attempt, .. }) => attempt.effect.is_none(),
        Event::Group(GroupEvent::OrderWaits { .. }) => !later.clone().any(is_carried_out),
        _ => false,
    })
}
