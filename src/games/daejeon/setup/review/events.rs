//! Checks the events: when and where they are, and whether their order in the file matters.

use super::review_where;
use crate::engine::{Id, MAX_ROUNDS};
use crate::games::daejeon::setup::file::{EventFile, File};
use crate::games::daejeon::terms::{MAX_ONCE_EVENTS, MAX_PRESSURE};
use crate::scenario::{Review, at};
use crate::text::t;

pub fn review_events(file: &mut File, zones: &[String], review: &mut Review) {
    let lang = review.lang;
    let named = file.events.iter().enumerate();
    review.distinct_among(
        at!["event"],
        named.filter_map(|(index, event)| Some((index, event.name.as_ref()?))),
    );
    let mut once = file
        .events
        .iter()
        .enumerate()
        .filter(|(_, event)| event.once);
    if let Some((index, _)) = once.nth(MAX_ONCE_EVENTS) {
        let cause = t!(lang, "too-many-once", most = MAX_ONCE_EVENTS);
        review.error(at!["event", index, "once"], cause, t!(lang, "too-many-fix"));
    }
    for (index, event) in file.events.iter_mut().enumerate() {
        review_where(&mut event.zone, at!["event", index, "zone"], zones, review);
        let round = event.round;
        review.narrow(
            at!["event", index, "until"],
            round.into()..=MAX_ROUNDS.into(),
        );
        if let Some(until) = event.until.filter(|&until| until < round) {
            let cause = t!(lang, "event-ends-early", until, round);
            review.error(
                at!["event", index, "until"],
                cause,
                t!(lang, "event-ends-early-fix", round),
            );
        }
        if round > file.rounds {
            let cause = t!(lang, "event-too-late", round, rounds = file.rounds);
            review.warn(
                at!["event", index, "round"],
                cause,
                t!(lang, "event-too-late-fix"),
            );
        }
    }
    review_order(file, review);
}

/// Pressure is cut off at its ends after each event, so a rise and a fall in one round do not
/// simply add up.
fn review_order(file: &File, review: &mut Review) {
    let lang = review.lang;
    let shifts = file
        .events
        .iter()
        .enumerate()
        .filter(|(_, event)| event.pressure != 0);
    let shifts: Vec<_> = shifts
        .map(|(index, event)| (index, event, file.zone_id(event.zone.as_ref())))
        .collect();
    let last_round = |event: &EventFile| event.last_round().min(file.rounds);
    let after = |pressure: u8, event: &EventFile| {
        pressure
            .saturating_add_signed(event.pressure)
            .min(MAX_PRESSURE)
    };
    for (count, &(index, later, zone)) in shifts.iter().enumerate() {
        let at_the_start = shifts
            .iter()
            .filter(|(_, event, place)| *place == zone && event.round == 1);
        let clashes = |&&(_, earlier, place): &&(_, &EventFile, _)| {
            let last = last_round(earlier).min(last_round(later));
            let differs =
                |from| after(after(from, earlier), later) != after(after(from, later), earlier);
            place == zone
                && earlier.round.max(later.round).max(file.start_round) <= last
                && (0..=MAX_PRESSURE).any(differs)
                // Only in round 1 is the pressure that they meet known beforehand.
                && (last > 1 || at_the_start.clone().count() > 2 || differs(file.zones[zone.index()].pressure))
        };
        if let Some((_, earlier, _)) = shifts[..count].iter().find(clashes) {
            let [first, second] =
                [earlier, &later].map(|event| lang.modifier(event.pressure.into()));
            let (zone, round) = (
                &file.zones[zone.index()].name,
                earlier.round.max(later.round),
            );
            let cause = t!(lang, "event-order", zone, round, first, second);
            review.warn(
                at!["event", index, "pressure"],
                cause,
                t!(lang, "event-order-fix"),
            );
        }
    }
}
