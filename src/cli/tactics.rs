//! `onslaught tactics`

use super::console::Console;
use super::failure::Failure;
use crate::games::{self, SYSTEMS};
use crate::model::{Loaded, System};
use crate::report::tactics::TacticList;
use crate::text::{fold_name, suggestion, t};

#[derive(clap::Args)]
pub struct Args {
    name: Option<String>,
}

pub fn execute(args: &Args, console: Console) -> Result<(), Failure> {
    let (lang, mut screen) = (console.lang, console.screen());
    let all = || SYSTEMS.iter().flat_map(|system| system.tactics).copied();
    let is_wanted = |known: &str| args.name.iter().all(|name| fold_name(name) == known);
    let wanted: Vec<_> = all().filter(|(name, _)| is_wanted(name)).collect();
    if let (Some(name), []) = (&args.name, wanted.as_slice()) {
        let fix = suggestion(name, all().map(|(name, _)| name), lang);
        return Err(Failure::Input(format!(
            "{}; {fix}",
            t!(lang, "unknown-tactic", name)
        )));
    }
    let list = TacticList::new(&wanted, lang);
    let blank = |system: &System| games::load(games::open(system.blank(), lang)?);
    let speakers = SYSTEMS.iter().filter(|system| system.has_tactics());
    let speakers: Vec<Loaded> = speakers.map(blank).collect::<Result<_, _>>()?;
    list.show(&mut screen, |line| {
        speakers
            .iter()
            .fold(line.to_owned(), |line, game| game.spell_line(&line))
    });
    console.show(&list, screen)
}
