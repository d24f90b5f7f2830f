//! What skilled play tries for.

use crate::engine::{Aim, Better, Id};
use crate::games::daejeon::Daejeon;
use crate::games::daejeon::terms::ZoneId;
use crate::scenario::{Review, at};
use crate::text::{suggestion, t};

/// The scenario's `aims`. By default each objective delivered, and each whole group, counts as one
/// character who comes through.
pub fn aim(game: &Daejeon) -> Aim {
    if let Some(aims) = &game.file.aims {
        let found =
            |(name, &weight): (&String, &f64)| Some((game.metrics.find_as_typed(name)?, weight));
        return aims.iter().filter_map(found).collect();
    }
    let meters = &game.meters;
    let group = |(index, &people): (usize, &u16)| {
        let share = f64::from(people.max(1)).recip();
        match game.goal {
            Some(_) => (meters.npc_saved.of(index), share),
            None => (meters.npc_lost.of(index), -share),
        }
    };
    let objectives = game
        .objective_ids()
        .map(|objective| meters.delivered.of(objective.index()));
    std::iter::once(meters.survival.come_through())
        .chain(objectives)
        .map(|metric| (metric, 1.0))
        .chain(game.people.iter().enumerate().map(group))
        .collect()
}

/// Getting nearer the goal, by 1 for the whole way, and getting objectives done.
pub fn progress(game: &Daejeon) -> Aim {
    // An aim of the scenario's own may have nothing to do with either.
    if game.file.aims.is_some()
        && !game
            .aim
            .iter()
            .any(|&(metric, _)| metric == game.meters.escapees.metric)
    {
        return Aim::new();
    }
    let distance = |zone: ZoneId| game.map.distance(zone).unwrap_or(0) as f64;
    let whole_way = game.start.roster.occupied.map(distance).fold(1.0, f64::max);
    let steps = game.map.all_exits().map(|(from, exit)| {
        (
            game.meters.crossings.of(exit.number.into()),
            (distance(from) - distance(exit.to)) / whole_way,
        )
    });
    let done = game
        .objective_ids()
        .map(|objective| (game.meters.done.of(objective.index()).metric, 1.0));
    steps.chain(done).collect()
}

pub fn review_aims(game: &Daejeon, review: &mut Review) {
    let (Some(aims), lang) = (&game.file.aims, review.lang) else {
        return;
    };
    if aims.values().all(|&weight| weight == 0.0) {
        review.error(
            at!["aims"],
            t!(lang, "aims-empty"),
            t!(lang, "aims-empty-fix"),
        );
    }
    for (name, &weight) in aims {
        let path = at!["aims", name];
        match game.metrics.find_as_typed(name).map(|id| &game.metrics[id]) {
            Some(metric) if metric.family.better == Better::Lower && weight > 0.0 => {
                review.warn(
                    path,
                    t!(lang, "aim-backwards", name),
                    t!(lang, "aim-backwards-fix"),
                );
            }
            Some(_) => {}
            None => {
                let known: Vec<&str> = game
                    .metrics
                    .outcomes()
                    .map(|(_, metric)| metric.name.as_str())
                    .collect();
                review.error(
                    path,
                    t!(lang, "aim-unknown", name),
                    suggestion(name, known.into_iter(), lang),
                );
            }
        }
    }
}
