//! The skilled player: it puts each choice to a [`Judge`], with what `team` thinks of it as advice.

use super::features;
use super::tactics::Tactics;
use super::team::View;
use crate::engine::{
    Better, CharacterId, Family, Gauges, Id, Judge, MAX_OPTIONS, Metrics, OptionId, Per, Question,
    Set,
};
use crate::games::daejeon::Daejeon;
use crate::games::daejeon::planner::{Destination, Heading};
use crate::games::daejeon::rules::events::Grounds;
use crate::games::daejeon::rules::{Decision, Player, Situation, Stance};
use crate::games::daejeon::setup::Exit;
use crate::games::daejeon::terms::{Action, Bargain, Consent, Forced, Position, Reaction, Roll};
use crate::text::Word;

/// The questions about a stance share their rows, and each has these options of its own.
const BARGAINS: usize = 0;
const ON_ACTION: usize = 3;
const ON_DEFENCE: usize = 5;
const ON_FORCED_CHECKS: usize = 7;
const ON_NERVE: usize = 16;
const BY_CHANCE: usize = 18;
const REACTIONS: usize = 19;

/// What the skilled characters of a scenario need, besides their policy.
pub struct Skilled {
    pub who: Set<CharacterId>,
    /// Those of them who have no lines to try first.
    unscripted: Set<CharacterId>,
    /// How often each skilled character takes each action.
    pub uses: Per<CharacterId, Gauges>,
}

impl Skilled {
    pub fn new(who: Set<CharacterId>, game: &Daejeon, metrics: &mut Metrics) -> Self {
        let mut uses = Per::default();
        for who in who {
            let actions = Action::VOCABULARY
                .keys()
                .map(|action| format!("{}.{action}", game.name(who)));
            uses[who] = metrics.counters(Family::mean("skilled", Better::Higher).detail(), actions);
        }
        Self {
            who,
            unscripted: who.such_that(|who| game.tactics.of(who).lines.is_empty()),
            uses,
        }
    }

    #[inline(never)]
    fn decide<'game>(
        &self,
        judge: &impl Judge,
        situation: Situation<'game, '_>,
        who: CharacterId,
    ) -> Decision<'game> {
        let mut view = View::blank();
        view.take_in(situation, who, pick_exit(judge, situation, who));
        let advice = view.advice(situation, who);
        let advised = advice.option;
        let mut question: Question<_> = Question {
            rows: features::of_action(situation, who, advised, view.way),
            options: advice.options,
            advised,
        };
        // To ask again now and then is quicker than to ask the rules about every option first.
        let (plan, grounds) = loop {
            let picked = judge.pick(&question, Some(&advice.prior));
            match view.plan(situation, who, picked) {
                Some(allowed) => break allowed,
                None => question.options.remove(picked),
            }
        };
        let (action, bargain) = (plan.declared().0, advice.bargain(situation, who, plan));
        Decision {
            plan,
            grounds,
            stance: Some(pick_stance(judge, situation, who, action, bargain)),
            counted_in: self.uses[who].of(Id::index(action)),
        }
    }
}

/// Which of the zone's exits is the way on. Practice may have shown that the route's is a trap.
#[inline(always)]
fn pick_exit(judge: &impl Judge, situation: Situation, who: CharacterId) -> Option<Heading> {
    let own = &situation.state.characters[who];
    let exits = situation.game.map.exits(own.zone);
    if exits.is_empty() || own.position < Position::Pinned {
        return None;
    }
    // The last option is whatever the route says, which may be to stay.
    let (advised, heading) = (
        OptionId::new(MAX_OPTIONS - 1),
        situation.heading(own.zone, Destination::Goal),
    );
    let is_another = |(number, exit): &(OptionId, &Exit)| {
        exit.closes >= situation.round
            && !situation.game.planner.avoided.contains(exit.to)
            && !(heading.is_worthwhile && heading.exit_number() == Some(number.index()))
    };
    let others: Set<OptionId> = OptionId::first(MAX_OPTIONS - 1)
        .zip(exits)
        .filter(is_another)
        .map(|(number, _)| number)
        .collect();
    if others.is_empty() {
        return None;
    }
    let question: Question<_> = Question {
        rows: features::of_exit(situation, who),
        options: others,
        advised,
    };
    Some(judge.pick(&question, None))
        .filter(|&picked| picked != advised)
        .map(|picked| heading.through(picked.index()))
}

