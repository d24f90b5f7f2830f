use super::facts::TOPS;
use super::network::{ALL_ROWS, BIAS, STORED, WIDTH};
use super::training::modules::{Author, blank};
use super::*;
use crate::dice::Seed;
use crate::engine::{Changes, Measured};
use crate::games::daejeon::Daejeon;
use crate::games::daejeon::rules::{self, Leaving, Player};
use crate::games::daejeon::setup::file::File;
use crate::sim::trial;

#[test]
fn the_weights_are_for_these_facts_and_no_sum_of_them_overflows() {
    assert_eq!(STORED.len(), 2 * ALL_ROWS * WIDTH, "train them again");
    let weight = |row: usize, unit: usize| {
        i32::from(i16::from_le_bytes(STORED.as_chunks().0[row * WIDTH + unit])).abs()
    };
    for unit in 0..WIDTH {
        let (mut start, mut most) = (0, weight(BIAS, unit));
        for top in TOPS {
            most += (start..start + top)
                .map(|row| weight(row, unit))
                .max()
                .unwrap();
            start += top;
        }
        assert!(most <= i16::MAX.into(), "{most}");
    }
}

#[test]
fn training_gives_the_same_weights_on_any_threads() {
    let on = |threads, games| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
        pool.unwrap().install(|| train(games, &|_, _| {}))
    };
    assert!(on(1, 800) == on(3, 800) && on(1, 800) != on(1, 400));
}

/// Each character's first action, with the zone that it leads to.
fn openings(file: File) -> Vec<(Action, Option<String>)> {
    let game = Daejeon::new(file, Leaving::Allowed);
    let situation = Situation {
        game: &game,
        state: &game.start,
        round: 1,
    };
    let opening = |who| match game.tactics.choose(situation, who).plan {
        plan @ (Plan::Move(exit)
        | Plan::Escort(exit, _)
        | Plan::Carry(exit, _)
        | Plan::Work(exit)) => (plan.declared().0, Some(game.zone_name(exit.to).clone())),
        plan => (plan.declared().0, None),
    };
    game.party().map(opening).collect()
}

/// The change must not alter the first choices in any of many modules.
fn assert_indifferent_to(change: impl Fn(&mut File)) {
    let blank = blank();
    for seed in 0..300 {
        let file = Daejeon::new(Author::new(&blank, Seed(seed)).module(), Leaving::Allowed).file;
        // A fixed route settles its ties by the order of the file.
        let mut file = File {
            route: blank.route,
            ..file
        };
        for group in &mut file.groups {
            group.zone.get_or_insert(file.zones[0].name.clone());
        }
        let mut changed = file.clone();
        change(&mut changed);
        assert_eq!(openings(file), openings(changed), "module {seed}");
    }
}

#[test]
fn it_knows_no_event_to_come() {
    assert_indifferent_to(|file| file.events.clear());
}

#[test]
fn the_order_of_the_zones_in_the_file_does_not_matter() {
    assert_indifferent_to(|file| file.zones.reverse());
}

/// Plays as `team`, and checks each choice against every option that was open.
struct Checked;

impl Player for Checked {
    fn choose<'game>(&self, situation: Situation<'game, '_>, who: CharacterId) -> Decision<'game> {
        let mut view = View::of(situation, who);
        let choice = view.choose(situation, who, &mut { Merits::EVEN });
        let (open, turn) = (view.allowed(situation, who), Turn::of(situation, who));
        let sensible = open.such_that(|option| {
            view.folly_in(turn, view.plan(situation, who, option).unwrap().0)
                .is_none()
        });
        let offered = if sensible.is_empty() {
            open | options::all([Action::Wait])
        } else {
            sensible
        };
        assert!(offered.contains(choice.option), "{:?}", choice.plan);
        situation.game.tactics.choose(situation, who)
    }
}

#[test]
fn there_is_always_an_option_and_a_folly_is_played_only_if_all_are() {
    let blank = blank();
    for seed in (0..1500).map(Seed) {
        let game = Daejeon::new(Author::new(&blank, seed).module(), Leaving::Allowed);
        let mut trial = trial::start(&game, Changes::default());
        for number in 1..=4 {
            trial::reset(&mut trial, seed, number);
            trial::play_on(&mut trial, game.rounds(), |trial| {
                rules::play_round(&game, trial.round, &Checked, trial)
            });
        }
    }
}
