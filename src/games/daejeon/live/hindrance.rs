//! Why a declared action is not possible. The rules have already said that it is not; this only finds the words.

use super::declaration::Declaration;
use crate::engine::CharacterId;
use crate::games::daejeon::rules::{Situation, Whom};
use crate::games::daejeon::setup::language::Line;
use crate::games::daejeon::terms::{Action, Position};
use crate::text::{Lang, Word, t, words};

words! {
    /// What many actions can founder on.
    pub enum Hindrance: "hindrance" {
        UnderCrowd = "under-crowd",
        Grabbed = "grabbed",
        Pinned = "pinned",
        NoNeighbour = "no-neighbour",
        NoWay = "no-way",
        Locked = "locked",
        Shut = "shut",
        Elsewhere = "elsewhere",
        NoGroup = "no-group",
        Hostile = "hostile",
        Panic = "panic",
        Busy = "busy",
        NotWeaker = "not-weaker",
    }
}

/// One of the common hindrances, or else what the action itself needs.
pub fn why_not(now: Situation, who: CharacterId, declared: &Declaration, lang: Lang) -> String {
    let Declaration::Action(line) = declared else {
        return Hindrance::UnderCrowd.label(lang);
    };
    of_position(now, who, line.action)
        .or_else(|| of_company(now, who, line))
        .or_else(|| of_way(now, who, line))
        .or_else(|| of_group(now, who, line))
        .map_or_else(
            || t!(lang, format!("needs-{}", line.action.key())),
            |hindrance| hindrance.label(lang),
        )
}

fn of_position(now: Situation, who: CharacterId, action: Action) -> Option<Hindrance> {
    let position = now.state.characters[who].position;
    match position {
        _ if now.game.lookup.actions_from(position).contains(action) => None,
        Position::UnderCrowd => Some(Hindrance::UnderCrowd),
        Position::Grabbed => Some(Hindrance::Grabbed),
        _ => Some(Hindrance::Pinned),
    }
}

fn of_company(now: Situation, who: CharacterId, line: &Line) -> Option<Hindrance> {
    let ally = Whom::named(Some(line.whom.as_ref()?), now.game)
        .characters
        .first()?;
    if !now.state.zone_of(who).here.contains(ally) {
        return Some(Hindrance::Elsewhere);
    }
    (line.action == Action::Escort && now.strength(ally) >= now.strength(who))
        .then_some(Hindrance::NotWeaker)
}

fn of_way(now: Situation, who: CharacterId, line: &Line) -> Option<Hindrance> {
    let (game, from) = (now.game, now.state.characters[who].zone);
    let exit = match &line.to {
        _ if !line.action.can_name_a_zone() => return None,
        Some(zone) => game
            .map
            .exit(from, game.file.zone_id(Some(zone)))
            .ok_or(Hindrance::NoNeighbour),
        None => now.way_on(who).ok_or(Hindrance::NoWay),
    };
    match exit {
        Err(hindrance) => Some(hindrance),
        Ok(_) if line.action == Action::Work => None,
        Ok(exit) if now.work_left(exit) > 0 => Some(Hindrance::Locked),
        Ok(exit) => (!exit.is_open_in(now.round)).then_some(Hindrance::Shut),
    }
}

fn of_group(now: Situation, who: CharacterId, line: &Line) -> Option<Hindrance> {
    let state = now.state;
    let present = state.zone_of(who).groups & Whom::named(line.whom.as_ref(), now.game).groups;
    let listening = present - state.ties[who].hostile;
    let is_free = |id| state.groups[id].orders_given < state.groups[id].organization;
    match line.action {
        action if !action.is_social() => None,
        _ if present.is_empty() => Some(Hindrance::NoGroup),
        _ if listening.is_empty() => Some(Hindrance::Hostile),
        Action::Organize => None,
        _ if (listening - state.roster.panicking).is_empty() => Some(Hindrance::Panic),
        _ => (!listening.into_iter().any(is_free)).then_some(Hindrance::Busy),
    }
}
