//! Written tactics, compiled: for each zone and position, only the lines that could fire there.

use super::conditions::{Conditions, Next};
use super::team;
use crate::engine::{
    Better, CharacterId, Family, Gauges, Id, MetricId, Metrics, Per, Results, Set,
};
use crate::games::daejeon::Daejeon;
use crate::games::daejeon::rules::events::Grounds;
use crate::games::daejeon::rules::{Decision, Plan, Player, Situation, Stance, Whom};
use crate::games::daejeon::setup::file::{CharacterFile, File, TacticRef};
use crate::games::daejeon::setup::language::{Line, Variable};
use crate::games::daejeon::setup::splicing::{Ending, NamedTactic, Playbook};
use crate::games::daejeon::terms::{Action, Consent, MAX_ZONES, Position, Route, ZoneId};
use crate::scenario::key_of;
use crate::text::Word;
use std::collections::BTreeMap;

/// A tactic that at least one character plays.
pub struct Tactic {
    /// Where its lines are, as `--set` spells it; or a built-in tactic's name.
    pub key: String,
    /// With other tactics spliced in.
    pub lines: Vec<Line>,
    /// For each line, the key of the list that it is written in and its place there. None for a
    /// built-in line.
    pub written_at: Vec<Option<(String, usize)>>,
    pub ending: Ending,
    pub players: Vec<CharacterId>,
    /// How often each line is used; after the last, how often none is and the character waits.
    pub uses: Gauges,
}

/// For each zone and position, where a tactic's candidates begin.
type Entries = Per<ZoneId, [u32; 8], MAX_ZONES>;

/// A line that could fire.
struct Candidate {
    action: Action,
    to: Option<ZoneId>,
    whom: Whom,
    grounds: Grounds,
    uses: MetricId,
    condition: Next,
}

#[derive(Default)]
pub struct Tactics {
    pub all: Vec<Tactic>,
    /// Those for whom `team` decides what their lines leave open.
    with_team: Set<CharacterId>,
    /// Those for whom it weighs bargains and compels, which the skilled are among.
    weighing: Set<CharacterId>,
    /// How often it takes each action. None if it plays nobody.
    pub team_uses: Option<Gauges>,
    entries: Box<Per<CharacterId, Entries>>,
    candidates: Vec<Candidate>,
    conditions: Conditions,
}

/// A character's tactic as written, and its key.
fn written<'a>(character: &'a CharacterFile, file: &'a File) -> (String, NamedTactic<'a>) {
    let unnamed = |lines: &'a [String]| NamedTactic {
        name: "",
        lines: lines.iter().map(String::as_str).collect(),
        is_built_in: false,
    };
    match (&character.tactic, &file.tactic) {
        (Some(TacticRef::Lines(lines)), _) => (
            key_of(&["party", &character.name, "tactic"]),
            unnamed(lines),
        ),
        (None, TacticRef::Lines(lines)) => ("tactic".into(), unnamed(lines)),
        (Some(TacticRef::Named(name)), _) | (None, TacticRef::Named(name)) => {
            let tactic = Playbook(&file.tactics)
                .find(name)
                .expect("the review has found every tactic");
            (
                if tactic.is_built_in {
                    name.clone()
                } else {
                    key_of(&["tactics", name])
                },
                tactic,
            )
        }
    }
}

impl Tactic {
    fn new(key: String, written: &NamedTactic, file: &File, metrics: &mut Metrics) -> Self {
        let spliced = Playbook(&file.tactics)
            .splice(written, usize::MAX)
            .expect("the review has spliced every tactic");
        let subjects = (0..spliced.lines.len())
            .map(|line| format!("{key}.{line}"))
            .chain((spliced.ending != Ending::Team).then(|| format!("{key}.none")));
        let uses = metrics.counters(Family::mean("uses", Better::Higher).detail(), subjects);
        let keyed = |(name, index): (String, usize)| {
            (
                if name.is_empty() {
                    key.clone()
                } else {
                    key_of(&["tactics", &name])
                },
                index,
            )
        };
        let (lines, written_at) = spliced
            .lines
            .into_iter()
            .map(|line| (line.line, line.written_at.map(keyed)))
            .unzip();
        Self {
            key,
            lines,
            written_at,
            ending: spliced.ending,
            players: Vec::new(),
            uses,
        }
    }

    /// Whether it could ever choose the action.
    pub fn has(&self, action: Action) -> bool {
        self.ending != Ending::Wait || self.lines.iter().any(|line| line.action == action)
    }
}

