//! Events as the Keeper would post them: every die, purchase and consequence.

use crate::engine::{CharacterId, Id};
use crate::games::evergreen::Evergreen;
use crate::games::evergreen::rules::events::{Basis, Event};
use crate::games::evergreen::state::{Bond, Conditions, Course};
use crate::games::evergreen::terms::*;
use crate::text::{Lang, Word, listed, t};
use crate::view::{Sentence, say};

pub fn narrate(game: &Evergreen, event: &Event, lang: Lang) -> Sentence {
    let name = |who| game.name(who);
    let bond_name =
        |who: CharacterId, bond: u8| &game.file.party[who.index()].bonds[usize::from(bond)].name;
    let held = |now: Conditions| {
        t!(
            lang,
            "tell-held",
            minor = now[Degree::Minor],
            serious = now[Degree::Serious],
            critical = now[Degree::Critical]
        )
    };
    match *event {
        Event::Starts { who } => {
            let start = &game.start[who];
            let dice = Stat::ALL.iter().map(|&stat| {
                format!(
                    "{} {}",
                    stat.label(lang),
                    game.file.party[who.index()].die(stat).key()
                )
            });
            let points = Counter::ALL
                .iter()
                .map(|&counter| format!("{} {}", counter.label(lang), start.points(counter)));
            let burdens = Track::ALL
                .iter()
                .filter(|&&track| start.on(track).gravest() > Degree::None);
            let burdens =
                burdens.map(|&track| format!("{} ({})", track.label(lang), held(start.on(track))));
            Sentence::new(
                "starts",
                format!(
                    "{}: {}.",
                    name(who),
                    listed(dice.chain(points).chain(burdens))
                ),
            )
        }
        Event::Round {
            slot,
            course: Course::Won,
        } => say!(
            lang,
            new,
            "scene-over",
            scene = game.file.scenes[slot.scene].name
        ),
        Event::Round {
            slot,
            course: Course::Defused,
        } => say!(
            lang,
            new,
            "scene-defused",
            scene = game.file.scenes[slot.scene].name
        ),
        Event::Round {
            slot,
            course: Course::Skipped,
        } => say!(
            lang,
            new,
            "scene-skipped",
            scene = game.file.scenes[slot.scene].name
        ),
        Event::Round { slot, .. } => {
            let scene = &game.file.scenes[slot.scene];
            say!(
                lang,
                new,
                "scene",
                scene = scene.name,
                kind = scene.kind.label(lang),
                repeat = slot.repeat,
                repeats = scene.repeat
            )
        }
        Event::Compelled { who } => {
            let (turned, _) = game.file.party[who.index()].strongest_compel();
            say!(lang, new, "trait-turns", name = name(who), turned)
        }
        Event::Rolls {
            who,
            basis,
            purchase,
            is_hindered,
            faces,
            outcome,
        } => {
            let (pool, faces) = (purchase.pool, &faces[..purchase.pool.count.into()]);
            let basis = match basis {
                Basis::Stat(stat) => stat.label(lang),
                Basis::Bond(bond) => bond_name(who, bond).clone(),
                Basis::Points(counter) => counter.label(lang),
            };
            let paid = (purchase.cost > 0).then(|| t!(lang, "tell-paid", points = purchase.cost));
            let terms = std::iter::once(basis)
                .chain(is_hindered.then(|| t!(lang, "hindered")))
                .chain(purchase.describe(lang))
                .chain(paid);
            let dice = faces.iter().enumerate().map(|(index, face)| {
                format!(
                    "d{} [{face}]",
                    if index == 0 { pool.first } else { pool.others }
                )
            });
            let kept = if pool.keeps_highest {
                faces.iter().max()
            } else {
                faces.iter().min()
            };
            let dice = listed(dice)
                + &kept
                    .filter(|_| pool.count > 1)
                    .map_or(String::new(), |kept| format!(" → {kept}"));
            say!(
                lang,
                new,
                "rolls",
                name = name(who),
                terms = listed(terms),
                dice,
                outcome = outcome.label(lang)
            )
            .with_dice(faces)
        }
        Event::Points {
            who,
            counter,
            from,
            to,
        } => {
            say!(
                lang,
                consequence,
                "points",
                name = name(who),
                counter = counter.label(lang),
                from,
                to
            )
        }
        Event::Takes {
            who,
            track,
            degree,
            now,
        } => {
            say!(
                lang,
                consequence,
                "takes",
                name = name(who),
                track = track.label(lang),
                degree = degree.label(lang),
                now = held(now)
            )
        }
        Event::Eased { who, track, now } => {
            say!(
                lang,
                consequence,
                "eased",
                name = name(who),
                track = track.label(lang),
                now = held(now)
            )
        }
        Event::ClockSet { who, clock } => say!(
            lang,
            consequence,
            "clock",
            name = name(who),
            track = clock.track.label(lang),
            degree = clock.degree.label(lang),
            days = clock.days
        )
        .with_dice(&[clock.days]),
        Event::TakenOut { who } => say!(lang, consequence, "taken-out", name = name(who)),
        Event::LosesControl { who } => say!(lang, consequence, "affect", name = name(who)),
        Event::Progress { total, goal } => say!(lang, consequence, "progress", total, goal),
        Event::TalksDown { who } => say!(lang, consequence, "talks-down", name = name(who)),
        Event::Defused => say!(lang, new, "defused"),
        Event::Won => say!(lang, consequence, "won"),
        Event::BondRefuses { who, bond } => {
            say!(
                lang,
                new,
                "bond-refuses",
                name = name(who),
                bond = bond_name(who, bond)
            )
        }
        Event::ForcesBond { who } => say!(lang, consequence, "forces-bond", name = name(who)),
        Event::BondChanges { who, bond, now } => {
            let (name, bond) = (name(who), bond_name(who, bond));
            match now {
                Bond { die: None, .. } => say!(lang, consequence, "bond-breaks", name, bond),
                Bond {
                    die: Some(die),
                    quarrels: 0,
                    ..
                } => {
                    say!(
                        lang,
                        consequence,
                        "bond-changes",
                        name,
                        bond,
                        die = die.key()
                    )
                }
                Bond {
                    die: Some(die),
                    quarrels,
                    ..
                } => {
                    say!(
                        lang,
                        consequence,
                        "bond-quarrel",
                        name,
                        bond,
                        die = die.key(),
                        strained = die.larger_by(quarrels).unwrap_or(Die::D12).key()
                    )
                }
            }
        }
        Event::Power {
            who,
            strength,
            is_wild: false,
        } => say!(lang, consequence, "power", name = name(who), strength),
        Event::Power {
            who,
            strength,
            is_wild: true,
        } => {
            say!(lang, consequence, "wild-power", name = name(who), strength)
        }
        Event::HoldsBack { who } => say!(lang, new, "does-not-risk", name = name(who)),
        Event::Backfires { who } => say!(lang, consequence, "backfire", name = name(who)),
        Event::Blocks { who } => say!(lang, consequence, "blocks", name = name(who)),
        Event::Cripples { who } => say!(lang, consequence, "aims", name = name(who)),
        Event::Chokes { who, hold } => say!(lang, consequence, "chokes", name = name(who), hold),
        Event::Flees { who } => say!(lang, consequence, "flees", name = name(who)),
        Event::Wounds {
            degree,
            total,
            needed,
        } => {
            say!(
                lang,
                consequence,
                "strikes",
                degree = degree.label(lang),
                total,
                needed
            )
        }
    }
}
