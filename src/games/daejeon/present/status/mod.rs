//! Where everyone stands in a live game, for the GM or for the players.

mod stakes;

use super::summary::action_bonus;
use super::{history, particulars};
use crate::engine::{CharacterId, Id, Set};
use crate::games::daejeon::Daejeon;
use crate::games::daejeon::rules::{Modifier, Situation};
use crate::games::daejeon::setup::Exit;
use crate::games::daejeon::setup::file::CharacterFile;
use crate::games::daejeon::terms::*;
use crate::live::{Audience, Status};
use crate::text::{Lang, Word, listed, t};
use serde_json::{Value, json};
use std::collections::BTreeSet;

/// These zones, and those beside them.
pub fn in_sight(game: &Daejeon, occupied: Set<ZoneId>) -> Set<ZoneId> {
    occupied
        | occupied
            .flat_map(|zone| game.map.exits(zone))
            .map(|exit| exit.to)
            .collect()
}

struct Board<'a> {
    game: &'a Daejeon,
    is_for_gm: bool,
    /// The zones that the reader may know of.
    known: Set<ZoneId>,
    lang: Lang,
}

pub fn status(game: &Daejeon, audience: Audience, lang: Lang) -> Status {
    let (is_for_gm, occupied) = (audience == Audience::Gm, game.start.roster.occupied);
    let known = if is_for_gm {
        game.zones().collect()
    } else {
        in_sight(game, occupied)
    };
    let board = Board {
        game,
        is_for_gm,
        known,
        lang,
    };
    let others = (known - occupied).filter(|&zone| Some(zone) != game.goal);
    let others = listed(others.map(|zone| {
        format!(
            "{} {}",
            game.zone_name(zone),
            game.start.zones[zone].pressure
        )
    }));
    let others = (!others.is_empty()).then(|| {
        t!(
            lang,
            if is_for_gm {
                "status-elsewhere"
            } else {
                "status-nearby"
            },
            zones = others
        )
    });
    let places = occupied
        .map(|zone| board.zone(zone))
        .chain(others)
        .filter(|_| !game.file.has_ended());
    // A post does not repeat what is over, until it sums the game up.
    let tells_all = is_for_gm || game.file.has_ended();
    let groups = board
        .groups()
        .filter(|&group| tells_all || game.start.groups[group].size > 0);
    let objectives = board
        .objectives()
        .filter(|&objective| tells_all || !board.is_missed(objective));
    let stakes = Vec::from_iter(
        groups
            .map(|group| board.group(group))
            .chain(objectives.map(|objective| board.objective(objective))),
    );
    Status {
        party: board.party().map(|who| board.character(who)).collect(),
        scene: places.chain(board.goal()).chain(stakes.clone()).collect(),
        stakes,
        ending: game.file.has_ended().then(|| ending(game, audience, lang)),
        state: board.for_a_program(),
    }
}

/// How a game that is over came out.
pub fn ending(game: &Daejeon, audience: Audience, lang: Lang) -> String {
    let outcome = |own: &CharacterFile| match own.fate {
        Some(Fate::Dead) => "dead",
        Some(Fate::Turned) => "turned",
        _ if audience == Audience::Gm && own.is_lost(&game.rules) => "bitten",
        Some(Fate::Escaped) => "escaped",
        None if !game.file.is_in_play(own) => "unfound",
        None if game.goal.is_some() => "stranded",
        None => "alive",
    };
    let lists = [
        "escaped", "alive", "stranded", "unfound", "bitten", "turned", "dead",
    ]
    .into_iter()
    .filter_map(|kind| {
        let names = listed(
            game.file
                .party
                .iter()
                .filter(|own| outcome(own) == kind)
                .map(|own| &own.name),
        );
        (!names.is_empty()).then(|| t!(lang, format!("ending-{kind}"), names))
    });
    Vec::from_iter(
        [t!(lang, "ending", round = game.file.start_round - 1)]
            .into_iter()
            .chain(lists),
    )
    .join(" ")
}

