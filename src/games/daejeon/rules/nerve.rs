//! The start of a round: compels, and stress reactions.

use super::dilemmas::{Answer, Say, Topic};
use super::{Log, Modifier, Modifiers, Phase, Player, Stance, Trial, passes};
use crate::dice::Dice;
use crate::engine::{CharacterId, Id};
use crate::games::daejeon::rules::events::NerveEvent;
use crate::games::daejeon::terms::*;
use crate::text::Word;

impl<D: Dice, O: Log> Trial<'_, D, O> {
    #[inline(always)]
    pub(super) fn nerve(&mut self, who: CharacterId, player: &impl Player) {
        // One made just now, by refusing a compel, comes next round.
        let was_pending = self.state.roster.pending.contains(who);
        self.state.roster.pending.remove(who);
        let character = &self.state.characters[who];
        if character.is_helpless() {
            return;
        }
        if self.game.can_be_compelled.contains(who)
            && self.state.is_in_danger(who)
            && !character.is_broken()
        {
            self.dice.stream(Phase::Compel.of(who));
            if self.dice.happens(self.game.sheets[who].compel) {
                self.compel(who, player);
            }
        }
        if let Some(trigger) = self.trigger(who, was_pending, player) {
            self.force_reaction(who, trigger, player);
        }
    }

    fn compel(&mut self, who: CharacterId, player: &impl Player) {
        let habit = match self.game.sheets[who].compels {
            CompelHabit::Accept => Consent::Accept,
            CompelHabit::Refuse => Consent::Refuse,
            CompelHabit::Best => player.consent(self.situation(), who),
        };
        let either = Consent::ALL.iter().copied();
        self.log.tell(|| NerveEvent::Compelled { who });
        let answer =
            Say::on(who, Topic::Compels).pick(&mut self.log, habit, Answer::Compels, either);
        self.log.tell(|| NerveEvent::CompelAnswered { answer });
        match answer {
            Consent::Accept => {
                self.worsen(who, 1);
                self.gain_resolve(who);
                self.hearten(who, 1);
                self.witnessed(who, 1);
            }
            Consent::Refuse => {
                self.shake(who);
                self.witnessed(who, -1);
            }
        }
    }

    #[inline(always)]
    fn trigger(
        &mut self,
        who: CharacterId,
        was_pending: bool,
        player: &impl Player,
    ) -> Option<Trigger> {
        let levels = self.game.rules.stress_levels;
        match self.state.characters[who].mental {
            _ if was_pending => Some(Trigger::Damage),
            ..=0 => Some(Trigger::Breakdown),
            mental if mental > levels.brink || !self.state.is_in_danger(who) => None,
            mental if mental <= levels.cornered => {
                (!std::mem::take(&mut self.state.characters[who].is_steadied))
                    .then_some(Trigger::Cornered)
            }
            _ => {
                if let Some(pays) = player.pays_for_nerve(self.situation(), who) {
                    self.state.characters[who].marks.stance =
                        Stance::default().on_forced_checks(pays);
                }
                let modifiers = self.against_fear(who, Forced::Nerve);
                self.dice.stream(Phase::Nerve.of(who));
                (!self.forced_check(who, Forced::Nerve, modifiers, self.game.rules.nerve, passes))
                    .then_some(Trigger::Nerve)
            }
        }
    }

    /// The bonus to a nerve or fear check. Being steadied is used up by it.
    #[inline(always)]
    pub(super) fn against_fear(&mut self, who: CharacterId, check: Forced) -> Modifiers {
        let is_steadied = std::mem::take(&mut self.state.characters[who].is_steadied);
        self.situation().bonus_on(who, check, Stat::Mental).with_if(
            is_steadied,
            Modifier::Steadied,
            self.game.rules.steadied_bonus,
        )
    }

    fn force_reaction(&mut self, who: CharacterId, trigger: Trigger, player: &impl Player) {
        self.log
            .tell(|| NerveEvent::ReactionForced { who, trigger });
        if self.state.is_in_danger(who)
            && !self.state.characters[who].is_broken()
            && self.would_spend(who, Spend::Override, Topic::Override)
        {
            return self.spend(who, Spend::Override);
        }
        let (meters, reactions) = (
            &self.game.meters,
            &self.game.file.party[who.index()].reactions,
        );
        self.dice.stream(Phase::Reaction.of(who));
        let reaction = match reactions[..] {
            [only] => only,
            _ => player.reaction(self.situation(), who).unwrap_or_else(|| {
                self.dice
                    .die(reactions.len() as u8, |face| {
                        reactions[usize::from(face) - 1]
                    })
                    .1
            }),
        };
        let any = Reaction::ALL.iter().copied();
        let reaction =
            Say::on(who, Topic::Reaction).pick(&mut self.log, reaction, Answer::Reaction, any);
        self.log.add(meters.reactions_of.of(who.index()), 1);
        self.log
            .add(meters.reactions_by_kind.of(reaction.index()), 1);
        self.log
            .add(meters.reactions_by_trigger.of(trigger.index()), 1);
        self.log.add(meters.reaction(reaction, trigger), 1);
        let clings_to = (reaction == Reaction::Cling)
            .then(|| self.ally_to_cling_to(who))
            .flatten();
        self.set_reaction(who, Some(reaction), clings_to);
        self.log.tell(|| NerveEvent::Reacts {
            who,
            reaction,
            clings_to,
        });
    }

    /// By habit, the first who is able.
    fn ally_to_cling_to(&mut self, who: CharacterId) -> Option<CharacterId> {
        let able = self
            .state
            .those(self.state.allies(who), |ally| ally.is_able());
        let first = self.state.seating.first(able)?;
        Some(Say::on(who, Topic::Cling).pick(&mut self.log, first, Answer::Ally, able))
    }

    /// What a character does in place of an action.
    pub(super) fn act_out(&mut self, who: CharacterId, reaction: Reaction) {
        match reaction {
            Reaction::Freeze | Reaction::Cling | Reaction::Deny => {}
            Reaction::Flee => self.flee(who),
            Reaction::Rage if self.state.is_in_danger(who) => {
                self.set_position(
                    who,
                    self.state.characters[who].position.min(Position::Exposed),
                );
            }
            Reaction::Rage | Reaction::Babble => self.witnessed(who, -1),
            Reaction::Impulse if self.state.zone_of(who).pressure > 0 => self.worsen(who, 1),
            Reaction::Impulse => {}
        }
    }

    pub(super) fn set_reaction(
        &mut self,
        who: CharacterId,
        reaction: Option<Reaction>,
        clings_to: Option<CharacterId>,
    ) {
        let characters = &mut self.state.characters;
        characters[who].marks.reaction = reaction;
        let clung_to_before = std::mem::replace(&mut characters[who].marks.clings_to, clings_to);
        // However many cling, the penalty is one.
        if let Some(ally) = clings_to.or(clung_to_before) {
            let is_clung_to = self
                .game
                .party()
                .any(|other| characters[other].marks.clings_to == Some(ally));
            characters[ally].marks.cling_penalty = if is_clung_to {
                self.game.rules.cling_penalty
            } else {
                0
            };
        }
    }
}
