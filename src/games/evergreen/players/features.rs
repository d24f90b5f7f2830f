//! What the learner sees of a situation. A set of facts has the same rows in every scenario, so that what is learned
//! of a whole story still serves when it is cut short.

use crate::engine::facts::{Fact, RowAllocator, one_of, up_to, whether};
use crate::engine::{Id, MAX_OPTIONS, OptionId, ROWS, Row};
use crate::games::evergreen::rules::{Situation, Wager};
use crate::games::evergreen::terms::{Counter, Degree, Move};
use crate::text::Word;

const FIRST_ROW_OF_BLOWS: usize = 8_000;
const FIRST_ROW_OF_RISKS: usize = 12_500;

/// The facts that every question uses. In a very large scenario, characters and scenes share rows.
struct Basics {
    who: Fact,
    scene: Fact,
    repeats_left: Fact,
    /// The serious conditions that the character can still bear in this scene.
    room: Fact,
    /// What is left to do to win the scene.
    need: Fact,
}

impl Basics {
    fn of(now: Situation) -> Self {
        const CHARACTERS: usize = 12;
        const SCENES: usize = 32;
        const NEEDS: u32 = 12;
        let Situation {
            game,
            state,
            scene,
            who,
            ..
        } = now;
        let goal = match scene.goal {
            None if scene.kind == Move::Fight || scene.is_quarrel => {
                game.rules.wounds_to_win(scene)
            }
            goal => goal.unwrap_or(0),
        };
        let need = goal
            .saturating_sub(state.party.progress)
            .div_ceil(goal.div_ceil(NEEDS).max(1));
        let room = (now.bearable(who, scene.track) - 1).max(0) as u32
            / Degree::Serious.weight(game.rules.merge);
        Self {
            who: one_of(CHARACTERS, who.index() % CHARACTERS),
            scene: one_of(SCENES, scene.index % SCENES),
            repeats_left: up_to(6, now.repeats_left()),
            room: up_to(7, room as usize),
            need: up_to(
                NEEDS as usize,
                if state.party.is_won { 0 } else { need as usize },
            ),
        }
    }
}

fn points(now: Situation, counter: Counter) -> Fact {
    up_to(11, now.points(counter) as usize)
}

pub fn of_purchase(now: Situation, wager: Wager, advised: OptionId) -> [Row; 7] {
    let Basics {
        who,
        scene,
        repeats_left,
        room,
        need,
    } = Basics::of(now);
    let (stat, points) = (
        one_of(3, wager.stat.index()),
        points(now, wager.stat.counter()),
    );
    let rows = &mut RowAllocator {
        used: 0,
        end: FIRST_ROW_OF_BLOWS,
    };
    [
        rows.row([who, scene, stat]),
        rows.row([who, stat, points]),
        rows.row([scene, points, whether(wager.is_hindered)]),
        rows.row([scene, repeats_left, points]),
        rows.row([scene, room]),
        rows.row([scene, need]),
        rows.row([scene, one_of(MAX_OPTIONS, advised.index())]),
    ]
}

pub fn of_blows(now: Situation, options: u8, advised: OptionId) -> [Row; 8] {
    let Basics {
        who,
        scene,
        repeats_left,
        room,
        need,
    } = Basics::of(now);
    let (party, options) = (&now.state.party, up_to(3, options));
    let (crippled, others) = (
        whether(party.is_opponent_crippled),
        party.participants(now.scene).without(now.who),
    );
    let best_hold = others.map(|other| now.state[other].hold).max().unwrap_or(0);
    let rows = &mut RowAllocator {
        used: FIRST_ROW_OF_BLOWS,
        end: FIRST_ROW_OF_RISKS,
    };
    [
        rows.row([who, options, one_of(MAX_OPTIONS, advised.index())]),
        rows.row([who, room, crippled]),
        rows.row([who, need]),
        rows.row([who, scene]),
        rows.row([need, repeats_left, options]),
        rows.row([room, repeats_left, options]),
        rows.row([
            up_to(2, now.state[now.who].hold),
            up_to(2, best_hold),
            options,
            crippled,
            room,
        ]),
        rows.row([
            up_to(3, others.size()),
            room,
            options,
            whether(party.is_defused),
        ]),
    ]
}

/// For talking, forcing a bond and concentrating, of which a scene has at most one.
pub fn of_risk(now: Situation) -> [Row; 6] {
    let Basics {
        who,
        scene,
        repeats_left,
        room,
        need,
    } = Basics::of(now);
    let bond =
        now.scene.bond[now.who].and_then(|bond| now.state[now.who].bonds[usize::from(bond)].die);
    let rows = &mut RowAllocator {
        used: FIRST_ROW_OF_RISKS,
        end: ROWS,
    };
    [
        rows.row([who, scene]),
        rows.row([scene, repeats_left, whether(now.state.party.is_defused)]),
        rows.row([who, room, repeats_left]),
        rows.row([need, repeats_left, room]),
        rows.row([points(now, now.scene.counter), repeats_left, room]),
        rows.row([scene, up_to(5, bond.map_or(5, Word::index))]),
    ]
}
