//! What is measured.

use super::setup::Map;
use super::setup::file::{File, GroupFile};
use super::setup::past::{Past, named};
use super::state::{Character, State};
use super::terms::*;
use crate::engine::Better::{Higher, Lower};
use crate::engine::{
    CharacterId, Curve, Curves, Escape, Family, Gauges, Id, MetricId, Metrics, Per, Survival,
};
use crate::text::Word;

pub struct Meters {
    pub survival: Survival,
    pub dead: Gauges,
    pub bitten: Gauges,
    pub escaped: Curves,
    pub escapees: Curve,
    pub all_escaped: MetricId,
    pub reactions_of: Gauges,
    pub reactions_by_kind: Gauges,
    pub breakdown: Gauges,
    pub disorder: Gauges,
    pub physical: Curves,
    pub mental: Curves,
    pub resolve_spent: MetricId,
    /// The uses of items spent. None for a character who has no item.
    pub used: Per<CharacterId, Option<MetricId>>,
    pub organization: Curves,
    pub panic: Curves,
    pub npc_lost: Gauges,
    pub npc_saved: Gauges,
    pub pressure: Curves,
    pub stranded: Gauges,
    pub stranded_count: MetricId,
    pub done: Curves,
    pub delivered: Gauges,
    /// For each gate that has a door.
    pub door_fallen: Vec<Option<Curve>>,
    pub npc_left: Gauges,

    pub loss_by_cause: Gauges,
    pub loss_by_zone: Gauges,
    pub loss_by_position: Gauges,
    losses: Gauges,
    pub reactions_by_trigger: Gauges,
    reactions: Gauges,
    pub resolve_by_use: Gauges,
    pub group_broke: Curves,
    pub idle_in_crowd: Gauges,
    /// Only zones that have a barrier; see [`Meters::barriers`].
    barrier_fell: Curves,
    barriers: Vec<ZoneId>,
    /// Someone who is not lost is still in play.
    pub unfinished: MetricId,
    pub objective_tried: Gauges,
    /// Characters who go through each exit, by [`Exit::number`](super::setup::Exit).
    pub crossings: Gauges,
}

/// Nobody is lost while safe.
pub const PERILOUS: &[Position] = Position::ALL.split_at(Position::ALL.len() - 1).0;

