//! Each move and rule with scripted dice, against values worked out from the book.

mod branching;
mod days;
mod fights;

use crate::engine::CharacterId;
use crate::games::evergreen::Evergreen;
use crate::games::evergreen::terms::{Die, Spending};
use crate::games::testing::{Rehearsal, draft};

const ALONE: &str = "system = 'evergreen-state'\nparty = ['Casey']\nscene = [{ name = 'S', move = 'overcome', repeat = 30 }]";
const WITH_ROBIN: &str = "party=[Casey, Robin]";
const WITH_MOM: &str = "party.Casey.bonds=[{name=Mom, die=d8}]; scene.S.bond=Mom";

/// A game and the rounds played of it.
struct Week(Rehearsal<Evergreen>, u16);

#[track_caller]
fn week(kind: &str, settings: &[&str]) -> Week {
    // Fixed habits, so that a script knows which dice will be asked for.
    let (party, rest): (Vec<&str>, Vec<&str>) = settings
        .iter()
        .flat_map(|each| each.split(';'))
        .partition(|setting| setting.trim().starts_with("party="));
    let habits = "party.*.spend=advantage; party.*.fight=attack";
    let is_own = |habit: &&str| {
        let key = habit
            .trim()
            .trim_start_matches("party.*")
            .split('=')
            .next()
            .unwrap();
        party.iter().any(|party| party.contains(&key[1..]))
    };
    let habits = habits.split(';').filter(|habit| !is_own(habit));
    let settings = Vec::from_iter(party.iter().copied().chain(habits).chain(rest));
    let draft = draft(
        ALONE,
        &format!("scene.S.move={kind}; {}", settings.join(";")),
    );
    Week(
        Rehearsal::begin(
            Evergreen::load(&draft)
                .unwrap_or_else(|problems| panic!("{}", problems.render(false, 100)))
                .0,
            &[],
        ),
        0,
    )
}

impl Week {
    #[track_caller]
    fn plays(&mut self, faces: &[u8]) -> &mut Self {
        self.1 += 1;
        self.0.round(self.1, faces);
        self
    }

    #[track_caller]
    fn expect(&mut self, metrics: &str) -> &mut Self {
        self.0.expect(metrics);
        self
    }

    fn bond(&self) -> Option<Die> {
        self.0.state[CharacterId(0)].bonds[0].die
    }
}

#[test]
fn overcome_has_three_outcomes_and_both_a_failure_and_a_condition_give_a_point() {
    for (face, wounds, stress) in [(2, 0, 1), (3, 1, 2), (4, 1, 2), (5, 3, 3)] {
        week("overcome", &[]).plays(&[face]).expect(&format!(
            "burden.wound.Casey={wounds} counter.stress.Casey={stress}"
        ));
    }
}

#[test]
fn advantages_keep_the_lowest_of_up_to_three_dice_and_a_hindrance_the_higher_of_two() {
    let gifted =
        "party.Casey.traits=[a, b, c, {name=d, helps=[limbic]}]; party.Casey.counters.stress=5";
    week("overcome", &[gifted])
        .plays(&[8, 2, 7])
        .expect("roll.full=1 counter.stress.Casey=3");
    week("overcome", &["scene.S.hindrance=true"])
        .plays(&[1, 5])
        .expect("roll.failure=1");
    week(
        "overcome",
        &["scene.S.hindrance=true; party.Casey.traits=[a]"],
    )
    .plays(&[1])
    .expect("roll.full=1 counter.stress.Casey=0");
    week("overcome", &[gifted, "scene.S.hindrance=true"])
        .plays(&[8, 8, 1])
        .expect("roll.full=1 counter.stress.Casey=2");
}

