//! How each zone will treat an average member of the party in the coming rounds.

use crate::dice::scramble;
use crate::engine::{CharacterId, Id, Per, Set};
use crate::games::daejeon::chances::{Chances, ONE_ROLL, TWO_ROLLS};
use crate::games::daejeon::rules::Situation;
use crate::games::daejeon::setup::file::{CharacterFile, File, TacticRef, ZoneFile};
use crate::games::daejeon::setup::past::Past;
use crate::games::daejeon::setup::{Exit, Map};
use crate::games::daejeon::terms::{
    Action, MAX_PRESSURE, MAX_ZONES, Occasion, Position, Stat, ZoneId,
};
use std::array::from_fn;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::atomic::{AtomicU64, Ordering};

const PRESSURES: usize = MAX_PRESSURE as usize + 1;
/// Turns a round's blows into a chance of being lost in the end. It matches the ratings of a plain zone.
const LETHALITY: f32 = 0.03;
/// The share of that danger which gets past a standing barrier.
const PAST_A_BARRIER: f32 = 0.25;
/// How much of the time goes on winning back a position, for each that is lost faster than it is regained.
const TIME_PINNED: f32 = 0.24;

/// What it costs to step into even the thinnest crowd: strains, Resolve, and a party that arrives in parts.
const FIRST_CONTACT: f32 = 0.015;
/// The danger that a sure horror adds.
const DREAD: f32 = 0.005;
/// What a prepared route, an escort or Resolve commonly adds to a crossing.
const HELP_IN_CROSSING: i32 = 2;
/// The rounds that a lock costs beyond its work, since not everyone arrives at once.
const TIME_TO_GATHER: f32 = 0.3;

/// The chance that a party which waits in a quiet zone keeps it so, and that one which can lead the thinnest crowd away does.
const STAYS_ON_TOP: [f32; 2] = [0.7, 0.55];
/// The crowd that such a party bears, in rounds of the zone's growth.
const BACKLOG: f32 = 2.0;

pub type ByZone<T> = Per<ZoneId, T, MAX_ZONES>;

/// One round in one zone.
#[derive(Clone, Copy, Default)]
pub struct Stay {
    /// It does not lead to a loss.
    pub lives: f32,
    /// The same for the round of entering it, before there is time to find cover.
    pub arrives: f32,
    /// An action succeeds.
    pub acts: f32,
    /// The zone's crowd does not stop a crossing into it or out of it.
    pub crosses: f32,
    /// The character is in a position to leave.
    pub is_free: f32,
    /// Those who wait here settle in: from now on, they lead each new crowd away as it comes.
    pub settles: f32,
}

/// These take one instruction each, where `f32::min` and `max` take several to mind NaN.
fn lower(one: f32, other: f32) -> f32 {
    if one < other { one } else { other }
}

pub fn higher(one: f32, other: f32) -> f32 {
    if one > other { one } else { other }
}

impl Stay {
    /// The chance that a round's try takes a character `there`, through an exit that is passable.
    pub fn gets_through(self, there: Self, clears: f32) -> f32 {
        self.is_free * lower(lower(self.crosses, there.crosses), clears)
    }

    fn between(table: &[Self; PRESSURES], pressure: f32) -> Self {
        let below = (pressure as usize).min(PRESSURES - 2);
        let (low, high, share) = (table[below], table[below + 1], pressure - below as f32);
        let mix = |low: f32, high: f32| low + (high - low) * share;
        Self {
            lives: mix(low.lives, high.lives),
            arrives: mix(low.arrives, high.arrives),
            acts: mix(low.acts, high.acts),
            crosses: mix(low.crosses, high.crosses),
            is_free: mix(low.is_free, high.is_free),
            settles: mix(low.settles, high.settles),
        }
    }
}

