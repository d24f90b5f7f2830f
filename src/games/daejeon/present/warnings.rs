//! Where a run's figures could mislead, and what to do about it.

use crate::engine::{Id, OwnLine, Results, Warning};
use crate::games::daejeon::Daejeon;
use crate::games::daejeon::setup::language::Line;
use crate::games::daejeon::terms::{Action, ObjectiveId};
use crate::text::{Lang, t};

pub fn warnings(game: &Daejeon, results: &Results, lang: Lang) -> Vec<Warning> {
    if game.file.has_ended() {
        return Vec::new();
    }
    let is_pending =
        |id: &ObjectiveId| game.file.objectives[id.index()].is_pending_in(game.file.start_round);
    let untried = game
        .objective_ids()
        .filter(is_pending)
        .filter_map(|objective| never_tried(game, objective, results, lang));
    out_of_reach(game, results, lang)
        .into_iter()
        .chain(untried)
        .collect()
}

pub fn own_lines(game: &Daejeon, results: &Results) -> Vec<OwnLine> {
    let lines = game.tactics.own_lines(results).into_iter();
    // In a game in progress, a line may have had its use in the rounds that are past.
    lines
        .filter(|_| game.file.start_round == 1)
        .map(|((tactic, _), (line, is_used))| OwnLine {
            tactic: tactic.to_owned(),
            text: line.to_string(),
            is_used,
            fix: fix_for_unused(game, line),
        })
        .collect()
}

fn fix_for_unused(game: &Daejeon, line: &Line) -> &'static str {
    let has_nowhere_to_go = game.goal.is_none() && game.objectives.is_empty();
    if line.action.is_social() && game.file.groups.is_empty() {
        "warn-unused-no-group"
    } else if line.action.can_name_a_zone() && line.to.is_none() && has_nowhere_to_go {
        "warn-unused-no-goal"
    } else {
        "warn-unused-fix"
    }
}

fn never_tried(
    game: &Daejeon,
    objective: ObjectiveId,
    results: &Results,
    lang: Lang,
) -> Option<Warning> {
    if results
        .of(game.meters.objective_tried.of(objective.index()))
        .value
        > 0.0
    {
        return None;
    }
    let mut its_people = game
        .party()
        .filter(|&who| game.sheets[who].objectives.contains(objective));
    let reason = if its_people.any(|who| game.tactics.of(who).has(Action::Objective)) {
        "warn-objective-unreached"
    } else {
        "warn-objective-no-line"
    };
    let name = game.objective_name(objective);
    Some(Warning::new(
        &format!("untried {name}"),
        t!(lang, "warn-objective-untried", name),
        t!(lang, reason),
    ))
}

fn out_of_reach(game: &Daejeon, results: &Results, lang: Lang) -> Option<Warning> {
    let (goal, rounds) = (game.zone_name(game.goal?), game.file.rounds);
    if results.of(game.meters.escapees).value > 0.0 {
        return None;
    }
    let anyone_would = |actions: &[Action]| {
        game.tactics
            .all
            .iter()
            .any(|tactic| actions.iter().any(|&action| tactic.has(action)))
    };
    let nearest = game
        .start
        .roster
        .occupied
        .filter_map(|zone| Some((game.map.distance(zone)?, zone)))
        .min_by_key(|pair| pair.0);
    let itineraries = game
        .file
        .party
        .iter()
        .map(|character| game.routes.itinerary(&game.file, character));
    let legs: Vec<_> = itineraries.flatten().collect();
    let way = || legs.iter().flat_map(|leg| leg.steps());
    let reason = match nearest {
        None => t!(lang, "warn-no-way"),
        Some(_) if !anyone_would(&[Action::Move, Action::Carry, Action::Escort]) => {
            t!(lang, "warn-nobody-moves")
        }
        Some(_)
            if way().any(|(_, exit)| game.map.work(&exit) > 0)
                && !anyone_would(&[Action::Work, Action::Task]) =>
        {
            t!(lang, "warn-nobody-works")
        }
        Some(_) if way().any(|(_, exit)| exit.opens > rounds) => {
            t!(lang, "warn-never-opens", rounds)
        }
        Some((distance, _)) if distance > (rounds + 1 - game.file.start_round).into() => {
            t!(lang, "warn-too-far", distance)
        }
        Some(_) => t!(lang, "warn-too-hard"),
    };
    Some(Warning::new(
        "unreached",
        t!(lang, "warn-goal-unreached", goal),
        reason,
    ))
}
