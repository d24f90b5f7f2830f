//! Writes an answer's files, and prints it as a screen or as JSON.

use super::commands::Invocation;
use super::failure::Failure;
use super::folder::{Folder, Kept};
use super::interrupt::{self, Listener};
use super::machine::Destination;
use super::{files, game_file, streams};
use crate::engine::Stopped;
use crate::request::{Answer, Depth, Ending, Format, Layout, Refusal};
use crate::text::{Change, Lang, listed, t, visible};
use crate::view::Content;

pub fn deliver(
    invocation: &Invocation,
    mut answer: Answer,
    destination: Option<Destination>,
) -> Result<(), Failure> {
    let (lang, is_json) = (invocation.request.lang, invocation.request.for_a_program);
    if let Some(rewrite) = &answer.rewrite {
        interrupt::uninterrupted(|| game_file::save(rewrite, lang)).map_err(Refusal::from)??;
    }
    // With nothing to show, the last report is better left where it is.
    let is_wanted = |to: &Destination| {
        answer.ending != Ending::Stopped && (to.home.is_none() || files::has_any(&answer))
    };
    let folder = destination
        .filter(is_wanted)
        .map(|Destination { mut folder, home }| {
            // A default folder is claimed only now, so that work which comes to nothing takes none.
            home.inspect(|home| folder.path = home.claim());
            folder
        });
    let saved = folder.map(|folder| {
        place_attachments(&mut answer, &folder);
        save(&answer, &folder, invocation)
    });
    let (written, earlier) = match saved {
        Some(Ok((written, earlier))) => (Some(written), earlier),
        // The work is done, so its result is worth showing even with no files.
        Some(Err(refusal @ Refusal::Failed(_))) => {
            return print(invocation, &answer, &[]).and(Err(refusal.into()));
        }
        Some(Err(refusal)) => return Err(refusal.into()),
        None => (None, Vec::new()),
    };
    // The GM's JSON has the warnings in it, and the players' has none.
    let asides = answer
        .asides
        .iter()
        .filter(|_| !is_json || answer.is_for_players)
        .cloned();
    let has_more = invocation.depth == Depth::Lead && answer.document.has_details();
    let about_the_rest = has_more
        .then(|| t!(lang, "see-why"))
        .into_iter()
        .chain(written);
    let closing = Vec::from_iter(
        about_the_rest
            .filter(|_| !is_json)
            .chain(earlier)
            .chain(asides),
    );
    print(invocation, &answer, &closing)?;
    match answer.ending {
        Ending::Done => Ok(()),
        Ending::Stopped => Err(Refusal::from(Stopped).into()),
        Ending::Missed(sentence) if is_json => Err(Refusal::Failed(sentence).into()),
        Ending::Missed(_) => Err(Failure::AlreadyTold(1)),
        Ending::Mistakes => Err(Failure::AlreadyTold(2)),
    }
}

/// The `closing` lines are about this machine, and so no part of JSON or of a post.
pub fn print(invocation: &Invocation, answer: &Answer, closing: &[String]) -> Result<(), Failure> {
    let closing = String::from_iter(closing.iter().map(|line| visible(line) + "\n"));
    let is_on_screen = invocation.format == Format::Text
        && !invocation.request.for_a_program
        && !answer.is_for_players;
    if invocation.request.for_a_program {
        streams::print_json(&answer.json())?;
    } else {
        let layout = if is_on_screen {
            Layout::Terminal(streams::width())
        } else {
            Layout::Post(invocation.format)
        };
        let parts = [
            answer.document.text(layout, invocation.depth),
            if is_on_screen {
                closing.clone()
            } else {
                String::new()
            },
        ];
        streams::print(
            &Vec::from_iter(parts.into_iter().filter(|part| !part.trim().is_empty())).join("\n"),
        )?;
    }
    if !is_on_screen && !closing.is_empty() {
        streams::tell(&format!("\n{}", closing.trim_end()));
    }
    Ok(())
}

/// None goes over a file that the command read, and advice names each by its path.
fn place_attachments(answer: &mut Answer, folder: &Folder) {
    for attachment in &mut answer.attachments {
        let name = attachment.name.display().to_string();
        if folder.is_input(&name) {
            attachment.name = folder.free_name(&name, "again").into();
        }
        let path = folder.path.join(&attachment.name).display().to_string();
        for part in &mut answer.document.parts {
            if let Content::Remedy(remedy) = &mut part.content {
                let naming = remedy
                    .changes
                    .iter_mut()
                    .filter(|change| **change == Change::Rules(name.clone()));
                naming.for_each(|change| *change = Change::Rules(path.clone()));
            }
        }
    }
}

/// Gives a sentence that names the first file, and one for each earlier result that was kept.
fn save(
    answer: &Answer,
    folder: &Folder,
    invocation: &Invocation,
) -> Result<(String, Vec<String>), Refusal> {
    let lang = invocation.request.lang;
    let files = files::of(answer, &invocation.request).map_err(Refusal::Failed)?;
    let (path, count) = (
        folder.path.join(&files[0].name).display().to_string(),
        files.len() - 1,
    );
    let staged = folder.stage(files, &Listener::new());
    if interrupt::is_stopped() {
        return Err(Stopped.into());
    }
    let kept = interrupt::uninterrupted(|| staged?.put_in_place())?
        .map_err(|error| error.refusal(lang))?;
    let written = t!(
        lang,
        if count == 0 {
            "file-written"
        } else {
            "files-written"
        },
        path,
        count
    );
    Ok((written, account_for(kept, folder, lang)))
}

/// Warns of the user's files that were moved, and gives a sentence for each earlier result.
fn account_for(kept: Vec<Kept>, folder: &Folder, lang: Lang) -> Vec<String> {
    let (mut foreign, mut earlier) = (Vec::new(), Vec::new());
    let path = |name: &str| folder.path.join(name).display().to_string();
    for file in kept {
        match file {
            Kept::Foreign(name) => foreign.push(name),
            Kept::Earlier { name, now } => {
                earlier.push(t!(lang, "earlier-kept", name, path = path(&now)))
            }
            Kept::Left(name) => earlier.push(t!(lang, "earlier-left", path = path(&name))),
        }
    }
    if !foreign.is_empty() {
        streams::warn(&t!(lang, "moved-aside", names = listed(&foreign)), lang);
    }
    earlier
}