impl Meters {
    pub fn declare(
        metrics: &mut Metrics,
        file: &File,
        map: &Map,
        start: &State,
        past: Option<&Past>,
    ) -> Self {
        let names: Vec<String> = file
            .party
            .iter()
            .map(|character| character.name.clone())
            .collect();
        let party =
            |value: fn(&Character) -> i32| names.iter().zip(start.characters.0.iter().map(value));
        let zones = || file.zones.iter().map(|zone| &zone.name);
        let groups = || file.groups.iter().map(|group| &group.name);
        let organizations = || {
            file.groups
                .iter()
                .map(|group| (&group.name, i32::from(group.organization)))
        };
        let barriers: Vec<_> = ZoneId::first(file.zones.len())
            .filter(|&zone| start.zones[zone].barrier > 0)
            .collect();
        let losses = zones().flat_map(|zone| {
            Cause::OF_BLOWS.iter().flat_map(move |cause| {
                PERILOUS
                    .iter()
                    .map(move |position| [cause.key(), position.key(), zone].join("."))
            })
        });
        let reactions = Reaction::ALL.iter().flat_map(|kind| {
            Trigger::ALL
                .iter()
                .map(|trigger| [kind.key(), trigger.key()].join("."))
        });
        let objectives = || file.objectives.iter().map(|objective| &objective.name);
        let between = |zones: [ZoneId; 2]| {
            zones
                .map(|zone| file.zones[zone.index()].name.as_str())
                .join(".")
        };
        let count = |name| Family::mean(name, Lower).detail();
        let (size, rounds) = (names.len(), usize::from(file.rounds));
        let lost = |name| count(name).up_to(size);
        let is_lost = |who: &CharacterId| file.party[who.index()].is_lost(&file.rules);
        let left =
            |group: &GroupFile| match file.goal_id() == Some(file.zone_id(group.zone.as_ref())) {
                true => 0,
                false => i32::from(group.size + group.helpless),
            };
        let already_lost = CharacterId::first(size).filter(is_lost).collect();
        let mut meters = Self {
            survival: Survival::declare(
                metrics,
                names.clone(),
                already_lost,
                rounds,
                file.has_ended(),
            ),
            dead: metrics.counters(Family::chance("dead", Lower).personal(), &names),
            bitten: metrics.counters(Family::chance("bitten", Lower).personal(), &names),
            escaped: metrics.curves(Family::chance("escaped", Higher).personal(), party(|_| 0)),
            escapees: metrics.curve(Family::mean("escaped", Higher).up_to(size), 0),
            all_escaped: metrics.gauge(Family::chance("all_escaped", Higher)),
            reactions_of: metrics.counters(
                Family::mean("reactions", Lower).up_to(rounds).personal(),
                &names,
            ),
            reactions_by_kind: metrics.counters(
                Family::mean("reactions", Lower)
                    .up_to(size * rounds)
                    .by(Reaction::VOCABULARY),
                Reaction::VOCABULARY.keys(),
            ),
            breakdown: metrics.gauges(
                Family::chance("breakdown", Lower).personal(),
                party(|character| character.was_broken.into()),
            ),
            disorder: metrics.gauges(
                Family::chance("disorder", Lower).personal(),
                party(|character| character.has_disorder.into()),
            ),
            physical: metrics.curves(
                Family::mean("health.physical", Higher).personal(),
                party(|character| character.physical.into()),
            ),
            mental: metrics.curves(
                Family::mean("health.mental", Higher).personal(),
                party(|character| character.mental.into()),
            ),
            resolve_spent: metrics.gauge(Family::mean("resolve_spent", Lower)),
            used: file
                .party
                .iter()
                .map(|own| {
                    own.items().next().map(|_| {
                        metrics
                            .counters(
                                Family::mean("used", Lower).personal().up_to(rounds),
                                [&own.name],
                            )
                            .of(0)
                    })
                })
                .collect(),
            organization: metrics.curves(
                Family::mean("organization", Higher).up_to(MAX_ORGANIZATION.into()),
                organizations(),
            ),
            panic: metrics.curves(
                Family::chance("panic", Lower),
                organizations().map(|(name, level)| (name, i32::from(level == 0))),
            ),
            npc_lost: metrics.counters(Family::mean("npc_lost", Lower), groups()),
            npc_saved: metrics.counters(Family::mean("npc_saved", Higher), groups()),
            pressure: metrics.curves(
                Family::mean("pressure", Lower).up_to(MAX_PRESSURE.into()),
                file.zones
                    .iter()
                    .map(|zone| (&zone.name, zone.pressure.into())),
            ),

            stranded: metrics.counters(Family::chance("stranded", Lower).personal(), &names),
            stranded_count: metrics.gauge(Family::mean("stranded", Lower).up_to(size)),
            done: metrics.curves(
                Family::chance("done", Higher),
                objectives().map(|name| (name, 0)),
            ),
            delivered: metrics.counters(Family::chance("delivered", Higher), objectives()),
            door_fallen: map
                .gates
                .iter()
                .map(|gate| {
                    let doors = [(between(gate.between), 0)];
                    gate.door.map(|_| {
                        metrics
                            .curves(Family::chance("door_fallen", Lower), doors)
                            .of(0)
                    })
                })
                .collect(),
            npc_left: metrics.gauges(
                Family::mean("npc_left", Lower),
                file.groups.iter().map(|group| (&group.name, left(group))),
            ),

            loss_by_cause: metrics.counters(lost("loss_cause"), Cause::VOCABULARY.keys()),
            loss_by_zone: metrics.counters(lost("loss_zone"), zones()),
            loss_by_position: metrics.counters(
                lost("loss_position"),
                PERILOUS.iter().map(|position| position.key()),
            ),
            losses: metrics.counters(lost("loss"), losses),
            reactions_by_trigger: metrics
                .counters(count("reaction_trigger"), Trigger::VOCABULARY.keys()),
            reactions: metrics.counters(count("reaction"), reactions),
            resolve_by_use: metrics.counters(count("resolve_use"), Spend::VOCABULARY.keys()),
            group_broke: metrics.curves(
                Family::chance("group_broke", Lower).detail(),
                groups().map(|name| (name, 0)),
            ),
            idle_in_crowd: metrics.counters(count("group_idle"), groups()),
            barrier_fell: metrics.curves(
                Family::chance("barrier_fell", Lower).detail(),
                barriers
                    .iter()
                    .map(|zone| (&file.zones[zone.index()].name, 0)),
            ),
            barriers,
            unfinished: metrics
                .gauges(Family::chance("unfinished", Lower).detail(), [("", 1)])
                .of(0),
            objective_tried: metrics.counters(count("objective_tried"), objectives()),
            crossings: metrics.counters(
                count("crossing"),
                map.all_exits().map(|(from, exit)| between([from, exit.to])),
            ),
        };
        meters.survival.escape = file
            .goal
            .as_ref()
            .map(|_| Escape::declare(metrics, meters.escaped, meters.escapees));
        if file.has_ended() {
            let short_of_the_goal = if file.goal.is_some() {
                start.roster.at_large()
            } else {
                start.roster.unfound
            };
            meters.survival.left_behind = short_of_the_goal - already_lost;
        }
        meters.declare_limits(metrics, file, start, past);
        meters
    }

