//! One round of a live game, played or taken back. The answer carries the file as it is then to be.

use super::live::{Rewinder, odds};
use super::loading::{Changes, example};
use super::study::{Sampling, Setup};
use super::values::{Count, FileName, SeedNumber};
use super::{Answer, Asking, Found, Refusal, Rewrite};
use crate::analysis::{bad_input, live_game};
use crate::dice::{Seed, scramble};
use crate::games;
use crate::link;
use crate::live::{self, Audience, Given, Outcome, Question, Record, Round, Stops, Wants};
use crate::model::Loaded;
use crate::report::live::{self as report, PlayJson, PlayOutcome, StatusJson};
use crate::scenario::{Kind, Moment, PLAYED, Setting, Source};
use crate::targets;
use crate::text::{Remark, Remedy, Shell, t};

/// Short enough to type, and too many to try.
const SEEDS_OF_NEW_GAMES: u64 = 1_000_000_000_000;

question! {
    pub struct Play {
        needs {
            game: FileName,
        }
        takes {
            #[arg(long, value_name = "NAME=ACTION")]
            r#do: Vec<String>,
            #[arg(long, value_name = "KEY=DICE")]
            roll: Vec<String>,
            #[arg(long, value_name = "KEY=VALUE")]
            choose: Vec<String>,
            #[arg(long, value_name = "KEY=VALUE")]
            then: Vec<String>,
            #[arg(long)]
            ask: bool,
            #[arg(skip)]
            ask_for_all: bool,
            #[arg(long)]
            dry_run: bool,
            #[arg(long)]
            undo: bool,
            #[arg(long, value_name = "READER")]
            r#for: Option<Audience>,
            #[arg(long, value_name = "N")]
            seed: Option<SeedNumber>,
            #[arg(long, value_name = "N")]
            trial: Option<Count>,
            #[command(flatten)]
            changes: Changes,
            #[arg(long, value_name = "N")]
            trials: Option<Count>,
            #[arg(long, value_name = "N")]
            practice: Option<Count>,
        }
    }
}

/// The GM's file, as one request has read it.
struct GameFile<'a> {
    asking: Asking<'a>,
    source: Source,
    changes: targets::Changes,
}

impl Play {
    /// Adds the reply to a question: an answer, its number from 1, or nothing, which leaves the matter to dice, habit or tactic.
    pub fn reply(&mut self, question: &Question, typed: &str) {
        let numbered = typed
            .parse::<usize>()
            .ok()
            .and_then(|number| question.answers.get(number.checked_sub(1)?));
        let setting = format!(
            "{}={}",
            question.key,
            numbered.map_or(typed, String::as_str)
        );
        match question.wants {
            Wants::Action => self.r#do.push(setting),
            Wants::Dice => self.roll.push(setting),
            Wants::Choice => self.choose.push(setting),
            Wants::Changes => self.then.push(typed.to_owned()),
        }
    }

    /// Those that are not settings.
    fn passing_changes(&self) -> Vec<String> {
        let (
            Changes {
                party, rules, play, ..
            },
            path,
        ) = (&self.changes, |file: &FileName| {
            file.0.display().to_string()
        });
        let each = [
            ("party", party.as_ref().map(path)),
            ("rules", rules.as_ref().map(path)),
            ("play", play.clone()),
        ];
        each.into_iter()
            .filter_map(|(key, value)| Some(format!("{key}={}", value?)))
            .collect()
    }

    fn audience(&self) -> Audience {
        self.r#for.unwrap_or_default()
    }

    fn path(&self) -> String {
        self.game.0.display().to_string()
    }

    fn setup(&self, Seed(seed): Seed) -> Setup {
        Setup::sampled(
            &self.changes,
            &Sampling {
                trials: self.trials,
                seed: SeedNumber(seed),
                practice: self.practice,
            },
        )
    }

    pub(super) fn answer(&self, asking: Asking) -> Result<Answer, Refusal> {
        let (path, lang) = (self.path(), asking.lang);
        let is_file = asking.world.is_file(&self.game.0);
        if let Some(example) = example(&path).filter(|_| !is_file && !path.ends_with(".toml")) {
            return Err(bad_input!(lang, "play-example", name = example.name));
        }
        let source = asking.read(&self.game)?;
        if link::fragment_of(&path).is_some() && !is_file {
            return Err(bad_input!(lang, "play-link"));
        } else if !is_file {
            return Err(bad_input!(lang, "play-no-file", path));
        }
        let file = GameFile {
            asking,
            source,
            changes: asking.read_changes(&self.changes)?,
        };
        if self.undo {
            self.take_back(&file)
        } else {
            self.play(&file)
        }
    }

