//! The three healths, and leaving play.

use super::Situation;
use super::checks::COLLAPSE_MARGIN;
use super::dilemmas::Topic;
use super::{Log, Modifier, Modifiers, Phase, Trial, passes};
use crate::dice::Dice;
use crate::engine::{CharacterId, Id, Set};
use crate::games::daejeon::chances::ONE_ROLL;
use crate::games::daejeon::rules::events::{CharacterEvent, GroupEvent, NerveEvent};
use crate::games::daejeon::setup::rulebook::Rulebook;
use crate::games::daejeon::state::{Character, CharacterMarks, Ties};
use crate::games::daejeon::terms::*;
use crate::text::Word;

impl Rulebook {
    /// The injury of someone who has just been brought down to this health.
    pub fn injury_at(&self, physical: i8) -> u8 {
        let [light, serious, grave] = self.injury_penalty;
        match physical {
            5.. => 0,
            4 => light,
            3 => serious,
            ..=2 => grave,
        }
    }

    pub fn stress_at(&self, mental: i8, max: i8) -> u8 {
        match mental {
            _ if mental >= max => 0,
            _ if mental <= self.stress_levels.brink => self.brink_penalty,
            _ if mental <= self.stress_levels.shaken => self.shaken_penalty,
            _ => 0,
        }
    }

    /// Low enough in mental health for a reaction to come with no fresh damage.
    pub fn is_on_the_brink(&self, mental: i8) -> bool {
        mental <= self.stress_levels.brink.max(0)
    }
}

impl Situation<'_, '_> {
    #[inline(always)]
    fn must_exert(self, who: CharacterId) -> bool {
        self.state.characters[who].physical == 1
            && self.game.sheets[who].max_health(Stat::Physical) != 1
    }

    fn against_exertion(self, who: CharacterId) -> Modifiers {
        self.bonus_on(who, Forced::Exertion, Stat::Physical).with(
            Modifier::Injury,
            -i32::from(self.state.characters[who].injury),
        )
    }

    /// A physical action is likelier to cost the last point of health than to go ahead.
    #[inline(always)]
    pub fn would_likely_collapse(self, who: CharacterId) -> bool {
        let beats = |margin| {
            self.game.chances.success(
                self.game.rules.exertion + margin - self.against_exertion(who).total(),
                false,
            )
        };
        self.must_exert(who) && ONE_ROLL - beats(COLLAPSE_MARGIN) > beats(0)
    }
}

