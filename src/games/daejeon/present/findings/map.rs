//! The zones and exits, with what a run found in each.

use super::Reading;
use crate::engine::{Id, MetricId};
use crate::games::daejeon::setup::Exit;
use crate::games::daejeon::terms::ZoneId;
use crate::text::t;
use crate::view::{Chart, Figure, Map, Mark, Passage, Place, Plot};

impl Reading<'_> {
    pub(super) fn map(&self) -> Chart {
        let Self { game, lang, .. } = *self;
        let exits = game.map.each_exit_once();
        let stranded = game.file.must_escape.then(|| t!(lang, "map-note-stranded"));
        let map = Map {
            places: game.zones().map(|zone| self.place(zone)).collect(),
            passages: exits.map(|(from, exit)| self.passage(from, exit)).collect(),
            party_size: game.file.party.len(),
            notes: std::iter::once(t!(lang, "map-note-pressure"))
                .chain(stranded)
                .collect(),
        };
        Chart::new("map", t!(lang, "map-title"), Plot::Map(map))
    }

    fn figure(&self, count: MetricId) -> Figure {
        Figure {
            value: self.results.of(count).value,
            text: self.results.show_count(count, self.lang),
        }
    }

    fn place(&self, zone: ZoneId) -> Place {
        let Self {
            game,
            results,
            lang,
        } = *self;
        let start = game.file.zones[zone.index()].pressure;
        let end = results.of(game.meters.pressure.of(zone.index()));
        // Nobody is in play in the goal, so its crowd matters only if there is one to spread.
        let is_goal = game.goal == Some(zone);
        let pressure = (!is_goal || start > 0 || end.value > 0.0)
            .then(|| t!(lang, "map-pressure", start, end = lang.rough_mean(end)));
        Place {
            name: game.zone_name(zone).clone(),
            marks: self.marks(zone),
            facts: pressure.into_iter().collect(),
            losses: (!is_goal).then(|| self.figure(game.meters.loss_by_zone.of(zone.index()))),
        }
    }

    fn marks(&self, zone: ZoneId) -> Vec<Mark> {
        let (game, file) = (self.game, &self.game.file);
        let is_here = |name: &Option<String>| file.zone_id(name.as_ref()) == zone;
        let is_start = file.party.iter().any(|character| is_here(&character.zone));
        let roles = [
            is_start.then_some(Mark::Start),
            (game.goal == Some(zone)).then_some(Mark::Goal),
            (file.avoid.contains(game.zone_name(zone))).then_some(Mark::Avoided),
        ];
        let objectives = file.objectives.iter().filter(|one| is_here(&one.zone));
        let groups = file.groups.iter().filter(|one| is_here(&one.zone));
        roles
            .into_iter()
            .flatten()
            .chain(objectives.map(|objective| Mark::Objective(objective.name.clone())))
            .chain(groups.map(|group| Mark::Group(group.name.clone())))
            .collect()
    }

    fn passage(&self, from: ZoneId, exit: &Exit) -> Passage {
        let Self {
            game,
            results,
            lang,
        } = *self;
        let back = game.map.exit(exit.to, from).expect("exits lead both ways");
        let (work, opens, closes) = (game.map.work(exit), exit.opens, exit.closes);
        let fallen = exit
            .gate
            .and_then(|gate| game.meters.door_fallen[gate.index()]);
        let facts = [
            (exit.obstacle > 0).then(|| t!(lang, "map-obstacle", difficulty = exit.obstacle)),
            (work > 0).then(|| t!(lang, "map-locked", work)),
            game.map.door(exit).map(|door| {
                let (defence, integrity) = (door.defence, door.integrity);
                t!(lang, "map-door", defence, integrity)
            }),
            fallen.map(|fallen| {
                let chance = lang.percent(results.of(fallen));
                t!(lang, "map-door-falls", chance)
            }),
            match (opens, closes) {
                (1, Exit::NEVER_CLOSES) => None,
                (_, Exit::NEVER_CLOSES) => Some(t!(lang, "map-opens", opens)),
                _ if opens == closes => Some(t!(lang, "map-open-once", opens)),
                _ => Some(t!(lang, "map-open-between", opens, closes)),
            },
        ];
        Passage {
            ends: [from.index(), exit.to.index()],
            facts: facts.into_iter().flatten().collect(),
            traffic: [exit, back]
                .map(|way| self.figure(game.meters.crossings.of(way.number.into()))),
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::dice::Seed;
    use crate::engine::Unwatched;
    use crate::games::EXAMPLES;
    use crate::games::testing::load;
    use crate::sim::{self, Effort};
    use crate::text::Lang;
    use crate::view::{Map, Mark, Plot};

    /// An example's map, and a reader of the same run's metrics.
    fn map_of(name: &str) -> (Option<Map>, impl Fn(&str) -> f64) {
        let example = EXAMPLES.iter().find(|example| example.name == name);
        let model = load(example.unwrap().text, "").model;
        let results = sim::run(model.as_ref(), Seed(1), Effort::Trials(2_000), &Unwatched).unwrap();
        let map = match model.findings(&results, Lang::En).charts.remove(2).plot {
            Plot::Map(map) => Some(map),
            _ => None,
        };
        (map, move |name: &str| {
            results.of(model.metrics().find(name).unwrap()).value
        })
    }

    #[test]
    fn the_station_has_its_marks_exits_routes_and_losses() {
        let (map, metric) = map_of("daejeon-station");
        let map = map.unwrap();
        let marks: Vec<_> = (map.places.iter())
            .flat_map(|place| place.marks.iter().map(|mark| (&*place.name, mark.clone())))
            .collect();
        assert_eq!(
            marks,
            [
                ("Waiting hall", Mark::Start),
                ("Station square", Mark::Avoided),
                ("Playroom", Mark::Objective("Fetch Su-an".into())),
                ("Platform", Mark::Group("Commuters".into())),
                ("Train", Mark::Goal),
            ]
        );
        assert_eq!(map.places[1].facts, ["pressure 5 → 5.0"]);

        let passage = |names: [&str; 2]| {
            let mut passages = map.passages.iter();
            passages
                .find(|passage| passage.ends.map(|end| &*map.places[end].name) == names)
                .unwrap()
        };
        assert_eq!(map.passages.len(), 8);
        assert_eq!(passage(["Underpass", "Platform"]).facts, ["obstacle 10"]);
        assert_eq!(
            passage(["Footbridge", "Stairs"]).facts,
            ["locked: 2 successes"]
        );
        let door = &passage(["Waiting hall", "Station square"]).facts;
        assert_eq!(door[0], "door: defence 15, integrity 3");
        assert!(door[1].starts_with("chance it falls: "));

        let boarding = passage(["Platform", "Train"]);
        assert_eq!(boarding.facts, ["open in rounds 8–12"]);
        // The bitten may board too, and have not escaped.
        let [on, off] = boarding.traffic.each_ref().map(|way| way.value);
        assert!((0.0..0.05).contains(&(on - metric("escaped"))) && off == 0.0);
        // Everyone is lost somewhere or aboard, so the stranded must be on the map too.
        let losses = map.places.iter().flat_map(|place| &place.losses);
        let lost: f64 = losses.map(|losses| losses.value).sum();
        assert!(metric("stranded") > 0.0 && (lost + metric("survivors") - 4.0).abs() < 1e-9);
    }

    #[test]
    fn one_zone_makes_no_map() {
        assert!(map_of("first-night").0.is_none());
    }
}
