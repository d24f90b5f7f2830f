//! Each zone as a place to cross and to hold out in, at each pressure.

use super::Daejeon;
use super::rules::Leaving;
use super::setup::file::{File, TacticRef};
use super::setup::language::Line;
use super::terms::{Action, MAX_PRESSURE, ZoneId};
use crate::engine::{Id, RatedPlace, RatingKind, RatingRequest, Unrated};
use crate::text::{Lang, t};

pub fn standard_scenario(size: usize, lang: Lang) -> String {
    let aspect = t!(lang, "standard-aspect");
    let character = |number: usize| {
        format!("[[party]]\nname = '{number}'\nphysical = 1\naspects = ['{aspect}']\n")
    };
    let party: String = (1..=size).map(character).collect();
    format!(
        "name = '{}'\n{party}[[zone]]\nname = '{}'\n",
        t!(lang, "standard-title"),
        t!(lang, "standard-zone")
    )
}

pub fn rated_places(game: &Daejeon, request: &RatingRequest) -> Result<Vec<RatedPlace>, Unrated> {
    if game.file.has_ended() {
        return Err(Unrated::GameHasEnded);
    }
    let zones: Vec<ZoneId> = game
        .zones()
        .filter(|&zone| Some(zone) != game.goal)
        .collect();
    let pressures = match request.pressure {
        Some(pressure) if pressure > MAX_PRESSURE => {
            return Err(Unrated::PressureTooHigh { most: MAX_PRESSURE });
        }
        Some(pressure) => pressure..=pressure,
        None => 0..=MAX_PRESSURE,
    };
    let chosen = request.choose(
        zones
            .iter()
            .map(|&zone| (game.zone_name(zone).as_str(), zone)),
    )?;
    let is_alone = chosen.len() == 1;
    let place = |zone: ZoneId, pressure: u8| RatedPlace {
        name: game.zone_name(zone).clone(),
        pressure: Some(pressure),
        as_written: pressure == game.start.zones[zone].pressure,
        index: zone.index(),
        rounds: request.rounds,
        way_on: game.routes.to_goal.next[zone].map(|exit| game.zone_name(exit.to).clone()),
        has_events: !game.file.events.is_empty(),
        replaces: [
            request
                .rounds
                .map(|rounds| ("--rounds", "rounds".into(), rounds)),
            request.pressure.filter(|_| is_alone).map(|pressure| {
                (
                    "--pressure",
                    format!("zone.{}.pressure", zone.index()),
                    pressure.into(),
                )
            }),
        ]
        .into_iter()
        .flatten()
        .collect(),
    };
    let places = chosen
        .into_iter()
        .flat_map(|zone| pressures.clone().map(move |pressure| place(zone, pressure)))
        .collect();
    Ok(places)
}

pub fn at_place(game: &Daejeon, place: &RatedPlace, kind: RatingKind) -> Daejeon {
    let mut file = gathered(game, place);
    if kind != RatingKind::Stay {
        file.events.clear();
    }
    let leaving = if kind == RatingKind::Crossing {
        file.goal.clone_from(&place.way_on);
        open_way_on(&mut file, place);
        let elsewhere = file.zones.iter().map(|zone| zone.name.clone());
        file.avoid = elsewhere
            .filter(|name| *name != place.name && Some(name) != place.way_on.as_ref())
            .collect();
        drop_lines_that_lead_elsewhere(&mut file);
        Leaving::Allowed
    } else {
        file.goal = None;
        Leaving::OnlyInFlight
    };
    let mut rated = Daejeon::new(file, leaving);
    // Nobody would lead the crowd to where they are going, though here they do not go.
    let way_on = game.routes.to_goal.next[ZoneId::new(place.index)].map(|exit| exit.to);
    rated.never_decoys |= game.goal.into_iter().chain(way_on).collect();
    rated
}

/// The file with everyone starting in the place, and nothing to fetch.
fn gathered(game: &Daejeon, place: &RatedPlace) -> File {
    let (mut file, name) = (game.file.clone(), Some(place.name.clone()));
    file.party
        .retain(|character| game.file.is_in_play(character));
    file.must_escape = false;
    file.objectives.clear();
    file.aims = None;
    if let Some(stay) = place.rounds {
        file.rounds = file.start_round - 1 + stay;
    }
    file.zones[place.index].pressure = place.pressure.unwrap_or_default();
    for character in file
        .party
        .iter_mut()
        .filter(|character| character.zone != name)
    {
        (character.zone, character.position) = (name.clone(), None);
    }
    let is_with_party =
        |zone: Option<&String>| game.start.roster.occupied.contains(game.file.zone_id(zone));
    for group in file
        .groups
        .iter_mut()
        .filter(|group| is_with_party(group.zone.as_ref()))
    {
        group.zone.clone_from(&name);
    }
    file
}

/// A detour or a retreat would have the crossing rated by another zone's crowd.
fn drop_lines_that_lead_elsewhere(file: &mut File) {
    let stays_on_course = |text: &String| {
        !Line::parse(text).is_ok_and(|line| {
            line.action == Action::Retreat || line.to.is_some() && line.to != file.goal
        })
    };
    let own = file
        .party
        .iter_mut()
        .filter_map(|character| character.tactic.as_mut());
    let lists = own
        .chain([&mut file.tactic])
        .filter_map(|tactic| match tactic {
            TacticRef::Lines(lines) => Some(lines),
            TacticRef::Named(_) => None,
        });
    for lines in lists.chain(file.tactics.values_mut()) {
        lines.retain(stays_on_course);
    }
}

/// Takes the timetable off the exit, from whichever side it is written. A lock stays.
fn open_way_on(file: &mut File, place: &RatedPlace) {
    let is_an_end = |name: &String| *name == place.name || Some(name) == place.way_on.as_ref();
    let ends = file.zones.iter_mut().filter(|zone| is_an_end(&zone.name));
    for exit in ends
        .flat_map(|zone| &mut zone.exits)
        .filter(|exit| is_an_end(&exit.to))
    {
        (exit.opens, exit.closes) = (None, None);
    }
}
