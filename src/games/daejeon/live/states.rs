//! The state of a game as a record holds it: before a round, and after it.

use crate::engine::{CharacterId, Id, MetricId};
use crate::games::daejeon::Daejeon;
use crate::games::daejeon::rules::events::*;
use crate::games::daejeon::setup::Exit;
use crate::games::daejeon::setup::file::Strained;
use crate::games::daejeon::setup::past::{is_same, named};
use crate::games::daejeon::setup::snapshot::*;
use crate::games::daejeon::state::{Character, State};
use crate::games::daejeon::terms::*;
use crate::text::Word;

/// The exits whose locks and doors can change, or have.
fn gated_exits(game: &Daejeon) -> impl Iterator<Item = (ZoneId, &Exit)> {
    game.map.each_exit_once().filter(|&(from, exit)| {
        let ends = [from, exit.to].map(|zone| game.zone_name(zone));
        let is_it = |one: &ExitState| {
            [&one.from, &one.to]
                .iter()
                .all(|end| ends.iter().any(|own| is_same(own, end)))
        };
        exit.gate.is_some()
            || game
                .past
                .iter()
                .any(|past| past.latest.exits.iter().any(is_it))
    })
}

impl Snapshot {
    /// As the next round is about to begin.
    pub fn of(game: &Daejeon) -> Self {
        let (file, past) = (&game.file, game.past.as_ref().map(|past| &past.latest));
        let group = |id: GroupId| {
            let given = &file.groups[id.index()];
            let recorded = past.and_then(|past| named(&past.groups, &given.name, |one| &one.name));
            let zone = file.zone_id(given.zone.as_ref());
            // Where the GM's word has moved or thinned it, that counts as it would in play.
            let has_got_out = Some(zone) == game.goal
                && recorded.is_some_and(|own| !is_same(&own.zone, game.zone_name(zone)));
            let helpless = if has_got_out { 0 } else { given.helpless };
            let missing = recorded.map_or(0, |own| {
                (own.size + own.helpless).saturating_sub(given.size + helpless)
            });
            GroupState {
                name: given.name.clone(),
                zone: game.zone_name(zone).clone(),
                size: given.size,
                helpless,
                organization: given.organization,
                lost: recorded.map_or(0, |own| own.lost) + i32::from(missing),
                saved: recorded.map_or(0, |own| own.saved)
                    + if has_got_out { given.size.into() } else { 0 },
            }
        };
        let labels = file.labels_of_events();
        let happened = past
            .iter()
            .flat_map(|past| &past.happened)
            .filter(|name| named(&labels, name, |one| one).is_some());
        let mut snapshot = Self {
            party: game
                .party()
                .map(|who| CharacterState::of(who, game))
                .collect(),
            zones: Vec::new(),
            exits: Vec::new(),
            groups: game.groups().map(group).collect(),
            objectives: Vec::new(),
            happened: happened.cloned().collect(),
            resolve_spent: past.map_or(0, |past| past.resolve_spent),
            reactions: past.map_or(Vec::new(), |past| past.reactions.clone()),
        };
        snapshot.take_scene(game, &game.start);
        snapshot
    }

