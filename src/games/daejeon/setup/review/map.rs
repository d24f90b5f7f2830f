//! Checks the map as a whole: its timetable, its doors, and where the routes lead.

use crate::engine::Id;
use crate::games::daejeon::chances::Chances;
use crate::games::daejeon::planner::Planner;
use crate::games::daejeon::setup::file::{File, ZoneFile};
use crate::games::daejeon::setup::routes::{Leg, Routes};
use crate::games::daejeon::setup::{Exit, Map};
use crate::games::daejeon::terms::{MAX_GATES, MAX_PRESSURE, Route, ZoneId};
use crate::scenario::{Review, at};
use crate::text::t;

/// The least pressure that can push into an empty neighbour.
const PRESSURE_THAT_PUSHES: u8 = 2;

pub fn review_map(file: &File, goal: Option<usize>, review: &mut Review) {
    let (lang, map) = (review.lang, Map::new(file));
    let name = |zone: ZoneId| &file.zones[zone.index()].name;
    if let Some(extra) = map.gates.get(MAX_GATES) {
        let cause = t!(lang, "too-many-gates", most = MAX_GATES);
        return review.error(
            &where_written(file, extra.between, "to"),
            cause,
            t!(lang, "too-many-fix"),
        );
    }
    for (from, exit) in map
        .each_exit_once()
        .filter(|(_, exit)| exit.closes < exit.opens)
    {
        let (opens, closes) = (exit.opens, exit.closes);
        let cause = t!(
            lang,
            "closes-before-opens",
            from = name(from),
            to = name(exit.to),
            opens,
            closes
        );
        review.error(
            &where_written(file, [from, exit.to], "closes"),
            cause,
            t!(lang, "closes-before-opens-fix"),
        );
    }
    if let Some(goal) = goal
        .map(ZoneId::new)
        .filter(|&goal| map.exits(goal).is_empty())
    {
        let goal = name(goal);
        review.error(
            at!["goal"],
            t!(lang, "goal-without-exit", goal),
            t!(lang, "goal-without-exit-fix", goal),
        );
    }
    if review.has_errors() || file.has_ended() {
        return;
    }
    review_doors(file, &map, review);
    let routes = Routes::new(
        file,
        &map,
        &Planner::new(file, &map, &Chances::new(&file.rules)),
    );
    for (index, character) in file.party.iter().enumerate() {
        for leg in routes.itinerary(file, character) {
            review_leg(file, index, &leg, review);
        }
    }
}

/// The path to an exit's key, on a side that has it if either does.
fn where_written(file: &File, [one, other]: [ZoneId; 2], key: &str) -> Vec<String> {
    let sides = [(one, other), (other, one)]
        .into_iter()
        .flat_map(|(from, to)| {
            let exits = file.zones[from.index()].exits.iter().enumerate();
            exits
                .filter(move |(_, exit)| exit.to == file.zones[to.index()].name)
                .map(move |(number, exit)| (from, number, exit))
        });
    let side = sides.min_by_key(|(.., exit)| match key {
        "closes" => exit.closes.unwrap_or(Exit::NEVER_CLOSES),
        "door" => exit.door.is_none().into(),
        _ => 0,
    });
    side.map_or(Vec::new(), |(from, number, _)| {
        at!["zone", from.index(), "exits", number, key].to_vec()
    })
}

fn review_leg(file: &File, character: usize, leg: &Leg, review: &mut Review) {
    let lang = review.lang;
    let name = |zone: ZoneId| &file.zones[zone.index()].name;
    let (who, destination) = (&file.party[character].name, name(leg.destination));
    match leg.objective {
        _ if !leg.is_cut_off() => {}
        None => {
            let cause = t!(lang, "goal-cut-off", name = who, goal = destination);
            review.warn(
                at!["party", character, "zone"],
                cause,
                t!(lang, "goal-cut-off-fix"),
            );
        }
        Some(objective) => {
            let cause = t!(lang, "objective-cut-off", name = who, zone = destination);
            review.warn(
                at!["objective", objective.index(), "zone"],
                cause,
                t!(lang, "objective-cut-off-fix"),
            );
        }
    }
    for (from, exit) in leg.steps() {
        let (here, next) = (name(from), name(exit.to));
        if let Some(other) = leg.ways.tied_with[from] {
            let cause = t!(
                lang,
                "routes-tie",
                from = here,
                destination,
                next,
                other = name(other)
            );
            review.warn(
                &where_written(file, [from, exit.to], "to"),
                cause,
                t!(lang, "routes-tie-fix", next),
            );
        }
        if exit.closes < file.rounds && file.route != Route::Watchful {
            let cause = t!(
                lang,
                "route-closes",
                from = here,
                to = next,
                closes = exit.closes,
                rounds = file.rounds
            );
            review.warn(
                &where_written(file, [from, exit.to], "closes"),
                cause,
                t!(lang, "route-closes-fix", closes = exit.closes),
            );
        }
    }
}

/// The most that each zone's pressure could come to by growth, events and spreading.
fn highest_pressures(file: &File, map: &Map) -> Vec<u8> {
    let with_events = |zone: ZoneId, pressure: u8| {
        let events = file.events.iter().filter(|event| {
            file.zone_id(event.zone.as_ref()) == zone
                && event.pressure > 0
                && event.chance.is_possible()
                && event.round <= file.rounds
                && event.last_round() >= file.start_round
        });
        events.fold(pressure, |pressure, event| {
            let repeats = !event.once && event.until.is_some_and(|until| until > event.round);
            if repeats {
                MAX_PRESSURE
            } else {
                (pressure + event.pressure as u8).min(MAX_PRESSURE)
            }
        })
    };
    let own = |(id, zone): (ZoneId, &ZoneFile)| {
        let grown = if zone.growth.is_possible() {
            zone.max_pressure
        } else {
            0
        };
        with_events(id, zone.pressure.max(grown))
    };
    let mut highest: Vec<u8> = ZoneId::first(file.zones.len())
        .zip(&file.zones)
        .map(own)
        .collect();
    let spreading = || {
        map.all_exits().filter(|(from, exit)| {
            file.spread(*from).is_possible() && Some(exit.to) != file.goal_id()
        })
    };
    let mut has_risen = true;
    while std::mem::take(&mut has_risen) {
        for (from, exit) in spreading() {
            let pushed = highest[from.index()]
                .saturating_sub(1)
                .min(file.zones[exit.to.index()].max_pressure);
            let most = if pushed > 0 {
                with_events(exit.to, pushed)
            } else {
                0
            };
            if most > highest[exit.to.index()] {
                (highest[exit.to.index()], has_risen) = (most, true);
            }
        }
    }
    highest
}

fn review_doors(file: &File, map: &Map, review: &mut Review) {
    let lang = review.lang;
    let mut doors = map
        .gates
        .iter()
        .filter(|gate| gate.door.is_some_and(|door| door.integrity > 0))
        .peekable();
    if doors.peek().is_none() {
        return;
    }
    let highest = highest_pressures(file, map);
    let can_push = |from: ZoneId, to: ZoneId| {
        file.spread(from).is_possible()
            && highest[from.index()] >= PRESSURE_THAT_PUSHES
            && Some(to) != file.goal_id()
    };
    for gate in doors {
        let [one, other] = gate.between;
        if !can_push(one, other) && !can_push(other, one) {
            let [from, to] = gate.between.map(|zone| &file.zones[zone.index()].name);
            let cause = t!(lang, "door-unreached", from, to);
            review.warn(
                &where_written(file, gate.between, "door"),
                cause,
                t!(lang, "door-unreached-fix"),
            );
        }
    }
}
