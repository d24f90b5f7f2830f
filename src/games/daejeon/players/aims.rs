//! What skilled play tries for.

use crate::engine::{Aim, Id};
use crate::games::daejeon::Daejeon;
use crate::games::daejeon::terms::ZoneId;

/// The scenario's `aims`. By default each objective delivered, and each whole group, counts as one
/// character who comes through.
pub fn aim(game: &Daejeon) -> Aim {
    if let Some(aims) = &game.file.aims {
        return crate::games::aims::resolve(aims, &game.metrics);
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
