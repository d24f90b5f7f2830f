//! A character's turn: a player chooses, and the rules perform.

use super::events::{ActionEvent, Grounds, NerveEvent, Purpose};
use super::{Log, Plan, Situation, Stance, Trial};
use crate::dice::Dice;
use crate::engine::{CharacterId, MetricId};
use crate::games::daejeon::terms::{Action, Consent, Reaction};

/// Whoever chooses the characters' actions. A player sees the situation, and never the dice.
pub trait Player: Sync {
    fn choose<'game>(&self, situation: Situation<'game, '_>, who: CharacterId) -> Decision<'game>;

    /// For a character who has no fixed habit with compels.
    fn consent(&self, _situation: Situation, _who: CharacterId) -> Consent {
        Consent::Accept
    }

    /// Whether Resolve may go on a check of nerve. None to keep to habit.
    fn pays_for_nerve(&self, _situation: Situation, _who: CharacterId) -> Option<bool> {
        None
    }

    /// One of the character's stress reactions. None to leave it to chance.
    fn reaction(&self, _situation: Situation, _who: CharacterId) -> Option<Reaction> {
        None
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Decision<'game> {
    pub plan: Plan<'game>,
    pub grounds: Grounds,
    /// None to keep to habit.
    pub stance: Option<Stance>,
    /// The metric that counts such decisions. None counts those that are declared.
    pub counted_in: MetricId,
}

impl<D: Dice, O: Log> Trial<'_, D, O> {
    #[inline(always)]
    pub fn take_turn(&mut self, who: CharacterId, player: &impl Player) {
        let character = &self.state.characters[who];
        if character.is_helpless() {
            self.log.tell(|| NerveEvent::LosesTurn {
                who,
                reaction: None,
            });
        } else if let Some(reaction) = character.marks.reaction {
            self.log.tell(|| NerveEvent::LosesTurn {
                who,
                reaction: Some(reaction),
            });
            self.act_out(who, reaction);
        } else if character.marks.was_escorted {
            self.log.tell(|| NerveEvent::IsBeingEscorted { who });
        } else {
            let Decision {
                plan,
                grounds,
                stance,
                counted_in,
            } = player.choose(self.situation(), who);
            if let Some(stance) = stance {
                self.state.characters[who].marks.stance = stance;
            }
            if !O::LISTENS || grounds != Grounds::Declared {
                self.log.add(counted_in, 1);
            }
            let grounds = match grounds {
                Grounds::Judgement(Purpose::Evident) if O::LISTENS => {
                    Grounds::Judgement(self.situation().purpose(who, plan))
                }
                _ => grounds,
            };
            self.declare(who, plan, grounds);
            self.perform(who, plan);
        }
    }

    pub(super) fn declare(&mut self, who: CharacterId, plan: Plan, grounds: Grounds) {
        self.log.tell(|| {
            if let Plan::Improvise(stat, _) = plan {
                return ActionEvent::Improvises { who, stat };
            }
            let (action, target) = plan.declared();
            ActionEvent::Acts {
                who,
                action,
                target,
                taken_to: match plan {
                    Plan::Escort(exit, _) | Plan::Carry(exit, _) => Some(exit.to),
                    _ => None,
                },
                grounds,
            }
        });
    }

    #[inline(always)]
    pub fn perform(&mut self, who: CharacterId, plan: Plan) {
        match plan {
            Plan::Wait => {}
            Plan::Improvise(stat, difficulty) => self.improvise(who, stat, difficulty),
            Plan::HoldPosition => self.hold_position(who),
            Plan::Move(exit) => self.move_on(who, Action::Move, exit, None),
            Plan::Retreat(exit) => self.move_on(who, Action::Retreat, exit, None),
            Plan::Carry(exit, ally) => self.move_on(who, Action::Carry, exit, Some(ally)),
            Plan::Escort(exit, ally) => self.escort(who, exit, ally),
            Plan::Rescue(ally) => self.rescue(who, ally),
            Plan::HoldBack => self.hold_back(who),
            Plan::Redirect(decoy) => self.redirect(who, decoy),
            Plan::Barricade(someone) => self.barricade(who, someone),
            Plan::Work(exit) => self.work(who, exit),
            Plan::Objective(objective) => self.pursue(who, objective),
            Plan::Assess => self.assess(who),
            Plan::PrepareRoute => self.prepare_route(who),
            Plan::Predict => self.predict(who),
            Plan::FindAdvantage => self.find_advantage(who),
            Plan::FirstAid(patient) => self.first_aid(who, patient),
            Plan::Calm(ally) => self.calm(who, ally),
            Plan::Organize(group) => self.organize(who, group),
            Plan::Order(order, group) => self.give_order(who, order, group),
        }
    }
}
