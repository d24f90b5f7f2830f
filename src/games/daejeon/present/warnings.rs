//! Where a run's figures could mislead, and what to do about it.

use crate::engine::{Id, Results};
use crate::games::daejeon::Daejeon;
use crate::games::daejeon::setup::language::Line;
use crate::games::daejeon::terms::{Action, ObjectiveId};
use crate::text::{Lang, listed, t};

pub fn warnings(game: &Daejeon, results: &Results, lang: Lang) -> Vec<String> {
    let unused = game.tactics.unused(results).into_iter();
    let unused = unused.map(|(tactic, lines)| {
        unused_lines(game, tactic, &Vec::from_iter(lines.into_values()), lang)
    });
    let idle = game
        .groups()
        .filter(|_| game.rules.idle_defence == 0)
        .filter_map(|group| {
            let onslaughts = results.of(game.meters.idle_in_crowd.of(group.index()));
            (onslaughts.value >= 0.5).then(|| {
                t!(
                    lang,
                    "warn-idle-group",
                    group = game.group_name(group),
                    rounds = lang.mean(onslaughts)
                )
            })
        });
    out_of_reach(game, results, lang)
        .into_iter()
        .chain(
            game.objective_ids()
                .filter_map(|objective| never_tried(game, objective, results, lang)),
        )
        .chain(unused)
        .chain(idle)
        .collect()
}

fn unused_lines(game: &Daejeon, tactic: &str, unused: &[&Line], lang: Lang) -> String {
    let fix = if unused.iter().all(|line| line.action.is_social()) && game.file.groups.is_empty() {
        "warn-unused-no-group"
    } else if unused
        .iter()
        .all(|line| line.action.can_name_a_zone() && line.to.is_none())
        && game.goal.is_none()
        && game.objectives.is_empty()
    {
        "warn-unused-no-goal"
    } else {
        "warn-unused-fix"
    };
    let lines = listed(unused.iter().map(|line| format!("`{line}`")));
    t!(lang, "warn-unused", tactic, lines, fix = t!(lang, fix))
}

fn never_tried(
    game: &Daejeon,
    objective: ObjectiveId,
    results: &Results,
    lang: Lang,
) -> Option<String> {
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
    Some(t!(
        lang,
        "warn-objective-untried",
        name = game.objective_name(objective),
        reason = t!(lang, reason)
    ))
}

fn out_of_reach(game: &Daejeon, results: &Results, lang: Lang) -> Option<String> {
    let (goal, rounds) = (game.zone_name(game.goal?), game.file.rounds);
    let unfinished = results.of(game.meters.unfinished);
    if results.of(game.meters.escapees).value > 0.0 {
        return (unfinished.value > 0.5).then(|| {
            t!(
                lang,
                "warn-out-of-rounds",
                share = lang.percent(unfinished),
                goal,
                rounds
            )
        });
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
        .filter_map(|zone| Some((game.map.distances[zone.index()]?, zone)))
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
        Some((distance, _)) if distance > rounds.into() => t!(lang, "warn-too-far", distance),
        Some(_) => t!(lang, "warn-too-hard"),
    };
    Some(t!(lang, "warn-goal-unreached", goal, reason))
}
