//! `onslaught odds`: the one command that names the games, since its rolls are theirs.

use super::console::Console;
use super::failure::Failure;
use super::flags::{FileFlags, ScenarioFlags};
use super::{input, parsers};
use crate::analysis::caveats::Trouble;
use crate::games::daejeon::{self, Daejeon, Position};
use crate::games::evergreen::{self, Die, Evergreen};
use crate::report::json::Stamped;
use crate::report::odds::OddsJson;
use crate::report::{Folder, Inputs, Notices, csv};
use crate::scenario::Draft;
use crate::text::{Lang, Remark, t};
use crate::view::RollOdds;

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    roll: Roll,
    #[arg(long, value_name = "KEY=VALUE")]
    set: Vec<String>,
    #[arg(long, value_name = "FILE", global = true)]
    rules: Option<std::path::PathBuf>,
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
    let lang = console.lang;
    let (system, own) = match &args.roll {
        Roll::Check { roller, .. }
        | Roll::Opposed { roller, .. }
        | Roll::Defence { roller, .. }
        | Roll::Order { roller, .. } => (daejeon::SYSTEM, &roller.set),
        Roll::Move { set, .. } => (evergreen::SYSTEM, set),
    };
    // `--set` may stand before the name of the roll, or after it.
    let flags = ScenarioFlags::only_rules(args.rules.clone(), [args.set.as_slice(), own].concat());
    let rules = input::load(system.blank(), &flags, lang)?;
    let odds = odds_of_roll(&args.roll, &rules.draft, lang)?;
    let is_never_rolled = matches!(
        args.roll,
        Roll::Defence { pressure: 0, .. } | Roll::Order { pressure: 0, .. }
    );
    let caveat = is_never_rolled.then(|| {
        Trouble::Worded(Remark {
            fact: t!(lang, "odds-no-onslaught"),
            advice: String::new(),
        })
        .everywhere()
    });
    let inputs = Inputs::new(&rules, &flags.set);
    let notices = Notices::new(
        inputs,
        std::slice::from_ref(&rules),
        caveat.as_slice(),
        lang,
    );

    let (json, mut screen) = (OddsJson::new(&odds), console.screen());
    screen.odds(&odds, lang);
    screen.gap();
    notices
        .changes
        .iter()
        .for_each(|sentence| screen.say(sentence));
    notices.close(&mut screen, console.is_for_a_post());
    let result = Stamped::new(&json, Some(&notices));
    let Some(out) = &args.files.out else {
        return console.print(&result, &screen);
    };
    let folder = Folder::prepare(out.clone(), "odds", args.rules.as_slice())?;
    console.save_and_print(
        &result,
        screen,
        &folder,
        csv::files(vec![json.sheet()], args.files.csv),
    )
}

fn odds_of_roll(roll: &Roll, rules: &Draft, lang: Lang) -> Result<RollOdds, Failure> {
    let daejeon = || Daejeon::load(rules).map(|(game, _)| game);
    let odds = match roll {
        Roll::Check { roller, difficulty } => {
            Ok(daejeon()?.odds_of_check(roller.bonus, *difficulty, lang))
        }
        Roll::Opposed { roller, against } => {
            Ok(daejeon()?.odds_of_opposed(roller.bonus, *against, lang))
        }
        Roll::Defence {
            roller,
            position,
            pressure,
        } => daejeon()?.odds_of_defence(roller.bonus, *position, *pressure as u8, lang),
        Roll::Order { roller, pressure } => {
            Ok(daejeon()?.odds_of_order(roller.bonus, *pressure as u8, lang))
        }
        Roll::Move {
            die,
            advantage,
            hindrance,
            step,
            ..
        } => {
            let (game, _) = Evergreen::load(rules)?;
            game.odds_of_move(*die, *advantage as u8, *hindrance, *step, lang)
        }
    };
    odds.map_err(Failure::Input)
}
