//! What a tactic's conditions can see.

use crate::engine::CharacterId;
use crate::games::daejeon::rules::Situation;
use crate::games::daejeon::setup::language::Variable;
use crate::text::Word;

/// A position stands as its index. None if there is no such ally or group.
pub fn value_of(variable: Variable, situation: Situation, who: CharacterId) -> Option<i32> {
    let state = situation.state;
    let (character, zone) = (&state.characters[who], state.zone_of(who));
    let allies = || state.allies(who).map(|ally| &state.characters[ally]);
    Some(match variable {
        Variable::Round => situation.round.into(),
        Variable::Pressure => zone.pressure.into(),
        Variable::Position => character.position.index() as i32,
        Variable::Resolve => character.resolve.into(),
        Variable::PhysicalHealth => character.physical.into(),
        Variable::MentalHealth => character.mental.into(),
        Variable::Barrier => zone.barrier.into(),
        Variable::Standing => state.ties[who].standing[zone.groups.first()?].into(),
        Variable::Organization => state.groups[zone.groups.first()?].organization.into(),
        Variable::AllyPosition => allies().map(|ally| ally.position).min()?.index() as i32,
        Variable::AllyPhysicalHealth => allies().map(|ally| ally.physical).min()?.into(),
        Variable::AllyMentalHealth => allies().map(|ally| ally.mental).min()?.into(),
    })
}