    fn declare_limits(
        &self,
        metrics: &mut Metrics,
        file: &File,
        start: &State,
        past: Option<&Past>,
    ) {
        let party = || file.party.iter().zip(&start.characters.0);
        // Physical health never returns.
        metrics.limit(
            self.physical,
            party().map(|(_, now)| [-1, now.physical.into()]),
        );
        for who in self.survival.already_lost.map(Id::index) {
            metrics.settle(self.survival.each.of(who), 0);
            metrics.settle(self.escaped.of(who), 0);
            metrics.settle(self.stranded.of(who), 0);
            metrics.settle(
                self.bitten.of(who),
                file.party[who].has_been_bitten().into(),
            );
            metrics.settle(self.survival.any_loss, 1);
            metrics.settle(self.all_escaped, 0);
        }
        for (who, given) in file
            .party
            .iter()
            .enumerate()
            .filter(|(_, given)| given.fate.is_some())
        {
            let is_out = !self.survival.already_lost.contains(CharacterId::new(who));
            metrics.settle(self.survival.each.of(who), is_out.into());
            metrics.settle(self.escaped.of(who), is_out.into());
            metrics.settle(self.stranded.of(who), 0);
            metrics.settle(self.dead.of(who), (given.fate == Some(Fate::Dead)).into());
            metrics.settle(self.bitten.of(who), given.has_been_bitten().into());
        }
        for (index, objective) in file.objectives.iter().enumerate() {
            if !objective.is_pending_in(file.start_round) {
                metrics.settle(self.done.of(index), objective.done_by.is_some().into());
            }
        }
        let most_mental = party().map(|(sheet, _)| file.rules.health_base + sheet.mental);
        metrics.limit(self.mental, most_mental.map(|most| [-1, most.into()]));
        for people in [self.npc_lost, self.npc_saved, self.npc_left] {
            let most = |group: &GroupFile| {
                let recorded =
                    past.and_then(|past| named(&past.latest.groups, &group.name, |one| &one.name));
                i32::from(group.size + group.helpless)
                    + recorded.map_or(0, |own| own.lost + own.saved)
            };
            metrics.limit(people, file.groups.iter().map(|group| [0, most(group)]));
        }
    }

    pub fn loss(&self, cause: Cause, zone: ZoneId, position: Position) -> MetricId {
        self.losses.of(
            (zone.index() * Cause::OF_BLOWS.len() + cause.index()) * PERILOUS.len()
                + position.index(),
        )
    }

    pub fn reaction(&self, kind: Reaction, trigger: Trigger) -> MetricId {
        self.reactions
            .of(kind.index() * Trigger::ALL.len() + trigger.index())
    }

    /// Each zone that has a barrier, and whether it has fallen.
    pub fn barriers(&self) -> impl Iterator<Item = (ZoneId, Curve)> {
        self.barriers
            .iter()
            .enumerate()
            .map(|(index, &zone)| (zone, self.barrier_fell.of(index)))
    }
}
