//! What the GM's word has changed after a round, as far as anyone at the table can see it.

use crate::engine::Id;
use crate::games::daejeon::Daejeon;
use crate::games::daejeon::present::status::in_sight;
use crate::games::daejeon::setup::past::named;
use crate::games::daejeon::setup::snapshot::*;
use crate::games::daejeon::terms::Fate;
use crate::text::{Lang, Word, t};

/// `rolled` is the state that the dice left, and `game` is as the GM has left it.
pub fn told(rolled: &Snapshot, game: &Daejeon, lang: Lang) -> Vec<String> {
    let now = Snapshot::of(game);
    let seen = in_sight(game, game.start.roster.occupied);
    let is_seen = |name: &String| seen.into_iter().any(|zone| game.zone_name(zone) == name);
    let mut sentences = Vec::new();
    let is_group_seen = |group: &String| {
        named(&now.groups, group, |one| &one.name).is_some_and(|group| is_seen(&group.zone))
    };
    for (was, is) in pairs(&rolled.party, &now.party, |one| &one.name) {
        let name = &is.name;
        if game
            .start
            .roster
            .unfound
            .into_iter()
            .any(|who| game.name(who) == name)
        {
            continue;
        }
        sentences.extend(of_character(was, is, lang));
        for (group, &to) in is.standing.iter().filter(|(group, _)| is_group_seen(group)) {
            let standing = was.standing.get(group).and_then(|&from| changed(from, to));
            sentences.extend(
                standing.map(|(from, to)| t!(lang, "tell-standing", name, group, from, to)),
            );
        }
    }
    for (was, is) in
        pairs(&rolled.zones, &now.zones, |one| &one.name).filter(|(_, is)| is_seen(&is.name))
    {
        let zone = &is.name;
        sentences.extend(
            changed(was.pressure, is.pressure)
                .map(|(from, to)| t!(lang, "tell-pressure", zone, from, to)),
        );
        let barrier = changed(was.barrier.unwrap_or(0), is.barrier.unwrap_or(0));
        sentences.extend(barrier.map(|(from, to)| t!(lang, "amended-barrier", zone, from, to)));
        sentences.extend(
            changed(was.cover, is.cover)
                .map(|(_, cover)| t!(lang, "amended-cover", zone, position = cover.label(lang))),
        );
        sentences.extend(
            changed(was.route_ready, is.route_ready)
                .map(|(_, ready)| t!(lang, "amended-route", zone, ready = u8::from(ready))),
        );
    }
    for is in now
        .exits
        .iter()
        .filter(|exit| is_seen(&exit.from) && is_seen(&exit.to))
    {
        let was = rolled
            .exits
            .iter()
            .find(|was| (&was.from, &was.to) == (&is.from, &is.to));
        let work = changed(was.map_or(0, |was| was.work), is.work);
        sentences.extend(
            work.map(|(_, work)| t!(lang, "amended-lock", from = is.from, to = is.to, work)),
        );
        let (from, to) = (&is.from, &is.to);
        let door = changed(
            was.and_then(|was| was.door).unwrap_or(0),
            is.door.unwrap_or(0),
        );
        sentences.extend(door.map(|(was, is)| t!(lang, "amended-door", from, to, was, is)));
    }
    for (was, is) in
        pairs(&rolled.groups, &now.groups, |one| &one.name).filter(|(_, is)| is_seen(&is.zone))
    {
        let group = &is.name;
        sentences.extend(
            changed(was.size, is.size).map(|(from, to)| t!(lang, "amended-size", group, from, to)),
        );
        sentences.extend(
            changed(&was.zone, &is.zone)
                .map(|(_, zone)| t!(lang, "amended-group-zone", group, zone)),
        );
        sentences.extend(
            changed(was.helpless, is.helpless)
                .map(|(from, to)| t!(lang, "amended-helpless", group, from, to)),
        );
        let organization = changed(was.organization, is.organization);
        sentences
            .extend(organization.map(|(from, to)| t!(lang, "tell-organization", group, from, to)));
    }
    for (was, is) in pairs(&rolled.objectives, &now.objectives, |one| &one.name) {
        let is_known = game.objective_ids().any(|id| {
            *game.objective_name(id) == is.name && seen.contains(game.objectives[id.index()].zone)
        });
        sentences.extend(match &is.done_by {
            Some(finisher) => was
                .done_by
                .is_none()
                .then(|| t!(lang, "history-objective-done", name = is.name, finisher)),
            None => changed(was.work, is.work)
                .filter(|_| is_known)
                .map(|(_, work)| t!(lang, "status-objective", name = is.name, work)),
        });
    }
    let is_just_done = |objective: &String| {
        named(&rolled.objectives, objective, |one| &one.name)
            .is_some_and(|was| was.done_by.is_none())
    };
    for who in game.start.roster.in_play {
        let (own, joins) = (
            &game.start.characters[who],
            &game.file.party[who.index()].joins,
        );
        if joins.as_ref().is_some_and(is_just_done) {
            let (name, zone) = (game.name(who), game.zone_name(own.zone));
            sentences.push(t!(
                lang,
                "tell-joins",
                name,
                zone,
                position = own.position.label(lang)
            ));
        }
    }
    sentences
}

fn of_character(was: &CharacterState, is: &CharacterState, lang: Lang) -> Vec<String> {
    let name = &is.name;
    if let Some((_, Some(fate))) = changed(was.fate, is.fate) {
        let message = match fate {
            Fate::Dead => "history-dead",
            Fate::Turned => "history-turned",
            Fate::Escaped => "history-escaped",
        };
        return vec![t!(lang, message, name)];
    }
    let health = |message: &str, was: i8, is: i8| {
        changed(was, is).map(|(from, to)| {
            t!(
                lang,
                message,
                name,
                from = lang.plain(from.into()),
                to = lang.plain(to.into())
            )
        })
    };
    let sentences = [
        match changed(&was.zone, &is.zone) {
            Some((_, zone)) => Some(t!(
                lang,
                "tell-enters",
                name,
                zone,
                position = is.position.label(lang)
            )),
            None => changed(was.position, is.position).map(|(from, to)| {
                t!(
                    lang,
                    "tell-position",
                    name,
                    from = from.label(lang),
                    to = to.label(lang)
                )
            }),
        },
        health("tell-physical", was.physical, is.physical),
        health("tell-mental", was.mental, is.mental),
        changed(was.injury, is.injury).map(|(from, to)| t!(lang, "amended-injury", name, from, to)),
        changed(was.insight, is.insight).map(|(_, bonus)| {
            t!(
                lang,
                "amended-insight",
                name,
                bonus = lang.modifier(bonus.into())
            )
        }),
        changed(was.resolve, is.resolve)
            .map(|(from, to)| t!(lang, "amended-resolve", name, from, to)),
    ];
    sentences.into_iter().flatten().collect()
}

fn changed<T: PartialEq>(was: T, is: T) -> Option<(T, T)> {
    (was != is).then_some((was, is))
}

fn pairs<'a, T>(
    was: &'a [T],
    is: &'a [T],
    name: fn(&T) -> &String,
) -> impl Iterator<Item = (&'a T, &'a T)> {
    is.iter()
        .filter_map(move |own| Some((named(was, name(own), name)?, own)))
}