#[test]
fn each_habit_buys_what_it_should() {
    let rules = &week("overcome", &[]).0.game.rules;
    let bought = |habit, die, traits, points: usize| {
        let by_points = rules.purchases_by_points(habit, die, traits, false);
        let purchase = by_points[points.min(by_points.len() - 1)];
        (purchase.advantages, purchase.pool.first, purchase.cost)
    };
    assert_eq!(bought(Spending::Never, Die::D8, 2, 9), (0, 8, 0));
    assert_eq!(
        [2, 3, 9].map(|points| bought(Spending::Step, Die::D8, 2, points)),
        [(0, 8, 0), (0, 6, 3), (0, 6, 3)]
    );
    assert_eq!(bought(Spending::Step, Die::D4, 2, 9), (0, 4, 0));
    // A failure is 1 in 4 with an advantage, and 1 in 3 with a step.
    assert_eq!(
        [3, 4].map(|points| bought(Spending::Best, Die::D8, 1, points)),
        [(1, 8, 1), (1, 6, 4)]
    );
    // A d4 cannot fail, which no number of d6 can match.
    assert_eq!(bought(Spending::Best, Die::D6, 2, 3), (0, 4, 3));
}

#[test]
fn a_compel_hinders_and_its_point_can_buy_the_hindrance_off() {
    let hothead =
        "party.Casey.traits=[{name=a, helps=[limbic], compel=0.5}]; party.Casey.counters.stress=0";
    week("overcome", &[hothead])
        .plays(&[0, 1])
        .plays(&[1, 1, 2])
        .expect("counter.stress.Casey=1");
    week(
        "overcome",
        &[hothead, "party.Casey.traits.a.helps=[reptile]"],
    )
    .plays(&[1, 1])
    .expect("counter.stress.Casey=0");
}

#[test]
fn conditions_merge_and_a_critical_one_hinders() {
    let mut week = week(
        "overcome",
        &["party.Casey.conditions.wound={minor=5, serious=1}"],
    );
    week.expect("burden.wound.Casey=8 counter.stress.Casey=1")
        .plays(&[3])
        .expect("critical.wound.Casey=1 counter.stress.Casey=2");
    week.plays(&[1, 3]).expect("roll.partial=2");
}

#[test]
fn one_critical_condition_too_many_takes_a_character_out() {
    let frail = "party.Casey.reptile=d12; party.Casey.conditions.wound={critical=1, serious=2}; scene.S.trigger=stress";
    week("overcome", &[frail])
        .expect("survivors=1")
        .plays(&[5, 5])
        .expect("wipe=1 loss_scene.S=1 powers.Casey=0 counter.stress.Casey=3");
    week("overcome", &[frail, "rules.condition.out_at=at"])
        .expect("survivors=0 loss_cause.start=1");
    week(
        "overcome",
        &["party.Casey.conditions.addiction.critical=50"],
    )
    .expect("survivors=1");
}

#[test]
fn endure_loses_control_on_a_failure_and_wounds_if_it_is_physical() {
    week("endure", &[])
        .plays(&[4])
        .expect("affects.Casey=0")
        .plays(&[5])
        .expect("affects.Casey=1 burden.emotion.Casey=4 counter.emotion.Casey=4");
    week("endure", &["scene.S.stat=reptile"])
        .plays(&[5])
        .expect("burden.wound.Casey=3");
    week(
        "endure",
        &["scene.S.track=addiction; scene.S.stakes.fail=critical"],
    )
    .plays(&[5])
    .expect("critical.addiction.Casey=1 counter.stress.Casey=2");
}

#[test]
fn an_opponent_answers_until_it_is_out() {
    // 2 options are a serious wound, 3 a serious and a minor; a failure draws graver harm.
    let mut fight = week("fight", &[]);
    fight
        .plays(&[3])
        .expect("burden.wound.Casey=1 won.S=0")
        .plays(&[5])
        .expect("burden.wound.Casey=4");
    fight
        .plays(&[1])
        .expect("burden.wound.Casey=4 won.S=1")
        .plays(&[])
        .expect("rounds=3");
    week(
        "fight",
        &["party.Casey.weapon=true; scene.S.opponent.toughness=4"],
    )
    .plays(&[1])
    .expect("won.S=1");
}

