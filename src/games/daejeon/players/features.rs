//! What the learner sees of a situation: a few small facts at a time, each set of them picking a
//! row of its policy. A set's rows are the same in every scenario.

use super::variables::behind;
use crate::engine::facts::{Fact, RowAllocator, one_of, up_to, whether};
use crate::engine::{CharacterId, Id, MAX_CHARACTERS, MAX_OPTIONS, OptionId, ROWS, Row};
use crate::games::daejeon::rules::Situation;
use crate::games::daejeon::setup::Exit;
use crate::games::daejeon::terms::{Action, MAX_ZONES, Position};
use crate::text::Word;

pub const OF_ACTION: usize = 18;
pub const OF_EXIT: usize = 5;
pub const OF_STANCE: usize = 6;
const FIRST_ROW_OF_STANCES: usize = 8_500;
const FIRST_ROW_OF_EXITS: usize = 9_600;

/// The facts that every question uses.
struct Basics {
    who: Fact,
    zone: Fact,
    pressure: Fact,
    time: Fact,
}

impl Basics {
    #[inline(always)]
    fn of(Situation { game, state, round }: Situation, who: CharacterId) -> Self {
        const TIMES: usize = 32;
        let (round, rounds) = (usize::from(round) - 1, usize::from(game.file.rounds));
        Self {
            who: one_of(MAX_CHARACTERS, who.index()),
            zone: one_of(MAX_ZONES, state.characters[who].zone.index()),
            pressure: one_of(6, state.zone_of(who).pressure.into()),
            time: one_of(
                TIMES,
                if rounds <= TIMES {
                    round
                } else {
                    round * TIMES / rounds
                },
            ),
        }
    }
}

/// The worst of the allies, in each respect.
struct Allies {
    position: Fact,
    mind: Fact,
    /// Whether the weakest is much weaker than the actor, a little, or not at all.
    weakness: Fact,
    yet_to_act: Fact,
    count: Fact,
}

impl Allies {
    #[inline(always)]
    fn of(situation: Situation, who: CharacterId) -> Self {
        const NOBODY: usize = Position::ALL.len();
        let own = situation.strength(who);
        let (mut position, mut mind, mut weakest) = (NOBODY, 3, own);
        let (mut count, mut yet_to_act) = (0_usize, 0_usize);
        for id in situation.state.allies(who) {
            let ally = &situation.state.characters[id];
            position = position.min(ally.position.index());
            mind = mind.min(if ally.marks.reaction.is_some() {
                0
            } else {
                ally.mental.max(0)
            });
            weakest = weakest.min(situation.strength(id));
            count += 1;
            yet_to_act +=
                usize::from(situation.state.seating.place(id) > situation.state.seating.place(who));
        }
        Self {
            position: one_of(NOBODY + 1, position),
            mind: one_of(4, mind as usize),
            weakness: up_to(4, (own - weakest) as usize),
            yet_to_act: up_to(3, yet_to_act),
            count: up_to(3, count),
        }
    }
}

/// The state of the way on, and the pressure beyond it.
#[inline(always)]
fn way_on(situation: Situation, way: Option<&Exit>) -> [Fact; 2] {
    const KINDS: usize = 8;
    let Some(exit) = way else {
        return [one_of(KINDS, 0), one_of(6, 0)];
    };
    let kind = match situation.work_left(exit) {
        work @ 1.. => usize::from(work.min(3)),
        0 if !exit.is_open_in(situation.round) => 4,
        0 if exit.closes <= situation.round + 1 => 5,
        0 if Some(exit.to) == situation.game.goal => 6,
        0 => 7,
    };
    [
        one_of(KINDS, kind),
        one_of(6, situation.state.zones[exit.to].pressure.into()),
    ]
}

/// The organization of the first group here, the standing with it, and whether it has helpless.
#[inline(always)]
fn group(Situation { state, .. }: Situation, who: CharacterId) -> [Fact; 4] {
    let (organization, standing, has_helpless, orders) = match state.zone_of(who).groups.first() {
        Some(id) => {
            let group = &state.groups[id];
            (
                group.organization + 1,
                state.ties[who].standing[id] as usize,
                group.helpless > 0,
                group.orders_given,
            )
        }
        None => (0, 0, false, 0),
    };
    [
        one_of(5, organization.into()),
        up_to(6, standing),
        whether(has_helpless),
        up_to(2, orders),
    ]
}

