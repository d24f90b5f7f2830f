//! A turn as `team` sees it: all that is on the table, with every roll given as its odds.

use super::duties::{Duty, duty};
use super::facts::{Fact, Facts};
use super::manners::LastChance;
use super::turn::{Turn, count, steps_below};
use crate::engine::{CharacterId, Id, OptionId, Set};
use crate::games::daejeon::chances::{ONE_ROLL, TWO_ROLLS, sixteenths};
use crate::games::daejeon::planner::{Destination, Heading};
use crate::games::daejeon::rules::events::Purpose;
use crate::games::daejeon::rules::{Situation, Whom};
use crate::games::daejeon::setup::Exit;
use crate::games::daejeon::terms::{Action, BargainHabit, GroupId, Position, Stat};
use std::cell::OnceCell;

pub struct View<'game> {
    pub facts: Facts,
    pub(super) candidates: Set<OptionId>,
    /// Those that the plight has taken out of the candidates.
    pub(super) unseemly: Set<OptionId>,
    /// Those that the rules have been found not to allow.
    pub(super) impossible: Set<OptionId>,
    /// To the goal or to shelter; None if it is best to stay for good.
    pub way: Option<&'game Exit>,
    /// What else lies that way.
    pub(super) purpose: Purpose,
    /// By [`super::options::Detour`], where it takes another exit.
    pub(super) detours: [Option<(&'game Exit, Purpose)>; 3],
    pub(super) duty: Option<Duty<'game>>,
    pub(super) company: Company,
    /// To the goal.
    pub(super) heading: Heading,
    /// Those whom an action may be for.
    pub(super) whom: Whom,
    /// No other exit was put in place of the route's.
    pub(super) follows_the_route: bool,
    /// Found when the choice is made.
    pub(super) last_chance: Option<LastChance>,
    pub(super) could_go: OnceCell<bool>,
    /// The turn is one that a player only pictures, to see where a step would lead.
    pub(super) is_imagined: bool,
}

/// What a glance at the allies shows.
#[derive(Clone, Copy)]
pub(super) struct Company {
    /// Those whose turn is still to come, and who are free to use it.
    pub hands: u8,
    pub has_endangered: bool,
    pub has_pinned: bool,
    pub has_unable: bool,
    pub has_weaker: bool,
    pub has_shaken: bool,
    pub has_injured: bool,
    /// Unable, or at their last point of health.
    pub has_frail: bool,
}

impl Company {
    const NOBODY: Self = Self {
        hands: 0,
        has_endangered: false,
        has_pinned: false,
        has_unable: false,
        has_weaker: false,
        has_shaken: false,
        has_injured: false,
        has_frail: false,
    };
}

impl<'game> View<'game> {
    #[inline(always)]
    pub const fn blank() -> Self {
        Self {
            facts: Facts::NONE,
            candidates: Set::EMPTY,
            unseemly: Set::EMPTY,
            impossible: Set::EMPTY,
            way: None,
            purpose: Purpose::Evident,
            detours: [None; 3],
            duty: None,
            company: Company::NOBODY,
            heading: Heading::NOWHERE,
            whom: Whom::ANYONE,
            follows_the_route: true,
            last_chance: None,
            could_go: OnceCell::new(),
            is_imagined: false,
        }
    }

    pub fn of(situation: Situation<'game, '_>, who: CharacterId) -> Self {
        let mut view = Self::blank();
        view.take_in(situation, who, None);
        view
    }

    /// Fills a blank view where it lies, since it is too large to move on every turn. `other_way` is
    /// taken in place of the route's.
    #[inline(never)]
    pub fn take_in(
        &mut self,
        situation: Situation<'game, '_>,
        who: CharacterId,
        other_way: Option<Heading>,
    ) {
        let (game, turn) = (situation.game, Turn::of(situation, who));
        let (zone, heading) = (turn.zone, situation.heading(turn.zone, Destination::Goal));
        self.follows_the_route = other_way.is_none();
        self.heading = match other_way {
            Some(other) => other,
            None if !heading.runners_up.is_empty() => turn.keep_with_the_party(heading),
            None => heading,
        };
        self.way = situation
            .exit_of(zone, self.heading)
            .filter(|_| self.heading.is_worthwhile);
        turn.note_self(&mut self.facts);
        turn.note_way(&mut self.facts, self.heading, self.way);
        self.company = turn.note_allies(&mut self.facts);
        turn.note_those_elsewhere(self);
        if !game.file.groups.is_empty() {
            turn.note_group(&mut self.facts, 0);
            turn.note_stray_group(self);
        }
        if !game.objectives.is_empty() {
            turn.note_errand(self);
        }
        self.list_candidates(situation, who);
        let listed = self.candidates;
        self.heed_the_plight(turn);
        self.unseemly = listed - self.candidates;
        self.duty = duty(situation, who, self.company.has_unable);
    }
}

impl Turn<'_, '_> {
    #[inline(always)]
    fn harm(self, who: CharacterId) -> i32 {
        let Situation { game, state, .. } = self.situation;
        if !state.is_in_danger(who) {
            return 0;
        }
        let Some((_, defence)) = self.situation.choose_defence(who) else {
            return i16::MAX.into();
        };
        let threat = game
            .chances
            .threat(state.zones[self.zone].pressure, defence);
        1 + (6 * (threat.steps + threat.damage) / TWO_ROLLS) as i32
    }

    #[inline(always)]
    fn note_self(self, facts: &mut Facts) {
        let Self { situation, who, .. } = self;
        let Situation { game, state, round } = situation;
        let (own, zone, difficulty) = (
            &state.characters[who],
            &state.zones[self.zone],
            situation.difficulty(who),
        );
        facts.note(Fact::Position, steps_below(own.position, Position::Safe));
        facts.note(Fact::Pressure, zone.pressure);
        facts.note(
            Fact::RoomToImprove,
            steps_below(own.position, zone.best_position()),
        );
        facts.note(
            Fact::LackOfCover,
            steps_below(zone.cover, Position::WellCovered),
        );
        if zone.barrier > 0
            && let Some(barrier) = game.zone_sheets[self.zone].barrier
        {
            let damage = game
                .chances
                .door_damage(zone.pressure.max(1), barrier.defence)
                .max(1);
            facts.note(
                Fact::Barrier,
                1 + (u32::from(zone.barrier) * ONE_ROLL / damage / 2).min(16) as i32,
            );
        }
        facts.note(Fact::Harm, self.harm(who));
        facts.note(
            Fact::PhysicalRisk,
            self.risk(
                Stat::Physical,
                situation.bonus(who, Stat::Physical),
                difficulty,
            ),
        );
        facts.note(
            Fact::MentalRisk,
            self.risk(Stat::Mental, situation.bonus(who, Stat::Mental), difficulty),
        );
        facts.note(Fact::Frailty, 8 - own.physical);
        facts.note(
            Fact::Nerves,
            game.rules.stress_levels.brink + 3 - own.mental,
        );
        facts.note(Fact::Resolve, own.resolve);
        self.note_strains(facts);
        facts.note(Fact::IsBitten, state.roster.lost.contains(who));
        facts.note(Fact::HasInsight, own.insight);
        facts.note(Fact::Lateness, 11 - i32::from(game.file.rounds - round));
        facts.note(Fact::IsRouteReady, zone.is_route_ready);
        let sheet = &game.zone_sheets[self.zone];
        facts.note(Fact::Horror, (sheet.horror.value() * 4.0 + 0.7) as i32);
        facts.note(Fact::Growth, (sheet.growth.value() * 7.0 + 0.7) as i32);
        if state.roster.has_marks {
            facts.note(Fact::Holds, zone.marks.holds);
            facts.note(Fact::Redirects, zone.marks.redirects);
            facts.note(
                Fact::Support,
                zone.marks.foresight + zone.marks.support[own.position as usize],
            );
        }
    }

    #[inline(always)]
    fn note_strains(self, facts: &mut Facts) {
        const BY_THE_BOOK: [i32; 2] = [3, 5];

        let (Situation { game, .. }, strains) = (self.situation, &self.own().strains);
        facts.note(Fact::Strains, strains.count());
        facts.note(Fact::StrainLeft, strains.longest());
        facts.note(Fact::IsSpent, !self.situation.can_bargain(self.who));
        let habit = match game.sheets[self.who].bargain {
            BargainHabit::Best => 0,
            BargainHabit::Serious => 1,
            BargainHabit::Light => 2,
            BargainHabit::Never => 3,
        };
        facts.note(Fact::BargainHabit, habit);
        let [light, serious] = [0, 1].map(|kind| {
            let rounds = i32::from(game.rules.strain_rounds[kind]) + 1;
            rounds * i32::from(game.rules.strain_penalty) - BY_THE_BOOK[kind]
        });
        facts.note(Fact::DearerLight, light);
        facts.note(Fact::CheaperLight, -light);
        facts.note(Fact::DearerSerious, serious);
        facts.note(Fact::CheaperSerious, -serious);
    }

    #[inline(always)]
    fn note_way(self, facts: &mut Facts, heading: Heading, way: Option<&Exit>) {
        let Situation { game, state, round } = self.situation;
        facts.note(Fact::Rise, heading.rise);
        facts.note(Fact::NoPath, !heading.has_path);
        facts.note(Fact::NoGoal, game.goal.is_none());
        facts.note(Fact::Prospect, heading.prospect);
        facts.note(Fact::Haste, heading.haste);
        facts.note(Fact::Distance, heading.distance);
        let Some(exit) = way else {
            return facts.note(Fact::IsPointless, true);
        };
        let distance = |zone| game.map.distance(zone);
        facts.note(Fact::Lead, heading.lead);
        facts.note(Fact::RiseAhead, heading.rise_ahead);
        facts.note(Fact::HurdleAhead, heading.hurdle_ahead);
        facts.note(Fact::Spare, heading.spare);
        facts.note(Fact::Shut, exit.opens.saturating_sub(round));
        facts.note(Fact::Locked, self.situation.work_left(exit));
        facts.note(Fact::EntersGoal, Some(exit.to) == game.goal);
        facts.note(Fact::GoesBack, distance(exit.to) > distance(self.zone));
        facts.note(Fact::CrossingRisk, self.crossing_risk(exit));
        facts.note(Fact::PressureAhead, state.zones[exit.to].pressure);
        facts.note(Fact::Ahead, count(state.zones[exit.to].here));
    }

    #[inline(always)]
    fn note_allies(self, facts: &mut Facts) -> Company {
        let Self { situation, who, .. } = self;
        let Situation { game, state, .. } = situation;
        let allies = state.allies(who);
        let Some(mut worst) = allies.first() else {
            return Company::NOBODY;
        };
        // The position, and then the place in the order, as one number.
        let plight = |ally: CharacterId| {
            (state.characters[ally].position as u32) << 8 | u32::from(state.seating.place(ally))
        };
        let mut worst_plight = u32::MAX;
        let (mut lowest_mental, mut has_shaken, mut has_injured) = (i8::MAX, false, false);
        let (strength, wits) = (
            situation.strength(who),
            game.sheets[who].bonus(Stat::Mental),
        );
        let (mut able, mut in_trouble, mut helpless, mut weaker) = (0, 0, 0, 0);
        let (mut with_insight, mut least_health, mut hands) = (0, i8::MAX, 0);
        let (mut weakest, mut strongest, mut wisest, mut nerves) = (strength, strength, wits, 0);
        for id in allies {
            let (ally, own_strength) = (&state.characters[id], situation.strength(id));
            worst = std::hint::select_unpredictable(plight(id) < worst_plight, id, worst);
            worst_plight = worst_plight.min(plight(id));
            lowest_mental = lowest_mental.min(ally.mental);
            has_shaken |= ally.mental < game.sheets[id].max_health(Stat::Mental);
            has_injured |= ally.injury > 0;
            least_health = least_health.min(ally.physical);
            with_insight += i32::from(ally.insight > 0);
            able += i32::from(ally.is_able());
            hands += i32::from(self.has_a_turn_to_come(id));
            in_trouble += i32::from(ally.position <= Position::Pinned);
            helpless += i32::from(!ally.is_able());
            weaker += i32::from((own_strength < strength) & !ally.marks.has_changed_zone);

            (weakest, strongest) = (weakest.min(own_strength), strongest.max(own_strength));
            wisest = wisest.max(game.sheets[id].bonus(Stat::Mental));
            nerves = nerves.max(if ally.marks.reaction.is_some() {
                4
            } else {
                (game.rules.stress_levels.brink + 1 - ally.mental.max(0)).min(3)
            });
        }
        facts.note(Fact::AbleAllies, able);
        facts.note(Fact::AlliesWithInsight, with_insight);
        facts.note(Fact::AlliesYetToAct, hands);
        facts.note(
            Fact::AllyPlight,
            steps_below(state.characters[worst].position, Position::Steady),
        );
        facts.note(Fact::AlliesInTrouble, in_trouble);
        facts.note(Fact::AllyFrailty, 6 - state.characters[worst].physical);
        facts.note(Fact::AllyNerves, nerves);
        facts.note(Fact::AllyHarm, self.harm(worst));
        facts.note(Fact::HelplessAllies, helpless);
        facts.note(Fact::WeakerAlly, strength - weakest);
        facts.note(Fact::StrongerAlly, strongest - strength);
        facts.note(Fact::WiserAlly, wisest - wits);
        facts.note(Fact::WeakerAllies, weaker);
        if nerves > 0 {
            let risk = self.risk(
                Stat::Mental,
                situation.equipped(who, Action::Calm, situation.stat_to_calm_with(who)),
                game.rules.difficulty_of_calming(lowest_mental),
            );
            facts.note(Fact::CalmingRisk, risk / 2);
        }
        if allies.meets(state.roster.lost) {
            facts.note(Fact::BittenAllies, count(allies & state.roster.lost));
            facts.note(Fact::WorstPlacedIsBitten, state.roster.lost.contains(worst));
        }
        Company {
            hands: hands as u8,
            has_endangered: state.is_in_danger(worst),
            has_pinned: in_trouble > 0,
            has_unable: helpless > 0,
            has_weaker: weaker > 0,
            has_shaken: nerves > 0 || has_shaken && !state.is_in_danger(who),
            has_injured,
            has_frail: helpless > 0 || least_health <= 1,
        }
    }

    pub(super) fn eighths(self, group: GroupId, people: u16) -> i32 {
        let at_first = self.situation.game.people[group.index()];
        (8 * u32::from(people)).div_ceil(u32::from(at_first).max(1)) as i32
    }

    /// For an action whose bonus is higher by `edge` than the social stat's.
    #[inline(always)]
    pub(super) fn note_group(self, facts: &mut Facts, edge: i32) {
        let Self { situation, who, .. } = self;
        let Situation { game, state, .. } = situation;
        let zone = &state.zones[self.zone];
        // Of several, the one most in need of a leader.
        let Some(mut id) = zone.groups.first() else {
            return;
        };
        let strength = |id: GroupId| {
            (
                state.groups[id].organization,
                self.eighths(id, state.groups[id].size),
            )
        };
        for other in zone.groups.without(id) {
            id = if strength(other) < strength(id) {
                other
            } else {
                id
            };
        }
        let (group, bonus) = (&state.groups[id], situation.social_bonus(who, id));
        facts.note(Fact::Organization, group.organization + 1);
        facts.note(Fact::OrdersGiven, group.orders_given);
        facts.note(Fact::People, self.eighths(id, group.size));
        facts.note(Fact::HelplessPeople, self.eighths(id, group.helpless));
        facts.note(Fact::OtherGroups, !zone.groups.without(id).is_empty());
        facts.note(
            Fact::SocialRisk,
            self.risk(Stat::Social, bonus, situation.difficulty(who) - edge),
        );
        let mut best = bonus.total();
        for ally in state.allies(who) {
            if state.characters[ally].is_able() {
                best = best.max(situation.social_bonus(ally, id).total());
            }
        }
        facts.note(Fact::BetterLeader, best - bonus.total());
        if zone.pressure > 0 {
            let bonus = situation.for_action(who, Stat::Social, bonus).total() + edge;
            facts.note(
                Fact::OrdersWaiting,
                count(state.roster.ordering & zone.here),
            );
            facts.note(
                Fact::Fragility,
                (self.eighths(id, game.rules.npc_losses[1].min(group.size)) + 1) / 2,
            );
            facts.note(
                Fact::OrderRisk,
                sixteenths(game.chances.failed_order(zone.pressure, bonus), TWO_ROLLS),
            );
            if game.rules.idle_defence > 0 {
                let defence = game.rules.idle_defence + i32::from(group.organization);
                facts.note(
                    Fact::IdleRisk,
                    (sixteenths(game.chances.frayed_group(zone.pressure, defence), ONE_ROLL) + 1)
                        / 2,
                );
            }
        }
    }
}
