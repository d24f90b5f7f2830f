//! Bonds: using them, straining them and mending them.

use super::{Log, Player, Trial};
use crate::dice::Dice;
use crate::engine::{CharacterId, Id};
use crate::games::evergreen::rules::events::{Basis, Event};
use crate::games::evergreen::setup::Scene;
use crate::games::evergreen::state::Bond;
use crate::games::evergreen::terms::*;

/// This many quarrels make even a d4 a d12, so more need not be counted.
const MOST_QUARRELS: u8 = 4;

impl<D: Dice, O: Log> Trial<'_, D, O> {
    fn change_bond(&mut self, who: CharacterId, bond: u8, change: impl FnOnce(&mut Bond)) -> Bond {
        let slot = &mut self.state[who].bonds[usize::from(bond)];
        let before = *slot;
        change(slot);
        let now = *slot;
        if now != before {
            self.log.add(
                self.game.meters.bonds_broken.of(who.index()),
                now.die.is_none().into(),
            );
            self.log.tell(|| Event::BondChanges { who, bond, now });
        }
        now
    }

    /// A size smaller for good. It never mends a broken bond or ends hostility.
    pub(super) fn improve_bond(&mut self, who: CharacterId, scene: &Scene) {
        if let Some(bond) = scene.bond[who] {
            self.change_bond(who, bond, |bond| bond.die = bond.die.map(Die::smaller));
        }
    }

    /// A size worse for good. Tells whether the bond is still whole.
    fn damage_bond(&mut self, who: CharacterId, bond: u8) -> bool {
        self.change_bond(who, bond, |bond| {
            bond.die = bond.die.and_then(|die| die.larger_by(1))
        })
        .die
        .is_some()
    }

    pub(super) fn use_bond(&mut self, who: CharacterId, scene: &Scene, player: &impl Player) {
        let Some(bond) = scene.bond[who] else { return };
        let Bond {
            die: Some(lasting),
            quarrels,
            is_hostile: false,
        } = self.state[who].bonds[usize::from(bond)]
        else {
            self.log.tell(|| Event::BondRefuses { who, bond });
            return self.pay_stakes(who, scene, Outcome::Failure);
        };
        let die = lasting.larger_by(quarrels).unwrap_or(Die::D12);
        let outcome = self.throw(
            who,
            Basis::Bond(bond),
            self.game.rules.purchase(die, 0, false, false),
            false,
        );
        match outcome {
            Outcome::Full => self.progress(scene, 1),
            Outcome::Partial => {
                self.change_bond(who, bond, |bond| {
                    bond.quarrels = (quarrels + 1).min(MOST_QUARRELS)
                });
                self.progress(scene, 1);
            }
            Outcome::Failure => {
                if self.damage_bond(who, bond) && player.forces_bond(self.situation(who, scene)) {
                    self.count(Choice::ForceBond, 1);
                    self.log.tell(|| Event::ForcesBond { who });
                    self.damage_bond(who, bond);
                    self.progress(scene, 1);
                }
            }
        }
        self.pay_stakes(who, scene, outcome);
        self.trigger(who, scene);
    }
}
