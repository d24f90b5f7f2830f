//! What the players of this game decide, and what else they could try.

use super::tactics::might_be_possible;
use crate::engine::{Base, Choices, Habit, Id, Results, TacticChoices, TacticLine};
use crate::games::daejeon::Daejeon;
use crate::games::daejeon::setup::file::TacticRef;
use crate::games::daejeon::setup::language::spelt_name;
use crate::games::daejeon::setup::splicing::Playbook;
use crate::games::daejeon::terms::*;
use crate::scenario::key_of;
use crate::text::{Word, listed};
use std::collections::BTreeSet;

/// Conditions worth trying on any action.
const OCCASIONS: &[&str] = &[
    "position >= exposed",
    "position >= steady",
    "position >= covered",
    "pressure == 0",
    "pressure <= 1",
    "pressure <= 2",
    "pressure >= 2",
    "pressure >= 3",
    "round == 1",
    "round <= 3",
    "rounds_left >= 4",
    "strained == 0",
];

fn own_occasions(action: Action) -> &'static [&'static str] {
    match action {
        Action::HoldPosition => &[
            "position <= pinned",
            "position <= exposed",
            "position <= steady",
        ],
        Action::Rescue => &["ally.position <= grabbed", "ally.position >= grabbed"],
        Action::Move => &["not ally.position <= grabbed", "next.pressure <= pressure"],
        Action::Escort => &[
            "ally.physical + 2 <= physical",
            "ally.physical + 3 <= physical",
        ],
        Action::Wait => &["next.pressure > pressure", "position == safe", "behind > 0"],
        Action::Calm => &["ally.health.mental <= 0", "ally.health.mental <= 2"],
        Action::Organize => &["group.organization == 0", "group.organization <= 1"],
        _ if action.is_social() => &["group.organization >= 2", "health.social >= 4"],
        _ => &[],
    }
}

/// The conditions that tell this scenario's characters, and its zones, apart.
fn occasions(game: &Daejeon) -> Vec<String> {
    let mut occasions: Vec<String> = OCCASIONS.iter().map(ToString::to_string).collect();
    for &stat in Stat::ALL {
        let bonuses: BTreeSet<i32> = game
            .party()
            .map(|who| game.sheets[who].bonus(stat))
            .collect();
        for &bonus in bonuses.iter().skip(1).rev().take(3) {
            occasions.push(format!("{} >= {bonus}", stat.key()));
            if stat == Stat::Physical {
                occasions.push(format!("physical < {bonus}"));
            }
        }
    }
    let zones: Vec<ZoneId> = game
        .zones()
        .filter(|&zone| Some(zone) != game.goal)
        .take(12)
        .collect();
    if zones.len() > 1 {
        occasions.extend(
            zones
                .iter()
                .map(|&zone| format!("zone == {}", spelt_name(game.zone_name(zone)))),
        );
    }
    occasions
}

fn lines(game: &Daejeon, occasions: &[String]) -> Vec<TacticLine> {
    let is_plausible = |action: &&Action| {
        game.zones()
            .any(|zone| might_be_possible(**action, None, zone, game))
    };
    let mut lines = Vec::new();
    for &action in Action::ALL.iter().filter(is_plausible) {
        let own = own_occasions(action).iter().map(ToString::to_string);
        let conditions = own
            .chain(occasions.iter().cloned())
            .map(|occasion| vec![occasion]);
        lines.extend(
            std::iter::once(Vec::new())
                .chain(conditions)
                .map(|conditions| TacticLine {
                    action: action.key(),
                    to: None,
                    conditions,
                }),
        );
    }
    let name = |zone| spelt_name(game.zone_name(zone));
    let detours = game.map.all_exits().filter(|&(from, exit)| {
        Some(from) != game.goal && game.routes.to_goal.next[from] != Some(*exit)
    });
    lines.extend(detours.take(40).map(|(from, exit)| TacticLine {
        action: Action::Move.key(),
        to: Some(name(exit.to)),
        conditions: vec![format!("zone == {}", name(from))],
    }));
    lines
}

fn as_lines(tactic: &TacticRef) -> Vec<String> {
    match tactic {
        TacticRef::Named(name) => vec![name.clone()],
        TacticRef::Lines(lines) => lines.clone(),
    }
}

