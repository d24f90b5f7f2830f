//! What `team` answers to a compel, for a character whose `compels` leaves that to the player.

use crate::engine::CharacterId;
use crate::games::daejeon::rules::Situation;
use crate::games::daejeon::terms::{Consent, Position};

/// Resolve is worth a step of cover, but not being caught. A refusal that forces a reaction is borne only to keep out of the crowd's grip.
pub fn consent(situation: Situation, who: CharacterId) -> Consent {
    let own = &situation.state.characters[who];
    let is_too_dear = match own.position {
        Position::Exposed => own.mental > situation.game.rules.stress_levels.worn_out,
        Position::Pinned | Position::Grabbed => own.mental > 1,
        _ => false,
    };
    if is_too_dear {
        Consent::Refuse
    } else {
        Consent::Accept
    }
}
