//! The habit `best`. It tries every way to spend the options, and weighs the chance of winning in
//! time, by blows or by a choke, against the harm taken now and until then.

use crate::engine::{CharacterId, Id};
use crate::games::evergreen::rules::{Blows, HOLD_THAT_CHOKES, Purchases, Situation};
use crate::games::evergreen::setup::rulebook::Rulebook;
use crate::games::evergreen::setup::{CharacterSheet, Scene};
use crate::games::evergreen::terms::{Degree, Outcome, Track};
use crate::text::Word;

/// It looks no further ahead than so many turns of the party, wounds to deal, and turns of one character.
const MOST_TURNS: usize = 48;
const MOST_WOUNDS: usize = 96;
const MOST_OWN_TURNS: usize = 8;
const HOLDS: usize = HOLD_THAT_CHOKES as usize;
/// A win is worth 1, and so is a character. Harm that takes nobody out costs this, times its share of
/// what the character can still bear.
const COST_OF_WEAR: f64 = 0.3;
/// The share of later successes on which a character is expected not to block.
const UNBLOCKED: f64 = 0.5;
/// The worse of the two ways to win still counts for this much.
const FALLBACK: f64 = 0.05;

/// How a fight goes if the party gives everything to one way of winning it.
#[derive(Clone, Copy, Default)]
struct Prospect {
    wins: f64,
    /// The party's turns that draw a blow.
    turns: f64,
}

/// What the party knows of one fight before it begins.
pub struct Outlook {
    /// For each character, the chance of each outcome.
    chances: Vec<[f64; 3]>,
    /// For each character, how much likelier a roll is to fail with no point to spend.
    first_point: Vec<f64>,
    /// By the party's turns left, then by the wounds still to deal.
    by_blows: Vec<Vec<Prospect>>,
    /// For each character, by their turns left and their hold: the chance of no choke.
    unchoked: Vec<[[f64; HOLDS]; MOST_OWN_TURNS + 1]>,
}

impl Outlook {
    pub fn new(
        scene: &Scene,
        sheets: &[CharacterSheet],
        purchases: &[Purchases],
        rules: &Rulebook,
    ) -> Self {
        let chances_with = |points| {
            let of_one = |(who, purchases): (CharacterId, &Purchases)| -> [f64; 3] {
                let odds = rules.odds(
                    purchases
                        .with(points, scene.stat, scene.hindered.contains(who))
                        .pool,
                );
                std::array::from_fn(|outcome| odds.chance(|rolled| rolled.index() == outcome))
            };
            Vec::from_iter(CharacterId::first(sheets.len()).zip(purchases).map(of_one))
        };
        // Wounds and failures bring points, so there is usually one to spend.
        let (chances, fails) = (chances_with(1), Outcome::Failure.index());
        let first_point = chances_with(0)
            .into_iter()
            .zip(&chances)
            .map(|(without, with)| without[fails] - with[fails])
            .collect();
        let blows = scene.who.flat_map(|who| {
            let dealt = rules
                .fight_options
                .map(|options| rules.wounds_of(options, sheets[who.index()].has_weapon));
            let shares = chances[who.index()].map(|chance| chance / scene.who.size() as f64);
            dealt.into_iter().zip(shares)
        });
        let turns = scene.who.size() * usize::from(scene.repeat);
        Self {
            by_blows: by_blows(
                &Vec::from_iter(blows),
                turns,
                rules.wounds_to_win(scene) as usize,
            ),
            unchoked: chances
                .iter()
                .map(|chances| unchoked(chances, rules))
                .collect(),
            first_point,
            chances,
        }
    }

    pub fn best(&self, now: Situation, outcome: Outcome, options: u8) -> Blows {
        let Situation {
            game,
            state,
            scene,
            who,
            ..
        } = now;
        let (rules, party, held) = (&game.rules, &state.party, state[who].hold);
        let turns = party
            .participants(scene)
            .map(|someone| now.turns_left(someone))
            .sum::<usize>();
        let by_blows = &self.by_blows[turns.min(self.by_blows.len() - 1)];
        let by_choke: [Prospect; HOLDS] = std::array::from_fn(|hold| self.by_choke(now, hold));
        let wear = [false, true].map(|is_crippled| self.wear_a_turn(now, is_crippled));
        let worth = |blows: Blows| {
            let dealt = party.progress
                + rules.wounds_of(blows.strikes, game.sheets[who.index()].has_weapon);
            let wounds_left = rules.wounds_to_win(scene).saturating_sub(dealt) as usize;
            let Some(&by_choke) = by_choke
                .get(usize::from(held + blows.hold))
                .filter(|_| wounds_left > 0)
            else {
                return f64::INFINITY;
            };
            let is_crippled = party.is_opponent_crippled || blows.aims;
            let [one, other] = [by_blows[wounds_left.min(by_blows.len() - 1)], by_choke]
                .map(|way| way.wins - way.turns * wear[usize::from(is_crippled)]);
            let harm = if blows.blocks {
                Degree::None
            } else {
                scene.opponent.harm_after(outcome, is_crippled)
            };
            // The prospects count on a point to spend, and a wound may be the only way to get one.
            let lacks_a_point = harm == Degree::None
                && state[who].points(scene.counter) == 0
                && now.turns_left(who) > 0;
            let lack = if lacks_a_point {
                self.first_point[who.index()] / now.turns_left(who) as f64
            } else {
                0.0
            };
            let (better, worse) = (one.max(other), one.min(other));
            better - lack * better.max(0.0) + FALLBACK * worse - now.cost(who, harm)
        };
        let mut best = (f64::NEG_INFINITY, Blows::default());
        for blows in now.ways_to_fight(options).filter(|blows| !blows.flees) {
            let worth = worth(blows);
            if worth > best.0 {
                best = (worth, blows);
            }
        }
        best.1
    }