#[test]
fn each_fighting_habit_spends_its_options_its_own_way() {
    week("fight", &["party.Casey.fight=guard"])
        .plays(&[1])
        .plays(&[3])
        .plays(&[3])
        .expect("burden.wound.Casey=0 won.S=0")
        .plays(&[3])
        .expect("won.S=1");
    week("fight", &["party.Casey.fight=choke"])
        .plays(&[3])
        .plays(&[5])
        .plays(&[3])
        .expect("won.S=0")
        .plays(&[3])
        .expect("won.S=1");
    week("fight", &["party.Casey.fight=flee; scene.S.trigger=stress"])
        .plays(&[3])
        .plays(&[])
        .expect("burden.wound.Casey=0 powers.Casey=0 rounds=1");
    week("fight", &[WITH_ROBIN, "party.Casey.fight=aim"])
        .plays(&[3, 5])
        .expect("burden.wound.Casey=0 burden.wound.Robin=1")
        .plays(&[1, 3])
        .expect("won.S=1");
}

#[test]
fn opening_up_eases_the_gravest_emotion_of_another_and_what_is_left_improves_the_bond() {
    let talk = |load: &str, face: u8| {
        let mut week = week(
            "open-up",
            &[
                WITH_ROBIN,
                WITH_MOM,
                &format!("party.Robin.conditions.emotion={load}"),
            ],
        );
        week.0.with(&[face], |trial| {
            trial.make_move(
                CharacterId(0),
                &trial.game.scenes[0],
                &crate::games::evergreen::players::Habits,
            )
        });
        (week.0.metric("burden.emotion.Robin"), week.bond().unwrap())
    };
    assert_eq!(talk("{critical=1}", 1), (3, Die::D8));
    assert_eq!(talk("{critical=1, serious=2}", 1), (9, Die::D8));
    assert_eq!(talk("{serious=1, minor=1}", 1), (1, Die::D8));
    assert_eq!(talk("{serious=1, minor=1}", 3), (3, Die::D8));
    assert_eq!(talk("{serious=1}", 3), (3, Die::D6));
    assert_eq!(talk("{}", 1), (0, Die::D4));
}

#[test]
fn insist_analyze_and_project_make_progress_and_everyone_plays_out_the_winning_round() {
    for (kind, goal, emotions) in [("insist", 4, 1), ("analyze", 4, 0), ("project", 6, 1)] {
        let mut week = week(kind, &[&format!("scene.S.goal={goal}")]);
        week.plays(&[5])
            .plays(&[3])
            .expect("won.S=0")
            .plays(&[2])
            .expect(&format!("won.S=1 burden.emotion.Casey={emotions}"))
            .plays(&[]);
    }
    week("analyze", &[WITH_ROBIN, "scene.S.goal=3"])
        .plays(&[1, 5])
        .expect("won.S=1 counter.tension.Robin=2");
    week("insist", &[WITH_MOM, "party.Casey.bonds.Mom.hostile=true"])
        .plays(&[1, 5])
        .expect("roll.failure=1");
}

#[test]
fn a_bond_sours_for_a_while_on_a_partial_success_and_for_good_on_a_failure() {
    let mut asking = week(
        "use-bond",
        &[
            WITH_MOM,
            "scene.S.goal=9; party.Casey.traits=[{name=a, compel=1}]; scene.S.hindrance=true",
        ],
    );
    // The 10 shows that the d8 has become a d10.
    assert_eq!(
        asking
            .plays(&[3])
            .plays(&[10])
            .expect("counter.emotion.Casey=1")
            .bond(),
        Some(Die::D10)
    );
    assert_eq!(
        asking
            .plays(&[12])
            .plays(&[12])
            .expect("bonds_broken.Casey=1")
            .plays(&[])
            .expect("rounds=4")
            .bond(),
        None
    );
    let mut forced = week(
        "use-bond",
        &[WITH_MOM, "scene.S.goal=1; party.Casey.force_bonds=true"],
    );
    assert_eq!(forced.plays(&[5]).expect("won.S=1").bond(), Some(Die::D12));
    week(
        "use-bond",
        &[
            WITH_MOM,
            "party.Casey.bonds.Mom.hostile=true; scene.S.stakes.fail=minor",
        ],
    )
    .plays(&[])
    .expect("burden.emotion.Casey=1 rounds=0");
}

