use super::*;
use crate::engine::Unwatched;

const NAMES: [&str; 3] = ["a.csv", "b.csv", "c.csv"];

fn files(text: &str) -> Vec<OutputFile<'static>> {
    NAMES.map(|name| OutputFile::new(name, text)).into()
}

fn write(folder: &Folder, text: &str) -> Result<Vec<Kept>, FolderError> {
    folder.stage(files(text), &Unwatched)?.put_in_place()
}

fn folder_of_first_run() -> (tempfile::TempDir, Folder) {
    let place = tempfile::tempdir().unwrap();
    let folder = Folder::prepare(place.path().into(), "run".into(), &[]).unwrap();
    write(&folder, "first").unwrap();
    (place, folder)
}

#[track_caller]
fn assert_holds_only(folder: &Folder, text: &str) {
    let mut names: Vec<_> = fs::read_dir(&folder.path)
        .unwrap()
        .map(|entry| entry.unwrap().file_name())
        .collect();
    names.sort();
    assert_eq!(names, [LEDGER, LOCK, "a.csv", "b.csv", "c.csv"]);
    for name in NAMES {
        assert_eq!(fs::read_to_string(folder.path.join(name)).unwrap(), text);
    }
}

#[test]
fn a_file_that_cannot_be_replaced_leaves_the_whole_of_the_last_run() {
    for held in NAMES {
        let (_place, folder) = folder_of_first_run();
        let staged = folder.stage(files("second"), &Unwatched).unwrap();
        // Nothing can be renamed over a folder, even by root.
        fs::create_dir_all(folder.staging("old").join(held).join("full")).unwrap();
        assert_eq!(
            staged.put_in_place().unwrap_err().path,
            folder.path.join(held)
        );
        assert_holds_only(&folder, "first");
    }
}

#[test]
fn a_file_that_cannot_be_written_leaves_the_whole_of_the_last_run() {
    let (_place, folder) = folder_of_first_run();
    let mut second = files("second");
    second[1] = OutputFile::streamed("b.csv", |_| Err(io::ErrorKind::StorageFull.into()));
    assert_eq!(
        folder.stage(second, &Unwatched).err().unwrap().path,
        folder.path.join("b.csv")
    );
    assert_holds_only(&folder, "first");
}

#[test]
fn after_a_kill_at_any_step_the_next_run_tidies_up_and_keeps_nothing_as_foreign() {
    for steps in 0..=7 {
        let (_place, folder) = folder_of_first_run();
        let staged = folder.stage(files("second"), &Unwatched).unwrap();
        if steps > 0 {
            staged.record().unwrap();
        }
        let out = NAMES.map(|name| (folder.path.join(name), folder.staging("old").join(name)));
        let into = NAMES.map(|name| (folder.staging("new").join(name), folder.path.join(name)));
        for (from, to) in out
            .into_iter()
            .chain(into)
            .take(usize::saturating_sub(steps, 1))
        {
            fs::rename(from, to).unwrap();
        }
        staged._lock.unlock().unwrap();
        std::mem::forget(staged);

        assert_eq!(write(&folder, "third").unwrap(), [], "{steps}");
        assert_holds_only(&folder, "third");
    }
}

#[test]
fn writers_take_turns() {
    let (_place, folder) = folder_of_first_run();
    std::thread::scope(|scope| {
        for writer in 0..6 {
            let folder = &folder;
            scope.spawn(move || {
                for _ in 0..10 {
                    assert_eq!(write(folder, &writer.to_string()).unwrap(), []);
                }
            });
        }
    });
    assert_holds_only(
        &folder,
        &fs::read_to_string(folder.path.join("a.csv")).unwrap(),
    );
}
