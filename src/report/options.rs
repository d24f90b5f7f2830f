//! The document and the sheets of `options`.

use super::{ranking, tradeoffs};
use crate::analysis::options::{CharacterOptions, Options, WeighedOption};
use crate::engine::{SampleSize, TurnOption, Unit};
use crate::live::Audience;
use crate::model::Loaded;
use crate::stats::Estimate;
use crate::text::{Lang, listed, t};
use crate::view::{Chart, Content, Depth, Document, Plot, Section, Spreadsheet, Table};

/// An option that is possible in a smaller share of a character's turns is left off the screen.
const SELDOM: f64 = 0.05;
const MOST_NAMED: usize = 4;
/// Of the best, and of all.
const MOST_IN_BRIEF: [usize; 2] = [2, 4];
const MOST_BARS: usize = 12;

pub fn document(options: &Options, scenario: &Loaded, lang: Lang) -> Document {
    if let Some(ending) = scenario
        .live()
        .and_then(|live| live.status(Audience::Gm, lang).ending)
    {
        return Document::titled(scenario.title(), lang).lead(Content::Verdict, [ending]);
    }
    let all = || {
        options
            .characters
            .iter()
            .flat_map(|character| &character.options)
    };
    let able = || {
        options
            .characters
            .iter()
            .filter(|character| !character.options.is_empty())
    };
    let hidden = able()
        .map(|character| character.possible_in(0.0).count() - shown(character).len())
        .sum::<usize>();
    let most = all()
        .map(|option| option.placing.trials.games_played())
        .max()
        .unwrap_or(0);
    let is_any_stopped = able().any(|character| {
        character
            .options
            .iter()
            .any(|option| option.placing.trials != character.options[0].placing.trials)
    });
    let notes = [
        Some(t!(lang, "options-places")),
        Some(t!(
            lang,
            "options-success",
            games = lang.games(options.first_rounds)
        )),
        is_any_stopped.then(|| t!(lang, "race-stopped")),
        (hidden > 0).then(|| t!(lang, "options-seldom", count = hidden)),
        scenario.model.lesson().map(|_| t!(lang, "options-skill")),
    ];
    let size = if options.is_exact {
        SampleSize::Exact
    } else {
        SampleSize::Games(most)
    };
    let title = t!(
        lang,
        "options-title",
        title = scenario.title(),
        round = options.round
    );
    let tables = Vec::from_iter(able().map(|character| table(character, options, |_| true, lang)));
    let in_brief = |character: &CharacterOptions| {
        let few = few_that_matter(character);
        let count = shown(character).len() - few.len();
        Table {
            title: String::new(),
            note: if count > 0 {
                t!(lang, "options-more", count)
            } else {
                String::new()
            },
            ..table(
                character,
                options,
                |option| few.contains(&&option.action),
                lang,
            )
        }
    };
    let declared = options.declared.iter().map(|one| {
        let message = if one.is_ever_possible {
            "options-declared"
        } else {
            "options-declared-in-vain"
        };
        t!(
            lang,
            message,
            name = one.name,
            action = action_label(&one.option, None, lang)
        )
    });
    size.document(title, "race-provenance", options.seed, lang)
        .lead(
            Content::Verdict,
            options
                .characters
                .iter()
                .map(|character| verdict(character, options, lang)),
        )
        .with(
            Depth::Summary,
            Content::Table,
            able().filter(|_| tables.len() == 1).map(in_brief),
        )
        .lead(
            Content::Chart,
            able().next().map(|_| chart(able(), options, lang)),
        )
        .detail(Content::Table, tables)
        .lead(Content::Note, declared.chain([t!(lang, "options-premise")]))
        .detail(Content::Note, notes.into_iter().flatten())
}

/// The best, the one that tempts the character, and then the first of each lower place.
fn few_that_matter(character: &CharacterOptions) -> Vec<&String> {
    let [most_of_the_best, most] = MOST_IN_BRIEF;
    let mut few = Vec::from_iter(
        character
            .best()
            .take(most_of_the_best)
            .map(|option| &option.action),
    );
    let mut others = Vec::from_iter(character.usual().filter(|option| !option.placing.tied));
    others.dedup_by_key(|option| option.placing.rank);
    let in_conflict = character
        .conflict
        .iter()
        .flat_map(|conflict| [&conflict.for_party, &conflict.for_self]);
    for action in in_conflict.chain(others.into_iter().map(|option| &option.action)) {
        few.extend(Some(action).filter(|action| few.len() < most && !few.contains(action)));
    }
    few
}

/// `escort: Ji-ho → Stairs`. An action that follows the route says so, where another names the same exit.
fn label(character: &CharacterOptions, weighed: &WeighedOption, lang: Lang) -> String {
    let own = bare_label(weighed, lang);
    let is_namesake =
        |other: &WeighedOption| other.option.to.is_some() && bare_label(other, lang) == own;
    if weighed.option.to.is_none() && character.possible_in(0.0).any(is_namesake) {
        t!(lang, "options-by-route", action = own)
    } else {
        own
    }
}

fn bare_label(weighed: &WeighedOption, lang: Lang) -> String {
    action_label(&weighed.option, weighed.target.as_ref(), lang)
}

/// `target` is the one whom the rules pick, if the option names nobody.
pub fn action_label(option: &TurnOption, target: Option<&String>, lang: Lang) -> String {
    let (action, to) = (
        t!(lang, format!("action-{}", option.action)),
        option.to.as_ref(),
    );
    let target = option
        .whom
        .as_ref()
        .or(target)
        .filter(|&target| Some(target) != to);
    match (target, to) {
        (Some(target), Some(to)) => format!("{action}: {target} → {to}"),
        (Some(name), None) | (None, Some(name)) => format!("{action}: {name}"),
        (None, None) => action,
    }
}