    fn given(&self, file: &GameFile, last: Option<&Record>) -> Result<Given, Refusal> {
        let asking = file.asking;
        let of_a_new_game = || match self.trial {
            Some(_) => SeedNumber::default().0,
            None => {
                let secret = asking.world.secret(&self.game.0);
                file.source
                    .text
                    .bytes()
                    .fold(secret, |hash, byte| scramble(hash ^ u64::from(byte)))
                    % SEEDS_OF_NEW_GAMES
            }
        };
        Ok(Given {
            actions: asking.settings("--do", &self.r#do)?,
            rolls: asking.settings("--roll", &self.roll)?,
            choices: asking.settings("--choose", &self.choose)?,
            seed: self
                .seed
                .map(|seed| Seed(seed.0))
                .or(last.map(Record::seed))
                .unwrap_or_else(|| Seed(of_a_new_game())),
            trial: self
                .trial
                .map(|trial| trial.0)
                .or(last.map(|record| record.trial))
                .unwrap_or(1),
        })
    }

    fn play(&self, file: &GameFile) -> Result<Answer, Refusal> {
        let (asking, lang, audience) = (file.asking, file.asking.lang, self.audience());
        let scenarios @ [before] = &[asking.load_with(file.source.clone(), &file.changes)?];
        let (live, number) = (live_game(before)?, before.model.first_round());
        if let Some(ending) = live.status(audience, lang).ending {
            return Err(bad_input!(lang, "play-is-over", ending));
        }
        let given = self.given(file, live.records().last())?;
        let then = asking.settings(
            "--then",
            &Vec::from_iter(
                self.then
                    .iter()
                    .filter(|change| !change.is_empty())
                    .cloned(),
            ),
        )?;
        let setup = self.setup(given.seed);
        let study = asking.study(&setup, scenarios, [&self.game]);
        let simulator = study.begin()?;
        // Skilled characters play the whole game as they learned it at its start.
        if before.model.lesson().is_some() && !live.records().is_empty() {
            let opening = file.at(&file.source, Moment::Before(0), &[])?;
            simulator.prepare(opening.model.as_ref())?;
            opening.lend_skill(before);
        }
        let stops = match (self.ask_for_all, self.ask) {
            (true, _) => Stops::AtEverything,
            (false, true) => Stops::AtChoices,
            (false, false) => Stops::Never,
        };
        let Round { mut told, outcome } = simulator.live_round(before, &given, stops, audience)?;
        let (question, remarks) = match outcome {
            Outcome::Asks(question) => (question, Vec::new()),
            Outcome::Ends {
                mut record,
                remarks,
                ..
            } => {
                record.with = self.passing_changes();
                let (changed, after) = file.with_round(*record, &then, before)?;
                told.retain(|told| then.is_empty() || !told.is_of_the_ending);
                if self.ask_for_all && self.then.last().is_none_or(|last| !last.is_empty()) {
                    (
                        Question::open(Wants::Changes, String::new(), t!(lang, "ask-changes")),
                        remarks,
                    )
                } else {
                    before.lend_skill(&after);
                    let (live, is_for_gm) = (live_game(&after)?, audience == Audience::Gm);
                    let has_odds =
                        is_for_gm && !after.model.has_ended() && !asking.request.for_a_program;
                    let odds = has_odds
                        .then(|| {
                            Ok::<_, Refusal>([odds(before, simulator)?, odds(&after, simulator)?])
                        })
                        .transpose()?;
                    let odds = odds
                        .as_ref()
                        .map(|[earlier, later]| [(before, earlier), (&after, later)]);
                    let (status, changes) = (
                        live.status(audience, lang),
                        Vec::from_iter(then.iter().filter(|_| is_for_gm).map(Setting::to_string)),
                    );
                    let document = report::round(
                        &after,
                        &told,
                        live.amendments(lang),
                        &changes,
                        &status,
                        odds,
                        lang,
                    );
                    let found = PlayJson::new(
                        number,
                        &told,
                        PlayOutcome::of(&after, live, &status, audience),
                    );
                    let mut answer =
                        study.answer_for(audience, document, Found::Play(Box::new(found)));
                    answer.remark(remarks);
                    self.keep(
                        &mut answer,
                        file,
                        changed,
                        t!(lang, "play-recorded", round = number, path = self.path()),
                    );
                    answer.asides.extend((!is_for_gm).then(|| {
                        t!(
                            lang,
                            "play-see-status",
                            path = Shell::OURS.path(&self.path())
                        )
                    }));
                    return Ok(answer);
                }
            }
        };
        let document = report::question(before, &told, &question, audience, lang);
        let flags =
            Vec::from_iter(report::as_flags(&question).filter(|_| audience == Audience::Players));
        let found = PlayJson::new(number, &told, PlayOutcome::Asks { question });
        let mut answer = study.answer_for(audience, document, Found::Play(Box::new(found)));
        answer.remark(remarks);
        answer
            .asides
            .extend([t!(lang, "play-waits")].into_iter().chain(flags));
        Ok(answer)
    }

    fn take_back(&self, file: &GameFile) -> Result<Answer, Refusal> {
        let (asking, lang, path) = (file.asking, file.asking.lang, self.path());
        // It may be the last record that makes the file unreadable.
        let earlier = file.at(&file.source, Moment::Now, &[]);
        let Some(text) = live::without_last_record(&file.source.saved.text) else {
            return Err(earlier
                .err()
                .unwrap_or_else(|| bad_input!(lang, "undo-nothing", path)));
        };
        let changed = file.with_text(text)?;
        let scenarios @ [after] = &[file.at(&changed, Moment::Now, &[])?];
        let (setup, status) = (
            self.setup(Seed(1)),
            live_game(after)?.status(self.audience(), lang),
        );
        let document = report::taken_back(after, &status, lang);
        let study = asking.study(&setup, scenarios, [&self.game]);
        let mut answer = study.answer_for(
            self.audience(),
            document,
            Found::Status(StatusJson::new(after, &status, None)),
        );
        self.keep(
            &mut answer,
            file,
            changed,
            t!(lang, "undo-done", round = after.model.first_round(), path),
        );
        if let Some(record) = earlier
            .as_ref()
            .ok()
            .and_then(|earlier| earlier.live()?.records().last())
        {
            let given = record.given();
            let given = live_game(after)?.respelt(&given, lang).unwrap_or(given);
            let command = report::command_of(record, &given, &path, self.audience(), lang)
                + &file.asking.world.output_flags();
            answer.asides.extend([t!(lang, "undo-again"), command]);
        }
        Ok(answer)
    }

    fn keep(&self, answer: &mut Answer, file: &GameFile, changed: Source, done: String) {
        let rewrite = Rewrite {
            file: self.game.0.clone(),
            was: file.source.saved.clone(),
            now: changed.saved,
        };
        answer.rewrite = Some(rewrite).filter(|_| !self.dry_run);
        answer.asides.push(if self.dry_run {
            t!(file.asking.lang, "play-dry-run")
        } else {
            done
        });
    }
}

impl Answer {
    /// Warnings for the GM, wherever the GM will see them.
    fn remark(&mut self, remarks: Vec<String>) {
        if self.is_for_players {
            self.asides.extend(remarks);
        } else {
            self.document.notices.about_figures.extend(
                remarks
                    .into_iter()
                    .map(|fact| Remark::new(fact, Remedy::default())),
            );
        }
    }
}

impl GameFile<'_> {
    fn with_text(&self, text: String) -> Result<Source, Refusal> {
        let (path, is_too_large) = (&self.source.name, text.len() > Source::MAX_BYTES / 2);
        let message = if is_too_large {
            "play-file-full"
        } else {
            "play-encoding"
        };
        self.source
            .saved
            .with_text(path, text)
            .ok_or_else(|| bad_input!(self.asking.lang, message, path))
    }