    /// If the one whose turn it is ends it with this hold.
    fn by_choke(&self, now: Situation, own_hold: usize) -> Prospect {
        let Situation {
            state, scene, who, ..
        } = now;
        let unchoked = |someone: CharacterId, turns: usize| {
            let hold = if someone == who {
                own_hold
            } else {
                state[someone].hold.into()
            };
            self.unchoked[someone.index()][turns][hold]
        };
        // From this turn on, everyone else comes before this character does again.
        let (participants, mut standing, mut turns) = (state.party.participants(scene), 1.0, 0.0);
        for lap in 1..=MOST_OWN_TURNS.min(now.turns_left(who) + 1) {
            for someone in participants.without(who).chain([who]) {
                let before = unchoked(someone, lap - 1);
                if now.turns_left(someone) >= lap && before > 0.0 {
                    standing *= unchoked(someone, lap) / before;
                    turns += standing;
                }
            }
        }
        Prospect {
            wins: 1.0 - standing,
            turns,
        }
    }

    /// What an average turn of the party is expected to cost it.
    fn wear_a_turn(&self, now: Situation, is_crippled: bool) -> f64 {
        let participants = now.state.party.participants(now.scene);
        let wear = |who: CharacterId| {
            let cost = |outcome| now.cost(who, now.scene.opponent.harm_after(outcome, is_crippled));
            let fails = self.chances[who.index()][Outcome::Failure.index()];
            fails * cost(Outcome::Failure) + (1.0 - fails) * UNBLOCKED * cost(Outcome::Partial)
        };
        participants.map(wear).sum::<f64>() / participants.size() as f64
    }
}

impl Situation<'_> {
    /// In this scene, after the present turn.
    fn turns_left(self, someone: CharacterId) -> usize {
        let seating = &self.state.seating;
        usize::from(self.repeats_left())
            + usize::from(seating.place(someone) > seating.place(self.who))
    }

    /// How much more on a track would take someone out, counted in minor conditions.
    pub(super) fn bearable(self, victim: CharacterId, track: Track) -> i32 {
        let merge = self.game.rules.merge;
        let limit = u32::from(self.game.sheets[victim.index()].out_at[track.index()])
            * Degree::Critical.weight(merge);
        limit as i32 - self.state[victim].on(track).weight(merge)
    }

    fn cost(self, victim: CharacterId, harm: Degree) -> f64 {
        match f64::from(harm.weight(self.game.rules.merge))
            / f64::from(self.bearable(victim, self.scene.track))
        {
            1.0.. => 1.0,
            share => COST_OF_WEAR * share,
        }
    }
}

/// `blows` are the wounds that an average turn may deal, each with its chance.
fn by_blows(blows: &[(u32, f64)], turns: usize, wounds: usize) -> Vec<Vec<Prospect>> {
    let wounds = wounds.min(MOST_WOUNDS);
    let with_one_more = |later: &Vec<Prospect>| {
        let prospect = |left: usize| {
            blows
                .iter()
                .fold(Prospect::default(), |sum, &(dealt, chance)| {
                    let after = match left.saturating_sub(dealt as usize) {
                        0 => Prospect {
                            wins: 1.0,
                            turns: 0.0,
                        },
                        left => Prospect {
                            turns: later[left].turns + 1.0,
                            ..later[left]
                        },
                    };
                    Prospect {
                        wins: sum.wins + chance * after.wins,
                        turns: sum.turns + chance * after.turns,
                    }
                })
        };
        Some((0..=wounds).map(prospect).collect())
    };
    let none_left = vec![Prospect::default(); wounds + 1];
    std::iter::successors(Some(none_left), with_one_more)
        .take(turns.min(MOST_TURNS) + 1)
        .collect()
}

fn unchoked(chances: &[f64; 3], rules: &Rulebook) -> [[f64; HOLDS]; MOST_OWN_TURNS + 1] {
    let mut table = [[1.0; HOLDS]; MOST_OWN_TURNS + 1];
    for turns in 1..=MOST_OWN_TURNS {
        table[turns] = std::array::from_fn(|hold| {
            let after = |&outcome: &Outcome| {
                let kept = if outcome == Outcome::Failure { 0 } else { hold };
                let gained = rules.fight_options[outcome.index()].min(rules.hold_limit);
                chances[outcome.index()]
                    * table[turns - 1]
                        .get(kept + usize::from(gained))
                        .unwrap_or(&0.0)
            };
            Outcome::ALL.iter().map(after).sum()
        });
    }
    table
}
