//! Takes up a game from its records: their state goes into the file's own keys, so that all else reads it as
//! any game in progress.

use super::file::{CharacterFile, File};
use super::snapshot::{CharacterState, Snapshot};
use crate::games::daejeon::terms::Fate;
use crate::live::Record;
use crate::scenario::{Moment, Review, at};
use crate::text::{fold_name, listed, t};

/// What the records say, beyond what the file's keys can.
pub struct Past {
    pub records: Vec<Record>,
    /// Those that come before the moment taken up.
    pub rounds: u16,
    pub opening: Snapshot,
    pub latest: Snapshot,
}

/// Whether a flag has set the value at a path, which then stands in place of the record's.
type IsSet<'a> = &'a dyn Fn(&[String]) -> bool;

pub fn is_same(one: &str, other: &str) -> bool {
    one == other || fold_name(one) == fold_name(other)
}

/// The one of this name.
pub fn named<'a, T>(items: &'a [T], name: &str, of: fn(&T) -> &String) -> Option<&'a T> {
    items
        .iter()
        .find(|item| of(item) == name)
        .or_else(|| items.iter().find(|item| is_same(of(item), name)))
}

fn put<T>(place: &mut T, recorded: T, is_set: bool) {
    if !is_set {
        *place = recorded;
    }
}

impl Past {
    /// None if the file has no records, or they are broken.
    pub fn take_up(file: &mut File, review: &mut Review) -> Option<Self> {
        let (records, lang) = (std::mem::take(&mut file.played), review.lang);
        let Some(opening) = &records.first()?.before else {
            review.error(
                at!["played", 0],
                t!(lang, "played-no-start"),
                t!(lang, "played-restore"),
            );
            return None;
        };
        for (index, record) in records.iter().enumerate() {
            let (round, expected) = (record.round, records[0].round + index as u16);
            if round != expected {
                let cause = t!(lang, "played-out-of-order", round, expected);
                review.error(
                    at!["played", index, "round"],
                    cause,
                    t!(lang, "played-restore"),
                );
                return None;
            } else if record.seed.parse::<u64>().is_err() {
                let cause = t!(lang, "bad-value", key = "seed", value = record.seed);
                review.error(
                    at!["played", index, "seed"],
                    cause,
                    t!(lang, "played-restore"),
                );
            }
        }
        if review.is_set(at!["start_round"]) {
            review.error(
                at!["start_round"],
                t!(lang, "played-start-round"),
                t!(lang, "played-start-round-fix"),
            );
        }
        let (rounds, latest) = match review.moment {
            Moment::Now => (records.len(), &records[records.len() - 1].state),
            Moment::Before(0) => (0, opening),
            Moment::Before(index) => (
                index,
                records[index]
                    .before
                    .as_ref()
                    .unwrap_or(&records[index - 1].state),
            ),
            Moment::Rolled(index) => (
                index + 1,
                records[index]
                    .before_then
                    .as_ref()
                    .unwrap_or(&records[index].state),
            ),
        };
        let (opening, latest) = (Snapshot::read(opening), Snapshot::read(latest));
        review_names(file, &latest, records.len() - 1, review);
        file.start_round = records[0].round + rounds as u16;
        // A round that is on record was there to be played, whatever the file says now.
        let is_to_play = matches!(review.moment, Moment::Before(_));
        file.rounds = file.rounds.max(file.start_round - u16::from(!is_to_play));
        if review.moment == Moment::Now {
            review_happened(file, &latest, records.len() - 1, review);
        } else {
            let is_newcomer = |own: &&mut CharacterFile| {
                named(&latest.party, &own.name, |one| &one.name).is_none()
            };
            file.party
                .iter_mut()
                .filter(is_newcomer)
                .for_each(|own| own.bitten_in = None);
        }
        latest.put_into(file, &|path| review.is_set(path));
        Some(Self {
            records,
            rounds: rounds as u16,
            opening,
            latest,
        })
    }

    /// The file as the game began, on which the party's plans were made.
    pub fn at_the_opening(&self, file: &File) -> File {
        let mut opening = file.clone();
        opening.start_round -= self.rounds;
        self.opening.put_into(&mut opening, &|_| false);
        opening
    }

    /// For a moment gone by, when those who were added later were not there.
    pub fn leave_out_newcomers(&self, file: &mut File) {
        let Snapshot {
            party,
            zones,
            groups,
            objectives,
            ..
        } = &self.latest;
        if file
            .party
            .iter()
            .any(|own| named(party, &own.name, |one| &one.name).is_some())
        {
            file.party
                .retain(|own| named(party, &own.name, |one| &one.name).is_some());
        }
        // A new zone keeps its place, since tactics and events may name it, but no way leads there.
        let was_there = |name: &String| {
            named(zones, name, |one| &one.name).is_some() || file.goal.as_ref() == Some(name)
        };
        for zone in &mut file.zones {
            zone.exits
                .retain(|exit| was_there(&zone.name) && was_there(&exit.to));
        }
        file.groups
            .retain(|own| named(groups, &own.name, |one| &one.name).is_some());
        file.objectives
            .retain(|own| named(objectives, &own.name, |one| &one.name).is_some());
    }
}