    fn at(&self, source: &Source, moment: Moment, then: &[Setting]) -> Result<Loaded, Refusal> {
        let mut draft = Rewinder::new(self.asking, source.clone(), &self.changes)?.draft(moment)?;
        for change in then {
            draft.set(change);
        }
        Ok(games::load(draft)?)
    }

    /// The file with this round and the GM's changes added, and the game as it is read back from that.
    fn with_round(
        &self,
        mut record: Record,
        then: &[Setting],
        before: &Loaded,
    ) -> Result<(Source, Loaded), Refusal> {
        let Some(Kind::Records { record: shape, .. }) = before
            .draft
            .format
            .record
            .find(PLAYED)
            .map(|field| field.kind)
        else {
            unreachable!("a live game has records")
        };
        if let Some(change) = then
            .iter()
            .find(|change| before.draft.sets_a_record(change))
        {
            return Err(bad_input!(
                self.asking.lang,
                "then-past",
                change = change.as_typed()
            ));
        }
        let is_a_step = |change: &&Setting| {
            change.value.starts_with('+') && before.draft.sets_only_state(change)
        };
        if let Some(change) = then.iter().find(is_a_step) {
            return Err(bad_input!(
                self.asking.lang,
                "then-step",
                change = change.as_typed()
            ));
        }
        let with = |record: &Record| {
            self.with_text(live::with_record(&self.source.saved, &record.lines(shape)))
        };
        record.set = self
            .changes
            .settings
            .iter()
            .map(Setting::to_string)
            .collect();
        if !then.is_empty() {
            let how =
                |refusal| Refusal::Within(t!(self.asking.lang, "then-refused"), Box::new(refusal));
            let state =
                live_game(&self.at(&with(&record)?, Moment::Now, then).map_err(how)?)?.state();
            record.before_then = Some(std::mem::replace(&mut record.state, state))
                .filter(|rolled| *rolled != record.state);
            record.then = then.iter().map(Setting::to_string).collect();
            // One may lead through what an earlier one has made.
            let mut draft = before.draft.clone();
            for change in then {
                if !draft.sets_only_state(change) {
                    record
                        .lasting
                        .extend(draft.by_names(change).iter().map(Setting::to_string));
                }
                draft.set(change);
            }
        }
        let changed = with(&record)?;
        let after = self.at(&changed, Moment::Now, &[])?;
        if self.changes.party.is_some()
            && games::load(games::open(changed.clone(), self.asking.lang)?).is_err()
        {
            return Err(bad_input!(self.asking.lang, "play-other-party"));
        }
        Ok((changed, after))
    }
}
