//! Who chooses: what each habit does with a fight's options.

mod outlook;

pub use outlook::Outlook;

use super::Evergreen;
use super::rules::Blows;
use super::setup::Scene;
use super::state::State;
use super::terms::{Fighting, Outcome};
use crate::engine::{CharacterId, Id};

/// A turn in a fight, after the roll.
#[derive(Clone, Copy)]
pub struct Opening<'a> {
    pub game: &'a Evergreen,
    pub state: &'a State,
    pub scene: &'a Scene,
    pub round: u16,
    pub who: CharacterId,
    pub outcome: Outcome,
    pub options: u8,
}

pub fn blows(opening: Opening) -> Blows {
    let Opening {
        game,
        state,
        scene,
        who,
        options,
        ..
    } = opening;
    let all_out = Blows {
        strikes: options,
        ..Blows::default()
    };
    let Some(rest) = options.checked_sub(1) else {
        return all_out;
    };
    match game.sheets[who.index()].fight {
        Fighting::Best => match &game.outlooks[scene.index] {
            Some(outlook) if !state.party.is_won => outlook.best(opening),
            _ => all_out,
        },
        Fighting::Flee => Blows {
            flees: true,
            ..Blows::default()
        },
        Fighting::Guard => Blows {
            blocks: true,
            strikes: rest,
            ..all_out
        },
        Fighting::Aim if !state.party.is_opponent_crippled => Blows {
            aims: true,
            strikes: rest,
            ..all_out
        },
        Fighting::Choke => {
            let hold = options.min(game.rules.hold_limit);
            Blows {
                hold,
                strikes: options - hold,
                ..all_out
            }
        }
        Fighting::Aim | Fighting::Attack | Fighting::Talk => all_out,
    }
}
