//! The groups of survivors, and the orders given to them.

use super::Narrator;
use crate::engine::Id;
use crate::games::daejeon::rules::events::GroupEvent;
use crate::games::daejeon::terms::Shortfall;
use crate::text::{Word, listed, t};
use crate::view::{Sentence, say};

impl Narrator<'_> {
    pub(super) fn group_event(&self, event: &GroupEvent) -> Sentence {
        let Self { game, lang } = *self;
        match *event {
            GroupEvent::Meets {
                who,
                group,
                standing,
                is_recognised,
            } => {
                let (name, group) = (game.name(who), game.group_name(group));
                let (usual, social) = (
                    game.rules.starting_standing,
                    lang.modifier(game.file.party[who.index()].social.into()),
                );
                let text = match is_recognised {
                    Some(true) => t!(lang, "tell-recognised", group, standing, usual, social),
                    Some(false) => t!(lang, "tell-not-recognised", group, standing),
                    None => t!(lang, "tell-meets", name, group, standing),
                };
                Sentence::consequence("meets", text)
            }
            GroupEvent::FormsLine => say!(
                lang,
                consequence,
                "line-formed",
                bonus = game.rules.line_bonus
            ),
            GroupEvent::HoldsBarricade => say!(
                lang,
                consequence,
                "barricade-held",
                bonus = game.rules.barricade_bonus
            ),
            GroupEvent::OrderWaits { modifiers } => {
                say!(
                    lang,
                    consequence,
                    "order-waits",
                    dice = game.rules.check_dice.to_string(),
                    bonus = lang.modifier(modifiers.total()),
                    terms = self.itemised(modifiers)
                )
            }
            GroupEvent::OrderLapses { order, group } => {
                say!(
                    lang,
                    new,
                    "order-lapses",
                    order = order.action().label(lang),
                    group = game.group_name(group)
                )
            }
            GroupEvent::OrderUnopposed { order, group } => {
                say!(
                    lang,
                    new,
                    "order-unopposed",
                    order = order.action().label(lang),
                    group = game.group_name(group)
                )
            }
            GroupEvent::OrderRisk {
                giver,
                order,
                group,
                roll,
                bonus,
                onslaught,
                shortfall,
            } => {
                let (rolled, total) =
                    self.paid(roll, &format!(" {bonus:+}").replace('-', "−"), bonus);
                say!(
                    lang,
                    new,
                    "order-risk",
                    name = game.name(giver),
                    order = order.action().label(lang),
                    group = game.group_name(group),
                    roll = rolled,
                    onslaught,
                    result = self.shortfall(shortfall, onslaught - total)
                )
                .with_dice(&roll.faces())
            }
            GroupEvent::IdleRisk {
                group,
                total,
                onslaught,
                shortfall,
            } => {
                say!(
                    lang,
                    new,
                    "idle-risk",
                    base = game.rules.idle_defence,
                    organization = total - game.rules.idle_defence,
                    group = game.group_name(group),
                    total,
                    onslaught,
                    result = self.shortfall(shortfall, onslaught - total)
                )
            }
            GroupEvent::OrderOutcome {
                order,
                is_done,
                shortfall,
                ..
            } => {
                let order = order.action().label(lang);
                match (is_done, shortfall) {
                    (true, Shortfall::None) => say!(lang, consequence, "order-done", order),
                    (true, _) => say!(lang, consequence, "order-done-anyway", order),
                    (false, Shortfall::Serious) => Sentence::consequence(
                        "order-failed",
                        t!(lang, "tell-order-half-done", order),
                    ),
                    (false, _) => say!(lang, consequence, "order-failed", order),
                }
            }
            GroupEvent::Organization { group, from, to } => {
                say!(
                    lang,
                    consequence,
                    "organization",
                    group = game.group_name(group),
                    from,
                    to
                )
            }
            GroupEvent::PeopleLost {
                group,
                count,
                were_the_last,
                helpless,
            } => {
                let group = game.group_name(group);
                let mut text = match were_the_last {
                    true => t!(lang, "tell-last-people-lost", group, count),
                    false => t!(lang, "tell-people-lost", group, count),
                };
                if helpless > 0 {
                    text += &format!(
                        " {}",
                        t!(lang, "tell-helpless-lost-with-them", count = helpless)
                    );
                }
                Sentence::consequence("people-lost", text)
            }
            GroupEvent::HelplessLeft { group, count } => {
                say!(
                    lang,
                    consequence,
                    "helpless-left",
                    group = game.group_name(group),
                    count
                )
            }
            GroupEvent::OrderNeedless => say!(lang, consequence, "order-needless"),
            GroupEvent::StaysWith { group, caught } => say!(
                lang,
                consequence,
                "group-stays-with",
                group = game.group_name(group),
                names = listed(caught.map(|who| game.name(who)))
            ),
            GroupEvent::TooPanickedToFollow { group } => {
                say!(
                    lang,
                    consequence,
                    "group-stays",
                    group = game.group_name(group)
                )
            }
            GroupEvent::PeopleSaved { group, count } => {
                say!(
                    lang,
                    consequence,
                    "people-saved",
                    group = game.group_name(group),
                    count
                )
            }
            GroupEvent::PeopleEvacuated { group, count } => say!(
                lang,
                consequence,
                "people-evacuated",
                group = game.group_name(group),
                count
            ),
            GroupEvent::PeopleRecover { group, count } => {
                say!(
                    lang,
                    consequence,
                    "people-recover",
                    group = game.group_name(group),
                    count
                )
            }
            GroupEvent::GroupFollows { group, zone } => {
                say!(
                    lang,
                    consequence,
                    "group-follows",
                    group = game.group_name(group),
                    zone = game.zone_name(zone)
                )
            }
            GroupEvent::Standing {
                who,
                group,
                from,
                to,
            } => {
                say!(
                    lang,
                    consequence,
                    "standing",
                    name = game.name(who),
                    group = game.group_name(group),
                    from,
                    to
                )
            }
        }
    }
}
