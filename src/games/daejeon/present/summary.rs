//! What `check` says it understood.

use super::{history, particulars};
use crate::engine::{CharacterId, Id, TurnOrder};
use crate::games::daejeon::Daejeon;
use crate::games::daejeon::rules::{Modifiers, Situation};
use crate::games::daejeon::setup::Exit;
use crate::games::daejeon::setup::file::{EventFile, GroupFile};
use crate::games::daejeon::setup::splicing::Ending;
use crate::games::daejeon::terms::{Action, ObjectiveId, Route, Stat, ZoneId};
use crate::live::Audience;
use crate::text::{Lang, Word, listed, t};

pub fn summary(game: &Daejeon, lang: Lang) -> Vec<String> {
    let (first, last) = (game.file.start_round, game.file.rounds);
    if game.file.has_ended() {
        return vec![super::status::ending(game, Audience::Gm, lang)];
    }
    let rounds = t!(lang, "rounds", count = last + 1 - first);
    let present = (first > 1).then(|| t!(lang, "history-round", first, last));
    let aim = match game.goal {
        Some(goal) if game.file.must_escape => t!(
            lang,
            "summary-must-escape",
            rounds,
            goal = game.zone_name(goal)
        ),
        Some(goal) => t!(lang, "summary-goal", rounds, goal = game.zone_name(goal)),
        None => t!(lang, "summary-hold", rounds),
    };
    let group = |(id, group): (_, &GroupFile)| {
        let zone = game.zone_name(game.file.zone_id(group.zone.as_ref()));
        t!(
            lang,
            "summary-group",
            name = game.group_name(id),
            zone,
            size = group.size,
            helpless = group.helpless,
            organization = group.organization
        )
    };
    let rotates = (game.rules.turn_order != TurnOrder::Any && game.file.party.len() > 1)
        .then(|| t!(lang, format!("summary-{}", game.rules.turn_order.key())));
    let places = game.zones().filter(|&id| Some(id) != game.goal);
    present
        .into_iter()
        .chain([aim])
        .chain(game.rules.dice_in_words(lang))
        .chain(rotates)
        .chain(
            game.start
                .roster
                .in_play
                .map(|who| character(game, who, lang)),
        )
        .chain(game.start.roster.unfound.map(|who| {
            format!(
                "{} {}",
                history::awaited(game, who, lang),
                character(game, who, lang)
            )
        }))
        .chain(history::of_party(game, lang))
        .chain(game.party().filter_map(|who| way(game, who, lang)))
        .chain(places.map(|id| zone(game, id, lang)))
        .chain(
            game.map
                .each_exit_once()
                .filter_map(|(from, exit)| notable_exit(game, from, exit, lang)),
        )
        .chain(game.groups().zip(&game.file.groups).map(group))
        .chain(game.objective_ids().map(|id| objective(game, id, lang)))
        .chain(events(game, lang))
        .chain(history::of_events(game, lang))
        .collect()
}

/// The zones that a character will go through if all goes to plan.
fn way(game: &Daejeon, who: CharacterId, lang: Lang) -> Option<String> {
    let legs = game
        .routes
        .itinerary(&game.file, &game.file.party[who.index()]);
    let mut way = game.zone_name(legs.first()?.from).clone();
    for leg in &legs {
        for (_, exit) in leg.steps() {
            way += &format!(" → {}", game.zone_name(exit.to));
        }
        if leg.is_cut_off() {
            way += &format!(
                " ({})",
                t!(
                    lang,
                    "summary-cut-off",
                    zone = game.zone_name(leg.destination)
                )
            );
        } else if let Some(objective) = leg.objective
            && !(way == *game.zone_name(leg.from) && game.start.roster.unfound.contains(who))
        {
            way += &format!(" ({})", game.objective_name(objective));
        }
    }
    let moves = || {
        game.tactics
            .of(who)
            .lines
            .iter()
            .filter(|line| line.action.is_leaving() && line.action != Action::Retreat)
    };
    let message = match moves().next() {
        _ if game.tactics.of(who).ending == Ending::Skill => "summary-way-or-skill",
        _ if game.tactics.of(who).ending == Ending::Team => "summary-way-for-now",
        None => "summary-way-unused",
        Some(_) if moves().any(|line| line.to.is_some()) => "summary-way-or-named",
        Some(_) if game.file.route == Route::Watchful => "summary-way-for-now",
        Some(_) => "summary-way",
    };
    Some(t!(lang, message, name = game.name(who), way))
}

/// None for an exit with nothing in the way.
fn notable_exit(game: &Daejeon, from: ZoneId, exit: &Exit, lang: Lang) -> Option<String> {
    let (work, opens, closes) = (game.map.work(exit), exit.opens, exit.closes);
    let facts = [
        (exit.obstacle > 0).then(|| t!(lang, "summary-obstacle", difficulty = exit.obstacle)),
        (work > 0).then(|| t!(lang, "summary-locked", work)),
        game.map.door(exit).map(|door| {
            t!(
                lang,
                "summary-door",
                defence = door.defence,
                integrity = door.integrity
            )
        }),
        match (opens, closes) {
            _ if closes < game.file.start_round => Some(t!(lang, "history-exit-closed")),
            (1, Exit::NEVER_CLOSES) => None,
            (_, Exit::NEVER_CLOSES) => Some(t!(lang, "summary-opens", opens)),
            _ => Some(t!(lang, "summary-open-between", opens, closes)),
        },
    ];
    let facts = listed(facts.into_iter().flatten());
    (!facts.is_empty()).then(|| {
        format!(
            "{} ↔ {}: {facts}.",
            game.zone_name(from),
            game.zone_name(exit.to)
        )
    })
}

