//! Where a run's figures could mislead, and what to do about it.

use crate::engine::{Results, Warning};
use crate::games::evergreen::Evergreen;
use crate::games::evergreen::terms::Spending;
use crate::text::{Lang, listed, t};

pub fn warnings(game: &Evergreen, results: &Results, lang: Lang) -> Vec<Warning> {
    let hopeless = game.scenes.iter().filter(|scene| {
        let mut endings = [scene.won, scene.defused].into_iter().flatten();
        scene.won.is_some() && endings.all(|ending| results.of(ending).value == 0.0)
    });
    let hopeless = listed(hopeless.map(|scene| &game.file.scenes[scene.index].name));
    let traitless =
        game.file.party.iter().filter(|character| {
            character.spend == Spending::Advantage && character.traits.is_empty()
        });
    let traitless = listed(traitless.map(|character| &character.name));
    [("warn-never-won", hopeless), ("warn-no-traits", traitless)]
        .into_iter()
        .filter(|(_, names)| !names.is_empty())
        .map(|(id, names)| {
            Warning::new(
                &format!("{id} {names}"),
                t!(lang, id, names),
                t!(lang, format!("{id}-fix")),
            )
        })
        .collect()
}