/// What the planner knows of a scenario before play.
pub struct Planner {
    /// Tells its plans from those of any other scenario.
    pub(super) id: u64,
    /// By zone: in the open and behind its barrier, by pressure.
    stays: Vec<[[Stay; PRESSURES]; 2]>,
    /// By [`Exit::number`]: the chance of getting past its obstacle.
    pub(super) clears: Vec<f32>,
    /// By zone: its place in the order of names, which settles ties as the order of the file must not.
    pub ranks: Vec<usize>,
    pub avoided: Set<ZoneId>,
    /// Those who could share the work on a lock.
    pub(super) hands: f32,
}

/// The party's odds, as the mean of its members'.
struct Party<'a> {
    members: Vec<&'a CharacterFile>,
    file: &'a File,
    chances: &'a Chances,
}

/// The positions and the health that an onslaught takes, on average.
#[derive(Clone, Copy)]
struct Blows {
    steps: f32,
    damage: f32,
}

fn defence(character: &CharacterFile, stat: Stat) -> i32 {
    character.bonus(Occasion::DEFENCE, stat).into()
}

impl Party<'_> {
    fn mean(&self, of: u32, ways: impl Fn(&CharacterFile) -> u32) -> f32 {
        self.members.iter().map(|member| ways(member)).sum::<u32>() as f32
            / (of as f32 * self.members.len() as f32)
    }

    fn succeeds(&self, occasion: impl Into<Occasion> + Copy, difficulty: i32) -> f32 {
        let may_bargain = self.file.rules.most_strains > 0;
        self.mean(ONE_ROLL, |member| {
            self.chances.success(
                difficulty - i32::from(member.bonus(occasion.into(), Stat::Physical)),
                may_bargain,
            )
        })
    }

    fn blows(&self, pressure: u8, position: Position) -> Blows {
        let threat = |member: &CharacterFile| {
            let own = defence(member, Stat::Physical).max(defence(member, Stat::Mental));
            let modifier = self.file.rules.position_modifier(position);
            self.chances.threat(pressure, own + modifier)
        };
        Blows {
            steps: self.mean(TWO_ROLLS, |member| threat(member).steps),
            damage: self.mean(TWO_ROLLS, |member| threat(member).damage),
        }
    }

    fn stay(&self, zone: &ZoneFile, pressure: u8, is_sheltered: bool) -> Stay {
        let rules = &self.file.rules;
        let difficulty = zone
            .difficulty
            .unwrap_or(rules.action_difficulty[usize::from(pressure)]);
        let (acts, dread) = (
            self.succeeds(Stat::Physical, difficulty),
            DREAD * zone.horror.value() as f32,
        );
        if pressure == 0 {
            return Stay {
                lives: 1.0 / (1.0 + dread),
                arrives: 1.0 / (1.0 + dread),
                acts,
                crosses: 1.0,
                is_free: 1.0,
                settles: STAYS_ON_TOP[0],
            };
        }
        let arrival = match zone.barrier {
            Some(barrier) if zone.arrival == Position::Safe => barrier.falls_to,
            _ => zone.arrival,
        };
        let cover = zone.cover.max(arrival).min(Position::WellCovered);
        let [at_first, in_cover] = [arrival, cover].map(|position| self.blows(pressure, position));
        let later = Blows {
            steps: (at_first.steps + in_cover.steps) / 2.0,
            damage: (at_first.damage + in_cover.damage) / 2.0,
        };
        // One bad round seldom kills. It is sliding down faster than one climbs back that does.
        let slide = |blows: Blows| {
            blows.steps / acts.max(0.05) * if is_sheltered { PAST_A_BARRIER } else { 1.0 }
        };
        let lives = |blows: Blows| {
            let weight = blows.steps + blows.damage;
            1.0 / (1.0 + LETHALITY * weight * weight * slide(blows) + dread)
        };
        let is_pinned_on_arrival = arrival < Position::Exposed;
        let all_fail: f32 = self.members.iter().map(|_| 1.0 - acts).product();
        Stay {
            lives: lives(later),
            arrives: lives(at_first) * (1.0 - FIRST_CONTACT),
            acts,
            crosses: self.succeeds(Action::Move, difficulty - HELP_IN_CROSSING),
            is_free: if is_pinned_on_arrival { 0.5 } else { 1.0 }
                / (1.0 + TIME_PINNED * slide(at_first)),
            settles: if pressure == 1 {
                STAYS_ON_TOP[1] * (1.0 - all_fail)
            } else {
                0.0
            },
        }
    }
}

