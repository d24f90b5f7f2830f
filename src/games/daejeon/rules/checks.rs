//! The dice against a difficulty: the six bands, bargains, and forced checks.

use super::dilemmas::{Answer, Prospect, Say, Topic};
use super::events::{ActionEvent, NerveEvent};
use super::{Log, Modifiers, Phase, Situation, Trial};
use crate::dice::Dice;
use crate::engine::CharacterId;
use crate::games::daejeon::setup::rulebook::Rulebook;
use crate::games::daejeon::terms::*;
use crate::text::Word;

/// A tie fails a forced check.
pub fn passes(margin: i32) -> bool {
    margin >= 1
}

/// Waiting is never rolled, so its check stands for an action that the rules do not have.
pub const IMPROVISED: Action = Action::Wait;

/// An exertion missed by this much costs the last point of health.
pub const COLLAPSE_MARGIN: i32 = -3;

fn prospect_of_forced(check: Forced, margin: i32) -> Prospect {
    match margin {
        _ if passes(margin) => Prospect::Pass,
        ..=COLLAPSE_MARGIN if check == Forced::Exertion => Prospect::Collapse,
        _ => Prospect::Failure,
    }
}

/// What an action check comes to.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(8))]
pub struct Attempt {
    pub band: Band,
    /// None on a failure.
    pub effect: Option<u8>,
    /// The rounds of strain that a bargain brings, this one included.
    strain: u8,
    gains_resolve: bool,
}

impl Rulebook {
    pub fn band(&self, margin: i32) -> Band {
        Band::ALL[self.check_bands.iter().filter(|&&top| margin > top).count()]
    }

    /// The least total that is a clean success against this difficulty or onslaught.
    pub fn total_needed(&self, roll: OwnRoll, against: i32) -> i32 {
        against
            + match roll {
                OwnRoll::Action => self.check_bands[Band::Marginal.index()] + 1,
                OwnRoll::Defence => i32::from(!self.tie_holds),
                OwnRoll::Order => 0,
                OwnRoll::Nerve | OwnRoll::Fear | OwnRoll::Exertion => 1,
            }
    }

    fn effect(&self, band: Band, bargain: Bargain) -> Option<u8> {
        let [success, strong, critical] = self.action_effect;
        match band {
            Band::Catastrophe | Band::SeriousFailure => None,
            Band::Marginal => (bargain != Bargain::Never).then_some(1),
            Band::Success => Some(success),
            Band::StrongSuccess => Some(strong),
            Band::CriticalSuccess => Some(critical),
        }
    }

    /// `bargain` is what the player would make of a marginal result just now.
    pub fn attempt(&self, margin: i32, bargain: Bargain) -> Attempt {
        let band = self.band(margin);
        let [light, serious] = self.strain_rounds;
        let (strain, gains_resolve) = match (band, bargain) {
            (Band::Marginal, Bargain::Light) => (light + 1, false),
            (Band::Marginal, Bargain::Serious) => (serious + 1, true),
            _ => (0, false),
        };
        Attempt {
            band,
            effect: self.effect(band, bargain),
            strain,
            gains_resolve,
        }
    }
}

impl Situation<'_, '_> {
    /// The bargain that habit takes on this action, and whether it pays for it. Whoever is
    /// strained already takes more strain only for a decisive roll.
    pub fn habit_on(self, who: CharacterId, action: Action) -> (Bargain, bool) {
        let sheet = &self.game.sheets[who];
        let is_decisive = sheet.decisive.contains(Roll::Action(action));
        let is_wary = self.state.characters[who].is_strained() && !is_decisive;
        let bargain = match sheet.bargain {
            _ if is_wary => Bargain::Never,
            BargainHabit::Never => Bargain::Never,
            BargainHabit::Light | BargainHabit::Best => Bargain::Light,
            BargainHabit::Serious => Bargain::Serious,
        };
        (bargain, is_decisive)
    }

    pub fn can_bargain(self, who: CharacterId) -> bool {
        self.state.characters[who].strains.count() < self.game.rules.most_strains
    }

    fn prospect_of_action(self, who: CharacterId, action: Action, margin: i32) -> Prospect {
        let Attempt { band, effect, .. } = self.game.rules.attempt(margin, Bargain::Never);
        match (band, effect) {
            (_, Some(_)) if action == IMPROVISED => Prospect::Band(band),
            (_, Some(effect)) if action.has_degrees() => Prospect::Effect(effect),
            (_, Some(_)) => Prospect::Pass,
            (Band::Marginal, _) if self.can_bargain(who) => Prospect::Marginal,
            (Band::Catastrophe, _) if self.state.is_in_danger(who) => Prospect::Catastrophe,
            _ => Prospect::Failure,
        }
    }

    /// As [`Situation::habit_on`], unless the player has chosen otherwise this round.
    pub(super) fn stance_on(self, who: CharacterId, action: Action) -> (Bargain, bool) {
        let chosen = self.state.characters[who].marks.stance.on_action();
        let (bargain, pays) = chosen.unwrap_or_else(|| self.habit_on(who, action));
        (
            if self.can_bargain(who) {
                bargain
            } else {
                Bargain::Never
            },
            pays,
        )
    }
}

