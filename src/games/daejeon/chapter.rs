//! A scenario as one chapter of a campaign: who goes on, and with what.

use super::Daejeon;
use super::rules::events::Event;
use super::state::{Character, Kept, MOST_FEARS, State};
use super::terms::{Fate, GroupId, Stat};
use crate::engine::{Chapter, CharacterId, Id, MetricId, Observer, People, Set};
use crate::text::fold_name;

/// All that a character takes into later chapters.
#[derive(Clone, Default)]
pub struct Luggage {
    condition: Kept,
    /// The uses left of every item that a chapter so far has listed, by its folded name.
    items: Vec<(String, u8)>,
}

impl Chapter for Daejeon {
    type Kept = Luggage;

    const CONDITION: &'static [(&'static str, i32)] = &[
        ("physical", 0),
        ("injury", 0),
        ("mental", -1),
        ("resolve", 0),
    ];

    fn as_chapter(&self, most_people: &dyn Fn(&str) -> u16) -> Self {
        let mut chapter = Self::with_past(self.file.clone(), self.past.clone(), self.leaving);
        // A later chapter's rules may count more failed fear checks than this one's.
        (chapter.is_chapter, chapter.most_fears) = (true, MOST_FEARS);
        // Characters and groups may arrive in better shape than the file gives them.
        let (metrics, meters) = (&mut chapter.metrics, &self.meters);
        let healths = self
            .party()
            .map(|who| [-1, self.sheets[who].max_health(Stat::Physical).into()]);
        metrics.limit(meters.physical, healths);
        // Nobody arrives in a chapter that has been played, so its own limits hold.
        for people in [meters.npc_lost, meters.npc_saved, meters.npc_left]
            .into_iter()
            .filter(|_| self.past.is_none())
        {
            metrics.limit(
                people,
                self.file
                    .groups
                    .iter()
                    .map(|group| [0, most_people(&group.name).into()]),
            );
        }
        chapter
    }

    fn out_of_play(&self) -> Set<CharacterId> {
        self.party().collect::<Set<_>>() - self.start.roster.in_play
    }

    fn admit(
        &self,
        state: &mut State,
        who: CharacterId,
        Luggage {
            condition: kept,
            items,
        }: &Luggage,
        log: &mut impl Observer<Event>,
    ) {
        if self.past.is_some()
            || matches!(
                self.file.party[who.index()].fate,
                Some(Fate::Dead | Fate::Turned)
            )
        {
            return;
        }
        for (id, item, _) in self.file.party[who.index()].items() {
            let name = fold_name(&item.name);
            if let Some(&(_, left)) = items.iter().find(|(known, _)| *known == name) {
                state.kits[who][id] = left;
            }
        }
        let (sheet, meters, index) = (&self.sheets[who], &self.meters, who.index());
        let (given, now) = (state.characters[who], &mut state.characters[who]);
        kept.restore(now);
        let carried = |health: i8, old_max: i8, stat| {
            let max = sheet.max_health(stat);
            (health + (max - old_max).max(0)).min(max)
        };
        now.physical = carried(kept.physical, kept.max_physical, Stat::Physical);
        now.mental = carried(kept.mental + self.rules.rest, kept.max_mental, Stat::Mental);
        (now.was_broken, now.has_disorder) = (now.mental <= 0, now.mental < 0);
        let change = |value: fn(&Character) -> i32| value(now) - value(&given);
        log.shift(meters.physical.of(index), change(|own| own.physical.into()));
        log.shift(meters.mental.of(index), change(|own| own.mental.into()));
        log.add(
            meters.breakdown.of(index),
            change(|own| own.was_broken.into()),
        );
        log.add(
            meters.disorder.of(index),
            change(|own| own.has_disorder.into()),
        );
    }

    fn leave_out(&self, state: &mut State, who: CharacterId) {
        state.roster.in_play.remove(who);
        state.roster.unfound.remove(who);
        state.roster.left_out.insert(who);
        state.roster.pending.remove(who);
        state.characters[who] = Character::default();
    }

    fn settle(&self, state: &mut State) {
        state.rebuild_caches(&self.file, &self.sheets);
    }

    fn condition(&self, state: &State, who: CharacterId) -> impl Iterator<Item = i32> {
        let own = &state.characters[who];
        [
            own.physical.into(),
            own.injury.into(),
            own.mental.into(),
            own.resolve.into(),
        ]
        .into_iter()
    }

    fn goes_on(&self, state: &State, who: CharacterId) -> bool {
        let is_left_behind = self.goal.is_some() && state.roster.in_play.contains(who);
        !(state.roster.lost | state.roster.unfound).contains(who) && !is_left_behind
    }

    fn keep(&self, state: &State, who: CharacterId, kept: &mut Luggage) {
        kept.condition = Kept::of(&state.characters[who], &self.sheets[who]);
        for (id, item, _) in self.file.party[who.index()].items() {
            let name = fold_name(&item.name);
            kept.items.retain(|(known, _)| *known != name);
            kept.items.push((name, state.kits[who][id]));
        }
    }

    fn groups(&self) -> Vec<(&String, People)> {
        let groups = self.file.groups.iter();
        groups
            .map(|group| {
                (
                    &group.name,
                    People {
                        able: group.size,
                        helpless: group.helpless,
                    },
                )
            })
            .collect()
    }

    fn admit_group(
        &self,
        state: &mut State,
        group: usize,
        people: People,
        log: &mut impl Observer<Event>,
    ) {
        if self.past.is_some() {
            return;
        }
        let (id, given) = (GroupId::new(group), &self.file.groups[group]);
        (state.groups[id].size, state.groups[id].helpless) = (people.able, people.helpless);
        state.zones[self.file.zone_id(given.zone.as_ref())]
            .groups
            .set(id, people.able > 0);
        let change = i32::from(people.count()) - i32::from(given.size + given.helpless);
        log.add(self.meters.npc_left.of(group), change);
    }

    fn people_going_on(&self, state: &State, group: usize, values: &[i32]) -> People {
        let id = GroupId::new(group);
        let (now, saved) = (
            state.groups[id],
            values[self.meters.npc_saved.of(group).index()] as u16,
        );
        let has_escaped = self
            .zones()
            .all(|zone| !state.zones[zone].groups.contains(id));
        match self.goal {
            _ if now.size == 0 => People::default(),
            None => People {
                able: now.size,
                helpless: now.helpless + saved,
            },
            Some(_) if has_escaped => People {
                able: now.size,
                helpless: saved.saturating_sub(now.size),
            },
            Some(_) => People::default(),
        }
    }

    fn losses_by_place(&self) -> Vec<(String, MetricId)> {
        let losses = |zone| {
            (
                self.zone_name(zone).clone(),
                self.meters.loss_by_zone.of(Id::index(zone)),
            )
        };
        self.zones().map(losses).collect()
    }
}