fn objective(game: &Daejeon, id: ObjectiveId, lang: Lang) -> String {
    let (given, zone) = (
        &game.file.objectives[id.index()],
        game.objectives[id.index()].zone,
    );
    if let Some(finisher) = &given.done_by {
        return t!(lang, "history-objective-done", name = given.name, finisher);
    }
    if !given.is_pending_in(game.file.start_round) {
        return t!(lang, "history-objective-missed", name = given.name);
    }
    let facts = [
        Some(t!(
            lang,
            "summary-successes",
            work = given.work,
            stat = given.stat.label(lang)
        )),
        given
            .difficulty
            .map(|difficulty| t!(lang, "summary-difficulty", difficulty)),
        given.until.map(|until| t!(lang, "summary-until", until)),
        given
            .who
            .as_ref()
            .map(|who| t!(lang, "summary-for", who = listed(who))),
    ];
    t!(
        lang,
        "summary-objective",
        name = given.name,
        zone = game.zone_name(zone),
        facts = listed(facts.into_iter().flatten())
    )
}

/// A sentence for each event that has a name or a chance, and one for all the rest.
fn events(game: &Daejeon, lang: Lang) -> Vec<String> {
    let is_plain = |event: &&EventFile| {
        event.name.is_none() && event.until.is_none() && event.chance.value() == 1.0
    };
    let (plain, others): (Vec<_>, Vec<_>) = game
        .file
        .events
        .iter()
        .filter(|event| event.last_round() >= game.file.start_round)
        .partition(is_plain);
    let rounds = listed(plain.iter().map(|event| event.round.to_string()));
    let own = |event: &&EventFile| {
        let percent = lang.plain(event.chance.value() * 100.0);
        let facts = [
            Some(match event.until.filter(|&until| until > event.round) {
                Some(until) => t!(lang, "summary-each-round", round = event.round, until),
                None => t!(lang, "summary-in-round", round = event.round),
            }),
            (event.chance.value() < 1.0).then(|| t!(lang, "summary-chance", percent)),
            event.once.then(|| t!(lang, "summary-once")),
        ];
        t!(
            lang,
            "summary-event",
            name = event
                .name
                .clone()
                .unwrap_or_else(|| t!(lang, "summary-unnamed-event")),
            zone = game.zone_name(game.file.zone_id(event.zone.as_ref())),
            facts = listed(facts.into_iter().flatten())
        )
    };
    let plain = (!plain.is_empty()).then(|| t!(lang, "summary-events", rounds));
    others.iter().map(own).chain(plain).collect()
}

/// What an action of this stat would get as the next round begins.
pub fn action_bonus(game: &Daejeon, who: CharacterId, stat: Stat) -> Modifiers {
    let now = Situation {
        game,
        state: &game.start,
        round: game.file.start_round,
    };
    let given = &game.file.party[who.index()];
    // Where a recognition check is still to decide the standing, it is left out.
    let audience = game.start.zone_of(who).groups.first().filter(|&group| {
        given
            .standing_with(game.group_name(group), &game.rules)
            .is_some()
    });
    let bonus = match audience {
        Some(group) if stat == Stat::Social => now.social_bonus(who, group),
        _ => now.bonus(who, stat),
    };
    now.for_action(who, stat, bonus)
}

fn character(game: &Daejeon, who: CharacterId, lang: Lang) -> String {
    let (start, tactic) = (&game.start.characters[who], game.tactics.of(who));
    let bonuses = listed(Stat::ALL.iter().map(|&stat| {
        let bonus = action_bonus(game, who, stat);
        let terms = bonus
            .items()
            .map(|(modifier, value)| format!("{} {}", modifier.label(lang), lang.modifier(value)));
        let total = format!("{} {}", stat.label(lang), lang.modifier(bonus.total()));
        if bonus.total() == game.sheets[who].bonus(stat) {
            total
        } else {
            format!("{total} ({})", listed(terms))
        }
    }));
    let sheet = t!(
        lang,
        "summary-character",
        name = game.name(who),
        bonuses,
        physical = start.physical,
        mental = start.mental,
        resolve = start.resolve,
        zone = game.zone_name(start.zone),
        position = start.position.label(lang),
        tactic = tactic.key
    );
    Vec::from_iter(
        [sheet]
            .into_iter()
            .chain(particulars::sentences(game, who, lang)),
    )
    .join(" ")
}

fn zone(game: &Daejeon, id: ZoneId, lang: Lang) -> String {
    let (zone, sheet) = (&game.file.zones[id.index()], &game.zone_sheets[id]);
    let percent = |chance: f64| lang.plain(chance * 100.0);
    let facts = [
        Some(t!(
            lang,
            "summary-pressure",
            pressure = zone.pressure,
            difficulty = sheet.difficulty(zone.pressure)
        )),
        zone.growth.is_possible().then(|| {
            t!(
                lang,
                "summary-growth",
                percent = percent(zone.growth.value()),
                most = zone.max_pressure
            )
        }),
        zone.horror.is_possible().then(|| {
            t!(
                lang,
                "summary-horror",
                percent = percent(zone.horror.value())
            )
        }),
        zone.barrier.map(|barrier| {
            t!(
                lang,
                "summary-barrier",
                defence = barrier.defence,
                integrity = barrier.integrity
            )
        }),
        sheet.spread.is_possible().then(|| {
            t!(
                lang,
                "summary-spread",
                percent = percent(sheet.spread.value())
            )
        }),
        zone.route_ready.then(|| t!(lang, "history-route-ready")),
        game.file
            .avoid
            .contains(&zone.name)
            .then(|| t!(lang, "summary-avoided")),
        game.routes.to_goal.next[id]
            .map(|exit| t!(lang, "summary-next", zone = game.zone_name(exit.to))),
    ];
    format!("{}: {}.", zone.name, listed(facts.into_iter().flatten()))
}
