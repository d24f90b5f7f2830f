//! What `check` says it understood.

use crate::engine::{CharacterId, Id};
use crate::games::daejeon::Daejeon;
use crate::games::daejeon::terms::{Stat, ZoneId};
use crate::text::{Lang, Word, listed, t};

pub fn summary(game: &Daejeon, lang: Lang) -> Vec<String> {
    let rounds = t!(lang, "rounds", count = game.file.rounds);
    let aim = match game.goal {
        Some(goal) => t!(lang, "summary-goal", rounds, goal = game.zone_name(goal)),
        None => t!(lang, "summary-hold", rounds),
    };
    let group = |(id, group): (_, &crate::games::daejeon::setup::file::GroupFile)| {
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
    let events = (!game.file.events.is_empty()).then(|| {
        t!(
            lang,
            "summary-events",
            rounds = listed(game.file.events.iter().map(|event| event.round.to_string()))
        )
    });
    std::iter::once(aim)
        .chain(game.party().map(|who| character(game, who, lang)))
        .chain(
            game.zones()
                .filter(|&id| Some(id) != game.goal)
                .map(|id| zone(game, id, lang)),
        )
        .chain(game.groups().zip(&game.file.groups).map(group))
        .chain(events)
        .collect()
}

fn character(game: &Daejeon, who: CharacterId, lang: Lang) -> String {
    let (start, tactic) = (&game.start.characters[who], game.tactics.of(who));
    let bonuses = listed(Stat::ALL.iter().map(|&stat| {
        format!(
            "{} {}",
            stat.label(lang),
            lang.modifier(game.sheets[who].bonus(stat))
        )
    }));
    t!(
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
    )
}

fn zone(game: &Daejeon, id: ZoneId, lang: Lang) -> String {
    let (zone, place) = (&game.file.zones[id.index()], &game.zone_sheets[id]);
    let percent = |chance: f64| lang.plain(chance * 100.0);
    let facts = [
        Some(t!(
            lang,
            "summary-pressure",
            pressure = zone.pressure,
            difficulty = place.difficulty(zone.pressure)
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
        place
            .onward
            .map(|exit| t!(lang, "summary-next", zone = game.zone_name(exit.to))),
        place
            .onward
            .filter(|exit| exit.work > 0)
            .map(|exit| t!(lang, "summary-locked", work = exit.work)),
    ];
    format!("{}: {}.", zone.name, listed(facts.into_iter().flatten()))
}