#[inline(always)]
pub fn of_action(
    situation: Situation,
    id: CharacterId,
    advised: OptionId,
    way: Option<&Exit>,
) -> [Row; OF_ACTION] {
    let Situation { game, state, round } = situation;
    let (own, here) = (&state.characters[id], state.zone_of(id));
    let Basics {
        who,
        zone,
        pressure,
        time,
    } = Basics::of(situation, id);
    let allies = Allies::of(situation, id);
    let [way, pressure_ahead] = way_on(situation, way);
    let [organization, standing, has_helpless, orders_given] = group(situation, id);
    let neighbours = game
        .map
        .exits(own.zone)
        .iter()
        .filter(|exit| Some(exit.to) != game.goal);
    let quietest = neighbours.fold(5, |least, exit| state.zones[exit.to].pressure.min(least));

    let advised = one_of(MAX_OPTIONS, advised.index());
    let position = one_of(Position::ALL.len(), own.position.index());
    let rounds_left = up_to(7, game.file.rounds - round);
    let strained = whether(own.is_strained());
    let rows = &mut RowAllocator {
        used: 0,
        end: FIRST_ROW_OF_STANCES,
    };
    [
        rows.row([advised, pressure]),
        rows.row([who, position]),
        rows.row([who, zone]),
        rows.row([who, pressure]),
        rows.row([who, allies.position]),
        rows.row([zone, time]),
        rows.row([zone, pressure]),
        rows.row([position, pressure, strained]),
        rows.row([position, rounds_left, way]),
        rows.row([
            position,
            up_to(6, own.physical as usize),
            up_to(2, own.resolve),
        ]),
        rows.row([
            strained,
            up_to(3, own.injury),
            whether(own.is_bitten),
            whether(own.insight > 0),
            whether(here.is_route_ready),
        ]),
        rows.row([allies.position, pressure, allies.mind]),
        rows.row([
            allies.weakness,
            allies.count,
            whether(situation.objective(id).is_some()),
            whether(behind(situation, id) > Some(0)),
        ]),
        rows.row([way, pressure_ahead, pressure]),
        rows.row([organization, standing, has_helpless, orders_given]),
        rows.row([
            up_to(3, here.barrier),
            pressure,
            up_to(3, here.marks.holds),
            allies.yet_to_act,
        ]),
        rows.row([
            one_of(6, quietest.into()),
            pressure,
            up_to(3, here.marks.redirects),
            allies.yet_to_act,
        ]),
        rows.row([
            position,
            one_of(8, here.cover.index()),
            up_to(3, own.mental.max(0) as usize),
        ]),
    ]
}

/// For choosing among a zone's other exits, which are known by their number in it.
pub fn of_exit(situation: Situation, id: CharacterId) -> [Row; OF_EXIT] {
    let Basics {
        who,
        zone,
        pressure,
        time,
    } = Basics::of(situation, id);
    let exits = situation
        .game
        .map
        .exits(situation.state.characters[id].zone)
        .iter();
    let quietest = exits
        .enumerate()
        .min_by_key(|(_, exit)| situation.state.zones[exit.to].pressure);
    let objective = situation
        .objective(id)
        .map_or(0, |objective| objective.index() + 1);
    let rows = &mut RowAllocator {
        used: FIRST_ROW_OF_EXITS,
        end: ROWS,
    };
    [
        rows.row([zone, who]),
        rows.row([zone, time]),
        rows.row([zone, pressure]),
        rows.row([zone, up_to(16, objective)]),
        rows.row([zone, up_to(15, quietest.map_or(0, |(number, _)| number))]),
    ]
}

/// For deciding on Resolve and bargains, once the action is chosen.
#[inline(always)]
pub fn of_stance(situation: Situation, id: CharacterId, action: Action) -> [Row; OF_STANCE] {
    let Situation { game, state, round } = situation;
    let Basics {
        who,
        zone,
        pressure,
        ..
    } = Basics::of(situation, id);
    let own = &state.characters[id];
    let position = one_of(Position::ALL.len(), own.position.index());
    let resolve = up_to(2, own.resolve);
    let rows = &mut RowAllocator {
        used: FIRST_ROW_OF_STANCES,
        end: FIRST_ROW_OF_EXITS,
    };
    [
        rows.row([one_of(Action::ALL.len(), Id::index(action)), pressure]),
        rows.row([who, resolve]),
        rows.row([zone, pressure]),
        rows.row([position, up_to(4, own.physical as usize), resolve]),
        rows.row([position, up_to(7, game.file.rounds - round)]),
        rows.row([up_to(5, own.mental.max(0) as usize), resolve]),
    ]
}
