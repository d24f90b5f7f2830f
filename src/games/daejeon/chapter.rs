//! A scenario as one chapter of a campaign: who goes on, and with what.

use super::Daejeon;
use super::rules::events::Event;
use super::state::{Character, Kept, MOST_FEARS, State};
use super::terms::Stat;
use crate::engine::{Chapter, CharacterId, Id, MetricId, Observer};

impl Daejeon {
    pub(super) fn become_chapter(&mut self) {
        // A later chapter's rules may count more failed fear checks than this one's.
        (self.is_chapter, self.most_fears) = (true, MOST_FEARS);
        // A character may arrive in better health than the file gives them.
        let limits = self
            .party()
            .map(|who| [-1, self.sheets[who].max_health(Stat::Physical).into()]);
        self.metrics.limit(self.meters.physical, limits);
    }
}

impl Chapter for Daejeon {
    type Kept = Kept;

    const CONDITION: &'static [(&'static str, i32)] = &[
        ("physical", 0),
        ("injury", 0),
        ("mental", -1),
        ("resolve", 0),
    ];

    fn as_chapter(&self) -> Self {
        let mut chapter = Self::new(self.file.clone(), self.leaving);
        chapter.become_chapter();
        chapter
    }

    fn admit(
        &self,
        state: &mut State,
        who: CharacterId,
        kept: &Kept,
        log: &mut impl Observer<Event>,
    ) {
        let (sheet, meters, index) = (&self.sheets[who], &self.meters, who.index());
        let (given, now) = (state.characters[who], &mut state.characters[who]);
        kept.restore(now);
        now.physical = kept.physical.min(sheet.max_health(Stat::Physical));
        now.mental = (kept.mental + self.rules.rest).min(sheet.max_health(Stat::Mental));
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
        !state.roster.lost.contains(who) && !is_left_behind
    }

    fn keep(&self, state: &State, who: CharacterId, kept: &mut Kept) {
        *kept = Kept::of(&state.characters[who]);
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