impl<D: Dice, O: Log> Trial<'_, D, O> {
    /// Takes physical health, which never returns. Tells whether the character lives.
    pub(super) fn wound(&mut self, who: CharacterId, damage: u8) -> bool {
        let character = &mut self.state.characters[who];
        let (from, to) = (
            character.physical,
            (character.physical - damage as i8).max(-1),
        );
        if damage > 0 {
            character.physical = to;
            character.injury = self.game.lookup.injury_at(to);
            character.is_treated = false;
            self.log.shift(
                self.game.meters.physical.of(who.index()),
                i32::from(to - from),
            );
            self.log.tell(|| CharacterEvent::Physical {
                who,
                from,
                to,
                injury: character.injury,
            });
        }
        to >= 0
    }

    /// At the last point of health a physical action takes a check first. Tells whether it may go on.
    #[inline(always)]
    pub(super) fn exert(&mut self, who: CharacterId) -> bool {
        !self.situation().must_exert(who) || self.exertion_check(who)
    }

    #[inline(never)]
    fn exertion_check(&mut self, who: CharacterId) -> bool {
        let modifiers = self.situation().against_exertion(who);
        self.dice.stream(Phase::Exertion.of(who));
        let judge = |margin| (passes(margin), margin <= COLLAPSE_MARGIN);
        let (passed, collapses) = self.forced_check(
            who,
            Forced::Exertion,
            modifiers,
            self.game.rules.exertion,
            judge,
        );
        if collapses {
            self.wound(who, 1);
        }
        passed
    }

    #[inline(always)]
    pub(super) fn set_mental(&mut self, who: CharacterId, mental: i8) {
        let (game, character) = (self.game, &mut self.state.characters[who]);
        let max = game.sheets[who].max_health(Stat::Mental);
        let (from, to) = (character.mental, mental.max(-1).min(max));
        character.mental = to;
        character.stress = game.rules.stress_at(to, max);
        self.state
            .roster
            .on_the_brink
            .set(who, game.rules.is_on_the_brink(to));
        self.log
            .shift(game.meters.mental.of(who.index()), i32::from(to - from));
        if to != from {
            self.log.tell(|| CharacterEvent::Mental { who, from, to });
        }
        if to <= 0 && !std::mem::replace(&mut character.was_broken, true) {
            self.log.add(game.meters.breakdown.of(who.index()), 1);
        }
        if to < 0 && !std::mem::replace(&mut character.has_disorder, true) {
            self.log.add(game.meters.disorder.of(who.index()), 1);
        }
    }

    #[inline(never)]
    pub(super) fn hearten(&mut self, who: CharacterId, points: i8) {
        self.set_mental(who, self.state.characters[who].mental + points);
    }

    /// One point of mental damage.
    #[inline(always)]
    pub(super) fn shake(&mut self, who: CharacterId) {
        let mental = self.state.characters[who].mental;
        if mental <= self.game.rules.stress_levels.worn_out {
            if mental >= 0 && self.would_spend(who, Spend::Steel, Topic::Steel) {
                return self.spend(who, Spend::Steel);
            }
            self.state.roster.pending.insert(who);
            self.log.tell(|| NerveEvent::ReactionPending { who });
        }
        self.set_mental(who, mental - 1);
    }

    pub(super) fn set_standing(&mut self, who: CharacterId, group: GroupId, standing: i8) -> i8 {
        let standing = standing
            .min(self.game.sheets[who].max_health(Stat::Social))
            .max(0);
        let ties = &mut self.state.ties[who];
        ties.standing[group] = standing;
        ties.hostile.set(group, standing == 0);
        standing
    }

    pub(super) fn change_standing(&mut self, who: CharacterId, group: GroupId, change: i8) {
        let from = self.state.ties[who].standing[group];
        let to = self.set_standing(who, group, from + change);
        if to != from {
            self.log.tell(|| GroupEvent::Standing {
                who,
                group,
                from,
                to,
            });
        }
    }

    /// Changes standing with every group that is there to see.
    pub(super) fn witnessed(&mut self, who: CharacterId, change: i8) {
        for group in self.state.zone_of(who).groups {
            self.change_standing(who, group, change);
        }
    }

    #[inline(always)]
    pub(super) fn shock(&mut self, who: Set<CharacterId>) {
        if O::LISTENS {
            let who = self.state.those(who, |someone| !someone.is_helpless());
            let is_again = (who - self.state.roster.shocked).is_empty();
            if !who.is_empty() {
                self.log.tell(|| NerveEvent::Shocked { who, is_again });
            }
        }
        self.state.roster.shocked |= who;
    }

    pub(super) fn shock_allies(&mut self, who: CharacterId) {
        self.shock(self.state.allies(who));
    }

    #[inline(never)]
    pub(super) fn die(&mut self, who: CharacterId, cause: Cause, position: Position) {
        self.log.tell(|| CharacterEvent::Dies {
            who,
            character: self.state.characters[who],
        });
        self.log.add(self.game.meters.dead.of(who.index()), 1);
        if !self.state.roster.lost.contains(who) {
            self.lose(who, cause, position);
        }
        self.shock_allies(who);
        self.leave_play(who);
    }

    pub(super) fn lose(&mut self, who: CharacterId, cause: Cause, position: Position) {
        let (meters, zone) = (&self.game.meters, self.state.characters[who].zone);
        self.settle_fate(who);
        meters
            .survival
            .lose(who, &mut self.state.roster.lost, &mut self.log);
        self.log.add(meters.loss_by_cause.of(cause.index()), 1);
        self.log.add(meters.loss_by_zone.of(zone.index()), 1);
        self.log
            .add(meters.loss_by_position.of(position.index()), 1);
        self.log.add(meters.loss(cause, zone, position), 1);
        self.forfeit_objectives(who);
    }

    /// `who` is about to be lost or to escape, and may be the last whose fate was open.
    pub(super) fn settle_fate(&mut self, who: CharacterId) {
        let open = self.state.roster.in_play - self.state.roster.lost;
        self.log.add(
            self.game.meters.unfinished,
            -i32::from(open.without(who).is_empty()),
        );
    }

    /// Forgets the character, so that the exact solver can merge states that differ only in the past.
    pub(super) fn leave_play(&mut self, who: CharacterId) {
        self.state.leave_zone(who);
        let roster = &mut self.state.roster;
        for set in [
            &mut roster.in_play,
            &mut roster.on_the_brink,
            &mut roster.pending,
            &mut roster.infected,
            &mut roster.shocked,
        ] {
            set.remove(who);
        }
        let character = &mut self.state.characters[who];
        // Clinging lasts out the round, whatever becomes of the one who clings.
        *character = Character {
            marks: CharacterMarks {
                clings_to: character.marks.clings_to,
                ..Default::default()
            },
            ..Character::default()
        };
        self.state.ties[who] = Ties::default();
        if self.game.has_items && !self.game.is_chapter {
            self.state.kits[who] = Default::default();
        }
    }
}
