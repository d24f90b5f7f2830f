//! Each rule with scripted dice, against values worked out from the book.

mod actions;
mod decisive;
mod defence;
mod groups;
mod house_rules;
mod lookup;
mod minds;
mod module;
mod movement;
mod progress;
mod properties;
mod spreading;
mod tactics;

use crate::engine::CharacterId;
use crate::games::daejeon::Daejeon;
use crate::games::daejeon::state::Character;
use crate::games::daejeon::terms::Position::*;
use crate::games::daejeon::terms::{Position, Stat, ZoneId};
use crate::games::testing::{Rehearsal, draft};

const ADA: CharacterId = CharacterId(0);
const BO: CharacterId = CharacterId(1);
const HALL: ZoneId = ZoneId(0);

/// Ada, with no bonuses and no Resolve, in a hall at pressure 2 where actions are against 12.
const ALONE: &str = "tactic = 'idle'\nparty = ['Ada']\nzone = [{ name = 'hall', pressure = 2 }]\nrules.resolve.start = 0";
const WITH_BO: &str = "party=[Ada, Bo]";
/// The hall leads through a quiet yard to the street.
const ROUTE: &str = "zone=[{name=hall, pressure=2, exits=[yard]}, {name=yard, exits=[street]}, street]; goal=street";
const WITH_STAFF: &str = "npc=[{name=Staff, size=10, organization=2}]; party.*.recognised=false";

/// `"12 1+5+6 d4 hit miss"`: 3d6 with a total of 12, three given dice, one die, and two chances.
fn dice(script: &str) -> Vec<u8> {
    let faces = |word: &str| match (word, word.parse::<u8>()) {
        ("hit", _) => vec![1],
        ("miss", _) => vec![0],
        (_, Ok(total)) => vec![total / 3, (total + 1) / 3, total.div_ceil(3)],
        _ => word
            .trim_start_matches('d')
            .split('+')
            .map(|face| face.parse().unwrap())
            .collect(),
    };
    script.split_whitespace().flat_map(faces).collect()
}

type Night = Rehearsal<Daejeon>;

#[track_caller]
fn night_after(settings: &[&str], script: &str) -> Night {
    let (game, _) = Daejeon::load(&draft(ALONE, &settings.join(";")))
        .unwrap_or_else(|problems| panic!("{}", problems.render(false, 100)));
    Rehearsal::begin(game, &dice(script))
}

#[track_caller]
fn night(settings: &[&str]) -> Night {
    night_after(settings, "")
}

impl Night {
    #[track_caller]
    fn plays(&mut self, script: &str) -> &mut Self {
        self.round(self.metric("rounds") as u16 + 1, &dice(script))
    }

    /// Only one character's turn.
    #[track_caller]
    fn turn(&mut self, who: CharacterId, script: &str) -> &mut Self {
        self.round = self.round.max(1);
        self.with(&dice(script), |night| {
            night.take_turn(who, &night.game.tactics)
        });
        self
    }

    fn of(&self, who: CharacterId) -> Character {
        self.state.characters[who]
    }

    fn defence_of(&self, who: CharacterId) -> Option<(Stat, i32)> {
        self.situation().choose_defence(who)
    }

    fn position(&self, who: CharacterId) -> Position {
        self.of(who).position
    }

    fn standing(&self, who: CharacterId) -> i8 {
        self.state.ties[who].standing.0[0]
    }

    fn is_shocked(&self, who: CharacterId) -> bool {
        self.state.roster.shocked.contains(who)
    }
}

/// The lowest roll with which Ada's action succeeds outright.
#[track_caller]
fn roll_needed(settings: &[&str], has_succeeded: impl Fn(&mut Night) -> bool) -> u8 {
    let settings = [settings, &["party.*.bargain=never"]].concat();
    (3..=18)
        .find(|total| has_succeeded(night(&settings).turn(ADA, &total.to_string())))
        .unwrap()
}
