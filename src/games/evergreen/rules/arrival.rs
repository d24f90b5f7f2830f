//! A scene that is rated for the party as it arrives: the scenes before it are played, and not measured.

use super::{Log, Trial};
use crate::dice::Dice;
use crate::engine::{CharacterId, Id, MetricId, Observer, Set};
use crate::games::evergreen::Evergreen;
use crate::games::evergreen::rules::events::Event;
use crate::games::evergreen::setup::Scene;
use crate::games::evergreen::state::{Character, Course};
use crate::games::evergreen::terms::Degree;

impl Evergreen {
    /// Moves a character's curves from where the file starts them to where they now stand.
    pub fn log_arrival(&self, who: CharacterId, now: &Character, log: &mut impl Observer<Event>) {
        let (meters, merge, given) = (&self.meters, self.rules.merge, &self.start[who]);
        for index in 0..now.conditions.len() {
            let [now_on, given_on] = [now, given].map(|own| own.conditions[index]);
            let critical =
                i32::from(now_on[Degree::Critical] > 0) - i32::from(given_on[Degree::Critical] > 0);
            log.shift(meters.critical[index].of(who.index()), critical);
            log.shift(
                meters.burden[index].of(who.index()),
                now_on.weight(merge) - given_on.weight(merge),
            );
            log.shift(
                meters.points[index].of(who.index()),
                now.counters[index] as i32 - given.counters[index] as i32,
            );
        }
    }
}

impl<D: Dice, O: Log> Trial<'_, D, O> {
    #[inline(never)]
    pub(super) fn unmeasured(&mut self, play: impl FnOnce(&mut Trial<'_, &mut D, ()>)) {
        let state = std::mem::take(&mut self.state);
        let mut quiet = Trial {
            game: self.game,
            round: self.round,
            state,
            dice: &mut self.dice,
            log: (),
        };
        play(&mut quiet);
        self.state = quiet.state;
    }

    /// A game that does not come to the scene ends here, having changed no metric.
    pub(super) fn arrive(&mut self, scene: &Scene, reached: MetricId) {
        let (game, party) = (self.game, &mut self.state.party);
        if party.course == Course::Skipped || party.participants(scene).is_empty() {
            party.lost = game.everyone;
            return;
        }
        // Those who were taken out earlier are only absent.
        party.fled = std::mem::replace(&mut party.lost, Set::EMPTY);
        self.log.add(reached, 1);
        for who in game.everyone {
            game.log_arrival(who, &self.state[who], &mut self.log);
        }
    }
}