/// Those that are recommended come first.
fn shown(character: &CharacterOptions) -> Vec<&WeighedOption> {
    let mut shown: Vec<_> = character.possible_in(SELDOM).collect();
    let is_usual =
        |option: &WeighedOption| character.usual().any(|usual| std::ptr::eq(usual, option));
    shown.sort_by_key(|option| {
        (
            option.placing.rank,
            !(option.placing.tied && is_usual(option)),
        )
    });
    shown
}

fn verdict(character: &CharacterOptions, options: &Options, lang: Lang) -> String {
    let (name, count) = (&character.name, character.best().count());
    let quoted = |option: &WeighedOption| t!(lang, "quoted", text = label(character, option, lang));
    let actions = listed(character.best().take(MOST_NAMED).map(quoted));
    let best = match count {
        0 => return t!(lang, "options-cannot-act", name),
        1 => t!(lang, "options-best", name, actions),
        _ if count == character.usual().count() => t!(lang, "options-all-tied", name),
        2..=MOST_NAMED => t!(lang, "options-best-tied", name, actions),
        _ => t!(
            lang,
            "options-best-many",
            name,
            actions,
            count = count - MOST_NAMED
        ),
    };
    let cost = tradeoffs::sentence("options-gives-up", &character.gives_up, lang);
    let best = cost.map_or(best.clone(), |cost| format!("{best} {cost}"));
    let Some(conflict) = &character.conflict else {
        return best;
    };
    let named = |action: &String| {
        character
            .options
            .iter()
            .filter(|option| option.action == *action)
            .map(quoted)
            .collect::<String>()
    };
    let gap = t!(
        lang,
        "options-conflict",
        selfish = named(&conflict.for_self),
        loyal = named(&conflict.for_party),
        gain = Unit::Probability.show_difference(conflict.own_gain, lang),
        metric = options.metric.label(lang),
        cost = options
            .metric
            .family
            .unit
            .show_difference(options.metric.change_for(conflict.party_cost), lang)
    );
    format!("{best} {gap}")
}

fn table(
    character: &CharacterOptions,
    options: &Options,
    is_wanted: impl Fn(&WeighedOption) -> bool,
    lang: Lang,
) -> Table {
    let (shown, metric) = (shown(character), &options.metric);
    let is_any_in_doubt = shown
        .iter()
        .any(|option| is_wanted(option) && option.possible.value < 0.995);
    let places = ranking::places(shown.iter().map(|option| option.placing.rank));
    let row = |(option, place): (&&WeighedOption, String)| {
        let placing = &option.placing;
        // An action with no roll is certain, and should not read as `>99%`.
        let chance = |chance: Estimate| {
            if chance.value == 1.0 {
                lang.whole_percent(1.0)
            } else {
                lang.brief_percent(chance)
            }
        };
        [
            Some(label(character, option, lang)),
            Some(place),
            is_any_in_doubt.then(|| chance(option.possible)),
            Some(chance(option.success)),
            Some(lang.percent(placing.own())),
            Some(metric.family.unit.show(placing.metric, lang)),
            Some(ranking::gap(placing, metric, lang)),
        ]
        .into_iter()
        .flatten()
    };
    let head = [
        Some(t!(lang, "column-action")),
        Some(t!(lang, "column-place")),
        is_any_in_doubt.then(|| t!(lang, "column-possible")),
        Some(t!(lang, "column-success")),
        Some(ranking::own_column(&character.options[0].placing, lang)),
        Some(metric.label(lang)),
        Some(t!(lang, "column-against-best")),
    ];
    Table::new(
        character.name.clone(),
        head.into_iter().flatten(),
        shown
            .iter()
            .zip(places)
            .filter(|(option, _)| is_wanted(option))
            .map(row),
    )
}

pub fn sheet(options: &Options) -> Spreadsheet<'_> {
    let head = "character action rank tied trials possible success".split(' ');
    let head = Vec::from_iter(head.chain(ranking::COLUMNS.split(' ')));
    let rows = options.characters.iter().flat_map(|character| {
        character.options.iter().map(|option| {
            let placing = &option.placing;
            let mut row = vec![
                character.name.as_str().into(),
                option.action.as_str().into(),
                placing.rank.into(),
                placing.tied.into(),
                placing.trials.games_played().into(),
                option.possible.value.into(),
                option.success.value.into(),
            ];
            row.extend(ranking::cells(placing));
            row
        })
    });
    Spreadsheet::new("options", &head, rows)
}

fn chart<'a>(
    characters: impl Iterator<Item = &'a CharacterOptions>,
    options: &Options,
    lang: Lang,
) -> Chart {
    let metric = &options.metric;
    let section = |character: &CharacterOptions| {
        let bar = |option: &WeighedOption| {
            ranking::bar(
                label(character, option, lang),
                &option.placing,
                metric,
                lang,
            )
        };
        Section {
            title: character.name.clone(),
            measure: t!(lang, "race-axis", metric = metric.label(lang)),
            unit: metric.family.unit,
            bars: shown(character)
                .into_iter()
                .take(MOST_BARS)
                .map(bar)
                .collect(),
        }
    };
    Chart::new(
        "options",
        t!(lang, "options-chart"),
        Plot::Bars(characters.map(section).collect()),
    )
}