impl Planner {
    pub fn new(file: &File, map: &Map, chances: &Chances) -> Self {
        static PLANNERS: AtomicU64 = AtomicU64::new(1);
        let in_play = CharacterId::first(file.party.len()).map(|who| &file.party[who.index()]);
        let party = Party {
            members: in_play.filter(|member| file.is_in_play(member)).collect(),
            file,
            chances,
        };
        let stays = |zone| {
            [false, true].map(|is_sheltered| {
                from_fn(|pressure| party.stay(zone, pressure as u8, is_sheltered))
            })
        };
        let clears = |(_, exit): (ZoneId, &Exit)| match exit.obstacle {
            0 => 1.0,
            obstacle => party.succeeds(Action::Move, i32::from(obstacle) - HELP_IN_CROSSING),
        };
        let rank = |zone: &ZoneFile| {
            file.zones
                .iter()
                .filter(|other| other.name < zone.name)
                .count()
        };
        Self {
            id: scramble(PLANNERS.fetch_add(1, Ordering::Relaxed)),
            stays: file.zones.iter().map(stays).collect(),
            clears: map.all_exits().map(clears).collect(),
            ranks: file.zones.iter().map(rank).collect(),
            avoided: file
                .avoid
                .iter()
                .map(|name| file.zone_id(Some(name)))
                .collect(),
            hands: party.members.len() as f32,
        }
    }

    /// Scenarios that differ only in their tactics make the same plans, so each may use what another has worked out.
    pub fn share_plans(&mut self, file: &File, past: Option<&Past>) {
        let mut untaught = File {
            tactic: TacticRef::Lines(Vec::new()),
            tactics: Default::default(),
            ..file.clone()
        };
        untaught
            .party
            .iter_mut()
            .for_each(|character| character.tactic = None);
        let grounds =
            serde_json::to_string(&(untaught, past.map(|past| (past.rounds, &past.opening))));
        self.id = BuildHasherDefault::<DefaultHasher>::new()
            .hash_one(grounds.expect("a scenario serialises"));
    }

    /// The mean rounds that it takes to unlock an exit.
    pub(super) fn rounds_of_work(&self, work: u16, here: Stay) -> f32 {
        (f32::from(work) / (self.hands * (here.acts * here.is_free).max(0.01)) + TIME_TO_GATHER)
            .max(1.0)
    }

    /// What a step costs if the crowds stay as the file has them and there is no hurry. It is never 0.
    pub fn cost_of_step(&self, file: &File, map: &Map, from: ZoneId, exit: &Exit) -> u32 {
        let stay = |zone: ZoneId| {
            self.stays[zone.index()][0][usize::from(file.zones[zone.index()].pressure)]
        };
        let (here, there) = (stay(from), stay(exit.to));
        let work = match map.work(exit) {
            0 => 0.0,
            work => self.rounds_of_work(work, here),
        };
        let gets_through = here.gets_through(there, self.clears[usize::from(exit.number)]);
        let rounds_here = work + 1.0 / gets_through.max(0.01) - 1.0;
        let cost = |lives: f32| 1.0 - lives * super::search::PATIENCE;
        let entering = if Some(exit.to) == file.goal_id() {
            0.0
        } else {
            cost(there.arrives)
        };
        1 + (1e4 * (rounds_here * cost(here.lives) + entering).min(1e3)) as u32
    }
}

