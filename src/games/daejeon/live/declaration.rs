//! An action as a player declares it.

use super::keys::{QUOTES, by_a_part, character};
use crate::engine::CharacterId;
use crate::games::daejeon::Daejeon;
use crate::games::daejeon::players::lines_in;
use crate::games::daejeon::rules::events::Target;
use crate::games::daejeon::rules::{Plan, Situation, Whom};
use crate::games::daejeon::setup::language::Line;
use crate::games::daejeon::setup::past::named;
use crate::games::daejeon::terms::{Action, Position, Stat};
use crate::text::{Lang, Word, suggestion, t, words};

words! {
    pub enum Improvised: "improvised" {
        Check = "check" | "проверка",
    }
}

const SEPARATORS: [char; 5] = [':', ',', '.', '—', '-'];
const HARDEST: i32 = 100;

#[derive(Clone, PartialEq)]
pub enum Declaration {
    Action(Line),
    /// With no difficulty, it is against the zone's. The text says what is attempted, and may be empty.
    Check(Stat, Option<i32>, String),
}

impl Declaration {
    pub fn read(text: &str, game: &Daejeon, lang: Lang) -> Result<Self, String> {
        let words = Vec::from_iter(text.split_whitespace());
        if words
            .first()
            .and_then(|first| Improvised::parse(first))
            .is_some()
        {
            let form = || t!(lang, "check-form", stats = Stat::VOCABULARY.listed(lang));
            return Self::check(&words[1..]).ok_or_else(form);
        }
        let mut line = Line::parse(text).map_err(|fault| {
            let opening = (1..words.len())
                .rev()
                .find_map(|count| Line::parse(&words[..count].join(" ")).ok());
            if let Some(Line { action, .. }) = opening
                .as_ref()
                .filter(|line| !line.action.can_name_a_zone() && !line.action.can_name_whom())
            {
                return t!(lang, "action-takes-no-target", action = action.spelt(lang));
            }
            let (cause, fix) = fault.explain(lang);
            let is_unknown = opening.is_none().then(|| t!(lang, "action-or-check"));
            Vec::from_iter([cause, fix].into_iter().chain(is_unknown)).join("; ")
        })?;
        if line.condition.is_some() {
            return Err(t!(lang, "action-has-condition"));
        }
        let zones = Vec::from_iter(game.zones().map(|zone| game.zone_name(zone).clone()));
        let is_a_character = |name: &String| {
            character(name, game).is_some()
                && named(&game.file.groups, name, |group| &group.name).is_none()
        };
        let is_for_a_character =
            line.action.is_social() && line.whom.as_ref().is_some_and(is_a_character);
        let names = [
            (
                &mut line.whom,
                game.file.names_for(line.action),
                "unknown-whom",
            ),
            (&mut line.to, zones, "unknown-zone"),
        ];
        for (name, known, unknown) in names {
            let Some(name) = name else { continue };
            let found = named(&known, name, |one| one)
                .or(named(&known, name.trim_matches(QUOTES), |one| one))
                .or_else(|| by_a_part(name, known.iter()).map(|place| &known[place]));
            let fix = || match named(&game.file.groups, name, |group| &group.name) {
                Some(_) => t!(lang, "group-is-not-led"),
                None if is_for_a_character => t!(lang, "order-names-no-character"),
                None => suggestion(name, known.iter().map(String::as_str), lang),
            };
            *name = found
                .ok_or_else(|| format!("{}; {}", t!(lang, unknown, name = name.as_str()), fix()))?
                .clone();
        }
        Ok(Self::Action(line))
    }

    /// `physical 14: force the lock`, where all but the stat may be left out.
    fn check(words: &[&str]) -> Option<Self> {
        let bare = |index: usize| {
            words
                .get(index)
                .map(|word| word.trim_end_matches(SEPARATORS))
        };
        let stat = Stat::parse(bare(0)?)?;
        let is_number = |word: &&str| {
            word.starts_with(|letter: char| letter.is_ascii_digit() || "+-−".contains(letter))
        };
        let difficulty = match bare(1)
            .filter(is_number)
            .filter(|_| !words[0].ends_with(':'))
        {
            Some(number) => Some(
                number
                    .parse()
                    .ok()
                    .filter(|number| (1..=HARDEST).contains(number))?,
            ),
            None => None,
        };
        let deed = words[1 + usize::from(difficulty.is_some())..].join(" ");
        let deed = deed.trim_matches(|letter| SEPARATORS.contains(&letter) || letter == ' ');
        Some(Self::Check(stat, difficulty, deed.to_owned()))
    }

    pub fn spelt(&self, lang: Lang) -> String {
        match self {
            Self::Action(line) => line.spelt(lang),
            Self::Check(stat, difficulty, deed) => {
                let deed = if deed.is_empty() {
                    String::new()
                } else {
                    format!(": {deed}")
                };
                let against =
                    difficulty.map_or(String::new(), |difficulty| format!(" {difficulty}"));
                format!(
                    "{} {}{against}{deed}",
                    Improvised::Check.spelt(lang),
                    stat.spelt(lang)
                )
            }
        }
    }

    /// None if it is not possible.
    pub fn plan<'game>(&self, now: Situation<'game, '_>, who: CharacterId) -> Option<Plan<'game>> {
        match self {
            Self::Action(line) => {
                let named = line
                    .to
                    .as_ref()
                    .map(|zone| now.game.file.zone_id(Some(zone)));
                // A player who says "move" means now, even where the route would wait.
                let to =
                    named.or_else(|| now.next_zone(who).filter(|_| line.action.can_name_a_zone()));
                let whom = Whom::named(line.whom.as_ref(), now.game);
                let by_way_of = |to| now.plan_for(who, line.action, to, &whom);
                // One who says "work" means the lock that is here, even where the route goes round it.
                let exits = now.game.map.exits(now.state.characters[who].zone).iter();
                let mut others = exits
                    .filter(|_| line.action == Action::Work && named.is_none())
                    .filter_map(|exit| by_way_of(Some(exit.to)));
                by_way_of(to).or_else(|| others.next().filter(|_| others.next().is_none()))
            }
            Self::Check(stat, difficulty, _) => (now.state.characters[who].position
                > Position::UnderCrowd)
                .then(|| Plan::Improvise(*stat, difficulty.unwrap_or(now.difficulty(who)))),
        }
    }

    /// With all that it can name named.
    pub fn of(plan: Plan, game: &Daejeon) -> Self {
        if let Plan::Improvise(stat, difficulty) = plan {
            return Self::Check(stat, Some(difficulty), String::new());
        }
        let (action, target) = plan.declared();
        let to = match target {
            Target::Zone(zone) => Some(zone),
            _ => plan.exit().map(|exit| exit.to),
        };
        Self::Action(Line {
            whom: target
                .name(game)
                .filter(|_| action.can_name_whom())
                .cloned(),
            to: to
                .filter(|_| action.can_name_a_zone())
                .map(|zone| game.zone_name(zone).clone()),
            ..Line::bare(action)
        })
    }

    /// Each thing that the rules would let a character do, once.
    pub fn possible(now: Situation, who: CharacterId) -> Vec<Self> {
        let mut possible = Vec::new();
        for line in lines_in(now.state.characters[who].zone, now.game) {
            let whole = Self::Action(line)
                .plan(now, who)
                .map(|plan| Self::of(plan, now.game));
            possible.extend(whole.filter(|whole| !possible.contains(whole)));
        }
        possible
    }
}
