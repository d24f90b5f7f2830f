//! What a character does with their turn, and what comes of it.

use super::Narrator;
use crate::engine::{CharacterId, Id};
use crate::games::daejeon::rules::events::{ActionEvent, Grounds, Purpose, Target};
use crate::games::daejeon::terms::{Action, ZoneId};
use crate::text::{Word, listed, t};
use crate::view::{Sentence, say};

impl Narrator<'_> {
    pub(super) fn action_event(&self, event: &ActionEvent) -> Sentence {
        let Self { game, lang } = *self;
        match *event {
            ActionEvent::Acts {
                who,
                action,
                target,
                taken_to,
                grounds,
            } => self.declaration(who, action, target, taken_to, grounds),
            ActionEvent::Improvises { who, stat } => say!(
                lang,
                new,
                "improvises",
                name = game.name(who),
                stat = stat.label(lang)
            ),
            ActionEvent::ActionCheck {
                action,
                stat,
                roll,
                modifiers,
                difficulty,
                attempt,
            } => self.action_check(action, stat, roll, modifiers, difficulty, attempt),
            ActionEvent::CanBearNoMore { who } => {
                say!(lang, consequence, "can-bear-no-more", name = game.name(who))
            }
            ActionEvent::UsesItem { who, item, left } => {
                say!(
                    lang,
                    consequence,
                    "uses-item",
                    item = game.file.party[who.index()].aspects[item.index()].name,
                    left
                )
            }
            ActionEvent::NoCheckNeeded => say!(lang, consequence, "no-check"),
            ActionEvent::ObeyedAsLeader => say!(lang, consequence, "obeyed-as-leader"),
            ActionEvent::Strained { who, rounds, count } => {
                say!(
                    lang,
                    consequence,
                    "strained",
                    name = game.name(who),
                    rounds,
                    count,
                    penalty = game.rules.strain_penalty
                )
            }
            ActionEvent::Enters {
                who,
                zone,
                position,
            } => {
                say!(
                    lang,
                    consequence,
                    "enters",
                    name = game.name(who),
                    zone = game.zone_name(zone),
                    position = position.label(lang)
                )
            }
            ActionEvent::Escapes { who, .. } => {
                say!(lang, consequence, "escapes", name = game.name(who))
            }
            ActionEvent::Abandons { who, allies } => {
                say!(
                    lang,
                    consequence,
                    "abandons",
                    name = game.name(who),
                    allies = listed(allies.map(|ally| game.name(ally)))
                )
            }
            ActionEvent::WorkDone { to, left: 0 } => {
                say!(lang, consequence, "unlocked", zone = game.zone_name(to))
            }
            ActionEvent::WorkDone { to, left } => say!(
                lang,
                consequence,
                "work-done",
                zone = game.zone_name(to),
                left
            ),
            ActionEvent::Insight { bonus } => say!(lang, consequence, "insight", bonus),
            ActionEvent::Heroic => say!(lang, consequence, "heroic"),
            ActionEvent::RouteReady => say!(
                lang,
                consequence,
                "route-ready",
                bonus = game.rules.route_bonus
            ),
            ActionEvent::Foresight { bonus } => say!(lang, consequence, "foresight", bonus),
            ActionEvent::CoverFound { cover } => say!(
                lang,
                consequence,
                "cover-found",
                position = cover.label(lang)
            ),
            ActionEvent::Treated { who, injury } => {
                say!(
                    lang,
                    consequence,
                    "treated",
                    name = game.name(who),
                    injury = lang.plain((-i32::from(injury)).into())
                )
            }
        }
    }

    fn purpose(&self, actor: CharacterId, purpose: Purpose) -> String {
        let Self { game, lang } = *self;
        match purpose {
            Purpose::Evident => String::new(),
            Purpose::Goal => t!(
                lang,
                "purpose-goal",
                goal = game.goal.map_or("", |goal| game.zone_name(goal))
            ),
            Purpose::LastChance => t!(lang, "purpose-last-chance"),
            Purpose::Shelter => t!(lang, "purpose-shelter"),
            Purpose::Objective(objective) => t!(
                lang,
                "purpose-objective",
                name = game.objective_name(objective)
            ),
            Purpose::Friend(who) => t!(lang, "purpose-friend", name = game.name(who)),
            Purpose::Group(group) => t!(lang, "purpose-group", name = game.group_name(group)),
            Purpose::Opens(zone, round) => {
                t!(lang, "purpose-opens", zone = game.zone_name(zone), round)
            }
            Purpose::CrowdAhead(zone) => {
                t!(lang, "purpose-crowd-ahead", zone = game.zone_name(zone))
            }
            Purpose::Straggler(who) => t!(lang, "purpose-straggler", name = game.name(who)),
            Purpose::GivesUp(objective) => t!(
                lang,
                "purpose-gives-up",
                name = game.objective_name(objective)
            ),
            Purpose::PassesBy(objective) => t!(
                lang,
                "purpose-passes-by",
                name = game.objective_name(objective)
            ),
            Purpose::GoesOnWithout(objective) => t!(
                lang,
                "purpose-goes-on-without",
                name = game.objective_name(objective)
            ),
            Purpose::LeavesOpen(objective) => t!(
                lang,
                "purpose-leaves-open",
                name = game.objective_name(objective)
            ),
            Purpose::LeavesTo(objective, who) => t!(
                lang,
                "purpose-leaves-to",
                objective = game.objective_name(objective),
                name = game.name(who)
            ),
            Purpose::Forsakes(friends) => t!(
                lang,
                "purpose-forsakes",
                names = listed(friends.map(|who| game.name(who)))
            ),
            Purpose::LastsOut => t!(lang, "purpose-lasts-out"),
            Purpose::AboutToTurn => t!(lang, "purpose-about-to-turn"),
            Purpose::CannotHelp(who) => t!(lang, "purpose-cannot-help", name = game.name(who)),
            Purpose::Strain(who) if who == actor => t!(lang, "purpose-own-strain"),
            Purpose::Strain(who) => t!(lang, "purpose-strain", name = game.name(who)),
            Purpose::WayRound => t!(lang, "purpose-way-round"),
            Purpose::Guide(who) => t!(lang, "purpose-guide", name = game.name(who)),
            Purpose::StaysTogether => t!(lang, "purpose-together"),
            Purpose::TooWeak => t!(lang, "purpose-too-weak"),
            Purpose::Powerless => t!(lang, "purpose-powerless"),
            Purpose::Hopeless => t!(lang, "purpose-hopeless"),
            Purpose::BehindABarrier => t!(lang, "purpose-behind-a-barrier"),
            Purpose::NoWayOut => t!(lang, "purpose-no-way-out"),
            Purpose::NoBetterPlace => t!(lang, "purpose-no-better-place"),
            Purpose::NotWorthTheRisk => t!(lang, "purpose-not-worth-the-risk"),
        }
    }

    fn declaration(
        &self,
        who: CharacterId,
        action: Action,
        target: Target,
        taken_to: Option<ZoneId>,
        grounds: Grounds,
    ) -> Sentence {
        let Self { game, lang } = *self;
        let target = target.name(game);
        let label = match action.is_social() && action != Action::Organize {
            true => t!(lang, "tell-order-given", order = action.label(lang)),
            false => action.label(lang),
        };
        let mut action = label
            + &match target {
                Some(name) if name == game.name(who) => {
                    format!(" {}", t!(lang, "tell-for-oneself"))
                }
                Some(name) => format!(" → {name}"),
                None => String::new(),
            };
        if let Some(zone) = taken_to {
            action += &format!(
                ", {}",
                t!(lang, "tell-taken-to", zone = game.zone_name(zone))
            );
        }
        match grounds {
            Grounds::Line(line) => say!(
                lang,
                new,
                "acts",
                name = game.name(who),
                action,
                line = line + 1
            ),
            Grounds::Judgement(purpose) if purpose != Purpose::Evident => {
                say!(
                    lang,
                    new,
                    "acts-because",
                    name = game.name(who),
                    action,
                    why = self.purpose(who, purpose)
                )
            }
            Grounds::NoLineApplies
            | Grounds::Judgement(_)
            | Grounds::StressReaction
            | Grounds::Declared => {
                say!(lang, new, "acts-unbidden", name = game.name(who), action)
            }
        }
    }
}