#[test]
fn school_is_three_rolls_and_one_trigger() {
    let mut day = week(
        "school",
        &[WITH_MOM, "scene.S.goal=2; scene.S.trigger=tension"],
    );
    assert_eq!(
        day.plays(&[5, 1, 2])
            .expect("burden.emotion.Casey=0 counter.stress.Casey=2 won.S=1 powers.Casey=1")
            .bond(),
        Some(Die::D6)
    );
}

#[test]
fn concentrating_rolls_by_points_and_sets_off_gathers_or_backfires() {
    let rules = &week("concentrate", &[]).0.game.rules;
    assert_eq!(
        [0, 3, 4, 6, 7, 9, 10].map(|points| rules.concentration_die(points).sides()),
        [12, 12, 10, 10, 8, 8, 6]
    );
    let mut trying = week("concentrate", &["party.Casey.conditions.wound.critical=1"]);
    trying
        .plays(&[3])
        .expect("counter.stress.Casey=3")
        .plays(&[12])
        .expect("backfires.Casey=1 powers.Casey=0 counter.stress.Casey=1 burden.wound.Casey=12");
    trying
        .plays(&[1])
        .expect("powers.Casey=1 won.S=1 counter.stress.Casey=0");
}

#[test]
fn a_power_of_ten_points_wounds_everyone() {
    let charged = [
        WITH_ROBIN,
        "party.Casey.counters.emotion=10; party.Robin.counters.emotion=9; scene.S.trigger=emotion",
    ];
    week("overcome", &charged).plays(&[1, 1]).expect(
        "wild.Casey=1 wild.Robin=0 powers.Robin=1 burden.wound.Casey=3 burden.wound.Robin=3",
    );
}

#[test]
fn rest_heals_minor_conditions_at_once_and_graver_ones_by_their_clocks() {
    let hurt =
        "party.Casey.conditions={wound={minor=2, serious=2, critical=1}, addiction={minor=1}}";
    let mut resting = week("rest", &[hurt]);
    resting
        .plays(&[1, 2, 3])
        .expect("burden.wound.Casey=12")
        .plays(&[])
        .expect("burden.wound.Casey=9");
    resting
        .plays(&[])
        .expect("critical.wound.Casey=0 burden.addiction.Casey=1 rounds=3");
    week("rest", &[hurt, "scene.S.treatment=true"])
        .plays(&[6, 6, 12])
        .expect("burden.addiction.Casey=0");
}

#[test]
fn a_new_condition_clears_the_clocks_of_its_track() {
    let scenes = "scene=[{name=a, move=rest}, {name=b, move=overcome}, {name=c, move=rest}]; party.Casey.conditions={wound={serious=1}, emotion={serious=1}}";
    week("rest", &[scenes])
        .plays(&[2, 2])
        .plays(&[3])
        .plays(&[6])
        .expect("burden.wound.Casey=3 burden.emotion.Casey=0");
}

#[test]
fn a_reward_comes_after_the_last_listed_round_to_those_who_took_part() {
    let mut short = week(
        "analyze",
        &[
            WITH_ROBIN,
            "scene.S.repeat=2; scene.S.goal=1; scene.S.reward=2; scene.S.who=[Casey]",
        ],
    );
    short
        .plays(&[1])
        .expect("counter.tension.Casey=1")
        .plays(&[])
        .expect("counter.tension.Casey=3 counter.tension.Robin=1");
    week("school", &["scene.S.repeat=1; scene.S.reward=2"])
        .plays(&[3, 3, 3])
        .expect("counter.stress.Casey=3 counter.emotion.Casey=3 counter.tension.Casey=3");
}