impl Board<'_> {
    /// Nobody has seen those who are still to be found.
    fn party(&self) -> impl Iterator<Item = CharacterId> {
        self.game
            .party()
            .filter(|&who| self.is_for_gm || !self.game.start.roster.unfound.contains(who))
    }

    fn character(&self, who: CharacterId) -> String {
        let Self { game, lang, .. } = *self;
        let (given, own, sheet) = (
            &game.file.party[who.index()],
            &game.start.characters[who],
            &game.sheets[who],
        );
        let name = &given.name;
        match given.fate {
            Some(Fate::Dead) => return t!(lang, "history-dead", name),
            Some(Fate::Turned) => return t!(lang, "history-turned", name),
            Some(Fate::Escaped) if self.is_for_gm && given.is_lost(&game.rules) => {
                return t!(lang, "history-escaped-bitten", name);
            }
            Some(Fate::Escaped) => return t!(lang, "history-escaped", name),
            None if sheet.awaits.is_some() => return history::awaited(game, who, lang),
            None => {}
        }
        let now = self.now();
        let actions = Stat::ALL
            .iter()
            .map(|&stat| (stat.label(lang), action_bonus(game, who, stat).total()));
        let defence = now
            .choose_defence(who)
            .filter(|_| own.position != Position::Safe);
        let bonuses = actions.filter(|_| !own.is_helpless()).chain(
            defence
                .map(|(stat, bonus)| (t!(lang, "status-defence", stat = stat.label(lang)), bonus)),
        );
        let bonuses =
            listed(bonuses.map(|(label, bonus)| format!("{label} {}", lang.modifier(bonus))));
        let of_most =
            |health: i8, stat| format!("{}/{}", lang.plain(health.into()), sheet.max_health(stat));
        let line = t!(
            lang,
            "status-character",
            name,
            zone = game.zone_name(own.zone),
            position = own.position.label(lang),
            physical = of_most(own.physical, Stat::Physical),
            mental = of_most(own.mental, Stat::Mental),
            resolve = own.resolve
        );
        let bonuses = (!bonuses.is_empty()).then(|| t!(lang, "status-bonuses", bonuses));
        let facts = bonuses
            .into_iter()
            .chain(self.passing_modifiers(who).filter(|_| !own.is_helpless()))
            .chain(particulars::sentences(game, who, lang).filter(|_| !own.is_helpless()))
            .chain(self.troubles(who));
        Vec::from_iter([line].into_iter().chain(facts)).join(" ")
    }

    /// What in the character's bonuses is not on their sheet.
    fn passing_modifiers(&self, who: CharacterId) -> Option<String> {
        let Self { game, lang, .. } = *self;
        let of_stat = |&stat: &Stat| Vec::from_iter(action_bonus(game, who, stat).items());
        let items = Vec::from_iter(Stat::ALL.iter().flat_map(of_stat));
        let term = |&wanted: &Modifier| {
            let (_, value) = items.iter().find(|(modifier, _)| *modifier == wanted)?;
            let term = format!("{} {}", lang.modifier(*value), wanted.label(lang));
            match wanted {
                Modifier::Stat | Modifier::Aspect | Modifier::Flaw => None,
                Modifier::Insight => Some(t!(lang, "status-insight", term)),
                _ => Some(term),
            }
        };
        let terms = listed(Modifier::ALL.iter().filter_map(term));
        (!terms.is_empty()).then(|| t!(lang, "status-counted", terms))
    }

    fn troubles(&self, who: CharacterId) -> impl Iterator<Item = String> {
        let Self { game, lang, .. } = *self;
        let (given, own) = (&game.file.party[who.index()], &game.start.characters[who]);
        let ends = own
            .strains
            .rounds_left()
            .iter()
            .map(|&left| (game.file.start_round - 1 + u16::from(left)).min(game.file.rounds));
        let ends = BTreeSet::from_iter(ends);
        let bite = given.bitten_in.filter(|_| self.is_for_gm).map(|round| {
            match game.file.turning_round(round) {
                Some(turns) => t!(
                    lang,
                    "status-bitten-turns",
                    turns = turns.max(game.file.start_round.into())
                ),
                None => t!(lang, "status-bitten"),
            }
        });
        let facts = [
            match own.position {
                _ if own.is_helpless() => Some(t!(lang, "status-helpless")),
                Position::UnderCrowd if !game.rules.self_rescue => {
                    Some(t!(lang, "status-under-crowd"))
                }
                Position::UnderCrowd | Position::Grabbed => Some(t!(lang, "status-grabbed")),
                Position::Pinned => Some(t!(lang, "status-pinned")),
                _ => None,
            },
            own.is_strained().then(|| {
                let until = ends.iter().map(|&round| t!(lang, "status-until", round));
                t!(
                    lang,
                    "status-strained",
                    count = ends.len(),
                    until = listed(until)
                )
            }),
            (given.pending || own.is_broken()).then(|| t!(lang, "status-reaction")),
            bite,
        ];
        facts.into_iter().flatten()
    }

    fn zone(&self, id: ZoneId) -> String {
        let Self { game, lang, .. } = *self;
        let (zone, sheet) = (&game.start.zones[id], &game.zone_sheets[id]);
        let percent = lang.plain(sheet.growth.value() * 100.0);
        let facts = [
            Some(t!(
                lang,
                "status-pressure",
                pressure = zone.pressure,
                difficulty = sheet.difficulty(zone.pressure)
            )),
            (self.is_for_gm && sheet.growth.is_possible())
                .then(|| t!(lang, "status-growth", percent)),
            (zone.barrier > 0).then(|| t!(lang, "status-barrier", integrity = zone.barrier)),
            (zone.cover > Position::Steady)
                .then(|| t!(lang, "status-cover", position = zone.cover.label(lang))),
            zone.is_route_ready.then(|| {
                t!(
                    lang,
                    "status-route-ready",
                    bonus = lang.modifier(game.rules.route_bonus)
                )
            }),
        ];
        let exits = listed(game.map.exits(id).iter().map(|exit| self.exit(id, exit)));
        let exits = if exits.is_empty() {
            exits
        } else {
            format!(" {}", t!(lang, "status-exits", exits))
        };
        format!(
            "{}: {}.{exits}",
            game.zone_name(id),
            listed(facts.into_iter().flatten())
        )
    }

    fn now(&self) -> Situation<'_, '_> {
        Situation {
            game: self.game,
            state: &self.game.start,
            round: self.game.file.start_round,
        }
    }

    /// It is named only to those who may know of it.
    fn goal(&self) -> Option<String> {
        let Self { game, lang, .. } = *self;
        let (goal, last) = (
            game.goal.filter(|_| !game.file.has_ended())?,
            game.file.rounds,
        );
        let aim = match self.known.contains(goal) {
            true => t!(lang, "status-goal", zone = game.zone_name(goal), last),
            false => t!(lang, "status-goal-unseen", last),
        };
        Some(if game.file.must_escape {
            format!("{aim} {}", t!(lang, "status-must-escape"))
        } else {
            aim
        })
    }

    fn exit(&self, from: ZoneId, exit: &Exit) -> String {
        let Self { game, lang, .. } = *self;
        let (round, gate) = (
            game.file.start_round,
            exit.gate
                .map(|gate| game.start.gates[gate])
                .unwrap_or_default(),
        );
        let facts = [
            match exit.is_open_in(round) {
                false if self.is_for_gm && exit.opens > round => {
                    Some(t!(lang, "status-opens", round = exit.opens))
                }
                false if exit.opens > round => Some(t!(lang, "status-shut")),
                is_open => (!is_open).then(|| t!(lang, "status-closed")),
            },
            (gate.work_left > 0).then(|| t!(lang, "status-locked", work = gate.work_left)),
            self.now()
                .crossing_difficulty(from, exit)
                .map(|difficulty| match gate.work_left {
                    0 => t!(lang, "status-crossing", difficulty),
                    // A bare difficulty here would be taken for the lock's.
                    _ => t!(lang, "status-crossing-later", difficulty),
                }),
            (gate.door > 0).then(|| t!(lang, "status-door", integrity = gate.door)),
        ];
        match listed(facts.into_iter().flatten()) {
            facts if facts.is_empty() => game.zone_name(exit.to).clone(),
            facts => format!("{} ({facts})", game.zone_name(exit.to)),
        }
    }

    fn for_a_program(&self) -> Value {
        let game = self.game;
        let character = |who: CharacterId| {
            let (given, own) = (&game.file.party[who.index()], &game.start.characters[who]);
            let zone = game
                .goal
                .filter(|_| given.fate == Some(Fate::Escaped))
                .unwrap_or(own.zone);
            let mut state = json!({
                "name": given.name,
                "zone": game.zone_name(zone),
                "position": own.position,
                "health": { "physical": own.physical, "mental": own.mental },
                "resolve": own.resolve,
                "fate": given.fate,
            });
            if self.is_for_gm {
                state["bitten"] = given.has_been_bitten().into();
                if given.joins.is_some() {
                    state["found"] = game.sheets[who].awaits.is_none().into();
                }
            }
            state
        };
        let zone = |id: ZoneId| json!({ "name": game.zone_name(id), "pressure": game.start.zones[id].pressure });
        let group = |id: GroupId| {
            let own = &game.start.groups[id];
            let (name, zone) = (game.group_name(id), game.zone_name(self.zone_of(id)));
            json!({ "name": name, "zone": zone, "size": own.size, "helpless": own.helpless, "organization": own.organization })
        };
        json!({
            "party": Value::from_iter(self.party().map(character)),
            "zones": Value::from_iter(self.known.map(zone)),
            "groups": Value::from_iter(self.groups().map(group)),
        })
    }
}