impl Tactics {
    pub fn compile(game: &Daejeon, metrics: &mut Metrics) -> Self {
        let mut all: Vec<Tactic> = Vec::new();
        for (who, character) in game.party().zip(&game.file.party) {
            let (key, written) = written(character, &game.file);
            let index = all
                .iter()
                .position(|tactic| tactic.key == key)
                .unwrap_or_else(|| {
                    all.push(Tactic::new(key, &written, &game.file, metrics));
                    all.len() - 1
                });
            all[index].players.push(who);
        }
        let can_cover_improve = all.iter().any(|tactic| tactic.has(Action::FindAdvantage));
        let ending_in = |ending: Ending| -> Set<CharacterId> {
            let tactics = all.iter().filter(|tactic| tactic.ending == ending);
            tactics
                .flat_map(|tactic| tactic.players.iter().copied())
                .collect()
        };
        let with_team = ending_in(Ending::Team);
        let team_uses = (!with_team.is_empty()).then(|| {
            let family = Family::mean("team", Better::Higher)
                .detail()
                .by(Action::VOCABULARY);
            metrics.counters(family, Action::VOCABULARY.keys())
        });
        let mut tactics = Self {
            with_team,
            weighing: with_team | ending_in(Ending::Skill),
            team_uses,
            ..Self::default()
        };
        for tactic in &all {
            let entries = tactics.sift(tactic, game, can_cover_improve);
            tactic
                .players
                .iter()
                .for_each(|&who| tactics.entries[who] = entries);
        }
        Self { all, ..tactics }
    }

    fn sift(&mut self, tactic: &Tactic, game: &Daejeon, can_cover_improve: bool) -> Entries {
        let compile = |(index, line): (usize, &Line)| Candidate {
            action: line.action,
            to: line.to.as_ref().map(|zone| game.file.zone_id(Some(zone))),
            whom: Whom::named(line.whom.as_ref(), game),
            grounds: Grounds::Line(index as u8),
            uses: tactic.uses.of(index),
            condition: line.condition.as_ref().map_or(Next::TRUE, |condition| {
                self.conditions
                    .compile(condition, Next::TRUE, Next::FALSE, &game.file)
            }),
        };
        let mut lines: Vec<Candidate> = tactic.lines.iter().enumerate().map(compile).collect();
        lines.push(Candidate {
            action: Action::Wait,
            to: None,
            whom: Whom::ANYONE,
            grounds: Grounds::NoLineApplies,
            uses: tactic.uses.of(lines.len()),
            condition: Next::TRUE,
        });

        let mut entries = Entries::default();
        for zone in game.zones() {
            let best = if can_cover_improve {
                Position::Safe
            } else {
                game.start.zones[zone].best_position()
            };
            let fits_zone = |line: &&Candidate| might_be_possible(line.action, line.to, zone, game);
            let lines: Vec<&Candidate> = lines.iter().filter(fits_zone).collect();
            for &position in Position::ALL {
                entries[zone][position.index()] = self.candidates.len() as u32;
                let known = |variable| match variable {
                    Variable::Position => Some(position.index() as i32),
                    Variable::Zone => Some(zone.index() as i32),
                    _ => None,
                };
                for &line in &lines {
                    let condition = self.conditions.given(line.condition, known);
                    let fits_position = game.lookup.actions_from(position).contains(line.action)
                        && (line.action != Action::HoldPosition || position < best);
                    if fits_position && condition != Next::FALSE {
                        self.candidates.push(Candidate { condition, ..*line });
                    }
                }
            }
        }
        entries
    }

    /// The file's own lines, by the key of their list and their place in it, and whether anybody
    /// ever used each.
    pub fn own_lines(&self, results: &Results) -> BTreeMap<(&str, usize), (&Line, bool)> {
        let mut lines = BTreeMap::new();
        for tactic in &self.all {
            for (index, (line, written_at)) in
                tactic.lines.iter().zip(&tactic.written_at).enumerate()
            {
                if let Some((key, place)) = written_at {
                    let (_, is_used) = lines.entry((key.as_str(), *place)).or_insert((line, false));
                    *is_used |= results.of(tactic.uses.of(index)).value > 0.0;
                }
            }
        }
        lines
    }

