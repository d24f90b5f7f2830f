//! Events as a GM would post them: every die, modifier, choice and consequence.

mod rolls;

use crate::engine::{CharacterId, Id};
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
        let compelling = |who: CharacterId| game.file.party[who.index()].strongest_compel().0;
        match *event {
            Event::Starts {
                who,
                character: start,
                pressure,
            } => say!(
                lang,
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
            Event::Resumes { who } => Sentence::consequence(
                "resumes",
                super::history::of_character(self.game, who, lang),
            ),
            Event::Meets {
                who,
                group,
                standing,
            } => {
                say!(
                    lang,
                    consequence,
                    "meets",
                    name = name(who),
                    group = group_name(group),
                    standing
                )
            }
            Event::Scheduled { index, zone } => self.scheduled(index, zone),

            Event::ExitOpens {
                between: [from, to],
            } => say!(
                lang,
                new,
                "exit-opens",
                from = zone_name(from),
                to = zone_name(to)
            ),
            Event::ExitCloses {
                between: [from, to],
            } => say!(
                lang,
                new,
                "exit-closes",
                from = zone_name(from),
                to = zone_name(to)
            ),
            Event::ObjectiveAdvances { objective, left: 0 } => say!(
                lang,
                consequence,
                "objective-done",
                name = game.objective_name(objective)
            ),
            Event::ObjectiveAdvances { left, .. } => {
                say!(lang, consequence, "objective-advances", left)
            }
            Event::ObjectiveMissed { objective } => say!(
                lang,
                new,
                "objective-missed",
                name = game.objective_name(objective)
            ),
            Event::ObjectiveDelivered { objective } => say!(
                lang,
                consequence,
                "objective-delivered",
                name = game.objective_name(objective)
            ),
            Event::ObjectiveForfeited { objective } => say!(
                lang,
                consequence,
                "objective-forfeited",
                name = game.objective_name(objective)
            ),
            Event::Stranded {
                who,
                zone,
                is_lost: true,
            } => say!(
                lang,
                new,
                "stranded-lost",
                name = name(who),
                zone = zone_name(zone)
            ),
            Event::Stranded {
                who,
                zone,
                is_lost: false,
            } => say!(
                lang,
                new,
                "stranded",
                name = name(who),
                zone = zone_name(zone)
            ),

            Event::Compelled {
                who,
                habit: CompelHabit::Accept,
            } => {
                say!(
                    lang,
                    new,
                    "compel-accepted",
                    name = name(who),
                    aspect = compelling(who)
                )
            }
            Event::Compelled {
                who,
                habit: CompelHabit::Refuse,
            } => {
                say!(
                    lang,
                    new,
                    "compel-refused",
                    name = name(who),
                    aspect = compelling(who)
                )
            }
            Event::ForcedCheck {
                who,
                check,
                roll,
                modifiers,
                difficulty,
                passed,
            } => say!(
                lang,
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
                    lang,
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
                    lang,
                    consequence,
                    "clings",
                    name = name(who),
                    ally = name(ally)
                )
            }
            Event::Reacts { who, reaction, .. } => {
                say!(
                    lang,
                    consequence,
                    "reacts",
                    name = name(who),
                    reaction = reaction.label(lang)
                )
            }
            Event::LosesTurn {
                who,
                reaction: None,
            } => say!(lang, new, "helpless", name = name(who)),
            Event::LosesTurn {
                who,
                reaction: Some(reaction),
            } => {
                say!(
                    lang,
                    new,
                    "acts-out",
                    name = name(who),
                    reaction = reaction.label(lang)
                )
            }
            Event::IsBeingEscorted { who } => say!(lang, new, "escorted", name = name(who)),
            Event::Steadied { who, ends_reaction } => {
                let id = if ends_reaction {
                    "tell-reaction-ends"
                } else {
                    "tell-steadied"
                };
                let bonus = game.rules.steadied_bonus;
                Sentence::consequence("steadied", t!(lang, id, name = name(who), bonus))
            }
            Event::Horror { zone } => say!(lang, new, "horror", zone = zone_name(zone)),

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
            Event::NoCheckNeeded => say!(lang, consequence, "no-check"),
            Event::Strained { who, rounds } => {
                say!(
                    lang,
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
                    lang,
                    consequence,
                    "enters",
                    name = name(who),
                    zone = zone_name(zone),
                    position = position.label(lang)
                )
            }
            Event::Escapes { who } => say!(lang, consequence, "escapes", name = name(who)),
            Event::Abandons { who } => say!(lang, consequence, "abandons", name = name(who)),
            Event::HoldsBack { holds, needed } => {
                say!(lang, consequence, "holds-back", holds, needed)
            }
            Event::Redirects { redirects, needed } => {
                say!(lang, consequence, "redirects", redirects, needed)
            }
            Event::WorkDone { left: 0 } => say!(lang, consequence, "unlocked"),
            Event::WorkDone { left } => say!(lang, consequence, "work-done", left),
            Event::Insight { bonus } => say!(lang, consequence, "insight", bonus),
            Event::RouteReady => say!(lang, consequence, "route-ready"),
            Event::Foresight { bonus } => say!(lang, consequence, "foresight", bonus),
            Event::CoverFound { cover } => say!(
                lang,
                consequence,
                "cover-found",
                position = cover.label(lang)
            ),
            Event::Treated { who, injury } => {
                say!(lang, consequence, "treated", name = name(who), injury)
            }

            Event::OrderWaits { modifiers } => {
                say!(
                    lang,
                    consequence,
                    "order-waits",
                    bonus = lang.modifier(modifiers.total()),
                    terms = self.itemised(modifiers)
                )
            }
            Event::OrderLapses { order, group } => {
                say!(
                    lang,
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
                lang,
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
                    lang,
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
                ..
            } => {
                say!(
                    lang,
                    consequence,
                    "order-done",
                    order = order.action().label(lang)
                )
            }
            Event::OrderOutcome {
                order,
                is_done: false,
                ..
            } => {
                say!(
                    lang,
                    consequence,
                    "order-failed",
                    order = order.action().label(lang)
                )
            }
            Event::Organization { group, from, to } => {
                say!(
                    lang,
                    consequence,
                    "organization",
                    group = group_name(group),
                    from,
                    to
                )
            }
            Event::PeopleLost { group, count } => {
                say!(
                    lang,
                    consequence,
                    "people-lost",
                    group = group_name(group),
                    count
                )
            }
            Event::PeopleSaved { group, count } => {
                say!(
                    lang,
                    consequence,
                    "people-saved",
                    group = group_name(group),
                    count
                )
            }
            Event::PeopleRecover { group, count } => {
                say!(
                    lang,
                    consequence,
                    "people-recover",
                    group = group_name(group),
                    count
                )
            }
            Event::GroupFollows { group, zone } => {
                say!(
                    lang,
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
                let roll_text = self.onslaught(roll, pressure);
                say!(
                    lang,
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
                say!(lang, consequence, "barrier-holds", defence)
            }
            Event::BarrierHit {
                defence, integrity, ..
            } => {
                say!(lang, consequence, "barrier-hit", defence, integrity)
            }
            Event::BarrierFalls { zone } => {
                say!(lang, consequence, "barrier-falls", zone = zone_name(zone))
            }
            Event::Crushed { who } => say!(lang, new, "crushed", name = name(who)),
            Event::Defends {
                who,
                stat,
                modifiers,
                onslaught,
                blow,
                roll,
                reroll,
            } => self.defence(name(who), stat, modifiers, onslaught, blow, (roll, reroll)),
            Event::Defenceless { who } => say!(lang, new, "defenceless", name = name(who)),
            Event::BiteMisses { who } => say!(
                lang,
                consequence,
                "bite-misses",
                name = name(who),
                percent = lang.plain(game.rules.bite_chance.value() * 100.0)
            ),
            Event::Bitten { who } => say!(lang, consequence, "bitten", name = name(who)),
            Event::Dies { who } => say!(lang, consequence, "dies", name = name(who)),
            Event::Turns { who } => say!(lang, new, "turns", name = name(who)),

            Event::Moves { who, from, to } => {
                say!(
                    lang,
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
                    lang,
                    consequence,
                    "injured",
                    name = name(who),
                    from,
                    to,
                    injury
                )
            }
            Event::Physical { who, from, to, .. } => {
                say!(lang, consequence, "physical", name = name(who), from, to)
            }
            Event::Mental { who, from, to } => {
                say!(lang, consequence, "mental", name = name(who), from, to)
            }
            Event::ReactionPending { who } => {
                say!(lang, consequence, "reaction-pending", name = name(who))
            }
            Event::Standing {
                who,
                group,
                from,
                to,
            } => {
                say!(
                    lang,
                    consequence,
                    "standing",
                    name = name(who),
                    group = group_name(group),
                    from,
                    to
                )
            }
            Event::ResolveGained { who, now } => {
                say!(lang, consequence, "resolve-gained", name = name(who), now)
            }
            Event::ResolveSpent { who, on, left } => {
                say!(
                    lang,
                    consequence,
                    "resolve-spent",
                    name = name(who),
                    on = on.label(lang),
                    left
                )
            }
            Event::Pressure { zone, from, to } => {
                say!(
                    lang,
                    consequence,
                    "pressure",
                    zone = zone_name(zone),
                    from,
                    to
                )
            }
            Event::CrowdSpreads { from, to } => say!(
                lang,
                new,
                "crowd-spreads",
                from = zone_name(from),
                to = zone_name(to)
            ),
            Event::DoorBattered {
                from,
                to,
                roll,
                pressure,
                defence,
                is_damaged,
                left,
            } => {
                let result = match (is_damaged, left) {
                    (false, _) => t!(lang, "tell-door-holds"),
                    (true, 0) => t!(lang, "tell-door-falls"),
                    (true, _) => t!(lang, "tell-door-damaged", left),
                };
                say!(
                    lang,
                    new,
                    "door-battered",
                    from = zone_name(from),
                    to = zone_name(to),
                    roll = self.onslaught(roll, pressure),
                    defence,
                    result
                )
                .with_dice(&roll.faces)
            }
            Event::CrowdGrows { zone, to } => {
                say!(lang, new, "crowd-grows", zone = zone_name(zone), to)
            }
        }
    }

    fn scheduled(&self, index: usize, zone: ZoneId) -> Sentence {
        let lang = self.lang;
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
        let (zone, effects) = (self.game.zone_name(zone), listed(effects));
        match &event.name {
            Some(name) if effects.is_empty() => say!(lang, new, "bare-event", name, zone),
            Some(name) => say!(lang, new, "named-event", name, zone, effects),
            None => say!(lang, new, "event", zone, effects),
        }
    }

    fn declaration(
        &self,
        who: CharacterId,
        action: Action,
        target: Target,
        grounds: Grounds,
    ) -> Sentence {
        let Self { game, lang } = *self;
        let target = match target {
            Target::Nothing => None,
            Target::Character(who) => Some(game.name(who)),
            Target::Zone(zone) => Some(game.zone_name(zone)),
            Target::Group(group) => Some(game.group_name(group)),
            Target::Objective(objective) => Some(game.objective_name(objective)),
        };
        let action = action.label(self.lang)
            + &target.map_or(String::new(), |target| format!(" → {target}"));
        match grounds {
            Grounds::Line(line) => say!(
                lang,
                new,
                "acts",
                name = game.name(who),
                action,
                line = line + 1
            ),
            Grounds::NoLineApplies | Grounds::Skill | Grounds::StressReaction => {
                say!(lang, new, "acts-unbidden", name = game.name(who), action)
            }
        }
    }
}
