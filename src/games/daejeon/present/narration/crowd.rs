//! How the crowd grows, spreads and is held back.

use super::Narrator;
use crate::games::daejeon::rules::events::CrowdEvent;
use crate::text::t;
use crate::view::{Sentence, say};

impl Narrator<'_> {
    pub(super) fn crowd_event(&self, event: &CrowdEvent) -> Sentence {
        let Self { game, lang } = *self;
        match *event {
            CrowdEvent::HoldsBack { holds, needed } if holds >= needed => {
                say!(lang, consequence, "crowd-held")
            }
            CrowdEvent::HoldsBack { holds, needed } => {
                say!(lang, consequence, "holds-back", holds, needed)
            }
            CrowdEvent::Redirects {
                to,
                redirects,
                needed,
            } => {
                say!(
                    lang,
                    consequence,
                    "redirects",
                    zone = game.zone_name(to),
                    redirects,
                    needed
                )
            }
            CrowdEvent::Pressure { zone, from, to } => {
                say!(
                    lang,
                    consequence,
                    "pressure",
                    zone = game.zone_name(zone),
                    from,
                    to
                )
            }
            CrowdEvent::CrowdSpreads { from, to } => say!(
                lang,
                new,
                "crowd-spreads",
                from = game.zone_name(from),
                to = game.zone_name(to)
            ),
            CrowdEvent::DoorBattered {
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
                    from = game.zone_name(from),
                    to = game.zone_name(to),
                    roll = self.onslaught(roll, pressure),
                    defence,
                    result
                )
                .with_dice(&roll.shown())
            }
            CrowdEvent::CrowdGrows { zone, to } => {
                say!(lang, new, "crowd-grows", zone = game.zone_name(zone), to)
            }
        }
    }
}