impl<D: Dice, O: Log> Trial<'_, D, O> {
    /// A physical action against the zone's difficulty. Gives its effect if it succeeds.
    #[inline(always)]
    pub(super) fn physical_action(&mut self, who: CharacterId, action: Action) -> Option<u8> {
        if !self.exert(who) {
            return None;
        }
        let bonus = self.equip(who, action, Stat::Physical);
        let modifiers = self.begin_action(who, Stat::Physical, bonus);
        self.action_check(
            who,
            action,
            Stat::Physical,
            modifiers,
            self.situation().difficulty(who),
        )
    }

    /// A mental action against the zone's difficulty. Gives its effect if it succeeds.
    #[inline(always)]
    pub(super) fn mental_action(&mut self, who: CharacterId, action: Action) -> Option<u8> {
        let bonus = self.equip(who, action, Stat::Mental);
        let modifiers = self.begin_action(who, Stat::Mental, bonus);
        self.action_check(
            who,
            action,
            Stat::Mental,
            modifiers,
            self.situation().difficulty(who),
        )
    }

    /// An action that the rules do not have. It is only rolled, since the GM supplies its effect.
    #[inline(never)]
    pub(super) fn improvise(&mut self, who: CharacterId, stat: Stat, difficulty: i32) {
        if stat != Stat::Physical || self.exert(who) {
            let modifiers = self.begin_action(who, stat, self.situation().bonus(who, stat));
            self.action_check(who, IMPROVISED, stat, modifiers, difficulty);
        }
    }

    /// Gives the effect if the check succeeds.
    #[inline(always)]
    pub(super) fn action_check(
        &mut self,
        who: CharacterId,
        action: Action,
        stat: Stat,
        modifiers: Modifiers,
        difficulty: i32,
    ) -> Option<u8> {
        let game = self.game;
        let (bargain, pays) = self.situation().stance_on(who, action);
        let uses = self.resolve_uses(who, pays);
        let needed = difficulty - modifiers.total();
        self.dice.stream(Phase::Action.of(who));
        let judge = |total| game.lookup.attempt(total - needed, bargain);
        let (now, log) = (
            Situation {
                game,
                state: &self.state,
                round: self.round,
            },
            &mut self.log,
        );
        let say = |topic, dice| Say::on(who, topic).after(dice, modifiers.total(), difficulty);
        let last_word = |dice, habit| {
            let prospect = |total| now.prospect_of_action(who, action, total - needed);
            let ways = || {
                game.rules
                    .ways_to_pay(now.state.characters[who].resolve, dice, prospect)
            };
            say(Topic::Spend(OwnRoll::Action), dice).weigh(log, habit, Answer::Spend, ways)
        };
        let fails = |attempt: &Attempt| attempt.effect.is_none();
        let (roll, &(mut attempt)) =
            game.rules
                .roll_decisive(&mut self.dice, uses, judge, fails, last_word);
        if self.log.has_players() && attempt.band == Band::Marginal {
            let gain = roll.gain(&game.rules);
            let open = Bargain::ALL
                .iter()
                .copied()
                .filter(|&one| one == Bargain::Never || now.can_bargain(who));
            let say =
                Say::on(who, Topic::Bargain).after(roll.dice, modifiers.total() + gain, difficulty);
            let bargain = say.pick(&mut self.log, bargain, Answer::Bargain, open);
            attempt = game
                .rules
                .attempt(roll.dice.total() + gain - needed, bargain);
        }
        self.log.tell(|| ActionEvent::ActionCheck {
            action,
            stat,
            roll,
            modifiers,
            difficulty,
            attempt,
        });

        if O::LISTENS
            && attempt.band == Band::Marginal
            && !self.situation().can_bargain(who)
            && self.state.characters[who].is_strained()
        {
            self.log.tell(|| ActionEvent::CanBearNoMore { who });
        }
        self.pay(who, roll);
        if attempt.strain > 0 {
            let strains = &mut self.state.characters[who].strains;
            strains.add(attempt.strain);
            self.log.tell(|| ActionEvent::Strained {
                who,
                rounds: attempt.strain - 1,
                count: strains.count(),
            });
        }
        if attempt.gains_resolve {
            self.gain_resolve(who);
        }
        if attempt.band == Band::Catastrophe && self.state.is_in_danger(who) {
            self.worsen(who, game.rules.catastrophe_steps);
        }
        attempt.effect
    }

    /// No bargain. `judge` is given the margin.
    #[inline(always)]
    pub(super) fn forced_check<T: Copy + PartialEq>(
        &mut self,
        who: CharacterId,
        check: Forced,
        modifiers: Modifiers,
        difficulty: i32,
        judge: impl Fn(i32) -> T,
    ) -> T {
        let margin = |total: i32| total + modifiers.total() - difficulty;
        let (rules, decisive) = (&self.game.rules, self.game.sheets[who].decisive);
        let chosen = self.state.characters[who]
            .marks
            .stance
            .pays_for_forced_checks();
        let uses = self.resolve_uses(
            who,
            chosen.unwrap_or(decisive.contains(Roll::Forced(check))),
        );
        let judge = |total| (passes(margin(total)), judge(margin(total)));
        let (resolve, log) = (self.state.characters[who].resolve, &mut self.log);
        let last_word = |dice, habit| match check.own_roll() {
            Some(roll) => {
                let ways = || {
                    rules.ways_to_pay(resolve, dice, |total| {
                        prospect_of_forced(check, margin(total))
                    })
                };
                let say =
                    Say::on(who, Topic::Spend(roll)).after(dice, modifiers.total(), difficulty);
                say.weigh(log, habit, Answer::Spend, ways)
            }
            None => habit,
        };
        let (roll, (passed, verdict)) = rules.roll_decisive(
            &mut self.dice,
            uses,
            judge,
            |(passed, _)| !passed,
            last_word,
        );
        self.log.tell(|| NerveEvent::ForcedCheck {
            who,
            zone: self.state.characters[who].zone,
            check,
            roll,
            modifiers,
            difficulty,
            passed,
        });
        self.pay(who, roll);
        verdict
    }
}