    /// Those of [`Tactics::own_lines`] that nobody used, list by list.
    pub fn unused(&self, results: &Results) -> BTreeMap<&str, BTreeMap<usize, &Line>> {
        let mut unused = BTreeMap::<_, BTreeMap<_, _>>::new();
        for ((key, place), (line, is_used)) in self.own_lines(results) {
            if !is_used {
                unused.entry(key).or_default().insert(place, line);
            }
        }
        unused
    }

    /// For an action that a line or the table has chosen. None to keep to habit.
    #[inline(always)]
    pub fn stance_on(&self, situation: Situation, who: CharacterId, plan: Plan) -> Option<Stance> {
        if !self.weighing.contains(who) {
            return None;
        }
        team::stance_on(situation, who, plan)
    }

    /// The first line whose condition holds and whose action is possible. The last is always a wait.
    #[inline(always)]
    fn first_line<'game>(
        &self,
        situation: Situation<'game, '_>,
        who: CharacterId,
    ) -> (&Candidate, Plan<'game>) {
        let character = &situation.state.characters[who];
        let first = self.entries[who][character.zone][character.position.index()];
        for candidate in &self.candidates[first as usize..] {
            if (candidate.condition == Next::TRUE
                || self.conditions.holds(candidate.condition, situation, who))
                && let Some(plan) = situation.plan_from_a_fit_position(
                    who,
                    candidate.action,
                    candidate.to,
                    &candidate.whom,
                )
            {
                return (candidate, plan);
            }
        }
        unreachable!("every tactic ends with a wait, which is always possible")
    }

    /// What the character's lines would have them do. None if no line applies.
    #[inline(never)]
    pub fn scripted<'game>(
        &self,
        situation: Situation<'game, '_>,
        who: CharacterId,
    ) -> Option<Plan<'game>> {
        let (line, plan) = self.first_line(situation, who);
        (line.grounds != Grounds::NoLineApplies).then_some(plan)
    }

    pub fn of(&self, who: CharacterId) -> &Tactic {
        self.all
            .iter()
            .find(|tactic| tactic.players.contains(&who))
            .expect("every character has a tactic")
    }
}

/// The first line that applies; failing that, `team` or a wait.
impl Player for Tactics {
    #[inline(always)]
    fn choose<'game>(&self, situation: Situation<'game, '_>, who: CharacterId) -> Decision<'game> {
        let (line, plan) = self.first_line(situation, who);
        if line.grounds == Grounds::NoLineApplies
            && self.with_team.contains(who)
            && let Some(uses) = self.team_uses
        {
            return team::decide(situation, who, uses);
        }
        Decision {
            stance: self.stance_on(situation, who, plan),
            plan,
            grounds: line.grounds,
            counted_in: line.uses,
        }
    }

    fn consent(&self, situation: Situation, who: CharacterId) -> Consent {
        match self.weighing.contains(who) {
            true => team::consent(situation, who),
            false => Consent::Accept,
        }
    }
}

/// False only if the action can never be possible in this zone. The rules decide; this just spares
/// a player from asking them.
pub fn might_be_possible(action: Action, to: Option<ZoneId>, zone: ZoneId, game: &Daejeon) -> bool {
    let some_way = |suits: &dyn Fn(u16) -> bool| match to {
        Some(to) => game
            .map
            .exit(zone, to)
            .is_some_and(|exit| suits(game.map.work(exit))),
        None if game.file.route == Route::Watchful => game
            .map
            .exits(zone)
            .iter()
            .any(|exit| suits(game.map.work(exit))),
        None => game
            .routes
            .out_of(zone)
            .any(|exit| suits(game.map.work(exit))),
    };
    let mut neighbours = game.map.exits(zone).iter();
    match action {
        _ if action.is_social() && game.file.groups.is_empty() => false,
        Action::Carry | Action::Escort | Action::Rescue | Action::Calm
            if game.file.party.len() == 1 =>
        {
            false
        }
        Action::Move | Action::Carry | Action::Escort | Action::PrepareRoute => some_way(&|_| true),
        Action::Work | Action::Task => some_way(&|work| work > 0),
        Action::Retreat | Action::Redirect | Action::Divert => {
            neighbours.any(|exit| Some(exit.to) != game.goal)
        }
        Action::Objective => game
            .objectives
            .iter()
            .any(|objective| objective.zone == zone),
        Action::HoldBack => game.zone_sheets[zone].can_grow,
        Action::Barricade => game.zone_sheets[zone].materials,
        _ => true,
    }
}
