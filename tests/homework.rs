//! `cargo homework`, run on a copy of the course.

mod common;

use common::{Outcome, cargo, finish, root, scratch};
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;
use std::{env, fs};

fn copy(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().flatten() {
        let target = to.join(entry.file_name());
        match entry.path().is_dir() {
            _ if entry.file_name().to_string_lossy().starts_with("my_") => {}
            true => copy(&entry.path(), &target),
            false => _ = fs::copy(entry.path(), target).unwrap(),
        }
    }
}

struct Course(PathBuf);

impl Course {
    fn new() -> Self {
        let folder = scratch();
        ["examples", "lectures/homework"]
            .iter()
            .for_each(|part| copy(&root().join(part), &folder.join(part)));
        Self(folder)
    }

    fn command(&self, words: &str) -> Command {
        static TOOL: LazyLock<PathBuf> = LazyLock::new(|| {
            let mut cargo = cargo();
            cargo
                .args(["build", "--quiet", "--features=homework", "--bin=homework"])
                .current_dir(root());
            assert!(cargo.status().unwrap().success());
            env::current_exe().unwrap().ancestors().nth(3).unwrap().join("debug/homework")
        });
        let mut command = Command::new(&*TOOL);
        command.args(words.split(' ')).env("CARGO_MANIFEST_DIR", &self.0).current_dir(&self.0);

        command
    }

    fn run(&self, words: &str) -> Outcome {
        finish(&mut self.command(words), "")
    }

    fn read(&self, file: &str) -> String {
        fs::read_to_string(self.0.join(file)).unwrap()
    }

    fn write(&self, file: &str, text: &str) {
        fs::create_dir_all(self.0.join(file).parent().unwrap()).unwrap();
        fs::write(self.0.join(file), text).unwrap();
    }

    /// The example as it stands answers `drag-jumps`. This is it with `code` run at each press.
    fn answer_with(&self, code: &str) -> String {
        self.read("examples/clickdrag.rs").replace("let hit =", &format!("{code}; let hit ="))
    }
}

const MINE: &str = "examples/my_drag_jumps.rs";

#[test]
fn every_starter_fails_every_solution_passes_and_wrong_answers_get_their_advice() {
    let outcome = Course::new().run("prove");
    assert_eq!(outcome.code, Some(0), "{}{}", outcome.printed, outcome.complaints);
    assert!(outcome.printed.lines().count() >= 15);
}

#[test]
fn a_student_starts_fails_takes_hints_and_passes() {
    let course = Course::new();
    let progress = || {
        course.run("list").printed.lines().find(|l| l.contains("drag-jumps")).unwrap()[..10]
            .trim()
            .to_owned()
    };
    assert_eq!(progress(), "");
    assert!(course.run("check drag-jumps").complaints.contains("cargo homework start drag-jumps"));
    assert!(course.run("start Drag_Jumps").printed.contains("cargo run --example my_drag_jumps"));
    assert_eq!(progress(), "started");

    let failed = course.run("check drag-jumps");
    assert_eq!(failed.code, Some(1));
    for part in [
        "Done:     at 600x600: drag 380 350 400 370",
        "Expected: colour [0, 77, 77] at (240, 270)",
        "Seen:",
        "Likely:   the drag jumps",
    ] {
        assert!(failed.printed.contains(part), "{}", failed.printed);
    }
    let named = |start: &str| failed.printed.split(start).nth(1).unwrap().lines().next().unwrap();
    let picture = picklab::Image::open(&course.0.join(named("Picture:  "))).unwrap();
    assert_eq!(picture.pixel(248, 270), [255, 0, 255]);
    assert!(
        course
            .read(named("my_drag_jumps -- --script "))
            .starts_with("resize 600 600\ndrag 380 350")
    );

    let hints = [0; 3].map(|_| course.run("hint drag-jumps").printed.matches("Hint ").count());
    assert_eq!(hints, [1, 2, 2]);
    assert!(
        course
            .run("solution drag-jumps")
            .printed
            .contains("+            self.grab = Some(grabbed.center - point);")
    );

    let answer = course.answer_with("println!(\"debugging\")").replace('\n', "\r\n");
    course.write(MINE, &answer);
    assert!(course.run("start drag-jumps").printed.contains("left as it is"));
    assert_eq!(
        (course.run("check drag-jumps").code, progress(), course.read(MINE)),
        (Some(0), "passed".into(), answer)
    );
    course.write(MINE, "fn main() {}");
    assert_eq!(progress(), "started");
}

