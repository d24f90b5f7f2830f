//! A page for each character, with their own numbers worked in.

use super::{Author, DEFENCE_RULINGS, pressures};
use crate::engine::{CharacterId, Id, Set};
use crate::games::daejeon::Daejeon;
use crate::games::daejeon::meters::PERILOUS;
use crate::games::daejeon::present::particulars;
use crate::games::daejeon::rules::Situation;
use crate::games::daejeon::setup::file::CharacterFile;
use crate::games::daejeon::state::State;
use crate::games::daejeon::terms::*;
use crate::text::{Lang, Word, capitalised, listed, t};
use crate::view::{Block, Cell, Page};

/// A cell from the position, the defence's modifier and the pressure.
type CellOf<'a> = dyn Fn(Position, Option<i32>, u8) -> Cell + 'a;

const MOST_PARTICULAR_ROWS: usize = 3;

pub fn cards(game: &Daejeon, lang: Lang) -> Vec<Page> {
    // A card would give away someone who is still to be found.
    game.party()
        .filter(|&who| !game.start.roster.unfound.contains(who))
        .map(|who| {
            Author {
                rules: &game.rules,
                lang,
            }
            .card(game, who)
        })
        .collect()
}

impl Author<'_> {
    fn card(&self, game: &Daejeon, who: CharacterId) -> Page {
        let (lang, start, given) = (
            self.lang,
            &game.start.characters[who],
            &game.file.party[who.index()],
        );
        let stats = || {
            let stat = |&stat: &Stat| {
                (
                    format!(
                        "{} {}",
                        capitalised(&stat.label(lang)),
                        lang.modifier(game.action_bonus(who, stat))
                    ),
                    game.action_bonus(who, stat),
                )
            };
            let now = Situation {
                game,
                state: &game.start_alone(who),
                round: 0,
            };
            let own = particulars::rolls(now, who, lang)
                .into_iter()
                .take(MOST_PARTICULAR_ROWS);
            let own = own.map(|(labels, bonus)| {
                (
                    format!("{} {}", capitalised(&labels), lang.modifier(bonus)),
                    bonus,
                )
            });
            Stat::ALL.iter().map(stat).chain(own)
        };
        let checks = |id, band| {
            Block::grid(
                id,
                lang,
                stats(),
                self.difficulties(),
                |&bonus, &difficulty| self.at_least(band, bonus, difficulty),
            )
        };
        let defences = |id: &str, standing, positions: &[Position], cell: &CellOf| {
            let row = |&position: &Position| {
                let modifier = game.defence_modifier(who, position, standing);
                (
                    format!(
                        "{} {}",
                        capitalised(&position.label(lang)),
                        modifier.map_or("—".into(), |total| lang.modifier(total))
                    ),
                    (position, modifier),
                )
            };
            Block::grid(
                id,
                lang,
                positions.iter().rev().map(row),
                pressures(),
                |&(position, modifier), &pressure| cell(position, modifier, pressure),
            )
        };
        let in_reach = PERILOUS
            .iter()
            .rposition(|&position| self.rules.chance_of_bite(position, None, 1) > 0.0)
            .unwrap_or(0);
        let social = game.action_bonus(who, Stat::Social);
        let standings = (1..=game.sheets[who].max_health(Stat::Social).clamp(1, 6))
            .rev()
            .map(|standing| {
                let bonus = social + self.rules.modifier_of_standing(standing);
                (format!("{standing}: {}", lang.modifier(bonus)), bonus)
            });
        let numbers = t!(
            lang,
            "card-numbers",
            physical = start.physical,
            mental = start.mental,
            resolve = start.resolve
        );
        let standing = game.standing_worth_using(who);
        // Alone, and beside it with a group, for one who is better off so.
        let both_ways = |id: &str, positions: &[Position], cell: &CellOf, note: String| {
            let social =
                standing.map(|_| defences(&format!("{id}-social"), standing, positions, cell));
            Vec::from_iter(
                [defences(id, None, positions, cell).noted(note)]
                    .into_iter()
                    .chain(social),
            )
        };
        let mut holds = both_ways(
            "card-hold",
            PERILOUS,
            &|_, modifier, pressure| self.holds(modifier, pressure),
            t!(lang, "ask-card-hold-note"),
        );
        if let Some(standing) = standing {
            holds[1].note = t!(
                lang,
                "ask-card-social-note",
                organization = self.rules.defence_needs,
                standing
            );
        }
        let hurt = both_ways(
            "card-hurt",
            PERILOUS,
            &|position, modifier, pressure| self.hurt(position, modifier, pressure),
            t!(
                lang,
                "ask-bite-under-note",
                damage = self.rules.crush_damage
            ),
        );
        let bite = |position, modifier, pressure| {
            Cell::fear(
                self.rules.chance_of_bite(position, modifier, pressure),
                lang,
            )
        };
        let bites = both_ways("card-bite", &PERILOUS[..=in_reach], &bite, String::new());
        let order = Block::grid(
            "card-order",
            lang,
            standings,
            pressures(),
            |&bonus, &pressure| self.order_done(bonus, pressure),
        );
        let mut rows = vec![
            vec![
                checks("card-check", Band::Success).noted(numbers),
                checks("card-bargain", Band::Marginal).noted(traits(given, lang)),
            ],
            holds,
            hurt,
            bites,
        ];
        match standing {
            Some(_) => rows.push(vec![order]),
            None => rows[3].push(order),
        }
        Page {
            title: given.name.clone(),
            rows,
            rulings: [&DEFENCE_RULINGS[..], &["npc.partial", "injury.applies"]].concat(),
        }
    }
}

