//! Events as a GM would post them: every die, modifier, choice and consequence.

mod rolls;

use crate::engine::CharacterId;
use crate::games::daejeon::Daejeon;
use crate::games::daejeon::rules::events::{Event, Grounds, Target};
use crate::games::daejeon::terms::*;
use crate::view::{Sentence, say};

use crate::text::{Lang, Word, listed, t};

struct Narrator<'a> {
    game: &'a Daejeon,
    lang: Lang,
}

pub fn narrate(game: &Daejeon, event: &Event, lang: Lang) -> Sentence {
    Narrator { game, lang }.line(event)
}

impl Narrator<'_> {
    fn line(&self, event: &Event) -> Sentence {
        let Self { game, lang } = *self;
        let (name, zone_name, group_name) = (
            |who| game.name(who),
            |zone| game.zone_name(zone),
            |group| game.group_name(group),
        );
        match *event {
            Event::Starts {
                who,
                character: start,
                pressure,
            } => say!(
                self.lang,
                new,
                "starts",
                name = name(who),
                zone = zone_name(start.zone),
                pressure,
                position = start.position.label(lang),
                physical = start.physical,
                mental = start.mental,
                resolve = start.resolve
            ),
            Event::Meets {
                who,
                group,
                standing,
            } => {
                say!(
                    self.lang,
                    consequence,
                    "meets",
                    name = name(who),
                    group = group_name(group),
                    standing
                )
            }
            Event::Scheduled { index, zone } => self.scheduled(index, zone),

            Event::Compelled {
                who,
                habit: CompelHabit::Accept,
            } => {
                say!(self.lang, new, "compel-accepted", name = name(who))
            }
            Event::Compelled {
                who,
                habit: CompelHabit::Refuse,
            } => {
                say!(self.lang, new, "compel-refused", name = name(who))
            }
            Event::ForcedCheck {
                who,
                check,
                roll,
                modifiers,
                difficulty,
                passed,
            } => say!(
                self.lang,
                new,
                "forced-check",
                name = name(who),
                check = check.label(lang),
                roll = self.rolled(roll, modifiers),
                difficulty,
                result = t!(
                    lang,
                    if passed {
                        "tell-passed"
                    } else {
                        "tell-not-passed"
                    }
                )
            )
            .with_dice(&roll.faces),
            Event::ReactionForced { who, trigger } => {
                say!(
                    self.lang,
                    new,
                    "reaction-forced",
                    name = name(who),
                    trigger = trigger.label(lang)
                )
            }
            Event::Reacts {
                who,
                clings_to: Some(ally),
                ..
            } => {
                say!(
                    self.lang,
                    consequence,
                    "clings",
                    name = name(who),
                    ally = name(ally)
                )
            }
            Event::Reacts { who, reaction, .. } => {
                say!(
                    self.lang,
                    consequence,
                    "reacts",
                    name = name(who),
                    reaction = reaction.label(lang)
                )
            }
            Event::LosesTurn {
                who,
                reaction: None,
            } => say!(self.lang, new, "helpless", name = name(who)),
            Event::LosesTurn {
                who,
                reaction: Some(reaction),
            } => {
                say!(
                    self.lang,
                    new,
                    "acts-out",
                    name = name(who),
                    reaction = reaction.label(lang)
                )
            }
            Event::Steadied { who } => say!(self.lang, consequence, "steadied", name = name(who)),
            Event::Horror { zone } => say!(self.lang, new, "horror", zone = zone_name(zone)),

            Event::Acts {
                who,
                action,
                target,
                grounds,
            } => self.declaration(who, action, target, grounds),
            Event::ActionCheck {
                roll,
                modifiers,
                difficulty,
                attempt,
            } => self.action_check(roll, modifiers, difficulty, attempt),
            Event::NoCheckNeeded => say!(self.lang, consequence, "no-check"),
            Event::Strained { who, rounds } => {
                say!(
                    self.lang,
                    consequence,
                    "strained",
                    name = name(who),
                    rounds,
                    penalty = game.rules.strain_penalty
                )
            }
            Event::Enters {
                who,
                zone,
                position,
            } => {
                say!(
                    self.lang,
                    consequence,
                    "enters",
                    name = name(who),
                    zone = zone_name(zone),
                    position = position.label(lang)
                )
            }
            Event::Escapes { who } => say!(self.lang, consequence, "escapes", name = name(who)),
            Event::Abandons { who } => say!(self.lang, consequence, "abandons", name = name(who)),
            Event::HoldsBack { holds, needed } => {
                say!(self.lang, consequence, "holds-back", holds, needed)
            }
            Event::Redirects { redirects, needed } => {
                say!(self.lang, consequence, "redirects", redirects, needed)
            }
            Event::WorkDone { left: 0 } => say!(self.lang, consequence, "unlocked"),
            Event::WorkDone { left } => say!(self.lang, consequence, "work-done", left),
            Event::Insight { bonus } => say!(self.lang, consequence, "insight", bonus),
            Event::RouteReady => say!(self.lang, consequence, "route-ready"),
            Event::Foresight { bonus } => say!(self.lang, consequence, "foresight", bonus),
            Event::CoverFound { cover } => say!(
                self.lang,
                consequence,
                "cover-found",
                position = cover.label(lang)
            ),
            Event::Treated { who, injury } => {
                say!(self.lang, consequence, "treated", name = name(who), injury)
            }

            Event::OrderWaits { modifiers } => {
                say!(
                    self.lang,
                    consequence,
                    "order-waits",
                    bonus = lang.modifier(modifiers.total()),
                    terms = self.itemised(modifiers)
                )
            }
            Event::OrderLapses { order, group } => {
                say!(
                    self.lang,
                    new,
                    "order-lapses",
                    order = order.action().label(lang),
                    group = group_name(group)
                )
            }
            Event::OrderRisk {
                order,
                group,
                roll,
                bonus,
                onslaught,
                shortfall,
            } => say!(
                self.lang,
                new,
                "order-risk",
                order = order.action().label(lang),
                group = group_name(group),
                roll = self.sum(roll, &format!(" {bonus:+}").replace('-', "−"), bonus),
                onslaught,
                result = self.shortfall(shortfall, onslaught - roll.total() - bonus)
            )
            .with_dice(&roll.faces),
            Event::IdleRisk {
                group,
                total,
                onslaught,
                shortfall,
            } => {
                say!(
                    self.lang,
                    new,
                    "idle-risk",
                    group = group_name(group),
                    total,
                    onslaught,
                    result = self.shortfall(shortfall, onslaught - total)
                )
            }
            Event::OrderOutcome {
                order,
                is_done: true,
            } => {
                say!(
                    self.lang,
                    consequence,
                    "order-done",
                    order = order.action().label(lang)
                )
            }
            Event::OrderOutcome {
                order,
                is_done: false,
            } => {
                say!(
                    self.lang,
                    consequence,
                    "order-failed",
                    order = order.action().label(lang)
                )
            }
            Event::Organization { group, from, to } => {
                say!(
                    self.lang,
                    consequence,
                    "organization",
                    group = group_name(group),
                    from,
                    to
                )
            }
            Event::PeopleLost { group, count } => {
                say!(
                    self.lang,
                    consequence,
                    "people-lost",
                    group = group_name(group),
                    count
                )
            }
            Event::PeopleSaved { group, count } => {
                say!(
                    self.lang,
                    consequence,
                    "people-saved",
                    group = group_name(group),
                    count
                )
            }
            Event::PeopleRecover { group, count } => {
                say!(
                    self.lang,
                    consequence,
                    "people-recover",
                    group = group_name(group),
                    count
                )
            }
            Event::GroupFollows { group, zone } => {
                say!(
                    self.lang,
                    consequence,
                    "group-follows",
                    group = group_name(group),
                    zone = zone_name(zone)
                )
            }

            Event::Onslaught {
                zone,
                roll,
                pressure,
            } => {
                let roll_text = self.sum(
                    roll,
                    &format!(" +{pressure} {}", t!(lang, "variable-pressure")),
                    pressure.into(),
                );
                say!(
                    self.lang,
                    new,
                    "onslaught",
                    zone = zone_name(zone),
                    roll = roll_text
                )
                .with_dice(&roll.faces)
            }
            Event::BarrierHit {
                shortfall: Shortfall::None,
                defence,
                ..
            } => {
                say!(self.lang, consequence, "barrier-holds", defence)
            }
            Event::BarrierHit {
                defence, integrity, ..
            } => {
                say!(self.lang, consequence, "barrier-hit", defence, integrity)
            }
            Event::BarrierFalls { zone } => say!(
                self.lang,
                consequence,
                "barrier-falls",
                zone = zone_name(zone)
            ),
            Event::Crushed { who } => say!(self.lang, new, "crushed", name = name(who)),
            Event::Defends {
                who,
                stat,
                modifiers,
                onslaught,
                blow,
                roll,
                reroll,
            } => self.defence(name(who), stat, modifiers, onslaught, blow, (roll, reroll)),
            Event::Defenceless { who } => say!(self.lang, new, "defenceless", name = name(who)),
            Event::BiteMisses { who } => say!(
                self.lang,
                consequence,
                "bite-misses",
                name = name(who),
                percent = lang.plain(game.rules.bite_chance.value() * 100.0)
            ),
            Event::Bitten { who } => say!(self.lang, consequence, "bitten", name = name(who)),
            Event::Dies { who } => say!(self.lang, consequence, "dies", name = name(who)),
            Event::Turns { who } => say!(self.lang, new, "turns", name = name(who)),

            Event::Moves { who, from, to } => {
                say!(
                    self.lang,
                    consequence,
                    "position",
                    name = name(who),
                    from = from.label(lang),
                    to = to.label(lang)
                )
            }
            Event::Physical {
                who,
                from,
                to,
                injury,
            } if injury > 0 && to > 0 => {
                say!(
                    self.lang,
                    consequence,
                    "injured",
                    name = name(who),
                    from,
                    to,
                    injury
                )
            }
            Event::Physical { who, from, to, .. } => {
                say!(
                    self.lang,
                    consequence,
                    "physical",
                    name = name(who),
                    from,
                    to
                )
            }
            Event::Mental { who, from, to } => {
                say!(self.lang, consequence, "mental", name = name(who), from, to)
            }
            Event::ReactionPending { who } => {
                say!(self.lang, consequence, "reaction-pending", name = name(who))
            }
            Event::Standing {
                who,
                group,
                from,
                to,
            } => {
                say!(
                    self.lang,
                    consequence,
                    "standing",
                    name = name(who),
                    group = group_name(group),
                    from,
                    to
                )
            }
            Event::ResolveGained { who, now } => say!(
                self.lang,
                consequence,
                "resolve-gained",
                name = name(who),
                now
            ),
            Event::ResolveSpent { who, on, left } => {
                say!(
                    self.lang,
                    consequence,
                    "resolve-spent",
                    name = name(who),
                    on = on.label(lang),
                    left
                )
            }
            Event::Pressure { zone, from, to } => {
                say!(
                    self.lang,
                    consequence,
                    "pressure",
                    zone = zone_name(zone),
                    from,
                    to
                )
            }
            Event::CrowdGrows { zone, to } => {
                say!(self.lang, new, "crowd-grows", zone = zone_name(zone), to)
            }
        }
    }

    fn scheduled(&self, index: usize, zone: ZoneId) -> Sentence {
        let event = &self.game.file.events[index];
        let effects = [
            ("pressure", event.pressure != 0),
            ("shock", event.shock),
            ("breach", event.breach),
            ("relief", event.relief),
        ];
        let effects = effects
            .iter()
            .filter(|effect| effect.1)
            .map(|(effect, _)| t!(self.lang, format!("tell-event-{effect}")));
        say!(
            self.lang,
            new,
            "event",
            zone = self.game.zone_name(zone),
            effects = listed(effects)
        )
    }

    fn declaration(
        &self,
        who: CharacterId,
        action: Action,
        target: Target,
        grounds: Grounds,
    ) -> Sentence {
        let game = self.game;
        let target = match target {
            Target::Nothing => None,
            Target::Character(who) => Some(game.name(who)),
            Target::Zone(zone) => Some(game.zone_name(zone)),
            Target::Group(group) => Some(game.group_name(group)),
        };
        let action = action.label(self.lang)
            + &target.map_or(String::new(), |target| format!(" → {target}"));
        match grounds {
            Grounds::Line(line) => say!(
                self.lang,
                new,
                "acts",
                name = game.name(who),
                action,
                line = line + 1
            ),
            Grounds::NoLineApplies | Grounds::StressReaction => {
                say!(
                    self.lang,
                    new,
                    "acts-unbidden",
                    name = game.name(who),
                    action
                )
            }
        }
    }
}
