//! `onslaught odds`: the one command that names the games, since its rolls are theirs.

use super::console::Console;
use super::failure::Failure;
use super::flags::{FileFlags, ScenarioFlags};
use super::{input, parsers};
use crate::games::daejeon::{self, Daejeon, Position};
use crate::games::evergreen::{self, Die, Evergreen};
use crate::model::System;
use crate::report::odds::OddsJson;
use crate::report::{Folder, csv};
use crate::text::Lang;
use crate::view::RollOdds;

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    roll: Roll,
    #[arg(long, value_name = "KEY=VALUE")]
    set: Vec<String>,
    #[command(flatten)]
    files: FileFlags,
}

#[derive(clap::Args)]
struct RollerFlags {
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = parsers::whole::<-20, 20>, default_value = "0")]
    bonus: i32,
    #[arg(long, value_name = "KEY=VALUE")]
    set: Vec<String>,
}

#[derive(clap::Subcommand)]
enum Roll {
    Check {
        #[command(flatten)]
        roller: RollerFlags,
        #[arg(long, value_name = "N", allow_negative_numbers = true)]
        #[arg(value_parser = parsers::whole::<0, 60>)]
        difficulty: i32,
    },
    Opposed {
        #[command(flatten)]
        roller: RollerFlags,
        #[arg(long, value_name = "N", allow_negative_numbers = true)]
        #[arg(value_parser = parsers::whole::<-20, 20>, default_value = "0")]
        against: i32,
    },
    #[command(alias = "defense")]
    Defence {
        #[command(flatten)]
        roller: RollerFlags,
        #[arg(long, default_value = "steady", value_parser = parsers::word::<Position>())]
        position: Position,
        #[arg(long, value_name = "N", allow_negative_numbers = true)]
        #[arg(value_parser = parsers::whole::<0, 5>)]
        pressure: i32,
    },
    Order {
        #[command(flatten)]
        roller: RollerFlags,
        #[arg(long, value_name = "N", allow_negative_numbers = true)]
        #[arg(value_parser = parsers::whole::<0, 5>)]
        pressure: i32,
    },
    Move {
        #[arg(long, value_parser = parsers::word::<Die>())]
        die: Die,
        #[arg(long, value_name = "N", allow_negative_numbers = true)]
        #[arg(value_parser = parsers::whole::<0, 20>, default_value = "0")]
        advantage: i32,
        #[arg(long)]
        hindrance: bool,
        #[arg(long)]
        step: bool,
        #[arg(long, value_name = "KEY=VALUE")]
        set: Vec<String>,
    },
}

pub fn execute(args: &Args, console: Console) -> Result<(), Failure> {
    let odds = odds_of_roll(args, console.lang)?;
    let (json, mut screen) = (OddsJson::new(&odds), console.screen());
    screen.odds(&odds, console.lang);
    let Some(out) = &args.files.out else {
        return console.show(&json, screen);
    };
    let folder = Folder::prepare(out.clone(), "odds", &[])?;
    let files = csv::files(&[json.sheet()], args.files.csv).map_err(Failure::Other)?;
    console.save_and_show(&json, screen, &folder, files)
}

fn odds_of_roll(args: &Args, lang: Lang) -> Result<RollOdds, Failure> {
    // `--set` may stand before the name of the roll, or after it.
    let draft = |system: System, set: &[String]| {
        let flags = ScenarioFlags::only_set([&args.set, set].concat());
        input::draft(system.blank(), &flags, lang)
    };
    let daejeon = |roller: &RollerFlags| -> Result<Daejeon, Failure> {
        Ok(Daejeon::load(&draft(daejeon::SYSTEM, &roller.set)?)?.0)
    };
    let odds = match &args.roll {
        Roll::Check { roller, difficulty } => {
            Ok(daejeon(roller)?.odds_of_check(roller.bonus, *difficulty, lang))
        }
        Roll::Opposed { roller, against } => {
            Ok(daejeon(roller)?.odds_of_opposed(roller.bonus, *against, lang))
        }
        Roll::Defence {
            roller,
            position,
            pressure,
        } => daejeon(roller)?.odds_of_defence(roller.bonus, *position, *pressure as u8, lang),
        Roll::Order { roller, pressure } => {
            Ok(daejeon(roller)?.odds_of_order(roller.bonus, *pressure as u8, lang))
        }
        Roll::Move {
            die,
            advantage,
            hindrance,
            step,
            set,
        } => {
            let (game, _) = Evergreen::load(&draft(evergreen::SYSTEM, set)?)?;
            game.odds_of_move(*die, *advantage as u8, *hindrance, *step, lang)
        }
    };
    odds.map_err(Failure::Input)
}
