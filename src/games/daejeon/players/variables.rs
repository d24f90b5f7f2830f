//! What a tactic's conditions can see.

use crate::engine::{CharacterId, Id};
use crate::games::daejeon::rules::Situation;
use crate::games::daejeon::setup::language::Variable;
use crate::games::daejeon::terms::Stat;
use crate::text::Word;

/// A position or a zone stands as its index. None if there is no such ally, group or way.
#[inline(always)]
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
        Variable::Zone => character.zone.index() as i32,
        Variable::Difficulty => situation.difficulty(who),
        Variable::NextPressure => state.zones[situation.next_zone(who)?].pressure.into(),
        Variable::Physical => situation.strength(who),
        Variable::Mental => situation.game.sheets[who].bonus(Stat::Mental),
        Variable::Social => situation.game.sheets[who].bonus(Stat::Social),
        Variable::AllyPhysical => state
            .allies(who)
            .map(|ally| situation.strength(ally))
            .min()?,
        Variable::Strained => character.is_strained().into(),
        Variable::Bitten => character.is_bitten.into(),
        Variable::Allies => state.allies(who).size() as i32,
        Variable::Behind => behind(situation, who)? as i32,
        Variable::RoundsLeft => {
            i32::from(situation.game.file.rounds) - i32::from(situation.round) + 1
        }
        Variable::HelplessPeople => state.groups[zone.groups.first()?].helpless.into(),
    })
}

/// How many characters in play are more exits from the goal than `who` is.
pub fn behind(situation: Situation, who: CharacterId) -> Option<usize> {
    let distance = |who: CharacterId| {
        situation
            .game
            .map
            .distance(situation.state.characters[who].zone)
    };
    let own = distance(who)?;
    Some(
        situation
            .state
            .roster
            .in_play
            .filter(|&other| distance(other) > Some(own))
            .count(),
    )
}
