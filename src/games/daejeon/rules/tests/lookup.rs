use super::*;
use crate::games::daejeon::rules::ResolveUses;
use crate::games::daejeon::terms::Bargain;
use crate::text::Word;

/// The book's numbers, and those that stretch the tables as far as a file can.
const RULES: [&str; 3] = [
    "",
    "rules.check.bands=[-20,-19,0,19,20]; rules.defence.bands=[19,20]; rules.resolve.boost=20",
    "rules.defence.bands=[0,1]; rules.defence.tie_holds=false; rules.action.self_rescue=true",
];

#[test]
fn every_table_gives_what_its_rule_gives() {
    for rules in RULES {
        for spend in ["[boost]", "[reroll, hold]", "[boost, reroll, hold]"] {
            let game = night(&[rules, &format!("party.Ada.spend={spend}")]).game;
            let (lookup, rules) = (&game.lookup, &game.rules);
            for number in -150..=150 {
                for &bargain in Bargain::ALL {
                    assert_eq!(
                        *lookup.attempt(number, bargain),
                        rules.attempt(number, bargain)
                    );
                }
                for &position in Position::ALL {
                    for uses in [ResolveUses::NONE, game.sheets[ADA].resolve_uses] {
                        assert_eq!(
                            lookup.blow_after_resolve(position, number, uses),
                            rules.blow_after_resolve(position, number, uses)
                        );
                    }
                }
            }
            for health in -1..=40 {
                assert_eq!(lookup.injury_at(health), rules.injury_at(health));
            }
            for &position in Position::ALL {
                assert_eq!(
                    lookup.position_modifier(position),
                    rules.position_modifier(position)
                );
                assert_eq!(
                    lookup.actions_from(position),
                    rules.actions_from(position, game.leaving)
                );
            }
        }
    }
}