/// An aspect that never helps is a flaw, whichever list the file has it in.
fn traits(given: &CharacterFile, lang: Lang) -> String {
    let shown = |name: &String, modifier: i32, stats: &[Occasion]| match modifier {
        0 => name.clone(),
        _ if Stat::ALL.iter().all(|&stat| stats.contains(&stat.into())) => {
            format!("{name} {}", lang.modifier(modifier))
        }
        _ => format!(
            "{name} {} ({})",
            lang.modifier(modifier),
            listed(stats.iter().map(|stat| stat.label(lang)))
        ),
    };
    let aspects = |helps: bool| {
        let alike = given
            .aspects
            .iter()
            .filter(move |aspect| (aspect.bonus > 0) == helps);
        alike.map(|aspect| {
            let name = aspect.uses.map_or(aspect.name.clone(), |left| {
                t!(lang, "item-left", name = aspect.name, left)
            });
            shown(&name, aspect.bonus.into(), &aspect.helps)
        })
    };
    let flaws = given
        .flaws
        .iter()
        .map(|flaw| shown(&flaw.name, -i32::from(flaw.penalty), &flaw.hinders));
    let (aspects, flaws) = (
        listed(aspects(true).take(6)),
        listed(flaws.chain(aspects(false)).take(4)),
    );
    let sentences = [
        (!aspects.is_empty()).then(|| t!(lang, "card-aspects", aspects)),
        (!flaws.is_empty()).then(|| t!(lang, "card-flaws", flaws)),
    ];
    Vec::from_iter(sentences.into_iter().flatten()).join(" ")
}

/// A character's own modifiers as the game begins.
impl Daejeon {
    /// With no group there to help or hinder.
    fn start_alone(&self, who: CharacterId) -> State {
        let mut state = self.start.clone();
        state.zone_of_mut(who).groups = Set::EMPTY;
        state
    }

    fn action_bonus(&self, who: CharacterId, stat: Stat) -> i32 {
        let situation = Situation {
            game: self,
            state: &self.start_alone(who),
            round: 0,
        };
        situation
            .for_action(who, stat, situation.bonus(who, stat))
            .total()
    }

    /// The best standing that they can start with, if the social defence then beats their own.
    fn standing_worth_using(&self, who: CharacterId) -> Option<i8> {
        let given = &self.file.party[who.index()];
        let fame = if given.recognised == Some(false) {
            0
        } else {
            given.social
        };
        let usual = given
            .health
            .social
            .unwrap_or(self.rules.starting_standing + fame);
        let with = |group| {
            given
                .standing
                .as_ref()
                .and_then(|all| all.get(self.group_name(group)).copied())
        };
        let best = self
            .groups()
            .map(|group| with(group).unwrap_or(usual))
            .max()
            .unwrap_or(usual);
        let best = best.min(self.sheets[who].max_health(Stat::Social));
        let modifier = |standing| self.defence_modifier(who, Position::Steady, standing);
        (modifier(Some(best)) > modifier(None)).then_some(best)
    }

    /// Alone, or at this standing with a group that will help. None if they could make no defence.
    fn defence_modifier(
        &self,
        who: CharacterId,
        position: Position,
        standing: Option<i8>,
    ) -> Option<i32> {
        let mut state = self.start_alone(who);
        if let Some(standing) = standing {
            let group = GroupId::new(0);
            state.ties[who].standing[group] = standing;
            state.zone_of_mut(who).groups = Set::of(group);
            state.roster.protective = Set::of(group);
        }
        state.characters[who].position = position;
        let (_, modifier) = Situation {
            game: self,
            state: &state,
            round: 0,
        }
        .choose_defence(who)?;
        Some(modifier)
    }
}
