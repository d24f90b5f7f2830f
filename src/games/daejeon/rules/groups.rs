//! NPC groups: recognition, organization, the risk table, and following the party.

use super::{Log, Modifier, Modifiers, Phase, Situation, Trial, passes};
use crate::dice::Dice;
use crate::engine::{CharacterId, Id, Set};
use crate::games::daejeon::rules::events::GroupEvent;
use crate::games::daejeon::setup::rulebook::Rulebook;
use crate::games::daejeon::state::Group;
use crate::games::daejeon::terms::*;

impl Rulebook {
    /// The risk table's row for a group that falls this far short of the onslaught.
    pub fn risk(&self, shortfall: i32) -> Shortfall {
        Shortfall::of(shortfall, 1, self.npc_bands)
    }

    pub fn people_lost(&self, risk: Shortfall) -> u16 {
        match risk {
            Shortfall::None | Shortfall::Slight => 0,
            Shortfall::Serious => self.npc_losses[0],
            Shortfall::Severe => self.npc_losses[1],
        }
    }
}

impl Situation<'_, '_> {
    /// The first group here that will hear `who` out and that `is_ready`.
    #[inline(always)]
    #[expect(clippy::manual_find)]
    pub(super) fn audience(
        self,
        who: CharacterId,
        among: Set<GroupId>,
        is_ready: impl Fn(&Group) -> bool,
    ) -> Option<GroupId> {
        // `find` is left out of line, where it no longer knows which order is meant.
        for group in (self.state.zone_of(who).groups & among) - self.state.ties[who].hostile {
            if is_ready(&self.state.groups[group]) {
                return Some(group);
            }
        }
        None
    }

    /// Adds what the standing with a group does for a social action.
    fn with_standing(self, who: CharacterId, group: GroupId, modifiers: Modifiers) -> Modifiers {
        modifiers.with(
            Modifier::Standing,
            self.game
                .rules
                .modifier_of_standing(self.state.ties[who].standing[group]),
        )
    }

    /// The social stat and that standing.
    pub fn social_bonus(self, who: CharacterId, group: GroupId) -> Modifiers {
        self.with_standing(who, group, self.bonus(who, Stat::Social))
    }

    pub(super) fn group_to_organize(
        self,
        who: CharacterId,
        among: Set<GroupId>,
    ) -> Option<GroupId> {
        self.audience(who, among, |group| group.organization < MAX_ORGANIZATION)
    }
}

