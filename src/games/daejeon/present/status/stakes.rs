//! How the groups and the objectives stand.

use super::Board;
use crate::engine::{CharacterId, Id};
use crate::games::daejeon::Daejeon;
use crate::games::daejeon::setup::past::named;
use crate::games::daejeon::terms::*;
use crate::text::{Word, listed, t};

impl Board<'_> {
    pub(super) fn zone_of(&self, group: GroupId) -> ZoneId {
        self.game
            .file
            .zone_id(self.game.file.groups[group.index()].zone.as_ref())
    }

    /// Only the party can have led one to the goal.
    pub(super) fn groups(&self) -> impl Iterator<Item = GroupId> {
        self.game.groups().filter(|&group| {
            self.game.file.has_ended()
                || self.known.contains(self.zone_of(group))
                || Some(self.zone_of(group)) == self.game.goal
        })
    }

    pub(super) fn group(&self, id: GroupId) -> String {
        let Self { game, lang, .. } = *self;
        let (group, name, zone) = (
            &game.start.groups[id],
            game.group_name(id),
            self.zone_of(id),
        );
        let recorded = game
            .past
            .as_ref()
            .and_then(|past| named(&past.latest.groups, name, |one| &one.name));
        let is_over = group.size == 0 || Some(zone) == game.goal;
        if let Some(record) = recorded.filter(|record| is_over && record.saved > 0) {
            let (saved, lost) = (record.saved, record.lost);
            return t!(lang, "status-group-saved", name, saved, lost);
        } else if group.size == 0 {
            return t!(lang, "status-group-gone", name);
        } else if Some(zone) == game.goal {
            return t!(lang, "status-group-out", name, size = group.size);
        } else if game.file.has_ended() && !self.is_for_gm {
            let (saved, lost) = recorded.map_or((0, 0), |record| (record.saved, record.lost));
            let size = i32::from(group.size + group.helpless);
            return match game.goal {
                Some(_) => t!(lang, "status-group-left", name, size, saved, lost),
                None => t!(lang, "status-group-alive", name, size = size + saved, lost),
            };
        }
        let standing = |who: CharacterId| {
            let standing = game.file.party[who.index()].standing_with(name, &game.rules)?;
            Some(format!("{} {standing}", game.name(who)))
        };
        let standing = listed(game.start.zones[zone].here.filter_map(standing));
        let line = t!(
            lang,
            "status-group",
            name,
            zone = game.zone_name(zone),
            size = group.size,
            helpless = group.helpless,
            organization = group.organization
        );
        let facts = [
            Some(line),
            (group.organization > 0 && !standing.is_empty())
                .then(|| t!(lang, "status-follows", helpless = group.helpless)),
            (group.organization == 0 && !standing.is_empty()).then(|| {
                t!(
                    lang,
                    "status-panic",
                    penalty = lang.modifier(-game.rules.panic_penalty)
                )
            }),
            (!standing.is_empty()).then(|| t!(lang, "status-standing", standing)),
        ];
        Vec::from_iter(facts.into_iter().flatten()).join(" ")
    }

    /// One in a zone that the reader does not know of may be a secret.
    pub(super) fn objectives(&self) -> impl Iterator<Item = ObjectiveId> {
        let game = self.game;
        game.objective_ids().filter(|id| {
            let is_done = game.file.objectives[id.index()].done_by.is_some();
            is_done
                || game.file.has_ended()
                || self.known.contains(game.objectives[id.index()].zone)
        })
    }

    pub(super) fn is_missed(&self, id: ObjectiveId) -> bool {
        let (file, given) = (&self.game.file, &self.game.file.objectives[id.index()]);
        given.done_by.is_none() && !given.is_pending_in(file.start_round)
    }

    /// Whoever finished it is lost, so far as the reader may know.
    pub(super) fn is_forfeited(&self, id: ObjectiveId) -> bool {
        let Daejeon {
            start,
            file,
            goal,
            rules,
            ..
        } = self.game;
        start.objectives[id].done_by.is_some_and(|finisher| {
            let own = &file.party[finisher.index()];
            match own.fate {
                _ if self.is_for_gm && own.is_lost(rules) => true,
                Some(fate) => fate != Fate::Escaped,
                None => goal.is_some() && file.has_ended(),
            }
        })
    }

    pub(super) fn objective(&self, id: ObjectiveId) -> String {
        let Self { game, lang, .. } = *self;
        let (given, name) = (&game.file.objectives[id.index()], game.objective_name(id));
        match &given.done_by {
            // Only the GM knows whether it was a thing to carry out, or a deed that stays done.
            Some(finisher) if self.is_forfeited(id) => {
                t!(lang, "status-objective-lost", name, finisher)
            }

            Some(finisher) => t!(lang, "history-objective-done", name, finisher),
            None if self.is_missed(id) || game.file.has_ended() => {
                t!(lang, "status-objective-undone", name)
            }
            None => {
                let zone = game.objectives[id.index()].zone;
                let of_zone = game.zone_sheets[zone].difficulty(game.start.zones[zone].pressure);
                let terms = [
                    Some(t!(
                        lang,
                        "status-objective-zone",
                        zone = game.zone_name(zone)
                    )),
                    Some(given.stat.label(lang)),
                    Some(t!(
                        lang,
                        "status-crossing",
                        difficulty = given.difficulty.unwrap_or(of_zone)
                    )),
                    given
                        .until
                        .map(|until| t!(lang, "status-objective-until", until)),
                ];
                t!(
                    lang,
                    "status-objective-terms",
                    name,
                    work = given.work,
                    terms = listed(terms.into_iter().flatten())
                )
            }
        }
    }
}