/// Each key that gives somebody a tactic, with that tactic.
fn owners(game: &Daejeon) -> impl Iterator<Item = (String, &TacticRef)> {
    let file = &game.file;
    let own = file.party.iter().filter_map(|character| {
        Some((
            key_of(&["party", &character.name, "tactic"]),
            character.tactic.as_ref()?,
        ))
    });
    let is_shared = file
        .party
        .iter()
        .any(|character| character.tactic.is_none());
    is_shared
        .then(|| ("tactic".to_owned(), &file.tactic))
        .into_iter()
        .chain(own)
}

fn bases(game: &Daejeon) -> Vec<Base> {
    let playbook = Playbook(&game.file.tactics);
    let names =
        std::iter::once("advice".to_owned()).chain((2..).map(|number| format!("advice-{number}")));
    let name = names
        .into_iter()
        .find(|name| playbook.find(name).is_none())
        .unwrap_or_default();
    let common = (name.clone(), key_of(&["tactics", &name]));
    let own = Base {
        shared: None,
        owners: owners(game)
            .map(|(key, tactic)| (key, as_lines(tactic)))
            .collect(),
        cleared: Vec::new(),
        common: common.clone(),
    };
    let shared = ["team", "hold"].map(|name| Base {
        shared: Some(name.to_owned()),
        owners: vec![("tactic".to_owned(), vec![name.to_owned()])],
        cleared: owners(game)
            .map(|(key, _)| key)
            .filter(|key| key != "tactic")
            .collect(),
        common: common.clone(),
    });
    let others = shared.into_iter().filter(|base| base.owners != own.owners);
    game.skilled
        .is_none()
        .then(|| own.clone())
        .into_iter()
        .chain(others)
        .collect()
}

fn habits(game: &Daejeon) -> Vec<Habit> {
    let list = |spends: &[Spend]| format!("[{}]", listed(spends.iter().map(|spend| spend.key())));
    let all_but = |spared: &Spend| {
        list(&Vec::from_iter(
            Spend::ALL.iter().copied().filter(|spend| spend != spared),
        ))
    };
    let spends: Vec<String> = Spend::ALL
        .iter()
        .map(all_but)
        .chain([list(Spend::ALL)])
        .collect();
    let mut habits = Vec::new();
    // Which stress reactions a character has is who they are, and no way of playing.
    for (who, character) in game.party().zip(&game.file.party) {
        let name = &character.name;
        habits.extend([
            Habit::of_words(name, "defence", character.defence),
            Habit::of_words(name, "bargain", character.bargain),
            Habit {
                who: name.clone(),
                name: "spend",
                current: list(&character.spend),
                options: spends.clone(),
            },
        ]);
        if game.can_be_compelled.contains(who) {
            habits.push(Habit::of_words(name, "compels", character.compels));
        }
    }
    habits
}

pub fn choices(game: &Daejeon) -> Choices {
    let uses = |action: &Action| {
        let skilled = game
            .skilled
            .iter()
            .flat_map(|skilled| skilled.who.map(|who| skilled.uses[who]));
        (
            action.key(),
            skilled.map(|uses| uses.of(Id::index(*action))).collect(),
        )
    };
    let tactics = TacticChoices {
        bases: bases(game),
        lines: lines(game, &occasions(game)),
        stalling: (game.goal.is_some() && !game.file.must_escape)
            .then_some(game.meters.stranded_count),
        skilled_uses: Action::ALL.iter().map(uses).collect(),
    };
    Choices {
        habits: habits(game),
        tactics: Some(tactics),
    }
}

pub fn without_unused_lines(game: &Daejeon, results: &Results) -> Vec<(String, Vec<String>)> {
    let unused = game.tactics.unused(results);
    let named = game
        .file
        .tactics
        .iter()
        .map(|(name, lines)| (key_of(&["tactics", name]), lines.clone()));
    let lists = owners(game)
        .map(|(key, tactic)| (key, as_lines(tactic)))
        .chain(named);
    let pruned = |(key, lines): (String, Vec<String>)| {
        let unused = unused.get(key.as_str())?;
        let used = lines
            .into_iter()
            .enumerate()
            .filter(|(index, _)| !unused.contains_key(index));
        Some((key, used.map(|(_, line)| line).collect()))
    };
    lists.filter_map(pruned).collect()
}
