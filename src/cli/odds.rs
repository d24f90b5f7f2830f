//! `onslaught odds`: the one command that names the games, since its rolls are theirs.

use super::args::{self, Changes, Roll};
use super::output::Delivery;
use super::{Console, Failure, input};
use crate::games::daejeon::{self, Daejeon};
use crate::games::evergreen::{self, Evergreen};
use crate::model::System;
use crate::report::{csv, json};
use crate::view::Spreadsheet;
use serde_json::json;

pub fn odds(args: &args::Odds, console: Console) -> Result<(), Failure> {
    let lang = console.lang;
    let draft = |system: System, set: &[String]| {
        input::draft(
            system.blank(),
            &Changes {
                set: [&args.set, set].concat(),
                party: None,
            },
            lang,
        )
    };
    let daejeon =
        |own: &args::Bonus| Ok::<_, Failure>(Daejeon::load(&draft(daejeon::SYSTEM, &own.set)?)?.0);
    let odds = match args.roll {
        Roll::Check {
            ref own,
            difficulty,
        } => Ok(daejeon(own)?.odds_of_check(own.bonus, difficulty, lang)),
        Roll::Opposed { ref own, against } => {
            Ok(daejeon(own)?.odds_of_opposed(own.bonus, against, lang))
        }
        Roll::Defence {
            ref own,
            position,
            pressure,
        } => daejeon(own)?.odds_of_defence(own.bonus, position, pressure as u8, lang),
        Roll::Order { ref own, pressure } => {
            Ok(daejeon(own)?.odds_of_order(own.bonus, pressure as u8, lang))
        }
        Roll::Move {
            die,
            advantage,
            hindrance,
            step,
            ref set,
        } => Evergreen::load(&draft(evergreen::SYSTEM, set)?)?
            .0
            .odds_of_move(die, advantage as u8, hindrance, step, lang),
    };
    let odds = odds.map_err(Failure::Input)?;
    let mut screen = console.screen();
    screen.odds(&odds, lang);
    let Some(out) = &args.files.out else {
        return console.show(screen, json::odds(&odds));
    };

    let folder = console.folder("odds", Some(out), None, &[])?;
    let rows = odds.outcomes.iter().map(|(name, _, chance)| {
        vec![
            json!(name),
            json!(chance.ways),
            json!(chance.of),
            json!(chance.value()),
        ]
    });
    let files = csv::files(
        &[Spreadsheet::new(
            "odds",
            &["name", "numerator", "denominator", "value"],
            rows,
        )],
        args.files.csv,
    )
    .map_err(Failure::Other)?;
    console.deliver(
        Delivery {
            screen,
            json: json::odds(&odds),
            files,
        },
        folder.as_ref(),
        "odds.json",
    )
}
