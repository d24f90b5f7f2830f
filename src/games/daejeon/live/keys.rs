//! The name of every roll, chance and choice of a round.

use crate::dice::{Formula, Stream};
use crate::engine::{CharacterId, Id};
use crate::games::daejeon::Daejeon;
use crate::games::daejeon::rules::Phase;
use crate::games::daejeon::rules::dilemmas::Topic;
use crate::games::daejeon::terms::{GroupId, OnslaughtRoll, OwnRoll, ZoneId};
use crate::text::{Lang, Word, fold_word, listed, nearest, t, words};

words! {
    pub enum KeyWord: "key" {
        Reroll = "reroll" | "переброс",
        Recognition = "recognition" | "узнаваемость",
        Onslaught = "onslaught" | "натиск",
        Door = "door" | "дверь",
        Spend = "spend" | "решимость",
        Bargain = "bargain" | "последствия",
        Reaction = "reaction" | "реакция",
        Cling = "cling" | "цепляться",
        Compels = "compels" | "согласие",
        Override = "override" | "отмена",
        Steel = "steel" | "стерпеть",
        Compelled = "compelled" | "аспект",
        Bite = "bite" | "укус",
        Done = "done" | "выполнено",
        Growth = "growth" | "рост",
        Horror = "horror" | "ужас",
        Spread = "spread" | "напор",
        Event = "event" | "событие",
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Key {
    Roll(CharacterId, OwnRoll),
    Reroll(CharacterId, OwnRoll),
    Recognition(CharacterId, GroupId),
    Onslaught(ZoneId),
    /// Where the crowd rolls against each character apart.
    OwnOnslaught(CharacterId),
    Door(ZoneId, ZoneId),
    Choice(CharacterId, Topic),
    Compelled(CharacterId),
    Bite(CharacterId),
    /// An order that is done only by chance.
    OrderDone(CharacterId),
    Growth(ZoneId),
    Horror(ZoneId),
    Spread(ZoneId, ZoneId),
    Event(u16),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Draw {
    Throw,
    OneDie,
    Chance,
}

impl Key {
    pub fn all(game: &Daejeon) -> Vec<Self> {
        let mut keys = Vec::new();
        for who in game.party() {
            for &roll in OwnRoll::ALL {
                keys.extend([
                    Self::Roll(who, roll),
                    Self::Reroll(who, roll),
                    Self::Choice(who, Topic::Spend(roll)),
                ]);
            }
            let topics = [
                Topic::Defence,
                Topic::Bargain,
                Topic::Reaction,
                Topic::Cling,
                Topic::Compels,
                Topic::Override,
                Topic::Steel,
            ];
            keys.extend(topics.map(|topic| Self::Choice(who, topic)));
            keys.extend([Self::Compelled(who), Self::Bite(who), Self::OrderDone(who)]);
            keys.extend(game.groups().map(|group| Self::Recognition(who, group)));
            keys.extend(
                (game.rules.onslaught_roll == OnslaughtRoll::Each)
                    .then_some(Self::OwnOnslaught(who)),
            );
        }
        for zone in game.zones() {
            keys.extend([
                Self::Onslaught(zone),
                Self::Growth(zone),
                Self::Horror(zone),
            ]);
            for exit in game.map.exits(zone) {
                keys.push(Self::Spread(zone, exit.to));
                keys.extend(game.map.door(exit).map(|_| Self::Door(zone, exit.to)));
            }
        }
        keys.extend((0..game.file.events.len() as u16).map(Self::Event));
        keys
    }

    /// Where the rules draw it; None for a player's choice.
    pub fn draw(self) -> Option<(Stream, Draw)> {
        let phase = |roll| match roll {
            OwnRoll::Action => Phase::Action,
            OwnRoll::Defence => Phase::Defence,
            OwnRoll::Order => Phase::Order,
            OwnRoll::Nerve => Phase::Nerve,
            OwnRoll::Fear => Phase::Fear,
            OwnRoll::Exertion => Phase::Exertion,
        };
        Some(match self {
            Self::Roll(who, roll) => (phase(roll).of(who), Draw::Throw),
            Self::Reroll(who, roll) => (phase(roll).of(who), Draw::OneDie),
            Self::Recognition(who, group) => (Phase::recognition(who, group), Draw::Throw),
            Self::Onslaught(zone) => (Phase::Onslaught.of(zone), Draw::Throw),
            Self::OwnOnslaught(who) => (Phase::OwnOnslaught.of(who), Draw::Throw),
            Self::Door(from, to) => (Phase::spread(from, to), Draw::Throw),
            Self::Choice(..) => return None,
            Self::Compelled(who) => (Phase::Compel.of(who), Draw::Chance),
            Self::Bite(who) => (Phase::Bite.of(who), Draw::Chance),
            Self::OrderDone(who) => (Phase::Order.of(who), Draw::Chance),
            Self::Growth(zone) => (Phase::Growth.of(zone), Draw::Chance),
            Self::Horror(zone) => (Phase::Horror.of(zone), Draw::Chance),
            Self::Spread(from, to) => (Phase::spread(from, to), Draw::Chance),
            Self::Event(index) => (Phase::event(index), Draw::Chance),
        })
    }

    /// For a key that takes dice.
    pub fn dice(self, game: &Daejeon) -> Formula {
        match self {
            Self::Onslaught(_) | Self::OwnOnslaught(_) | Self::Door(..) => {
                game.rules.onslaught_dice
            }
            _ => game.rules.check_dice,
        }
    }

    pub fn takes_dice(self) -> bool {
        self.draw().is_some_and(|(_, draw)| draw != Draw::Chance)
    }

    /// An order is rolled as an action out of a crowd, and as an order in one. A player posts one roll for either.
    pub fn twin(self) -> Option<Self> {
        let other = |roll| match roll {
            OwnRoll::Action => Some(OwnRoll::Order),
            OwnRoll::Order => Some(OwnRoll::Action),
            _ => None,
        };
        match self {
            Self::Roll(who, roll) => Some(Self::Roll(who, other(roll)?)),
            Self::Reroll(who, roll) => Some(Self::Reroll(who, other(roll)?)),
            Self::Choice(who, Topic::Spend(roll)) => {
                Some(Self::Choice(who, Topic::Spend(other(roll)?)))
            }
            _ => None,
        }
    }

    fn parts(self, game: &Daejeon, lang: Lang) -> Vec<String> {
        use KeyWord::*;
        let (name, zone) = (
            |who| game.name(who).as_str(),
            |zone| game.zone_name(zone).as_str(),
        );
        let (word, roll) = (
            |word: KeyWord| word.spelt(lang),
            |roll: OwnRoll| roll.spelt(lang),
        );
        let parts = match self {
            Self::Roll(who, own) => vec![name(who), roll(own)],
            Self::Reroll(who, own) => vec![name(who), roll(own), word(Reroll)],
            Self::Recognition(who, group) => {
                vec![name(who), word(Recognition), game.group_name(group)]
            }
            Self::Onslaught(at) => vec![zone(at), word(Onslaught)],
            Self::OwnOnslaught(who) => vec![name(who), word(Onslaught)],
            Self::Door(from, to) => vec![zone(from), word(Door), zone(to)],
            Self::Choice(who, Topic::Spend(own)) => vec![name(who), roll(own), word(Spend)],
            Self::Choice(who, Topic::Defence) => vec![name(who), roll(OwnRoll::Defence)],
            Self::Choice(who, Topic::Bargain) => vec![name(who), word(Bargain)],
            Self::Choice(who, Topic::Reaction) => vec![name(who), word(Reaction)],
            Self::Choice(who, Topic::Cling) => vec![name(who), word(Cling)],
            Self::Choice(who, Topic::Compels) => vec![name(who), word(Compels)],
            Self::Choice(who, Topic::Override) => vec![name(who), word(Override)],
            Self::Choice(who, Topic::Steel) => vec![name(who), word(Steel)],
            Self::Compelled(who) => vec![name(who), word(Compelled)],
            Self::Bite(who) => vec![name(who), word(Bite)],
            Self::OrderDone(who) => vec![name(who), roll(OwnRoll::Order), word(Done)],
            Self::Growth(at) => vec![zone(at), word(Growth)],
            Self::Horror(at) => vec![zone(at), word(Horror)],
            Self::Spread(from, to) => vec![zone(from), word(Spread), zone(to)],
            Self::Event(index) => {
                let name = game.file.events[usize::from(index)].name.clone();
                return vec![word(Event).into(), name.unwrap_or(index.to_string())];
            }
        };
        parts.into_iter().map(String::from).collect()
    }

    pub fn spelt(self, game: &Daejeon, lang: Lang) -> String {
        Vec::from_iter(self.parts(game, lang).iter().map(|part| as_key(part))).join(".")
    }

    /// For people: `Ada, defence`.
    pub fn label(self, game: &Daejeon, lang: Lang) -> String {
        let parts = self.parts(game, Lang::En);
        let (first, last) = (&parts[0], &parts[parts.len() - 1]);
        match self {
            Self::Roll(_, own) => format!("{first}, {}", own.label(lang)),
            Self::Reroll(_, own) => t!(lang, "key-reroll", first, last = own.label(lang)),
            Self::OrderDone(_) => t!(lang, "key-done", first),
            Self::OwnOnslaught(_) => t!(lang, "key-own-onslaught", first),
            Self::Event(index) => t!(
                lang,
                "key-event",
                last = game.file.label_of_event(index.into())
            ),
            Self::Choice(..) => self.spelt(game, lang),
            _ => t!(lang, format!("key-{}", parts[1]), first, last),
        }
    }

    /// How a chance fell.
    pub fn outcome(self, happens: bool, game: &Daejeon, lang: Lang) -> String {
        let parts = self.parts(game, Lang::En);
        let (kind, last) = match self {
            Self::OrderDone(_) => ("done", String::new()),
            Self::Event(index) => ("event", game.file.label_of_event(index.into())),
            _ => (&*parts[1], parts[parts.len() - 1].clone()),
        };
        let fell = if happens { "happened" } else { "spared" };
        t!(lang, format!("{fell}-{kind}"), first = parts[0], last)
    }

    /// `NAME.defence` is both a roll and a choice, so the flag that it came with decides.
    pub fn parse(
        typed: &str,
        is_of_dice: bool,
        game: &Daejeon,
        lang: Lang,
    ) -> Result<Self, String> {
        let (all, mut wanted) = (Self::all(game), folded(typed));
        let owner = |key: &Self| folded(&key.parts(game, Lang::En)[0]);
        if !all.iter().any(|key| wanted.starts_with(&owner(key))) {
            let names = Vec::from_iter(
                game.party()
                    .map(|who| game.name(who))
                    .chain(game.zones().map(|zone| game.zone_name(zone))),
            );
            if let Some(place) = by_a_part(
                typed.split('.').next().unwrap_or_default(),
                names.iter().copied(),
            ) {
                wanted.splice(..1, folded(names[place]));
            }
        }
        let own = Vec::from_iter(
            all.iter()
                .copied()
                .filter(|key| wanted.starts_with(&owner(key))),
        );
        let is_meant = |key: &Self| {
            folded(&key.spelt(game, Lang::En)) == wanted
                || matches!(key, Self::Event(index) if wanted == ["event".to_owned(), index.to_string()])
        };
        let found = own
            .iter()
            .copied()
            .filter(is_meant)
            .min_by_key(|key| key.takes_dice() != is_of_dice);
        found.ok_or_else(|| {
            let of_its_kind = |keys: &[Self]| {
                let keys = keys.iter().filter(|key| key.takes_dice() == is_of_dice);
                Vec::from_iter(keys.map(|key| key.spelt(game, lang)))
            };
            let (own, all) = (of_its_kind(&own), of_its_kind(&all));
            let fix = match nearest(typed, all.iter().map(String::as_str)) {
                _ if !own.is_empty() => t!(lang, "one-of", words = listed(own)),
                Some(word) => t!(lang, "did-you-mean", word),
                None => {
                    let names = game
                        .party()
                        .map(|who| game.name(who))
                        .chain(game.zones().map(|zone| game.zone_name(zone)));
                    t!(lang, "key-begins-with", names = listed(names))
                }
            };
            t!(lang, "key-unknown", key = typed, fix)
        })
    }
}

/// A name as the key of a setting, or a part of one.
pub fn as_key(name: &str) -> String {
    if name.contains('=') || name.starts_with(QUOTES) {
        serde_json::json!(name).to_string()
    } else {
        name.to_owned()
    }
}

pub const QUOTES: [char; 6] = ['"', '\'', '«', '»', '“', '”'];

/// Its parts, whatever their language, letter case and quotes.
fn folded(key: &str) -> Vec<String> {
    let part = |part: &str| {
        let part = part.replace(QUOTES, "").replace('\\', "");
        let word = KeyWord::parse(&part)
            .map(Word::key)
            .or(OwnRoll::parse(&part).map(Word::key));
        word.map_or(fold_word(&part), String::from)
    };
    key.split('.').map(part).collect()
}

/// The character whom a name stands for.
pub fn character(typed: &str, game: &Daejeon) -> Option<CharacterId> {
    let names = || game.file.party.iter().map(|character| &character.name);
    let exact = names().position(|name| name == typed);
    exact
        .or_else(|| names().position(|name| folded(name) == folded(typed)))
        .or_else(|| by_a_part(typed, names()))
        .map(CharacterId::new)
}

/// The place of the only name that has each of the words typed: `Kim` for `Sergeant Kim`.
pub fn by_a_part<'a>(typed: &str, names: impl Iterator<Item = &'a String>) -> Option<usize> {
    let words = |name: &str| Vec::from_iter(name.split_whitespace().map(fold_word));
    let typed = words(typed);
    let mut found = names.enumerate().filter(|(_, name)| {
        !typed.is_empty() && typed.iter().all(|word| words(name).contains(word))
    });
    found
        .next()
        .filter(|_| found.next().is_none())
        .map(|(place, _)| place)
}