fn lanes(first: usize, count: usize) -> Set<OptionId> {
    Set::from_bits(((1 << count) - 1) << first)
}

/// Four questions on the same rows: the bargain, and which rolls to pay for.
#[inline(always)]
fn pick_stance(
    judge: &impl Judge,
    situation: Situation,
    who: CharacterId,
    action: Action,
    weighed: Option<Bargain>,
) -> Stance {
    let rows = features::of_stance(situation, who, action);
    let (own, decisive) = (
        &situation.state.characters[who],
        situation.game.sheets[who].decisive,
    );
    // Where nothing hangs on the answer, the advice is the only option.
    let ask = |first: usize, count: usize, advised: usize, matters: bool| Question {
        rows,
        options: if matters {
            lanes(first, count)
        } else {
            Set::EMPTY
        },
        advised: OptionId::new(first + advised),
    };
    let (habit, pays) = situation.habit_on(who, action);
    let (has_resolve, rolls) = (own.resolve > 0, action != Action::Wait);
    let forced = if own.physical == 1 {
        Forced::Exertion
    } else {
        Forced::Fear
    };
    let [bargain, on_action, on_defence, on_forced] = judge.pick_each([
        ask(
            BARGAINS,
            Bargain::ALL.len(),
            weighed.unwrap_or(habit) as usize,
            rolls && situation.can_bargain(who),
        ),
        ask(ON_ACTION, 2, pays.into(), rolls && has_resolve),
        ask(ON_DEFENCE, 2, 1, has_resolve),
        ask(
            ON_FORCED_CHECKS,
            2,
            decisive.contains(Roll::Forced(forced)).into(),
            has_resolve
                && (own.physical == 1 || own.mental <= situation.game.rules.stress_levels.shaken),
        ),
    ]);
    Stance::new(
        Bargain::ALL[bargain.index() - BARGAINS],
        on_action.index() > ON_ACTION,
        on_defence.index() > ON_DEFENCE,
    )
    .on_forced_checks(on_forced.index() > ON_FORCED_CHECKS)
}

/// Everyone's written lines come first; where those give nothing, the skilled ask the judge.
pub struct Party<'a, J> {
    pub tactics: &'a Tactics,
    pub skilled: &'a Skilled,
    pub judges: &'a [J],
}

impl<J: Judge> Party<'_, J> {
    fn judge(&self, situation: Situation) -> &J {
        self.judges
            .get(usize::from(situation.state.seating.learner))
            .unwrap_or(&self.judges[0])
    }

    /// None for a character who is not skilled.
    #[inline(never)]
    fn ask(
        &self,
        situation: Situation,
        who: CharacterId,
        options: Set<OptionId>,
        advised: usize,
    ) -> Option<usize> {
        let question: Question<_> = Question {
            rows: features::of_stance(situation, who, Action::Wait),
            options,
            advised: OptionId::new(advised),
        };
        self.skilled
            .who
            .contains(who)
            .then(|| self.judge(situation).pick(&question, None).index())
    }
}

impl<J: Judge> Player for Party<'_, J> {
    #[inline(always)]
    fn choose<'game>(&self, situation: Situation<'game, '_>, who: CharacterId) -> Decision<'game> {
        if !self.skilled.unscripted.contains(who) {
            let written = self.tactics.choose(situation, who);
            if written.grounds != Grounds::NoLineApplies || !self.skilled.who.contains(who) {
                return written;
            }
        }
        self.skilled.decide(self.judge(situation), situation, who)
    }

    fn consent(&self, situation: Situation, who: CharacterId) -> Consent {
        self.tactics.consent(situation, who)
    }

    fn pays_for_nerve(&self, situation: Situation, who: CharacterId) -> Option<bool> {
        let habit = situation.game.sheets[who]
            .decisive
            .contains(Roll::Forced(Forced::Nerve));
        let options = lanes(
            ON_NERVE,
            2 * usize::from(situation.state.characters[who].resolve > 0),
        );
        Some(self.ask(situation, who, options, ON_NERVE + usize::from(habit))? > ON_NERVE)
    }

    fn reaction(&self, situation: Situation, who: CharacterId) -> Option<Reaction> {
        let own = situation.game.file.party[who.index()].reactions.iter();
        let options = own
            .map(|reaction| OptionId::new(REACTIONS + reaction.index()))
            .collect();
        Some(
            Reaction::ALL[self
                .ask(situation, who, options, BY_CHANCE)?
                .checked_sub(REACTIONS)?],
        )
    }
}
