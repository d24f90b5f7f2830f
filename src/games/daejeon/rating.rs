//! Each zone as a place to hold out in, at each pressure.

use super::Daejeon;
use super::rules::Leaving;
use super::terms::{MAX_PRESSURE, ZoneId};
use crate::engine::{Id, RatedPlace, RatingRequest, Unrated};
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

pub fn rated_places(
    game: &Daejeon,
    request: &RatingRequest,
) -> Result<Vec<RatedPlace<Daejeon>>, Unrated> {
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
    let place = |zone: ZoneId, pressure: u8| RatedPlace {
        name: game.zone_name(zone).clone(),
        pressure: Some(pressure),
        as_written: pressure == game.start.zones[zone].pressure,
        game: holding_out(game, zone, pressure, request.rounds),
    };
    let places = chosen
        .into_iter()
        .flat_map(|zone| pressures.clone().map(move |pressure| place(zone, pressure)))
        .collect();
    Ok(places)
}

/// The scenario with everyone starting in `zone`, and nothing to leave it for.
fn holding_out(game: &Daejeon, zone: ZoneId, pressure: u8, rounds: Option<u16>) -> Daejeon {
    let (mut file, name) = (game.file.clone(), Some(game.zone_name(zone).clone()));
    file.goal = None;
    file.must_escape = false;
    file.objectives.clear();
    file.aims = None;
    file.rounds = rounds.unwrap_or(file.rounds);
    file.zones[zone.index()].pressure = pressure;
    for character in file
        .party
        .iter_mut()
        .filter(|character| character.zone != name)
    {
        (character.zone, character.position) = (name.clone(), None);
    }
    for group in file.groups.iter_mut().filter(|group| {
        game.start
            .roster
            .occupied
            .contains(game.file.zone_id(group.zone.as_ref()))
    }) {
        group.zone.clone_from(&name);
    }
    Daejeon::new(file, Leaving::OnlyInFlight)
}