/// Something renamed would start again as written, and the dead would rise.
fn review_names(file: &File, state: &Snapshot, record: usize, review: &mut Review) {
    fn names<T>(items: &[T], of: fn(&T) -> &String) -> Vec<&String> {
        items.iter().map(of).collect()
    }
    let lang = review.lang;
    let lists = [
        (
            "party",
            names(&state.party, |one| &one.name),
            names(&file.party, |one| &one.name),
        ),
        (
            "zones",
            names(&state.zones, |one| &one.name),
            names(&file.zones, |one| &one.name),
        ),
        (
            "groups",
            names(&state.groups, |one| &one.name),
            names(&file.groups, |one| &one.name),
        ),
        (
            "objectives",
            names(&state.objectives, |one| &one.name),
            names(&file.objectives, |one| &one.name),
        ),
    ];
    for (key, recorded, written) in lists
        .into_iter()
        .filter(|_| review.moment == Moment::Now)
        .collect::<Vec<_>>()
    {
        let lacks = |list: &[&String], name: &str| named(list, name, |one| one).is_none();
        let newcomers = listed(written.iter().filter(|name| lacks(&recorded, name)));
        for (index, name) in recorded
            .iter()
            .enumerate()
            .filter(|(_, name)| lacks(&written, name))
        {
            let (path, cause) = (
                at!["played", record, "state", key, index],
                t!(lang, "played-gone", name),
            );
            if newcomers.is_empty() {
                review.warn(path, cause, t!(lang, "played-gone-fix"));
            } else {
                review.error(path, cause, t!(lang, "played-renamed-fix", newcomers));
            }
        }
    }
}

/// An event that has been renamed would happen a second time.
fn review_happened(file: &File, state: &Snapshot, record: usize, review: &mut Review) {
    let (lang, labels) = (review.lang, file.labels_of_events());
    for (index, name) in state.happened.iter().enumerate() {
        if named(&labels, name, |one| one).is_none() {
            review.warn(
                at!["played", record, "state", "happened", index],
                t!(lang, "played-event-gone", name),
                t!(lang, "played-event-gone-fix"),
            );
        }
    }
}

impl Snapshot {
    /// Whatever it does not name stays as it is written.
    fn put_into(&self, file: &mut File, is_set: IsSet) {
        let groups = Vec::from_iter(file.groups.iter().map(|group| group.name.clone()));
        for (index, own) in file.party.iter_mut().enumerate() {
            if let Some(state) = named(&self.party, &own.name, |one| &one.name) {
                let is_set = |keys: &[String]| is_set(&[at!["party", index], keys].concat());
                state.put_into(own, file.rules.health_base, &groups, &is_set);
            }
        }
        self.put_zones_into(file, is_set);
        for (index, own) in file.groups.iter_mut().enumerate() {
            if let Some(state) = named(&self.groups, &own.name, |one| &one.name) {
                let is_set = |key: &str| is_set(at!["npc", index, key]);
                put(&mut own.zone, Some(state.zone.clone()), is_set("zone"));
                put(&mut own.size, state.size, is_set("size"));
                put(&mut own.helpless, state.helpless, is_set("helpless"));
                put(
                    &mut own.organization,
                    state.organization,
                    is_set("organization"),
                );
            }
        }
        for (index, own) in file.objectives.iter_mut().enumerate() {
            if let Some(state) = named(&self.objectives, &own.name, |one| &one.name) {
                let is_set = |key: &str| is_set(at!["objective", index, key]);
                put(&mut own.work, state.work.max(1), is_set("work"));
                put(&mut own.done_by, state.done_by.clone(), is_set("done_by"));
            }
        }
        // They keep their places, since an event's dice go by its place.
        let has_happened = |&index: &usize| {
            file.events[index].once
                && named(&self.happened, &file.label_of_event(index), |one| one).is_some()
        };
        for index in Vec::from_iter((0..file.events.len()).filter(has_happened)) {
            let (event, last) = (&mut file.events[index], file.start_round - 1);
            (event.round, event.until) = (event.round.min(last), Some(last));
        }
    }

