//! Rolls that are not worth making, and the struggle of someone who is caught.

use super::super::View;
use super::super::options::{all, plain};
use super::super::turn::Turn;
use super::odds::{EVEN, NEXT_TO_NONE, Odds, POOR, SOME_HOPE};
use super::{HORDE, LONG_WAIT, fortifying, preparing};
use crate::engine::CharacterId;
use crate::games::daejeon::rules::{Plan, Situation};
use crate::games::daejeon::setup::Exit;
use crate::games::daejeon::state::Character;
use crate::games::daejeon::terms::Action::{self, *};
use crate::games::daejeon::terms::{Order, Position};

/// How many times likelier than a success a catastrophe may be: for a small gain, for most rolls, and for a struggle to get free.
const SMALL_GAIN: u32 = 1;
const LONG_SHOT: u32 = 3;
const LAST_RESORT: u32 = 6;

impl<'game> Turn<'game, '_> {
    /// A catastrophe would cost a position, and is several times as likely as a success.
    fn is_hopeless(self, odds: Odds, times: u32) -> bool {
        odds.catastrophe > times * odds.success
            && self.own().position > Position::UnderCrowd
            && self.situation.game.rules.catastrophe_steps > 0
    }

    /// With no bargain, the roll would be likelier to cost a position than to succeed.
    pub fn is_too_risky_to_refuse(self, plan: Plan) -> bool {
        self.is_in_danger() && {
            let odds = match plan {
                Plan::Organize(group) => self.odds_of_leading(Organize, group),
                Plan::Calm(_) => return false,
                _ => self.odds(plan.declared().0),
            };
            self.is_hopeless(
                Odds {
                    success: odds.clean,
                    ..odds
                },
                SMALL_GAIN,
            )
        }
    }

    /// Caught, with a goal to reach, nobody near who could help and no strain about to end: to wait is to be lost.
    pub(super) fn has_only_themself(self) -> bool {
        let Situation { game, state, .. } = self.situation;
        let is_near = |friend: &Character| {
            friend.is_free() && game.map.exit(self.zone, friend.zone).is_some()
        };
        game.file.must_escape
            && !self.could_be_helped()
            && !self.own().strains.rounds_left().contains(&1)
            && !state.anyone(state.friends_elsewhere(self.who), is_near)
    }

    /// A friend here is free to come to the rescue, or a group to be called on.
    pub(super) fn could_be_helped(self) -> bool {
        let state = self.situation.state;
        self.plan(PullOut).is_some() || state.anyone(state.allies(self.who), Character::is_free)
    }

    pub(super) fn has_a_rescuer_to_come(self) -> bool {
        let is_likely = |who| Turn { who, ..self }.odds(Rescue).success >= EVEN;
        (self.situation.state.allies(self.who))
            .any(|ally| self.is_yet_to_act(ally) && is_likely(ally))
    }

    /// There is no round left to use it in. Or everyone here is in better cover already than the place offers.
    pub(super) fn has_no_use_for_better_cover(self) -> bool {
        let (Situation { game, state, round }, zone) = (self.situation, self.here());
        round + 1 >= game.file.rounds
            || !state.anyone(zone.here, |someone| someone.position <= zone.cover)
    }

    /// Someone pinned would risk the crowd's grip on a roll for the others that will likely fail.
    pub(super) fn overreaches(self, action: Action) -> bool {
        self.own().position <= Position::Pinned
            && self.is_in_danger()
            && self.odds(action).success < EVEN
    }

    /// A crossing is likelier to end in a catastrophe than to succeed, and there is time to try at better odds: once a strain has ended
    /// with this round, or with a far stronger friend.
    pub(super) fn could_cross_later(self, plan: Plan, exit: &Exit) -> bool {
        let Situation { game, state, round } = self.situation;
        let is_spent = || {
            !self.situation.can_bargain(self.who) && self.own().strains.rounds_left().contains(&1)
        };
        let could_lead = |ally: CharacterId| {
            let leader = Turn { who: ally, ..self };
            let alone = self.best_chance_of_crossing(Move, exit);
            leader.own().is_free()
                && (leader.odds_of_crossing(Escort, exit).success >= SOME_HOPE
                    || leader.best_chance_of_crossing(Escort, exit) > LONG_SHOT * alone)
        };
        if !self.is_in_danger() {
            return false;
        }
        let is_hopeless =
            |times| self.is_hopeless(self.odds_of_crossing(plan.declared().0, exit), times);
        let has_time =
            self.here().pressure < HORDE && round + 1 < exit.closes.min(game.file.rounds);
        let is_led = |ally| could_lead(ally) && (has_time || self.is_yet_to_act(ally));
        has_time && is_spent() && is_hopeless(SMALL_GAIN)
            || !state.allies(self.who).is_empty()
                && is_hopeless(LONG_SHOT)
                && state.allies(self.who).any(is_led)
    }

    /// Setting out would likely cost the last point of health, and there is time for a friend here to lead the way, or no goal to reach.
    pub(super) fn would_collapse_on_the_way(self, exit: &Exit) -> bool {
        let Situation { game, state, round } = self.situation;
        let could_lead = |ally: &Character| ally.is_free() && ally.physical > 1;
        self.situation.would_likely_collapse(self.who)
            && (game.goal.is_none()
                || round < exit.closes.min(game.file.rounds)
                    && state.anyone(state.allies(self.who), could_lead))
    }

    /// It is worse than a wait even when all else is a folly: an order that spends people for nothing, or the struggle of
    /// someone pinned which only the best of rolls would win, and which will be easier once a strain has ended.
    pub fn does_only_harm(self, plan: Plan) -> bool {
        let Situation { game, round, .. } = self.situation;
        match plan {
            Plan::Order(Order::ClearPassage, _) => {
                round == game.file.rounds
                    && game.goal.is_some()
                    && self.is_in_danger()
                    && self.own().position > Position::Pinned
            }
            Plan::HoldPosition => {
                self.own().position == Position::Pinned
                    && self.is_in_danger()
                    && self.own().is_strained()
                    && self.odds(HoldPosition).success < NEXT_TO_NONE
            }
            _ => false,
        }
    }

    /// The roll is hopeless, or the effort would likely cost the last point of health. A way out is worth any chance,
    /// and a struggle with no help at hand nearly any.
    #[inline(always)]
    pub fn courts_disaster(self, plan: Plan) -> bool {
        let action = plan.declared().0;
        if self.situation.would_likely_collapse(self.who)
            && all([HoldPosition, HoldBack, Redirect, Barricade, Rescue, Work])
                .contains(plain(action))
        {
            return true;
        }
        self.is_in_danger()
            && match plan {
                Plan::Wait | Plan::Order(..) | Plan::Calm(_) => false,
                Plan::Objective(objective) => {
                    self.is_hopeless(self.odds_of_errand(objective), LONG_SHOT)
                }
                Plan::Organize(group) => {
                    let is_panicking = self.situation.state.roster.panicking.contains(group);
                    let times = if is_panicking { LONG_SHOT } else { SMALL_GAIN };
                    self.is_hopeless(self.odds_of_leading(action, group), times)
                }
                Plan::HoldPosition if self.own().position >= Position::Exposed => {
                    self.is_hopeless(self.odds(action), SMALL_GAIN)
                }
                Plan::HoldPosition => {
                    let odds = self.odds(action);
                    if odds.success > 0 && self.has_only_themself() {
                        return false;
                    }
                    self.is_hopeless(odds, LONG_SHOT)
                        && (self.is_the_end_of_a_siege() || self.has_a_rescuer_to_come())
                        || self.is_hopeless(odds, LAST_RESORT)
                            && (odds.success < NEXT_TO_NONE
                                || self.own().position > Position::Grabbed
                                || self.could_be_helped())
                }
                Plan::FindAdvantage => self.odds(action).success < EVEN,
                Plan::PrepareRoute => {
                    let odds = self.odds(action);
                    odds.success < POOR || self.is_hopeless(odds, SMALL_GAIN)
                }
                Plan::Predict
                | Plan::Assess
                | Plan::Barricade(_)
                | Plan::FirstAid(_)
                | Plan::HoldBack
                | Plan::Redirect(_) => self.is_hopeless(self.odds(action), SMALL_GAIN),
                Plan::Rescue(_)
                    if self.own().position <= Position::Pinned && self.has_a_rescuer_to_come() =>
                {
                    self.is_hopeless(self.odds(action), SMALL_GAIN)
                }
                _ => plan.exit().is_none() && self.is_hopeless(self.odds(action), LONG_SHOT),
            }
    }
}

