//! The players' questions: the odds of one roll, and the handout. The rolls are the games' own, so this names them.

use super::loading::Changes;
use super::study::Setup;
use super::values::{FileName, Whole};
use super::{Answer, Asking, Found, Refusal, Subject};
use crate::analysis::{bad_input, caveats};
use crate::engine::Method;
use crate::games::daejeon::{self, Daejeon, Position};
use crate::games::evergreen::{self, Die, Evergreen};
use crate::report::handout::{Handout, Paper};
use crate::report::odds::OddsJson;
use crate::report::{self, Inputs};
use crate::scenario::Draft;
use crate::text::{Lang, Remark, Remedy, t};
use crate::view::{Content, Document, Notices, RollOdds};

const GM_TRIALS: u64 = 200_000;

question! {
    pub struct Odds {
        needs { #[command(subcommand)] roll: Roll, }
        takes {
            #[arg(long, value_name = "KEY=VALUE")] set: Vec<String>,
            #[arg(long, value_name = "FILE", global = true)] rules: Option<FileName>,
        }
    }

    #[derive(Default)]
    pub struct Roller {
        takes {
            #[arg(long, value_name = "N", default_value = "0")] bonus: Whole<-20, 20>,
            #[arg(long, value_name = "KEY=VALUE")] set: Vec<String>,
        }
    }

    pub struct CheckRoll {
        needs { #[arg(long, value_name = "N")] difficulty: Whole<0, 60>, }
        takes { #[command(flatten)] roller: Roller, }
    }

    pub struct OpposedRoll {
        takes {
            #[command(flatten)] roller: Roller,
            #[arg(long, value_name = "N", default_value = "0")] against: Whole<-20, 20>,
        }
    }

    pub struct DefenceRoll {
        needs {
            #[arg(long, default_value = "steady")] position: Position,
            #[arg(long, value_name = "N")] pressure: Whole<0, 5>,
        }
        takes { #[command(flatten)] roller: Roller, }
    }

    pub struct OrderRoll {
        needs { #[arg(long, value_name = "N")] pressure: Whole<0, 5>, }
        takes { #[command(flatten)] roller: Roller, }
    }

    pub struct MoveRoll {
        needs { #[arg(long)] die: Die, }
        takes {
            #[arg(long, value_name = "N")] advantage: Option<Whole<0, 20>>,
            #[arg(long)] hindrance: bool,
            #[arg(long)] step: bool,
            #[arg(long, value_name = "KEY=VALUE")] set: Vec<String>,
        }
    }

    pub struct Charts {
        takes {
            scenario: Option<FileName>,
            #[arg(long, value_name = "NAME")] system: Option<String>,
            #[arg(long, default_value = "a4")] paper: Paper,
            #[arg(long)] gm: bool,
            #[command(flatten)] setup: Setup,
        }
    }
}

#[derive(Clone, serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::Subcommand))]
#[serde(tag = "roll", rename_all = "lowercase")]
pub enum Roll {
    Check(CheckRoll),
    Opposed(OpposedRoll),
    #[cfg_attr(feature = "cli", command(alias = "defense"))]
    Defence(DefenceRoll),
    Order(OrderRoll),
    Move(MoveRoll),
}

impl Roll {
    fn odds(&self, rules: &Draft, lang: Lang) -> Result<RollOdds, Refusal> {
        let daejeon = || Daejeon::load(rules).map(|(game, _)| game);
        let odds = match self {
            Self::Check(roll) => {
                Ok(daejeon()?.odds_of_check(roll.roller.bonus.0, roll.difficulty.0, lang))
            }
            Self::Opposed(roll) => {
                Ok(daejeon()?.odds_of_opposed(roll.roller.bonus.0, roll.against.0, lang))
            }
            Self::Defence(roll) => daejeon()?.odds_of_defence(
                roll.roller.bonus.0,
                roll.position,
                roll.pressure.0 as u8,
                lang,
            ),
            Self::Order(roll) => {
                Ok(daejeon()?.odds_of_order(roll.roller.bonus.0, roll.pressure.0 as u8, lang))
            }
            Self::Move(roll) => {
                let advantages = roll.advantage.map_or(0, |count| count.0 as u8);
                Evergreen::load(rules)?.0.odds_of_move(
                    roll.die,
                    advantages,
                    roll.hindrance,
                    roll.step,
                    lang,
                )
            }
        };
        odds.map_err(Refusal::BadInput)
    }
}

impl Odds {
    pub(super) fn answer(&self, asking: Asking) -> Result<Answer, Refusal> {
        let lang = asking.lang;
        let (system, own, pressure) = match &self.roll {
            Roll::Check(CheckRoll { roller, .. }) | Roll::Opposed(OpposedRoll { roller, .. }) => {
                (daejeon::SYSTEM, &roller.set, None)
            }
            Roll::Defence(DefenceRoll {
                roller, pressure, ..
            })
            | Roll::Order(OrderRoll { roller, pressure }) => {
                (daejeon::SYSTEM, &roller.set, Some(pressure.0))
            }
            Roll::Move(roll) => (evergreen::SYSTEM, &roll.set, None),
        };
        // `--set` may stand before the name of the roll, or after it.
        let changes = Changes::of_rules(&self.rules, [self.set.as_slice(), own].concat());
        let scenarios @ [rules] = &[asking.load(system.blank(), &changes)?];
        let odds = self.roll.odds(&rules.draft, lang)?;
        asking.world.prepare(&Subject::default())?;
        let never_rolled = Remark::new(t!(lang, "odds-no-onslaught"), Remedy::default());
        let caveat = (pressure == Some(0)).then(|| never_rolled.everywhere());
        let inputs = Inputs::new(rules, &changes.set);
        let document = Document {
            notices: Notices::new(&inputs, scenarios, caveat.as_slice(), lang),
            ..report::odds::document(&odds, lang)
        };
        Ok(Answer {
            inputs: Some(inputs),
            ..Answer::new(Found::Odds(OddsJson::new(&odds)), document)
        })
    }
}

impl Charts {
    pub(super) fn answer(&self, asking: Asking) -> Result<Answer, Refusal> {
        let (asked, lang) = (asking.system(self.system.as_deref())?, asking.lang);
        let source = match &self.scenario {
            Some(file) => asking.read(file)?,
            None if self.gm => {
                return Err(bad_input!(lang, "usage-missing", flag = "SCENARIO"));
            }
            None => asked.blank(),
        };
        let scenario = asking.load(source, &self.setup.changes)?;
        let (model, system) = (scenario.model.as_ref(), scenario.draft.format.system());
        if self.system.is_some() && system != asked.format.system() {
            return Err(bad_input!(lang, "charts-other-system", system));
        }
        let study = asking.study(&self.setup, std::slice::from_ref(&scenario), &self.scenario);
        let (simulator, inputs) = (study.begin()?, study.inputs);
        let results = self
            .gm
            .then(|| simulator.results(model, simulator.approach_or(GM_TRIALS)))
            .transpose()?;
        let caveats = results.as_ref().map_or(Vec::new(), |results| {
            caveats::of_results(&scenario, results)
        });
        let notices = Notices::new(&inputs, std::slice::from_ref(&scenario), &caveats, lang);
        let for_gm = results.map(|results| {
            let page = Document::new(
                scenario.title(),
                results.provenance(lang),
                results.method == Method::Exact,
                lang,
            );
            let charts = model.findings(&results, lang).charts.into_iter().take(2);
            Document {
                notices: notices.clone(),
                ..page.lead(Content::Chart, charts)
            }
        });
        let has_party = self.scenario.is_some() || self.setup.changes.party.is_some();
        let (tables, cards) = (
            model.handout(lang),
            if has_party {
                model.cards(lang)
            } else {
                Vec::new()
            },
        );
        let handout = Handout {
            scenario,
            tables,
            cards,
            for_gm,
            paper: self.paper,
            lang,
        };
        let document = Document {
            notices,
            remake: asking.request.remake(),
            ..handout.document()
        };
        Ok(Answer {
            inputs: Some(inputs),
            ..Answer::new(Found::Charts(handout.into()), document)
        })
    }
}
