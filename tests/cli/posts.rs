//! `--format`: a screen to paste, in which a user's text stays text.

use super::*;

const NAME: &str = "[b]*A*|<i>@all[/code]";

fn posts(format: &str) -> Vec<String> {
    let desk = Desk::new();
    desk.write("s.toml", &format!("name = '# {NAME}'\nrounds = 2\nparty = ['{NAME}', '1. B']\nzone = [{{ name = '_{NAME}', pressure = 2 }}]"));
    let lines = ["run", "zone", "options", "campaign", "replay"]
        .map(|command| format!("{command} s.toml --trials 200"));
    let post = |line: &str| desk.ok(&format!("{line} --format {format}"));
    let posts: Vec<String> = lines
        .iter()
        .map(|line| post(line))
        .chain([post("odds check --difficulty 12")])
        .collect();
    assert!(
        posts
            .iter()
            .all(|post| !post.contains("Written") && !post.contains('\u{1b}'))
    );
    posts
}

#[test]
fn markdown_has_whole_tables_and_no_markup_of_the_users() {
    let posts = posts("markdown");
    for post in &posts {
        assert!(post.starts_with("**"), "{post}");
        assert!(
            ["[b]", "*A*", "<i>", "@all", "- 1. "]
                .iter()
                .all(|live| !post.contains(live)),
            "{post}"
        );
        for table in post.split("\n\n").filter(|block| block.starts_with('|')) {
            let cells = |row: &str| row.replace("\\|", "").matches('|').count();
            assert!(
                table
                    .lines()
                    .all(|row| cells(row) == cells(table.lines().next().unwrap())),
                "{table}"
            );
            assert!(table.lines().nth(1).unwrap().starts_with("| --- |"));
        }
    }
    assert_says(&posts[0], &["\n| \\[b\\]\\*A\\*\\|\\<i\\>"]);
    assert_says(&posts[4], &["\n- 1\\. B starts", "\n  - "]);
}

#[test]
fn bbcode_has_only_its_own_tags_and_closes_each() {
    for post in posts("bbcode") {
        assert!(
            post.starts_with("[b]") && !post.contains("[b]*A") && !post.contains("@all"),
            "{post}"
        );
        for tag in ["b", "i", "code"] {
            assert_eq!(
                post.matches(&format!("[{tag}]")).count(),
                post.matches(&format!("[/{tag}]")).count(),
                "{post}"
            );
        }
    }
}