    /// `values` are the metrics so far. The events tell what the state has no need to keep.
    pub fn after<'a>(
        game: &Daejeon,
        state: &State,
        values: &[i32],
        events: impl Iterator<Item = &'a Event>,
    ) -> Self {
        let (mut snapshot, meters) = (Self::of(game), &game.meters);
        let value = |metric: MetricId| values[metric.index()];
        snapshot.take_scene(game, state);
        events.for_each(|event| snapshot.take_event(game, event));
        for (who, own) in game.party().zip(&mut snapshot.party) {
            own.reactions = value(meters.reactions_of.of(who.index()));
            if state.roster.at_large().contains(who) {
                own.take(game, &state.characters[who]);
                own.pending = state.roster.pending.contains(who);
                own.standing = game
                    .groups()
                    .map(|id| (game.group_name(id).clone(), state.ties[who].standing[id]))
                    .collect();
            }
        }
        for (id, own) in game.groups().zip(&mut snapshot.groups) {
            let group = &state.groups[id];
            (own.size, own.helpless, own.organization) =
                (group.size, group.helpless, group.organization);
            (own.lost, own.saved) = (
                value(meters.npc_lost.of(id.index())),
                value(meters.npc_saved.of(id.index())),
            );
        }
        let count = |&kind: &Reaction| ReactionCount {
            kind,
            times: value(meters.reactions_by_kind.of(kind.index())),
        };
        snapshot.reactions = Reaction::ALL
            .iter()
            .map(count)
            .filter(|count| count.times > 0)
            .collect();
        snapshot.resolve_spent = value(meters.resolve_spent);
        snapshot
    }

    fn take_scene(&mut self, game: &Daejeon, state: &State) {
        // One that is taken away, as by a flag for one round, is not mended by that.
        let recorded = |id| {
            named(
                &game.past.as_ref()?.latest.zones,
                game.zone_name(id),
                |one| &one.name,
            )?
            .barrier
        };
        let zone = |id: ZoneId| ZoneState {
            name: game.zone_name(id).clone(),
            pressure: state.zones[id].pressure,
            cover: state.zones[id].cover,
            barrier: game.zone_sheets[id]
                .barrier
                .map(|_| state.zones[id].barrier)
                .or(recorded(id)),
            route_ready: state.zones[id].is_route_ready,
        };
        let exit = |(from, exit): (ZoneId, &Exit)| {
            let gate = exit.gate.map(|gate| state.gates[gate]).unwrap_or_default();
            ExitState {
                from: game.zone_name(from).clone(),
                to: game.zone_name(exit.to).clone(),
                work: gate.work_left,
                door: game.map.door(exit).map(|_| gate.door),
            }
        };
        let objective = |id: ObjectiveId| ObjectiveState {
            name: game.objective_name(id).clone(),
            work: state.objectives[id].work_left,
            done_by: state.objectives[id]
                .done_by
                .map(|who| game.name(who).clone()),
        };
        self.zones = game.zones().map(zone).collect();
        self.exits = gated_exits(game).map(exit).collect();
        self.objectives = game.objective_ids().map(objective).collect();
    }

    fn take_event(&mut self, game: &Daejeon, event: &Event) {
        match *event {
            Event::Character(CharacterEvent::Dies { who, character }) => {
                self.party[who.index()].leave(game, &character, Fate::Dead)
            }
            Event::Character(CharacterEvent::Turns { who, character }) => {
                self.party[who.index()].leave(game, &character, Fate::Turned)
            }
            Event::Action(ActionEvent::Escapes { who, character }) => {
                let zone = game.goal.unwrap_or(character.zone);
                self.party[who.index()].leave(
                    game,
                    &Character { zone, ..character },
                    Fate::Escaped,
                );
            }
            Event::Action(ActionEvent::UsesItem { who, item, left }) => {
                let own = &mut self.party[who.index()];
                own.items.insert(
                    game.file.party[who.index()].aspects[item.index()]
                        .name
                        .clone(),
                    left,
                );
                own.used += 1;
            }
            Event::Onslaught(OnslaughtEvent::Bitten { who }) => {
                self.party[who.index()].bitten_in = Some(game.file.start_round as i16)
            }
            Event::Nerve(NerveEvent::ForcedCheck {
                who,
                check: Forced::Fear,
                passed: false,
                ..
            }) => self.party[who.index()].fear_failed += 1,
            Event::Group(GroupEvent::GroupFollows { group, zone }) => self.groups[group.index()]
                .zone
                .clone_from(game.zone_name(zone)),
            Event::Scene(SceneEvent::Scheduled { index, .. }) if game.file.events[index].once => {
                self.happened.push(game.file.label_of_event(index));
            }
            _ => {}
        }
    }
}

impl CharacterState {
    fn of(who: CharacterId, game: &Daejeon) -> Self {
        let (given, own) = (&game.file.party[who.index()], &game.start.characters[who]);
        let recorded = game
            .past
            .as_ref()
            .and_then(|past| named(&past.latest.party, &given.name, |one| &one.name));
        let groups = game.file.groups.iter().filter(|_| given.fate.is_none());
        let standing = groups.filter_map(|group| {
            Some((
                group.name.clone(),
                given.standing_with(&group.name, &game.rules)?,
            ))
        });
        let mut state = Self {
            name: given.name.clone(),
            fate: given.fate,
            bitten_in: given.bitten_in,
            pending: game.start.roster.pending.contains(who),
            fear_failed: given.fear_failed,
            standing: standing.collect(),
            reactions: recorded.map_or(0, |own| own.reactions),
            items: given
                .items()
                .map(|(_, item, left)| (item.name.clone(), left))
                .collect(),
            used: recorded.map_or(0, |own| own.used),
            ..Self::default()
        };
        state.take(game, own);
        state
    }

    fn take(&mut self, game: &Daejeon, own: &Character) {
        self.zone.clone_from(game.zone_name(own.zone));
        (self.position, self.physical, self.mental, self.resolve) =
            (own.position, own.physical, own.mental, own.resolve);
        (self.injury, self.treated) = (own.injury, own.is_treated);
        (self.insight, self.steadied) = (own.insight, own.is_steadied);
        (self.breakdown, self.disorder) = (own.was_broken, own.has_disorder);
        self.strained = Strained::Each(own.strains.rounds_left().into());
    }

    fn leave(&mut self, game: &Daejeon, own: &Character, fate: Fate) {
        self.take(
            game,
            &Character {
                strains: Default::default(),
                insight: 0,
                is_steadied: false,
                ..*own
            },
        );
        (self.fate, self.pending) = (Some(fate), false);
        self.standing.clear();
    }
}