impl<'game> View<'game> {
    /// A crossing that would very likely go wrong, and lead into a thicker crowd if it did not, while there is time to do better. With no goal to reach,
    /// only a thinner crowd is worth a long shot, and none is worth a last resort.
    pub(super) fn is_a_hopeless_dash(
        &self,
        turn: Turn<'game, '_>,
        plan: Plan,
        exit: &Exit,
    ) -> bool {
        let (here, there) = (
            turn.here().pressure,
            turn.situation.state.zones[exit.to].pressure,
        );
        let times = match self.heading.has_path {
            true if there <= here || !self.can_spare(turn, LONG_WAIT.into()) => return false,
            true => LONG_SHOT,
            false if there < here => LAST_RESORT,
            false => SMALL_GAIN,
        };
        turn.is_in_danger()
            && turn.is_hopeless(turn.odds_of_crossing(plan.declared().0, exit), times)
    }

    /// Whoever is caught fights, runs a group or helps a friend, as long as there is hope in it.
    #[inline(never)]
    pub(super) fn struggle(&mut self, turn: Turn<'game, '_>) {
        self.forbid(fortifying() | preparing());
        if turn.will_see_it_out() {
            self.candidates = self.candidates & all([Wait, PullOut, Rescue, Objective]);
        } else if turn.plan(HoldPosition).is_some() && !turn.courts_disaster(Plan::HoldPosition) {
            let is_a_long_shot = turn.is_in_danger()
                && turn.own().position == Position::Pinned
                && turn.is_hopeless(turn.odds(HoldPosition), LONG_SHOT)
                && !turn.has_only_themself();
            if !is_a_long_shot {
                self.forbid(all([Wait, Predict]) | all((!turn.is_in_danger()).then_some(Calm)));
            }
            if turn.is_in_danger() {
                self.put_first_things_first(turn);
            }
            // It takes a round to get free, and another to leave.
            if turn.situation.round + 1 == turn.situation.game.file.rounds
                && self.heading.distance == 1
            {
                self.forbid(all([Organize]));
            }
        } else if turn.own().position == Position::Grabbed && turn.plan(PullOut).is_some() {
            self.forbid(all([Wait]));
        }
    }

    /// Someone pinned leaves a lock to others, and turns to panicking people only if that is the likelier roll and
    /// no friend is in the crowd's grip.
    fn put_first_things_first(&mut self, turn: Turn<'game, '_>) {
        let (state, allies) = (turn.situation.state, turn.situation.state.allies(turn.who));
        let is_anyone_gripped = state.anyone(allies, |ally| ally.position <= Position::Grabbed);
        self.forbid(all([Work]));
        if let Some(Plan::Organize(group)) = turn.plan(Organize)
            && (is_anyone_gripped
                || turn.odds_of_leading(Organize, group).success <= turn.odds(HoldPosition).success)
        {
            self.forbid(all([Organize]));
        }
    }
}