    fn put_zones_into(&self, file: &mut File, is_set: IsSet) {
        for (index, own) in file.zones.iter_mut().enumerate() {
            if let Some(state) = named(&self.zones, &own.name, |one| &one.name) {
                let is_set = |keys: &[String]| is_set(&[at!["zone", index], keys].concat());
                put(&mut own.pressure, state.pressure, is_set(at!["pressure"]));
                put(&mut own.cover, state.cover, is_set(at!["cover"]));
                put(
                    &mut own.route_ready,
                    state.route_ready,
                    is_set(at!["route_ready"]),
                );
                if let (Some(barrier), Some(left)) = (&mut own.barrier, state.barrier) {
                    put(
                        &mut barrier.integrity,
                        left,
                        is_set(at!["barrier", "integrity"]),
                    );
                }
            }
        }
        for state in &self.exits {
            let joins =
                |one: &str, other: &str| is_same(one, &state.from) && is_same(other, &state.to);
            let sides = file.zones.iter_mut().enumerate().flat_map(|(index, zone)| {
                let (name, exits) = (&zone.name, zone.exits.iter_mut().enumerate());
                let own =
                    exits.filter(move |(_, exit)| joins(name, &exit.to) || joins(&exit.to, name));
                own.map(move |(number, exit)| (at!["zone", index, "exits", number].to_vec(), exit))
            });
            let mut sides = Vec::from_iter(sides);
            // What a flag says of one side holds for both, though the higher number otherwise would.
            let set_side = |keys: &[String]| {
                sides
                    .iter()
                    .find(|(path, _)| is_set(&[path, keys].concat()))
            };
            let work = set_side(at!["work"]).map_or(state.work, |(_, exit)| exit.work);
            let door = set_side(at!["door", "integrity"])
                .map(|(_, exit)| exit.door.map_or(0, |door| door.integrity));
            for (_, exit) in &mut sides {
                exit.work = work;
                if let (Some(own), Some(left)) = (&mut exit.door, door.or(state.door)) {
                    own.integrity = left;
                }
            }
        }
    }
}

impl CharacterState {
    /// A sheet that has been edited since may have lower maxima.
    fn put_into(&self, own: &mut CharacterFile, health_base: i8, groups: &[String], is_set: IsSet) {
        let [physical, mental, social] =
            [own.physical, own.mental, own.social].map(|stat| (health_base + stat).max(0));
        put(&mut own.fate, self.fate, is_set(at!["fate"]));
        put(&mut own.zone, Some(self.zone.clone()), is_set(at!["zone"]));
        put(
            &mut own.position,
            Some(self.position),
            is_set(at!["position"]),
        );
        put(
            &mut own.health.physical,
            Some(self.physical.min(physical)),
            is_set(at!["health", "physical"]),
        );
        put(
            &mut own.health.mental,
            Some(self.mental.min(mental)),
            is_set(at!["health", "mental"]),
        );
        put(&mut own.resolve, Some(self.resolve), is_set(at!["resolve"]));
        put(&mut own.bitten_in, self.bitten_in, is_set(at!["bitten_in"]));
        put(
            &mut own.strained,
            self.strained.clone(),
            is_set(at!["strained"]),
        );
        put(&mut own.insight, self.insight, is_set(at!["insight"]));
        put(&mut own.steadied, self.steadied, is_set(at!["steadied"]));
        put(&mut own.pending, self.pending, is_set(at!["pending"]));
        put(
            &mut own.fear_failed,
            self.fear_failed,
            is_set(at!["fear_failed"]),
        );

        for (index, item) in own
            .aspects
            .iter_mut()
            .enumerate()
            .filter(|(_, aspect)| aspect.uses.is_some())
        {
            if let Some((_, &left)) = self
                .items
                .iter()
                .find(|(name, _)| is_same(name, &item.name))
            {
                put(
                    &mut item.uses,
                    Some(left),
                    is_set(at!["aspects", index, "uses"]),
                );
            }
        }
        // As in play, a new health brings the injury that goes with it.
        let is_as_hurt = own.health.physical == Some(self.physical.min(physical))
            || own.fate == Some(Fate::Dead);
        put(
            &mut own.injury,
            Some(self.injury).filter(|_| is_as_hurt),
            is_set(at!["injury"]),
        );
        put(
            &mut own.treated,
            self.treated && is_as_hurt,
            is_set(at!["treated"]),
        );

        let mut standing = own.standing.take().unwrap_or_default();
        let is_set_for_all = is_set(at!["health", "social"]) && own.health.social.is_some()
            || is_set(at!["recognised"]) && own.recognised.is_some();
        for (group, &value) in self
            .standing
            .iter()
            .filter(|(group, _)| named(groups, group, |one| one).is_some())
        {
            let is_typed = |key: &String| {
                is_set(at!["standing", key]) || is_set(at!["standing", fold_name(key)])
            };
            let is_given = standing
                .keys()
                .any(|key| is_same(key, group) && is_typed(key));
            if !is_given {
                standing.retain(|key, _| !is_same(key, group));
                standing.extend((!is_set_for_all).then(|| (group.clone(), value.min(social))));
            }
        }
        own.standing = Some(standing);
    }
}