#[test]
fn a_compile_error_or_a_crash_is_told_once() {
    let course = Course::new();
    for (program, words) in [
        ("fn main() { oops }", "cannot find value"),
        ("fn main() { todo!() }", "not yet implemented"),
    ] {
        course.write(MINE, program);
        let told = course.run("check drag-jumps").printed;
        assert_eq!([told.matches("FAIL").count(), told.matches(words).count()], [2, 1], "{told}");
    }
    course.write(MINE, &course.answer_with("panic!(\"{:.3}\", point.x.abs())"));
    let told = course.run("check drag-jumps").printed;
    assert_eq!(told.matches("panicked at").count(), 2, "two different crashes: {told}");
}

#[test]
fn a_class_is_graded_whatever_its_programs_do() {
    let course = Course::new();
    course.run("start drag-jumps");
    for (student, program) in [
        ("=1+1", course.read("examples/clickdrag.rs")),
        ("Zoë, half", course.answer_with("if point.x < 0.0 { return }")),
        ("broken", "fn main() { oops }".into()),
        ("floods", course.answer_with("loop { println!(\"more\") }")),
        ("hangs", course.answer_with("if point.x < 0.0 { loop { std::thread::park() } }")),
        ("panics", course.answer_with("panic!(\"\\u{1b}<oh>\")")),
        ("quits", "fn main() {}".into()),
    ] {
        course.write(&format!("class/{student}/my_drag_jumps.rs"), &program);
    }
    course.write("class/007/notes.txt", "");
    course.write("class/grades.csv", "marked by hand");
    assert!(course.run("grade class").complaints.ends_with("] 8/8\n"));
    assert_eq!(course.read("class/grades.csv"), "marked by hand");

    let sheet = course.read("class/grades-2.csv");
    let expected = [
        ("'007,drag-jumps,0,2,0,", "Not handed in"),
        ("'=1+1,drag-jumps,2,2,100,", ""),
        ("\"Zoë, half\",drag-jumps,1,2,50,", "Expected"),
        ("broken,drag-jumps,0,2,0,", "does not compile"),
        ("floods,drag-jumps,0,2,0,", "printed more than 2 MiB"),
        ("hangs,drag-jumps,1,2,50,", "still running after 10 seconds"),
        ("panics,drag-jumps,0,2,0,", "panicked at"),
        ("quits,drag-jumps,0,2,0,", "quit before the script ended"),
    ];
    assert_eq!(sheet.lines().count(), 9);
    for (row, (start, words)) in sheet.lines().skip(1).zip(expected) {
        assert!(row.starts_with(start) && row.contains(words), "{row}");
    }
    let xml = course.read("class/grades-2.xml");
    assert_eq!([xml.matches("<testcase ").count(), xml.matches("<failure>").count()], [16, 12]);
    assert!(xml.contains("&lt;oh&gt;") && !xml.contains('\u{1b}'));
}

#[test]
fn a_new_exercise_is_one_folder_and_needs_no_solution() {
    let course = Course::new();
    course.write("lectures/homework/new-one/task.md", "# New\r\n\r\n- Example: `select`\r\n");
    course.write(
        "lectures/homework/new-one/checks.txt",
        "CHECK it\r\n  Click 400 220\r\nexpect  LINE Picked:  *thing\r\n",
    );
    course.run("start new-one");
    assert_eq!(course.run("check new-one").code, Some(0));
    assert!(course.run("solution new-one").complaints.contains("comes without that solution"));

    course.write("lectures/homework/new-one/checks.txt", "check it\nexpect pixel 1 2");
    assert!(
        course
            .run("check new-one")
            .complaints
            .contains("checks.txt, line 2: `expect pixel 1 2`: a sign is")
    );
    course.write("lectures/homework/new-one/checks.txt", "check it\rrepeat 3");
    assert!(course.run("check new-one").complaints.contains("line 2: `repeat 3`: write this as"));
    assert!(course.run("start nonesuch").complaints.contains("there is no exercise `nonesuch`"));
}

#[test]
fn watch_acts_on_each_save() {
    let course = Course::new();
    course.run("start drag-jumps");
    let starter = course.read(MINE);
    for (name, before, after) in [
        ("drag-jumps", "0 of 2 checks", "2 of 2 checks"),
        ("my_drag_jumps --headless", "Played the demo", "saved again"),
    ] {
        course.write(MINE, &starter);
        let mut watcher = course
            .command(&format!("watch {name}"))
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let (sender, lines) = std::sync::mpsc::channel();
        let output = BufReader::new(watcher.stdout.take().unwrap());
        std::thread::spawn(move || {
            output.lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
        });
        let sees = |words: &str| {
            std::iter::from_fn(|| lines.recv_timeout(std::time::Duration::from_secs(120)).ok())
                .any(|line| line.contains(words))
        };
        let saw_before = sees(before);
        course.write(MINE, &course.answer_with("println!(\"saved again\")"));
        let saw_after = sees(after);
        watcher.kill().unwrap();
        watcher.wait().unwrap();
        assert!(saw_before && saw_after, "{name}");
    }
}