impl<D: Dice, O: Log> Trial<'_, D, O> {
    /// Sets a character's first standing with a group.
    pub(super) fn meet(&mut self, who: CharacterId, group: GroupId) {
        let (rules, given) = (&self.game.rules, &self.game.file.party[who.index()]);
        let mut is_recognised = None;
        let standing = given
            .standing_with(self.game.group_name(group), rules)
            .unwrap_or_else(|| {
                self.dice.stream(Phase::recognition(who, group));
                let bonus = self.situation().bonus(who, Stat::Social);
                let passed =
                    self.forced_check(who, Forced::Recognition, bonus, rules.recognition, passes);
                given.standing_if(*is_recognised.insert(passed), rules)
            });
        let standing = self.set_standing(who, group, standing);
        self.log.tell(|| GroupEvent::Meets {
            who,
            group,
            standing,
            is_recognised,
        });
    }

    /// The bonus of a social action. Uses up insight.
    pub(super) fn begin_social_action(
        &mut self,
        who: CharacterId,
        action: Action,
        group: GroupId,
    ) -> Modifiers {
        let bonus = self.equip(who, action, Stat::Social);
        self.begin_action(
            who,
            Stat::Social,
            self.situation().with_standing(who, group, bonus),
        )
    }

    #[inline(never)]
    pub(super) fn organize(&mut self, who: CharacterId, group: GroupId) {
        let modifiers = self.begin_social_action(who, Action::Organize, group);
        if let Some(effect) = self.action_check(
            who,
            Action::Organize,
            Stat::Social,
            modifiers,
            self.situation().difficulty(who),
        ) {
            let organization = self.state.groups[group].organization + effect;
            self.set_organization(group, organization.min(MAX_ORGANIZATION));
        }
    }

    fn set_organization(&mut self, group: GroupId, to: u8) {
        let meters = &self.game.meters;
        let from = std::mem::replace(&mut self.state.groups[group].organization, to);
        if to == from {
            return;
        }
        self.state.roster.panicking.set(group, to == 0);
        self.state
            .roster
            .protective
            .set(group, to >= self.game.rules.defence_needs);
        self.log.shift(
            meters.organization.of(group.index()),
            i32::from(to) - i32::from(from),
        );
        self.log.shift(
            meters.panic.of(group.index()),
            i32::from(to == 0) - i32::from(from == 0),
        );
        if from > 0 && to == 0 {
            self.mark_broken(group);
        }
        self.log
            .tell(|| GroupEvent::Organization { group, from, to });
    }

    fn mark_broken(&mut self, group: GroupId) {
        if !std::mem::replace(&mut self.state.groups[group].has_broken, true) {
            self.log
                .shift(self.game.meters.group_broke.of(group.index()), 1);
        }
    }

    /// What the risk table's row costs the group and those who see it.
    pub(super) fn suffer(&mut self, group: GroupId, zone: ZoneId, risk: Shortfall) {
        let organization = self.state.groups[group].organization;
        match risk {
            Shortfall::None => return,
            Shortfall::Slight => {
                return self.set_organization(group, organization.saturating_sub(1));
            }
            Shortfall::Serious => self.set_organization(group, organization.saturating_sub(1)),
            Shortfall::Severe => self.set_organization(group, 0),
        }
        let people = &mut self.state.groups[group];
        let (able, mut helpless) = (people.size.min(self.game.rules.people_lost(risk)), 0);
        people.size -= able;
        if people.size == 0 {
            helpless = std::mem::take(&mut people.helpless);
            self.state.zones[zone].groups.remove(group);
            self.mark_broken(group);
        }
        let how = GroupEvent::PeopleLost {
            group,
            count: able + helpless,
            were_the_last: self.state.groups[group].size == 0,
            helpless,
        };
        self.lose_people(group, able + helpless, how);
        self.shock(self.state.zones[zone].here);
    }

    fn lose_people(&mut self, group: GroupId, count: u16, how: GroupEvent) {
        self.log
            .add(self.game.meters.npc_lost.of(group.index()), count.into());
        self.log.add(
            self.game.meters.npc_left.of(group.index()),
            -i32::from(count),
        );
        if count > 0 {
            self.log.tell(|| how);
        }
    }

    pub(super) fn save_people(&mut self, group: GroupId, count: u16, how: GroupEvent) {
        self.log
            .add(self.game.meters.npc_saved.of(group.index()), count.into());
        self.log.add(
            self.game.meters.npc_left.of(group.index()),
            -i32::from(count),
        );
        if count > 0 {
            self.log.tell(|| how);
        }
    }

    /// A group that was given no order meets the onslaught with `npc.idle_defence`.
    #[inline(always)]
    pub(super) fn idle_groups(&mut self, zone: ZoneId, onslaught: i32) {
        let rules = &self.game.rules;
        for group in self.state.zones[zone].groups {
            if self.state.groups[group].orders_given > 0 {
                continue;
            }
            self.log
                .add(self.game.meters.idle_in_crowd.of(group.index()), 1);
            if rules.idle_defence > 0 {
                let total = rules.idle_defence + i32::from(self.state.groups[group].organization);
                let shortfall = rules.risk(onslaught - total);
                self.log.tell(|| GroupEvent::IdleRisk {
                    group,
                    total,
                    onslaught,
                    shortfall,
                });
                self.suffer(group, zone, shortfall);
            }
        }
    }

    /// Called when no able character is left in `from`. So no order can be waiting there: whoever
    /// gave one is able, and has had their turn.
    pub(super) fn groups_follow(&mut self, from: ZoneId, to: ZoneId) {
        for group in self.state.zones[from].groups & self.state.roster.panicking {
            self.log.tell(|| GroupEvent::TooPanickedToFollow { group });
        }
        for group in self.state.zones[from].groups - self.state.roster.panicking {
            self.log
                .tell(|| GroupEvent::GroupFollows { group, zone: to });
            self.state.zones[from].groups.remove(group);
            let count = std::mem::take(&mut self.state.groups[group].helpless);
            self.lose_people(group, count, GroupEvent::HelplessLeft { group, count });
            if Some(to) == self.game.goal {
                let count = self.state.groups[group].size;
                self.save_people(group, count, GroupEvent::PeopleSaved { group, count });
            } else {
                self.state.zones[to].groups.insert(group);
            }
        }
    }
}
