//! The mistakes that a module or a branching story can have, and the warnings about its map.

use crate::games::{self, testing::draft};

const MODULE: &str = "
    goal = 'train'
    party = ['Ada']
    zone = [{ name = 'hall', exits = ['train', 'room'] }, 'room', 'train']
    objective = [{ name = 'child', zone = 'room' }]
";
const STORY: &str = "
    system = 'evergreen-state'
    party = ['Ada']
    scene = [{ name = 'A', move = 'rest' }, { name = 'B', move = 'insist' }, { name = 'C', move = 'fight' }]
";

#[track_caller]
fn assert_refused(toml: &str, cases: &[(&str, &str)]) {
    for (settings, told) in cases {
        let problems = games::load(draft(toml, settings)).err().expect(settings);
        let rendered = problems.render(false, 200);
        assert!(
            rendered.contains(told) && rendered.contains("--> "),
            "{settings}\n{rendered}"
        );
        assert_eq!(
            rendered.matches("error: ").count(),
            1,
            "{settings}\n{rendered}"
        );
    }
}

#[test]
fn each_mistake_in_a_module_is_located_and_told_once() {
    let doubling =
        "tactics.a=[wait,wait,wait,wait,wait]; tactics.b=[a,a,a,a,a]; tactic=[b,b,b,b,idle]";
    assert_refused(
        MODULE,
        &[
            ("goal=none; must_escape=true", "needs a goal"),
            ("avoid=[train]", "is the goal"),
            ("avoid=[room]", "holds the objective `child`"),
            ("avoid=[rooom]", "did you mean `room`"),
            ("objective.child.zone=train", "is in the goal"),
            ("objective.child.zone=none", "`zone` is missing"),
            ("objective.child.who=[Bo]", "nobody in the party is called"),
            ("objective.child.work=0", "from 1 to"),
            (
                "objective=[{name=a, zone=room}, {name=A, zone=room}]",
                "`A`",
            ),
            (
                "event=[{name=a, round=1, zone=room}, {name=a, round=2, zone=room}]",
                "`a`",
            ),
            ("event=[{round=3, until=2, zone=room}]", "begins in round 3"),
            (
                "event=[{round=3, zone=room}]; event.1.round=2",
                "from 0 to 0",
            ),
            (
                "zone.hall.exits.room.door={defence=9, integrity=0}",
                "from 1 to",
            ),
            (
                "zone.hall.exits.room.opens=5; zone.room.exits=[{to=hall, closes=4}]",
                "before it opens",
            ),
            ("party.Ada.flaws=[{name=a, penalty=-1}]", "from 0 to 20"),
            ("tactic=[move to rooom]", "did you mean `room`"),
            ("tactic=[wait if zone == attic]", "no zone called `attic`"),
            ("tactic=[basik]", "did you mean `basic`"),
            ("tactics.team=[calm, team]", "team → team"),
            (doubling, "limit of 100"),
        ],
    );
}

#[test]
fn each_mistake_in_a_branching_story_is_located_and_told_once() {
    assert_refused(
        STORY,
        &[
            ("scene.B.if_won=C", "does not come before"),
            ("scene.C.unless_won=A", "cannot be won"),
            ("scene.C.if_won=D", "no scene called `D`"),
            ("scene.B.goal=3; scene.B.opponent={}", "not both"),
            ("scene.B.trigger_at=3", "without a `trigger`"),
        ],
    );
}

#[test]
fn a_map_that_would_mislead_draws_its_warning_and_a_sound_one_none() {
    const FIXED: &str = "route=quietest";
    let door = "zone.hall.exits.room.door={defence=9, integrity=1}";
    let fork = "zone=[{name=hall, exits=[room, attic]}, {name=room, exits=[train]}, {name=attic, exits=[train]}, train]; objective=[]";
    for (settings, warning) in [
        (vec![""], None),
        (vec![fork], None),
        (
            vec![fork, FIXED],
            Some("tie: through `room` and through `attic`"),
        ),
        (vec![fork, FIXED, "zone.attic.pressure=1"], None),
        (vec!["zone.hall.exits.train.closes=9"], None),
        (
            vec![FIXED, "zone.hall.exits.train.closes=9"],
            Some("closes for good after round 9"),
        ),
        (vec![FIXED, "zone.hall.exits.train.closes=10"], None),
        (vec![door], Some("No crowd can reach the door")),
        (
            vec![door, "zone.room.pressure=5"],
            Some("No crowd can reach the door"),
        ),
        (
            vec![door, "zone.room.spread=1; zone.room.pressure=1"],
            Some("No crowd can reach"),
        ),
        (vec![door, "zone.room.spread=1; zone.room.growth=0.1"], None),
        (
            vec![door, "rules.crowd.spread=1; zone.train.pressure=3"],
            None,
        ),
        (
            vec!["zone.hall.exits=[train]; zone.room.exits=[train]"],
            Some("to this objective"),
        ),
        (
            vec!["npc=[{name=Su-an, size=0, helpless=1}]"],
            Some("Nobody in `Su-an` is able"),
        ),
    ] {
        let scenario = games::load(draft(MODULE, &settings.join(";"))).unwrap();
        let told: Vec<String> = scenario
            .warnings
            .sentences()
            .map(|(place, remark)| (place, remark.to_string()))
            .map(|(_, text)| text)
            .collect();
        assert_eq!(told.len(), warning.iter().len(), "{settings:?}: {told:?}");
        assert!(
            told.concat().contains(warning.unwrap_or_default()),
            "{told:?}"
        );
    }
}