/// The crowds round by round, each grown and spread by its mean.
pub struct Forecast<'game, 'state> {
    situation: Situation<'game, 'state>,
    /// By round from now, then by each zone whose crowd can grow.
    pressures: Vec<f32>,
    /// In the round that was last stepped back to.
    pub stays: ByZone<Stay>,
    /// What each zone's pressure gains in the first [`Forecast::SOON`] rounds.
    pub rises: ByZone<f32>,
    /// Any round for those who have settled in. None where the crowd is thick already or never comes, where it can be led
    /// only onto the way on, and in a siege, since the crowd that is led away there fills the only other shelters.
    pub settled: ByZone<Option<Stay>>,
}

impl<'game, 'state> Forecast<'game, 'state> {
    pub const SOON: usize = 3;

    pub fn new(situation: Situation<'game, 'state>, rounds: usize) -> Self {
        let Situation { game, state, round } = situation;
        let mut forecast = Self {
            situation,
            pressures: Vec::with_capacity(rounds * game.growing.size()),
            stays: ByZone::filled(Stay::default()),
            rises: ByZone::filled(0.0),
            settled: ByZone::filled(None),
        };
        let (mut now, mut pushes) = (ByZone::filled(0.0), ByZone::filled(0.0));
        for zone in game.zones() {
            now[zone] = f32::from(state.zones[zone].pressure);
            forecast.stays[zone] = forecast.stay(zone, now[zone]);
        }
        let gates = game.gates().filter(|_| !game.spreading.is_empty());
        let mut doors = Vec::from_iter(gates.map(|gate| f32::from(state.gates[gate].door)));
        let (mut pressures, mut fastest) = (now, ByZone::filled(0.0));
        for step in 0..rounds {
            for from in game.spreading {
                let (pressure, spread) = (
                    pressures[from],
                    game.zone_sheets[from].spread.value() as f32,
                );
                for exit in game.map.exits(from) {
                    let (door, gap) = (game.map.door(exit), pressure - pressures[exit.to]);
                    let is_shut = !exit.is_open_in(round + step as u16)
                        || door.is_none() && situation.work_left(exit) > 0;
                    // A gap of 2 spreads and one of 1 does not; a mean in between does part of the time.
                    let push = spread * (gap - 1.0).clamp(0.0, 1.0);
                    match door.zip(exit.gate) {
                        _ if is_shut || Some(exit.to) == game.goal => {}
                        Some((door, gate)) if doors[gate.index()] > 0.0 => {
                            let damage = game.chances.door_damage(pressure as u8, door.defence);
                            doors[gate.index()] -= push * damage as f32 / ONE_ROLL as f32;
                        }
                        _ => pushes[exit.to] = push.max(pushes[exit.to]),
                    }
                }
            }
            for zone in game.growing {
                let (sheet, push) = (&game.zone_sheets[zone], std::mem::take(&mut pushes[zone]));
                let rise = push + (1.0 - push) * sheet.growth.value() as f32;
                fastest[zone] = higher(fastest[zone], rise);
                forecast.pressures.push(pressures[zone]);
                pressures[zone] =
                    (pressures[zone] + rise).min(now[zone].max(sheet.max_pressure.into()));
                if step < Self::SOON {
                    forecast.rises[zone] = pressures[zone] - now[zone];
                }
            }
        }
        for zone in game.zones() {
            let is_worth_it = game.goal.is_some()
                && game.map.exits(zone).len() > 1
                && now[zone] < 2.0
                && pressures[zone] > 0.0;
            forecast.settled[zone] =
                is_worth_it.then(|| forecast.stay(zone, BACKLOG * fastest[zone]));
        }
        forecast
    }

    fn stay(&self, zone: ZoneId, pressure: f32) -> Stay {
        let tables = &self.situation.game.planner.stays[zone.index()];
        Stay::between(
            &tables[usize::from(self.situation.is_sheltered(zone))],
            pressure,
        )
    }

    /// The last round at first, and then each round before.
    pub fn step_back(&mut self) {
        let growing = self.situation.game.growing;
        let first = self.pressures.len() - growing.size();
        for (place, zone) in (first..).zip(growing) {
            self.stays[zone] = self.stay(zone, self.pressures[place]);
        }
        self.pressures.truncate(first);
    }
}
