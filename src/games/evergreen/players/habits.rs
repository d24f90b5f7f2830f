//! Ordinary play: each character keeps to the habits on their sheet.

use crate::engine::Id;
use crate::games::evergreen::rules::{Blows, Player, Purchase, Situation, Wager};
use crate::games::evergreen::terms::{Fighting, Outcome};

pub struct Habits;

impl Player for Habits {
    #[inline(always)]
    fn purchase(
        &self,
        now: Situation,
        Wager {
            stat,
            die,
            is_hindered,
        }: Wager,
    ) -> Purchase {
        let (spare, usual) = (
            now.points(stat.counter())
                .saturating_sub(now.sheet().reserve),
            &now.game.purchases[now.who.index()],
        );
        match die {
            None => usual.with(spare, stat, is_hindered),
            Some(die) => usual.to_concentrate(spare, stat, die, is_hindered),
        }
    }

    #[inline(always)]
    fn talks(&self, now: Situation) -> bool {
        now.sheet().fight == Fighting::Talk
    }

    fn blows(&self, now: Situation, outcome: Outcome, options: u8) -> Blows {
        let (game, party) = (now.game, &now.state.party);
        let all_out = Blows {
            strikes: options,
            ..Blows::default()
        };
        let Some(rest) = options.checked_sub(1) else {
            return all_out;
        };
        match now.sheet().fight {
            Fighting::Best => match &game.outlooks[now.scene.index] {
                Some(outlook) if !party.is_won => outlook.best(now, outcome, options),
                _ => all_out,
            },
            Fighting::Flee => Blows::FLIGHT,
            Fighting::Guard => Blows {
                blocks: true,
                strikes: rest,
                ..all_out
            },
            Fighting::Aim if !party.is_opponent_crippled => Blows {
                aims: true,
                strikes: rest,
                ..all_out
            },
            Fighting::Choke => {
                let hold = options.min(game.rules.hold_limit);
                Blows {
                    hold,
                    strikes: options - hold,
                    ..all_out
                }
            }
            Fighting::Aim | Fighting::Attack | Fighting::Talk => all_out,
        }
    }

    fn forces_bond(&self, now: Situation) -> bool {
        now.sheet().forces_bonds
    }

    fn concentrates(&self, _: Situation) -> bool {
        true
    }
}
